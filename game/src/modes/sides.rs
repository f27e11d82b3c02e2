//! Making up for a side that is outnumbered.

use crate::state::contest::Might;
use crate::state::world::World;

// A side that is outnumbered n to 1 has each of these multiplied by n to this power. Found by playing bots.
const HEALTH: f32 = 1.0;
const DAMAGE: f32 = 0.6;
const KNOCKBACK: f32 = -1.0;

/// That of the original's avatar.
pub(super) const GIANT_SIZE: f32 = 1.45;

/// Gives each seat the might that makes its side a match for the largest.
pub(super) fn even_out(world: &mut World) {
    let fighters = world.present_seats().filter(|&seat| world.contest.is_contender(seat));
    let size_of_side = |seat| fighters.clone().filter(|&other| !world.are_enemies(seat, other)).count();
    let largest = fighters.clone().map(size_of_side).max().unwrap_or(1);
    let mut might = world.might;
    for seat in fighters.clone() {
        might[seat] = against_odds(largest as f32 / size_of_side(seat) as f32);
    }
    world.might = might;
}

/// Makes giants of the seats that the rules name as such.
pub(super) fn raise_giants(world: &mut World) {
    for seat in world.present_seats() {
        if let Some(giant) = world.rules.seats.get(seat).map(|seat| seat.giant).filter(|&giant| giant > 1.0) {
            world.might[seat] = Might { size: GIANT_SIZE, ..against_odds(giant) };
        }
    }
}

fn against_odds(odds: f32) -> Might {
    let [health, damage, knockback] = [HEALTH, DAMAGE, KNOCKBACK].map(|power| libm::powf(odds, power));
    Might { health, damage, knockback, size: 1.0 }
}
