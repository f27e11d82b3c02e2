//! A caster in the west and a victim in the east, played frame by frame.

use std::ops::ControlFlow;
use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use cinderlock_game::sim::{Cast, Command, Event, Input, Known, Snapshot};
use cinderlock_game::{Aim, Point, Rules, SpellId, World};
use cinderlock_mdx::Image;
use cinderlock_renderer::Scene;
use cinderlock_session::{Controller, Host, MatchSource, Roster, Seat};
use cinderlock_tables::SourceFile;
use glam::{Vec2, vec2};

use crate::client::{Cut, View};
use crate::config::Quality;
use crate::content::looks::LookLayer;
use crate::content::{Looks, Mount};

use crate::gfx::{Application, Graphics};
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Framing, Presenter};

pub(super) const FRAME_SECONDS: f32 = 0.02;
pub(super) const CASTER: usize = 0;
pub(super) const VICTIM: usize = 1;
pub(super) const TILE: [u32; 2] = [400, 220];
const VICTIM_PLACE: Vec2 = vec2(200.0, 0.0);
const CASTER_PLACE: Vec2 = vec2(-320.0, 0.0);

pub(super) struct Duel {
    pub presenter: Presenter,
    pub host: Host,
    /// The events of the last frame.
    pub events: Vec<Event>,
    headless: Headless,
    looks: Looks,
    order: Input,
    cut: Cut,
}

/// With `LOOKS=DIR`, the look files and models in that folder lie over the built-in ones, which saves a build.
pub(super) fn looks() -> Looks {
    let layer = env::var_os("LOOKS").map(|folder| {
        let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let tables = paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml"));
        let files = tables.map(|path| SourceFile::new(path.display().to_string(), fs::read_to_string(&path).unwrap()));
        LookLayer { mount: Mount::open(Path::new(&folder)).unwrap().into(), files: files.collect() }
    });
    Looks::load(layer.as_slice()).unwrap_or_else(|faults| panic!("{:#?}", faults.all())).0
}

fn host(set_up: &[Command]) -> Host {
    let roster = Roster::from_iter([Seat::new(Controller::Person, ""), Seat::new(Controller::Person, "")]);
    Host::practice(World::sandbox(Rules::party(), 0), roster, set_up)
}

impl Duel {
    pub(super) fn new() -> Self {
        let options = PlatformOptions { quality: Some(Quality::High.into()), ..PlatformOptions::default() };
        let mut headless = Headless::new(&options, TILE).unwrap();
        let presenter = Presenter::new(&mut headless.graphics.renderer, None).unwrap();
        let (order, cut) = Default::default();
        Self { presenter, host: host(&[]), events: Vec::new(), headless, looks: looks(), order, cut }
    }

    pub(super) fn view(&self) -> View<'_> {
        View { looks: &self.looks, cut: self.cut, ..View::of(&self.host) }
    }

    /// Starts afresh, with the victim at `place`.
    pub(super) fn start(&mut self, place: Vec2) {
        self.host = host(&[
            Command::Place { seat: CASTER, position: CASTER_PLACE, heading: 0.0 },
            Command::Place { seat: VICTIM, position: place, heading: -2.0 },
        ]);
        self.cut.world += 1;
        self.frame();
        self.presenter.effects.clear();
    }

    /// Starts afresh, and has `spell` cast at the victim in the next frame.
    pub(super) fn cast(&mut self, spell: SpellId) {
        self.start(VICTIM_PLACE);
        self.host.command(Command::Teach { seat: CASTER, known: Known::new(spell, 1) });
        self.frame();
        self.order.cast = Some(Cast::new(spell, Aim::At(Point::new(VICTIM_PLACE))));
    }

    pub(super) fn frame(&mut self) {
        self.altered_frame(|_| {});
    }

    /// Plays a frame in which the scene is shown each snapshot as `alter` leaves it.
    pub(super) fn altered_frame(&mut self, mut alter: impl FnMut(&mut Snapshot)) {
        self.events.clear();
        self.host.clock_mut().advance(FRAME_SECONDS.into());
        let mut snapshot = self.host.snapshot().clone();
        let order = &mut self.order;
        while self.host.step(&mut |seat, _| if seat == CASTER { std::mem::take(order) } else { Input::default() }) {
            snapshot = self.host.snapshot().clone();
            alter(&mut snapshot);
            self.events.extend(&snapshot.events);
            let view = View { looks: &self.looks, cut: self.cut, snapshot: &snapshot, ..View::of(&self.host) };
            self.presenter.observe_tick(&view);
        }
        let view = View { looks: &self.looks, cut: self.cut, snapshot: &snapshot, ..View::of(&self.host) };
        self.presenter.update(&view, FRAME_SECONDS, 1.5, &mut self.headless.graphics);
    }

    /// Draws the last frame, looking at `target` from `distance`.
    pub(super) fn picture(&mut self, target: Vec2, distance: f32) -> Image {
        let mut framing = Framing::warcraft(target);
        framing.distance = distance;
        self.presenter.scene.camera = framing.camera(TILE[0] as f32 / TILE[1] as f32);
        let Headless { graphics, target } = &mut self.headless;
        let mut still = Still(&self.presenter.scene);
        assert!(graphics.frame(&mut still, 0.0, egui::RawInput::default(), target.texture()).unwrap().is_continue());
        graphics.read(target).unwrap()
    }
}

struct Still<'a>(&'a Scene);

impl Application for Still<'_> {
    fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> Result<ControlFlow<()>> {
        Ok(ControlFlow::Continue(()))
    }

    fn ui(&mut self, _: &mut egui::Ui) {}

    fn scene(&self) -> Option<&Scene> {
        Some(self.0)
    }
}

/// Saves frames side by side as `name.png`.
pub(super) fn save_strip(folder: &Path, name: &str, frames: &[Image]) {
    let [width, height] = TILE;
    let pixel = |x: u32, y: u32| frames[(x / width) as usize].pixels()[(y * width + x % width) as usize];
    let strip = Image::from_fn(width * frames.len() as u32, height, pixel);
    fs::create_dir_all(folder).unwrap();
    crate::util::pictures::save_png(&folder.join(name).with_extension("png"), &strip).unwrap();
}
