//! egui, from its input to its draws in the renderer's pass.

use cinderlock_renderer::Options;
use egui::epaint::text::GlyphRasterizer;
use egui::epaint::{ClippedPrimitive, ClippedShape, Primitive, Tessellator};
use egui_wgpu::ScreenDescriptor;

use super::fonts;
use super::ui_renderer::UiRenderer;
use crate::content;

/// The game's logo, which is the only picture beside the glyph atlas, and so the second texture that egui makes.
pub(crate) const LOGO: egui::TextureId = egui::TextureId::Managed(1);
/// A screen up to this many pixels tall needs only the small glyph atlas.
const SMALL_SCREEN_HEIGHT: u32 = 800;
const SMALL_ATLAS_SIDE: usize = 1024;
const LARGE_ATLAS_SIDE: usize = 2048;

pub(crate) struct EguiBackend {
    /// The logo is freed when this is dropped.
    _logo: egui::TextureHandle,
    context: egui::Context,
    renderer: UiRenderer,
    /// Draws the glyphs that no font has.
    rasterizer: Option<GlyphRasterizer>,
    max_texture_side: usize,
    screen: ScreenDescriptor,
    primitives: Vec<ClippedPrimitive>,
    /// The changes to egui's textures that have not been uploaded.
    texture_changes: egui::TexturesDelta,
    platform_output: egui::PlatformOutput,
}

/// A context with the game's fonts.
pub(crate) fn egui_context() -> egui::Context {
    let context = egui::Context::default();
    context.set_fonts(fonts::definitions());
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context
}

fn logo() -> egui::ColorImage {
    let picture = content::builtin_picture("logo.png").expect("a test draws the title");
    let size = [picture.width() as usize, picture.height() as usize];
    egui::ColorImage::from_rgba_premultiplied(size, picture.pixels().as_flattened())
}

impl EguiBackend {
    pub(crate) fn new(device: &wgpu::Device, options: Options) -> Self {
        let context = egui_context();
        Self {
            _logo: context.load_texture("logo", logo(), egui::TextureOptions::LINEAR),
            context,
            renderer: UiRenderer::new(device, options),
            rasterizer: None,
            max_texture_side: device.limits().max_texture_dimension_2d as usize,
            screen: ScreenDescriptor { size_in_pixels: [1, 1], pixels_per_point: 1.0 },
            primitives: Vec::new(),
            texture_changes: Default::default(),
            platform_output: Default::default(),
        }
    }

    pub(super) fn set_options(&mut self, device: &wgpu::Device, options: Options) {
        self.renderer.set_options(device, options);
    }

    pub(crate) fn set_glyph_rasterizer(&mut self, rasterizer: GlyphRasterizer) {
        self.rasterizer = Some(rasterizer);
        self.reset_glyphs();
    }

    /// Lets the interface draw `texture` under the name `id`.
    pub(super) fn set_picture(&mut self, device: &wgpu::Device, id: egui::TextureId, texture: &wgpu::Texture) {
        self.renderer.bind(device, id, texture, egui::TextureOptions::LINEAR);
    }

    /// Installing rasterizers is what makes egui start an empty atlas.
    fn reset_glyphs(&self) {
        self.context.set_glyph_rasterizers(self.rasterizer.iter().cloned().collect());
    }

    pub(crate) fn context(&self) -> &egui::Context {
        &self.context
    }

    /// What the UI last asked of the window, such as a cursor.
    pub(crate) fn take_platform_output(&mut self) -> egui::PlatformOutput {
        std::mem::take(&mut self.platform_output)
    }

