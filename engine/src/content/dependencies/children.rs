//! The models that a model carries, throws, or leaves behind at its events.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use cinderlock_assets::stock_event;
use cinderlock_mdx::{EventEffect, EventKind, EventTables, Model, Spawner};

use super::Loader;
use super::textures::Textures;
use crate::content::file_names;
use crate::content::model_file::ModelFile;
use crate::content::search_path::SearchPath;

const MAX_ATTACHED_MODELS: usize = 16;
/// Only this many of a model's events, and of its emitters of models, give anything off.
const MAX_SPAWNERS: usize = 64;

pub(crate) struct ChildModel {
    pub carriers: Vec<Carrier>,
    pub model: Model,
    pub textures: Textures,
    pub lies_on_ground: bool,
    /// The file that the parent names, unless this is an effect of ours or a splat.
    pub label: Option<String>,
}

/// What in the parent shows a child.
#[derive(Clone, Copy)]
pub(crate) enum Carrier {
    /// An index into its attachments.
    Attachment(usize),
    Spawner(Spawner),
}

impl Loader<'_> {
    pub(super) fn load_children(&mut self, file: &ModelFile, tables: &EventTables) -> Vec<ChildModel> {
        let mut children = self.load_attached(file);
        let emitters = file.model.model_emitters.iter().map(|emitter| emitter.path.as_str()).enumerate();
        for (path, carriers) in by_name(emitters, Spawner::Emitter) {
            let thrown = self.load_if_found(file, path).map_or_else(|| self.load_stock(stand_in_for_thrown(path)), Ok);
            children.extend(thrown.map(|child| child.carried_by(carriers)));
        }
        let events = file.model.events.iter().map(|event| event.node.name.as_str()).enumerate();
        let shown = events.filter(|(_, name)| EventKind::of(name).is_some_and(|kind| kind != EventKind::Sound));
        for (name, carriers) in by_name(shown, Spawner::Event) {
            children.extend(self.load_event(file, tables, name).map(|child| child.carried_by(carriers)));
        }
        children
    }

    /// Spawned models are mostly Warcraft's own, so only one that is there and damaged is worth a warning.
    fn load_if_found(&mut self, parent: &ModelFile, path: &str) -> Option<ChildModel> {
        parent.find(path, file_names::MODELS).ok()?;
        let loaded = self.load_named(parent, path);
        loaded
            .inspect_err(|error| self.warnings.push(format!("spawned model {path}: {error:#}; it gets a stand-in")))
            .ok()
    }

    fn load_attached(&mut self, file: &ModelFile) -> Vec<ChildModel> {
        let paths = file.model.attachments.iter().map(|attachment| &attachment.path).enumerate();
        let mut attached = Vec::new();
        for (nth, (index, path)) in paths.filter(|(_, path)| !path.trim().is_empty()).enumerate() {
            let mut load = || {
                ensure!(nth < MAX_ATTACHED_MODELS, "a model may carry at most {MAX_ATTACHED_MODELS}");
                self.load_named(file, path)
            };
            match load() {
                Ok(child) => attached.push(child.carried_by([Carrier::Attachment(index)])),
                Err(error) => self.warnings.push(format!("attached model {path}: {error:#}; it is left out")),
            }
        }
        attached
    }

    /// What Warcraft's tables say that the event shows, or else an effect of our own.
    fn load_event(&mut self, file: &ModelFile, tables: &EventTables, name: &str) -> Result<ChildModel> {
        let from_tables = match tables.effect(name) {
            Some(EventEffect::Model(path)) => self.load_if_found(file, &path),
            Some(EventEffect::Splat(splat)) => file.find(&splat.texture, file_names::IMAGES).ok().map(|_| {
                let model = splat.model();
                ChildModel {
                    textures: self.load_textures(&model, file),
                    model,
                    carriers: Vec::new(),
                    lies_on_ground: true,
                    label: None,
                }
            }),
            _ => None,
        };
        from_tables.map_or_else(|| self.load_stock(name), Ok)
    }

    fn load_named(&mut self, parent: &ModelFile, path: &str) -> Result<ChildModel> {
        let source = parent.find(path, file_names::MODELS)?;
        let file = parent.parse_child(&self.allowance.read(&source)?, source)?;
        Ok(ChildModel { label: Some(file.label.clone()), ..self.child_of(file, false) })
    }

    fn load_stock(&mut self, event_name: &str) -> Result<ChildModel> {
        let effect = stock_event(event_name).context("it has no id")?;
        let built_ins = SearchPath::of_built_ins();
        let source = built_ins.find(effect.model, file_names::MODELS).context("not found")?;
        Ok(self.child_of(ModelFile::read(source, &built_ins)?, effect.lies_on_ground))
    }

    fn child_of(&mut self, file: ModelFile, lies_on_ground: bool) -> ChildModel {
        ChildModel {
            textures: self.load_textures(&file.model, &file),
            model: file.model,
            carriers: Vec::new(),
            lies_on_ground,
            label: None,
        }
    }
}

/// Groups spawners, so that each model is loaded once. A unit has an event for each foot and each wound.
fn by_name<'a>(
    named: impl Iterator<Item = (usize, &'a str)>,
    spawner: fn(usize) -> Spawner,
) -> BTreeMap<&'a str, Vec<Carrier>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (index, name) in named.take(MAX_SPAWNERS) {
        groups.entry(name).or_default().push(Carrier::Spawner(spawner(index)));
    }
    groups
}

/// The name of an event whose effect will do for a model that an emitter throws. Warcraft's own are mostly gore.
fn stand_in_for_thrown(path: &str) -> &'static str {
    if path.to_lowercase().contains("gutz") { "SPNxHBS0" } else { "SPNxGCBL" }
}

impl ChildModel {
    fn carried_by(self, carriers: impl IntoIterator<Item = Carrier>) -> Self {
        Self { carriers: carriers.into_iter().collect(), ..self }
    }
}
