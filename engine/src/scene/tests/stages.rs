//! What the parts of stages and modes put in the scene, in matches between bots.

use std::path::PathBuf;
use std::{env, fs};

use cinderlock_assets::Effect;
use cinderlock_game::sim::{Event, Input, Snapshot};
use cinderlock_game::{FixtureKind, GameMode, Growth, Level, Options, Phase, Rules, Variant};
use cinderlock_session::{Host, MatchSource, Roster};
use glam::Vec2;

use super::duel::looks;
use crate::client::View;
use crate::config::Quality;
use crate::content::Looks;
use crate::platform::{Headless, PlatformOptions};
use crate::scene::Presenter;

const FRAME_SECONDS: f32 = 1.0 / 60.0;
const SIZE: [u32; 2] = [640, 480];
const ASPECT: f32 = SIZE[0] as f32 / SIZE[1] as f32;

struct Match {
    headless: Headless,
    presenter: Presenter,
    host: Host,
    looks: Looks,
    biome: Option<String>,
    worlds: u32,
    /// The events of the last frame.
    events: Vec<Event>,
    /// How often building and preparing the scene has allocated.
    allocations: u64,
}

fn options(stage: &str, mode: GameMode) -> Options {
    let mut options = Options::default();
    (options.stage, options.mode, options.growth) = (Some(stage.into()), Some(mode), Some(Growth::None));
    options
}

fn host(rules: Rules, options: &Options) -> Host {
    Host::new(rules.with(options).unwrap(), Roster::of_bots(vec![Level::Normal; 4]), 1)
}

impl Match {
    fn new(stage: &str, mode: GameMode) -> Self {
        let quality = if env::var_os("HIGH").is_some() { Quality::High } else { Quality::Handheld };
        let platform = PlatformOptions { quality: Some(quality.into()), ..PlatformOptions::default() };
        let mut headless = Headless::new(&platform, SIZE).unwrap();
        let presenter = Presenter::new(&mut headless.graphics.renderer, None).unwrap();
        let host = host(Rules::party(), &options(stage, mode));
        Self { headless, presenter, host, looks: looks(), biome: None, worlds: 0, events: Vec::new(), allocations: 0 }
    }

    /// Goes on, unseen, until `is_there`.
    fn skip_to(&mut self, is_there: impl Fn(&Snapshot) -> bool) {
        while !is_there(self.host.snapshot()) {
            assert!(!self.host.world().is_over(), "it never happened");
            self.host.clock_mut().advance(0.01);
            while self.host.step(&mut |_, _| Input::default()) {}
        }
        self.worlds += 1;
    }

    fn frame(&mut self) {
        let Self { host, presenter, looks, biome, worlds, .. } = self;
        fn view<'a>(host: &'a Host, looks: &'a Looks, biome: &'a Option<String>, world: u32) -> View<'a> {
            let mut view = View { looks, biome: biome.as_deref(), ..View::of(host) };
            view.cut.world = world;
            view
        }
        self.events.clear();
        host.clock_mut().advance(FRAME_SECONDS.into());
        while host.step(&mut |_, _| Input::default()) {
            self.events.extend(&host.snapshot().events);
            presenter.observe_tick(&view(host, looks, biome, *worlds));
        }
        let view = view(host, looks, biome, *worlds);
        let graphics = &mut self.headless.graphics;
        let counted = allocation_counter::measure(|| {
            presenter.move_shared_camera(&view, FRAME_SECONDS, ASPECT);
            presenter.update(&view, FRAME_SECONDS, ASPECT, graphics);
            graphics.renderer.prepare(&presenter.scene);
        });
        self.allocations += counted.count_total;
    }

    fn splat_count(&self, picture: Effect) -> usize {
        self.presenter.scene.splats.iter().filter(|splat| splat.region == picture.region()).count()
    }
}

