//! The flow of a match: spawning, the end of a round, ties and the winner.

use std::f32::consts::{PI, TAU};

use crate::world::Warlock;
use crate::{Event, MAX_SEATS, Phase, Score, World, angle, arena};

/// Those who wait for a match stand close, so that the camera shows them large.
const PRACTICE_RADIUS: f32 = 260.0;

pub(crate) fn begin(world: &mut World, round: u32) {
    (world.phase, world.round, world.round_began) = (Phase::Fighting, round, world.tick);
    world.missiles.clear();
    world.warlocks.clear();

    // Neighbours are drawn anew, or the same pairs would meet first in every round.
    let seats = world.scores.len();
    let mut places: [usize; MAX_SEATS] = std::array::from_fn(|place| place);
    for last in (1..seats).rev() {
        places.swap(last, world.random.u32(0..=last as u32) as usize);
    }
    let rotation = world.random.f32() * TAU;
    for (seat, &place) in places[..seats].iter().enumerate() {
        let warlock = spawn(world, seat, rotation + TAU * place as f32 / seats as f32);
        world.warlocks.push(warlock);
    }
    world.floor = arena::floor(world);
}

/// A warlock on the spawn ring, facing the centre.
fn spawn(world: &World, seat: usize, bearing: f32) -> Warlock {
    let rules = &world.rules.rounds;
    let radius = match world.phase {
        Phase::Practice => PRACTICE_RADIUS,
        _ => rules.spawn_radius + rules.spawn_radius_per_warlock * world.scores.len() as f32,
    };
    Warlock::new(&world.rules, seat, angle::direction(bearing) * radius, angle::wrap(bearing + PI))
}

/// Seats a newcomer as far from everyone as the spawn ring allows.
pub(crate) fn admit(world: &mut World) -> usize {
    let seat = world.warlocks.len();
    world.scores.push(Score::default());

    let room = |newcomer: &Warlock| {
        world.living().map(|(_, other)| other.position.distance(newcomer.position)).fold(f32::MAX, f32::min)
    };
    let mut newcomer = (1..=MAX_SEATS)
        .map(|place| spawn(world, seat, PI + TAU * place as f32 / MAX_SEATS as f32))
        .max_by(|a, b| room(a).total_cmp(&room(b)))
        .expect("the ring has places");

    let in_time = match world.phase {
        Phase::Practice | Phase::Endless => true,
        Phase::Fighting => world.round_age() < world.rules.rounds.joining || seat < 2,
        Phase::RoundOver { .. } | Phase::MatchOver { .. } => false,
    };
    if !in_time {
        (newcomer.alive, newcomer.health) = (false, 0.0);
    }
    world.warlocks.push(newcomer);
    if in_time {
        world.floor = arena::floor(world);
    }
    seat
}

pub(crate) fn advance(world: &mut World, events: &mut Vec<Event>) {
    match world.phase {
        Phase::Fighting => end_if_decided(world, events),
        Phase::RoundOver { .. } => {
            let length = world.round_lengths.last().copied().unwrap_or_default();
            if world.round_age() - length >= world.rules.rounds.pause {
                go_on(world, events);
            }
        }
        Phase::Practice | Phase::Endless | Phase::MatchOver { .. } => {}
    }
}

fn end_if_decided(world: &mut World, events: &mut Vec<Event>) {
    // Someone playing alone has not won just by being the only one.
    let survivors_allowed = usize::from(world.warlocks.len() > 1);
    if world.living().count() > survivors_allowed {
        return;
    }
    let winner = world.living().next().map(|(seat, _)| seat);
    if let Some(winner) = winner {
        world.scores[winner].rounds += 1;
        world.scores[winner].points += world.rules.score.round;
    }
    world.round_lengths.push(world.round_age());
    world.phase = Phase::RoundOver { winner };
    events.push(Event::RoundEnd { winner });
}

fn go_on(world: &mut World, events: &mut Vec<Event>) {
    if let Some(winner) = match_winner(world) {
        world.phase = Phase::MatchOver { winner };
        events.push(Event::MatchEnd { winner });
    } else {
        begin(world, world.round + 1);
        events.push(Event::RoundBegin { round: world.round });
    }
}

fn match_winner(world: &World) -> Option<usize> {
    let (rules, scores) = (&world.rules.rounds, &world.scores);
    let extra_rounds = world.round.checked_sub(rules.count)?;
    let (leader, best) = (scores.iter().enumerate().rev())
        .max_by(|(_, a), (_, b)| a.points.cmp(&b.points).then(a.damage.total_cmp(&b.damage)))?;
    let tied = scores.iter().filter(|score| score.points == best.points).count() > 1;
    (!tied || extra_rounds >= rules.deciding).then_some(leader)
}
