//! Where things are between ticks.
//!
//! Walking moves on every tick, and turning, knockback and missiles on every third. Each move is spread over
//! its own period, so that all are even at any refresh rate.

use cinderlock_game::{MissileState, Snapshot, TICKS_PER_STEP};
use glam::{Vec2, Vec3};

/// The share of a step that is still to be shown, `age` ticks and a `fraction` after it was made.
fn unshown(age: u32, fraction: f32) -> f32 {
    1.0 - (age as f32 + fraction) / TICKS_PER_STEP as f32
}

/// Its place and its facing.
pub(super) fn warlock(snapshot: &Snapshot, seat: usize, fraction: f32) -> (Vec2, f32) {
    let warlock = &snapshot.warlocks[seat];
    let behind = warlock.walked * (1.0 - fraction) + warlock.slid * unshown(snapshot.step_age(), fraction);
    (warlock.position.truncate() - behind, warlock.facing - warlock.turned * unshown(warlock.turn_age, fraction))
}

pub(super) fn missile(snapshot: &Snapshot, missile: &MissileState, fraction: f32) -> Vec3 {
    missile.position - missile.flown.extend(0.0) * unshown(snapshot.step_age(), fraction)
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Aim, Bearing, Cast, Input, Rules, Spell};

    use super::*;
    use crate::input::Device;
    use crate::session::{Player, Session};

    /// How far `place` moves in each frame of half a second, once `order` has got under way.
    fn strides(hertz: u32, order: Input, place: impl Fn(&Snapshot, f32) -> Vec2) -> Vec<f32> {
        let mut session = Session::practice(&Rules::classic(), &[Player::Person(Device::Keys)]);
        session.advance(0.4, |_, _, _| order, |_| {});
        let frame = |_| {
            session.advance(1.0 / f64::from(hertz), |_, _, _| order, |_| {});
            place(session.snapshot(), session.fraction())
        };
        let places: Vec<Vec2> = (0..hertz / 2).map(frame).collect();
        places.windows(2).map(|pair| pair[0].distance(pair[1])).collect()
    }

    #[test]
    fn a_missile_is_drawn_the_same_distance_further_in_each_frame_at_60_and_144_hz() {
        let mut order = Input::default();
        order.cast = Bearing::new(Vec2::ONE).map(|aim| Cast::new(Spell::Fireball, Aim::Along(aim)));
        for hertz in [60, 144] {
            let strides = strides(hertz, order, |snapshot, fraction| {
                missile(snapshot, &snapshot.missiles[0], fraction).truncate()
            });
            assert!(strides.iter().all(|stride| (stride - 1000.0 / hertz as f32).abs() < 0.01), "{strides:?}");
        }
    }

    #[test]
    fn so_is_a_walking_warlock() {
        let mut order = Input::default();
        order.stick = Bearing::new(Vec2::ONE);
        for hertz in [60, 144] {
            let strides = strides(hertz, order, |snapshot, fraction| warlock(snapshot, 0, fraction).0);
            assert!(strides.iter().all(|stride| (stride - 210.0 / hertz as f32).abs() < 0.01), "{strides:?}");
        }
    }
}
