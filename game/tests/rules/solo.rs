//! Trials, the gauntlet, and going on with a run.

use std::collections::BTreeMap;

use cinderlock_game::sim::{self, Event, Input};
use cinderlock_game::{Bot, Entrant, Gauntlet, Level, Medal, Options, Rules, Savings, SourceFile, Trial, World};

use crate::bout::Bout;
use crate::play::capture;

fn with_layer(rules: &Rules, file: SourceFile) -> Rules {
    rules.with_layers(&[file], &mut |_, _| Err(String::new())).unwrap_or_else(|faults| panic!("{faults}"))
}

fn medal(rules: &Rules, input: impl Fn(u32) -> Input) -> Option<Medal> {
    let mut world = World::new(rules.clone(), 1, 0);
    while !world.is_over() {
        let input = input(world.tick() + 1);
        sim::step(&mut world, &[input], &mut Vec::new());
    }
    assert_eq!(World::load_state(world.rules().clone(), &world.save_state()).unwrap().hash(), world.hash());
    rules.trial()?.medal(world.tick()).filter(|_| world.winner() == Some(0))
}

#[test]
fn each_trials_solution_earns_gold_and_doing_nothing_earns_no_medal() {
    let mut by_school = BTreeMap::<_, u32>::new();
    for file in Trial::built_in() {
        let rules = with_layer(&Rules::party(), file);
        let trial = rules.trial().unwrap();
        assert_eq!(medal(&rules, |tick| trial.solution(tick)), Some(Medal::Gold), "{}", trial.name());
        assert_eq!(medal(&rules, |_| Input::default()), None, "{}", trial.name());
        *by_school.entry(trial.school().map(String::from)).or_default() += 1;
    }
    assert!(Rules::party().schools().all(|school| by_school[&Some(school.into())] == 2) && by_school[&None] == 3);
}

#[test]
fn a_trial_that_cannot_be_played_is_refused() {
    let first = Trial::built_in().next().unwrap().text;
    for (from, to, cause) in [
        ("match.stage = \"trial\"", "", "needs one stage"),
        ("gold = ", "gold = 599 #", "`gold` is the shortest"),
        ("to = [-50, 330]", "casts = 'fireball'", "go together"),
        ("[\"fireball\"]", "['firebal']", "fireball"),
    ] {
        let error = Rules::parse(&first.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// A normal bot fights the fight that is due.
fn fight(run: &mut Gauntlet) -> World {
    let fight = run.next_fight().unwrap();
    let (rules, seed) = (run.rules(&Rules::party(), fight).unwrap(), run.match_seed());
    let mut world = World::with_entrants(rules.clone(), &[0, 1].map(Entrant::new), seed);
    let mut bots = [Bot::new(Level::Normal, 0, seed), Bot::new(fight.level, 1, seed).playing_as(fight.rival)];
    while !world.is_over() {
        let inputs = bots.each_mut().map(|bot| bot.decide(&world));
        sim::step(&mut world, &inputs, &mut Vec::new());
    }
    run.count(&rules, &capture(&world));
    world
}

#[test]
fn a_run_keeps_one_card_from_each_fight_survives_being_stored_and_ends_with_a_giant() {
    let mut run = Gauntlet::new(Level::Easy, 1, 1);
    while let Some(due) = run.next_fight() {
        let spells_before = run.players()[0].spells().count().max(2);
        let world = fight(&mut run);
        let end = capture(&world);
        assert_eq!((end.progress.stage, end.warlocks[1].growth > 0.0), (due.rival.stage.clone(), due.is_giant));
        assert_eq!(world.scores()[world.winner().unwrap()].rounds, 2);
        assert!((spells_before..=spells_before + 1).contains(&run.players()[0].spells().count()));
        assert_eq!(toml::from_str::<Gauntlet>(&toml::to_string(&run).unwrap()).unwrap(), run);
    }
    assert!(run.wins() == Gauntlet::FIGHTS && run.players()[0].spells().count() >= 6);
}

#[test]
fn three_fights_that_are_left_early_end_a_run() {
    let mut run = Gauntlet::new(Level::Hard, 2, Gauntlet::seed_of_the_day(1_800_000_000));
    let first = run.next_fight().unwrap();
    for lives in [2, 1, 0] {
        assert_eq!(run.next_fight().unwrap().rival.name, first.rival.name);
        let rules = run.rules(&Rules::party(), first).unwrap();
        run.count(&rules, &capture(&World::new(rules.clone(), 3, 1)));
        assert_eq!(run.lives(), lives);
    }
    assert!(run.next_fight().is_none());
}

#[test]
fn a_siege_goes_on_from_its_savings_with_the_same_kits_gold_and_points() {
    let mut bout = Bout::of_bots(Rules::siege(), &[0, 0], 1);
    bout.until(|now| now.progress.round == 3 && now.events.iter().any(|it| matches!(it, Event::RoundEnd { .. })));
    let savings = [0, 1].map(|seat| Savings::of(bout.world.rules(), &bout.now, seat));
    bout.until(|now| now.progress.round == 4);

    let mut options = Options::default();
    options.wave = Some(4);
    let resumed =
        capture(&World::new(with_layer(&Rules::siege(), Savings::layer(&savings)).with(&options).unwrap(), 2, 1));
    assert_eq!((&resumed.kits, resumed.scores[1].points), (&bout.now.kits, bout.now.scores[1].points));
    assert!(resumed.kits[0].gold > 0 && resumed.scores[1].points > 0);
}

#[test]
fn a_misspelt_key_in_a_saved_run_is_refused_and_not_read_as_zero() {
    let run = |seat: &str| format!("seed = 1\ndifficulty = 'easy'\nwins = 0\nlosses = 0\n[[players]]\n{seat}");
    assert!(toml::from_str::<Gauntlet>(&run("points = 40")).is_ok());
    for seat in ["pionts = 40", "spells = [{ spell = 'arc', level = 1, twsit = 'Faster' }]"] {
        assert!(toml::from_str::<Gauntlet>(&run(seat)).unwrap_err().message().contains("unknown field"), "{seat}");
    }
}
