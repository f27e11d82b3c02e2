//! The lobby's heading, and the card of each seat.

use cinderlock_session::Controller;
use egui::{Align2, Rect, vec2};

use crate::client::View;
use crate::input::{Device, GlyphStyle, Key, Shortcut};
use crate::screens::context::Context;
use crate::ui::hud::{card, online};
use crate::ui::widgets::theme::{ASH, FLAME, GOLD, GREEN, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, menu};

const PANEL_HEIGHT: f32 = 284.0;
const PANEL_ROW_HEIGHT: f32 = 28.0;
const HEADING_HEIGHT: f32 = 112.0;
/// A narrower header has room only for the name.
const MIN_WIDTH_WITH_TITLE: f32 = 240.0;
const RIVAL_PORTRAIT_SIDE: f32 = 250.0;
/// The width that a menu's panel is centred in, beside that.
const RIVAL_MENU_WIDTH: f32 = 520.0;
/// On a wide screen, what stands at the sides is no further apart than this.
const MAX_SIDES_WIDTH: f32 = 1200.0;
/// On a narrower one, they would hide the warlocks of two rows of cards.
const MIN_WIDTH_FOR_A_CROWD: f32 = 1000.0;

/// Whether what stands at each side of the floor must shrink to a chip.
pub(super) fn is_crowded(canvas: &Canvas, view: &View) -> bool {
    card::top_margin(view.seats.len()) > 0.0 && canvas.screen.width() < MIN_WIDTH_FOR_A_CROWD
}

/// The room for what stands at the left and the right of the floor.
pub(super) fn under_heading(canvas: &Canvas, view: &View) -> Rect {
    let margin = ((canvas.screen.width() - MAX_SIDES_WIDTH) / 2.0).max(6.0);
    canvas.screen.shrink2(vec2(margin, 0.0)).with_min_y(card::top_margin(view.seats.len()) + HEADING_HEIGHT)
}

/// A window on a bot's warlock. Returns the space beside it.
pub(super) fn rival_portrait(canvas: &Canvas, seat: usize) -> Rect {
    let size = vec2(RIVAL_MENU_WIDTH + RIVAL_PORTRAIT_SIDE, canvas.safe_area().height());
    let both = Rect::from_center_size(canvas.screen.center(), size);
    let (space, beside) = both.split_left_right_at_x(both.left() + RIVAL_MENU_WIDTH);
    let window = Rect::from_center_size(beside.center(), vec2(RIVAL_PORTRAIT_SIDE, RIVAL_PORTRAIT_SIDE));
    canvas.portrait(seat, window);
    space
}

