//! From winit's keys and mouse buttons to the game's.

use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{self, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::input::Key;

pub(super) fn key(event: &KeyEvent) -> Option<Key> {
    // Shift must not turn a key into another between its press and its release.
    Some(match event.key_without_modifiers() {
        keyboard::Key::Named(named) => match named {
            NamedKey::Enter => Key::Enter,
            NamedKey::Space => Key::Space,
            NamedKey::Escape => Key::Escape,
            NamedKey::Tab => Key::Tab,
            NamedKey::Backspace => Key::Backspace,
            NamedKey::ArrowUp => Key::Up,
            NamedKey::ArrowDown => Key::Down,
            NamedKey::ArrowLeft => Key::Left,
            NamedKey::ArrowRight => Key::Right,
            NamedKey::Shift => Key::Shift,
            NamedKey::Control => Key::Control,
            NamedKey::Alt => Key::Alt,
            NamedKey::F11 => Key::F11,
            _ => return None,
        },
        keyboard::Key::Character(typed) => {
            let typed = typed.chars().next()?;
            // A layout that lacks Latin letters, such as a Cyrillic one, uses the key in their place.
            let place = match event.physical_key {
                PhysicalKey::Code(code) if !typed.is_ascii() => {
                    format!("{code:?}").strip_prefix("Key").and_then(|letter| letter.chars().next())
                }
                _ => None,
            };
            Key::Letter(place.unwrap_or(typed).to_ascii_lowercase())
        }
        _ => return None,
    })
}

pub(super) fn button(button: MouseButton) -> Key {
    match button {
        MouseButton::Left => Key::LeftClick,
        MouseButton::Right => Key::RightClick,
        MouseButton::Middle => Key::MiddleClick,
        MouseButton::Back => Key::Code(4),
        MouseButton::Forward => Key::Code(5),
        MouseButton::Other(number) => Key::Code(number.into()),
    }
}
