pub(crate) mod buffer;
pub(crate) mod device;
pub(crate) mod offscreen;
pub(crate) mod texture;
