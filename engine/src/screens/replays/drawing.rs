//! Draws the browser of replays.

use cinderlock_common::recording_file::date_now;
use cinderlock_game::{MAX_SEATS, Participant, Summary};
use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::{DELETE, KEEP, NEXT_PAGE, PER_PAGE, PREVIOUS_PAGE, ReplaysScreen, dates};
use crate::client::ReplayEntry;
use crate::content::descriptions::stage_name;
use crate::input::Shortcut;
use crate::screens::context::Context;
use crate::ui::hud::replay_bar::running_time;
use crate::ui::widgets::icon_atlas::AtlasIcon;
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, GOLD, INK, PARCHMENT, opaque};
use crate::ui::widgets::{Canvas, Cell, Click, Font, icons};

pub(super) const QUESTION: &str = "Delete this replay?";
const MAX_SIZE: Vec2 = vec2(960.0, 660.0);
const HEAD_HEIGHT: f32 = 58.0;
const FOOT_HEIGHT: f32 = 72.0;
// The widths of a row's columns. The players have the rest.
const RULES_WIDTH: f32 = 150.0;
const RESULT_WIDTH: f32 = 160.0;
const LENGTH_WIDTH: f32 = 66.0;
const GAP: f32 = 10.0;

/// A file may be a stranger's, and a line break would spill out of its row.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn file_name(entry: &ReplayEntry) -> String {
    one_line(&entry.path.file_name().unwrap_or_default().to_string_lossy())
}

fn rules(entry: &ReplayEntry) -> String {
    let name = entry.summary.as_ref().map(|summary| summary.rules_name.as_str()).filter(|name| !name.is_empty());
    one_line(&stage_name(name.unwrap_or("replay")))
}

fn player_name(summary: &Summary, seat: usize) -> String {
    let name = &summary.players[seat].name;
    if name.is_empty() { format!("Player {}", seat + 1) } else { one_line(name) }
}

/// How it ended, and whether that is a winner's name.
fn result(entry: &ReplayEntry) -> (String, bool) {
    match entry.summary.as_ref().filter(|_| entry.damage.is_none()) {
        None => ("Damaged".into(), false),
        Some(summary) => match summary.winner.filter(|&seat| seat < summary.players.len()) {
            Some(seat) => (player_name(summary, seat), true),
            None => (if summary.finished { "Overrun" } else { "Unfinished" }.into(), false),
        },
    }
}

/// A row in one line.
pub(super) fn summary(entry: &ReplayEntry) -> String {
    format!("{}: {}{}", rules(entry), result(entry).0, if entry.is_kept() { ", kept" } else { "" })
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

pub(super) fn draw(canvas: &Canvas, cx: &Context, screen: &ReplaysScreen) {
    let frame = Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_SIZE));
    canvas.panel(frame);
    let inner = frame.shrink2(vec2(22.0, 0.0));
    let body = inner.with_min_y(frame.top() + HEAD_HEIGHT).with_max_y(frame.bottom() - FOOT_HEIGHT);
    draw_head(canvas, cx, screen, inner.with_min_y(frame.top() + 8.0).with_max_y(body.top()));

    let (pitch, now) = (body.height() / PER_PAGE as f32, date_now());
    for (line, index) in screen.page().enumerate() {
        let row = Rect::from_min_size(body.min + vec2(0.0, pitch * line as f32), vec2(body.width(), pitch - 4.0));
        draw_row(canvas, cx, &screen.listing.entries[index], row, index == screen.selected, now);
        canvas.on_click(row, Click::Tile { cell: Cell { row: index, column: 0 }, confirms: true });
    }

    let prompts_at = frame.center_bottom() - vec2(0.0, 26.0);
    let Some(entry) = screen.entry() else {
        let words = match cx.settings().replays_mb {
            _ if !screen.listing.is_listed() => "Reading…",
            0 => "Matches are not being recorded. To record them, choose Settings, Comfort and Replays.",
            _ => "There are no replays yet.\nEvery match that you play will be here.",
        };
        canvas.paragraph(body.center() - vec2(0.0, 20.0), words, 20.0, PARCHMENT, 520.0);
        return canvas.prompts(prompts_at, &[(Shortcut::BACK, "Back")], 16.0);
    };
    let details = if screen.listing.is_opening() {
        "Opening…".into()
    } else {
        format!("{}  ·  {}  ·  {}", dates::in_full(entry.date), megabytes(entry.bytes), file_name(entry))
    };
    let details_at = body.center_bottom() + vec2(0.0, 12.0);
    canvas.fitted_label(details_at, Align2::CENTER_CENTER, &details, Font::Body(15.0), ASH, body.width());
    if screen.is_deleting {
        return draw_question(canvas, entry);
    }
    let offers = [
        (entry.summary.is_some(), Shortcut::CONFIRM, "Watch"),
        (entry.is_own(), KEEP, if entry.is_kept() { "Stop keeping" } else { "Keep" }),
        (entry.is_own(), DELETE, "Delete"),
        (true, Shortcut::BACK, "Back"),
    ];
    let prompts =
        offers.into_iter().filter_map(|(is_offered, shortcut, words)| is_offered.then_some((shortcut, words)));
    canvas.prompts(prompts_at, &Vec::from_iter(prompts), 16.0);
}

