//! A siege's foes on screen.

use anyhow::{Context, Result};
use cinderlock_game::{Event, FoeState};
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, ModelId, Renderer, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::client::View;
use crate::content::ModelFile;
use crate::content::foe_looks::{self, FOE_LOOKS, foe_look};
use crate::gfx::upload_model;
use crate::scene::effects::draw::shadow;
use crate::scene::effects::particles::Particles;
use crate::scene::effects::{bursts, emitters};
use crate::scene::interpolation;
use crate::scene::stage::Stage;

/// Every sequence of a foe has this length.
const SEQUENCE_MS: f32 = 1000.0;
/// An attack lands this far into its sequence.
const IMPACT_MS: f32 = 600.0;
const BLEND_SECONDS: f32 = 0.12;
/// Foes with ids that follow each other start their sequences this far apart, so that a crowd is not in step.
const STAGGER_MS: u32 = 377;
/// The feet take turns this often, whatever came between two steps.
const FOOTFALL_TICKS: u32 = 40;
/// A rest that is shorter than this is not worth a change of pose.
const MIN_REST_TICKS: u32 = 12;
const TURN_RATE: f32 = 10.0;
const FLASH_FADE_RATE: f32 = 6.0;
/// A boss turns, rises and plays its sequences this many times as slowly as a minion.
const BOSS_SLOWNESS: f32 = 2.0;
/// A boss whose feet are below this height is in the lava.
const BURNING_HEIGHT: f32 = -20.0;
const BOSS_FLAMES: f32 = 4.0;

const RISING_SECONDS: f32 = 0.45;
/// A minion's corpse is gone after this long.
const CORPSE_SECONDS: f32 = 1.4;
const BOSS_CORPSE_SECONDS: f32 = CORPSE_SECONDS * 3.0;
/// A foe rises from this depth and sinks to it, in its model's units.
const BURIAL_DEPTH: f32 = 100.0;

const HIT_FLASH_COLOUR: Vec3 = vec3(0.7, 0.6, 0.45);
/// A boss gets this much redder with each phase of its fight.
const RAGE_COLOUR: Vec3 = vec3(0.07, 0.0, 0.0);
const ROOTED_TINT: Vec3 = vec3(0.6, 1.1, 0.6);

/// A foe's sequences, in the order that its model has them.
#[derive(Clone, Copy, PartialEq)]
enum FoeAct {
    Stand,
    Walk,
    Attack,
    Spell,
    Slide,
    Die,
}

struct FoeModel {
    id: ModelId,
    /// The ground that one round of its walk covers.
    stride: f32,
}

pub(in crate::scene) struct Foes {
    /// The model for each of [`FOE_LOOKS`].
    models: Vec<FoeModel>,
    /// The foes in sight and the corpses, in the order of their ids.
    actors: Vec<FoeActor>,
}

impl Foes {
    pub(in crate::scene) fn new(renderer: &mut Renderer) -> Result<Self> {
        let mut models = Vec::new();
        for look in &FOE_LOOKS {
            let file = ModelFile::builtin(look.name)?;
            let walk = file.model.sequences.get(FoeAct::Walk as usize).context(look.name)?;
            let (model, _) = upload_model(renderer, &file);
            models.push(FoeModel { id: model.id, stride: walk.move_speed });
        }
        Ok(Self { models, actors: Vec::new() })
    }

    pub(in crate::scene) fn clear(&mut self) {
        self.actors.clear();
    }

