//! What a spell can do at one moment. Doc comments here are the text of the reference, and `systems::spells::effects`
//! has the code.

use cinderlock_tables::AtMost;
use serde::{Deserialize, Deserializer, Serialize};

use super::amount::{Amount, Damage, Distance, Share, Speed, Strength, Time};
use super::stats::{MAX_COUNT, Stat};
pub(crate) use super::terms::{Condition, Growing, Measure, Place, Test, Way, Who};
use crate::defs::ids::StatusId;
use crate::defs::values::ByLevel;

const MAX_EFFECTS: usize = 16;

/// One thing that a spell does. One that needs no keys may be written as its bare name.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "effect", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(tag = "effect"))]
pub(crate) enum Effect {
    /// Hurts and pushes the victim, or damages the pillar.
    Hit(Hit),
    /// Hits every enemy and pillar within a radius. Neither pillars nor shields give cover.
    Blast(Blast),
    /// Hits every enemy in a strip behind what the missile met.
    Strip {
        /// How far the strip goes.
        length: Distance,
        /// How wide it is.
        width: Distance,
    },
    /// Pushes the victim along the missile's flight. It does no harm, and earns no kill.
    Push {
        /// It pushes as a hit of this much damage would.
        force: Strength,
        /// What that is multiplied by for a foe.
        #[serde(default = "Strength::one")]
        on_foes: Strength,
    },
    /// Makes the victim slide at least so fast one way, unless it is a boss. It does no harm.
    Shove {
        /// That speed.
        #[serde(default = "speed")]
        speed: Speed,
        /// That way.
        #[serde(default)]
        way: Way,
    },
    /// Gives the victim the pushes that it has stored while it was pinned.
    Release {
        /// What they are multiplied by.
        #[serde(default = "Amount::<10>::one")]
        times: Amount<10>,
    },
    /// Turns the caster's slide toward the missile.
    Fling {
        /// It then slides at least this fast.
        #[serde(default = "speed")]
        speed: Speed,
    },
    /// Slows the caster's slide.
    Brake {
        /// The share that is left.
        #[serde(default)]
        keeps: Share,
    },
    /// Lowers the caster's knockback meter.
    Cleanse {
        /// The share that is left.
        #[serde(default)]
        keeps: Share,
    },
    /// Raises the caster's health to so much. In `on_death` that saves it.
    Revive {
        /// That health.
        health: Damage,
    },
    /// Hurts the caster, but never kills it.
    Recoil {
        /// The damage.
        damage: Damage,
        /// What it takes off the caster's knockback meter, for each victim of the blasts before it in the list.
        #[serde(default)]
        relief: Strength,
    },
    /// Gives health, and takes half as much off the knockback meter.
    Heal {
        /// The health.
        #[serde(default = "damage")]
        amount: Damage,
        /// Whether it gives that for each victim of the blasts before it in the list.
        #[serde(default)]
        per_victim: bool,
        /// Who gets it. If left out, that is the victim, or the caster where there is none.
        on: Option<Who>,
    },
    /// Gives a status, in place of any of the same kind. It lasts as long as the longer of the two.
    Status {
        /// The status.
        status: StatusId,
        /// How long it lasts.
        #[serde(default = "duration")]
        seconds: Time,
        /// How strong it is. The status says what that means.
        #[serde(default)]
        power: Speed,
        /// Who gets it. If left out, that is the victim, or the caster where there is none.
        on: Option<Who>,
    },
    /// Ends a status.
    Cure {
        /// The status, or every curse if left out.
        status: Option<StatusId>,
        /// Who loses it. If left out, that is the victim, or the caster where there is none.
        on: Option<Who>,
    },
    /// Changes the missile's damage from now on.
    Empower {
        /// What the damage is multiplied by.
        #[serde(default = "Amount::<10>::one")]
        times: Amount<10>,
        /// What is added to it at the end of the missile's life, and a part of which is added before.
        #[serde(default)]
        with_age: Strength,
    },
    /// Changes one of the missile's stats from now on.
    Grow(Grow),
    /// Makes the spell ready to cast again.
    Refresh,
    /// Lands the caster's aura on the victim too, if it has one.
    Unleash {
        /// What the push of the aura, and of later hits in this list, is multiplied by.
        #[serde(default = "Share::one")]
        push: Share,
    },
    /// Moves the caster at once.
    Blink {
        /// Where to.
        #[serde(default)]
        to: Place,
        /// The share of its knockback that comes along.
        #[serde(default = "Strength::one")]
        keeps: Strength,
    },
    /// Notes the caster's health and knockback, for `rewind`.
    Remember,
    /// Takes the caster to the missile, as it was at `remember` and with no curses.
    Rewind {
        /// The share that stays of what the knockback meter has gained meanwhile.
        #[serde(default)]
        keeps: Strength,
    },
    /// Sends out more missiles from here, fanned about the way that this one is going.
    Launch {
        /// One of the spell's `missiles`, or the spell's own name for its first.
        missile: FormId,
        /// How many.
        #[serde(default = "Amount::<MAX_COUNT>::one")]
        count: Amount<MAX_COUNT>,
        /// The angle from each to the next, in radians.
        #[serde(default)]
        spread: Amount<7>,
    },
    /// Makes a seeker chase the enemy that is now nearest.
    Retarget,
    /// Shows the spell's impact, and does nothing else.
    Flash,
    /// Chooses between two lists, by whether all that it asks is so.
    If {
        #[serde(rename = "*")]
        #[cfg_attr(feature = "schema", schemars(flatten))]
        test: Test,
        /// What happens if it is.
        #[serde(default)]
        then: Effects,
        /// What happens if it is not.
        #[serde(default, rename = "else")]
        otherwise: Effects,
    },

