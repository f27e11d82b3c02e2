//! One team's fog of war, a bit to a square.
//!
//! What a blocker hides depends only on where it lies from the viewer, so every shadow is worked out once. A viewer's
//! sight is then a disc less the shadows of the blockers in it, a row at a time.

use std::sync::LazyLock;

use glam::IVec2;

/// How many squares a viewer sees to each side.
const SIGHT_RADIUS: usize = 13;
const WINDOW_WIDTH: usize = 2 * SIGHT_RADIUS + 1;
const WORD_BITS: usize = u64::BITS as usize;

/// A bit for each square about a viewer. Its spare rows make it a whole number of vector registers.
type Window = [u32; WINDOW_WIDTH.next_multiple_of(4)];

/// The window of those offsets from the viewer that `includes`.
fn window_where(includes: impl Fn(IVec2) -> bool) -> Window {
    let bit = |x: usize, y: usize| u32::from(includes(IVec2::new(x as i32, y as i32) - SIGHT_RADIUS as i32)) << x;
    std::array::from_fn(|y| (0..WINDOW_WIDTH).map(|x| bit(x, y)).sum())
}

static DISC: LazyLock<Window> =
    LazyLock::new(|| window_where(|offset| offset.length_squared() as usize <= SIGHT_RADIUS * (SIGHT_RADIUS + 1)));

/// For a blocker on each square of the window, the squares whose middles it hides, even by a corner.
static SHADOWS: LazyLock<Vec<Window>> = LazyLock::new(|| {
    let hides = |blocker: IVec2, target: IVec2| {
        let is_nearer = blocker.dot(target) > 0 && blocker.length_squared() < target.length_squared();
        is_nearer && 2 * target.perp_dot(blocker).abs() <= target.abs().element_sum()
    };
    let blockers = super::around(IVec2::ZERO, SIGHT_RADIUS as i32);
    blockers.map(|blocker| window_where(|target| hides(blocker, target))).collect()
});

/// Rows of bits, with a margin of [`SIGHT_RADIUS`] all round so that no window is ever clipped.
///
/// So a viewer's square on the grid is the corner of its window here.
#[derive(Clone, Debug, Default, PartialEq)]
struct BitPlane {
    words: Vec<u64>,
    words_per_row: usize,
}

impl BitPlane {
    fn word_index(&self, x: usize, y: usize) -> usize {
        y * self.words_per_row + x / WORD_BITS
    }

    /// The 32 bits from `x` on.
    fn read(&self, x: usize, y: usize) -> u32 {
        let index = self.word_index(x, y);
        let both_words = u128::from(self.words[index + 1]) << WORD_BITS | u128::from(self.words[index]);
        (both_words >> (x % WORD_BITS)) as u32
    }

    /// Sets those of the 32 bits from `x` on that are set in `bits`.
    fn set(&mut self, x: usize, y: usize, bits: u32) {
        let index = self.word_index(x, y);
        let both_words = u128::from(bits) << (x % WORD_BITS);
        self.words[index] |= both_words as u64;
        self.words[index + 1] |= (both_words >> WORD_BITS) as u64;
    }

    /// Clears every word that the window at `[x, y]` may touch.
    fn clear_window(&mut self, [x, y]: [usize; 2]) {
        let first = self.word_index(x, y);
        for row in self.words[first..].chunks_mut(self.words_per_row).take(WINDOW_WIDTH) {
            row[..2].fill(0);
        }
    }
}

#[derive(Clone, Debug)]
struct Viewer {
    square: [usize; 2],
    sees: Window,
}

impl Viewer {
    const NOWHERE: Self = Self { square: [usize::MAX; 2], sees: [0; _] };
}

/// What a team sees and has seen, on a square grid whose squares count from 0.
#[derive(Clone, Debug, Default)]
pub struct Fog {
    side: usize,
    blockers: BitPlane,
    visible: BitPlane,
    explored: BitPlane,
    /// The viewers of the last update.
    viewers: Vec<Viewer>,
    have_blockers_changed: bool,
    looks: u64,
}

