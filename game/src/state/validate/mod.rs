//! Whether a world from a stranger's bytes is safe to run.
//!
//! The systems trust a world: they index by seat, subtract past ticks from the present one, and size searches by
//! positions. So every index must be in range, every past tick past, every counter far from overflowing, every float
//! finite, and every position and radius within reason. Each struct is taken apart whole, so that a new field cannot
//! be forgotten here. A field that is skipped is harmless at any value.

mod missiles;
mod siege;
mod stage;
mod warlocks;

use glam::Vec2;
use missiles::are_missiles_valid;
use siege::is_siege_valid;
use stage::{are_pickups_valid, are_pillars_valid, is_arena_valid};
use warlocks::is_warlock_valid;

use super::arena::MAP_EDGE;
use super::contest::{Contest, Hill, Might, Rewards};
use super::death::MAX_DEATHS;
use super::draft::{Draft, Offer, Turn};
use super::kit::Kit;
use super::mode::ModeState;
use super::score::Score;
use super::warlock::Warlock;
use super::world::World;
use crate::defs::ids::ItemId;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Slot;

/// For the clock and for whatever counts up. It is 248 days of ticks.
const MAX_COUNT: u32 = 1 << 31;
/// Gold and damage are multiplied by the round.
const MAX_ROUND: u32 = 100_000;
/// More than all the levels of a kit's spells and items.
const MAX_PURCHASES: usize = 1 << 14;
/// No stage or spell is larger, and no body is further from the origin.
const MAX_EXTENT: f32 = 4.0 * MAP_EDGE;

/// The name of the first part of `world` that is not sound.
pub(super) fn first_invalid_part(world: &World) -> Option<&'static str> {
    type Check = fn(&World) -> bool;
    // Each check may rely on those before it.
    let checks: [(&str, Check); 13] = [
        ("seats", are_seats_valid),
        ("progress", is_progress_valid),
        ("arena", is_arena_valid),
        ("contest", is_contest_valid),
        ("deaths", are_deaths_valid),
        ("pickups", are_pickups_valid),
        ("draft", is_draft_valid),
        ("kits", |world| world.kits.iter().all(|kit| is_kit_valid(world, kit))),
        ("scores", |world| world.scores.iter().all(is_score_valid)),
        ("warlocks", |world| world.warlocks.iter().all(|warlock| is_warlock_valid(world, warlock))),
        ("missiles", are_missiles_valid),
        ("pillars", are_pillars_valid),
        ("siege", |world| world.mode.as_siege().is_none_or(|siege| is_siege_valid(world, siege))),
    ];
    checks.into_iter().find(|(_, check)| !check(world)).map(|(part, _)| part)
}

fn are_finite(numbers: impl IntoIterator<Item = f32>) -> bool {
    numbers.into_iter().all(f32::is_finite)
}

fn is_within(vector: Vec2, limit: f32) -> bool {
    vector.abs().cmple(Vec2::splat(limit)).all()
}

fn is_size(size: f32) -> bool {
    (0.0..=MAX_EXTENT).contains(&size)
}

fn is_seat_or_none(world: &World, seat: Option<usize>) -> bool {
    seat.is_none_or(|seat| seat < world.seats())
}

fn are_seats_valid(world: &World) -> bool {
    let seats = world.seats();
    let max_seats = if world.phase.has_rounds() { world.rules.most_seats() } else { MAX_SEATS };
    let is_absent = |warlock: &Warlock| !warlock.alive && warlock.ghost_from.is_none();
    seats <= max_seats
        && [world.teams.len(), world.scores.len(), world.warlocks.len()] == [seats; 3]
        && world.departed.0 >> seats == 0
        && (0..seats).all(|seat| world.is_present(seat) || is_absent(&world.warlocks[seat]))
        && world.teams.iter().all(|&team| world.rules.allowed_team(team) == team)
}

