//! A replay's timeline, with its rounds and its kills, and the prompts of its controls.

use cinderlock_game::{Recording, TICKS_PER_SECOND};
use cinderlock_session::{MatchSource, Replay};
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::{card, podium};
use crate::client::View;
use crate::input::{Key, Shortcut};
use crate::scene::{Presenter, Vantage};
use crate::ui::widgets::theme::{BRASS, EMBER, FLAME, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Click, Font};

// While the camera is being moved, the keys of the kills turn it, those of the rounds zoom, and the clip's tilts.
pub(crate) const PREVIOUS_KILL: Shortcut = Shortcut { pad: Key::LeftBumper, keys: Key::Letter('q') };
pub(crate) const NEXT_KILL: Shortcut = Shortcut { pad: Key::RightBumper, keys: Key::Letter('e') };
pub(crate) const PREVIOUS_ROUND: Shortcut = Shortcut { pad: Key::LeftTrigger, keys: Key::Letter('a') };
pub(crate) const NEXT_ROUND: Shortcut = Shortcut { pad: Key::RightTrigger, keys: Key::Letter('d') };
pub(crate) const CLIP: Shortcut = Shortcut { pad: Key::West, keys: Key::Letter('x') };
pub(crate) const CAMERA: Shortcut = Shortcut { pad: Key::North, keys: Key::Letter('c') };
pub(crate) const HIDE: Shortcut = Shortcut { pad: Key::Select, keys: Key::Letter('h') };

/// A mouse that is held still on the timeline would otherwise seek in every frame.
const MIN_SEEK_TICKS: u32 = 10;
/// The room at each end of the timeline, for the speed and the time.
const END_WIDTH: f32 = 112.0;
const MIN_NUMBERED_WIDTH: f32 = 20.0;
/// Of kills that lie closer than this on the timeline, only the first is marked.
const MIN_KILL_PITCH: f32 = 2.0;
/// How far the ring under a warlock reaches down the screen from its feet.
const RING_REACH: f32 = 20.0;
const PROMPT_FONT: Font = Font::Body(15.0);
const GLYPH_HEIGHT: f32 = 19.0;
const GLYPH_GAP: f32 = 4.0;
const PROMPT_GAP: f32 = 22.0;

pub(crate) fn running_time(ticks: u32) -> String {
    crate::util::minutes_and_seconds(ticks / TICKS_PER_SECOND).into_string()
}

/// Draws a plate from `top` to the screen's foot, and returns the middles of the `lines` that lie so far down it.
fn draw_plate<const N: usize>(canvas: &Canvas, top: f32, lines: [f32; N]) -> [Pos2; N] {
    let plate = canvas.screen.with_min_y(top - 2.0).shrink(2.0);
    canvas.plate(plate, SLATE, BRASS);
    canvas.cover(plate);
    lines.map(|down| plate.center_top() + vec2(0.0, down))
}

/// It takes the place of the bottom row of cards.
fn draw_full_plate(canvas: &Canvas) -> [Pos2; 3] {
    draw_plate(canvas, card::top_of_bottom_row(canvas), [24.0, 49.0, 71.0])
}

pub(crate) fn hides_a_warlock(canvas: &Canvas, view: &View, presenter: &Presenter) -> bool {
    let plate = canvas.screen.with_min_y(card::top_of_bottom_row(canvas) - RING_REACH);
    let living = view.snapshot.warlocks.iter().filter(|warlock| warlock.alive);
    let mut feet = living.filter_map(|warlock| presenter.scene.camera.project(warlock.position));
    feet.any(|feet| plate.contains(canvas.ndc_to_screen(feet)))
}

/// A lower bar, which leaves the plaques clear.
pub(crate) fn draw_under_podium(canvas: &Canvas, replay: &Replay) {
    let [first, second] = draw_plate(canvas, canvas.screen.bottom() - podium::FOOT, [20.0, 42.0]);
    draw_time(canvas, first, replay, "The end");
    let prompts =
        [(&[Shortcut::CONFIRM][..], "Watch again"), (&[PREVIOUS_KILL], "To a kill"), (&[Shortcut::BACK], "Back")];
    draw_prompts(canvas, second, &prompts);
}

