//! `cinderlock sim`: a scenario's trace, as a line of JSON for each tick.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use cinderlock_game::{Event, Scenario, Snapshot, Spell};
use glam::Vec3;
use serde::Serialize;
use serde_json::{Value, json};

use super::output::write_json;
use crate::util::files;

#[derive(Serialize)]
struct Line {
    tick: u32,
    warlocks: Vec<Warlock>,
    projectiles: Vec<Projectile>,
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
struct Projectile {
    pos: Vec3,
    spell: Spell,
}

pub(crate) fn run(file: &Path, out: &mut dyn Write) -> Result<()> {
    let scenario = Scenario::parse(&files::read_text(file)?).with_context(|| file.display().to_string())?;
    Ok(scenario.run(|snapshot| write_json(out, &line(snapshot)))?)
}

fn line(snapshot: &Snapshot) -> Line {
    let warlocks = snapshot.warlocks.iter().map(|warlock| Warlock {
        pos: warlock.position,
        heading_deg: warlock.heading.to_degrees(),
        facing_deg: warlock.facing.to_degrees(),
        hp: warlock.health,
        damage_taken: warlock.damage_taken,
    });
    let projectiles =
        snapshot.missiles.iter().map(|missile| Projectile { pos: missile.position, spell: missile.spell });
    Line {
        tick: snapshot.tick,
        warlocks: warlocks.collect(),
        projectiles: projectiles.collect(),
        events: snapshot.events.iter().map(event_json).collect(),
    }
}

/// An event as an object, with its name under `kind` beside its fields.
fn event_json(event: &Event) -> Value {
    match json!(event) {
        // serde gives `{"name": {fields}}`, or just `"name"` for an event with no fields.
        Value::Object(wrapper) => {
            let Some((kind, mut fields)) = wrapper.into_iter().next() else { return Value::Null };
            fields["kind"] = kind.into();
            fields
        }
        kind => json!({ "kind": kind }),
    }
}
