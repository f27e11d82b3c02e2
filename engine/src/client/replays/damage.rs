//! What is wrong with a recording, in a player's words. The log has the byte at which it goes wrong.

use cinderlock_game::RecordingError;

/// With `has_a_start`, the recording plays as far as its `fault`.
pub(super) fn describe(fault: &RecordingError, has_a_start: bool) -> String {
    let cause = match fault {
        RecordingError::NotARecording => "This is not a Cinderlock recording".into(),
        RecordingError::Newer(version) => format!("A recording of version {version} needs a newer Cinderlock"),
        RecordingError::Damaged(_) => "It is cut short or damaged".into(),
        RecordingError::TooLarge(_) => "It is too large".into(),
        RecordingError::Rules(_) => "This Cinderlock cannot read its rules".into(),
        RecordingError::UnknownContent { name, .. } => format!("It uses {name}, which this Cinderlock lacks"),
        RecordingError::Io(kind) => format!("It cannot be read: {kind}"),
        other => other.to_string(),
    };
    if has_a_start { format!("{cause}, so it ends early.") } else { format!("{cause}.") }
}

/// Why a file has given no recording at all.
pub(super) fn describe_failure(error: &anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(fault) => describe(fault, false),
        None => format!("It cannot be read: {}.", error.root_cause()),
    }
}