/// The timeline, between the player's `state` and the clock.
fn draw_time(canvas: &Canvas, centre: Pos2, replay: &Replay, state: &str) {
    let (recording, tick) = (replay.recording(), replay.snapshot().tick);
    let timeline = Rect::from_center_size(centre, vec2(canvas.screen.width() - 2.0 * END_WIDTH, 16.0));
    draw_timeline(canvas, timeline, recording, tick);
    let time = format!("{} / {}", running_time(tick), running_time(recording.last_tick()));
    for (x, words, size, colour) in [(0.0, state, 17.0, GOLD), (timeline.right(), &time, 15.0, PARCHMENT)] {
        let at = pos2(x + END_WIDTH / 2.0, centre.y);
        canvas.fitted_label(at, Align2::CENTER_CENTER, words, Font::Body(size), colour, END_WIDTH - 20.0);
    }
}

pub(crate) fn draw(canvas: &Canvas, view: &View, replay: &Replay, vantage: Option<Vantage>, is_steering: bool) {
    let [first, second, third] = draw_full_plate(canvas);
    let clock = replay.clock();
    let is_at_end = view.snapshot.tick == replay.recording().last_tick();
    let speed = if clock.speed() < 1.0 { format!("1/{}", 1.0 / clock.speed()) } else { clock.speed().to_string() };
    let state = match clock.is_paused() {
        _ if is_at_end => "The end".into(),
        true if clock.speed() == 1.0 => "Paused".into(),
        true => format!("Paused {speed}×"),
        false => format!("▶ {speed}×"),
    };
    draw_time(canvas, first, replay, &state);

    let [up, down, left, right] = Key::DIRECTIONS.map(|key| Shortcut { pad: key, keys: key });
    let (kills, rounds) = ([PREVIOUS_KILL, NEXT_KILL], [PREVIOUS_ROUND, NEXT_ROUND]);
    let followed = vantage.and_then(|vantage| vantage.seat);
    let camera = match (vantage, followed.and_then(|seat| view.seats.get(seat))) {
        (None, _) => "Camera: shared".into(),
        (_, Some(seat)) => format!("Camera: {}", seat.name),
        (_, None) => "Camera: free".into(),
    };
    let pause = match clock.is_paused() {
        _ if is_at_end => "Watch again",
        true => "Play",
        false => "Pause",
    };
    let [clip, back] = if is_steering { ["Tilt", "Done"] } else { ["Save a clip", "Back"] };
    if !is_steering {
        let winding =
            [(&[left, right][..], "5 s"), (&[down, up], "Speed"), (&kills, "To a kill"), (&rounds, "To a round")];
        draw_prompts(canvas, second, &winding);
    } else if followed.is_some() {
        draw_prompts(canvas, second, &[(&[left, right], "Warlock"), (&kills, "Turn"), (&rounds, "Zoom")]);
    } else {
        draw_prompts(canvas, second, &[(&[left, up, down, right], "Move"), (&kills, "Turn"), (&rounds, "Zoom")]);
    }
    let others = [
        (&[Shortcut::CONFIRM][..], pause),
        (&[CAMERA], camera.as_str()),
        (&[CLIP], clip),
        (&[HIDE], "Hide"),
        (&[Shortcut::BACK], back),
    ];
    draw_prompts(canvas, third, &others);
}

