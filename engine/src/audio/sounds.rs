//! What each tick sounds like.

use cinderlock_game::sim::Event;
use cinderlock_game::{Feat, FixtureKind, Phase, PickupKind, Slot, TICKS_PER_SECOND};
use glam::Vec2;

use crate::client::{CallOut, View};
use crate::content::looks::{CommonSounds, Sound};

/// Lava bites ten times a second, and its sizzle lasts longer than that.
const SIZZLE_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
/// A collision at this speed is as loud as one gets.
const LOUDEST_THUD_SPEED: f32 = 600.0;
/// A foe's blow of this radius is a heavy one.
const HEAVY_STRIKE_RADIUS: f32 = 150.0;
// An enraged boss's cry is louder and deeper than its usual one by these factors.
const RAGE_VOLUME: f32 = 1.7;
const RAGE_PITCH: f32 = 0.7;
/// The clock is heard for this many of its last seconds.
const COUNTDOWN_SECONDS: u32 = 5;
/// Each kill of a multi-kill after the second raises its sting by this share, which is a whole tone.
const MULTI_KILL_RISE: f32 = 0.122;

/// A sound that is due.
pub(super) struct Cue {
    pub sound: Sound,
    /// Where on the ground it comes from, if anywhere.
    pub position: Option<Vec2>,
}

fn cue(position: Vec2, sound: Sound) -> Cue {
    Cue { sound, position: Some(position) }
}

fn signal(sound: Sound) -> Cue {
    Cue { sound, position: None }
}

fn scaled(sound: Sound, volume: f32, pitch: f32) -> Sound {
    Sound { volume: sound.volume * volume, pitch: sound.pitch * pitch, ..sound }
}

/// `call_out` is the one that begins with the tick.
pub(super) fn of_tick(view: &View, call_out: Option<CallOut>) -> impl Iterator<Item = Cue> {
    let events = view.snapshot.events.iter().filter_map(|event| of_event(event, view));
    let is_enraged = view.snapshot.events.iter().any(|event| matches!(event, Event::Enraged { .. }));
    let sting = is_enraged.then(|| signal(view.looks.common.sounds.rage));
    let call_out = call_out.map(|call_out| signal(of_call_out(&view.looks.common.sounds, call_out)));
    let cooldowns = view.people().filter_map(|seat| of_cooldowns(view, seat));
    call_out.into_iter().chain(events).chain(sting).chain(of_clock(view)).chain(cooldowns)
}

fn of_call_out(common: &CommonSounds, CallOut { feat, count, .. }: CallOut) -> Sound {
    match feat {
        Feat::FirstBlood => common.first_blood,
        Feat::MultiKill => scaled(common.multi_kill, 1.0, 1.0 + MULTI_KILL_RISE * (count.clamp(2, 6) - 2) as f32),
        Feat::Revenge => common.revenge,
        Feat::NarrowEscape => common.narrow_escape,
        Feat::MatchPoint => common.match_point,
        Feat::Regicide => common.regicide,
        _ => common.spree,
    }
}

fn of_clock(view: &View) -> Option<Cue> {
    let snapshot = view.snapshot;
    let left = snapshot.contest.ends_at?.checked_sub(snapshot.tick)?;
    let is_due = left.is_multiple_of(TICKS_PER_SECOND) && left <= COUNTDOWN_SECONDS * TICKS_PER_SECOND;
    (is_due && snapshot.progress.phase == Phase::Fighting).then(|| signal(view.looks.common.sounds.countdown))
}

/// A fixture's warning or its act. The wind and the tide are everywhere.
fn of_fixture(common: &CommonSounds, kind: FixtureKind, at: Vec2, is_warning: bool) -> Option<Cue> {
    let either = |warning, act| if is_warning { warning } else { act };
    Some(match kind {
        FixtureKind::Bumper => cue(at, common.bumper),
        FixtureKind::Tile => cue(at, either(common.tile_crack, common.tile_break)),
        FixtureKind::Belt => cue(at, either(common.belt_warning, common.belt_turn)),
        FixtureKind::Platform => cue(at, either(common.platform_warning, common.platform_sink)),
        FixtureKind::Wind => signal(either(common.wind_warning, common.wind_turn)),
        FixtureKind::Tide => signal(either(common.tide_warning, common.tide_turn)),
        _ => return None,
    })
}

fn of_pickup(common: &CommonSounds, kind: PickupKind) -> Sound {
    match kind {
        PickupKind::Calm => common.pickup_calm,
        PickupKind::Triple => common.pickup_triple,
        PickupKind::Haste => common.pickup_haste,
        PickupKind::Giant => common.pickup_giant,
        PickupKind::LavaBoots => common.pickup_lava_boots,
        PickupKind::Refresh => common.pickup_refresh,
        PickupKind::Borrow => common.pickup_borrow,
        _ => common.pickup_heal,
    }
}

