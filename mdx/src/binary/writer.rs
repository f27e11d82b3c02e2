//! The codec that turns records into bytes.

use super::chunks;
use super::codec::{Codec, NAME_SIZE, Record, Tag};
use super::fixed_size::FixedSize;
use crate::charset::Charset;
use crate::error::Result;
use crate::{Error, ErrorKind, Model, Place, Track, limits};

pub(super) struct Writer {
    bytes: Vec<u8>,
    current_tag: Option<Tag>,
    /// The latest that was not left out.
    pub last_chunk: Option<Tag>,
    version: u32,
    charset: Charset,
}

impl Writer {
    pub(super) fn new(magic: Tag, model: &Model) -> Self {
        Self {
            bytes: magic.to_vec(),
            current_tag: None,
            last_chunk: None,
            version: model.version,
            charset: Charset::of(model),
        }
    }

    /// Writes a chunk, unless it is a known one that would be empty.
    pub(super) fn chunk(&mut self, tag: Tag, contents: impl FnOnce(&mut Self) -> Result) -> Result {
        let start = self.bytes.len();
        self.current_tag = Some(tag);
        self.put(tag);
        let length = self.length_prefixed(0, contents)?;
        if length == 0 && chunks::KNOWN.contains(&&tag) {
            self.bytes.truncate(start);
        } else {
            self.last_chunk = Some(tag);
        }
        Ok(())
    }

    pub(super) fn empty_chunk(&mut self, tag: Tag) {
        self.put(tag);
        self.put(0_u32);
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.bytes
    }

    fn put(&mut self, value: impl FixedSize) {
        value.encode(&mut self.bytes);
    }

    /// Writes `body` after a `u32` that holds its length plus `extra`, and returns that length.
    fn length_prefixed(&mut self, extra: usize, body: impl FnOnce(&mut Self) -> Result) -> Result<usize> {
        self.put(0_u32);
        let start = self.bytes.len();
        body(self)?;
        let length = self.bytes.len() - start;
        self.check_count("bytes in a record", length + extra, u32::MAX as usize)?;
        self.bytes[start - u32::SIZE..start].copy_from_slice(&((length + extra) as u32).to_le_bytes());
        Ok(length)
    }

    fn check_count(&self, what: &'static str, count: usize, limit: usize) -> Result {
        limits::check_count(what, count, limit).map_err(|kind| self.error(kind))
    }
}

impl Codec for Writer {
    fn version(&self) -> u32 {
        self.version
    }

    fn error(&self, kind: ErrorKind) -> Error {
        Error { place: Place::Byte { chunk: self.current_tag, offset: self.bytes.len() }, kind }
    }

    fn value<T: FixedSize>(&mut self, value: &mut T) -> Result {
        self.put(*value);
        Ok(())
    }

    fn text(&mut self, size: usize, text: &mut String) -> Result {
        let mut bytes = self.charset.encode(text);
        // A name still serves when it is cut short, but a path does not.
        if size == NAME_SIZE && bytes.len() > size {
            bytes = self.charset.encode(&text[..text.floor_char_boundary(size - 1)]);
        }
        self.check_count("bytes in a path", bytes.len(), size)?;
        bytes.resize(size, 0);
        self.bytes.extend(bytes);
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Result {
        self.put(*tag);
        Ok(())
    }

    fn optional_tag(&mut self, tag: &Tag, should_write: bool) -> bool {
        if should_write {
            self.put(*tag);
        }
        should_write
    }

    fn values<T: FixedSize>(&mut self, _count: u32, values: &mut Vec<T>) -> Result {
        self.remaining_records(values)
    }

    fn records<T: Record>(&mut self, _count: u32, records: &mut Vec<T>) -> Result {
        self.remaining_records(records)
    }

    fn remaining_records<T: Record>(&mut self, records: &mut Vec<T>) -> Result {
        for record in records {
            record.layout(self)?;
        }
        Ok(())
    }

    fn size_prefixed(&mut self, body: impl FnOnce(&mut Self) -> Result) -> Result {
        self.length_prefixed(u32::SIZE, body)?;
        Ok(())
    }

    fn variant_prefixed(&mut self, variant: u8, body: impl FnOnce(&mut Self, u8) -> Result) -> Result {
        const MAX_SIZE: usize = 0xff_ffff;
        let top_byte = self.bytes.len() + u32::SIZE - 1;
        let length = self.length_prefixed(u32::SIZE, |io| body(io, variant))?;
        self.check_count("bytes in a camera", length + u32::SIZE, MAX_SIZE)?;
        self.bytes[top_byte] = variant;
        Ok(())
    }

    fn tracks(&mut self, mut body: impl FnMut(&mut Self) -> Result) -> Result {
        body(self)
    }

    fn track<T: FixedSize>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Result {
        let Some(track) = track else { return Ok(()) };
        self.put(*tag);
        self.put(track.keys.len() as u32);
        self.put(track.interpolation as u32);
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
