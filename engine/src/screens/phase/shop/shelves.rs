//! Where each of the shop's tiles lies, and the cursors that go among them.
//!
//! Every ware is on screen at once, since four cursors could not share a page or a scroll. A column with many spells
//! stands them side by side.

use cinderlock_game::sim::Ware;
use cinderlock_game::{MAX_SEATS, Slot, SpellId};

use crate::client::View;
use crate::content::descriptions::slot_name;
use crate::input::Key;
use crate::ui::widgets::{Cell, next_in_ring, previous_in_ring};

const MAX_SPELL_ROWS: usize = 6;
const MAX_ITEM_ROWS: usize = 3;
const MIN_ITEMS_IN_A_ROW: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Ware(Ware),
    Suggest,
    Undo,
    Ready,
}

/// From where to where something reaches, as shares of the shop's width.
pub(super) type Span = [f32; 2];

pub(super) struct Shelves {
    /// The rows of spells, then those of items, and last the buttons. None is empty.
    pub rows: Vec<Vec<(Tile, Span)>>,
    pub spell_rows: usize,
    /// The name of each column of spells.
    pub columns: Vec<(&'static str, Span)>,
    cursors: [Cursor; MAX_SEATS],
    /// The seat whose cursor moved last.
    pub last_moved: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    cell: Cell,
    /// The share of the width that it keeps to as it goes up and down.
    across: f32,
}

fn span(first: usize, count: usize, of: usize) -> Span {
    [first, first + count].map(|edge| edge as f32 / of as f32)
}

/// The spells on offer under each heading that has any, school by school.
fn spell_columns(view: &View) -> Vec<(&'static str, Vec<SpellId>)> {
    let offered = |slot| view.rules.spells_in(slot).filter(|&spell| view.snapshot.offers(spell));
    let starting = Slot::ALL.into_iter().filter(|slot| !Slot::COLUMNS.contains(slot)).flat_map(offered);
    let basics = starting.filter(|&spell| view.rules.spell(spell).top_level() > 1).collect();
    let mut columns =
        Vec::from_iter(Slot::COLUMNS.iter().map(|&slot| (slot_name(slot), Vec::from_iter(offered(slot)))));
    for (_, spells) in &mut columns {
        spells.sort_by_key(|&spell| view.rules.school(spell));
    }
    columns.push(("Basic", basics));
    columns.retain(|(_, spells)| !spells.is_empty());
    columns
}

impl Shelves {
    pub(super) fn new(view: &View) -> Self {
        let spells = spell_columns(view);
        let lanes_of = |spells: &[SpellId]| spells.len().div_ceil(MAX_SPELL_ROWS);
        let all_lanes = spells.iter().map(|(_, spells)| lanes_of(spells)).sum();
        let (mut rows, mut columns, mut first_lane) = (Vec::<Vec<_>>::new(), Vec::new(), 0);
        for (name, spells) in &spells {
            let lanes = lanes_of(spells);
            rows.resize_with(rows.len().max(spells.len().div_ceil(lanes)), Vec::new);
            for (nth, &spell) in spells.iter().enumerate() {
                rows[nth / lanes].push((Tile::Ware(Ware::Spell(spell)), span(first_lane + nth % lanes, 1, all_lanes)));
            }
            columns.push((*name, span(first_lane, lanes, all_lanes)));
            first_lane += lanes;
        }
        let spell_rows = rows.len();

        let in_a_row =
            |tiles: &[Tile], of| tiles.iter().zip(0..).map(|(&tile, nth)| (tile, span(nth, 1, of))).collect();
        let items = Vec::from_iter(view.rules.items_for_sale().map(|item| Tile::Ware(Ware::Item(item))));
        let across = items.len().div_ceil(MAX_ITEM_ROWS).max(MIN_ITEMS_IN_A_ROW);
        rows.extend(items.chunks(across).map(|items| in_a_row(items, across)));
        rows.push(in_a_row(&[Tile::Suggest, Tile::Undo, Tile::Ready], 3));

        let mut shelves = Self { rows, spell_rows, columns, cursors: Default::default(), last_moved: None };
        // Each cursor starts on a tile of its own, so that everyone can find theirs.
        let cells = shelves
            .rows
            .iter()
            .zip(0..)
            .flat_map(|(tiles, row)| (0..tiles.len()).map(move |column| Cell { row, column }));
        for (seat, cell) in cells.cycle().take(MAX_SEATS).collect::<Vec<_>>().into_iter().enumerate() {
            shelves.point(seat, cell);
        }
        Self { last_moved: None, ..shelves }
    }

    /// The spells of the column that reaches over `span`.
    pub(super) fn column(&self, [from, to]: Span) -> impl Iterator<Item = (Ware, Span)> {
        self.rows[..self.spell_rows].iter().flatten().filter_map(move |&(tile, span)| match tile {
            Tile::Ware(ware) if (from..to).contains(&span[0]) => Some((ware, span)),
            _ => None,
        })
    }

    /// The tile under `seat`'s cursor.
    pub(super) fn tile(&self, seat: usize) -> Tile {
        let Cell { row, column } = self.cursors[seat].cell;
        self.rows[row][column].0
    }

    pub(super) fn point(&mut self, seat: usize, cell: Cell) {
        if let Some((_, [from, to])) = self.rows.get(cell.row).and_then(|tiles| tiles.get(cell.column)) {
            self.cursors[seat] = Cursor { cell, across: from.midpoint(*to) };
            self.last_moved = Some(seat);
        }
    }

    /// Moves `seat`'s cursor if `key` is a direction. Up and down pass over gaps.
    pub(super) fn steer(&mut self, seat: usize, key: Key) {
        let Cursor { cell, across } = self.cursors[seat];
        let step = if matches!(key, Key::Up | Key::Left) { previous_in_ring } else { next_in_ring };
        if matches!(key, Key::Left | Key::Right) {
            self.point(seat, Cell { column: step(cell.column, self.rows[cell.row].len()), ..cell });
        } else if key.is_direction() {
            let rows = std::iter::successors(Some(cell.row), |&row| Some(step(row, self.rows.len())));
            let is_in_line = |(_, [from, to]): &(Tile, Span)| (*from..=*to).contains(&across);
            let in_line = |row: usize| Some(Cell { row, column: self.rows[row].iter().position(is_in_line)? });
            self.cursors[seat].cell = rows.skip(1).take(self.rows.len()).find_map(in_line).unwrap_or(cell);
            self.last_moved = Some(seat);
        }
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Options, Rules};
    use cinderlock_session::{Host, Roster};

    use super::*;

    #[test]
    fn a_d_pad_reaches_every_tile_with_few_schools_and_with_all() {
        let mut every_school = Options::default();
        every_school.schools = Some(0);
        for rules in [Rules::classic(), Rules::party(), Rules::party().with(&every_school).unwrap()] {
            let host = Host::new(rules, Roster::of_bots(vec![Level::Normal; 2]), 1);
            let mut shelves = Shelves::new(&View::of(&host));
            let mut reached = vec![Cell::default()];
            for nth in 0.. {
                let Some(&from) = reached.get(nth) else { break };
                for key in Key::DIRECTIONS {
                    shelves.point(0, from);
                    shelves.steer(0, key);
                    reached.extend(Some(shelves.cursors[0].cell).filter(|cell| !reached.contains(cell)));
                }
            }
            assert_eq!(reached.len(), shelves.rows.iter().map(Vec::len).sum::<usize>());
            assert!(shelves.spell_rows <= MAX_SPELL_ROWS);
        }
    }
}
