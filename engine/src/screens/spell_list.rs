//! The pause's list of one person's spells, with the others' a press away.

use super::context::{Context, Feedback};
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::spell_sheet;
use crate::ui::widgets::{Canvas, next_in_ring, previous_in_ring};

const PROMPTS: [(Shortcut, &str); 3] = [
    (Shortcut::BACK, "Back"),
    (Shortcut { pad: Key::Left, keys: Key::Left }, "Previous player"),
    (Shortcut { pad: Key::Right, keys: Key::Right }, "Next player"),
];

pub(super) struct SpellListScreen {
    pub seat: usize,
}

impl SpellListScreen {
    fn turn(&mut self, cx: &mut Context, neighbour: fn(usize, usize) -> usize) {
        let people: Vec<usize> = cx.view().people().collect();
        if let Some(index) = people.iter().position(|&seat| seat == self.seat).filter(|_| people.len() > 1) {
            self.seat = people[neighbour(index, people.len())];
            cx.feedback.push(Feedback::Moved);
        }
    }
}

impl Screen for SpellListScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Paused
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let ScreenEvent::Press(device, key) = *event else { return None };
        match key {
            // A pad with no seat may still join.
            _ if device != Device::Keys && cx.seat_of(device).is_none() => return None,
            Key::Left | Key::LeftBumper => self.turn(cx, previous_in_ring),
            Key::Right | Key::RightBumper => self.turn(cx, next_in_ring),
            _ if key.goes_back() || key.confirms() || key == Key::Start => {
                cx.feedback.push(Feedback::WentBack);
                return Some(Transition::Pop);
            }
            _ => {}
        }
        Some(Transition::Stay)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(170, 170);
        let view = cx.view();
        let prompts = if view.people().count() > 1 { &PROMPTS[..] } else { &PROMPTS[..1] };
        spell_sheet::draw(canvas, &view, self.seat, prompts);
    }
}
