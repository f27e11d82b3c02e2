//! Where things are between ticks.
//!
//! Walking moves on every tick, and turning, knockback and missiles on every third. Each move is spread over
//! its own period, so that all are even at any refresh rate.

use cinderlock_game::TICKS_PER_STEP;
use cinderlock_game::sim::MissileState;
use glam::Vec3;

use crate::client::View;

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
    let still_to_go = warlock.walked.extend(0.0) * (1.0 - view.fraction) + warlock.slid * unshown_step(view);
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
    fn a_walking_warlock_is_drawn_evenly_too() {
        let mut order = Input::default();
        order.stick = Bearing::new(Vec2::ONE);
        for hertz in [60, 144] {
            let strides = strides(&Rules::classic(), hertz, order, |view| warlock_position(view, 0));
            assert!(strides.iter().all(|stride| (stride - 210.0 / hertz as f32).abs() < 0.01), "{strides:?}");
        }
    }
}
