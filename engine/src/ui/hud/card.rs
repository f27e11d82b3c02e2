//! Each seat's card at the edge of the screen: health, knockback, score, and every cooldown.

use cinderlock_game::{Slot, Spell, TICKS_PER_SECOND, Ware, WarlockState};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

use crate::client::View;
use crate::config::Palette;
use crate::input::Action;
use crate::scene::WarlockActor;
use crate::ui::widgets::canvas::*;
use crate::ui::widgets::icon_atlas::AtlasIcon;
use crate::ui::widgets::icons;

const IN_A_ROW: usize = 6;
const WIDEST: f32 = 380.0;
/// Under this width a fighter's card has its spells in two rows, and no room for a name.
const WIDE: f32 = 240.0;
pub(crate) const HEIGHT: f32 = 86.0;
pub(crate) const GAP: f32 = 6.0;
/// A spell that has come back shines for this long.
const SHINE_TICKS: f32 = 35.0;

/// The height that cards take at the top of the screen: the first six are at the bottom.
pub(crate) fn top_margin(seats: usize) -> f32 {
    if seats > IN_A_ROW { HEIGHT + GAP } else { 0.0 }
}

/// What the cards leave of the screen.
pub(crate) fn free_space(canvas: &Canvas, seats: usize) -> Rect {
    canvas.screen.with_min_y(top_margin(seats) + GAP).with_max_y(canvas.screen.bottom() - HEIGHT - 2.0 * GAP)
}

pub(crate) fn place(canvas: &Canvas, seats: usize, seat: usize) -> Rect {
    let pitch = ((canvas.screen.width() - GAP) / seats.min(IN_A_ROW) as f32).min(WIDEST + GAP);
    let (in_row, top) = match seat {
        ..IN_A_ROW => (seats.min(IN_A_ROW), canvas.screen.bottom() - HEIGHT - GAP),
        _ => (seats - IN_A_ROW, GAP),
    };
    let left = canvas.screen.center().x + pitch * ((seat % IN_A_ROW) as f32 - in_row as f32 / 2.0) + GAP / 2.0;
    Rect::from_min_size(pos2(left, top), vec2(pitch - GAP, HEIGHT))
}

/// Draws a seat's plate and emblem, with `figure` opposite. Returns what is left of that line, and the space below it.
pub(crate) fn frame(canvas: &Canvas, view: &View, seat: usize, rect: Rect, lit: bool, figure: &str) -> [Rect; 2] {
    let colour = canvas.colour(seat);
    canvas.plate(
        rect,
        PLATE.lerp_to_gamma(colour, if lit { 0.09 } else { 0.0 }),
        colour.lerp_to_gamma(INK, if lit { 0.1 } else { 0.65 }),
    );
    let (line, body) = rect.shrink2(vec2(6.0, 4.0)).split_top_bottom_at_y(rect.top() + 25.0);
    canvas.emblem(seat, line.left_center() + vec2(9.0, 0.0), 8.0);
    let mut right = canvas.label(line.right_center(), Align2::RIGHT_CENTER, figure, Font::Body(16.0), GOLD).left();
    if view.leads(seat) {
        canvas.crown(pos2(right - 11.0, line.center().y), 8.0);
        right -= 20.0;
    }
    [line.with_min_x(line.left() + 22.0).with_max_x(right - 4.0), body]
}

pub(crate) fn name(canvas: &Canvas, view: &View, seat: usize, line: Rect, lit: bool) {
    let colour = if lit { PARCHMENT } else { ASH };
    canvas.fitted_text(
        line.left_center(),
        Align2::LEFT_CENTER,
        view.name(seat),
        Font::Heading(16.0),
        colour,
        line.width(),
    );
}

pub(crate) fn draw_all(canvas: &Canvas, view: &View, figures: &[WarlockActor]) {
    for (seat, (warlock, figure)) in view.snapshot.warlocks.iter().zip(figures).enumerate() {
        let (rect, points) = (place(canvas, view.seats.len(), seat), view.snapshot.scores[seat].points);
        let [line, body] = frame(canvas, view, seat, rect, warlock.alive, &format!("★{points}"));
        let (state, colour) = match (warlock.alive, warlock.ghost) {
            (true, _) => (knockback(warlock), knockback_colour(warlock)),
            (_, true) => ("Ghost".into(), ASH),
            _ => ("Out".into(), ASH),
        };
        let is_wide = rect.width() >= WIDE;
        let (bar, below) = body.split_top_bottom_at_y(body.top() + 14.0);
        if is_wide {
            name(canvas, view, seat, line, warlock.alive);
        }
        let bar = if is_wide { bar } else { line };
        let has_room = bar.width() > 100.0;
        health_bar(
            canvas,
            view,
            Rect::from_min_size(
                bar.left_center() - vec2(0.0, 5.0),
                vec2(bar.width() - 46.0 * f32::from(has_room), 9.0),
            ),
            warlock,
            figure,
        );
        if has_room {
            canvas.label(bar.right_center() - vec2(0.0, 1.0), Align2::RIGHT_CENTER, &state, Font::Body(14.0), colour);
        }
        spells(canvas, view, seat, if is_wide { below } else { body });
    }
}

