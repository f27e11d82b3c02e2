//! A pack whose manifest and TOML files have been read.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use cinderlock_tables::{SourceFile, decode_text, suggest};

use crate::files::Files;
use crate::limits::{self, in_mib};
use crate::manifest::{MANIFEST, Manifest};
use crate::names;
use crate::problem::Problem;

/// A name that ends in `/` stands for each TOML file in that folder, in order of name.
const RULE_FILES: &[&str] = &["rules.toml", "rules/", "stages/"];
const TRIAL_FILES: &[&str] = &["trials/"];
const LOOK_FILES: &[&str] = &["looks.toml", "looks/"];

/// A pack. It keeps its TOML as it was when it was opened, and its other files are read when they are asked for.
pub struct Pack {
    manifest: Manifest,
    files: Arc<Files>,
    /// Each TOML file, by [`names::key`].
    texts: BTreeMap<String, SourceFile>,
}

impl Pack {
    /// Opens a folder, the folder of a manifest, or a zip. It fails with the first problem.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::read(Files::open(path)?)
    }

    /// Reads the manifest and the TOML among `files`. It fails with the first problem.
    pub fn read(files: Files) -> Result<Self, Problem> {
        let (pack, problems) = Self::survey(files);
        problems.into_iter().next().map_or(Ok(pack), Err)
    }

    /// Reads as much as can be read, and gives every problem beside it. A manifest that is refused is left blank.
    pub fn survey(files: Files) -> (Self, Vec<Problem>) {
        let mut problems = files.refused().to_vec();
        let mut texts = BTreeMap::new();
        for name in files.names().filter(|name| names::is_toml(name)) {
            match files.read(name) {
                Ok(bytes) => {
                    texts.insert(names::key(name), SourceFile::new(files.label(name), decode_text(&bytes)));
                }
                Err(problem) => problems.push(problem),
            }
        }
        let is_misnamed = |name: &&str| {
            names::key(name).strip_suffix(".txt").is_some_and(|key| names::is_toml(key) && !texts.contains_key(key))
        };
        let cause = "the editor has added .txt, so it would not be read; take that off its name";
        problems
            .extend(files.names().filter(is_misnamed).map(|name| Problem::new(Path::new(&files.label(name)), cause)));
        let mut manifest = Manifest::default();
        match texts.get(MANIFEST).cloned().map(Manifest::read) {
            Some(Ok(read)) => manifest = read,
            Some(Err(faults)) => problems.extend(faults.all().iter().map(Problem::from)),
            None if problems.is_empty() => problems.push(Problem::new(files.path(), "its pack.toml is not a file")),
            None => {}
        }
        (Self { manifest, files: files.into(), texts }, problems)
    }

    /// What it says of itself.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// All its files.
    pub fn files(&self) -> &Arc<Files> {
        &self.files
    }

    /// `rules.toml`, and then the TOML files in `rules` and in `stages`.
    pub fn rule_files(&self) -> Vec<SourceFile> {
        self.texts_at(RULE_FILES)
    }

    /// `looks.toml`, and then the TOML files in `looks`.
    pub fn look_files(&self) -> Vec<SourceFile> {
        self.texts_at(LOOK_FILES)
    }

    /// The TOML files in `trials`, each of which is one trial.
    pub fn trial_files(&self) -> Vec<SourceFile> {
        self.texts_at(TRIAL_FILES)
    }

    /// The TOML files that only `extends` can reach.
    pub fn other_toml_files(&self) -> Vec<SourceFile> {
        let places = || [MANIFEST].iter().chain(RULE_FILES).chain(LOOK_FILES).chain(TRIAL_FILES);
        let others = self.texts.iter().filter(|(key, _)| !places().any(|place| is_at(key, place)));
        others.map(|(_, file)| file.clone()).collect()
    }

    fn texts_at(&self, places: &[&str]) -> Vec<SourceFile> {
        let at = |place| self.texts.iter().filter(move |(key, _)| is_at(key, place));
        places.iter().copied().flat_map(at).map(|(_, file)| file.clone()).collect()
    }

    /// Whether `file` is one of its TOML files.
    pub fn owns(&self, file: &SourceFile) -> bool {
        self.texts.values().any(|own| own.name == file.name)
    }

    /// Answers `extends`: given the file that asks and the path that it names, it gives that file of this pack.
    pub fn opener(&self) -> impl FnMut(&SourceFile, &str) -> Result<SourceFile, String> + use<> {
        let texts = self.texts.clone();
        let mut bytes_given = 0;
        move |asking, path| {
            let asking = texts.iter().find(|(_, file)| file.name == asking.name).map_or("", |(key, _)| key);
            let name = names::follow(names::folder_of(asking), path)
                .ok_or_else(|| format!("`{path}` is outside the pack, and a pack reads only its own files"))?;
            let file = texts.get(&names::key(&name));
            let file = file.ok_or_else(|| suggest("file", &name, texts.keys().map(String::as_str)))?;
            // Many small files could each extend one large one.
            bytes_given += file.text.len() as u64;
            if bytes_given > limits::TOML_BYTES {
                return Err(format!("the pack extends more than the limit of {} in all", in_mib(limits::TOML_BYTES)));
            }
            Ok(file.clone())
        }
    }
}

fn is_at(key: &str, place: &str) -> bool {
    place.strip_suffix('/').map_or(key == place, |folder| names::folder_of(key) == folder)
}
