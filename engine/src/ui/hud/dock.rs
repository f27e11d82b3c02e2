//! Where each seat's part of the HUD lies in a fight: people along the bottom, and the rest down the left.
//!
//! People's cards are as large as their share of the screen allows, so they grow when there are few spells to show.

use cinderlock_game::{GameMode, Slot};
use egui::{Rect, Vec2, pos2, vec2};

use crate::client::View;
use crate::ui::widgets::Canvas;

/// This many cards go along the bottom of the screen, and the rest along the top.
const PER_ROW: usize = 6;
const GAP: f32 = 3.0;
/// The share of the screen that the cards may take together, with up to four people and with more.
const SHARE_OF_FEW: f32 = 0.086;
const SHARE_OF_MANY: f32 = 0.12;
const FEW: usize = 4;
/// They give up this much of that, in square units, to the strip that a mode has at the top.
const STRIP_AREA: f32 = 9500.0;
const MIN_PITCH: u8 = 14;
const MAX_PITCH: u8 = 36;
const MIN_CARD_WIDTH: f32 = 124.0;
pub(super) const PADDING: f32 = 4.0;
const CHIP_HEIGHT: f32 = 21.0;
const CHIP_WIDTH: f32 = 46.0;
/// A screen of this width has room beside the fight for their names.
const WIDE_SCREEN: f32 = 1100.0;
const NAMED_CHIP_WIDTH: f32 = 100.0;
/// The chips begin under the pause button.
const CHIPS_TOP: f32 = 36.0;

/// The measures of a card whose spells are `pitch` apart.
#[derive(Clone, Copy)]
pub(super) struct CardMetrics {
    pub pitch: f32,
    /// The line with the name, and the bar under it.
    pub header: f32,
    pub keys: f32,
    size: Vec2,
}

impl CardMetrics {
    fn new(pitch: f32, spells: usize, has_keys: bool) -> Self {
        let header = 8.5 + 0.44 * pitch;
        let keys = if has_keys { (0.46 * pitch).max(10.0) } else { 1.0 };
        let width = (pitch * spells as f32 + 2.0 * PADDING).max(MIN_CARD_WIDTH).max(4.6 * pitch);
        Self { pitch, header, keys, size: vec2(width, header + pitch + keys + 1.25 * PADDING) }
    }
}

pub(super) struct Dock {
    screen: Rect,
    people: usize,
    pub card: CardMetrics,
}

impl Dock {
    pub(super) fn new(canvas: &Canvas, view: &View) -> Self {
        let screen = canvas.screen;
        let people = view.people().count();
        let spells_of = |seat: usize| Slot::ALL.iter().filter_map(|&slot| view.snapshot.kits[seat].spell(slot)).count();
        let spells = view.people().map(spells_of).max().unwrap_or(0);
        let metrics = |pitch: u8| CardMetrics::new(pitch.into(), spells, !view.locals.is_empty());
        let share = if people <= FEW { SHARE_OF_FEW } else { SHARE_OF_MANY };
        let strip = if view.snapshot.contest.mode == GameMode::Rounds { 0.0 } else { STRIP_AREA };
        let area = (screen.area() * share - strip) / people.max(1) as f32;
        let width = (screen.width() - GAP) / people.clamp(1, PER_ROW) as f32 - GAP;
        let fits = |card: &CardMetrics| card.size.x <= width && card.size.x * card.size.y <= area;
        Self {
            screen,
            people,
            card: (MIN_PITCH..=MAX_PITCH).rev().map(metrics).find(fits).unwrap_or(metrics(MIN_PITCH)),
        }
    }

    /// What the cards leave of the screen.
    pub(super) fn free(&self) -> Rect {
        let row = |is_there: bool| if is_there { self.card.size.y + GAP } else { 0.0 };
        self.screen.with_min_y(row(self.people > PER_ROW)).with_max_y(self.screen.bottom() - row(self.people > 0))
    }

    /// The card of the `nth` person. Cards are spread evenly, so that each has a corner of its own to be looked for in.
    pub(super) fn card_rect(&self, nth: usize) -> Rect {
        let size = self.card.size;
        let (in_row, y) = if nth < PER_ROW {
            (self.people.min(PER_ROW), self.screen.bottom() - GAP - size.y / 2.0)
        } else {
            (self.people - PER_ROW, GAP + size.y / 2.0)
        };
        let x = GAP / 2.0 + (self.screen.width() - GAP) * ((nth % PER_ROW) as f32 + 0.5) / in_row as f32;
        Rect::from_center_size(pos2(x, y), size)
    }

    /// The chip of the `nth` of the rest.
    pub(super) fn chip_rect(&self, nth: usize) -> Rect {
        let width = if self.screen.width() >= WIDE_SCREEN { NAMED_CHIP_WIDTH } else { CHIP_WIDTH };
        let top = self.free().top() + CHIPS_TOP + (CHIP_HEIGHT + GAP) * nth as f32;
        Rect::from_min_size(pos2(GAP, top), vec2(width, CHIP_HEIGHT))
    }
}