/// Each round is a block with its number, and each kill a stone in the colour of whoever fell.
fn draw_timeline(canvas: &Canvas, timeline: Rect, recording: &Recording, tick: u32) {
    let last_tick = recording.last_tick();
    let x_of = |tick: u32| timeline.left() + timeline.width() * tick as f32 / last_tick.max(1) as f32;
    let now = x_of(tick);
    canvas.bar(timeline, &[(1.0, BRASS.lerp_to_gamma(INK, 0.85)), (tick as f32 / last_tick.max(1) as f32, EMBER)]);
    for round in recording.rounds() {
        let block = timeline.with_min_x(x_of(round.began)).with_max_x(x_of(round.ended.unwrap_or(last_tick)));
        let played = block.with_max_x(now.clamp(block.left(), block.right().max(block.left())));
        let parts = [(block, BRASS.lerp_to_gamma(INK, 0.4)), (played, FLAME.lerp_to_gamma(EMBER, 0.3))];
        canvas.gradient_rects(parts.map(|(rect, colour)| (rect, [colour, colour.lerp_to_gamma(INK, 0.4)])));
        if block.width() >= MIN_NUMBERED_WIDTH {
            canvas.text(block.center(), Align2::CENTER_CENTER, &round.number.to_string(), Font::Body(13.0), PARCHMENT);
        }
    }
    let mut last_x = f32::MIN;
    for kill in recording.kills() {
        if x_of(kill.tick) >= last_x + MIN_KILL_PITCH {
            last_x = x_of(kill.tick);
            canvas.stud(pos2(last_x, timeline.top() - 4.0), 7.5, canvas.seat_colour(kill.victim));
        }
    }
    let head = Rect::from_center_size(pos2(now, timeline.center().y), vec2(3.0, timeline.height() + 8.0));
    canvas.bar(head, &[(1.0, PARCHMENT)]);
    canvas.on_drag(timeline.expand2(vec2(0.0, 9.0)), move |share| {
        let wanted = (share * last_tick as f32) as u32;
        (wanted.abs_diff(tick) > MIN_SEEK_TICKS).then_some(Click::Seek(wanted))
    });
}

/// A line of prompts that may have several keys each. A key can be clicked, and the words stand for the last.
fn draw_prompts(canvas: &Canvas, centre: Pos2, prompts: &[(&[Shortcut], &str)]) {
    let style = canvas.glyphs;
    let glyph_width = |&shortcut: &Shortcut| canvas.glyph_width(style.key(shortcut), style, GLYPH_HEIGHT) + GLYPH_GAP;
    let width = |&(shortcuts, words): &(&[Shortcut], &str)| {
        shortcuts.iter().map(glyph_width).sum::<f32>() + canvas.text_width(words, PROMPT_FONT) + PROMPT_GAP
    };
    let mut pen = centre - vec2((prompts.iter().map(width).sum::<f32>() - PROMPT_GAP) / 2.0, 0.0);
    for &(shortcuts, words) in prompts {
        for &shortcut in shortcuts {
            let glyph = canvas.glyph(style.key(shortcut), style, pen, Align2::LEFT_CENTER, GLYPH_HEIGHT);
            canvas.on_click(glyph.expand(GLYPH_GAP / 2.0), Click::Key(shortcut.keys));
            pen.x = glyph.right() + GLYPH_GAP;
        }
        let label = canvas.label(pen, Align2::LEFT_CENTER, words, PROMPT_FONT, PARCHMENT);
        if let Some(last) = shortcuts.last() {
            canvas.on_click(label.expand(GLYPH_GAP / 2.0), Click::Key(last.keys));
        }
        pen.x = label.right() + PROMPT_GAP;
    }
}

/// Takes the bar's place while a clip is made.
pub(crate) fn draw_progress(canvas: &Canvas, share: f32) {
    let [first, second, third] = draw_full_plate(canvas);
    canvas.label(first, Align2::CENTER_CENTER, "Saving a clip", Font::Heading(22.0), GOLD);
    canvas
        .bar(Rect::from_center_size(second, vec2(440.0, 9.0)), &[(1.0, BRASS.lerp_to_gamma(INK, 0.7)), (share, FLAME)]);
    draw_prompts(canvas, third, &[(&[Shortcut::BACK], "Cancel")]);
}
