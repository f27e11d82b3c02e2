//! The spells that can be banned, laid out with a column for each school and a row for each button.

use cinderlock_game::{Rules, Slot, SpellId};

use crate::ui::widgets::Cell;

/// The number of schools is over the schools' names, and those are over the spells.
pub(super) const COUNT_ROW: usize = 0;
pub(super) const SCHOOL_ROW: usize = 1;
pub(super) const FIRST_SPELL_ROW: usize = 2;
pub(super) const ROWS: usize = FIRST_SPELL_ROW + Slot::COLUMNS.len();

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
