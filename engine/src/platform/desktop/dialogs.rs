//! The desktop's own dialogs.

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use winit::window::Window;

use crate::content::file_names;

/// rfd answers alike for a dialog that was cancelled and for one that never opened, but nobody cancels this soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// A dialog that asks for a model, while the game goes on behind it.
#[derive(Default)]
pub(super) struct ModelDialog(Option<JoinHandle<Result<Option<PathBuf>>>>);

impl ModelDialog {
    pub(super) fn open(&mut self, parent: &Window) {
        if self.0.is_some() {
            return;
        }
        // Some desktops' filters mind the letter case.
        let extensions = [file_names::MODELS, file_names::ARCHIVES].concat();
        let extensions: Vec<String> = extensions.iter().flat_map(|&name| [name.into(), name.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new()
            .set_parent(parent)
            .set_title("Open a model")
            .add_filter("Warcraft III models and archives", &extensions);
        // macOS wants a dialog made on this thread, wherever it is waited for.
        let answer = dialog.pick_file();
        let opened = Instant::now();
        self.0 = Some(std::thread::spawn(move || {
            let picked = pollster::block_on(answer).map(PathBuf::from);
            ensure!(
                picked.is_some() || opened.elapsed() > QUICKEST_CANCEL,
                "found no file dialog; install xdg-desktop-portal or zenity"
            );
            Ok(picked)
        }));
    }

    /// Returns the dialog's answer as it closes: the file that was picked, if any was.
    pub(super) fn poll(&mut self) -> Option<Result<Option<PathBuf>>> {
        let finished = self.0.take_if(|thread| thread.is_finished())?;
        Some(finished.join().unwrap_or(Ok(None)))
    }
}

/// Shows why the game cannot go on to someone who started it from a menu, and so would see nothing at all.
pub(crate) fn show_fatal_error(words: &str) {
    let has_arguments = std::env::args_os().len() > 1;
    // Windows opens a console for the program, and closes it as the program ends.
    let is_seen = stderr().is_terminal() && !cfg!(windows);
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if has_display && !has_arguments && !is_seen {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Cinderlock cannot go on").set_description(words).show();
    }
}
