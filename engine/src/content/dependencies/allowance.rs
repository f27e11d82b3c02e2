//! A bound on what a stranger's files may cost to load.

use anyhow::{Result, ensure};
use cinderlock_mdx::Image;

use crate::content::search_path::MountedFile;

/// What a file that cannot be read counts as, since it may have been unpacked far before it failed.
const FAILED_READ_BYTES: u64 = 16 << 20;

/// How much may be read, by one model or by many together. The file that passes a limit is the last.
pub(in crate::content) struct Allowance {
    bytes: u64,
    max_bytes: u64,
    pixels: u64,
    pub(super) max_pixels: u64,
}

impl Allowance {
    pub(in crate::content) fn new(max_bytes: u64, max_pixels: u64) -> Self {
        Self { bytes: 0, max_bytes, pixels: 0, max_pixels }
    }

    pub(in crate::content) fn has_bytes(&self) -> bool {
        self.bytes <= self.max_bytes
    }

    pub(in crate::content) fn has_pixels(&self) -> bool {
        self.pixels <= self.max_pixels
    }

    pub(in crate::content) fn read(&mut self, file: &MountedFile) -> Result<Vec<u8>> {
        ensure!(self.has_bytes(), "too much has been read already");
        let bytes = file.read();
        self.bytes += bytes.as_ref().map_or(FAILED_READ_BYTES, |bytes| bytes.len() as u64);
        bytes
    }

    pub(in crate::content) fn spend_on(&mut self, image: &Image) {
        self.pixels += image.pixels().len() as u64;
    }
}
