//! What is shown at each warlock, and at the screen's edge for one who is beyond it.

use cinderlock_game::sim::Ware;
use cinderlock_game::{GameMode, MAX_SEATS, Phase, Slot, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, Stroke, vec2};
use glam::Vec3;
use smallvec::SmallVec;

use super::{edge, online, pickups, vitals};
use crate::client::View;
use crate::scene::{DamageNumber, Presenter, WarlockActor};
use crate::ui::widgets::theme::{GOLD, INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, icons};
use crate::util::phrase;

/// From the feet of a warlock of the map's size to its nameplate.
const OVERHEAD: Vec3 = Vec3::new(0.0, 0.0, 150.0);
/// From hand to hand of such a warlock, which is the width of its nameplate.
const SHOULDERS: Vec3 = Vec3::new(74.0, 0.0, 0.0);
const MAX_WIDTH: f32 = 46.0;
/// The height of the bars with the emblem over them.
const HEIGHT: f32 = 20.0;
/// Each person is pointed out for this long at the start of a round.
const POINTER_SECONDS: f32 = 3.5;
const CHIPS_WIDTH: f32 = 170.0;

struct Nameplate {
    seat: usize,
    /// The middle of its lower edge.
    at: Pos2,
    width: f32,
}

/// Nameplates keep within `room`.
pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter, room: Rect) {
    let camera = &presenter.scene.camera;
    let on_screen = |point: Vec3| camera.project(point).map(|ndc| canvas.ndc_to_screen(ndc));
    let mut nameplates = SmallVec::<[Nameplate; MAX_SEATS]>::new();
    for (seat, (warlock, actor)) in view.snapshot.warlocks.iter().zip(&presenter.warlocks).enumerate() {
        let size = actor.size;
        let head = on_screen(actor.feet + OVERHEAD * size);
        let body = on_screen(actor.feet).zip(on_screen(actor.feet + SHOULDERS * size));
        if warlock.alive && !view.is_hidden(seat) {
            match head.zip(body).filter(|(head, (feet, _))| room.intersects(Rect::from_two_pos(*head, *feet))) {
                Some((head, (left, right))) => {
                    let at = head.max(Pos2::new(head.x, room.top() + HEIGHT));
                    nameplates.push(Nameplate { seat, at, width: (right.x - left.x).min(MAX_WIDTH) });
                }
                None => canvas.emblem(
                    seat,
                    edge::marker(canvas, presenter, actor.feet, room, 12.0, canvas.seat_colour(seat)),
                    7.0,
                ),
            }
        } else if let Some(at) = head.filter(|&at| warlock.ghost && room.contains(at)) {
            canvas.emblem(seat, at, if view.is_here(seat) { 9.0 } else { 5.0 });
        }
    }
    nameplates.retain(|nameplate| !canvas.has_portrait_at(nameplate.at));
    separate(&mut nameplates);
    // The name of a gift stays on the screen, and below the strip at its top.
    let gifts = Rect::from_min_max(room.min + vec2(90.0, 108.0), room.max - vec2(90.0, 0.0));
    for nameplate in &nameplates {
        draw_nameplate(canvas, view, nameplate, &presenter.warlocks[nameplate.seat]);
        pickups::draw_gift(
            canvas,
            view,
            &presenter.herald,
            nameplate.seat,
            gifts.clamp(nameplate.at - vec2(0.0, HEIGHT + 10.0)),
        );
    }
    let opacity = pointer_opacity(view);
    let is_fighting = view.snapshot.progress.phase == Phase::Fighting;
    let is_pointed_out =
        |seat| opacity > 0.0 && if is_fighting { view.is_here(seat) } else { view.seats[seat].is_person() };
    for nameplate in nameplates.iter().filter(|nameplate| is_pointed_out(nameplate.seat)) {
        draw_pointer(canvas, view, nameplate, opacity);
    }
    for (seat, actor) in presenter.warlocks.iter().enumerate().take(view.seats.len()) {
        if let Some((emote, head)) = view.seats[seat].emote.zip(on_screen(actor.feet + OVERHEAD * actor.size)) {
            let pointer_height = if is_fighting { 58.0 } else { 32.0 };
            let lift = HEIGHT + if is_pointed_out(seat) { pointer_height } else { 4.0 };
            // It stays below the round's plate, and clear of the chips and their pings.
            let least = room.min + vec2(56.0 + CHIPS_WIDTH, 66.0);
            let within = Rect::from_min_max(least, room.max - vec2(56.0, 36.0));
            online::emote_bubble(canvas, seat, emote, within.clamp(head - vec2(0.0, lift)));
        }
    }
    draw_damage_numbers(canvas, presenter);
}

/// Lifts each nameplate clear of those below it, and by degrees as they draw level, so that passing does not jolt it.
fn separate(nameplates: &mut [Nameplate]) {
    nameplates.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
    for upper in 1..nameplates.len() {
        for lower in 0..upper {
            let apart = nameplates[lower].at - nameplates[upper].at;
            let touching = nameplates[lower].width.midpoint(nameplates[upper].width);
            let nearness = egui::remap_clamp(apart.x.abs(), touching..=1.4 * touching + 1.0, 1.0..=0.0);
            nameplates[upper].at.y -= nearness * (HEIGHT - apart.y).max(0.0);
        }
    }
}

