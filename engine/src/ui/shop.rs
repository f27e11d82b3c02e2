//! The shop: one table of wares, and on each seat's card what its cursor would buy.

use cinderlock_game::{Kit, Known, Slot, TICKS_PER_SECOND, Unavailable, Ware};
use egui::{Align2, Rect, pos2, vec2};

use super::hud::card;
use super::widgets::canvas::*;
use super::widgets::{icons, tiles};
use crate::app::{Picker, SHOP_COLUMNS, Tile};
use crate::client::View;
use crate::content::descriptions::{self, describe_perks, item_name, slot_name};
use crate::input::Shortcut;

const LARGEST_TILE: egui::Vec2 = vec2(176.0, 66.0);

fn name(ware: Ware) -> String {
    match ware {
        Ware::Spell(spell) => spell.name().into(),
        Ware::Item(item) => item_name(item),
        _ => String::new(),
    }
}

/// What it would cost `seat`, or why it cannot be had; and whether it can be had now.
fn tag(view: &View, seat: usize, ware: Ware) -> (String, bool) {
    let kit = &view.snapshot.kits[seat];
    match (view.rules.price(kit, ware), kit.level(ware)) {
        (Ok(price), 0) => (format!("costs {price}"), price <= kit.gold),
        (Ok(price), level) => (format!("level {} costs {price}", level + 1), price <= kit.gold),
        (Err(Unavailable::RuledOutBy(rival)), _) => (format!("has {}", name(rival)), false),
        (Err(_), level) => (format!("level {level}, the top"), false),
    }
}

pub(super) fn draw(canvas: &Canvas, view: &View, picker: &Picker) {
    let progress = &view.snapshot.progress;
    canvas.shade(225, 190);
    (0..view.seats.len()).for_each(|seat| draw_card(canvas, view, picker, seat));
    let space = card::free_space(canvas, view.seats.len());
    let space = space.shrink2(vec2(8.0, ((space.height() - 500.0) / 2.0).max(0.0)));
    let left = progress.phase_ends.saturating_sub(view.snapshot.tick);
    let title = format!(
        "Shop before {} {}: {} s",
        super::hud::round_word(&view.snapshot).to_lowercase(),
        progress.round,
        left.div_ceil(TICKS_PER_SECOND)
    );
    tiles::heading(
        canvas,
        space.top(),
        &title,
        left as f32 / progress.phase_ends.saturating_sub(progress.round_began).max(1) as f32,
    );

    if let Some(own) = view.seats.iter().find(|own| own.device().is_some()) {
        let key = own.glyphs.key(Shortcut::CONFIRM);
        canvas.line(space.left_top() + vec2(100.0, 41.0), "{} Buy", &[key], own.glyphs, 16.0, 110.0);
        if key == Shortcut::CONFIRM.pad {
            canvas.line(
                space.right_top() + vec2(-90.0, 41.0),
                "{} Ready",
                &[Shortcut::READY.pad],
                own.glyphs,
                16.0,
                140.0,
            );
        }
    }
    let table = space.with_min_y(space.top() + 70.0).with_max_y(space.bottom() - 26.0);
    let pitch = (table.width() / SHOP_COLUMNS as f32).min(LARGEST_TILE.x);
    for (nth, &slot) in Slot::COLUMNS.iter().enumerate() {
        let x = table.center().x + pitch * (nth as f32 + 0.5 - SHOP_COLUMNS as f32 / 2.0);
        canvas.text(pos2(x, table.top() - 9.0), Align2::CENTER_CENTER, slot_name(slot), Font::Heading(15.0), BRASS);
    }
    // Prices differ from seat to seat, so the table has them only for someone who shops alone.
    let alone = view.people().next().filter(|_| view.people().count() == 1);
    tiles::grid(
        canvas,
        view,
        picker,
        table,
        LARGEST_TILE,
        |_| true,
        |tile, rect| draw_tile(canvas, view, alone, tile, rect),
    );

    let reader = picker.latest.or(view.people().next());
    if let Some((seat, Tile::Ware(ware))) = reader.and_then(|seat| Some((seat, picker.tile(seat)?))) {
        tiles::caption(
            canvas,
            space.bottom() - 11.0,
            &format!("{}: {}", name(ware), describe_spell(view, seat, ware)),
            PARCHMENT,
        );
    }
}

