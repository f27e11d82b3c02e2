//! The JSON Schema of a rule file.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, json_schema};

use super::Rules;
use super::compile::RuleFile;

impl Rules {
    /// Every key of a rule file, with its meaning and its limits.
    pub fn schema() -> Schema {
        let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(allow_layers));
        settings.into_generator().into_root_schema_for::<RuleFile>()
    }
}

/// A layer may leave out any key but an effect's, and a spell may have numbers under names of its own.
fn allow_layers(schema: &mut Schema) {
    let has = |schema: &Schema, key: &str| schema.get("properties").is_some_and(|keys| keys.get(key).is_some());
    if !has(schema, "effect") {
        schema.remove("required");
    }
    if has(schema, "behaviour") {
        schema.remove("additionalProperties");
    }
    if has(schema, "quickening") {
        let moved = "The same as `spells.fireball.splash`, which release 0.1.0 had here.";
        schema.ensure_object()["properties"]["splash"] =
            json_schema!({ "type": "number", "description": moved }).into();
    }
    // With no `behaviour`, a table fits them all.
    if has(schema, "on_hit")
        && let Some(behaviours) = schema.remove("oneOf")
    {
        schema.remove("additionalProperties");
        schema.insert("anyOf".into(), behaviours);
    }
}