impl Fog {
    /// A grid that is `side` squares wide, all unexplored and with no blockers.
    pub fn new(side: usize) -> Self {
        let words_per_row = (side + WINDOW_WIDTH).div_ceil(WORD_BITS) + 1;
        let plane = BitPlane { words: vec![0; words_per_row * (side + WINDOW_WIDTH)], words_per_row };
        Self { side, blockers: plane.clone(), visible: plane.clone(), explored: plane, ..Self::default() }
    }

    /// Replaces the squares that block sight.
    pub fn block(&mut self, squares: impl IntoIterator<Item = [usize; 2]>) {
        self.blockers.words.fill(0);
        for [x, y] in squares {
            self.blockers.set(x + SIGHT_RADIUS, y + SIGHT_RADIUS, 1);
        }
        self.have_blockers_changed = true;
    }

    /// Works out what is seen from the squares of `viewers`.
    ///
    /// It does nothing unless a viewer has changed square, come or gone, or the blockers have changed.
    pub fn update(&mut self, viewers: impl Iterator<Item = [usize; 2]> + Clone) {
        let last = self.side - 1;
        let squares = viewers.map(|square| square.map(|axis| axis.min(last)));
        let have_blockers_changed = std::mem::take(&mut self.have_blockers_changed);
        if !have_blockers_changed && squares.clone().eq(self.viewers.iter().map(|viewer| viewer.square)) {
            return;
        }
        for viewer in &self.viewers {
            self.visible.clear_window(viewer.square);
        }
        self.viewers.resize(squares.clone().count(), Viewer::NOWHERE);
        for (square, viewer) in squares.zip(&mut self.viewers) {
            if viewer.square != square || have_blockers_changed {
                *viewer = Viewer { square, sees: look(&self.blockers, square) };
                self.looks += 1;
            }
            let [x, y] = square;
            for (row, &seen) in viewer.sees[..WINDOW_WIDTH].iter().enumerate() {
                self.visible.set(x, y + row, seen);
                self.explored.set(x, y + row, seen);
            }
        }
    }

    /// Of the 32 squares from `[x, y]` eastward, those that are visible and those that are explored.
    pub fn row(&self, [x, y]: [usize; 2]) -> [u32; 2] {
        [self.visible_row([x, y]), self.explored.read(x + SIGHT_RADIUS, y + SIGHT_RADIUS)]
    }

    /// Of the 32 squares from `[x, y]` eastward, those that are visible.
    pub(crate) fn visible_row(&self, [x, y]: [usize; 2]) -> u32 {
        self.visible.read(x + SIGHT_RADIUS, y + SIGHT_RADIUS)
    }

    /// How many times it has worked out what a viewer sees.
    pub fn looks(&self) -> u64 {
        self.looks
    }
}

/// What a viewer on `[x, y]` sees.
fn look(blockers: &BitPlane, [x, y]: [usize; 2]) -> Window {
    let disc = &*DISC;
    let shadows = &*SHADOWS;
    let mut walls: Window = [0; _];
    let mut ground = *disc;
    for row in 0..WINDOW_WIDTH {
        walls[row] = blockers.read(x, y + row) & disc[row];
        for column in super::set_bits(walls[row]) {
            subtract(&mut ground, &shadows[row * WINDOW_WIDTH + column]);
        }
    }
    subtract(&mut ground, &walls);
    // A wall that is seen along its face lies in its neighbours' shadows, so walls are lit by the ground beside them.
    std::array::from_fn(|row| {
        let near = ground[row.saturating_sub(1)] | ground[row] | ground[(row + 1).min(ground.len() - 1)];
        ground[row] | walls[row] & (near | near << 1 | near >> 1)
    })
}

fn subtract(window: &mut Window, other: &Window) {
    for (row, other_row) in window.iter_mut().zip(other) {
        *row &= !other_row;
    }
}
