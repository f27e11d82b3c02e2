//! Warcraft III's tables of what each event does.

use std::collections::BTreeMap;

use super::name::{self, EventKind};
use super::slk::{Row, Sheet};
use super::sounds::SoundTables;
use super::splat::Splat;
use super::splat_rows::read_splat;

/// What an event does. Its paths are as a table has them, so trust them no more than a texture's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventEffect {
    /// Leaves a picture on the ground.
    Splat(Splat),
    /// Plays the model at this path once.
    Model(String),
    /// Plays one of the sounds at these paths, picked at random. There is at least one.
    Sound(Vec<String>),
}

/// The tables that give events' ids their meaning, from the classic game or Reforged. The default has none.
#[derive(Clone, Debug, Default)]
pub struct EventTables {
    splats: BTreeMap<String, Splat>,
    uber_splats: BTreeMap<String, Splat>,
    models: BTreeMap<String, String>,
    sounds: SoundTables,
    faults: Vec<String>,
}

impl EventTables {
    /// Reads each table that `file` has. It is asked for paths such as `Splats\SplatData.slk`.
    ///
    /// A table or a row that cannot be read is left out, and [`faults`](Self::faults) says why. A table may have 16 MiB
    /// and 500,000 cells, of 4,096 bytes each.
    pub fn read(file: impl FnMut(&str) -> Option<Vec<u8>>) -> Self {
        let mut source = Source { file, faults: Vec::new() };
        Self {
            splats: source.rows(r"Splats\SplatData.slk", "file", read_splat),
            uber_splats: source.rows(r"Splats\UberSplatData.slk", "file", read_splat),
            models: source.rows(r"Splats\SpawnData.slk", "Model", |row| Ok(row.text("Model").map(binary_model_path))),
            sounds: SoundTables::read(|path, column| source.sheet(path, column)),
            faults: source.faults,
        }
    }

    /// What the event object with this name does, if a table has its id.
    pub fn effect(&self, event_name: &str) -> Option<EventEffect> {
        let (kind, id) = name::split(event_name)?;
        match kind {
            EventKind::Splat | EventKind::Footprint => self.splats.get(&id).cloned().map(EventEffect::Splat),
            EventKind::UberSplat => self.uber_splats.get(&id).cloned().map(EventEffect::Splat),
            EventKind::Spawn => self.models.get(&id).cloned().map(EventEffect::Model),
            EventKind::Sound => self.sounds.paths(&id).map(EventEffect::Sound),
        }
    }

    /// A sentence for each table that was there but was left out, in whole or in part.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }
}

/// The table names `.mdl` files, which the game ships as `.mdx`.
fn binary_model_path(path: &str) -> String {
    match path.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("mdl") => format!("{stem}.mdx"),
        _ => path.into(),
    }
}

struct Source<F> {
    file: F,
    faults: Vec<String>,
}

impl<F: FnMut(&str) -> Option<Vec<u8>>> Source<F> {
    /// The table at `path`; or an empty one if it is missing, broken or without `needed_column`.
    fn sheet(&mut self, path: &str, needed_column: &str) -> Sheet {
        let Some(bytes) = (self.file)(path) else { return Sheet::default() };
        let cause = match Sheet::read(&bytes) {
            Ok(sheet) if sheet.has_column(needed_column) => return sheet,
            Ok(_) => format!("it has no column called {needed_column}"),
            Err(cause) => cause,
        };
        self.faults.push(format!("{path}: {cause}; the table is left out"));
        Sheet::default()
    }

    /// What `read` makes of each row, by its id in upper case.
    fn rows<T>(
        &mut self,
        path: &str,
        needed_column: &str,
        read: impl Fn(&Row) -> Result<Option<T>, String>,
    ) -> BTreeMap<String, T> {
        let mut entries = BTreeMap::new();
        let mut first_fault = None;
        let mut bad_rows = 0;
        for row in self.sheet(path, needed_column).rows() {
            match read(&row) {
                Ok(entry) => entries.extend(entry.map(|entry| (row.key(), entry))),
                Err(cause) => {
                    first_fault.get_or_insert_with(|| format!("{path}: row {}: {cause}", row.name));
                    bad_rows += 1;
                }
            }
        }
        let others = if bad_rows > 1 { format!(", with {} more", bad_rows - 1) } else { String::new() };
        self.faults.extend(first_fault.map(|fault| format!("{fault}; the row is left out{others}")));
        entries
    }
}
