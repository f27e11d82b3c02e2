//! What each tick sounds like.

use std::borrow::Cow;

use cinderlock_game::{Breed, Event, Slot, Spell, TICKS_PER_SECOND};
use glam::Vec2;

use crate::client::View;
use crate::content::foe_looks::{self, BEASTS};

/// Lava bites ten times a second, and its sizzle lasts longer than that.
const SIZZLE_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;

pub(super) struct Cue {
    pub name: Cow<'static, str>,
    pub volume: f32,
    pub pitch: f32,
    pub place: Option<Vec2>,
}

fn cue(name: impl Into<Cow<'static, str>>, volume: f32, place: impl Into<Option<Vec2>>) -> Cue {
    Cue { name: name.into(), volume, pitch: 1.0, place: place.into() }
}

pub(super) fn of(view: &View) -> impl Iterator<Item = Cue> {
    let snapshot = &view.snapshot;
    // Fireball comes back too often to be told of.
    let has_one_back = |&seat: &usize| {
        Slot::COLUMNS.iter().any(|&slot| snapshot.warlocks[seat].ready_for(slot, snapshot.tick) == Some(0))
    };
    let ready =
        view.people().filter(has_one_back).map(|seat| cue("ready", 0.5, snapshot.warlocks[seat].position.truncate()));
    snapshot.events.iter().filter_map(|event| of_event(event, view)).chain(ready)
}

fn of_event(event: &Event, view: &View) -> Option<Cue> {
    let at_seat = |seat: usize| view.snapshot.warlocks[seat].position.truncate();
    let cry = |breed| BEASTS[foe_looks::index(breed)].name;
    Some(match *event {
        Event::CastBegin { warlock, spell } => {
            cue(format!("cast-{}", spell.name().replace(' ', "-")), 0.8, at_seat(warlock))
        }
        Event::CastRefused { warlock, .. } if view.seats[warlock].is_person() => cue("back", 0.5, at_seat(warlock)),
        Event::Impact { spell: Spell::Fireball, at } => cue("hit", 0.9, at),
        Event::Impact { spell: Spell::FireSpray, at } => Cue { pitch: 1.6, ..cue("hit", 0.35, at) },
        Event::Impact { spell, at } => Cue { pitch: 0.7 + 0.05 * f32::from(spell as u8), ..cue("strike", 0.7, at) },
        Event::Blast { spell, at, .. } if spell != Some(Spell::Fireball) => cue("blast", 0.9, at),
        Event::Blink { spell: Spell::Swap | Spell::TimeShift, to, .. } => {
            Cue { pitch: 0.75, ..cue("cast-teleport", 0.7, to) }
        }
        Event::Reflect { at, .. } => Cue { pitch: 2.0, ..cue("cast-shield", 0.7, at) },
        Event::Heal { warlock, .. } => Cue { pitch: 0.75, ..cue("chime", 0.5, at_seat(warlock)) },
        Event::Acquired { .. } => cue("coin", 0.7, None),
        Event::Revived { .. } => cue("chime", 1.0, None),
        Event::Rebound { warlock, .. } | Event::Landed { warlock } => cue("thud", 0.6, at_seat(warlock)),
        Event::Bump { warlocks: [first, _], speed } => cue("thud", (speed / 600.0).min(1.0), at_seat(first)),
        Event::Crash { at, speed } => Cue { pitch: 1.4, ..cue("thud", (speed / 600.0).min(0.7), at) },
        Event::Hit { warlock, spell: None, .. } => cue("strike", 0.5, at_seat(warlock)),
        Event::PillarFell { at, .. } => cue("rumble", 0.5, at),
        Event::Burn { warlock } if view.snapshot.tick.is_multiple_of(SIZZLE_TICKS) => {
            cue("burn", 0.7, at_seat(warlock))
        }
        Event::Death { warlock, .. } => cue("death", 1.0, at_seat(warlock)),
        Event::FoeAttack { breed, at } => cue(cry(breed), 0.7, at),
        Event::Enraged { breed, at }
        | Event::FoeDeath { breed: breed @ (Breed::Colossus | Breed::Broodmother | Breed::Tyrant), at, .. } => {
            Cue { pitch: 0.7, ..cue(cry(breed), 1.2, at) }
        }
        Event::FoeDeath { at, in_lava, .. } => cue(if in_lava { "burn" } else { "squish" }, 0.6, at),
        Event::Eruption { breed: Breed::Spitter | Breed::Broodmother, at, .. } => {
            Cue { pitch: 0.7, ..cue("squish", 0.6, at) }
        }
        Event::Eruption { at, radius, .. } => cue(if radius < 150.0 { "hit" } else { "blast" }, 0.7, at),
        Event::FloorShrank => cue("rumble", 0.8, None),
        Event::RoundBegin { .. } | Event::MatchEnd { .. } => cue("gong", 0.7, None),
        Event::RoundEnd { .. } => Cue { pitch: 4.0 / 3.0, ..cue("gong", 0.6, None) },
        _ => return None,
    })
}
