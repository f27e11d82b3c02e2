//! One foe on screen: what it is acting, and how it looks.

use cinderlock_game::sim::FoeState;
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use crate::client::View;
use crate::content::looks::{FoeAct, FoeLook, ModelFacts};
use crate::scene::effects::draw::shadow;
use crate::scene::effects::models::Owner;
use crate::scene::effects::player::Effects;
use crate::scene::effects::site::{FOE_RED, Site};
use crate::scene::interpolation;
use crate::scene::look_models::LookModel;
use crate::scene::stage::Stage;

/// A foe keeps its place in a sequence as if that had this length, as all the built-in ones do.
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
const BOSS_FLAMES: u32 = 4;
/// A look's scale is for a foe of this radius.
const MINION_RADIUS: f32 = 27.0;

const TETHER_HEIGHT: f32 = 110.0;

const RISING_SECONDS: f32 = 0.45;
/// A minion's corpse is gone after this long.
const CORPSE_SECONDS: f32 = 1.4;
const BOSS_CORPSE_SECONDS: f32 = CORPSE_SECONDS * 3.0;
/// A foe rises from this depth and sinks to it, at a scale of 1.
const BURIAL_DEPTH: f32 = 120.0;

const HIT_FLASH_COLOUR: Vec3 = vec3(0.4, 0.32, 0.22);
/// A boss gets this much redder with each phase of its fight.
const RAGE_COLOUR: Vec3 = vec3(0.07, 0.0, 0.0);
/// As its blow nears, a foe glows with this share of its colour.
const WIND_UP_GLOW: f32 = 0.35;
/// Foes stand out from the floor, but less than warlocks do.
const EMPHASIS: f32 = 0.7;
const ROOTED_TINT: Vec3 = vec3(0.6, 1.1, 0.6);

pub(super) struct FoeActor {
    /// The foe as it was last seen.
    pub state: FoeState,
    pub feet: Vec3,
    facing: f32,
    act: FoeAct,
    elapsed_ms: f32,
    /// It holds the cross-fade.
    moment: Moment,
    /// The strength of the flash of a hit, from 1 down to 0.
    pub flash: f32,
    /// How far it has come up through the floor, from 0 to 1.
    risen: f32,
    pub dead_for: Option<f32>,
}

impl FoeActor {
    pub(super) fn new(state: FoeState, view: &View, stage: &Stage, effects: &mut Effects) -> Self {
        let feet = stage.on_ground(state.leg.at(view.snapshot.tick, view.fraction));
        // One that has only come out of the fog is on its way from somewhere.
        let has_just_spawned = state.leg.at(0, 0.0) == state.leg.at(u32::MAX, 0.0) && !state.sliding;
        if has_just_spawned {
            let look = view.foe_look(state.breed);
            effects.play(&look.rise, &Site::new(feet, look.colour.0).with_team(FOE_RED).with_radius(state.radius));
        }
        Self {
            feet,
            facing: state.heading,
            act: FoeAct::Stand,
            elapsed_ms: (state.id.wrapping_mul(STAGGER_MS) % SEQUENCE_MS as u32) as f32,
            moment: Moment::default(),
            flash: 0.0,
            risen: if has_just_spawned { 0.0 } else { 1.0 },
            dead_for: (state.health <= 0.0).then_some(0.0),
            state,
        }
    }

    pub(super) fn scale(&self, look: &FoeLook) -> f32 {
        look.scale * self.state.radius / MINION_RADIUS
    }

    fn playhead(&self, facts: &ModelFacts) -> Playhead {
        let clip = facts.foe_clip(self.act);
        clip.at(self.elapsed_ms * (clip.ms / SEQUENCE_MS))
    }

    fn slowness(&self) -> f32 {
        if self.state.is_boss() { BOSS_SLOWNESS } else { 1.0 }
    }

