//! Who plays a match, and when a tick is due. Nothing here touches a GPU, a window or a sound device.
//!
//! Whatever is shown of a match comes from a [`MatchSource`]: a [`Roster`], the latest snapshot, and a [`Clock`]
//! that turns a frame's seconds into ticks. A [`Host`] runs a live match and a [`Replay`] plays a recording, and an
//! [`online::Guest`] follows a match over a network. The code that draws them cannot tell which it has.
//!
//! ```
//! use cinderlock_game::sim::Input;
//! use cinderlock_game::{Level, Rules};
//! use cinderlock_session::{Host, MatchSource, Roster};
//!
//! let mut host = Host::new(Rules::party(), Roster::of_bots([Level::Hard, Level::Easy]), 7);
//! host.clock_mut().advance(0.25);
//! while host.step(&mut |_seat, _snapshot| Input::default()) {
//!     // Each snapshot has the events of its own tick, so sounds and effects are started here.
//! }
//! assert_eq!(host.snapshot().tick, 25);
//! ```

mod clock;
mod compat;
mod host;
mod name;
pub mod online;
mod replay;
mod roster;
mod source;

pub use clock::Clock;
pub use host::Host;
pub use name::clean_name;
pub use replay::Replay;
pub use roster::{Controller, Emote, Roster, Seat, USUAL_SEATS, draw_rivals};
pub use source::{MatchSource, ReadInput};
