//! The seeds and the targets for rules, stages and scenarios.

use std::sync::LazyLock;

use cinderlock_game::sim::{Snapshot, step};
use cinderlock_game::{Bot, Growth, Level, Options, Rules, Scenario, World};

const STAGE_HEADING: &str = "[stages.marble-square]";

fn source(name: &str) -> &'static str {
    Rules::source(name).expect("it is built in")
}

pub(crate) fn play(rules: Rules, ticks: u32) {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    let mut world = World::new(rules.with(&options).expect("no stage is named"), 3, 1);
    let mut bots = [0, 1, 2].map(|seat| Bot::new(Level::Hard, seat, 1));
    let mut events = Vec::new();
    let mut snapshot = Snapshot::default();
    for _ in 0..ticks {
        let inputs = bots.each_mut().map(|bot| bot.decide(&world));
        events.clear();
        step(&mut world, &inputs, &mut events);
        snapshot.capture(&world, &events);
        assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite() && warlock.health.is_finite()));
    }
}

/// The built-in rule files without their comments, so that a mutation is likely to mean something.
pub(crate) fn rule_seeds() -> Vec<Vec<u8>> {
    let bare = |line: &'static str| line.split("# ").next().unwrap_or_default().trim_end();
    let lines = |name| source(name).lines().map(bare).filter(|line| !line.is_empty()).collect::<Vec<_>>();
    Rules::names().map(|name| lines(name).join("\n").into()).collect()
}

pub(crate) fn rules(bytes: &[u8]) {
    if let Ok(rules) = Rules::parse(&String::from_utf8_lossy(bytes)) {
        play(rules, 400);
    }
}

/// The table of each built-in stage, without its heading.
pub(crate) fn stage_seeds() -> Vec<Vec<u8>> {
    source("party").split("\n[stages.").skip(1).filter_map(|table| Some(table.split_once('\n')?.1.into())).collect()
}

/// Plays the input as the only stage of `party`, with a floor that shrinks at once.
pub(crate) fn stage(bytes: &[u8]) {
    static HEAD: LazyLock<String> = LazyLock::new(|| {
        let hastened = |line: &'static str| match line.split(' ').next() {
            Some("shrink_after") => "shrink_after = 1",
            Some("shrink_interval") => "shrink_interval = 1",
            _ => line,
        };
        let lines = source("party").lines().take_while(|line| !line.starts_with("[stages."));
        lines.map(hastened).chain([STAGE_HEADING, ""]).collect::<Vec<_>>().join("\n")
    });
    rules(&[HEAD.as_bytes(), bytes].concat());
}

pub(crate) fn scenario_seeds() -> Vec<Vec<u8>> {
    vec![include_bytes!("../../game/tests/fixtures/scenario-v1.toml").into()]
}

pub(crate) fn scenario(bytes: &[u8]) {
    if let Ok(scenario) = Scenario::parse(&String::from_utf8_lossy(bytes)) {
        let _ = scenario.play(|snapshot| {
            assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite()));
            if snapshot.tick < 500 { Ok(()) } else { Err(()) }
        });
    }
}
