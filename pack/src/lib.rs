//! A pack: a folder or a zip that holds a manifest, rule files, look files and art.
//!
//! A pack is a stranger's file. Opening one makes an index of its [`Files`] and holds that to the [`limits`] before
//! anything is unpacked. From then on a name is only ever looked up in the index, so no name leads out of the pack, and
//! no file is read past the size that the index has for it.
//!
//! What the rule files and look files say is for others to read. This crate hands them out as text.
//!
//! ```
//! use cinderlock_pack::{Files, Pack, write_zip};
//!
//! let manifest = ("pack.toml", "version = 1\nname = 'Haste'");
//! let zip = write_zip([manifest, ("rules.toml", "warlock.speed = 300")])?;
//! let pack = Pack::read(Files::from_zip("haste.zip".as_ref(), std::io::Cursor::new(zip))?)?;
//! assert_eq!((pack.manifest().name.as_str(), pack.rule_files().len()), ("Haste", 1));
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod files;
mod folder;
mod index;
pub mod limits;
mod manifest;
mod names;
mod pack;
mod problem;

pub use archive::write_zip;
pub use files::{Files, Stamp, is_pack, without_manifest};
pub use manifest::{MANIFEST, Manifest};
pub use pack::Pack;
pub use problem::Problem;
