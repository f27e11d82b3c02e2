//! How a round stands in each mode, in a strip under its plate, and the way to the hill.

use cinderlock_game::{GameMode, Hill, MAX_SEATS, Phase, TICKS_PER_SECOND};
use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};
use smallvec::SmallVec;

use super::{edge, round, vitals, words};
use crate::client::View;
use crate::scene::Presenter;
use crate::ui::widgets::theme::{ASH, BRASS, FLAME, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};
use crate::util::phrase;

/// The strip fits between the kill feed and its mirror image.
const WIDTH: f32 = 320.0;
const ROW_HEIGHT: f32 = 20.0;
const GAP: f32 = 3.0;
const MAX_CELLS: usize = 6;
/// The hill's move is announced this long before.
const MOVE_WARNING_SECONDS: u32 = 3;

/// Draws from `top` down, and returns the y below it.
pub(super) fn draw(canvas: &Canvas, view: &View, presenter: &Presenter, top: f32) -> f32 {
    if !matches!(view.snapshot.progress.phase, Phase::Fighting | Phase::RoundOver { .. }) {
        return top;
    }
    let row = Align2::CENTER_TOP.anchor_size(canvas.centred(top + GAP), vec2(WIDTH, ROW_HEIGHT));
    match (view.goal(), view.snapshot.contest.hill) {
        _ if view.snapshot.contest.is_deciding() => draw_teams(canvas, view, row),
        (GameMode::Shuffle, _) => draw_teams(canvas, view, row),
        (GameMode::Deathmatch, _) => draw_kills(canvas, view, row),
        (GameMode::Avatar, _) => return draw_hunt(canvas, view, presenter, row),
        (GameMode::King, _) => draw_kings(canvas, view, row),
        (GameMode::Hill, Some(hill)) => return draw_hill(canvas, view, hill, row),
        _ => return top,
    }
    row.bottom()
}

/// Shares `row` out among `seats`, which keep their order. Of too many, the best and the people here are kept.
fn cells(
    view: &View,
    row: Rect,
    max_width: f32,
    seats: impl Iterator<Item = usize>,
    figure: impl Fn(usize) -> f32,
) -> SmallVec<[(usize, Rect); MAX_CELLS]> {
    let mut seats = SmallVec::<[usize; MAX_SEATS]>::from_iter(seats);
    seats.sort_by(|&a, &b| figure(b).total_cmp(&figure(a)));
    if let Some(rest) = seats.get_mut(1..) {
        rest.sort_by_key(|&seat| !view.team(seat).any(|ally| view.is_here(ally)));
    }
    seats.truncate(MAX_CELLS);
    seats.sort_unstable();
    let pitch = ((row.width() + GAP) / seats.len() as f32).min(max_width + GAP);
    let left = row.center().x - (pitch * seats.len() as f32 - GAP) / 2.0;
    let cell =
        |nth: usize| Rect::from_min_size(pos2(left + pitch * nth as f32, row.top()), vec2(pitch - GAP, row.height()));
    seats.into_iter().enumerate().map(|(nth, seat)| (seat, cell(nth))).collect()
}

/// A dark cell that fills with `seat`'s colour up to `share`, and has a bright rim if it `is_lit`.
fn fill(canvas: &Canvas, seat: usize, cell: Rect, share: f32, is_lit: bool) {
    let (colour, inner) = (canvas.seat_colour(seat), cell.shrink(1.3));
    let filled = inner.with_max_x(inner.left() + inner.width() * share.clamp(0.0, 1.0));
    canvas.gradient_rects([
        (cell, [if is_lit { GOLD } else { colour.lerp_to_gamma(INK, 0.5) }; 2]),
        (inner, [SLATE.lerp_to_gamma(INK, 0.4), INK]),
        (filled, [colour.lerp_to_gamma(INK, 0.2), colour.lerp_to_gamma(INK, 0.55)]),
    ]);
}

/// The same with `seat`'s emblem and a figure in it.
fn tally(canvas: &Canvas, seat: usize, cell: Rect, share: f32, figure: &str, is_lit: bool) {
    fill(canvas, seat, cell, share, is_lit);
    canvas.emblem(seat, cell.left_center() + vec2(10.0, 0.0), 5.5);
    let (font, colour) = (Font::Body(0.78 * cell.height()), if is_lit { GOLD } else { PARCHMENT });
    canvas.text(cell.right_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, figure, font, colour);
}

