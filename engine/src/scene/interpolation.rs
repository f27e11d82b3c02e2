//! Where things are between ticks.
//!
//! Walking and platforms move on every tick, turning, knockback and missiles on every third, and tides and the hill on
//! every tenth. Each move is spread over its own period, so that all are even at any refresh rate.

use cinderlock_game::sim::MissileState;
use cinderlock_game::{Fixture, FixtureKind, Phase, TICKS_PER_SECOND, TICKS_PER_STEP};
use glam::Vec3;

use crate::client::View;

const TICKS_PER_PULSE: u32 = 10;

/// A value that the rules change once in a pulse. A snapshot has no trace of the one before, so that is kept here.
#[derive(Default)]
pub(super) struct Pulsed<T> {
    /// The value before and the latest, with the tick of the pulse that brought that.
    history: Option<([T; 2], u32)>,
}

impl<T: Clone + PartialEq> Pulsed<T> {
    pub(super) fn clear(&mut self) {
        self.history = None;
    }

    /// Takes note of the `latest` value. Returns the one before with it, and the share of the way between them.
    pub(super) fn follow(&mut self, latest: T, tick: u32, fraction: f32) -> (&[T; 2], f32) {
        let (values, since) = self.history.get_or_insert_with(|| ([latest.clone(), latest.clone()], tick));
        if values[1] != latest {
            values[0] = std::mem::replace(&mut values[1], latest);
            *since = tick - tick % TICKS_PER_PULSE;
        }
        (values, ((tick.saturating_sub(*since) as f32 + fraction) / TICKS_PER_PULSE as f32).min(1.0))
    }
}

/// The seconds since the match began. Unlike the scene's clock, it stops in a pause.
pub(super) fn match_seconds(view: &View) -> f64 {
    (f64::from(view.snapshot.tick) + f64::from(view.fraction)) / f64::from(TICKS_PER_SECOND)
}

/// Whether the parts of the stage move. While they wait, they keep the speeds that they had.
pub(super) fn is_stage_running(view: &View) -> bool {
    !matches!(view.snapshot.progress.phase, Phase::Draft | Phase::Shop)
}

/// The share of the latest tick's ride that is still to be shown.
fn unshown_ride(view: &View) -> f32 {
    if is_stage_running(view) { 1.0 - view.fraction } else { 0.0 }
}

/// `fixture` where it is drawn.
pub(super) fn fixture(view: &View, mut fixture: Fixture) -> Fixture {
    if fixture.kind == FixtureKind::Platform {
        let seconds = unshown_ride(view) / TICKS_PER_SECOND as f32;
        fixture.ends = [fixture.at() - fixture.velocity * seconds; 2];
        fixture.angle -= fixture.spin * seconds;
    }
    fixture
}

/// The share of a step that is still to be shown, `age` ticks and the view's fraction after it was made.
fn unshown(view: &View, age: u32) -> f32 {
    1.0 - (age as f32 + view.fraction) / TICKS_PER_STEP as f32
}

/// The share of the latest step of slides and missiles that is still to be shown. The rules may ask to have them jump.
fn unshown_step(view: &View) -> f32 {
    if view.rules.is_jumpy() { 0.0 } else { unshown(view, view.snapshot.step_age()) }
}

pub(super) fn warlock_position(view: &View, seat: usize) -> Vec3 {
    let warlock = &view.snapshot.warlocks[seat];
    let on_foot = warlock.walked * (1.0 - view.fraction) + warlock.carried * unshown_ride(view);
    let still_to_go = on_foot.extend(0.0) + warlock.slid * unshown_step(view);
    warlock.position - still_to_go
}

pub(super) fn warlock_facing(view: &View, seat: usize) -> f32 {
    let warlock = &view.snapshot.warlocks[seat];
    warlock.facing - warlock.turned * unshown(view, warlock.turn_age(view.snapshot.tick))
}

pub(super) fn missile_position(view: &View, missile: &MissileState) -> Vec3 {
    missile.position - missile.flown.extend(0.0) * unshown_step(view)
}

/// How far the view's time is from tick `start` to tick `end`, from 0 to 1.
pub(super) fn progress(view: &View, [start, end]: [u32; 2]) -> f32 {
    let elapsed = view.snapshot.tick.saturating_sub(start) as f32 + view.fraction;
    (elapsed / end.saturating_sub(start).max(1) as f32).min(1.0)
}

#[cfg(test)]
mod tests {
    use cinderlock_game::sim::{Cast, Input};
    use cinderlock_game::{Aim, Bearing, Rules, World};
    use cinderlock_session::{Controller, Host, MatchSource, Roster, Seat};
    use glam::Vec2;

    use super::*;

    /// How far `position` moves in each frame of half a second, once `order` has got under way.
    fn strides(rules: &Rules, hertz: u32, order: Input, position: impl Fn(&View) -> Vec3) -> Vec<f32> {
        let roster = Roster::from_iter([Seat::new(Controller::Person, "")]);
        let mut host = Host::practice(World::practice(rules.clone(), 0), roster, &[]);
        let run = |host: &mut Host, seconds| {
            host.clock_mut().advance(seconds);
            while host.step(&mut |_, _| order) {}
        };
        run(&mut host, 0.4);
        let mut positions = Vec::new();
        for _ in 0..hertz / 2 {
            run(&mut host, 1.0 / f64::from(hertz));
            positions.push(position(&View::of(&host)));
        }
        positions.array_windows().map(|&[from, to]| from.distance(to)).collect()
    }

    fn fireball_strides(rules: &Rules, hertz: u32, direction: Vec2) -> Vec<f32> {
        let mut order = Input::default();
        order.cast = Bearing::new(direction).map(|aim| Cast::new(rules.find("fireball").unwrap(), Aim::Along(aim)));
        strides(rules, hertz, order, |view| missile_position(view, &view.snapshot.missiles[0]))
    }

    #[test]
    fn a_missile_is_drawn_the_same_distance_further_in_each_frame_at_60_and_144_hz() {
        for hertz in [60, 144] {
            let strides = fireball_strides(&Rules::classic(), hertz, Vec2::ONE);
            assert!(strides.iter().all(|stride| (stride - 1000.0 / hertz as f32).abs() < 0.01), "{strides:?}");
        }
    }

    #[test]
    fn with_the_originals_quirk_a_missile_jumps() {
        let jumpy = Rules::source("classic").unwrap().replace("jumpy_drawing = false", "jumpy_drawing = true");
        let strides = fireball_strides(&Rules::parse(&jumpy).unwrap(), 144, Vec2::X);
        assert!(strides.contains(&0.0) && strides.iter().all(|stride| *stride == 0.0 || (stride - 30.0).abs() < 0.01));
    }

    #[test]
    fn what_moves_once_in_a_pulse_is_drawn_evenly() {
        let mut pulsed = Pulsed::default();
        for tick in (0..90).step_by(3) {
            let (&[before, latest], share) = pulsed.follow((tick - tick % 10) as f32, tick, 0.5);
            let drawn = before + (latest - before) * share;
            assert!(tick < 10 || (drawn - (tick as f32 - 9.5)).abs() < 1e-4, "{drawn} at {tick}");
        }
    }

    #[test]
    fn a_walking_warlock_is_drawn_evenly_too() {
        let mut order = Input::default();
        order.stick = Bearing::new(Vec2::ONE);
        for hertz in [60, 144] {
            let strides = strides(&Rules::classic(), hertz, order, |view| warlock_position(view, 0));
            assert!(strides.iter().all(|stride| (stride - 210.0 / hertz as f32).abs() < 0.01), "{strides:?}");
        }
    }
}
