//! What is shown over a match.

pub(crate) mod card;
pub(crate) mod frame_stats;
pub(crate) mod hints;
mod kill_feed;
pub(crate) mod nameplates;
pub(crate) mod replay_bar;
pub(crate) mod round;
mod siege;
pub(crate) mod spell_sheet;
pub(crate) mod standings;

use egui::{Rect, Shape, pos2, vec2};

use super::widgets::theme::{BRASS, PARCHMENT, PLATE};
use super::widgets::{Canvas, Click};
use crate::client::View;
use crate::input::{Device, Shortcut};
use crate::scene::Presenter;

/// The whole HUD of a fight.
pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    round::draw_plate(canvas, view.snapshot);
    draw_warlocks(canvas, view, presenter);
    siege::draw(canvas, view, presenter);
    kill_feed::draw(canvas, view, &presenter.kill_feed);
    round::draw_banner(canvas, view);
}

/// Each warlock's nameplate and card.
pub(crate) fn draw_warlocks(canvas: &Canvas, view: &View, presenter: &Presenter) {
    nameplates::draw(canvas, view, presenter);
    card::draw_all(canvas, view, &presenter.warlocks);
}

/// A passing message, over any screen.
pub(crate) fn notice(canvas: &Canvas, words: &str) {
    let centre = canvas.centred(canvas.screen.bottom() - card::HEIGHT - 60.0);
    canvas.plated_text(centre, words, 17.0, canvas.screen.width() * 0.8);
}

/// For someone who has only a mouse. It is not drawn unless the keyboard has a seat.
pub(crate) fn pause_button(canvas: &Canvas, view: &View) {
    if view.seat_of(Device::Keys).is_none() {
        return;
    }
    let rect = Rect::from_min_size(pos2(8.0, card::top_margin(view.seats.len()) + 8.0), vec2(30.0, 28.0));
    canvas.plate(rect, PLATE, BRASS);
    for x in [-4.0, 4.0] {
        let stroke = Rect::from_center_size(rect.center() + vec2(x, 0.0), vec2(4.0, 13.0));
        canvas.add(Shape::rect_filled(stroke, 1.0, PARCHMENT));
    }
    canvas.on_click(rect, Click::Key(Shortcut::PAUSE.keys));
}
