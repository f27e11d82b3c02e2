//! What players feel. Every buzz has an end, so none can stick.

use cinderlock_game::Event;

use crate::client::View;
use crate::gfx::PlatformRequest;
use crate::input::Device;

/// Nothing for a keyboard, or for someone who has switched it off.
pub(super) fn buzz(view: &View, device: Device, strength: f32, ms: u32) -> Option<PlatformRequest> {
    let Device::Pad(pad) = device else { return None };
    let is_wanted = view.seat_of(device).is_none_or(|seat| view.seats[seat].profile.controls.rumble);
    is_wanted.then_some(PlatformRequest::Rumble { pad, strength, ms })
}

pub(super) fn of_tick(view: &View) -> impl Iterator<Item = PlatformRequest> {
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
