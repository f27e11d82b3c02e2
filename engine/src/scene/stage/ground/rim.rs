//! The edge of the floor: a kerb of blocks, what holds it up, and a pit's tilted wall.

use std::f32::consts::TAU;

use cinderlock_game::Floor;
use cinderlock_renderer::LandMesh;
use glam::{Vec2, Vec3};

use crate::content::looks::{Grain, Ground};
use crate::scene::stage::faces::{Finish, rock_face, wall};
use crate::scene::stage::noise::hash;

pub(in crate::scene::stage) const KERB_WIDTH: f32 = 50.0;
/// The kerb lies over the paving and under the splats.
const KERB_LIFT: f32 = 0.5;
const KERB_HEIGHT: f32 = 34.0;
const BEVEL: f32 = 8.0;
/// The gap at each end of a block.
const JOINT: f32 = 2.5;
/// In a ruin, the share of the blocks that have sagged, and how far one may stick out.
const SAGGING_SHARE: f32 = 0.4;
const MAX_JUT: f32 = 20.0;
/// What holds the floor up goes on this far under the hazard's surface.
const FOOTING: f32 = 12.0;
const WALL_SEGMENTS: u32 = 48;

pub(in crate::scene::stage) struct Rim<'a> {
    /// Gives the floor's height at a place.
    pub height: &'a dyn Fn(Vec2) -> f32,
    pub look: &'a Ground,
    pub hazard_level: f32,
}

/// One length of a shore.
struct Block {
    ends: [Vec2; 2],
    /// At each end, the offset that leads one unit out to sea, mitred to meet the next block's.
    outward: [Vec2; 2],
    heights: [f32; 2],
}

impl Block {
    /// The edge that is `out` beyond the shore and `up` from the floor, and `inset` short of each end.
    fn edge(&self, out: f32, up: f32, inset: f32) -> [Vec3; 2] {
        let along = (self.ends[1] - self.ends[0]).clamp_length_max(1.0) * inset;
        [(0, along), (1, -along)]
            .map(|(end, shift)| (self.ends[end] + self.outward[end] * out + shift).extend(self.heights[end] + up))
    }

    fn random(&self, seed: u32) -> f32 {
        hash(self.ends[0].as_ivec2(), seed)
    }
}

/// The offset that leads one unit out to sea from both the lengths of shore that meet at a joint.
pub(super) fn mitre(joints: &[Vec2], index: usize) -> Vec2 {
    let joint = |index: usize| joints[index % joints.len()];
    let [before, after] =
        [index + joints.len() - 1, index].map(|from| -(joint(from + 1) - joint(from)).normalize_or_zero().perp());
    (before + after) / (1.0 + before.dot(after)).max(0.8)
}

