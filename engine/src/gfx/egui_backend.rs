//! egui, from its input to its draws in the renderer's pass.

use std::sync::Arc;

use cinderlock_renderer::Options;
use egui::epaint::text::GlyphRasterizer;
use egui::epaint::{ClippedPrimitive, ImageDelta, Primitive};
use egui::{FontData, FontDefinitions, FontFamily};
use egui_wgpu::{RendererOptions, ScreenDescriptor};

use crate::content;

pub(crate) const HEADING_FAMILY: &str = "heading";

pub(crate) const DISPLAY_FAMILY: &str = "display";
/// The only picture beside the fonts'. It is the second texture that egui makes.
pub(crate) const LOGO: egui::TextureId = egui::TextureId::Managed(1);
/// Up to this many pixels tall, glyphs need only a small atlas.
const SMALL_SCREEN: u32 = 800;

pub(crate) struct EguiBackend {
    logo: egui::TextureHandle,
    context: egui::Context,
    renderer: egui_wgpu::Renderer,
    /// Makes the rasterizer of glyphs that no font has.
    rasterizer: Option<fn() -> GlyphRasterizer>,
    longest_side: usize,
    screen: ScreenDescriptor,
    primitives: Vec<ClippedPrimitive>,
    /// Changes to egui's textures that have not been uploaded.
    textures: egui::TexturesDelta,
    requests: egui::PlatformOutput,
}

/// A context with the game's fonts.
pub(crate) fn egui_context() -> egui::Context {
    let context = egui::Context::default();
    context.set_fonts(fonts());
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, font) in [
        (FontFamily::Proportional, "body", dejavu::sans_condensed::bold()),
        (FontFamily::Name(HEADING_FAMILY.into()), HEADING_FAMILY, dejavu::serif_condensed::bold()),
        (
            FontFamily::Name(DISPLAY_FAMILY.into()),
            DISPLAY_FAMILY,
            cinderlock_assets::file("display.ttf").unwrap_or_default(),
        ),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font)));
        fallbacks.insert(0, name.into());
        fonts.families.insert(family, fallbacks.clone());
    }
    fonts
}

fn logo() -> egui::ColorImage {
    let picture = content::builtin_picture("logo.png").expect("a test draws the title");
    egui::ColorImage::from_rgba_premultiplied(
        [picture.width() as usize, picture.height() as usize],
        picture.pixels().as_flattened(),
    )
}

fn renderer(device: &wgpu::Device, options: Options) -> egui_wgpu::Renderer {
    let (msaa_samples, depth_stencil_format) = options.overlay_target();
    let settings = RendererOptions { msaa_samples, depth_stencil_format, ..Default::default() };
    egui_wgpu::Renderer::new(device, options.format, settings)
}

impl EguiBackend {
    pub(crate) fn new(device: &wgpu::Device, options: Options) -> Self {
        let context = egui_context();
        Self {
            logo: context.load_texture("logo", logo(), egui::TextureOptions::LINEAR),
            context,
            renderer: renderer(device, options),
            rasterizer: None,
            longest_side: device.limits().max_texture_dimension_2d as usize,
            screen: ScreenDescriptor { size_in_pixels: [1, 1], pixels_per_point: 1.0 },
            primitives: Vec::new(),
            textures: Default::default(),
            requests: Default::default(),
        }
    }

    /// Its textures are sent again.
    pub(crate) fn set_options(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, options: Options) {
        self.renderer = renderer(device, options);
        let whole = ImageDelta::full(self.context.fonts(|fonts| fonts.image()), egui::TextureOptions::LINEAR);
        self.renderer.update_texture(device, queue, egui::TextureId::default(), &whole);
        self.logo.set(logo(), egui::TextureOptions::LINEAR);
    }

    pub(crate) fn set_glyph_rasterizer(&mut self, rasterizer: fn() -> GlyphRasterizer) {
        self.rasterizer = Some(rasterizer);
        self.reset_glyphs();
    }

    /// Installing rasterizers is what makes egui start an empty atlas.
    fn reset_glyphs(&self) {
        self.context.set_glyph_rasterizers(self.rasterizer.iter().map(|make| make()).collect());
    }

