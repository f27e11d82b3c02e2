//! The settings that hold for everyone at this machine.

use super::context::Context;
use super::controls::ControlsPage;
use super::menu::{Access, Menu, Outcome, Page};
use super::pad_setup::PadSetupScreen;
use super::pad_test::PadTestScreen;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use super::settings_groups::Group;
use crate::input::Device;
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, MenuView, Row, menu};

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

    fn notice_level(&self) -> Option<f32> {
        Some(menu::OVER_THE_TITLE)
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct SettingsPage;

enum SettingsAction {
    Open(Group),
    Controls,
    Pads,
}

impl Page for SettingsPage {
    type Action = SettingsAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Settings".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<SettingsAction>> {
        let group = |group: Group, help| Row::button(group.name(), SettingsAction::Open(group)).help(help);
        vec![
            group(Group::Picture, "The window, the quality and the frame rate."),
            group(Group::Sound, "How loud the effects and the music are."),
            group(Group::Comfort, "The interface's size, colours, shake, flashes and the camera."),
            group(Group::Online, "Input delay, and whether to fetch other players' art."),
            Row::button("Controls", SettingsAction::Controls)
                .help("Buttons and aiming, for the pad or the keyboard that chooses this."),
            Row::button("Pads", SettingsAction::Pads).help("Test the pads, or set up one that is wrong."),
        ]
    }

    fn apply(&mut self, action: SettingsAction, cx: &mut Context, _: Device) -> Outcome {
        match action {
            SettingsAction::Open(group) => Outcome::open(group),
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
