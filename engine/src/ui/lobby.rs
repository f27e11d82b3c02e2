//! The lobby: the match's line at the top, and a card for each seat that opens into its own menu.

use egui::{Align2, Rect, vec2};

use super::hud::{card, nameplates};
use super::widgets::canvas::*;
use super::{lessons, menu};
use crate::app::{Flow, Menu, summary};
use crate::client::View;
use crate::client::seat::{Player, Seat};
use crate::input::{Device, GlyphStyle, Key, Shortcut};
use crate::scene::Presenter;

const PANEL_HEIGHT: f32 = 284.0;
const PANEL_ROW: f32 = 28.0;

pub(super) fn draw(canvas: &Canvas, flow: &Flow, presenter: &Presenter, countdown: Option<f64>) {
    let view = &flow.session.view;
    nameplates::draw(canvas, view, presenter);
    heading(canvas, flow, countdown);
    if flow.menus.is_empty() && flow.notice.is_none() {
        lessons::controls(canvas, view);
    }
    for (index, seat) in view.seats.iter().enumerate() {
        let rect = card::place(canvas, view.seats.len(), index);
        match seat.device().and_then(|device| flow.menus.get(&Some(device))) {
            Some(menu) => panel(canvas, flow, index, menu, rect),
            None => draw_card(canvas, view, index, rect),
        }
    }
}

fn heading(canvas: &Canvas, flow: &Flow, countdown: Option<f64>) {
    let view = &flow.session.view;
    let at = |y: f32| canvas.centred(card::top_margin(view.seats.len()) + y);
    canvas.ribbon(Rect::from_center_size(at(54.0), vec2(1400.0, 96.0)), PLATE.gamma_multiply(0.85));
    let line = match countdown {
        Some(left) => format!("The match begins in {:.0}", left.ceil()),
        None => summary(&flow.setup),
    };
    canvas.fitted_text(at(24.0), Align2::CENTER_CENTER, &line, Font::Heading(23.0), GOLD, 740.0);
    let prompts = [
        (Shortcut::READY, "Ready"),
        (Shortcut::WARLOCK, "Your warlock"),
        (Shortcut::MATCH, "Match"),
        (Shortcut::BACK, "Leave"),
    ];
    canvas.prompts(at(56.0), &prompts, 17.0);
    let pad = if canvas.glyphs == GlyphStyle::Keys { GlyphStyle::Xbox } else { canvas.glyphs };
    let (words, keys): (_, &[_]) = match () {
        () if view.side(0).count() == view.seats.len() && !view.rules.is_siege() => {
            ("Nobody has anyone to fight yet", &[])
        }
        () if view.people().count() == view.rules.most_seats() => ("Every seat is taken", &[]),
        () if view.seat_of(Device::Keys).is_some() => ("Friends press {} to join", &[Key::South]),
        () => ("Friends press {} or {} to join", &[Key::South, Key::Enter]),
    };
    canvas.line(at(85.0), words, keys, pad, 14.0, 700.0);
}

fn draw_card(canvas: &Canvas, view: &View, index: usize, rect: Rect) {
    let seat @ Seat { player, team, handicap, .. } = &view.seats[index];
    let [line, body] = card::frame(canvas, view, index, rect, *player != Player::Absent, "");
    card::name(canvas, view, index, line, true);
    let team = team.map(|team| format!("Team {}", team + 1));
    let terms: Vec<String> = team.into_iter().chain((*handicap != 0).then(|| format!("{handicap:+}%"))).collect();
    let state = body.center() - vec2(0.0, if terms.is_empty() { 0.0 } else { 9.0 });
    let write = |at, words: &str, font, colour| {
        _ = canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, body.width())
    };
    write(body.center_bottom() - vec2(0.0, 9.0), &terms.join(", "), Font::Body(14.0), ASH);
    match (seat.level(), player) {
        (Some(level), _) => write(state, &format!("{level:?} bot"), Font::Body(17.0), ASH),
        (_, Player::Absent) => write(state, "Pad lost", Font::Body(17.0), FLAME),
        _ if seat.ready => write(state, "✔ Ready", Font::Heading(24.0), GREEN),
        _ => _ = canvas.line(state, "{} Ready?", &[seat.glyphs.key(Shortcut::READY)], seat.glyphs, 17.0, body.width()),
    }
}

/// It grows from its card toward the middle.
fn panel(canvas: &Canvas, flow: &Flow, seat: usize, menu: &Menu, card: Rect) {
    let is_below = card.center().y > canvas.screen.center().y;
    let rect = if is_below {
        card.with_min_y(card.bottom() - PANEL_HEIGHT)
    } else {
        card.with_max_y(card.top() + PANEL_HEIGHT)
    };
    canvas.plate(rect, INK, INK);
    let [line, body] = card::frame(canvas, &flow.session.view, seat, rect, true, "");
    card::name(canvas, &flow.session.view, seat, line, true);
    menu::list(canvas, Some(menu.owner), menu, &flow.rows(menu), body.with_min_y(body.top() + 2.0), PANEL_ROW);
}