/// Tells a player that a spell has come back. The first two slots come back too often to be told of.
fn of_cooldowns(view: &View, seat: usize) -> Option<Cue> {
    let warlock = &view.snapshot.warlocks[seat];
    let has_one_back = Slot::COLUMNS.iter().any(|&slot| warlock.ready_for(slot, view.snapshot.tick) == Some(0));
    has_one_back.then(|| cue(warlock.position.truncate(), view.looks.common.sounds.ready))
}

fn of_event(event: &Event, view: &View) -> Option<Cue> {
    let common = &view.looks.common.sounds;
    let feet = |seat: usize| view.snapshot.warlocks[seat].position.truncate();
    let of_spell = |spell| &view.spell_look(spell).sounds;
    let of_foe = |breed| &view.foe_look(breed).sounds;
    let thud = |volume: f32, pitch| scaled(common.thud, volume, pitch);
    Some(match *event {
        Event::CastBegin { warlock, spell } => cue(feet(warlock), of_spell(spell).cast),
        Event::Impact { spell, at } => cue(at, of_spell(spell).impact),
        Event::Fizzle { spell, at } => cue(at, of_spell(spell).fizzle),
        Event::Blast { spell, at, .. } => cue(at, spell.map_or(common.burst, |spell| of_spell(spell).blast)),
        Event::Beam { spell, to, .. } => cue(to, of_spell(spell).beam),
        Event::Blink { spell, to, .. } => cue(to, of_spell(spell).blink),

        Event::CastRefused { warlock, .. } if view.is_here(warlock) => cue(feet(warlock), common.refused),
        Event::Reflect { at, .. } => cue(at, common.reflect),
        Event::Heal { warlock, .. } => cue(feet(warlock), common.heal),
        Event::Acquired { .. } => signal(common.purchase),
        Event::Revived { .. } => signal(common.revival),
        Event::Rebound { warlock, .. } | Event::Landed { warlock } => cue(feet(warlock), thud(0.6, 1.0)),
        Event::Bump { warlocks: [first, _], speed } => {
            cue(feet(first), thud((speed / LOUDEST_THUD_SPEED).min(1.0), 1.0))
        }
        Event::Crash { at, speed } => cue(at, thud((speed / LOUDEST_THUD_SPEED).min(0.7), 1.4)),
        Event::Hit { warlock, spell: None, .. } => cue(feet(warlock), common.hurt),
        Event::PillarFell { at, .. } => cue(at, common.rubble),
        Event::Burn { warlock } if view.snapshot.tick.is_multiple_of(SIZZLE_TICKS) => {
            cue(feet(warlock), common.burning)
        }
        Event::Death { warlock, in_lava: true, .. } => cue(feet(warlock), common.plunge),
        Event::Death { warlock, .. } => cue(feet(warlock), common.death),
        Event::FloorShrank => signal(common.sinking),
        Event::RoundBegin { .. } => signal(common.gong),
        Event::MatchEnd { .. } => signal(common.match_end),
        // The end of the match has a sting of its own.
        Event::RoundEnd { .. } if matches!(view.snapshot.progress.phase, Phase::MatchOver { .. }) => return None,
        Event::RoundEnd { .. } => signal(common.round_end),

        Event::FixtureWarned { kind, at, .. } => return of_fixture(common, kind, at, true),
        Event::FixtureActed { kind, at, .. } => return of_fixture(common, kind, at, false),
        Event::Warp { warlock: Some(_), to, .. } => cue(to, common.portal),
        Event::Warp { to, .. } => cue(to, scaled(common.portal, 0.5, 1.3)),
        Event::PickupAnnounced { at, .. } => cue(at, common.pickup_fall),
        Event::PickupTaken { kind, at, .. } => cue(at, of_pickup(common, kind)),
        Event::SuddenDeath => signal(common.sudden_death),
        Event::Respawn { warlock } => cue(feet(warlock), common.respawn),
        Event::HillTaken { .. } => signal(common.hill_taken),

        Event::FoeAttack { breed, at } => cue(at, of_foe(breed).cry),
        Event::Enraged { breed, at } => cue(at, scaled(of_foe(breed).cry, RAGE_VOLUME, RAGE_PITCH)),
        Event::FoeDeath { breed, at, in_lava: true, .. } => cue(at, of_foe(breed).death_in_lava),
        Event::FoeDeath { breed, at, .. } => cue(at, of_foe(breed).death),
        Event::Eruption { breed, at, radius } if radius < HEAVY_STRIKE_RADIUS => cue(at, of_foe(breed).strike),
        Event::Eruption { breed, at, .. } => cue(at, of_foe(breed).heavy_strike),
        _ => return None,
    })
}
