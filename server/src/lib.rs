//! The dedicated server, as `cinderlock server` and as a program of its own that needs no graphics or sound.
//!
//! It serves those two programs alone, and may change in any release.

#![doc(hidden)]

mod args;
mod serving;

pub use args::{NetArgs, ServerArgs};
pub use serving::run;
