//! The dimensions of a texture.

use super::error::{ImageError, MAX_SIDE};

/// A width and a height that are within the limit, so that sizes in bytes cannot overflow.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub(super) fn checked(width: u32, height: u32) -> Result<Self, ImageError> {
        let allowed = 1..=MAX_SIDE;
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(ImageError::BadSize { width, height })
        }
    }

    pub(super) fn pixel_count(self) -> usize {
        (self.width * self.height) as usize
    }
}
