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
const MIN_ICON: f32 = 19.0;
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

/// What a ware costs those here who have least of it. A full one has more words.
fn price_words(tags: impl Iterator<Item = PriceTag> + Clone, is_full: bool) -> Option<String> {
    let level = tags.clone().map(|tag| tag.level).reduce(|one, other| if one == other { one } else { 0 })?;
    Some(match tags.filter_map(|tag| Some((tag.level, tag.price.ok()?))).min() {
        Some((_, price)) if !is_full => price.to_string(),
        Some((_, price)) if level == 0 => format!("{price} gold"),
        Some((_, price)) => format!("Lv {level}, {price} gold"),
        None if level == 0 => return None,
        None if is_full => format!("Lv {level}, top"),
        None => "top".into(),
    })
}

/// `headed_price` is one that the tile's heading gives, and that the tile need not repeat.
pub(super) fn draw(canvas: &Canvas, view: &View, ware: Ware, rect: Rect, headed_price: Option<u32>) {
    let tags = view.people().map(|seat| PriceTag::new(view, seat, ware));
    let can_buy = tags.clone().any(|tag| tag.can_buy);
    let is_owned = tags.clone().any(|tag| tag.level > 0);
    let is_lit = is_owned || can_buy || view.people().next().is_none();
    if is_owned {
        canvas.plate(rect, SLATE.lerp_to_gamma(icons::colour(view, ware), 0.3), GOLD);
    } else {
        canvas.plate(rect, SLATE.lerp_to_gamma(INK, if is_lit { 0.0 } else { 0.4 }), BRASS.lerp_to_gamma(INK, 0.35));
    }
    let side = (rect.height() - 5.0).min(0.48 * rect.width()).min(MIN_ICON.max(0.21 * rect.width()));
    let mut picture = Rect::from_center_size(rect.left_center() + vec2(side / 2.0 + 3.0, 0.0), Vec2::splat(side));
    let text = rect.with_min_x(picture.right() + 2.0).with_max_x(rect.right() - 3.0);
    let has_name = text.width() >= MIN_NAME_WIDTH;
    let has_two_lines = has_name && rect.height() >= MIN_TWO_LINE_HEIGHT;
    let is_headed = headed_price.is_some_and(|price| price_words(tags.clone(), false) == Some(price.to_string()));
    let wordings = [has_two_lines, false].map(|is_full| price_words(tags.clone(), is_full));
    let fits = |words: &String| canvas.fit(words, Font::Body(12.5), text.width()).0 == *words;
    let price = wordings.into_iter().flatten().find(fits).filter(|_| !is_headed);
    if !has_name && price.is_none() {
        picture = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem() - 1.0));
    }
    icons::fill(canvas, view, ware, picture, is_lit);
    if is_owned && !tags.clone().all(|tag| tag.level > 0) {
        draw_owners(canvas, view, ware, rect);
    }

    let size = (0.42 * rect.height()).min(text.width() / 6.0).clamp(12.5, 17.0);
    let half_line = vec2(0.0, if has_two_lines && price.is_some() { 0.54 * size } else { 0.0 });
    let mut room = text.width();
    if let Some(price) = &price {
        let anchor = if has_two_lines { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
        let (at, font) = (anchor.pos_in_rect(&text) + half_line, Font::Body((0.85 * size).max(12.5)));
        let written = canvas.fitted_label(at, anchor, price, font, if can_buy { GOLD } else { ASH }, room);
        room -= if has_two_lines { 0.0 } else { written.width() + 3.0 };
    }
    if has_name {
        let (name, font) = (ware_name(view, ware), Font::Body(size));
        let write = |down: f32, words: &str| {
            let (at, colour) = (text.left_center() + vec2(0.0, down), if is_lit { PARCHMENT } else { ASH });
            canvas.fitted_label(at, Align2::LEFT_CENTER, words, font, colour, room);
        };
        let wraps = has_two_lines && price.is_none() && canvas.text_width(&name, font) > room;
        match name.rsplit_once(' ').filter(|_| wraps) {
            Some((first, second)) => {
                write(-0.54 * size, first);
                write(0.54 * size, second);
            }
            None => write(-half_line.y, &name),
        }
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
