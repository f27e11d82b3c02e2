//! The face of one card.

use std::borrow::Cow;

use cinderlock_game::sim::{Known, Offer, Ware};
use cinderlock_game::{Slot, SpellId};
use egui::{Align, Align2, Color32, Rect, Shape, Vec2, pos2, vec2};

use super::{claims, is_within_reach};
use crate::client::View;
use crate::content::descriptions::{ARROW, TWIST_SIGN, slot_name, twist_name};
use crate::screens::phase::numbers;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};

const MARGIN: f32 = 5.0;
/// A card that is this tall has room to say what its spell does.
pub(super) const MIN_TELLING_HEIGHT: f32 = 240.0;
/// A card that is lower than this leaves its numbers and its school to the caption.
const MIN_NUMBERED_HEIGHT: f32 = 185.0;
/// The picture's height, as a share of its width, where there is room.
const PICTURE_SHAPE: f32 = 0.95;
/// An icon is painted at the size that it is shown, which takes time and room in the atlas.
const MAX_ICON: f32 = 170.0;
const MAX_CORNER_ICON: f32 = 40.0;
const LINE_SPACING: f32 = 1.14;
/// The name, the gain and two numbers take this many lines' height.
const TEXT_LINES: f32 = 4.4;
/// What the spell does gets at least this many.
const TELLING_LINES: f32 = 3.6;

/// A card as one seat, or nobody in particular, would find it.
pub(super) struct Face {
    pub index: usize,
    /// The seat whose before and after it gives.
    pub reader: Option<usize>,
    /// Whether nobody at this machine can have it.
    pub is_out_of_reach: bool,
    pub is_live: bool,
}

pub(super) fn slot_of(view: &View, offer: Offer) -> Option<Slot> {
    match offer {
        Offer::Spell(known) => Some(view.slot(known.spell)),
        Offer::Upgrade(slot, _) => Some(slot),
        _ => None,
    }
}

/// What `seat` has in the slot of the card at `index`, and what it would have with that card.
fn before_and_after(view: &View, index: usize, seat: Option<usize>) -> (Option<Known>, Option<Known>) {
    let draft = &view.snapshot.draft;
    let card = draft.cards[index];
    let Some(kit) = seat.and_then(|seat| view.snapshot.kits.get(seat)) else {
        return (None, if let Offer::Spell(known) = card.offer { Some(known) } else { None });
    };
    let now = slot_of(view, card.offer).and_then(|slot| kit.spell(slot));
    // By turns, a card is in its taker's kit from the moment that it is picked.
    if !draft.is_at_once() && card.taken_by == seat { (None, now) } else { (now, view.rules.gain(kit, card.offer)) }
}

/// The spell that the card at `index` would give `seat`.
pub(super) fn spell(view: &View, index: usize, seat: usize) -> Option<SpellId> {
    before_and_after(view, index, Some(seat)).1.map(|known| known.spell)
}

pub(super) fn name<'a>(view: &View<'a>, index: usize, seat: usize) -> Cow<'a, str> {
    spell(view, index, seat).map_or("Upgrade".into(), |spell| view.spell_name(spell))
}

fn twist_label(known: Known) -> Option<String> {
    known.twist.map(|twist| format!("{TWIST_SIGN} {}", twist_name(twist)))
}

/// The name, the school, the twist and the numbers of the card at `index`, as `seat` would have it.
pub(super) fn summary(view: &View, index: usize, seat: usize) -> Option<String> {
    let (before, after) = before_and_after(view, index, Some(seat));
    let after = after?;
    let mut parts = vec![view.spell_name(after.spell).into_owned()];
    parts.extend(numbers::school_of(view, after.spell).map(|(name, _)| name));
    parts.extend(twist_label(after));
    parts.extend(numbers::of_spell(view, seat, before, after).iter().take(2).map(|stat| stat.in_full()));
    Some(parts.join("  ·  "))
}

/// What the card at `index` would do to the kit of `seat`, in a few words.
fn gain(view: &View, index: usize, seat: usize) -> (String, Color32) {
    match before_and_after(view, index, Some(seat)) {
        (None, Some(after)) if after.level > 1 => (format!("Level {}", after.level), GOLD),
        (None, Some(_)) => ("New".into(), GOLD),
        (Some(before), Some(after)) if before.spell != after.spell => {
            (format!("For {}", view.spell_name(before.spell)), GOLD)
        }
        (Some(before), Some(after)) if before.level != after.level => {
            (format!("Level {} {ARROW} {}", before.level, after.level), GREEN)
        }
        (before, after) if before != after => ("A new twist".into(), GREEN),
        _ => ("No gain".into(), ASH),
    }
}

