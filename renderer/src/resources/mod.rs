pub(crate) mod models;
pub(crate) mod terrain;
