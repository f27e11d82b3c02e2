//! The panel that tells one seat about the tile that it is on.

use std::borrow::Cow;

use cinderlock_game::sim::{Kit, Known, Refund, Unavailable, Ware};
use cinderlock_game::{ItemId, Perks};
use egui::{Align, Align2, Rect, Vec2, pos2, vec2};

use super::shelves::Tile;
use super::tile::{PriceTag, ware_name};
use crate::client::View;
use crate::content::descriptions::{Stat, perk_changes, slot_name};
use crate::input::{GlyphStyle, Key, Shortcut};
use crate::screens::phase::numbers;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};

/// A panel that is narrower than this has its picture over its words, and not beside them.
const MIN_WIDE_WIDTH: f32 = 360.0;
const MARGIN: f32 = 6.0;
const PICTURE_ASPECT: f32 = 1.9;

/// All that a panel says.
#[derive(Default)]
struct Detail<'a> {
    title: String,
    /// Its school and its column.
    kind: String,
    price: Option<PriceTag>,
    numbers: Vec<Stat>,
    text: Cow<'a, str>,
    refund: Option<Refund>,
    /// Their icons are its picture, unless there is a spell to show at work.
    wares: Vec<Ware>,
    known: Option<Known>,
}

fn perks_of(view: &View, item: ItemId, level: u8) -> Perks {
    let mut kit = Kit::default();
    kit.items.extend((level > 0).then_some((item, level)));
    kit.perks(view.rules)
}

impl<'a> Detail<'a> {
    /// Describes the step to the ware's next level, or its present one if that is the top.
    fn of_ware(view: &View<'a>, seat: usize, ware: Ware) -> Self {
        let tag = PriceTag::new(view, seat, ware);
        let next = if tag.price == Err(Unavailable::AtTheTop) { tag.level.max(1) } else { tag.level.saturating_add(1) };
        let mut detail = Self {
            title: ware_name(view, ware).into(),
            price: Some(tag),
            refund: view.rules.refund(&view.snapshot.kits[seat], ware),
            wares: vec![ware],
            ..Self::default()
        };
        match ware {
            Ware::Spell(spell) => {
                let (before, after) = ((tag.level > 0).then(|| Known::new(spell, tag.level)), Known::new(spell, next));
                let school = numbers::school_of(view, spell).map(|(name, _)| name + ", ").unwrap_or_default();
                detail.kind = school + slot_name(view.slot(spell));
                detail.numbers = numbers::of_spell(view, seat, before, after);
                (detail.text, detail.known) = (view.spell_text(spell).into(), Some(after));
            }
            Ware::Item(item) => {
                detail.kind = "Item".into();
                detail.numbers = perk_changes(&perks_of(view, item, tag.level), &perks_of(view, item, next));
                detail.text = view.item_text(item).into();
            }
            _ => {}
        }
        detail
    }

    fn of(view: &View<'a>, seat: usize, tile: Tile, suggestion: &[Ware]) -> Self {
        let kit = &view.snapshot.kits[seat];
        let plain = |title: &str, text: &str, wares| Self {
            title: title.into(),
            text: text.to_owned().into(),
            wares,
            ..Self::default()
        };
        match tile {
            Tile::Ware(ware) => Self::of_ware(view, seat, ware),
            Tile::Suggest if suggestion.is_empty() => plain("Suggested build", "Your gold buys nothing more.", vec![]),
            Tile::Suggest => {
                let names = Vec::from_iter(suggestion.iter().map(|&ware| ware_name(view, ware))).join(", ");
                plain("Suggested build", &format!("Buys at once: {names}."), suggestion.into())
            }
            Tile::Undo => match kit.last_purchase() {
                Some(ware) => {
                    let text = format!("Gives back your last purchase, {}, for its full price.", ware_name(view, ware));
                    plain("Undo last", &text, vec![ware])
                }
                None => plain("Undo last", "There is nothing to undo.", vec![]),
            },
            Tile::Ready => {
                plain("Ready", "The round begins when everyone is ready. Gold that is left is kept.", vec![])
            }
        }
    }

    fn draw_picture(&self, canvas: &Canvas, view: &View, seat: usize, rect: Rect) {
        if !self.known.is_some_and(|known| canvas.preview(rect, known, Some(seat))) {
            let glow = self.wares.first().map_or(SLATE, |&ware| icons::colour(view, ware));
            canvas.gradient_rects([(rect, [INK.lerp_to_gamma(glow, 0.25), INK])]);
            let count = self.wares.len() as f32;
            let pitch = ((rect.width() - 8.0) / count.max(1.0)).min(0.8 * rect.height());
            for (nth, &ware) in self.wares.iter().enumerate() {
                let centre = rect.center() + vec2(pitch * (nth as f32 + 0.5 - count / 2.0), 0.0);
                icons::fill(canvas, view, ware, Rect::from_center_size(centre, Vec2::splat(0.94 * pitch)), true);
            }
            if self.wares.is_empty() {
                canvas.emblem(seat, rect.center(), 0.28 * rect.height());
            }
        }
        canvas.frame(rect.expand(1.0), 2.4, BRASS);
    }