#[test]
fn a_rider_stands_on_top_of_its_platform_and_keeps_its_place_there_between_ticks() {
    let mut game = Match::new("drift", GameMode::Rounds);
    let is_riding = |snapshot: &Snapshot, seat: usize| {
        let warlock = &snapshot.warlocks[seat];
        let is_still = warlock.walked == Vec2::ZERO && warlock.slid.length() == 0.0 && !warlock.airborne;
        warlock.alive && is_still && warlock.carried != Vec2::ZERO
    };
    game.skip_to(|snapshot| is_riding(snapshot, 0));
    game.frame();
    assert!(game.presenter.warlocks[0].feet.z > 0.0);

    let view = View::of(&game.host);
    let position = view.snapshot.warlocks[0].position.truncate();
    let platform = *view.snapshot.fixtures.iter().find(|fixture| fixture.covers(position)).unwrap();
    let [early, late] = [0.0, 0.99].map(|fraction| {
        let view = View { fraction, ..view };
        let platform = crate::scene::interpolation::fixture(&view, platform);
        let feet = crate::scene::interpolation::warlock_position(&view, 0).truncate();
        (feet, Vec2::from_angle(-platform.angle).rotate(feet - platform.at()))
    });
    assert!(is_riding(view.snapshot, 0) && early.0.distance(late.0) > 0.2 && early.1.distance(late.1) < 0.02);
}

#[test]
fn a_warlock_who_comes_back_stands_at_once_in_a_shelter() {
    let mut game = Match::new("rings", GameMode::Deathmatch);
    game.skip_to(|snapshot| snapshot.contest.returns_at.iter().flatten().any(|&due| due < snapshot.tick + 60));
    let seat = loop {
        game.frame();
        if let Some(&Event::Respawn { warlock }) =
            game.events.iter().find(|event| matches!(event, Event::Respawn { .. }))
        {
            break warlock;
        }
    };
    let actor = &game.presenter.warlocks[seat];
    let is_shelter = |sprite: &cinderlock_renderer::Sprite| {
        sprite.region == Effect::Bubble.region() && sprite.position.truncate() == actor.feet.truncate()
    };
    assert!(!actor.animation.contains("Death") && game.presenter.scene.sprites.iter().any(is_shelter));
}

#[test]
fn the_hill_glides_evenly_to_a_place_that_was_marked() {
    let mut game = Match::new("rings", GameMode::Hill);
    game.skip_to(|snapshot| snapshot.contest.hill.is_some_and(|hill| snapshot.tick + 50 > hill.moves_at));
    let hill = game.host.snapshot().contest.hill.unwrap();
    let mut places = Vec::new();
    for _ in 0..90 {
        game.frame();
        let splats = &game.presenter.scene.splats;
        assert!(splats.iter().any(|splat| splat.centre == hill.next));
        let mut rings = splats.iter().filter(|splat| splat.region == Effect::Ring.region());
        places.push(rings.find(|splat| (splat.reach.x - 1.111 * hill.radius).abs() < 0.01).unwrap().centre);
    }
    let strides = Vec::from_iter(places[50..].array_windows().map(|[from, to]| from.distance(*to)));
    assert!(strides.iter().all(|stride| *stride > 1.0 && (stride - strides[0]).abs() < 0.05), "{strides:?}");
}

#[test]
fn a_pickup_has_a_clock_under_it_until_it_lands() {
    let mut game = Match::new("rings", GameMode::Rounds);
    game.skip_to(|snapshot| snapshot.pickups.iter().any(|pickup| snapshot.tick + 10 > pickup.lands_at));
    let falling = |game: &Match| {
        let snapshot = game.host.snapshot();
        snapshot.pickups.iter().filter(|pickup| snapshot.tick < pickup.lands_at).count()
    };
    let counts = [(); 12].map(|()| {
        game.frame();
        assert_eq!(game.splat_count(Effect::Clock), falling(&game));
        falling(&game)
    });
    assert_eq!(counts[0], counts[11] + 1);
}

#[test]
fn each_king_wears_a_crown_and_each_bumper_and_mouth_has_its_prop() {
    for (stage, mode, kind, each) in
        [("toadstools", GameMode::King, FixtureKind::Bumper, 1), ("gates", GameMode::Avatar, FixtureKind::Portal, 2)]
    {
        let [bare, full] = [false, true].map(|has_parts| {
            let mut game = Match::new(stage, if has_parts { mode } else { GameMode::Rounds });
            game.skip_to(|snapshot| snapshot.progress.phase == Phase::Fighting);
            game.frame();
            let snapshot = game.host.snapshot();
            let fixtures = snapshot.fixtures.iter().filter(|fixture| fixture.kind == kind).count();
            let champions = (0..4).filter(|&seat| snapshot.contest.is_champion(seat)).count();
            assert_eq!(game.presenter.scene.actors.len(), 4 + each * fixtures + champions, "{stage}");
            champions
        });
        assert!(bare == 0 && full > 0);
    }
}

