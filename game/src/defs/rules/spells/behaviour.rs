//! How a missile moves and what it looks for. Doc comments here are the text of the reference, and
//! `systems::spells::behaviours` has the code.

use cinderlock_tables::AtMost;
use serde::Deserialize;

use super::amount::{Amount, Distance, Share, Speed, Strength, Time};
use super::effect::{Effects, FormId, Place};
use super::stats::{MAX_COUNT, Stat};
use crate::defs::ids::{SpellId, StatusId};
use crate::defs::spell::{Part, Slot};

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
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Projectile {
    /// Whether it ends where it was aimed, and not at the end of its range.
    pub stops_at_aim: bool,
    /// How long it flies, in place of its range.
    pub seconds: Option<Time>,
    /// A speed to fly at that does not change how long it flies.
    pub launch_speed: Option<Speed>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Seeker {
    /// The share of its velocity that each step turns toward its target.
    pub agility: Strength,
    /// The share of `speed` that it leaves at.
    pub launch_share: Share,
    /// How long it lasts.
    pub seconds: Time,
    /// The seconds before the caster can catch it.
    pub arming: Time,
}

impl Default for Seeker {
    fn default() -> Self {
        Self { agility: 0.03.into(), launch_share: 0.8.into(), seconds: Stat::Duration.into(), arming: 0.6.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Boomerang {
    /// It goes at least this far, however near it was aimed.
    pub min_distance: Distance,
    /// The share of `speed` with which it leaves to the right.
    pub sideways: Share,
}

impl Default for Boomerang {
    fn default() -> Self {
        Self { min_distance: 300.0.into(), sideways: 0.2.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Returning {
    /// What `speed` is multiplied by.
    pub pace: Amount<10>,
    /// The share of its velocity that each step turns toward the caster.
    pub agility: Share,
    /// How long it tries.
    pub seconds: Time,
}

impl Default for Returning {
    fn default() -> Self {
        Self { pace: 1.0.into(), agility: 1.0.into(), seconds: 4.0.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Beam {
    /// The damage that it loses at each shield. It ends at the fourth.
    pub reflection_loss: Strength,
    /// The spells of its own side whose missiles it bursts.
    #[serde(with = "AtMost::<16, SpellId>")]
    pub sets_off: Vec<SpellId>,
    /// What then happens where that missile was, with the damage of both.
    pub on_set_off: Effects,
}

impl Default for Beam {
    fn default() -> Self {
        Self { reflection_loss: 1.0.into(), sets_off: Vec::new(), on_set_off: Effects::default() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Dash {
    /// The share of its speed that the caster slides on with, after a miss.
    pub carry: Share,
    /// The share of its speed with which the caster bounces off a shield.
    pub shield_rebound: Share,
}

impl Default for Dash {
    fn default() -> Self {
        Self { carry: 0.2.into(), shield_rebound: 0.5.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Aura {
    /// How long it lasts.
    pub seconds: Time,
    /// A status of the caster's that ends when the aura ends early.
    pub holds: Option<StatusId>,
    /// Whether it ends when the caster casts anything but a dash.
    pub ends_on_cast: bool,
}

impl Default for Aura {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into(), holds: None, ends_on_cast: false }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mark {
    /// Where it lies.
    pub at: Place,
    /// How long it waits.
    pub seconds: Time,
}

impl Default for Mark {
    fn default() -> Self {
        Self { at: Place::Aim, seconds: Stat::Duration.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Zone {
    /// Where its middle is. At `caster` it goes along with the caster. Its radius is `area`.
    pub at: Place,
    /// How long it lasts.
    pub seconds: Time,
    /// The seconds from one `on_hit`, `on_ally` or `on_catch` to the next.
    pub every: Time,
}

impl Default for Zone {
    fn default() -> Self {
        Self { at: Place::Aim, seconds: Stat::Duration.into(), every: 0.3.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Vortex {
    /// Its pull on enemies at its middle, in units a second squared. It fades to nothing at `area`.
    pub pull: Strength,
    /// Its pull on missiles at its middle.
    pub missile_pull: Strength,
    /// Where its pull on missiles fades to nothing.
    pub missile_reach: Distance,
    /// `on_hit` happens for enemies within this distance.
    pub core: Distance,
    /// The seconds from one `on_hit` to the next.
    pub every: Time,
}

impl Default for Vortex {
    fn default() -> Self {
        Self {
            pull: 800.0.into(),
            missile_pull: 0.0.into(),
            missile_reach: Stat::Area.into(),
            core: Stat::Area.into(),
            every: 0.18.into(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tether {
    /// Its pull, in units a second squared.
    pub pull: Strength,
    /// It lets go when its ends are this much further apart than touching.
    pub slack: Distance,
    /// It lets go after this long.
    pub seconds: Time,
    /// The seconds from one `on_hit` on an enemy to the next.
    pub every: Time,
    /// An enemy cuts it by casting from any of these slots.
    #[serde(with = "AtMost::<8, Slot>")]
    pub cut_by: Vec<Slot>,
    /// While the caster is in lava, an enemy also cuts it by casting from any of these.
    #[serde(with = "AtMost::<8, Slot>")]
    pub cut_in_lava_by: Vec<Slot>,
}

impl Default for Tether {
    fn default() -> Self {
        Self {
            pull: 1500.0.into(),
            slack: 50.0.into(),
            seconds: 20.0.into(),
            every: 0.18.into(),
            cut_by: Vec::new(),
            cut_in_lava_by: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Emitter {
    /// The missile that it sends out.
    pub missile: FormId,
    /// How many it sends, or how many pairs.
    #[serde(default = "count")]
    pub shots: Amount<MAX_COUNT>,
    /// The seconds from each to the next. With 0 all leave at once.
    #[serde(default)]
    pub every: Time,
    /// The angle that it sweeps across, in radians. For pairs, the angle from each pair to the next.
    #[serde(default)]
    pub spread: Strength,
    /// Whether it sends pairs, to both sides and further out each time.
    #[serde(default)]
    pub pairs: bool,
    /// If given, it moves straight on at this speed. Otherwise it goes along with the caster.
    pub drift: Option<Speed>,
}

fn count() -> Amount<MAX_COUNT> {
    Stat::Count.into()
}

impl Behaviour {
    /// Whether it flies freely, and so meets what is in its way.
    pub(crate) fn flies(&self) -> bool {
        matches!(self, Self::Projectile(_) | Self::Seeker(_) | Self::Boomerang(_) | Self::Returning(_))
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
        self.flies() || matches!(self, Self::Vortex(_) | Self::Emitter(_))
    }

    pub(super) fn usual_role(&self, is_first: bool) -> Part {
        match self {
            _ if self.follows_caster() => Part::Aura,
            Self::Returning(_) => Part::Returning,
            Self::Mark(_) | Self::Zone(_) => Part::Mark,
            Self::Tether(_) => Part::Tether,
            Self::Emitter(_) => Part::Source,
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
            Self::Boomerang(_) | Self::Dash(_) => (&[Range, Speed, Radius], None),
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