/// Whose warlock it is, its health and its knockback. A person's also has a light for each spell that is ready.
fn draw_nameplate(canvas: &Canvas, view: &View, &Nameplate { seat, at, width }: &Nameplate, actor: &WarlockActor) {
    let warlock = &view.snapshot.warlocks[seat];
    let is_person = view.is_here(seat);
    let line = |up: f32, height: f32| Rect::from_center_size(at - vec2(0.0, up), vec2(width - 2.6, height));
    if is_person {
        draw_spell_lights(canvas, view, seat, line(-2.2, 2.6));
    }
    if is_person || warlock.damage_taken > 0.0 {
        vitals::knockback_bar(canvas, line(1.2, 1.5), warlock);
    }
    vitals::health_bar(canvas, view, line(4.6, 3.2), warlock, actor);
    let radius = if is_person { 6.5 } else { 5.0 };
    let emblem = at - vec2(0.0, 8.0 + radius);
    if view.snapshot.leads(seat) && view.rules.trial().is_none() {
        canvas.cup(emblem + vec2(radius + 9.0, -0.5), 6.0);
    }
    if view.goal() == GameMode::King && view.snapshot.contest.is_champion(seat) {
        canvas.crown(emblem - vec2(0.0, radius + 6.0), 8.5);
    }
    canvas.emblem(seat, emblem, radius);
}

/// So that nobody need look away from the fight.
fn draw_spell_lights(canvas: &Canvas, view: &View, seat: usize, line: Rect) {
    let snapshot = view.snapshot;
    let slots = [Slot::Fireball].into_iter().chain(Slot::COLUMNS.iter().copied());
    let spells = slots.filter_map(|slot| Some((slot, snapshot.spell(seat, slot)?.spell)));
    let pitch = (line.width() + 1.0) / spells.clone().count().max(1) as f32;
    let ready = spells.enumerate().filter(|&(_, (slot, _))| snapshot.warlocks[seat].cooldown(slot, snapshot.tick) == 0);
    let lights = ready.map(|(index, (_, spell))| {
        let light = Rect::from_min_size(line.min + vec2(pitch * index as f32, 0.0), vec2(pitch - 1.0, line.height()));
        (light, [icons::colour(view, Ware::Spell(spell)); 2])
    });
    canvas.gradient_rects([(line.expand(1.3), [INK; 2])].into_iter().chain(lights));
}

/// Outside a match, people are pointed out all the time.
fn pointer_opacity(view: &View) -> f32 {
    match view.snapshot.progress.phase {
        _ if view.rules.trial().is_some() => f32::from(view.snapshot.tick == 0),
        Phase::Practice if view.headcount() > 1 => 1.0,
        Phase::Fighting | Phase::Practice => {
            (2.0 * (POINTER_SECONDS - view.snapshot.round_age() as f32 / TICKS_PER_SECOND as f32)).min(1.0)
        }
        _ => 0.0,
    }
}

/// A person's name, over an arrow that bounces on their nameplate.
fn draw_pointer(canvas: &Canvas, view: &View, &Nameplate { seat, at, .. }: &Nameplate, opacity: f32) {
    let is_fighting = view.snapshot.progress.phase == Phase::Fighting;
    let size = if is_fighting { 15.0 } else { 6.0 };
    let tip = at - vec2(0.0, HEIGHT + 3.0 + 0.5 * size * canvas.pulse());
    let arrow = [vec2(0.0, 0.0), vec2(-1.0, -1.4), vec2(0.0, -1.05), vec2(1.0, -1.4)].map(|corner| tip + corner * size);
    let [fill, edge] = [canvas.seat_colour(seat), PARCHMENT].map(|colour| colour.gamma_multiply(opacity));
    canvas.triangle_fan(tip - vec2(0.0, 0.6 * size), &arrow, fill, Stroke::new(0.12 * size, edge));
    let colour = canvas.seat_text_colour(seat).gamma_multiply(opacity);
    let font = Font::Heading(if is_fighting { 21.0 } else { 15.0 });
    canvas.fitted_text(tip - vec2(0.0, 1.4 * size), Align2::CENTER_BOTTOM, view.name(seat), font, colour, 110.0);
}

fn draw_damage_numbers(canvas: &Canvas, presenter: &Presenter) {
    for number in presenter.damage_numbers.iter().filter(|number| number.damage.abs() >= 0.5) {
        let Some(ndc) = presenter.scene.camera.project(number.position + OVERHEAD / 2.0) else { continue };
        let progress = number.age / DamageNumber::LIFE;
        let at = canvas.ndc_to_screen(ndc) + vec2(16.0, 0.0) + vec2(18.0, -36.0) * progress.sqrt();
        let colour = if number.damage < 0.0 { Color32::LIGHT_GREEN } else { GOLD };
        let opacity = (3.0 - 3.0 * progress).min(1.0);
        let digits = phrase!("{}", number.damage.abs().round() as u32);
        canvas.text(at, Align2::CENTER_CENTER, &digits, Font::Heading(20.0), colour.gamma_multiply(opacity));
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn nameplates_in_a_huddle_stack_up_and_the_rest_stay_put() {
        let places = [pos2(0.0, 95.0), pos2(20.0, 100.0), pos2(10.0, 90.0), pos2(70.0, 92.0)];
        let mut nameplates: [_; 4] = std::array::from_fn(|seat| Nameplate { seat, at: places[seat], width: 30.0 });
        separate(&mut nameplates);
        nameplates.sort_by_key(|nameplate| nameplate.seat);
        assert_eq!(nameplates.map(|nameplate| nameplate.at.y), [100.0 - HEIGHT, 100.0, 100.0 - 2.0 * HEIGHT, 92.0]);
    }
}
