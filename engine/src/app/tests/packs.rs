//! Packs in the lobby and on the range.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use cinderlock_game::Slot;
use cinderlock_session::Controller;

use super::couch::*;
use super::home::Home;
use super::screens::Studio;
use crate::app::Start;
use crate::app::pack_loader::PackLoader;
use crate::client::siege_record;
use crate::content::looks::tests::blp;
use crate::input::InputEvent;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName};
use crate::ui::widgets::RowValue;

/// Far longer than anything takes: it only ends a test that would never end.
const PATIENCE: Duration = Duration::from_secs(60);
const DART: &str = "slot = 'knock_out'\nbehaviour = 'projectile'\nprice = [5, 5]\nrange = 500\nspeed = 500\n";
const DISC: &str = "[stages.disc]\nruns_out = 'shrinking'\nspawn = 0.7\nplates = [{ radius = 1 }]";

impl Home {
    fn install(&self, name: &str, rules: &str) {
        self.write(&format!("packs/{name}/pack.toml"), format!("version = 1\nname = '{name}'"));
        self.write(&format!("packs/{name}/rules.toml"), rules);
    }

    fn tick(&self, name: &str) {
        self.write("match.toml", format!("version = 1\npacks = ['{name}']"));
    }

    /// Starts the game, and returns what it complained of too.
    fn launch(&self, start: Start) -> (Couch, Vec<String>) {
        let (cx, faults) = self.context();
        (Couch::new(start, cx), faults)
    }

    #[track_caller]
    fn open(&self, start: Start) -> Couch {
        let (couch, faults) = self.launch(start);
        assert_eq!(faults, [""; 0]);
        couch
    }

    fn on_the_page(&self) -> Couch {
        let mut couch = self.open(Start::Title);
        couch.tap(PAD, &[South, West]);
        couch.choose(PAD, &["Packs"]);
        couch
    }
}

impl Couch {
    /// Plays on until another thread has made it so that `holds`.
    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never came about: {:?}", self.stack.notice());
            std::thread::sleep(Duration::from_millis(5));
            self.wait(0.01);
        }
    }

    /// Returns what the game said of it.
    fn drop_pack(&mut self, path: &Path) -> String {
        let mut loader = PackLoader::default();
        self.stack.cx.age_notice(f64::INFINITY);
        loader.take(&mut vec![path.into()], &self.stack.cx);
        self.until(|couch| {
            loader.update(&mut couch.stack);
            couch.stack.notice().is_some()
        });
        self.stack.notice().unwrap().into()
    }

    fn pack_rows(&self) -> Vec<String> {
        let rows = self.menu(PAD).rows.into_iter();
        rows.filter_map(|row| {
            if let RowValue::Choice(value) = row.value { Some(format!("{}: {value}", row.label)) } else { None }
        })
        .collect()
    }

    fn health(&self) -> f32 {
        self.warlock(0).health
    }

    fn knock_out(&self) -> (&str, u8) {
        let view = self.live();
        let known = view.snapshot.kits[0].spell(Slot::KnockOut).unwrap();
        (view.rules.key(known.spell), known.level)
    }
}

#[test]
fn a_pad_ticks_and_orders_packs_and_they_are_so_at_the_next_start() {
    let home = Home::new();
    home.install("Frail", "warlock.health = 40");
    home.install("Tough", "warlock.health = 300");
    let mut couch = home.on_the_page();
    assert_eq!(couch.pack_rows(), ["Frail: Off", "Tough: Off"]);
    couch.choose(PAD, &["Tough", "Frail"]);
    assert_eq!((couch.pack_rows(), couch.health()), (vec!["Tough: ✔ 1st".into(), "Frail: ✔ 2nd".into()], 40.0));
    couch.tap(PAD, &[Left, Left]);
    assert_eq!((couch.selected(PAD), couch.health()), ("Frail".into(), 300.0));
    drop(couch);

    assert_eq!(home.open(Start::Match).health(), 300.0);
    let mut couch = home.on_the_page();
    assert_eq!(couch.pack_rows(), ["Frail: ✔ 1st", "Tough: ✔ 2nd"]);
    couch.choose(PAD, &["Frail", "Tough"]);
    assert_eq!((couch.selected(PAD), couch.health()), ("Tough".into(), 100.0));
    drop(couch);
    assert_eq!(home.open(Start::Match).health(), 100.0);
}

