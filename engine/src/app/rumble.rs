//! What players feel. Every rumble has an end, so none can stick.

use cinderlock_game::FixtureKind;
use cinderlock_game::sim::Event;
use glam::Vec2;

use crate::client::View;
use crate::gfx::PlatformRequest;
use crate::input::Device;

/// A hit of this much damage adds full strength to the least that a hit has.
const HARD_HIT_DAMAGE: f32 = 12.0;
/// A warlock whose middle is this near to a bumper is touching it.
const BUMPER_REACH: f32 = 80.0;
/// A platform that has sunk is felt from this far.
const SINKING_REACH: f32 = 300.0;

#[derive(Clone, Copy)]
struct Rumble {
    strength: f32,
    ms: u32,
}

impl Rumble {
    /// Nothing for a keyboard, or for someone who has switched rumble off.
    fn on(self, view: &View, device: Device) -> Option<PlatformRequest> {
        let Device::Pad(pad) = device else { return None };
        let is_wanted = view.seat_of(device).is_none_or(|seat| view.locals[seat].controls.rumble);
        is_wanted.then_some(PlatformRequest::Rumble { pad, strength: self.strength, ms: self.ms })
    }
}

/// Tells a player which pad is theirs.
pub(super) fn greeting(view: &View, device: Device) -> Option<PlatformRequest> {
    Rumble { strength: 0.7, ms: 200 }.on(view, device)
}

/// Each pad gets the strongest that its seat feels, since a later one would cut it short.
pub(super) fn of_tick(view: &View) -> impl Iterator<Item = PlatformRequest> {
    view.people().filter_map(|seat| {
        let (device, _) = view.held(seat)?;
        strongest(view, seat)?.on(view, device)
    })
}

fn strongest(view: &View, seat: usize) -> Option<Rumble> {
    let felt = view.snapshot.events.iter().filter_map(|event| felt(view, seat, event));
    felt.max_by(|a, b| a.strength.total_cmp(&b.strength))
}

fn felt(view: &View, seat: usize, event: &Event) -> Option<Rumble> {
    let is_alive = view.snapshot.warlocks[seat].alive;
    let (is_felt, strength, ms) = match *event {
        Event::Hit { warlock, damage, .. } => (warlock == seat, (0.3 + damage / HARD_HIT_DAMAGE).min(1.0), 160),
        Event::Rebound { warlock, .. } | Event::Landed { warlock } => (warlock == seat, 0.4, 100),
        Event::Burn { warlock } => (warlock == seat, 0.2, 120),
        Event::Death { warlock, .. } => (warlock == seat, 1.0, 500),
        Event::FixtureWarned { fixture, kind, at } => {
            let (strength, ms) =
                if matches!(kind, FixtureKind::Tile | FixtureKind::Platform) { (0.5, 350) } else { (0.2, 200) };
            (is_alive && touches(view, seat, fixture, at), strength, ms)
        }
        Event::FixtureActed { fixture, kind, at } => {
            let (strength, ms) = match kind {
                FixtureKind::Bumper => (0.8, 120),
                FixtureKind::Tile | FixtureKind::Platform => (0.7, 300),
                FixtureKind::Belt => (0.45, 150),
                _ => (0.3, 450),
            };
            (is_alive && touches(view, seat, fixture, at), strength, ms)
        }
        Event::Warp { warlock, .. } => (warlock == Some(seat), 0.5, 140),
        Event::PickupAnnounced { .. } => (is_alive, 0.12, 60),
        Event::PickupTaken { warlock, .. } => (warlock == seat, 0.5, 180),
        Event::CallOut { warlock, .. } => (warlock == seat, 0.55, 250),
        Event::SuddenDeath => (is_alive, 0.7, 600),
        Event::Respawn { warlock } => (warlock == seat, 0.6, 220),
        Event::HillTaken { warlock } => (is_alive && view.team(warlock).any(|ally| ally == seat), 0.35, 120),
        _ => return None,
    };
    is_felt.then_some(Rumble { strength, ms })
}

/// Whether `seat` is on the fixture with this `id`, which was `at` a place.
fn touches(view: &View, seat: usize, id: u32, at: Vec2) -> bool {
    let feet = view.snapshot.warlocks[seat].position.truncate();
    match view.snapshot.fixtures.iter().find(|fixture| fixture.id == id) {
        Some(bumper) if bumper.kind == FixtureKind::Bumper => feet.distance(at) <= bumper.radius + BUMPER_REACH,
        Some(fixture) => fixture.covers(feet),
        None => feet.distance(at) <= SINKING_REACH,
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Options, Rules};
    use cinderlock_session::{Host, MatchSource, Roster};

    use super::*;

    #[test]
    fn a_tile_is_felt_by_whoever_is_on_it_and_a_death_is_not_cut_short() {
        let mut options = Options::default();
        options.stage = Some("crevasse".into());
        let host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots([Level::Easy; 2]), 1);
        let mut snapshot = host.snapshot().clone();
        let tile = *snapshot.fixtures.iter().find(|fixture| fixture.kind == FixtureKind::Tile).unwrap();
        snapshot.warlocks[0].position = tile.at().extend(0.0);
        snapshot.warlocks[1].position = (tile.at() + 2.0 * tile.radius).extend(0.0);
        let mut lengths = |events: &[Event]| {
            snapshot.events = events.into();
            [0, 1].map(|seat| strongest(&View { snapshot: &snapshot, ..View::of(&host) }, seat).map(|rumble| rumble.ms))
        };
        assert_eq!(
            lengths(&[Event::FixtureWarned { fixture: tile.id, kind: tile.kind, at: tile.at() }]),
            [Some(350), None]
        );
        let death = Event::Death { warlock: 0, killer: None, assistant: None, in_lava: true };
        assert_eq!(lengths(&[death, Event::SuddenDeath]), [Some(500), Some(600)]);
    }
}
