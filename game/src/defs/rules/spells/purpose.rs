//! What a spell is for, which tells bots when to cast it and a preview how to show it.

use serde::Deserialize;

use super::SpellDef;
use super::behaviour::Behaviour;
use super::effect::{Effect, Place};
use crate::defs::rules::statuses::StatusRules;
use crate::defs::spell::Aiming;

/// What bots use a spell for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Purpose {
    /// It is aimed ahead of an enemy.
    Shot,
    /// It finds its own way to an enemy.
    Seeker,
    /// It lands on a chosen point.
    Lob,
    /// It strikes all round the caster.
    Burst,
    /// It moves the caster out of the lava.
    Blink,
    /// It carries the caster into an enemy.
    Charge,
    /// It trades the caster's place for another's.
    Swap,
    /// It hides the caster until it strikes.
    Ambush,
    /// It sends missiles back.
    Reflect,
    /// It undoes what happens next.
    Rewind,
    /// It helps the caster in a close fight.
    Guard,
    /// It gives the caster health.
    Heal,
    /// It drags a target in, or the caster to a pillar.
    Pull,
    /// It holds a target where it is.
    Snare,
    /// It lets the caster walk over lava.
    Flight,
    /// It takes the caster to an enemy that it hits.
    Hook,
    /// It takes the caster somewhere for a moment.
    Raid,
    /// It stands between the caster and an enemy, and betters the shots that pass.
    Lens,
    /// It stands aside, and shoots when the caster does.
    Flank,
    /// It raises something that stops a shot or a slide.
    Cover,
    /// It keeps the caster from being moved.
    Brace,
    /// It empties the caster's knockback meter.
    Cleanse,
    /// It helps only if the caster dies.
    LastStand,
    /// It circles the caster until a second press lets it fly.
    Sling,
    /// It grows until a second press lets it fly.
    Windlass,
    /// It moves the caster out of the way of a shot.
    Sidestep,
}

/// Something that happens in a spell's preview, beside the cast.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cue {
    /// The caster then throws its first spell.
    FollowUp,
    /// That is aimed to miss.
    Wide,
    /// The enemy throws its first spell at the caster.
    Attack,
    /// That comes a second later.
    Late,
    /// The enemy stands close.
    Near,
    /// The enemy walks toward the caster.
    Approach,
    /// The caster walks toward the enemy.
    Walk,
    /// The caster begins in the lava.
    Stranded,
    /// The caster begins badly hurt.
    Frail,
    /// The spell is aimed short of the enemy.
    Short,
    /// The spell is aimed to one side.
    Aside,
}

impl Purpose {
    pub(super) fn usual_cues(self) -> &'static [Cue] {
        use Cue::*;
        match self {
            Self::Shot | Self::Seeker | Self::Lob | Self::Charge | Self::Pull | Self::Windlass => &[],
            Self::Snare => &[Approach, FollowUp],
            Self::Burst | Self::Sling => &[Near],
            Self::Blink => &[Stranded, Short],
            Self::Swap | Self::Hook => &[Stranded],
            Self::Flight => &[Stranded, Walk],
            Self::Ambush => &[Walk],
            Self::Reflect | Self::Rewind | Self::Guard | Self::Brace => &[Attack],
            Self::Heal | Self::Cleanse => &[Frail],
            Self::LastStand => &[Frail, Attack, Near],
            Self::Raid | Self::Flank => &[Aside, FollowUp],
            Self::Lens => &[Short, FollowUp],
            Self::Sidestep => &[Near, FollowUp],
            Self::Cover => &[Short, Attack],
        }
    }
}

/// The purpose that a spell's behaviours and effects suggest.
pub(super) fn infer(spell: &SpellDef, statuses: &[StatusRules]) -> Purpose {
    let does = |test: fn(&Effect) -> bool| spell.any_effect(test);
    let gives = |test: fn(&StatusRules) -> bool| {
        spell.any_effect(|effect| matches!(effect, Effect::Status { status, .. } if test(&statuses[status.index()])))
    };
    let is_aimed = spell.aiming() != Aiming::Unaimed;
    let blasts = does(|effect| matches!(effect, Effect::Blast(_)));
    match &spell.first.behaviour {
        Behaviour::Seeker(_) => Purpose::Seeker,
        Behaviour::Dash(_) | Behaviour::Swing(_) => Purpose::Charge,
        Behaviour::Orbit(_) => Purpose::Sling,
        Behaviour::Double(_) => Purpose::Flank,
        _ if does(|effect| matches!(effect, Effect::Revive { .. })) => Purpose::LastStand,
        _ if does(|effect| matches!(effect, Effect::Cleanse { .. })) => Purpose::Cleanse,
        _ if spell.forms().any(|form| matches!(form.behaviour, Behaviour::Haul(_))) => Purpose::Hook,
        Behaviour::Aura(_) => Purpose::Ambush,
        _ if does(|effect| matches!(effect, Effect::Swap)) => Purpose::Swap,
        _ if does(|effect| matches!(effect, Effect::Rewind { .. })) => Purpose::Rewind,
        _ if is_aimed && does(|effect| matches!(effect, Effect::Blink { .. })) => Purpose::Blink,
        _ if spell.forms().any(|form| matches!(form.behaviour, Behaviour::Tether(_))) => Purpose::Pull,
        Behaviour::Mark(mark) if is_aimed && mark.at == Place::Aim => Purpose::Lob,
        Behaviour::Zone(zone) if is_aimed && zone.at == Place::Aim => Purpose::Lob,
        Behaviour::Instant if is_aimed && blasts => Purpose::Lob,
        Behaviour::Zone(_) => Purpose::Burst,
        Behaviour::Instant | Behaviour::Mark(_) if blasts => Purpose::Burst,
        _ if is_aimed && gives(|status| status.roots) => Purpose::Snare,
        _ if is_aimed => Purpose::Shot,
        _ if gives(|status| status.pins) => Purpose::Brace,
        _ if gives(|status| status.hovers > 0.0) => Purpose::Flight,
        _ if gives(|status| status.shields) => Purpose::Reflect,
        _ if does(|effect| matches!(effect, Effect::Heal { .. })) => Purpose::Heal,
        _ => Purpose::Guard,
    }
}
