//! A ware's tile, and what the ware would cost a seat.

use std::borrow::Cow;

use cinderlock_game::sim::{Unavailable, Ware};
use egui::{Align2, Rect, Vec2, vec2};

use crate::client::View;
use crate::content::descriptions::ARROW;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};

/// With less room than this beside its icon a tile has no name, and with less height only one line.
const MIN_NAME_WIDTH: f32 = 56.0;
const MIN_TWO_LINE_HEIGHT: f32 = 27.0;
const OWNER_RADIUS: f32 = 5.0;

pub(super) fn ware_name<'a>(view: &View<'a>, ware: Ware) -> Cow<'a, str> {
    match ware {
        Ware::Spell(spell) => view.spell_name(spell),
        Ware::Item(item) => view.item_name(item),
        _ => "".into(),
    }
}

/// What a ware would cost one seat, or why it cannot be had.
#[derive(Clone, Copy)]
pub(super) struct PriceTag {
    pub price: Result<u32, Unavailable>,
    /// The level that the seat has.
    pub level: u8,
    pub can_buy: bool,
}

impl PriceTag {
    pub(super) fn new(view: &View, seat: usize, ware: Ware) -> Self {
        let kit = &view.snapshot.kits[seat];
        let price = view.rules.cost(kit, ware);
        Self { price, level: kit.level(ware), can_buy: price.is_ok_and(|price| price <= kit.gold) }
    }

    pub(super) fn in_full(self, view: &View) -> String {
        match (self.price, self.level) {
            (Ok(price), 0) => format!("New, {price} gold"),
            (Ok(price), level) => format!("Level {level} {ARROW} {}, {price} gold", level.saturating_add(1)),
            (Err(Unavailable::RuledOutBy(rival)), _) => format!("Not with {}", ware_name(view, rival)),
            (Err(_), level) => format!("Level {level}, the top"),
        }
    }
}

/// What a ware costs those here who can have it: one price, or the least and the most. A full one has more words.
fn price_words(tags: impl Iterator<Item = PriceTag> + Clone, is_full: bool) -> Option<String> {
    let prices = tags.clone().filter_map(|tag| tag.price.ok());
    let level = tags.clone().map(|tag| tag.level).reduce(|one, other| if one == other { one } else { 0 })?;
    Some(match prices.clone().min().zip(prices.max()) {
        Some((least, most)) if least != most => format!("{least}-{most}{}", if is_full { " gold" } else { "" }),
        Some((price, _)) if !is_full => price.to_string(),
        Some((price, _)) if level == 0 => format!("{price} gold"),
        Some((price, _)) => format!("Lv {level}, {price} gold"),
        None if level == 0 => return None,
        None if is_full => format!("Lv {level}, top"),
        None => "top".into(),
    })
}

pub(super) fn draw(canvas: &Canvas, view: &View, ware: Ware, rect: Rect) {
    let tags = view.people().map(|seat| PriceTag::new(view, seat, ware));
    let can_buy = tags.clone().any(|tag| tag.can_buy);
    let is_owned = tags.clone().any(|tag| tag.level > 0);
    let is_lit = is_owned || can_buy || view.people().next().is_none();
    if is_owned {
        canvas.plate(rect, SLATE.lerp_to_gamma(icons::colour(view, ware), 0.3), GOLD);
    } else {
        canvas.plate(rect, SLATE.lerp_to_gamma(INK, if is_lit { 0.0 } else { 0.4 }), BRASS.lerp_to_gamma(INK, 0.35));
    }
    let side = (rect.height() - 5.0).min(0.48 * rect.width()).min(26.0_f32.max(0.26 * rect.width()));
    let picture = Rect::from_center_size(rect.left_center() + vec2(side / 2.0 + 3.0, 0.0), Vec2::splat(side));
    icons::fill(canvas, view, ware, picture, is_lit);
    if is_owned && !tags.clone().all(|tag| tag.level > 0) {
        draw_owners(canvas, view, ware, rect);
    }

    let text = rect.with_min_x(picture.right() + 3.0).with_max_x(rect.right() - 4.0);
    let has_name = text.width() >= MIN_NAME_WIDTH;
    let has_two_lines = has_name && rect.height() >= MIN_TWO_LINE_HEIGHT;
    let price = price_words(tags, has_two_lines);
    let size = (0.42 * rect.height()).min(text.width() / 6.0).clamp(12.5, 17.0);
    let half_line = vec2(0.0, if has_two_lines && price.is_some() { 0.54 * size } else { 0.0 });
    let mut room = text.width();
    if has_name {
        let (at, colour) = (text.left_center() - half_line, if is_lit { PARCHMENT } else { ASH });
        let name = canvas.fitted_label(at, Align2::LEFT_CENTER, &ware_name(view, ware), Font::Body(size), colour, room);
        room -= if has_two_lines { 0.0 } else { name.width() + 2.0 };
    }
    let font = Font::Body((0.85 * size).max(12.5));
    if let Some(price) = price.filter(|price| has_two_lines || canvas.text_width(price, font) <= room) {
        let anchor = if has_two_lines { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        let at = anchor.pos_in_rect(&text) + half_line;
        canvas.fitted_label(at, anchor, &price, font, if can_buy { GOLD } else { ASH }, room);
    }
}

/// An emblem on the tile's upper edge for each person here who has the ware.
fn draw_owners(canvas: &Canvas, view: &View, ware: Ware, rect: Rect) {
    let owners = view.people().filter(|&seat| view.snapshot.kits[seat].level(ware) > 0);
    let pitch = (2.0 * OWNER_RADIUS).min((rect.width() - 12.0) / owners.clone().count().max(1) as f32);
    for (nth, seat) in owners.enumerate() {
        canvas.emblem(seat, rect.right_top() + vec2(-OWNER_RADIUS - pitch * nth as f32, 2.0), OWNER_RADIUS);
    }
}
