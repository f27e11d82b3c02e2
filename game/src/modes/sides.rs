//! Evening out teams of different sizes.

use crate::state::contest::Might;
use crate::state::world::World;

// A side that is outnumbered n to 1 has each of these multiplied by n to this power. Found by playing bots.
const HEALTH: f32 = 1.0;
const DAMAGE: f32 = 0.6;
const KNOCKBACK: f32 = -1.0;

/// Gives each seat the might that makes its side a match for the largest.
pub(super) fn even_out(world: &mut World) {
    let fighters = world.present_seats().filter(|&seat| world.contest.is_contender(seat));
    let size_of_side = |seat| fighters.clone().filter(|&other| !world.are_enemies(seat, other)).count();
    let largest = fighters.clone().map(size_of_side).max().unwrap_or(1);
    let mut might = world.might;
    for seat in fighters.clone() {
        let odds = |power| libm::powf(largest as f32 / size_of_side(seat) as f32, power);
        might[seat] = Might { health: odds(HEALTH), damage: odds(DAMAGE), knockback: odds(KNOCKBACK), size: 1.0 };
    }
    world.might = might;
}
