//! What is shown over a match: at each warlock, at the edges, and across the middle.

use cinderlock_game::{Phase, Slot, Snapshot, Status, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use glam::Vec3;

use super::canvas::*;
use super::card;
use crate::present::{Popup, Presenter};
use crate::spellbook::stage_name;
use crate::view::View;

const OVERHEAD: Vec3 = Vec3::new(0.0, 0.0, 150.0);
const ROUND_BANNER_SECONDS: f32 = 1.8;
/// The floor's next loss is announced this long before.
const COUNTDOWN_SECONDS: u32 = 5;

pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let snapshot = &view.snapshot;
    round_plate(canvas, snapshot);
    card::draw_all(canvas, view, &presenter.figures);
    tags(canvas, view, presenter);
    // A round ends with the camera on its winner, and begins with everyone round an empty middle.
    let [high, middle] = [0.24, 0.44].map(|share| canvas.centred(canvas.screen.height() * share));
    match snapshot.progress.phase {
        Phase::RoundOver { winner: Some(seat) } => {
            let words = format!("{} takes the round", view.side_name(seat));
            banner(canvas, high, &words, canvas.colour(seat).lerp_to_gamma(Color32::WHITE, 0.3), 1.0);
        }
        Phase::RoundOver { winner: None } => banner(canvas, high, "The lava takes the round", FLAME, 1.0),
        Phase::Fighting => {
            let left = ROUND_BANNER_SECONDS - snapshot.round_age() as f32 / TICKS_PER_SECOND as f32;
            banner(
                canvas,
                middle,
                &format!("{}: {}", round_name(snapshot), stage_name(&snapshot.progress.stage)),
                GOLD,
                (left * 3.0).min(1.0),
            );
        }
        _ => {}
    }
}

fn round_name(snapshot: &Snapshot) -> String {
    if snapshot.progress.round > snapshot.progress.rounds {
        "Deciding round".into()
    } else {
        format!("Round {} of {}", snapshot.progress.round, snapshot.progress.rounds)
    }
}

fn round_plate(canvas: &Canvas, snapshot: &Snapshot) {
    let centre = canvas.centred(card::top_margin(snapshot.warlocks.len()) + 21.0);
    canvas.ribbon(Rect::from_center_size(centre, vec2(340.0, 28.0)), PLATE);
    canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 14.0), vec2(340.0, 1.4)), BRASS);
    canvas.text(centre, Align2::CENTER_CENTER, &round_name(snapshot), Font::Heading(17.0), PARCHMENT);
    // Lava that creeps needs no countdown.
    let sinks = snapshot.coming_floor.as_ref().filter(|(_, floor)| floor.plates != snapshot.floor.plates);
    if let Some(seconds) = sinks
        .map(|(tick, _)| tick.saturating_sub(snapshot.tick).div_ceil(TICKS_PER_SECOND))
        .filter(|&left| left <= COUNTDOWN_SECONDS)
    {
        canvas.text(
            centre + vec2(0.0, 30.0),
            Align2::CENTER_CENTER,
            &format!("The floor sinks in {seconds}"),
            Font::Body(16.0),
            FLAME,
        );
    }
}

fn banner(canvas: &Canvas, centre: Pos2, words: &str, colour: Color32, opacity: f32) {
    if opacity <= 0.0 {
        return;
    }
    canvas.ribbon(Rect::from_center_size(centre, vec2(720.0, 70.0)), PLATE.gamma_multiply(0.8 * opacity));
    for edge in [-35.0, 35.0] {
        canvas
            .ribbon(Rect::from_center_size(centre + vec2(0.0, edge), vec2(720.0, 1.6)), BRASS.gamma_multiply(opacity));
    }
    canvas.fitted_text(
        centre,
        Align2::CENTER_CENTER,
        words,
        Font::Heading(42.0),
        colour.gamma_multiply(opacity),
        640.0,
    );
}

/// Over each warlock: whose it is, its health and knockback, and whether Fireball is ready.
pub(super) fn tags(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let (snapshot, camera) = (&view.snapshot, &presenter.scene.camera);
    let living = snapshot
        .warlocks
        .iter()
        .zip(&presenter.figures)
        .enumerate()
        .filter(|(_, (warlock, _))| warlock.alive && !warlock.has(Status::WindWalking));
    for (seat, (warlock, figure)) in living {
        let on_screen = camera.project(figure.feet).is_some_and(|seen| seen.abs().max_element() < 1.0);
        let Some(over) = camera.project(figure.feet + OVERHEAD * view.rules.warlock_size()).filter(|_| on_screen)
        else {
            let offset = figure.feet - camera.target;
            edge_marker(canvas, seat, camera.project(figure.feet).unwrap_or(offset.truncate()));
            continue;
        };
        let bar = Rect::from_center_size(canvas.place(over) - vec2(0.0, 7.0), vec2(40.0, 4.5));
        card::health_bar(canvas, bar, warlock, figure);
        canvas.emblem(seat, bar.left_center() - vec2(9.5, 0.0), 6.5);
        card::flame(
            canvas,
            bar.right_center() + vec2(9.0, -1.0),
            7.0,
            warlock.cooldown(Slot::Fireball, snapshot.tick) == 0,
        );
        let mut above = bar.center_top();
        if warlock.damage_taken >= 0.5 {
            let knockback = format!("+{:.0}%", warlock.damage_taken);
            above = canvas
                .text(above, Align2::CENTER_BOTTOM, &knockback, Font::Body(12.0), card::knockback_colour(warlock))
                .center_top();
        }
        if !view.players[seat].is_bot() {
            let (name, colour) =
                (format!("P{}", view.number(seat)), canvas.colour(seat).lerp_to_gamma(Color32::WHITE, 0.5));
            canvas.text(above, Align2::CENTER_BOTTOM, &name, Font::Heading(16.0), colour);
        }
    }
    for (seat, figure) in presenter
        .figures
        .iter()
        .enumerate()
        .filter(|(seat, _)| snapshot.warlocks.get(*seat).is_some_and(|warlock| warlock.ghost))
    {
        if let Some(over) = camera.project(figure.feet + OVERHEAD) {
            canvas.emblem(seat, canvas.place(over), 5.0);
        }
    }
    for popup in &presenter.popups {
        let Some(seen) = camera.project(popup.position + OVERHEAD / 2.0) else { continue };
        let spent = popup.age / Popup::LIFE;
        let at = canvas.place(seen) + vec2(26.0, -46.0) * spent.sqrt();
        let colour =
            if popup.damage < 0.0 { Color32::LIGHT_GREEN } else { GOLD }.gamma_multiply((3.0 - 3.0 * spent).min(1.0));
        canvas.text(at, Align2::CENTER_CENTER, &format!("{:.0}", popup.damage.abs()), Font::Heading(26.0), colour);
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
