//! The pickups: the mark where each will land, its fall, and its wait to be taken.

use cinderlock_game::{Pickup, PickupKind, TICKS_PER_SECOND};
use cinderlock_renderer::Scene;
use glam::{FloatExt, Vec3};

use super::draw::spin;
use super::models::Owner;
use super::player::Effects;
use super::site::Site;
use crate::client::View;
use crate::scene::interpolation;
use crate::scene::stage::Stage;

/// One that has landed hangs this far over the ground, under the HUD's badge, and rises and falls by the second.
const HOVER_HEIGHT: f32 = 50.0;
const BOB_HEIGHT: f32 = 8.0;
const BOB_RATE: f64 = 3.5;
const FALL_HEIGHT: f32 = 700.0;
/// As it starts to fall it has this share of its size, or it would loom before the camera.
const FIRST_SCALE: f32 = 0.25;
/// For this many ticks before it goes, it shrinks and swells.
const LAST_TICKS: u32 = 3 * TICKS_PER_SECOND;
const LAST_BEAT: f64 = 13.0;

pub(super) fn colour(view: &View, kind: PickupKind) -> Vec3 {
    let look = view.looks.modes.iter().find(|(key, _)| key.strip_prefix("pickup_") == Some(kind.key()));
    look.map_or(Vec3::ONE, |(_, look)| look.colour.0)
}

fn site(view: &View, stage: &Stage, pickup: &Pickup) -> Site {
    Site::new(stage.on_ground(pickup.at), colour(view, pickup.kind)).with_radius(Pickup::RADIUS)
}

/// A landing has no event.
pub(in crate::scene) fn observe_tick(view: &View, stage: &Stage, effects: &mut Effects) {
    for pickup in view.snapshot.pickups.iter().filter(|pickup| pickup.lands_at == view.snapshot.tick) {
        effects.play(&view.looks.parts.pickup_landing, &site(view, stage, pickup));
    }
}

/// Shows what lies on the ground under each.
pub(in crate::scene) fn draw_marks(view: &View, stage: &Stage, effects: &mut Effects, scene: &mut Scene) {
    for pickup in &view.snapshot.pickups {
        let (effect, ticks) = if view.snapshot.tick < pickup.lands_at {
            (&view.looks.parts.pickup_mark, [pickup.announced, pickup.lands_at])
        } else {
            (&view.looks.parts.pickup_base, [pickup.lands_at, pickup.expires])
        };
        let site = Site { progress: interpolation::progress(view, ticks), ..site(view, stage, pickup) };
        effects.sustain(effect, &site, Owner::PickupMark(pickup.announced), scene);
    }
}

pub(in crate::scene) fn draw(view: &View, stage: &Stage, effects: &mut Effects, scene: &mut Scene) {
    for pickup in &view.snapshot.pickups {
        let mut site = site(view, stage, pickup);
        let to_fall = 1.0 - interpolation::progress(view, [pickup.announced, pickup.lands_at]);
        let height = HOVER_HEIGHT + FALL_HEIGHT * to_fall + BOB_HEIGHT * spin(scene, BOB_RATE).sin();
        (site.centre, site.is_airborne) = (site.ground + Vec3::Z * height, true);
        site.scale = 1.0.lerp(FIRST_SCALE, to_fall);
        if view.snapshot.tick + LAST_TICKS > pickup.expires {
            site.scale = 0.85 + 0.15 * spin(scene, LAST_BEAT).sin();
        }
        effects.sustain(&view.looks.parts.pickup, &site, Owner::Pickup(pickup.announced), scene);
    }
}
