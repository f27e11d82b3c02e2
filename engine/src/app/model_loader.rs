//! Loads the models that people have picked, and those that are dropped on the window.
//!
//! Reading and decoding happen on a thread for each, so play goes on meanwhile in a built-in model.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use cinderlock_renderer::Renderer;

use super::stack::ScreenStack;
use crate::content::{ModelLibrary, characters, file_names, warcraft};
use crate::input::Device;
use crate::scene::{LoadedCharacter, ModelCache, ModelKey};
use crate::screens::{Destination, Feedback, newcomer};

pub(super) struct ModelLoader {
    library: ModelLibrary,
    /// The models that have been loaded or have failed to load, so that neither is tried in every frame.
    tried: Vec<PathBuf>,
    loading: Vec<Loading>,
    /// The files of one drop arrive one by one, so they wait for the next frame.
    pub dropped: Vec<PathBuf>,
}

struct Loading {
    path: PathBuf,
    is_dropped: bool,
    thread: JoinHandle<Result<LoadedCharacter>>,
}

/// Whether there is anyone to wear a dropped model. In a replay, or among bots, there is not.
pub(super) fn accepts_drops(stack: &ScreenStack) -> bool {
    stack.is_at_title() || stack.cx.view().people().next().is_some()
}

impl ModelLoader {
    pub(super) fn new(library: ModelLibrary) -> Self {
        Self { library, tried: Vec::new(), loading: Vec::new(), dropped: Vec::new() }
    }

    pub(super) fn update(&mut self, stack: &mut ScreenStack, cache: &mut ModelCache, renderer: &mut Renderer) {
        for folder in self.dropped.extract_if(.., |path| warcraft::is_installation(path)) {
            match self.library.adopt_warcraft(&folder) {
                Ok(()) => stack.cx.say("Models will get Warcraft III's files from that folder".to_owned()),
                Err(error) => stack.cx.complain(format!("{error:#}")),
            }
            self.tried.clear();
        }
        if let Some(path) = file_names::pick_model(std::mem::take(&mut self.dropped)).filter(|_| accepts_drops(stack)) {
            // The path is kept in a profile, and the next start may be from another folder.
            self.start(std::path::absolute(&path).unwrap_or(path), true);
        }
        for loading in self.loading.extract_if(.., |loading| loading.thread.is_finished()) {
            self.tried.push(loading.path.clone());
            loading.finish(stack, cache, renderer);
        }
        let picked = stack.cx.view().locals.iter().filter_map(|local| local.model.as_ref());
        let wanted: Vec<PathBuf> = picked.filter(|path| characters::named(path).is_none()).cloned().collect();
        for unwanted in self.tried.extract_if(.., |path| !wanted.contains(path)) {
            cache.remove(renderer, &ModelKey::File(unwanted));
        }
        for path in wanted {
            // One at a time, so that running down a long list does not start a thread for each.
            if !self.tried.contains(&path) && self.loading.is_empty() {
                self.start(path, false);
            }
        }
    }

    fn start(&mut self, path: PathBuf, is_dropped: bool) {
        let (library, to_open) = (self.library.clone(), path.clone());
        let thread = thread::spawn(move || library.open(&to_open).map(LoadedCharacter::new));
        self.loading.push(Loading { path, is_dropped, thread });
    }
}

impl Loading {
    /// Uploads the model, and tells the player how it went.
    fn finish(self, stack: &mut ScreenStack, cache: &mut ModelCache, renderer: &mut Renderer) {
        let Self { path, is_dropped, thread } = self;
        let is_strangers = stack.cx.net.cache_folder.as_ref().is_some_and(|cache| path.starts_with(cache));
        match thread.join().unwrap_or_else(|_| Err(anyhow!("{}: it could not be read", path.display()))) {
            Ok(character) => {
                let title = character.file.title().to_owned();
                let missing_textures = cache.load(renderer, ModelKey::File(path.clone()), character);
                if !is_strangers {
                    stack.cx.say(welcome(&title, missing_textures));
                }
                if is_dropped && accepts_drops(stack) {
                    wear_dropped(stack, path);
                }
            }
            Err(error) if is_strangers => log::warn!("warning: another player's model gets a stand-in: {error:#}"),
            Err(error) => stack.cx.complain(format!("{error:#}")),
        }
    }
}

/// Whoever drops a file has the mouse, but may be playing on a pad.
fn wear_dropped(stack: &mut ScreenStack, path: PathBuf) {
    if stack.is_at_title() {
        stack.go(Destination::Lobby, vec![newcomer(&stack.cx, Device::Keys, &[])]);
    }
    let cx = &mut stack.cx;
    let chooser = cx.model_chooser.take().and_then(|device| cx.seat_of(device));
    let wearer = chooser.or(cx.seat_of(Device::Keys)).or(cx.view().people().next());
    if let Some(seat) = wearer {
        cx.edit_profile(seat, |profile| profile.model = Some(path.clone()));
        cx.feedback.push(Feedback::ModelPicked(seat));
    }
    cx.dropped_models.retain(|known| *known != path);
    cx.dropped_models.push(path);
}

fn welcome(title: &str, missing_textures: usize) -> String {
    match missing_textures {
        0 => format!("Playing as {title}"),
        1 => format!("Playing as {title}, with a stand-in for 1 missing texture"),
        _ => format!("Playing as {title}, with stand-ins for {missing_textures} missing textures"),
    }
}
