pub(crate) mod animate;
pub(crate) mod light_map;
pub(crate) mod palettes;
pub(crate) mod queue;
pub(crate) mod splats;
pub(crate) mod sprites;
