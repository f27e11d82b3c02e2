//! Quick emotes in a match: one button, and then a direction.

use cinderlock_session::Emote;

use crate::input::{Device, Key, Shortcut};
use crate::screens::context::{Context, Feedback};
use crate::ui::hud::online::{self, EMOTES};
use crate::ui::widgets::Canvas;

const OPEN_SECONDS: f64 = 3.0;

pub(super) fn say(cx: &mut Context, device: Device, emote: Emote) {
    let seat = cx.seat_of(device);
    if let Some(guest) = cx.guest_mut()
        && let Some(slot) = seat.and_then(|seat| guest.slot_of(seat))
    {
        guest.emote(slot, emote);
    }
}

/// Each device that is choosing, with the seconds that it has left.
#[derive(Default)]
pub(in crate::screens) struct EmotePicker(Vec<(Device, f64)>);

impl EmotePicker {
    /// Returns whether the press was the picker's. A key that is `is_bound` to something else does not open it.
    pub(in crate::screens) fn press(&mut self, cx: &mut Context, device: Device, key: Key, is_bound: bool) -> bool {
        let emote = EMOTES.into_iter().find(|(direction, _)| *direction == key);
        let is_shortcut = cx.guest().is_some() && Shortcut::EMOTE.is(key) && !is_bound;
        let was_open =
            self.0.extract_if(.., |(open, _)| *open == device && (is_shortcut || emote.is_some())).count() > 0;
        match emote {
            Some((_, emote)) if was_open => say(cx, device, emote),
            None if is_shortcut && !was_open => self.0.push((device, OPEN_SECONDS)),
            _ => return was_open,
        }
        cx.feedback.push(Feedback::Moved);
        true
    }

    pub(in crate::screens) fn update(&mut self, seconds: f64) {
        self.0.retain_mut(|(_, left)| {
            *left -= seconds;
            *left > 0.0
        });
    }

    pub(in crate::screens) fn draw(&self, canvas: &Canvas, cx: &Context) {
        if let Some(seat) = self.0.last().and_then(|&(device, _)| cx.seat_of(device)) {
            online::emote_choices(canvas, seat);
        }
    }
}
