//! One tick's inputs, as changes from the tick before.
//!
//! ```text
//! entry = flags: varint, a direction: u8 for each seat that has steered, [notes]
//! flags = bit 0: there are notes; bit 1 + n: seat n has steered
//! ```
//!
//! A tick on which nothing changes is one byte.

use cinderlock_game::sim::{Cast, Choice, Input};
use cinderlock_game::{Bearing, Curve, MAX_SEATS, Participant, Point};
use serde::{Deserialize, Serialize};

use super::{Malformed, ensure, put, take};

/// Five for each seat, and the server's own.
const MAX_NOTES: usize = 8 * MAX_SEATS;

pub(in crate::online) type Inputs = [Input; MAX_SEATS];

#[derive(Serialize, Deserialize)]
pub(super) enum Note {
    Stop(u8),
    Curve(u8, Option<Curve>),
    WalkTo(u8, Point),
    Cast(u8, Cast),
    Choice(u8, Choice),
    Remark(Remark),
}

/// What the server says of a tick, besides its inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::online) enum Remark {
    Join,
    Intermission(u32),
    /// Who is in a seat from now on, for the recording.
    Seated(u8, Participant),
    /// The world's hash after the tick.
    Hash(u64),
    /// Whether the shop's clock runs.
    ShopClock(bool),
}

/// `input` as it can be sent: a stick points in one of 256 directions.
pub(in crate::online) fn rounded(mut input: Input) -> Input {
    input.stick = input.stick.map(|stick| Bearing::from_byte(stick.to_byte()));
    input
}

/// The part of `input` that lasts until it is changed.
pub(in crate::online) fn held(input: Input) -> Input {
    let mut held = Input::default();
    (held.stick, held.curve) = (input.stick, input.curve);
    held
}

/// The inputs must have been [`rounded`].
pub(in crate::online) fn write(out: &mut Vec<u8>, before: &Inputs, now: &Inputs, remarks: Vec<Remark>) {
    let mut notes = Vec::new();
    let mut directions = [None; MAX_SEATS];
    for (seat, (before, now)) in (0..).zip(before.iter().zip(now)) {
        if now.stick != before.stick {
            directions[usize::from(seat)] = now.stick.map(Bearing::to_byte);
            notes.extend(now.stick.is_none().then_some(Note::Stop(seat)));
        }
        notes.extend((now.curve != before.curve).then_some(Note::Curve(seat, now.curve)));
        notes.extend(now.walk_to.map(|point| Note::WalkTo(seat, point)));
        notes.extend(now.cast.map(|cast| Note::Cast(seat, cast)));
        notes.extend(now.choice.map(|choice| Note::Choice(seat, choice)));
    }
    notes.extend(remarks.into_iter().map(Note::Remark));

    let steered = directions.iter().rfold(0_u16, |bits, direction| bits << 1 | u16::from(direction.is_some()));
    put(out, &(steered << 1 | u16::from(!notes.is_empty())));
    out.extend(directions.into_iter().flatten());
    if !notes.is_empty() {
        put(out, &notes);
    }
}

/// Takes an entry from the front of `bytes`, and moves `inputs` on from the tick before.
pub(in crate::online) fn read(bytes: &mut &[u8], inputs: &mut Inputs) -> Result<Vec<Remark>, Malformed> {
    let flags: u16 = take(bytes)?;
    ensure(flags >> (1 + MAX_SEATS) == 0)?;
    for (seat, input) in inputs.iter_mut().enumerate() {
        *input = held(*input);
        if flags >> (1 + seat) & 1 == 1 {
            input.stick = Some(Bearing::from_byte(take(bytes)?));
        }
    }
    let count: usize = if flags & 1 == 1 { take(bytes)? } else { 0 };
    ensure(count <= MAX_NOTES)?;
    let mut remarks = Vec::new();
    for _ in 0..count {
        match take(bytes)? {
            Note::Stop(seat) => of_seat(inputs, seat)?.stick = None,
            Note::Curve(seat, curve) => of_seat(inputs, seat)?.curve = curve,
            Note::WalkTo(seat, point) => of_seat(inputs, seat)?.walk_to = Some(point),
            Note::Cast(seat, cast) => of_seat(inputs, seat)?.cast = Some(cast),
            Note::Choice(seat, choice) => of_seat(inputs, seat)?.choice = Some(choice),
            Note::Remark(remark) => remarks.push(remark),
        }
    }
    Ok(remarks)
}

fn of_seat(inputs: &mut Inputs, seat: u8) -> Result<&mut Input, Malformed> {
    inputs.get_mut(usize::from(seat)).ok_or(Malformed)
}
