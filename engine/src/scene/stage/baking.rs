//! What is worked out once for a stage, so that no fragment has to: the scenery's shadows and shores, and the patches
//! of light and growth on the floor.

use cinderlock_renderer::{GroundTexel, LandMesh};
use glam::{IVec2, Vec2, Vec3, ivec2};

use super::ground::survey::{GRID_SIDE, cell_for};
use super::noise::clouds;
use crate::content::looks::BiomeLook;

/// A caster shades only what is this much lower, so that a surface does not shade itself.
const SHADOW_BIAS: f32 = 45.0;
/// However large a pack's scenery, no more texels than this are tested for its shadows and shores.
const MAX_WORK: usize = 6_000_000;
const DAPPLE_SPAN: f32 = 560.0;
const GROWTH_SPAN: f32 = 330.0;
/// Growth is thicker within this distance of the shore.
const GROWTH_MARGIN: f32 = 300.0;
/// The floor's corners lose this share of the sun, so that the eye rests in the middle.
const VIGNETTE: f32 = 0.4;
/// Height is hard to see from above, so slopes are laid in terraces, each with a shadow at its foot.
const TERRACE_HEIGHT: f32 = 38.0;

/// One texel of the hazard, before the floor is set in it.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// How far into the nearest piece of scenery it is, which is negative outside.
    pub inland: f32,
    pub hazard_sunshine: f32,
}

#[derive(Default)]
pub(super) struct Baked {
    pub cell: f32,
    pub to_sun: Vec3,
    floor_reach: f32,
    /// For the ray of sunlight that meets height 0 at each texel, the height at which scenery stops it.
    casters: Vec<f32>,
    pub spots: Vec<Spot>,
    /// The map with no floor in it.
    pub open_hazard: Vec<GroundTexel>,
    work: usize,
}

impl Baked {
    pub(super) fn index(point: IVec2) -> usize {
        let from_corner = (point + GRID_SIDE / 2).clamp(IVec2::ZERO, IVec2::splat(GRID_SIDE - 1));
        (from_corner.y * GRID_SIDE + from_corner.x) as usize
    }

    /// Bakes the shadows of `scenery`, into it too, and the shores round its `feet`, each a centre and a radius.
    pub(super) fn bake(&mut self, scenery: &mut LandMesh, feet: &[Vec3], to_sun: Vec3, floor_reach: f32, level: f32) {
        (self.cell, self.to_sun, self.floor_reach, self.work) = (cell_for(floor_reach), to_sun, floor_reach, 0);
        let texels = GRID_SIDE.pow(2) as usize;
        self.casters.clear();
        self.casters.resize(texels, f32::MIN);
        self.spots.clear();
        self.spots.resize(texels, Spot { inland: -GroundTexel::SHORE_RANGE, hazard_sunshine: 1.0 });

        feet.iter().for_each(|&foot| self.add_shore(foot));
        for triangle in scenery.rock.as_chunks::<3>().0 {
            self.cast(triangle.map(|index| scenery.vertices[index as usize].position));
        }
        for vertex in &mut scenery.vertices {
            vertex.set_sunshine(self.sunshine(vertex.position + vertex.normal() * self.cell));
        }
        self.shade_hazard(level);
        self.open_hazard.clear();
        self.open_hazard
            .extend(self.spots.iter().map(|spot| GroundTexel::new(spot.inland, 0.0, spot.hazard_sunshine, 0.0)));
    }

    fn on_grid(&self, place: Vec2) -> Vec2 {
        place / self.cell - 0.5
    }

    /// Where the ray of sunlight through `position` meets height 0, on the grid.
    fn along_sun(&self, position: Vec3) -> Vec2 {
        self.on_grid((position - self.to_sun * position.z / self.to_sun.z).truncate())
    }

    /// The points between two places on the grid, unless too much work has been done.
    fn points_within(&mut self, min: Vec2, max: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let from = min.ceil().as_ivec2().max(IVec2::splat(-GRID_SIDE / 2));
        let to = max.floor().as_ivec2().min(IVec2::splat(GRID_SIDE / 2 - 1));
        let count = (to - from + 1).max(IVec2::ZERO).element_product() as usize;
        self.work += count;
        rectangle(from, to).take(if self.work > MAX_WORK { 0 } else { count })
    }

    fn add_shore(&mut self, foot: Vec3) {
        // Scenery stirs the hazard less than the floor does, so that the floor's edge stays the clearest line.
        const SUBDUED: f32 = 45.0;
        let centre = self.on_grid(foot.truncate());
        let reach = (foot.z + GroundTexel::SHORE_RANGE) / self.cell;
        for point in self.points_within(centre - reach, centre + reach) {
            let inland = (foot.z - point.as_vec2().distance(centre) * self.cell).min(0.0) - SUBDUED;
            let spot = &mut self.spots[Self::index(point)];
            spot.inland = spot.inland.max(inland);
        }
    }

