//! What each spell looks like.

use cinderlock_game::Spell;
use glam::Vec3;

use crate::util::rgb;

/// The colour of a spell's icon and of its effects.
pub(crate) fn spell_colour(spell: Spell) -> Vec3 {
    rgb(match spell {
        Spell::Fireball => 0xff8a26,
        Spell::Scourge => 0xff3a4e,
        Spell::Lightning => 0x9fd0ff,
        Spell::Homing => 0xff5ad8,
        Spell::Boomerang => 0xffe070,
        Spell::Teleport => 0x6a8cff,
        Spell::Thrust => 0xffc49a,
        Spell::Swap => 0x3df0c8,
        Spell::Drain => 0xe0245e,
        Spell::FireSpray => 0xffb428,
        Spell::Bouncer => 0xa6ff3c,
        Spell::Meteor => 0xff5a1e,
        Spell::Splitter => 0x5ce1ff,
        Spell::WindWalk => 0xc8f0e0,
        Spell::Shield => 0x64b4ff,
        Spell::TimeShift => 0xf0d080,
        Spell::Rush => 0xfff04a,
        Spell::Link => 0x7dffea,
        Spell::Gravity => 0xa45cff,
        Spell::Entangle => 0x4cd648,
        _ => 0xdce8f0,
    })
}
