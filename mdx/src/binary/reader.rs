//! The codec that fills records from bytes.

use super::codec::{Codec, Done, Plain, Record, Tag};
use crate::charset::Charset;
use crate::{Error, ErrorKind, Interpolation, Key, Place, Track, limits};

#[derive(Clone)]
pub(super) struct Reader<'a> {
    /// The file up to the end of the innermost record, so that offsets stay the file's.
    bytes: &'a [u8],
    offset: usize,
    pub chunk: Option<Tag>,
    pub version: u32,
    charset: &'a Charset,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8], offset: usize, charset: &'a Charset) -> Self {
        Self { bytes, offset, chunk: None, version: 800, charset }
    }

    /// The next chunk's tag and contents. If the file ends within them, the error comes too.
    pub(super) fn next_chunk(&mut self) -> Result<Option<(Tag, Self, Done)>, Error> {
        // Some exporters pad the file with zeros.
        if self.remaining().iter().all(|&byte| byte == 0) {
            return Ok(None);
        }
        self.chunk = None;
        let tag = self.read()?;
        self.chunk = Some(tag);
        let length = self.read::<u32>()? as usize;
        let whole = self.clone().take(length).map(drop);
        Ok(Some((tag, self.split(length.min(self.remaining().len()))?, whole)))
    }

    pub(super) fn remaining(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error { place: Place::Byte { chunk: self.chunk, offset: self.offset }, kind }
    }

    fn take(&mut self, wanted: usize) -> Result<&'a [u8], Error> {
        let left = self.remaining().len();
        let taken = self.remaining().get(..wanted).ok_or_else(|| self.error(ErrorKind::Truncated { wanted, left }))?;
        self.offset += wanted;
        Ok(taken)
    }

    /// A reader of the next `length` bytes, which this one skips.
    fn split(&mut self, length: usize) -> Result<Self, Error> {
        let offset = self.offset;
        self.take(length)?;
        Ok(Self { bytes: &self.bytes[..self.offset], offset, ..self.clone() })
    }

    fn read<T: Plain>(&mut self) -> Result<T, Error> {
        self.take(T::SIZE).map(T::decode)
    }

    fn push<T: Record>(&mut self, records: &mut Vec<T>) -> Done {
        limits::check_list(records.len() + 1).map_err(|kind| self.error(kind))?;
        records.push_mut(T::default()).layout(self)
    }

    fn interpolation(&mut self) -> Result<Interpolation, Error> {
        let here = self.clone();
        match self.read()? {
            0 => Ok(Interpolation::Step),
            1 => Ok(Interpolation::Linear),
            2 => Ok(Interpolation::Hermite),
            3 => Ok(Interpolation::Bezier),
            other => Err(here.error(ErrorKind::UnknownInterpolation(other))),
        }
    }
}

impl Codec for Reader<'_> {
    fn version(&self) -> u32 {
        self.version
    }

    fn value<T: Plain>(&mut self, value: &mut T) -> Done {
        *value = self.read()?;
        Ok(())
    }

    fn text(&mut self, size: usize, text: &mut String) -> Done {
        *text = self.charset.decode(self.take(size)?.split(|&byte| byte == 0).next().unwrap_or_default());
        Ok(())
    }

    fn tag(&mut self, tag: &Tag) -> Done {
        let here = self.clone();
        match self.read::<Tag>()? {
            found if found == *tag => Ok(()),
            found => Err(here.error(ErrorKind::WrongTag { expected: *tag, found })),
        }
    }

    fn optional_tag(&mut self, tag: &Tag, _wanted: bool) -> bool {
        self.remaining().starts_with(tag) && self.take(tag.len()).is_ok()
    }

    fn values<T: Plain>(&mut self, count: u32, values: &mut Vec<T>) -> Done {
        *values = self.take((count as usize).saturating_mul(T::SIZE))?.chunks_exact(T::SIZE).map(T::decode).collect();
        Ok(())
    }

    fn records<T: Record>(&mut self, count: u32, records: &mut Vec<T>) -> Done {
        records.clear();
        (0..count).try_for_each(|_| self.push(records))
    }

    fn rest<T: Record>(&mut self, records: &mut Vec<T>) -> Done {
        while !self.remaining().is_empty() {
            self.push(records)?;
        }
        Ok(())
    }

    fn sized(&mut self, body: impl FnOnce(&mut Self) -> Done) -> Done {
        let here = self.clone();
        let size = self.read::<u32>()?;
        let length =
            (size as usize).checked_sub(u32::SIZE).ok_or_else(|| here.error(ErrorKind::RecordTooSmall(size)))?;
        body(&mut self.split(length)?)
    }

    fn tracks(&mut self, mut each: impl FnMut(&mut Self) -> Done) -> Done {
        // An unknown track ends the list: only its tag would tell how long it is.
        loop {
            let before = self.offset;
            each(self)?;
            if self.offset == before || self.remaining().is_empty() {
                return Ok(());
            }
        }
    }

    fn track<T: Plain>(&mut self, tag: &Tag, track: &mut Option<Track<T>>) -> Done {
        if !self.optional_tag(tag, true) {
            return Ok(());
        }
        let count = self.read::<u32>()? as usize;
        let (interpolation, global_sequence) = (self.interpolation()?, self.read()?);
        let tangent_step = if interpolation.has_tangents() { T::SIZE } else { 0 };
        let key_size = i32::SIZE + T::SIZE + 2 * tangent_step;
        let keys = self.take(count.saturating_mul(key_size))?.chunks_exact(key_size).map(|key| {
            let (time, values) = key.split_at(i32::SIZE);
            let [value, in_tangent, out_tangent] =
                [0, 1, 2].map(|nth| T::decode(&values[nth * tangent_step..][..T::SIZE]));
            Key { time: i32::decode(time), value, in_tangent, out_tangent }
        });
        *track = Some(Track { interpolation, global_sequence, keys: keys.collect() });
        Ok(())
    }
}
