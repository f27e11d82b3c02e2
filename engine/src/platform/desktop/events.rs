//! From winit's events to the game's.

use glam::{Vec2, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::Window;

use crate::input::{Device, InputEvent, Key};

/// A touchpad's scrolling counts as a notch of the wheel for each so many points.
const POINTS_PER_NOTCH: f64 = 40.0;

/// A key that is pressed may give three events: its place, the press, and the text that it types.
pub(super) fn translate(event: &WindowEvent, window: &Window) -> impl Iterator<Item = InputEvent> + use<> {
    [key_place(event), action(event, window), typed_text(event).map(InputEvent::Typed)].into_iter().flatten()
}

fn key_place(event: &WindowEvent) -> Option<InputEvent> {
    let WindowEvent::KeyboardInput { event, .. } = event else { return None };
    let Key::Letter(letter) = key(event).filter(|_| event.state.is_pressed())? else { return None };
    Some(InputEvent::KeyPlace { place: latin_letter_at(event.physical_key)?.to_ascii_lowercase(), letter })
}

fn action(event: &WindowEvent, window: &Window) -> Option<InputEvent> {
    let key_event = |key, down| InputEvent::Key { device: Device::Keys, key, down, at: 0.0 };
    Some(match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
            key_event(key(event)?, event.state.is_pressed())
        }
        WindowEvent::MouseInput { button, state, .. } => key_event(mouse_button(*button), state.is_pressed()),
        WindowEvent::CursorMoved { position, .. } => InputEvent::Cursor(Some(cursor(*position, window.inner_size()))),
        WindowEvent::CursorLeft { .. } => InputEvent::Cursor(None),
        WindowEvent::MouseWheel { delta, .. } => InputEvent::Wheel(match *delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => (pixels.y / window.scale_factor() / POINTS_PER_NOTCH) as f32,
        }),
        WindowEvent::Focused(false) => InputEvent::Lost(Device::Keys),
        // Windows tells of a minimised window by its size.
        WindowEvent::Occluded(true) | WindowEvent::Resized(PhysicalSize { width: 0, .. }) => InputEvent::Hidden,
        _ => return None,
    })
}

fn typed_text(event: &WindowEvent) -> Option<String> {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
            event.text.as_deref().map(String::from)
        }
        WindowEvent::Ime(Ime::Commit(text)) => Some(text.clone()),
        _ => None,
    }
}

/// Converts pixels from the top left to a position from -1 to 1 with y up.
fn cursor(position: PhysicalPosition<f64>, window: PhysicalSize<u32>) -> Vec2 {
    let size = vec2(window.width as f32, window.height as f32).max(Vec2::ONE);
    let share = vec2(position.x as f32, position.y as f32) / size;
    (share * 2.0 - 1.0) * vec2(1.0, -1.0)
}

fn key(event: &KeyEvent) -> Option<Key> {
    // Shift must not turn a key into another between its press and its release.
    match event.key_without_modifiers() {
        keyboard::Key::Named(named) => named_key(named),
        keyboard::Key::Character(text) => {
            let typed = text.chars().next()?;
            // A layout that lacks Latin letters, such as a Cyrillic one, goes by the key's position.
            let letter = if typed.is_ascii() { typed } else { latin_letter_at(event.physical_key).unwrap_or(typed) };
            Some(Key::Letter(letter.to_ascii_lowercase()))
        }
        _ => None,
    }
}

/// The letter that a US keyboard has in this position.
fn latin_letter_at(position: PhysicalKey) -> Option<char> {
    let PhysicalKey::Code(code) = position else { return None };
    format!("{code:?}").strip_prefix("Key")?.chars().next()
}

fn named_key(key: NamedKey) -> Option<Key> {
    Some(match key {
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Tab => Key::Tab,
        NamedKey::Backspace | NamedKey::Delete => Key::Backspace,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Shift => Key::Shift,
        NamedKey::Control => Key::Control,
        NamedKey::Alt => Key::Alt,
        NamedKey::F11 => Key::F11,
        _ => return None,
    })
}

fn mouse_button(button: MouseButton) -> Key {
    match button {
        MouseButton::Left => Key::LeftClick,
        MouseButton::Right => Key::RightClick,
        MouseButton::Middle => Key::MiddleClick,
        MouseButton::Back => Key::Code(4),
        MouseButton::Forward => Key::Code(5),
        MouseButton::Other(number) => Key::Code(number.into()),
    }
}
