//! Changes of model while the game runs: files that are dropped on it, and the lobby's button.

use std::path::PathBuf;

use cinderlock_renderer::Renderer;

use crate::files::{self, Library, ModelFile, names};
use crate::input::Device;
use crate::present::{Presenter, Wearer};
use crate::tell;

const NOTICE_SECONDS: f64 = 6.0;

pub(super) struct Outfitter {
    library: Library,
    /// What has been dropped. The button goes through these too.
    brought: Vec<PathBuf>,
    /// What each device last asked for.
    worn: Vec<(Device, PathBuf)>,
    /// The files of one drop arrive one by one, so they wait for the frame.
    pub dropped: Vec<PathBuf>,
    pub asked_for_next: Vec<Device>,
    notice: Option<(String, f64)>,
}

impl Outfitter {
    pub(super) fn new(library: Library) -> Self {
        Self {
            library,
            brought: Vec::new(),
            worn: Vec::new(),
            dropped: Vec::new(),
            asked_for_next: Vec::new(),
            notice: None,
        }
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(words, _)| words.as_str())
    }

    /// A drop dresses whoever holds `dropper`. Returns whether one did.
    pub(super) fn update(
        &mut self,
        dropper: Device,
        seconds: f64,
        presenter: &mut Presenter,
        renderer: &mut Renderer,
    ) -> bool {
        self.notice = self.notice.take().map(|(words, left)| (words, left - seconds)).filter(|(_, left)| *left > 0.0);
        for device in std::mem::take(&mut self.asked_for_next) {
            match self.next_for(device) {
                Some(path) => _ = self.dress(device, path, presenter, renderer),
                None => self.say(invitation()),
            }
        }
        let Some(path) = names::pick_model(std::mem::take(&mut self.dropped)) else { return false };
        let dressed = self.dress(dropper, path.clone(), presenter, renderer);
        if dressed && !self.brought.contains(&path) {
            self.brought.push(path);
        }
        dressed
    }

    /// The folder is listed each time, so what was put there a moment ago is found.
    fn next_for(&self, device: Device) -> Option<PathBuf> {
        let mut choices = files::own_models();
        choices.extend(self.brought.iter().filter(|path| !choices.contains(path)).cloned().collect::<Vec<_>>());
        let worn = self.worn.iter().find(|(wearer, _)| *wearer == device).map(|(_, path)| path);
        let next = choices.iter().position(|path| Some(path) == worn).map_or(0, |index| index + 1);
        choices.get(next).cloned().or((worn.is_some() || !choices.is_empty()).then(|| "builtin:warlock".into()))
    }

    fn dress(&mut self, device: Device, path: PathBuf, presenter: &mut Presenter, renderer: &mut Renderer) -> bool {
        let file = self.library.open(&path);
        // One that cannot be read is noted too, so that the button gets past it.
        self.worn.retain(|(wearer, _)| *wearer != device);
        self.worn.push((device, path));
        match &file {
            Ok(file) => self.say(welcome(file, presenter.wardrobe.dress(renderer, Wearer::Holder(device), file))),
            Err(error) => {
                tell(format_args!("{error:#}"));
                self.say(format!("{error:#}"));
            }
        }
        file.is_ok()
    }

    fn say(&mut self, words: String) {
        self.notice = Some((words, NOTICE_SECONDS));
    }
}

fn invitation() -> String {
    let folder =
        files::models_folder().map_or(String::new(), |folder| format!(", or put some in {}", folder.display()));
    format!("Drop a Warcraft III model on the window{folder}")
}

fn welcome(file: &ModelFile, missing: usize) -> String {
    match missing {
        0 => format!("Playing as {}", file.title()),
        1 => format!("Playing as {}, with a stand-in for 1 missing texture", file.title()),
        _ => format!("Playing as {}, with stand-ins for {missing} missing textures", file.title()),
    }
}
