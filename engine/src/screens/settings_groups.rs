//! The pages of the settings.

use super::context::Context;
use super::menu::{Outcome, Page};
use crate::config::{CameraMode, Palette, Quality, Settings};
use crate::input::Device;
use crate::ui::widgets::{PercentRange, Row};

const WINDOW_SIZES: [[u32; 2]; 8] =
    [[640, 480], [960, 540], [1280, 720], [1280, 800], [1600, 900], [1920, 1080], [2560, 1440], [3840, 2160]];
const FRAME_CAPS: [(u32, &str); 7] =
    [(0, "None"), (30, "30"), (60, "60"), (90, "90"), (120, "120"), (144, "144"), (240, "240")];
const QUALITIES: [(Option<Quality>, &str); 3] =
    [(None, "Automatic"), (Some(Quality::High), "High"), (Some(Quality::Handheld), "Handheld")];
const PALETTES: [(Palette, &str); 2] = [(Palette::Usual, "Usual"), (Palette::ColourBlind, "Colour-blind")];
const CAMERAS: [(CameraMode, &str); 2] = [(CameraMode::Shared, "Shared"), (CameraMode::Warcraft, "Warcraft")];
const SPECTATING: [(u16, &str); 4] = [(0, "Simulate"), (256, "256 kbit/s"), (128, "128 kbit/s"), (64, "64 kbit/s")];
const REPLAY_SHARES: [(u32, &str); 6] =
    [(0, "Off"), (50, "50 MB"), (200, "200 MB"), (500, "500 MB"), (2000, "2 GB"), (10_000, "10 GB")];
const RENDER_SCALES: PercentRange = PercentRange { min: 50, max: 100, step: 25 };
const VOLUMES: PercentRange = PercentRange { min: 0, max: 100, step: 10 };
const UI_SCALES: PercentRange = PercentRange { min: 70, max: 120, step: 10 };

#[derive(Clone, Copy)]
pub(super) enum Group {
    Picture,
    Sound,
    Comfort,
    Online,
}

impl Group {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Picture => "Picture",
            Self::Sound => "Sound",
            Self::Comfort => "Comfort",
            Self::Online => "Online",
        }
    }
}

/// Makes a row of one setting's values into a row that gives all the settings, with `field` changed.
fn setting<T>(row: Row<T>, settings: &Settings, field: fn(&mut Settings) -> &mut T) -> Row<Settings> {
    row.map(|value| {
        let mut changed = settings.clone();
        *field(&mut changed) = value;
        changed
    })
}

fn picture_rows(now: &Settings) -> Vec<Row<Settings>> {
    let sizes = WINDOW_SIZES.map(|size @ [width, height]| (size, format!("{width} × {height}")));
    vec![
        setting(Row::toggle("Full screen", now.full_screen), now, |new| &mut new.full_screen),
        setting(Row::choice("Window size", sizes, &now.size), now, |new| &mut new.size),
        setting(Row::toggle("Vsync", now.vsync), now, |new| &mut new.vsync)
            .help("Off answers a little sooner, but may tear."),
        setting(Row::choice("Frame cap", FRAME_CAPS, &now.frame_cap), now, |new| &mut new.frame_cap)
            .help("The game runs the same at any rate."),
        setting(Row::choice("Quality", QUALITIES, &now.quality), now, |new| &mut new.quality)
            .help("Handheld is for slow GPUs and batteries."),
        setting(Row::percent("Render scale", RENDER_SCALES, now.render_scale), now, |new| &mut new.render_scale)
            .help("Less is faster and softer. Text stays sharp."),
        setting(Row::toggle("Hold frame rate", now.hold_frame_rate), now, |new| &mut new.hold_frame_rate)
            .help("On Handheld quality, the picture softens while frames run late, and menus rest."),
        setting(Row::toggle("Counters", now.counters), now, |new| &mut new.counters).help("What each frame costs."),
    ]
}

fn sound_rows(now: &Settings) -> Vec<Row<Settings>> {
    vec![
        setting(Row::percent("Volume", VOLUMES, now.volume), now, |new| &mut new.volume),
        setting(Row::percent("Effects", VOLUMES, now.effects_volume), now, |new| &mut new.effects_volume),
        setting(Row::percent("Music", VOLUMES, now.music_volume), now, |new| &mut new.music_volume),
    ]
}

fn comfort_rows(now: &Settings) -> Vec<Row<Settings>> {
    vec![
        setting(Row::percent("Interface size", UI_SCALES, now.ui_scale), now, |new| &mut new.ui_scale)
            .help("The size of all text, cards and menus."),
        setting(Row::choice("Colours", PALETTES, &now.palette), now, |new| &mut new.palette)
            .help("The colours of the seats."),
        setting(Row::toggle("Shake", now.shake), now, |new| &mut new.shake)
            .help("Off keeps the camera steady through hits and blasts."),
        setting(Row::toggle("Flashes", now.flashes), now, |new| &mut new.flashes)
            .help("Off leaves out the white of hits and blasts."),
        setting(Row::toggle("Kill replay", now.kill_replay), now, |new| &mut new.kill_replay)
            .help("Each round's last kill, and the best three."),
        setting(Row::choice("Camera", CAMERAS, &now.camera), now, |new| &mut new.camera)
            .help("Warcraft's is fixed, and scrolls at the edges. It is for one player with a mouse."),
        setting(Row::choice("Replays", REPLAY_SHARES, &now.replays_mb), now, |new| &mut new.replays_mb)
            .help("Matches are recorded within this much of the disk. The oldest go first, unless you keep them."),
    ]
}

fn online_rows(now: &Settings) -> Vec<Row<Settings>> {
    let delays = (0..=50).step_by(10).map(|ms| (ms, format!("{ms} ms")));
    vec![
        setting(Row::choice("Input delay", delays, &now.input_delay), now, |new| &mut new.input_delay)
            .help("With more, your own warlock answers later and the others jump less."),
        setting(Row::toggle("Others' art", now.online_art), now, |new| &mut new.online_art)
            .help("Off fetches no packs or models. You play by the same rules, with stand-ins."),
        setting(Row::choice("Spectating", SPECTATING, &now.snapshot_kbit), now, |new| &mut new.snapshot_kbit)
            .help("A weak machine that only watches can be sent pictures of the match, the nearest things first."),
    ]
}

impl Page for Group {
    type Action = Settings;

    fn title(&self, _: &Context, _: Device) -> String {
        self.name().into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Settings>> {
        match self {
            Self::Picture => picture_rows(cx.settings()),
            Self::Sound => sound_rows(cx.settings()),
            Self::Comfort => comfort_rows(cx.settings()),
            Self::Online => online_rows(cx.settings()),
        }
    }

    fn apply(&mut self, settings: Settings, cx: &mut Context, _: Device) -> Outcome {
        cx.user.settings.value = settings;
        Outcome::Stay
    }
}
