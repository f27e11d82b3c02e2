//! The textures and the colours of the ground.

use glam::{Vec2, Vec3, vec2, vec3};

use super::textures::TextureId;

/// How the floor, its rock and the hazard round them show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroundLook {
    /// The floor's repeating stones. Alpha is the distance from a joint or a crack.
    pub paving: TextureId,
    /// The hazard's repeating pattern. Red is 0 where it is liveliest, green and blue are clouds, and alpha is detail.
    pub noise: TextureId,
    /// The repeating texture of rock, with a grain in each channel. Without it, the paving serves.
    pub rock: Option<TextureId>,
    /// Multiplies the paving.
    pub paving_tint: Vec3,
    /// How much of the sky the paving mirrors, from 0 to 1, when each pixel is lit.
    pub gloss: f32,
    /// The pattern in the middle of the floor.
    pub inlay: Option<Inlay>,
    /// The colour of what spreads over the floor, such as moss or snow.
    pub growth: Vec3,
    /// The light in the cracks of stone that is about to go.
    pub cracks: Vec3,
    /// How far that stone has cracked, from 0 to 1.
    pub heat: f32,
    /// The colour that distant ground fades to.
    pub haze: Vec3,
    /// The distance from the origin at which the haze is thickest.
    pub haze_distance: f32,
    /// What lies round the floor.
    pub hazard: HazardLook,
}

impl GroundLook {
    /// Plain stone in lava, with these textures.
    pub fn new(paving: TextureId, noise: TextureId) -> Self {
        Self {
            paving,
            noise,
            rock: None,
            paving_tint: Vec3::ONE,
            gloss: 0.0,
            inlay: None,
            growth: Vec3::ZERO,
            cracks: vec3(1.0, 0.4, 0.05),
            heat: 1.0,
            haze: Vec3::ZERO,
            haze_distance: f32::INFINITY,
            hazard: HazardLook::default(),
        }
    }
}

/// Other stones that are set into the paving, about the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inlay {
    /// Its red, green and blue each say where one of the tints applies.
    pub texture: TextureId,
    /// Half its width.
    pub radius: f32,
    /// What the paving is multiplied by, in place of its own tint.
    pub tints: [Vec3; 3],
}

impl Inlay {
    /// An inlay that reaches `radius` from the origin.
    pub fn new(texture: TextureId, radius: f32, tints: [Vec3; 3]) -> Self {
        Self { texture, radius, tints }
    }
}

/// Lava, water or the void. Each point of it has a level from 0 to 1, which picks its colour from a ramp.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HazardLook {
    /// The colours of evenly spaced levels, from the calmest to the liveliest.
    pub ramp: [Vec3; Self::RAMP_LENGTH],
    /// The light that it casts on rock just above it.
    pub glow: Vec3,
    /// What a shadow multiplies it by.
    pub shade: Vec3,
    /// How far its level lifts it out of a shadow.
    pub shine: f32,
    /// The length over which its pattern repeats.
    pub span: f32,
    /// How fast the pattern moves, in units a second.
    pub flow: Vec2,
    /// How far the pattern is bent, in spans.
    pub warp: f32,
    /// How far under its surface the pattern seems to lie.
    pub parallax: f32,
    /// The level that the pattern reaches everywhere.
    pub pattern: f32,
    /// What it gains in broad, wandering bands.
    pub rivers: f32,
    /// The level that the detail adds.
    pub detail: f32,
    /// What both gain at the shore.
    pub shore: f32,
    /// The level of the waves that run up to the shore.
    pub surf: f32,
}

impl HazardLook {
    /// The number of colours in a ramp.
    pub const RAMP_LENGTH: usize = 32;

    /// Spreads `colours` evenly over the ramp. With none, the ramp stays as it is.
    pub fn set_ramp(&mut self, colours: impl ExactSizeIterator<Item = Vec3> + Clone) {
        let Some(last) = colours.len().checked_sub(1) else { return };
        for (index, colour) in self.ramp.iter_mut().enumerate() {
            let place = (index * last) as f32 / (Self::RAMP_LENGTH - 1) as f32;
            let mut pair = colours.clone().skip(place as usize);
            let from = pair.next().unwrap_or_default();
            *colour = from.lerp(pair.next().unwrap_or(from), place.fract());
        }
    }
}

/// The default hazard is lava.
impl Default for HazardLook {
    fn default() -> Self {
        const LAVA: [Vec3; 4] =
            [vec3(0.05, 0.03, 0.03), vec3(0.4, 0.03, 0.0), vec3(1.0, 0.3, 0.0), vec3(1.0, 0.7, 0.2)];
        let mut lava = Self {
            ramp: [Vec3::ZERO; _],
            glow: vec3(1.0, 0.36, 0.08),
            shade: Vec3::splat(0.5),
            shine: 2.0,
            span: 1250.0,
            flow: vec2(9.0, 5.0),
            warp: 0.13,
            parallax: 0.0,
            pattern: 0.45,
            rivers: 0.4,
            detail: 0.1,
            shore: 0.3,
            surf: 0.0,
        };
        lava.set_ramp(LAVA.into_iter());
        lava
    }
}
