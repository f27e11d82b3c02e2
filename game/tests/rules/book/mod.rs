//! The idea of each spell of the schools, by the party rules. `spells.rs` has those of release 0.1.0.

mod blood;
mod figures;
mod fire;
mod frost;
mod light;
mod meetings;
mod random_kits;
mod steel;
mod stone;
mod storm;
mod thorn;
mod tide;
mod time;
mod void;
mod wind;

use cinderlock_game::{Part, Spell};
use glam::Vec2;

use crate::script::{EAST, HERE, Script, Trace, WEST, assert_near, slide_of};

const FIREBALL: f32 = 5.5;
const NORTH: [f32; 2] = [0.0, 2000.0];
/// Beyond the shore of every stage of these tests.
const IN_LAVA: f32 = -1100.0;

/// A warlock in the middle that knows `spells`, on harmless lava.
fn wielder(spells: &str) -> Script {
    Script::default().set("rules = 'party'").mage(0.0, 0.0, spells)
}

/// One that casts `spell` at `aim` on the first tick.
fn casting(spell: &str, aim: [f32; 2]) -> Script {
    wielder(spell).spell(1, 0, spell, aim)
}

/// One that does so from the lava in the west, which burns.
fn stranded(spell: &str, aim: [f32; 2]) -> Script {
    Script::default().set("rules = 'party'\nlava = true").mage(IN_LAVA, 0.0, spell).spell(1, 0, spell, aim)
}

impl Script {
    /// Adds a warlock that throws a Fireball to the west on `tick`.
    fn attacker(self, x: f32, seat: usize, tick: u32) -> Self {
        self.dummy(x, 0.0).with("heading_deg = 180").spell(tick, seat, "fireball", WEST)
    }

    fn walking(self, tick: u32, seat: usize, [x, y]: [f32; 2]) -> Self {
        self.order(tick, seat, &format!("stick = [{x}, {y}]"))
    }
}

impl Trace {
    fn position(&self, seat: usize, tick: usize) -> Vec2 {
        self.ticks[tick].warlocks[seat].position.truncate()
    }

    /// A warlock's speed over the thirty ticks from `tick`, in units a second.
    fn pace(&self, seat: usize, tick: usize) -> f32 {
        self.position(seat, tick).distance(self.position(seat, tick + 30)) / 0.3
    }

    fn health(&self, seat: usize, tick: usize) -> f32 {
        self.ticks[tick].warlocks[seat].health
    }

    fn highest(&self, seat: usize) -> f32 {
        self.ticks
            .iter()
            .map(|snapshot| snapshot.warlocks[seat].position.z)
            .chain([0.0])
            .max_by(f32::total_cmp)
            .unwrap()
    }

    fn burns(&self, seat: usize, ticks: std::ops::Range<usize>) -> bool {
        self.ticks[ticks].iter().any(|snapshot| snapshot.warlocks[seat].in_lava)
    }
}