    pub(crate) fn context(&self) -> &egui::Context {
        &self.context
    }

    /// What the UI last asked of the window, such as a cursor.
    pub(crate) fn take_requests(&mut self) -> egui::PlatformOutput {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn lay_out(&mut self, mut input: egui::RawInput, size: [u32; 2], ui: impl FnMut(&mut egui::Ui)) {
        input
            .screen_rect
            .get_or_insert(egui::Rect::from_min_size(egui::Pos2::ZERO, size.map(|side| side as f32).into()));
        // egui lets the atlas grow to a square of this side before it drops the glyphs that are out of use.
        input.max_texture_side = Some(self.longest_side.min(if size[1] <= SMALL_SCREEN { 1024 } else { 2048 }));
        // Text scales with the window. egui would keep every size until its atlas was full.
        if size != self.screen.size_in_pixels {
            self.reset_glyphs();
        }
        let output = self.context.run_ui(input, ui);
        self.screen = ScreenDescriptor { size_in_pixels: size, pixels_per_point: output.pixels_per_point };
        self.primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.textures.append(output.textures_delta);
        self.requests = output.platform_output;
    }

    /// Returns the bytes that it sent.
    pub(crate) fn upload(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        let mut bytes = 0;
        for (id, deltas) in self.textures.set.drain() {
            for delta in deltas {
                self.renderer.update_texture(device, queue, id, &delta);
                bytes += delta.image.width() * delta.image.height() * delta.image.bytes_per_pixel();
            }
        }
        self.textures.free.drain().for_each(|id| self.renderer.free_texture(&id));
        // Only paint callbacks return command buffers, and there are none.
        self.renderer.update_buffers(device, queue, encoder, &self.primitives, &self.screen);
        bytes
            + self.meshes().map(|mesh| size_of_val(&mesh.vertices[..]) + size_of_val(&mesh.indices[..])).sum::<usize>()
    }

    /// Returns how many draws it made.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'static>) -> u32 {
        self.renderer.render(pass, &self.primitives, &self.screen);
        self.meshes().count() as u32
    }

    fn meshes(&self) -> impl Iterator<Item = &egui::Mesh> {
        self.primitives.iter().filter_map(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => Some(mesh),
            Primitive::Callback(_) | Primitive::Clear(_) => None,
        })
    }
}

impl Drop for EguiBackend {
    /// egui asserts that no change to a texture is dropped unseen.
    fn drop(&mut self) {
        self.textures.clear();
    }
}

#[cfg(test)]
mod tests {
    use crate::platform::{Headless, PlatformOptions};

    #[test]
    fn glyphs_of_earlier_window_sizes_take_no_room() {
        let mut overlay = Headless::new(&PlatformOptions::default(), [8, 8]).unwrap().graphics.egui;
        let mut atlas_at = |height: u32| {
            let font = egui::FontId::proportional(height as f32 / 10.0);
            let text = egui::RichText::new("Sphinx of black quartz").font(font);
            overlay.lay_out(Default::default(), [2000, height], |ui| drop(ui.label(text.clone())));
            overlay.context.fonts(|fonts| fonts.font_image_resolution())
        };
        let first = atlas_at(480);
        let after_others: Vec<_> = (48..=72).rev().map(|tens| atlas_at(tens * 10)).collect();
        assert_eq!(after_others.last(), Some(&first));
    }

    #[test]
    fn glyphs_that_keep_changing_size_do_not_swell_a_small_screens_atlas() {
        let mut overlay = Headless::new(&PlatformOptions::default(), [8, 8]).unwrap().graphics.egui;
        let texels_after = |size: u32| {
            let text = egui::RichText::new("Sphinx of black quartz").size(size as f32);
            overlay.lay_out(Default::default(), [1280, 720], |ui| drop(ui.label(text.clone())));
            overlay.context.fonts(|fonts| fonts.image().pixels().len())
        };
        assert_eq!((20..120).map(texels_after).max(), Some(1024 * 1024));
    }
}
