//! What is shown over a match.

mod banners;
pub(crate) mod call_outs;
pub(crate) mod card;
mod contest;
mod dock;
mod edge;
pub(crate) mod frame_stats;
pub(crate) mod hints;
mod kill_feed;
mod link;
pub(crate) mod nameplates;
pub(crate) mod online;
mod pickups;
pub(crate) mod podium;
pub(crate) mod race;
pub(crate) mod replay_bar;
pub(crate) mod round;
mod seats;
mod siege;
mod spell_bar;
pub(crate) mod spell_sheet;
pub(crate) mod standings;
pub(crate) mod trial;
mod vitals;
mod words;

use dock::Dock;
use egui::{Rect, pos2, vec2};

use super::widgets::theme::PARCHMENT;
use super::widgets::{Canvas, Click};
use crate::client::View;
use crate::input::{Device, Shortcut};
use crate::scene::Presenter;

/// The whole HUD of a fight.
pub(crate) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let free = free_space(canvas, view);
    draw_warlocks(canvas, view, presenter);
    contest::point_to_hill(canvas, view, presenter, free);
    let mut below = round::draw_plate(canvas, view, free.top());
    below = contest::draw(canvas, view, presenter, below);
    below = round::draw_warning(canvas, view, below);
    siege::draw(canvas, view, presenter);
    kill_feed::draw(canvas, view, &presenter.kill_feed, free.top());
    below = banners::draw(canvas, view, below);
    call_outs::draw(canvas, view, &presenter.herald, below.max(free.top() + kill_feed::HEIGHT));
}

/// What people's cards leave of the screen in a fight.
pub(crate) fn free_space(canvas: &Canvas, view: &View) -> Rect {
    Dock::new(canvas, view).free()
}

/// Each warlock's nameplate, and its card or its chip.
pub(crate) fn draw_warlocks(canvas: &Canvas, view: &View, presenter: &Presenter) {
    let dock = Dock::new(canvas, view);
    draw_over_the_stage(canvas, view, presenter, dock.free());
    seats::draw(canvas, view, &dock, &presenter.warlocks);
}

/// What floats over pickups and warlocks, within `room`.
pub(crate) fn draw_over_the_stage(canvas: &Canvas, view: &View, presenter: &Presenter, room: Rect) {
    pickups::draw_badges(canvas, view, presenter, room);
    nameplates::draw(canvas, view, presenter, room);
}

/// A passing message, over any screen. It lies over the cards, or at this share of the way down.
pub(crate) fn notice(canvas: &Canvas, words: &str, level: Option<f32>) {
    let height = canvas.screen.height();
    let centre = canvas.centred(level.map_or(height - card::HEIGHT - 60.0, |share| share * height));
    canvas.plated_text(centre, words, 17.0, canvas.screen.width() * 0.8);
}

/// For someone who has only a mouse, under whatever ends at `top`. It is not drawn unless the keyboard has a seat.
pub(crate) fn pause_button(canvas: &Canvas, view: &View, top: f32) {
    if view.seat_of(Device::Keys).is_none() {
        return;
    }
    let rect = Rect::from_min_size(pos2(4.0, top + 5.0), vec2(26.0, 25.0));
    canvas.button_face(rect, false);
    let stroke = |x| (Rect::from_center_size(rect.center() + vec2(x, 0.0), vec2(3.5, 11.0)), [PARCHMENT; 2]);
    canvas.gradient_rects([-3.5, 3.5].map(stroke));
    canvas.on_click(rect.expand(4.0), Click::Key(Shortcut::PAUSE.keys));
}
