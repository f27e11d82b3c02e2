//! The minions and bosses of a siege. Each is about 100 units tall or long, and the game scales it.

mod biped;
mod blinker;
mod bomber;
mod broodmother;
mod brute;
mod colossus;
mod crawler;
mod floater;
mod rime_queen;
mod rime_totem;
mod scuttler;
mod shieldback;
mod spitter;
mod star_eater;
mod tyrant;
mod yeti;

pub(crate) use blinker::bake as blinker;
pub(crate) use bomber::bake as bomber;
pub(crate) use broodmother::bake as broodmother;
pub(crate) use brute::bake as brute;
use cinderlock_mdx::{Model, Sequence};
pub(crate) use colossus::bake as colossus;
pub(crate) use rime_queen::bake as rime_queen;
pub(crate) use rime_totem::bake as rime_totem;
pub(crate) use scuttler::bake as scuttler;
pub(crate) use shieldback::bake as shieldback;
pub(crate) use spitter::bake as spitter;
pub(crate) use star_eater::bake as star_eater;
pub(crate) use tyrant::bake as tyrant;
pub(crate) use yeti::bake as yeti;

use crate::tools::animate::record;
use crate::tools::curves::ramp;
use crate::tools::skeleton::{Poser, Skeleton};
use crate::tools::stance::Stance;

/// Every sequence lasts this long, and the game plays each at its own rate. An attack lands at 600.
const LENGTH_MS: f32 = 1000.0;

/// A foe's animations. Each takes the share of its sequence that has passed.
struct Motions {
    stand: fn(f32) -> Stance,
    walk: fn(f32) -> Stance,
    attack: fn(f32) -> Stance,
    spell: fn(f32) -> Stance,
    slide: fn(f32) -> Stance,
    death: fn(f32) -> Stance,
}

impl Motions {
    /// Adds every sequence to `model`. The walk covers `stride` units, and only it gives `pose` a phase.
    fn record(
        &self,
        model: &mut Model,
        skeleton: &Skeleton,
        stride: f32,
        pose: impl Fn(&mut Poser, Stance, Option<f32>),
    ) {
        let Self { stand, walk, attack, spell, slide, death } = *self;
        for (name, motion, loops) in [
            ("Stand", stand, true),
            ("Walk", walk, true),
            ("Attack", attack, false),
            ("Spell", spell, false),
            ("Stand Hit", slide, true),
            ("Death", death, false),
        ] {
            let flags = if loops { 0 } else { Sequence::NON_LOOPING };
            let walks = name == "Walk";
            let sequence = Sequence {
                name: name.into(),
                flags,
                move_speed: if walks { stride } else { 0.0 },
                ..Sequence::default()
            };
            record(model, skeleton, sequence, LENGTH_MS as u32, |poser, time| {
                pose(poser, motion(time / LENGTH_MS), walks.then_some(time / LENGTH_MS));
            });
        }
    }
}

/// A foot's offset from its rest, `phase` strides after it came down. It is on the ground for half of each stride.
fn footfall(phase: f32, stride: f32) -> glam::Vec3 {
    let phase = phase.rem_euclid(1.0);
    let swing = (2.0 * phase - 1.0).max(0.0);
    glam::vec3(0.25 - phase + ramp(0.0, 1.0, swing), 0.0, 0.16 * (swing * std::f32::consts::PI).sin()) * stride
}

fn wave(share: f32, beats: f32) -> f32 {
    (share * beats * std::f32::consts::TAU).sin()
}
