//! Finding which control of a joystick someone has worked.

use std::collections::BTreeMap;

use super::{AxisRange, Source, Target};
use crate::input::raw::RawInput;

/// An axis has been worked once it is this far from its rest, and let go once it is back within the smaller distance.
const WORKED: f32 = 0.6;
const LET_GO: f32 = 0.3;

/// Follows one joystick. A trigger rests at an end of its axis and a stick in the middle, so it must learn which is which.
#[derive(Default)]
pub(crate) struct Capture {
    /// Where each axis was last seen while warming up, to the nearest of -1, 0 and 1.
    rests: BTreeMap<usize, f32>,
    /// While warming up, the button that is down, if no axis has moved far since it was pressed.
    lone_button: Option<usize>,
    /// The control that is being worked.
    held: Option<Source>,
}

impl Capture {
    /// Learns where the axes rest, and returns whether a button has been tapped to say that they all do.
    ///
    /// A tap during which an axis moves far is the button under a trigger.
    pub(crate) fn warm_up(&mut self, input: RawInput) -> bool {
        match input {
            RawInput::Axis { index, value } if self.rests.insert(index, value.round()) != Some(value.round()) => {
                self.lone_button = None;
            }
            RawInput::Button { index, down: true } => self.lone_button = Some(index),
            RawInput::Button { index, down: false } => return self.lone_button.take() == Some(index),
            _ => {}
        }
        false
    }

    pub(crate) fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Returns a control that has been worked and let go, in the form that suits `target`.
    pub(crate) fn handle(&mut self, input: RawInput, target: Target) -> Option<Source> {
        let worked = match input {
            RawInput::Button { index, down } => down.then_some(Source::Button(index)),
            RawInput::Hat { index, position } => {
                position.is_power_of_two().then_some(Source::Hat { index, mask: position })
            }
            RawInput::Axis { index, value } => self.worked_axis(index, value, target),
        };
        let Some(held) = self.held else {
            self.held = worked;
            return None;
        };
        // A trigger that has both presses its button first, but its axis is the better half.
        if target.is_trigger() && matches!((held, worked), (Source::Button(_), Some(Source::Axis { .. }))) {
            self.held = worked;
            return None;
        }
        let is_let_go = held.travel(input).is_some_and(|travel| travel < let_go_travel(held));
        self.held.take_if(|_| is_let_go)
    }

    fn worked_axis(&self, index: usize, value: f32, target: Target) -> Option<Source> {
        let usual_rest = if target.is_trigger() { -1.0 } else { 0.0 };
        let rest = self.rests.get(&index).copied().unwrap_or(usual_rest);
        let range = match (rest == 0.0, value > 0.0) {
            (false, _) => AxisRange::Full,
            (true, true) => AxisRange::Positive,
            (true, false) => AxisRange::Negative,
        };
        ((value - rest).abs() > WORKED).then_some(Source::Axis { index, range, is_inverted: rest > 0.0 })
    }
}

/// A whole axis is twice as long as its travel.
fn let_go_travel(source: Source) -> f32 {
    if matches!(source, Source::Axis { range: AxisRange::Full, .. }) { LET_GO / 2.0 } else { LET_GO }
}