/// Who is with whom. Those who have died leave a dot.
fn draw_teams(canvas: &Canvas, view: &View, row: Rect) {
    let members = |seat| view.team(seat).filter(|&ally| !view.snapshot.has_left(ally));
    let (teams, seats) = (view.teams().count() as f32, view.teams().flat_map(members).count() as f32);
    let has_room = teams <= 4.0;
    let (pitch, between) = if has_room { (17.0, 22.0) } else { (15.0, GAP) };
    let mut left = row.center().x - (pitch * seats + 6.0 * teams + between * (teams - 1.0)) / 2.0;
    for (nth, first) in view.teams().enumerate() {
        if nth > 0 && has_room {
            canvas.text(
                pos2(left - between / 2.0, row.center().y),
                Align2::CENTER_CENTER,
                "vs",
                Font::Body(13.0),
                PARCHMENT,
            );
        }
        let cell = row.with_min_x(left).with_max_x(left + pitch * members(first).count() as f32 + 6.0);
        fill(canvas, first, cell, 0.0, false);
        for (place, seat) in members(first).enumerate() {
            let at = cell.left_center() + vec2(3.0 + pitch * (place as f32 + 0.5), 0.0);
            canvas.emblem(seat, at, if view.snapshot.warlocks[seat].alive { 6.5 } else { 2.0 });
        }
        left = cell.right() + between;
    }
}

/// Teams of different sizes go by their kills for each member.
fn draw_kills(canvas: &Canvas, view: &View, row: Rect) {
    let members = |seat| view.team(seat).filter(|&ally| !view.snapshot.has_left(ally));
    let size = |seat| members(seat).count();
    let are_even = view.teams().map(size).min() == view.teams().map(size).max();
    let kills = |seat| {
        let sum = members(seat).map(|ally| view.snapshot.contest.tallies[ally] as f32).sum::<f32>();
        if are_even { sum } else { sum / size(seat) as f32 }
    };
    let most = view.teams().map(kills).fold(0.0, f32::max);
    let cells = cells(view, row.shrink2(vec2(20.0, 0.0)), 48.0, view.teams(), kills);
    if let Some((_, first)) = cells.first() {
        canvas.text(first.left_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, "Kills", Font::Body(13.0), PARCHMENT);
    }
    for (seat, cell) in cells {
        let figure = phrase!("{:.*}", usize::from(!are_even), kills(seat));
        tally(canvas, seat, cell, 0.0, &figure, most > 0.0 && kills(seat) == most);
    }
}

/// The giant's health, over the damage that each hunter has dealt. Returns the y below them.
fn draw_hunt(canvas: &Canvas, view: &View, presenter: &Presenter, row: Rect) -> f32 {
    let Some(giant) = words::avatar(view) else { return row.top() };
    let (warlock, contest) = (&view.snapshot.warlocks[giant], &view.snapshot.contest);
    let bar = row.shrink2(vec2(8.0, 1.5));
    let trailing = presenter.warlocks.get(giant).map_or(0.0, |actor| actor.trailing_health);
    let colour = canvas.seat_colour(giant).lerp_to_gamma(INK, 0.2);
    canvas.bar(bar, &[(trailing / warlock.full_health, PARCHMENT), (warlock.health / warlock.full_health, colour)]);
    canvas.frame(bar.expand(2.4), 2.4, BRASS);
    canvas.emblem(giant, bar.left_center() + vec2(11.0, 0.0), 5.5);
    let (at, title) = (bar.left_center() + vec2(22.0, 0.0), phrase!("{} the giant", view.name(giant)));
    canvas.fitted_text(at, Align2::LEFT_CENTER, &title, Font::Body(14.0), PARCHMENT, 210.0);
    if warlock.alive {
        let (at, words) = (bar.right_center() - vec2(5.0, 0.0), vitals::knockback_words(warlock));
        canvas.text(at, Align2::RIGHT_CENTER, &words, Font::Body(14.0), vitals::knockback_colour(warlock));
    }

    let race = row.translate(vec2(0.0, ROW_HEIGHT + GAP)).shrink2(vec2(26.0, 1.0));
    let hunters = (0..view.seats.len()).filter(|&seat| seat != giant && !view.snapshot.has_left(seat));
    let damage = |seat: usize| contest.tallies[seat] as f32;
    let (most, heir) = (hunters.clone().map(damage).fold(1.0, f32::max), words::heir(view));
    let cells = cells(view, race, 54.0, hunters, damage);
    if let Some((_, first)) = cells.first() {
        canvas.text(first.left_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER, "Damage", Font::Body(13.0), PARCHMENT);
    }
    for (seat, cell) in cells {
        tally(canvas, seat, cell, damage(seat) / most, &phrase!("{}", contest.tallies[seat]), heir == Some(seat));
    }
    let at = race.center_bottom() + vec2(0.0, 9.0);
    canvas.text(at, Align2::CENTER_CENTER, "Most damage is the next giant", Font::Body(13.0), PARCHMENT);
    race.bottom() + 17.0
}

