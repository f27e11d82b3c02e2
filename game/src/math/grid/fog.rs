//! One team's fog of war, a bit to a square.
//!
//! What a blocker hides depends only on where it lies from the viewer, so every shadow is worked out once. A viewer's
//! sight is then a disc less the shadows of the blockers in it, a row at a time.

use std::sync::LazyLock;

use glam::IVec2;

/// In squares.
const SIGHT: i32 = 13;
const WINDOW: usize = 2 * SIGHT as usize + 1;

/// The squares about a viewer. Its spare rows make it a whole number of vector registers.
type Window = [u32; WINDOW.next_multiple_of(4)];

fn window(has: impl Fn(IVec2) -> bool) -> Window {
    let row = |y: usize| (0..WINDOW).map(|x| u32::from(has(IVec2::new(x as i32, y as i32) - SIGHT)) << x).sum();
    std::array::from_fn(row)
}

static DISC: LazyLock<Window> = LazyLock::new(|| window(|offset| offset.length_squared() <= SIGHT * (SIGHT + 1)));

/// By a blocker's place in the window: the squares whose middles it hides, even by a corner.
static SHADOWS: LazyLock<Vec<Window>> = LazyLock::new(|| {
    let hides = |blocker: IVec2, target: IVec2| {
        let is_nearer = blocker.dot(target) > 0 && blocker.length_squared() < target.length_squared();
        is_nearer && 2 * target.perp_dot(blocker).abs() <= target.abs().element_sum()
    };
    super::around(IVec2::ZERO, SIGHT).map(|blocker| window(|target| hides(blocker, target))).collect()
});

/// Rows of bits, with a margin of [`SIGHT`] all round so that no window is ever clipped.
#[derive(Clone, Debug, Default, PartialEq)]
struct Plane {
    words: Vec<u64>,
    stride: usize,
}

impl Plane {
    /// The bits from `x` on. In these coordinates a viewer's square is its window's corner.
    fn read(&self, x: usize, y: usize) -> u32 {
        let at = y * self.stride + x / 64;
        ((u128::from(self.words[at + 1]) << 64 | u128::from(self.words[at])) >> (x % 64)) as u32
    }

    fn light(&mut self, x: usize, y: usize, bits: u32) {
        let (at, bits) = (y * self.stride + x / 64, u128::from(bits) << (x % 64));
        self.words[at] |= bits as u64;
        self.words[at + 1] |= (bits >> 64) as u64;
    }
}

/// What a team sees and has seen, on a square grid whose squares count from 0.
#[derive(Clone, Debug, Default)]
pub struct Fog {
    side: usize,
    blockers: Plane,
    visible: Plane,
    explored: Plane,
    /// Each one's square and what it sees from there, as of the last update.
    viewers: Vec<([usize; 2], Window)>,
    is_stale: bool,
    /// How many sights have been worked out.
    looks: u64,
}

impl Fog {
    /// All unexplored, with no blockers.
    pub fn new(side: usize) -> Self {
        let stride = (side + WINDOW).div_ceil(64) + 1;
        let plane = Plane { words: vec![0; stride * (side + WINDOW)], stride };
        Self { side, blockers: plane.clone(), visible: plane.clone(), explored: plane, ..Self::default() }
    }

    /// In place of those before.
    pub fn block(&mut self, squares: impl IntoIterator<Item = [usize; 2]>) {
        self.blockers.words.fill(0);
        squares.into_iter().for_each(|[x, y]| self.blockers.light(x + SIGHT as usize, y + SIGHT as usize, 1));
        self.is_stale = true;
    }

    /// It does nothing unless a viewer has changed square, come or gone, or the blockers have changed.
    pub fn update(&mut self, viewers: impl Iterator<Item = [usize; 2]> + Clone) {
        let last = self.side - 1;
        let viewers = viewers.map(|square| square.map(|axis| axis.min(last)));
        let is_stale = std::mem::take(&mut self.is_stale);
        if !is_stale && viewers.clone().eq(self.viewers.iter().map(|(square, _)| *square)) {
            return;
        }
        self.darken();
        self.viewers.resize(viewers.clone().count(), ([usize::MAX; 2], [0; _]));
        for (square @ [x, y], (before, sight)) in viewers.zip(&mut self.viewers) {
            if std::mem::replace(before, square) != square || is_stale {
                (*sight, self.looks) = (look(&self.blockers, square), self.looks + 1);
            }
            for (row, &lit) in sight[..WINDOW].iter().enumerate() {
                self.visible.light(x, y + row, lit);
                self.explored.light(x, y + row, lit);
            }
        }
    }

    /// Clears only the rows that viewers lit.
    fn darken(&mut self) {
        let Plane { words, stride } = &mut self.visible;
        for ([x, y], _) in &self.viewers {
            words[y * *stride + x / 64..].chunks_mut(*stride).take(WINDOW).for_each(|row| row[..2].fill(0));
        }
    }

    /// Of the 32 squares from `[x, y]` eastward, those that are visible and those that are explored.
    pub fn row(&self, [x, y]: [usize; 2]) -> [u32; 2] {
        [&self.visible, &self.explored].map(|plane| plane.read(x + SIGHT as usize, y + SIGHT as usize))
    }

    /// Of the 32 squares from `[x, y]` eastward, those that are visible.
    pub(crate) fn visible_row(&self, [x, y]: [usize; 2]) -> u32 {
        self.visible.read(x + SIGHT as usize, y + SIGHT as usize)
    }

    /// How many times it has worked out what a viewer sees.
    pub fn looks(&self) -> u64 {
        self.looks
    }
}

fn look(blockers: &Plane, [x, y]: [usize; 2]) -> Window {
    let (disc, shadows) = (&*DISC, &*SHADOWS);
    let (mut walls, mut open): (Window, Window) = ([0; _], *disc);
    for row in 0..WINDOW {
        walls[row] = blockers.read(x, y + row) & disc[row];
        for column in super::bits(walls[row]) {
            open.iter_mut().zip(&shadows[row * WINDOW + column]).for_each(|(open, shadow)| *open &= !shadow);
        }
    }
    open.iter_mut().zip(walls).for_each(|(open, walls)| *open &= !walls);
    // A wall that is seen along its face lies in its neighbours' shadows, so walls are lit by the ground beside them.
    std::array::from_fn(|row| {
        let near = open[row.saturating_sub(1)] | open[row] | open[(row + 1).min(open.len() - 1)];
        open[row] | walls[row] & (near | near << 1 | near >> 1)
    })
}
