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
const OWNER_MARK: Vec2 = vec2(5.0, 5.0);

pub(super) fn ware_name<'a>(view: &View<'a>, ware: Ware) -> Cow<'a, str> {
    match ware {
        Ware::Spell(spell) => view.spell_name(spell),
        Ware::Item(item) => view.item_name(item),
        _ => "".into(),
    }
}

/// What a ware would cost one seat, or why it cannot be had.
#[derive(Clone, Copy, PartialEq)]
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

    fn in_brief(self, has_room: bool) -> String {
        match (self.price, self.level) {
            (Ok(price), _) if !has_room => price.to_string(),
            (Ok(price), 0) => format!("{price} gold"),
            (Ok(price), level) => format!("Lv {level}, {price} gold"),
            (Err(Unavailable::RuledOutBy(_)), _) => String::new(),
            (Err(_), level) if has_room => format!("Lv {level}, top"),
            (Err(_), _) => "top".into(),
        }
    }
}

/// Prices differ from seat to seat, so a tile shows one only if it is the same for everyone here.
pub(super) fn draw(canvas: &Canvas, view: &View, ware: Ware, rect: Rect) {
    let tags = view.people().map(|seat| PriceTag::new(view, seat, ware));
    let shared = tags.clone().next().filter(|first| tags.clone().all(|tag| tag.price == first.price));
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
    if view.people().count() > 1 {
        draw_owners(canvas, view, ware, rect);
    }

    let left = picture.right_center() + vec2(3.0, 0.0);
    let width = rect.right() - left.x - 3.0;
    let has_name = width >= MIN_NAME_WIDTH;
    let tag = shared.filter(|_| !has_name || rect.height() >= MIN_TWO_LINE_HEIGHT);
    let size = (0.42 * rect.height()).clamp(12.5, 17.0);
    let half_line = vec2(0.0, if has_name && tag.is_some() { 0.5 * size } else { 0.0 });
    if has_name {
        let colour = if is_lit { PARCHMENT } else { ASH };
        canvas.fitted_label(left - half_line, Align2::LEFT_CENTER, &ware_name(view, ware), Font::Body(size), colour, width);
    }
    if let Some(tag) = tag {
        let (font, colour) = (Font::Body((0.85 * size).max(12.5)), if can_buy { GOLD } else { ASH });
        canvas.fitted_label(left + half_line, Align2::LEFT_CENTER, &tag.in_brief(has_name), font, colour, width);
    }
}

/// An emblem on the tile's lower edge for each person here who has the ware.
fn draw_owners(canvas: &Canvas, view: &View, ware: Ware, rect: Rect) {
    let owners = view.people().filter(|&seat| view.snapshot.kits[seat].level(ware) > 0);
    let pitch = (2.0 * OWNER_MARK.x).min((rect.width() - 12.0) / owners.clone().count().max(1) as f32);
    for (nth, seat) in owners.enumerate() {
        canvas.emblem(seat, rect.right_bottom() - OWNER_MARK - vec2(pitch * nth as f32, -2.0), OWNER_MARK.x);
    }
}
