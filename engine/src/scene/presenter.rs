//! Everything on screen but the UI, kept from frame to frame.

use anyhow::Result;
use cinderlock_game::{Event, MAX_SEATS, Phase, Spell};
use cinderlock_renderer::{Renderer, Scene, Wrap};
use glam::{Vec2, Vec3};

use super::actors::foes::Horde;
use super::actors::model_cache::{ModelCache, ModelKey};
use super::actors::warlock::WarlockActor;
use super::camera::CameraRig;
use super::effects::missiles::Missiles;
use super::effects::particles::Particles;
use super::effects::{aim, events, fire, hazards, statuses};
use super::interpolation;
use super::stage::Arena;
use crate::client::View;
use crate::content::{self, ModelFile};
use crate::gfx::Graphics;
use crate::input::AimPreview;
use crate::util::FrameSection;

/// A kill stays in the feed for this many seconds.
const NEWS_SECONDS: f32 = 5.0;

/// A line of the kill feed.
pub(crate) struct KillFeedEntry {
    pub victim: usize,
    pub killer: Option<usize>,
    pub assistant: Option<usize>,
    /// `None` for lava.
    pub spell: Option<Spell>,
    pub seconds_left: f32,
}

/// A number that floats up from a hit.
pub(crate) struct DamageNumber {
    seat: usize,
    pub position: Vec3,
    /// Healing is negative.
    pub damage: f32,
    pub age: f32,
}

impl DamageNumber {
    pub(crate) const LIFE: f32 = 1.0;
}

pub(crate) struct Presenter {
    pub scene: Scene,
    pub camera: CameraRig,
    /// By seat.
    pub warlocks: Vec<WarlockActor>,
    pub damage_numbers: Vec<DamageNumber>,
    pub kill_feed: Vec<KillFeedEntry>,
    /// By seat.
    last_hit_by: [Option<Spell>; MAX_SEATS],
    pub particles: Particles,
    pub models: ModelCache,
    arena: Arena,
    horde: Horde,
    missiles: Missiles,
    /// The take and the round that it is showing.
    showing: [u32; 2],
}

impl Presenter {
    /// `first_model` dresses seat 0.
    pub(crate) fn new(renderer: &mut Renderer, first_model: Option<&ModelFile>) -> Result<Self> {
        let camera = CameraRig::default();
        let mut scene = Scene::new(camera.camera(1.0));
        // The arena's splats lie under those of the atlas, so its textures come first.
        let arena = Arena::new(renderer, &mut scene)?;
        scene.sprite_atlas = Some(renderer.add_texture(&content::builtin_picture("effects.png")?, Wrap::CLAMP));
        let mut models = ModelCache::new(renderer)?;
        if let Some(file) = first_model {
            models.load(renderer, ModelKey::FirstSeat, file);
        }
        Ok(Self {
            scene,
            camera,
            warlocks: Vec::new(),
            damage_numbers: Vec::with_capacity(8 * MAX_SEATS),
            kill_feed: Vec::with_capacity(MAX_SEATS),
            last_hit_by: [None; _],
            particles: Particles::default(),
            arena,
            models,
            horde: Horde::new(renderer)?,
            missiles: Missiles::default(),
            showing: [0; 2],
        })
    }

    /// Forgets all that was left from another round or another world.
    pub(crate) fn reset(&mut self) {
        self.warlocks.clear();
        self.damage_numbers.clear();
        self.kill_feed.clear();
        self.particles.clear();
        self.missiles.clear();
        self.horde.clear();
        self.arena.reset();
        self.camera.cut();
    }

