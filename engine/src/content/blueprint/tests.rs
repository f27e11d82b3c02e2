use std::fs;
use std::path::Path;

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Options, Rules, World};
use glam::{Vec2, vec2};
use toml::Value;

use super::reading::tables;
use super::*;
use crate::content::packs::{PackEntry, PackStack};

fn save_new(blueprint: &Blueprint, packs_folder: &Path) -> anyhow::Result<Home> {
    Ok(save(blueprint, None, &PackStack::default(), packs_folder)?.home)
}

fn named(name: &str) -> Blueprint {
    Blueprint { name: name.into(), ..Blueprint::blank_stage() }
}

fn with(parts: impl IntoIterator<Item = Part>) -> Blueprint {
    let mut blueprint = named("Test");
    blueprint.parts.extend(parts);
    blueprint
}

fn places(blueprint: &Blueprint, kind: Kind) -> Vec<[f32; 2]> {
    blueprint.all_of(kind).iter().map(|part| part.at.to_array()).collect()
}

/// The world on `stage` as it begins, less the stage's name.
fn snapshot_on(rules: &Rules, stage: &str) -> Snapshot {
    let mut options = Options::default();
    options.stage = Some(stage.into());
    let mut snapshot = Snapshot::default();
    snapshot.capture(&World::new(rules.clone().with(&options).unwrap(), 4, 7), &[]);
    snapshot.progress.stage.clear();
    snapshot
}

fn warnings(blueprint: &Blueprint) -> Vec<String> {
    let found = blueprint.rules().map_or_else(std::convert::identity, |rules| {
        let mut snapshot = Snapshot::default();
        snapshot.capture(&World::new(rules, 4, 0), &[]);
        misplaced(blueprint, &snapshot.floor, snapshot.progress.stage_size)
    });
    found.into_iter().map(|warning| warning.words).collect()
}

/// A table with every number as a float, and without its name, its zeros and the lava round its map.
fn plain(value: &Value) -> Value {
    let is_default = |value: &Value| *value == Value::Float(0.0) || *value == Value::Array(vec![0.0.into(); 2]);
    match value {
        Value::Integer(whole) => Value::Float(*whole as f64),
        Value::Array(items) => Value::Array(items.iter().map(plain).collect()),
        Value::Table(table) => {
            let entries = table.iter().map(|(key, value)| match value.as_str().filter(|_| key == "map") {
                Some(map) => (key.clone(), String::from(Grid::try_from(map.to_owned()).unwrap()).into()),
                None => (key.clone(), plain(value)),
            });
            Value::Table(entries.filter(|(key, value)| key != "name" && !is_default(value)).collect())
        }
        other => other.clone(),
    }
}

#[test]
fn each_built_in_stage_and_hall_opens_and_saves_to_the_same_stage() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(built_in().len(), Rules::party().stages().count() + Rules::siege().halls().count());
    for original in built_in() {
        let copy = Blueprint { name: free_name(&original.name, None), ..original.clone() };
        assert_eq!(warnings(&copy), [""; 0], "{}", copy.name);
        let home = save_new(&copy, folder.path()).unwrap();
        let stack = PackStack::new(vec![PackEntry::open(&home.folder)]);
        let rules = stack.strictly_over(&if copy.is_hall() { Rules::siege() } else { Rules::party() }).unwrap();

        let (keys, all) = ([original.key(), copy.key()], tables(&rules).unwrap());
        let [before, after] = keys.each_ref().map(|key| plain(&all.iter().find(|(name, _)| name == key).unwrap().1));
        assert_eq!(before, after, "{}", copy.name);
        let [before, after] = keys.each_ref().map(|key| snapshot_on(&rules, key));
        let starts = |snapshot: &Snapshot| Vec::from_iter(snapshot.warlocks.iter().map(|warlock| warlock.position));
        assert!(before.floor == after.floor && before.fixtures == after.fixtures, "{}", copy.name);
        assert!(before.pillars == after.pillars && starts(&before) == starts(&after), "{}", copy.name);
        // A saved hall comes later in the siege, so its wave and its gold are others.
        assert!(copy.is_hall() || before == after, "{}", copy.name);
        let [before, after] = keys.each_ref().map(|key| stack.looks().setting(key, None));
        assert_eq!(
            (before.biome_key, before.paving, before.has_inlay),
            (after.biome_key, after.paving, after.has_inlay)
        );
        assert_eq!(read_path(&home.folder).unwrap(), [Draft { home: Some(home), ..copy.into() }]);
    }
}

