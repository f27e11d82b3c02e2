//! One warlock on screen: where it is, what it is acting, and how it looks.

use cinderlock_assets::Effect;
use cinderlock_game::{Part, Phase, Spell, Status, TICKS_PER_SECOND, TICKS_PER_STEP, WarlockState};
use cinderlock_mdx::Pose;
use cinderlock_renderer::{Actor, ModelId, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::animator::Animator;
use super::character_model::CharacterModel;
use crate::client::View;
use crate::content::acts::Act;
use crate::content::spell_colour;
use crate::scene::effects::draw::{COMPASS_RADIUS, shadow, splat};
use crate::scene::effects::particles::Particles;
use crate::scene::effects::{bursts, emitters};
use crate::scene::interpolation;
use crate::scene::stage::Stage;

/// A warlock braces itself against knockback of this many units a second.
const BRACING_SPEED: f32 = 190.0;
const SKIDDING_SPEED: f32 = BRACING_SPEED / 2.0;
/// A warlock in lava stands this far under its surface.
const WADING_DEPTH: f32 = 12.0;

// A corpse darkens, lies for a while, and then sinks.
const DARKENING_SECONDS: f32 = 2.0;
const CORPSE_DARKNESS: f32 = 0.6;
const LYING_SECONDS: f32 = 5.0;
const SINKING_SECONDS: f32 = 2.0;
const SINKING_DEPTH: f32 = 45.0;

/// Warlocks are small on screen, so they are lit more brightly than their surroundings.
const BRIGHTNESS: f32 = 1.25;
const HIT_FLASH_COLOUR: Vec3 = vec3(0.9, 0.8, 0.6);
const FULL_FLASH_DAMAGE: f32 = 4.0;
const MIN_FLASH: f32 = 0.3;
const LAVA_GLOW_COLOUR: Vec3 = vec3(0.3, 0.09, 0.0);
const SHADOW_OFFSET: Vec2 = vec2(12.0, 8.0);
const SHADOW_RADIUS: f32 = 56.0;
const SHADOW_OPACITY: f32 = 0.68;

// How fast each of these fades or catches up, per second.
const FLASH_FADE_RATE: f32 = 5.0;
const HEAT_RATE: f32 = 6.0;
const TRAILING_HEALTH_RATE: f32 = 2.5;

/// There is room for a sequence's name of this length, so that a change of act need not allocate.
const USUAL_NAME_BYTES: usize = 32;

pub(crate) struct WarlockActor {
    /// Where the warlock or its ghost is drawn.
    pub feet: Vec3,
    /// Falls slowly to the real health, so that a bar can show what was just lost.
    pub trailing_health: f32,
    /// The name of the sequence that plays.
    pub animation: String,
    /// The name of the model that it wears.
    pub model_name: String,
    /// From its feet to where its last spell left it.
    pub(in crate::scene) hand_offset: Vec3,
    seat: usize,
    model: Option<ModelId>,
    animator: Animator,
    pose_scratch: Pose,
    /// Where the model is drawn. A ghost leaves its body behind.
    body: Vec3,
    body_facing: f32,
    /// A cast that a tick has begun since the last frame.
    new_cast: Option<Spell>,
    /// The strength of the flash of a hit, from 1 down to 0.
    flash: f32,
    /// How far it has sunk into the lava and glows with it, from 0 to 1.
    heat: f32,
    dead_for: f32,
}

fn slide_speed(warlock: &WarlockState) -> f32 {
    warlock.slid.truncate().length() * (TICKS_PER_SECOND as f32 / TICKS_PER_STEP as f32)
}

impl WarlockActor {
    pub(in crate::scene) fn new(seat: usize, warlock: &WarlockState) -> Self {
        Self {
            feet: warlock.position,
            trailing_health: warlock.health,
            animation: String::with_capacity(USUAL_NAME_BYTES),
            model_name: String::new(),
            hand_offset: Vec3::ZERO,
            seat,
            model: None,
            animator: Animator::new(seat),
            pose_scratch: Pose::default(),
            body: warlock.position,
            body_facing: warlock.facing,
            new_cast: None,
            flash: 0.0,
            heat: 0.0,
            // A newcomer who waits for the next round has no body to show.
            dead_for: if warlock.alive { 0.0 } else { f32::INFINITY },
        }
    }

    pub(in crate::scene) fn begin_cast(&mut self, spell: Spell) {
        self.new_cast = Some(spell);
    }

    /// Lights it up for a hit.
    pub(in crate::scene) fn flash(&mut self, damage: f32) {
        self.flash = self.flash.max((damage / FULL_FLASH_DAMAGE).clamp(MIN_FLASH, 1.0));
    }

    pub(in crate::scene) fn update(
        &mut self,
        view: &View,
        model: &CharacterModel,
        stage: &Stage,
        seconds: f32,
        particles: &mut Particles,
    ) {
        let warlock = &view.snapshot.warlocks[self.seat];
        let size = view.rules.warlock_size();
        let position = interpolation::warlock_position(view, self.seat);
        let facing = interpolation::warlock_facing(view, self.seat);
        let ground = stage.on_ground(position.truncate());
        self.feet = if warlock.airborne { position.max(ground) } else { ground };
        if !warlock.ghost {
            self.body = self.feet;
            self.body_facing = facing;
        }
        if self.model != Some(model.gpu.id) {
            self.change_model(model);
        }
        self.advance_timers(warlock, model, seconds);

        if warlock.in_lava && !warlock.ghost && self.dead_for < LYING_SECONDS {
            emitters::burning(particles, self.feet, seconds);
        } else if slide_speed(warlock) > SKIDDING_SPEED && !warlock.airborne {
            emitters::skidding(particles, self.feet, warlock.slid.truncate(), slide_speed(warlock) * seconds);
        }
        let new_cast = self.new_cast.take();
        if let Some(spell) = new_cast {
            self.hand_offset = Quat::from_rotation_z(facing) * self.casting_point(model) * size;
            bursts::launch(particles, self.feet, self.feet + self.hand_offset, warlock.heading, spell_colour(spell));
        }

        let has_finished = self.animator.has_finished(model);
        let act = self.choose_act(view, has_finished);
        // What is cast without a lock does not break a stride.
        let restarts = (new_cast.is_some() && warlock.casting.is_some()) || (act == Act::Stand && has_finished);
        if restarts || self.animator.act() != Some(act) {
            self.animator.start(act, model);
            model.sequence_name(self.animator.sequence()).clone_into(&mut self.animation);
        }
        self.animator.advance(model, warlock.walked.length() * TICKS_PER_SECOND as f32 / size, seconds);
    }

    fn change_model(&mut self, model: &CharacterModel) {
        self.model = Some(model.gpu.id);
        self.model_name.clone_from(&model.name);
        self.animator.stop();
        self.hand_offset = self.casting_point(model);
    }

    fn casting_point(&mut self, model: &CharacterModel) -> Vec3 {
        model.casting_point(&self.animator.moment(), &mut self.pose_scratch)
    }

    fn advance_timers(&mut self, warlock: &WarlockState, model: &CharacterModel, seconds: f32) {
        self.flash = (self.flash - FLASH_FADE_RATE * seconds).max(0.0);
        self.heat += (f32::from(warlock.in_lava) - self.heat) * (HEAT_RATE * seconds).min(1.0);
        self.trailing_health += (warlock.health - self.trailing_health) * (TRAILING_HEALTH_RATE * seconds).min(1.0);
        if warlock.alive {
            self.dead_for = 0.0;
        } else if model.has_death_sequence() {
            self.dead_for += seconds;
        } else {
            // With no way to fall, it sinks at once.
            self.dead_for = (self.dead_for + seconds).max(LYING_SECONDS);
        }
    }

    /// Picks the act to show. `has_finished` says whether the one that plays has come to its end.
    fn choose_act(&self, view: &View, has_finished: bool) -> Act {
        let snapshot = view.snapshot;
        let warlock = &snapshot.warlocks[self.seat];
        if !warlock.alive {
            Act::Die
        } else if let Some(spell) = warlock.casting {
            if spell == Spell::Scourge { Act::Slam } else { Act::Cast }
        } else if warlock.airborne {
            Act::Flail
        } else if slide_speed(warlock) > BRACING_SPEED || warlock.on_prop {
            Act::Slide
        } else if warlock.travelling {
            Act::Walk
        } else if !has_finished && let Some(follow_through @ (Act::Cast | Act::Slam)) = self.animator.act() {
            follow_through
        } else if snapshot.missiles.iter().any(|missile| missile.owner == self.seat && missile.part == Part::Tether) {
            Act::Channel
        } else if matches!(snapshot.progress.phase, Phase::RoundOver { .. } | Phase::MatchOver { .. }) {
            Act::Cheer
        } else {
            Act::Stand
        }
    }

    pub(in crate::scene) fn draw(&self, view: &View, model: &CharacterModel, scene: &mut Scene) {
        let warlock = &view.snapshot.warlocks[self.seat];
        let sunk = ((self.dead_for - LYING_SECONDS) / SINKING_SECONDS).max(0.0);
        if sunk >= 1.0 || warlock.has(Status::WindWalking) {
            return;
        }
        let size = view.rules.warlock_size();
        let colour = view.colour(self.seat);
        let mut moment = self.animator.moment();
        // Going through `u64` makes the clock wrap, where a cast from a float would stop it.
        moment.global_ms = (scene.seconds * 1000.0) as u64 as u32;
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(model.scale * size),
            Quat::from_rotation_z(self.body_facing),
            self.body - Vec3::Z * (WADING_DEPTH * self.heat + SINKING_DEPTH * sunk) * size,
        );
        let mut actor = Actor::new(model.gpu.id, transform, moment);
        actor.team_colour = colour;
        actor.identity = Some(self.seat as u64);
        actor.tint = Vec3::splat(BRIGHTNESS - CORPSE_DARKNESS * (self.dead_for / DARKENING_SECONDS).min(1.0));
        actor.flash = HIT_FLASH_COLOUR * self.flash + LAVA_GLOW_COLOUR * self.heat;
        scene.actors.push(actor);

        let ground = self.body.truncate();
        shadow(scene, ground + SHADOW_OFFSET * size, SHADOW_RADIUS * size, SHADOW_OPACITY * (1.0 - sunk));
        if warlock.alive {
            splat(scene, Effect::Compass, ground, COMPASS_RADIUS * size, warlock.heading, colour.extend(1.0) * 0.75);
        }
    }
}
