//! One form of a spell's missile: a behaviour, and what happens when it meets something.

use cinderlock_tables::AtMost;
use serde::Deserialize;

use super::amount::{Amount, Damage, Speed, Time};
use super::behaviour::Behaviour;
use super::effect::{Effect, Effects, Hit};
use super::field::{Field, Influence};
use super::stats::{Stat, Stats};
use crate::defs::spell::Part;

/// A missile, or whatever else a spell leaves in the world.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Form {
    /// Which part of its spell it is, which chooses its look. Only a `shot` can be curved, and a vortex bends a `shot`,
    /// a `second_leg` and a `shard`. If left out, it follows from the behaviour.
    role: Option<Part>,
    /// Its damage, in place of that of the missile that it came from.
    damage: Option<Damage>,
    /// Its speed, in place of that of the missile that it came from.
    speed: Option<Speed>,
    /// Its radius, in place of that of the missile that it came from.
    radius: Option<Amount<4000>>,
    /// Its area, in place of that of the missile that it came from.
    area: Option<Amount<4000>>,
    /// What it does to the missiles within its area.
    pub field: Option<Field>,
    /// What it flies through.
    #[serde(default, with = "AtMost::<4, Obstacle>")]
    passes: Vec<Obstacle>,
    /// Whether it bounces off pillars and walls.
    #[serde(default)]
    bounces: bool,

    /// What happens when it meets an enemy. If left out, that is `["hit"]`.
    on_hit: Option<Effects>,
    /// What happens when it meets an ally. If left out, it passes through.
    on_ally: Option<Effects>,
    /// What happens when it meets its caster. If left out, it passes through.
    on_catch: Option<Effects>,
    /// What happens when it meets a pillar. If left out, that is `["hit"]`, or `["bounce"]` if it bounces.
    on_pillar: Option<Effects>,
    /// What happens when it meets an enemy's shield. If left out, that is `["reflect"]`.
    on_shield: Option<Effects>,
    /// What happens when it is about to meet an enemy's missile. If left out, it bursts where they meet.
    on_clash: Option<Effects>,
    /// What happens when its range or its time runs out, or a wall stops it.
    on_end: Option<Effects>,
    /// What happens when the caster presses the spell's button again.
    on_recast: Option<Effects>,
    /// What happens when the caster runs out of health. One who then has health again lives on.
    on_death: Option<Effects>,
    /// What happens when the caster is outside its area.
    on_leave: Option<Effects>,
    /// What happens again and again while it lasts.
    on_pulse: Option<Effects>,
    /// The seconds from one `on_pulse` to the next.
    #[serde(default)]
    pub pulse: Time,

    #[serde(rename = "*")]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub behaviour: Behaviour,

    #[serde(skip)]
    pub mask: CollisionMask,
}

/// What a missile can be told to fly through.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Obstacle {
    /// Enemy warlocks and foes.
    Enemies,
    /// The missiles of enemies.
    Missiles,
    /// The shields of enemies.
    Shields,
    /// Pillars and walls.
    Pillars,
}

/// What a missile collides with as it flies.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CollisionMask {
    pub enemies: bool,
    pub allies: bool,
    pub caster: bool,
    pub missiles: bool,
    pub shields: bool,
    /// Whether it meets pillars and walls.
    pub pillars: bool,
    /// Whether it bounces off walls, and does not end.
    pub bounces: bool,
}

impl CollisionMask {
    pub(crate) fn meets_bodies(self) -> bool {
        self.enemies || self.allies || self.caster
    }
}

/// The moments for which a missile has a list of effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trigger {
    Hit,
    Ally,
    Catch,
    Pillar,
    Shield,
    Clash,
    End,
    Recast,
    Death,
    Leave,
    Pulse,
}

impl Trigger {
    /// Each with its key.
    pub(super) const ALL: [(Self, &str); 11] = [
        (Self::Hit, "on_hit"),
        (Self::Ally, "on_ally"),
        (Self::Catch, "on_catch"),
        (Self::Pillar, "on_pillar"),
        (Self::Shield, "on_shield"),
        (Self::Clash, "on_clash"),
        (Self::End, "on_end"),
        (Self::Recast, "on_recast"),
        (Self::Death, "on_death"),
        (Self::Leave, "on_leave"),
        (Self::Pulse, "on_pulse"),
    ];
}

impl Form {
    pub(crate) fn effects(&self, trigger: Trigger) -> Option<&Effects> {
        match trigger {
            Trigger::Hit => &self.on_hit,
            Trigger::Ally => &self.on_ally,
            Trigger::Catch => &self.on_catch,
            Trigger::Pillar => &self.on_pillar,
            Trigger::Shield => &self.on_shield,
            Trigger::Clash => &self.on_clash,
            Trigger::End => &self.on_end,
            Trigger::Recast => &self.on_recast,
            Trigger::Death => &self.on_death,
            Trigger::Leave => &self.on_leave,
            Trigger::Pulse => &self.on_pulse,
        }
        .as_ref()
    }

    pub(crate) fn role(&self) -> Part {
        self.role.unwrap_or(Part::Shot)
    }

