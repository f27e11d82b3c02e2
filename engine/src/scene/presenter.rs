//! Everything on screen but the UI, kept from frame to frame.

use anyhow::Result;
use cinderlock_game::sim::Event;
use cinderlock_game::{MAX_SEATS, Phase, SpellId};
use cinderlock_renderer::{Renderer, Scene, Wrap};
use glam::Vec2;

use super::actors::character_model::LoadedCharacter;
use super::actors::foes::Foes;
use super::actors::model_cache::{ModelCache, ModelKey};
use super::actors::pacer::Pacer;
use super::actors::warlock::WarlockActor;
use super::camera::{CameraRig, Vantage};
use super::demo::{Crop, DemoScene, Wardrobe};
use super::effects::hill::HillMark;
use super::effects::missiles::Missiles;
use super::effects::player::Effects;
use super::effects::site::Site;
use super::effects::{aim, events, hazards, markers, pickups, spells};
use super::feed::{DamageNumber, KillFeedEntry};
use super::look_models::LookModels;
use super::podium::Podium;
use super::portrait::{Portrait, Turntable};
use super::previews::{Preview, Previews};
use super::stage::Stage;
use crate::client::{Cut, Herald, View};
use crate::content::looks::LooksId;
use crate::content::{self, Looks, ModelFile};
use crate::gfx::Graphics;
use crate::input::AimPreview;
use crate::util::FrameSection;

/// A warlock that is first seen within this many ticks of a round's start arrives with a flourish.
const ARRIVAL_TICKS: u32 = 10;
/// Warcraft's camera scrolls this far beyond the stage.
const SCROLL_MARGIN: f32 = 600.0;
/// There is room for this many damage numbers, so that a brawl need not allocate.
const USUAL_DAMAGE_NUMBERS: usize = 8 * MAX_SEATS;
/// A model is drawn with less detail once a pixel covers this many of its units. A warlock is then 35 pixels tall.
const COARSE_UNITS_PER_PIXEL: f32 = 3.0;

pub(crate) struct Presenter {
    pub scene: Scene,
    pub camera: CameraRig,
    /// The warlock of each seat.
    pub warlocks: Vec<WarlockActor>,
    pub damage_numbers: Vec<DamageNumber>,
    /// The latest kills, oldest first.
    pub kill_feed: Vec<KillFeedEntry>,
    pub herald: Herald,
    /// For each seat, the spell that hit it last.
    last_hit_by: [Option<SpellId>; MAX_SEATS],
    pub effects: Effects,
    pub models: ModelCache,
    pub podium: Podium,
    turntable: Turntable,
    previews: Previews,
    look_models: LookModels,
    /// The looks that the effects and the stage go by.
    looks: Option<LooksId>,
    stage: Stage,
    foes: Foes,
    pacer: Pacer,
    missiles: Missiles,
    hill: HillMark,
    showing: Cut,
}

impl Presenter {
    /// Uploads all the built-in content. Seat 0 wears `first_model`, if there is one.
    pub(crate) fn new(renderer: &mut Renderer, first_model: Option<ModelFile>) -> Result<Self> {
        let camera = CameraRig::default();
        let mut scene = Scene::new(camera.camera(1.0));
        scene.sprite_atlas = Some(renderer.add_texture(&content::builtin_picture("effects.png")?, Wrap::CLAMP));
        let mut models = ModelCache::new(renderer)?;
        if let Some(file) = first_model {
            models.load(renderer, ModelKey::FirstSeat, LoadedCharacter::new(file));
        }
        let mut look_models = LookModels::default();
        look_models.follow(Looks::standard(), renderer);
        Ok(Self {
            scene,
            camera,
            warlocks: Vec::new(),
            damage_numbers: Vec::with_capacity(USUAL_DAMAGE_NUMBERS),
            kill_feed: Vec::with_capacity(MAX_SEATS),
            herald: Herald::default(),
            last_hit_by: [None; _],
            effects: Effects::default(),
            podium: Podium::new(renderer)?,
            turntable: Turntable::new(renderer)?,
            previews: Previews::default(),
            look_models,
            looks: None,
            stage: Stage::default(),
            models,
            foes: Foes::default(),
            pacer: Pacer::new(),
            missiles: Missiles::default(),
            hill: HillMark::default(),
            showing: Cut::default(),
        })
    }

    /// Forgets all that was left from another round or another world.
    pub(crate) fn reset(&mut self) {
        self.warlocks.clear();
        self.damage_numbers.clear();
        self.kill_feed.clear();
        self.effects.clear();
        self.missiles.clear();
        self.hill.clear();
        self.foes.clear();
        self.stage.reset();
        self.podium.clear();
        self.camera.cut();
    }

