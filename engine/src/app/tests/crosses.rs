//! Features against each other: the editor, packs, saved runs, replays, latecomers and online play.

use std::any::Any;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cinderlock_game::{GameMode, Growth, Level, Options, Phase, Rules, Slot};
use cinderlock_session::online::fake::FakeNetwork;
use cinderlock_session::online::{Address, Credentials, Guest, Impairment, Network, Secret, ServerConfig, SetUp};
use cinderlock_session::{Host, MatchSource, Roster};

use super::couch::*;
use super::home::Home;
use super::screens::Studio;
use crate::app;
use crate::client::{Dialling, ReplayFolder, read_recording};
use crate::content::blueprint::{Blueprint, Square};
use crate::input::Key::*;
use crate::screens::{Destination, EditorScreen, ScreenName, newcomer};

/// Far longer than anything takes: it only ends a test that would never end.
const PATIENCE: Duration = Duration::from_secs(60);
const PASS: [u8; 16] = [1; 16];
const DART: &str = "[spells.dart]
slot = 'knock_out'
behaviour = 'projectile'
price = [5, 5]
range = 500
speed = 500
on_hit = ['hit', { effect = 'status', status = 'numb' }]
duration = 2

[statuses.numb]
pace = 0.5
";

impl Home {
    /// Installs a pack with these `rules`, and ticks it.
    fn install_mod(&self, rules: &str) {
        self.write("packs/mod/pack.toml", "version = 1\nname = 'Mod'");
        self.write("packs/mod/rules.toml", rules);
        self.write("packs/mod/looks.toml", "spells.dart.name = 'Needle'");
        self.write("match.toml", "version = 2\npacks = ['mod']");
    }

    fn uninstall(&self) {
        fs::remove_dir_all(self.path("packs/mod")).unwrap();
    }

    /// Starts the game, and chooses `rows` from the title on.
    #[track_caller]
    fn start(&self, rows: &[&str]) -> Couch {
        let (mut cx, faults) = self.context();
        (cx.net.data_folder, cx.net.cache_folder) = (Some(self.path("")), Some(self.path("cache")));
        cx.recorder.replays = Some(ReplayFolder { path: self.path("replays"), share_mb: 200 });
        assert!(faults.iter().all(|fault| fault.contains("this pack has gone")), "{faults:?}");
        let mut couch = Couch::new(app::Start::Title, cx);
        couch.tap(PAD, &[East]);
        couch.choose(PAD, rows);
        couch
    }

    /// Saves a copy of a built-in stage, with one more bumper and in another biome.
    fn with_edited_stage(&self) -> (Couch, Blueprint) {
        let mut couch = self.start(&["Editor", "From a built-in stage", "Gearworks"]);
        couch.tap(PAD, &[North]);
        couch.choose(PAD, &["Biome"]);
        couch.tap(PAD, &[East]);
        couch.tap(PAD, &[LeftBumper; 5]);
        couch.tap(PAD, &[Up, Up, Right, Right, Right, South, East, East, Start]);
        couch.choose(PAD, &["Save"]);
        assert!(couch.stack.notice().unwrap().starts_with("Saved. "), "{:?}", couch.stack.notice());
        let blueprint = blueprint(&couch);
        (couch, blueprint)
    }

    fn only_replay(&self) -> PathBuf {
        let mut files = Vec::from_iter(self.path("replays").read_dir().unwrap());
        assert_eq!(files.len(), 1);
        files.remove(0).unwrap().path()
    }
}

/// Machines on a fake network. The first hosts.
struct Party {
    network: FakeNetwork,
    address: Address,
    couches: Vec<Couch>,
}

impl Party {
    fn hosted_by(couch: Couch) -> Self {
        let network = FakeNetwork::new(1);
        let wire = network.machine(Impairment::default(), 0.0);
        let secret = Secret { code: "7K2M-9QXA-4B0".into(), pass: PASS, lan_pass: [2; 16] };
        let config = ServerConfig::new(couch.stack.cx.setup.chosen.rules.clone(), SetUp::default(), secret, 1);
        let mut party = Self { network, address: wire.address(), couches: Vec::new() };
        party.add(couch, Guest::host(Box::new(wire), config, [0xff; 16]));
        party
    }

