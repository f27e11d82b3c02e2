//! Exports small models, and reads them back as the glTF specification says to.

mod build;
mod flaws;
mod materials;
mod motion;
mod reader;
