//! Plays whole worlds.

use cinderlock_game::{Bot, Event, Growth, Input, Level, Options, Phase, Rules, Snapshot, World, sim, step};

pub(crate) const AN_HOUR: u32 = 360_000;
pub(crate) const STAGES: [&str; 5] = ["marble-square", "caldera", "rings", "pit", "archipelago"];

/// The party rules of release 0.1.0: three spells to a column, and a draft by turns.
pub(crate) fn first_party() -> Rules {
    Rules::parse(include_str!("../fixtures/rules-v1.toml")).unwrap()
}

/// `rules` with each `from` changed to its `to`.
pub(crate) fn edited(rules: &str, edits: &[(&str, &str)]) -> Rules {
    let mut text = Rules::source(rules).unwrap().to_owned();
    for (from, to) in edits {
        assert!(text.contains(from), "{from}");
        text = text.replacen(from, to, 1);
    }
    Rules::parse(&text).unwrap()
}

pub(crate) fn on(rules: Rules, stage: &str, growth: Growth) -> Rules {
    let mut options = Options::default();
    options.stage = Some(stage.into());
    options.growth = Some(growth);
    rules.with(&options).unwrap()
}

/// The classic rules on the marble square, with no shop to wait for.
pub(crate) fn bare_classic() -> Rules {
    on(Rules::classic(), "marble-square", Growth::None)
}

pub(crate) fn capture(world: &World) -> sim::Snapshot {
    let mut snapshot = sim::Snapshot::default();
    snapshot.capture(world, &[]);
    snapshot
}

/// As a program that was written against release 0.1.0 sees it.
pub(crate) fn snapshot_of(world: &World) -> Snapshot {
    let mut snapshot = Snapshot::default();
    snapshot.capture(world, &[]);
    snapshot
}

pub(crate) fn phase(world: &World) -> Phase {
    snapshot_of(world).progress.phase
}

pub(crate) fn wait(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        step(world, &[], &mut Vec::new());
    }
}

/// Steps one tick, in which only `seat` has an input.
pub(crate) fn step_with_input(world: &mut World, seat: usize, fill: impl FnOnce(&mut Input)) {
    let mut inputs = vec![Input::default(); seat + 1];
    fill(&mut inputs[seat]);
    step(world, &inputs, &mut Vec::new());
}

/// Lets bots play until `watch`, which sees each tick, says to stop or the match ends.
pub(crate) fn play_on(
    world: &mut World,
    levels: &[Level],
    seed: u64,
    mut watch: impl FnMut(&World, &[Input], &[Event]) -> bool,
) {
    let mut bots: Vec<_> = levels.iter().enumerate().map(|(seat, &level)| Bot::new(level, seat, seed)).collect();
    loop {
        assert!(world.tick() < 2 * AN_HOUR, "the match does not end");
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.think(world)).collect();
        let mut events = Vec::new();
        step(world, &inputs, &mut events);
        if !watch(world, &inputs, &events) || world.is_over() {
            return;
        }
    }
}

pub(crate) fn play(rules: Rules, levels: &[Level], seed: u64) -> World {
    let mut world = World::new(rules, levels.len(), seed);
    play_on(&mut world, levels, seed, |_, _, _| true);
    world
}
