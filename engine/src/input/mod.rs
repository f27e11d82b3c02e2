//! The game's own input events, and how each device's events become a seat's [`Input`].

mod mouse;
mod pad;

use std::collections::BTreeMap;

use cinderlock_game::{Input, Snapshot};
use cinderlock_renderer::Camera;
use glam::Vec2;
pub(crate) use mouse::Mouse;
use pad::Pad;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    /// The keyboard and the mouse together.
    Keys,
    Pad(usize),
}

/// Named for what they mean, so that screens need not know the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Button {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Start,
    Cycle,
    Outfit,
    Fewer,
    More,
    /// The right mouse button.
    Order,
    Fireball,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    RightTrigger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputEvent {
    Button {
        device: Device,
        button: Button,
        down: bool,
    },
    /// Sticks run from -1 to 1 with y up, and triggers from 0 to 1.
    Axis {
        pad: usize,
        axis: PadAxis,
        value: f32,
    },
    /// From -1 to 1 with y up, or `None` outside the window.
    Cursor(Option<Vec2>),
    /// A pad was unplugged or the window lost the keyboard, so whatever was held is let go.
    Lost(Device),
}

/// The four direction buttons of a d-pad or a keyboard.
#[derive(Clone, Copy, Default)]
struct Arrows([bool; 4]);

impl Arrows {
    fn set(&mut self, button: Button, down: bool) {
        if let Some(held) = self.0.get_mut(button as usize) {
            *held = down;
        }
    }

    fn direction(self) -> Vec2 {
        let [up, down, left, right] = self.0.map(f32::from);
        Vec2::new(right - left, up - down)
    }
}

/// The state of every device, seated or not.
#[derive(Default)]
pub(crate) struct Controls {
    pub mouse: Mouse,
    pads: BTreeMap<usize, Pad>,
}

impl Controls {
    /// `camera` is the one that the player is looking through, so a click goes where it was seen to.
    pub(crate) fn handle(&mut self, event: InputEvent, camera: &Camera) {
        match event {
            InputEvent::Button { device: Device::Keys, button, down } => self.mouse.press(button, down, camera),
            InputEvent::Button { device: Device::Pad(pad), button, down } => {
                self.pads.entry(pad).or_default().dpad.set(button, down)
            }
            InputEvent::Axis { pad, axis, value } => self.pads.entry(pad).or_default().set(axis, value),
            InputEvent::Cursor(place) => self.mouse.point(place),
            InputEvent::Lost(Device::Keys) => self.mouse.let_go(),
            InputEvent::Lost(Device::Pad(pad)) => drop(self.pads.remove(&pad)),
        }
    }

    /// Call it once a tick: orders are used up.
    pub(crate) fn input(&mut self, device: Device, seat: usize, snapshot: &Snapshot) -> Input {
        match device {
            Device::Keys => self.mouse.input(),
            Device::Pad(pad) => self.pads.entry(pad).or_default().input(seat, snapshot),
        }
    }

    /// The direction to show for a player who is taking aim.
    pub(crate) fn shown_aim(&self, device: Device, seat: usize, snapshot: &Snapshot) -> Option<Vec2> {
        let Device::Pad(pad) = device else { return None };
        self.pads.get(&pad).filter(|pad| pad.is_aiming()).map(|pad| pad.aim(seat, snapshot))
    }

    /// Drops the orders that were given while nobody was listening.
    pub(crate) fn forget_orders(&mut self) {
        self.mouse.forget_orders();
        self.pads.values_mut().for_each(|pad| pad.released = false);
    }
}
