//! One pad's raw state, and the allowances that real pads need.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::event::{PadAxis, PadInfo};
use super::key::{GlyphStyle, Key};

// A trigger is released well short of where it is pressed, so that a trembling finger does not cast.
const TRIGGER_PRESS: f32 = 0.45;
const TRIGGER_RELEASE: f32 = 0.25;
// In a menu the left stick acts as the d-pad, between these tilts.
const FLICK_PRESS: f32 = 0.6;
const FLICK_RELEASE: f32 = FLICK_PRESS / 2.0;
/// More than two thumbs can press while an activation waits.
const PRESSES_KEPT: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub key: Key,
    /// The time in seconds on the pads' own clock.
    pub at: f64,
}

pub(super) struct Activation {
    pub press: Press,
    pub waited_seconds: f64,
}

#[derive(Default)]
pub(crate) struct Pad {
    pub info: PadInfo,
    pub glyphs: GlyphStyle,
    /// The values of the axes, indexed by [`PadAxis`].
    pub axes: [f32; 6],
    /// Someone has pressed a button on it. Until then it may be a touchpad or another pad's duplicate, and is ignored.
    pub is_active: bool,
    /// On a pad whose buttons have no names, the first one pressed acts as South, to reach the menu that binds them.
    acting_south: Option<u32>,
    /// The direction that the left stick stands for in a menu.
    pub(super) stick_direction: Option<Key>,
    /// Its latest presses, oldest first.
    pub(super) presses: VecDeque<Press>,
    /// The press that may activate it.
    pub(super) activation: Option<Activation>,
    /// It has been caught pressing with another pad, so it takes a clearer difference to activate it.
    pub(super) has_mirrored: bool,
    /// The seconds since it was unplugged.
    pub(super) unplugged_for: Option<f64>,
}

impl Pad {
    pub(crate) fn left_stick(&self) -> Vec2 {
        vec2(self.axes[PadAxis::LeftX as usize], self.axes[PadAxis::LeftY as usize])
    }

    pub(crate) fn right_stick(&self) -> Vec2 {
        vec2(self.axes[PadAxis::RightX as usize], self.axes[PadAxis::RightY as usize])
    }

    pub(super) fn plug(&mut self, info: PadInfo) {
        self.glyphs = info.glyphs.unwrap_or_else(|| GlyphStyle::of_pad(info.vendor, &info.name));
        self.info = info;
        self.unplugged_for = None;
    }

    pub(super) fn unplug(&mut self) {
        self.axes.fill(0.0);
        self.stick_direction = None;
        self.activation = None;
        self.unplugged_for = Some(0.0);
    }

    /// The key that a button of this pad stands for.
    pub(super) fn remap(&mut self, key: Key) -> Key {
        if let Key::Code(code) = key
            && self.info.is_unmapped
        {
            let acting_south = *self.acting_south.get_or_insert(code);
            if code == acting_south {
                return Key::South;
            }
        }
        key
    }

    /// Remembers a press, which starts to activate an inactive pad.
    pub(super) fn note_press(&mut self, press: Press) {
        if self.presses.len() == PRESSES_KEPT {
            self.presses.pop_front();
        }
        self.presses.push_back(press);
        if !self.is_active {
            self.activation.get_or_insert(Activation { press, waited_seconds: 0.0 });
        }
    }

    pub(super) fn advance_timers(&mut self, seconds: f64) {
        let waited = self.activation.as_mut().map(|activation| &mut activation.waited_seconds);
        for timer in [waited, self.unplugged_for.as_mut()].into_iter().flatten() {
            *timer += seconds;
        }
    }

    pub(super) fn set_axis(&mut self, axis: PadAxis, value: f32) {
        self.axes[axis as usize] = if value.is_finite() { value.clamp(-1.0, 1.0) } else { 0.0 };
        let stick = self.left_stick();
        if stick.length() <= FLICK_RELEASE {
            self.stick_direction = None;
        } else if stick.length() > FLICK_PRESS && self.stick_direction.is_none() {
            self.stick_direction = Some(nearest_direction(stick));
        }
    }

    pub(super) fn is_trigger_down(travel: f32, was_down: bool) -> bool {
        travel > if was_down { TRIGGER_RELEASE } else { TRIGGER_PRESS }
    }
}

fn nearest_direction(stick: Vec2) -> Key {
    if stick.x.abs() > stick.y.abs() {
        if stick.x > 0.0 { Key::Right } else { Key::Left }
    } else if stick.y > 0.0 {
        Key::Up
    } else {
        Key::Down
    }
}