    /// Must see every tick, since each has events of its own.
    pub(crate) fn observe_tick(&mut self, view: &View) {
        self.catch_up(view);
        for event in &view.snapshot.events {
            events::show(event, view, &self.arena, &mut self.particles);
            self.horde.observe(event, self.particles.flashes_enabled);
            match *event {
                Event::CastBegin { warlock, spell } => self.warlocks[warlock].begin_cast(spell),
                Event::Death { warlock: victim, killer, assistant, in_lava } => {
                    let spell = self.last_hit_by[victim].filter(|_| !in_lava);
                    self.kill_feed.push(KillFeedEntry { victim, killer, assistant, spell, seconds_left: NEWS_SECONDS });
                    self.camera.jolt(0.6);
                }
                Event::Blast { spell, .. } if spell != Some(Spell::Fireball) => self.camera.jolt(0.45),
                Event::Eruption { radius, .. } => self.camera.jolt(radius / 500.0),
                Event::Enraged { .. } => self.camera.jolt(0.8),
                Event::FloorShrank => self.camera.jolt(0.5),
                Event::Hit { warlock, damage, spell, .. } => {
                    self.last_hit_by[warlock] = spell;
                    if self.particles.flashes_enabled {
                        self.warlocks[warlock].flinch(damage);
                    }
                    if view.seats[warlock].is_person() {
                        self.camera.jolt(damage / 18.0);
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
        let position = self.warlocks[seat].feet;
        let is_recent =
            |popup: &&mut DamageNumber| popup.seat == seat && popup.age < 0.25 && popup.damage * damage > 0.0;
        match self.damage_numbers.iter_mut().find(is_recent) {
            Some(popup) => *popup = DamageNumber { seat, position, damage: popup.damage + damage, age: 0.0 },
            None if damage != 0.0 => self.damage_numbers.push(DamageNumber { seat, position, damage, age: 0.0 }),
            None => {}
        }
    }

    /// With a cut, a new round, and with newcomers.
    fn catch_up(&mut self, view: &View) {
        let snapshot = &view.snapshot;
        if std::mem::replace(&mut self.showing, [view.take, snapshot.progress.round]) != self.showing {
            self.reset();
        }
        self.warlocks.truncate(snapshot.warlocks.len());
        for (seat, warlock) in snapshot.warlocks.iter().enumerate().skip(self.warlocks.len()) {
            self.warlocks.push(WarlockActor::new(seat, warlock));
            if warlock.alive && (snapshot.round_age() < 10 || snapshot.progress.phase == Phase::Practice) {
                fire::arrival(&mut self.particles, warlock.position, view.colour(seat));
            }
        }
    }

    /// Moves the shared camera.
    pub(crate) fn move_shared_camera(&mut self, view: &View, seconds: f32, aspect: f32) {
        self.catch_up(view);
        self.camera.follow(view, seconds, aspect);
    }

    /// Moves Warcraft's camera, which starts on `seat`.
    pub(crate) fn scroll_camera(&mut self, view: &View, seat: usize, push: Vec2, seconds: f32) {
        self.catch_up(view);
        let (home, limit) = (view.snapshot.warlocks[seat].position, view.snapshot.progress.stage_size + 600.0);
        self.camera.scroll(home.truncate(), push, limit, seconds);
    }

    /// Lets `seconds` pass, and builds the scene anew.
    pub(crate) fn update(&mut self, view: &View, seconds: f32, aspect: f32, graphics: &mut Graphics) {
        self.catch_up(view);
        self.damage_numbers.retain_mut(|popup| {
            popup.age += seconds;
            popup.age < DamageNumber::LIFE
        });
        self.kill_feed.retain_mut(|kill| {
            kill.seconds_left -= seconds;
            kill.seconds_left > 0.0
        });
        let scene = &mut self.scene;
        scene.clear();
        scene.seconds += f64::from(seconds);
        scene.camera = self.camera.camera(aspect);
        self.arena.update(&view.snapshot, seconds, &mut graphics.renderer, &mut self.particles, scene);
        self.arena.show(&view.snapshot, seconds, scene);
        graphics.timer.end_section(FrameSection::Scene);

        self.particles.update(seconds);
        graphics.timer.end_section(FrameSection::Particles);

        for (seat, figure) in self.warlocks.iter_mut().enumerate() {
            let costume = self.models.costume(&view.seats, seat);
            let (place, facing) = interpolation::warlock(view, seat);
            let ground = self.arena.on_ground(place.truncate());
            let feet = if view.snapshot.warlocks[seat].airborne { place.max(ground) } else { ground };
            figure.update(view, costume, feet, facing, seconds, &mut self.particles);
            figure.show(view, costume, scene);
        }
        if view.snapshot.siege.is_some() {
            self.horde.update(view, &self.arena, seconds, &mut self.particles);
            self.horde.show(scene);
        }
        graphics.timer.end_section(FrameSection::Scene);

        self.missiles.update(view, &self.warlocks, seconds, &mut self.particles);
        self.particles.show(scene);
        self.missiles.show(view, &self.warlocks, scene);
        for (seat, figure) in self.warlocks.iter().enumerate() {
            statuses::show(view, seat, figure.feet, seconds, &mut self.particles, scene);
        }
        hazards::show(view, seconds, &mut self.particles, scene);
        if let Some(beacon) = view.beacon {
            aim::beacon(beacon, scene);
        }
        graphics.timer.end_section(FrameSection::Particles);
    }

    /// The green arrows that answer a click.
    pub(crate) fn show_move_order(&mut self, place: Vec2) {
        fire::order_arrows(&mut self.particles, place);
    }

    /// Adds what `seat` is aiming to this frame's scene.
    pub(crate) fn show_aim(&mut self, view: &View, seat: usize, aiming: AimPreview) {
        aim::show(view, seat, self.warlocks[seat].feet.truncate(), aiming, &mut self.scene);
    }
}
