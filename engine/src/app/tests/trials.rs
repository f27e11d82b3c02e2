//! The trials, from the title to a medal.

use std::fs;
use std::path::Path;

use cinderlock_game::Medal;
use clap::Parser;
use glam::Vec2;

use super::clicks::{click, find, read};
use super::couch::*;
use super::screens::Studio;
use crate::app;
use crate::config::career::TrialRecord;
use crate::content::packs::{PackEntry, PackStack};
use crate::content::trials;
use crate::input::Key::*;
use crate::screens::{Destination, ScreenName, newcomer};
use crate::tools::{list, pack};

/// A walk east to a ring, which takes about a second and a half.
const STROLL: &str = r#"
version = 1
match.stage = "trial"
[stages.trial]
runs_out = "shrinking"
spawn = 0.0
plates = [{ at = [0, 0], radius = 0.5 }]
[trial]
name = "Stroll"
text = "Walk east."
school = "fire"
gold = 2
silver = 4
bronze = 6
spells = ["arc"]
start = [-200, 0]
rings = [[200, 0]]
solution = [{ tick = 1, at = [200, 0] }]
"#;

fn write_pack(folder: &Path, trials: &[(&str, &str)]) {
    fs::create_dir_all(folder.join("trials")).unwrap();
    fs::write(folder.join("pack.toml"), "version = 1\nname = 'Long Walks'").unwrap();
    for (name, text) in trials {
        fs::write(folder.join(format!("trials/{name}.toml")), text).unwrap();
    }
}

impl Couch {
    /// Opens the grid for the first pad, at the trial that has this key.
    fn open_trials_at(&mut self, key: &str) {
        let player = newcomer(&self.stack.cx, PAD, &[]);
        self.stack.cx.user.careers.value.of(&player.seat.name).last_trial = Some(key.into());
        self.stack.go(Destination::Trials, vec![player]);
    }

    fn use_pack(&mut self, folder: &Path) {
        self.stack.cx.setup.use_packs(PackStack::new(vec![PackEntry::open(folder)]));
    }

    /// Starts the clock with a step, stands for so long, and walks east by the pad's cross until the try ends.
    fn stroll(&mut self, dawdle: f64) -> u32 {
        self.tap(PAD, &[Right]);
        self.wait(dawdle);
        self.key(PAD, Right, true);
        self.wait_for(ScreenName::TrialResult);
        self.key(PAD, Right, false);
        self.live().snapshot.tick
    }

    fn best(&self, key: &str) -> Option<(Medal, u32)> {
        self.live().career(0)?.trials.get(key).map(|record| (record.medal, record.ticks))
    }
}

#[test]
fn a_trial_waits_for_the_first_input_and_one_press_restarts_it_even_as_it_is_lost() {
    let mut couch = Couch::at_title();
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Trials"]);
    assert_eq!(couch.screen(), ScreenName::Trials);
    couch.confirm(PAD);
    couch.key(PAD, RightTrigger, true);
    couch.wait(2.0);
    assert_eq!((couch.screen(), couch.live().snapshot.tick), (ScreenName::Trial, 0));
    couch.key(PAD, RightTrigger, false);
    couch.wait(0.5);
    assert_eq!((couch.casts().len(), couch.live().snapshot.tick), (1, 50));

    couch.tap(PAD, &[Select]);
    assert_eq!(couch.live().snapshot.tick, 0);
    couch.tap(PAD, &[Start, Down, Up]);
    assert_eq!((couch.screen(), couch.live().snapshot.tick), (ScreenName::Paused, 0));
    couch.confirm(PAD);
    couch.key(PAD, Left, true);
    couch.wait_for(ScreenName::TrialResult);
    couch.key(PAD, Left, false);
    couch.tap(PAD, &[South]);
    assert_eq!((couch.screen(), couch.best("lead-the-target")), (ScreenName::TrialResult, None));
    couch.tap(PAD, &[Select]);
    assert_eq!((couch.screen(), couch.live().snapshot.tick), (ScreenName::Trial, 0));
}

