//! The call-out that is on show. It lies under the kill feed, in a corner that the camera keeps the fight out of.

use cinderlock_game::{Feat, GameMode};
use egui::{Align2, Color32, Rect, pos2, vec2};

use crate::client::{CallOut, Herald, View};
use crate::ui::widgets::theme::{INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Font};
use crate::util::{Phrase, phrase};

const MAX_WIDTH: f32 = 240.0;
const HEIGHT: f32 = 50.0;
/// It slides in from this far to the left, for this long, and fades for this long.
const SLIDE: f32 = 50.0;
const SLIDE_TICKS: f32 = 14.0;
const FADE_TICKS: f32 = 25.0;

pub(crate) fn feat_name(view: &View, feat: Feat, count: u32) -> Phrase {
    let name = match (feat, count) {
        (Feat::FirstBlood, _) => "First blood",
        (Feat::MultiKill, ..=2) => "Double kill",
        (Feat::MultiKill, 3) => "Triple kill",
        (Feat::MultiKill, _) => "Massacre",
        (Feat::Spree, ..=3) => "On a spree",
        (Feat::Spree, 4) => "Rampage",
        (Feat::Spree, _) => return phrase!("{count} in a row"),
        (Feat::Revenge, _) => "Revenge",
        (Feat::NarrowEscape, _) => "Narrow escape",
        (Feat::MatchPoint, _) => "Match point",
        _ if view.goal() == GameMode::Avatar => "Giant slayer",
        _ => "The king has fallen",
    };
    name.into()
}

/// Whose it is, and what else the same deed was.
fn byline(view: &View, call_out: CallOut) -> Phrase {
    let name = view.name(call_out.seat);
    let who = match call_out.feat {
        Feat::MatchPoint => return phrase!("{} leads", view.side_name(call_out.seat)),
        Feat::Regicide if view.goal() == GameMode::King && call_out.count > 0 => phrase!("Slain by {name}"),
        _ => name.into(),
    };
    match call_out.besides {
        Some((feat, count)) => phrase!("{who}  ·  {}", feat_name(view, feat, count)),
        None => who,
    }
}

pub(super) fn draw(canvas: &Canvas, view: &View, herald: &Herald, top: f32) {
    let Some(call_out) = herald.call_out(view) else { return };
    let age = call_out.age + view.fraction / view.speed.max(1.0);
    let to_come = (1.0 - age / SLIDE_TICKS).max(0.0).powi(2);
    let opacity = ((CallOut::LIFE - age) / FADE_TICKS).clamp(0.0, 1.0 - to_come);
    let title = phrase!("{}!", feat_name(view, call_out.feat, call_out.count));
    let (title, font) = canvas.fit(&title, Font::Heading(28.0), MAX_WIDTH);

    let width = canvas.text_width(&title, font) + 50.0;
    let rect = Rect::from_min_size(pos2(canvas.screen.right() - width, top + 4.0), vec2(width, HEIGHT));
    let colour = canvas.seat_colour(call_out.seat);
    let fading_in = |rect, colour: Color32| canvas.wash(rect, [Color32::TRANSPARENT, colour.gamma_multiply(opacity)]);
    fading_in(rect, colour.lerp_to_gamma(INK, 0.6));
    fading_in(rect.with_min_y(rect.bottom() - 2.0), colour);

    let right = rect.right() - 10.0 - SLIDE * to_come;
    let ink = canvas.seat_text_colour(call_out.seat).gamma_multiply(opacity);
    canvas.text(pos2(right, rect.top() + 17.0), Align2::RIGHT_CENTER, &title, font, ink);
    let (at, ink) = (pos2(right - 17.0, rect.bottom() - 12.0), PARCHMENT.gamma_multiply(opacity));
    canvas.fitted_text(at, Align2::RIGHT_CENTER, &byline(view, call_out), Font::Body(14.0), ink, MAX_WIDTH - 17.0);
    if opacity > 0.5 {
        canvas.emblem(call_out.seat, at + vec2(11.0, 0.0), 6.0);
    }
}
