//! Blurs the bright parts of the scene, by going down a chain of ever smaller textures and back up it.

use super::context::PassContext;
use super::fullscreen::{self, FullscreenPass};
use crate::gpu::{BoundTexture, Gpu, Output};

/// The scene's width and height are divided by these to give each level's.
const LEVEL_DIVISORS: [u32; 3] = [4, 8, 16];

pub(crate) struct BloomPass {
    extract_brights: FullscreenPass,
    downsample: FullscreenPass,
    upsample: FullscreenPass,
    chain: Option<Chain>,
}

struct Chain {
    scene_size: [u32; 2],
    /// The levels, largest first.
    levels: [BoundTexture; LEVEL_DIVISORS.len()],
}

impl BloomPass {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let shader = fullscreen::shader(gpu, &[]);
        Self {
            extract_brights: FullscreenPass::replacing(gpu, &shader, "brights", Output::Effect),
            downsample: FullscreenPass::replacing(gpu, &shader, "halve", Output::Effect),
            upsample: FullscreenPass::blending(gpu, &shader, "double"),
            chain: None,
        }
    }

    /// Returns the glow, for the post-process to add to the scene.
    pub(crate) fn encode(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        scene_colour: &BoundTexture,
        context: &mut PassContext,
    ) -> &BoundTexture {
        self.chain.take_if(|chain| chain.scene_size != context.scene_size);
        let Chain { levels, .. } = self.chain.get_or_insert_with(|| Chain::new(context.gpu, context.scene_size));
        let [largest, ..] = &*levels;

        self.extract_brights.encode(encoder, &[scene_colour], &largest.view, context);
        for [larger, smaller] in levels.array_windows() {
            self.downsample.encode(encoder, &[larger], &smaller.view, context);
        }
        for [larger, smaller] in levels.array_windows().rev() {
            self.upsample.encode(encoder, &[smaller], &larger.view, context);
        }
        largest
    }
}

impl Chain {
    fn new(gpu: &Gpu, scene_size: [u32; 2]) -> Self {
        let level = |divisor: u32| BoundTexture::render_target(gpu, scene_size.map(|side| (side / divisor).max(1)));
        Self { scene_size, levels: LEVEL_DIVISORS.map(level) }
    }
}
