//! The behaviours of missiles that work on an area, or stand somewhere.

use cinderlock_tables::AtMost;
use serde::Deserialize;

use crate::defs::rules::spells::amount::{Amount, Distance, Speed, Strength, Time};
use crate::defs::rules::spells::effect::{FormId, Place};
use crate::defs::rules::spells::stats::{MAX_COUNT, Stat};
use crate::defs::spell::Slot;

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
    /// If given, it is a wall across the aim that is this thick, and reaches `area` to each side.
    pub thickness: Option<Distance>,
}

impl Default for Zone {
    fn default() -> Self {
        Self { thickness: None, at: Place::Aim, seconds: Stat::Duration.into(), every: 0.3.into() }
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

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wave {
    /// If given, it is a front that is this thick, and reaches `area` to each side. Otherwise it is round.
    pub thickness: Option<Distance>,
    /// What `area` gains in a second.
    pub widens: Speed,
    /// If given, it sweeps along whoever it touches at this speed.
    pub carries: Option<Speed>,
    /// If given, `on_hit` happens again after this many seconds.
    pub every: Option<Time>,
    /// Whether it ends where it was aimed, and not at the end of its range.
    pub stops_at_aim: bool,
    /// How long it goes, in place of its range.
    pub seconds: Option<Time>,
    /// Whether it ends where the floor does.
    pub needs_floor: bool,
    /// If given, it turns along the shore or a wall, and keeps this far from that.
    pub follows_shore: Option<Distance>,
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
    /// How far ahead it is set down.
    #[serde(default)]
    pub ahead: Distance,
    /// The degrees a second by which it turns the way that the caster is heading.
    #[serde(default)]
    pub turns: Strength,
}

fn count() -> Amount<MAX_COUNT> {
    Stat::Count.into()
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rock {
    /// How long it stands.
    pub seconds: Time,
}

impl Default for Rock {
    fn default() -> Self {
        Self { seconds: Stat::Duration.into() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Double {
    /// The missile that it throws.
    pub missile: FormId,
    /// It throws one whenever the caster casts from any of these slots.
    #[serde(with = "AtMost::<8, Slot>")]
    pub repeats: Vec<Slot>,
    /// Whether it keeps beside the caster. Otherwise it stands where it was aimed.
    #[serde(default)]
    pub follows: bool,
    /// How long it lasts.
    #[serde(default = "duration")]
    pub seconds: Time,
}

fn duration() -> Time {
    Stat::Duration.into()
}