#[test]
fn a_packs_help_gives_its_licence_and_its_credits() {
    let home = Home::new();
    home.install("Mod", "");
    home.write("packs/Mod/pack.toml", "version = 1\nname = 'Mod'\nlicence = 'MIT'\ncredits = 'Staff by Ann.'");
    assert_eq!(home.on_the_page().menu(PAD).selected_row().help, "(Mod, MIT) Credits: Staff by Ann.");
}

#[test]
fn a_broken_pack_says_why_and_the_others_still_work() {
    let home = Home::new();
    home.install("Slip", "\nwarlock.sped = 1");
    home.install("Tough", "warlock.health = 300");
    home.write("packs/holiday.zip", "no zip");
    let mut couch = home.on_the_page();
    assert_eq!(couch.pack_rows()[0], "holiday.zip: Broken");
    assert!(couch.menu(PAD).selected_row().help.starts_with("this is not a zip"));
    couch.choose(PAD, &["Tough", "Slip"]);
    assert_eq!((couch.pack_rows()[1].as_str(), couch.health()), ("Slip: Broken, 2nd", 300.0));
    assert!(couch.menu(PAD).selected_row().help.starts_with("rules.toml, line 2: there is no key `sped`"));
    drop(couch);

    let (couch, faults) = home.launch(Start::Match);
    assert!(faults.len() == 1 && faults[0].starts_with("Slip is left out: rules.toml, line 2"), "{faults:?}");
    assert_eq!(couch.health(), 300.0);
}

#[test]
fn a_pack_whose_art_replaces_a_built_in_file_is_blamed_for_it_wherever_it_lies() {
    let home = Home::new();
    home.install("Noisy", "");
    home.install("Tough", "warlock.health = 300");
    home.write("packs/Noisy/hit.wav", "no sound");
    home.write("match.toml", "version = 1\npacks = ['Noisy', 'Tough']");
    let (couch, faults) = home.launch(Start::Match);
    assert!(
        faults.len() == 1 && faults[0].starts_with("Noisy is left out") && faults[0].contains("hit.wav"),
        "{faults:?}"
    );
    assert_eq!(couch.health(), 300.0);
}

#[test]
fn packs_lie_over_every_rule_set_and_the_range_but_not_the_tutorial() {
    let home = Home::new();
    home.install("Tough", "warlock.health = 300");
    home.write("packs/Tough/looks.toml", "spells.fireball.name = 'Ember'");
    home.tick("Tough");
    let mut couch = home.open(Start::Title);
    couch.tap(PAD, &[South, West]);
    for _ in 0..3 {
        couch.tap(PAD, &[Right]);
        assert_eq!(couch.health(), 300.0, "{}", couch.stack.cx.setup.chosen.name);
    }
    for (place, health, name) in [(Destination::Tutorial, 100.0, "Fireball"), (Destination::SpellBook, 300.0, "Ember")]
    {
        couch.go(place);
        couch.wait(0.01);
        assert_eq!((couch.health(), &*couch.live().looks.spell_name("fireball")), (health, name));
    }
}

#[test]
fn a_packs_stage_is_remembered_and_goes_quietly_with_the_pack_while_other_options_stay() {
    let home = Home::new();
    home.install("Disc", DISC);
    home.write("match.toml", "version = 1\npacks = ['Disc']\n[options.party]\nstage = 'disc'\nrounds = 3");
    let options = |couch: &Couch| {
        let options = couch.live().rules.options();
        (options.stage.unwrap(), options.rounds.unwrap())
    };
    let mut couch = home.on_the_page();
    assert_eq!(options(&couch), ("disc".into(), 3));
    couch.confirm(PAD);
    assert_eq!(options(&couch), ("all".into(), 3));
    drop(couch);
    assert_eq!(options(&home.open(Start::Match)), ("all".into(), 3));
}

