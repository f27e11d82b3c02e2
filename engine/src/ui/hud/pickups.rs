//! Pickups: a badge over each, its name over whoever takes it, and the gifts that last on their card.

use cinderlock_game::{Pickup, PickupKind, TICKS_PER_SECOND};
use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::edge;
use crate::client::{Herald, View};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{ALARM, INK, PARCHMENT, opaque};
use crate::ui::widgets::{Canvas, Font, icons};
use crate::util::{Phrase, phrase};

/// A badge floats this high over the ground, in the world's units.
const BADGE_HEIGHT: f32 = 125.0;
const BADGE_SIDE: f32 = 24.0;
const BOON_SIDE: f32 = 18.0;
const BOON_PITCH: f32 = 38.0;
/// A pickup or a gift warns for this long before it goes.
const LAST_TICKS: u32 = 3 * TICKS_PER_SECOND;
const NAME_TICKS: f32 = 1.6 * TICKS_PER_SECOND as f32;

fn look_key(kind: PickupKind) -> Phrase {
    phrase!("pickup_{}", kind.key())
}

pub(super) fn colour(view: &View, kind: PickupKind) -> Color32 {
    opaque(view.looks.modes.get(&look_key(kind)).colour.0)
}

fn name(view: &View, seat: usize, kind: PickupKind) -> Phrase {
    let words = match kind {
        PickupKind::Heal => "Healed",
        PickupKind::Calm => "Back to +0%",
        PickupKind::Triple => "Triple Fireball",
        PickupKind::Haste => "Haste",
        PickupKind::Giant => "Giant",
        PickupKind::LavaBoots => "Lava boots",
        PickupKind::Refresh => "Spells ready",
        _ => match view.snapshot.warlocks[seat].borrowed_slot().and_then(|slot| view.known(seat, slot)) {
            Some(known) => return phrase!("Borrowed {}", view.spell_name(known.spell)),
            None => "Nothing to borrow",
        },
    };
    words.into()
}

fn badge(canvas: &Canvas, view: &View, kind: PickupKind, square: Rect, rim: Color32) {
    canvas.gradient_rects([(square.expand(2.6), [INK; 2]), (square.expand(1.3), [rim; 2])]);
    icons::fill_with_mode(canvas, view.looks, &look_key(kind), square);
}

/// One that is still falling sweeps as a cooldown does, and the rim of one that is about to go throbs.
pub(super) fn draw_badges(canvas: &Canvas, view: &View, presenter: &Presenter, room: Rect) {
    let tick = view.snapshot.tick;
    for &Pickup { kind, at, announced, lands_at, expires, .. } in &view.snapshot.pickups {
        let (place, colour) = (at.extend(view.snapshot.floor.height(at) + BADGE_HEIGHT), colour(view, kind));
        let Some(foot) = edge::within(canvas, presenter, place, room) else {
            let centre = edge::marker(canvas, presenter, place, room, 12.0, colour);
            icons::fill_with_mode(
                canvas,
                view.looks,
                &look_key(kind),
                Rect::from_center_size(centre, Vec2::splat(16.0)),
            );
            continue;
        };
        let square = Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(BADGE_SIDE));
        let throb = if expires.saturating_sub(tick) < LAST_TICKS { canvas.pulse() } else { 0.0 };
        badge(canvas, view, kind, square, colour.lerp_to_gamma(INK, throb));
        if tick < lands_at {
            let fallen = tick.saturating_sub(announced) as f32 / lands_at.saturating_sub(announced).max(1) as f32;
            canvas.sweep(square, fallen.min(1.0), INK.gamma_multiply(0.5), PARCHMENT);
        }
    }
}

/// The name of what `seat` has just taken, rising from `foot`.
pub(super) fn draw_gift(canvas: &Canvas, view: &View, herald: &Herald, seat: usize, foot: Pos2) {
    let Some((kind, ticks)) = herald.gift(view, seat) else { return };
    let progress = (ticks as f32 + view.fraction) / NAME_TICKS;
    if progress < 1.0 {
        let colour =
            colour(view, kind).lerp_to_gamma(Color32::WHITE, 0.4).gamma_multiply((4.0 - 4.0 * progress).min(1.0));
        let at = foot - vec2(0.0, 14.0 * progress.sqrt());
        canvas.text(at, Align2::CENTER_BOTTOM, &name(view, seat, kind), Font::Body(17.0), colour);
    }
}

/// Each gift that lasts with its seconds, along the edge of `seat`'s `card` that faces the fight.
pub(super) fn draw_boons(canvas: &Canvas, view: &View, seat: usize, card: Rect) {
    let warlock = &view.snapshot.warlocks[seat];
    let reach = BOON_SIDE / 2.0 + 3.0;
    let y = if card.top() < canvas.screen.center().y { card.bottom() + reach } else { card.top() - reach };
    let pitch = BOON_PITCH.min(card.width() / warlock.boons().count().max(1) as f32);
    for (nth, (kind, until)) in warlock.boons().filter(|_| warlock.alive).enumerate() {
        let square = Rect::from_center_size(pos2(card.left() + reach + pitch * nth as f32, y), Vec2::splat(BOON_SIDE));
        badge(canvas, view, kind, square, colour(view, kind));
        let ticks = until.saturating_sub(view.snapshot.tick);
        let colour = if ticks < LAST_TICKS { ALARM.lerp_to_gamma(PARCHMENT, 0.3) } else { PARCHMENT };
        let (at, seconds) = (square.right_center() + vec2(3.0, 0.0), phrase!("{}", ticks.div_ceil(TICKS_PER_SECOND)));
        canvas.text(at, Align2::LEFT_CENTER, &seconds, Font::Body(13.0), colour);
    }
}
