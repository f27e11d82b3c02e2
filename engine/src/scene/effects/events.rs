//! Which effect each of the game's events has.

use cinderlock_game::{Breed, Event, Spell};

use super::particles::Particles;
use super::presets::CHEST;
use super::{bursts, emitters};
use crate::client::View;
use crate::content::foe_looks::foe_colour;
use crate::content::spell_colour;
use crate::scene::stage::Stage;

// Slower collisions strike no sparks.
const MIN_BUMP_SPEED: f32 = 80.0;
const MIN_CRASH_SPEED: f32 = 150.0;
const BOSS_DEATH_RADIUS: f32 = 420.0;
const MINION_DEATH_RADIUS: f32 = 40.0;

pub(crate) fn emit(event: &Event, view: &View, stage: &Stage, particles: &mut Particles) {
    let ground = |point| stage.on_ground(point);
    let feet = |seat: usize| view.snapshot.warlocks[seat].position;
    match *event {
        Event::Impact { spell, at } => bursts::impact(particles, spell, ground(at)),
        Event::Fizzle { spell, at } => bursts::fizzle(particles, spell, ground(at)),
        // A Fireball's splash goes with its impact.
        Event::Blast { spell: Some(Spell::Fireball), .. } => {}
        Event::Blast { spell, at, radius } => bursts::blast(particles, spell, ground(at), radius),
        Event::Beam { spell, from, to } => {
            bursts::lightning(particles, spell_colour(spell), ground(from) + CHEST, ground(to) + CHEST);
        }
        Event::Blink { spell, from, to, .. } => bursts::blink(particles, spell_colour(spell), ground(from), ground(to)),
        Event::Reflect { at, .. } => bursts::reflect(particles, ground(at)),
        Event::Heal { warlock, .. } => bursts::heal(particles, feet(warlock)),
        Event::Bump { warlocks: [first, second], speed } if speed > MIN_BUMP_SPEED => {
            bursts::collision(particles, feet(first).midpoint(feet(second)));
        }
        Event::Rebound { at, .. } => bursts::collision(particles, ground(at)),
        Event::Landed { warlock } => bursts::landing(particles, feet(warlock)),
        Event::PillarFell { at, .. } => bursts::rubble(particles, ground(at)),
        Event::Death { warlock, .. } => bursts::pyre(particles, feet(warlock), view.colour(warlock)),
        Event::Revived { warlock, .. } => bursts::arrival(particles, feet(warlock), view.colour(warlock)),

        Event::FoeDeath { breed: Breed::Colossus | Breed::Broodmother | Breed::Tyrant, at, .. } => {
            bursts::blast(particles, None, ground(at), BOSS_DEATH_RADIUS);
        }
        Event::FoeDeath { at, in_lava: true, .. } => emitters::lava_steam(particles, ground(at)),
        Event::FoeDeath { breed, at, .. } => {
            bursts::splatter(particles, foe_colour(breed), ground(at), MINION_DEATH_RADIUS)
        }
        Event::Enraged { breed, at } => bursts::pyre(particles, ground(at), foe_colour(breed)),
        // Foes are shorter than warlocks.
        Event::Crash { at, speed } if speed > MIN_CRASH_SPEED => bursts::collision(particles, ground(at) - CHEST / 2.0),
        Event::Eruption { breed, at, radius } => match breed {
            Breed::Spitter | Breed::Broodmother => bursts::splatter(particles, foe_colour(breed), ground(at), radius),
            Breed::Brute => bursts::stomp(particles, ground(at), radius),
            _ => bursts::blast(particles, None, ground(at), radius),
        },
        _ => {}
    }
}
