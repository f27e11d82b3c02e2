//! A spell's demo as a scene: the game's own stage, warlocks and effects, before a camera that stands still.

use cinderlock_game::sim::Known;
use cinderlock_game::{Demo, MAX_SEATS, Rules, TICKS_PER_SECOND};
use cinderlock_renderer::{Renderer, Scene};
use cinderlock_session::{Controller, Seat};
use glam::Vec2;

use super::actors::model_cache::ModelCache;
use super::actors::warlock::WarlockActor;
use super::camera::Framing;
use super::effects::missiles::Missiles;
use super::effects::player::Effects;
use super::effects::{events, spells};
use super::look_models::LookModels;
use super::stage::Stage;
use crate::client::{Cut, View};
use crate::config::Palette;
use crate::content::Looks;
use crate::content::characters::CHARACTERS;
use crate::content::looks::LooksId;

/// A close crop reaches this far beyond the outermost warlocks, and at least the second to each side of its middle.
const CLOSE_MARGIN: f32 = 110.0;
const MIN_CLOSE_HALF_WIDTH: f32 = 380.0;

/// All that a demo borrows from the game round it.
#[derive(Clone, Copy)]
pub(crate) struct Wardrobe<'a> {
    /// Gives the looks, the biome and the palette, and the seats that a caster may be dressed as.
    pub(super) view: &'a View<'a>,
    pub(super) models: &'a ModelCache,
    pub(super) look_models: &'a LookModels,
    pub(super) flashes: bool,
}

/// How much of a demo's island is in the picture.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Crop {
    Whole,
    /// A small picture holds little more than the warlocks as they start.
    Close,
}

/// What a demo shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Subject {
    pub known: Known,
    /// The seat whose colour and model the caster has.
    pub seat: Option<usize>,
}

/// A demo that is playing, and who is in it.
struct Run {
    subject: Subject,
    /// Its ids mean something only with the rules that it began under.
    rules: Rules,
    demo: Demo,
    /// The middle and the half width of its close crop.
    close_frame: (Vec2, f32),
    seats: Vec<Seat>,
    palette: Palette,
    /// How far its clock is from the latest tick to the next, from 0 to 1.
    fraction: f32,
}

fn close_frame(demo: &Demo) -> (Vec2, f32) {
    let places = demo.snapshot().warlocks.iter().map(|warlock| warlock.position.x);
    let (west, east) = (places.clone().fold(0.0, f32::min), places.fold(0.0, f32::max));
    let (middle, _) = demo.frame();
    (middle.with_x(west.midpoint(east)), ((east - west) / 2.0 + CLOSE_MARGIN).max(MIN_CLOSE_HALF_WIDTH))
}

impl Run {
    fn new(subject: Subject, view: &View) -> Self {
        let seat = subject.seat.filter(|&seat| seat < view.seats.len());
        let (colour, emblem) = seat.map_or((0, 0), |seat| (view.colour_index(seat), view.seats[seat].emblem));
        let demo = Demo::new(view.rules, subject.known);
        let dressed = |nth: usize| {
            let mut seat = Seat::new(Controller::Dummy, "");
            (seat.colour, seat.emblem) = ((colour + nth) % MAX_SEATS, (emblem + nth) % CHARACTERS.len());
            seat
        };
        let seats = (0..MAX_SEATS).map(dressed).collect();
        let close_frame = close_frame(&demo);
        Self { subject, rules: view.rules.clone(), demo, close_frame, seats, palette: view.palette, fraction: 0.0 }
    }

    fn view<'a>(&'a self, looks: &'a Looks, biome: Option<&'a str>) -> View<'a> {
        let snapshot = self.demo.snapshot();
        View {
            rules: &self.rules,
            looks,
            biome,
            seats: &self.seats[..snapshot.warlocks.len()],
            locals: &[],
            snapshot,
            fraction: self.fraction,
            cut: Cut::default(),
            palette: self.palette,
            shows_scores: false,
            speed: 1.0,
            is_overview: false,
            focus: None,
            careers: None,
            shows_poses: false,
            pacer: None,
            beacon: None,
        }
    }
}

