//! For bloom or a render scale, the scene is drawn into a picture of its own, and that into the target.

use crate::Stats;
use crate::gpu::device::{Gpu, PipelineSettings};
use crate::gpu::texture::{self as textures, Wrap};

/// Each is half the size of the one before, and the first a quarter of the scene's.
const BLOOM_LEVELS: u32 = 3;

struct Picture {
    view: wgpu::TextureView,
    group: wgpu::BindGroup,
}

pub(crate) struct PostProcessPass {
    /// Brights, halve and double.
    blurs: Option<[wgpu::RenderPipeline; 3]>,
    last: wgpu::RenderPipeline,
    size: [u32; 2],
    /// The scene, and then the levels of its bloom.
    pictures: Vec<Picture>,
}

impl PostProcessPass {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let plain = gpu.shader("finish", cinderlock_shaders::FINISH, &[]);
        let settings = |fragment| PipelineSettings {
            two_sided: true,
            in_main_pass: false,
            ..PipelineSettings::solid("cover", fragment)
        };
        let over =
            PipelineSettings { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..settings("double") };
        let blurs = gpu.options.bloom.then(|| {
            [settings("brights"), settings("halve"), over].map(|settings| gpu.pipeline(&plain, &[], settings))
        });
        let last = match blurs {
            Some(_) => gpu.pipeline(&gpu.with_groups(&plain, &[&gpu.texture_layout]), &[], settings("bloomed")),
            None => gpu.pipeline(&plain, &[], settings("plain")),
        };
        Self { blurs, last, size: [0; 2], pictures: Vec::new() }
    }

    /// Where to draw a scene of this size.
    pub(crate) fn canvas(&mut self, gpu: &Gpu, size: [u32; 2]) -> wgpu::TextureView {
        if std::mem::replace(&mut self.size, size) != size {
            let picture = |halvings: u32| {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
                let descriptor =
                    Gpu::texture_descriptor(size.map(|side| (side >> halvings).max(1)), gpu.options.format);
                let texture = gpu.device.create_texture(&wgpu::TextureDescriptor { usage, ..descriptor });
                Picture {
                    view: texture.create_view(&Default::default()),
                    group: textures::bind(gpu, &texture, Wrap::CLAMP),
                }
            };
            let levels = if self.blurs.is_some() { BLOOM_LEVELS } else { 0 };
            self.pictures = [0].into_iter().chain(2..2 + levels).map(picture).collect();
        }
        self.pictures[0].view.clone()
    }

    /// Returns the last pass, for an overlay to go on with.
    pub(crate) fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &wgpu::BindGroup,
        target: &wgpu::TextureView,
        stats: &mut Stats,
    ) -> wgpu::RenderPass<'static> {
        let mut cover = |view, load, pipeline, sources: &[&Picture]| {
            let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
            let colour = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(colour)],
                ..Default::default()
            });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, frame, &[]);
            (1..).zip(sources).for_each(|(index, source)| pass.set_bind_group(index, &source.group, &[]));
            pass.draw(0..3, 0..1);
            (stats.passes, stats.draws) = (stats.passes + 1, stats.draws + 1);
            pass.forget_lifetime()
        };
        let clear = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let Some([brights, halve, double]) = &self.blurs else {
            return cover(target, clear, &self.last, &[&self.pictures[0]]);
        };
        for (level, pair) in self.pictures.windows(2).enumerate() {
            cover(&pair[1].view, clear, if level == 0 { brights } else { halve }, &[&pair[0]]);
        }
        for pair in self.pictures[1..].windows(2).rev() {
            cover(&pair[0].view, wgpu::LoadOp::Load, double, &[&pair[1]]);
        }
        cover(target, clear, &self.last, &[&self.pictures[0], &self.pictures[1]])
    }
}
