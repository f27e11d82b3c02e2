//! Files as a later Cinderlock may write them, with fields, kinds, events, content and rules that this one lacks.

use super::forgery::{Forgery, Value, kind};
use super::*;

#[test]
fn an_unknown_field_in_every_record_at_every_depth_changes_nothing() {
    let novelty = Value::record([(0, Value::List(vec![Value::of("new"), Value::of(1.5), Value::of(-1)]))]);
    let mut add_field = |value: &mut Value| {
        if let Value::Record(fields) = value {
            fields.insert(900, novelty.clone());
        }
    };
    for recorded in [&BRAWL, &SIEGE] {
        let mut forgery = Forgery::of(&recorded.bytes);
        forgery.summary.visit(&mut add_field);
        forgery.setup.visit(&mut add_field);
        for block in &mut forgery.blocks {
            block.header.visit(&mut add_field);
        }
        for entity in forgery.ticks().flat_map(|table| table.values_mut()) {
            entity.visit(&mut add_field);
        }

        let recording = read(&forgery.to_bytes());
        assert_shows(&recording, &recorded.snapshots);
        assert_eq!(recording.summary(), recorded.read().summary());
        assert_eq!(recording.rounds(), recorded.read().rounds());
        assert_eq!(recording.verify().differs_at, None);
    }
}

#[test]
fn a_field_that_an_older_file_lacks_reads_as_nothing() {
    const SHOTS: u32 = 6;
    let mut forgery = Forgery::of(&BRAWL.bytes);
    forgery.entity(2000, kind::SCORE, 0).fields().remove(&SHOTS);
    let mut expected = BRAWL.snapshots.clone();
    assert!(std::mem::take(&mut expected[2000].scores[0].shots) > 0);
    assert_shows(&read(&forgery.to_bytes()), &expected);
}

#[test]
fn unknown_kinds_events_and_slots_are_passed_over() {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    let event = Value::variant(500, [(0, Value::of(99))]);
    for (tick, table) in forgery.ticks().enumerate() {
        table.insert((200, 7), Value::record([(0, Value::of(tick))]));
        table.insert((kind::EVENT, 1000), event.clone());
        table.get_mut(&(kind::KIT, 0)).unwrap().field(0).items().push(Value::of("a ninth slot"));
    }
    forgery.blocks[1].header.field(1).items().push(Value::record([(0, Value::of(5)), (1, event)]));

    let recording = read(&forgery.to_bytes());
    assert_eq!(recording.damage(), None);
    assert_shows(&recording, &BRAWL.snapshots);
}

#[test]
fn an_unknown_phase_is_shown_as_plain_play() {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    *forgery.entity(200, kind::PROGRESS, 0).field(0) = Value::variant(40, []);
    let mut expected = BRAWL.snapshots.clone();
    expected[200].progress.phase = Phase::Endless;
    assert_shows(&read(&forgery.to_bytes()), &expected);
}

#[test]
fn an_unknown_spell_is_left_out_and_the_rest_plays() {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    forgery.rename_key("fireball", "frostbolt");
    let recording = read(&forgery.to_bytes());
    assert_eq!((recording.damage(), recording.last_tick()), (None, 2000));

    let mut left_out = 0;
    for (shown, recorded) in shown(&recording).iter().zip(&BRAWL.snapshots) {
        let mut missiles = recorded.missiles.clone();
        missiles.retain(|missile| missile.spell != Spell::Fireball.into());
        left_out += recorded.missiles.len() - missiles.len();
        assert_eq!(shown.missiles, missiles);
        assert_eq!(shown.kits[0].spell(Slot::Fireball), None);
        assert_eq!(shown.kits[0].spell(Slot::Travel), recorded.kits[0].spell(Slot::Travel));
        assert_eq!(shown.warlocks[0].position, recorded.warlocks[0].position);

        // A hit is still a hit, of no spell in particular.
        let hits = |snapshot: &Snapshot| -> Vec<Option<SpellId>> {
            let spell_of = |event: &Event| if let Event::Hit { spell, .. } = *event { Some(spell) } else { None };
            snapshot.events.iter().filter_map(spell_of).collect()
        };
        let known_hits = hits(recorded).into_iter().map(|spell| spell.filter(|&spell| spell != Spell::Fireball.into()));
        assert_eq!(hits(shown), known_hits.collect::<Vec<_>>());
    }
    assert!(left_out > 0);

    let verdict = recording.verify();
    let message = verdict.unverifiable.unwrap().to_string();
    assert!(message.ends_with("it was played with the spell `frostbolt`, which this Cinderlock does not know"));
    assert!(verdict.differs_at.is_some());
}

#[test]
fn an_unknown_breed_is_left_out() {
    let mut forgery = Forgery::of(&SIEGE.bytes);
    forgery.rename_key("scuttler", "dragon");
    let recording = read(&forgery.to_bytes());
    let mut left_out = 0;
    for (shown, recorded) in shown(&recording).iter().zip(&SIEGE.snapshots) {
        let mut foes = recorded.foes.clone();
        foes.retain(|foe| foe.breed != Breed::Scuttler.into());
        left_out += recorded.foes.len() - foes.len();
        assert_eq!((&shown.foes, &shown.warlocks), (&foes, &recorded.warlocks));
    }
    assert!(left_out > 0);
}

