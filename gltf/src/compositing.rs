//! Paints a material's layers into one image, and turns HD maps into glTF's. Colours stay sRGB, as Warcraft blends.

use cinderlock_mdx::{FilterMode, Image};
use glam::{Vec2, Vec3, Vec4};

/// Warcraft leaves a hole in a transparent layer where its alpha is under this.
const CUTOUT_ALPHA: f32 = 0.75;

/// One layer of a stack.
pub(crate) struct Coat<'a> {
    pub image: &'a Image,
    pub mode: FilterMode,
    pub alpha: f32,
}

/// Whether a layer hides what is under it, wherever it shows.
pub(crate) fn is_solid(mode: FilterMode) -> bool {
    matches!(mode, FilterMode::Opaque | FilterMode::Transparent)
}

/// Paints `coats` over each other, the first lowest, at a size of `width` × `height`. The result is blended by its
/// alpha, so light that a layer adds, and shade that it casts, become coverage where nothing is under them.
pub(crate) fn composite(coats: &[Coat], width: u32, height: u32) -> Image {
    Image::from_fn(width, height, |x, y| {
        let point = centre(x, y, width, height);
        let mut premultiplied = Vec3::ZERO;
        let mut coverage = 0.0;
        let mut topmost = Vec3::ZERO;
        for coat in coats {
            let texel = texel(coat.image, point);
            let colour = texel.truncate();
            let alpha = texel.w * coat.alpha;
            let over = |alpha: f32| (premultiplied.lerp(colour, alpha), alpha);
            let (painted, covered) = match coat.mode {
                FilterMode::Opaque => over(1.0),
                FilterMode::Transparent => over(if alpha < CUTOUT_ALPHA { 0.0 } else { 1.0 }),
                FilterMode::Blend => over(alpha),
                FilterMode::Additive | FilterMode::AddAlpha => (premultiplied + colour * alpha, 0.0),
                FilterMode::Modulate => modulated(premultiplied, colour, alpha),
                FilterMode::Modulate2x => modulated(premultiplied, colour * 2.0, alpha),
            };
            premultiplied = painted.min(Vec3::ONE);
            coverage += (1.0 - coverage) * covered;
            topmost = colour;
        }
        let alpha = premultiplied.max_element().max(coverage);
        // A hole keeps a colour, or filtering would darken its edge.
        to_bytes(if alpha > 0.0 { premultiplied / alpha } else { topmost }.extend(alpha))
    })
}

fn modulated(under: Vec3, factor: Vec3, alpha: f32) -> (Vec3, f32) {
    const LEAST_ALPHA: f32 = 0.02;
    if alpha < LEAST_ALPHA { (under, 0.0) } else { (under * factor, (1.0 - factor.element_sum() / 3.0).max(0.0)) }
}

/// Multiplies an HD diffuse map by the team's colour, where the alpha of its ORM map says to.
pub(crate) fn team_coloured(diffuse: &Image, orm: &Image, team_colour: Vec3) -> Image {
    Image::from_fn(diffuse.width(), diffuse.height(), |x, y| {
        let point = centre(x, y, diffuse.width(), diffuse.height());
        to_bytes(texel(diffuse, point) * Vec3::ONE.lerp(team_colour, texel(orm, point).w).extend(1.0))
    })
}

/// Gives a normal map of two channels its third.
pub(crate) fn complete_normals(map: &Image) -> Image {
    each_texel(map, |texel| {
        let slope = Vec2::new(texel.x, texel.y) * 2.0 - 1.0;
        (slope.extend((1.0 - slope.length_squared()).max(0.0).sqrt()) * 0.5 + 0.5).extend(1.0)
    })
}

pub(crate) fn without_alpha(image: &Image) -> Image {
    each_texel(image, |texel| texel.with_w(1.0))
}

pub(crate) fn flat(colour: Vec4) -> Image {
    Image::from_fn(1, 1, |_, _| to_bytes(colour))
}

/// A round spot that fades from `colour` to nothing.
pub(crate) fn soft_spot(colour: Vec4) -> Image {
    const SIDE: u32 = 64;
    Image::from_fn(SIDE, SIDE, |x, y| {
        let distance = (centre(x, y, SIDE, SIDE) * 2.0 - 1.0).length();
        to_bytes(colour.with_w(colour.w * (1.0 - distance).max(0.0).powi(2)))
    })
}

fn each_texel(image: &Image, change: impl Fn(Vec4) -> Vec4) -> Image {
    let (width, height) = (image.width(), image.height());
    Image::from_fn(width, height, |x, y| to_bytes(change(texel(image, centre(x, y, width, height)))))
}

fn centre(x: u32, y: u32, width: u32, height: u32) -> Vec2 {
    (Vec2::new(x as f32, y as f32) + 0.5) / Vec2::new(width as f32, height as f32)
}

/// The nearest texel to a point within the unit square.
fn texel(image: &Image, point: Vec2) -> Vec4 {
    let [x, y] = [(point.x, image.width()), (point.y, image.height())]
        .map(|(along, side)| ((along * side as f32) as usize).min(side as usize - 1));
    Vec4::from_array(image.pixels()[y * image.width() as usize + x].map(f32::from)) / 255.0
}

fn to_bytes(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