#[test]
fn a_ticked_pack_that_has_gone_is_mentioned_once() {
    let home = Home::new();
    home.tick("Gone");
    let (mut couch, faults) = home.launch(Start::Title);
    assert!(faults.len() == 1 && faults[0].contains("Gone: this pack has gone"), "{faults:?}");
    couch.wait(0.01);
    drop(couch);
    home.open(Start::Title);
}

#[test]
fn a_siege_sets_no_record_with_a_pack_that_changes_the_rules() {
    for (rules, sets_record) in [("# It has only looks.", true), ("warlock.health = 300", false)] {
        let home = Home::new();
        home.install("Mod", rules);
        home.write("match.toml", "version = 1\nrules = 'siege'\npacks = ['Mod']");
        let mut couch = home.open(Start::Match);
        while couch.live().snapshot.progress.round < 2 {
            couch.wait(1.0);
        }
        let cx = &couch.stack.cx;
        assert_eq!(
            cx.user.records.value.best(&siege_record("siege", &cx.client.host, None).unwrap()).is_some(),
            sets_record
        );
    }
}

#[test]
fn a_dropped_zip_is_copied_once_and_a_newer_one_takes_its_place_without_overwriting_it() {
    let home = Home::new();
    let download = |rules: &str| {
        let files = [("pack.toml", "version = 1\nname = 'Mod'"), ("rules.toml", rules)];
        home.write("mod.zip", cinderlock_pack::write_zip(files).unwrap());
        home.path("mod.zip")
    };
    let mut couch = home.open(Start::Title);
    couch.confirm(PAD);
    for (health, copies) in [(200, 1), (200, 1), (300, 2)] {
        assert_eq!(couch.drop_pack(&download(&format!("warlock.health = {health}"))), "The pack Mod is on");
        assert_eq!((couch.health(), fs::read_dir(home.path("packs")).unwrap().count()), (health as f32, copies));
    }
    assert_eq!(couch.stack.cx.user.match_choices.value.packs, ["mod-2.zip"]);

    couch.go(Destination::Match);
    assert!(couch.drop_pack(&download("warlock.health = 400")).ends_with("from the next match"));
    assert_eq!(couch.health(), 300.0);
}

#[test]
fn a_zip_with_no_manifest_is_left_to_be_a_model_and_a_broken_one_is_not_kept() {
    let home = Home::new();
    home.write("hero.zip", cinderlock_pack::write_zip([("hero.mdx", "")]).unwrap());
    home.write("later.zip", cinderlock_pack::write_zip([("pack.toml", "version = 2")]).unwrap());
    let mut couch = home.open(Start::Title);
    let mut dropped = vec![home.path("hero.zip")];
    PackLoader::default().take(&mut dropped, &couch.stack.cx);
    assert_eq!(dropped.len(), 1);
    assert!(couch.drop_pack(&home.path("later.zip")).contains("needs a newer Cinderlock"));
    assert!(!home.path("packs").exists() && couch.stack.cx.setup.packs.entries().is_empty());
}

#[test]
fn on_the_range_a_save_reloads_and_people_keep_their_spells_by_key() {
    let home = Home::new();
    home.install("Mod", &format!("[spells.dart]\n{DART}"));
    home.tick("Mod");
    let mut couch = home.open(Start::Range);
    assert_eq!(couch.knock_out(), ("dart", 1));
    couch.tap(KEYS, &[Escape]);
    couch.choose(KEYS, &["Change spells", "Level", "Dummies", "Done", "Resume"]);
    let dummy = couch.live().seats[1].controller;
    assert_ne!(dummy, Controller::Dummy);

    // The new spell takes the id that the old one had.
    home.install("Mod", &format!("warlock.health = 300\n[spells.arrow]\n{DART}[spells.dart]\n{DART}"));
    couch.until(|couch| couch.health() > 100.0);
    assert_eq!((couch.knock_out(), couch.live().seats[1].controller), (("dart", 2), dummy));
    home.install("Mod", "warlock.health = 50");
    couch.until(|couch| couch.health() <= 50.0);
    assert_eq!(couch.knock_out(), ("lightning", 1));
}