/// With a `panel`, which has no room for its own prompts and help, the heading gives those.
pub(super) fn heading(canvas: &Canvas, cx: &Context, headline: &str, panel: Option<&MenuView>) {
    let view = &cx.view();
    let at = |y: f32| canvas.centred(card::top_margin(view.seats.len()) + y);
    canvas.ribbon(Rect::from_center_size(at(54.0), vec2(1400.0, 96.0)), PLATE.gamma_multiply(0.85));
    canvas.fitted_text(at(24.0), Align2::CENTER_CENTER, headline, Font::Heading(23.0), GOLD, 740.0);
    match panel {
        None => canvas.prompts(at(56.0), &lobby_prompts(cx), 17.0),
        // The keys mean other things, which the panel itself says.
        Some(panel) if panel.prompt.is_some() => {}
        Some(panel) => {
            canvas.prompts(at(56.0), &[(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Back")], 17.0);
            let help = &panel.selected_row().help;
            if !help.is_empty() {
                canvas.fitted_text(at(85.0), Align2::CENTER_CENTER, help, Font::Body(15.0), PARCHMENT, 760.0);
                return;
            }
        }
    }

    let (words, keys) = invitation(view, cx.guest().is_some());
    let pad_glyphs = if canvas.glyphs == GlyphStyle::Keys { GlyphStyle::Xbox } else { canvas.glyphs };
    if let Some(guest) = cx.guest() {
        online::code_plate(canvas, at(91.0) - vec2(150.0, 0.0), guest.room());
        canvas.text_with_keys(at(87.0) + vec2(175.0, 0.0), words, keys, pad_glyphs, 14.0, 290.0);
    } else {
        canvas.text_with_keys(at(85.0), words, keys, pad_glyphs, 14.0, 700.0);
    }
}

fn lobby_prompts(cx: &Context) -> Vec<(Shortcut, &'static str)> {
    let is_seated = cx.view().people().next().is_some();
    let prompts = [
        is_seated.then_some((Shortcut::READY, "Ready")),
        is_seated.then_some((Shortcut::WARLOCK, "Your warlock")),
        Some((Shortcut::MATCH, if cx.client.is_in_charge() { "Match" } else { "Schools" })),
        Some((Shortcut::ONLINE, "Online")),
        Some((Shortcut::BACK, "Leave")),
    ];
    prompts.into_iter().flatten().collect()
}

fn is_one_side(view: &View) -> bool {
    let gets_new_teams = view.rules.mode().is_personal() && view.seats.len() > 1;
    view.side(0).count() == view.seats.len() && !view.rules.is_siege() && !gets_new_teams
}

fn invitation(view: &View, is_online: bool) -> (&'static str, &'static [Key]) {
    if view.people().next().is_none() && view.headcount() >= view.rules.most_seats() {
        ("Every seat is taken, so you are watching", &[])
    } else if view.people().next().is_none() {
        ("You are watching", &[])
    } else if !is_online && is_one_side(view) {
        ("Nobody has anyone to fight yet", &[])
    } else if view.headcount() == view.rules.most_seats() {
        ("Every seat is taken", &[])
    } else if view.seat_of(Device::Keys).is_some() {
        ("On this couch, press {} to join", &[Key::South])
    } else {
        ("On this couch, press {} or {} to join", &[Key::South, Key::Enter])
    }
}

pub(super) fn seat_card(canvas: &Canvas, view: &View, index: usize) {
    let seat = &view.seats[index];
    let is_absent = seat.controller == Controller::Absent;
    let rect = card::rect(canvas, view.seats.len(), index);
    let card::Layout { header, body } = card::frame(canvas, view, index, rect, !is_absent, "");
    card::name(canvas, view, index, header, true);

    let write = |at, words: &str, font, colour| {
        canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, body.width());
    };
    let team = seat.team.filter(|_| !view.rules.mode().is_personal()).map(|team| format!("Team {}", team + 1));
    let handicap = (seat.handicap != 0).then(|| format!("Handicap {:+}%", seat.handicap));
    let level = seat.bot_level().filter(|_| seat.rival().is_some());
    let has_terms = team.is_some() || handicap.is_some();
    let level = level.map(|level| if has_terms { format!("{level:?}") } else { format!("{level:?} bot") });
    let terms: Vec<String> = level.into_iter().chain(team).chain(handicap).collect();
    write(body.center_bottom() - vec2(0.0, 9.0), &terms.join(", "), Font::Body(14.0), ASH);

    let status_at = body.center() - vec2(0.0, if terms.is_empty() { 0.0 } else { 9.0 });
    if let Some(rival) = seat.rival() {
        write(status_at, &rival.title, Font::Body(17.0), PARCHMENT);
    } else if let Some(level) = seat.bot_level() {
        write(status_at, &format!("{level:?} bot"), Font::Body(17.0), ASH);
    } else if is_absent {
        write(status_at, if view.is_remote(index) { "Away" } else { "Pad lost" }, Font::Body(17.0), FLAME);
    } else if seat.ready {
        write(status_at, "✔ Ready", Font::Heading(24.0), GREEN);
    } else if view.is_remote(index) {
        write(status_at, "Not ready", Font::Body(17.0), ASH);
    } else {
        let glyphs = view.locals[index].glyphs;
        canvas.text_with_keys(status_at, "{} Ready?", &[glyphs.key(Shortcut::READY)], glyphs, 17.0, body.width());
    }
}

/// A seat's card, grown toward the middle of the screen.
fn panel_rect(canvas: &Canvas, view: &View, seat: usize) -> Rect {
    let card = card::rect(canvas, view.seats.len(), seat);
    if card.center().y > canvas.screen.center().y {
        card.with_min_y(card.bottom() - PANEL_HEIGHT)
    } else {
        card.with_max_y(card.top() + PANEL_HEIGHT)
    }
}

/// A window on the seat's warlock, beyond its panel.
pub(super) fn seat_portrait(canvas: &Canvas, view: &View, seat: usize) {
    let panel = panel_rect(canvas, view, seat);
    let room = canvas.screen.height() - PANEL_HEIGHT - card::top_margin(view.seats.len()) - HEADING_HEIGHT;
    let side = panel.width().min(room);
    let toward_middle = (canvas.screen.center().y - panel.center().y).signum();
    let centre = panel.center() + vec2(0.0, toward_middle * (PANEL_HEIGHT + side) / 2.0);
    let window = Rect::from_center_size(centre, vec2(side, side));
    canvas.portrait(seat, window);
}

/// Holds its owner's menu.
pub(super) fn seat_panel(canvas: &Canvas, view: &View, seat: usize, owner: Device, menu: &MenuView) {
    let rect = panel_rect(canvas, view, seat);
    canvas.cover(rect);
    let card::Layout { header, body } = card::frame(canvas, view, seat, rect, true, "");
    card::name(canvas, view, seat, header, true);
    if header.width() >= MIN_WIDTH_WITH_TITLE && menu.keyboard.is_none() {
        // What follows a colon is the name, which the card has already.
        let title = menu.title.split(':').next().unwrap_or_default();
        let width = 0.4 * header.width();
        canvas.fitted_text(header.right_center(), Align2::RIGHT_CENTER, title, Font::Body(14.0), ASH, width);
    }
    let body = body.with_min_y(body.top() + 2.0);
    match menu.keyboard.as_ref().zip(menu.prompt.as_ref()) {
        Some((keyboard, name)) => keyboard.draw(canvas, body, name, view.locals[seat].glyphs),
        None => menu::list(canvas, menu, Some(owner), body, PANEL_ROW_HEIGHT),
    }
}