    pub(super) fn corpse_seconds(&self) -> f32 {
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

    fn start(&mut self, act: FoeAct, facts: &ModelFacts, tick: u32) {
        self.moment.playing = self.playhead(facts);
        self.moment.cross_fade_to(None);
        self.act = act;
        self.elapsed_ms = 0.0;
        if act == FoeAct::Walk {
            let length = SEQUENCE_MS as u32;
            let foot = tick / FOOTFALL_TICKS % 2;
            self.elapsed_ms = ((self.state.id + foot * length / 2) % length) as f32;
        }
    }

    /// Plays its sequence on, given that it has covered `strides` rounds of its walk in these `seconds`.
    pub(super) fn animate(&mut self, view: &View, facts: &ModelFacts, strides: f32, seconds: f32) {
        let act = self.choose_act(view.snapshot.tick);
        if act != self.act {
            self.start(act, facts, view.snapshot.tick);
        }
        // What loops keeps its own pace. A blow or a death must be over in time, however long its sequence.
        let loops = matches!(act, FoeAct::Stand | FoeAct::Slide);
        let rate = if loops { SEQUENCE_MS / facts.foe_clip(act).ms } else { 1.0 };
        let by_the_clock = self.elapsed_ms + seconds * 1000.0 * rate / self.slowness();
        self.elapsed_ms = match (act, self.state.attacking) {
            (FoeAct::Walk, _) => (self.elapsed_ms + strides * SEQUENCE_MS) % SEQUENCE_MS,
            (FoeAct::Stand | FoeAct::Slide, _) => by_the_clock % SEQUENCE_MS,
            (FoeAct::Attack | FoeAct::Spell, Some(wind_up)) => IMPACT_MS * interpolation::progress(view, wind_up),
            _ => by_the_clock.min(SEQUENCE_MS - 1.0),
        };
    }

    pub(super) fn advance_timers(&mut self, seconds: f32) {
        self.moment.fade(seconds / BLEND_SECONDS);
        let turn = Vec2::from_angle(self.facing).angle_to(Vec2::from_angle(self.state.heading));
        self.facing += turn * (TURN_RATE * seconds / self.slowness()).min(1.0);
        self.flash = (self.flash - FLASH_FADE_RATE * seconds).max(0.0);
        self.risen = (self.risen + seconds / RISING_SECONDS / self.slowness()).min(1.0);
        if let Some(dead_for) = &mut self.dead_for {
            *dead_for += seconds;
        }
    }

    /// How near its blow is, from 0 to 1, if it is winding up.
    fn wind_up(&self, view: &View) -> Option<f32> {
        self.state.attacking.filter(|_| self.dead_for.is_none()).map(|ticks| interpolation::progress(view, ticks))
    }

    pub(super) fn is_warded(&self) -> bool {
        self.state.warded && self.dead_for.is_none()
    }

    /// Shows whatever its look has of a line from it to `warded`.
    pub(super) fn show_tether(&self, warded: &Self, view: &View, effects: &mut Effects, scene: &mut Scene) {
        if self.dead_for.is_none() && self.state.id != warded.state.id {
            let look = view.foe_look(self.state.breed);
            let [origin, centre] = [self, warded].map(|foe| foe.feet + Vec3::Z * TETHER_HEIGHT);
            let site = Site { origin, centre, ..Site::new(warded.feet, look.colour.0).with_team(FOE_RED) };
            effects.sustain(&look.tether, &site, Owner::Tether(self.state.id, warded.state.id), scene);
        }
    }

    pub(super) fn show_effects(&self, view: &View, look: &FoeLook, effects: &mut Effects, scene: &mut Scene) {
        let FoeState { id, radius, .. } = self.state;
        let site = Site::new(self.feet, look.colour.0).with_team(FOE_RED).facing(self.facing);
        let site = site.with_radius(radius).with_size(self.scale(look));
        if self.dead_for.is_none() && self.risen == 1.0 {
            effects.sustain(&look.body, &site, Owner::Foe(id), scene);
        }
        if self.is_warded() {
            effects.sustain(&look.ward, &site, Owner::Ward(id), scene);
        }
        if let Some(progress) = self.wind_up(view) {
            effects.sustain(&look.wind_up, &Site { progress, ..site }, Owner::FoeWindUp(id), scene);
        }
        if self.state.is_boss() && self.feet.z < BURNING_HEIGHT {
            for _ in 0..BOSS_FLAMES {
                effects.sustain(
                    &view.looks.common.burning,
                    &Site::new(self.feet, FOE_RED),
                    Owner::BurningFoe(id),
                    scene,
                );
            }
        }
    }

    pub(super) fn draw(&self, view: &View, look: &FoeLook, model: &LookModel, scene: &mut Scene) {
        let scale = self.scale(look);
        // A corpse darkens all the while, and sinks in the second half of its time.
        let decay = self.dead_for.map_or(0.0, |seconds| seconds / self.corpse_seconds());
        let sunk = (1.0 - self.risen).powi(2) + 1.2 * (decay - 0.5).max(0.0);
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(scale * model.facts.fit),
            Quat::from_rotation_z(self.facing),
            self.feet - Vec3::Z * BURIAL_DEPTH * scale * sunk,
        );
        let mut moment = self.moment;
        moment.playing = self.playhead(&model.facts);
        moment.global_ms = (scene.seconds * 1000.0) as u64 as u32;
        let mut actor = Actor::new(model.id(), transform, moment);
        actor.team_colour = look.colour.0;
        actor.emphasis = EMPHASIS * (1.0 - decay);
        actor.identity = Some(self.state.id.into());
        actor.tint = Vec3::splat(1.2 - 0.9 * decay);
        if self.state.rooted {
            actor.tint *= ROOTED_TINT;
        }
        actor.flash = HIT_FLASH_COLOUR * self.flash / scale.max(1.0) + RAGE_COLOUR * f32::from(self.state.phase);
        actor.flash += look.colour.0 * WIND_UP_GLOW * self.wind_up(view).unwrap_or(0.0).powi(2);
        scene.actors.push(actor);
        shadow(scene, self.feet.truncate(), 1.3 * self.state.radius, 0.65 * (1.0 - decay));
    }
}
