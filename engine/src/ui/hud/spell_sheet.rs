//! Everything that a seat has: each spell with its button and its numbers, and what its items add up to.

use cinderlock_game::Slot;
use cinderlock_game::sim::{Known, Ware};
use egui::{Align, Align2, Color32, Rect, Shape, vec2};

use crate::client::View;
use crate::content::descriptions::{TWIST_SIGN, describe_perks, key_numbers, twist_name};
use crate::input::{Action, Shortcut};
use crate::ui::widgets::theme::{ASH, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, icons};

const WIDTH: f32 = 760.0;
const TITLE_HEIGHT: f32 = 56.0;
const ROW_HEIGHT: f32 = 49.0;
const ITEMS_HEIGHT: f32 = 88.0;
const MAX_ITEM_PITCH: f32 = 160.0;
const MIN_NAMED_ITEM_PITCH: f32 = 135.0;
const ROW_FILL: Color32 = Color32::from_rgb(38, 28, 38);
const PROMPTS_HEIGHT: f32 = 44.0;

pub(crate) fn draw(canvas: &Canvas, view: &View, seat: usize, prompts: &[(Shortcut, &str)]) {
    let kit = &view.snapshot.kits[seat];
    let spells: Vec<Known> = Slot::ALL.into_iter().filter_map(|slot| view.known(seat, slot)).collect();
    let items_height = if kit.items.is_empty() { 0.0 } else { ITEMS_HEIGHT };
    let height = TITLE_HEIGHT + ROW_HEIGHT * spells.len() as f32 + items_height + PROMPTS_HEIGHT;
    let frame = Rect::from_center_size(canvas.screen.center(), vec2(WIDTH, height));
    canvas.panel(frame);

    let title = format!("Spells: {}", view.name(seat));
    let at = frame.center_top() + vec2(0.0, TITLE_HEIGHT / 2.0 + 3.0);
    let drawn = canvas.fitted_text(at, Align2::CENTER_CENTER, &title, Font::Heading(30.0), GOLD, WIDTH - 120.0);
    canvas.emblem(seat, drawn.left_center() - vec2(22.0, 0.0), 12.0);

    let mut space = frame.shrink2(vec2(16.0, 0.0)).with_min_y(frame.top() + TITLE_HEIGHT);
    for known in spells {
        let (row, rest) = space.split_top_bottom_at_y(space.top() + ROW_HEIGHT);
        draw_spell(canvas, view, seat, known, row.shrink2(vec2(0.0, 1.5)));
        space = rest;
    }
    if !kit.items.is_empty() {
        draw_items(canvas, view, seat, space);
    }
    canvas.prompts(frame.center_bottom() - vec2(0.0, 24.0), prompts, 15.0);
}

fn draw_spell(canvas: &Canvas, view: &View, seat: usize, known: Known, rect: Rect) {
    let ware = Ware::Spell(known.spell);
    canvas.add(Shape::rect_filled(rect, 5.0, ROW_FILL));
    if let Some((device, local)) = view.held(seat)
        && let Some(key) = local.controls.key(local.controls.scheme(device), Action::cast(view.slot(known.spell)))
    {
        canvas.glyph(key, local.glyphs, rect.left_center() + vec2(38.0, 0.0), Align2::CENTER_CENTER, 26.0);
    }
    icons::draw(canvas, view, ware, rect.left_center() + vec2(94.0, 0.0), 16.0, true);

    let text = rect.with_min_x(rect.left() + 122.0).with_max_x(rect.right() - 10.0);
    let (top, bottom) = text.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.54);
    let write = |space: Rect, anchor: Align2, words: &str, font, colour: Color32| {
        canvas.fitted_text(anchor.pos_in_rect(&space), anchor, words, font, colour, space.width())
    };
    let name = view.spell_name(known.spell);
    write(top.with_max_x(top.left() + 140.0), Align2::LEFT_CENTER, &name, Font::Heading(18.0), PARCHMENT);
    let twist = known.twist.map(|twist| format!("  {TWIST_SIGN} {}", twist_name(twist))).unwrap_or_default();
    let level = format!("Level {}{twist}", known.level);
    write(top.with_min_x(top.left() + 145.0), Align2::LEFT_CENTER, &level, Font::Body(15.0), GOLD);
    let numbers = key_numbers(view.rules, known, &view.stats(seat, known)).join(", ");
    write(top.with_min_x(top.center().x), Align2::RIGHT_CENTER, &numbers, Font::Body(15.0), PARCHMENT);
    write(bottom, Align2::LEFT_CENTER, view.spell_text(known.spell), Font::Body(15.0), ASH);
}

/// Each item's icon and level, with its name if there is room, and then what they do together.
fn draw_items(canvas: &Canvas, view: &View, seat: usize, space: Rect) {
    let kit = &view.snapshot.kits[seat];
    let pitch = (space.width() / kit.items.len() as f32).min(MAX_ITEM_PITCH);
    let first = space.center_top() + vec2(-pitch * kit.items.len() as f32 / 2.0, 20.0);
    for (index, &(item, level)) in kit.items.iter().enumerate() {
        let left = first + vec2(pitch * index as f32, 0.0);
        icons::draw(canvas, view, Ware::Item(item), left + vec2(20.0, 0.0), 12.0, true);
        let words =
            if pitch > MIN_NAMED_ITEM_PITCH { format!("{} {level}", view.item_name(item)) } else { level.to_string() };
        canvas.fitted_text(left + vec2(37.0, 0.0), Align2::LEFT_CENTER, &words, Font::Body(15.0), GOLD, pitch - 37.0);
    }
    // A line may break only between two perks.
    let perks = describe_perks(&kit.perks(view.rules)).replace(' ', "\u{a0}").replace(",\u{a0}", ", ");
    if !perks.is_empty() {
        let lines = space.with_min_y(space.top() + 38.0).with_max_y(space.top() + ITEMS_HEIGHT + 6.0);
        canvas.wrapped(lines, Align::Center, &format!("Together: {perks}"), 14.0, PARCHMENT);
    }
}
