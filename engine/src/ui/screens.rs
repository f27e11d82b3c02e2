//! Which parts make up each screen.

use cinderlock_game::{Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, Shape, pos2, vec2};

use super::hud::{self, card, nameplates, siege};
use super::widgets::canvas::*;
use super::{draft, lessons, lobby, menu, pad_test, shop, standings};
use crate::app::{Flow, Menu, Mode, Picker, Screen};
use crate::client::View;
use crate::client::seat::Player;
use crate::input::{Device, GlyphStyle, Shortcut};
use crate::scene::Presenter;

/// The controls are shown for this long at the start of a match.
const HINT_SECONDS: u32 = 9;

pub(crate) fn draw(canvas: &Canvas, flow: &Flow, presenter: &Presenter) {
    let (view, shared) = (flow.view(), flow.menus.get(&None));
    let mut space = canvas.screen.shrink(8.0);
    match (flow.screen(), &flow.mode) {
        (Screen::PadTest, _) => return pad_test::draw(canvas, &flow.devices),
        (Screen::Settings, _) => canvas.shade(150, 150),
        (Screen::Title, _) => return shared.into_iter().for_each(|menu| title(canvas, flow, menu)),
        (Screen::Podium, _) => {
            let first = canvas.centred(standings::draw(canvas, view) + 32.0) - vec2(236.0, 0.0);
            flow.best().into_iter().for_each(|record| siege::best(canvas, first.y + 42.0, record));
            return shared.into_iter().for_each(|menu| menu::buttons(canvas, flow, menu, first, vec2(236.0, 0.0)));
        }
        (Screen::Paused, _) => {
            canvas.shade(170, 170);
            space.min.y += missing_pad(canvas, view);
        }
        (Screen::Scores, _) => _ = standings::draw(canvas, view),
        (Screen::KillReplay, _) => kill_replay(canvas, view, presenter),
        (_, Mode::Lobby(countdown)) => lobby::draw(canvas, flow, presenter, *countdown),
        (_, Mode::Tutorial(tutorial)) => lessons::tutorial(canvas, view, presenter, tutorial),
        (_, Mode::Range(_)) => lessons::range(canvas, view, presenter),
        (screen, _) => {
            the_match(canvas, view, presenter, &flow.picker);
            let is_starting =
                view.snapshot.progress.round == 1 && view.snapshot.round_age() < HINT_SECONDS * TICKS_PER_SECOND;
            if flow.is_fast_forwarding() {
                lessons::hint(canvas, 0, "Only bots are left: fast-forwarding  ▶▶", &[], canvas.glyphs);
            } else if screen == Screen::Match && is_starting {
                lessons::controls(canvas, view);
            }
        }
    }
    match shared {
        Some(menu) => {
            // Twelve cards and a menu do not fit side by side.
            if flow.screen() == Screen::Lobby {
                canvas.shade(130, 130);
            }
            menu::shared(canvas, flow, menu, space);
        }
        None if !matches!(flow.screen(), Screen::Lobby | Screen::Scores) && view.seat_of(Device::Keys).is_some() => {
            pause_button(canvas, view)
        }
        None => {}
    }
}

/// Whatever the match is at, as both its players and a replay's viewers see it.
pub(crate) fn the_match(canvas: &Canvas, view: &View, presenter: &Presenter, picker: &Picker) {
    match view.snapshot.progress.phase {
        Phase::Draft => draft::draw(canvas, view, &presenter.warlocks, picker),
        Phase::Shop => shop::draw(canvas, view, picker),
        Phase::MatchOver { .. } | Phase::Overrun => _ = standings::draw(canvas, view),
        _ => hud::draw(canvas, view, presenter),
    }
}

/// A passing message, over any screen.
pub(crate) fn notice(canvas: &Canvas, words: &str) {
    let centre = canvas.centred(canvas.screen.bottom() - card::HEIGHT - 60.0);
    canvas.plated_text(centre, words, 17.0, canvas.screen.width() * 0.8);
}