    /// Starts the effects of a tick's events. It must see every tick, since each has events of its own.
    pub(crate) fn observe_tick(&mut self, view: &View) {
        self.sync(view);
        pickups::observe_tick(view, &self.stage, &mut self.effects);
        self.herald.observe(view);
        for event in &view.snapshot.events {
            self.stage.observe(event);
            events::emit(event, view, &self.stage, &self.missiles, &mut self.effects);
            self.foes.observe(event, self.effects.particles.flashes_enabled);
            self.camera.observe(event, view);
            WarlockActor::observe(&mut self.warlocks, event, self.effects.particles.flashes_enabled);
            self.add_to_feed(event);
        }
    }

    fn add_to_feed(&mut self, event: &Event) {
        match *event {
            Event::Death { warlock: victim, killer, assistant, in_lava } => {
                let spell = if in_lava { None } else { self.last_hit_by[victim] };
                self.kill_feed.push(KillFeedEntry {
                    victim,
                    killer,
                    assistant,
                    spell,
                    seconds_left: KillFeedEntry::LIFE,
                });
            }
            Event::Hit { warlock, damage, spell, .. } => {
                self.last_hit_by[warlock] = spell;
                DamageNumber::add(&mut self.damage_numbers, warlock, self.warlocks[warlock].feet, damage);
            }
            Event::Heal { warlock, amount } => {
                DamageNumber::add(&mut self.damage_numbers, warlock, self.warlocks[warlock].feet, -amount);
            }
            _ => {}
        }
    }

    /// Starts afresh after a cut or in a new round, takes up new looks, and makes an actor for each seat that lacks one.
    fn sync(&mut self, view: &View) {
        let snapshot = view.snapshot;
        if self.showing != view.cut {
            self.showing = view.cut;
            self.reset();
        }
        if self.looks.replace(view.looks.id) != Some(view.looks.id) {
            self.effects.set_looks(view.looks);
            self.stage.undress();
        }
        self.warlocks.truncate(snapshot.warlocks.len());
        for (seat, warlock) in snapshot.warlocks.iter().enumerate().skip(self.warlocks.len()) {
            self.warlocks.push(WarlockActor::new(seat, warlock));
            if warlock.alive && (snapshot.round_age() < ARRIVAL_TICKS || snapshot.progress.phase == Phase::Practice) {
                let site = Site::new(warlock.position, view.colour(seat)).with_size(view.rules.warlock_size());
                self.effects.play(&view.looks.common.arrival, &site);
            }
        }
    }

    /// Gives the scene the light and the ground's look of `view`, for a caller that shapes terrain of its own.
    pub(crate) fn dress_ground(&mut self, view: &View, renderer: &mut Renderer) {
        self.stage.dress(view, renderer, &mut self.scene);
    }

    /// Moves the camera to keep everyone in view.
    pub(crate) fn move_shared_camera(&mut self, view: &View, seconds: f32, aspect: f32) {
        self.sync(view);
        self.camera.follow(view, seconds, aspect);
    }

    /// Moves the camera to where a replay's viewer wants it.
    pub(crate) fn place_camera(&mut self, view: &View, vantage: Vantage, seconds: f32) {
        self.sync(view);
        self.camera.place(view, vantage, seconds);
    }

    /// Moves Warcraft's camera, which starts on `seat`, in the direction of `push`.
    pub(crate) fn scroll_camera(&mut self, view: &View, seat: usize, push: Vec2, seconds: f32) {
        self.sync(view);
        let start = view.snapshot.warlocks[seat].position.truncate();
        self.camera.scroll(start, push, view.snapshot.progress.stage_size + SCROLL_MARGIN, seconds);
    }

    /// Builds a part of a new stage, for as long as the screen is black. Returns whether it is ready to be shown.
    pub(crate) fn load_stage(&mut self, view: &View, renderer: &mut Renderer) -> bool {
        self.sync(view);
        self.stage.load(view, renderer, &mut self.scene)
    }

