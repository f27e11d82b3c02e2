use cinderlock_game::sim::{Command, Event, Known, Snapshot, step_with};
use cinderlock_game::{Choice, Entrant, Growth, Level, Options, Phase, Rules, Slot, Spell, World};
use glam::Vec2;

use crate::play::*;

const JOIN: Command = Command::Join { entrant: None };

/// Steps one tick with `commands` and no inputs, and returns its events.
fn command(world: &mut World, commands: &[Command]) -> Vec<Event> {
    let mut events = Vec::new();
    step_with(world, commands, &[], &mut events);
    events
}

fn handicapped(team: u8, handicap: i8) -> Entrant {
    let mut entrant = Entrant::new(team);
    entrant.handicap = handicap;
    entrant
}

fn wait_for(world: &mut World, is_there: impl Fn(&World) -> bool) {
    while !is_there(world) {
        assert!(world.tick() < AN_HOUR);
        wait(world, 1);
    }
}

#[test]
fn a_join_among_the_inputs_equals_a_join_before_the_tick() {
    let mut commanded = World::new(Rules::party(), 2, 1);
    let mut joined = commanded.clone();
    command(&mut commanded, &[JOIN]);
    joined.join();
    wait(&mut joined, 1);
    assert_eq!(commanded.seats(), 3);
    assert_eq!(commanded.hash(), joined.hash());
}

#[test]
fn a_late_entrant_brings_its_team_and_handicap() {
    let mut world = World::new(bare_classic(), 2, 1);
    command(&mut world, &[Command::Join { entrant: Some(handicapped(1, 50)) }]);
    let newcomer = capture(&world).warlocks[2];
    assert_eq!((newcomer.team, newcomer.health), (1, 150.0));
}

#[test]
fn commands_set_a_sandbox_up_before_its_first_tick() {
    let position = Vec2::new(100.0, -50.0);
    let known = Known::new(Spell::Swap.into(), 2);
    let world = World::sandbox(bare_classic(), 1).with_commands(&[
        JOIN,
        Command::Place { seat: 0, position, heading: 1.0 },
        Command::Teach { seat: 0, known },
        Command::SetEntrant { seat: 0, entrant: handicapped(7, -50) },
    ]);
    let seen = capture(&world);
    let warlock = seen.warlocks[0];
    assert_eq!((seen.tick, warlock.position.truncate(), warlock.heading), (0, position, 1.0));
    assert_eq!((warlock.team, warlock.health, warlock.full_health), (7, 50.0, 50.0));
    assert_eq!(seen.spell(0, Slot::Travel), Some(known));
}

#[test]
fn a_command_that_makes_no_sense_changes_nothing() {
    let arrange = |seat| {
        [
            Command::Place { seat, position: Vec2::ZERO, heading: 0.0 },
            Command::Teach { seat, known: Known::new(Spell::Swap.into(), 1) },
            Command::SetEntrant { seat, entrant: Entrant::new(5) },
        ]
    };
    let assert_ignored = |world: &World, commands: &[Command]| {
        assert_eq!(world.clone().with_commands(commands).hash(), world.hash(), "{commands:?}");
    };

    let sandbox = World::sandbox(Rules::party(), 1).with_commands(&[JOIN, JOIN, Command::Leave { seat: 1 }]);
    for seat in [1, 2, usize::MAX] {
        assert_ignored(&sandbox, &arrange(seat));
        assert_ignored(&sandbox, &[Command::Leave { seat }]);
    }
    assert_ignored(&sandbox, &[Command::Place { seat: 0, position: Vec2::NAN, heading: 0.0 }]);
    assert_ignored(&sandbox, &[Command::Place { seat: 0, position: Vec2::ZERO, heading: f32::INFINITY }]);

    for full in [World::new(Rules::party(), 12, 1), World::new(Rules::siege(), 4, 1)] {
        assert!(!full.has_room());
        assert_ignored(&full, &[JOIN, Command::Join { entrant: Some(Entrant::new(0)) }]);
        assert_ignored(&full, &arrange(0));
    }
}

#[test]
fn one_who_leaves_is_nobodys_kill_and_never_comes_back() {
    let mut world = World::new(on(Rules::party(), "marble-square", Growth::Draft), 3, 2);
    play_on(&mut world, &[Level::Hard; 3], 2, |_, _, events| {
        !events.iter().any(|event| matches!(event, cinderlock_game::Event::Hit { warlock: 1, by: Some(_), .. }))
    });
    let kills = |world: &World| world.scores().iter().map(|score| score.kills).sum::<u32>();
    let kills_before = kills(&world);
    let events = command(&mut world, &[Command::Leave { seat: 1 }]);
    assert!(!events.iter().any(|event| matches!(event, Event::Death { .. })));
    assert_eq!(kills(&world), kills_before);

    play_on(&mut world, &[Level::Hard; 3], 2, |world, _, _| {
        let seen = capture(world);
        assert!(seen.has_left(1) && !seen.has_left(0));
        assert!(!seen.warlocks[1].alive && !seen.warlocks[1].ghost);
        assert!(seen.draft.queue.iter().all(|turn| turn.seat != 1));
        true
    });
    assert!(world.round_lengths().len() >= 7);
    assert_eq!(capture(&world).ranking().next_back(), Some(1));
}

