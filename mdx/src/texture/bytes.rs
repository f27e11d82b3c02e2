//! Bounds-checked access to a texture's file.

use super::error::ImageError;

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub(super) fn slice(self, offset: usize, wanted: usize) -> Result<&'a [u8], ImageError> {
        let rest = self.0.get(offset..);
        rest.and_then(|rest| rest.get(..wanted)).ok_or(ImageError::Truncated { offset, wanted })
    }

    /// All from `offset` on, which is nothing if that is past the end.
    pub(super) fn rest(self, offset: usize) -> &'a [u8] {
        self.0.get(offset..).unwrap_or_default()
    }

    pub(super) fn u32_at(self, offset: usize) -> Result<u32, ImageError> {
        let bytes = self.slice(offset, size_of::<u32>())?;
        Ok(u32::from_le_bytes(bytes.try_into().expect("the slice has the length that was asked for")))
    }
}
