//! A grid of tiles with a cursor for each seat, as in the draft.

use cinderlock_game::MAX_SEATS;
use egui::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Cell, Click};
use super::row::{next_in_ring, previous_in_ring};
use crate::client::View;
use crate::input::Key;

pub(crate) const GAP: f32 = 6.0;
const CURSOR_WIDTH: f32 = 5.5;

pub(crate) struct TileGrid<T> {
    /// Rows may differ in length, but none is empty. A cursor can rest on a gap.
    rows: Vec<Vec<Option<T>>>,
    /// Each seat's cursor. It keeps its column while it passes through a shorter row.
    cursors: [Cell; MAX_SEATS],
    /// The seat whose cursor moved last.
    pub last_moved: Option<usize>,
}

impl<T: Copy + PartialEq> TileGrid<T> {
    /// Each cursor starts on a tile of its own, so that everyone can find theirs.
    pub(crate) fn new(rows: Vec<Vec<Option<T>>>) -> Self {
        let width = rows.first().map_or(1, Vec::len);
        let cursors = std::array::from_fn(|seat| Cell { row: seat / width % rows.len().max(1), column: seat % width });
        Self { rows, cursors, last_moved: None }
    }

    /// The tile under `seat`'s cursor.
    pub(crate) fn tile(&self, seat: usize) -> Option<T> {
        let cursor = self.cursors[seat];
        let row = self.rows.get(cursor.row)?;
        row[cursor.column.min(row.len() - 1)]
    }

    /// Moves `seat`'s cursor if `key` is a direction.
    pub(crate) fn steer(&mut self, seat: usize, key: Key) {
        let cursor = self.cursors[seat];
        let Some(width) = self.rows.get(cursor.row).map(Vec::len) else { return };
        let column = cursor.column.min(width - 1);
        let cell = match key {
            Key::Up => Cell { row: previous_in_ring(cursor.row, self.rows.len()), ..cursor },
            Key::Down => Cell { row: next_in_ring(cursor.row, self.rows.len()), ..cursor },
            Key::Left => Cell { column: previous_in_ring(column, width), ..cursor },
            Key::Right => Cell { column: next_in_ring(column, width), ..cursor },
            _ => return,
        };
        self.point(seat, cell);
    }

    pub(crate) fn point(&mut self, seat: usize, cell: Cell) {
        self.cursors[seat] = cell;
        self.last_moved = Some(seat);
    }

    /// Lays the tiles out in `space`, each at most `max_size`, and has `draw_tile` fill them.
    pub(crate) fn draw(
        &self,
        canvas: &Canvas,
        view: &View,
        space: Rect,
        max_size: Vec2,
        shows_cursor: impl Fn(usize) -> bool,
        draw_tile: impl Fn(T, Rect),
    ) {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
        let rows = self.rows.len().max(1) as f32;
        let pitch = (space.size() / vec2(columns, rows)).min(max_size);
        for (row, tiles) in self.rows.iter().enumerate() {
            for (column, tile) in tiles.iter().enumerate() {
                let Some(tile) = *tile else { continue };
                let offset = vec2(column as f32 + 0.5 - tiles.len() as f32 / 2.0, row as f32 + 0.5 - rows / 2.0);
                let rect = Rect::from_center_size(space.center() + offset * pitch, pitch - Vec2::splat(GAP));
                draw_tile(tile, rect);
                let with_cursors = view.people().filter(|&seat| view.held(seat).is_some() && shows_cursor(seat));
                mark(canvas, rect, Cell { row, column }, with_cursors.filter(|&seat| self.tile(seat) == Some(tile)));
            }
        }
    }
}

/// Lets the mouse find the tile in `cell`, and draws the cursors of `seats` on it.
pub(crate) fn mark(canvas: &Canvas, tile: Rect, cell: Cell, seats: impl Iterator<Item = usize> + Clone) {
    canvas.on_hover(tile, Click::Tile { cell, confirms: false });
    canvas.on_click(tile, Click::Tile { cell, confirms: true });
    // Cursors that share a tile share its frame, each with a band of its own.
    let band = CURSOR_WIDTH / (seats.clone().count() as f32).clamp(1.0, 2.0);
    for (index, seat) in seats.clone().take(2).enumerate() {
        canvas.frame(tile.expand(3.5 - band * index as f32), band, canvas.seat_colour(seat));
    }
    for (index, seat) in seats.enumerate() {
        let along_top = 8.0 + (index as f32 * 17.0) % (tile.width() - 12.0);
        canvas.emblem(seat, tile.left_top() + vec2(along_top, 0.0), 8.0);
    }
}
