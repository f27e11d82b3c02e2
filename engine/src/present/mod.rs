//! From snapshots to a scene. Nothing here feeds back into the rules.

mod aims;
mod arena;
mod costume;
mod figure;
mod fire;
mod fitting;
mod hall;
mod happenings;
mod hazards;
mod horde;
mod missiles;
mod motion;
mod parade;
mod particles;
mod props;
mod relief;
mod run_up;
mod statuses;
mod themes;
mod wardrobe;

use anyhow::Result;
use arena::Arena;
use cinderlock_game::{Event, MAX_SEATS, Phase, Spell};
use cinderlock_renderer::{Renderer, Scene, Wrap};
pub(crate) use costume::{describe_in_play, scale_in_play};
pub(crate) use figure::Figure;
use glam::{Vec2, Vec3};
use horde::Horde;
use missiles::Missiles;
pub(crate) use parade::Parade;
use particles::Particles;
pub(crate) use run_up::run_up;
pub(crate) use wardrobe::{Wardrobe, Wearer};

use crate::camera::Dolly;
use crate::files::{self, ModelFile};
use crate::graphics::Graphics;
use crate::input::Aiming;
use crate::laps::Lap;
use crate::view::View;

/// A kill stays in the feed for this many seconds.
const NEWS_SECONDS: f32 = 5.0;

/// A line of the kill feed.
pub(crate) struct Kill {
    pub victim: usize,
    pub killer: Option<usize>,
    pub assistant: Option<usize>,
    /// `None` for lava.
    pub spell: Option<Spell>,
    pub seconds_left: f32,
}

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
    pub kills: Vec<Kill>,
    /// By seat.
    last_hit_by: [Option<Spell>; MAX_SEATS],
    pub particles: Particles,
    pub wardrobe: Wardrobe,
    arena: Arena,
    horde: Horde,
    missiles: Missiles,
    /// The take and the round that it is showing.
    showing: [u32; 2],
}

impl Presenter {
    /// `first_model` dresses seat 0.
    pub(crate) fn new(renderer: &mut Renderer, first_model: Option<&ModelFile>) -> Result<Self> {
        let dolly = Dolly::default();
        let mut scene = Scene::new(dolly.camera(1.0));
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
            popups: Vec::with_capacity(8 * MAX_SEATS),
            kills: Vec::with_capacity(MAX_SEATS),
            last_hit_by: [None; _],
            particles: Particles::default(),
            arena,
            wardrobe,
            horde: Horde::new(renderer)?,
            missiles: Missiles::default(),
            showing: [0; 2],
        })
    }

    /// Forgets all that was left from another round or another world.
    pub(crate) fn reset(&mut self) {
        self.figures.clear();
        self.popups.clear();
        self.kills.clear();
        self.particles.clear();
        self.missiles.clear();
        self.horde.clear();
        self.arena.reset();
        self.dolly.cut();
    }

    /// Must see every tick, since each has events of its own.
    pub(crate) fn observe(&mut self, view: &View) {
        self.catch_up(view);
        for event in &view.snapshot.events {
            happenings::show(event, view, &self.arena, &mut self.particles);
            self.horde.observe(event, self.particles.flashes);
            match *event {
                Event::CastBegin { warlock, spell } => self.figures[warlock].begin_cast(spell),
                Event::Death { warlock: victim, killer, assistant, in_lava } => {
                    let spell = self.last_hit_by[victim].filter(|_| !in_lava);
                    self.kills.push(Kill { victim, killer, assistant, spell, seconds_left: NEWS_SECONDS });
                    self.dolly.jolt(0.6);
                }
                Event::Blast { spell, .. } if spell != Some(Spell::Fireball) => self.dolly.jolt(0.45),
                Event::Eruption { radius, .. } => self.dolly.jolt(radius / 500.0),
                Event::Enraged { .. } => self.dolly.jolt(0.8),
                Event::FloorShrank => self.dolly.jolt(0.5),
                Event::Hit { warlock, damage, spell, .. } => {
                    self.last_hit_by[warlock] = spell;
                    if self.particles.flashes {
                        self.figures[warlock].flinch(damage);
                    }
                    if view.seats[warlock].is_person() {
                        self.dolly.jolt(damage / 18.0);
                    }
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

    /// With a cut, a new round, and with newcomers.
    fn catch_up(&mut self, view: &View) {
        let snapshot = &view.snapshot;
        if std::mem::replace(&mut self.showing, [view.take, snapshot.progress.round]) != self.showing {
            self.reset();
        }
        self.figures.truncate(snapshot.warlocks.len());
        for (seat, warlock) in snapshot.warlocks.iter().enumerate().skip(self.figures.len()) {
            self.figures.push(Figure::new(seat, warlock));
            if warlock.alive && (snapshot.round_age() < 10 || snapshot.progress.phase == Phase::Practice) {
                fire::arrival(&mut self.particles, warlock.position, view.colour(seat));
            }
        }
    }

    /// Moves the shared camera.
    pub(crate) fn follow_everyone(&mut self, view: &View, seconds: f32, aspect: f32) {
        self.catch_up(view);
        self.dolly.follow(view, seconds, aspect);
    }

    /// Moves Warcraft's camera, which starts on `seat`.
    pub(crate) fn scroll(&mut self, view: &View, seat: usize, push: Vec2, seconds: f32) {
        self.catch_up(view);
        let (home, limit) = (view.snapshot.warlocks[seat].position, view.snapshot.progress.stage_size + 600.0);
        self.dolly.scroll(home.truncate(), push, limit, seconds);
    }

    /// Lets `seconds` pass, and builds the scene anew.
    pub(crate) fn update(&mut self, view: &View, seconds: f32, aspect: f32, graphics: &mut Graphics) {
        self.catch_up(view);
        self.popups.retain_mut(|popup| {
            popup.age += seconds;
            popup.age < Popup::LIFE
        });
        self.kills.retain_mut(|kill| {
            kill.seconds_left -= seconds;
            kill.seconds_left > 0.0
        });
        let scene = &mut self.scene;
        scene.clear();
        scene.seconds += f64::from(seconds);
        scene.camera = self.dolly.camera(aspect);
        self.arena.update(&view.snapshot, seconds, &mut graphics.renderer, &mut self.particles, scene);
        self.arena.show(&view.snapshot, seconds, scene);
        graphics.laps.finish(Lap::Scene);

        self.particles.update(seconds);
        graphics.laps.finish(Lap::Particles);

        for (seat, figure) in self.figures.iter_mut().enumerate() {
            let costume = self.wardrobe.costume(&view.seats, seat);
            let (place, facing) = motion::warlock(view, seat);
            let ground = self.arena.on_ground(place.truncate());
            let feet = if view.snapshot.warlocks[seat].airborne { place.max(ground) } else { ground };
            figure.update(view, costume, feet, facing, seconds, &mut self.particles);
            figure.show(view, costume, scene);
        }
        if view.snapshot.siege.is_some() {
            self.horde.update(view, &self.arena, seconds, &mut self.particles);
            self.horde.show(scene);
        }
        graphics.laps.finish(Lap::Scene);

        self.missiles.update(view, &self.figures, seconds, &mut self.particles);
        self.particles.show(scene);
        self.missiles.show(view, &self.figures, scene);
        for (seat, figure) in self.figures.iter().enumerate() {
            statuses::show(view, seat, figure.feet, seconds, &mut self.particles, scene);
        }
        hazards::show(view, seconds, &mut self.particles, scene);
        if let Some(beacon) = view.beacon {
            aims::beacon(beacon, scene);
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
