//! The title, the lobby, the pause and the podium, and the hints over a match.

use cinderlock_game::{MAX_SEATS, Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

use super::canvas::*;
use super::{card, draft, hud, shop};
use crate::app::{Choice, Flow, Picker, Screen};
use crate::input::Device;
use crate::present::Presenter;
use crate::view::{Player, View};

/// The controls are shown for this long at the start of a match.
const HINT_SECONDS: u32 = 9;
const PAD_CONTROLS: &str = "Left stick: walk    Right stick: aim    Hold and let go of a spell's button to cast";
const MOUSE_CONTROLS: &str = "Right-click: walk    A spell's key: cast at the cursor    Shift: curve";

/// Returns what was clicked.
pub(crate) fn draw(canvas: &Canvas, flow: &mut Flow, presenter: &Presenter) -> Option<Choice> {
    match flow.screen {
        Screen::Title => title(canvas, flow),
        Screen::Lobby => lobby(canvas, flow, presenter),
        Screen::Match | Screen::Draft | Screen::Shop => {
            the_match(canvas, &flow.session.view, presenter, &mut flow.picker);
            let (progress, age) = (&flow.session.view.snapshot.progress, flow.session.view.snapshot.round_age());
            if flow.is_fast_forwarding() {
                hint(canvas, 0, "Only bots are left: fast-forwarding  ▶▶");
            } else if flow.screen == Screen::Match && progress.round == 1 && age < HINT_SECONDS * TICKS_PER_SECOND {
                controls(canvas, flow);
            }
            None
        }
        Screen::Paused => paused(canvas, flow, presenter),
        Screen::Podium => podium(canvas, flow),
    }
}

/// Whatever the match is at, as both its players and a replay's viewers see it.
pub(crate) fn the_match(canvas: &Canvas, view: &View, presenter: &Presenter, picker: &mut Picker) {
    match view.snapshot.progress.phase {
        Phase::Draft => draft::draw(canvas, view, &presenter.figures, picker),
        Phase::Shop => shop::draw(canvas, view, picker),
        Phase::MatchOver { .. } => _ = standings(canvas, view),
        _ => hud::draw(canvas, view, presenter),
    }
}

/// A line of small print, `row` rows above the cards.
fn hint(canvas: &Canvas, row: u8, words: &str) {
    let centre = canvas.centred(canvas.screen.bottom() - card::HEIGHT - 2.0 * card::GAP - 13.0 - 26.0 * f32::from(row));
    canvas.ribbon(Rect::from_center_size(centre, vec2(760.0, 24.0)), PLATE.gamma_multiply(0.8));
    canvas.text(centre, Align2::CENTER_CENTER, words, Font::Body(15.0), PARCHMENT);
}

/// A passing message, over any screen.
pub(crate) fn notice(canvas: &Canvas, words: &str) {
    canvas.plated_text(
        canvas.centred(canvas.screen.bottom() - card::HEIGHT - 48.0),
        words,
        18.0,
        canvas.screen.width() * 0.8,
    );
}

/// The controls of the devices that are in use.
fn controls(canvas: &Canvas, flow: &Flow) {
    let players = &flow.session.view.players;
    let by_keys = players.contains(&Player::Person(Device::Keys));
    let by_pad = players.iter().any(|player| matches!(player, Player::Person(Device::Pad(_))));
    let lines = [(by_keys, MOUSE_CONTROLS), (by_pad, PAD_CONTROLS), (by_keys && !by_pad, "On a pad, press A to join")];
    for (row, (_, words)) in (0..).zip(lines.iter().rev().filter(|(shown, _)| *shown)) {
        hint(canvas, row, words);
    }
}

fn button(canvas: &Canvas, rect: Rect, label: &str, lit: bool) -> (bool, bool) {
    canvas.plate(rect, if lit { Color32::from_rgb(112, 32, 14) } else { PLATE }, if lit { GOLD } else { BRASS });
    canvas.text(rect.center(), Align2::CENTER_CENTER, label, Font::Heading(23.0), if lit { GOLD } else { PARCHMENT });
    canvas.touch(rect, label)
}

/// The screen's menu, with its first button at `first` and each next one `step` further.
fn menu(canvas: &Canvas, flow: &mut Flow, first: Pos2, step: egui::Vec2) -> Option<Choice> {
    let mut chosen = None;
    for (index, &(label, choice)) in flow.screen.menu().iter().enumerate() {
        let rect = Rect::from_center_size(first + step * index as f32, vec2(220.0, 46.0));
        let (entered, clicked) = button(canvas, rect, label, index == flow.selected);
        if index == flow.selected {
            card::flame(canvas, rect.left_center() + vec2(24.0, 0.0), 12.0, true);
        }
        if entered {
            flow.selected = index;
        }
        chosen = chosen.or(clicked.then_some(choice));
    }
    chosen
}

fn title(canvas: &Canvas, flow: &mut Flow) -> Option<Choice> {
    canvas.shade(190, 60);
    let centre = canvas.centred(canvas.screen.height() * 0.3);
    card::flame(canvas, centre - vec2(0.0, 98.0), 42.0, true);
    canvas.text(
        centre + vec2(0.0, 5.0),
        Align2::CENTER_CENTER,
        "CINDERLOCK",
        Font::Heading(104.0),
        Color32::from_rgb(176, 48, 14),
    );
    canvas.text(centre, Align2::CENTER_CENTER, "CINDERLOCK", Font::Heading(104.0), GOLD);
    canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 62.0), vec2(760.0, 2.0)), BRASS);
    canvas.text(
        centre + vec2(0.0, 88.0),
        Align2::CENTER_CENTER,
        "Every hit pushes further. The floor runs out.",
        Font::Heading(21.0),
        PARCHMENT,
    );
    let prompt = "Press A on a pad, or Enter";
    canvas.text(
        canvas.centred(canvas.screen.bottom() - 40.0),
        Align2::CENTER_CENTER,
        prompt,
        Font::Body(17.0),
        PARCHMENT,
    );
    menu(canvas, flow, canvas.centred(canvas.screen.height() * 0.64), vec2(0.0, 58.0))
}

