//! Whole sieges, and their files.

use cinderlock_game::*;

use crate::play::*;

#[test]
fn four_bots_beat_the_first_hall_and_its_recording_shows_and_verifies() {
    let mut options = Options::default();
    options.rounds = Some(5);
    let mut world = World::new(Rules::siege().with(&options).unwrap(), 9, 1);
    let mut bytes = Vec::new();
    let mut seen = Vec::new();
    let mut recorder = Recorder::new(&mut bytes, &world, 1, Vec::new()).unwrap();
    play_on(&mut world, &[Level::Hard; 4], 1, |world, inputs, _| {
        let snapshot = snapshot_of(world);
        recorder.record(world, inputs, &snapshot).unwrap();
        if snapshot.tick.is_multiple_of(1000) {
            seen.push(snapshot);
        }
        true
    });
    recorder.flush(&world).unwrap();
    assert!(world.winner().is_some() && world.round_lengths().len() == 5 && world.scores().len() == 4);
    assert!(seen.iter().any(|snapshot| snapshot.foes.iter().any(FoeState::is_boss) && !snapshot.hazards.is_empty()));

    let recording = Recording::read(bytes).unwrap();
    let mut playback = Playback::new(&recording);
    for expected in &seen {
        playback.seek(&recording, expected.tick);
        assert_eq!(playback.snapshot(), expected);
    }
    assert_eq!(recording.verify().world.hash(), world.hash());
}

#[test]
fn a_wave_that_cannot_be_finished_ends_when_the_floor_burns() {
    let mut world = World::new(
        edited("siege", &[("normal = { numbers = 1.0, damage = 1.0 }", "normal = { numbers = 1.0, damage = 0 }")]),
        1,
        1,
    );
    wait(&mut world, 25_000);
    assert_eq!(phase(&world), Phase::Overrun);
}

#[test]
fn more_warlocks_and_a_higher_difficulty_bring_more_foes_and_a_later_hall_more_gold() {
    let start = |seats, difficulty, hall: &str| {
        let mut options = Options::default();
        options.difficulty = Some(difficulty);
        options.stage = Some(hall.into());
        let mut world = World::new(Rules::siege().with(&options).unwrap(), seats, 1);
        wait(&mut world, 4001);
        snapshot_of(&world)
    };
    let foes = |seats, difficulty| start(seats, difficulty, "all").siege.unwrap().foes_left;
    assert!(foes(1, Level::Easy) < foes(1, Level::Normal) && foes(1, Level::Normal) < foes(1, Level::Hard));
    assert!(foes(4, Level::Normal) > 3 * foes(1, Level::Normal));
    let later = start(1, Level::Normal, "Warren");
    assert_eq!((later.progress.round, later.kits[0].gold), (6, 70));
}

#[test]
fn a_fault_in_a_hall_is_named_with_its_line() {
    let text = include_str!("../fixtures/siege-v1.toml");
    assert_eq!(Rules::parse(text).unwrap().halls().count(), 3);
    for (good, bad, cause) in [
        ("Scuttler = 22", "Scutler = 22", "there is no foe `Scutler`; the nearest is `Scuttler`"),
        ("[[\"smash\"]]", "[[\"mash\"]]", "the nearest is `smash`"),
        ("~#+......o", "~#+......X", "and no `X`"),
        ("~#+......o", "~#+.....o", "row 7 has 29 squares, and the first has 30"),
        ("girth = 1", "girth = 3", "not between 0 and 2"),
    ] {
        let line = text[..text.find(good).unwrap()].matches('\n').count() + 1;
        let error = Rules::parse(&text.replacen(good, bad, 1)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{bad}: {error}");
    }
}

#[test]
fn halls_foes_and_their_kinds_are_taken_as_the_menus_spell_them() {
    let edits = [("\"brute\"", "'Brute'"), ("\"strike\"", "'STRIKE'"), ("\"Slag Colossus\" =", "slag_colossus =")];
    let rules = edited("siege", &edits);
    for (hall, wave) in [("The Warren", 6), ("All", 1)] {
        let mut options = Options::default();
        options.stage = Some(hall.into());
        assert_eq!(rules.clone().with(&options).unwrap().options().wave, Some(wave));
    }
}

#[test]
fn a_wave_past_the_last_is_warned_of_until_another_is_chosen() {
    let from_wave = |rules: Rules, wave| {
        let mut options = Options::default();
        options.wave = Some(wave);
        rules.with(&options).unwrap()
    };
    let late = from_wave(Rules::siege(), 22);
    assert_eq!(late.warnings(), ["wave 22 is past the last, so the siege begins with wave 21"]);
    assert!(from_wave(late, 21).warnings().is_empty());
    assert!(edited("siege", &[("first_wave = 1", "first_wave = 40")]).warnings()[0].starts_with("wave 40 is past"));
    assert!(from_wave(Rules::party(), 3).warnings()[0].starts_with("only a siege has waves"));
}

#[test]
fn a_siege_of_more_than_99_waves_is_warned_of() {
    let with_more_waves = |count| {
        let waves = "{ seconds = 1, foes = { Scuttler = 1 } },".repeat(count);
        let hall = format!("\n[[siege.hall]]\nname = 'long'\nmap = '+@'\nwaves = [{waves}]");
        Rules::parse(&(Rules::source("siege").unwrap().to_owned() + &hall)).unwrap()
    };
    assert!(with_more_waves(78).warnings().is_empty());
    assert_eq!(with_more_waves(79).warnings(), ["the halls have 100 waves, but no siege goes on after wave 99"]);
}
