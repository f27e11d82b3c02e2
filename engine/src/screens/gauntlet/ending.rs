//! The end of a run, over the podium of its last fight.

use cinderlock_game::Gauntlet;
use egui::{Align2, Rect, Vec2, pos2, vec2};

use super::parts::{self, BUTTON_SIZE, GAP};
use crate::config::GauntletRun;
use crate::content::descriptions::rival_in_full;
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::widgets::theme::{ASH, BRASS, FLAME, GOLD, GREEN, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, icons, menu};

const PANEL_SIZE: Vec2 = vec2(780.0, 150.0);
const HEAD: f32 = 96.0;

pub(super) struct EndingPage;

impl Page for EndingPage {
    type Action = ();

    const BACK: Option<&str> = Some("Title");

    fn title(&self, _: &Context, _: Device) -> String {
        "The run is over".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<()>> {
        vec![Row::button("New run", ())]
    }

    fn apply(&mut self, (): (), cx: &mut Context, _: Device) -> Outcome {
        Outcome::Leave(Transition::go(Destination::Gauntlet, cx))
    }
}

pub(super) fn draw(canvas: &Canvas, cx: &Context, run: &GauntletRun, is_best: bool, menu: &MenuView) {
    let (result, area) = (run.result(), canvas.safe_area());
    let buttons = area.center_bottom() - vec2(0.0, BUTTON_SIZE.y / 2.0);
    let panel = Rect::from_center_size(buttons - vec2(0.0, (BUTTON_SIZE.y + PANEL_SIZE.y) / 2.0 + GAP), PANEL_SIZE);
    // A fight that was given up has no podium, so its victor is shown by itself.
    if !cx.client.host.world().is_over() {
        let space = area.with_min_y(HEAD + 2.0 * GAP).with_max_y(panel.top() - 2.0 * GAP);
        let window = Rect::from_center_size(space.center(), Vec2::splat(space.height()));
        canvas.shade_around(window, parts::SHADE);
        parts::portrait(canvas, cx.view().seats.len() - 1, window);
    }

    let last = run.state.fights().nth(result.wins.min(Gauntlet::FIGHTS - 1) as usize);
    let last = last.map(|fight| rival_in_full(fight.rival)).unwrap_or_default();
    let (headline, colour, words) = if result.is_won() {
        ("The gauntlet is won", GOLD, format!("{} brought down {last}", run.names.join(" and ")))
    } else {
        ("The run is over", FLAME, format!("{last} took the last life"))
    };
    canvas.ribbon(Rect::from_center_size(canvas.centred(HEAD / 2.0), vec2(900.0, 84.0)), PLATE.gamma_multiply(0.8));
    canvas.text(canvas.centred(34.0), Align2::CENTER_CENTER, headline, Font::Heading(44.0), colour);
    canvas.fitted_text(canvas.centred(73.0), Align2::CENTER_CENTER, &words, Font::Body(18.0), PARCHMENT, 740.0);

    canvas.panel(panel);
    let inner = panel.shrink2(vec2(22.0, 12.0));
    let line = inner.top() + 20.0;
    canvas.fitted_text(pos2(inner.left(), line), Align2::LEFT_CENTER, &parts::terms(run), Font::Body(15.0), ASH, 190.0);
    let summary = if is_best { format!("New best: {}", result.describe()) } else { result.describe() };
    canvas.fitted_text(canvas.centred(line), Align2::CENTER_CENTER, &summary, Font::Heading(24.0), GOLD, 350.0);
    parts::lives(canvas, pos2(inner.right() - 48.0, line), 14.0, result.lives);

    let pitch = inner.width() / Gauntlet::FIGHTS as f32;
    for (fight, nth) in run.state.fights().zip(0..) {
        let centre = pos2(inner.left() + pitch * (nth as f32 + 0.5), inner.top() + 74.0);
        let (sign, is_beaten) = (Rect::from_center_size(centre, Vec2::splat(48.0)), nth < result.wins);
        icons::fill_with_school(canvas, &cx.looks, &fight.rival.schools[0], sign, is_beaten);
        canvas.frame(sign.expand(2.0), 3.0, if is_beaten { GOLD } else { BRASS });
        if nth <= result.wins {
            let (mark, colour) = if is_beaten { ("✔", GREEN) } else { ("✕", FLAME) };
            canvas.text(sign.right_bottom() - vec2(3.0, 8.0), Align2::CENTER_CENTER, mark, Font::Body(20.0), colour);
        }
        if fight.is_giant {
            canvas.crown(sign.center_top() - vec2(0.0, 3.0), 10.0);
        }
        let (under, colour) = (sign.center_bottom() + vec2(0.0, 15.0), if is_beaten { PARCHMENT } else { ASH });
        canvas.fitted_text(under, Align2::CENTER_CENTER, &fight.rival.name, Font::Body(15.0), colour, pitch - 4.0);
    }
    menu::buttons(canvas, menu, 0, buttons, BUTTON_SIZE);
}
