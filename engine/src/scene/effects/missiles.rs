//! Follows the missiles in flight. Their trails are laid by distance, so a trail is the same at any frame rate.

use cinderlock_game::{MissileState, Part, Spell, TICKS_PER_SECOND};
use cinderlock_renderer::Scene;
use glam::Vec3;

use super::missile_looks;
use super::particles::Particles;
use super::presets::CHEST;
use crate::client::View;
use crate::scene::actors::warlock::WarlockActor;
use crate::scene::interpolation;

/// The distance from one puff of a trail to the next.
const TRAIL_SPACING: f32 = 15.0;
const MAX_PUFFS_PER_FRAME: usize = 40;
/// A missile that is first seen within this many ticks of its launch is drawn leaving its caster's hand.
const FRESH_TICKS: u32 = TICKS_PER_SECOND / 4;
/// Such a missile is back on its true path after this distance.
const CONVERGING_DISTANCE: f32 = 600.0;

#[derive(Default)]
pub(crate) struct Missiles {
    trails: Vec<Trail>,
}

struct Trail {
    missile_id: u32,
    /// From where the missile was launched to the hand that cast it.
    hand_offset: Vec3,
    /// How much of the way back to its true path it still has to go, from 1 down to 0.
    unconverged: f32,
    /// Where the missile is drawn.
    head: Vec3,
    last_puff: Vec3,
}

fn true_position(view: &View, missile: &MissileState, caster: &WarlockActor) -> Vec3 {
    if missile.part == Part::Aura {
        caster.feet + CHEST
    } else if missile.spell == Spell::Meteor {
        missile_looks::meteor_position(view, missile)
    } else {
        interpolation::missile_position(view, missile)
    }
}

impl Missiles {
    pub(crate) fn clear(&mut self) {
        self.trails.clear();
    }

    pub(crate) fn update(&mut self, view: &View, warlocks: &[WarlockActor], seconds: f32, particles: &mut Particles) {
        let missiles = &view.snapshot.missiles;
        self.trails.retain(|trail| missiles.iter().any(|missile| missile.id == trail.missile_id));
        for missile in missiles {
            let caster = &warlocks[missile.owner];
            let position = true_position(view, missile, caster);
            match self.trails.iter_mut().find(|trail| trail.missile_id == missile.id) {
                Some(trail) => {
                    trail.follow(position, missile.velocity.length() * seconds);
                    trail.lay_puffs(missile, view.colour(missile.owner), particles);
                }
                None => self.trails.push(Trail::new(missile, position, caster, view.snapshot.tick)),
            }
        }
    }

    pub(crate) fn draw(&self, view: &View, warlocks: &[WarlockActor], scene: &mut Scene) {
        for missile in &view.snapshot.missiles {
            if let Some(trail) = self.trails.iter().find(|trail| trail.missile_id == missile.id) {
                missile_looks::draw(view, missile, trail.head, warlocks[missile.owner].feet + CHEST, scene);
            }
        }
    }
}

impl Trail {
    fn new(missile: &MissileState, position: Vec3, caster: &WarlockActor, tick: u32) -> Self {
        let leaves_the_hand = missile.part == Part::Shot && tick.saturating_sub(missile.launched) < FRESH_TICKS;
        let hand_height = caster.feet.z + caster.hand_offset.z;
        let hand_offset =
            if leaves_the_hand { caster.hand_offset.with_z(hand_height - position.z) } else { Vec3::ZERO };
        let head = position + hand_offset;
        Self { missile_id: missile.id, hand_offset, unconverged: 1.0, head, last_puff: head }
    }

    /// Moves the head with a missile that has flown `distance` to its true `position`.
    fn follow(&mut self, position: Vec3, distance: f32) {
        self.unconverged = (self.unconverged - distance / CONVERGING_DISTANCE).max(0.0);
        self.head = position + self.hand_offset * self.unconverged * self.unconverged;
    }

    fn lay_puffs(&mut self, missile: &MissileState, team_colour: Vec3, particles: &mut Particles) {
        let puffs = (self.last_puff.distance(self.head) / TRAIL_SPACING) as usize;
        for _ in 0..puffs.min(MAX_PUFFS_PER_FRAME) {
            self.last_puff = self.last_puff.move_towards(self.head, TRAIL_SPACING);
            missile_looks::trail_puff(particles, missile, self.last_puff, team_colour);
        }
    }
}
