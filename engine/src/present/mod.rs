//! From snapshots to a scene. Nothing here feeds back into the rules.

mod aims;
mod arena;
mod costume;
mod figure;
mod fire;
mod fitting;
mod happenings;
mod missiles;
mod motion;
mod particles;
mod relief;
mod run_up;
mod statuses;
mod wardrobe;

use anyhow::Result;
use arena::Arena;
use cinderlock_game::{Event, Phase};
use cinderlock_renderer::{Renderer, Scene, Wrap};
pub(crate) use costume::{describe_in_play, scale_in_play};
pub(crate) use figure::Figure;
use glam::{Vec2, Vec3};
use missiles::Missiles;
use particles::Particles;
pub(crate) use run_up::run_up;
use wardrobe::Wardrobe;
pub(crate) use wardrobe::Wearer;

use crate::camera::{Dolly, Shot, as_seen_on_level_ground};
use crate::files::{self, ModelFile};
use crate::graphics::Graphics;
use crate::input::Aiming;
use crate::laps::Lap;
use crate::view::{self, View};

/// The camera follows a warlock this far into the lava; beyond, an edge marker does.
const LEASH: f32 = 450.0;
/// It stays on a fallen one for this many seconds.
const MOURNING: f32 = 1.6;

/// A number that floats up from a hit.
pub(crate) struct Popup {
    seat: usize,
    pub position: Vec3,
    /// Healing is negative.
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
    missiles: Missiles,
    /// The one that it is showing.
    round: u32,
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
            missiles: Missiles::default(),
            round: 0,
        })
    }

    /// Forgets all that was left from another round or another world.
    pub(crate) fn reset(&mut self) {
        self.figures.clear();
        self.popups.clear();
        self.particles.clear();
        self.missiles.clear();
        self.arena.reset();
        self.dolly.cut();
    }

    /// Must see every tick, since each has events of its own.
    pub(crate) fn observe(&mut self, view: &View) {
        self.catch_up(view);
        for event in &view.snapshot.events {
            happenings::show(event, view, &self.arena, &mut self.particles);
            match *event {
                Event::CastBegin { warlock, spell } => self.figures[warlock].begin_cast(spell),
                Event::Hit { warlock, damage, .. } => {
                    self.figures[warlock].flinch(damage);
                    self.pop_up(warlock, damage);
                }
                Event::Heal { warlock, amount } => self.pop_up(warlock, -amount),
                _ => {}
            }
        }
    }

    /// Hits that come thick and fast add up in one number.
    fn pop_up(&mut self, seat: usize, damage: f32) {
        let position = self.figures[seat].feet;
        let is_recent = |popup: &&mut Popup| popup.seat == seat && popup.age < 0.25 && popup.damage * damage > 0.0;
        match self.popups.iter_mut().find(is_recent) {
            Some(popup) => *popup = Popup { seat, position, damage: popup.damage + damage, age: 0.0 },
            None if damage != 0.0 => self.popups.push(Popup { seat, position, damage, age: 0.0 }),
            None => {}
        }
    }

    /// With a new round, and with newcomers.
    fn catch_up(&mut self, View { snapshot, .. }: &View) {
        if std::mem::replace(&mut self.round, snapshot.progress.round) != self.round
            || self.figures.len() > snapshot.warlocks.len()
        {
            self.reset();
        }
        for (seat, warlock) in snapshot.warlocks.iter().enumerate().skip(self.figures.len()) {
            self.figures.push(Figure::new(seat, warlock));
            if warlock.alive && (snapshot.round_age() < 10 || snapshot.progress.phase == Phase::Practice) {
                fire::arrival(&mut self.particles, warlock.position, view::colour(snapshot, seat));
            }
        }
    }

    /// Moves the shared camera. A person's ghost is kept in view too, or it could not be steered.
    pub(crate) fn follow_everyone(&mut self, view: &View, seconds: f32, aspect: f32) {
        self.catch_up(view);
        let leash = Vec2::splat(view.snapshot.floor.reach() + LEASH);
        let seats = view.snapshot.warlocks.iter().zip(&self.figures).zip(&view.players);
        let followed = seats
            .filter(|((warlock, figure), player)| figure.dead_for() < MOURNING || warlock.ghost && !player.is_bot());
        let places = followed.map(|((warlock, _), _)| as_seen_on_level_ground(warlock.position).clamp(-leash, leash));
        self.dolly.follow(Shot::holding(places, aspect).unwrap_or(self.dolly.shot()), seconds);
    }

    /// Lets `seconds` pass, and builds the scene anew.
    pub(crate) fn update(&mut self, view: &View, seconds: f32, aspect: f32, graphics: &mut Graphics) {
        self.catch_up(view);
        self.popups.retain_mut(|popup| {
            popup.age += seconds;
            popup.age < Popup::LIFE
        });
        let scene = &mut self.scene;
        scene.clear();
        scene.seconds += f64::from(seconds);
        scene.camera = self.dolly.shot().camera(aspect);
        self.arena.update(&view.snapshot, seconds, &mut graphics.renderer, &mut self.particles);
        self.arena.show(&view.snapshot, scene);
        graphics.laps.finish(Lap::Scene);

        self.particles.update(seconds);
        graphics.laps.finish(Lap::Particles);

        for (seat, figure) in self.figures.iter_mut().enumerate() {
            let costume = self.wardrobe.costume(&view.players, seat);
            let (place, facing) = motion::warlock(view, seat);
            let ground = self.arena.on_ground(place.truncate());
            let feet = if view.snapshot.warlocks[seat].airborne { place.max(ground) } else { ground };
            figure.update(view, costume, feet, facing, seconds, &mut self.particles);
            figure.show(view, costume, scene);
        }
        graphics.laps.finish(Lap::Scene);

        self.missiles.update(view, &self.figures, seconds, &mut self.particles);
        self.particles.show(scene);
        self.missiles.show(view, &self.figures, scene);
        for (seat, figure) in self.figures.iter().enumerate() {
            statuses::show(view, seat, figure.feet, seconds, &mut self.particles, scene);
        }
        graphics.laps.finish(Lap::Particles);
    }

    /// The green arrows that answer a click.
    pub(crate) fn confirm_order(&mut self, place: Vec2) {
        fire::order_arrows(&mut self.particles, place);
    }

    /// Adds what `seat` is aiming to this frame's scene.
    pub(crate) fn show_aim(&mut self, view: &View, seat: usize, aiming: Aiming) {
        aims::show(view, seat, self.figures[seat].feet.truncate(), aiming, &mut self.scene);
    }
}
