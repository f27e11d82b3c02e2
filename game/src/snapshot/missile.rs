//! What can be seen of a missile.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::defs::ids::SpellId;
use crate::defs::spell::Part;
use crate::math::angle;
use crate::math::clock::{STEP_SECONDS, TICKS_PER_STEP};
use crate::math::float::Bounds;
use crate::state::missile::Missile;
use crate::state::world::World;

/// How high above the ground missiles fly, for a warlock of the original size.
const MISSILE_HEIGHT: f32 = 60.0;

/// What can be seen of anything that a spell has left in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissileState {
    /// The position of its centre.
    pub position: Vec3,
    /// How far it moved on the latest step, which is zero before its first.
    pub flown: Vec2,
    /// Its velocity, in units a second.
    pub velocity: Vec2,
    /// A number that is unique within the match.
    pub id: u32,
    /// The spell that made it.
    pub spell: SpellId,
    /// Which part of that spell it is.
    pub part: Part,
    /// The seat that it strikes for.
    pub owner: usize,
    /// The radius with which it collides.
    pub radius: f32,
    /// The radius of what it affects.
    pub area: f32,
    /// The tick on which it was made.
    pub launched: u32,
    /// The ticks from its launch until it expires.
    pub life: u32,
    /// The way that it points while it does not fly, in radians anticlockwise from east.
    pub heading: f32,
}

impl MissileState {
    pub(super) fn of(world: &World, missile: &Missile) -> Self {
        // It follows slopes, but does not dip into the lava's bed.
        let ground = world.arena.floor.height(missile.position).at_least(0.0);
        Self {
            position: missile.position.extend(ground + MISSILE_HEIGHT * world.rules.warlock.size),
            flown: missile.flown.map(super::quantise),
            velocity: (missile.velocity / STEP_SECONDS).round(),
            id: missile.id,
            spell: missile.spell,
            part: missile.part,
            owner: missile.owner,
            radius: missile.stats.radius,
            area: missile.stats.area,
            launched: missile.launched,
            life: missile.life * TICKS_PER_STEP,
            heading: super::quantise(angle::of(missile.course)),
        }
    }
}