impl Rim<'_> {
    /// Builds along one shore.
    pub(super) fn build(&self, joints: &[Vec2], mesh: &mut LandMesh) {
        for (index, block) in self.blocks(joints).enumerate() {
            self.kerb(&block, mesh);
            self.support(&block, index, mesh);
        }
    }

    /// Builds along one shore, with nothing to hold it up.
    pub(in crate::scene::stage) fn build_kerb(&self, joints: &[Vec2], mesh: &mut LandMesh) {
        self.blocks(joints).for_each(|block| self.kerb(&block, mesh));
    }

    fn blocks(&self, joints: &[Vec2]) -> impl Iterator<Item = Block> {
        (0..joints.len()).map(move |index| {
            let ends = [index, index + 1].map(|index| joints[index % joints.len()]);
            let outward = [index, index + 1].map(|index| mitre(joints, index));
            let heights = [0, 1].map(|end| (self.height)(ends[end] - outward[end] * KERB_WIDTH));
            Block { ends, outward, heights }
        })
    }

    fn kerb(&self, block: &Block, mesh: &mut LandMesh) {
        let ruin = self.look.ruin;
        let grain = if self.look.sides == Grain::Plates { Grain::Plates } else { Grain::Rock };
        let finish = Finish::new(self.look.kerb.0, grain).shaded(0.82 + 0.36 * block.random(2));
        let jut = MAX_JUT * ruin * block.random(3);
        let sags = block.random(4) < SAGGING_SHARE * ruin;
        let sag = |mut edge: [Vec3; 2]| {
            for (end, seed) in edge.iter_mut().zip([5, 6]) {
                end.z -= if sags { 26.0 * block.random(seed) } else { 0.0 };
            }
            edge
        };
        let inner = block.edge(-KERB_WIDTH - 14.0 * ruin * block.random(7), KERB_LIFT, JOINT);
        let middle = block.edge(-KERB_WIDTH + BEVEL, KERB_LIFT, JOINT);
        let lip = sag(block.edge(jut - BEVEL / 2.0, KERB_LIFT, JOINT + BEVEL * ruin));
        let brow = sag(block.edge(jut + BEVEL / 2.0, -BEVEL, JOINT));
        let chin = sag(block.edge(jut + BEVEL / 2.0, -KERB_HEIGHT, JOINT));
        // A dark inner edge and a bright outer one make the kerb look raised.
        wall(mesh, inner, middle, [0.4, 0.95], finish);
        wall(mesh, middle, lip, [0.95, 1.1], finish);
        wall(mesh, lip, brow, [1.55, 1.3], finish);
        wall(mesh, brow, chin, [1.05, 0.75], finish);
        let root = block.edge(-KERB_WIDTH, -KERB_HEIGHT, JOINT);
        rock_face(mesh, [middle[0], root[0], chin[0], brow[0], lip[0]], [0.6; 5], finish);
        rock_face(mesh, [middle[1], lip[1], brow[1], chin[1], root[1]], [0.6; 5], finish);
        // A dark bed shows in the joints, where the hazard would otherwise.
        let bed = [-KERB_WIDTH, -BEVEL].map(|out| block.edge(out, -KERB_HEIGHT + 4.0, 0.0));
        wall(mesh, bed[0], bed[1], [0.3; 2], finish);
    }

    /// A recessed wall, and before it a crag under every block or a pier under every other.
    fn support(&self, block: &Block, index: usize, mesh: &mut LandMesh) {
        let finish = Finish::new(self.look.stone.0, self.look.sides);
        let foot = self.hazard_level - FOOTING - block.heights[0].max(block.heights[1]);
        let head = -KERB_HEIGHT + 4.0;
        wall(mesh, block.edge(-BEVEL, head, 0.0), block.edge(-BEVEL, foot, 0.0), [0.25, 0.7], finish);

        let length = block.ends[0].distance(block.ends[1]);
        let (top, shoulder, base, inset) = match self.look.sides {
            Grain::Rock => {
                let top = head + 0.5 * foot * block.random(8).powi(2);
                (top, 10.0 + 16.0 * block.random(9), 18.0 + 30.0 * block.random(10), 0.22 * length)
            }
            _ if index.is_multiple_of(2) => (head, 16.0, 34.0, 0.16 * length),
            _ => return,
        };
        let finish = finish.shaded(0.8 + 0.4 * block.random(11));
        let back_inset = if self.look.sides == Grain::Rock { 0.0 } else { inset };
        let [back_top, back_base] = [top, foot].map(|up| block.edge(-BEVEL, up, back_inset));
        let front_top = block.edge(shoulder, top - 12.0, inset);
        let front_base = block.edge(base, foot, inset);
        wall(mesh, back_top, front_top, [0.6, 1.2], finish);
        wall(mesh, front_top, front_base, [1.0, 0.9], finish);
        wall(mesh, [back_top[0], front_top[0]], [back_base[0], front_base[0]], [0.7, 0.8], finish);
        wall(mesh, [front_top[1], back_top[1]], [front_base[1], back_base[1]], [0.7, 0.8], finish);
    }

    /// A ring of tilted panels between ribs, with a walk behind them.
    pub(super) fn build_wall(&self, floor: &Floor, radius: f32, mesh: &mut LandMesh) {
        const KERB: f32 = 26.0;
        const RIB_HEIGHT: f32 = 9.0;
        let outer = floor.reach() - KERB_WIDTH / 2.0;
        let height = |out: f32| floor.stone(Vec2::X * out).max(0.0);
        let rises = |&out: &f32| out < outer && height(out + 2.0) > height(out);
        let crest = (0..).map(|step| radius + 2.0 * step as f32).find(|out| !rises(out)).unwrap_or(outer);
        let top = height(crest);
        let panel = Finish::new(self.look.stone.0, self.look.sides);
        let trim = Finish::new(self.look.kerb.0, self.look.sides);
        for segment in 0..WALL_SEGMENTS {
            let edge = |share: f32, out: f32, up: f32| {
                [0.0, share].map(|part| {
                    (Vec2::from_angle((segment as f32 + part) * TAU / WALL_SEGMENTS as f32) * out).extend(up)
                })
            };
            let ring = |out, up| edge(1.0, out, up);
            let shade = if segment % 2 == 0 { 1.0 } else { 0.85 };
            wall(mesh, ring(radius - KERB, KERB_LIFT), ring(radius, KERB_LIFT), [0.5, 1.1], trim);
            wall(mesh, ring(radius, 0.0), ring(crest, top), [0.55, 1.35], panel.shaded(shade));
            wall(mesh, ring(crest, top), ring(crest + KERB, top), [1.5, 1.1], trim);
            wall(mesh, ring(crest + KERB, top), ring(outer, top), [0.6, 0.9], panel);
            if segment % 2 == 0 {
                wall(mesh, edge(0.2, radius, RIB_HEIGHT), edge(0.2, crest, top + RIB_HEIGHT), [0.8, 1.3], trim);
            }
        }
    }
}