impl Face {
    pub(super) fn draw(&self, canvas: &Canvas, view: &View, rect: Rect) {
        let card = view.snapshot.draft.cards[self.index];
        let (before, after) = before_and_after(view, self.index, self.reader);
        let colour = after.map_or(SLATE, |known| icons::colour(view, Ware::Spell(known.spell)));
        let is_held = card.taken_by.is_some();
        let fill = if is_held { SLATE.lerp_to_gamma(INK, 0.6) } else { SLATE.lerp_to_gamma(colour, 0.16) };
        canvas.plate(rect, fill, if is_held { SLATE } else { BRASS });

        let size = (rect.height() / 19.0).min(rect.width() / 10.5).clamp(12.5, 18.0);
        if rect.height() < MIN_NUMBERED_HEIGHT {
            return self.draw_small(canvas, view, after, rect.shrink(MARGIN), size);
        }
        let line = LINE_SPACING * size;
        let inner = rect.shrink(MARGIN);
        let is_telling = rect.height() >= MIN_TELLING_HEIGHT;
        let lines = 1.0 + TEXT_LINES + if is_telling { TELLING_LINES } else { 0.0 };
        let height = (PICTURE_SHAPE * inner.width()).min(inner.height() - lines * line);
        let picture = Rect::from_min_size(inner.min + vec2(0.0, line), vec2(inner.width(), height));
        let write = |y: f32, words: &str, font, colour| {
            let colour = if self.is_out_of_reach { ASH } else { colour };
            canvas.fitted_label(pos2(inner.center().x, y), Align2::CENTER_CENTER, words, font, colour, inner.width());
        };
        let column = slot_of(view, card.offer).map_or("", slot_name);
        write(inner.top() + 0.42 * line, column, Font::Body(size), ASH);
        if let Some(known) = after {
            self.draw_picture(canvas, view, known, picture, size);
        }
        if let Some(holder) = card.taken_by {
            let rivals = claims::rivals(view, holder);
            let (rest, label) =
                picture.split_top_bottom_at_y(picture.bottom() - if rivals.is_empty() { 0.0 } else { 1.1 * line });
            draw_holder(canvas, view, holder, rest.with_min_y(rest.bottom() - 1.25 * line), size);
            if !rivals.is_empty() {
                canvas.gradient_rects([(label, [INK; 2])]);
                claims::draw_label(canvas, view, self.index, &rivals, label, size);
            }
        }

        let y = |lines: f32| picture.bottom() + lines * line;
        let title = after.map_or("Upgrade".into(), |known| view.spell_name(known.spell));
        write(y(0.75), &title, Font::Heading(1.35 * size), PARCHMENT);
        let is_concerned = |seat| view.people().any(|person| person == seat) && is_within_reach(view, seat, self.index);
        if let Some(seat) = self.reader.filter(|&seat| !is_held || is_concerned(seat)) {
            draw_gain(canvas, view, self.index, seat, inner.with_min_y(y(1.4)).with_max_y(y(2.4)), size);
        }
        let Some(after) = after else { return };
        let lines = numbers::of_spell(view, self.reader.unwrap_or(0), before, after);
        for (stat, lines) in lines.iter().zip([2.9, 3.9]) {
            let words = numbers::wording(canvas, stat, Font::Body(size), inner.width());
            write(y(lines), &words, Font::Body(size), numbers::colour(stat));
        }
        if is_telling {
            canvas.ribbon(Rect::from_center_size(pos2(inner.center().x, y(4.65)), vec2(inner.width(), 1.4)), BRASS);
            let text = view.spell_text(after.spell);
            canvas.wrapped(inner.with_min_y(y(4.85)), Align::Center, text, (0.9 * size).max(12.5), ASH);
        }
    }

    /// An icon and a name between two lines: the column and the gain, or else the claim and the holder.
    fn draw_small(&self, canvas: &Canvas, view: &View, known: Option<Known>, inner: Rect, size: f32) {
        let card = view.snapshot.draft.cards[self.index];
        let line = LINE_SPACING * size;
        let (head, rest) = inner.split_top_bottom_at_y(inner.top() + line);
        let (rest, foot) = rest.split_top_bottom_at_y(rest.bottom() - 1.1 * line);
        let (picture, title) = rest.split_top_bottom_at_y(rest.bottom() - 1.3 * line);
        let write = |line: Rect, words: &str, font, colour| {
            canvas.fitted_label(line.center(), Align2::CENTER_CENTER, words, font, colour, line.width());
        };
        let rivals = card.taken_by.map(|holder| claims::rivals(view, holder)).unwrap_or_default();
        if rivals.is_empty() {
            write(head, slot_of(view, card.offer).map_or("", slot_name), Font::Body(size), ASH);
        } else {
            claims::draw_label(canvas, view, self.index, &rivals, head, size);
        }
        if let Some(known) = known {
            self.draw_icon(
                canvas,
                view,
                known,
                Rect::from_center_size(picture.center(), Vec2::splat(picture.size().min_elem() - 3.0)),
            );
        }
        let name = known.map_or("Upgrade".into(), |known| view.spell_name(known.spell));
        write(title, &name, Font::Heading(1.25 * size), if card.taken_by.is_some() { ASH } else { PARCHMENT });
        match (card.taken_by, known.and_then(twist_label), self.reader) {
            (Some(holder), ..) => draw_holder(canvas, view, holder, foot, size),
            (_, Some(twist), _) => write(foot, &twist, Font::Body(size), GOLD),
            (_, _, Some(seat)) => draw_gain(canvas, view, self.index, seat, foot, size),
            _ => {}
        }
    }