pub(crate) struct DemoScene {
    pub scene: Scene,
    crop: Crop,
    run: Option<Run>,
    looks: Option<LooksId>,
    warlocks: Vec<WarlockActor>,
    effects: Effects,
    stage: Stage,
    missiles: Missiles,
}

impl DemoScene {
    /// It takes the sprites' atlas from `main`, and shares the textures of its ground with `stage`.
    pub(super) fn new(main: &Scene, stage: &Stage, crop: Crop) -> Self {
        let mut scene = Scene::new(main.camera);
        scene.sprite_atlas = main.sprite_atlas;
        Self {
            scene,
            crop,
            run: None,
            looks: None,
            warlocks: Vec::new(),
            effects: Effects::default(),
            stage: stage.sibling(),
            missiles: Missiles::default(),
        }
    }

    pub(super) fn subject(&self) -> Option<Subject> {
        self.run.as_ref().map(|run| run.subject)
    }

    /// Makes the next demo start from its beginning, whatever it shows.
    pub(crate) fn stop(&mut self) {
        self.run = None;
    }

    /// Lets `seconds` pass in the demo of `subject`, which starts if another was on, and builds the scene anew.
    pub(crate) fn update(
        &mut self,
        subject: Subject,
        wardrobe: Wardrobe,
        seconds: f32,
        aspect: f32,
        renderer: &mut Renderer,
    ) {
        let View { looks, biome, .. } = *wardrobe.view;
        if self.looks.replace(looks.id) != Some(looks.id) {
            self.effects.set_looks(looks);
            self.stage.undress();
            self.run = None;
        }
        let mut run = self.run.take().filter(|run| run.subject == subject).unwrap_or_else(|| {
            let run = Run::new(subject, wardrobe.view);
            self.cut(&run.view(looks, biome));
            run
        });
        self.effects.particles.flashes_enabled = wardrobe.flashes;
        run.fraction += seconds * TICKS_PER_SECOND as f32;
        while run.fraction >= 1.0 {
            run.fraction -= 1.0;
            let age = run.demo.age();
            run.demo.advance();
            let view = run.view(looks, biome);
            if run.demo.age() <= age {
                self.cut(&view);
            }
            self.observe_tick(&view);
        }

        let (middle, half_width) = if self.crop == Crop::Close { run.close_frame } else { run.demo.frame() };
        self.scene.camera = Framing::close_up(middle, half_width, aspect);
        self.build(&run.view(looks, biome), subject, wardrobe, seconds, renderer);
        self.run = Some(run);
    }

    fn cut(&mut self, view: &View) {
        self.warlocks.clear();
        let warlocks = view.snapshot.warlocks.iter().enumerate();
        self.warlocks.extend(warlocks.map(|(seat, warlock)| WarlockActor::new(seat, warlock)));
        self.effects.clear();
        self.missiles.clear();
        self.stage.cut_to(view.snapshot);
    }

    fn observe_tick(&mut self, view: &View) {
        for event in &view.snapshot.events {
            events::emit(event, view, &self.stage, &self.missiles, &mut self.effects);
            WarlockActor::observe(&mut self.warlocks, event, self.effects.particles.flashes_enabled);
        }
    }

    fn build(&mut self, view: &View, subject: Subject, wardrobe: Wardrobe, seconds: f32, renderer: &mut Renderer) {
        let Self { scene, effects, stage, missiles, warlocks, .. } = self;
        let Wardrobe { view: outer, models, look_models, .. } = wardrobe;
        scene.clear();
        scene.seconds += f64::from(seconds);
        effects.begin_frame(seconds, scene);
        stage.update(view, seconds, renderer, effects, scene);
        stage.draw(view, seconds, look_models, effects, scene);
        effects.particles.update(seconds);
        for (nth, warlock) in warlocks.iter_mut().enumerate() {
            let model = match subject.seat.filter(|&seat| nth == 0 && seat < outer.seats.len()) {
                Some(seat) => models.worn_by(outer, seat),
                None => models.for_emblem(view.seats[nth].emblem),
            };
            warlock.update(view, model, stage, seconds, effects, scene);
            warlock.draw(view, model, stage, scene);
        }
        spells::show(view, missiles, warlocks, stage, seconds, effects, scene);
        effects.models.draw(look_models, seconds, scene);
    }
}
