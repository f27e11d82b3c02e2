//! Each seat's card at the edge of the screen: health, knockback, score, and every cooldown.

use cinderlock_game::{Slot, TICKS_PER_SECOND, Ware, WarlockState};
use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use crate::client::View;
use crate::config::Palette;
use crate::input::Action;
use crate::scene::WarlockActor;
use crate::ui::widgets::theme::{ALARM, ASH, GOLD, INK, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font, icons};

pub(super) const HEIGHT: f32 = 86.0;
const GAP: f32 = 6.0;
/// This many cards go along the bottom of the screen, and the rest along the top.
const PER_ROW: usize = 6;
const MAX_WIDTH: f32 = 380.0;
/// A narrower card has no room for a name: its health takes that line, and its spells the rest.
const MIN_WIDTH_WITH_NAME: f32 = 240.0;
const MAX_SPELL_PITCH: f32 = 44.0;
/// A spell that has come back shines for this long.
const SHINE_TICKS: f32 = 35.0;

/// The height that cards take at the top of the screen.
pub(crate) fn top_margin(seats: usize) -> f32 {
    if seats > PER_ROW { HEIGHT + GAP } else { 0.0 }
}

/// The y above which the cards at the bottom of the screen leave room, a gap included.
pub(super) fn top_of_bottom_row(canvas: &Canvas) -> f32 {
    canvas.screen.bottom() - HEIGHT - 2.0 * GAP
}

/// The middle of what the cards leave of the screen, at most `max_height` tall.
pub(crate) fn free_space(canvas: &Canvas, seats: usize, max_height: f32) -> Rect {
    let space = canvas.screen.with_min_y(top_margin(seats) + GAP).with_max_y(top_of_bottom_row(canvas));
    space.shrink2(vec2(8.0, ((space.height() - max_height) / 2.0).max(0.0)))
}

pub(crate) fn rect(canvas: &Canvas, seats: usize, seat: usize) -> Rect {
    let pitch = ((canvas.screen.width() - GAP) / seats.min(PER_ROW) as f32).min(MAX_WIDTH + GAP);
    let (in_row, top) = if seat < PER_ROW {
        (seats.min(PER_ROW), canvas.screen.bottom() - HEIGHT - GAP)
    } else {
        (seats - PER_ROW, GAP)
    };
    let left = canvas.screen.center().x + pitch * ((seat % PER_ROW) as f32 - in_row as f32 / 2.0) + GAP / 2.0;
    Rect::from_min_size(pos2(left, top), vec2(pitch - GAP, HEIGHT))
}

/// The room that a card's frame leaves.
pub(crate) struct Layout {
    /// The first line, between the emblem and the tally.
    pub header: Rect,
    pub body: Rect,
}

/// Draws a seat's plate, with its emblem at the top left and `tally` at the top right.
pub(crate) fn frame(canvas: &Canvas, view: &View, seat: usize, rect: Rect, is_lit: bool, tally: &str) -> Layout {
    let colour = canvas.seat_colour(seat);
    let (tint, edge_darkness) = if is_lit { (0.09, 0.1) } else { (0.0, 0.65) };
    canvas.plate(rect, PLATE.lerp_to_gamma(colour, tint), colour.lerp_to_gamma(INK, edge_darkness));
    let (line, body) = rect.shrink2(vec2(6.0, 4.0)).split_top_bottom_at_y(rect.top() + 25.0);
    canvas.emblem(seat, line.left_center() + vec2(9.0, 0.0), 8.0);
    let mut right = canvas.label(line.right_center(), Align2::RIGHT_CENTER, tally, Font::Body(16.0), GOLD).left();
    if view.snapshot.leads(seat) {
        canvas.crown(pos2(right - 11.0, line.center().y), 8.0);
        right -= 20.0;
    }
    Layout { header: line.with_min_x(line.left() + 22.0).with_max_x(right - 4.0), body }
}

pub(crate) fn name(canvas: &Canvas, view: &View, seat: usize, header: Rect, is_lit: bool) {
    let colour = if is_lit { PARCHMENT } else { ASH };
    let font = Font::Heading(16.0);
    canvas.fitted_text(header.left_center(), Align2::LEFT_CENTER, view.name(seat), font, colour, header.width());
}

pub(crate) fn draw_all(canvas: &Canvas, view: &View, actors: &[WarlockActor]) {
    for (seat, (warlock, actor)) in view.snapshot.warlocks.iter().zip(actors).enumerate() {
        let rect = rect(canvas, view.seats.len(), seat);
        let points = format!("★{}", view.snapshot.scores[seat].points);
        let Layout { header, body } = frame(canvas, view, seat, rect, warlock.alive, &points);
        if rect.width() >= MIN_WIDTH_WITH_NAME {
            let (health_line, below) = body.split_top_bottom_at_y(body.top() + 14.0);
            name(canvas, view, seat, header, warlock.alive);
            health_and_knockback(canvas, view, health_line, warlock, actor);
            spells(canvas, view, seat, below);
        } else {
            health_and_knockback(canvas, view, header, warlock, actor);
            spells(canvas, view, seat, body);
        }
    }
}

fn health_and_knockback(canvas: &Canvas, view: &View, line: Rect, warlock: &WarlockState, actor: &WarlockActor) {
    let has_room_for_words = line.width() > 100.0;
    let width = if has_room_for_words { line.width() - 46.0 } else { line.width() };
    let bar = Rect::from_min_size(line.left_center() - vec2(0.0, 5.0), vec2(width, 9.0));
    health_bar(canvas, view, bar, warlock, actor);
    if has_room_for_words {
        let (words, colour) = if warlock.alive {
            knockback(warlock)
        } else {
            (String::from(if warlock.ghost { "Ghost" } else { "Out" }), ASH)
        };
        canvas.label(line.right_center() - vec2(0.0, 1.0), Align2::RIGHT_CENTER, &words, Font::Body(14.0), colour);
    }
}

