//! What the mouse does to whatever is drawn.

use egui::{CursorIcon, Id, Rect, Sense, Vec2};

use super::Canvas;
use crate::input::{Device, Key};
use crate::ui::widgets::row::RowInput;

/// A place in a grid of tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

/// What the mouse has done in a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Click {
    /// A prompt was clicked, which stands for its key.
    Key(Key),
    /// With no `input` the mouse has only come onto the row. `owner` tells one person's menu from another's.
    Row { owner: Option<Device>, row: usize, input: Option<RowInput> },
    /// Unless it `confirms`, the mouse has only come onto the tile.
    Tile { cell: Cell, confirms: bool },
    /// A replay's timeline was dragged to this tick.
    Seek(u32),
}

impl Canvas<'_> {
    /// The last thing that was clicked in this frame, or else the first that was hovered over.
    pub(crate) fn click(&self) -> Option<Click> {
        self.click.get()
    }

    pub(crate) fn on_click(&self, rect: Rect, click: Click) {
        let id = Id::unique([rect.min, rect.max].map(|corner| [corner.x as i32, corner.y as i32]));
        let response = self.ui.interact(rect * self.unit, id, Sense::CLICK);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            self.click.set(Some(click));
        }
    }

    /// A mouse that lies still must not take a selection away from the keys.
    pub(crate) fn on_hover(&self, rect: Rect, hover: Click) {
        let is_moving = self.ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        if is_moving && self.click().is_none() && self.ui.rect_contains_pointer(rect * self.unit) {
            self.click.set(Some(hover));
        }
    }

    /// While the mouse is held down on `rect`, gives `to_click` how far across it the mouse is, from 0 to 1.
    pub(crate) fn on_drag(&self, rect: Rect, name: &str, to_click: impl FnOnce(f32) -> Option<Click>) {
        let response = self.ui.interact(rect * self.unit, Id::unique(name), Sense::click_and_drag());
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let share = (pointer.x / self.unit - rect.left()) / rect.width();
        if let Some(click) = to_click(share.clamp(0.0, 1.0)) {
            self.click.set(Some(click));
        }
    }
}
