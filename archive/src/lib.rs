//! Reads the archives that Warcraft III models come in, and finds the installed game.
//!
//! [`Archive`] opens zips, MPQs (the game's own, maps and campaigns) and Reforged's CASC storage. It reads only tables
//! when it opens one, and each file when that is asked for. Bad input gives an [`Error`], and limits bound the work.
//!
//! ```no_run
//! let map = cinderlock_archive::Archive::open("Arena.w3x".as_ref())?;
//! if let Some(name) = map.resolve("war3mapImported/hero.mdx") {
//!     println!("{name} has {} bytes", map.read(&name)?.len());
//! }
//! # Ok::<(), cinderlock_archive::Error>(())
//! ```

mod archive;
mod casc;
mod container;
mod error;
mod folders;
mod installations;
mod mpq;
mod names;
mod source;
mod zip;

pub use archive::Archive;
pub use casc::Art;
#[doc(hidden)]
pub use casc::tvfs_paths;
pub use error::{Error, FILE_LIMIT_MIB};
pub use installations::{installations, is_installation};
