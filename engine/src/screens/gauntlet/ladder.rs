//! Between two fights: the ten rivals, the next of them close up, and what the players have.

use cinderlock_game::{Fight, Gauntlet};
use egui::{Align, Align2, Color32, Rect, Vec2, pos2, vec2};

use super::parts::{self, BUTTON_SIZE, DULL_EDGE, GAP};
use super::run;
use crate::client::Verdict;
use crate::config::GauntletRun;
use crate::content::descriptions::{rival_in_full, stage_name};
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::widgets::theme::{ASH, BRASS, EMBER, FLAME, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, icons, menu};

const HEAD: f32 = 60.0;
const FOOT: f32 = 50.0;
/// The room for the plates of one player, and of two.
const PLAYERS_HEIGHTS: [f32; 2] = [76.0, 108.0];
const STAGE_HEIGHT: f32 = 62.0;
/// The rungs' share of the page's width.
const RUNGS_SHARE: f32 = 0.35;
/// Unlike the fire of the rung that is next.
const GIANTS_RUNG: Color32 = Color32::from_rgb(84, 40, 110);
const ABANDON: &str = "Abandon this run?";

pub(super) struct LadderPage {
    /// Whether the run has been taken up again from the title.
    pub is_resumed: bool,
}

impl Page for LadderPage {
    /// `None` asks whether to abandon the run.
    type Action = Option<Destination>;

    const BACK: Option<&str> = Some("Title");

    fn title(&self, _: &Context, _: Device) -> String {
        "Ladder".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<Self::Action>> {
        let fight = if self.is_resumed { "Continue" } else { "Fight" };
        vec![Row::button(fight, Some(Destination::GauntletFight)), Row::button("Abandon", None)]
    }

    fn apply(&mut self, destination: Self::Action, cx: &mut Context, _: Device) -> Outcome {
        match destination {
            Some(destination) => Outcome::Leave(Transition::go(destination, cx)),
            None => Outcome::open(AbandonPage),
        }
    }
}

struct AbandonPage;

impl Page for AbandonPage {
    /// Whether to abandon it.
    type Action = bool;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        ABANDON.into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<bool>> {
        vec![Row::button("Keep it", false), Row::button("Abandon", true)]
    }

    fn apply(&mut self, abandons: bool, cx: &mut Context, _: Device) -> Outcome {
        if !abandons {
            return Outcome::Back;
        }
        run::finish(cx);
        Outcome::Leave(Transition::go(Destination::Gauntlet, cx))
    }
}

pub(super) fn draw(
    canvas: &Canvas,
    cx: &Context,
    run: &GauntletRun,
    menu: &MenuView,
    verdict: Option<&Verdict>,
    fault: Option<&str>,
) {
    let Some(fight) = run.state.next_fight() else { return };
    let (view, page) = (cx.view(), parts::page(canvas));
    let body = page.with_min_y(page.top() + HEAD).with_max_y(page.bottom() - FOOT);
    let (rungs, right) = body.split_left_right_at_fraction(RUNGS_SHARE);
    let right = right.with_min_x(right.left() + GAP);
    let players = run.state.players();
    let (upper, held) = right.split_top_bottom_at_y(right.bottom() - PLAYERS_HEIGHTS[players.len() - 1]);
    let (rival, stage) = upper.split_top_bottom_at_y(upper.bottom() - STAGE_HEIGHT - GAP);
    let side = rival.height().min(0.62 * rival.width());
    let window = Rect::from_min_size(rival.min, Vec2::splat(side));
    canvas.shade_around(window, parts::SHADE);

    let (headline, colour) = match verdict {
        _ if menu.title == ABANDON => (ABANDON.into(), FLAME),
        Some(verdict) if verdict.is_won => (format!("{} is beaten", verdict.fight.rival.name), GREEN),
        Some(verdict) => (format!("{} takes a life", verdict.fight.rival.name), FLAME),
        None => ("The Gauntlet".into(), GOLD),
    };
    let line = page.top() + HEAD / 2.0 - 3.0;
    canvas.fitted_text(canvas.centred(line), Align2::CENTER_CENTER, &headline, Font::Heading(36.0), colour, 360.0);
    let count = format!("Fight {} of {}", run.state.wins() + 1, Gauntlet::FIGHTS);
    canvas.text(pos2(page.left() + 4.0, line - 10.0), Align2::LEFT_CENTER, &count, Font::Heading(22.0), PARCHMENT);
    canvas.text(pos2(page.left() + 4.0, line + 14.0), Align2::LEFT_CENTER, &parts::terms(run), Font::Body(14.0), ASH);
    parts::lives(canvas, pos2(page.right() - 64.0, line), 18.0, run.state.lives());

    let pitch = (rungs.height() + 3.0) / Gauntlet::FIGHTS as f32;
    for (fight, nth) in run.state.fights().zip(0..) {
        let corner = pos2(rungs.left(), rungs.bottom() + 3.0 - pitch * (nth + 1) as f32);
        let rung = Rect::from_min_size(corner, vec2(rungs.width(), pitch - 3.0));
        draw_rung(canvas, cx, fight, nth, run.state.wins(), rung);
    }
    parts::portrait(canvas, view.seats.len() - 1, window);
    draw_rival(canvas, cx, fight, window.with_min_x(window.right()).with_max_x(rival.right()));
    draw_stage(canvas, cx, fight, fault, stage.with_min_y(window.bottom() + GAP));
    let height = held.height() / players.len() as f32;
    for (seat, savings) in players.iter().enumerate() {
        let corner = held.min + vec2(0.0, height * seat as f32 + 4.0);
        let plate = Rect::from_min_size(corner, vec2(held.width(), height - 4.0));
        parts::player(canvas, &view, seat, savings, plate);
    }
    menu::buttons(canvas, menu, 0, page.center_bottom() - vec2(0.0, BUTTON_SIZE.y / 2.0), BUTTON_SIZE);
}

/// The rung of the fight that follows `nth` wins.
fn draw_rung(canvas: &Canvas, cx: &Context, fight: Fight, nth: u32, wins: u32, rect: Rect) {
    let (rival, is_beaten, is_next) = (fight.rival, nth < wins, nth == wins);
    match (is_next, fight.is_giant) {
        (true, _) => canvas.button_face(rect, true),
        (false, true) => canvas.plate(rect, GIANTS_RUNG, BRASS),
        (false, false) if is_beaten => canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.5), SLATE),
        (false, false) => canvas.plate(rect, SLATE, DULL_EDGE),
    }
    let mark = rect.left_center() + vec2(19.0, 0.0);
    if is_beaten {
        canvas.text(mark, Align2::CENTER_CENTER, "✔", Font::Heading(20.0), GREEN);
    } else if fight.is_giant {
        canvas.crown(mark, 11.0);
    } else {
        canvas.text(mark, Align2::CENTER_CENTER, &(nth + 1).to_string(), Font::Heading(22.0), GOLD);
    }
    let side = rect.height() - 10.0;
    let sign = Rect::from_min_size(rect.min + vec2(37.0, 5.0), Vec2::splat(side));
    icons::fill_with_school(canvas, &cx.looks, &rival.schools[0], sign, !is_beaten);

    let [upper, lower] = match (is_next, is_beaten) {
        (true, _) => [Color32::WHITE, PARCHMENT],
        (_, true) => [ASH, ASH.lerp_to_gamma(INK, 0.25)],
        _ => [PARCHMENT, ASH],
    };
    let write = |down: f32, words: &str, size: f32, colour| {
        let at = sign.right_center() + vec2(9.0, down);
        canvas.fitted_label(at, Align2::LEFT_CENTER, words, Font::Body(size), colour, rect.right() - at.x - 8.0);
    };
    write(-9.0, &rival_in_full(rival), 17.0, upper);
    let stage = stage_name(&rival.stage);
    write(10.0, &if fight.is_giant { format!("{stage}, as a giant") } else { stage }, 13.5, lower);
}