#[test]
fn every_number_of_every_part_is_accepted_at_both_ends_of_its_scale() {
    for kind in Kind::ALL {
        for steps in [-1e4, 1e4] {
            let mut part = Part::new(kind, vec2(0.3, 0.2));
            for field in kind.fields() {
                part.numbers.set(field, field.stepped(part.numbers.get(field), steps));
            }
            let rules = with([part]).rules_to_look_at().unwrap_or_else(|| panic!("{kind:?}"));
            let complaints = rules.warnings();
            assert!(complaints.iter().all(|words| words.contains("cannot be played")), "{complaints:?}");
        }
    }
}

/// The schema is made from the game's own types, which the editor cannot see.
#[test]
fn a_stages_numbers_and_its_ways_to_run_out_are_those_of_the_games_schema() {
    let schema = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/schemas/rules.json")).unwrap();
    let types = &serde_json::from_slice::<serde_json::Value>(&schema).unwrap()["definitions"];
    let ways = types["Erosion"]["oneOf"].as_array().unwrap().iter().map(|way| way["const"].as_str().unwrap());
    assert_eq!(Vec::from_iter(ways), Erosion::ALL.map(Erosion::key));
    for field in STAGE_FIELDS {
        let theirs = &types["Stage"]["properties"][field.key];
        match field.scale {
            Scale::Switch => assert_eq!(theirs["type"], "boolean", "{}", field.key),
            Scale::Steps { min, max, .. } => {
                let range = ["minimum", "maximum"].map(|end| theirs[end].as_f64().unwrap() as f32);
                assert_eq!([min, max], range, "{}", field.key);
            }
        }
    }
}

#[test]
fn copies_follow_their_part_and_do_not_pile_up_in_the_middle() {
    let mut blueprint = with([Part { symmetry: Symmetry::Four, ..Part::new(Kind::Bumper, vec2(0.5, 0.1)) }]);
    assert_eq!(places(&blueprint, Kind::Bumper), [[0.5, 0.1], [-0.1, 0.5], [-0.5, -0.1], [0.1, -0.5]]);
    blueprint.parts[1].drag(Grip::Whole, Symmetry::Four.to_original(1, vec2(0.01, 0.31)), 0.05);
    assert_eq!(places(&blueprint, Kind::Bumper), [[0.3, 0.0], [0.0, 0.3], [-0.3, 0.0], [0.0, -0.3]]);
    blueprint.parts[1].symmetry = Symmetry::Three;
    assert_eq!(places(&blueprint, Kind::Bumper), [[0.3, 0.0], [-0.15, 0.26], [-0.15, -0.26]]);
    let mut separated = blueprint.clone();
    separated.separate(1);
    assert_eq!((separated.parts.len(), separated.table("test")), (4, blueprint.table("test")));
    blueprint.parts[1].drag(Grip::Whole, Vec2::ZERO, 0.05);
    assert_eq!(places(&blueprint, Kind::Bumper), [[0.0, 0.0]]);
}

#[test]
fn a_mirrored_platform_turns_the_other_way() {
    let mut platform = Part { symmetry: Symmetry::Mirror, ..Part::new(Kind::Platform, vec2(0.5, 0.5)) };
    platform.set("spin", 30.0);
    let table = with([platform]).table("test");
    assert!(table.contains("    { at = [-0.5, 0.5], radius = 0.25, spin = -30 },\n"), "{table}");
}

#[test]
fn a_dragged_part_keeps_its_length_at_the_edge_and_a_size_stays_in_range() {
    let mut belt = Part::new(Kind::Belt, Vec2::ZERO);
    belt.drag(Grip::Whole, vec2(5.0, 0.52), 0.05);
    assert_eq!((belt.at, belt.to), (vec2(0.6, 0.5), Some(vec2(1.0, 0.5))));
    for (place, radius) in [(vec2(0.8, 0.31), 0.2), (vec2(0.8, 0.5), 0.02), (vec2(0.8, -3.0), 1.0)] {
        belt.drag(Grip::Size, place, 0.05);
        assert_eq!(belt.radius(), radius);
    }
}

