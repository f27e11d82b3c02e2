//! The parts of an event object's name.

/// What the first three letters of an event object's name ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// `SND`: a sound.
    Sound,
    /// `SPL`: a stain on the ground, such as blood.
    Splat,
    /// `FPT`: a footprint, which shares the splats' table.
    Footprint,
    /// `UBR`: a large mark on the ground, such as a crater.
    UberSplat,
    /// `SPN`: a model that plays once.
    Spawn,
}

impl EventKind {
    /// The kind of the event with this name, in any letter case. `None` for other letters, or a name with no id.
    pub fn of(event_name: &str) -> Option<Self> {
        split(event_name).map(|(kind, _)| kind)
    }
}

/// An event's kind, and its id in upper case. An id has four characters; authors number copies of a node after those.
pub(super) fn split(event_name: &str) -> Option<(EventKind, String)> {
    let mut characters = event_name.trim().chars().map(|character| character.to_ascii_uppercase());
    let kind = match String::from_iter(characters.by_ref().take(3)).as_str() {
        "SND" => EventKind::Sound,
        "SPL" => EventKind::Splat,
        "FPT" => EventKind::Footprint,
        "UBR" => EventKind::UberSplat,
        "SPN" => EventKind::Spawn,
        _ => return None,
    };
    let id = String::from_iter(characters.skip(1).take(4));
    (!id.is_empty()).then_some((kind, id))
}
