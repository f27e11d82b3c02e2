//! The hill, and the place that it goes to next.

use cinderlock_assets::Effect;
use cinderlock_game::{Hill, TICKS_PER_SECOND};
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3};

use super::draw::{RING_SHARE, splat};
use super::models::Owner;
use super::player::Effects;
use super::site::{CHEST, Site};
use crate::client::View;
use crate::scene::interpolation::{self, Pulsed};
use crate::scene::stage::Stage;

/// Its next place is marked this many ticks before it moves.
const NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// While it is contested, it has each colour for this many ticks, or for the second with flashes off.
const FLICKER_TICKS: u32 = 18;
const CALM_FLICKER_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub(in crate::scene) struct HillMark {
    place: Pulsed<Vec2>,
}

impl HillMark {
    pub(in crate::scene) fn clear(&mut self) {
        self.place.clear();
    }

    pub(in crate::scene) fn draw(&mut self, view: &View, stage: &Stage, effects: &mut Effects, scene: &mut Scene) {
        let (snapshot, parts) = (view.snapshot, &view.looks.parts);
        let Some(hill) = snapshot.contest.hill else { return self.clear() };
        let (&[before, latest], share) = self.place.follow(hill.at, snapshot.tick, view.fraction);
        // It stays level with the floor as it crosses the hazard.
        let site =
            |at: Vec2, colour| Site::new(stage.on_ground(at).max(at.extend(0.0)), colour).with_radius(hill.radius);
        let here = site(before.lerp(latest, share), colour(view, &hill, effects.particles.flashes_enabled));

        let notice = [hill.moves_at.saturating_sub(NOTICE_TICKS), hill.moves_at];
        if snapshot.tick >= notice[0] && hill.next != hill.at {
            let mut next = site(hill.next, parts.colours.hill.0).facing((hill.next - hill.at).to_angle());
            (next.origin, next.progress) = (here.ground + CHEST, interpolation::progress(view, notice));
            effects.sustain(&parts.next_hill, &next, Owner::NextHill, scene);
        }
        if view.rules.trial().is_some() && hill.next != hill.at {
            splat(
                scene,
                Effect::Ring,
                hill.next,
                hill.radius / RING_SHARE,
                0.0,
                parts.colours.hill.0.extend(1.0) * 0.6,
            );
        }
        effects.sustain(&parts.hill, &here, Owner::Hill, scene);
    }
}

fn colour(view: &View, hill: &Hill, flashes: bool) -> Vec3 {
    let warlocks = &view.snapshot.warlocks;
    let is_on_it =
        |&seat: &usize| warlocks[seat].alive && warlocks[seat].position.truncate().distance(hill.at) <= hill.radius;
    let rivals = (0..warlocks.len()).filter(is_on_it).filter(|_| hill.is_contested);
    let turn = view.snapshot.tick / if flashes { FLICKER_TICKS } else { CALM_FLICKER_TICKS };
    let rival = rivals.clone().nth(turn as usize % rivals.count().max(1));
    let seat = hill.holder.or(rival).filter(|&seat| seat < warlocks.len());
    seat.map_or(view.looks.parts.colours.hill.0, |seat| view.colour(seat))
}
