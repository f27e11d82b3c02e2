//! Binary MDX: `MDLX`, then chunks of a tag, a length and records.
//!
//! Each record states its layout once, in [`layout`], against the [`Codec`] trait. The reader and the
//! writer are the two codecs, so they cannot disagree about where a field lies.

mod chunks;
mod codec;
mod fixed_size;
mod layout;
mod reader;
mod writer;

use codec::{Codec, Tag};
use reader::{CHUNK_HEADER_SIZE, Chunk, Reader};
use writer::Writer;

use crate::charset::Charset;
use crate::error::Result;
use crate::{Error, ErrorKind, Light, Model, limits};

pub(crate) const MAGIC: Tag = *b"MDLX";

/// Errors that the model can survive go to `warnings`.
pub(crate) fn read(bytes: &[u8], charset: &Charset, warnings: &mut Vec<Error>) -> Result<Model> {
    let mut file = Reader::new(bytes, MAGIC.len(), charset);
    if let Some(version) = find_version(file.clone())? {
        file.version = version;
    }
    let mut model = Model { version: file.version, ..Model::default() };
    for chunk_number in 1.. {
        limits::check_list_length(chunk_number).map_err(|kind| file.error(kind))?;
        match read_chunk(&mut file, &mut model) {
            Ok(Progress::ReadChunk) => {}
            Ok(Progress::EndOfFile) if chunk_number == 1 => {
                return Err(file.error(ErrorKind::Truncated { wanted: CHUNK_HEADER_SIZE, left: 0 }));
            }
            Ok(Progress::EndOfFile) => break,
            Err(error) if is_recoverable(&error, &file, &model) => {
                warnings.push(error);
                if !file.has_room_for_chunk() {
                    break;
                }
            }
            Err(error) => return Err(error),
        }
    }
    Ok(model)
}

/// The version decides how other chunks are laid out, but need not come before them.
fn find_version(mut file: Reader) -> Result<Option<u32>> {
    while let Ok(Some(Chunk { tag, mut contents, .. })) = file.next_chunk() {
        if tag == *b"VERS" {
            let start = contents.clone();
            let version = contents.read()?;
            limits::check_version(version).map_err(|kind| start.error(kind))?;
            return Ok(Some(version));
        }
    }
    Ok(None)
}

enum Progress {
    ReadChunk,
    EndOfFile,
}

/// Even after an error, `file` is left at the next chunk.
fn read_chunk(file: &mut Reader, model: &mut Model) -> Result<Progress> {
    // One exporter leaves a light's tracks out of the length of its chunk.
    if file.current_tag == Some(*b"LITE") {
        layout::light_tracks(file, model.lights.last_mut().unwrap_or(&mut Light::default()))?;
    }
    let Some(Chunk { tag, mut contents, truncation }) = file.next_chunk()? else { return Ok(Progress::EndOfFile) };
    // What there is of a truncated chunk is read all the same, since the model may survive without the rest.
    let outcome = chunks::contents(&mut contents, &tag, model);
    if let Some(error) = truncation {
        return Err(error);
    }
    match outcome {
        Some(result) => result?,
        None => model.unknown_chunks.push((tag, contents.remaining().to_vec())),
    }
    Ok(Progress::ReadChunk)
}

/// Whether the model is usable despite an error in the chunk that `file` has just passed.
fn is_recoverable(error: &Error, file: &Reader, model: &Model) -> bool {
    let is_essential = file.current_tag.as_ref().is_some_and(chunks::is_essential);
    // Pivots come after the meshes and the skeleton. Without them, a chunk that runs to the end has hidden those.
    let may_hide_essentials = !file.has_room_for_chunk() && model.pivots.is_empty();
    let is_over_limit = matches!(error.kind, ErrorKind::TooMany { .. });
    !(is_essential || may_hide_essentials || is_over_limit)
}

impl Model {
    /// Writes binary MDX, which reads back equal to the model unless a name was over 80 bytes and had to be cut.
    pub fn to_mdx(&self) -> Result<Vec<u8>, Error> {
        limits::check_model(self)?;
        // Layouts take their record mutably, because they also serve the reader.
        let mut model = self.clone();
        let mut file = Writer::new(MAGIC, self);
        for tag in chunks::KNOWN {
            // Unlike the others, this chunk starts with a count, and so would never be dropped as empty.
            if tag == b"BPOS" && self.bind_poses.is_empty() {
                continue;
            }
            file.chunk(*tag, |io| chunks::contents(io, tag, &mut model).expect("every known chunk has a layout"))?;
        }
        // Straight after the lights, an unknown chunk might be read as a track of the last one.
        if file.last_chunk == Some(*b"LITE") && !model.unknown_chunks.is_empty() {
            file.empty_chunk(*b"HELP");
        }
        for (tag, contents) in &mut model.unknown_chunks {
            file.chunk(*tag, |io| io.remaining_records(contents))?;
        }
        Ok(file.finish())
    }
}