fn draw_rival(canvas: &Canvas, cx: &Context, fight: Fight, rect: Rect) {
    let rival = fight.rival;
    let colour = icons::school_colour(&cx.looks, &rival.schools[0]);
    canvas.plate(rect, SLATE.lerp_to_gamma(colour, 0.15), if fight.is_giant { GOLD } else { BRASS });
    let inner = rect.shrink(12.0);
    let at = |share: f32| inner.lerp_inside([0.5, share]);
    let write = |share: f32, words: &str, font, colour| {
        canvas.fitted_text(at(share), Align2::CENTER_CENTER, words, font, colour, inner.width());
    };
    write(0.08, &rival.name, Font::Heading(42.0), GOLD);
    write(0.21, &rival.title, Font::Heading(21.0), PARCHMENT);
    canvas.ribbon(Rect::from_center_size(at(0.285), vec2(inner.width(), 1.6)), BRASS);
    let text = inner.with_min_y(at(0.32).y).with_max_y(at(0.62).y);
    canvas.wrapped(text, Align::Center, &rival.text, 17.0, PARCHMENT);
    for (school, side) in rival.schools.iter().zip([-1.0, 1.0]) {
        let sign = Rect::from_center_size(at(0.7) + vec2(38.0 * side, 0.0), Vec2::splat(0.16 * inner.height()));
        icons::fill_with_school(canvas, &cx.looks, school, sign, true);
        let under = sign.center_bottom() + vec2(0.0, 11.0);
        canvas.fitted_text(under, Align2::CENTER_CENTER, &stage_name(school), Font::Body(14.0), ASH, 72.0);
    }
    let level = if fight.is_giant { "The giant".into() } else { format!("{:?} rival", fight.level) };
    write(0.96, &level, Font::Heading(20.0), if fight.is_giant { FLAME } else { ASH });
}

/// Where the fight will be, or else why there can be none.
fn draw_stage(canvas: &Canvas, cx: &Context, fight: Fight, fault: Option<&str>, rect: Rect) {
    if let Some(fault) = fault {
        canvas.plate(rect, EMBER, FLAME);
        canvas.wrapped(rect.shrink2(vec2(12.0, 6.0)), Align::Center, fault, 15.0, PARCHMENT);
        return;
    }
    canvas.plate(rect, SLATE, DULL_EDGE);
    let stage = &fight.rival.stage;
    let write = |down: f32, words: &str, font, colour| {
        let at = rect.center() + vec2(0.0, down);
        canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, rect.width() - 24.0);
    };
    write(-12.0, &format!("{}: first to two rounds", stage_name(stage)), Font::Heading(21.0), GOLD);
    write(14.0, cx.looks.stage_text(stage), Font::Body(16.0), PARCHMENT);
}
