//! One warlock on screen: where it is, what it is acting, and how it looks.

use cinderlock_assets::Effect;
use cinderlock_game::sim::{Event, MissileState, WarlockState};
use cinderlock_game::{GameMode, MAX_SEATS, Part, Phase, SpellId, TICKS_PER_SECOND, TICKS_PER_STEP};
use cinderlock_renderer::{Actor, ModelId, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use rodio::buffer::SamplesBuffer;

use super::animator::Animator;
use super::character_model::CharacterModel;
use super::corpse::Corpse;
use super::recoil::Recoil;
use crate::client::View;
use crate::config::career::Staff;
use crate::content::acts::Act;
use crate::content::{SoundTrigger, looks};
use crate::scene::effects::draw::{COMPASS_RADIUS, shadow, spin, splat};
use crate::scene::effects::models::Owner;
use crate::scene::effects::player::Effects;
use crate::scene::effects::regalia;
use crate::scene::effects::site::Site;
use crate::scene::interpolation;
use crate::scene::stage::Stage;
use crate::util::luma;

/// A warlock braces itself against knockback of this many units a second.
const BRACING_SPEED: f32 = 190.0;
const SKIDDING_SPEED: f32 = BRACING_SPEED / 2.0;
/// The distance from one skid mark to the next, on average.
const SKID_SPACING: f32 = 14.0;
/// The avatar is drawn this many times as large as the rules have it. The ring at its feet keeps their size.
const AVATAR_BULK: f32 = 1.45;
/// A warlock in lava stands this far under its surface.
const WADING_DEPTH: f32 = 12.0;

/// Warlocks are small on screen, so they are lit more brightly than their surroundings.
const BRIGHTNESS: f32 = 1.08;
const HIT_FLASH_COLOUR: Vec3 = vec3(0.34, 0.3, 0.24);
const FULL_FLASH_DAMAGE: f32 = 4.0;
const MIN_FLASH: f32 = 0.3;
const LAVA_GLOW_COLOUR: Vec3 = vec3(0.3, 0.09, 0.0);
/// One that is sheltered shimmers with this, at this many radians a second.
const SHELTER_GLOW: Vec3 = vec3(0.2, 0.22, 0.26);
const SHELTER_BEAT: f64 = 14.0;
const SHADOW_OFFSET: Vec2 = vec2(8.0, 3.0);
const SHADOW_RADIUS: f32 = 38.0;
const SHADOW_OPACITY: f32 = 0.6;

// A pool of its own colour lies under each warlock. It is brighter for a dark team, so that all stand out alike.
const POOL_RADIUS: f32 = 72.0;
const POOL_WHITENESS: f32 = 0.25;
const POOL_LUMA: f32 = 0.68;
const POOL_RELIEF: f32 = 0.5;
const POOL_COVER: f32 = 0.3;

// How fast each of these fades or catches up, per second.
const FLASH_FADE_RATE: f32 = 5.0;
const HEAT_RATE: f32 = 6.0;
const GROWTH_RATE: f32 = 7.0;
const TRAILING_HEALTH_RATE: f32 = 2.5;

/// There is room for a sequence's name of this length, so that a change of act need not allocate.
const USUAL_NAME_BYTES: usize = 32;

pub(crate) struct WarlockActor {
    /// Where the warlock or its ghost is drawn.
    pub feet: Vec3,
    /// How large it is drawn.
    pub size: f32,
    /// Follows the share by which it is drawn larger than others.
    growth: f32,
    /// Falls slowly to the real health, so that a bar can show what was just lost.
    pub trailing_health: f32,
    /// The name of the sequence that plays.
    pub animation: String,
    /// The name of the model that it wears.
    pub model_name: String,
    /// The sound of an event in its model, until the speakers take it.
    pub sound_due: Option<SamplesBuffer>,
    sound_trigger: SoundTrigger,
    /// From its feet to where its last spell left it.
    pub(in crate::scene) hand_offset: Vec3,
    seat: usize,
    model: Option<ModelId>,
    animator: Animator,
    /// In the model's own units. It is followed only while a staff is worn.
    staff_tip: Vec3,
    /// Where the model is drawn. A ghost leaves its body behind.
    body: Vec3,
    body_facing: f32,
    /// A cast that a tick has begun since the last frame.
    new_cast: Option<SpellId>,
    /// The strength of the flash of a hit, from 1 down to 0.
    flash: f32,
    /// How far it has sunk into the lava and glows with it, from 0 to 1.
    heat: f32,
    recoil: Recoil,
    corpse: Corpse,
}

/// Where a warlock's model is drawn: on its own body, or on one of its doubles.
struct Figure {
    feet: Vec3,
    facing: f32,
    /// The way that the ring at its feet points.
    heading: f32,
    identity: u64,
}

fn slide_speed(warlock: &WarlockState) -> f32 {
    warlock.slid.truncate().length() * (TICKS_PER_SECOND as f32 / TICKS_PER_STEP as f32)
}

pub(in crate::scene) fn is_avatar(view: &View, seat: usize) -> bool {
    view.goal() == GameMode::Avatar && view.snapshot.contest.is_champion(seat)
}

fn drawn_growth(view: &View, seat: usize) -> f32 {
    let growth = view.snapshot.warlocks[seat].growth;
    if is_avatar(view, seat) { (1.0 + growth) * AVATAR_BULK - 1.0 } else { growth }
}

impl WarlockActor {
    pub(in crate::scene) fn new(seat: usize, warlock: &WarlockState) -> Self {
        Self {
            feet: warlock.position,
            size: 1.0,
            growth: warlock.growth,
            trailing_health: warlock.health,
            animation: String::with_capacity(USUAL_NAME_BYTES),
            model_name: String::new(),
            sound_due: None,
            sound_trigger: SoundTrigger::default(),
            hand_offset: Vec3::ZERO,
            seat,
            model: None,
            animator: Animator::new(seat),
            staff_tip: Vec3::ZERO,
            body: warlock.position,
            body_facing: warlock.facing,
            new_cast: None,
            flash: 0.0,
            heat: 0.0,
            recoil: Recoil::default(),
            corpse: Corpse::new(warlock),
        }
    }

    /// Tells `event` to the one of `warlocks` that it is about. A hit tips its victim, and lights it up if it `flashes`.
    pub(in crate::scene) fn observe(warlocks: &mut [Self], event: &Event, flashes: bool) {
        match *event {
            Event::CastBegin { warlock, spell } => warlocks[warlock].new_cast = Some(spell),
            Event::Death { warlock, in_lava, .. } => warlocks[warlock].corpse.die(in_lava),
            Event::Respawn { warlock } => warlocks[warlock].start_afresh(),
            Event::Hit { warlock, damage, from, .. } => {
                let victim = &mut warlocks[warlock];
                victim.recoil.strike(victim.feet.truncate() - from, damage);
                if flashes {
                    victim.flash = victim.flash.max((damage / FULL_FLASH_DAMAGE).clamp(MIN_FLASH, 1.0));
                }
            }
            _ => {}
        }
    }

    /// Forgets its last life, so that it does not get up from where it lay, or glow with the lava that it died in.
    fn start_afresh(&mut self) {
        self.animator.stop();
        (self.flash, self.heat, self.recoil, self.new_cast) = Default::default();
    }

    pub(in crate::scene) fn update(
        &mut self,
        view: &View,
        model: &CharacterModel,
        stage: &Stage,
        seconds: f32,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let warlock = &view.snapshot.warlocks[self.seat];
        // A giant's body stays the size that it died.
        if warlock.alive {
            self.growth += (drawn_growth(view, self.seat) - self.growth) * (GROWTH_RATE * seconds).min(1.0);
        }
        self.size = view.rules.warlock_size() * (1.0 + self.growth);
        let size = self.size;
        let position = interpolation::warlock_position(view, self.seat);
        let facing = interpolation::warlock_facing(view, self.seat);
        let ground = stage.on_ground(position.truncate());
        self.feet = if warlock.airborne { position.max(ground) } else { ground };
        if !warlock.ghost {
            self.body = self.feet;
            self.body_facing = facing;
        } else {
            let (place, turn) = stage.ride(self.body.truncate()).unwrap_or((self.body.truncate(), 0.0));
            self.body = stage.on_ground(place);
            self.body_facing += turn;
        }
        if self.model != Some(model.gpu.id) {
            self.change_model(model);
        }
        self.advance_timers(warlock, model, seconds);

        let site = Site::new(self.feet, view.colour(self.seat)).facing(warlock.heading).with_size(size);
        if warlock.in_lava && !warlock.ghost && self.corpse.can_burn() {
            let burning = view.setting().biome.burning.as_ref().unwrap_or(&view.looks.common.burning);
            effects.sustain(burning, &site, Owner::Burning(self.seat), scene);
        } else if slide_speed(warlock) > SKIDDING_SPEED && !warlock.airborne {
            self.skid(view, slide_speed(warlock) * seconds, effects);
        }
        let new_cast = self.new_cast.take();
        if let Some(spell) = new_cast {
            self.hand_offset = Quat::from_rotation_z(facing) * self.casting_point(model) * size;
            let look = view.spell_look(spell);
            effects.play(&look.cast, &Site { centre: self.feet + self.hand_offset, colour: look.colour.0, ..site });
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
        let worn = view.regalia(self.seat);
        if worn.staff != Staff::Ember {
            self.staff_tip = model.staff_tip(&self.animator.moment());
        }
        if act == Act::Walk && !view.is_hidden(self.seat) {
            let distance = warlock.walked.length() * TICKS_PER_SECOND as f32 * seconds;
            regalia::leave_trail(worn.trail, self.feet, distance, &mut effects.particles);
        }
        let sound = self.sound_trigger.poll(&model.sounds, &model.rig, self.animator.moment(), seconds);
        self.sound_due = sound.filter(|_| !view.is_hidden(self.seat));
    }

    /// Leaves marks along the last `distance` of its slide.
    fn skid(&self, view: &View, distance: f32, effects: &mut Effects) {
        let backward = -view.snapshot.warlocks[self.seat].slid.with_z(0.0).normalize_or_zero();
        for _ in 0..effects.particles.random_count(distance / SKID_SPACING) {
            let mark = self.feet + backward * effects.particles.random_between(0.0, distance);
            effects.play(&view.looks.common.skid, &Site::new(mark, view.colour(self.seat)));
        }
    }

    fn change_model(&mut self, model: &CharacterModel) {
        self.model = Some(model.gpu.id);
        self.model_name.clone_from(&model.name);
        self.animator.stop();
        self.hand_offset = self.casting_point(model);
    }

    fn casting_point(&self, model: &CharacterModel) -> Vec3 {
        model.casting_point(&self.animator.moment())
    }

    fn advance_timers(&mut self, warlock: &WarlockState, model: &CharacterModel, seconds: f32) {
        self.flash = (self.flash - FLASH_FADE_RATE * seconds).max(0.0);
        self.heat += (f32::from(warlock.in_lava && warlock.alive) - self.heat) * (HEAT_RATE * seconds).min(1.0);
        self.trailing_health += (warlock.health - self.trailing_health) * (TRAILING_HEALTH_RATE * seconds).min(1.0);
        self.recoil.advance(seconds);
        self.corpse.advance(warlock, model, seconds);
    }

    /// Picks the act to show. `has_finished` says whether the one that plays has come to its end.
    fn choose_act(&self, view: &View, has_finished: bool) -> Act {
        let snapshot = view.snapshot;
        let warlock = &snapshot.warlocks[self.seat];
        if !warlock.alive {
            self.corpse.act()
        } else if let Some(spell) = warlock.casting {
            match view.spell_look(spell).pose {
                looks::Pose::Cast => Act::Cast,
                looks::Pose::Slam => Act::Slam,
            }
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

    /// Draws it, and each of its doubles in the same pose.
    pub(in crate::scene) fn draw(&self, view: &View, model: &CharacterModel, stage: &Stage, scene: &mut Scene) {
        if self.corpse.sunk() >= 1.0 {
            return;
        }
        if !view.is_hidden(self.seat) {
            let heading = view.snapshot.warlocks[self.seat].heading;
            let own = Figure { feet: self.body, facing: self.body_facing, heading, identity: self.seat as u64 };
            self.draw_figure(view, model, &own, scene);
        }
        let is_double = |missile: &&MissileState| missile.owner == self.seat && missile.part == Part::Double;
        for double in view.snapshot.missiles.iter().filter(is_double) {
            let feet = stage.on_ground(interpolation::missile_position(view, double).truncate());
            let identity = MAX_SEATS as u64 + u64::from(double.id);
            let figure = Figure { feet, facing: double.heading, heading: double.heading, identity };
            self.draw_figure(view, model, &figure, scene);
        }
    }

    fn draw_figure(&self, view: &View, model: &CharacterModel, figure: &Figure, scene: &mut Scene) {
        let warlock = &view.snapshot.warlocks[self.seat];
        let sunk = self.corpse.sunk();
        let size = self.size;
        let colour = view.colour(self.seat);
        let mut moment = self.animator.moment();
        // Going through `u64` makes the clock wrap, where a cast from a float would stop it.
        moment.global_ms = (scene.seconds * 1000.0) as u64 as u32;
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(model.scale * size),
            self.recoil.rotation() * Quat::from_rotation_z(figure.facing),
            figure.feet - Vec3::Z * (WADING_DEPTH * self.heat + self.corpse.depth()) * size,
        );
        let mut actor = Actor::new(model.gpu.id, transform, moment);
        actor.team_colour = colour;
        actor.is_confined = true;
        actor.emphasis = f32::from(warlock.alive);
        actor.identity = Some(figure.identity);
        actor.tint = Vec3::splat(BRIGHTNESS - self.corpse.darkness());
        actor.flash = HIT_FLASH_COLOUR * self.flash + LAVA_GLOW_COLOUR * self.heat;
        if warlock.sheltered {
            actor.flash += SHELTER_GLOW * (1.0 + 0.5 * spin(scene, SHELTER_BEAT).sin());
        }
        scene.actors.push(actor);

        let ground = figure.feet.truncate();
        if warlock.alive {
            regalia::draw_staff(view.regalia(self.seat).staff, transform.transform_point3(self.staff_tip), size, scene);
            let pale = colour.lerp(Vec3::ONE, POOL_WHITENESS);
            let pool = pale * (POOL_LUMA - POOL_RELIEF * luma(colour)) / luma(pale);
            splat(scene, Effect::Blob, ground, POOL_RADIUS * size, 0.0, pool.extend(POOL_COVER));
        }
        shadow(scene, ground + SHADOW_OFFSET * size, SHADOW_RADIUS * size, SHADOW_OPACITY * (1.0 - sunk));
        if warlock.alive {
            let bulk = if is_avatar(view, self.seat) { AVATAR_BULK } else { 1.0 };
            splat(
                scene,
                Effect::Compass,
                ground,
                COMPASS_RADIUS * size / bulk,
                figure.heading,
                colour.extend(1.0) * 0.75,
            );
        }
    }
}