    /// The index of the foe with this id, or else where it belongs.
    fn search(&self, id: u32) -> Result<usize, usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.state.id)
    }

    pub(in crate::scene) fn observe(&mut self, event: &Event, flashes_enabled: bool) {
        let (Event::FoeHit { foe, .. } | Event::FoeDeath { foe, .. }) = *event else { return };
        let Ok(index) = self.search(foe) else { return };
        match event {
            Event::FoeDeath { .. } => self.actors[index].dead_for = Some(0.0),
            _ => self.actors[index].flash = f32::from(flashes_enabled),
        }
    }

    pub(in crate::scene) fn update(&mut self, view: &View, stage: &Stage, seconds: f32, particles: &mut Particles) {
        let foes = &view.snapshot.foes;
        let is_in_sight = |actor: &FoeActor| foes.binary_search_by_key(&actor.state.id, |foe| foe.id).is_ok();
        for &foe in foes {
            match self.search(foe.id) {
                Ok(index) => self.actors[index].state = foe,
                Err(index) => self.actors.insert(index, FoeActor::new(foe, view, stage, particles)),
            }
        }
        for actor in &mut self.actors {
            let old_feet = actor.feet;
            if is_in_sight(actor) {
                actor.feet = stage.on_ground(actor.state.leg.at(view.snapshot.tick, view.fraction));
            }
            let stride = self.models[foe_looks::index(actor.state.breed)].stride * actor.scale();
            actor.animate(view, old_feet.distance(actor.feet) / stride, seconds);
            actor.advance_timers(seconds);
            if actor.state.is_boss() && actor.feet.z < BURNING_HEIGHT {
                emitters::burning(particles, actor.feet, BOSS_FLAMES * seconds);
            }
        }
        self.actors.retain(|actor| match actor.dead_for {
            Some(dead_for) => dead_for < actor.corpse_seconds(),
            None => is_in_sight(actor),
        });
    }

    pub(in crate::scene) fn draw(&self, scene: &mut Scene) {
        for actor in &self.actors {
            actor.draw(self.models[foe_looks::index(actor.state.breed)].id, scene);
        }
    }
}

struct FoeActor {
    /// The foe as it was last seen.
    state: FoeState,
    feet: Vec3,
    facing: f32,
    act: FoeAct,
    elapsed_ms: f32,
    /// What played before, and the share of it that still shows.
    cross_fade: Option<(Playhead, f32)>,
    /// The strength of the flash of a hit, from 1 down to 0.
    flash: f32,
    /// How far it has come up through the floor, from 0 to 1.
    risen: f32,
    dead_for: Option<f32>,
}

impl FoeActor {
    fn new(state: FoeState, view: &View, stage: &Stage, particles: &mut Particles) -> Self {
        let feet = stage.on_ground(state.leg.at(view.snapshot.tick, view.fraction));
        // One that has only come out of the fog is on its way from somewhere.
        let has_just_spawned = state.leg.at(0, 0.0) == state.leg.at(u32::MAX, 0.0) && !state.sliding;
        if has_just_spawned {
            bursts::ground_dust(particles, feet, state.radius);
        }
        Self {
            feet,
            facing: state.heading,
            act: FoeAct::Stand,
            elapsed_ms: (state.id * STAGGER_MS % SEQUENCE_MS as u32) as f32,
            cross_fade: None,
            flash: 0.0,
            risen: if has_just_spawned { 0.0 } else { 1.0 },
            dead_for: (state.health <= 0.0).then_some(0.0),
            state,
        }
    }

    fn scale(&self) -> f32 {
        let look = foe_look(self.state.breed);
        look.scale * self.state.radius / look.usual_radius
    }

    fn slowness(&self) -> f32 {
        if self.state.is_boss() { BOSS_SLOWNESS } else { 1.0 }
    }

    fn corpse_seconds(&self) -> f32 {
        if self.state.is_boss() { BOSS_CORPSE_SECONDS } else { CORPSE_SECONDS }
    }

