//! What the viewer does when it is asked.

use anyhow::Result;
use cinderlock_game::MAX_SEATS;
use glam::Affine3A;

use super::Viewer;
use super::browser::Browser;
use super::controls::Command;
use crate::content::measure;
use crate::gfx::Graphics;
use crate::tools::studio::{self, TURNTABLE_FRAME_MS};
use crate::util::pictures;

/// An arrow key steps the time by this much.
const STEP_MS: f64 = 1000.0 / 30.0;
const PICTURE_SIDE: u32 = 1024;
const TURNTABLE_SIDE: u32 = 480;

impl Viewer {
    pub(super) fn obey(&mut self, command: Command, graphics: &mut Graphics) -> Result<()> {
        let settings = &mut self.settings;
        match command {
            Command::Quit => self.wants_to_quit = true,
            Command::Browse => self.toggle_browser(),
            _ if settings.browsing
                && let Some(browser) = &mut self.browser =>
            {
                browser.obey(command)
            }
            Command::Move([0, rows]) => self.step_sequence(rows),
            Command::Move([steps, _]) => {
                self.seek((self.time_ms + steps as f64 * STEP_MS).rem_euclid(self.duration_ms().max(1).into()));
            }
            Command::Confirm => settings.playing ^= true,
            Command::Skeleton => settings.skeleton ^= true,
            Command::Grid => settings.grid ^= true,
            Command::GameCamera => settings.game_camera ^= true,
            Command::OwnCamera => {
                let next = settings.camera.map_or(0, |index| index + 1);
                settings.camera = (next < self.loaded.file.model.cameras.len()).then_some(next);
                settings.game_camera = false;
            }
            Command::Team => settings.team = (settings.team + 1) % MAX_SEATS,
            Command::Frame => self.needs_framing = true,
            Command::Picture | Command::Turntable if self.saver.is_busy() => {}
            Command::Picture => self.save_picture(graphics)?,
            Command::Turntable => self.save_turntable(graphics)?,
        }
        Ok(())
    }

    pub(super) fn toggle_browser(&mut self) {
        let source = &self.loaded.file.source;
        self.browser.take_if(|browser| browser.mount.path != source.mount.path);
        self.browser.get_or_insert_with(|| Browser::new(source));
        self.settings.browsing ^= true;
    }

    fn step_sequence(&mut self, rows: isize) {
        // The rest pose is the row after the last sequence.
        let rest_pose_row = self.loaded.file.model.sequences.len();
        let row = self.settings.sequence.unwrap_or(rest_pose_row);
        let new_row = (row as isize + rows).rem_euclid(rest_pose_row as isize + 1) as usize;
        self.play((new_row != rest_pose_row).then_some(new_row));
    }

    /// Saves the view as it is, square and without the grid.
    fn save_picture(&mut self, graphics: &mut Graphics) -> Result<()> {
        let mut scene = self.scene.clone();
        scene.camera.aspect = 1.0;
        scene.splats.clear();
        let picture = graphics.picture(&scene, &graphics.offscreen([PICTURE_SIDE; 2])?)?;
        self.saver.start(self.loaded.file.title(), "png", move |path| pictures::save_png(path, &picture));
        Ok(())
    }

    fn save_turntable(&mut self, graphics: &mut Graphics) -> Result<()> {
        self.jumps += 1;
        let mut actor = self.actor();
        actor.transform = Affine3A::IDENTITY;
        let outline = measure::outline(&self.loaded.file.model, &self.loaded.rig, self.settings.sequence);
        let target = graphics.offscreen([TURNTABLE_SIDE; 2])?;
        let (rig, from) = (&self.loaded.rig, self.viewpoint());
        let frames = studio::turntable(graphics, &target, actor, self.duration_ms(), rig, &outline, from)?;
        self.saver
            .start(self.loaded.file.title(), "gif", move |path| pictures::save_gif(path, &frames, TURNTABLE_FRAME_MS));
        self.jumps += 1;
        self.needs_prewarm = true;
        Ok(())
    }
}