    fn join(&mut self, couch: Couch) {
        let wire = self.network.machine("ping=150,jitter=10,loss=5".parse().unwrap(), 0.0);
        let credentials = Credentials::new(Some(PASS), [self.couches.len() as u8; 16]);
        self.add(couch, Guest::join(Box::new(wire), self.address.clone(), credentials));
    }

    fn add(&mut self, mut couch: Couch, guest: Guest) {
        couch.stack.cx.dialling = Some((Dialling::of(guest), vec![newcomer(&couch.stack.cx, PAD, &[])]));
        self.couches.push(couch);
        self.until_all(|couch| couch.stack.cx.guest().is_some() && couch.devices() == [PAD]);
    }

    /// Plays until `holds` at every machine. Some of what it waits for is another thread's work.
    #[track_caller]
    fn until_all(&mut self, holds: impl Fn(&Couch) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !self.couches.iter().all(&holds) {
            assert!(Instant::now() < deadline, "{:?}", Vec::from_iter(self.couches.iter().map(Couch::screen)));
            self.network.advance(Duration::from_secs_f64(FRAME));
            self.couches.iter_mut().for_each(|couch| couch.wait(FRAME));
        }
    }

    fn begin(&mut self) {
        self.couches.iter_mut().for_each(|couch| couch.tap(PAD, &[Start]));
        self.until_all(|couch| couch.stack.is_in_match());
    }

    /// Plays to the end, which every machine must agree on, and returns the world's hash.
    fn finish(&mut self) -> u64 {
        let hash = |couch: &Couch| couch.stack.cx.guest().unwrap().outcome().map(|outcome| outcome.hash);
        self.until_all(|couch| hash(couch).is_some());
        let first = hash(&self.couches[0]);
        for couch in &self.couches {
            assert_eq!((hash(couch), couch.stack.cx.guest().unwrap().stats().desyncs), (first, 0));
        }
        first.unwrap()
    }
}

#[track_caller]
fn until(couch: &mut Couch, holds: impl Fn(&Couch) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds(couch) {
        assert!(Instant::now() < deadline, "it never came: {:?}", couch.stack.notice());
        couch.wait(FRAME);
    }
}

fn blueprint(couch: &Couch) -> Blueprint {
    (couch.stack.top() as &dyn Any).downcast_ref::<EditorScreen>().unwrap().blueprint().clone()
}

fn options(stage: &str, growth: Growth, rounds: u32) -> Options {
    let mut options = Options::default();
    (options.stage, options.growth, options.rounds) = (Some(stage.into()), Some(growth), Some(rounds));
    options
}

fn knock_out(couch: &Couch, seat: usize) -> Option<(String, u8)> {
    let view = couch.stack.view();
    view.snapshot.kits[seat].spell(Slot::KnockOut).map(|known| (view.spell_name(known.spell).into(), known.level))
}

fn drafted(couch: &Couch, seat: usize) -> usize {
    Slot::COLUMNS.iter().filter_map(|&slot| couch.live().snapshot.kits[seat].spell(slot)).count()
}

#[test]
fn an_edited_stage_is_played_to_the_end_in_each_mode_and_under_the_classic_rules() {
    let home = Home::new();
    let (couch, stage) = home.with_edited_stage();
    let rules = |name: &str| couch.stack.cx.setup.offered.iter().find(|set| set.name == name).unwrap().rules.clone();
    for (name, mode) in GameMode::ALL.iter().map(|&mode| ("party", mode)).chain([("classic", GameMode::Rounds)]) {
        let mut options = options(&stage.key(), Growth::Random, 1);
        options.mode = Some(mode);
        let mut host = Host::new(rules(name).with(&options).unwrap(), Roster::of_bots([Level::Hard; 3]), 1);
        while !host.world().is_over() {
            assert!(host.world().tick() < 100_000, "{name}, {mode:?}");
            host.tick_bots();
        }
        assert_eq!((&host.snapshot().progress.stage, host.rules().mode()), (&stage.key(), mode));
    }
}