    fn cast(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners.map(|corner| self.along_sun(corner));
        let area = (b - a).perp_dot(c - a);
        if area.abs() < 1e-3 {
            return;
        }
        for point in self.points_within(a.min(b).min(c), a.max(b).max(c)) {
            let [a, b, c] = [a, b, c].map(|corner| corner - point.as_vec2());
            let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)) / area;
            if weights.min_element() >= 0.0 {
                let caster = &mut self.casters[Self::index(point)];
                *caster = caster.max(weights.dot(corners.map(|corner| corner.z).into()));
            }
        }
    }

    /// How much of the sun the scenery lets through to `position`. Nine texels are weighed, for a soft edge.
    fn sunshine(&self, position: Vec3) -> f32 {
        let at = self.along_sun(position);
        let nearest = at.round().as_ivec2();
        let (mut lit, mut all) = (0.0, 0.0);
        for point in rectangle(nearest - 1, nearest + 1) {
            let weight = (1.5 - (point.as_vec2() - at).abs()).element_product();
            lit += weight * f32::from(self.casters[Self::index(point)] < position.z + SHADOW_BIAS);
            all += weight;
        }
        lit / all
    }

    /// Gives each spot its [`sunshine`](Self::sunshine). All lie alike between texels, so the nine weights are those
    /// of three rows times those of three columns.
    fn shade_hazard(&mut self, level: f32) {
        const SIDE: usize = GRID_SIDE as usize;
        let offset = self.along_sun(Vec2::splat(0.5 * self.cell).extend(level));
        let [across, down] = offset.to_array().map(|offset| {
            let taps = [-1.0, 0.0, 1.0].map(|step| offset.round() + step);
            let weights = taps.map(|tap| 1.5 - (tap - offset).abs());
            [0, 1, 2].map(|index| (taps[index] as isize, weights[index] / weights.iter().sum::<f32>()))
        });
        let moved = |index: usize, by: isize| index.saturating_add_signed(by).min(SIDE - 1);
        for (y, spots) in self.spots.chunks_mut(SIDE).enumerate() {
            let mut columns = [0.0; SIDE];
            for (step, weight) in down {
                for (lit, &caster) in columns.iter_mut().zip(&self.casters[moved(y, step) * SIDE..]) {
                    *lit += if caster < level + SHADOW_BIAS { weight } else { 0.0 };
                }
            }
            for (x, spot) in spots.iter_mut().enumerate() {
                spot.hazard_sunshine = across.iter().map(|&(step, weight)| weight * columns[moved(x, step)]).sum();
            }
        }
    }

    /// The sunshine and the growth at a point of the floor.
    pub(super) fn on_floor(&self, position: Vec3, inland: f32, biome: &BiomeLook) -> (f32, f32) {
        let place = position.truncate();
        let clouded = biome.daylight.dapple * ((clouds(place / DAPPLE_SPAN, 30) - 0.42) * 4.0).clamp(0.0, 1.0);
        let vignette = VIGNETTE * (place.length_squared() / self.floor_reach.powi(2)).min(1.5);
        let terrace = if position.z > 1.0 { 1.0 - 0.5 * (position.z / TERRACE_HEIGHT).fract().powi(2) } else { 1.0 };
        let sunshine = self.sunshine(position) * (1.0 - clouded) * (1.0 - vignette) * terrace;

        let near_shore = (1.0 - inland / GROWTH_MARGIN).max(0.0);
        let growth = 1.6 * (clouds(place / GROWTH_SPAN, 31) - 0.85) + 0.35 * near_shore + biome.ground.overgrowth;
        (sunshine, growth * f32::from(biome.ground.overgrowth > 0.0))
    }
}

/// Every point from `from` to `to`, both included.
fn rectangle(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| ivec2(x, y)))
}

#[cfg(test)]
mod tests {
    use cinderlock_renderer::LandVertex;
    use glam::vec3;

    use super::*;

    #[test]
    fn the_hazard_has_the_shadows_that_any_other_point_there_would() {
        const LEVEL: f32 = -130.0;
        let mut roof = LandMesh::default();
        let corners = [vec3(-500.0, -300.0, 200.0), vec3(600.0, -100.0, 300.0), vec3(0.0, 700.0, 100.0)];
        roof.vertices.extend(corners.map(|corner| LandVertex::paved(corner, Vec3::Z, 0.0)));
        roof.rock.extend([0, 1, 2]);
        let mut baked = Baked::default();
        baked.bake(&mut roof, &[], vec3(0.4, -0.5, 0.77), 1000.0, LEVEL);
        for point in rectangle(IVec2::splat(-GRID_SIDE / 2), IVec2::splat(GRID_SIDE / 2 - 1)) {
            let expected = baked.sunshine(((point.as_vec2() + 0.5) * baked.cell).extend(LEVEL));
            assert!((baked.spots[Baked::index(point)].hazard_sunshine - expected).abs() < 1e-3, "at {point}");
        }
        assert!(baked.spots.iter().any(|spot| spot.hazard_sunshine == 0.0));
    }
}