/// The title, between the share of the disk and the page.
fn draw_head(canvas: &Canvas, cx: &Context, screen: &ReplaysScreen, head: Rect) {
    canvas.text(head.center(), Align2::CENTER_CENTER, "Replays", Font::Heading(30.0), GOLD);
    let used = screen.listing.entries.iter().filter(|entry| !entry.is_kept()).map(|entry| entry.bytes).sum();
    let share = match cx.settings().replays_mb {
        0 => "Recording is off".into(),
        share => format!("{} of {share} MB", megabytes(used)),
    };
    canvas.label(head.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, &share, Font::Body(15.0), ASH);
    if screen.pages() > 1 {
        let middle = head.right_center() - vec2(88.0, 0.0);
        let words = format!("{} of {}", screen.selected / PER_PAGE + 1, screen.pages());
        canvas.fitted_label(middle, Align2::CENTER_CENTER, &words, Font::Body(16.0), PARCHMENT, 96.0);
        for (shortcut, x) in [(PREVIOUS_PAGE, -68.0), (NEXT_PAGE, 68.0)] {
            let (key, at) = (canvas.glyphs.key(shortcut), middle + vec2(x, 0.0));
            let glyph = canvas.glyph(key, canvas.glyphs, at, Align2::CENTER_CENTER, 22.0);
            canvas.on_click(glyph.expand(6.0), Click::Key(shortcut.keys));
        }
    }
}

fn draw_row(canvas: &Canvas, cx: &Context, entry: &ReplayEntry, row: Rect, is_selected: bool, now: u64) {
    if is_selected {
        canvas.button_face(row, true);
    } else {
        canvas.gradient_rects([(row, [INK.gamma_multiply(0.65), INK.gamma_multiply(0.4)])]);
    }
    let faint = if is_selected { PARCHMENT } else { ASH };
    let [upper, lower] = [-10.5, 11.5].map(|down| row.center().y + down);
    let write = |x: f32, y: f32, words: &str, size: f32, colour: Color32, width: f32| {
        canvas.fitted_label(pos2(x, y), Align2::LEFT_CENTER, words, Font::Body(size), colour, width - GAP);
    };

    let picture = Rect::from_min_size(row.min, Vec2::splat(row.height())).shrink(6.0);
    match &entry.summary {
        Some(summary) => icons::fill_with_mode(canvas, &cx.looks, &summary.rules_name, picture),
        None => _ = canvas.text(picture.center(), Align2::CENTER_CENTER, "!", Font::Heading(28.0), ALARM),
    }
    canvas.frame(picture.expand(1.5), 2.5, if entry.is_kept() { GOLD } else { BRASS });
    let rules_x = picture.right() + GAP;
    write(rules_x, upper, &rules(entry), 19.0, PARCHMENT, RULES_WIDTH);
    write(rules_x, lower, &dates::in_short(entry.date, now), 14.0, faint, RULES_WIDTH);

    let (players_x, length_x) = (rules_x + RULES_WIDTH, row.right() - LENGTH_WIDTH - GAP);
    let result_x = length_x - RESULT_WIDTH;
    if let Some(summary) = &entry.summary {
        for (nth, player) in summary.players.iter().enumerate() {
            draw_emblem(canvas, cx, player, pos2(players_x + 9.0 + 21.0 * nth as f32, upper));
        }
        let at = pos2(row.right() - GAP, upper);
        let length = running_time(summary.ticks);
        canvas.fitted_label(at, Align2::RIGHT_CENTER, &length, Font::Body(17.0), PARCHMENT, LENGTH_WIDTH);
    } else {
        write(players_x, upper, &file_name(entry), 15.0, faint, result_x - players_x);
    }
    if entry.is_kept() {
        canvas.label(pos2(row.right() - GAP, lower), Align2::RIGHT_CENTER, "★ Kept", Font::Body(14.0), GOLD);
    }
    let names = |summary: &Summary| {
        Vec::from_iter((0..summary.players.len()).map(|seat| player_name(summary, seat))).join(", ")
    };
    let line = entry.damage.as_deref().map(one_line).or(entry.summary.as_ref().map(names)).unwrap_or_default();
    write(players_x, lower, &line, 14.0, faint, length_x - players_x);

    match result(entry) {
        (name, true) => {
            canvas.cup(pos2(result_x + 9.0, upper), 9.0);
            write(result_x + 23.0, upper, &name, 17.0, GOLD, RESULT_WIDTH - 23.0);
        }
        (words, false) => {
            let is_alarming = entry.damage.is_some() && !is_selected;
            let colour = if is_alarming { ALARM.lerp_to_gamma(PARCHMENT, 0.3) } else { faint };
            write(result_x, upper, &words, 17.0, colour, RESULT_WIDTH);
        }
    }
}

fn draw_emblem(canvas: &Canvas, cx: &Context, player: &Participant, centre: egui::Pos2) {
    let [colour, emblem] = [player.colour, player.emblem].map(|index| usize::from(index) % MAX_SEATS);
    let colour = opaque(cx.settings().palette.colour(colour)).lerp_to_gamma(Color32::WHITE, 0.18);
    canvas.atlas_icon(AtlasIcon::EmblemEdge(emblem), centre, 9.0, INK);
    canvas.atlas_icon(AtlasIcon::Emblem(emblem), centre, 9.0, colour);
}

fn draw_question(canvas: &Canvas, entry: &ReplayEntry) {
    canvas.shade(140, 140);
    canvas.cover(canvas.screen);
    let frame = Rect::from_center_size(canvas.screen.center(), vec2(480.0, 170.0));
    canvas.panel(frame);
    let line = |down: f32| frame.center_top() + vec2(0.0, down);
    canvas.text(line(40.0), Align2::CENTER_CENTER, QUESTION, Font::Heading(28.0), GOLD);
    canvas.fitted_label(line(78.0), Align2::CENTER_CENTER, &summary(entry), Font::Body(18.0), PARCHMENT, 430.0);
    canvas.label(line(102.0), Align2::CENTER_CENTER, &dates::in_full(entry.date), Font::Body(15.0), ASH);
    canvas.prompts(line(138.0), &[(Shortcut::CONFIRM, "Delete"), (Shortcut::BACK, "Cancel")], 17.0);
}
