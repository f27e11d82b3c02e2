//! Whether a snapshot from a stranger's file can be shown.

use glam::Vec2;

use crate::{Event, Floor, MAX_SEATS, Phase, Snapshot};

const FARTHEST: f32 = 1e7;
/// No stage or spell is larger.
const WIDEST: f32 = 16_384.0;

/// Every seat that it names exists, everything is somewhere, and nothing that decides an amount of drawing is huge.
pub(super) fn is_sound(snapshot: &Snapshot) -> bool {
    let Snapshot { warlocks, draft, missiles, hazards, foes, pillars, progress, .. } = snapshot;
    let winner = match progress.phase {
        Phase::RoundOver { winner } => winner,
        Phase::MatchOver { winner } => Some(winner),
        _ => None,
    };
    let mut named = (snapshot.events.iter().flat_map(seats_of).flatten())
        .chain(missiles.iter().map(|missile| missile.owner))
        .chain(draft.cards.iter().filter_map(|card| card.taken_by))
        .chain(draft.queue.iter().map(|turn| turn.seat))
        .chain(hazards.iter().filter_map(|hazard| hazard.by))
        .chain(winner);
    let legs = foes.iter().map(|foe| foe.leg).chain(hazards.iter().map(|hazard| hazard.leg));
    let flat = legs
        .flat_map(|leg| [0, u32::MAX].map(|tick| leg.at(tick, 0.0)))
        .chain(pillars.iter().map(|pillar| pillar.position));
    let mut vectors = (warlocks
        .iter()
        .flat_map(|warlock| [warlock.position, warlock.slid, warlock.walked.extend(warlock.health)]))
    .chain(
        missiles.iter().flat_map(|missile| [missile.position, missile.flown.extend(0.0), missile.velocity.extend(0.0)]),
    )
    .chain(flat.map(|place| place.extend(0.0)));
    let mut sizes = (missiles.iter().flat_map(|missile| [missile.radius, missile.area]))
        .chain(hazards.iter().map(|hazard| hazard.radius))
        .chain(foes.iter().map(|foe| foe.radius))
        .chain(pillars.iter().map(|pillar| pillar.radius))
        .chain([progress.stage_size]);
    warlocks.len() <= MAX_SEATS
        && [snapshot.kits.len(), snapshot.scores.len()] == [warlocks.len(); 2]
        && named.all(|seat| seat < warlocks.len())
        && vectors.all(|vector| vector.length() < FARTHEST)
        && sizes.all(|size| (0.0..WIDEST).contains(&size))
        && snapshot.coming_floor.iter().map(|(_, floor)| floor).chain([&snapshot.floor]).all(can_be_laid)
}

fn can_be_laid(floor: &Floor) -> bool {
    let of_plates = floor
        .plates
        .iter()
        .flat_map(|plate| plate.ends.map(Vec2::length).into_iter().chain([plate.radius, plate.slope]));
    floor.plates.len() <= 64
        && of_plates.chain([floor.lava_level, floor.hole]).chain(floor.wall).all(|size| size.abs() < WIDEST)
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
        | MatchEnd { winner: warlock } => [Some(warlock), None, None],
        Hit { warlock, by, .. } => [Some(warlock), by, None],
        Revived { warlock, by } => [Some(warlock), Some(by), None],
        Bump { warlocks: [a, b], .. } => [Some(a), Some(b), None],
        Death { warlock, killer, assistant, .. } => [Some(warlock), killer, assistant],
        RoundEnd { winner } => [winner, None, None],
        Impact { .. }
        | Fizzle { .. }
        | Blast { .. }
        | Beam { .. }
        | PillarFell { .. }
        | FloorShrank
        | RoundBegin { .. }
        | FoeHit { .. }
        | FoeDeath { .. }
        | FoeAttack { .. }
        | Enraged { .. }
        | Crash { .. }
        | Eruption { .. } => [None; 3],
    }
}
