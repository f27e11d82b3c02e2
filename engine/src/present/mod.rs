//! From snapshots to a scene. Nothing here feeds back into the rules.

mod arena;
mod costume;
mod figure;
mod fire;
mod fitting;
mod motion;
mod particles;
mod run_up;
mod wardrobe;

use anyhow::Result;
use arena::Arena;
use cinderlock_assets::Effect;
use cinderlock_game::{Event, Snapshot};
use cinderlock_renderer::{Renderer, Scene, Wrap};
pub(crate) use costume::{describe_in_play, scale_in_play};
pub(crate) use figure::Figure;
use glam::{Vec2, Vec3, vec4};
use particles::{Particles, mark};
pub(crate) use run_up::run_up;
use wardrobe::Wardrobe;
pub(crate) use wardrobe::Wearer;

use crate::camera::{Dolly, Shot};
use crate::files::{self, ModelFile};
use crate::graphics::Graphics;
use crate::laps::Lap;
use crate::session::Session;
use crate::team::TEAMS;

/// The camera follows a warlock this far into the lava; beyond, an edge marker does.
const LEASH: f32 = 450.0;
/// It stays on a fallen one for this many seconds.
const MOURNING: f32 = 1.6;

/// A number that floats up from a hit.
pub(crate) struct Popup {
    pub position: Vec3,
    pub damage: f32,
    pub age: f32,
}

impl Popup {
    pub(crate) const LIFE: f32 = 1.0;
}

pub(crate) struct Presenter {
    pub scene: Scene,
    pub dolly: Dolly,
    /// By seat.
    pub figures: Vec<Figure>,
    pub popups: Vec<Popup>,
    pub particles: Particles,
    pub wardrobe: Wardrobe,
    arena: Arena,
    trails: fire::Trails,
}

impl Presenter {
    /// `first_model` dresses seat 0.
    pub(crate) fn new(renderer: &mut Renderer, first_model: Option<&ModelFile>) -> Result<Self> {
        let dolly = Dolly::default();
        let mut scene = Scene::new(dolly.shot().camera(1.0));
        // The arena's splats lie under those of the atlas, so its textures come first.
        let arena = Arena::new(renderer, &mut scene)?;
        scene.sprite_atlas = Some(renderer.add_texture(&files::builtin_picture("effects.png")?, Wrap::CLAMP));
        let mut wardrobe = Wardrobe::new(renderer)?;
        if let Some(file) = first_model {
            wardrobe.dress(renderer, Wearer::FirstSeat, file);
        }
        Ok(Self {
            scene,
            dolly,
            figures: Vec::new(),
            popups: Vec::new(),
            particles: Particles::default(),
            arena,
            wardrobe,
            trails: fire::Trails::default(),
        })
    }

    /// Forgets all that was left from another round or another world.
    pub(crate) fn reset(&mut self) {
        self.figures.clear();
        self.popups.clear();
        self.particles.clear();
        self.trails.clear();
        self.arena.reset();
        self.dolly.cut();
    }

    /// Must see every snapshot, since each has events of its own.
    pub(crate) fn observe(&mut self, snapshot: &Snapshot) {
        if snapshot.events.iter().any(|event| matches!(event, Event::RoundBegin { .. })) {
            self.reset();
        }
        self.admit_newcomers(snapshot);
        for event in &snapshot.events {
            let feet = |seat: usize| self.arena.on_ground(snapshot.warlocks[seat].position.truncate());
            match *event {
                Event::CastBegin { warlock, .. } => self.figures[warlock].begin_cast(),
                Event::Hit { warlock, damage, .. } => {
                    self.figures[warlock].flinch();
                    self.popups.push(Popup { position: feet(warlock), damage, age: 0.0 });
                }
                Event::Impact { at, .. } => fire::blast(&mut self.particles, self.arena.on_ground(at)),
                Event::Fizzle { at, .. } => fire::fizzle(&mut self.particles, at),
                Event::Bump { warlocks: [a, b], .. } => fire::clash(&mut self.particles, feet(a).midpoint(feet(b))),
                Event::Death { warlock, .. } => {
                    fire::death(&mut self.particles, feet(warlock), TEAMS[warlock].colour())
                }
                _ => {}
            }
        }
    }

