//! What the keys and a pad ask of the viewer.

use egui::Key as Typed;
use glam::{Vec2, vec2};

use crate::input::{Device, InputEvent, Key, PadAxis};

const DEAD_ZONE: f32 = 0.25;

pub(super) const KEYS_HELP: [&str; 5] = ["Drag: turn", "Right-drag: move", "Wheel: zoom", "↑ ↓: sequence", "← →: step"];
pub(super) const PAD_HELP: [&str; 5] =
    ["Triggers: turn", "D-pad: sequence, step", "Bumpers: picture, turntable", "Select: browse", "Start: quit"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    /// An arrow, with y down.
    Move([isize; 2]),
    /// Opens a thumbnail, or plays and pauses.
    Confirm,
    Browse,
    Skeleton,
    Grid,
    GameCamera,
    /// Goes on to the next of the model's own cameras, and after the last, back to the orbit.
    OwnCamera,
    Team,
    Frame,
    Picture,
    Turntable,
    Quit,
}

const BINDINGS: [(Option<Typed>, Option<Key>, Command); 16] = [
    (Some(Typed::ArrowLeft), Some(Key::Left), Command::Move([-1, 0])),
    (Some(Typed::ArrowRight), Some(Key::Right), Command::Move([1, 0])),
    (Some(Typed::ArrowUp), Some(Key::Up), Command::Move([0, -1])),
    (Some(Typed::ArrowDown), Some(Key::Down), Command::Move([0, 1])),
    (Some(Typed::Space), Some(Key::South), Command::Confirm),
    (Some(Typed::Enter), None, Command::Confirm),
    (Some(Typed::B), Some(Key::Select), Command::Browse),
    (Some(Typed::S), Some(Key::LeftStick), Command::Skeleton),
    (Some(Typed::G), Some(Key::RightStick), Command::Grid),
    (Some(Typed::C), Some(Key::East), Command::GameCamera),
    (Some(Typed::M), Some(Key::North), Command::OwnCamera),
    (Some(Typed::T), Some(Key::West), Command::Team),
    (Some(Typed::F), None, Command::Frame),
    (Some(Typed::P), Some(Key::LeftBumper), Command::Picture),
    (Some(Typed::R), Some(Key::RightBumper), Command::Turntable),
    (None, Some(Key::Start), Command::Quit),
];

#[derive(Default)]
pub(super) struct Controls {
    /// What has been asked since the last frame.
    pub commands: Vec<Command>,
    /// Whether a pad has been pressed since a key was.
    pub uses_pad: bool,
    /// Indexed by [`PadAxis`].
    axes: [f32; 6],
}

impl Controls {
    pub(super) fn read_keys(&mut self, ui: &egui::Ui) {
        if ui.ctx().egui_wants_keyboard_input() {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            if let egui::Event::Key { key, pressed: true, .. } = event {
                self.commands
                    .extend(BINDINGS.iter().filter(|(typed, ..)| *typed == Some(key)).map(|&(.., command)| command));
                self.uses_pad = false;
            }
        }
    }

    pub(super) fn read_pad(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::Key { device: Device::Pad(_), key, down: true, .. } => {
                self.commands.extend(
                    BINDINGS.iter().filter(|(_, button, _)| *button == Some(key)).map(|&(.., command)| command),
                );
                self.uses_pad = true;
            }
            InputEvent::Axis { axis, value, .. } => {
                self.axes[axis as usize] = if value.abs() > DEAD_ZONE { value } else { 0.0 }
            }
            InputEvent::Lost(Device::Pad(_)) => self.axes = [0.0; _],
            _ => {}
        }
    }

    /// How hard the pad turns the view. The triggers serve a pad that has no sticks.
    pub(super) fn turning(&self) -> Vec2 {
        let [x, y, left, right] = [PadAxis::LeftX, PadAxis::LeftY, PadAxis::LeftTrigger, PadAxis::RightTrigger]
            .map(|axis| self.axes[axis as usize]);
        vec2(x + right - left, y)
    }

    pub(super) fn zooming(&self) -> f32 {
        self.axes[PadAxis::RightY as usize]
    }
}
