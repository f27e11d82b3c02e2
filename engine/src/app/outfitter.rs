//! Loads the models that people have chosen, and those that are dropped on the window.

use std::path::{Path, PathBuf};

use cinderlock_renderer::Renderer;

use super::flow::{Cue, Flow, Mode};
use crate::content::{ModelFile, ModelLibrary, file_names};
use crate::input::Device;
use crate::scene::{ModelCache, ModelKey};

pub(super) struct Outfitter {
    library: ModelLibrary,
    /// Those that have been loaded or have failed to, so that neither is tried in every frame.
    tried: Vec<PathBuf>,
    /// The files of one drop arrive one by one, so they wait for the frame.
    pub dropped: Vec<PathBuf>,
}

impl Outfitter {
    pub(super) fn new(library: ModelLibrary) -> Self {
        Self { library, tried: Vec::new(), dropped: Vec::new() }
    }

    /// For a new wardrobe.
    pub(super) fn forget(&mut self) {
        self.tried.clear();
    }

    pub(super) fn update(&mut self, flow: &mut Flow, wardrobe: &mut ModelCache, renderer: &mut Renderer) {
        if let Some(path) = file_names::pick_model(std::mem::take(&mut self.dropped)) {
            // It is kept in a profile, and the next start may be from another folder.
            let path = std::path::absolute(&path).unwrap_or(path);
            if self.load(&path, flow, wardrobe, renderer) {
                give(flow, path);
            }
        }
        let wanted: Vec<PathBuf> =
            flow.session.view.seats.iter().filter_map(|seat| seat.profile.model.clone()).collect();
        for unwanted in self.tried.extract_if(.., |path| !wanted.contains(path)) {
            wardrobe.remove(renderer, &ModelKey::File(unwanted));
        }
        for path in &wanted {
            if !self.tried.contains(path) {
                self.load(path, flow, wardrobe, renderer);
            }
        }
    }

    fn load(&mut self, path: &Path, flow: &mut Flow, wardrobe: &mut ModelCache, renderer: &mut Renderer) -> bool {
        self.tried.push(path.into());
        let file = self.library.open(path);
        match &file {
            Ok(file) => flow.say(welcome(file, wardrobe.load(renderer, ModelKey::File(path.into()), file))),
            Err(error) => flow.complain(format!("{error:#}")),
        }
        file.is_ok()
    }
}

/// Whoever drops a file has the mouse, but may be playing on a pad.
fn give(flow: &mut Flow, path: PathBuf) {
    if matches!(flow.mode, Mode::Title) {
        let dropper = flow.newcomer(Device::Keys, &[]);
        flow.enter_lobby(vec![dropper]);
    }
    let view = &flow.session.view;
    let seat = view.seat_of(Device::Keys).or(view.people().next());
    if let Some(seat) = seat {
        flow.edit(seat, |profile| profile.model = Some(path.clone()));
        flow.cues.push(Cue::Dressed(seat));
    }
    flow.brought.retain(|known| *known != path);
    flow.brought.push(path);
}

fn welcome(file: &ModelFile, missing: usize) -> String {
    match missing {
        0 => format!("Playing as {}", file.title()),
        1 => format!("Playing as {}, with a stand-in for 1 missing texture", file.title()),
        _ => format!("Playing as {}, with stand-ins for {missing} missing textures", file.title()),
    }
}
