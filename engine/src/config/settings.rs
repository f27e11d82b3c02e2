//! The settings, which hold for everyone at this machine.

use serde::{Deserialize, Serialize};

use super::config_file::ConfigFormat;
use super::display::{DEFAULT_SIZE, Display};
use super::options::{CameraMode, Quality};
use super::team::Palette;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    pub full_screen: bool,
    /// The window's size before the desktop's scaling.
    pub size: [u32; 2],
    pub vsync: bool,
    /// The most frames a second, or 0 for no cap.
    pub frame_cap: u32,
    /// `None` picks the quality that suits the adapter.
    pub quality: Option<Quality>,
    /// The size at which the world is drawn, in percent of the window's.
    pub render_scale: u8,
    /// Whether the cheaper quality lowers that while frames run late, and draws menus less often.
    pub hold_frame_rate: bool,
    /// The master volume, in percent.
    pub volume: u8,
    /// The volume of sound effects, in percent of the master volume.
    pub effects_volume: u8,
    /// The volume of music, in percent of the master volume.
    pub music_volume: u8,
    /// The size of the interface, in percent.
    pub ui_scale: u8,
    /// Whether the camera shakes.
    pub shake: bool,
    /// Whether blasts and hits flash white.
    pub flashes: bool,
    pub palette: Palette,
    pub kill_replay: bool,
    /// The megabytes that replays which are not kept may take, or 0 to record none.
    pub replays_mb: u32,
    pub camera: CameraMode,
    /// Whether each frame's cost is shown on screen.
    pub counters: bool,
    /// Online, one's own input is shown this many milliseconds later, for fewer corrections.
    pub input_delay: u8,
    /// Whether other machines' packs and models are fetched.
    pub online_art: bool,
    /// A spectator takes snapshots within this many kilobits a second, or with 0 simulates.
    pub snapshot_kbit: u16,
    /// The URLs of the relays to use in place of the public ones.
    pub relays: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            full_screen: false,
            size: DEFAULT_SIZE,
            vsync: true,
            frame_cap: 0,
            quality: None,
            render_scale: 100,
            hold_frame_rate: true,
            volume: 100,
            effects_volume: 100,
            music_volume: 70,
            ui_scale: 100,
            shake: true,
            flashes: true,
            palette: Palette::Usual,
            kill_replay: true,
            replays_mb: 200,
            camera: CameraMode::Shared,
            counters: false,
            input_delay: 0,
            online_art: true,
            snapshot_kbit: 0,
            relays: Vec::new(),
        }
    }
}

impl ConfigFormat for Settings {
    const FILE: &str = "settings.toml";
    const VERSION: u32 = 1;

    fn sanitise(&mut self) {
        self.size = self.size.map(|side| side.clamp(320, 8192));
        if self.frame_cap != 0 {
            self.frame_cap = self.frame_cap.clamp(20, 1000);
        }
        self.render_scale = self.render_scale.clamp(25, 100);
        self.input_delay = self.input_delay.min(50);
        self.ui_scale = self.ui_scale.clamp(70, 120);
        for volume in [&mut self.volume, &mut self.effects_volume, &mut self.music_volume] {
            *volume = (*volume).min(100);
        }
    }
}

impl Settings {
    pub(crate) fn display(&self) -> Display {
        Display { full_screen: self.full_screen, size: self.size, vsync: self.vsync, frame_cap: self.frame_cap }
    }
}
