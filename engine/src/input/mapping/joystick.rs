//! A mapping at work: from a joystick's raw input to a pad's events.

use super::{AxisRange, Mapping, Source, Target};
use crate::input::event::{Device, InputEvent, PadAxis};
use crate::input::key::Key;
use crate::input::raw::RawInput;

/// An axis that stands for a button presses it past this much of its travel.
const PRESS_TRAVEL: f32 = 0.5;

pub(crate) struct Joystick {
    mapping: Mapping,
    /// The travel of each binding's source. One that has not moved yet is at rest, wherever that is.
    travels: Vec<Option<f32>>,
    /// The system's code for each button, by which players bind those that have no name.
    pub button_codes: Vec<u32>,
}

impl Joystick {
    pub(crate) fn new(mapping: Mapping, button_codes: Vec<u32>) -> Self {
        Self { travels: vec![None; mapping.bindings.len()], mapping, button_codes }
    }

    /// Adds to `events` what `input` does to pad number `pad`.
    pub(crate) fn apply(&mut self, pad: usize, input: RawInput, at: f64, events: &mut Vec<InputEvent>) {
        let key_event = |key, down| InputEvent::Key { device: Device::Pad(pad), key, down, at };
        for (binding, travel) in self.mapping.bindings.iter().zip(&mut self.travels) {
            *travel = binding.source.travel(input).or(*travel);
        }
        for binding in self.mapping.bindings.iter().filter(|binding| binding.source.travel(input).is_some()) {
            match binding.target {
                Target::Key(key) => events.push(key_event(key, self.is_down(key))),
                Target::Axis(axis, _) => events.push(InputEvent::Axis { pad, axis, value: self.value(axis) }),
                Target::Guide | Target::Extra => {}
            }
        }
        if let RawInput::Button { index, down } = input
            && self.is_spare(index)
            && let Some(&code) = self.button_codes.get(index)
        {
            events.push(key_event(Key::Code(code), down));
        }
    }

    fn moved_targets(&self) -> impl Iterator<Item = (Target, f32)> {
        let bindings = self.mapping.bindings.iter().zip(&self.travels);
        bindings.filter_map(|(binding, travel)| Some((binding.target, (*travel)?)))
    }

    fn is_down(&self, key: Key) -> bool {
        self.moved_targets().any(|(target, travel)| target == Target::Key(key) && travel > PRESS_TRAVEL)
    }

    /// The sum of all that is bound to `axis`, with y up.
    fn value(&self, axis: PadAxis) -> f32 {
        let shares = self.moved_targets().map(|(target, travel)| match target {
            Target::Axis(own, range) if own == axis => match range {
                AxisRange::Full if !target.is_trigger() => 2.0 * travel - 1.0,
                AxisRange::Full | AxisRange::Positive => travel,
                AxisRange::Negative => -travel,
            },
            _ => 0.0,
        });
        let value: f32 = shares.sum();
        if matches!(axis, PadAxis::LeftY | PadAxis::RightY) { -value } else { value }
    }

    /// Whether a button is free for players to bind by its code.
    ///
    /// Many pads press a button as well when an analogue trigger moves. A mapping passes over those, while buttons
    /// that are really more come after the last that it names.
    fn is_spare(&self, button: usize) -> bool {
        let bindings = &self.mapping.bindings;
        if let Some(binding) = bindings.iter().find(|binding| binding.source == Source::Button(button)) {
            return binding.target == Target::Extra;
        }
        let has_analogue_trigger =
            bindings.iter().any(|binding| binding.target.is_trigger() && matches!(binding.source, Source::Axis { .. }));
        let is_passed_over = bindings.iter().any(|binding| matches!(binding.source, Source::Button(n) if n > button));
        !(has_analogue_trigger && is_passed_over)
    }
}
