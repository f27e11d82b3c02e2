//! The look of a spell.

use cinderlock_game::Part;
use cinderlock_tables::Number;
use schemars::JsonSchema;
use serde::Deserialize;

use super::effect::Effect;
use super::fields::{all_optional, name, text};
use super::icon::Icon;
use super::paint::Colour;
use super::sound::Sound;

/// What a spell is called, and how it shows and sounds.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct SpellLook {
    /// The spell whose look gives the keys that are left out, other than `name` and `text`.
    pub like: Option<String>,
    /// Its name, of up to 40 letters. Without it, its key with capitals.
    #[serde(default, deserialize_with = "name")]
    pub name: Option<String>,
    /// What it does, in a line of up to 200 letters.
    #[serde(default, deserialize_with = "text")]
    pub text: String,
    /// The colour of its card, and of the strokes and layers that have none of their own.
    pub colour: Colour,
    /// A PNG, BLP, TGA or DDS file, or a list of strokes.
    pub icon: Icon,
    /// What its caster's model does while it is cast.
    pub pose: Pose,
    /// Shows before the caster for as long as the spell is aimed.
    pub charge: Effect,
    /// Happens at the caster's hand as the cast begins.
    pub cast: Effect,
    /// Shows on the caster until the cast is over.
    pub wind_up: Effect,
    /// Shows round the missile and under it: its light, its shadow, and whose it is.
    pub halo: Effect,
    /// Shows as the missile, or as whatever else the spell leaves in the world.
    pub missile: Effect,
    /// Follows the missile. Its particles come in a puff for every 15 units of flight.
    pub trail: Effect,
    /// Follows the shot, on its second leg and its way back too, as a trail does, to say whose it is.
    pub motes: Effect,
    /// What differs for one part of the spell.
    #[serde(default)]
    parts: Parts,
    /// Whether the missile of a mark falls on it from the sky, in the second half of its life.
    pub falls: bool,
    /// Happens where the missile hits something, facing the way that it flew.
    pub impact: Effect,
    /// Happens where the missile runs out.
    pub fizzle: Effect,
    /// Happens where the spell strikes an area.
    pub blast: Effect,
    /// How hard a blast shakes the camera.
    #[serde(with = "Number::<0, 1>")]
    pub shake: f32,
    /// Happens at the end of the spell's ray. A layer with a `line` lies along the ray.
    pub beam: Effect,
    /// Happens where the spell takes a warlock from.
    pub vanish: Effect,
    /// Happens where it takes the warlock to. A layer with a `line` lies along the way.
    pub appear: Effect,
    /// What the shared camera leaves room for, since the spell may take its caster there at once.
    pub keep_in_view: KeepInView,
    /// Its sounds.
    pub sounds: SpellSounds,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum Pose {
    /// It plays Spell, or else Attack.
    Cast,
    /// It plays Spell Slam, or else Attack Slam.
    Slam,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub(crate) enum KeepInView {
    /// Nothing.
    Nothing,
    /// The spell's range round its caster.
    Range,
    /// Wherever its missiles are.
    Missiles,
}

/// The sounds of a spell.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub(crate) struct SpellSounds {
    /// The cast begins.
    pub cast: Sound,
    /// The missile hits something.
    pub impact: Sound,
    /// The missile runs out.
    pub fizzle: Sound,
    /// The spell strikes an area.
    pub blast: Sound,
    /// Its ray flashes.
    pub beam: Sound,
    /// It moves a warlock at once.
    pub blink: Sound,
}

/// The parts that a spell's missiles can be.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
struct Parts {
    /// The shot that was cast.
    shot: PartLook,
    /// The shot after it has turned toward a new target.
    second_leg: PartLook,
    /// The shot on its way back.
    returning: PartLook,
    /// An orb that throws shards.
    source: PartLook,
    /// One of the many missiles of a spray or a fan.
    shard: PartLook,
    /// What goes wherever the caster does.
    aura: PartLook,
    /// What stays on the ground.
    mark: PartLook,
    /// The far end of a link.
    tether: PartLook,
    /// What clings to a body, at the height of its chest.
    rider: PartLook,
    /// What shows round a copy of the caster, whose model is drawn there.
    double: PartLook,
    /// What lies on the ground before something happens there.
    warning: PartLook,
}

/// What one part has in place of its spell's effects.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct PartLook {
    /// Takes the place of the spell's `halo`.
    halo: Option<Effect>,
    /// Takes the place of the spell's `missile`.
    missile: Option<Effect>,
    /// Takes the place of the spell's `trail`.
    trail: Option<Effect>,
}

/// The effects of one missile.
pub(crate) struct MissileLook<'a> {
    pub halo: &'a Effect,
    pub missile: &'a Effect,
    pub trail: &'a Effect,
    pub motes: Option<&'a Effect>,
}

impl SpellLook {
    pub(crate) fn of_part(&self, part: Part) -> MissileLook<'_> {
        let own = match part {
            Part::SecondLeg => &self.parts.second_leg,
            Part::Returning => &self.parts.returning,
            Part::Source => &self.parts.source,
            Part::Shard => &self.parts.shard,
            Part::Aura => &self.parts.aura,
            Part::Mark => &self.parts.mark,
            Part::Tether => &self.parts.tether,
            Part::Rider => &self.parts.rider,
            Part::Double => &self.parts.double,
            Part::Warning => &self.parts.warning,
            _ => &self.parts.shot,
        };
        MissileLook {
            halo: own.halo.as_ref().unwrap_or(&self.halo),
            missile: own.missile.as_ref().unwrap_or(&self.missile),
            trail: own.trail.as_ref().unwrap_or(&self.trail),
            motes: matches!(part, Part::Shot | Part::SecondLeg | Part::Returning).then_some(&self.motes),
        }
    }
}
