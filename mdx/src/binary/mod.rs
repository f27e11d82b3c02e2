//! Binary MDX: `MDLX`, then chunks of a tag, a length and records.
//!
//! Each record states its layout once, in [`layout`], against the [`Codec`] trait. The reader and the
//! writer are the two codecs, so they cannot disagree about where a field lies.

mod codec;
mod layout;
mod reader;
mod writer;

use codec::{Codec, Done, Tag};
use reader::Reader;
use writer::Writer;

use crate::charset::Charset;
use crate::{Error, ErrorKind, Light, Model, Reading, limits};

pub(crate) const MAGIC: Tag = *b"MDLX";

/// The chunks that we know, in the order that Warcraft's own files have them.
const CHUNKS: [&Tag; 23] = [
    b"VERS", b"MODL", b"SEQS", b"GLBS", b"MTLS", b"TEXS", b"TXAN", b"GEOS", b"GEOA", b"BONE", b"LITE", b"HELP",
    b"ATCH", b"PIVT", b"PREM", b"PRE2", b"CORN", b"RIBB", b"CAMS", b"EVTS", b"CLID", b"FAFX", b"BPOS",
];

/// Nothing in these is drawn, so damage in them is only a warning.
const DISPENSABLE: [&Tag; 8] = [b"LITE", b"PREM", b"CORN", b"CAMS", b"EVTS", b"CLID", b"FAFX", b"BPOS"];

/// The contents of the chunk `tag`, if we know it.
fn chunk(io: &mut impl Codec, tag: &Tag, model: &mut Model) -> Option<Done> {
    Some(match tag {
        b"VERS" => io.value(&mut model.version),
        b"MODL" => layout::header(io, model),
        b"SEQS" => io.rest(&mut model.sequences),
        b"GLBS" => io.rest(&mut model.global_sequences),
        b"MTLS" => io.rest(&mut model.materials),
        b"TEXS" => io.rest(&mut model.textures),
        b"TXAN" => io.rest(&mut model.texture_animations),
        b"GEOS" => io.rest(&mut model.geosets),
        b"GEOA" => io.rest(&mut model.geoset_animations),
        b"BONE" => io.rest(&mut model.bones),
        b"LITE" => io.rest(&mut model.lights),
        b"HELP" => io.rest(&mut model.helpers),
        b"ATCH" => io.rest(&mut model.attachments),
        b"PIVT" => io.rest(&mut model.pivots),
        b"PREM" => io.rest(&mut model.model_emitters),
        b"PRE2" => io.rest(&mut model.particle_emitters),
        b"CORN" => io.rest(&mut model.popcorn_emitters),
        b"RIBB" => io.rest(&mut model.ribbons),
        b"CAMS" => io.rest(&mut model.cameras),
        b"EVTS" => io.rest(&mut model.events),
        b"CLID" => io.rest(&mut model.collision_shapes),
        b"FAFX" => io.rest(&mut model.face_effects),
        b"BPOS" => io.array(&mut model.bind_poses),
        _ => return None,
    })
}

pub(crate) fn read(bytes: &[u8], charset: &Charset) -> Result<Reading, Error> {
    let mut file = Reader::new(bytes, MAGIC.len(), charset);
    file.version = version(file.clone())?;
    let mut reading = Reading { model: Model { version: file.version, ..Model::default() }, warnings: Vec::new() };
    let mut chunks = 0;
    loop {
        chunks += 1;
        limits::check_list(chunks).map_err(|kind| file.error(kind))?;
        match read_chunk(&mut file, &mut reading.model) {
            Ok(true) => {}
            Ok(false) if chunks == 1 => return Err(file.error(ErrorKind::Truncated { wanted: 8, left: 0 })),
            Ok(false) => return Ok(reading),
            Err(error) if !is_bearable(&file, &error, &reading.model) => return Err(error),
            Err(error) => {
                reading.warnings.push(error);
                if file.remaining().len() < 8 {
                    return Ok(reading);
                }
            }
        }
    }
}

/// It decides how other chunks are laid out, and need not come before them.
fn version(mut file: Reader) -> Result<u32, Error> {
    let mut version = file.version;
    while let Ok(Some((tag, mut contents, _))) = file.next_chunk() {
        if tag == *b"VERS" {
            let start = contents.clone();
            contents.value(&mut version)?;
            return limits::check_version(version).map(|()| version).map_err(|kind| start.error(kind));
        }
    }
    Ok(version)
}

/// Says whether there was one. After an error, `file` is at the next chunk.
fn read_chunk(file: &mut Reader, model: &mut Model) -> Result<bool, Error> {
    // One exporter leaves a light's tracks out of the length of its chunk.
    if file.chunk == Some(*b"LITE") {
        layout::light_tracks(file, model.lights.last_mut().unwrap_or(&mut Light::default()))?;
    }
    let Some((tag, mut contents, whole)) = file.next_chunk()? else { return Ok(false) };
    match chunk(&mut contents, &tag, model) {
        Some(read) => whole.and(read)?,
        None => whole.map(|()| model.unknown_chunks.push((tag, contents.remaining().to_vec())))?,
    }
    Ok(true)
}

/// Whether the model is sound without the chunk that `file` has just passed.
fn is_bearable(file: &Reader, error: &Error, model: &Model) -> bool {
    let needed = file.chunk.is_some_and(|tag| CHUNKS.contains(&&tag) && !DISPENSABLE.contains(&&tag));
    // Pivots come after the meshes and the skeleton. Without them, a chunk that runs to the end has hidden those.
    let rest_is_known = file.remaining().len() >= 8 || !model.pivots.is_empty();
    !needed && rest_is_known && !matches!(error.kind, ErrorKind::TooMany { .. })
}

impl Model {
    /// Writes binary MDX, which reads back equal to the model unless a name was over 80 bytes and had to be cut.
    pub fn to_mdx(&self) -> Result<Vec<u8>, Error> {
        self.check_limits()?;
        // Layouts take their record mutably, because they also serve the reader.
        let mut model = self.clone();
        let mut file = Writer::new(MAGIC, self);
        for tag in CHUNKS.into_iter().filter(|&tag| tag != b"BPOS" || !self.bind_poses.is_empty()) {
            file.chunk(*tag, |io| chunk(io, tag, &mut model).expect("every listed chunk has a layout"))?;
        }
        for (tag, contents) in &mut model.unknown_chunks {
            file.chunk(*tag, |io| io.rest(contents))?;
        }
        Ok(file.finish())
    }
}
