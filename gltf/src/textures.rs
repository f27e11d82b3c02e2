//! Paints the textures that materials ask for, and embeds each of them once, as PNG.

use std::borrow::Cow;
use std::collections::HashMap;

use cinderlock_mdx::{FilterMode, Image, Model, Texture};
use glam::{Vec3, Vec4};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use serde_json::json;

use crate::compositing::{self, Coat, is_solid};
use crate::document::Document;
use crate::limits::{self, Error, MAX_PAINTED_PIXELS};

/// Partly clear, so that a team's colour shows through it.
const CLAY: Vec4 = Vec4::new(0.69, 0.58, 0.44, 0.8);
const GLOW_OPACITY: f32 = 0.6;

/// A layer to paint. Its texture is an index into the model's, and may name nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Paint {
    pub texture: u32,
    pub mode: FilterMode,
    pub alpha: u8,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Recipe {
    /// Layers, the lowest first, and the ORM map that masks the team's colour if they are an HD material's one.
    Layers(Vec<Paint>, Option<u32>),
    NormalMap(u32),
    /// An ORM or emissive map.
    OpaqueMap(u32),
}

pub(crate) struct Textures<'a> {
    model: &'a Model,
    images: &'a [Option<Image>],
    team_colour: Vec3,
    /// The indices of glTF's textures.
    written: HashMap<Recipe, usize>,
    painted_pixels: usize,
}

impl<'a> Textures<'a> {
    pub(crate) fn new(model: &'a Model, images: &'a [Option<Image>], team_colour: Vec3) -> Self {
        Self { model, images, team_colour, written: HashMap::new(), painted_pixels: 0 }
    }

    pub(crate) fn image(&self, texture: u32) -> Option<&'a Image> {
        self.images.get(texture as usize)?.as_ref()
    }

    fn replaceable_id(&self, texture: u32) -> u32 {
        self.model.textures.get(texture as usize).map_or(0, |texture| texture.replaceable_id)
    }

    pub(crate) fn is_team_colour(&self, texture: u32) -> bool {
        self.replaceable_id(texture) == Texture::TEAM_COLOUR
    }

    pub(crate) fn is_missing(&self, texture: u32) -> bool {
        let is_of_team = matches!(self.replaceable_id(texture), Texture::TEAM_COLOUR | Texture::TEAM_GLOW);
        !is_of_team && self.image(texture).is_none()
    }

    /// Returns the index of the glTF texture.
    pub(crate) fn write(&mut self, recipe: Recipe, document: &mut Document) -> Result<usize, Error> {
        if let Some(&index) = self.written.get(&recipe) {
            return Ok(index);
        }
        let (image, source) = match recipe {
            Recipe::Layers(ref paints, mask) => self.paint_layers(paints, mask)?,
            Recipe::NormalMap(texture) => (self.paint_map(texture, compositing::complete_normals)?, texture),
            Recipe::OpaqueMap(texture) => (self.paint_map(texture, compositing::without_alpha)?, texture),
        };
        let index = embed(&image, self.model.textures.get(source as usize), document)?;
        self.written.insert(recipe, index);
        Ok(index)
    }

    fn paint_map(&mut self, texture: u32, paint: fn(&Image) -> Image) -> Result<Image, Error> {
        let image = self.source(texture, false);
        self.count_pixels(&image, 1)?;
        Ok(paint(&image))
    }

    /// Also returns the texture whose size, name and wrapping the image takes: the largest.
    fn paint_layers(&mut self, paints: &[Paint], mask: Option<u32>) -> Result<(Image, u32), Error> {
        let has_base = paints.first().is_some_and(|paint| is_solid(paint.mode));
        let is_skin = |mode| is_solid(mode) || has_base && mode == FilterMode::Blend;
        let mut images: Vec<_> = paints.iter().map(|paint| self.source(paint.texture, !is_skin(paint.mode))).collect();
        let rank = |&index: &usize| (!self.is_missing(paints[index].texture), images[index].pixels().len());
        let sharpest = (0..images.len()).max_by_key(|&index| images[index].pixels().len()).unwrap_or(0);
        let source = (0..images.len()).rev().max_by_key(rank).map_or(0, |index| paints[index].texture);
        self.count_pixels(&images[sharpest], images.len())?;

        if let Some(orm) = mask.and_then(|texture| self.image(texture)) {
            images[0] = Cow::Owned(compositing::team_coloured(&images[0], orm, self.team_colour));
        }
        let coats = paints.iter().zip(&images).map(|(paint, image)| {
            let is_stand_in = self.is_missing(paint.texture);
            let mode = match paint.mode {
                FilterMode::Modulate | FilterMode::Modulate2x if is_stand_in => FilterMode::Blend,
                mode => mode,
            };
            Coat { image, mode, alpha: f32::from(paint.alpha) / 255.0 }
        });
        let (width, height) = (images[sharpest].width(), images[sharpest].height());
        Ok((compositing::composite(&coats.collect::<Vec<_>>(), width, height), source))
    }

    fn source(&self, texture: u32, is_soft: bool) -> Cow<'a, Image> {
        Cow::Owned(match (self.replaceable_id(texture), self.image(texture)) {
            (Texture::TEAM_COLOUR, _) => compositing::flat(self.team_colour.extend(1.0)),
            (Texture::TEAM_GLOW, _) => compositing::soft_spot(self.team_colour.extend(GLOW_OPACITY)),
            (_, Some(image)) => return Cow::Borrowed(image),
            (_, None) if is_soft => compositing::soft_spot(Vec3::ONE.extend(GLOW_OPACITY)),
            (_, None) => compositing::flat(CLAY),
        })
    }

    fn count_pixels(&mut self, image: &Image, layers: usize) -> Result<(), Error> {
        self.painted_pixels += image.pixels().len() * layers;
        limits::check("pixels to paint its textures", self.painted_pixels, MAX_PAINTED_PIXELS)
    }
}

fn embed(image: &Image, source: Option<&Texture>, document: &mut Document) -> Result<usize, Error> {
    const REPEAT: u32 = 10497;
    const CLAMP_TO_EDGE: u32 = 33071;

    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(image.pixels().as_flattened(), image.width(), image.height(), ExtendedColorType::Rgba8)
        .map_err(|cause| Error::Png(cause.to_string()))?;
    let view = document.view(&png, None)?;
    let image = document.push("images", &json!({"name": name(source), "mimeType": "image/png", "bufferView": view}));
    let wrap = |flag| if source.is_some_and(|texture| texture.flags & flag != 0) { REPEAT } else { CLAMP_TO_EDGE };
    let sampler = json!({"wrapS": wrap(Texture::REPEAT_U), "wrapT": wrap(Texture::REPEAT_V)});
    let sampler = document.push("samplers", &sampler);
    Ok(document.push("textures", &json!({"source": image, "sampler": sampler})))
}

/// The file's name, without its folders and extension.
fn name(texture: Option<&Texture>) -> String {
    const MAX_CHARACTERS: usize = 80;
    let path = match texture.map(|texture| (texture.replaceable_id, texture.file())) {
        Some((Texture::TEAM_COLOUR, _)) => "Team colour",
        Some((Texture::TEAM_GLOW, _)) => "Team glow",
        Some((_, Some(path))) => path,
        _ => "Texture",
    };
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem).chars().take(MAX_CHARACTERS).collect()
}
