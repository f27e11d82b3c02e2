//! What players feel. Every rumble has an end, so none can stick.

use cinderlock_game::sim::Event;

use crate::client::View;
use crate::gfx::PlatformRequest;
use crate::input::Device;

/// A hit of this much damage adds full strength to the least that a hit has.
const HARD_HIT_DAMAGE: f32 = 12.0;

#[derive(Clone, Copy)]
struct Rumble {
    strength: f32,
    ms: u32,
}

impl Rumble {
    /// Nothing for a keyboard, or for someone who has switched rumble off.
    fn on(self, view: &View, device: Device) -> Option<PlatformRequest> {
        let Device::Pad(pad) = device else { return None };
        let is_wanted = view.seat_of(device).is_none_or(|seat| view.locals[seat].controls.rumble);
        is_wanted.then_some(PlatformRequest::Rumble { pad, strength: self.strength, ms: self.ms })
    }
}

/// Tells a player which pad is theirs.
pub(super) fn greeting(view: &View, device: Device) -> Option<PlatformRequest> {
    Rumble { strength: 0.7, ms: 200 }.on(view, device)
}

pub(super) fn of_tick(view: &View) -> impl Iterator<Item = PlatformRequest> {
    view.snapshot.events.iter().filter_map(|event| {
        let (seat, rumble) = match *event {
            Event::Hit { warlock, damage, .. } => {
                (warlock, Rumble { strength: (0.3 + damage / HARD_HIT_DAMAGE).min(1.0), ms: 160 })
            }
            Event::Rebound { warlock, .. } | Event::Landed { warlock } => (warlock, Rumble { strength: 0.4, ms: 100 }),
            Event::Burn { warlock } => (warlock, Rumble { strength: 0.2, ms: 120 }),
            Event::Death { warlock, .. } => (warlock, Rumble { strength: 1.0, ms: 500 }),
            _ => return None,
        };
        let (device, _) = view.held(seat)?;
        rumble.on(view, device)
    })
}
