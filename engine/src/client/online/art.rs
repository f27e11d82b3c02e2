//! Packs and models on their way to and from the other machines. Reading, zipping and hashing are done on a thread.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, ensure};
use cinderlock_common::packs::to_send;
use cinderlock_game::MAX_SEATS;
use cinderlock_pack::{Pack, write_zip};
use cinderlock_session::online::{FileRef, Guest, MAX_MODEL_BYTES, SharedFile};

use super::cache;
use crate::content::looks::LooksId;
use crate::content::packs::{PackEntry, PackStack};
use crate::content::{Bundle, ModelLibrary};

/// Of other machines' files, no more than this many are taken in one game.
const MAX_FILES: usize = 256;

enum Job {
    ZipModel(PathBuf),
    ZipPacks(LooksId, Vec<Arc<Pack>>),
    Load(FileRef),
    Store(SharedFile),
}

enum Done {
    Model(PathBuf, Result<SharedFile>),
    Packs(LooksId, Vec<SharedFile>, Vec<String>),
    Cached(SharedFile),
    NotCached(FileRef),
    Failed(anyhow::Error),
}

#[derive(Clone, Copy, PartialEq)]
enum Whereabouts {
    /// The thread has it in hand, or has failed with it.
    Pending,
    AtTheHost,
    InTheCache,
}

pub(crate) struct Art {
    folder: Option<PathBuf>,
    jobs: Sender<Job>,
    done: Receiver<Done>,
    own_models: BTreeMap<PathBuf, Option<FileRef>>,
    /// The zips of this machine's packs, by the looks that those give.
    own_packs: Option<(LooksId, Vec<FileRef>)>,
    others: BTreeMap<FileRef, Whereabouts>,
    is_wanted: bool,
    /// Those of the host's packs that are here, and their files.
    pub packs: PackStack,
    pack_files: Vec<FileRef>,
}

/// Only what lies with the model is sent, and nothing of an installed Warcraft III.
fn zip_model(path: &Path) -> Result<SharedFile> {
    let zip = write_zip(Bundle::for_strangers(&ModelLibrary::default().open(path)?)?.files)?;
    ensure!(zip.len() <= MAX_MODEL_BYTES, "with its textures it is over {} MiB", MAX_MODEL_BYTES >> 20);
    Ok(SharedFile::new(zip))
}

fn work(folder: Option<&Path>, job: Job) -> Option<Done> {
    Some(match job {
        Job::ZipModel(path) => {
            let zip = zip_model(&path);
            Done::Model(path, zip)
        }
        Job::ZipPacks(looks, packs) => {
            let (files, warnings) = to_send(packs.iter().map(|pack| &**pack));
            Done::Packs(looks, files, warnings)
        }
        Job::Load(file) => cache::load(folder?, file).map_or(Done::NotCached(file), Done::Cached),
        Job::Store(file) => cache::store(folder?, &file).map_or_else(Done::Failed, |()| Done::Cached(file)),
    })
}

