//! Why a game could not be opened or found, in words for a player.

/// Why a game could not be opened or found.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// The machine has no address but its own loopback.
    #[error("There is no network. Connect this machine to one, and try again.")]
    NoNetwork,
    /// The relay answers, and knows no door for the code.
    #[error("No game has that code. Check it, and that the game is still open.")]
    WrongCode,
    /// The code was not found, and the relay could not be asked.
    #[error("No game on this network has that code, and the relay for games elsewhere cannot be reached.")]
    NoRelay,
    /// Nothing is at the address, or at the invite's.
    #[error("The game does not answer. It may be over, or out of reach from here.")]
    NoAnswer,
    /// The text is no code, invite or address, for this reason.
    #[error("{0}")]
    Unreadable(&'static str),
    /// This address is not on loopback, and only loopback is allowed.
    #[error("{0} is not on this machine, and --local keeps everything here")]
    NotLocal(String),
    /// This relay, or its certificate, cannot be used.
    #[error("{0}")]
    BadRelay(String),
    /// The system would not give a socket, for this reason.
    #[error("The network cannot be opened: {0}")]
    Socket(String),
}