/// For someone who has only a mouse.
fn pause_button(canvas: &Canvas, view: &View) {
    let rect = Rect::from_min_size(pos2(8.0, card::top_margin(view.seats.len()) + 8.0), vec2(30.0, 28.0));
    canvas.plate(rect, PLATE, BRASS);
    for x in [-4.0, 4.0] {
        canvas.add(Shape::rect_filled(
            Rect::from_center_size(rect.center() + vec2(x, 0.0), vec2(4.0, 13.0)),
            1.0,
            PARCHMENT,
        ));
    }
    canvas.on_click(rect, Click::Key(Shortcut::PAUSE.keys));
}

fn title(canvas: &Canvas, flow: &Flow, menu: &Menu) {
    canvas.shade(190, 60);
    let centre = canvas.centred(canvas.screen.height() * 0.27);
    let (logo, whole) = (
        Rect::from_center_size(centre - vec2(0.0, 28.0), vec2(768.0, 168.0)),
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
    );
    canvas.add(Shape::image(crate::gfx::LOGO, logo, whole, Color32::WHITE));
    canvas.ribbon(Rect::from_center_size(centre + vec2(0.0, 58.0), vec2(760.0, 2.0)), BRASS);
    let motto = "Every hit pushes further. The floor runs out.";
    canvas.text(centre + vec2(0.0, 82.0), Align2::CENTER_CENTER, motto, Font::Heading(21.0), PARCHMENT);
    menu::buttons(canvas, flow, menu, canvas.centred(canvas.screen.height() * 0.53), vec2(0.0, 50.0));
    // A pad's directions are not heard until one of its buttons has been.
    let is_asleep =
        canvas.glyphs != GlyphStyle::Keys && flow.devices.pad(flow.latest).is_some_and(|pad| !pad.is_active);
    let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Use the menu")];
    canvas.prompts(canvas.centred(canvas.screen.bottom() - 28.0), &prompts[..1 + usize::from(is_asleep)], 17.0);
}

/// Names whoever's turn it is to claim a seat. Returns the height that this takes.
fn missing_pad(canvas: &Canvas, view: &View) -> f32 {
    let Some(seat) = view.find(Player::Absent) else { return 0.0 };
    let rect = Rect::from_center_size(canvas.centred(64.0), vec2(700.0, 88.0));
    canvas.plate(rect, PLATE, canvas.colour(seat));
    canvas.emblem(seat, rect.left_center() + vec2(44.0, 0.0), 22.0);
    let (centre, words) = (rect.center() + vec2(28.0, 0.0), format!("{} has lost their pad", view.name(seat)));
    canvas.fitted_text(
        centre - vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        &words,
        Font::Heading(28.0),
        canvas.ink(seat),
        580.0,
    );
    let glyphs = view.seats[seat].glyphs;
    canvas.line(
        centre + vec2(0.0, 20.0),
        "Press {} on it, or on another, to play on",
        &[Shortcut::CONFIRM.pad],
        glyphs,
        18.0,
        580.0,
    );
    rect.bottom()
}

fn kill_replay(canvas: &Canvas, view: &View, presenter: &Presenter) {
    nameplates::draw(canvas, view, presenter);
    let bars = [canvas.screen.with_max_y(64.0), canvas.screen.with_min_y(canvas.screen.bottom() - 64.0)];
    bars.into_iter().for_each(|bar| canvas.add(Shape::rect_filled(bar, 0.0, INK)));
    let [victim, killer] = view.focus.unwrap_or_default();
    let words = match killer == victim {
        true => format!("{} falls", view.name(victim)),
        false => format!("{} finishes {}", view.name(killer), view.name(victim)),
    };
    canvas.fitted_text(bars[0].center(), Align2::CENTER_CENTER, &words, Font::Heading(30.0), canvas.ink(killer), 700.0);
    let red = Color32::from_rgb(240, 56, 40).gamma_multiply(0.5 + 0.5 * canvas.pulse());
    canvas.text(bars[1].left_center() + vec2(24.0, 0.0), Align2::LEFT_CENTER, "● Replay", Font::Heading(20.0), red);
    canvas.prompts(bars[1].center(), &[(Shortcut::CONFIRM, "Skip")], 17.0);
}
