//! The TOML in which Cinderlock's rules, looks and packs are written.
//!
//! `toml` parses a file and serde fills the types. This crate is what lies between the two, since content comes in
//! layers: a [`Node`] tree in which each value remembers its file and place, [merging](Node::merge) one tree over
//! another, and a [`Reader`] that goes on after a fault, so that a modder hears of them all at once.
//!
//! ```
//! use cinderlock_tables::{Number, Reader, SourceFile};
//!
//! #[derive(serde::Deserialize)]
//! struct Warlock {
//!     #[serde(with = "Number::<1, 1000>")]
//!     speed: f32,
//! }
//!
//! let mut reader = Reader::default();
//! let mut tree = reader.parse(SourceFile::new("base.toml", "speed = 210")).unwrap();
//! let layer = reader.parse(SourceFile::new("mine.toml", "\nspeed = 2100")).unwrap();
//! tree.merge(layer, &mut reader);
//! let warlock: Option<Warlock> = reader.read(&tree, &[]);
//! let faults = reader.finish(warlock).err().unwrap();
//! assert_eq!(faults.to_string(), "mine.toml: line 2, column 9: 2100 is not between 1 and 1000");
//! ```
//!
//! # What the reader adds to serde
//!
//! - Every struct refuses keys that it does not know, and names the nearest that it does.
//! - A field that is renamed to `*` gets all the keys that its struct does not know. It stands in for serde's
//!   `flatten`, which loses places.
//! - An enum is written as its variant's name, in any letter case. One with fields is a table that has that name under
//!   the enum's own: `{ effect = "heal", amount = 5 }` for `#[serde(rename = "effect")]`.
//! - [`reference()`] turns a name into its index in a [`Scope`], and [`Located`] keeps a value's place.

mod de;
mod fault;
mod merge;
mod names;
mod node;
mod print;
mod reader;
mod source;
mod syntax;
mod text;
mod typing;
mod values;

pub use de::{Located, Scope, reference};
pub use fault::{Fault, Faults};
pub use names::{UnknownName, find_index, find_name, is_one_slip_from, key_of, suggest};
pub use node::{Node, Table, Value};
pub use print::to_toml;
pub use reader::Reader;
pub use source::{MAX_FILE_BYTES, SourceFile, Sources, Span};
pub use text::decode_text;
pub use values::{AtMost, Count, Number, Version, within};
