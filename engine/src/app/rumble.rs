//! What players feel. Every buzz has an end, so none can stick.

use cinderlock_game::Event;

use crate::graphics::Request;
use crate::input::Device;
use crate::view::View;

/// Nothing for a keyboard, or for someone who has switched it off.
pub(super) fn buzz(view: &View, device: Device, strength: f32, ms: u32) -> Option<Request> {
    let Device::Pad(pad) = device else { return None };
    let is_wanted = view.seat_of(device).is_none_or(|seat| view.seats[seat].profile.controls.rumble);
    is_wanted.then_some(Request::Rumble { pad, strength, ms })
}

pub(super) fn of_tick(view: &View) -> impl Iterator<Item = Request> {
    view.snapshot.events.iter().filter_map(|event| {
        let (seat, strength, ms) = match *event {
            Event::Hit { warlock, damage, .. } => (warlock, (0.3 + damage / 12.0).min(1.0), 160),
            Event::Rebound { warlock, .. } | Event::Landed { warlock } => (warlock, 0.4, 100),
            Event::Burn { warlock } => (warlock, 0.2, 120),
            Event::Death { warlock, .. } => (warlock, 1.0, 500),
            _ => return None,
        };
        buzz(view, view.seats[seat].device()?, strength, ms)
    })
}