#[test]
fn an_edited_stage_reaches_an_online_guest_with_its_biome_and_stays_in_its_recording_alone() {
    let [hosts, guests] = [(); 2].map(|()| Home::new());
    let (mut host, stage) = hosts.with_edited_stage();
    host.go(Destination::Title);
    host.stack.cx.setup.apply(&options(&stage.key(), Growth::Random, 1));
    let mut party = Party::hosted_by(host);
    party.join(guests.start(&[]));
    party.begin();
    party.until_all(|couch| couch.live().setting().biome_key == stage.biome);
    let [at_host, at_guest] = [0, 1].map(|index| party.couches[index].live().snapshot);
    assert_eq!((&at_guest.progress.stage, at_guest.fixtures.len()), (&stage.key(), at_host.fixtures.len()));
    let hash = party.finish();

    let mut guest = party.couches.remove(1);
    guest.go(Destination::Title);
    assert!(guest.stack.cx.setup.chosen.rules.stages().all(|key| key != stage.key()));
    drop(guest);
    assert_eq!(read_recording(&guests.only_replay()).unwrap().verify().world.hash(), hash);
}

#[test]
fn a_latecomer_to_an_online_draft_gets_the_hosts_pack_and_a_card_and_keeps_its_own_pack_for_later() {
    let [hosts, latecomers] = [(); 2].map(|()| Home::new());
    hosts.install_mod(DART);
    latecomers.install_mod(&format!("warlock.health = 300\n{DART}"));
    latecomers.write("packs/mod/looks.toml", "spells.dart.name = 'Pin'");
    let mut host = hosts.start(&[]);
    host.stack.cx.setup.apply(&options("marble-square", Growth::Draft, 2));
    let mut party = Party::hosted_by(host);
    party.begin();
    party.join(latecomers.start(&[]));
    party.until_all(|couch| couch.screen() == ScreenName::Draft && couch.live().seats.len() == 5);
    assert_eq!(Studio::new().faults("draft-latecomer", &mut party.couches[1].stack), [""; 0]);
    party.couches.iter_mut().for_each(|couch| couch.confirm(PAD));

    party.until_all(|couch| couch.live().snapshot.progress.round == 2 && couch.screen() == ScreenName::Match);
    party.until_all(|couch| couch.live().looks.spell_name("dart") == "Needle");
    let latecomer = &party.couches[1];
    assert!(drafted(latecomer, 4) > 0 && latecomer.warlock(4).alive && latecomer.warlock(4).health <= 100.0);
    party.finish();

    let latecomer = &mut party.couches[1];
    latecomer.go(Destination::Title);
    latecomer.wait(FRAME);
    assert_eq!(latecomer.live().looks.spell_name("dart"), "Pin");
}

#[test]
fn a_latecomer_to_a_draft_gets_a_card_and_plays_that_round() {
    let by_turns = Rules::parse(&Rules::party().to_toml().replace("at_once = true", "at_once = false")).unwrap();
    for rules in [Rules::party(), by_turns] {
        // The second match is full, so the latecomer gets a bot's seat.
        for bots in [2, 11] {
            let mut couch = Couch::under(rules.clone(), Growth::Draft, &[PAD], bots);
            couch.tap(PADS[1], &[South, Right, South, East]);
            let seat = couch.stack.cx.seat_of(PADS[1]).unwrap();
            assert_eq!(couch.screen(), ScreenName::Draft);
            while couch.screen() == ScreenName::Draft {
                assert!(couch.seconds < 60.0);
                couch.confirm(PAD);
                couch.tap(PADS[1], &[Right, South]);
                couch.tap(PAD, &[Right]);
            }
            assert!([0, seat].iter().all(|&seat| drafted(&couch, seat) == 1 && couch.warlock(seat).alive));
        }
    }
}

