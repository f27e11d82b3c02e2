//! What a JSON Schema takes, in words.

use serde_json::Value;

/// The alternatives of a schema that has any.
pub(super) fn alternatives(schema: &Value) -> &[Value] {
    schema["oneOf"].as_array().or(schema["anyOf"].as_array()).map_or(&[], Vec::as_slice)
}

/// The name of the definition that a schema stands for.
pub(super) fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str())?.rsplit('/').next()
}

/// Writes `SpellDef` as `Spell`, and `MatchRules` as `Match`.
pub(super) fn heading(definition: &str) -> String {
    let bare = ["Rules", "Def"].iter().find_map(|end| definition.strip_suffix(end)).unwrap_or(definition);
    let mut words = String::new();
    for letter in bare.chars() {
        if letter.is_uppercase() && !words.is_empty() {
            words.extend([' ', letter.to_ascii_lowercase()]);
        } else if words.is_empty() {
            words.push(letter.to_ascii_uppercase());
        } else {
            words.push(letter);
        }
    }
    words
}

pub(super) fn link(heading: &str) -> String {
    format!("[{}](#{})", heading.to_lowercase(), heading.to_lowercase().replace(' ', "-"))
}

pub(super) fn description(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

/// A value as TOML has it.
pub(super) fn literal(value: &Value) -> String {
    match value.as_f64() {
        Some(number) => format!("`{}`", number as f32),
        None => format!("`{value}`"),
    }
}

fn bounded(noun: &str, schema: &Value) -> String {
    match (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(min), Some(max)) => format!("{noun} from {min} to {max}"),
        _ => noun.into(),
    }
}

/// Puts schemas in words, and keeps those that it has linked to.
pub(super) struct Wording<'a> {
    pub definitions: &'a Value,
    /// Each needs a section under this heading.
    pub linked: Vec<(String, &'a Value)>,
}

impl<'a> Wording<'a> {
    /// A definition gets a section of its own, and so do alternatives that have a title.
    pub(super) fn takes(&mut self, schema: &'a Value) -> String {
        let (name, target) = match (referent(schema), schema["title"].as_str()) {
            (Some(name), _) => (heading(name), &self.definitions[name]),
            (None, Some(title)) if !alternatives(schema).is_empty() => (title.into(), schema),
            (None, Some(title)) => return title.into(),
            (None, None) => return self.spell_out(schema),
        };
        if self.linked.iter().all(|(known, _)| *known != name) {
            self.linked.push((name.clone(), target));
        }
        link(&name)
    }

    pub(super) fn spell_out(&mut self, schema: &'a Value) -> String {
        if let Some(only) = schema.get("const") {
            return literal(only);
        }
        if let Some(values) = schema["enum"].as_array() {
            return Vec::from_iter(values.iter().filter(|value| !value.is_null()).map(literal)).join(", ");
        }
        if !alternatives(schema).is_empty() {
            return self.any_of(alternatives(schema));
        }
        // An optional value's types are its own and null.
        match schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default() {
            "null" => String::new(),
            "boolean" => "true or false".into(),
            "number" => bounded("number", schema),
            "integer" => bounded("whole number", schema),
            "string" if schema["pattern"] == r"^\$" => "`\"$name\"`".into(),
            "string" => {
                schema["maxLength"].as_u64().map_or("text".into(), |most| format!("text of up to {most} characters"))
            }
            "array" => self.list(schema),
            "object" if schema["additionalProperties"].is_object() => {
                format!("by name: {}", self.takes(&schema["additionalProperties"]))
            }
            "object" => "table".into(),
            _ => "anything".into(),
        }
    }

    fn any_of(&mut self, options: &'a [Value]) -> String {
        let mut words = Vec::new();
        for (index, option) in options.iter().enumerate() {
            let repeats_last = index > 0 && option["items"] == options[index - 1];
            words.push(if repeats_last { "a list of them".into() } else { self.takes(option) });
        }
        words.retain(|word| !word.is_empty());
        words.join(if options.iter().all(|option| option.get("const").is_some()) { ", " } else { ", or " })
    }

    fn list(&mut self, schema: &'a Value) -> String {
        let items = self.takes(&schema["items"]);
        match (schema["minItems"].as_u64(), schema["maxItems"].as_u64()) {
            (Some(min), Some(max)) if min == max => format!("list of {max}: {items}"),
            (_, Some(max)) => format!("list of up to {max}: {items}"),
            _ => format!("list: {items}"),
        }
    }
}
