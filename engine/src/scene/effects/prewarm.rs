//! A model's particles depend on all that went before, so a jump in time has to be lived through.

use cinderlock_mdx::Moment;
use cinderlock_renderer::{Renderer, Scene};

const STEP_MS: usize = 16;
/// No particle worth drawing is older than this.
const MAX_PREWARM_MS: u32 = 20_000;

/// Plays the scene's actors, unseen, from one time in their sequences to another.
pub(crate) fn prewarm(renderer: &mut Renderer, scene: &mut Scene, from_ms: u32, to_ms: u32) {
    let from_ms = from_ms.max(to_ms.saturating_sub(MAX_PREWARM_MS));
    let mut previous_ms = from_ms;
    for time_ms in (from_ms..to_ms).step_by(STEP_MS).chain([to_ms]) {
        scene.seconds += f64::from(time_ms - previous_ms) / 1000.0;
        previous_ms = time_ms;
        for actor in &mut scene.actors {
            actor.moment = Moment::new(actor.moment.playing.sequence, time_ms);
        }
        renderer.prepare(scene);
    }
}