#[test]
fn neither_a_draft_nor_a_shop_waits_for_one_who_has_left() {
    let mut draft = World::new(on(Rules::party(), "rings", Growth::Draft), 3, 1);
    let first = capture(&draft).draft.queue[0].seat;
    command(&mut draft, &[Command::Leave { seat: first }]);
    let next = capture(&draft).draft.queue[0];
    assert!(next.seat != first && next.open.is_some());

    let mut shop = World::new(on(Rules::party(), "rings", Growth::Shop), 3, 1);
    for seat in [0, 1] {
        step_with_input(&mut shop, seat, |input| input.choice = Some(Choice::Ready(true)));
    }
    assert_eq!(phase(&shop), Phase::Shop);
    command(&mut shop, &[Command::Leave { seat: 2 }]);
    assert_eq!(phase(&shop), Phase::Fighting);
}

#[test]
fn a_side_whose_rivals_have_all_left_wins_the_match() {
    let mut world = World::new(bare_classic(), 3, 1);
    command(&mut world, &[Command::Leave { seat: 0 }, Command::Leave { seat: 2 }]);
    assert_eq!(phase(&world), Phase::RoundOver { winner: Some(1) });
    wait_for(&mut world, World::is_over);
    assert_eq!((world.winner(), world.round_lengths().len()), (Some(1), 1));
}

#[test]
fn a_match_that_everyone_has_left_ends() {
    for rules in [Rules::party(), Rules::classic(), Rules::siege()] {
        let mut world = World::new(rules, 2, 1);
        command(&mut world, &[Command::Leave { seat: 0 }, Command::Leave { seat: 1 }]);
        wait(&mut world, 1000);
        assert!(world.is_over());
    }
}

#[test]
fn one_who_leaves_a_siege_has_no_grave() {
    let mut world = World::new(Rules::siege(), 2, 1);
    wait_for(&mut world, |world| phase(world) == Phase::Fighting);
    command(&mut world, &[Command::Leave { seat: 1 }]);
    wait(&mut world, 100);
    assert_eq!(capture(&world).siege.unwrap().graves, [None; 4]);
}

#[test]
fn the_ranking_is_the_drafts_order_reversed_and_begins_with_the_winner() {
    let mut world = World::new(Rules::party(), 5, 4);
    let mut drafts = 0;
    play_on(&mut world, &[Level::Normal; 5], 4, |world, _, _| {
        let seen = capture(world);
        if seen.progress.round > 1 && seen.draft.queue.len() == 5 {
            assert!(seen.ranking().eq(seen.draft.queue.iter().rev().map(|turn| turn.seat)));
            drafts += 1;
        }
        true
    });
    let seen = capture(&world);
    assert!(drafts > 0);
    assert_eq!(seen.ranking().next(), world.winner());
    assert_eq!((0..5).filter(|&seat| seen.leads(seat)).collect::<Vec<_>>(), [world.winner().unwrap()]);
}

#[test]
fn sides_that_tie_are_ranked_together_and_neither_leads() {
    let mut options = Options::default();
    options.teams = Some(2);
    let mut seen = capture(&World::new(Rules::party().with(&options).unwrap(), 4, 1));
    for (score, points) in seen.scores.iter_mut().zip([1, 3, 4, 2]) {
        score.points = points;
    }
    assert_eq!(seen.ranking().collect::<Vec<_>>(), [2, 0, 1, 3]);
    assert!((0..5).all(|seat| !seen.leads(seat)));

    seen.scores[3].points += 1;
    assert_eq!([0, 1, 2, 3].map(|seat| seen.leads(seat)), [false, true, false, true]);
    assert_eq!(allocation_counter::measure(|| assert_eq!(seen.ranking().next(), Some(1))).count_total, 0);
}

#[test]
fn the_pause_after_a_round_can_be_set_to_at_most_a_minute_and_no_other_phase_can() {
    let mut options = Options::default();
    options.growth = Some(Growth::Shop);
    let mut world = World::new(Rules::party().with(&options).unwrap(), 2, 1);
    let mut snapshot = Snapshot::default();
    let mut ticks_left_after = |world: &mut World, commands: &[Command]| {
        command(world, commands);
        snapshot.capture(world, &[]);
        snapshot.progress.phase_ends - snapshot.tick
    };
    let shop_ticks = ticks_left_after(&mut world, &[]);
    assert_eq!(ticks_left_after(&mut world, &[Command::SetIntermission { ticks: 5 }]), shop_ticks - 1);

    wait_for(&mut world, |world| !world.round_lengths().is_empty());
    assert_eq!(ticks_left_after(&mut world, &[Command::SetIntermission { ticks: 701 }]), 700);
    assert_eq!(ticks_left_after(&mut world, &[Command::SetIntermission { ticks: u32::MAX }]), 5999);
}
