//! One warlock on screen: what it is acting, the cross-fade from what it acted before, and how it looks.

use cinderlock_assets::Effect;
use cinderlock_game::{Part, Phase, Spell, Status, TICKS_PER_SECOND, TICKS_PER_STEP, WarlockState};
use cinderlock_mdx::{Moment, Playhead, Pose};
use cinderlock_renderer::{Actor, ModelId, Scene};
use glam::{Affine3A, Quat, Vec3, vec3, vec4};

use super::character_model::{Act, CharacterModel};
use crate::client::View;
use crate::content::spell_colour;
use crate::scene::effects::fire;
use crate::scene::effects::particles::{Particles, mark};

/// A warlock braces itself against knockback of this many units a second.
const BRACING_SPEED: f32 = 190.0;
/// One stand in this many is a variant.
const STANDS_PER_FIDGET: usize = 3;
/// A body lies for this long, and then sinks.
const LYING_SECONDS: f32 = 5.0;
const SINKING_SECONDS: f32 = 2.0;
/// Warlocks are small on screen, so they are lit more brightly than their surroundings.
const LIMELIGHT: f32 = 1.25;
const WADING_DEPTH: f32 = 12.0;
/// Of the ring at its feet that shows which way it faces.
pub(crate) const COMPASS_RADIUS: f32 = 78.0;

#[derive(Clone, Copy, Default)]
struct Playing {
    sequence: Option<usize>,
    elapsed_ms: f32,
}

impl Playing {
    fn playhead(self) -> Playhead {
        Playhead { sequence: self.sequence, elapsed_ms: self.elapsed_ms as u32 }
    }
}

pub(crate) struct WarlockActor {
    pub feet: Vec3,
    /// Falls slowly to the real health, so that a bar can show what was just lost.
    pub trailing_health: f32,
    /// The name of the sequence that plays.
    pub animation: String,
    /// The name of the model that it wears.
    pub model_name: String,
    /// From its feet to where its last spell left it.
    pub(crate) hand: Vec3,
    /// Only for finding that hand.
    pose: Pose,
    worn: Option<ModelId>,
    facing: f32,
    seat: usize,
    act: Option<Act>,
    playing: Playing,
    /// What played before, and the share of it that still shows.
    fading: Option<(Playing, f32)>,
    cast_began: Option<Spell>,
    /// Where it is drawn. A ghost leaves its body behind.
    body: Vec3,
    stands: usize,
    flash: f32,
    heat: f32,
    dead_for: f32,
}

impl WarlockActor {
    pub(crate) fn new(seat: usize, warlock: &WarlockState) -> Self {
        Self {
            feet: warlock.position,
            trailing_health: warlock.health,
            animation: String::with_capacity(32),
            model_name: String::new(),
            hand: Vec3::ZERO,
            pose: Pose::default(),
            worn: None,
            facing: warlock.facing,
            seat,
            act: None,
            playing: Playing::default(),
            fading: None,
            cast_began: None,
            body: warlock.position,
            stands: seat,
            flash: 0.0,
            heat: 0.0,
            // A newcomer who waits for the next round has no body to show.
            dead_for: if warlock.alive { 0.0 } else { f32::INFINITY },
        }
    }

    pub(crate) fn begin_cast(&mut self, spell: Spell) {
        self.cast_began = Some(spell);
    }

    pub(crate) fn flinch(&mut self, damage: f32) {
        self.flash = self.flash.max((damage / 4.0).clamp(0.3, 1.0));
    }

    pub(crate) fn update(
        &mut self,
        view: &View,
        costume: &CharacterModel,
        feet: Vec3,
        facing: f32,
        seconds: f32,
        particles: &mut Particles,
    ) {
        let (warlock, size) = (&view.snapshot.warlocks[self.seat], view.rules.warlock_size());
        let slide_speed = warlock.slid.truncate().length() * (TICKS_PER_SECOND as f32 / TICKS_PER_STEP as f32);
        self.feet = feet;
        if !warlock.ghost {
            (self.body, self.facing) = (feet, facing);
        }
        if self.worn.replace(costume.uploaded.id) != Some(costume.uploaded.id) {
            (self.act, self.playing) = (None, Playing::default());
            costume.title.clone_into(&mut self.model_name);
            self.hand = costume.hand(&self.moment(), &mut self.pose);
        }
        self.flash = (self.flash - 5.0 * seconds).max(0.0);
        self.heat += (f32::from(warlock.in_lava) - self.heat) * (6.0 * seconds).min(1.0);
        self.trailing_health += (warlock.health - self.trailing_health) * (2.5 * seconds).min(1.0);
        if warlock.alive {
            self.dead_for = 0.0;
        } else {
            // With no way to fall, it sinks at once.
            self.dead_for = (self.dead_for + seconds).max(if costume.can_die() { 0.0 } else { LYING_SECONDS });
        }
        if warlock.in_lava && !warlock.ghost && self.dead_for < LYING_SECONDS {
            fire::burning(particles, feet, seconds);
        } else if slide_speed > BRACING_SPEED / 2.0 && !warlock.airborne {
            fire::skidding(particles, feet, warlock.slid.truncate(), slide_speed * seconds);
        }

        let finished = self.playing.elapsed_ms >= costume.duration_ms(self.playing.sequence);
        let has_won = matches!(view.snapshot.progress.phase, Phase::RoundOver { .. } | Phase::MatchOver { .. });
        let cast = self.cast_began.take();
        if let Some(spell) = cast {
            self.hand = Quat::from_rotation_z(facing) * costume.hand(&self.moment(), &mut self.pose) * size;
            fire::launch(particles, feet, feet + self.hand, warlock.heading, spell_colour(spell));
        }
        // What is cast without a lock does not break a stride.
        let cast_began = cast.is_some() && warlock.casting.is_some();
        let act = match () {
            () if !warlock.alive => Act::Die,
            () if warlock.casting == Some(Spell::Scourge) => Act::Slam,
            () if warlock.casting.is_some() => Act::Cast,
            () if warlock.airborne => Act::Flail,
            () if slide_speed > BRACING_SPEED || warlock.on_prop => Act::Slide,
            () if warlock.travelling => Act::Walk,
            () if self.act == Some(Act::Cast) && !finished => Act::Cast,
            () if self.act == Some(Act::Slam) && !finished => Act::Slam,
            () if view.snapshot.missiles.iter().any(|link| (link.owner, link.part) == (self.seat, Part::Tether)) => {
                Act::Channel
            }
            () if has_won => Act::Cheer,
            () => Act::Stand,
        };
        if Some(act) != self.act || cast_began || (act == Act::Stand && finished) {
            self.start(act, costume);
        }
        self.play(act, costume, warlock.walked.length() * TICKS_PER_SECOND as f32 / size, seconds);
    }

