//! A floor with no rounds and no outcome, which its owner may arrange at will.
//!
//! In [`Phase::Practice`] hits only push, and in [`Phase::Endless`] they do harm.

use glam::Vec2;

use super::Mode;
use crate::defs::command::Command;
use crate::defs::rules::{EVERY_STAGE, Rules};
use crate::defs::seats::{Entrant, MAX_SEATS};
use crate::defs::spell::Known;
use crate::state::phase::Phase;
use crate::state::world::World;
use crate::systems::{seating, spawning, stage};

/// Those who wait for a match stand close, so that the camera shows them large.
const PRACTICE_RING_RADIUS: f32 = 260.0;
const PLAINEST_STAGE: &str = "marble-square";

pub(super) struct SandboxMode;

impl Mode for SandboxMode {
    fn set_up(&self, world: &mut World) {
        let chosen = &world.rules.game.stage.value;
        let name = if chosen == EVERY_STAGE { default_stage(&world.rules) } else { chosen.clone() };
        stage::lay_out(world, name, stage::USUAL_SEATS);
        stage::spawn_pillars(world);
    }

    /// One who comes with an entrant is the owner's to arrange, so it is given no spells and any seat will do.
    fn join(&self, world: &mut World, entrant: Option<Entrant>) {
        let has_room = if entrant.is_some() { world.seats() < MAX_SEATS } else { world.has_room() };
        if !has_room {
            return;
        }
        let is_practice = world.phase == Phase::Practice;
        let seat = seating::add(world, entrant);
        if entrant.is_none() && !is_practice {
            seating::catch_up(world, seat);
        }
        let radius = if is_practice { PRACTICE_RING_RADIUS } else { spawning::ring_radius(world) };
        spawning::place_newcomer(world, seat, radius);
    }

    fn arrange(&self, world: &mut World, command: Command) {
        match command {
            Command::SetEntrant { seat, entrant } if world.is_present(seat) => set_entrant(world, seat, entrant),
            Command::Place { seat, position, heading } if world.is_present(seat) => {
                place(world, seat, position, heading)
            }
            Command::Teach { seat, known } if world.is_present(seat) && world.rules.has(known.spell) => {
                teach(world, seat, known)
            }
            _ => {}
        }
    }

    fn update_floor(&self, world: &mut World) {
        stage::erode(world);
    }
}

/// The stage to use where nobody has chosen one.
pub(crate) fn default_stage(rules: &Rules) -> String {
    let plainest = rules.stages().find(|name| *name == PLAINEST_STAGE);
    plainest.or(rules.stages().next()).unwrap_or_default().into()
}

/// The warlock goes on with what it is doing, and keeps the same share of its health.
fn set_entrant(world: &mut World, seat: usize, entrant: Entrant) {
    world.set_entrant(seat, entrant);
    let warlock = &mut world.warlocks[seat];
    warlock.team = world.teams[seat];
    warlock.perks = world.kits[seat].perks(&world.rules);
    let health_share = warlock.health / warlock.full_health;
    warlock.full_health = world.rules.full_health(&warlock.perks);
    warlock.health = health_share * warlock.full_health;
}

fn place(world: &mut World, seat: usize, position: Vec2, heading: f32) {
    if position.is_finite() && heading.is_finite() {
        world.warlocks[seat] = world.new_warlock(seat, world.nearest_free_position(position), heading);
    }
}

fn teach(world: &mut World, seat: usize, known: Known) {
    world.kits[seat].learn(&world.rules, Known { level: known.level.max(1), ..known });
    world.warlocks[seat].refresh(world.rules.spell(known.spell).slot());
}
