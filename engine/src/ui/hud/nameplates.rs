//! What is shown at each warlock, and at the screen's edge for one who is beyond it.

use cinderlock_game::{MAX_SEATS, Slot, Status, Ware};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

use super::card;
use crate::client::View;
use crate::scene::{DamageNumber, Presenter, WarlockActor};
use crate::ui::widgets::theme::{GOLD, INK, PLATE};
use crate::ui::widgets::{Canvas, Font, icons};

/// From the feet of a warlock of the map's size to its nameplate.
const OVERHEAD: Vec3 = Vec3::new(0.0, 0.0, 150.0);
/// A nameplate's width, and the height that keeps its emblem clear.
const CLEARANCE: Vec2 = vec2(76.0, 20.0);

struct Nameplate {
    seat: usize,
    at: Pos2,
}

pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let camera = &presenter.scene.camera;
    let mut nameplates = Vec::with_capacity(MAX_SEATS);
    for (seat, (warlock, actor)) in view.snapshot.warlocks.iter().zip(&presenter.warlocks).enumerate() {
        let feet = camera.project(actor.feet);
        let is_on_screen = feet.is_some_and(|ndc| ndc.abs().max_element() < 1.0);
        let head = camera.project(actor.feet + OVERHEAD * view.rules.warlock_size());
        let head = head.map(|ndc| canvas.ndc_to_screen(ndc));
        if warlock.alive && !warlock.has(Status::WindWalking) {
            match head.filter(|_| is_on_screen) {
                Some(at) => nameplates.push(Nameplate { seat, at }),
                None => draw_edge_marker(canvas, seat, feet.unwrap_or((actor.feet - camera.target).truncate())),
            }
        } else if let Some(at) = head.filter(|_| warlock.ghost) {
            canvas.emblem(seat, at, 5.0);
        }
    }
    separate(&mut nameplates);
    for Nameplate { seat, at } in nameplates {
        draw_nameplate(canvas, view, seat, &presenter.warlocks[seat], at);
    }
    draw_damage_numbers(canvas, presenter);
}

/// Lifts each nameplate clear of those below it, and by degrees as they draw level, so that passing does not jolt it.
fn separate(nameplates: &mut [Nameplate]) {
    nameplates.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
    for upper in 1..nameplates.len() {
        for lower in 0..upper {
            let apart = nameplates[lower].at - nameplates[upper].at;
            let nearness = egui::remap_clamp(apart.x.abs(), 0.75 * CLEARANCE.x..=CLEARANCE.x, 1.0..=0.0);
            nameplates[upper].at.y -= nearness * (CLEARANCE.y - apart.y).max(0.0);
        }
    }
}

/// Whose warlock it is, its health and knockback, and whether Fireball is ready.
fn draw_nameplate(canvas: &Canvas, view: &View, seat: usize, actor: &WarlockActor, at: Pos2) {
    let warlock = &view.snapshot.warlocks[seat];
    let bar = Rect::from_center_size(at - vec2(0.0, 7.0), vec2(40.0, 4.5));
    card::health_bar(canvas, view, bar, warlock, actor);
    canvas.emblem(seat, bar.left_center() - vec2(12.0, 0.0), 9.0);
    let is_ready = warlock.cooldown(Slot::Fireball, view.snapshot.tick) == 0;
    canvas.flame(bar.right_center() + vec2(9.0, -1.0), 7.0, is_ready);

    let mut top = bar.center_top();
    if warlock.damage_taken >= 0.5 {
        let (words, colour) = card::knockback(warlock);
        top = canvas.text(top, Align2::CENTER_BOTTOM, &words, Font::Body(12.0), colour).center_top();
    }
    if view.seats[seat].is_person() {
        draw_spell_lights(canvas, view, seat, bar.center_bottom() + vec2(0.0, 6.5));
        let name = view.name(seat).replacen("Player ", "P", 1);
        let colour = canvas.seat_text_colour(seat);
        top = canvas.fitted_text(top, Align2::CENTER_BOTTOM, &name, Font::Heading(16.0), colour, 70.0).center_top();
    }
    if view.snapshot.leads(seat) {
        canvas.crown(top - vec2(0.0, 7.0), 8.0);
    }
}

/// A light for each spell beyond Fireball, so that nobody need look away from the fight.
fn draw_spell_lights(canvas: &Canvas, view: &View, seat: usize, centre: Pos2) {
    let snapshot = view.snapshot;
    let spells = Slot::COLUMNS.iter().filter_map(|&slot| snapshot.spell(seat, slot));
    let middle = (spells.clone().count() as f32 - 1.0) / 2.0;
    for (index, known) in spells.enumerate() {
        let at = centre + vec2(9.0 * (index as f32 - middle), 0.0);
        canvas.add(Shape::circle_filled(at, 4.4, INK));
        if snapshot.warlocks[seat].cooldown(known.spell.slot(), snapshot.tick) == 0 {
            canvas.add(Shape::circle_filled(at, 3.3, icons::colour(Ware::Spell(known.spell))));
        }
    }
}

fn draw_damage_numbers(canvas: &Canvas, presenter: &Presenter) {
    for number in presenter.damage_numbers.iter().filter(|number| number.damage.abs() >= 0.5) {
        let Some(ndc) = presenter.scene.camera.project(number.position + OVERHEAD / 2.0) else { continue };
        let progress = number.age / DamageNumber::LIFE;
        let at = canvas.ndc_to_screen(ndc) + vec2(26.0, -46.0) * progress.sqrt();
        let colour = if number.damage < 0.0 { Color32::LIGHT_GREEN } else { GOLD };
        let opacity = (3.0 - 3.0 * progress).min(1.0);
        let digits = (number.damage.abs().round() as u32).to_string();
        canvas.text(at, Align2::CENTER_CENTER, &digits, Font::Heading(26.0), colour.gamma_multiply(opacity));
    }
}

/// Points from the edge of the screen toward someone who is beyond it.
fn draw_edge_marker(canvas: &Canvas, seat: usize, ndc: glam::Vec2) {
    let room = canvas.screen.shrink2(vec2(30.0, card::HEIGHT + 38.0));
    let ahead = (canvas.ndc_to_screen(ndc) - room.center()).normalized();
    let aside = ahead.rot90();
    let centre = room.intersects_ray_from_center(ahead);
    let colour = canvas.seat_colour(seat);
    let arrow = [ahead * 26.0, ahead * 12.0 + aside * 10.0, ahead * 12.0 - aside * 10.0].map(|offset| centre + offset);
    canvas.triangle_fan(centre + ahead * 16.0, arrow.into(), colour, Stroke::new(1.3, INK));
    canvas.add(Shape::circle_filled(centre, 15.0, PLATE));
    canvas.add(Shape::circle_stroke(centre, 15.0, Stroke::new(2.0, colour)));
    canvas.emblem(seat, centre, 9.0);
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn nameplates_in_a_huddle_stack_up_and_the_rest_stay_put() {
        let places = [pos2(0.0, 95.0), pos2(30.0, 100.0), pos2(10.0, 90.0), pos2(200.0, 92.0)];
        let mut nameplates: [_; 4] = std::array::from_fn(|seat| Nameplate { seat, at: places[seat] });
        separate(&mut nameplates);
        nameplates.sort_by_key(|nameplate| nameplate.seat);
        assert_eq!(nameplates.map(|nameplate| nameplate.at.y), [80.0, 100.0, 60.0, 92.0]);
    }
}
