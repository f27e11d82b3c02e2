//! Tells people how to play, in the keys that they have.

use cinderlock_game::{Aiming, Slot, SpellDef};
use egui::{Rect, vec2};

use super::card;
use crate::client::View;
use crate::input::{Action, Controls, GlyphStyle, Key, Scheme};
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::PLATE;

const LINE_HEIGHT: f32 = 29.0;

/// Words with a `{}` for each of the keys.
pub(crate) struct Advice {
    pub words: &'static str,
    pub keys: Vec<Key>,
}

impl Advice {
    pub(crate) fn plain(words: &'static str) -> Self {
        Self { words, keys: Vec::new() }
    }

    fn new(words: &'static str, keys: impl IntoIterator<Item = Key>) -> Self {
        Self { words, keys: keys.into_iter().collect() }
    }
}

/// Advice for one person, in their scheme and with their bindings.
pub(crate) struct ControlHints<'a> {
    controls: &'a Controls,
    scheme: Scheme,
    pub glyphs: GlyphStyle,
}

impl<'a> ControlHints<'a> {
    /// Returns `None` unless a device is playing `seat`.
    pub(crate) fn of(view: &View<'a>, seat: usize) -> Option<Self> {
        let (device, local) = view.held(seat)?;
        Some(Self { controls: &local.controls, scheme: local.controls.scheme(device), glyphs: local.glyphs })
    }

    fn key(&self, action: Action) -> Option<Key> {
        self.controls.key(self.scheme, action)
    }

    pub(crate) fn walking(&self) -> Advice {
        match self.scheme {
            Scheme::Pad => Advice::new("{} walks", [Key::LeftStick]),
            Scheme::Wasd => {
                let directions = [Action::Up, Action::Left, Action::Down, Action::Right];
                Advice::new("{}{}{}{} walk", directions.into_iter().filter_map(|action| self.key(action)))
            }
            _ => Advice::new("{} walks", [Key::RightClick]),
        }
    }

    pub(crate) fn casting(&self, slot: Slot) -> Advice {
        let key = self.key(Action::cast(slot)).into_iter();
        match self.scheme {
            Scheme::Pad => Advice::new("Hold {}, aim with {}, and let go", key.chain([Key::RightStick])),
            Scheme::Wasd => Advice::new("Hold {}, aim with the cursor or the arrows, and let go", key),
            Scheme::QuickCast | Scheme::Qwer => Advice::new("{} casts at the cursor", key),
            Scheme::KeyThenClick | Scheme::QwerClick => {
                Advice::new("{} and then {} casts at the cursor", key.chain([Key::LeftClick]))
            }
        }
    }

    /// As [`casting`](Self::casting), for a spell that may need no aim.
    pub(crate) fn casting_of(&self, spell: &SpellDef) -> Advice {
        match spell.aiming() {
            Aiming::Unaimed => Advice::new("Press {}", self.key(Action::cast(spell.slot()))),
            _ => self.casting(spell.slot()),
        }
    }

    pub(crate) fn scourging(&self) -> Advice {
        Advice::new("{} blasts all round you after a wind-up, and costs health", self.key(Action::cast(Slot::Scourge)))
    }

    pub(crate) fn curving(&self) -> Advice {
        if self.scheme == Scheme::Pad && self.controls.curve_with_left_stick {
            Advice::new("Just as you let go, swing {} to one side", [Key::LeftStick])
        } else if self.scheme == Scheme::Pad {
            Advice::new(
                "Just as you let go, swing {} to one side. With no stick, set Curve in Controls",
                [Key::RightStick],
            )
        } else {
            Advice::new("Hold {}, and just as you cast swing the cursor to one side", self.key(Action::Curve))
        }
    }
}

/// A line of small print, `row` lines above the cards.
pub(crate) fn draw_line(canvas: &Canvas, row: usize, words: &str, keys: &[Key], glyphs: GlyphStyle) {
    let centre = canvas.centred(card::top_of_bottom_row(canvas) - 14.0 - LINE_HEIGHT * row as f32);
    canvas.ribbon(Rect::from_center_size(centre, vec2(820.0, 27.0)), PLATE.gamma_multiply(0.8));
    canvas.text_with_keys(centre, words, keys, glyphs, 16.0, 760.0);
}

fn control_hints<'a>(view: &View<'a>) -> impl Iterator<Item = ControlHints<'a>> {
    let everyone = || view.people().filter_map(|seat| ControlHints::of(view, seat));
    let pad = everyone().find(|hints| hints.scheme == Scheme::Pad);
    pad.into_iter().chain(everyone().find(|hints| hints.scheme != Scheme::Pad))
}

/// How many lines [`draw_controls`] takes.
pub(crate) fn control_lines(view: &View) -> usize {
    control_hints(view).count()
}

/// How to walk and cast: a line for the first pad, and one for the keyboard.
pub(crate) fn draw_controls(canvas: &Canvas, view: &View) {
    // One who has taken a pickup can walk, and its timer needs the room.
    if view.people().any(|seat| view.snapshot.warlocks[seat].boons().next().is_some()) {
        return;
    }
    for (row, hints) in control_hints(view).enumerate() {
        let walking = hints.walking();
        let casting = hints.casting(Slot::Fireball);
        let words = format!("{}        {}", walking.words, casting.words);
        draw_line(canvas, row, &words, &[walking.keys, casting.keys].concat(), hints.glyphs);
    }
}