#[test]
fn a_replay_whose_pack_has_gone_is_listed_drawn_and_verified() {
    let home = Home::new();
    home.install_mod(&format!("seats = [{{}}, {{ spells = [{{ spell = 'dart', level = 2 }}] }}]\n{DART}"));
    let mut couch = home.start(&["Party"]);
    couch.start(Growth::None, 1);
    let is_numb = |couch: &Couch| (0..4).any(|seat| couch.stack.view().status_keys(seat).any(|key| key == "numb"));
    until(&mut couch, is_numb);
    couch.wait(1.0);
    assert_eq!(knock_out(&couch, 1), Some(("Needle".into(), 2)));
    drop(couch);
    home.uninstall();
    assert_eq!(read_recording(&home.only_replay()).unwrap().verify().differs_at, None);

    let mut couch = home.start(&["Replays"]);
    until(&mut couch, |couch| !couch.stack.top().menus(&couch.stack.cx).is_empty());
    assert_eq!(couch.selected(PAD), "Party: Unfinished");
    couch.confirm(PAD);
    until(&mut couch, |couch| couch.stack.replay().is_some() && is_numb(couch));
    assert_eq!(knock_out(&couch, 1), Some(("Dart".into(), 2)));
    assert_eq!(Studio::new().faults("replay-without-its-pack", &mut couch.stack), [""; 0]);
}

#[test]
fn a_pad_that_is_unplugged_in_the_editor_ends_its_stroke_and_its_playtest_and_another_goes_on() {
    let home = Home::new();
    let mut couch = home.start(&["Editor", "A new siege hall"]);
    let walls = |couch: &Couch| blueprint(couch).map().unwrap().squares().filter(|(_, it)| *it == Square::Wall).count();
    let before = walls(&couch);
    couch.tap(PAD, &[RightBumper, RightBumper, RightBumper, Down, Down, Down]);
    couch.key(PAD, South, true);
    couch.key(PAD, Right, true);
    couch.wait(0.05);
    couch.unplug(PAD);
    let painted = walls(&couch);
    couch.wait(2.0);
    couch.tap(PADS[1], &[Down, Left]);
    assert!(painted > before && walls(&couch) == painted);

    couch.tap(PADS[1], &[Select]);
    assert_eq!(couch.devices(), [PADS[1]]);
    couch.unplug(PADS[1]);
    assert_eq!((couch.screen(), walls(&couch)), (ScreenName::Editor, painted));

    couch.tap(PADS[2], &[East, LeftTrigger, North]);
    couch.choose(PADS[2], &["Name"]);
    couch.unplug(PADS[2]);
    couch.tap(PAD, &[South, Start, East, Select]);
    assert_eq!((couch.devices(), walls(&couch)), (vec![PAD], before));
    assert_ne!(blueprint(&couch).name, "My Hall");
}

#[test]
fn a_saved_run_waits_while_its_packs_spell_is_gone_and_goes_on_once_it_is_back_even_changed() {
    let gauntlet = include_str!("../../../tests/fixtures/gauntlet-v1.toml").replace("lightning", "dart");
    let siege =
        include_str!("../../../tests/fixtures/siege-v1.toml").replace("\"fireball\", level = 3", "'dart', level = 2");
    let mut studio = Studio::new();
    for (file, text, way) in [("gauntlet.toml", gauntlet, "Gauntlet"), ("siege.toml", siege, "Siege")] {
        let home = Home::new();
        home.write(file, text.replace("魔女", "Bo"));
        let couch = home.start(&[way, "Continue"]);
        assert!(couch.stack.notice().unwrap().contains("\"dart\", which is gone"), "{way}");
        drop(couch);
        // It has fewer levels than the run has bought, and then it wants the slot of another spell.
        for changed in [DART.replace("[5, 5]", "[5]"), DART.replace("knock_out", "travel")] {
            home.install_mod(&changed);
            let mut couch = home.start(&[way, "Continue"]);
            couch.confirm(PADS[1]);
            assert!(matches!(couch.screen(), ScreenName::Draft | ScreenName::Shop), "{way}");
            assert_eq!(studio.faults("run-with-a-changed-pack", &mut couch.stack), [""; 0]);
        }
        home.install_mod(DART);
        let couch = home.start(&[way, "Continue"]);
        assert_eq!(knock_out(&couch, 0), Some(("Needle".into(), 2)), "{way}");
    }
}

