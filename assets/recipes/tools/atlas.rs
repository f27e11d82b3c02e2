//! Gives each piece a rectangle of one texture, and paints them with the light baked in.

use cinderlock_mdx::Image;
use glam::{UVec2, Vec2};

use super::occlusion::Occlusion;
use super::paint::{Paint, pixel};
use super::piece::{Piece, Shading};

/// Texels of a piece's edge colour round it, which keep its neighbours out of its mipmaps.
const GUTTER: u32 = 2;

pub(super) struct Atlas {
    side: u32,
    /// Each piece's rectangle, gutter included.
    rectangles: Vec<Rectangle>,
}

#[derive(Clone, Copy, Default)]
struct Rectangle {
    corner: UVec2,
    size: UVec2,
}

impl Rectangle {
    fn contains(&self, texel: UVec2) -> bool {
        texel.cmpge(self.corner).all() && texel.cmplt(self.corner + self.size).all()
    }
}

impl Atlas {
    /// Lays the pieces out at the highest texel density that fits.
    pub(super) fn pack(pieces: &[Piece], side: u32) -> Self {
        let size = |piece: &Piece, density: f32| match piece.shading {
            Shading::TeamGlow => UVec2::ZERO,
            _ => (piece.grid.size() * piece.detail * density).as_uvec2() + 2 + 2 * GUTTER,
        };
        let densities = std::iter::successors(Some(16.0), |density| Some(density * 0.98));
        let mut layouts = densities.filter_map(|density| {
            pack_shelves(&pieces.iter().map(|piece| size(piece, density)).collect::<Vec<_>>(), side)
        });
        Self { side, rectangles: layouts.next().expect("the densities never run out") }
    }

    pub(super) fn uv(&self, piece: usize, uv: Vec2) -> Vec2 {
        let Rectangle { corner, size } = self.rectangles[piece];
        ((corner + GUTTER).as_vec2() + uv * (size - 2 * GUTTER).as_vec2()) / self.side as f32
    }

    pub(super) fn paint(&self, pieces: &[Piece]) -> Image {
        let occlusion = Occlusion::new(pieces);
        Image::from_fn(self.side, self.side, |x, y| {
            let at = UVec2::new(x, y);
            let owner = pieces.iter().zip(&self.rectangles).find(|(_, rectangle)| rectangle.contains(at));
            let Some((piece, &Rectangle { corner, size })) = owner else {
                return [40, 32, 36, 255];
            };
            let sample = |within: Vec2| {
                piece.grid.sample(((at - corner).as_vec2() + within - GUTTER as f32) / (size - 2 * GUTTER).as_vec2())
            };
            let subsamples = [[0.375, 0.125], [0.875, 0.375], [0.125, 0.625], [0.625, 0.875]];
            let paint = subsamples.iter().map(|&at| (piece.paint)(&sample(at.into()))).sum::<Paint>() / 4.0;
            let centre = sample(Vec2::splat(0.5));
            over_team(match piece.shading {
                Shading::Lit => {
                    let open = occlusion.openness(centre.position, centre.normal);
                    paint * (0.42 + 0.64 * open) * (0.94 + 0.1 * centre.normal.z)
                }
                Shading::Unlit | Shading::TeamGlow => paint,
            })
        })
    }
}

/// The texel that gives `paint` when it is blended over the team colour.
fn over_team(paint: Paint) -> [u8; 4] {
    let alpha = (1.0 - paint.w).max(paint.truncate().max_element()).clamp(0.02, 1.0);
    pixel((paint.truncate() / alpha).extend(alpha))
}

/// Packs rectangles, tallest first, each on the first shelf with room. Returns `None` if they do not fit.
fn pack_shelves(sizes: &[UVec2], side: u32) -> Option<Vec<Rectangle>> {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    let mut placed = vec![Rectangle::default(); sizes.len()];
    let mut shelves = Vec::<UVec2>::new();
    let mut height = 0;
    for index in order {
        let size = sizes[index];
        let shelf = shelves.iter().position(|end| end.x + size.x <= side).unwrap_or_else(|| {
            shelves.push(UVec2::new(0, height));
            height += size.y;
            shelves.len() - 1
        });
        placed[index] = Rectangle { corner: shelves[shelf], size };
        shelves[shelf].x += size.x;
    }
    (height <= side && shelves.iter().all(|end| end.x <= side)).then_some(placed)
}
