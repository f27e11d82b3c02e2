//! SDL's game controller mappings, which say what a joystick's numbered buttons, axes and hats are on a pad.
//!
//! Both front ends read pads raw and apply these, so a line means the same everywhere and the game can write its own.

mod capture;
mod database;
mod guid;
mod joystick;
mod line;
#[cfg(test)]
mod tests;

pub(crate) use capture::Capture;
pub(crate) use database::{MappingDatabase, Origin, table_faults, with_line};
pub(crate) use guid::Guid;
pub(crate) use joystick::Joystick;

use super::event::PadAxis;
use super::key::Key;
use super::raw::{HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, RawInput};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mapping {
    pub name: String,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Binding {
    pub source: Source,
    pub target: Target,
}

/// A control of a joystick, by its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Button(usize),
    Axis { index: usize, range: AxisRange, is_inverted: bool },
    Hat { index: usize, mask: u8 },
}

/// A control of a pad. Sticks have y down here, as SDL has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Key(Key),
    Axis(PadAxis, AxisRange),
    /// The logo button, which is the system's.
    Guide,
    /// A paddle or the like. It has no name in the game, and is bound by its code.
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AxisRange {
    Full,
    Positive,
    Negative,
}

impl Source {
    pub(crate) fn axis(index: usize) -> Self {
        Self::Axis { index, range: AxisRange::Full, is_inverted: false }
    }

    /// Whether working one of the two would move the other.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Axis { index, range, .. }, Self::Axis { index: other_index, range: other_range, .. }) => {
                index == other_index && (range == other_range || [range, other_range].contains(&AxisRange::Full))
            }
            _ => self == other,
        }
    }

    /// How far `input` has moved this control, from 0 to 1, or `None` if it is of another control.
    fn travel(self, input: RawInput) -> Option<f32> {
        match (self, input) {
            (Self::Button(own), RawInput::Button { index, down }) if own == index => Some(f32::from(down)),
            (Self::Hat { index: own, mask }, RawInput::Hat { index, position }) if own == index => {
                Some(f32::from(position & mask != 0))
            }
            (Self::Axis { index: own, range, is_inverted }, RawInput::Axis { index, value }) if own == index => {
                let value = if is_inverted { -value } else { value };
                Some(match range {
                    AxisRange::Full => (value + 1.0) / 2.0,
                    AxisRange::Positive => value.max(0.0),
                    AxisRange::Negative => (-value).max(0.0),
                })
            }
            _ => None,
        }
    }
}

impl Target {
    pub(crate) const fn axis(axis: PadAxis) -> Self {
        Self::Axis(axis, AxisRange::Full)
    }

    pub(crate) fn is_trigger(self) -> bool {
        matches!(self, Self::Axis(axis, _) if axis.trigger().is_some())
    }
}

impl Mapping {
    /// What can be assumed of any joystick: its first two axes and its hat steer. Its other axes may rest anywhere.
    pub(crate) fn for_unknown(name: &str) -> Self {
        let stick = [(0, PadAxis::LeftX), (1, PadAxis::LeftY)]
            .map(|(index, axis)| Binding { source: Source::axis(index), target: Target::axis(axis) });
        Self { name: name.into(), bindings: stick.into_iter().chain(Self::hat_bindings()).collect() }
    }

    /// The first hat as the d-pad.
    pub(crate) fn hat_bindings() -> [Binding; 4] {
        [(HAT_UP, Key::Up), (HAT_RIGHT, Key::Right), (HAT_DOWN, Key::Down), (HAT_LEFT, Key::Left)]
            .map(|(mask, key)| Binding { source: Source::Hat { index: 0, mask }, target: Target::Key(key) })
    }

    pub(crate) fn has(&self, target: Target) -> bool {
        self.bindings.iter().any(|binding| binding.target == target)
    }
}
