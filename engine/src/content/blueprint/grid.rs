//! A hall's map. Places are shares of half its width, as those of its parts are.

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use super::symmetry::Symmetry;

const SIDE: usize = 32;
const HALF: i32 = SIDE as i32 / 2;
/// A quarter of a new hall: the north-west one.
const PLAIN_QUARTER: [&str; 9] = [
    "#######~~~~",
    "#+.........",
    "#..........",
    "#..........",
    "#.....o....",
    "#..........",
    "~..........",
    "~..........",
    "~.........@",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Square {
    Stone,
    Lava,
    Wall,
    Pillar,
    Gate,
    Start,
    Lair,
}

impl Square {
    pub(crate) const ALL: [Self; 7] =
        [Self::Stone, Self::Lava, Self::Wall, Self::Pillar, Self::Gate, Self::Start, Self::Lair];

    fn sign(self) -> char {
        ['.', '~', '#', 'o', '+', '@', 'B'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["Stone", "Lava", "Wall", "Pillar", "Gate", "Start", "Lair"][self as usize]
    }

    /// Whether it is laid by the area, and not one at a time.
    pub(crate) fn takes_a_brush(self) -> bool {
        matches!(self, Self::Stone | Self::Lava | Self::Wall)
    }
}

/// Rows from the north, each from the west.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Grid(Box<[[Square; SIDE]; SIDE]>);

/// The column and the row of `place`, which may be off the grid.
fn cell_at(place: Vec2) -> IVec2 {
    (vec2(place.x, -place.y) * HALF as f32).floor().as_ivec2() + HALF
}

fn centre_of(cell: IVec2) -> Vec2 {
    ((cell - HALF).as_vec2() + 0.5) * vec2(1.0, -1.0) * Grid::STEP
}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE as i32).flat_map(|row| (0..SIDE as i32).map(move |column| ivec2(column, row)))
}

fn is_on_the_grid(cell: IVec2) -> bool {
    cell.min_element() >= 0 && cell.max_element() < SIDE as i32
}

/// The rows or the columns that a map of this `length` lies on.
fn span(length: usize) -> Range<usize> {
    let first = (SIDE - length) / 2;
    first..first + length
}

impl Grid {
    /// The width of a square.
    pub(crate) const STEP: f32 = 1.0 / HALF as f32;

    fn lava() -> Self {
        Self(Box::new([[Square::Lava; SIDE]; SIDE]))
    }

    pub(super) fn plain_room() -> Self {
        let rows = PLAIN_QUARTER.iter().chain(PLAIN_QUARTER.iter().rev());
        let rows = Vec::from_iter(rows.map(|row| String::from_iter(row.chars().chain(row.chars().rev()))));
        let mut room = Self::try_from(rows.join("\n")).expect("a test reads it");
        room.paint(Square::Lair, centre_of(ivec2(HALF - 1, HALF - 6)), 0, Symmetry::None);
        room
    }

    /// The middle of the square that is nearest to `place`.
    pub(crate) fn centre_near(place: Vec2) -> Vec2 {
        centre_of(cell_at(place).clamp(IVec2::ZERO, IVec2::splat(SIDE as i32 - 1)))
    }

    pub(crate) fn at(&self, place: Vec2) -> Square {
        let cell = cell_at(place);
        if is_on_the_grid(cell) { self.0[cell.y as usize][cell.x as usize] } else { Square::Lava }
    }

    /// Each square, with its middle.
    pub(crate) fn squares(&self) -> impl Iterator<Item = (Vec2, Square)> {
        cells().map(centre_of).zip(self.0.as_flattened().iter().copied())
    }

    /// Paints the square at `place`, those within `reach` of it, and their copies. There is only one lair, which moves.
    pub(crate) fn paint(&mut self, square: Square, place: Vec2, reach: i32, symmetry: Symmetry) {
        let reach = if square.takes_a_brush() { reach } else { 0 };
        let symmetry = if square == Square::Lair { Symmetry::None } else { symmetry };
        if square == Square::Lair {
            for old in self.0.as_flattened_mut().iter_mut().filter(|old| **old == Square::Lair) {
                *old = Square::Stone;
            }
        }
        for nth in 0..symmetry.count() {
            let middle = cell_at(symmetry.to_copy(nth, Self::centre_near(place)));
            for cell in cells().filter(|cell| (*cell - middle).abs().max_element() <= reach) {
                self.0[cell.y as usize][cell.x as usize] = square;
            }
        }
    }
}

impl TryFrom<String> for Grid {
    type Error = String;

    /// A map of fewer than 32 rows or columns lies in the middle of the lava.
    fn try_from(map: String) -> Result<Self, String> {
        let rows = Vec::from_iter(map.lines().map(str::trim).filter(|row| !row.is_empty()));
        let width = rows.first().map_or(0, |row| row.chars().count());
        if width.max(rows.len()) > SIDE || rows.iter().any(|row| row.chars().count() != width) {
            return Err(format!("a map has rows of one length, and at most {SIDE} × {SIDE} squares"));
        }
        let mut grid = Self::lava();
        for (row, signs) in span(rows.len()).zip(rows) {
            for (column, sign) in span(width).zip(signs.chars()) {
                let square = Square::ALL.into_iter().find(|square| square.sign() == sign);
                grid.0[row][column] = square.ok_or_else(|| format!("a map has no `{sign}`"))?;
            }
        }
        Ok(grid)
    }
}

impl From<Grid> for String {
    /// The smallest map that is read back as the same grid.
    fn from(grid: Grid) -> Self {
        let used =
            Vec::from_iter(grid.squares().filter(|(_, square)| *square != Square::Lava).map(|(at, _)| cell_at(at)));
        let shortest = |axis: usize| {
            let mut spans = (1..SIDE).map(span);
            spans.find(|span| used.iter().all(|cell| span.contains(&(cell[axis] as usize)))).unwrap_or(0..SIDE)
        };
        let columns = shortest(0);
        let mut map = Self::new();
        for row in &grid.0[shortest(1)] {
            map.extend(row[columns.clone()].iter().map(|square| square.sign()));
            map.push('\n');
        }
        map
    }
}
