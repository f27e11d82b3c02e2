//! The page on which a run is set up.

use cinderlock_game::Level;
use egui::{Align, Align2, Rect, Vec2, pos2, vec2};

use super::parts::{self, DULL_EDGE, GAP};
use super::run;
use crate::config::GauntletResult;
use crate::input::{Device, Shortcut};
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, menu};

const DIFFICULTIES: [(Level, &str); 3] = [(Level::Easy, "Easy"), (Level::Normal, "Normal"), (Level::Hard, "Hard")];
const HEAD: f32 = 100.0;
const FOOT: f32 = 36.0;
const BESTS_HEIGHT: f32 = 166.0;
const NAME_HEIGHT: f32 = 40.0;

pub(super) struct StartPage;

#[derive(Clone, Copy)]
pub(super) enum StartAction {
    Begin,
    Difficulty(Level),
    Daily(bool),
}

impl Page for StartPage {
    type Action = StartAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "The Gauntlet".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<StartAction>> {
        let file = &cx.user.gauntlet.value;
        let difficulty = match file.difficulty {
            Level::Easy => "The rivals are slow to dodge and often miss.",
            Level::Hard => "The rivals punish every slip, and the last are masters.",
            _ => "The rivals begin gently and grow sharper.",
        };
        let seed = if file.is_daily {
            "Everyone meets the same rivals in the same order today."
        } else {
            "The rivals are drawn anew for each run."
        };
        vec![
            Row::button("Begin", StartAction::Begin).help("About twenty minutes. The run is saved after each fight."),
            Row::choice("Difficulty", DIFFICULTIES, &file.difficulty).map(StartAction::Difficulty).help(difficulty),
            Row::choice("Seed", [(true, "Of the day"), (false, "Random")], &file.is_daily)
                .map(StartAction::Daily)
                .help(seed),
        ]
    }

    fn apply(&mut self, action: StartAction, cx: &mut Context, _: Device) -> Outcome {
        match action {
            StartAction::Begin if run::present(cx).is_empty() => cx.say("Press a button to join first."),
            StartAction::Begin => {
                run::begin(cx);
                return Outcome::Leave(Transition::go(Destination::Gauntlet, cx));
            }
            StartAction::Difficulty(level) => cx.user.gauntlet.value.difficulty = level,
            StartAction::Daily(is_daily) => cx.user.gauntlet.value.is_daily = is_daily,
        }
        Outcome::Stay
    }
}

pub(super) fn draw(canvas: &Canvas, cx: &Context, menu: &MenuView) {
    let (view, page) = (cx.view(), parts::page(canvas));
    let body = page.with_min_y(page.top() + HEAD).with_max_y(page.bottom() - FOOT);
    let (upper, bests) = body.split_top_bottom_at_y(body.bottom() - BESTS_HEIGHT);
    let upper = upper.with_max_y(upper.bottom() - GAP);
    let side = (0.28 * page.width()).min(upper.height() - NAME_HEIGHT);
    let upper = Rect::from_center_size(upper.center(), vec2(upper.width(), side + NAME_HEIGHT));
    let windows = Rect::from_min_size(upper.right_top() - vec2(2.0 * side, 0.0), vec2(2.0 * side, side));
    canvas.shade_around(windows, parts::SHADE);

    let at = |y: f32| canvas.centred(page.top() + y);
    canvas.text(at(32.0), Align2::CENTER_CENTER, &menu.title, Font::Heading(50.0), GOLD);
    canvas.ribbon(Rect::from_center_size(at(64.0), vec2(700.0, 2.0)), BRASS);
    let text = &cx.looks.modes.get("gauntlet").text;
    canvas.fitted_text(at(82.0), Align2::CENTER_CENTER, text, Font::Body(18.0), PARCHMENT, page.width());

    let panel = upper.with_max_x(windows.left() - GAP);
    canvas.panel(panel);
    let (rows, help) = panel.shrink(18.0).split_top_bottom_at_y(panel.bottom() - 66.0);
    menu::list(canvas, menu, None, rows, rows.height() / menu.rows.len() as f32);
    canvas.wrapped(help.with_min_y(help.top() + 6.0), Align::Center, &menu.selected_row().help, 15.0, ASH);

    for seat in 0..super::MAX_PLAYERS {
        let window = Rect::from_min_size(windows.min + vec2(side * seat as f32, 0.0), Vec2::splat(side));
        let plate = Rect::from_min_size(window.left_bottom(), vec2(side, NAME_HEIGHT));
        let write = |at, words: &str, colour| {
            canvas.fitted_text(at, Align2::CENTER_CENTER, words, Font::Heading(21.0), colour, side - 20.0);
        };
        if seat < view.seats.len() {
            parts::portrait(canvas, seat, window);
            canvas.plate(plate, SLATE.lerp_to_gamma(canvas.seat_colour(seat), 0.2), BRASS);
            write(plate.center(), view.name(seat), PARCHMENT);
        } else {
            let both = window.union(plate);
            canvas.plate(both, SLATE, DULL_EDGE);
            write(both.center() - vec2(0.0, 18.0), "Bring a friend", ASH);
            parts::invitation(canvas, &view, both.center() + vec2(0.0, 18.0), side - 20.0);
        }
    }
    draw_bests(canvas, cx, bests);
    let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Back")];
    canvas.prompts(page.center_bottom() - vec2(0.0, FOOT / 2.0 - 2.0), &prompts, 16.0);
}

/// A plate for each difficulty, with the best of all time and of today for as many players as there are.
fn draw_bests(canvas: &Canvas, cx: &Context, space: Rect) {
    let (file, players) = (&cx.user.gauntlet.value, cx.view().seats.len().max(1));
    let width = (space.width() - 2.0 * GAP) / 3.0;
    for (nth, (difficulty, name)) in DIFFICULTIES.into_iter().enumerate() {
        let corner = pos2(space.left() + (width + GAP) * nth as f32, space.top());
        let plate = Rect::from_min_size(corner, vec2(width, space.height()));
        let is_chosen = difficulty == file.difficulty;
        canvas.plate(plate, SLATE, if is_chosen { GOLD } else { DULL_EDGE });
        let write = |y: f32, words: &str, font, colour| {
            let at = plate.center_top() + vec2(0.0, y);
            canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, width - 20.0);
        };
        write(24.0, name, Font::Heading(26.0), if is_chosen { GOLD } else { ASH });
        if file.best(difficulty, players, None).is_some_and(GauntletResult::is_won) {
            canvas.cup(plate.right_top() + vec2(-28.0, 25.0), 12.0);
        }
        for (y, label, day) in [(58.0, "Best", None), (114.0, "Today", Some(run::today()))] {
            let best = file.best(difficulty, players, day);
            let label = best.map_or(label.into(), |best| format!("{label}: {}", best.names.join(" and ")));
            write(y, &label, Font::Body(14.0), ASH);
            match best {
                Some(best) => write(y + 22.0, &best.describe(), Font::Body(18.0), PARCHMENT),
                None => write(y + 22.0, "No run yet", Font::Body(16.0), BRASS),
            }
        }
    }
}
