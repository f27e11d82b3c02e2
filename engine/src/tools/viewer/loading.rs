//! Which model the viewer shows: opening another, and reading it again when its files change.

use anyhow::Result;
use cinderlock_mdx::Model;
use cinderlock_renderer::Renderer;

use super::Viewer;
use super::loaded_model::{LoadedModel, Origin};
use crate::content::showcase::{self, Shot};
use crate::content::{ModelFile, Mount, MountedFile, file_names, warcraft};
use crate::gfx::Graphics;

/// A download has a unit, its portrait and an effect or two. A folder or an archive with more opens as a grid.
const MODELS_IN_A_DOWNLOAD: usize = 4;

impl Viewer {
    /// Starts with the sequence that shows the model best, and with the grid if it is one of many.
    pub(super) fn show_best(&mut self) {
        let LoadedModel { file, rig, origin, .. } = &self.loaded;
        self.settings.sequence = Shot::best(&file.model, rig, self.settings.sequence, false).sequence;
        let is_whole_mount = matches!(origin, Origin::Path(path) if *path == file.source.mount.path);
        if is_whole_mount && file.source.mount.models().count() > MODELS_IN_A_DOWNLOAD {
            self.toggle_browser();
        }
    }

    /// Shows another model, with a view of its own.
    fn open(&mut self, origin: Origin, renderer: &mut Renderer) -> Result<()> {
        let library = self.library.without_archive();
        self.settings.browsing = false;
        let file = match origin.clone() {
            Origin::Path(path) => library.open(&path)?,
            Origin::Listed(source) => library.open_listed(source)?,
        };
        self.library = library;
        self.settings.sequence = file.sequence(None)?;
        self.settings.camera = showcase::portrait_camera(&file);
        self.settings.shown.clear();
        self.needs_framing = true;
        self.time_ms = 0.0;
        self.replace_model(origin, file, renderer);
        self.show_best();
        Ok(())
    }

    /// Reads the model again, and keeps the view.
    fn reload(&mut self, renderer: &mut Renderer) -> Result<()> {
        let origin = self.loaded.origin.clone();
        let file = match origin.clone() {
            Origin::Path(path) => self.library.open(&path)?,
            Origin::Listed(MountedFile { mount, name }) => {
                self.library.open_listed(MountedFile { mount: Mount::open_any(&mount.path)?.into(), name })?
            }
        };
        self.settings.sequence = kept_sequence(self.settings.sequence, &self.loaded.file.model, &file)?;
        self.replace_model(origin, file, renderer);
        Ok(())
    }

    fn replace_model(&mut self, origin: Origin, file: ModelFile, renderer: &mut Renderer) {
        self.error = None;
        self.settings.shown.resize(file.model.geosets.len(), true);
        self.loaded.gpu.remove(renderer);
        self.loaded = LoadedModel::new(origin, file, renderer);
    }

    /// Takes up what has been dropped, picked, changed, asked for or saved since the last frame.
    pub(super) fn follow_changes(&mut self, graphics: &mut Graphics, seconds: f64) -> Result<()> {
        for command in std::mem::take(&mut self.controls.commands) {
            self.notice = None;
            self.obey(command, graphics)?;
        }
        let mut has_changed = self.loaded.watcher.has_changed(seconds);
        let mut dropped = std::mem::take(&mut self.dropped);
        for folder in dropped.extract_if(.., |path| warcraft::is_installation(path)) {
            self.library.adopt_warcraft(&folder)?;
            self.notice = Some(format!("Warcraft III's files come from {}", folder.display()));
            has_changed = true;
        }
        let picked = self.browser.as_mut().and_then(|browser| browser.picked.take()).map(Origin::Listed);
        match file_names::pick_model(dropped).map(Origin::Path).or(picked) {
            Some(origin) => self.open(origin, &mut graphics.renderer)?,
            None if has_changed => self.reload(&mut graphics.renderer)?,
            None => {}
        }
        if let Some(saved) = self.saver.poll() {
            self.notice = Some(format!("Saved {}", saved?.display()));
        }
        Ok(())
    }
}

/// What to play in `new`, which is `old` read again, so that the view stays as it was. `None` is the rest pose.
fn kept_sequence(playing: Option<usize>, old: &Model, new: &ModelFile) -> Result<Option<usize>> {
    let Some(playing) = playing else {
        return if old.sequences.is_empty() { new.sequence(None) } else { Ok(None) };
    };
    let sequences = &new.model.sequences;
    let has_its_name = |index: &usize| sequences.get(*index).is_some_and(|it| it.name == old.sequences[playing].name);
    // Several may have one name, so its own place comes first.
    new.sequence([playing].into_iter().chain(0..sequences.len()).find(has_its_name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reload_keeps_the_rest_pose_and_the_second_of_two_namesakes_and_follows_a_sequence_that_moves() {
        let mut file = ModelFile::builtin("warlock").unwrap();
        file.model.sequences[1].name = file.model.sequences[0].name.clone();
        let old = file.model.clone();
        for playing in [None, Some(1)] {
            assert_eq!(kept_sequence(playing, &old, &file).unwrap(), playing);
        }
        file.model.sequences.swap(2, 3);
        assert_eq!(kept_sequence(Some(2), &old, &file).unwrap(), Some(3));
    }
}
