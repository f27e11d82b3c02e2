//! Whether a world from a stranger's bytes is safe to run.
//!
//! The systems trust a world: they index by seat, subtract past ticks from the present one, and size searches by
//! positions. So every index must be in range, every past tick past, every counter far from overflowing, every float
//! finite, and every position and radius within reason. Each struct is taken apart whole, so that a new field cannot
//! be forgotten here. A field that is skipped is harmless at any value.

use glam::Vec2;

use super::arena::{Arena, MAP_EDGE};
use super::body::BodyId;
use super::contest::{Contest, Hill, Might, Rewards};
use super::death::MAX_DEATHS;
use super::draft::{Draft, Offer, Turn};
use super::fixture::{Fixture, MAX_FIXTURES};
use super::floor::{Floor, Plate, Spot};
use super::kit::Kit;
use super::missile::{MAX_MISSILES, Missile, Target};
use super::mode::ModeState;
use super::phase::Phase;
use super::pickup::MAX_PICKUPS;
use super::pillar::Pillar;
use super::score::Score;
use super::siege::foe::{Foe, MAX_FOES, WindUp};
use super::siege::hazard::{Hazard, MAX_HAZARDS};
use super::siege::{Grave, Siege, SpawnQueue};
use super::warlock::{MAX_STATUSES, Order, RewindState, Wading, Warlock};
use super::world::World;
use crate::defs::ids::ItemId;
use crate::defs::perks::Perks;
use crate::defs::rules::spells::stats::{self, Stats};
use crate::defs::rules::stages::MAX_PLATES;
use crate::defs::rules::statuses::Modifiers;
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Slot;
use crate::math::clock::TICKS_PER_STEP;
use crate::math::grid::{self, SIDE};

/// For the clock and for whatever counts up. It is 248 days of ticks.
const MAX_COUNT: u32 = 1 << 31;
/// Gold and damage are multiplied by the round.
const MAX_ROUND: u32 = 100_000;
/// No time in a rule file is longer.
const MAX_ROUND_TICKS: u32 = 1 << 20;
/// More than all the levels of a kit's spells and items.
const MAX_PURCHASES: usize = 1 << 14;
/// In steps. A snapshot turns it into ticks.
const MAX_MISSILE_LIFE: u32 = 1 << 28;
/// No stage or spell is larger, and no body is further from the origin.
const MAX_EXTENT: f32 = 4.0 * MAP_EDGE;
/// A foe's attack can reach far beyond the hall.
const MAX_HAZARD_DISTANCE: f32 = 1e6;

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
    let winner = match world.phase {
        Phase::RoundOver { winner } => winner,
        Phase::MatchOver { winner } => Some(winner),
        _ => None,
    };
    has_rounds != matches!(world.mode, ModeState::Sandbox)
        && (!has_rounds || world.mode.as_siege().is_some() == world.rules.is_siege())
        && (!has_rounds || matches!(world.mode, ModeState::Trial) == world.rules.trial.is_some())
        && (!matches!(world.mode, ModeState::Trial) || world.seats() == world.rules.most_seats())
        && world.tick <= MAX_COUNT
        && world.round_began <= world.tick
        && (first_round..=MAX_ROUND).contains(&world.round)
        && is_seat_or_none(world, winner)
        && world.delayed_inputs.len() <= world.rules.quirks.order_delay as usize
}

fn is_arena_valid(world: &World) -> bool {
    let Arena {
        stage,
        size,
        pairs_at_start: _,
        sinking_order,
        distance_lost,
        gone_since,
        floor,
        next_floor,
        is_lava_harmless: _,
        heat,
        erodes_from,
        fixtures,
    } = &world.arena;
    let is_a_stage = floor.hall.is_none() && world.rules.stages.contains_key(stage);
    // The siege's own check looks at its hall.
    (is_a_stage || world.mode.as_siege().is_some())
        && (1.0..=MAP_EDGE).contains(size)
        && sinking_order.len() <= MAX_PLATES
        && is_size(*distance_lost)
        && gone_since.is_none_or(|since| since <= world.tick)
        && is_size(1.0 + heat)
        && erodes_from.is_none_or(|age| age <= MAX_ROUND_TICKS)
        && fixtures.len() <= MAX_FIXTURES
        && fixtures.iter().all(is_fixture_valid)
        && is_floor_valid(floor)
        && next_floor.as_ref().is_none_or(|(_, next)| next.hall.is_none() && is_floor_valid(next))
}

