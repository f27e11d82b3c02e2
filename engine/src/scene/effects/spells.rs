//! All that spells show in one frame, in the order in which it is laid.

use cinderlock_renderer::Scene;

use super::missiles::Missiles;
use super::player::Effects;
use super::statuses;
use crate::client::View;
use crate::scene::actors::warlock::WarlockActor;
use crate::scene::stage::Stage;

/// Moves the missiles on by `seconds`, and shows them, the particles and what is on each warlock.
pub(in crate::scene) fn show(
    view: &View,
    missiles: &mut Missiles,
    warlocks: &[WarlockActor],
    stage: &Stage,
    seconds: f32,
    effects: &mut Effects,
    scene: &mut Scene,
) {
    missiles.update(view, warlocks, stage, seconds, effects);
    effects.particles.draw(scene);
    missiles.draw(view, effects, scene);
    for (seat, warlock) in warlocks.iter().enumerate() {
        statuses::draw(view, seat, (warlock.feet, warlock.size), effects, scene);
    }
}
