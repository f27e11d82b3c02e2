//! Whether a snapshot from a stranger's file is safe to show.

use glam::Vec2;

use crate::defs::rules::stages::MAX_PLATES;
use crate::sim::{Event, Snapshot};
use crate::state::fixture::MAX_FIXTURES;
use crate::state::pickup::MAX_PICKUPS;
use crate::{Fixture, Floor, Leg, MAX_SEATS, Plate};

const MAX_DISTANCE: f32 = 1e7;
/// No stage or spell is larger.
const MAX_SIZE: f32 = 16_384.0;
const MAX_GROWTH: f32 = 100.0;

/// Every seat that it names exists, everything is somewhere, and nothing that decides an amount of drawing is huge.
pub(super) fn is_valid(snapshot: &Snapshot) -> bool {
    has_valid_seats(snapshot)
        && has_valid_positions(snapshot)
        && has_valid_sizes(snapshot)
        && has_a_valid_stage(snapshot)
        && is_valid_floor(&snapshot.floor)
        && snapshot.coming_floor.as_ref().is_none_or(|(_, floor)| is_valid_floor(floor))
}

fn has_valid_seats(snapshot: &Snapshot) -> bool {
    let seats = snapshot.warlocks.len();
    let exists = |seat: usize| seat < seats;
    seats <= MAX_SEATS
        && snapshot.kits.len() == seats
        && snapshot.scores.len() == seats
        && snapshot.departed.0 >> seats == 0
        && snapshot.progress.phase.winner().is_none_or(exists)
        && snapshot.events.iter().flat_map(seats_of).flatten().all(exists)
        && snapshot.missiles.iter().all(|missile| exists(missile.owner))
        && snapshot.hazards.iter().all(|hazard| hazard.by.is_none_or(exists))
        && snapshot.draft.cards.iter().all(|card| card.taken_by.is_none_or(exists))
        && snapshot.draft.queue.iter().all(|turn| exists(turn.seat))
        && snapshot.contest.hill.is_none_or(|hill| hill.holder.is_none_or(exists))
        && (snapshot.contest.champions.0 | snapshot.contest.contenders.0) >> seats == 0
        && snapshot.draft.precedence.iter().copied().all(exists)
}

/// What is not a number fails every comparison, and so is refused too.
fn has_valid_positions(snapshot: &Snapshot) -> bool {
    let are_bounded = |lengths: &[f32]| lengths.iter().all(|&length| length < MAX_DISTANCE);
    let is_valid_leg = |leg: &Leg| are_bounded(&[leg.at(0, 0.0).length(), leg.at(u32::MAX, 0.0).length()]);
    let warlocks_are_valid = snapshot.warlocks.iter().all(|warlock| {
        are_bounded(&[warlock.position.length(), warlock.slid.length(), warlock.walked.length(), warlock.health.abs()])
            && are_bounded(&[warlock.carried.length()])
            && (0.0..=MAX_GROWTH).contains(&warlock.growth)
    });
    let missiles_are_valid = snapshot.missiles.iter().all(|missile| {
        are_bounded(&[
            missile.position.length(),
            missile.flown.length(),
            missile.velocity.length(),
            missile.heading.abs(),
        ])
    });
    warlocks_are_valid
        && missiles_are_valid
        && snapshot.foes.iter().all(|foe| is_valid_leg(&foe.leg))
        && snapshot.hazards.iter().all(|hazard| is_valid_leg(&hazard.leg))
        && snapshot.pillars.iter().all(|pillar| are_bounded(&[pillar.position.length()]))
}

fn has_valid_sizes(snapshot: &Snapshot) -> bool {
    let is_size = |size: f32| (0.0..MAX_SIZE).contains(&size);
    is_size(snapshot.progress.stage_size)
        && snapshot.missiles.iter().all(|missile| is_size(missile.radius) && is_size(missile.area))
        && snapshot.hazards.iter().all(|hazard| is_size(hazard.radius))
        && snapshot.foes.iter().all(|foe| is_size(foe.radius))
        && snapshot.pillars.iter().all(|pillar| is_size(pillar.radius))
}

fn is_bounded(length: f32) -> bool {
    length.abs() < MAX_SIZE
}

fn has_a_valid_stage(snapshot: &Snapshot) -> bool {
    let is_valid_fixture =
        |&Fixture { ends: [from, to], radius, velocity, coming, angle, spin, level, .. }: &Fixture| {
            [from, to, velocity, coming]
                .map(Vec2::length)
                .into_iter()
                .chain([radius, angle, spin, level])
                .all(is_bounded)
        };
    let hill = snapshot.contest.hill.into_iter().flat_map(|hill| [hill.at.length(), hill.next.length(), hill.radius]);
    snapshot.fixtures.len() <= MAX_FIXTURES
        && snapshot.fixtures.iter().all(is_valid_fixture)
        && snapshot.pickups.len() <= MAX_PICKUPS
        && snapshot.pickups.iter().map(|pickup| pickup.at.length()).chain(hill).all(is_bounded)
}

fn is_valid_floor(floor: &Floor) -> bool {
    let is_valid_plate = |plate: &Plate| {
        plate.ends.map(Vec2::length).into_iter().chain([plate.radius, plate.slope, plate.base]).all(is_bounded)
    };
    floor.plates().len() <= MAX_PLATES
        && floor.plates().iter().all(is_valid_plate)
        && floor.platforms.len() + floor.gaps.len() <= MAX_FIXTURES
        && floor.platforms.iter().chain(&floor.gaps).all(|spot| is_bounded(spot.at.length()) && is_bounded(spot.radius))
        && is_bounded(floor.lava_level)
        && is_bounded(floor.hole)
        && floor.wall.is_none_or(is_bounded)
}

fn seats_of(event: &Event) -> [Option<usize>; 3] {
    use Event::*;
    match *event {
        CastBegin { warlock, .. }
        | CastEffect { warlock, .. }
        | CastRefused { warlock, .. }
        | Blink { warlock, .. }
        | Reflect { warlock, .. }
        | Heal { warlock, .. }
        | Rebound { warlock, .. }
        | Landed { warlock }
        | Burn { warlock }
        | Acquired { warlock }
        | PickupTaken { warlock, .. }
        | CallOut { warlock, .. }
        | Respawn { warlock }
        | HillTaken { warlock }
        | MatchEnd { winner: warlock } => [Some(warlock), None, None],
        Hit { warlock, by, .. } => [Some(warlock), by, None],
        Revived { warlock, by } => [Some(warlock), Some(by), None],
        Bump { warlocks: [a, b], .. } => [Some(a), Some(b), None],
        Death { warlock, killer, assistant, .. } => [Some(warlock), killer, assistant],
        RoundEnd { winner: seat } | Warp { warlock: seat, .. } => [seat, None, None],
        Impact { .. }
        | Fizzle { .. }
        | Blast { .. }
        | Beam { .. }
        | PillarFell { .. }
        | FloorShrank
        | FixtureWarned { .. }
        | FixtureActed { .. }
        | PickupAnnounced { .. }
        | SuddenDeath
        | RoundBegin { .. }
        | FoeHit { .. }
        | FoeDeath { .. }
        | FoeAttack { .. }
        | Enraged { .. }
        | Crash { .. }
        | Eruption { .. } => [None; 3],
    }
}
