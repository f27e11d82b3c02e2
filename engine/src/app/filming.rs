//! Draws the frames of a replay's clip, off screen and without the interface.

use anyhow::Result;
use cinderlock_mdx::Image;
use cinderlock_renderer::Scene;

use crate::gfx::Graphics;

/// 384 × 216. At this size six seconds of a fight seldom lose a frame to the limit on a clip's bytes.
const PIXELS: f32 = 82_944.0;
const MAX_ASPECT: f32 = 2.4;

/// The window's shape at a clip's size. Both sides are even, since chats turn a GIF into a video.
pub(super) fn size_for(aspect: f32) -> [u32; 2] {
    let aspect = aspect.clamp(1.0 / MAX_ASPECT, MAX_ASPECT);
    [PIXELS * aspect, PIXELS / aspect].map(|square| 2 * (square.sqrt() / 2.0).round() as u32)
}

pub(super) fn picture(graphics: &mut Graphics, scene: &mut Scene, size: [u32; 2]) -> Result<Image> {
    let target = graphics.offscreen(size)?;
    let aspect = std::mem::replace(&mut scene.camera.aspect, size[0] as f32 / size[1] as f32);
    let picture = graphics.picture(scene, &target);
    scene.camera.aspect = aspect;
    picture
}