#[test]
fn a_part_is_refused_when_its_copies_would_pass_the_games_limit() {
    let portal = Part { symmetry: Symmetry::Six, ..Part::new(Kind::Portal, vec2(0.7, 0.1)) };
    let mut blueprint = with([portal.clone()]);
    assert_eq!(blueprint.add(portal).unwrap_err(), "A stage has room for 8 of these, copies included.");
}

#[test]
fn undo_takes_back_a_whole_drag_and_a_new_change_ends_redo() {
    let mut history = History::new(0);
    for value in 1..=3 {
        history.now = value;
    }
    history.commit();
    history.commit();
    history.now = 4;
    assert_eq!([history.undo(), history.undo(), history.undo()], [true, true, false]);
    assert_eq!((history.now, history.redo(), history.now), (0, true, 3));
    history.now = 9;
    history.revert();
    assert_eq!(history.now, 3);
    history.now = 5;
    assert_eq!((history.redo(), history.undo(), history.now), (false, true, 3));
}

#[test]
fn a_hall_is_painted_with_symmetry_has_one_lair_and_is_read_back_wherever_it_lies() {
    let mut map = Grid::plain_room();
    map.paint(Square::Wall, vec2(0.9, 0.8), 1, Symmetry::Four);
    map.paint(Square::Lair, vec2(0.2, -0.2), 1, Symmetry::Four);
    assert_eq!([vec2(-0.8, 0.9), vec2(-0.85, -0.75)].map(|place| map.at(place)), [Square::Wall; 2]);
    assert_eq!(map.squares().filter(|(_, square)| *square == Square::Lair).count(), 1);
    for place in [vec2(-0.72, 0.0), vec2(0.0, -0.6), Vec2::ONE] {
        let mut map = Grid::plain_room();
        map.paint(Square::Stone, place, 0, Symmetry::None);
        assert_eq!(Grid::try_from(String::from(map.clone())), Ok(map));
    }
}

#[test]
fn what_cannot_be_played_is_told_in_plain_words_and_can_still_be_looked_at() {
    assert_eq!([Blueprint::blank_stage(), Blueprint::blank_hall()].map(|blank| warnings(&blank).len()), [0, 0]);
    assert_eq!(warnings(&with([Part::new(Kind::Bumper, Vec2::ONE)])), ["A bumper is off the floor."]);
    let blocked = with([Part::new(Kind::Portal, Vec2::ZERO), Part::new(Kind::Pillar, Vec2::ZERO)]);
    assert_eq!(warnings(&blocked), ["A pillar blocks a portal."]);
    let empty = Blueprint { parts: Vec::new(), ..named("Test") };
    assert_eq!(warnings(&empty), ["It has no plates, so there is nothing to stand on."]);
    assert!(empty.rules_to_look_at().is_some());

    let mut hall = Blueprint::blank_hall();
    let Ground::Hall { map, .. } = &mut hall.ground else { panic!("it is a hall") };
    map.paint(Square::Gate, Vec2::ONE, 0, Symmetry::None);
    assert_eq!(warnings(&hall), ["Lava cuts a gate off from every start, and foes do not walk into lava."]);
    assert!(hall.rules_to_look_at().is_some());
}

