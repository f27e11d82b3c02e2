//! Binary MDX: `MDLX`, then chunks of a tag, a length and records.
//!
//! Each record states its layout once, in [`layout`], against the [`Codec`] trait. The reader and the
//! writer are the two codecs, so they cannot disagree about where a field lies.

mod codec;
mod error;
mod layout;
mod reader;
mod writer;

use codec::{Codec, Tag};
pub use error::{Error, ErrorKind};
use reader::Reader;
use writer::Writer;

use crate::Model;

/// The most nodes that a model may have. The largest known has about 900.
pub const MAX_NODES: usize = 4096;
/// The most sequences that a model may have.
pub const MAX_SEQUENCES: usize = 512;

const MAGIC: Tag = *b"MDLX";
const VERSION: u32 = 800;

/// The chunks that we know, in the order that Warcraft's own files have them.
const CHUNKS: [&Tag; 20] = [
    b"VERS", b"MODL", b"SEQS", b"GLBS", b"MTLS", b"TEXS", b"TXAN", b"GEOS", b"GEOA", b"BONE", b"LITE", b"HELP",
    b"ATCH", b"PIVT", b"PREM", b"PRE2", b"RIBB", b"CAMS", b"EVTS", b"CLID",
];

/// The contents of the chunk `tag`, if we know it.
fn chunk(io: &mut impl Codec, tag: &Tag, model: &mut Model) -> Option<Result<(), Error>> {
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
        b"RIBB" => io.rest(&mut model.ribbons),
        b"CAMS" => io.rest(&mut model.cameras),
        b"EVTS" => io.rest(&mut model.events),
        b"CLID" => io.rest(&mut model.collision_shapes),
        _ => return None,
    })
}

/// What neither reading nor writing lets pass.
fn check(model: &Model) -> Result<(), ErrorKind> {
    let at_most =
        |what, count, limit| if count > limit { Err(ErrorKind::TooMany { what, count, limit }) } else { Ok(()) };
    if model.version != VERSION {
        return Err(ErrorKind::UnsupportedVersion(model.version));
    }
    at_most("sequences", model.sequences.len(), MAX_SEQUENCES)?;
    at_most("nodes", model.nodes().count(), MAX_NODES)
}

impl Model {
    /// Reads a binary model of version 800.
    ///
    /// Every count is held against the bytes that remain before anything is allocated for it.
    pub fn from_mdx(bytes: &[u8]) -> Result<Self, Error> {
        if !bytes.starts_with(&MAGIC) {
            return Err(Error { chunk: None, offset: 0, kind: ErrorKind::NotMdx });
        }
        let mut model = Self { version: VERSION, ..Self::default() };
        let mut file = Reader::new(bytes, MAGIC.len());
        while let Some((tag, mut contents)) = file.next_chunk()? {
            let start = contents.clone();
            match chunk(&mut contents, &tag, &mut model) {
                Some(read) => read.and_then(|()| check(&model).map_err(|kind| start.error(kind)))?,
                None => model.unknown_chunks.push((tag, contents.remaining().to_vec())),
            }
        }
        Ok(model)
    }

    /// Writes the model as binary MDX, which reads back equal to it.
    pub fn to_mdx(&self) -> Result<Vec<u8>, Error> {
        check(self).map_err(|kind| Error { chunk: None, offset: 0, kind })?;
        // Layouts take their record mutably, because they also serve the reader.
        let mut model = self.clone();
        let mut file = Writer::new(MAGIC);
        for tag in CHUNKS {
            file.chunk(*tag, |io| chunk(io, tag, &mut model).expect("every listed chunk has a layout"))?;
        }
        for (tag, contents) in &mut model.unknown_chunks {
            file.chunk(*tag, |io| io.rest(contents))?;
        }
        Ok(file.finish())
    }
}
