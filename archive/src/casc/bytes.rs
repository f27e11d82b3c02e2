//! Takes fields off the front of a slice. Each returns `None` past its end.

/// The start of an encoding key, which is as much as indices and directories keep.
pub(super) type Key = [u8; 9];

pub(super) fn take<'a>(bytes: &mut &'a [u8], count: usize) -> Option<&'a [u8]> {
    bytes.split_off(..count)
}

/// A big-endian number of at most eight bytes.
pub(super) fn number(bytes: &mut &[u8], count: usize) -> Option<u64> {
    Some(take(bytes, count)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

pub(super) fn length(bytes: &mut &[u8], count: usize) -> Option<usize> {
    number(bytes, count)?.try_into().ok()
}

/// Takes `marker` if it comes next.
pub(super) fn skip(bytes: &mut &[u8], marker: u8) -> bool {
    bytes.first() == Some(&marker) && bytes.split_off_first().is_some()
}
