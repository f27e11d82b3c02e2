//! Models built here, so that the tests need no files.

mod binary;
mod build;
mod posing;
mod textures;
