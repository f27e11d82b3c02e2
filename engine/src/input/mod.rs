//! From keys, the mouse and pads to the game's `Input` for a seat, and to presses for menus.
//!
//! The platform hands each [`InputEvent`] to [`Devices`], which keeps the state of every device, seated or not.

mod aim;
mod controls;
mod cursor;
mod devices;
mod event;
mod key;
mod layout;
mod mapper;
pub(crate) mod mapping;
mod pad;
pub(crate) mod raw;
mod sample;

pub(crate) use aim::AimPreview;
pub(crate) use controls::{Action, AimAssist, Controls, Scheme};
#[cfg(test)]
pub(crate) use cursor::ground_under;
pub(crate) use devices::{DeviceEvent, Devices};
pub(crate) use event::{Device, InputEvent, PadAxis, PadInfo};
pub(crate) use key::{GlyphStyle, Key, Shortcut};
pub(crate) use pad::Pad;
pub(crate) use raw::RawInput;