#[test]
fn only_a_better_time_is_kept_and_its_ghost_is_raced_at_the_next_start() {
    const KEY: &str = "long_walks/stroll";
    let (files, pack) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_pack(pack.path(), &[("Stroll", STROLL)]);
    let start = || {
        let mut couch = Couch::with_files(app::Start::Title, files.path());
        couch.use_pack(pack.path());
        couch.open_trials_at(KEY);
        couch.confirm(PAD);
        couch
    };
    let mut couch = start();
    assert_eq!(couch.stack.view().pacer, None);
    let slow = couch.stroll(1.5);
    assert_eq!(couch.best(KEY), Some((Medal::Silver, slow)));
    couch.tap(PAD, &[Select]);
    let fast = couch.stroll(0.0);
    couch.tap(PAD, &[Select]);
    couch.stroll(3.0);
    assert_eq!(couch.best(KEY), Some((Medal::Gold, fast)));
    drop(couch);

    let mut couch = start();
    assert_eq!(couch.best(KEY), Some((Medal::Gold, fast)));
    couch.tap(PAD, &[Right]);
    couch.wait(1.0);
    let (ghost, step) = couch.stack.view().pacer.unwrap();
    assert!(ghost.x > couch.position(0).x + 120.0 && step.x > 1.0, "{ghost} {step}");
    assert!(read(&mut couch).contains(&"Your best".into()));
}

#[test]
fn show_me_plays_the_solution_in_the_schools_biome_and_sets_no_record_and_next_goes_on() {
    let mut couch = Couch::at_title();
    couch.open_trials_at("thin-ice");
    couch.tap(PAD, &[North]);
    assert_eq!(couch.stack.view().setting().biome_key, "glacier");
    couch.wait_for(ScreenName::TrialResult);
    assert!(couch.stack.cx.client.host.world().winner() == Some(0) && couch.best("thin-ice").is_none());
    couch.wait(0.5);
    couch.choose(PAD, &["Next"]);
    assert_eq!(couch.live().rules.trial().unwrap().name(), "Detonator");
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["All trials"]);
    couch.confirm(PAD);
    assert_eq!(couch.live().rules.trial().unwrap().name(), "Detonator");
}

#[test]
fn a_lost_pad_pauses_a_trial_and_another_takes_it_up() {
    let mut couch = Couch::at_title();
    couch.open_trials_at("crossing");
    couch.confirm(PAD);
    couch.unplug(PAD);
    assert_eq!(couch.screen(), ScreenName::Paused);
    couch.confirm(PADS[1]);
    assert_eq!((couch.screen(), couch.devices()), (ScreenName::Trial, vec![PADS[1]]));
}

#[test]
fn a_key_does_not_restart_a_trial_under_a_pads_pause() {
    let mut couch = Couch::at_title();
    couch.open_trials_at("crossing");
    couch.confirm(PAD);
    couch.tap(PAD, &[Start]);
    couch.tap(KEYS, &[Tab]);
    assert!(couch.screen() == ScreenName::Paused && couch.stack.cx.client.source().clock().is_paused());
}

#[test]
fn a_mouse_alone_opens_a_trial_watches_it_and_comes_back() {
    let mut couch = Couch::at_title();
    couch.stack.go(Destination::Trials, vec![newcomer(&couch.stack.cx, KEYS, &[])]);
    let [last_tile] = find(&mut couch, ["–"]);
    click(&mut couch, last_tile);
    assert_eq!(couch.live().rules.trial().unwrap().school(), Some("time"));
    couch.point(Vec2::new(0.0, -2000.0));
    couch.tap(KEYS, &[RightClick]);
    for (button, screen) in [("Show me", ScreenName::Trial), ("All trials", ScreenName::Trials)] {
        couch.wait_for(ScreenName::TrialResult);
        couch.wait(0.5);
        let [at] = find(&mut couch, [button]);
        click(&mut couch, at);
        assert_eq!(couch.screen(), screen);
    }
}

#[test]
fn a_rule_files_trial_is_played_at_once_and_keeps_no_record() {
    let rules = cinderlock_game::Rules::parse(STROLL).unwrap();
    let mut couch = Couch::new(app::Start::Trial(Box::new(rules)), context());
    couch.confirm(PAD);
    couch.stroll(0.0);
    assert!(read(&mut couch).iter().any(|words| words.starts_with("Gold in")));
    assert_eq!(couch.live().career(0), None);
}

#[derive(Parser)]
enum Tool {
    List(list::ListArgs),
    #[command(subcommand)]
    Pack(pack::PackCommand),
}

fn run_tool(words: &[&str]) -> anyhow::Result<String> {
    let mut out = Vec::new();
    match Tool::parse_from(["cinderlock"].iter().chain(words)) {
        Tool::List(args) => list::run(&args, &mut out)?,
        Tool::Pack(command) => pack::run(command, &mut out)?,
    }
    Ok(String::from_utf8(out)?)
}

