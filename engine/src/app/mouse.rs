//! Turns the mouse's events into clicks on what the last frame showed.

use glam::Vec2;

use crate::input::{Device, InputEvent, Key};
use crate::screens::{Context, Screen, ScreenName};
use crate::ui::widgets::{Click, ClickTargets, MenuView};

/// What was on show when the targets were drawn.
struct Shown {
    targets: ClickTargets,
    screen: ScreenName,
    menus: Vec<(Device, MenuView)>,
}

#[derive(Default)]
pub(super) struct Mouse {
    shown: Option<Shown>,
    position: Option<Vec2>,
    is_dragging: bool,
    /// The part of a notch that the wheel has turned up since its last step.
    wheel: f32,
}

/// The title of `owner`'s menu, or of the shared one, and the label of its `row`.
fn row_name(menus: &[(Device, MenuView)], owner: Option<Device>, row: usize) -> Option<(&str, &str)> {
    let (_, menu) = match owner {
        Some(owner) => menus.iter().rfind(|(device, _)| *device == owner)?,
        None => menus.first()?,
    };
    Some((&menu.title, &menu.rows.get(row)?.label))
}

impl Mouse {
    pub(super) fn show(&mut self, targets: ClickTargets, screen: &dyn Screen, cx: &Context) {
        self.shown = Some(Shown { targets, screen: screen.name(), menus: screen.menus(cx) });
    }

    /// Returns what `event` does to the interface, if anything.
    pub(super) fn handle(&mut self, event: &InputEvent) -> Option<Click> {
        match *event {
            InputEvent::Cursor(position) => {
                let has_moved = std::mem::replace(&mut self.position, position) != position;
                self.targets()?.hover(position.filter(|_| has_moved)?)
            }
            // A click counts as the button goes down, because a quick hand is on its way again before it comes up.
            InputEvent::Key { key: Key::LeftClick, down: true, .. } => {
                self.is_dragging = self.targets()?.is_on_slider(self.position?);
                self.click_at(self.position?)
            }
            InputEvent::Key { key: Key::LeftClick, down: false, .. } | InputEvent::Lost(Device::Keys) => {
                let last = self.drag();
                self.is_dragging = false;
                last
            }
            _ => None,
        }
    }

    pub(super) fn click_at(&self, at: Vec2) -> Option<Click> {
        let targets = self.targets()?;
        if targets.is_on_slider(at) { targets.drag(at) } else { targets.click(at) }
    }

    /// What a held slider does. It is asked once a frame and not at each move, since a seek is slow.
    pub(super) fn drag(&self) -> Option<Click> {
        self.targets()?.drag(self.position.filter(|_| self.is_dragging)?)
    }

    /// Returns the arrow key that the wheel stands for, each time that it has turned a whole notch.
    pub(super) fn turn_wheel(&mut self, notches: f32) -> Option<Key> {
        let turned = self.wheel + notches;
        self.wheel = turned.fract();
        (turned.abs() >= 1.0).then_some(if turned > 0.0 { Key::Up } else { Key::Down })
    }

    /// Whether what was clicked is still there. If not, the click must not fall to whatever has taken its place.
    pub(super) fn still_holds(&self, click: Click, screen: &dyn Screen, cx: &Context) -> bool {
        let Some(shown) = &self.shown else { return false };
        match click {
            // A replay's screen changes its name as it is sought through.
            Click::Seek(_) => true,
            _ if shown.screen != screen.name() => false,
            Click::Row { owner, row, .. } => {
                row_name(&shown.menus, owner, row) == row_name(&screen.menus(cx), owner, row)
            }
            Click::Key(_) | Click::Tile { .. } => true,
        }
    }

    fn targets(&self) -> Option<&ClickTargets> {
        self.shown.as_ref().map(|shown| &shown.targets)
    }
}