struct SpellTile {
    slot: Slot,
    ware: Ware,
    rect: Rect,
    cooldown: u32,
}

/// The spells that `seat` has, in the order of their slots, in one row or two, whichever makes them larger.
pub(crate) fn spells(canvas: &Canvas, view: &View, seat: usize, space: Rect) {
    let snapshot = view.snapshot;
    let warlock = &snapshot.warlocks[seat];
    let known = Slot::ALL.into_iter().filter_map(|slot| Some((slot, snapshot.spell(seat, slot)?)));
    let count = known.clone().count();
    let columns_for = |rows: usize| count.div_ceil(rows).max(1);
    let pitch_for =
        |rows: usize| (space.size() / vec2(columns_for(rows) as f32, rows as f32)).min_elem().min(MAX_SPELL_PITCH);
    let rows = if pitch_for(2) > pitch_for(1) { 2 } else { 1 };
    let columns = columns_for(rows);
    let pitch = pitch_for(rows);

    let tiles = known.enumerate().map(|(index, (slot, known))| {
        let offset = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5 - rows as f32 / 2.0);
        let rect = Rect::from_center_size(space.left_center() + offset * pitch, Vec2::splat(pitch - 2.5));
        SpellTile { slot, ware: Ware::Spell(known.spell), rect, cooldown: warlock.cooldown(slot, snapshot.tick) }
    });
    canvas.gradient_rects(tiles.clone().flat_map(|tile| tile_backing(&tile, warlock, snapshot.tick)));

    for SpellTile { slot, ware, rect, cooldown } in tiles {
        icons::draw(canvas, ware, rect.center(), rect.width() * 0.38, cooldown == 0 && can_cast(warlock));
        if cooldown > 0 && can_cast(warlock) && pitch > 20.0 {
            let seconds = cooldown.div_ceil(TICKS_PER_SECOND).to_string();
            let corner = rect.right_bottom() + vec2(0.0, 0.1 * pitch);
            canvas.label(corner, Align2::RIGHT_BOTTOM, &seconds, Font::Body(pitch * 0.52), PARCHMENT);
        } else if pitch > 30.0
            && let Some((device, local)) = view.held(seat)
            && let Some(key) = local.controls.key(local.controls.scheme(device), Action::cast(slot))
        {
            let corner = rect.right_bottom() + vec2(1.5, 3.0);
            canvas.glyph(key, local.glyphs, corner, Align2::RIGHT_BOTTOM, (0.42 * pitch).max(17.0));
        }
    }
}

fn can_cast(warlock: &WarlockState) -> bool {
    warlock.alive || warlock.ghost
}

/// A ready spell has a bright edge round a dark face. One that is cooling fills up from the bottom.
fn tile_backing(tile: &SpellTile, warlock: &WarlockState, tick: u32) -> [(Rect, [Color32; 2]); 2] {
    let &SpellTile { slot, ware, rect, cooldown } = tile;
    let shade = |darkness| icons::colour(ware).lerp_to_gamma(INK, darkness);
    if cooldown == 0 && can_cast(warlock) {
        let shine = warlock.ready_for(slot, tick).map_or(0.0, |ticks| (1.0 - ticks as f32 / SHINE_TICKS).max(0.0));
        let edge = [0.0, 0.3].map(|darkness| shade(darkness).lerp_to_gamma(Color32::WHITE, shine));
        return [(rect.expand(0.5 + 2.0 * shine), edge), (rect.shrink(0.9), [shade(0.64), shade(0.8)])];
    }
    let empty =
        if can_cast(warlock) { cooldown as f32 / warlock.full_cooldown(slot).max(cooldown) as f32 } else { 1.0 };
    [(rect, [INK; 2]), (rect.with_min_y(rect.top() + rect.height() * empty), [shade(0.8); 2])]
}

pub(super) fn health_bar(canvas: &Canvas, view: &View, rect: Rect, warlock: &WarlockState, actor: &WarlockActor) {
    let healthy = match view.palette {
        Palette::Usual => Color32::from_rgb(84, 214, 84),
        Palette::ColourBlind => Color32::from_rgb(90, 180, 255),
    };
    let share = warlock.health / warlock.full_health;
    let colour = colour_ramp([healthy, Color32::from_rgb(240, 204, 56), ALARM], (1.0 - share) * 1.25);
    canvas.bar(rect, &[(actor.trailing_health / warlock.full_health, PARCHMENT), (share, colour)]);
}

/// How much further the next hit will push, in words and in a colour that grows hotter with it.
pub(super) fn knockback(warlock: &WarlockState) -> (String, Color32) {
    let colour = colour_ramp([PARCHMENT, GOLD, Color32::from_rgb(255, 84, 56)], warlock.damage_taken / 100.0);
    (format!("+{}%", warlock.damage_taken.round() as u32), colour)
}

fn colour_ramp([cool, warm, hot]: [Color32; 3], level: f32) -> Color32 {
    let level = level.clamp(0.0, 1.0) * 2.0;
    if level < 1.0 { cool.lerp_to_gamma(warm, level) } else { warm.lerp_to_gamma(hot, level - 1.0) }
}
