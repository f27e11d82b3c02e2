//! Where the match stands: the round's plate at the top with its clocks, and the warnings under it.

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{GameMode, Phase, TICKS_PER_SECOND, Variant};
use egui::{Align2, Rect, Vec2, vec2};

use crate::client::View;
use crate::content::descriptions::{mode_look, variant_look};
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, EMBER, FLAME, GOLD, PARCHMENT, PLATE, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};
use crate::util::{Phrase, minutes_and_seconds, phrase};

const PLATE_SIZE: Vec2 = vec2(124.0, 22.0);
const ICON_PITCH: f32 = 23.0;
/// The floor's next loss is announced this long before.
const COUNTDOWN_SECONDS: u32 = 5;
/// A floor that lasts for this long has a clock all the time.
const LONG_WAIT_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// A round's clock turns red with this many seconds left.
const LATE_SECONDS: u32 = 10;

/// What this match calls a round.
pub(crate) fn noun(snapshot: &Snapshot) -> &'static str {
    if snapshot.siege.is_some() { "Wave" } else { "Round" }
}

pub(super) fn name(snapshot: &Snapshot) -> Phrase {
    let progress = &snapshot.progress;
    if progress.round > progress.rounds {
        "Deciding round".into()
    } else {
        phrase!("{} {} of {}", noun(snapshot), progress.round, progress.rounds)
    }
}

pub(super) fn variants<'a>(view: &View<'a>) -> impl Iterator<Item = Variant> + use<'a> {
    let rules = view.rules;
    Variant::ALL.iter().copied().filter(move |&variant| !rules.is_siege() && rules.has_variant(variant))
}

pub(super) fn seconds_until(snapshot: &Snapshot, tick: u32) -> u32 {
    tick.saturating_sub(snapshot.tick).div_ceil(TICKS_PER_SECOND)
}

/// The round, with the icons of its mode and variants on the left and any clock on the right. Returns the y below it.
pub(super) fn draw_plate(canvas: &Canvas, view: &View, top: f32) -> f32 {
    let snapshot = view.snapshot;
    let plate = Rect::from_center_size(canvas.centred(top + 14.0), PLATE_SIZE);
    // A boss's bar takes its place.
    if snapshot.foes.iter().any(|foe| foe.is_boss()) {
        return plate.bottom();
    }
    if view.is_sudden_death() {
        canvas.plate(plate, EMBER.lerp_to_gamma(ALARM, 0.3 + 0.5 * canvas.pulse()), GOLD);
        canvas.label(plate.center(), Align2::CENTER_CENTER, "☠ Sudden death", Font::Body(14.0), PARCHMENT);
    } else {
        canvas.plate(plate, SLATE, BRASS);
        canvas.label(plate.center(), Align2::CENTER_CENTER, &name(snapshot), Font::Body(14.0), PARCHMENT);
    }

    let mode = (view.goal() != GameMode::Rounds).then(|| mode_look(view.goal()));
    let keys = mode.into_iter().chain(variants(view).map(variant_look));
    for (nth, key) in keys.enumerate() {
        let centre = plate.left_center() - vec2(ICON_PITCH * (nth as f32 + 0.6), 0.0);
        icons::fill_with_mode(canvas, view.looks, &key, Rect::from_center_size(centre, Vec2::splat(ICON_PITCH - 2.0)));
    }
    if snapshot.progress.phase == Phase::Fighting {
        draw_clock(canvas, snapshot, plate);
    }
    plate.bottom()
}

/// The round's time, or else that of the floor.
fn draw_clock(canvas: &Canvas, snapshot: &Snapshot, plate: Rect) {
    let beside = |width: f32| Rect::from_min_size(plate.right_top() + vec2(3.0, 0.0), vec2(width, plate.height()));
    let is_long_wait = |tick: &u32| tick.saturating_sub(snapshot.progress.round_began) >= LONG_WAIT_TICKS;
    if let Some(end) = snapshot.contest.ends_at {
        let (rect, seconds) = (beside(56.0), seconds_until(snapshot, end));
        let (fill, ink) = if seconds <= LATE_SECONDS {
            (EMBER.lerp_to_gamma(ALARM, canvas.pulse()), PARCHMENT)
        } else {
            (SLATE, GOLD)
        };
        canvas.plate(rect, fill, BRASS);
        canvas.label(rect.center(), Align2::CENTER_CENTER, &minutes_and_seconds(seconds), Font::Body(18.0), ink);
    } else if let Some(tick) = next_shrink(snapshot).filter(is_long_wait) {
        let (rect, time) = (beside(98.0), minutes_and_seconds(seconds_until(snapshot, tick)));
        canvas.plate(rect, SLATE, BRASS);
        let inner = rect.shrink2(vec2(7.0, 0.0));
        canvas.label(inner.left_center(), Align2::LEFT_CENTER, "Shrinks", Font::Body(13.0), ASH);
        canvas.label(inner.right_center(), Align2::RIGHT_CENTER, &time, Font::Body(14.0), GOLD);
    }
}

fn next_shrink(snapshot: &Snapshot) -> Option<u32> {
    snapshot.contest.shrinks_at.filter(|_| snapshot.progress.phase == Phase::Fighting)
}

/// Counts down to the floor's next loss once that is near. Returns the y below it.
pub(super) fn draw_warning(canvas: &Canvas, view: &View, top: f32) -> f32 {
    let seconds = next_shrink(view.snapshot).map(|tick| seconds_until(view.snapshot, tick));
    let Some(seconds @ 1..=COUNTDOWN_SECONDS) = seconds else { return top };
    let words = phrase!("The floor shrinks in {seconds}");
    let centre = canvas.centred(top + 13.0);
    canvas.ribbon(Rect::from_center_size(centre, vec2(290.0, 21.0)), PLATE.gamma_multiply(0.8));
    canvas.text(centre, Align2::CENTER_CENTER, &words, Font::Body(16.0), FLAME.lerp_to_gamma(GOLD, 0.4));
    top + 24.0
}
