//! How a missile moves and what it looks for. Doc comments here are the text of the reference, and
//! `systems::spells::behaviours` has the code.

mod areas;
mod attached;
mod flying;

pub(crate) use areas::{Double, Emitter, Mark, Rock, Vortex, Wave, Zone};
pub(crate) use attached::{Aura, Cling, Dash, Haul, Orbit, Swing, Tether};
pub(crate) use flying::{Arc, Beam, Boomerang, Projectile, Returning, Seeker};
use serde::Deserialize;

use super::amount::Distance;
use super::effect::Place;
use super::stats::Stat;
use crate::defs::spell::Part;

/// How a missile moves, and what it looks for.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "behaviour", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(tag = "behaviour"))]
pub(crate) enum Behaviour {
    /// Nothing is left in the world: all happens in `on_cast`.
    Instant,
    /// Flies straight at `speed` for its `range`. The caster can curve it.
    Projectile(Projectile),
    /// Chases the enemy nearest the aim and, being heavy, orbits what it misses.
    Seeker(Seeker),
    /// Flies out along one side, and slows to a halt where it was aimed.
    Boomerang(Boomerang),
    /// Flies to the caster, where it ends and `on_catch` happens.
    Returning(Returning),
    /// Covers its `range` at once, and stops at the first thing. It destroys an enemy's missile, and shields turn it.
    Beam(Beam),
    /// Carries the caster to the aim at `speed`, and stops at the first enemy within `radius`.
    Dash(Dash),
    /// Goes with the caster until it touches an enemy within `radius`. In a dash it touches nobody.
    Aura(Aura),
    /// Waits on the ground, and then `on_end` happens.
    Mark(Mark),
    /// Works again and again on every body in a circle.
    Zone(Zone),
    /// Flies straight through bodies, drags enemies within `area` toward it, and bends missiles.
    Vortex(Vortex),
    /// Drags the body that the missile met to the caster, or the caster to the pillar. A missile must `become` one.
    Tether(Tether),
    /// Sends out other missiles, one after another.
    Emitter(Emitter),
    /// Swings out to one side, and crosses the line of the aim where it was aimed.
    Arc(Arc),
    /// Goes at `speed` through bodies and missiles, and works once on each enemy within `area`.
    Wave(Wave),
    /// Circles the caster at `speed`, `area` away.
    Orbit(Orbit),
    /// Stays on the body that the missile met, or else on the caster. That is its victim in `on_pulse` and `on_end`.
    Cling(Cling),
    /// Swings the caster half round a circle to the aim, by the side with more floor, through enemies within `radius`.
    Swing(Swing),
    /// Carries the caster at `speed` to what the missile met, wherever that goes. A missile must `become` one.
    Haul(Haul),
    /// Raises a pillar of `radius`, which stands in lava too.
    Rock(Rock),
    /// Looks like the caster, repeats its shots at whomever they are meant for, and is destroyed by an enemy's.
    Double(Double),
}

impl Behaviour {
    /// Whether it flies freely, and so meets what is in its way.
    pub(crate) fn flies(&self) -> bool {
        matches!(
            self,
            Self::Projectile(_)
                | Self::Seeker(_)
                | Self::Boomerang(_)
                | Self::Returning(_)
                | Self::Arc(_)
                | Self::Orbit(_)
        )
    }

    /// Whether fields work on it.
    pub(crate) fn is_loose(&self) -> bool {
        matches!(self, Self::Wave(_)) || self.flies() && !matches!(self, Self::Orbit(_))
    }

    pub(crate) fn carries_caster(&self) -> bool {
        matches!(self, Self::Dash(_) | Self::Swing(_) | Self::Haul(_))
    }

    /// Whether only a missile that has met something can become it.
    pub(super) fn needs_contact(&self) -> bool {
        matches!(self, Self::Tether(_) | Self::Haul(_))
    }

    /// How thick it is, if its area is a line and not a circle.
    pub(crate) fn thickness(&self) -> Option<&Distance> {
        match self {
            Self::Zone(Zone { thickness, .. }) | Self::Wave(Wave { thickness, .. }) => thickness.as_ref(),
            _ => None,
        }
    }

    pub(crate) fn follows_caster(&self) -> bool {
        match self {
            Self::Dash(_) | Self::Aura(_) => true,
            Self::Zone(zone) => zone.at == Place::Caster,
            Self::Emitter(emitter) => emitter.drift.is_none(),
            _ => false,
        }
    }

    /// Whether it ends with a puff when its time runs out.
    pub(crate) fn fizzles(&self) -> bool {
        self.flies() || matches!(self, Self::Vortex(_) | Self::Emitter(_) | Self::Wave(_) | Self::Double(_))
    }

    pub(super) fn usual_role(&self, is_first: bool) -> Part {
        match self {
            _ if self.follows_caster() => Part::Aura,
            Self::Returning(_) => Part::Returning,
            Self::Mark(_) | Self::Zone(_) => Part::Mark,
            Self::Tether(_) | Self::Swing(_) | Self::Haul(_) => Part::Tether,
            Self::Emitter(_) | Self::Rock(_) => Part::Source,
            Self::Cling(_) => Part::Rider,
            Self::Double(_) => Part::Double,
            _ if is_first => Part::Shot,
            _ => Part::Shard,
        }
    }

    /// Whether it reads `stat` where its table does not name that.
    pub(super) fn implies(&self, stat: Stat) -> bool {
        use Stat::*;
        let (always, by_default): (&[Stat], _) = match self {
            Self::Instant | Self::Tether(_) => (&[], None),
            Self::Projectile(projectile) => (&[Speed, Radius], projectile.seconds.is_none().then_some(Range)),
            Self::Seeker(seeker) => (&[Speed, Radius], seeker.seconds.stat()),
            Self::Dash(Dash { jump: Some(_), .. }) => (&[Range, Radius], None),
            Self::Boomerang(_) | Self::Dash(_) | Self::Arc(_) | Self::Swing(_) => (&[Range, Speed, Radius], None),
            Self::Wave(wave) => (&[Speed, Area], wave.seconds.is_none().then_some(Range)),
            Self::Orbit(orbit) => (&[Speed, Radius, Area], orbit.seconds.stat()),
            Self::Cling(cling) => (&[], cling.seconds.stat()),
            Self::Haul(haul) => (&[Speed], haul.seconds.stat()),
            Self::Rock(rock) => (&[Radius], rock.seconds.stat()),
            Self::Double(double) => (&[Range, Radius], double.seconds.stat()),
            Self::Returning(_) => (&[Speed, Radius], None),
            Self::Beam(_) => (&[Range, Radius], None),
            Self::Aura(aura) => (&[Radius], aura.seconds.stat()),
            Self::Mark(mark) => (&[], mark.seconds.stat()),
            Self::Zone(zone) => (&[Area], zone.seconds.stat()),
            Self::Vortex(_) => (&[Range, Speed, Radius, Area], None),
            Self::Emitter(emitter) => (&[], emitter.shots.stat()),
        };
        always.contains(&stat) || by_default == Some(stat)
    }
}