/// Each king's health, under its crown.
fn draw_kings(canvas: &Canvas, view: &View, row: Rect) {
    let kings = view.teams().filter_map(|seat| words::champion(view, seat));
    for (king, cell) in cells(view, row, 130.0, kings, |king| view.snapshot.warlocks[king].health) {
        let warlock = &view.snapshot.warlocks[king];
        fill(canvas, king, cell, warlock.health / warlock.full_health, false);
        let mark = cell.left_center() + vec2(13.0, 0.0);
        if warlock.alive {
            canvas.crown(mark + vec2(0.0, 0.5), 8.0);
        } else {
            canvas.label(mark, Align2::CENTER_CENTER, "☠", Font::Body(16.0), FLAME);
        }
        canvas.emblem(king, cell.right_center() - vec2(11.0, 0.0), 5.5);
        let (words, colour) = if warlock.alive { (view.name(king), PARCHMENT) } else { ("Fallen", ASH) };
        if cell.width() > 75.0 {
            canvas.fitted_text(
                mark + vec2(13.0, 0.0),
                Align2::LEFT_CENTER,
                words,
                Font::Body(14.0),
                colour,
                cell.width() - 46.0,
            );
        }
    }
}

/// Each side's way to the goal, and who is on the hill. Returns the y below them.
fn draw_hill(canvas: &Canvas, view: &View, hill: Hill, row: Rect) -> f32 {
    let (snapshot, contest) = (view.snapshot, &view.snapshot.contest);
    let held = |seat: usize| contest.tallies[seat] as f32;
    for (seat, cell) in cells(view, row, 110.0, view.teams(), held) {
        let is_holder = hill.holder.is_some_and(|holder| view.team(holder).any(|ally| ally == seat));
        let [seconds, goal] = [contest.tallies[seat], contest.goal].map(|ticks| ticks / TICKS_PER_SECOND);
        let figure = if cell.width() > 70.0 { phrase!("{seconds}/{goal}") } else { phrase!("{seconds}") };
        tally(canvas, seat, cell, held(seat) / contest.goal.max(1) as f32, &figure, is_holder);
    }
    if snapshot.progress.phase != Phase::Fighting {
        return row.bottom();
    }
    let mut words = match hill.holder {
        Some(holder) => phrase!("{} holds the hill", view.team_name(holder)),
        None if hill.is_contested => "Contested".into(),
        None => "The hill is free".into(),
    };
    if let seconds @ 1..=MOVE_WARNING_SECONDS = round::seconds_until(snapshot, hill.moves_at) {
        words = phrase!("{words}  ·  moves in {seconds}");
    }
    let (at, colour) =
        (row.center_bottom() + vec2(0.0, 11.0), hill_colour(canvas, hill).lerp_to_gamma(Color32::WHITE, 0.4));
    canvas.fitted_text(at, Align2::CENTER_CENTER, &words, Font::Body(15.0), colour, WIDTH);
    row.bottom() + 20.0
}

fn hill_colour(canvas: &Canvas, hill: Hill) -> Color32 {
    hill.holder.map_or(if hill.is_contested { FLAME } else { PARCHMENT }, |holder| canvas.seat_colour(holder))
}

/// Points to a hill whose middle is beyond `room`.
pub(super) fn point_to_hill(canvas: &Canvas, view: &View, presenter: &Presenter, room: Rect) {
    let Some(hill) = view.snapshot.contest.hill.filter(|_| view.snapshot.progress.phase == Phase::Fighting) else {
        return;
    };
    let place = hill.at.extend(view.snapshot.floor.height(hill.at));
    if edge::within(canvas, presenter, place, room).is_none() {
        // At the top it would lie under the strip.
        let room = room.with_min_y(room.top() + 66.0);
        let centre = edge::marker(canvas, presenter, place, room, 16.0, hill_colour(canvas, hill));
        icons::fill_with_mode(canvas, view.looks, "mode_hill", Rect::from_center_size(centre, Vec2::splat(22.0)));
    }
}