/// Those that it has, in the order of their slots, in as many rows as makes them largest.
pub(crate) fn spells(canvas: &Canvas, view: &View, seat: usize, space: Rect) {
    let (snapshot, warlock, own) = (&view.snapshot, &view.snapshot.warlocks[seat], &view.seats[seat]);
    let known = || Slot::ALL.into_iter().filter_map(|slot| Some((slot, snapshot.spell(seat, slot)?)));
    let layout = |rows: usize| {
        let in_row = known().count().div_ceil(rows).max(1);
        ((space.width() / in_row as f32).min(space.height() / rows as f32).min(44.0), in_row, rows)
    };
    let (pitch, in_row, rows) = if layout(2).0 > layout(1).0 { layout(2) } else { layout(1) };
    let can_cast = warlock.alive || warlock.ghost;
    let tiles = known().enumerate().map(|(nth, (slot, known))| {
        let offset = vec2((nth % in_row) as f32 + 0.5, (nth / in_row) as f32 + 0.5 - rows as f32 / 2.0);
        let rect = Rect::from_center_size(space.left_center() + offset * pitch, egui::Vec2::splat(pitch - 2.5));
        (slot, Ware::Spell(known.spell), rect, warlock.cooldown(slot, snapshot.tick))
    });
    canvas.blocks(tiles.clone().flat_map(|(slot, ware, rect, left)| {
        let shade = |darkness| icons::colour(ware).lerp_to_gamma(INK, darkness);
        if left == 0 && can_cast {
            let shine =
                warlock.ready_for(slot, snapshot.tick).map_or(0.0, |ticks| (1.0 - ticks as f32 / SHINE_TICKS).max(0.0));
            let edge = [0.0, 0.3].map(|darkness| shade(darkness).lerp_to_gamma(Color32::WHITE, shine));
            return [(rect.expand(0.5 + 2.0 * shine), edge), (rect.shrink(0.9), [shade(0.64), shade(0.8)])];
        }
        let cooling = if can_cast { left as f32 / warlock.full_cooldown(slot).max(left) as f32 } else { 1.0 };
        [(rect, [INK; 2]), (rect.with_min_y(rect.top() + rect.height() * cooling), [shade(0.8); 2])]
    }));
    for (slot, ware, rect, left) in tiles {
        icons::draw(canvas, ware, rect.center(), rect.width() * 0.38, left == 0 && can_cast);
        let controls = &own.profile.controls;
        if left > 0 && can_cast && pitch > 20.0 {
            let seconds = left.div_ceil(TICKS_PER_SECOND).to_string();
            let corner = rect.right_bottom() + vec2(0.0, 0.1 * pitch);
            canvas.label(corner, Align2::RIGHT_BOTTOM, &seconds, Font::Body(pitch * 0.52), PARCHMENT);
        } else if let Some(key) =
            own.device().and_then(|device| controls.key(controls.scheme(device), Action::cast(slot)))
            && pitch > 30.0
        {
            canvas.glyph(
                key,
                own.glyphs,
                rect.right_bottom() + vec2(1.5, 3.0),
                Align2::RIGHT_BOTTOM,
                (0.42 * pitch).max(17.0),
            );
        }
    }
}

pub(crate) fn health_bar(canvas: &Canvas, view: &View, rect: Rect, warlock: &WarlockState, figure: &WarlockActor) {
    let share = warlock.health / warlock.full_health;
    let whole =
        if view.palette == Palette::Usual { Color32::from_rgb(84, 214, 84) } else { Color32::from_rgb(90, 180, 255) };
    let colour = heat([whole, Color32::from_rgb(240, 204, 56), Color32::from_rgb(240, 56, 40)], (1.0 - share) * 1.25);
    canvas.bar(rect, &[(figure.trailing_health / warlock.full_health, PARCHMENT), (share, colour)]);
}

pub(crate) fn knockback(warlock: &WarlockState) -> String {
    format!("+{}%", warlock.damage_taken.round() as u32)
}

pub(crate) fn knockback_colour(warlock: &WarlockState) -> Color32 {
    heat([PARCHMENT, GOLD, Color32::from_rgb(255, 84, 56)], warlock.damage_taken / 100.0)
}

fn heat([cool, warm, hot]: [Color32; 3], level: f32) -> Color32 {
    let level = level.clamp(0.0, 1.0) * 2.0;
    if level < 1.0 { cool.lerp_to_gamma(warm, level) } else { warm.lerp_to_gamma(hot, level - 1.0) }
}

pub(crate) fn flame(canvas: &Canvas, centre: Pos2, radius: f32, lit: bool) {
    let tongues = AtlasIcon::Icon(Ware::Spell(Spell::Fireball));
    canvas.atlas_icon(tongues, centre, radius, FLAME.lerp_to_gamma(INK, if lit { 0.0 } else { 0.8 }));
    if lit {
        canvas.atlas_icon(tongues, centre + vec2(0.0, 0.25 * radius), 0.55 * radius, Color32::from_rgb(255, 236, 150));
    }
}
