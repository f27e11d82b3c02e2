//! The spells that can be banned, laid out with a column for each school and a row for each button.

use cinderlock_game::{Rules, Slot, SpellId};

use crate::ui::widgets::Cell;

/// The number of schools is over the schools' names, and those are over the spells.
pub(super) const COUNT_ROW: usize = 0;
pub(super) const SCHOOL_ROW: usize = 1;
pub(super) const FIRST_SPELL_ROW: usize = 2;
pub(super) const ROWS: usize = FIRST_SPELL_ROW + Slot::COLUMNS.len();
/// More spells than this for one button leave no room for their names.
const MAX_TILES_IN_A_ROW: usize = 6;

pub(super) struct Column<'a> {
    pub school: Option<&'a str>,
    pub spells: [Option<SpellId>; Slot::COLUMNS.len()],
}

#[derive(Clone, Copy)]
pub(super) enum Entry<'a> {
    Count,
    School(&'a str),
    Spell(SpellId),
}

pub(super) struct Table<'a> {
    pub columns: Vec<Column<'a>>,
    has_schools: bool,
}

impl<'a> Table<'a> {
    /// A school with several spells for one button has several columns, and so have the spells of no school.
    pub(super) fn of(rules: &'a Rules) -> Self {
        let mut columns = Vec::new();
        for school in rules.schools().map(Some).chain([None]) {
            let row = |slot| rules.spells_in(slot).filter(move |&spell| rules.school(spell) == school);
            let mut rows = std::array::from_fn(|index| row(Slot::COLUMNS[index]));
            loop {
                let spells: [_; Slot::COLUMNS.len()] = rows.each_mut().map(Iterator::next);
                if spells.iter().all(Option::is_none) {
                    break;
                }
                columns.push(Column { school, spells });
            }
        }
        Self { has_schools: columns.iter().any(|column| column.school.is_some()), columns }
    }

    pub(super) fn entry(&self, Cell { row, column }: Cell) -> Option<Entry<'a>> {
        let column = self.columns.get(column)?;
        match row {
            COUNT_ROW => self.has_schools.then_some(Entry::Count),
            SCHOOL_ROW => column.school.map(Entry::School),
            _ => column.spells.get(row - FIRST_SPELL_ROW).copied().flatten().map(Entry::Spell),
        }
    }

    /// Whether each row is shared out among named tiles, as it is for a few spells of no school.
    pub(super) fn is_tiled(&self) -> bool {
        !self.has_schools && self.columns.len() <= MAX_TILES_IN_A_ROW
    }

    pub(super) fn row_length(&self, row: usize) -> usize {
        (0..self.columns.len()).filter(|&column| self.entry(Cell { row, column }).is_some()).count()
    }

    /// The cell in `row` that is drawn in line with `from`.
    pub(super) fn in_line(&self, from: Cell, row: usize) -> Cell {
        let among_tiles = (2 * from.column + 1) * self.row_length(row) / (2 * self.row_length(from.row).max(1));
        Cell { row, column: if self.is_tiled() { among_tiles } else { from.column } }
    }

    /// The first cell with an entry that `step` comes to from `from`. It must go round in a ring.
    pub(super) fn next(&self, from: Cell, step: impl Fn(Cell) -> Cell) -> Cell {
        let cells = std::iter::successors(Some(step(from)), |&cell| Some(step(cell)));
        cells.take(ROWS.max(self.columns.len())).find(|&cell| self.entry(cell).is_some()).unwrap_or(from)
    }

    /// `cell`, or else the first that has an entry, since a pack may come or go at any time.
    pub(super) fn settle(&self, cell: Cell) -> Cell {
        let first_column = (SCHOOL_ROW..ROWS).map(|row| Cell { row, column: 0 });
        [cell].into_iter().chain(first_column).find(|&cell| self.entry(cell).is_some()).unwrap_or(cell)
    }
}
