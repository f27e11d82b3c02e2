//! The game's own input events, and how each device's events become a seat's [`Input`].

mod mouse;
mod pad;

use std::collections::BTreeMap;

use cinderlock_game::{Curve, Input, Slot, Snapshot};
use glam::Vec2;
pub(crate) use mouse::Mouse;
pub(crate) use pad::Aiming;
use pad::Pad;

use crate::view::View;

/// By slot, like the next.
pub(crate) const SPELL_KEYS: [&str; Slot::ALL.len()] = ["G", "F", "D", "R", "T", "E", "C", "Y"];
pub(crate) const SPELL_BUTTONS: [&str; Slot::ALL.len()] = ["RT", "A", "RB", "LT", "LB", "X", "B", "Y"];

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
    /// A key. A pad's spells are on its triggers and on the buttons above.
    Spell(Slot),
    /// Shift.
    Curve,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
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
        if let Some(index) =
            [Button::Up, Button::Down, Button::Left, Button::Right].iter().position(|arrow| *arrow == button)
        {
            self.0[index] = down;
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
    /// Returns the arrow that a flick of a left stick stands for in a menu.
    pub(crate) fn handle(&mut self, event: InputEvent) -> Option<(Device, Button)> {
        match event {
            InputEvent::Button { device: Device::Keys, button, down } => self.mouse.press(button, down),
            InputEvent::Button { device: Device::Pad(pad), button, down } => {
                self.pads.entry(pad).or_default().press(button, down)
            }
            InputEvent::Axis { pad, axis, value } => {
                return Some((Device::Pad(pad), self.pads.entry(pad).or_default().set(axis, value)?));
            }
            InputEvent::Cursor(place) => self.mouse.point(place),
            InputEvent::Lost(Device::Keys) => self.mouse.let_go(),
            InputEvent::Lost(Device::Pad(pad)) => drop(self.pads.remove(&pad)),
        }
        None
    }

    /// Call it once a tick: orders are used up.
    pub(crate) fn input(&mut self, device: Device, seat: usize, view: &View) -> Input {
        match device {
            Device::Keys => self.mouse.input(seat, &view.snapshot),
            Device::Pad(pad) => self.pads.entry(pad).or_default().input(seat, &view.snapshot),
        }
    }

    /// What to show for a player who is taking aim.
    pub(crate) fn aiming(&self, device: Device, seat: usize, view: &View) -> Option<Aiming> {
        let Device::Pad(pad) = device else { return None };
        self.pads.get(&pad)?.aiming(seat, &view.snapshot)
    }

    /// Drops the orders that were given while nobody was listening.
    pub(crate) fn forget_orders(&mut self) {
        self.mouse.forget_orders();
        self.pads.values_mut().for_each(Pad::forget_orders);
    }
}

/// The way that a shot bends when the aim has swung `swing` from it, if that is more than `least_deg`.
fn curve(seat: usize, snapshot: &Snapshot, swing: Vec2, least_deg: f32) -> Option<Curve> {
    let caster = snapshot.warlocks.get(seat).filter(|caster| caster.casting.is_some())?;
    let off = Vec2::from_angle(caster.heading).angle_to(swing.try_normalize()?).to_degrees();
    (off.abs() > least_deg).then_some(if off > 0.0 { Curve::Left } else { Curve::Right })
}