#[test]
fn a_siege_that_was_saved_in_a_packs_hall_says_so_when_the_pack_has_gone() {
    let home = Home::new();
    let mut couch = home.start(&["Editor", "A new siege hall"]);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Save"]);
    drop(couch);
    let siege = include_str!("../../../tests/fixtures/siege-v1.toml");
    home.write("siege.toml", siege.replace("wave = 7", "wave = 23").replace("rounds = 21", "rounds = 24"));
    assert_eq!(home.start(&["Siege", "Continue"]).live().snapshot.progress.stage, "my-hall");
    fs::remove_dir_all(home.path("packs")).unwrap();
    let couch = home.start(&["Siege", "Continue"]);
    assert!(couch.stack.notice().unwrap().contains("wave 23") && couch.stack.cx.user.siege.value.run.is_some());
}

#[test]
fn a_trial_is_the_same_under_a_pack_and_a_gone_packs_medal_is_kept() {
    let home = Home::new();
    let career = include_str!("../../../tests/fixtures/career-v1.toml").replace("Ведьма", "Player 1");
    home.write("career.toml", career.replace("\"bank-shot\"", "'mod/walk'").replace(".bank-shot", ".'mod/walk'"));
    let mut rules = Vec::new();
    for pack in [format!("warlock.speed = 900\n{DART}"), DART.into()] {
        home.install_mod(&pack);
        if !rules.is_empty() {
            home.uninstall();
        }
        let mut couch = home.start(&["Trials"]);
        couch.confirm(PAD);
        assert!(couch.screen() == ScreenName::Trial && couch.live().snapshot.progress.phase == Phase::Fighting);
        assert!(couch.live().career(0).unwrap().trials.contains_key("mod/walk"));
        rules.push(couch.live().rules.hash());
    }
    assert_eq!(rules[0], rules[1]);
}

#[test]
fn a_pack_that_version_1_of_the_editor_saved_is_opened_and_saved_again_as_it_was() {
    let home = Home::new();
    let files = [
        ("packs/stage/pack.toml", include_str!("../../../tests/fixtures/editor-pack-v1/pack.toml")),
        ("packs/stage/rules.toml", include_str!("../../../tests/fixtures/editor-pack-v1/rules.toml")),
        ("packs/stage/looks.toml", include_str!("../../../tests/fixtures/editor-pack-v1/looks.toml")),
    ];
    files.into_iter().for_each(|(name, text)| home.write(name, text));
    let mut couch = home.start(&["Editor", "One of your own", "My Gearworks"]);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Save"]);
    assert!(couch.stack.notice().unwrap().starts_with("Saved. "));
    assert_eq!(["packs", "packs/stage"].map(|name| home.path(name).read_dir().unwrap().count()), [1, files.len()]);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.path(name)).unwrap(), text);
    }
}

#[test]
fn a_gauntlet_sets_records_beside_an_edited_stage_but_not_under_a_packs_rules() {
    let sets_records = |home: &Home| {
        let couch = home.start(&["Gauntlet", "Begin", "Fight"]);
        couch.stack.cx.user.gauntlet.value.run.as_ref().unwrap().sets_records
    };
    let [edited, modded] = [Home::new(), Home::new()];
    drop(edited.with_edited_stage());
    modded.install_mod("spells.fireball.damage = 9");
    assert_eq!([&edited, &modded].map(sets_records), [true, false]);
}