fn lobby(canvas: &Canvas, flow: &Flow, presenter: &Presenter) -> Option<Choice> {
    hud::tags(canvas, &flow.session.view, presenter);
    card::draw_all(canvas, &flow.session.view, &presenter.figures);
    controls(canvas, flow);

    let (players, bots) = (&flow.session.view.players, &flow.setup.bots);
    let top = card::top_margin(players.len());
    canvas.ribbon(Rect::from_center_size(canvas.centred(top + 68.0), vec2(1500.0, 122.0)), PLATE.gamma_multiply(0.85));
    let has_room = players.iter().filter(|player| !player.is_bot()).count() < MAX_SEATS;
    let invitation = if has_room { "Press A or Enter to join, and try your aim" } else { "Every seat is taken" };
    canvas.text(canvas.centred(top + 28.0), Align2::CENTER_CENTER, invitation, Font::Heading(22.0), GOLD);

    let at = |x: f32| canvas.centred(top + 74.0) + vec2(x, 0.0);
    let level = bots.last().map_or("No bots".into(), |level| format!("{level:?}"));
    let count = format!("{} bot{}", bots.len(), if bots.len() == 1 { "" } else { "s" });
    canvas.text(at(-298.0), Align2::CENTER_CENTER, &count, Font::Heading(23.0), PARCHMENT);
    let buttons = [
        (-368.0, 48.0, "−", "LB or ←", Choice::FewerBots),
        (-228.0, 48.0, "+", "RB or →", Choice::MoreBots),
        (-110.0, 140.0, &level, "Y or Tab", Choice::NextLevel),
        (54.0, 140.0, "Model", "X or M", Choice::NextModel),
        (270.0, 244.0, "Fight", "Start or Enter", Choice::Fight),
    ];
    let mut chosen = None;
    for (x, width, label, keys, choice) in buttons {
        let (_, clicked) =
            button(canvas, Rect::from_center_size(at(x), vec2(width, 42.0)), label, choice == Choice::Fight);
        canvas.text(at(x) + vec2(0.0, 36.0), Align2::CENTER_CENTER, keys, Font::Body(14.0), ASH);
        chosen = chosen.or(clicked.then_some(choice));
    }
    chosen
}