#[test]
fn a_packs_trial_is_listed_and_checked_by_its_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    write_pack(folder.path(), &[("stroll", STROLL)]);
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(&run_tool(&["list", "trials", "--json", "--pack", path]).unwrap()).unwrap();
    let expected = serde_json::json!({
        "key": "long_walks/stroll", "name": "Stroll", "school": "fire", "text": "Walk east.",
        "gold": 2.0, "silver": 4.0, "bronze": 6.0,
    });
    assert_eq!((rows.len(), &rows[5]), (28, &expected));
    assert!(run_tool(&["pack", "check", path]).unwrap().contains("no errors and no warnings"));

    for (right, wrong) in [("gold = 2", "gold = 1"), ("at = [200, 0] }", "at = [-300, 0] }"), ("\"arc\"", "\"ark\"")] {
        write_pack(folder.path(), &[("stroll", &STROLL.replace(right, wrong))]);
        assert!(run_tool(&["pack", "check", path]).unwrap_err().to_string().contains("1 error"), "{wrong}");
    }
}

#[test]
fn a_broken_trial_says_where_and_one_among_a_packs_rules_leaves_the_pack_out() {
    let folder = tempfile::tempdir().unwrap();
    write_pack(folder.path(), &[("stroll", "[trial")]);
    let mut couch = Couch::at_title();
    couch.use_pack(folder.path());
    couch.open_trials_at("long_walks/stroll");
    couch.confirm(PAD);
    assert_eq!(couch.screen(), ScreenName::Trials);
    assert!(couch.stack.notice().unwrap().contains("stroll.toml: line 1"));

    fs::write(folder.path().join("rules.toml"), STROLL).unwrap();
    couch.use_pack(folder.path());
    let chosen = &couch.stack.cx.setup.chosen;
    assert!(chosen.rules.trial().is_none() && chosen.packed.left_out[0].is_some());
}

#[test]
fn no_text_is_clipped_on_the_screens_of_the_trials_and_all_that_matters_is_in_view() {
    let (mut studio, mut couch) = (Studio::new(), Couch::at_title());
    let mut faults = Vec::new();
    couch.open_trials_at("payback");
    faults.extend(studio.faults("trials-new", &mut couch.stack));
    let entries = trials::all(&PackStack::default());
    for (nth, entry) in entries.iter().enumerate().filter(|(nth, _)| nth % 4 != 3) {
        let (medal, ticks) = entry.times[nth % 3];
        let path =
            Vec::from_iter((0..ticks - 37).map(|tick| Vec2::new(-600.0, 0.0) + tick as f32 * Vec2::new(1.9, 0.9)));
        couch
            .stack
            .cx
            .user
            .careers
            .value
            .of("Player 1")
            .trials
            .insert(entry.key.clone(), TrialRecord::new(medal, &path));
    }
    faults.extend(studio.faults("trials", &mut couch.stack));
    for entry in &entries {
        couch.open_trials_at(&entry.key);
        couch.confirm(PAD);
        if ["round-the-pillar", "payback"].contains(&&*entry.key) {
            faults.extend(studio.faults(&format!("trial-{}", entry.key), &mut couch.stack));
        }
        let camera = studio.with(&mut couch.stack, [640, 480], |studio| studio.app.presenter.scene.camera);
        let snapshot = couch.live().snapshot;
        let rings = snapshot.contest.hill.into_iter().flat_map(|ring| [ring.at.extend(0.0), ring.next.extend(0.0)]);
        for place in snapshot.warlocks.iter().map(|warlock| warlock.position).chain(rings) {
            assert!(camera.project(place).unwrap().abs().max_element() < 0.9, "{}", entry.key);
        }
    }
    couch.open_trials_at("crossing");
    couch.tap(PAD, &[South, Right]);
    couch.wait(1.2);
    faults.extend(studio.faults("trial-ghost", &mut couch.stack));
    couch.wait_for(ScreenName::TrialResult);
    couch.wait(0.5);
    faults.extend(studio.faults("trial-lost", &mut couch.stack));
    couch.open_trials_at("hitch");
    couch.tap(PAD, &[North]);
    faults.extend(studio.faults("trial-shown", &mut couch.stack));
    couch.wait_for(ScreenName::TrialResult);
    couch.wait(0.5);
    faults.extend(studio.faults("trial-gold", &mut couch.stack));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_grid_points_to_the_first_trial_that_has_no_medal() {
    let mut couch = Couch::at_title();
    couch.open_trials_at("hitch");
    let signs =
        |couch: &mut Couch| ["Start", "Next"].map(|sign| read(couch).iter().filter(|&text| text == sign).count());
    assert_eq!(signs(&mut couch), [1, 0]);
    let record = TrialRecord::new(Medal::Bronze, &[Vec2::ZERO; 2]);
    couch.stack.cx.user.careers.value.of("Player 1").trials.insert("lead-the-target".into(), record);
    assert_eq!(signs(&mut couch), [0, 1]);
}
