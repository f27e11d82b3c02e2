//! What each tick sounds like.

use std::borrow::Cow;

use cinderlock_game::{Breed, Event, Slot, Spell, TICKS_PER_SECOND};
use glam::Vec2;

use crate::client::View;
use crate::content::foe_looks::foe_look;

/// Lava bites ten times a second, and its sizzle lasts longer than that.
const SIZZLE_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
/// A collision at this speed is as loud as one gets.
const LOUDEST_THUD_SPEED: f32 = 600.0;
/// An eruption of this radius is a blast, and a smaller one is a hit.
const BLAST_RADIUS: f32 = 150.0;

/// A built-in sound, and how to play it.
pub(super) struct Sound {
    pub name: Cow<'static, str>,
    pub volume: f32,
    pub pitch: f32,
    /// Where on the ground it comes from, if anywhere.
    pub position: Option<Vec2>,
}

impl Sound {
    fn new(name: impl Into<Cow<'static, str>>, volume: f32) -> Self {
        Self { name: name.into(), volume, pitch: 1.0, position: None }
    }

    fn at(self, position: Vec2) -> Self {
        Self { position: Some(position), ..self }
    }

    fn pitched(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

pub(super) fn of_tick(view: &View) -> impl Iterator<Item = Sound> {
    let events = view.snapshot.events.iter().filter_map(|event| of_event(event, view));
    events.chain(view.people().filter_map(|seat| of_cooldowns(view, seat)))
}

/// Tells a player that a spell has come back. Fireball comes back too often to be told of.
fn of_cooldowns(view: &View, seat: usize) -> Option<Sound> {
    let warlock = &view.snapshot.warlocks[seat];
    let has_one_back = Slot::COLUMNS.iter().any(|&slot| warlock.ready_for(slot, view.snapshot.tick) == Some(0));
    has_one_back.then(|| Sound::new("ready", 0.5).at(warlock.position.truncate()))
}

fn of_event(event: &Event, view: &View) -> Option<Sound> {
    let feet = |seat: usize| view.snapshot.warlocks[seat].position.truncate();
    let cry = |breed, volume| Sound::new(foe_look(breed).name, volume);
    Some(match *event {
        Event::CastBegin { warlock, spell } => {
            Sound::new(format!("cast-{}", spell.name().replace(' ', "-")), 0.8).at(feet(warlock))
        }
        Event::CastRefused { warlock, .. } if view.seats[warlock].is_person() => {
            Sound::new("back", 0.5).at(feet(warlock))
        }
        Event::Impact { spell: Spell::Fireball, at } => Sound::new("hit", 0.9).at(at),
        Event::Impact { spell: Spell::FireSpray, at } => Sound::new("hit", 0.35).at(at).pitched(1.6),
        Event::Impact { spell, at } => Sound::new("strike", 0.7).at(at).pitched(0.7 + 0.05 * f32::from(spell as u8)),
        Event::Blast { spell, at, .. } if spell != Some(Spell::Fireball) => Sound::new("blast", 0.9).at(at),
        Event::Blink { spell: Spell::Swap | Spell::TimeShift, to, .. } => {
            Sound::new("cast-teleport", 0.7).at(to).pitched(0.75)
        }
        Event::Reflect { at, .. } => Sound::new("cast-shield", 0.7).at(at).pitched(2.0),
        Event::Heal { warlock, .. } => Sound::new("chime", 0.5).at(feet(warlock)).pitched(0.75),
        Event::Acquired { .. } => Sound::new("coin", 0.7),
        Event::Revived { .. } => Sound::new("chime", 1.0),
        Event::Rebound { warlock, .. } | Event::Landed { warlock } => Sound::new("thud", 0.6).at(feet(warlock)),
        Event::Bump { warlocks: [first, _], speed } => {
            Sound::new("thud", (speed / LOUDEST_THUD_SPEED).min(1.0)).at(feet(first))
        }
        Event::Crash { at, speed } => Sound::new("thud", (speed / LOUDEST_THUD_SPEED).min(0.7)).at(at).pitched(1.4),
        Event::Hit { warlock, spell: None, .. } => Sound::new("strike", 0.5).at(feet(warlock)),
        Event::PillarFell { at, .. } => Sound::new("rumble", 0.5).at(at),
        Event::Burn { warlock } if view.snapshot.tick.is_multiple_of(SIZZLE_TICKS) => {
            Sound::new("burn", 0.7).at(feet(warlock))
        }
        Event::Death { warlock, .. } => Sound::new("death", 1.0).at(feet(warlock)),
        Event::FoeAttack { breed, at } => cry(breed, 0.7).at(at),
        Event::Enraged { breed, at }
        | Event::FoeDeath { breed: breed @ (Breed::Colossus | Breed::Broodmother | Breed::Tyrant), at, .. } => {
            cry(breed, 1.2).at(at).pitched(0.7)
        }
        Event::FoeDeath { at, in_lava, .. } => Sound::new(if in_lava { "burn" } else { "squish" }, 0.6).at(at),
        Event::Eruption { breed: Breed::Spitter | Breed::Broodmother, at, .. } => {
            Sound::new("squish", 0.6).at(at).pitched(0.7)
        }
        Event::Eruption { at, radius, .. } => {
            Sound::new(if radius < BLAST_RADIUS { "hit" } else { "blast" }, 0.7).at(at)
        }
        Event::FloorShrank => Sound::new("rumble", 0.8),
        Event::RoundBegin { .. } | Event::MatchEnd { .. } => Sound::new("gong", 0.7),
        Event::RoundEnd { .. } => Sound::new("gong", 0.6).pitched(4.0 / 3.0),
        _ => return None,
    })
}
