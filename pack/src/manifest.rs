//! `pack.toml`, which says what a pack is.

use cinderlock_tables::{Faults, Reader, SourceFile, Version, inline_schema};
use schemars::{JsonSchema, Schema, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name of the file that makes a folder or a zip a pack.
pub const MANIFEST: &str = "pack.toml";
pub(crate) const NO_MANIFEST: &str = "there is no pack.toml in it, so it is not a pack";

/// What a pack says of itself.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Manifest {
    /// The version of this format, and not of the pack.
    #[expect(dead_code, reason = "reading it is what refuses a later one")]
    version: Version,
    /// What the lobby calls the pack. Only one pack of a name is in use at a time.
    #[serde(with = "Words::<1, { Manifest::NAME_LETTERS }>")]
    pub name: String,
    /// What it adds or changes, in a sentence.
    #[serde(default, with = "Words::<0, 200>")]
    pub description: String,
    /// Who made it.
    #[serde(default, with = "Words::<0, 80>")]
    pub author: String,
    /// The pack's own version, such as "1.2".
    #[serde(default, with = "Words::<0, 20>")]
    pub release: String,
    /// The terms on which others may use it.
    #[serde(default, with = "Words::<0, 200>")]
    pub licence: String,
    /// Whose models, icons and sounds it uses.
    #[serde(default, with = "Words::<0, 4000>")]
    pub credits: String,
}

impl Manifest {
    /// The most characters in a name.
    pub const NAME_LETTERS: usize = 40;

    /// The JSON Schema of `pack.toml`.
    pub fn schema() -> Schema {
        schemars::schema_for!(Self)
    }

    pub(crate) fn read(file: SourceFile) -> Result<Self, Faults> {
        let mut reader = Reader::default();
        let mut manifest = None;
        if let Some(tree) = reader.parse(file) {
            // A later version may have other keys, and then the version is all that is worth saying.
            if tree.get("version").is_none_or(|version| reader.read::<Version>(version, &[]).is_some()) {
                manifest = reader.read(&tree, &[]);
            }
        }
        reader.finish(manifest).map(|(manifest, _)| manifest)
    }
}

/// A text of `MIN` to `MAX` characters. It is read as one line.
struct Words<const MIN: usize, const MAX: usize>;

impl<const MIN: usize, const MAX: usize> Words<MIN, MAX> {
    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
        let text = String::deserialize(deserializer)?;
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match line.chars().count() {
            count if count < MIN => Err(D::Error::custom("this may not be empty")),
            count if count > MAX => {
                Err(D::Error::custom(format!("{count} characters are more than the limit of {MAX}")))
            }
            _ => Ok(line),
        }
    }

    /// Only a schema's default comes here.
    fn serialize<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
        text.serialize(serializer)
    }
}

inline_schema!([const MIN: usize, const MAX: usize] Words<MIN, MAX>, |_| {
    json_schema!({ "type": "string", "minLength": MIN, "maxLength": MAX })
});
