//! One pad's raw state, and the allowances that real pads need.

use glam::{Vec2, vec2};

use super::{GlyphStyle, Key, PadAxis, PadInfo};

/// Apart, so that a trembling finger does not cast.
const TRIGGER_PRESS: f32 = 0.45;
const TRIGGER_RELEASE: f32 = 0.25;
/// In a menu the left stick is an arrow beyond this, and lets go within half of it.
const FLICK: f32 = 0.6;

#[derive(Default)]
pub(crate) struct Pad {
    pub info: PadInfo,
    pub glyphs: GlyphStyle,
    /// In the order of [`PadAxis`].
    pub axes: [f32; 6],
    /// Someone has pressed a button on it. Until then it may be a touchpad, or another pad's double, and is not heard.
    pub is_active: bool,
    /// On a pad whose buttons have no names, the first one pressed is South, so that it can reach the menu that binds them.
    acting_south: Option<u32>,
    /// The direction that the left stick stands for.
    pub(super) flick: Option<Key>,
    /// With the time on the pads' own clock.
    pub(super) last_press: Option<(Key, f64)>,
    /// Seconds since the press that may wake it, and since it was unplugged.
    pub(super) knocked: Option<f64>,
    pub(super) gone: Option<f64>,
}

impl Pad {
    pub(super) fn plug(&mut self, info: PadInfo) {
        (self.glyphs, self.gone) = (GlyphStyle::of(info.vendor, &info.name), None);
        self.info = info;
    }

    pub(super) fn unplug(&mut self) {
        (self.axes, self.flick, self.knocked, self.gone) = ([0.0; _], None, None, Some(0.0));
    }

    pub(crate) fn left_stick(&self) -> Vec2 {
        vec2(self.axes[PadAxis::LeftX as usize], self.axes[PadAxis::LeftY as usize])
    }

    pub(crate) fn right_stick(&self) -> Vec2 {
        vec2(self.axes[PadAxis::RightX as usize], self.axes[PadAxis::RightY as usize])
    }

    pub(super) fn rename(&mut self, key: Key) -> Key {
        match key {
            Key::Code(code) if self.info.is_unmapped && *self.acting_south.get_or_insert(code) == code => Key::South,
            key => key,
        }
    }

    /// Returns the trigger that this moves, and whether it is now down.
    pub(super) fn set(&mut self, axis: PadAxis, value: f32, held: &[Key]) -> Option<(Key, bool)> {
        self.axes[axis as usize] = if value.is_finite() { value.clamp(-1.0, 1.0) } else { 0.0 };
        let left = self.left_stick();
        self.flick = match self.flick {
            _ if left.length() <= FLICK / 2.0 => None,
            None if left.length() > FLICK && left.x.abs() > left.y.abs() => {
                Some(if left.x > 0.0 { Key::Right } else { Key::Left })
            }
            None if left.length() > FLICK => Some(if left.y > 0.0 { Key::Up } else { Key::Down }),
            flick => flick,
        };
        let trigger = match axis {
            PadAxis::LeftTrigger => Key::LeftTrigger,
            PadAxis::RightTrigger => Key::RightTrigger,
            _ => return None,
        };
        Some((trigger, value > if held.contains(&trigger) { TRIGGER_RELEASE } else { TRIGGER_PRESS }))
    }
}
