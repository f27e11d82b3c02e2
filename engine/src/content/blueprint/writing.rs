//! A blueprint as the TOML that a person would write: one part to a line, and no defaults.

use glam::Vec2;

use super::kinds::{Field, Kind, Numbers, STAGE_FIELDS, Scale};
use super::part::Part;
use super::{Blueprint, Ground, Wave};

pub(super) fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

pub(super) fn as_key(text: &str) -> String {
    toml_edit::Key::new(text).to_string()
}

fn pair(place: Vec2) -> String {
    format!("[{:?}, {:?}]", place.x, place.y)
}

fn entries(numbers: &Numbers, fields: &[Field]) -> Vec<String> {
    let entry = |field: &Field| {
        let value = numbers.given(field.key)?;
        let value = if field.scale == Scale::Switch { (value != 0.0).to_string() } else { value.to_string() };
        Some(format!("{} = {value}", field.key))
    };
    fields.iter().filter_map(entry).collect()
}

fn part_line(part: &Part) -> String {
    if part.kind == Kind::Pillar {
        return pair(part.at);
    }
    let at = (part.at != Vec2::ZERO || part.to.is_some()).then(|| format!("at = {}", pair(part.at)));
    let to = part.to.map(|to| format!("to = {}", pair(to)));
    let all = Vec::from_iter(at.into_iter().chain(to).chain(entries(&part.numbers, part.kind.fields())));
    format!("{{ {} }}", all.join(", "))
}

fn wave_line(wave: &Wave) -> String {
    let foes = Vec::from_iter(wave.foes.iter().map(|(foe, count)| format!("{} = {count}", as_key(foe))));
    format!("{{ seconds = {}, foes = {{ {} }} }}", wave.seconds, foes.join(", "))
}

fn list(key: &str, items: &[String]) -> String {
    match items {
        [] | [_] => format!("{key} = [{}]", items.concat()),
        _ => format!("{key} = [\n    {},\n]", items.join(",\n    ")),
    }
}

impl Blueprint {
    /// Its `[stages.KEY]` or its `[[siege.hall]]`.
    pub(super) fn table(&self, key: &str) -> String {
        let mut lines = Vec::new();
        match &self.ground {
            Ground::Stage { runs_out, numbers } => {
                lines.push(format!("[stages.{}]\nruns_out = {}", as_key(key), quoted(runs_out.key())));
                lines.extend(entries(numbers, STAGE_FIELDS));
            }
            Ground::Hall { map, waves } => {
                let map = String::from(map.clone());
                lines.push(format!("[[siege.hall]]\nname = {}\nmap = \"\"\"\n{map}\"\"\"", quoted(key)));
                lines.push(list("waves", &Vec::from_iter(waves.iter().map(wave_line))));
            }
        }
        for kind in Kind::ALL {
            let parts = Vec::from_iter(self.all_of(kind).iter().map(part_line));
            match parts.first() {
                Some(only) if !kind.has_a_place() => lines.push(format!("{} = {only}", kind.key())),
                // `plates` is what tells a new stage from a misspelt one.
                None if kind != Kind::Plate || self.is_hall() => {}
                _ => lines.push(list(kind.key(), &parts)),
            }
        }
        lines.join("\n") + "\n"
    }
}
