//! A JSON Schema as a page of Markdown: a section for each kind of table, with a row for each key.

use serde_json::Value;

use super::words::{Wording, alternatives, description, link, literal, referent};

pub(super) fn write(name: &str, title: &str, schema: &Value) -> String {
    let definitions = if schema["$defs"].is_object() { &schema["$defs"] } else { &schema["definitions"] };
    let mut page =
        Page { text: String::new(), wording: Wording { definitions, linked: Vec::new() }, variants: Vec::new() };
    page.paragraph(&format!("# The keys of {title}"));
    page.paragraph(&format!(
        "This page and [the JSON Schema](../schemas/{name}.json) are generated from the game's types.\n\
         [Modding](../modding.md) shows the keys in use."
    ));
    page.section("", schema);
    let mut written = 0;
    while let Some((title, schema)) = page.wording.linked.get(written).cloned() {
        page.paragraph(&format!("## {title}"));
        page.section(&title, schema);
        written += 1;
    }
    page.text.trim_end().to_owned() + "\n"
}

struct Page<'a> {
    text: String,
    wording: Wording<'a>,
    /// Each list of variants that has been written out, with its section.
    variants: Vec<(&'a [Value], String)>,
}

/// The key that says which variant a table is, and this variant's name.
fn tag(variant: &Value) -> Option<(&str, &str)> {
    variant["properties"].as_object()?.iter().find_map(|(key, schema)| Some((key.as_str(), schema["const"].as_str()?)))
}

fn cell(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', r"\|")
}

impl<'a> Page<'a> {
    fn paragraph(&mut self, text: &str) {
        if !text.is_empty() {
            self.text += &format!("{text}\n\n");
        }
    }

    fn table(&mut self, columns: &[&str], rows: &[Vec<String>]) {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let head =
            [line(columns.iter().map(|name| cell(name)).collect()), format!("{}|", "|---".repeat(columns.len()))];
        let body = rows.iter().map(|row| line(row.iter().map(|text| cell(text)).collect()));
        if !rows.is_empty() {
            self.paragraph(&head.into_iter().chain(body).collect::<Vec<_>>().join("\n"));
        }
    }

    fn section(&mut self, title: &str, schema: &'a Value) {
        // Alternatives that are written in place have the description of the key that they were found under.
        if title.is_empty() || schema.get("title").is_none() {
            self.paragraph(description(schema));
        }
        self.keys(schema);
        let options = alternatives(schema);
        if !options.is_empty() && options.iter().all(|option| tag(option).is_some()) {
            self.variants(title, options);
        } else if !options.is_empty() && options.iter().all(|option| option.get("const").is_some()) {
            let rows = options.iter().map(|option| vec![literal(&option["const"]), description(option).into()]);
            self.table(&["Value", "Meaning"], &Vec::from_iter(rows));
        } else if schema.get("properties").is_none() {
            let takes = self.wording.spell_out(schema);
            self.paragraph(&format!("It takes: {takes}."));
        }
    }

    fn variants(&mut self, title: &str, variants: &'a [Value]) {
        if let Some((_, section)) = self.variants.iter().find(|(known, _)| *known == variants) {
            return self.paragraph(&format!("Its other keys are those in {}.", link(section)));
        }
        self.variants.push((variants, title.into()));
        for variant in variants {
            let (key, name) = tag(variant).unwrap();
            self.paragraph(&format!("### `{key} = \"{name}\"`"));
            self.paragraph(description(variant));
            self.keys(variant);
            if let Some(shared) = referent(variant) {
                self.keys(&self.wording.definitions[shared]);
            }
        }
    }

    fn keys(&mut self, schema: &'a Value) {
        let mut rows = Vec::new();
        self.add_rows("", schema, &mut rows);
        self.table(&["Key", "Takes", "Default", "Meaning"], &rows);
    }

    /// A table that is defined in place has its keys listed after a dot.
    fn add_rows(&mut self, prefix: &str, table: &'a Value, rows: &mut Vec<Vec<String>>) {
        for (key, schema) in table["properties"].as_object().into_iter().flatten() {
            if schema["const"].is_string() {
                continue;
            }
            let is_required = table["required"].as_array().is_some_and(|keys| keys.iter().any(|known| known == key));
            let default = match &schema["default"] {
                _ if is_required => "required".into(),
                value @ (Value::Bool(_) | Value::Number(_)) => literal(value),
                Value::String(text) if !text.is_empty() => literal(&schema["default"]),
                _ => String::new(),
            };
            let own = Some(description(schema)).filter(|own| !own.is_empty());
            let shared = referent(schema).map(|name| description(&self.wording.definitions[name]));
            let meaning = own.or(shared.and_then(|text| text.split("\n\n").next())).unwrap_or_default();
            rows.push(vec![format!("`{prefix}{key}`"), self.wording.takes(schema), default, meaning.into()]);
            self.add_rows(&format!("{prefix}{key}."), schema, rows);
        }
    }
}
