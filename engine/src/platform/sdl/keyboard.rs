//! From SDL's keys to the game's.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::Keycode;

use crate::input::{Device, InputEvent, Key};

/// A key that is pressed may give two events: its place, and the press.
pub(super) fn translate(event: Event) -> impl Iterator<Item = InputEvent> {
    [key_place(&event), action(event)].into_iter().flatten()
}

fn key_place(event: &Event) -> Option<InputEvent> {
    let Event::KeyDown { keycode, scancode, .. } = *event else { return None };
    let place = scancode?.name().to_lowercase().parse().ok()?;
    Some(InputEvent::KeyPlace { place, letter: letter(keycode?)? })
}

/// SDL's code for a key that types an ASCII character is that character.
fn letter(code: Keycode) -> Option<char> {
    u8::try_from(code.into_i32()).ok().filter(u8::is_ascii_graphic).map(char::from)
}

fn action(event: Event) -> Option<InputEvent> {
    let (code, down) = match event {
        Event::KeyDown { keycode, repeat: false, .. } => (keycode?, true),
        Event::KeyUp { keycode, .. } => (keycode?, false),
        Event::TextInput { text, .. } => return Some(InputEvent::Typed(text)),
        Event::Window { win_event: WindowEvent::FocusLost, .. } => return Some(InputEvent::Unfocused),
        _ => return None,
    };
    let key = match code {
        Keycode::RETURN => Key::Enter,
        Keycode::SPACE => Key::Space,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE | Keycode::DELETE => Key::Backspace,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::LSHIFT | Keycode::RSHIFT => Key::Shift,
        other => Key::Letter(letter(other)?),
    };
    Some(InputEvent::Key { device: Device::Keys, key, down, at: 0.0 })
}