    fn start(&mut self, act: Act, costume: &CharacterModel) {
        let mut variant = 0;
        if act == Act::Stand && self.act == Some(Act::Stand) {
            self.stands += 1;
            variant =
                if self.stands.is_multiple_of(STANDS_PER_FIDGET) { 1 + self.stands / STANDS_PER_FIDGET } else { 0 };
        }
        let before =
            std::mem::replace(&mut self.playing, Playing { sequence: costume.sequence(act, variant), elapsed_ms: 0.0 });
        // Only two poses blend, so of an unfinished cross-fade the one that shows more is kept.
        self.fading = match self.fading {
            _ if self.act.is_none() => None,
            Some((older, share)) if share > 0.5 => Some((older, share)),
            _ => Some((before, 1.0)),
        };
        self.act = Some(act);
        costume.name(self.playing.sequence).clone_into(&mut self.animation);
    }

    fn play(&mut self, act: Act, costume: &CharacterModel, speed: f32, seconds: f32) {
        let Playing { sequence, elapsed_ms } = &mut self.playing;
        *elapsed_ms += seconds * 1000.0 * costume.rate(act, *sequence, speed);
        // The act decides whether it loops: a model's own flags are often wrong for it.
        let duration = costume.duration_ms(*sequence).max(1.0);
        match act {
            Act::Walk | Act::Slide | Act::Cheer | Act::Channel | Act::Flail => *elapsed_ms %= duration,
            Act::Die => *elapsed_ms = elapsed_ms.min(duration - 1.0),
            Act::Stand | Act::Cast | Act::Slam => *elapsed_ms = elapsed_ms.min(duration),
        }
        // A cast is the answer to a button, so it shows sooner.
        let blend_ms = if act == Act::Cast { costume.blend_ms / 2.0 } else { costume.blend_ms };
        self.fading = self
            .fading
            .map(|(before, share)| (before, share - seconds * 1000.0 / blend_ms))
            .filter(|(_, share)| *share > 0.0);
    }

    fn moment(&self) -> Moment {
        let mut moment = Moment::default();
        moment.playing = self.playing.playhead();
        moment.fading = self.fading.map(|(before, share)| (before.playhead(), share));
        moment
    }

    pub(crate) fn show(&self, view: &View, costume: &CharacterModel, scene: &mut Scene) {
        let (warlock, size) = (&view.snapshot.warlocks[self.seat], view.rules.warlock_size());
        let sunk = ((self.dead_for - LYING_SECONDS) / SINKING_SECONDS).max(0.0);
        if sunk >= 1.0 || warlock.has(Status::WindWalking) {
            return;
        }
        let mut moment = self.moment();
        moment.global_ms = (scene.seconds * 1000.0) as u64 as u32;

        let place = self.body - Vec3::Z * (WADING_DEPTH * self.heat + 45.0 * sunk) * size;
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(costume.scale * size),
            Quat::from_rotation_z(self.facing),
            place,
        );
        let mut actor = Actor::new(costume.uploaded.id, transform, moment);
        let colour = view.colour(self.seat);
        (actor.team_colour, actor.identity) = (colour, Some(self.seat as u64));
        actor.tint = Vec3::splat(LIMELIGHT - 0.6 * (self.dead_for / 2.0).min(1.0));
        actor.flash = vec3(0.9, 0.8, 0.6) * self.flash + vec3(0.3, 0.09, 0.0) * self.heat;
        scene.actors.push(actor);

        let under = self.body.truncate();
        mark(
            scene,
            Effect::Blob,
            under + glam::vec2(12.0, 8.0) * size,
            56.0 * size,
            0.0,
            vec4(0.0, 0.0, 0.0, 0.68 * (1.0 - sunk)),
        );
        if warlock.alive {
            mark(scene, Effect::Compass, under, COMPASS_RADIUS * size, warlock.heading, colour.extend(1.0) * 0.75);
        }
    }
}
