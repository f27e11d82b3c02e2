//! What a joystick sends, before any mapping.

// The bits of a hat's position.
pub(crate) const HAT_UP: u8 = 1;
pub(crate) const HAT_RIGHT: u8 = 2;
pub(crate) const HAT_DOWN: u8 = 4;
pub(crate) const HAT_LEFT: u8 = 8;

/// A change of one control, which is numbered as SDL numbers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RawInput {
    Button {
        index: usize,
        down: bool,
    },
    /// The value runs from -1 to 1 over the axis's whole range.
    Axis {
        index: usize,
        value: f32,
    },
    /// The position is made of the `HAT_` bits.
    Hat {
        index: usize,
        position: u8,
    },
}