    fn admit_newcomers(&mut self, snapshot: &Snapshot) {
        for (seat, warlock) in snapshot.warlocks.iter().enumerate().skip(self.figures.len()) {
            self.figures.push(Figure::new(seat, warlock));
            if warlock.alive {
                fire::arrival(&mut self.particles, warlock.position, TEAMS[seat].colour());
            }
        }
    }

    /// Moves the shared camera.
    pub(crate) fn follow_everyone(&mut self, session: &Session, seconds: f32, aspect: f32) {
        let snapshot = session.snapshot();
        self.admit_newcomers(snapshot);
        let leash = Vec2::splat(snapshot.floor + LEASH);
        let followed = snapshot.warlocks.iter().zip(&self.figures).filter(|(_, figure)| figure.dead_for() < MOURNING);
        let places = followed.map(|(warlock, _)| warlock.position.truncate().clamp(-leash, leash));
        self.dolly.follow(Shot::holding(places, aspect).unwrap_or(self.dolly.shot()), seconds);
    }

    /// Lets `seconds` pass, and builds the scene anew.
    pub(crate) fn update(&mut self, session: &Session, seconds: f32, aspect: f32, graphics: &mut Graphics) {
        let (snapshot, fraction) = (session.snapshot(), session.fraction());
        self.admit_newcomers(snapshot);
        self.popups.retain_mut(|popup| {
            popup.age += seconds;
            popup.age < Popup::LIFE
        });
        let scene = &mut self.scene;
        scene.clear();
        scene.seconds += f64::from(seconds);
        scene.camera = self.dolly.shot().camera(aspect);
        self.arena.update(snapshot, seconds, &mut graphics.renderer, &mut self.particles);
        self.arena.show(scene);
        graphics.laps.finish(Lap::Scene);

        self.particles.update(seconds);
        graphics.laps.finish(Lap::Particles);

        for (seat, figure) in self.figures.iter_mut().enumerate() {
            let costume = self.wardrobe.costume(session.players(), seat);
            let (place, facing) = motion::warlock(snapshot, seat, fraction);
            figure.update(snapshot, costume, self.arena.on_ground(place), facing, seconds, &mut self.particles);
            figure.show(&snapshot.warlocks[seat], costume, scene);
        }
        graphics.laps.finish(Lap::Scene);

        self.trails.update(snapshot, fraction, &self.figures, &mut self.particles);
        self.particles.show(scene);
        self.trails.show(snapshot, scene);
        graphics.laps.finish(Lap::Particles);
    }

    /// The green arrows that answer a click.
    pub(crate) fn confirm_order(&mut self, place: Vec2) {
        fire::order_arrows(&mut self.particles, place);
    }

    /// Adds a row of chevrons from a warlock's feet to this frame's scene.
    pub(crate) fn show_aim(&mut self, seat: usize, direction: Vec2, ready: bool) {
        const CHEVRONS: u8 = 9;
        let colour =
            if ready { TEAMS[seat].colour().lerp(Vec3::ONE, 0.45).extend(0.9) } else { vec4(0.1, 0.1, 0.1, 0.5) };
        let crawl = (self.scene.seconds * 2.0).fract() as f32;
        for step in (0..CHEVRONS).map(|index| f32::from(index) + crawl) {
            let place = self.figures[seat].feet.truncate() + direction * (80.0 + 62.0 * step);
            let fade = step.min(1.0) * (1.0 - (step / f32::from(CHEVRONS)).powi(2));
            mark(&mut self.scene, Effect::Chevron, place, 27.0, direction.to_angle(), colour * fade);
        }
    }
}