    fn choose_act(&self, tick: u32) -> FoeAct {
        let foe = &self.state;
        if self.dead_for.is_some() {
            FoeAct::Die
        } else if foe.attacking.is_some() {
            if foe.conjuring { FoeAct::Spell } else { FoeAct::Attack }
        } else if matches!(self.act, FoeAct::Attack | FoeAct::Spell) && self.elapsed_ms < SEQUENCE_MS - 1.0 {
            // It follows through.
            self.act
        } else if foe.sliding {
            FoeAct::Slide
        } else if foe.leg.pace(tick.saturating_sub(MIN_REST_TICKS)) + foe.leg.pace(tick) != Vec2::ZERO {
            FoeAct::Walk
        } else {
            FoeAct::Stand
        }
    }

    fn start(&mut self, act: FoeAct, tick: u32) {
        let playhead = Playhead { sequence: Some(self.act as usize), elapsed_ms: self.elapsed_ms as u32 };
        self.cross_fade = Some((playhead, 1.0));
        self.act = act;
        self.elapsed_ms = 0.0;
        if act == FoeAct::Walk {
            let length = SEQUENCE_MS as u32;
            let foot = tick / FOOTFALL_TICKS % 2;
            self.elapsed_ms = ((self.state.id + foot * length / 2) % length) as f32;
        }
    }

    /// Plays its sequence on, given that it has covered `strides` rounds of its walk in these `seconds`.
    fn animate(&mut self, view: &View, strides: f32, seconds: f32) {
        let act = self.choose_act(view.snapshot.tick);
        if act != self.act {
            self.start(act, view.snapshot.tick);
        }
        let by_the_clock = self.elapsed_ms + seconds * SEQUENCE_MS / self.slowness();
        self.elapsed_ms = match (act, self.state.attacking) {
            (FoeAct::Walk, _) => (self.elapsed_ms + strides * SEQUENCE_MS) % SEQUENCE_MS,
            (FoeAct::Stand | FoeAct::Slide, _) => by_the_clock % SEQUENCE_MS,
            (FoeAct::Attack | FoeAct::Spell, Some(wind_up)) => IMPACT_MS * interpolation::progress(view, wind_up),
            _ => by_the_clock.min(SEQUENCE_MS - 1.0),
        };
    }

    fn advance_timers(&mut self, seconds: f32) {
        if let Some((_, weight)) = &mut self.cross_fade {
            *weight -= seconds / BLEND_SECONDS;
        }
        self.cross_fade = self.cross_fade.filter(|(_, weight)| *weight > 0.0);
        let turn = Vec2::from_angle(self.facing).angle_to(Vec2::from_angle(self.state.heading));
        self.facing += turn * (TURN_RATE * seconds / self.slowness()).min(1.0);
        self.flash = (self.flash - FLASH_FADE_RATE * seconds).max(0.0);
        self.risen = (self.risen + seconds / RISING_SECONDS / self.slowness()).min(1.0);
        if let Some(dead_for) = &mut self.dead_for {
            *dead_for += seconds;
        }
    }

    fn draw(&self, model: ModelId, scene: &mut Scene) {
        let scale = self.scale();
        // A corpse darkens all the while, and sinks in the second half of its time.
        let decay = self.dead_for.map_or(0.0, |seconds| seconds / self.corpse_seconds());
        let sunk = (1.0 - self.risen).powi(2) + 1.2 * (decay - 0.5).max(0.0);
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(scale),
            Quat::from_rotation_z(self.facing),
            self.feet - Vec3::Z * BURIAL_DEPTH * scale * sunk,
        );
        let mut moment = Moment::new(Some(self.act as usize), self.elapsed_ms as u32);
        moment.fading = self.cross_fade;
        let mut actor = Actor::new(model, transform, moment);
        actor.tint = Vec3::splat(1.2 - 0.9 * decay);
        if self.state.rooted {
            actor.tint *= ROOTED_TINT;
        }
        actor.flash = HIT_FLASH_COLOUR * self.flash / scale.max(1.0) + RAGE_COLOUR * f32::from(self.state.phase);
        scene.actors.push(actor);
        shadow(scene, self.feet.truncate(), 1.7 * self.state.radius, 0.55 * (1.0 - decay));
    }
}
