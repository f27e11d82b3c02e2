//! What foes aim at the players: bolts, and the marks where a blow is about to land.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_renderer::Scene;
use glam::Vec3;

use super::models::Owner;
use super::player::Effects;
use super::site::{FOE_RED, Site};
use crate::client::View;
use crate::scene::interpolation;

pub(in crate::scene) fn draw(view: &View, effects: &mut Effects, scene: &mut Scene) {
    let tick = view.snapshot.tick;
    for hazard in &view.snapshot.hazards {
        let look = view.foe_look(hazard.breed);
        let velocity = hazard.leg.pace(tick).extend(0.0) * TICKS_PER_SECOND as f32;
        let mut site = Site {
            is_airborne: hazard.is_bolt,
            forward: velocity.normalize_or(Vec3::X),
            velocity,
            progress: interpolation::progress(view, hazard.ticks()),
            team: FOE_RED,
            ..Site::new(hazard.leg.at(tick, view.fraction).extend(0.0), look.colour.0).with_radius(hazard.radius)
        };
        // A bolt that has been reflected takes the colour of whoever did that.
        if let Some(seat) = hazard.by.filter(|_| hazard.is_bolt) {
            (site.colour, site.team) = (view.colour(seat), view.colour(seat));
        }
        let effect = if hazard.is_bolt { &look.bolt } else { &look.warning };
        effects.sustain(effect, &site, Owner::Hazard(hazard.id), scene);
    }
}