    /// Ends the missile with its impact. A missile that meets something does this first, unless its list gives it a
    /// fate: `burst`, `fizzle`, `vanish`, `end`, `pass`, `pierce`, `bounce`, `reflect`, `become`, `leap` or `swap`.
    Burst,
    /// Ends the missile with a puff, as at the end of its range.
    Fizzle,
    /// Ends the missile with nothing to see.
    Vanish,
    /// Ends the missile as if its time had run out, so that `on_end` happens.
    End,
    /// Lets the missile fly on, through the victim if there is one.
    Pass {
        /// How long until it can meet that victim again. If left out, that is until it passes another.
        seconds: Option<Time>,
    },
    /// Lets the missile fly on through the victim. It remembers any number of them, until it becomes another or is
    /// reflected. One that circles forgets a victim that it has left behind.
    Pierce,
    /// Bounces the missile off what it met.
    Bounce {
        /// If given, it leaves straight outward, at this share of its speed.
        rebound: Option<Share>,
    },
    /// Sends the missile back off a shield. It then strikes for the shield's owner, with nine tenths of its range.
    Reflect,
    /// Turns the missile into another, where it is. In `on_cast` it chooses which missile is cast.
    Become {
        /// One of the spell's `missiles`, or the spell's own name for its first.
        missile: FormId,
        /// Whether it leaves the way that a second press is aimed, or else that the caster is heading.
        #[serde(default)]
        aimed: bool,
    },
    /// Turns the missile toward the nearest body of either side, but for the victim or else the caster.
    Leap(Leap),
    /// Ends the missile, and trades the caster's place with what it met. A boss and a hall's pillars stay put.
    Swap,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Hit {
    /// The damage.
    pub damage: Damage,
    /// What the push that the damage gives is multiplied by.
    pub push: Strength,
    /// How fast it throws the victim upward, in units a second.
    pub lift: Amount<3000>,
    /// The way that it pushes.
    pub way: Way,
}

impl Default for Hit {
    fn default() -> Self {
        Self { damage: damage(), push: Stat::Push.into(), lift: Stat::Lift.into(), way: Way::Away }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Blast {
    /// Its middle.
    pub at: Place,
    /// How far it reaches. With 0 there is no blast.
    pub radius: Amount<4000>,
    /// The share of its damage that is left at its edge.
    pub edge_damage: Share,
    /// The damage at its edge, in place of a share.
    pub damage_at_edge: Option<Strength>,
    /// The share of its push that is left at its edge.
    pub edge_push: Share,
    /// Whether it leaves out the body that the missile met.
    pub spares_victim: bool,
    #[serde(rename = "*")]
    #[cfg_attr(feature = "schema", schemars(flatten))]
    pub hit: Hit,
}

impl Default for Blast {
    fn default() -> Self {
        Self {
            at: Place::Here,
            radius: Stat::Area.into(),
            edge_damage: Share::one(),
            damage_at_edge: None,
            edge_push: Share::one(),
            spares_victim: false,
            hit: Hit::default(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Leap {
    /// The missile that it becomes.
    pub missile: FormId,
    /// The speed that it leaves at.
    #[serde(default = "speed")]
    pub speed: Speed,
    /// How long it then flies, in place of that missile's own time.
    pub seconds: Option<Time>,
    /// Whether it aims ahead of a body that walks.
    #[serde(default)]
    pub leads: bool,
    /// If given, only this share of its damage is left, and never more than 0.99. Below 1 damage it does not leap.
    pub keeps: Option<Strength>,
    /// What happens if it does not leap, after which it is gone.
    #[serde(default, rename = "else")]
    pub otherwise: Effects,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Grow {
    /// The stat.
    pub stat: Growing,
    /// What is added to it, which may be less than 0.
    pub by: ByLevel<{ -10_000 }, 10_000>,
    /// What that is multiplied by.
    #[serde(default)]
    pub per: Measure,
    /// The status whose power is the measure.
    pub status: Option<StatusId>,
    /// It stops at this value.
    pub limit: Option<Strength>,
}

fn damage() -> Damage {
    Stat::Damage.into()
}

fn duration() -> Time {
    Stat::Duration.into()
}

fn speed() -> Speed {
    Stat::Speed.into()
}

/// One of the forms that a spell's missiles can have. The first is the one that is cast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct FormId(pub u16);

impl FormId {
    pub(super) const KIND: &str = "missile";
}

impl<'de> Deserialize<'de> for FormId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cinderlock_tables::reference(Self::KIND, deserializer).map(Self)
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([] FormId, |_| {
    schemars::json_schema!({ "type": "string", "title": "the name of a missile" })
});

/// Effects that happen one after another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effects(pub Vec<Effect>);

impl<'de> Deserialize<'de> for Effects {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AtMost::<MAX_EFFECTS, Effect>::deserialize(deserializer).map(Self)
    }
}

#[cfg(feature = "schema")]
cinderlock_tables::inline_schema!([] Effects, |generator| {
    let bare_name = schemars::json_schema!({ "type": "string", "title": "the name of an effect" });
    let effect = schemars::json_schema!({ "anyOf": [bare_name, generator.subschema_for::<Effect>()] });
    schemars::json_schema!({ "type": "array", "items": effect, "maxItems": MAX_EFFECTS })
});

impl Effects {
    /// Whether `test` holds for any of them, those within an `if` or a `leap` included.
    pub(crate) fn any(&self, test: &mut impl FnMut(&Effect) -> bool) -> bool {
        self.0.iter().any(|effect| {
            test(effect)
                || match effect {
                    Effect::If { then, otherwise, .. } => then.any(test) || otherwise.any(test),
                    Effect::Leap(leap) => leap.otherwise.any(test),
                    _ => false,
                }
        })
    }
}

impl Effect {
    /// Whether it says what becomes of the missile.
    pub(crate) fn is_fate(&self) -> bool {
        use Effect::*;
        matches!(self, Burst | Fizzle | Vanish | End | Swap) || self.keeps_flying()
    }

    pub(super) fn keeps_flying(&self) -> bool {
        use Effect::*;
        matches!(self, Pass { .. } | Pierce | Bounce { .. } | Reflect | Become { .. } | Leap(_))
    }

    /// Whether it reads `stat` where its table does not name that.
    pub(super) fn implies(&self, stat: Stat) -> bool {
        let stat = Some(stat);
        let is_of_hit = |hit: &Hit| [hit.damage.stat(), hit.push.stat(), hit.lift.stat()].contains(&stat);
        match self {
            Self::Hit(hit) => is_of_hit(hit),
            Self::Blast(blast) => is_of_hit(&blast.hit) || blast.radius.stat() == stat,
            Self::Strip { .. } => is_of_hit(&Hit::default()),
            Self::Heal { amount, .. } => amount.stat() == stat,
            Self::Status { seconds, .. } => seconds.stat() == stat,
            Self::Leap(Leap { speed, .. }) | Self::Shove { speed, .. } | Self::Fling { speed } => speed.stat() == stat,
            _ => false,
        }
    }

    /// Whether it does nothing unless the missile has met something.
    pub(super) fn needs_contact(&self) -> bool {
        use Effect::*;
        match self {
            Heal { on, .. } | Status { on, .. } | Cure { on, .. } => *on == Some(Who::Victim),
            _ => matches!(
                self,
                Hit(_)
                    | Strip { .. }
                    | Push { .. }
                    | Shove { .. }
                    | Release { .. }
                    | Unleash { .. }
                    | Bounce { .. }
                    | Reflect
                    | Swap
            ),
        }
    }
}