fn paused(canvas: &Canvas, flow: &mut Flow, presenter: &Presenter) -> Option<Choice> {
    canvas.shade(170, 170);
    card::draw_all(canvas, &flow.session.view, &presenter.figures);
    controls(canvas, flow);
    let centre = canvas.centred(canvas.screen.height() * 0.22);
    canvas.text(centre, Align2::CENTER_CENTER, "Paused", Font::Heading(56.0), GOLD);
    if let Some(seat) = flow.session.view.seat_of(Player::Unplugged) {
        let words =
            format!("{}'s pad is disconnected. Press A on a pad to take the seat.", flow.session.view.name(seat));
        let line = canvas.text(centre + vec2(0.0, 54.0), Align2::CENTER_CENTER, &words, Font::Body(19.0), PARCHMENT);
        canvas.emblem(seat, line.left_center() - vec2(18.0, 0.0), 10.0);
    }
    menu(canvas, flow, centre + vec2(0.0, 118.0), vec2(0.0, 56.0))
}

fn podium(canvas: &Canvas, flow: &mut Flow) -> Option<Choice> {
    let below = standings(canvas, &flow.session.view);
    menu(canvas, flow, canvas.centred(below + 50.0) - vec2(236.0, 0.0), vec2(236.0, 0.0))
}

/// Returns where it ends.
fn standings(canvas: &Canvas, view: &View) -> f32 {
    const COLUMNS: [(&str, f32); 5] =
        [("Points", -30.0), ("Kills", 40.0), ("Assists", 120.0), ("Rounds", 200.0), ("Damage", 280.0)];
    canvas.shade(200, 150);
    let (scores, Phase::MatchOver { winner }) = (&view.snapshot.scores, view.snapshot.progress.phase) else {
        return 0.0;
    };
    let has_won = |seat| view.side(winner).any(|mate| mate == seat);
    let mut ranking: Vec<usize> = (0..scores.len()).collect();
    ranking.sort_by_key(|&seat| (seat != winner, !has_won(seat), std::cmp::Reverse(scores[seat].points)));

    let row_height = ((canvas.screen.height() - 250.0) / ranking.len() as f32).min(46.0);
    let top = (canvas.screen.height() - row_height * ranking.len() as f32) / 2.0 + 14.0;
    canvas.text(
        canvas.centred(top - 78.0),
        Align2::CENTER_CENTER,
        &format!("{} wins", view.side_name(winner)),
        Font::Heading(56.0),
        GOLD,
    );
    let x = canvas.screen.center().x;
    for (heading, offset) in COLUMNS {
        canvas.text(pos2(x + offset, top - 14.0), Align2::RIGHT_CENTER, heading, Font::Body(15.0), ASH);
    }
    for (place, &seat) in ranking.iter().enumerate() {
        let (y, score) = (top + row_height * (place as f32 + 0.5), scores[seat]);
        let (ink, edge) =
            if has_won(seat) { (GOLD, GOLD) } else { (PARCHMENT, canvas.colour(seat).lerp_to_gamma(INK, 0.5)) };
        canvas.plate(Rect::from_center_size(pos2(x, y), vec2(600.0, row_height - 4.0)), PLATE, edge);
        canvas.emblem(seat, pos2(x - 274.0, y), 10.0);
        canvas.text(pos2(x - 250.0, y), Align2::LEFT_CENTER, &view.name(seat), Font::Heading(20.0), ink);
        for (figure, (_, offset)) in
            [score.points, score.kills, score.assists, score.rounds, score.damage as u32].iter().zip(COLUMNS)
        {
            canvas.text(pos2(x + offset, y), Align2::RIGHT_CENTER, &figure.to_string(), Font::Body(19.0), ink);
        }
    }
    top + row_height * ranking.len() as f32
}