#[test]
fn known_statuses_and_items_are_found_among_any_number_of_unknown_ones() {
    const STATUSES: u32 = 21;
    const ITEMS: u32 = 1;
    let mut forgery = Forgery::of(&BRAWL.bytes);
    let keys_ending_in = |known: &str| (0..40).map(|number| format!("new_{number}")).chain([known.to_owned()]);
    let statuses = keys_ending_in("warded").map(Value::of);
    let items = keys_ending_in("cape").map(|key| Value::record([(0, Value::of(key)), (1, Value::of(2))]));
    *forgery.entity(0, kind::WARLOCK, 0).field(STATUSES) = Value::List(statuses.collect());
    *forgery.entity(0, kind::KIT, 0).field(ITEMS) = Value::List(items.collect());

    let playback = Playback::new(&read(&forgery.to_bytes()));
    let warlock = playback.snapshot().warlocks[0];
    assert!(warlock.has(Status::Warded.into()) && !warlock.has(Status::Shielded.into()));
    assert_eq!(playback.snapshot().kits[0].items, [(Item::Cape.into(), 2)]);
}

#[test]
fn an_unknown_command_or_option_stops_only_verifying() {
    let mut with_command = Forgery::of(&BRAWL.bytes);
    with_command.tick(321).insert((kind::COMMAND, 0), Value::variant(77, []));
    let mut with_option = Forgery::of(&BRAWL.bytes);
    *with_option.setup.field(1).field(1) = Value::of("auction");

    for (forgery, tick, name) in [(with_command, 321, "the command `77`"), (with_option, 0, "the growth `auction`")] {
        let recording = read(&forgery.to_bytes());
        assert_shows(&recording, &BRAWL.snapshots);
        assert_eq!(recording.verify().unverifiable, Some(RecordingError::UnknownContent { tick, name: name.into() }));
    }
}

/// Replaces the first of each `from` with its `to`.
fn with_rules_edited(recorded: &Recorded, edits: &[(&str, &str)]) -> Recording {
    let mut forgery = Forgery::of(&recorded.bytes);
    for (from, to) in edits {
        forgery.edit_rules(|text| {
            assert!(text.contains(from), "{from}");
            text.replacen(from, to, 1)
        });
    }
    read(&forgery.to_bytes())
}

#[test]
fn rules_that_are_refused_keep_all_that_can_be_read_and_verifying_says_why() {
    let recording = with_rules_edited(
        &BRAWL,
        &[
            ("version = 1", "version = 7\nextends = \"party\""),
            ("[match]", "[weather]\nrain = true\n[match]\nteleporters = 3"),
            ("\nghosts", "\n# ghosts"),
            ("\nhealth = ", "\nhealth = -"),
            ("\nsize = ", "\nsize = 2.75 # "),
            ("[spells.fireball]", "[spells.frostbolt]\nchill = 2\n[spells.fireball]\nsmoke = \"black\""),
        ],
    );
    assert_shows(&recording, &BRAWL.snapshots);
    assert_eq!((recording.rules().warlock_size(), recording.rules().options().rounds), (2.75, Some(1)));

    let verdict = recording.verify();
    assert!(matches!(verdict.unverifiable, Some(RecordingError::Rules(cause)) if cause.starts_with("line ")));
    assert_eq!((verdict.differs_at, verdict.hashes_compared), (Some(0), false));
}

#[test]
fn a_foe_with_unknown_keys_keeps_its_place_in_the_rules() {
    let edits = [("breed = \"scuttler\"", "breed = \"dragon\"\nwings = 2\nhint = \"Duck.\"")];
    let recording = with_rules_edited(&SIEGE, &edits);
    let rules = Rules::siege();
    let [name, _] = rules.foe(0).unwrap();
    assert_eq!((recording.rules().foe(0), recording.rules().foe(1)), (Some([name, "Duck."]), rules.foe(1)));
}

#[test]
fn rules_in_another_language_give_way_to_built_in_ones() {
    for recorded in [&BRAWL, &SIEGE] {
        let recording = with_rules_edited(recorded, &[("version = 1", "(version 9)")]);
        assert_eq!(recording.rules().is_siege(), recorded.world.rules().is_siege());
        assert_eq!(recording.last_tick(), recorded.world.tick());
    }
}

#[test]
fn a_ban_on_an_unknown_spell_leaves_the_other_options_in_force() {
    const OPTIONS: u32 = 1;
    const BANNED_SPELLS: u32 = 9;
    let mut forgery = Forgery::of(&BRAWL.bytes);
    *forgery.setup.field(OPTIONS).field(BANNED_SPELLS) = Value::List(vec![Value::of("frostbolt")]);
    assert_eq!(read(&forgery.to_bytes()).rules().options().rounds, Some(1));
}