    /// Lets `seconds` pass, and builds the scene anew.
    pub(crate) fn update(&mut self, view: &View, seconds: f32, aspect: f32, graphics: &mut Graphics) {
        self.sync(view);
        self.age_feed(seconds);
        self.scene.clear();
        self.scene.seconds += f64::from(seconds);
        self.podium.update(view, seconds);
        self.scene.camera = self.podium.camera(aspect).unwrap_or(self.camera.camera(aspect));
        let pixel_angle = 2.0 * (self.scene.camera.vertical_fov / 2.0).tan() / graphics.target_height as f32;
        self.scene.detail_distance = COARSE_UNITS_PER_PIXEL / pixel_angle;
        self.load_models(view.looks, &mut graphics.renderer);
        self.effects.begin_frame(seconds, &self.scene);
        self.stage.update(view, seconds, &mut graphics.renderer, &mut self.effects, &mut self.scene);
        self.stage.draw(view, seconds, &self.look_models, &mut self.effects, &mut self.scene);
        graphics.timer.end_section(FrameSection::Scene);

        self.effects.particles.update(seconds);
        graphics.timer.end_section(FrameSection::Particles);

        if !self.podium.stands.is_empty() {
            self.effects.particles.draw(&mut self.scene);
            return self.podium.draw(view, &self.models, &mut self.scene);
        }
        // These lie under the warlocks' own rings.
        self.hill.draw(view, &self.stage, &mut self.effects, &mut self.scene);
        pickups::draw_marks(view, &self.stage, &mut self.effects, &mut self.scene);
        self.update_actors(view, seconds);
        self.pacer.draw(view, &self.stage, seconds, &mut graphics.renderer, &mut self.scene);
        graphics.timer.end_section(FrameSection::Scene);

        self.update_effects(view, seconds);
        graphics.timer.end_section(FrameSection::Particles);
    }

    fn age_feed(&mut self, seconds: f32) {
        for number in &mut self.damage_numbers {
            number.age += seconds;
        }
        self.damage_numbers.retain(|number| number.age < DamageNumber::LIFE);
        for kill in &mut self.kill_feed {
            kill.seconds_left -= seconds;
        }
        self.kill_feed.retain(|kill| kill.seconds_left > 0.0);
    }

    fn update_actors(&mut self, view: &View, seconds: f32) {
        for (seat, warlock) in self.warlocks.iter_mut().enumerate() {
            let model = self.models.worn_by(view, seat);
            warlock.update(view, model, &self.stage, seconds, &mut self.effects, &mut self.scene);
            warlock.draw(view, model, &self.stage, &mut self.scene);
        }
        if view.snapshot.siege.is_some() {
            self.foes.update(view, &self.stage, &self.look_models, seconds, &mut self.effects, &mut self.scene);
            self.foes.draw(view, &self.look_models, &mut self.scene);
        }
    }

    fn update_effects(&mut self, view: &View, seconds: f32) {
        let Self { scene, effects, .. } = self;
        spells::show(view, &mut self.missiles, &self.warlocks, &self.stage, seconds, effects, scene);
        pickups::draw(view, &self.stage, effects, scene);
        hazards::draw(view, effects, scene);
        effects.models.draw(&self.look_models, seconds, scene);
        markers::draw_graves(view, scene);
        if let Some(beacon) = view.beacon {
            markers::draw_beacon(beacon, scene);
        }
    }

    /// Adds the warlocks that the interface has asked for to this frame's scene.
    pub(crate) fn show_portraits(&mut self, view: &View, portraits: &[Portrait]) {
        for portrait in portraits {
            self.turntable.draw(portrait, view, &self.models, &mut self.scene);
        }
    }

    /// Plays and draws the previews that the interface has asked for. Call it after [`update`](Self::update).
    pub(crate) fn show_previews(&mut self, view: &View, wanted: &[Preview], seconds: f32, graphics: &mut Graphics) {
        let mut previews = std::mem::take(&mut self.previews);
        previews.show(wanted, self.wardrobe(view), seconds, graphics, || self.new_demo(Crop::Close));
        self.previews = previews;
    }

    /// Uploads the models that `looks` name, unless they are there already.
    pub(crate) fn load_models(&mut self, looks: &Looks, renderer: &mut Renderer) {
        self.look_models.follow(looks, renderer);
    }

    pub(crate) fn new_demo(&self, crop: Crop) -> DemoScene {
        DemoScene::new(&self.scene, &self.stage, crop)
    }

    /// What such a scene is dressed from. The models of `view`'s looks must have been loaded.
    pub(crate) fn wardrobe<'a>(&'a self, view: &'a View) -> Wardrobe<'a> {
        let flashes = self.effects.particles.flashes_enabled;
        Wardrobe { view, models: &self.models, look_models: &self.look_models, flashes }
    }

    /// Shows the green arrows that answer a click on the ground.
    pub(crate) fn show_move_order(&mut self, destination: Vec2) {
        markers::move_order(&mut self.effects.particles, destination);
    }

    /// Adds what `seat` is aiming to this frame's scene. Call it after [`update`](Self::update).
    pub(crate) fn show_aim(&mut self, view: &View, seat: usize, preview: AimPreview) {
        aim::draw(view, seat, self.warlocks[seat].feet.truncate(), preview, &mut self.effects, &mut self.scene);
    }
}
