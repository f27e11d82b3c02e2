//! The cameras.

mod framing;
mod orbit;
mod rig;

pub(crate) use framing::Framing;
pub(crate) use orbit::Orbit;
pub(crate) use rig::CameraRig;
