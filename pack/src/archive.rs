//! A pack that is a zip.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use crate::index::{Entry, Index, Location};
use crate::limits::{self, in_mib};
use crate::manifest::{MANIFEST, NO_MANIFEST};
use crate::names;
use crate::problem::Problem;

/// A zip's directory is read whole before its entries can be counted. One within the limits takes less than this.
const DIRECTORY_BYTES: u64 = 4 << 20;

pub(crate) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// A source that fails once it has given as many bytes as it was allowed.
pub(crate) struct Rationed {
    source: BufReader<Box<dyn Source>>,
    allowance: Arc<AtomicU64>,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let allowance = self.allowance.load(Ordering::Relaxed);
        if allowance == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let count = self.source.read(buffer)?;
        self.allowance.store(allowance.saturating_sub(count as u64), Ordering::Relaxed);
        Ok(count)
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.source.stream_position()
    }
}

pub(crate) type Archive = ZipArchive<Rationed>;

/// Reads the directory of the zip that `path` names, and unpacks nothing.
pub(crate) fn open(path: &Path, source: Box<dyn Source>) -> Result<Archive, Problem> {
    let allowance = Arc::new(AtomicU64::new(DIRECTORY_BYTES));
    let archive = ZipArchive::new(Rationed { source: BufReader::new(source), allowance: allowance.clone() });
    let is_spent = allowance.swap(u64::MAX, Ordering::Relaxed) == 0;
    match archive {
        Ok(archive) => Ok(archive),
        Err(_) if is_spent => Err(Problem::new(path, "its list of files is damaged, or longer than a pack's can be")),
        Err(_) => Err(Problem::new(path, "this is not a zip, or it is cut short or damaged")),
    }
}

/// An entry's name as it is stored. A Mac writes UTF-8 without saying so, and Windows its old code page.
fn stored_name(archive: &Archive, index: usize) -> Option<String> {
    let entry = archive.by_index_data(index).ok()?;
    str::from_utf8(entry.name_raw()).map(String::from).or_else(|_| entry.name().map(String::from)).ok()
}

fn is_hidden(name: &str) -> bool {
    name.split('/').any(names::is_hidden)
}

/// The folder of each manifest that lies least deep, with a `/` after it. The zip's top is the empty folder.
pub(crate) fn tops(archive: &Archive) -> Vec<String> {
    let names = (0..archive.len()).filter_map(|index| names::follow("", &stored_name(archive, index)?));
    let top_of = |name: String| {
        let start = name.rfind('/').map_or(0, |slash| slash + 1);
        name[start..].eq_ignore_ascii_case(MANIFEST).then(|| name[..start].to_owned())
    };
    let mut tops: Vec<String> = names.filter(|name| !is_hidden(name)).filter_map(top_of).collect();
    let depth = |top: &String| top.matches('/').count();
    let least = tops.iter().map(depth).min();
    tops.retain(|top| Some(depth(top)) == least);
    tops.dedup();
    tops
}

/// Lists the pack in `archive`, by the sizes that it declares.
pub(crate) fn index(path: &Path, archive: &mut Archive) -> Result<Index, Problem> {
    let mut index = Index::new(path);
    index.check_entries(archive.len())?;
    let top = match &tops(archive)[..] {
        [] => return Err(Problem::new(path, NO_MANIFEST)),
        [top] => top.clone(),
        _ => return Err(Problem::new(path, "it holds more than one pack; unpack it, and use each by itself")),
    };
    check_layout(archive).map_err(|cause| Problem::new(path, cause))?;

    for place in 0..archive.len() {
        let (Some(stored), Ok(entry)) = (stored_name(archive, place), archive.by_index_data(place)) else { continue };
        let goes_up = stored.split(names::SEPARATORS).any(|part| part == "..");
        let Some(name) = names::follow("", &stored).filter(|_| !goes_up) else {
            index.refuse(&stored, "its name leads out of the pack");
            continue;
        };
        let Some(name) = name.strip_prefix(&top) else { continue };
        if stored.ends_with(names::SEPARATORS) || name.is_empty() || is_hidden(name) {
            continue;
        }
        if entry.is_symlink() {
            index.refuse(name, "this is a link, and a zipped pack holds only ordinary files");
        } else if entry.encrypted() {
            index.refuse(name, "it needs a password; zip the pack without one");
        } else {
            index.add(Entry { name: name.into(), bytes: entry.size(), location: Location::InZip(place) })?;
        }
    }
    Ok(index)
}

fn check_layout(archive: &mut Archive) -> Result<(), String> {
    if archive.central_directory_start() > limits::ZIP_BYTES {
        return Err(format!("it is larger than the limit of {} for a zip", in_mib(limits::ZIP_BYTES)));
    }
    if archive.has_duplicate_names() {
        return Err("it has two files of one name".into());
    }
    match archive.has_overlapping_entries() {
        Ok(false) => Ok(()),
        Ok(true) => Err("its files overlap, as those of a zip bomb do".into()),
        Err(error) => Err(format!("the zip is damaged: {error}")),
    }
}

/// Zips `files`, which are names and their contents. The same files give the same bytes, on any system and at any time.
pub fn write_zip(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer.start_file(name, options)?;
        writer.write_all(contents.as_ref())?;
    }
    Ok(writer.finish()?.into_inner())
}