#[test]
fn any_name_gives_a_folder_inside_the_packs_folder_or_a_message() {
    let folder = tempfile::tempdir().unwrap();
    for (name, wanted) in [("../../x", "stage-x"), ("CON", "stage-con"), ("Ведьма \"2\"\\", "stage-ведьма-2")]
    {
        let home = save_new(&named(name), folder.path()).unwrap();
        assert_eq!(home.folder, folder.path().join(wanted));
        assert_eq!(read_path(&home.folder).unwrap()[0].blueprint.name, name);
    }
    for (name, cause) in [("..", "needs a letter"), ("The Pit", "already"), ("All", "already"), ("con", "already")] {
        assert!(save_new(&named(name), folder.path()).unwrap_err().to_string().contains(cause), "{name}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

/// Windows does not open a folder as a file, to make it old.
#[cfg(unix)]
#[test]
fn saving_a_new_stage_clears_away_the_half_made_pack_that_a_kill_has_left() {
    let folder = tempfile::tempdir().unwrap();
    let left = crate::util::files::draft_folder_in(folder.path()).unwrap().keep();
    fs::write(left.join("pack.toml"), "version = 1").unwrap();
    fs::File::open(&left).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

    let home = save_new(&named("Mine"), folder.path()).unwrap();
    assert_eq!(Vec::from_iter(folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path())), [home.folder]);
}

#[test]
fn saving_again_keeps_what_a_person_has_added_and_never_touches_anothers_pack() {
    let folder = tempfile::tempdir().unwrap();
    let mut blueprint = named("Mine");
    let home = save_new(&blueprint, folder.path()).unwrap();
    let read = |file: &str| fs::read_to_string(home.folder.join(file)).unwrap();
    let write = |file: &str, text: String| fs::write(home.folder.join(file), text).unwrap();
    let save_again = |blueprint: &Blueprint| save(blueprint, Some(&home), &PackStack::default(), folder.path());
    let additions = [
        ("pack.toml", "author = \"Ann\"\n"),
        ("rules.toml", "[lava]\ndamage = 6 # mild\n"),
        ("looks.toml", "inlay = true\n"),
    ];
    for (file, added) in additions {
        write(file, read(file) + added);
    }
    blueprint.parts.insert(0, Part::new(Kind::Pillar, vec2(0.5, 0.0)));
    blueprint.set_biome("swamp".into());
    assert_eq!(save_again(&blueprint).unwrap().copy, None);
    assert!(additions.iter().all(|(file, added)| read(file).ends_with(added)));
    assert_eq!(read_path(&home.folder).unwrap()[0].blueprint, blueprint);

    let by_hand = read("rules.toml").replace("spawn = 0.7", "spawn = 0.6 # closer");
    write("rules.toml", by_hand.clone());
    assert_eq!(fs::read_to_string(save_again(&blueprint).unwrap().copy.unwrap()).unwrap(), by_hand);

    write("rules.toml", "version = 1\n".into());
    assert!(save_again(&blueprint).is_err());
    assert_eq!(read("rules.toml"), "version = 1\n");
}

#[test]
fn a_file_that_has_no_stage_or_a_broken_one_gets_one_message() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let open = |text: &str| {
        fs::write(&path, text).unwrap();
        read_path(&path).map_err(|error| format!("{error:#}"))
    };
    assert_eq!(open(&named("Disc").table("disc")).unwrap()[0].blueprint.parts, named("Disc").parts);
    assert!(open("lava.damage = 6").unwrap_err().ends_with("mine.toml: it has no stage or hall of its own"));
    assert!(open("[stages.disc]\nplates = 3").unwrap_err().contains("mine.toml: line "));
    assert_eq!(read_path(Path::new("the pit")).unwrap()[0].blueprint.name, "Pit");
}

#[test]
fn a_draft_of_version_1_opens_and_a_damaged_or_newer_one_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let open = |text: &str| {
        fs::write(folder.path().join("editor-draft.toml"), text).unwrap();
        DraftFile::open(folder.path())
    };
    let fixture = include_str!("../../../tests/fixtures/editor-draft-v1.toml");
    let (file, message) = open(fixture);
    assert_eq!(message, None);
    assert_eq!(file.kept.unwrap().blueprint.all_of(Kind::Belt).len(), 4);

    let wild = fixture.replace("speed = 130.0", "speed = nan");
    for (nth, (text, cause)) in [("version = 2", "newer"), ("\n[draft", "line 2"), (&wild, "range")].iter().enumerate()
    {
        let (file, message) = open(text);
        assert!(file.kept.is_none() && message.unwrap().contains(cause), "{text}");
        let aside = folder.path().join(format!("editor-draft.damaged-{}.toml", nth + 1));
        assert_eq!(fs::read_to_string(aside).unwrap(), *text);
    }
}

#[test]
fn a_draft_of_any_stage_or_hall_comes_back_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    for blueprint in built_in() {
        DraftFile::open(folder.path()).0.keep(blueprint.clone().into()).unwrap();
        assert_eq!(DraftFile::open(folder.path()).0.kept, Some(blueprint.clone().into()));
    }
}
