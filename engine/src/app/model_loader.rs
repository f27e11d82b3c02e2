//! Loads the models that people have picked, and those that are dropped on the window.
//!
//! Reading and decoding happen on a thread for each, so play goes on meanwhile in a built-in model.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use cinderlock_renderer::Renderer;

use super::stack::ScreenStack;
use crate::content::{ModelLibrary, characters, file_names, warcraft};
use crate::input::Device;
use crate::scene::{LoadedCharacter, ModelCache, ModelKey};
use crate::screens::{Destination, Feedback, ScreenName, newcomer};

pub(super) struct ModelLoader {
    library: ModelLibrary,
    /// The models that have been loaded or have failed to load, so that neither is tried in every frame.
    tried: Vec<PathBuf>,
    /// A model is loaded at each return from the title, and is welcomed only once.
    welcomed: Vec<PathBuf>,
    loading: Vec<Loading>,
    /// The files of one drop arrive one by one, so they wait for the next frame.
    pub dropped: Vec<PathBuf>,
}

struct Loading {
    path: PathBuf,
    is_dropped: bool,
    /// Whose file dialog it came from.
    chooser: Option<Device>,
    thread: JoinHandle<Result<LoadedCharacter>>,
}

/// Whether there is anyone to wear a dropped model. In a replay, or among bots, there is not.
pub(super) fn accepts_drops(stack: &ScreenStack) -> bool {
    stack.is_at_title() || stack.cx.view().people().next().is_some()
}

impl ModelLoader {
    pub(super) fn new(library: ModelLibrary) -> Self {
        Self { library, tried: Vec::new(), welcomed: Vec::new(), loading: Vec::new(), dropped: Vec::new() }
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
            self.start(std::path::absolute(&path).unwrap_or(path), true, stack.cx.model_chooser.take());
        }
        for loading in self.loading.extract_if(.., |loading| loading.thread.is_finished()) {
            self.tried.push(loading.path.clone());
            loading.finish(stack, cache, renderer, &mut self.welcomed);
        }
        let picked = stack.cx.view().locals.iter().filter_map(|local| local.model.as_ref());
        let mut wanted = picked.filter(|path| characters::named(path).is_none());
        for unwanted in self.tried.extract_if(.., |path| !wanted.clone().any(|wanted| wanted == path)) {
            cache.remove(renderer, &ModelKey::File(unwanted));
        }
        // One at a time, so that running down a long list does not start a thread for each.
        if let Some(path) = wanted.find(|path| !self.tried.contains(path)).filter(|_| self.loading.is_empty()) {
            self.start(path.clone(), false, None);
        }
    }

    fn start(&mut self, path: PathBuf, is_dropped: bool, chooser: Option<Device>) {
        let (library, to_open) = (self.library.clone(), path.clone());
        let thread = thread::spawn(move || library.open(&to_open).map(LoadedCharacter::new));
        self.loading.push(Loading { path, is_dropped, chooser, thread });
    }
}

impl Loading {
    /// Uploads the model, and tells the player how it went.
    fn finish(
        self,
        stack: &mut ScreenStack,
        cache: &mut ModelCache,
        renderer: &mut Renderer,
        welcomed: &mut Vec<PathBuf>,
    ) {
        let Self { path, is_dropped, chooser, thread } = self;
        let is_strangers = stack.cx.net.cache_folder.as_ref().is_some_and(|cache| path.starts_with(cache));
        match thread.join().unwrap_or_else(|_| Err(anyhow!("{}: it could not be read", path.display()))) {
            Ok(character) => {
                let title = character.file.title().to_owned();
                let missing_textures = cache.load(renderer, ModelKey::File(path.clone()), character);
                // In the lobby a model's row names it, so only its faults are news.
                let is_news = missing_textures > 0 && stack.top().name() == ScreenName::Lobby;
                if is_dropped || is_news && !is_strangers && !welcomed.contains(&path) {
                    stack.cx.say(welcome(&title, missing_textures));
                    welcomed.push(path.clone());
                }
                if is_dropped && accepts_drops(stack) {
                    wear_dropped(stack, path, chooser);
                }
            }
            Err(error) if is_strangers => log::warn!("warning: another player's model gets a stand-in: {error:#}"),
            Err(error) => {
                log::error!("{error:#}");
                stack.cx.say(refusal(&path, &error));
            }
        }
    }
}

/// Why the file at `path` cannot be worn. The log has its folder, and what the parser made of it.
fn refusal(path: &Path, error: &anyhow::Error) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let may_hold_a_model =
        [file_names::MODELS, file_names::ARCHIVES].iter().any(|kinds| file_names::has_extension(&name, kinds));
    if path.is_file() && !may_hold_a_model {
        return format!("{name} is neither a model nor a pack. Drop an .mdx or .mdl file, a zip or a folder.");
    }
    let words = format!("{error:#}");
    let folder = path.parent().map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display())).unwrap_or_default();
    words.strip_prefix(&folder).unwrap_or(&words).into()
}

/// Whoever drops a file has the mouse, but may be playing on a pad.
fn wear_dropped(stack: &mut ScreenStack, path: PathBuf, chooser: Option<Device>) {
    if stack.is_at_title() {
        stack.go(Destination::Lobby, vec![newcomer(&stack.cx, Device::Keys, &[])]);
    }
    let cx = &mut stack.cx;
    let chooser = chooser.and_then(|device| cx.seat_of(device));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_worn_is_named_without_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        let [notes, model] = ["notes.txt", "torn.mdx"].map(|name| {
            let path = folder.path().join(name);
            std::fs::write(&path, "MDLX torn").unwrap();
            refusal(&path, &ModelLibrary::default().open(&path).err().unwrap())
        });
        assert!(notes.starts_with("notes.txt is neither a model nor a pack."), "{notes}");
        assert!(model.starts_with("torn.mdx: "), "{model}");
    }
}
