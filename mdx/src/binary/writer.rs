//! The codec that turns records into bytes.

use super::codec::{Codec, Done, Plain, Record, Tag};
use super::layout::NAME;
use crate::charset::Charset;
use crate::{Error, ErrorKind, Model, Place, Track};

pub(super) struct Writer {
    bytes: Vec<u8>,
    chunk: Option<Tag>,
    version: u32,
    charset: Charset,
}

impl Writer {
    pub(super) fn new(magic: Tag, model: &Model) -> Self {
        Self { bytes: magic.to_vec(), chunk: None, version: model.version, charset: Charset::of(model) }
    }

    /// Leaves a chunk that we know out if it would be empty.
    pub(super) fn chunk(&mut self, tag: Tag, contents: impl FnOnce(&mut Self) -> Done) -> Done {
        let start = self.bytes.len();
        self.chunk = Some(tag);
        self.put(tag);
        if self.measured(0, contents)? == 0 && super::CHUNKS.contains(&&tag) {
            self.bytes.truncate(start);
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.bytes
    }

    fn put(&mut self, value: impl Plain) {
        value.encode(&mut self.bytes);
    }

    /// Writes `body` behind a word that holds its length plus `extra`, and returns that length.
    fn measured(&mut self, extra: usize, body: impl FnOnce(&mut Self) -> Done) -> Result<usize, Error> {
        self.put(0_u32);
        let start = self.bytes.len();
        body(self)?;
        let length = self.bytes.len() - start;
        self.within("bytes in a record", length + extra, u32::MAX as usize)?;
        self.bytes[start - u32::SIZE..start].copy_from_slice(&((length + extra) as u32).to_le_bytes());
        Ok(length)
    }

    fn within(&self, what: &'static str, count: usize, limit: usize) -> Done {
        if count <= limit {
            return Ok(());
        }
        let place = Place::Byte { chunk: self.chunk, offset: self.bytes.len() };
        Err(Error { place, kind: ErrorKind::TooMany { what, count, limit } })
    }
}

impl Codec for Writer {
    fn version(&self) -> u32 {
        self.version
    }

    fn value<T: Plain>(&mut self, value: &mut T) -> Done {
        self.put(*value);
        Ok(())
    }

    fn text(&mut self, size: usize, text: &mut String) -> Done {
        let mut bytes = self.charset.encode(text);
        // A name still serves when it is cut short, but a path does not.
        if size == NAME && bytes.len() > size {
            bytes = self.charset.encode(&text[..text.floor_char_boundary(size - 1)]);
        }
        self.within("bytes in a path", bytes.len(), size)?;
        self.bytes.extend(bytes.into_iter().chain(std::iter::repeat(0)).take(size));
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Done {
        self.put(*tag);
        Ok(())
    }

    fn optional_tag(&mut self, tag: &Tag, wanted: bool) -> bool {
        if wanted {
            self.put(*tag);
        }
        wanted
    }

    fn values<T: Plain>(&mut self, _count: u32, values: &mut Vec<T>) -> Done {
        self.rest(values)
    }

    fn records<T: Record>(&mut self, _count: u32, records: &mut Vec<T>) -> Done {
        self.rest(records)
    }

    fn rest<T: Record>(&mut self, records: &mut Vec<T>) -> Done {
        records.iter_mut().try_for_each(|record| record.layout(self))
    }

    fn sized(&mut self, body: impl FnOnce(&mut Self) -> Done) -> Done {
        self.measured(u32::SIZE, body).map(drop)
    }

    fn tracks(&mut self, mut each: impl FnMut(&mut Self) -> Done) -> Done {
        each(self)
    }

    fn track<T: Plain>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Done {
        let Some(track) = track else { return Ok(()) };
        self.put(*tag);
        self.put([track.keys.len() as u32, track.interpolation as u32]);
        self.put(track.global_sequence);
        for key in &track.keys {
            self.put(key.time);
            self.put(key.value);
            if track.interpolation.has_tangents() {
                self.put(key.in_tangent);
                self.put(key.out_tangent);
            }
        }
        Ok(())
    }
}
