//! Telling people how to play, in the keys that they have: hints, the tutorial and the range.

use cinderlock_game::Slot;
use egui::{Align2, Rect, Shape, Stroke, vec2};

use super::hud::{card, nameplates};
use super::widgets::canvas::*;
use crate::app::{Lesson, Tutorial};
use crate::client::View;
use crate::client::seat::Seat;
use crate::input::{Action, GlyphStyle, Key, Scheme, Shortcut};
use crate::scene::Presenter;

/// Words with a `{}` for each key.
type Advice = (&'static str, Vec<Key>);

struct Hands<'a>(&'a Seat, Scheme);

impl<'a> Hands<'a> {
    fn of(seat: &'a Seat) -> Option<Self> {
        Some(Self(seat, seat.profile.controls.scheme(seat.device()?)))
    }

    fn keys<const N: usize>(&self, actions: [Action; N]) -> Vec<Key> {
        actions.into_iter().filter_map(|action| self.0.profile.controls.key(self.1, action)).collect()
    }

    fn walking(&self) -> Advice {
        match self.1 {
            Scheme::Pad => ("{} walks", vec![Key::LeftStick]),
            Scheme::Wasd => ("{}{}{}{} walk", self.keys([Action::Up, Action::Left, Action::Down, Action::Right])),
            _ => ("{} walks", vec![Key::RightClick]),
        }
    }

    fn casting(&self, slot: Slot) -> Advice {
        let key = self.keys([Action::cast(slot)]);
        match self.1 {
            Scheme::Pad => ("Hold {}, aim with {}, and let go", [key, vec![Key::RightStick]].concat()),
            Scheme::Wasd => ("Hold {}, aim with the cursor or the arrows, and let go", key),
            Scheme::QuickCast => ("{} casts at the cursor", key),
            Scheme::KeyThenClick => ("{} and then {} casts at the cursor", [key, vec![Key::LeftClick]].concat()),
        }
    }

    fn curving(&self) -> Advice {
        let by_left = self.0.profile.controls.curve_with_left_stick;
        match self.1 {
            Scheme::Pad => (
                "Just as you let go, swing {} to one side",
                vec![if by_left { Key::LeftStick } else { Key::RightStick }],
            ),
            _ => ("Hold {}, and just as you cast swing the cursor to one side", self.keys([Action::Curve])),
        }
    }
}

/// A line of small print, `row` rows above the cards.
pub(super) fn hint(canvas: &Canvas, row: usize, words: &str, keys: &[Key], glyphs: GlyphStyle) {
    let centre = canvas.centred(canvas.screen.bottom() - card::HEIGHT - 2.0 * card::GAP - 14.0 - 29.0 * row as f32);
    canvas.ribbon(Rect::from_center_size(centre, vec2(820.0, 27.0)), PLATE.gamma_multiply(0.8));
    canvas.line(centre, words, keys, glyphs, 16.0, 760.0);
}

/// A line for the first pad, and one for the keyboard.
pub(super) fn controls(canvas: &Canvas, view: &View) {
    let first = |by_pad| view.seats.iter().filter_map(Hands::of).find(|hands| (hands.1 == Scheme::Pad) == by_pad);
    for (row, hands) in [true, false].into_iter().filter_map(first).enumerate() {
        let ((walking, walk_keys), (casting, cast_keys)) = (hands.walking(), hands.casting(Slot::Fireball));
        hint(canvas, row, &format!("{walking}        {casting}"), &[walk_keys, cast_keys].concat(), hands.0.glyphs);
    }
}

pub(super) fn range(canvas: &Canvas, view: &View, presenter: &Presenter) {
    nameplates::draw(canvas, view, presenter);
    card::draw_all(canvas, view, &presenter.warlocks);
    let at = |y: f32| canvas.centred(card::top_margin(view.seats.len()) + y);
    canvas.ribbon(Rect::from_center_size(at(40.0), vec2(900.0, 68.0)), PLATE.gamma_multiply(0.85));
    canvas.text(at(24.0), Align2::CENTER_CENTER, "Practice range", Font::Heading(23.0), GOLD);
    canvas.prompts(at(55.0), &[(Shortcut::SPELLS, "Change spells"), (Shortcut::PAUSE, "Pause")], 17.0);
}

pub(super) fn tutorial(canvas: &Canvas, view: &View, presenter: &Presenter, tutorial: &Tutorial) {
    nameplates::draw(canvas, view, presenter);
    card::draw_all(canvas, view, &presenter.warlocks);
    let Some((lesson, hands)) = tutorial.lesson().zip(Hands::of(&view.seats[0])) else { return };
    let plain = |words| (words, Vec::new());
    let (task, (advice, keys)) = match lesson {
        Lesson::Walk => ("Walk to the green rings", hands.walking()),
        Lesson::Hit => ("Hit the dummy with Fireball", hands.casting(Slot::Fireball)),
        Lesson::BeHit => {
            ("Stand still and be hit", plain("Each hit raises your +%, and the next one pushes you that much further"))
        }
        Lesson::Dodge => ("Now dodge", plain("You are slow, so keep walking across the line of fire")),
        Lesson::Lava => {
            ("Push the dummy into the lava", plain("Get the lava behind your target, and away from your own back"))
        }
        Lesson::Curve => ("Curve one shot left and one right", hands.curving()),
        Lesson::Escape => ("Teleport out of the lava", hands.casting(Slot::Travel)),
        Lesson::Duel => {
            ("It fights back. Finish it", plain("You stand still for a moment after each cast, and so does it"))
        }
    };
    let is_done = tutorial.done == lesson.goal();
    let rect = Rect::from_center_size(canvas.centred(58.0), vec2(700.0, 100.0));
    canvas.plate(rect, PLATE, if is_done { GREEN } else { BRASS });
    let at = |y: f32| rect.center_top() + vec2(0.0, y);
    let (words, colour) = if is_done { ("✔ Well done", GREEN) } else { (task, GOLD) };
    canvas.text(at(24.0), Align2::CENTER_CENTER, words, Font::Heading(26.0), colour);
    canvas.line(at(57.0), advice, &keys, hands.0.glyphs, 18.0, 670.0);
    let count = format!("Lesson {} of {}", tutorial.lesson + 1, Lesson::ALL.len());
    canvas.text(rect.left_bottom() + vec2(14.0, -15.0), Align2::LEFT_CENTER, &count, Font::Body(13.0), ASH);
    for nth in 0..lesson.goal() {
        let centre = at(85.0) + vec2(20.0 * (f32::from(nth) - f32::from(lesson.goal() - 1) / 2.0), 0.0);
        canvas.add(Shape::circle_filled(centre, 6.0, if nth < tutorial.done { GREEN } else { INK }));
        canvas.add(Shape::circle_stroke(centre, 6.0, Stroke::new(1.4, BRASS)));
    }
}
