//! `cinderlock sim`: a scenario's trace, as a line of JSON for each tick.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use cinderlock_common::rule_files::DiskFiles;
use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Rules, Scenario, SpellId};
use cinderlock_tables::SourceFile;
use glam::Vec3;
use serde::Serialize;
use serde_json::{Value, json};

use super::output::write_json;
use crate::content::packs::PackStack;

#[derive(Serialize)]
struct Line<'a> {
    tick: u32,
    warlocks: Vec<Warlock>,
    projectiles: Vec<Projectile<'a>>,
    events: Vec<Value>,
}

#[derive(Serialize)]
struct Warlock {
    pos: Vec3,
    heading_deg: f32,
    facing_deg: f32,
    hp: f32,
    damage_taken: f32,
}

#[derive(Serialize)]
struct Projectile<'a> {
    pos: Vec3,
    spell: &'a str,
}

/// Reads a scenario and its rules from the disk. A pack's files still reach only that pack's others.
fn load(path: &Path, packs: &PackStack) -> Result<Scenario> {
    let layers: Vec<_> = packs.usable().flat_map(|(_, pack)| pack.rule_files()).collect();
    let mut openers: Vec<_> = packs.usable().map(|(_, pack)| (pack, pack.opener())).collect();
    let mut disk = DiskFiles::default();
    let file = disk.read(path)?;
    let mut open = |asking: &SourceFile, name: &str| match openers.iter_mut().find(|(pack, _)| pack.owns(asking)) {
        Some((_, opener)) => opener(asking, name),
        None => disk.open(asking, name),
    };
    Ok(Scenario::load(file, &layers, &mut open)?)
}

pub(crate) fn run(path: &Path, packs: &PackStack, out: &mut dyn Write) -> Result<()> {
    let scenario = load(path, packs)?;
    Ok(scenario.play(|snapshot| write_json(out, &line(scenario.rules(), snapshot)))?)
}

fn line<'a>(rules: &'a Rules, snapshot: &Snapshot) -> Line<'a> {
    let warlocks = snapshot.warlocks.iter().map(|warlock| Warlock {
        pos: warlock.position,
        heading_deg: warlock.heading.to_degrees(),
        facing_deg: warlock.facing.to_degrees(),
        hp: warlock.health,
        damage_taken: warlock.damage_taken,
    });
    let projectiles =
        snapshot.missiles.iter().map(|missile| Projectile { pos: missile.position, spell: rules.key(missile.spell) });
    Line {
        tick: snapshot.tick,
        warlocks: warlocks.collect(),
        projectiles: projectiles.collect(),
        events: snapshot.events.iter().map(|event| event_json(rules, event)).collect(),
    }
}

/// An event as an object, with its name under `kind` beside its fields, and its spell by key.
///
/// The `kind` of a fixture or a pickup gives way to that name, and goes under `of`.
fn event_json(rules: &Rules, event: &Event) -> Value {
    match json!(event) {
        // serde gives `{"name": {fields}}`, or just `"name"` for an event with no fields.
        Value::Object(wrapper) => {
            let Some((kind, mut fields)) = wrapper.into_iter().next() else { return Value::Null };
            if let Some(own_kind) = fields.get("kind").cloned() {
                fields["of"] = own_kind;
            }
            fields["kind"] = kind.into();
            let spell =
                fields["spell"].as_u64().and_then(|index| rules.ids::<SpellId>().find(|id| id.index() as u64 == index));
            if let Some(spell) = spell {
                fields["spell"] = rules.key(spell).into();
            }
            fields
        }
        kind => json!({ "kind": kind }),
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::FixtureKind;
    use glam::Vec2;

    use super::*;

    #[test]
    fn an_event_of_a_fixture_says_what_the_fixture_is() {
        let event = Event::FixtureActed { fixture: 0, kind: FixtureKind::Bumper, at: Vec2::ZERO };
        let line = event_json(&Rules::party(), &event);
        assert_eq!([line["kind"].as_str(), line["of"].as_str()], [Some("fixture_acted"), Some("bumper")]);
    }
}
