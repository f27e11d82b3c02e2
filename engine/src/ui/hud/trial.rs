//! What is shown over a trial: its clock against the medals, what is left to do, and the player's spells.

use cinderlock_game::{Slot, Trial};
use egui::{Align, Align2, Color32, Rect, Shape, pos2, vec2};
use glam::Vec3;

use super::{edge, spell_bar, vitals};
use crate::client::View;
use crate::content::trials::{seconds, time};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{ALARM, BRASS, GOLD, INK, PARCHMENT, PLATE, SLATE};
use crate::ui::widgets::{Canvas, Font, medals};

const PLATE_SIZE: egui::Vec2 = vec2(560.0, 60.0);
const SPELL_PITCH: f32 = 36.0;
const CARD_HEIGHT: f32 = 70.0;
/// The ghost's label is this far over its feet, and is left out this near to the player, in the world's units.
const GHOST_HEIGHT: f32 = 160.0;
const GHOST_CLEARANCE: f32 = 110.0;
const GHOST_INK: Color32 = Color32::from_rgb(170, 216, 255);

/// `ticks` are those on the clock, and `best` those of the player's best try.
pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter, ticks: u32, best: Option<u32>) {
    let Some(trial) = view.rules.trial() else { return };
    let plate = Rect::from_center_size(canvas.centred(4.0 + PLATE_SIZE.y / 2.0), PLATE_SIZE);
    let room = canvas.screen.with_min_y(plate.bottom());
    label_ghost(canvas, view, presenter, room);
    super::draw_over_the_stage(canvas, view, presenter, room);
    canvas.plate(plate, SLATE, BRASS);

    let line = plate.shrink2(vec2(14.0, 0.0)).with_max_y(plate.top() + 38.0);
    canvas.fitted_label(line.left_center(), Align2::LEFT_CENTER, trial.name(), Font::Heading(20.0), GOLD, 200.0);
    canvas.fitted_label(line.right_center(), Align2::RIGHT_CENTER, &to_do(view), Font::Body(16.0), PARCHMENT, 200.0);
    // The clock is set from its right, so that it does not shake as its digits change.
    let ink = trial.medal(ticks).map_or(ALARM, medals::colour);
    canvas.label(line.center() + vec2(36.0, 0.0), Align2::RIGHT_CENTER, &time(ticks), Font::Body(26.0), ink);
    draw_track(canvas, trial, line.with_min_y(plate.top() + 41.0).with_max_y(plate.top() + 49.0), ticks, best);
    draw_card(canvas, view, presenter);
}

/// The trial's text, under the clock.
pub(crate) fn draw_text(canvas: &Canvas, trial: Trial) {
    let lines = if canvas.text_width(trial.text(), Font::Body(16.0)) < 700.0 { 1.0 } else { 2.0 };
    let rect =
        Rect::from_min_size(canvas.centred(PLATE_SIZE.y + 10.0) - vec2(355.0, 0.0), vec2(710.0, 2.0 + 21.0 * lines));
    canvas.ribbon(rect.expand2(vec2(220.0, 3.0)), PLATE.gamma_multiply(0.9));
    canvas.wrapped(rect, Align::Center, trial.text(), 16.0, PARCHMENT);
}

/// A dotted line through `points` of the world.
pub(crate) fn draw_path(canvas: &Canvas, presenter: &Presenter, points: &[Vec3]) {
    for at in points.iter().filter_map(|&point| edge::within(canvas, presenter, point, canvas.screen)) {
        canvas.add(Shape::circle_filled(at, 4.0, INK.gamma_multiply(0.6)));
        canvas.add(Shape::circle_filled(at, 2.6, GOLD));
    }
}

fn label_ghost(canvas: &Canvas, view: &View, presenter: &Presenter, room: Rect) {
    let player = view.snapshot.warlocks[0].position.truncate();
    let Some((place, _)) = view.pacer.filter(|(place, _)| place.distance(player) > GHOST_CLEARANCE) else { return };
    let overhead = place.extend(view.snapshot.floor.height(place).max(0.0) + GHOST_HEIGHT);
    if let Some(at) = edge::within(canvas, presenter, overhead, room) {
        canvas.text(at, Align2::CENTER_BOTTOM, "Your best", Font::Body(15.0), GHOST_INK);
    }
}

fn to_do(view: &View) -> String {
    let targets = view.snapshot.warlocks.iter().skip(1).filter(|target| target.alive).count();
    let rings =
        view.snapshot.contest.hill.map(|ring| if ring.next == ring.at { "Reach the ring" } else { "Next ring" });
    match (targets, rings) {
        (0, rings) => rings.unwrap_or("Done").into(),
        (1, None) => "1 target left".into(),
        (_, None) => format!("{targets} targets left"),
        (1, Some(_)) => "1 target, and the ring".into(),
        (_, Some(_)) => format!("{targets} targets, and the ring"),
    }
}

/// Each medal has a third of the track, which burns down as its time passes.
fn draw_track(canvas: &Canvas, trial: Trial, track: Rect, ticks: u32, best: Option<u32>) {
    let width = track.width() / 3.0;
    let mut start = 0;
    for ((medal, end), nth) in trial.times().into_iter().zip([0.0, 1.0, 2.0]) {
        let part = Rect::from_min_size(track.min + vec2(nth * width, 0.0), vec2(width - 72.0, track.height()));
        let share =
            |ticks: u32| (ticks.saturating_sub(start) as f32 / end.saturating_sub(start).max(1) as f32).min(1.0);
        let x = |ticks: u32| part.left() + part.width() * share(ticks);
        let metal = medals::colour(medal);
        canvas.gradient_rects([
            (part.expand(1.5), [INK; 2]),
            (part.with_min_x(x(ticks)), [metal, metal.lerp_to_gamma(INK, 0.4)]),
        ]);
        if let Some(best) = best.filter(|best| (start + 1..=end).contains(best)) {
            let mark = Rect::from_center_size(pos2(x(best), part.center().y), vec2(3.0, 14.0));
            canvas.gradient_rects([(mark.expand(1.0), [INK; 2]), (mark, [Color32::WHITE; 2])]);
        }
        medals::draw(canvas, medal, part.right_center() + vec2(13.0, -1.0), 8.0, ticks <= end);
        let words = format!("{} s", seconds(end));
        canvas.fitted_label(
            part.right_center() + vec2(25.0, 0.0),
            Align2::LEFT_CENTER,
            &words,
            Font::Body(13.0),
            PARCHMENT,
            44.0,
        );
        start = end;
    }
}

fn draw_card(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let spells = Slot::ALL.into_iter().filter_map(|slot| view.snapshot.spell(0, slot)).count();
    let size = vec2((SPELL_PITCH * spells as f32).max(90.0) + 16.0, CARD_HEIGHT);
    let card = Rect::from_center_size(canvas.centred(canvas.screen.bottom() - 4.0 - size.y / 2.0), size);
    canvas.plate(card, SLATE, canvas.seat_colour(0));
    if let Some(actor) = presenter.warlocks.first() {
        let bar = Rect::from_min_size(card.min + vec2(8.0, 6.0), vec2(size.x - 16.0, 4.0));
        vitals::health_bar(canvas, view, bar, &view.snapshot.warlocks[0], actor);
    }
    spell_bar::draw(canvas, view, 0, card.center_top() + vec2(0.0, 13.0), SPELL_PITCH, 17.0);
}
