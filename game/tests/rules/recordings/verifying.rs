//! Running a recording's inputs again.

use super::forgery::{Forgery, Value, kind};
use super::*;

#[test]
fn commands_and_inputs_give_the_same_hash() {
    for recorded in [&PARTY, &SIEGE] {
        let verdict = recorded.read().verify();
        assert_eq!((verdict.differs_at, verdict.hashes_compared, verdict.unverifiable), (None, true, None));
        assert_eq!(verdict.world.hash(), recorded.world.hash());
    }
}

/// The brawl, as another version of the simulation would have recorded it: the same match, with other hashes.
fn from_another_simulation() -> Forgery {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    *forgery.summary.field(2) = Value::of(SIMULATION_VERSION + 1);
    for block in &mut forgery.blocks {
        *block.header.field(2) = Value::of(0);
    }
    forgery
}

/// Takes away seat 0's inputs from tick `from` on.
fn clear_inputs(forgery: &mut Forgery, from: usize) {
    for table in forgery.ticks().skip(from) {
        table.insert((kind::INPUT, 0), Value::record([]));
    }
}

#[test]
fn other_inputs_are_caught() {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    clear_inputs(&mut forgery, 401);
    let verdict = read(&forgery.to_bytes()).verify();
    assert_eq!((verdict.differs_at, verdict.unverifiable), (Some(600), None));
}

#[test]
fn a_wrong_hash_is_caught() {
    let mut forgery = Forgery::of(&BRAWL.bytes);
    *forgery.blocks[3].header.field(2) = Value::of(0);
    assert_eq!(read(&forgery.to_bytes()).verify().differs_at, Some(600));
}

#[test]
fn a_last_block_with_no_hash_is_still_checked() {
    let mut forgery = Forgery::of(&Recorded::new(one_round(), 4, 590).bytes);
    assert_eq!(*forgery.blocks[3].header.field(2), Value::of(None::<u64>));
    clear_inputs(&mut forgery, 401);
    assert_eq!(read(&forgery.to_bytes()).verify().differs_at, Some(590));
}

#[test]
fn another_version_of_the_simulation_is_compared_by_what_it_showed() {
    let verdict = read(&from_another_simulation().to_bytes()).verify();
    assert_eq!((verdict.differs_at, verdict.hashes_compared), (None, false));

    let mut other_inputs = from_another_simulation();
    clear_inputs(&mut other_inputs, 401);
    assert_eq!(read(&other_inputs.to_bytes()).verify().differs_at, Some(600));

    let mut other_points = from_another_simulation();
    *other_points.entity(800, kind::SCORE, 2).field(0) = Value::of(7);
    assert_eq!(read(&other_points.to_bytes()).verify().differs_at, Some(800));
}

#[test]
fn a_recording_carries_the_spells_that_its_rule_file_added() {
    let bans = String::from_iter(Rules::party().schools().map(|key| format!("schools.{key}.banned = true\n")));
    let dart = "spells.dart = { slot = 'damage', behaviour = 'projectile', speed = 900, range = 900, damage = 3 }";
    let recorded = Recorded::new(Rules::parse(&format!("match.growth = 'random'\n{bans}{dart}")).unwrap(), 4, 1000);
    let recording = recorded.read();
    let dart: SpellId = recording.rules().find("dart").unwrap();
    assert!(recorded.snapshots.iter().flat_map(|tick| &tick.missiles).any(|missile| missile.spell == dart));
    assert_shows(&recording, &recorded.snapshots);
    assert_eq!(recording.verify().world.hash(), recorded.world.hash());
}