fn is_progress_valid(world: &World) -> bool {
    let has_rounds = world.phase.has_rounds();
    let first_round = if has_rounds { world.rules.first_round() } else { 1 };
    has_rounds != matches!(world.mode, ModeState::Sandbox)
        && (!has_rounds || world.mode.as_siege().is_some() == world.rules.is_siege())
        && (!has_rounds || matches!(world.mode, ModeState::Trial) == world.rules.trial.is_some())
        && (!matches!(world.mode, ModeState::Trial) || world.seats() == world.rules.most_seats())
        && world.tick <= MAX_COUNT
        && world.round_began <= world.tick
        && (first_round..=MAX_ROUND).contains(&world.round)
        && is_seat_or_none(world, world.phase.winner())
        && world.delayed_inputs.len() <= world.rules.quirks.order_delay as usize
}

fn is_contest_valid(world: &World) -> bool {
    let Contest {
        mode: _,
        ends_at: _,
        shrinks_at: _,
        sudden_death_at: _,
        hill,
        goal: _,
        tallies,
        returns_at: _,
        champions,
        contenders,
    } = world.contest;
    let is_hill_valid = |Hill { at, radius, next, moves_at: _, holder, is_contested: _ }| {
        is_within(at, MAX_EXTENT) && is_within(next, MAX_EXTENT) && is_size(radius) && is_seat_or_none(world, holder)
    };
    let Rewards { kill, assist, round } = world.rewards;
    hill.is_none_or(is_hill_valid)
        && tallies.into_iter().all(|tally| tally <= MAX_COUNT / MAX_SEATS as u32)
        && (champions.0 | contenders.0) >> world.seats() == 0
        && kill.max(assist).max(round) <= u8::MAX.into()
        && world.might.into_iter().all(is_might_valid)
        && world.tour.iter().all(|&stage| stage < world.rules.stages.len())
}

fn is_might_valid(Might { health, damage, knockback, size }: Might) -> bool {
    [health, damage, knockback, size].into_iter().all(|factor| (0.01..=100.0).contains(&factor))
}

fn are_deaths_valid(world: &World) -> bool {
    world.deaths.len() <= MAX_DEATHS
        && world.deaths.iter().all(|death| death.seat < world.seats() && is_seat_or_none(world, death.killer))
}

fn is_draft_valid(world: &World) -> bool {
    let Draft { cards, queue, precedence, holds_from: _ } = &world.draft;
    let free_cards = cards.iter().filter(|card| card.taken_by.is_none()).count();
    let places_of = |seat| {
        let held = cards.iter().filter(|card| card.taken_by == Some(seat)).count();
        held + queue.iter().filter(|turn| turn.seat == seat).count()
    };
    let is_turn_valid =
        |turn: &Turn| world.is_present(turn.seat) && turn.open.is_none_or(|[opened, _]| opened <= world.tick);
    cards.len() <= MAX_SEATS + 1
        && cards.iter().all(|card| is_seat_or_none(world, card.taken_by))
        && cards.iter().all(|card| !matches!(card.offer, Offer::Spell(known) if !world.rules.has(known.spell)))
        && queue.len() <= free_cards
        && precedence.len() <= cards.len().min(MAX_SEATS)
        && (world.rules.draft.at_once || precedence.is_empty())
        && precedence.iter().all(|&seat| world.is_present(seat) && places_of(seat) == 1)
        && (!world.rules.draft.at_once || queue.iter().all(|turn| precedence.contains(&turn.seat)))
        && queue.iter().all(is_turn_valid)
        && queue.first().is_none_or(|turn| turn.open.is_some())
}

fn is_kit_valid(world: &World, kit: &Kit) -> bool {
    let Kit { spells, items, gold, ready: _, handicap, purchases } = kit;
    let is_in_its_slot = |slot: Slot| {
        spells[slot as usize]
            .is_none_or(|known| world.rules.has(known.spell) && world.rules.spell(known.spell).slot() == slot)
    };
    Slot::ALL.into_iter().all(is_in_its_slot)
        && items.len() <= world.rules.ids::<ItemId>().count()
        && purchases.len() <= MAX_PURCHASES
        && *gold <= MAX_COUNT
        && Entrant::HANDICAPS.contains(handicap)
}

fn is_score_valid(score: &Score) -> bool {
    let Score { points, kills, rounds, damage, assists, round_points, shots, shots_landed, lava_ticks } = *score;
    let counts = [points, kills, rounds, assists, round_points, shots, shots_landed, lava_ticks];
    counts.into_iter().all(|count| count <= MAX_COUNT) && damage.is_finite()
}
