//! The cameras: the game's, which keeps Warcraft III's angles, and the one that orbits a model in the tools.

mod framing;
mod orbit;
mod own;
mod rig;
mod shake;
mod vantage;

pub(crate) use framing::Framing;
pub(crate) use orbit::Orbit;
pub(crate) use own::own_camera;
pub(super) use rig::CameraRig;
pub(crate) use vantage::Vantage;
