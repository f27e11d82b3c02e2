//! A siege's foes on screen.

use anyhow::{Context, Result};
use cinderlock_assets::Effect;
use cinderlock_game::{Event, FoeState};
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, ModelId, Renderer, Scene};
use glam::{Affine3A, Quat, Vec3, vec3, vec4};

use crate::client::View;
use crate::content::ModelFile;
use crate::content::foe_looks::{self, BEASTS};
use crate::gfx::upload_model;
use crate::scene::effects::fire;
use crate::scene::effects::particles::{Particles, mark};
use crate::scene::stage::Arena;

/// The length of every sequence, and the time in an attack at which it lands.
const LENGTH_MS: f32 = 1000.0;
const IMPACT_MS: f32 = 600.0;
const BLEND_SECONDS: f32 = 0.12;
const RISING_SECONDS: f32 = 0.45;
/// A minion's body is gone after this long, and a boss's after three times as long.
const FALLING_SECONDS: f32 = 1.4;
const TURN_RATE: f32 = 10.0;

/// In the order of a foe's sequences.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    Stand,
    Walk,
    Attack,
    Spell,
    Slide,
    Die,
}

struct Creature {
    /// As it was last seen.
    foe: FoeState,
    feet: Vec3,
    facing: f32,
    act: Act,
    elapsed_ms: f32,
    fading: Option<(Playhead, f32)>,
    flash: f32,
    /// From 0 under the ground to 1.
    risen: f32,
    dead_for: Option<f32>,
}

pub(crate) struct Horde {
    /// By breed, with the ground that its walk covers.
    models: Vec<(ModelId, f32)>,
    /// In the order of their ids.
    creatures: Vec<Creature>,
}

impl Horde {
    pub(crate) fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut models = Vec::new();
        for beast in &BEASTS {
            let file = ModelFile::builtin(beast.name)?;
            let walk = file.model.sequences.get(Act::Walk as usize).context(beast.name)?;
            models.push((upload_model(renderer, &file).0.id, walk.move_speed));
        }
        Ok(Self { models, creatures: Vec::new() })
    }

    pub(crate) fn clear(&mut self) {
        self.creatures.clear();
    }

    fn find(&self, id: u32) -> Result<usize, usize> {
        self.creatures.binary_search_by_key(&id, |creature| creature.foe.id)
    }

    pub(crate) fn observe(&mut self, event: &Event, flashes: bool) {
        let (Event::FoeHit { foe, .. } | Event::FoeDeath { foe, .. }) = *event else { return };
        let Ok(index) = self.find(foe) else { return };
        match event {
            Event::FoeDeath { .. } => self.creatures[index].dead_for = Some(0.0),
            _ => self.creatures[index].flash = f32::from(flashes),
        }
    }

    pub(crate) fn update(&mut self, view: &View, arena: &Arena, seconds: f32, particles: &mut Particles) {
        let (snapshot, foes) = (&view.snapshot, &view.snapshot.foes);
        for &foe in foes {
            match self.find(foe.id) {
                Ok(index) => self.creatures[index].foe = foe,
                Err(index) => self.creatures.insert(index, Creature::new(foe, view, arena, particles)),
            }
        }
        self.creatures.retain_mut(|creature| {
            let is_there = foes.binary_search_by_key(&creature.foe.id, |foe| foe.id).is_ok();
            let before = creature.feet;
            if is_there {
                creature.feet = arena.on_ground(creature.foe.leg.at(snapshot.tick, view.fraction));
            }
            let stride = self.models[foe_looks::index(creature.foe.breed)].1 * creature.scale();
            creature.animate(view, before.distance(creature.feet) / stride, seconds);
            if creature.foe.is_boss() && creature.feet.z < -20.0 {
                fire::burning(particles, creature.feet, 4.0 * seconds);
            }
            creature.dead_for.map_or(is_there, |seconds| seconds < creature.falling_seconds())
        });
    }

    pub(crate) fn show(&self, scene: &mut Scene) {
        for creature @ Creature { foe, feet, .. } in &self.creatures {
            let gone = creature.dead_for.map_or(0.0, |seconds| seconds / creature.falling_seconds());
            let sunk = (1.0 - creature.risen).powi(2) + 1.2 * (gone - 0.5).max(0.0);
            let (scale, turn) = (creature.scale(), Quat::from_rotation_z(creature.facing));
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(scale),
                turn,
                *feet - Vec3::Z * 100.0 * scale * sunk,
            );
            let mut moment = Moment::new(Some(creature.act as usize), creature.elapsed_ms as u32);
            moment.fading = creature.fading;
            let actor =
                scene.actors.push_mut(Actor::new(self.models[foe_looks::index(foe.breed)].0, transform, moment));
            actor.tint = Vec3::splat(1.2 - 0.9 * gone) * if foe.rooted { vec3(0.6, 1.1, 0.6) } else { Vec3::ONE };
            actor.flash =
                vec3(0.7, 0.6, 0.45) * creature.flash / scale.max(1.0) + vec3(0.07, 0.0, 0.0) * f32::from(foe.phase);
            mark(scene, Effect::Blob, feet.truncate(), 1.7 * foe.radius, 0.0, vec4(0.0, 0.0, 0.0, 0.55 * (1.0 - gone)));
        }
    }
}

