//! A spell as data.
//!
//! Its table has the stats that levels and items change, a [`Behaviour`] for the missile that is cast, and lists of
//! [`Effect`]s for what that missile meets. A spell that has more than one kind of missile names the others, and each
//! of those is a [`Form`] too.

pub(crate) mod amount;
pub(crate) mod behaviour;
pub(crate) mod effect;
pub(crate) mod field;
pub(crate) mod form;
mod lint;
pub(crate) mod purpose;
pub(super) mod read;
pub(crate) mod stats;
mod terms;

use std::collections::BTreeMap;

use behaviour::{Behaviour, Mark, Zone};
use cinderlock_tables::{AtMost, Count};
use effect::{Blast, Effect, Effects, FormId, Place};
use form::{Form, Trigger};
use purpose::{Cue, Purpose};
use serde::{Deserialize, Deserializer};
use stats::{MAX_COUNT, Stats};

use super::schools::SchoolId;
use crate::defs::perks::Perks;
use crate::defs::spell::{Aiming, Slot};
use crate::defs::values::ByLevel;
use crate::math::clock::{STEP_SECONDS, steps};
use crate::math::float::Bounds;

/// No item or curse leaves a spell less than this share of its range or duration.
const MIN_SCALE: f32 = 0.1;

/// A spell. Each of its numbers is one for all levels, or a list with one for each.
///
/// It may also have numbers under names of its own, which its behaviours and effects use as `"$name"`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SpellDef {
    // It comes first, so that in the schema the spell's own `damage`, `speed` and `radius` replace a missile's.
    #[serde(rename = "*")]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub(crate) first: Form,
    /// The button that it is on.
    slot: Slot,
    /// Its school. If left out, it is on offer in every match.
    pub(super) school: Option<SchoolId>,
    /// What a player chooses when casting it. If left out, that is a place if it lands at one, and else a direction.
    aim: Option<Aiming>,
    /// How the caster stands for it.
    #[serde(default)]
    pub(crate) timing: Timing,
    /// What bots use it for. If left out, that is worked out from its behaviour and its effects.
    purpose: Option<Purpose>,
    /// What else happens in its preview. If left out, that follows from its purpose.
    #[serde(default, deserialize_with = "some_cues")]
    preview: Option<Vec<Cue>>,
    /// Whether it is left out of drafts and shops.
    #[serde(default)]
    pub(crate) banned: bool,

    /// The price of each level. It has as many levels as prices.
    #[serde(default)]
    pub(crate) price: ByLevel<0, 10_000>,
    /// The seconds from the end of the cast point until it can be cast again.
    #[serde(default)]
    cooldown: ByLevel<0, 600>,
    /// How many casts it can save up. Each takes a cooldown to come back.
    #[serde(default = "one", with = "Count::<1, 9>")]
    charges: u32,
    /// The damage of a hit.
    #[serde(default)]
    damage: ByLevel<0, 1000>,
    /// A hit adds damage × push × (100 + damage taken) units a second to its victim's slide.
    #[serde(default)]
    push: ByLevel<0, 20>,
    /// How fast a hit throws its victim upward, in units a second.
    #[serde(default)]
    lift: ByLevel<0, 3000>,
    /// How far it goes, or can be aimed.
    #[serde(default)]
    range: ByLevel<0, 8000>,
    /// The speed of its missile or its dash, in units a second.
    #[serde(default)]
    speed: ByLevel<0, 20_000>,
    /// The radius of its missile, which hits within this plus a warlock's.
    #[serde(default)]
    radius: ByLevel<0, 1000>,
    /// The radius of its blast, its zone or its vortex.
    #[serde(default)]
    area: ByLevel<0, 4000>,
    /// The seconds for which it lasts, waits or winds up.
    #[serde(default)]
    duration: ByLevel<0, 60>,
    /// How many missiles its emitter sends out.
    #[serde(default)]
    count: ByLevel<0, MAX_COUNT>,
    /// Whether items can only shorten its range.
    #[serde(default)]
    fixed_range: bool,
    /// Whether items leave its duration alone, as they should a delay.
    #[serde(default)]
    fixed_duration: bool,

    /// What happens as it is cast, before its missile leaves.
    #[serde(default)]
    pub(crate) on_cast: Effects,
    /// Its other missiles, by name, for `become`, `launch`, `leap` and emitters.
    #[serde(default, deserialize_with = "in_order_of_keys")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Form>"))]
    missiles: Vec<Form>,
}

fn in_order_of_keys<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Form>, D::Error> {
    Ok(BTreeMap::<String, Form>::deserialize(deserializer)?.into_values().collect())
}

fn some_cues<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Cue>>, D::Error> {
    AtMost::<8, Cue>::deserialize(deserializer).map(Some)
}

fn one() -> u32 {
    1
}

/// How a caster stands for a spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Timing {
    /// The spell is cast, and then the caster stands for `warlock.cast_point`.
    #[default]
    CastPoint,
    /// The caster does not stop.
    Instant,
    /// The caster stands for the spell's `duration`, and then it is cast. A click cancels it.
    WindUp,
}

/// How often one cast of a spell deals its damage.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DamagePattern {
    /// It has one hit for a victim.
    Once,
    /// It has this many missiles.
    Times(u32),
    /// It hits again and again, this many seconds apart.
    Every(f32),
}

impl SpellDef {
    /// The button that it is on.
    pub fn slot(&self) -> Slot {
        self.slot
    }

    /// What a player chooses when casting it.
    pub fn aiming(&self) -> Aiming {
        self.aim.unwrap_or(if self.lands_at_aim() { Aiming::Place } else { Aiming::Direction })
    }