    /// Gives each number a line, or runs them on if they are more than `lines`. Returns how many lines that took.
    fn draw_numbers(&self, canvas: &Canvas, rect: Rect, lines: usize, size: f32) -> usize {
        let font = Font::Body(size);
        let (mut used, mut x) = (0, f32::INFINITY);
        for stat in &self.numbers {
            let words = numbers::wording(canvas, stat, font, rect.width());
            if self.numbers.len() <= lines || x + canvas.text_width(&words, font) > rect.right() {
                if used == lines {
                    break;
                }
                (used, x) = (used + 1, rect.left());
            }
            let (at, colour) = (pos2(x, rect.top() + 1.2 * size * (used as f32 - 0.45)), numbers::colour(stat));
            x = canvas.fitted_label(at, Align2::LEFT_CENTER, &words, font, colour, rect.right() - x).right()
                + 1.4 * size;
        }
        used
    }

    /// Says at the right of `line` how to give the ware back, and returns the x at which that begins.
    fn draw_refund(&self, canvas: &Canvas, view: &View, seat: usize, line: Rect, size: f32) -> f32 {
        let (Some(refund), Some((_, local))) = (self.refund, view.held(seat)) else { return line.right() };
        let verb = if refund.is_undo { "Refund" } else { "Sell" };
        let keys = [local.glyphs.key(Shortcut::GIVE_BACK), Key::RightClick];
        let (slots, keys) = if local.glyphs == GlyphStyle::Keys { ("{}{}", &keys[..]) } else { ("{}", &keys[..1]) };
        let words = format!("{slots} {verb} +{}", refund.gold);
        let width = canvas.width_with_keys(&words, keys, local.glyphs, size);
        let centre = line.right_center() - vec2(width / 2.0, 0.0);
        canvas.text_with_keys(centre, &words, keys, local.glyphs, size, width).left() - 4.0
    }

    fn draw_title(&self, canvas: &Canvas, view: &View, seat: usize, line: Rect, size: f32) {
        let right = self.draw_refund(canvas, view, seat, line, (0.72 * size).max(12.5));
        let mut pen = line.left_center();
        if view.people().count() > 1 {
            canvas.emblem(seat, pen + vec2(7.0, 0.0), 7.0);
            pen.x += 18.0;
        }
        canvas.fitted_label(pen, Align2::LEFT_CENTER, &self.title, Font::Heading(size), PARCHMENT, right - pen.x);
    }

    fn draw_wide(&self, canvas: &Canvas, view: &View, seat: usize, inner: Rect) {
        let aspect = if self.known.is_none() && self.wares.len() == 1 { 1.0 } else { PICTURE_ASPECT };
        let width = (aspect * inner.height()).min(0.42 * inner.width());
        self.draw_picture(canvas, view, seat, inner.with_max_x(inner.left() + width));
        let text = inner.with_min_x(inner.left() + width + 1.5 * MARGIN);
        let size = (text.height() / 7.0).min(text.width() / 17.0).clamp(12.5, 18.0);
        let y = |lines: f32| text.top() + lines * 1.2 * size;
        self.draw_title(canvas, view, seat, text.with_max_y(y(1.4)), 1.45 * size);

        let mut pen = pos2(text.left(), y(1.95));
        let price = self.price.map(|tag| (tag.in_full(view), if tag.can_buy { GOLD } else { ASH }));
        for (words, colour) in price.into_iter().chain([(self.kind.clone(), ASH)]) {
            let (font, room) = (Font::Body(size), text.right() - pen.x);
            if canvas.text_width(&words, font) <= room {
                pen.x = canvas.label(pen, Align2::LEFT_CENTER, &words, font, colour).right() + 0.9 * size;
            }
        }
        self.draw_words(canvas, text.with_min_y(y(if self.price.is_some() { 2.5 } else { 1.5 })), size);
    }

    /// The price is left to the seat's own card, and only a spell has a picture.
    fn draw_narrow(&self, canvas: &Canvas, view: &View, seat: usize, inner: Rect) {
        let size = (inner.width() / 19.0).clamp(12.5, 15.0);
        let line = 1.2 * size;
        let mut rest = inner.with_min_y(inner.top() + 1.15 * line).with_max_y(inner.bottom() + 4.0);
        self.draw_title(canvas, view, seat, inner.with_max_y(rest.top() - 3.0), 1.2 * size);
        if self.known.is_some() {
            let picture = rest.with_max_y(inner.bottom() - 2.9 * line);
            self.draw_picture(canvas, view, seat, picture);
            rest.min.y = picture.bottom() + 0.1 * line;
        }
        self.draw_words(canvas, rest, size);
    }

    /// The numbers, and then the text, for which a spell keeps two lines.
    fn draw_words(&self, canvas: &Canvas, mut rect: Rect, size: f32) {
        let line = 1.2 * size;
        let kept = if self.known.is_some() { 2 } else { 0 };
        let lines = ((rect.height() / line + 0.2) as usize).saturating_sub(kept).max(1);
        rect.min.y += line * self.draw_numbers(canvas, rect, lines, size) as f32;
        canvas.wrapped(rect, Align::Min, &self.text, size, ASH.lerp_to_gamma(PARCHMENT, 0.3));
    }
}

/// `suggestion` is the build that `seat` would be sold.
pub(super) fn draw(canvas: &Canvas, view: &View, seat: usize, tile: Tile, suggestion: &[Ware], rect: Rect) {
    canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.3), canvas.seat_colour(seat));
    let detail = Detail::of(view, seat, tile, suggestion);
    let draw = if rect.width() < MIN_WIDE_WIDTH { Detail::draw_narrow } else { Detail::draw_wide };
    draw(&detail, canvas, view, seat, rect.shrink(MARGIN));
}
