//! From a sound event's id to its files.
//!
//! In the classic game `AnimLookups` gives an id a label, and `AnimSounds` gives the label a folder and files. Reforged
//! puts the id in a column of the sound's own row, and lists paths there, or labels that further tables give paths to.

use std::collections::BTreeMap;

use super::slk::{Sheet, join_path};

const ID_COLUMN: &str = "AnimationEventCode";

/// Reforged's other tables in which a sound may have an id.
const MORE_SOUND_TABLES: [&str; 5] =
    ["AbilitySounds", "AmbienceSounds", "UISounds", "UnitAckSounds", "UnitCombatSounds"];

/// Reforged's tables of labels and paths.
const PATH_TABLES: [&str; 8] = [
    "DialogueCreepsBase",
    "DialogueDemonBase",
    "DialogueHumanBase",
    "DialogueNagaBase",
    "DialogueNightElfBase",
    "DialogueOrcBase",
    "DialogueUndeadBase",
    "SoundAssetCombat",
];

/// The tables are joined on each look-up, since joining them all could take far more memory than they do.
#[derive(Clone, Debug, Default)]
pub(super) struct SoundTables {
    labels_by_id: BTreeMap<String, String>,
    sounds_by_label: BTreeMap<String, Sound>,
    paths_by_label: BTreeMap<String, String>,
}

#[derive(Clone, Debug)]
struct Sound {
    folder: Option<String>,
    /// Names with commas between them.
    files: String,
}

impl SoundTables {
    /// `sheet` gives the table at a path, and is told a column that it must have.
    pub(super) fn read(mut sheet: impl FnMut(&str, &str) -> Sheet) -> Self {
        let mut sheet = |name: &str, column: &str| sheet(&format!(r"UI\SoundInfo\{name}.slk"), column);
        let mut tables = Self::default();
        let sounds = sheet("AnimSounds", "FileNames");
        tables.add_sounds(&sounds);
        if sounds.has_column(ID_COLUMN) {
            for name in MORE_SOUND_TABLES {
                tables.add_sounds(&sheet(name, "FileNames"));
            }
            for name in PATH_TABLES {
                let paths = sheet(name, "Filepath");
                let paths = paths.rows().filter_map(|row| Some((row.key(), row.text("Filepath")?.into())));
                tables.paths_by_label.extend(paths);
            }
        }
        for row in sheet("AnimLookups", "SoundLabel").rows() {
            if let Some(label) = row.text("SoundLabel") {
                tables.labels_by_id.entry(row.key()).or_insert_with(|| label.to_ascii_uppercase());
            }
        }
        tables
    }

    fn add_sounds(&mut self, sheet: &Sheet) {
        for row in sheet.rows() {
            let Some(files) = row.text("FileNames") else { continue };
            let sound = Sound { folder: row.text("DirectoryBase").map(String::from), files: files.into() };
            self.sounds_by_label.entry(row.key()).or_insert(sound);
            if let Some(id) = row.text(ID_COLUMN) {
                self.labels_by_id.entry(id.to_ascii_uppercase()).or_insert_with(|| row.key());
            }
        }
    }

    /// The paths for an id in upper case, if there is at least one.
    pub(super) fn paths(&self, id: &str) -> Option<Vec<String>> {
        let sound = self.sounds_by_label.get(self.labels_by_id.get(id)?)?;
        let path = |file: &str| {
            let labelled = self.paths_by_label.get(&file.to_ascii_uppercase()).cloned();
            labelled.unwrap_or_else(|| join_path(sound.folder.as_deref(), file))
        };
        let paths = Vec::from_iter(sound.files.split(',').map(str::trim).filter(|file| !file.is_empty()).map(path));
        (!paths.is_empty()).then_some(paths)
    }
}