    /// The stats of a missile of this form that comes from one with `stats`.
    pub(crate) fn own_stats(&self, stats: Stats) -> Stats {
        Stats {
            damage: self.damage.as_ref().map_or(stats.damage, |damage| damage.of(&stats)),
            speed: self.speed.as_ref().map_or(stats.speed, |speed| speed.of(&stats)),
            radius: self.radius.as_ref().map_or(stats.radius, |radius| radius.of(&stats)),
            area: self.area.as_ref().map_or(stats.area, |area| area.of(&stats)),
            ..stats
        }
    }

    pub(crate) fn awaits_recast(&self) -> bool {
        self.on_recast.is_some()
    }

    pub(crate) fn blasts_at_its_end(&self) -> bool {
        self.on_end.as_ref().is_some_and(|effects| effects.any(&mut |effect| matches!(effect, Effect::Blast(_))))
    }

    pub(crate) fn has_field(&self, influence: Influence) -> bool {
        self.field.as_ref().is_some_and(|field| field.does == influence)
    }

    /// Whether it reads `stat` where its table does not name that.
    pub(super) fn implies(&self, stat: Stat) -> bool {
        let has_area = self.field.is_some() || self.on_leave.is_some();
        self.behaviour.implies(stat) || stat == Stat::Area && has_area
    }

    pub(super) fn has_own(&self, stat: Stat) -> bool {
        match stat {
            Stat::Speed => self.speed.is_some(),
            Stat::Area => self.area.is_some(),
            _ => false,
        }
    }

    /// Whether it has met something when `trigger` happens.
    pub(super) fn has_contact(&self, trigger: Trigger) -> bool {
        use Trigger::*;
        matches!(trigger, Hit | Ally | Catch | Pillar | Shield)
            || matches!((trigger, &self.behaviour), (End | Pulse, Behaviour::Cling(_)))
    }

    /// Whether `trigger` can ever happen to it.
    pub(super) fn can_meet(&self, trigger: Trigger) -> bool {
        use Behaviour::*;
        let flies = self.behaviour.flies();
        let is_beam = matches!(self.behaviour, Beam(_));
        let is_zone = matches!(self.behaviour, Zone(_));
        match trigger {
            Trigger::Hit => match &self.behaviour {
                Dash(dash) => dash.rams,
                Aura(_) | Zone(_) | Vortex(_) | Tether(_) | Wave(_) | Swing(_) | Haul(_) => true,
                _ => self.mask.enemies,
            },
            Trigger::Ally => flies || is_beam || is_zone,
            Trigger::Catch => flies || is_zone,
            Trigger::Pillar => self.mask.pillars,
            Trigger::Shield => self.mask.shields && !is_beam,
            Trigger::Clash => self.mask.missiles && !is_beam || self.has_field(Influence::Swallow),
            Trigger::End => !matches!(self.behaviour, Instant),
            Trigger::Recast | Trigger::Death | Trigger::Leave | Trigger::Pulse => {
                !matches!(self.behaviour, Instant | Beam(_))
            }
        }
    }

    /// Every list that can happen, but for `on_pillar` and `on_shield` as they are when left out.
    pub(super) fn lists(&self) -> impl Iterator<Item = &Effects> {
        let on_set_off = match &self.behaviour {
            Behaviour::Beam(beam) => Some(&beam.on_set_off),
            _ => None,
        };
        let triggers = Trigger::ALL.into_iter().filter(|&(trigger, _)| self.can_meet(trigger));
        triggers.filter_map(|(trigger, _)| self.effects(trigger)).chain(on_set_off)
    }

    /// Works out what its table leaves to be understood.
    pub(super) fn complete(&mut self, is_first: bool) {
        self.role.get_or_insert(self.behaviour.usual_role(is_first));
        self.on_hit.get_or_insert_with(|| Effects(vec![Effect::Hit(Hit::default())]));
        let meets = |obstacle| !self.passes.contains(&obstacle);
        self.mask = match self.behaviour {
            Behaviour::Vortex(_) => {
                CollisionMask { pillars: meets(Obstacle::Pillars), bounces: self.bounces, ..CollisionMask::default() }
            }
            Behaviour::Wave(_) => CollisionMask {
                shields: meets(Obstacle::Shields),
                pillars: meets(Obstacle::Pillars),
                bounces: self.bounces,
                ..CollisionMask::default()
            },
            Behaviour::Double(_) => CollisionMask { missiles: meets(Obstacle::Missiles), ..CollisionMask::default() },
            ref behaviour if behaviour.flies() || matches!(behaviour, Behaviour::Beam(_)) => CollisionMask {
                enemies: meets(Obstacle::Enemies),
                allies: self.on_ally.is_some(),
                // One that returns is caught from further off, and a beam starts inside its caster.
                caster: self.on_catch.is_some() && !matches!(behaviour, Behaviour::Returning(_) | Behaviour::Beam(_)),
                missiles: meets(Obstacle::Missiles),
                shields: meets(Obstacle::Shields),
                pillars: meets(Obstacle::Pillars),
                bounces: self.bounces,
            },
            _ => CollisionMask::default(),
        };
    }
}
