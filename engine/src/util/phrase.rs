//! Text that is made anew in each frame, and so must not touch the heap.

/// It moves to the heap only if it outgrows a line of the HUD.
pub(crate) type Phrase = smallstr::SmallString<[u8; 128]>;

/// As `format!`, into a [`Phrase`].
macro_rules! phrase {
    ($($arguments:tt)*) => {{
        let mut phrase = $crate::util::Phrase::new();
        std::fmt::Write::write_fmt(&mut phrase, format_args!($($arguments)*)).expect("a phrase grows as it must");
        phrase
    }};
}

pub(crate) use phrase;

/// As a clock shows it: `2:05`.
pub(crate) fn minutes_and_seconds(seconds: impl Into<u64>) -> Phrase {
    let seconds = seconds.into();
    phrase!("{}:{:02}", seconds / 60, seconds % 60)
}