#[test]
fn the_book_opens_at_a_packs_spell_and_keeps_its_place_through_a_reload() {
    let home = Home::new();
    home.install("Mod", &format!("[spells.dart]\n{DART}"));
    home.tick("Mod");
    let mut couch = home.open(Start::Range);
    couch.tap(KEYS, &[Tab, Letter('l')]);
    home.install("Mod", &format!("warlock.health = 300\n[spells.arrow]\n{DART}[spells.dart]\n{DART}"));
    couch.until(|couch| couch.health() > 100.0);
    assert_eq!(couch.screen(), ScreenName::SpellBook);
    couch.confirm(KEYS);
    assert_eq!(couch.knock_out(), ("dart", 2));
    couch.tap(KEYS, &[Tab, Escape]);
    assert_eq!(couch.screen(), ScreenName::Range);
}

#[test]
fn a_mistake_stays_on_screen_until_it_is_mended_while_the_last_good_version_plays_on() {
    let home = Home::new();
    home.install("Mod", "warlock.health = 300");
    home.tick("Mod");
    let mut couch = home.open(Start::Range);
    for (file, mistake, mended) in [
        ("rules.toml", "\nwarlock.health = 2,5", "warlock.health = 300"),
        ("rules/siege.toml", "\nsiege.crush = -1", ""),
        ("looks.toml", "\nspells.fireball.icon = 'absent.png'", ""),
        ("pack.toml", "version = 1\nname = ''", "version = 1\nname = 'Mod'"),
    ] {
        let is_shown = |couch: &Couch| {
            couch
                .stack
                .notice()
                .is_some_and(|words| words.replace('\\', "/").starts_with(&format!("Mod: {file}, line 2: ")))
        };
        home.write(&format!("packs/Mod/{file}"), mistake);
        couch.until(|couch| is_shown(couch));
        let tick = couch.live().snapshot.tick;
        couch.wait(30.0);
        assert!(is_shown(&couch) && couch.health() == 300.0 && couch.live().snapshot.tick > tick, "{file}");
        home.write(&format!("packs/Mod/{file}"), mended);
        couch.until(|couch| couch.stack.notice() == Some("Reloaded"));
    }
}

#[test]
fn the_range_plays_on_beside_an_editor_and_a_pause_outlasts_a_reload() {
    let home = Home::new();
    home.install("Mod", "");
    home.tick("Mod");
    let mut couch = home.open(Start::Range);
    couch.stack.handle_input(InputEvent::Unfocused);
    assert_eq!(couch.screen(), ScreenName::Range);

    couch.tap(KEYS, &[Escape]);
    home.install("Mod", "warlock.health = 300");
    couch.until(|couch| couch.health() == 300.0);
    couch.wait(1.0);
    assert_eq!((couch.screen(), couch.live().snapshot.tick), (ScreenName::Paused, 0));
}

#[test]
fn a_packs_icon_shows_in_its_own_colours_until_the_looks_are_replaced() {
    const GREEN: [u8; 4] = [10, 250, 20, 255];
    let home = Home::new();
    home.install("green", "");
    home.write("packs/green/looks.toml", "spells.fireball.icon = 'a.blp'");
    home.write("packs/green/a.blp", blp(64, GREEN));
    home.tick("green");
    let mut with_pack = home.open(Start::Title);
    with_pack.tap(PAD, &[South, West]);
    with_pack.go(Destination::SpellBook);
    with_pack.tap(PAD, &[Select]);

    let mut studio = Studio::new();
    for (mut couch, shows) in [(Couch::on_the_range(PAD), false), (with_pack, true), (Couch::on_the_range(PAD), false)]
    {
        couch.wait(0.1);
        let picture = studio.with(&mut couch.stack, [640, 480], |studio| studio.picture([640, 480], true));
        let is_green = |pixel: &&[u8; 4]| pixel.iter().zip(GREEN).all(|(own, green)| own.abs_diff(green) < 4);
        assert_eq!(picture.pixels().iter().filter(is_green).count() > 100, shows);
    }
}
