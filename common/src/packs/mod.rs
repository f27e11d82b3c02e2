//! Packs on the disk: where they are kept, and how the command line names them. `cinderlock-pack` reads one.

mod entry;
mod shelf;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use cinderlock_pack::{Pack, limits, write_zip};
use cinderlock_session::online::{MAX_PACKS_BYTES, SharedFile};
use clap::Args;
pub use entry::PackEntry;
pub use shelf::{find_pack, install_pack, installed_packs, packs_folder};

#[derive(Args)]
pub struct PackArgs {
    /// Use this pack: a folder, a zip, or a name in the packs folder; may be repeated, and later packs win
    #[arg(long = "pack", value_name = "PATH")]
    packs: Vec<PathBuf>,
}

impl PackArgs {
    /// The packs in order, each once. Any of them may be broken.
    pub fn find(&self) -> Result<Vec<PackEntry>> {
        ensure!(self.packs.len() <= limits::PACKS, "no more than {} packs can be used at once", limits::PACKS);
        let mut entries: Vec<PackEntry> = Vec::new();
        for path in &self.packs {
            let entry = find_pack(path)?;
            match entries.iter().find(|other| other.name() == entry.name()) {
                None => entries.push(entry),
                Some(other) if other.is_at(&entry.path) => {}
                Some(other) => {
                    bail!(
                        "{}: {} is called {} too; use one of them",
                        path.display(),
                        other.path.display(),
                        entry.name()
                    )
                }
            }
        }
        Ok(entries)
    }
}

/// All of a pack's files, as a zip.
pub fn zipped(pack: &Pack) -> Result<Vec<u8>> {
    let names: Vec<&str> = pack.files().names().collect();
    let contents = names.iter().map(|name| pack.files().read(name)).collect::<Result<Vec<_>, _>>()?;
    Ok(write_zip(names.iter().zip(contents))?)
}

/// Zips `packs` to send to other machines. Also returns a warning for each that is left out.
pub fn to_send<'a>(packs: impl IntoIterator<Item = &'a Pack>) -> (Vec<SharedFile>, Vec<String>) {
    let (mut files, mut warnings, mut room) = (Vec::new(), Vec::new(), MAX_PACKS_BYTES);
    for pack in packs {
        let cause = match zipped(pack) {
            Ok(zip) if zip.len() <= room => {
                room -= zip.len();
                files.push(SharedFile::new(zip));
                continue;
            }
            Ok(_) => format!("a game's packs may take {} MiB in all", MAX_PACKS_BYTES >> 20),
            Err(error) => format!("{error:#}"),
        };
        warnings.push(format!("The others get the rules of {} without its art: {cause}.", pack.manifest().name));
    }
    (files, warnings)
}
