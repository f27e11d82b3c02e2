//! Finds and reads the models, icons and sounds that the tables name, within limits that a pack cannot pass.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use cinderlock_mdx::Image;
use cinderlock_tables::{Node, Reader, Span, Value, suggest};
use image::RgbaImage;

use super::expansion::for_each_table;
use super::model::{LoadedModel, ModelAsset, ModelFacts};
use super::shorthand::entries_mut;
use super::sound::{self, SoundAsset};
use super::{LookLayer, icon};
use crate::content::dependencies::{Allowance, ModelDependencies};
use crate::content::model_file::ModelFile;
use crate::content::mount::Mount;
use crate::content::search_path::{MountedFile, SearchPath};
use crate::content::{file_names, sound_file};
use crate::util::files::check_size;

const MAX_FILES: usize = 512;
const MAX_FILE_MIB: u64 = 16;
// What all the packs' files may come to, with their models' textures, as they are stored and once decoded.
const MAX_MIB: u64 = 128;
const MAX_PIXELS: u64 = 32 << 20;
const MAX_SAMPLES: usize = 24 << 20;
/// Of what is wrong with one model, no more is told.
const MAX_MODEL_WARNINGS: usize = 4;
/// Looking for the nearest name takes time by the number of a pack's files.
const MAX_SUGGESTIONS_FROM: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Model,
    Icon,
    Sound,
}

impl Kind {
    fn of_key(key: &str) -> Option<Self> {
        match key {
            "model" => Some(Self::Model),
            "icon" => Some(Self::Icon),
            "file" => Some(Self::Sound),
            _ => None,
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Model => file_names::MODELS,
            Self::Icon => file_names::IMAGES,
            Self::Sound => &["wav", "ogg", "mp3"],
        }
    }
}

#[derive(Default)]
pub(super) struct Assets {
    pub models: Vec<ModelAsset>,
    pub pictures: Vec<RgbaImage>,
    pub sounds: Vec<SoundAsset>,
}

/// Reads every file that `root` names, and puts its index in place of its name. `owners` gives the layer of each of the
/// reader's sources, and `None` for a built-in one.
pub(super) fn load(root: &mut Node, layers: &[LookLayer], owners: &[Option<usize>], reader: &mut Reader) -> Assets {
    let mut loader = Loader {
        layers,
        reader,
        assets: Assets::default(),
        indices: HashMap::new(),
        allowance: Allowance::new(MAX_MIB << 20, MAX_PIXELS),
        samples: 0,
        files: 0,
        has_given_up: false,
    };
    for_each_table(root, |table| {
        for (key, node) in entries_mut(table) {
            let Some(kind) = Kind::of_key(key) else { continue };
            let index = match &node.value {
                Value::Text(name) => loader.index_of(kind, name, owners[node.span.file()], node.span),
                Value::List(_) if kind == Kind::Icon => continue,
                _ => {
                    loader.reader.error(node.span, "expected a file's name in quotes");
                    0
                }
            };
            node.value = Value::Integer(index as i64);
        }
    });
    if !layers.is_empty() {
        // A pack may name a built-in sound that nothing has played yet, and no frame is to decode it.
        loader.assets.sounds.iter().for_each(|sound| drop(sound.samples()));
    }
    loader.assets
}

enum Found {
    BuiltIn(&'static str),
    InPack(MountedFile),
}

struct Loader<'a> {
    layers: &'a [LookLayer],
    reader: &'a mut Reader,
    assets: Assets,
    /// By kind, layer and name. A file that failed is here too, so that it is tried and told of once.
    indices: HashMap<(Kind, Option<usize>, String), usize>,
    allowance: Allowance,
    samples: usize,
    files: usize,
    /// Whether a limit on all the files has been passed, after which no more are read.
    has_given_up: bool,
}

