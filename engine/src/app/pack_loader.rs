//! Takes the packs that are dropped on the window.

use std::collections::VecDeque;
use std::path::{self, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use cinderlock_pack::is_pack;

use super::stack::ScreenStack;
use crate::content::packs::{PackEntry, install_pack};
use crate::screens::Context;

#[derive(Default)]
pub(super) struct PackLoader {
    /// The packs that are being copied and read, in the order in which they will be ticked.
    arriving: VecDeque<JoinHandle<Result<PackEntry>>>,
}

impl PackLoader {
    /// Takes the packs out of the files of one drop. If there is any, the other files are taken for parts of it.
    pub(super) fn take(&mut self, dropped: &mut Vec<PathBuf>, cx: &Context) {
        let packs: Vec<PathBuf> = dropped.extract_if(.., |path| is_pack(path)).collect();
        for path in packs {
            dropped.clear();
            let path = path::absolute(&path).unwrap_or(path);
            let folder = cx.setup.packs_folder.clone();
            self.arriving.push_back(thread::spawn(move || install_pack(&path, folder.as_deref())));
        }
    }

    pub(super) fn update(&mut self, stack: &mut ScreenStack) {
        let Some(arrived) = self.arriving.pop_front_if(|thread| thread.is_finished()) else { return };
        // The dialog for a model may have been given a pack.
        stack.cx.model_chooser = None;
        match arrived.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)) {
            Ok(entry) => tick(stack, entry),
            Err(error) => stack.cx.complain(format!("{error:#}")),
        }
    }
}

fn tick(stack: &mut ScreenStack, entry: PackEntry) {
    let when = if stack.is_in_match() { ", from the next match" } else { "" };
    let cx = &mut stack.cx;
    // A broken folder may be mended while it is ticked, but nobody mends a zip.
    if let Some(problem) = entry.problem.as_ref().filter(|_| !entry.path.is_dir()) {
        return cx.complain(format!("{}: {}", entry.name(), entry.describe(problem)));
    }
    let (setup, saved) = cx.setup_and_choices();
    let place = match setup.tick_pack(entry.clone(), saved) {
        Ok(place) => place,
        Err(refusal) => return cx.say(refusal),
    };
    match cx.setup.chosen.packed.left_out[place].clone() {
        Some(problem) => cx.complain(format!("{} is broken: {}", entry.name(), entry.describe(&problem))),
        None => cx.say(format!("The pack {} is on{when}", entry.name())),
    }
    stack.packs_changed();
}