    /// It is dim while the card is held, and dimmer if nobody here can have it.
    fn draw_icon(&self, canvas: &Canvas, view: &View, known: Known, square: Rect) {
        let is_free = view.snapshot.draft.cards[self.index].taken_by.is_none();
        icons::fill(canvas, view, Ware::Spell(known.spell), square, is_free);
        if self.is_out_of_reach {
            canvas.add(Shape::rect_filled(square, 3.0, INK.gamma_multiply(0.3)));
        }
    }

    /// The spell at work or its icon, under its school and its twist.
    fn draw_picture(&self, canvas: &Canvas, view: &View, known: Known, rect: Rect, size: f32) {
        let ware = Ware::Spell(known.spell);
        if self.is_live && canvas.preview(rect, known, self.reader) {
            let side = (0.26 * rect.height()).min(MAX_CORNER_ICON);
            let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), rect.shrink(2.0));
            if view.snapshot.draft.cards[self.index].taken_by.is_none() {
                icons::fill(canvas, view, ware, corner, true);
            }
        } else {
            let glow = INK.lerp_to_gamma(icons::colour(view, ware), if self.is_out_of_reach { 0.05 } else { 0.25 });
            canvas.gradient_rects([(rect, [glow, INK])]);
            let (inner, side) = (rect.shrink(2.0), (rect.size().min_elem() - 4.0).min(MAX_ICON));
            // In a low picture it stands aside from the school's name.
            let anchor = if rect.aspect_ratio() > 1.5 { Align2::RIGHT_CENTER } else { Align2::CENTER_CENTER };
            let square = anchor.align_size_within_rect(Vec2::splat(side), inner);
            self.draw_icon(canvas, view, known, square);
        }
        canvas.frame(rect.expand(1.0), 2.4, if self.is_out_of_reach { SLATE } else { BRASS });

        let mut pen = rect.left_top() + vec2(5.0, 2.0);
        let twist = twist_label(known).map(|words| (words, GOLD));
        for (words, colour) in numbers::school_of(view, known.spell).into_iter().chain(twist) {
            let (font, room) = (Font::Body(size), rect.width() - 10.0);
            let width = (canvas.text_width(&words, font) + 22.0).min(rect.width() - 2.0);
            let strip = Rect::from_min_size(pen - vec2(4.0, 0.0), vec2(width, LINE_SPACING * size));
            canvas.wash(strip, [INK, INK.gamma_multiply(0.4)]);
            canvas.fitted_text(pen, Align2::LEFT_TOP, &words, font, colour, room);
            pen.y += LINE_SPACING * size;
        }
    }
}

/// A band in the holder's colour, with its emblem and its name.
fn draw_holder(canvas: &Canvas, view: &View, holder: usize, band: Rect, size: f32) {
    let colour = canvas.seat_colour(holder);
    canvas.gradient_rects([(band, [colour.lerp_to_gamma(INK, 0.25), colour.lerp_to_gamma(INK, 0.6)])]);
    let (centre, width) = (band.center() + vec2(0.6 * size, 0.0), band.width() - 2.0 * size);
    let name = canvas.fitted_text(centre, Align2::CENTER_CENTER, view.name(holder), Font::Body(size), PARCHMENT, width);
    canvas.emblem(holder, name.left_center() - vec2(0.75 * size, 0.0), 0.52 * size);
}

/// With several people here, an emblem says whose gain it is.
fn draw_gain(canvas: &Canvas, view: &View, index: usize, seat: usize, line: Rect, size: f32) {
    let (words, colour) = gain(view, index, seat);
    let indent = if view.people().eq([seat]) { 0.0 } else { 1.1 * size };
    let (centre, width) = (line.center() + vec2(indent / 2.0, 0.0), line.width() - indent);
    let written = canvas.fitted_label(centre, Align2::CENTER_CENTER, &words, Font::Body(size), colour, width);
    if indent > 0.0 {
        canvas.emblem(seat, written.left_center() - vec2(0.6 * indent, 0.0), 0.42 * size);
    }
}
