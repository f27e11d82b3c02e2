//! What is shown at each warlock, and at the screen's edge for one who is beyond it.

use cinderlock_game::{MAX_SEATS, Slot, Status, Ware};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::Vec3;

use super::card;
use crate::client::View;
use crate::scene::{DamageNumber, Presenter, WarlockActor};
use crate::ui::widgets::canvas::*;
use crate::ui::widgets::icons;

const OVERHEAD: Vec3 = Vec3::new(0.0, 0.0, 150.0);
/// A tag's width, and the height that keeps its emblem clear.
const ROOM: Vec2 = vec2(76.0, 20.0);

pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let camera = &presenter.scene.camera;
    let mut tags = Vec::with_capacity(MAX_SEATS);
    for (seat, (warlock, figure)) in view.snapshot.warlocks.iter().zip(&presenter.warlocks).enumerate() {
        let feet = camera.project(figure.feet);
        let over = camera.project(figure.feet + OVERHEAD * view.rules.warlock_size()).map(|seen| canvas.place(seen));
        if warlock.alive && !warlock.has(Status::WindWalking) {
            match over.filter(|_| feet.is_some_and(|seen| seen.abs().max_element() < 1.0)) {
                Some(over) => tags.push((seat, over)),
                None => edge_marker(canvas, seat, feet.unwrap_or((figure.feet - camera.target).truncate())),
            }
        } else if let Some(over) = over.filter(|_| warlock.ghost) {
            canvas.emblem(seat, over, 5.0);
        }
    }
    stack(&mut tags);
    for (seat, over) in tags {
        tag(canvas, view, seat, &presenter.warlocks[seat], over);
    }
    popups(canvas, presenter);
}

/// Lifts each tag clear of those below it, and by degrees as they draw level, so that passing does not jolt it.
fn stack(tags: &mut [(usize, Pos2)]) {
    tags.sort_by(|(_, a), (_, b)| b.y.total_cmp(&a.y));
    for upper in 1..tags.len() {
        for lower in 0..upper {
            let apart = tags[lower].1 - tags[upper].1;
            let nearness = egui::remap_clamp(apart.x.abs(), 0.75 * ROOM.x..=ROOM.x, 1.0..=0.0);
            tags[upper].1.y -= nearness * (ROOM.y - apart.y).max(0.0);
        }
    }
}

/// Whose warlock it is, its health and knockback, and whether Fireball is ready.
fn tag(canvas: &Canvas, view: &View, seat: usize, figure: &WarlockActor, over: Pos2) {
    let warlock = &view.snapshot.warlocks[seat];
    let bar = Rect::from_center_size(over - vec2(0.0, 7.0), vec2(40.0, 4.5));
    card::health_bar(canvas, view, bar, warlock, figure);
    canvas.emblem(seat, bar.left_center() - vec2(12.0, 0.0), 9.0);
    let is_ready = warlock.cooldown(Slot::Fireball, view.snapshot.tick) == 0;
    card::flame(canvas, bar.right_center() + vec2(9.0, -1.0), 7.0, is_ready);
    let mut above = bar.center_top();
    if warlock.damage_taken >= 0.5 {
        let knockback = card::knockback(warlock);
        above = canvas
            .text(above, Align2::CENTER_BOTTOM, &knockback, Font::Body(12.0), card::knockback_colour(warlock))
            .center_top();
    }
    if view.seats[seat].is_person() {
        pips(canvas, view, seat, bar.center_bottom() + vec2(0.0, 6.5));
        let name = view.name(seat).replacen("Player ", "P", 1);
        above = canvas
            .fitted_text(above, Align2::CENTER_BOTTOM, &name, Font::Heading(16.0), canvas.ink(seat), 70.0)
            .center_top();
    }
    if view.leads(seat) {
        canvas.crown(above - vec2(0.0, 7.0), 8.0);
    }
}

/// A light for each spell beyond Fireball, so that nobody need look away from the fight.
fn pips(canvas: &Canvas, view: &View, seat: usize, centre: Pos2) {
    let snapshot = &view.snapshot;
    let known = || Slot::COLUMNS.iter().filter_map(|&slot| snapshot.spell(seat, slot));
    for (nth, known) in known().enumerate().map(|(nth, spell)| (nth as f32 - (known().count() - 1) as f32 / 2.0, spell))
    {
        let at = centre + vec2(9.0 * nth, 0.0);
        canvas.add(Shape::circle_filled(at, 4.4, INK));
        if snapshot.warlocks[seat].cooldown(known.spell.slot(), snapshot.tick) == 0 {
            canvas.add(Shape::circle_filled(at, 3.3, icons::colour(Ware::Spell(known.spell))));
        }
    }
}

fn popups(canvas: &Canvas, presenter: &Presenter) {
    let camera = &presenter.scene.camera;
    for popup in presenter.damage_numbers.iter().filter(|popup| popup.damage.abs() >= 0.5) {
        let Some(seen) = camera.project(popup.position + OVERHEAD / 2.0) else { continue };
        let spent = popup.age / DamageNumber::LIFE;
        let at = canvas.place(seen) + vec2(26.0, -46.0) * spent.sqrt();
        let colour =
            if popup.damage < 0.0 { Color32::LIGHT_GREEN } else { GOLD }.gamma_multiply((3.0 - 3.0 * spent).min(1.0));
        let damage = (popup.damage.abs().round() as u32).to_string();
        canvas.text(at, Align2::CENTER_CENTER, &damage, Font::Heading(26.0), colour);
    }
}

/// Points from the edge of the screen toward someone who is beyond it.
fn edge_marker(canvas: &Canvas, seat: usize, seen: glam::Vec2) {
    let room = canvas.screen.shrink2(vec2(30.0, card::HEIGHT + 38.0));
    let direction = (canvas.place(seen) - room.center()).normalized();
    let centre: Pos2 = room.intersects_ray_from_center(direction);
    let arrow =
        [direction * 26.0, direction * 12.0 + direction.rot90() * 10.0, direction * 12.0 - direction.rot90() * 10.0];
    canvas.fan(
        centre + direction * 16.0,
        arrow.map(|offset| centre + offset).into(),
        canvas.colour(seat),
        Stroke::new(1.3, INK),
    );
    canvas.add(Shape::circle_filled(centre, 15.0, PLATE));
    canvas.add(Shape::circle_stroke(centre, 15.0, Stroke::new(2.0, canvas.colour(seat))));
    canvas.emblem(seat, centre, 9.0);
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn tags_in_a_huddle_stack_up_and_the_rest_stay_put() {
        let mut tags = [(0, pos2(0.0, 95.0)), (1, pos2(30.0, 100.0)), (2, pos2(10.0, 90.0)), (3, pos2(200.0, 92.0))];
        stack(&mut tags);
        tags.sort_by_key(|(seat, _)| *seat);
        assert_eq!(tags.map(|(_, at)| at.y), [80.0, 100.0, 60.0, 92.0]);
    }
}
