//! The editor's buttons and keys. None needs a stick, and the triggers' work is in the menu too.

use crate::input::{Key, Shortcut};

pub(super) const PLAY: Shortcut = Shortcut { pad: Key::Select, keys: Key::Letter('p') };
pub(super) const MENU: Shortcut = Shortcut { pad: Key::Start, keys: Key::Letter('m') };
pub(super) const UNDO: Shortcut = Shortcut { pad: Key::LeftTrigger, keys: Key::Letter('z') };
pub(super) const REDO: Shortcut = Shortcut { pad: Key::RightTrigger, keys: Key::Letter('y') };
pub(super) const PANEL: Shortcut = Shortcut { pad: Key::North, keys: Key::Tab };
pub(super) const DELETE: Shortcut = Shortcut { pad: Key::West, keys: Key::Letter('x') };
pub(super) const TOOL_BEFORE: Shortcut = Shortcut { pad: Key::LeftBumper, keys: Key::Letter('q') };
pub(super) const NEXT_TOOL: Shortcut = Shortcut { pad: Key::RightBumper, keys: Key::Letter('e') };
/// A pad saves from the menu.
pub(super) const SAVE: Key = Key::Letter('s');