/// Its next level, or at the top its present one.
fn describe_spell(view: &View, seat: usize, ware: Ware) -> String {
    let kit = &view.snapshot.kits[seat];
    let level = (kit.level(ware) + u8::from(view.rules.price(kit, ware) != Err(Unavailable::AtTheTop))).max(1);
    match ware {
        Ware::Spell(spell) => {
            let known = Known::new(spell, level);
            descriptions::describe_spell(known, &view.numbers(seat, known))
        }
        Ware::Item(item) => {
            let mut with_it = Kit::default();
            with_it.items.push((item, level));
            describe_perks(&with_it.perks(&view.rules))
        }
        _ => String::new(),
    }
}

fn draw_tile(canvas: &Canvas, view: &View, shopper: Option<usize>, tile: Tile, rect: Rect) {
    let Tile::Ware(ware) = tile else {
        canvas.plate(rect, EMBER, GOLD);
        canvas.text(rect.center(), Align2::CENTER_CENTER, "Ready", Font::Heading(22.0), GOLD);
        return;
    };
    let (tag, is_open) = shopper.map_or((String::new(), true), |seat| tag(view, seat, ware));
    let is_owned = shopper.is_some_and(|seat| view.snapshot.kits[seat].level(ware) > 0);
    let lit = is_open || is_owned;
    canvas.plate(
        rect,
        icons::colour(ware).lerp_to_gamma(INK, if is_owned { 0.78 } else { 0.94 }),
        if is_owned { GOLD } else { BRASS.lerp_to_gamma(INK, 0.55) },
    );
    let radius = (rect.height() * 0.3).min(rect.width() * 0.11);
    icons::draw(canvas, ware, rect.left_center() + vec2(radius + 7.0, 0.0), radius, lit);
    let (left, drop) = (rect.left_center() + vec2(2.0 * radius + 13.0, 0.0), if tag.is_empty() { 0.0 } else { 9.0 });
    let width = rect.right() - left.x - 5.0;
    canvas.fitted_text(
        left - vec2(0.0, drop),
        Align2::LEFT_CENTER,
        &name(ware),
        Font::Heading(17.0),
        if lit { PARCHMENT } else { ASH },
        width,
    );
    canvas.fitted_text(
        left + vec2(0.0, drop),
        Align2::LEFT_CENTER,
        &tag,
        Font::Body(13.0),
        if is_open { GOLD } else { ASH },
        width,
    );
}

fn draw_card(canvas: &Canvas, view: &View, picker: &Picker, seat: usize) {
    let kit = &view.snapshot.kits[seat];
    let rect = card::place(canvas, view.seats.len(), seat);
    let [line, body] = card::frame(canvas, view, seat, rect, true, &format!("{} gold", kit.gold));
    if line.width() > 60.0 {
        card::name(canvas, view, seat, line, true);
    }
    let (words, colour) = match (picker.tile(seat), view.seats[seat].device()) {
        _ if kit.ready => ("Ready".into(), GREEN),
        (Some(Tile::Ware(ware)), Some(_)) => {
            let (tag, is_open) = tag(view, seat, ware);
            (
                if body.width() < 200.0 { tag } else { format!("{}, {tag}", name(ware)) },
                if is_open { PARCHMENT } else { ASH },
            )
        }
        _ => ("Shopping".into(), ASH),
    };
    canvas.fitted_text(
        body.left_top() + vec2(0.0, 7.0),
        Align2::LEFT_CENTER,
        &words,
        Font::Body(14.0),
        colour,
        body.width(),
    );
    card::spells(canvas, view, seat, body.with_min_y(body.top() + 17.0));
}
