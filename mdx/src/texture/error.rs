//! Why a texture is refused.

/// The longest side that a texture may have, in pixels.
pub const MAX_SIDE: u32 = 8192;

/// Why a texture was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages describe them")]
pub enum ImageError {
    #[error("byte 0: this is not a BLP, DDS, PNG or TGA texture")]
    NotAnImage,
    #[error("byte {offset}: {what} is not supported")]
    Unsupported { offset: usize, what: String },
    #[error("it is {width} × {height} pixels; each side must be between 1 and {MAX_SIDE}")]
    BadSize { width: u32, height: u32 },
    #[error("byte {offset}: {wanted} bytes are needed here; the file is cut short or damaged")]
    Truncated { offset: usize, wanted: usize },
    #[error("byte {offset}: the {format} data that starts here is damaged: {cause}")]
    Damaged { offset: usize, format: &'static str, cause: String },
}
