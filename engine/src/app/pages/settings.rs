//! The settings' page.

use super::{ON_OR_OFF, Page};
use crate::app::flow::Flow;
use crate::app::menu::Row;
use crate::config::{CameraMode, Palette, Quality, Settings};

const SIZES: [[u32; 2]; 8] =
    [[640, 480], [960, 540], [1280, 720], [1280, 800], [1600, 900], [1920, 1080], [2560, 1440], [3840, 2160]];

fn choice<T: Clone + PartialEq + 'static>(
    flow: &Flow,
    label: &str,
    field: fn(&mut Settings) -> &mut T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
) -> Row {
    let set = move |flow: &mut Flow, value| *field(&mut flow.kept.settings.value) = value;
    Row::choice(label, options, field(&mut flow.settings().clone()), set)
}

fn percent(flow: &Flow, label: &str, field: fn(&mut Settings) -> &mut u8, range: [u8; 3]) -> Row {
    let set = move |flow: &mut Flow, value| *field(&mut flow.kept.settings.value) = value;
    Row::percent(label, range, *field(&mut flow.settings().clone()), set)
}

pub(super) fn rows(flow: &Flow) -> Vec<Row> {
    let caps = [0, 30, 60, 90, 120, 144, 240].map(|cap| (cap, if cap == 0 { "None".into() } else { cap.to_string() }));
    let qualities = [(None, "Automatic"), (Some(Quality::High), "High"), (Some(Quality::Handheld), "Handheld")];
    let palettes = [(Palette::Usual, "Usual"), (Palette::ColourBlind, "Colour-blind")];
    let cameras = [(CameraMode::Shared, "Shared"), (CameraMode::Warcraft, "Warcraft")];
    vec![
        choice(flow, "Full screen", |now| &mut now.full_screen, ON_OR_OFF),
        choice(flow, "Window size", |now| &mut now.size, SIZES.map(|size @ [x, y]| (size, format!("{x} × {y}")))),
        choice(flow, "Vsync", |now| &mut now.vsync, ON_OR_OFF).help("Off answers a little sooner, but may tear."),
        choice(flow, "Frame cap", |now| &mut now.frame_cap, caps).help("The game runs the same at any rate."),
        choice(flow, "Quality", |now| &mut now.quality, qualities).help("Handheld is for slow GPUs and batteries."),
        percent(flow, "Render scale", |now| &mut now.render_scale, [50, 100, 25])
            .help("Less is faster and softer. Text stays sharp."),
        percent(flow, "Volume", |now| &mut now.volume, [0, 100, 10]),
        percent(flow, "Effects", |now| &mut now.effects_volume, [0, 100, 10]),
        percent(flow, "Music", |now| &mut now.music_volume, [0, 100, 10]),
        percent(flow, "Interface size", |now| &mut now.ui_scale, [70, 120, 10]),
        choice(flow, "Shake", |now| &mut now.shake, ON_OR_OFF),
        choice(flow, "Flashes", |now| &mut now.flashes, ON_OR_OFF).help("Off leaves out the white of hits and blasts."),
        choice(flow, "Colours", |now| &mut now.palette, palettes),
        choice(flow, "Kill replay", |now| &mut now.kill_replay, ON_OR_OFF).help("Each round's last kill, slowly."),
        choice(flow, "Camera", |now| &mut now.camera, cameras)
            .help("Warcraft's is fixed, and scrolls at the edges. It is for one player with a mouse."),
        choice(flow, "Counters", |now| &mut now.counters, ON_OR_OFF).help("What each frame costs."),
        Row::link("Pad test", Page::PadTest),
        Row::back("Back"),
    ]
}