    /// Runs `ui` for a target of `size` pixels, and keeps its triangles for [`upload`](Self::upload).
    pub(super) fn lay_out(&mut self, mut input: egui::RawInput, size: [u32; 2], ui: impl FnMut(&mut egui::Ui)) {
        let [width, height] = size;
        let whole_target = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width as f32, height as f32));
        input.screen_rect.get_or_insert(whole_target);
        // egui lets the atlas grow to a square of this side before it drops the glyphs that are out of use.
        let atlas_side = if height <= SMALL_SCREEN_HEIGHT { SMALL_ATLAS_SIDE } else { LARGE_ATLAS_SIDE };
        input.max_texture_side = Some(atlas_side.min(self.max_texture_side));
        // Text scales with the window. egui would keep every size until its atlas was full.
        if size != self.screen.size_in_pixels {
            self.reset_glyphs();
        }
        let output = self.context.run_ui(input, ui);
        self.screen = ScreenDescriptor { size_in_pixels: size, pixels_per_point: output.pixels_per_point };
        self.tessellate(output.shapes);
        self.texture_changes.append(output.textures_delta);
        self.platform_output = output.platform_output;
    }

    /// egui's own way counts statistics twice, and grows a new mesh in every frame.
    fn tessellate(&mut self, shapes: Vec<ClippedShape>) {
        self.primitives.truncate(1);
        if let Some(ClippedPrimitive { primitive: Primitive::Mesh(mesh), .. }) = self.primitives.first_mut() {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        let atlas_size = self.context.fonts(|fonts| fonts.font_image_resolution());
        let mut tessellator =
            Tessellator::new(self.screen.pixels_per_point, Default::default(), atlas_size, Vec::new());
        for shape in shapes {
            tessellator.tessellate_clipped_shape(shape, &mut self.primitives);
        }
    }

    /// Sends the triangles and the changes to textures, and returns how many bytes those were.
    pub(super) fn upload(&mut self, device: &wgpu::Device, queue: &wgpu::Queue) -> usize {
        let mut bytes = 0;
        for (id, deltas) in self.texture_changes.set.drain() {
            for delta in deltas {
                self.renderer.set_texture(device, queue, id, &delta);
                bytes += delta.image.width() * delta.image.height() * delta.image.bytes_per_pixel();
            }
        }
        for id in self.texture_changes.free.drain() {
            self.renderer.free_texture(id);
        }
        bytes + self.renderer.upload(device, queue, &self.primitives, &self.screen)
    }

    /// Draws what was uploaded, and returns how many draws that took.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        self.renderer.draw(pass)
    }
}

impl Drop for EguiBackend {
    /// egui asserts that no change to a texture is dropped unseen.
    fn drop(&mut self) {
        self.texture_changes.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{Headless, PlatformOptions};

    fn backend() -> EguiBackend {
        Headless::new(&PlatformOptions::default(), [8, 8]).unwrap().graphics.egui
    }

    fn lay_out_text(egui: &mut EguiBackend, screen: [u32; 2], font_size: f32) {
        egui.lay_out(Default::default(), screen, |ui| {
            ui.label(egui::RichText::new("Sphinx of black quartz").size(font_size));
        });
    }

    #[test]
    fn glyphs_of_earlier_window_sizes_take_no_room() {
        let mut egui = backend();
        let mut atlas_at = |height: u32| {
            lay_out_text(&mut egui, [2000, height], height as f32 / 10.0);
            egui.context.fonts(|fonts| fonts.font_image_resolution())
        };
        let first = atlas_at(480);
        for height in (490..=720).rev().step_by(10) {
            atlas_at(height);
        }
        assert_eq!(atlas_at(480), first);
    }

    #[test]
    fn glyphs_that_keep_changing_size_do_not_swell_a_small_screens_atlas() {
        let mut egui = backend();
        let mut most_texels = 0;
        for font_size in 20..120 {
            lay_out_text(&mut egui, [1280, 720], font_size as f32);
            most_texels = most_texels.max(egui.context.fonts(|fonts| fonts.image().pixels().len()));
        }
        assert_eq!(most_texels, SMALL_ATLAS_SIDE * SMALL_ATLAS_SIDE);
    }
}
