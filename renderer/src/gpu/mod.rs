//! The device, and thin helpers for buffers, textures and pipelines. Nothing here knows what is drawn.

mod buffer;
mod device;
pub(crate) mod layouts;
mod offscreen;
mod options;
mod pass_timer;
mod pipeline;
mod stats;
mod stream;
pub(crate) mod texture;

pub(crate) use buffer::{DynamicBuffer, UniformBuffer, instance_layout, vertex_layout};
pub(crate) use device::Gpu;
pub use offscreen::Offscreen;
pub(crate) use options::DEPTH_FORMAT;
pub use options::Options;
pub(crate) use pass_timer::PassTimer;
pub(crate) use pipeline::{Output, PipelineSettings, QUAD_VERTICES, Shader};
pub use stats::Stats;
pub(crate) use stream::{Instances, Stream, StreamWriter};
pub(crate) use texture::BoundTexture;
pub use texture::Wrap;
