//! What is shown over a match: at each warlock, at the edges, and across the middle.

use cinderlock_game::{Phase, Snapshot, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use glam::Vec3;

use super::canvas::*;
use super::{card, name_of, number_of};
use crate::present::{Popup, Presenter};
use crate::session::Session;

const OVERHEAD: Vec3 = Vec3::new(0.0, 0.0, 150.0);
const ROUND_BANNER_SECONDS: f32 = 1.8;
/// The floor's next loss is announced this long before.
const COUNTDOWN_SECONDS: u32 = 10;

pub(crate) fn draw(canvas: &Canvas, session: &Session, presenter: &Presenter) {
    let snapshot = session.snapshot();
    round_plate(canvas, snapshot);
    card::draw_all(canvas, session, &presenter.figures);
    tags(canvas, session, presenter);
    // A round ends with the camera on its winner, and begins with everyone round an empty middle.
    let [high, middle] = [0.24, 0.44].map(|share| canvas.centred(canvas.screen.height() * share));
    match snapshot.phase {
        Phase::RoundOver { winner: Some(seat) } => {
            let words = format!("{} takes the round", name_of(session.players(), seat));
            banner(canvas, high, &words, team_colour(seat).lerp_to_gamma(Color32::WHITE, 0.3), 1.0);
        }
        Phase::RoundOver { winner: None } => banner(canvas, high, "The lava takes the round", FLAME, 1.0),
        Phase::Fighting => {
            let left = ROUND_BANNER_SECONDS - snapshot.round_age as f32 / TICKS_PER_SECOND as f32;
            banner(canvas, middle, &round_name(snapshot), GOLD, (left * 3.0).min(1.0));
        }
        _ => {}
    }
}

fn round_name(snapshot: &Snapshot) -> String {
    if snapshot.round > snapshot.rounds {
        "Deciding round".into()
    } else {
        format!("Round {} of {}", snapshot.round, snapshot.rounds)
    }
}

fn round_plate(canvas: &Canvas, snapshot: &Snapshot) {
    let centre = canvas.centred(card::top_margin(snapshot.warlocks.len()) + 21.0);
    canvas.ribbon(Rect::from_center_size(centre, vec2(340.0, 28.0)), PLATE);
    canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 14.0), vec2(340.0, 1.4)), BRASS);
    canvas.text(centre, Align2::CENTER_CENTER, &round_name(snapshot), Font::Heading(17.0), PARCHMENT);
    if let Some(seconds) =
        snapshot.next_floor.map(|(ticks, _)| ticks.div_ceil(TICKS_PER_SECOND)).filter(|&left| left <= COUNTDOWN_SECONDS)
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
    canvas.text(centre, Align2::CENTER_CENTER, words, Font::Heading(42.0), colour.gamma_multiply(opacity));
}

/// Over each warlock: whose it is, its health and knockback, and whether Fireball is ready.
pub(super) fn tags(canvas: &Canvas, session: &Session, presenter: &Presenter) {
    let (snapshot, camera) = (session.snapshot(), &presenter.scene.camera);
    let living = snapshot.warlocks.iter().zip(&presenter.figures).enumerate().filter(|(_, (warlock, _))| warlock.alive);
    for (seat, (warlock, figure)) in living {
        let on_screen = camera.project(figure.feet).is_some_and(|seen| seen.abs().max_element() < 1.0);
        let Some(over) = camera.project(figure.feet + OVERHEAD).filter(|_| on_screen) else {
            let offset = figure.feet - camera.target;
            edge_marker(canvas, seat, camera.project(figure.feet).unwrap_or(offset.truncate()));
            continue;
        };
        let bar = Rect::from_center_size(canvas.place(over) - vec2(0.0, 7.0), vec2(40.0, 4.5));
        card::health_bar(canvas, bar, warlock, figure);
        canvas.emblem(seat, bar.left_center() - vec2(9.5, 0.0), 6.5);
        card::flame(canvas, bar.right_center() + vec2(9.0, -1.0), 7.0, warlock.cooldown == 0);
        let mut above = bar.center_top();
        if warlock.damage_taken >= 0.5 {
            let knockback = format!("+{:.0}%", warlock.damage_taken);
            above = canvas
                .text(above, Align2::CENTER_BOTTOM, &knockback, Font::Body(12.0), card::knockback_colour(warlock))
                .center_top();
        }
        if !session.players()[seat].is_bot() {
            let (name, colour) = (
                format!("P{}", number_of(session.players(), seat)),
                team_colour(seat).lerp_to_gamma(Color32::WHITE, 0.5),
            );
            canvas.text(above, Align2::CENTER_BOTTOM, &name, Font::Heading(16.0), colour);
        }
    }
    for popup in &presenter.popups {
        let Some(seen) = camera.project(popup.position + OVERHEAD / 2.0) else { continue };
        let spent = popup.age / Popup::LIFE;
        let at = canvas.place(seen) + vec2(26.0, -46.0) * spent.sqrt();
        let colour = GOLD.gamma_multiply((3.0 - 3.0 * spent).min(1.0));
        canvas.text(at, Align2::CENTER_CENTER, &format!("{:.0}", popup.damage), Font::Heading(26.0), colour);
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
        team_colour(seat),
        Stroke::new(1.3, INK),
    );
    canvas.add(Shape::circle_filled(centre, 15.0, PLATE));
    canvas.add(Shape::circle_stroke(centre, 15.0, Stroke::new(2.0, team_colour(seat))));
    canvas.emblem(seat, centre, 9.0);
}
