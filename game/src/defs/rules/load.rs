//! The ways to come by a rule set: by name, from a text, from a file that extends others, and with layers on top.

use std::sync::{Arc, LazyLock};

use cinderlock_tables::{Fault, Faults, SourceFile};

use super::Rules;
use super::built_in::{self, RULE_SETS};
use super::compile::compile;
use super::document::{Document, Misfits};
use super::extends::{self, Base, OpenFile};

/// A fault in a rule file or a scenario.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ParseError {
    /// The first of the faults of a text that has no name.
    pub(crate) fn first_of(faults: &Faults) -> Self {
        match faults.all().iter().find(|fault| fault.file.is_empty()) {
            Some(Fault { line, column, cause, .. }) => Self { line: *line, column: *column, cause: cause.clone() },
            None => Self { line: 1, column: 1, cause: faults.first().to_string() },
        }
    }
}

static BUILT_IN: [LazyLock<Rules>; 3] =
    [LazyLock::new(|| read_built_in(0)), LazyLock::new(|| read_built_in(1)), LazyLock::new(|| read_built_in(2))];

fn read_built_in(family: usize) -> Rules {
    let set = &RULE_SETS[family];
    let document = Document::whole(SourceFile::new(format!("the rule set {}", set.name), set.text));
    compile(Document { family: Some(family), ..document })
        .unwrap_or_else(|faults| panic!("a test reads each rule set: {faults}"))
}

impl Rules {
    /// Short cooldowns, a draft and shaped stages, for a couch.
    pub fn party() -> Self {
        BUILT_IN[built_in::PARTY].clone()
    }

    /// Warlock 0.99 as measured, with the spells and the shop of 1.02.
    pub fn classic() -> Self {
        BUILT_IN[built_in::CLASSIC].clone()
    }

    /// Waves of foes for up to four warlocks together.
    pub fn siege() -> Self {
        BUILT_IN[built_in::SIEGE].clone()
    }

    /// The names of the built-in rule sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        RULE_SETS.iter().map(|set| set.name)
    }

    /// The TOML of a built-in rule set's numbers, whatever the letter case of `name`. [`to_toml`](Self::to_toml) also
    /// gives how its spells work.
    pub fn source(name: &str) -> Option<&'static str> {
        built_in::find(name).map(|index| RULE_SETS[index].text)
    }

    /// The built-in rule set called `name`, whatever its letter case.
    pub fn named(name: &str) -> Option<Self> {
        built_in::find(name).map(|index| BUILT_IN[index].clone())
    }

    /// Reads a rule file that extends no other file, and gives its first fault if it has any.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::load(SourceFile::new("", text), &mut extends::no_files).map_err(|faults| ParseError::first_of(&faults))
    }

    /// Reads a rule file with all that it extends, and gives every fault.
    pub fn load(file: SourceFile, open: &mut OpenFile) -> Result<Self, Faults> {
        let chain = extends::follow(file, open)?;
        let mut files = chain.files.into_iter();
        let mut document = match chain.base {
            Base::Named(index) | Base::Implied(index) => Document::clone(&BUILT_IN[index].document),
            Base::Nothing => Document::whole(files.next().expect("a chain has a file")),
        };
        for file in files {
            document.add_layer(file, Misfits::Kept);
        }
        compile(document)
    }

    /// These rules with `files` laid over them in order, as a pack's are. Any [`Options`](super::Options) must be put
    /// in force afterwards.
    ///
    /// Each file comes after those that it extends, and no file is laid twice. One that extends a built-in rule set is
    /// passed over unless these rules are or extend that one, a `siege` table unless they are a siege, and stages if
    /// they are.
    pub fn with_layers(&self, files: &[SourceFile], open: &mut OpenFile) -> Result<Self, Faults> {
        let mut document = Document::clone(&self.document);
        let mut laid: Vec<Arc<str>> = Vec::new();
        for file in files {
            let chain = match extends::follow(file.clone(), open) {
                Ok(chain) => chain,
                Err(faults) => {
                    document.reader.adopt(faults);
                    continue;
                }
            };
            if matches!(chain.base, Base::Named(family) if Some(family) != document.family) {
                if document.family.is_none() {
                    let cause = format!("these rules extend no built-in set, so {} is passed over", file.name);
                    document.reader.warn(document.tree.span, cause);
                }
                continue;
            }
            if matches!(chain.base, Base::Nothing) {
                let cause = format!("{} is a whole rule set, and in a pack its numbers lie over every set", file.name);
                document.reader.warn(document.tree.span, cause);
            }
            let misfits = if matches!(chain.base, Base::Named(_)) { Misfits::Refused } else { Misfits::PassedOver };
            for file in chain.files {
                if !laid.contains(&file.name) {
                    laid.push(file.name.clone());
                    document.add_layer(file, misfits);
                }
            }
        }
        compile(document)
    }

    /// The rule set as one file that inherits nothing, with its comments and without its options.
    pub fn to_toml(&self) -> String {
        cinderlock_tables::to_toml(&self.document.tree, self.document.reader.sources())
    }
}
