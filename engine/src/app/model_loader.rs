//! Loads the models that people have picked, and those that are dropped on the window.

use std::path::{Path, PathBuf};

use cinderlock_renderer::Renderer;

use super::stack::ScreenStack;
use crate::content::{ModelFile, ModelLibrary, file_names};
use crate::input::Device;
use crate::scene::{ModelCache, ModelKey};
use crate::screens::{Context, Destination, Feedback, newcomer};

pub(super) struct ModelLoader {
    library: ModelLibrary,
    /// The models that have been loaded or have failed to load, so that neither is tried in every frame.
    tried: Vec<PathBuf>,
    /// The files of one drop arrive one by one, so they wait for the next frame.
    pub dropped: Vec<PathBuf>,
}

/// Whether there is anyone to wear a dropped model. In a replay, or among bots, there is not.
pub(super) fn accepts_drops(stack: &ScreenStack) -> bool {
    stack.is_at_title() || stack.cx.view().people().next().is_some()
}

impl ModelLoader {
    pub(super) fn new(library: ModelLibrary) -> Self {
        Self { library, tried: Vec::new(), dropped: Vec::new() }
    }

    /// Call it when the cache has been emptied.
    pub(super) fn reload_all(&mut self) {
        self.tried.clear();
    }

    pub(super) fn update(&mut self, stack: &mut ScreenStack, cache: &mut ModelCache, renderer: &mut Renderer) {
        if let Some(path) = file_names::pick_model(std::mem::take(&mut self.dropped)).filter(|_| accepts_drops(stack)) {
            // The path is kept in a profile, and the next start may be from another folder.
            let path = std::path::absolute(&path).unwrap_or(path);
            if self.load(&path, &mut stack.cx, cache, renderer) {
                wear_dropped(stack, path);
            }
        }
        let wanted: Vec<PathBuf> = stack.cx.view().locals.iter().filter_map(|local| local.model.clone()).collect();
        for unwanted in self.tried.extract_if(.., |path| !wanted.contains(path)) {
            cache.remove(renderer, &ModelKey::File(unwanted));
        }
        for path in &wanted {
            if !self.tried.contains(path) {
                self.load(path, &mut stack.cx, cache, renderer);
            }
        }
    }

    /// Tells the player how it went, and returns whether the model loaded.
    fn load(&mut self, path: &Path, cx: &mut Context, cache: &mut ModelCache, renderer: &mut Renderer) -> bool {
        self.tried.push(path.into());
        let file = self.library.open(path);
        match &file {
            Ok(file) => cx.say(welcome(file, cache.load(renderer, ModelKey::File(path.into()), file))),
            Err(error) => cx.complain(format!("{error:#}")),
        }
        file.is_ok()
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

fn welcome(file: &ModelFile, missing_textures: usize) -> String {
    match missing_textures {
        0 => format!("Playing as {}", file.title()),
        1 => format!("Playing as {}, with a stand-in for 1 missing texture", file.title()),
        _ => format!("Playing as {}, with stand-ins for {missing_textures} missing textures", file.title()),
    }
}
