//! The file that keeps what is being edited, so that a crash or a flat battery costs about a second of work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::kinds::{Kind, STAGE_FIELDS};
use super::part::Part;
use super::{Blueprint, Draft, Ground, clean_name};
use crate::util::{BackgroundWriter, files};

const FILE: &str = "editor-draft.toml";
const VERSION: u32 = 1;
/// A change waits this long, so that a drag is not written in every frame.
const DELAY_SECONDS: f64 = 1.0;
const MAX_DAMAGED_FILES: u32 = 999;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u32,
    draft: Draft,
}

/// The default has no file.
#[derive(Default)]
pub(crate) struct DraftFile {
    writer: Option<BackgroundWriter>,
    /// What was last read, or handed to the writer.
    pub kept: Option<Draft>,
    waited_seconds: f64,
}

fn is_sound(blueprint: &Blueprint) -> bool {
    let is_sound_part = |part: &Part| {
        let is_in_bounds =
            [part.at, part.end()].iter().all(|place| place.is_finite() && place.abs().max_element() <= 1.0);
        is_in_bounds && part.numbers.are_sound(part.kind.fields())
    };
    let has_sound_ground = match &blueprint.ground {
        Ground::Stage { numbers, .. } => numbers.are_sound(STAGE_FIELDS),
        Ground::Hall { waves, .. } => waves.iter().all(|wave| wave.seconds.is_finite()),
    };
    // Copies that have been separated may be over the game's limits, but no further than this.
    let most_parts = Kind::ALL.iter().map(|kind| 6 * kind.limit()).sum();
    has_sound_ground && blueprint.parts.len() <= most_parts && blueprint.parts.iter().all(is_sound_part)
}

fn parse(text: &str) -> Result<Draft> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    let describe = |error: toml::de::Error| {
        let line = error.span().and_then(|span| text.get(..span.start)).map_or(0, |head| head.matches('\n').count());
        anyhow!("line {}: {}", line + 1, error.message())
    };
    let Header { version } = toml::from_str(text).map_err(describe)?;
    ensure!(version <= VERSION, "version {version} needs a newer Cinderlock");
    let Contents { mut draft, .. } = toml::from_str(text).map_err(describe)?;
    ensure!(is_sound(&draft.blueprint), "it has a number that is unknown or out of range");
    draft.blueprint.name = clean_name(&draft.blueprint.name);
    Ok(draft)
}

/// Renames a file that cannot be used, to a name that no earlier one has.
fn set_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..=MAX_DAMAGED_FILES).map(|count| path.with_extension(format!("damaged-{count}.toml")));
    names.find(|name| !name.exists()).filter(|aside| fs::rename(path, aside).is_ok())
}

impl DraftFile {
    /// Reads the file in `folder`. A message says why it cannot be used.
    pub(crate) fn open(folder: &Path) -> (Self, Option<String>) {
        let path = folder.join(FILE);
        let with = |kept| Self { writer: Some(BackgroundWriter::new(path.clone())), kept, waited_seconds: 0.0 };
        if !path.exists() {
            return (with(None), None);
        }
        let read = files::read_text(&path).and_then(|text| parse(&text).with_context(|| path.display().to_string()));
        match read {
            Ok(draft) => (with(Some(draft)), None),
            Err(fault) => match set_aside(&path) {
                Some(aside) => (with(None), Some(format!("{fault:#}. It is kept as {}.", aside.display()))),
                None => (Self::default(), Some(format!("{fault:#}. It is left alone, and no draft is kept."))),
            },
        }
    }

    /// Lets `seconds` pass, and starts to write `draft` if it has been different for long enough. It never waits for the
    /// disk, and the error of a write comes back from a later call.
    pub(crate) fn follow(&mut self, draft: Draft, seconds: f64) -> Result<()> {
        self.waited_seconds = if self.kept.as_ref() == Some(&draft) { 0.0 } else { self.waited_seconds + seconds };
        if self.waited_seconds >= DELAY_SECONDS {
            self.keep(draft)?;
        }
        self.writer.as_mut().map_or(Ok(()), BackgroundWriter::check)
    }

    /// Starts to write `draft` now. A drop waits for that.
    pub(crate) fn keep(&mut self, draft: Draft) -> Result<()> {
        self.waited_seconds = 0.0;
        let is_new = self.kept.replace(draft.clone()).as_ref() != Some(&draft);
        let Some(writer) = self.writer.as_mut().filter(|_| is_new) else { return Ok(()) };
        let mut contents = Contents { version: VERSION, draft };
        // TOML cannot hold every path, and the work matters more than where it was saved.
        contents.draft.home.take_if(|home| home.folder.to_str().is_none());
        writer.write(move |path| files::save(path, toml::to_string(&contents)?.as_bytes()))
    }
}