    /// The highest level that the shop or the draft can bring it to, which is 0 if it is banned.
    pub fn top_level(&self) -> u8 {
        if self.banned { 0 } else { self.price.levels().max(1) }
    }

    /// How many casts it can save up.
    pub(crate) fn charges(&self) -> u32 {
        self.charges
    }

    /// Whether its caster stands still for a while before it is cast.
    pub(crate) fn winds_up(&self) -> bool {
        self.timing == Timing::WindUp
    }

    /// Whether it marks the point that it is aimed at, and lands there later.
    pub fn is_lobbed(&self) -> bool {
        self.purpose() == Purpose::Lob && matches!(self.first.behaviour, Behaviour::Mark(_))
    }

    /// The seconds from its cast until it strikes the ground that it has marked.
    pub(crate) fn delay(&self, stats: &Stats) -> f32 {
        let delay = |form: &Form| match &form.behaviour {
            Behaviour::Mark(mark) if form.effects(Trigger::End).is_some() => Some(mark.seconds.of(stats)),
            _ => None,
        };
        self.forms().find_map(delay).unwrap_or(0.0)
    }

    /// Whether it matters how far away it is aimed.
    fn lands_at_aim(&self) -> bool {
        let at_aim = |effect: &Effect| {
            matches!(effect, Effect::Blink { to: Place::Aim, .. } | Effect::Blast(Blast { at: Place::Aim, .. }))
        };
        match &self.first.behaviour {
            Behaviour::Mark(Mark { at: Place::Aim, .. }) | Behaviour::Zone(Zone { at: Place::Aim, .. }) => true,
            Behaviour::Projectile(projectile) if projectile.stops_at_aim => true,
            Behaviour::Swing(_) | Behaviour::Double(_) => true,
            _ => self.on_cast.any(&mut |effect| at_aim(effect)),
        }
    }

    pub(crate) fn purpose(&self) -> Purpose {
        self.purpose.unwrap_or(Purpose::Shot)
    }

    pub(crate) fn preview(&self) -> &[Cue] {
        self.preview.as_deref().unwrap_or(self.purpose().usual_cues())
    }

    /// Whether it can be bent during its cast point, where the rules allow that.
    pub(crate) fn curves(&self) -> bool {
        matches!(self.first.behaviour, Behaviour::Projectile(_) | Behaviour::Vortex(_))
    }

    pub(crate) fn form(&self, FormId(index): FormId) -> &Form {
        usize::from(index).checked_sub(1).map_or(&self.first, |index| &self.missiles[index])
    }

    pub(crate) fn forms(&self) -> impl Iterator<Item = &Form> {
        [&self.first].into_iter().chain(&self.missiles)
    }

    pub(super) fn any_effect(&self, mut test: impl FnMut(&Effect) -> bool) -> bool {
        self.forms().flat_map(Form::lists).chain([&self.on_cast]).any(|effects| effects.any(&mut test))
    }

    /// Its stats at `level`, before any twist.
    pub(super) fn stats(&self, level: u8, perks: &Perks) -> Stats {
        let bonus_levels = if self.slot == Slot::Scourge { perks.scourge_levels as u8 } else { 0 };
        let level = level.saturating_add(bonus_levels);
        let range_bonus = if self.fixed_range { perks.range.at_most(0.0) } else { perks.range };
        let duration_bonus = if self.fixed_duration { 0.0 } else { perks.duration };
        // Beyond the top, where an item has let it go, each level adds as much as the last did.
        let beyond = if perks.extra_levels > 0.0 {
            level.saturating_sub(self.price.levels().max(1).saturating_add(bonus_levels))
        } else {
            0
        };
        Stats {
            level,
            cooldown: self.cooldown.continued(level, beyond),
            damage: self.damage.continued(level, beyond),
            push: self.push.at(level),
            lift: self.lift.at(level),
            range: self.range.continued(level, beyond) * (1.0 + range_bonus).at_least(MIN_SCALE),
            speed: self.speed.at(level),
            radius: self.radius.at(level),
            area: self.area.continued(level, beyond),
            duration: self.duration.continued(level, beyond) * (1.0 + duration_bonus).at_least(MIN_SCALE),
            count: self.count.at(level) as u32,
        }
    }

    pub(super) fn damage_pattern(&self, stats: &Stats) -> DamagePattern {
        let every = |seconds: f32| DamagePattern::Every(steps(seconds) as f32 * STEP_SECONDS);
        let hits = |form: &Form| {
            form.effects(Trigger::Hit).is_some_and(|list| list.0.iter().any(|effect| matches!(effect, Effect::Hit(_))))
        };
        let launched = self.on_cast.0.iter().map(|effect| match effect {
            Effect::Launch { count, .. } => count.of(stats) as u32,
            _ => 0,
        });
        let launched = Some(launched.sum()).filter(|&count| count > 1).map(DamagePattern::Times);
        let pattern = self.forms().find_map(|form| match &form.behaviour {
            Behaviour::Emitter(emitter) => {
                Some(DamagePattern::Times(emitter.shots.of(stats) as u32 * if emitter.pairs { 2 } else { 1 }))
            }
            Behaviour::Zone(zone) if hits(form) => Some(every(zone.every.of(stats))),
            Behaviour::Vortex(vortex) => Some(every(vortex.every.of(stats))),
            Behaviour::Tether(tether) => Some(every(tether.every.of(stats))),
            _ => None,
        });
        pattern.or(launched).unwrap_or(DamagePattern::Once)
    }
}
