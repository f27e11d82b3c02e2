//! A seat's spells in a row, with their cooldowns and their keys.

use cinderlock_game::sim::Ware;
use cinderlock_game::{PickupKind, Slot};
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::pickups;
use crate::client::View;
use crate::input::Action;
use crate::ui::widgets::theme::{GOLD, INK};
use crate::ui::widgets::{Canvas, icons};

/// A spell that has come back shines for this long.
const SHINE_TICKS: f32 = 40.0;
const SHINE_OPACITY: f32 = 0.6;
const COOLING_SHADE: u8 = 165;
/// Nine pixels on a handheld.
const MIN_KEY_SIZE: f32 = 11.5;

/// Draws the spells `pitch` apart, hanging from `top`, and under them a line `key_height` tall for a person's keys.
pub(super) fn draw(canvas: &Canvas, view: &View, seat: usize, top: Pos2, pitch: f32, key_height: f32) {
    let snapshot = view.snapshot;
    let warlock = &snapshot.warlocks[seat];
    let can_cast = warlock.alive || warlock.ghost;
    let known = Slot::ALL.into_iter().filter_map(|slot| Some((slot, snapshot.spell(seat, slot)?)));
    let left = top.x - pitch * known.clone().count() as f32 / 2.0;
    for (index, (slot, known)) in known.enumerate() {
        let centre = pos2(left + pitch * (index as f32 + 0.5), top.y + pitch / 2.0);
        let tile = Rect::from_center_size(centre, Vec2::splat(0.93 * pitch));
        let cooldown = warlock.cooldown(slot, snapshot.tick);
        if warlock.alive && warlock.borrowed_slot() == Some(slot) {
            canvas.gradient_rects([(tile.expand(2.0), [pickups::colour(view, PickupKind::Borrow); 2])]);
        }
        icons::fill(canvas, view, Ware::Spell(known.spell), tile, can_cast && cooldown == 0);
        if can_cast && cooldown > 0 {
            let left_to_go = cooldown as f32 / warlock.full_cooldown(slot).max(cooldown) as f32;
            canvas.sweep(tile.expand(0.4), 1.0 - left_to_go, INK.gamma_multiply_u8(COOLING_SHADE), GOLD);
        } else if let Some(ticks) = warlock.ready_for(slot, snapshot.tick).filter(|_| can_cast && canvas.flashes) {
            let shine = 1.0 - ticks as f32 / SHINE_TICKS;
            if shine > 0.0 {
                canvas.gradient_rects([(
                    tile.expand(0.1 * pitch * shine),
                    [Color32::WHITE.gamma_multiply(SHINE_OPACITY * shine); 2],
                )]);
            }
        }
        if let Some((device, local)) = view.held(seat).filter(|_| key_height > 0.0)
            && let Some(key) = local.controls.key(local.controls.scheme(device), Action::cast(slot))
        {
            let at = centre + vec2(0.0, (pitch + key_height) / 2.0 - 0.5);
            canvas.key_label(key, local.glyphs, at, (0.9 * key_height).max(MIN_KEY_SIZE), pitch);
        }
    }
}
