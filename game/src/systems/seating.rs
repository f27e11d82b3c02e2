//! Seats that come and go while a world runs.

use super::draft;
use crate::defs::game_mode::Variant;
use crate::defs::rules::tables::Growth;
use crate::defs::seats::Entrant;
use crate::defs::spell::Slot;
use crate::state::world::World;

/// Adds a seat, whose warlock the caller must place, and returns its number.
pub(crate) fn add(world: &mut World, entrant: Option<Entrant>) -> usize {
    let entrant = entrant.unwrap_or_else(|| Entrant::new(next_team(world)));
    world.add_seat(entrant)
}

/// The next team in turn if the rules have teams, and otherwise one that nobody is in.
fn next_team(world: &World) -> u8 {
    if world.rules.has_teams() {
        world.rules.team_of(world.seats())
    } else {
        (0..=u8::MAX).find(|team| !world.teams.contains(team)).unwrap_or_default()
    }
}

/// Gives a newcomer as many spells or as much gold as the others have had.
pub(crate) fn catch_up(world: &mut World, seat: usize) {
    match world.rules.growth() {
        Growth::Draft if world.rules.draft.only_once => draft::deal_at_random(world, seat, 1),
        Growth::Draft => draft::deal_at_random(world, seat, world.round as usize),
        Growth::Random if world.rules.has_variant(Variant::Mirror) && seat > 0 => {
            world.kits[seat].spells = world.kits[0].spells;
        }
        Growth::Random => draft::deal_at_random(world, seat, Slot::COLUMNS.len()),
        Growth::Shop => world.kits[seat].gold = world.rules.shop.total_gold(world.round),
        Growth::None => {}
    }
}

/// Takes a seat out for good. Its missiles fly on, as those of the dead do.
pub(crate) fn remove(world: &mut World, seat: usize) {
    world.departed.insert(seat);
    world.warlocks[seat] = world.warlocks[seat].absent();
    draft::leave(world, seat);
}