fn is_fixture_valid(fixture: &Fixture) -> bool {
    let &Fixture {
        id: _,
        kind: _,
        index: _,
        ends,
        radius,
        velocity,
        coming,
        angle,
        spin,
        level,
        is_open: _,
        acts_at: _,
    } = fixture;
    [ends[0], ends[1], velocity, coming].into_iter().all(|vector| is_within(vector, MAX_EXTENT))
        && [radius, angle.abs(), spin.abs(), level].into_iter().all(is_size)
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

fn are_pickups_valid(world: &World) -> bool {
    world.pickups.len() <= MAX_PICKUPS && world.pickups.iter().all(|pickup| is_within(pickup.at, MAX_EXTENT))
}

fn is_floor_valid(floor: &Floor) -> bool {
    let Floor { plates, lava_level, hole, wall, hall: _, platforms, gaps } = floor;
    let is_plate_valid = |&Plate { ends, radius, square: _, slope, base }: &Plate| {
        ends.iter().all(|&end| is_within(end, MAP_EDGE))
            && is_size(radius)
            && is_size(base)
            && (0.0..=1.0).contains(&slope)
    };
    let is_spot_valid = |&Spot { at, radius }: &Spot| is_within(at, MAX_EXTENT) && is_size(radius);
    plates.len() <= MAX_PLATES
        && platforms.len() + gaps.len() <= MAX_FIXTURES
        && platforms.iter().chain(gaps).all(is_spot_valid)
        && plates.iter().all(is_plate_valid)
        && is_size(lava_level.abs())
        && is_size(*hole)
        && wall.is_none_or(is_size)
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

fn is_warlock_valid(world: &World, warlock: &Warlock) -> bool {
    let &Warlock {
        alive: _,
        ghost_from: _,
        team: _,
        perks,
        might,
        surface: _,
        warps_from: _,
        boons: _,
        borrowed,
        attacked_at: _,
        sheltered_until: _,
        wading: Wading { cause: _, dry_at, has_escaped: _ },
        carried,
        position,
        height,
        heading,
        facing,
        step_phase,
        order,
        walking: _,
        knockback,
        dash,
        vertical_speed,
        lock,
        cooldowns: _,
        recharged_at,
        stored,
        ref statuses,
        modifiers,
        rewind,
        ward_ready_at: _,
        health,
        full_health,
        damage_taken,
        last_attacker,
        damage_by_seat,
        walked,
        slid,
        risen,
        turned,
    } = warlock;
    let is_rewind_valid =
        |RewindState { knockback, health, damage_taken }| knockback.is_finite() && are_finite([health, damage_taken]);
    is_within(position, MAX_EXTENT)
        && dash.is_none_or(|dash| is_within(dash, MAX_EXTENT))
        && [knockback, stored, walked, slid, carried, dry_at].into_iter().all(Vec2::is_finite)
        && is_might_valid(might)
        && borrowed
            .is_none_or(|(slot, known)| world.rules.has(known.spell) && world.rules.spell(known.spell).slot() == slot)
        && recharged_at.into_iter().all(|tick| tick <= MAX_COUNT)
        && are_finite([height, heading, facing, health, full_health, damage_taken, risen, turned])
        && are_finite(vertical_speed)
        && are_finite(damage_by_seat)
        && statuses.len() <= MAX_STATUSES
        && statuses.iter().all(|effect| world.rules.has(effect.status) && effect.power.is_finite())
        && are_modifiers_valid(modifiers)
        && !matches!(order, Order::Cast { cast, .. } if !world.rules.has(cast.spell))
        && are_perks_valid(perks)
        && rewind.is_none_or(is_rewind_valid)
        && step_phase < TICKS_PER_STEP
        && lock.is_none_or(|lock| lock.began <= world.tick && world.rules.has(lock.spell))
        && is_seat_or_none(world, last_attacker)
}

fn are_modifiers_valid(modifiers: Modifiers) -> bool {
    let Modifiers {
        is_hidden: _,
        is_rooted: _,
        is_silenced: _,
        shield,
        speed_gained,
        flat_speed,
        speed_lost,
        range,
        damage_per_second,
        knockback,
        damage_taken,
        lava,
        friction,
        is_intangible: _,
        is_pinned: _,
        is_sinking: _,
        hover,
        pace,
        slip,
        damage_dealt,
        thorns,
        size,
    } = modifiers;
    are_finite([shield, speed_gained, flat_speed, speed_lost, range, damage_per_second, knockback, damage_taken, lava])
        && [hover, pace, slip, damage_dealt, thorns, size].into_iter().all(is_size)
        && friction.is_none_or(|friction| (0.0..=1.0).contains(&friction))
}

fn are_perks_valid(perks: Perks) -> bool {
    let Perks {
        speed,
        regeneration,
        health,
        knockback,
        range,
        duration,
        curses,
        life_steal,
        scourge_levels,
        ward,
        softening,
        extra_levels,
    } = perks;
    are_finite([speed, regeneration, health, knockback, range, duration, curses, life_steal])
        && are_finite([scourge_levels, ward, extra_levels])
        && is_size(softening)
}

fn are_missiles_valid(world: &World) -> bool {
    world.missiles.len() <= MAX_MISSILES
        && world.next_missile_id <= MAX_COUNT
        && world.missiles.iter().all(|missile| is_missile_valid(world, missile))
}

fn is_missile_valid(world: &World, missile: &Missile) -> bool {
    let &Missile {
        id: _,
        spell,
        form,
        part: _,
        generation: _,
        owner,
        stats,
        launched,
        position,
        velocity,
        flown,
        curve,
        age,
        life,
        target,
        course,
        ignores: _,
        met: _,
        has_warped: _,
        lag: _,
        spent: _,
    } = missile;
    let target_seat = match target {
        Some(Target::Body(BodyId::Warlock(seat))) => Some(seat),
        _ => None,
    };
    owner < world.seats()
        && is_seat_or_none(world, target_seat)
        && launched <= world.tick
        && age.max(life) <= MAX_MISSILE_LIFE
        && [position, velocity, flown, course].into_iter().all(Vec2::is_finite)
        && curve.is_finite()
        && are_stats_valid(stats)
        && world.rules.has(spell)
        && usize::from(form.0) < world.rules.spell(spell).forms().count()
}

fn are_stats_valid(stats: Stats) -> bool {
    let Stats { level: _, cooldown, damage, push, lift, range, speed, radius, area, duration, count } = stats;
    are_finite([cooldown, damage, push, lift, range, speed, duration])
        && is_size(radius)
        && is_size(area)
        && count <= stats::MAX_COUNT as u32
}

fn are_pillars_valid(world: &World) -> bool {
    let is_valid = |&Pillar { id: _, position, radius, soundness, last_attacker }: &Pillar| {
        is_within(position, MAX_EXTENT)
            && is_size(radius)
            && soundness.is_finite()
            && is_seat_or_none(world, last_attacker)
    };
    world.pillars.len() <= SIDE * SIDE && world.pillars.iter().all(is_valid)
}

fn is_siege_valid(world: &World, siege: &Siege) -> bool {
    let Siege { foes, hazards, graves, last_id, spawn_queue, board, visible: _, explored: _ } = siege;
    let wave = world.rules.siege.waves().nth(world.round as usize - 1);
    let is_grave_valid = |grave: &Grave| is_within(grave.at, MAX_EXTENT) && grave.progress.is_finite();
    world.round <= world.rules.rounds.count
        && wave.is_some_and(|(hall, _)| world.arena.floor.hall == Some(hall.layout.hall))
        && *last_id <= MAX_COUNT
        && foes.len() <= MAX_FOES
        && (foes.is_empty() || world.seats() > 0)
        && foes.is_sorted_by(|a, b| a.id < b.id)
        && foes.iter().all(|foe| foe.id <= *last_id && is_foe_valid(world, foe))
        && hazards.len() <= MAX_HAZARDS
        && hazards.is_sorted_by(|a, b| a.id < b.id)
        && hazards.iter().all(|hazard| hazard.id <= *last_id && is_hazard_valid(world, hazard))
        && graves.iter().flatten().all(is_grave_valid)
        && is_spawn_queue_valid(world, spawn_queue)
        && board.has_every_square()
}

fn is_spawn_queue_valid(world: &World, SpawnQueue { waiting, total, gate }: &SpawnQueue) -> bool {
    (waiting.len()..=MAX_COUNT as usize).contains(total)
        && waiting.iter().all(|&kind| kind < world.rules.siege.kinds.len())
        && grid::index_of(*gate).is_some()
}

fn is_foe_valid(world: &World, foe: &Foe) -> bool {
    let &Foe {
        id: _,
        kind,
        square,
        footprint,
        position,
        leg,
        heading,
        weight,
        knockback,
        health,
        full_health,
        damage_taken,
        phase: _,
        last_attacker,
        rests_until: _,
        rooted_until: _,
        slowed_until: _,
        festers_until: _,
        fester,
        next_attack: _,
        attack_cursor,
        wind_up,
        holds_position: _,
    } = foe;
    let rules = &world.rules.siege;
    let is_wind_up_valid = |wind_up: WindUp| {
        wind_up.attack < rules.attacks.len()
            && wind_up.target < world.seats()
            && is_within(wind_up.aimed_at, MAX_EXTENT)
    };
    rules.kinds.get(kind).is_some_and(|kind| kind.footprint as i32 == footprint && kind.weight == weight)
        && grid::index_of(square).is_some()
        && [position, leg.start(), leg.end()].into_iter().all(|position| is_within(position, MAX_EXTENT))
        && knockback.is_finite()
        && are_finite([heading, health, full_health, damage_taken, fester])
        && full_health >= 1.0
        && is_seat_or_none(world, last_attacker)
        && attack_cursor <= MAX_COUNT
        && wind_up.is_none_or(is_wind_up_valid)
}

fn is_hazard_valid(world: &World, hazard: &Hazard) -> bool {
    let &Hazard { id: _, leg, radius, breed: _, is_bolt: _, by, attack, rides: _ } = hazard;
    leg.ends.into_iter().all(|end| is_within(end, MAX_HAZARD_DISTANCE))
        && leg.start_tick() <= world.tick
        && is_size(radius)
        && is_seat_or_none(world, by)
        && attack < world.rules.siege.attacks.len()
}