impl Loader<'_> {
    /// The index is of no use if the file fails, but then neither are the looks.
    fn index_of(&mut self, kind: Kind, name: &str, owner: Option<usize>, span: Span) -> usize {
        let key = (kind, owner, name.to_lowercase());
        if self.has_given_up || self.indices.contains_key(&key) {
            return self.indices.get(&key).copied().unwrap_or(0);
        }
        let loaded = self.find(kind, name, owner).and_then(|found| self.load(kind, found, span));
        let index = loaded.map_err(|error| self.reader.error(span, format!("{error:#}"))).unwrap_or(0);
        if let Err(error) = self.check_totals() {
            self.reader.error(span, error.to_string());
            self.has_given_up = true;
        }
        self.indices.insert(key, index);
        index
    }

    fn check_totals(&self) -> Result<()> {
        ensure!(self.files <= MAX_FILES, "the looks name more than the limit of {MAX_FILES} files");
        ensure!(self.allowance.has_bytes(), "the looks' files come to more than the limit of {MAX_MIB} MiB");
        ensure!(self.allowance.has_pixels(), "the looks' pictures have more than the limit of {MAX_PIXELS} pixels");
        ensure!(self.samples <= MAX_SAMPLES, "the looks' sounds have more than the limit of {MAX_SAMPLES} samples");
        Ok(())
    }

    /// A pack's name is looked up in that pack, and a built-in look's in every pack from the top. Built-in files are last.
    fn find(&mut self, kind: Kind, name: &str, owner: Option<usize>) -> Result<Found> {
        let layers = owner.map_or(self.layers, |owner| &self.layers[owner..=owner]);
        let path = file_names::normalise(name);
        let climbs = name.split(['/', '\\']).any(|part| part == "..");
        let in_pack =
            |layer: &LookLayer| Some(MountedFile { name: layer.mount.resolve(&path)?, mount: layer.mount.clone() });
        let built_in = || cinderlock_assets::names().find(|known| known.eq_ignore_ascii_case(&path));
        let found = layers.iter().rev().find_map(in_pack).map(Found::InPack).or_else(|| built_in().map(Found::BuiltIn));
        self.files += usize::from(!matches!(found, Some(Found::BuiltIn(_))));

        ensure!(!climbs, "a file is named by its path from the top of its pack, with no `..`");
        let extensions = kind.extensions();
        ensure!(
            file_names::has_extension(&path, extensions),
            "this file's name must end in .{}",
            extensions.join(" or .")
        );
        found.with_context(|| no_such_file(name, extensions, layers.last().map(|layer| &layer.mount)))
    }

    fn load(&mut self, kind: Kind, found: Found, span: Span) -> Result<usize> {
        match (kind, found) {
            (Kind::Model, Found::BuiltIn(name)) => Ok(push(&mut self.assets.models, ModelAsset::BuiltIn(name))),
            (Kind::Sound, Found::BuiltIn(name)) => Ok(push(&mut self.assets.sounds, SoundAsset::BuiltIn(name))),
            (Kind::Icon, Found::BuiltIn(name)) => self.load_icon(cinderlock_assets::file(name).unwrap_or_default()),
            (_, Found::InPack(file)) => self.load_from_pack(kind, &file, span),
        }
    }

    fn load_from_pack(&mut self, kind: Kind, file: &MountedFile, span: Span) -> Result<usize> {
        let name = || file.name.clone();
        let bytes = self.allowance.read(file)?;
        check_size(bytes.len() as u64, MAX_FILE_MIB).with_context(name)?;
        match kind {
            Kind::Model => {
                let model = ModelFile::parse(&bytes, name(), file.clone(), &SearchPath::of_built_ins())?;
                Ok(self.load_model(model, span))
            }
            Kind::Icon => self.load_icon(&bytes).with_context(name),
            Kind::Sound => {
                let decoded = sound_file::decode(bytes).with_context(name);
                self.samples += decoded.as_ref().map_or(sound::FAILURE_COST, ExactSizeIterator::len);
                Ok(push(&mut self.assets.sounds, SoundAsset::Decoded(decoded?)))
            }
        }
    }

    fn load_icon(&mut self, bytes: &[u8]) -> Result<usize> {
        let image = Image::read(bytes)?;
        self.allowance.spend_on(&image);
        if !self.allowance.has_pixels() {
            bail!("it is {} × {} pixels", image.width(), image.height());
        }
        Ok(push(&mut self.assets.pictures, icon::square_picture(&image)))
    }

    fn load_model(&mut self, file: ModelFile, span: Span) -> usize {
        let ModelDependencies { parts, warnings, .. } = ModelDependencies::load_within(&file, &mut self.allowance);
        for warning in warnings.iter().take(MAX_MODEL_WARNINGS) {
            self.reader.warn(span, format!("{}: {warning}", file.label));
        }
        if let more @ 1.. = warnings.len().saturating_sub(MAX_MODEL_WARNINGS) {
            self.reader.warn(span, format!("{}: and {more} more, which `cinderlock model info` lists", file.label));
        }
        let loaded = LoadedModel { facts: ModelFacts::measure(&file.model), model: file.model, parts };
        push(&mut self.assets.models, ModelAsset::Loaded(Arc::new(loaded)))
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

/// A name with no folder may have meant a built-in file.
fn no_such_file(name: &str, extensions: &[&str], mount: Option<&Arc<Mount>>) -> String {
    let suits = |file: &&str| file_names::has_extension(file, extensions);
    let mut known = Vec::from_iter(mount.into_iter().flat_map(|mount| mount.files()).filter(suits));
    known.truncate(MAX_SUGGESTIONS_FROM);
    if !name.contains(['/', '\\']) {
        known.extend(cinderlock_assets::names().map(|name| -> &str { name }).filter(suits));
    }
    suggest("file", name, known)
}
