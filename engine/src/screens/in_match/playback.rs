//! How a kill from the past is shown: in a letterbox, as the kill cam or as a highlight.

use cinderlock_session::MatchSource;
use egui::{Rect, Shape, vec2};

use crate::client::{Cut, KillCam, View};
use crate::scene::Presenter;
use crate::screens::context::Context;
use crate::ui::hud;
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::INK;

const LETTERBOX_HEIGHT: f32 = 52.0;

pub(super) fn view<'a>(source: &'a KillCam, cx: &'a Context) -> View<'a> {
    let live = cx.view();
    let past = View::of(source);
    View {
        locals: live.locals.get(..source.roster().len()).unwrap_or_default(),
        cut: Cut { world: live.cut.world, is_playback: true, ..past.cut },
        looks: live.looks,
        biome: live.biome,
        palette: live.palette,
        careers: live.careers,
        focus: Some([source.victim, source.killer.unwrap_or(source.victim)]),
        ..past
    }
}

/// Draws the nameplates and the letterbox, and returns its two bars.
pub(super) fn draw_letterbox(canvas: &Canvas, view: &View, presenter: &Presenter) -> [Rect; 2] {
    hud::draw_over_the_stage(canvas, view, presenter, canvas.screen.shrink2(vec2(0.0, LETTERBOX_HEIGHT)));
    let top = canvas.screen.with_max_y(LETTERBOX_HEIGHT);
    let bottom = canvas.screen.with_min_y(canvas.screen.bottom() - LETTERBOX_HEIGHT);
    canvas.add(Shape::rect_filled(top, 0.0, INK));
    canvas.add(Shape::rect_filled(bottom, 0.0, INK));
    [top, bottom]
}

/// Who killed whom, and the seat in whose colour that is told.
pub(super) fn caption(source: &KillCam, view: &View) -> (String, usize) {
    let victim = source.victim;
    match source.killer.filter(|&killer| killer != victim) {
        Some(killer) => (format!("{} finishes {}", view.name(killer), view.name(victim)), killer),
        None => (format!("{} falls", view.name(victim)), victim),
    }
}
