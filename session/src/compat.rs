//! The seats of recordings from release 0.1.0, which kept each as a line of JSON.

use cinderlock_game::{Level, MAX_SEATS, Participant, Recording};
use serde::Deserialize;

#[derive(Deserialize)]
struct Label {
    level: Option<Level>,
    name: String,
    colour: usize,
    emblem: usize,
}

/// Who the recording's labels say sat in `seat`. Those who joined late have no label.
pub(crate) fn labelled_participant(recording: &Recording, seat: usize) -> Option<Participant> {
    let label: Label = serde_json::from_str(recording.labels().get(seat)?).ok()?;
    let mut participant = Participant::new(label.name);
    participant.bot = label.level;
    participant.colour = (label.colour % MAX_SEATS) as u8;
    participant.emblem = (label.emblem % MAX_SEATS) as u8;
    Some(participant)
}
