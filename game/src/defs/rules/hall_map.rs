//! A hall's map, from its letters to squares.

use glam::IVec2;

use crate::defs::hall::Hall;
use crate::math::grid::{HALF, SIDE, Squares};

#[derive(Clone, Debug, Default)]
pub(crate) struct HallLayout {
    pub hall: Hall,
    pub pillars: Squares,
    pub starts: Squares,
    /// Where a boss rises.
    pub lair: Squares,
}

pub(super) struct MapFault {
    /// The part of the map that is wrong, or nothing for all of it.
    pub excerpt: String,
    pub cause: String,
}

impl HallLayout {
    const SYMBOLS: &str = "#.~o+@B";

    /// A map of fewer than 32 rows or columns lies in the middle of the lava.
    pub(super) fn read(map: &str) -> Result<Self, MapFault> {
        let fault_at = |excerpt: &str, cause: String| Err(MapFault { excerpt: excerpt.into(), cause });
        let rows: Vec<&str> = map.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let width = rows.first().map_or(0, |row| row.chars().count());
        let height = rows.len();
        if width.max(height) > SIDE {
            return fault_at("", format!("the map is {width} × {height}, and at most {SIDE} × {SIDE} fits"));
        }

        let north_west = IVec2::new((SIDE - width) as i32 / 2 - HALF, HALF - 1 - (SIDE - height) as i32 / 2);
        let mut layout = Self::default();
        let mut stone = Squares::default();
        for (y, row) in (0..).zip(rows) {
            if let Some(stray) = row.matches(|symbol| !Self::SYMBOLS.contains(symbol)).next() {
                return fault_at(stray, format!("a map has only `{}`, and no `{stray}`", Self::SYMBOLS));
            }
            if row.len() != width {
                let cause = format!("row {} has {} squares, and the first has {width}", y + 1, row.len());
                return fault_at(&format!("{row}\n"), cause);
            }
            for (x, symbol) in (0..).zip(row.chars()) {
                let square = north_west + IVec2::new(x, -y);
                match symbol {
                    '~' => continue,
                    '#' => layout.hall.walls.insert(square),
                    '+' => layout.hall.gates.insert(square),
                    'o' => layout.pillars.insert(square),
                    '@' => layout.starts.insert(square),
                    'B' => layout.lair.insert(square),
                    _ => {}
                }
                stone.insert(square);
            }
        }
        layout.hall.lava = stone.complement();

        for (squares, name) in [(layout.starts, "start, `@`"), (layout.hall.gates, "gate, `+`")] {
            if squares == Squares::default() {
                return fault_at("", format!("the map has no {name}"));
            }
        }
        Ok(layout)
    }
}
