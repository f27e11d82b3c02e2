//! Each person's cursor in the draft and the shop, and the choices that are on their way to the game.

use std::collections::VecDeque;

use cinderlock_game::{Choice, MAX_SEATS, Phase, Slot, Spell, Ware};

use crate::client::View;
use crate::input::Key;

/// The shop's width. Its first rows are the spells, a column to a column.
pub(crate) const SHOP_COLUMNS: usize = Slot::COLUMNS.len();
const MOST_CARDS_IN_A_ROW: usize = 7;

/// What a cursor can rest on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tile {
    Card(usize),
    Ware(Ware),
    Ready,
}

#[derive(Default)]
pub(crate) struct Picker {
    /// Of the draft or the shop that is open. A gap is a spell that the rules lack.
    pub rows: Vec<Vec<Option<Tile>>>,
    /// By seat, a row and a column, like the next.
    pub cursors: [[usize; 2]; MAX_SEATS],
    waiting: [VecDeque<Choice>; MAX_SEATS],
    /// Whose cursor moved last, and so whose tile is described.
    pub latest: Option<usize>,
}

fn layout(view: &View) -> Vec<Vec<Option<Tile>>> {
    let in_rows =
        |tiles: Vec<Option<Tile>>, width: usize| tiles.chunks(width.max(1)).map(<[_]>::to_vec).collect::<Vec<_>>();
    match view.snapshot.progress.phase {
        Phase::Draft => {
            let count = view.snapshot.draft.cards.len();
            in_rows(
                (0..count).map(|index| Some(Tile::Card(index))).collect(),
                count.div_ceil(count.div_ceil(MOST_CARDS_IN_A_ROW).max(1)),
            )
        }
        Phase::Shop => {
            let spells = |row| {
                Slot::COLUMNS
                    .iter()
                    .map(|&slot| view.rules.column(slot).nth(row).map(|spell| Tile::Ware(Ware::Spell(spell))))
                    .collect()
            };
            let spells = (0..).map(spells).take_while(|row: &Vec<_>| row.iter().any(Option::is_some));
            let others = [Ware::Spell(Spell::Fireball)].into_iter().chain(view.rules.items().map(Ware::Item));
            spells
                .chain(in_rows(others.map(|ware| Some(Tile::Ware(ware))).collect(), SHOP_COLUMNS))
                .chain([vec![Some(Tile::Ready)]])
                .collect()
        }
        _ => Vec::new(),
    }
}

impl Picker {
    /// Starts afresh with each draft and each shop.
    pub(crate) fn follow(&mut self, view: &View) {
        let rows = layout(view);
        if rows != self.rows {
            // Each starts on a tile of its own, so that everyone can find their cursor.
            let width = rows.first().map_or(1, Vec::len);
            let cursors = std::array::from_fn(|seat| [seat / width % rows.len().max(1), seat % width]);
            *self = Self { rows, cursors, ..Self::default() };
        }
    }

    pub(crate) fn tile(&self, seat: usize) -> Option<Tile> {
        let [row, column] = self.cursors[seat];
        let row = self.rows.get(row)?;
        row[column.min(row.len() - 1)]
    }

    /// Says whether the key did anything.
    pub(super) fn press(&mut self, view: &View, seat: usize, key: Key) -> bool {
        let ([row, column], height) = (self.cursors[seat], self.rows.len());
        let Some(width) = self.rows.get(row).map(Vec::len) else { return false };
        match key {
            Key::Up => self.point(seat, [(row + height - 1) % height, column]),
            Key::Down => self.point(seat, [(row + 1) % height, column]),
            Key::Left => self.point(seat, [row, (column.min(width - 1) + width - 1) % width]),
            Key::Right => self.point(seat, [row, (column.min(width - 1) + 1) % width]),
            _ if key.confirms() => self.confirm(view, seat),
            Key::Start => self.waiting[seat].push_back(Choice::Ready(!view.snapshot.kits[seat].ready)),
            _ => return false,
        }
        true
    }

    pub(super) fn click(&mut self, view: &View, seat: usize, place: [usize; 2], confirms: bool) {
        self.point(seat, place);
        if confirms {
            self.confirm(view, seat);
        }
    }

    fn point(&mut self, seat: usize, place: [usize; 2]) {
        (self.cursors[seat], self.latest) = (place, Some(seat));
    }

    fn confirm(&mut self, view: &View, seat: usize) {
        let choice = self.tile(seat).map(|tile| match tile {
            Tile::Card(index) => Choice::Card(index as u8),
            Tile::Ware(ware) => Choice::Buy(ware),
            Tile::Ready => Choice::Ready(!view.snapshot.kits[seat].ready),
        });
        self.waiting[seat].extend(choice);
    }

    /// One a tick.
    pub(super) fn take_choice(&mut self, seat: usize) -> Option<Choice> {
        self.waiting[seat].pop_front()
    }
}