#[test]
fn once_warm_no_part_of_a_stage_allocates() {
    let mut game = Match::new("rings", GameMode::Hill);
    let stages = ["floe", "crevasse", "gearworks", "toadstools", "sandglass", "tempest", "tideline", "gates", "drift"];
    let mut play = |stage| {
        game.host = host(Rules::party(), &options(stage, GameMode::Hill));
        game.skip_to(|snapshot| snapshot.round_age() > 400);
        game.frame();
        game.allocations = 0;
        (0..330).for_each(|_| game.frame());
        game.allocations
    };
    assert_eq!(stages.map(|stage| [play(stage), play(stage)][1]), [0; 9]);
}

/// `STRIPS=DIR` saves each picture. `SHOTS` names others, as `STAGE:MODE:BIOME:SECONDS,SECONDS` with spaces between.
/// The mode `ice` is that variant, and `HIGH=1` draws at high quality.
#[test]
fn every_part_is_drawn_in_another_biome_than_its_own() {
    let usual = "floe::volcano:1 crevasse::desert:9 gearworks::swamp:7 sandglass::glacier:8 tempest::astral:9 \
        tideline::forge:7 gates:hill:storm_sea:1 drift::forge:9 caldera:ice::1";
    let mut game = Match::new("rings", GameMode::Rounds);
    for shot in env::var("SHOTS").unwrap_or(usual.into()).split_whitespace() {
        let [stage, mode, biome, times] = Vec::from_iter(shot.split(':'))[..] else { panic!("`{shot}` is no shot") };
        let mut options = options(stage, toml::Value::from(mode).try_into().unwrap_or_default());
        options.variants = (mode == "ice").then(|| [Variant::Ice].into_iter().collect());
        let mut rules = Rules::party();
        if let Some((_, wave)) = Rules::siege().halls().find(|&(hall, _)| hall == stage) {
            (rules, options) = (Rules::siege(), Options::default());
            options.wave = Some(wave + 2);
        }
        game.host = host(rules, &options);
        game.biome = Some(biome.into());
        game.skip_to(|snapshot| snapshot.progress.phase == Phase::Fighting);
        let began = game.host.snapshot().tick;
        for time in times.split(',') {
            let due = began + (time.parse::<f32>().unwrap() * 100.0) as u32;
            if game.host.snapshot().tick + 300 < due {
                game.skip_to(|snapshot| snapshot.tick + 100 >= due);
            }
            while game.host.snapshot().tick < due {
                game.frame();
            }
            let picture = game.headless.graphics.picture(&game.presenter.scene, &game.headless.target).unwrap();
            let is_lit = |pixel: &&[u8; 4]| pixel[..3].iter().any(|&channel| channel > 40);
            assert!(picture.pixels().iter().filter(is_lit).count() > picture.pixels().len() / 8, "{shot}");
            if let Some(folder) = env::var_os("STRIPS").map(PathBuf::from) {
                fs::create_dir_all(&folder).unwrap();
                let name = format!("{stage}-{mode}-{biome}-{time:0>4}.png");
                crate::util::pictures::save_png(&folder.join(name), &picture).unwrap();
            }
        }
    }
}

#[test]
fn a_stage_that_is_loaded_over_several_frames_looks_like_one_that_is_built_at_once() {
    for stage in ["marble-square", "tideline"] {
        let [at_once, gently] = [false, true].map(|is_gentle| {
            let Match { mut headless, mut presenter, host, looks, .. } = Match::new(stage, GameMode::Rounds);
            let (view, graphics) = (View { looks: &looks, ..View::of(&host) }, &mut headless.graphics);
            let mut steps = 0;
            while is_gentle && !presenter.load_stage(&view, &mut graphics.renderer) {
                steps += 1;
                std::thread::yield_now();
            }
            assert!(!is_gentle || steps > 3, "{stage} took {steps} steps");
            presenter.move_shared_camera(&view, FRAME_SECONDS, ASPECT);
            presenter.update(&view, FRAME_SECONDS, ASPECT, graphics);
            graphics.picture(&presenter.scene, &headless.target).unwrap()
        });
        assert!(at_once == gently, "{stage}");
    }
}
