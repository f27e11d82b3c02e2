//! Models built here, so that the tests need no files.

mod binary;
mod build;
mod emitters;
mod posing;
mod text;
mod textures;
