//! The codec that fills records from bytes.

use super::codec::{Codec, Record, Tag};
use super::fixed_size::FixedSize;
use crate::charset::Charset;
use crate::error::Result;
use crate::model::version;
use crate::{Error, ErrorKind, Interpolation, Key, Place, Track, limits};

/// A tag and a length.
pub(super) const CHUNK_HEADER_SIZE: usize = Tag::SIZE + u32::SIZE;

pub(super) struct Chunk<'a> {
    pub tag: Tag,
    pub contents: Reader<'a>,
    /// The error to report if the file ends within the chunk.
    pub truncation: Option<Error>,
}

#[derive(Clone)]
pub(super) struct Reader<'a> {
    /// The file up to the end of the innermost record, so that offsets stay the file's.
    bytes: &'a [u8],
    offset: usize,
    /// Some exporters pad the file with zeros, from this offset on.
    padding_start: usize,
    /// The chunk that is being read, or that was just passed.
    pub current_tag: Option<Tag>,
    pub version: u32,
    charset: &'a Charset,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8], offset: usize, charset: &'a Charset) -> Self {
        let padding_start = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        Self { bytes, offset, padding_start, current_tag: None, version: version::CLASSIC, charset }
    }

    pub(super) fn next_chunk(&mut self) -> Result<Option<Chunk<'a>>> {
        if self.offset >= self.padding_start {
            return Ok(None);
        }
        // An error in reading the tag belongs to no chunk.
        self.current_tag = None;
        let tag = self.read()?;
        self.current_tag = Some(tag);
        let wanted = self.read::<u32>()? as usize;
        let left = self.remaining().len();
        let truncation = (wanted > left).then(|| self.error(ErrorKind::Truncated { wanted, left }));
        let contents = self.sub_reader(wanted.min(left))?;
        Ok(Some(Chunk { tag, contents, truncation }))
    }

    pub(super) fn has_room_for_chunk(&self) -> bool {
        self.remaining().len() >= CHUNK_HEADER_SIZE
    }

    pub(super) fn remaining(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    fn take(&mut self, wanted: usize) -> Result<&'a [u8]> {
        let left = self.remaining().len();
        let taken = self.remaining().get(..wanted).ok_or_else(|| self.error(ErrorKind::Truncated { wanted, left }))?;
        self.offset += wanted;
        Ok(taken)
    }

    /// A reader of the next `length` bytes, which this one skips.
    fn sub_reader(&mut self, length: usize) -> Result<Self> {
        let offset = self.offset;
        self.take(length)?;
        Ok(Self { bytes: &self.bytes[..self.offset], offset, ..self.clone() })
    }

    /// A reader of what follows the `size` that has just been read at `start`, and that counts itself.
    fn rest_of_record(&mut self, start: &Self, size: u32) -> Result<Self> {
        let length =
            (size as usize).checked_sub(u32::SIZE).ok_or_else(|| start.error(ErrorKind::RecordTooSmall(size)))?;
        self.sub_reader(length)
    }

    pub(super) fn read<T: FixedSize>(&mut self) -> Result<T> {
        self.take(T::SIZE).map(T::decode)
    }

    fn append_record<T: Record>(&mut self, records: &mut Vec<T>) -> Result {
        limits::check_list_length(records.len() + 1).map_err(|kind| self.error(kind))?;
        records.push_mut(T::default()).layout(self)
    }

    fn interpolation(&mut self) -> Result<Interpolation> {
        let start = self.clone();
        match self.read()? {
            0 => Ok(Interpolation::Step),
            1 => Ok(Interpolation::Linear),
            2 => Ok(Interpolation::Hermite),
            3 => Ok(Interpolation::Bezier),
            other => Err(start.error(ErrorKind::UnknownInterpolation(other))),
        }
    }
}

impl Codec for Reader<'_> {
    fn version(&self) -> u32 {
        self.version
    }

    fn error(&self, kind: ErrorKind) -> Error {
        Error { place: Place::Byte { chunk: self.current_tag, offset: self.offset }, kind }
    }

    fn value<T: FixedSize>(&mut self, value: &mut T) -> Result {
        *value = self.read()?;
        Ok(())
    }

    fn text(&mut self, size: usize, text: &mut String) -> Result {
        let field = self.take(size)?;
        let length = field.iter().position(|&byte| byte == 0).unwrap_or(size);
        *text = self.charset.decode(&field[..length]);
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Result {
        let start = self.clone();
        match self.read::<Tag>()? {
            found if found == *tag => Ok(()),
            found => Err(start.error(ErrorKind::WrongTag { expected: *tag, found })),
        }
    }

    fn optional_tag(&mut self, tag: &Tag, _should_write: bool) -> bool {
        let is_present = self.remaining().starts_with(tag);
        if is_present {
            self.offset += tag.len();
        }
        is_present
    }

    fn values<T: FixedSize>(&mut self, count: u32, values: &mut Vec<T>) -> Result {
        let bytes = self.take((count as usize).saturating_mul(T::SIZE))?;
        *values = bytes.chunks_exact(T::SIZE).map(T::decode).collect();
        Ok(())
    }

    fn records<T: Record>(&mut self, count: u32, records: &mut Vec<T>) -> Result {
        records.clear();
        for _ in 0..count {
            self.append_record(records)?;
        }
        Ok(())
    }

    fn remaining_records<T: Record>(&mut self, records: &mut Vec<T>) -> Result {
        while !self.remaining().is_empty() {
            self.append_record(records)?;
        }
        Ok(())
    }

    fn size_prefixed(&mut self, body: impl FnOnce(&mut Self) -> Result) -> Result {
        let start = self.clone();
        let size = self.read::<u32>()?;
        body(&mut self.rest_of_record(&start, size)?)
    }

    fn variant_prefixed(&mut self, _variant: u8, body: impl FnOnce(&mut Self, u8) -> Result) -> Result {
        let start = self.clone();
        let [low, middle, high, variant] = self.read()?;
        let size = u32::from_le_bytes([low, middle, high, 0]);
        body(&mut self.rest_of_record(&start, size)?, variant)
    }

    fn tracks(&mut self, mut body: impl FnMut(&mut Self) -> Result) -> Result {
        // An unknown track ends the list: only its tag would tell how long it is.
        loop {
            let before = self.offset;
            body(self)?;
            if self.offset == before || self.remaining().is_empty() {
                return Ok(());
            }
        }
    }

    fn track<T: FixedSize>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Result {
        if !self.optional_tag(tag, true) {
            return Ok(());
        }
        let count = self.read::<u32>()? as usize;
        let interpolation = self.interpolation()?;
        let global_sequence = self.read()?;
        // With a stride of 0, the tangents are decoded from the value's own bytes.
        let tangent_stride = if interpolation.has_tangents() { T::SIZE } else { 0 };
        let key_size = i32::SIZE + T::SIZE + 2 * tangent_stride;
        let bytes = self.take(count.saturating_mul(key_size))?;
        let keys = bytes.chunks_exact(key_size).map(|key| {
            let (time, values) = key.split_at(i32::SIZE);
            let value_at = |offset: usize| T::decode(&values[offset..][..T::SIZE]);
            Key {
                time: i32::decode(time),
                value: value_at(0),
                in_tangent: value_at(tangent_stride),
                out_tangent: value_at(2 * tangent_stride),
            }
        });
        *track = Some(Track { interpolation, global_sequence, keys: keys.collect() });
        Ok(())
    }
}