impl Creature {
    fn new(foe: FoeState, view: &View, arena: &Arena, particles: &mut Particles) -> Self {
        let (tick, [from, to]) = (view.snapshot.tick, [0, u32::MAX].map(|tick| foe.leg.at(tick, 0.0)));
        // One that has only come out of the fog has been somewhere already.
        let (feet, is_rising) = (arena.on_ground(foe.leg.at(tick, view.fraction)), from == to && !foe.sliding);
        if is_rising {
            fire::rising(particles, feet, foe.radius);
        }
        Self {
            feet,
            facing: foe.heading,
            act: Act::Stand,
            elapsed_ms: (foe.id * 377 % 1000) as f32,
            fading: None,
            flash: 0.0,
            risen: f32::from(!is_rising),
            dead_for: (foe.health <= 0.0).then_some(0.0),
            foe,
        }
    }

    fn scale(&self) -> f32 {
        let beast = &BEASTS[foe_looks::index(self.foe.breed)];
        beast.scale * self.foe.radius / beast.usual_radius
    }

    fn falling_seconds(&self) -> f32 {
        FALLING_SECONDS * if self.foe.is_boss() { 3.0 } else { 1.0 }
    }

    /// It has gone `strides` in these `seconds`.
    fn animate(&mut self, view: &View, strides: f32, seconds: f32) {
        let (foe, tick) = (&self.foe, view.snapshot.tick);
        let is_following_through = matches!(self.act, Act::Attack | Act::Spell) && self.elapsed_ms < LENGTH_MS - 1.0;
        let act = match foe.attacking {
            _ if self.dead_for.is_some() => Act::Die,
            Some(_) if foe.conjuring => Act::Spell,
            Some(_) => Act::Attack,
            None if is_following_through => self.act,
            None if foe.sliding => Act::Slide,
            // A minion's short rests are not worth a change of pose.
            None if foe.leg.pace(tick.saturating_sub(12)) + foe.leg.pace(tick) != glam::Vec2::ZERO => Act::Walk,
            None => Act::Stand,
        };
        if act != self.act {
            let before = Playhead { sequence: Some(self.act as usize), elapsed_ms: self.elapsed_ms as u32 };
            // The feet take turns, whatever came between two steps.
            let start = if act == Act::Walk { (foe.id + tick / 40 % 2 * 500) % 1000 } else { 0 };
            (self.act, self.elapsed_ms, self.fading) = (act, start as f32, Some((before, 1.0)));
        }
        let slowness = if foe.is_boss() { 2.0 } else { 1.0 };
        let later = self.elapsed_ms + seconds * LENGTH_MS / slowness;
        self.elapsed_ms = match (act, foe.attacking) {
            (Act::Walk, _) => (self.elapsed_ms + strides * LENGTH_MS) % LENGTH_MS,
            (Act::Stand | Act::Slide, _) => later % LENGTH_MS,
            (Act::Attack | Act::Spell, Some([began, lands])) => {
                IMPACT_MS
                    * ((tick.saturating_sub(began) as f32 + view.fraction) / lands.saturating_sub(began).max(1) as f32)
                        .min(1.0)
            }
            _ => later.min(LENGTH_MS - 1.0),
        };
        self.fading = self
            .fading
            .map(|(before, share)| (before, share - seconds / BLEND_SECONDS))
            .filter(|(_, share)| *share > 0.0);
        let turn = glam::Vec2::from_angle(self.facing).angle_to(glam::Vec2::from_angle(foe.heading));
        self.facing += turn * (TURN_RATE * seconds / slowness).min(1.0);
        self.flash = (self.flash - 6.0 * seconds).max(0.0);
        self.risen = (self.risen + seconds / RISING_SECONDS / slowness).min(1.0);
        self.dead_for = self.dead_for.map(|before| before + seconds);
    }
}