impl Art {
    /// With no `folder` for a cache, nothing is fetched.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let ((jobs, to_do), (finish, done)) = (mpsc::channel(), mpsc::channel());
        let cache = folder.clone();
        std::thread::spawn(move || {
            to_do.iter().filter_map(|job| work(cache.as_deref(), job)).try_for_each(|done| finish.send(done).ok())
        });
        let (own_models, others, packs, pack_files) = Default::default();
        Self { folder, jobs, done, own_models, own_packs: None, others, is_wanted: true, packs, pack_files }
    }

    fn start(&self, job: Job) {
        // A thread that has crashed has said so, and the game goes on in stand-ins.
        drop(self.jobs.send(job));
    }

    pub(super) fn store(&mut self, file: SharedFile) {
        self.others.insert(file.reference(), Whereabouts::Pending);
        self.start(Job::Store(file));
    }

    pub(super) fn own_model(&self, path: &Path) -> Option<FileRef> {
        *self.own_models.get(path)?
    }

    /// The zips of `packs`, which are none until they have been made.
    pub(super) fn own_packs(&mut self, packs: &PackStack) -> Vec<FileRef> {
        let looks = packs.looks().id;
        if self.own_packs.as_ref().is_none_or(|(zipped, _)| *zipped != looks) {
            self.own_packs = Some((looks, Vec::new()));
            let usable = packs.usable().filter_map(|(index, _)| packs.entries()[index].pack.clone());
            self.start(Job::ZipPacks(looks, usable.collect()));
        }
        self.own_packs.iter().flat_map(|(_, files)| files).copied().collect()
    }

    /// For a machine that has taken over. The game keeps its `files`, even those that have not come here.
    pub(crate) fn inherit_packs(&mut self, files: Vec<FileRef>) -> PackStack {
        self.own_packs = Some((self.packs.looks().id, files));
        self.packs.clone()
    }

    /// Where another machine's file lies, once it has come.
    pub(super) fn path_of(&self, file: FileRef) -> Option<PathBuf> {
        let is_here = self.is_wanted && self.others.get(&file) == Some(&Whereabouts::InTheCache);
        self.folder.as_deref().filter(|_| is_here).map(|folder| cache::path(folder, file))
    }

    /// Offers the models that are `worn` here, and fetches the others' art if it `is_wanted`. Returns what to say.
    pub(super) fn update<'a>(
        &mut self,
        guest: &mut Guest,
        worn: impl Iterator<Item = &'a Path>,
        is_wanted: bool,
    ) -> Vec<String> {
        self.is_wanted = is_wanted;
        let worn: Vec<&Path> = worn.collect();
        self.own_models.retain(|path, _| worn.contains(&&**path));
        for path in worn {
            if !self.own_models.contains_key(path) {
                self.own_models.insert(path.into(), None);
                self.start(Job::ZipModel(path.into()));
            }
        }
        let mut words = Vec::new();
        while let Ok(done) = self.done.try_recv() {
            words.extend(self.finish(guest, done));
        }
        let packs = if guest.is_host() { Vec::new() } else { guest.room().set_up.packs.clone() };
        self.fetch(guest, &packs);
        if !guest.is_host() {
            words.extend(self.follow_packs(packs));
        }
        words
    }

    fn finish(&mut self, guest: &mut Guest, done: Done) -> Vec<String> {
        match done {
            Done::Model(path, Ok(file)) => {
                self.own_models.entry(path).and_modify(|own| *own = Some(file.reference()));
                guest.share(file);
            }
            Done::Model(_, Err(error)) => return vec![format!("The others see a stand-in for your model: {error:#}.")],
            Done::Packs(looks, files, warnings) => {
                if let Some((_, own)) = self.own_packs.as_mut().filter(|(wanted, _)| *wanted == looks) {
                    *own = files.iter().map(SharedFile::reference).collect();
                    files.into_iter().for_each(|file| guest.share(file));
                    return warnings;
                }
            }
            Done::Cached(file) => {
                self.others.insert(file.reference(), Whereabouts::InTheCache);
                guest.share(file);
            }
            Done::NotCached(file) => _ = self.others.insert(file, Whereabouts::AtTheHost),
            Done::Failed(error) => return vec![format!("Another player's art cannot be kept: {error:#}.")],
        }
        Vec::new()
    }

    fn fetch(&mut self, guest: &mut Guest, packs: &[FileRef]) {
        let others = (0..MAX_SEATS).filter(|&seat| guest.slot_of(seat).is_none());
        let models = others.filter_map(|seat| guest.owner(seat)?.model);
        let mut wanted: Vec<FileRef> = packs.iter().copied().chain(models).filter(|_| self.is_wanted).collect();
        for &file in &wanted {
            if self.others.len() < MAX_FILES && !self.others.contains_key(&file) {
                self.others.insert(file, Whereabouts::Pending);
                self.start(Job::Load(file));
            }
        }
        wanted.retain(|file| self.others.get(file) == Some(&Whereabouts::AtTheHost));
        guest.fetch(wanted);
    }

    /// A pack may build on those before it, so they are put to use together. Returns what to say of a broken one.
    fn follow_packs(&mut self, files: Vec<FileRef>) -> Option<String> {
        let paths: Option<Vec<PathBuf>> = files.iter().map(|&file| self.path_of(file)).collect();
        let files = if paths.is_some() { files } else { Vec::new() };
        if self.pack_files == files {
            return None;
        }
        self.pack_files = files;
        self.packs = PackStack::new(paths.into_iter().flatten().map(|path| PackEntry::open(&path)).collect());
        self.packs.first_problem().map(|problem| format!("One of the host's packs gets stand-ins: {}.", problem.cause))
    }
}
