//! The settings that hold for everyone at this machine.

use super::context::Context;
use super::controls::ControlsPage;
use super::menu::{Access, Menu, Outcome, Page};
use super::pad_setup::PadSetupScreen;
use super::pad_test::PadTestScreen;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::config::{CameraMode, Palette, Quality, Settings};
use crate::input::Device;
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, MenuView, PercentRange, Row, menu};

const WINDOW_SIZES: [[u32; 2]; 8] =
    [[640, 480], [960, 540], [1280, 720], [1280, 800], [1600, 900], [1920, 1080], [2560, 1440], [3840, 2160]];
const FRAME_CAPS: [(u32, &str); 7] =
    [(0, "None"), (30, "30"), (60, "60"), (90, "90"), (120, "120"), (144, "144"), (240, "240")];
const QUALITIES: [(Option<Quality>, &str); 3] =
    [(None, "Automatic"), (Some(Quality::High), "High"), (Some(Quality::Handheld), "Handheld")];
const PALETTES: [(Palette, &str); 2] = [(Palette::Usual, "Usual"), (Palette::ColourBlind, "Colour-blind")];
const CAMERAS: [(CameraMode, &str); 2] = [(CameraMode::Shared, "Shared"), (CameraMode::Warcraft, "Warcraft")];
const RENDER_SCALES: PercentRange = PercentRange { min: 50, max: 100, step: 25 };
const VOLUMES: PercentRange = PercentRange { min: 0, max: 100, step: 10 };
const UI_SCALES: PercentRange = PercentRange { min: 70, max: 120, step: 10 };

pub(super) struct SettingsScreen {
    menu: Menu,
}

impl SettingsScreen {
    pub(super) fn new(owner: Device, access: Access) -> Self {
        Self { menu: Menu::new(SettingsPage, owner, access) }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Settings
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        self.menu.handle(cx, event)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.menu.update(cx, seconds)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(150, 150);
        menu::panel(canvas, &self.menu.view(cx), canvas.safe_area());
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct SettingsPage;

enum SettingsAction {
    Set(Settings),
    Controls,
    Pads,
}

/// Makes a row of one setting's values into a row that gives all the settings, with `field` changed.
fn setting<T>(row: Row<T>, settings: &Settings, field: fn(&mut Settings) -> &mut T) -> Row<SettingsAction> {
    row.map(|value| {
        let mut changed = settings.clone();
        *field(&mut changed) = value;
        SettingsAction::Set(changed)
    })
}

impl Page for SettingsPage {
    type Action = SettingsAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Settings".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<SettingsAction>> {
        let now = cx.settings();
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
            setting(Row::percent("Volume", VOLUMES, now.volume), now, |new| &mut new.volume),
            setting(Row::percent("Effects", VOLUMES, now.effects_volume), now, |new| &mut new.effects_volume),
            setting(Row::percent("Music", VOLUMES, now.music_volume), now, |new| &mut new.music_volume),
            setting(Row::percent("Interface size", UI_SCALES, now.ui_scale), now, |new| &mut new.ui_scale),
            setting(Row::toggle("Shake", now.shake), now, |new| &mut new.shake),
            setting(Row::toggle("Flashes", now.flashes), now, |new| &mut new.flashes)
                .help("Off leaves out the white of hits and blasts."),
            setting(Row::choice("Colours", PALETTES, &now.palette), now, |new| &mut new.palette),
            setting(Row::toggle("Kill replay", now.kill_replay), now, |new| &mut new.kill_replay)
                .help("Each round's last kill, slowly."),
            setting(Row::choice("Camera", CAMERAS, &now.camera), now, |new| &mut new.camera)
                .help("Warcraft's is fixed, and scrolls at the edges. It is for one player with a mouse."),
            setting(Row::toggle("Counters", now.counters), now, |new| &mut new.counters).help("What each frame costs."),
            Row::button("Controls", SettingsAction::Controls)
                .help("Buttons and aiming, for the pad or the keyboard that chooses this."),
            Row::button("Pads", SettingsAction::Pads).help("Test the pads, or set up one that is wrong."),
        ]
    }

    fn apply(&mut self, action: SettingsAction, cx: &mut Context, _: Device) -> Outcome {
        match action {
            SettingsAction::Set(settings) => {
                cx.user.settings.value = settings;
                Outcome::Stay
            }
            // A click does not change the menu's owner, but it does change the last device.
            SettingsAction::Controls => Outcome::open(ControlsPage(cx.last_device)),
            SettingsAction::Pads => Outcome::open(PadsPage),
        }
    }
}

struct PadsPage;

enum PadsAction {
    Test,
    Setup,
}

impl Page for PadsPage {
    type Action = PadsAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Pads".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<PadsAction>> {
        vec![
            Row::button("Pad test", PadsAction::Test).help("Shows what every pad is sending."),
            Row::button("Set up a pad", PadsAction::Setup).help("For a pad whose buttons or sticks are wrong."),
        ]
    }

    fn apply(&mut self, action: PadsAction, _: &mut Context, _: Device) -> Outcome {
        Outcome::Leave(match action {
            PadsAction::Test => Transition::push(PadTestScreen::default()),
            PadsAction::Setup => Transition::push(PadSetupScreen::default()),
        })
    }
}
