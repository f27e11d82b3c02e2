//! Marble Square: the floor, its outer ring as it cracks and sinks, and what stands in the lava.

use anyhow::Result;
use cinderlock_assets::Effect;
use cinderlock_game::{Snapshot, TICKS_PER_SECOND};
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, GroundLook, ModelId, Renderer, Scene, Splat, Terrain, TerrainPoint, TextureId, Wrap};
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};

use super::fire;
use super::particles::{Particles, mark};
use crate::files::{self, ModelFile};

const CELL: f32 = 64.0;
const LAVA_LEVEL: f32 = -38.0;
/// The bank falls this far for each unit beyond the edge.
const BANK_SLOPE: f32 = 2.2;
/// The terrain goes on this far past the floor, so that the lava knows how near the shore it is.
const SHALLOWS: f32 = 320.0;
const WARNING_SECONDS: f32 = 3.0;
const SINKING_SECONDS: f32 = 1.1;
const INLAY_RADIUS: f32 = 520.0;
const BRAZIER_HEIGHT: f32 = 205.0;

/// All that decides the terrain's shape.
#[derive(Clone, Copy, PartialEq)]
struct Outline {
    /// Half the width of what is safe.
    floor: f32,
    /// Half the width of what has been lost, and how far it has sunk, from 0 to 1.
    sinking: Option<(f32, f32)>,
    /// Half the width of what will be left, and how soon, from 0 to 1.
    doomed: Option<(f32, f32)>,
}

impl Outline {
    fn terrain(self) -> Terrain {
        let (outer, sunk) = self.sinking.unwrap_or((self.floor, 1.0));
        // The edge that matters must lie on the grid, whatever a rule file makes of its width.
        let cell = if self.floor >= CELL { self.floor / (self.floor / CELL).round() } else { CELL };
        Terrain::new(cell, ((outer + SHALLOWS) / cell).ceil() as u32, LAVA_LEVEL, |place| {
            let out = place.abs().max_element();
            let bank = |edge: f32| if edge > 0.0 { ((edge - out) * BANK_SLOPE).min(0.0) } else { -200.0 };
            let lost = bank(outer) + 1.3 * LAVA_LEVEL * sunk * sunk - 100.0 * (sunk - 0.9).max(0.0) * 10.0;
            let mut point = TerrainPoint::new(bank(self.floor).max(lost), outer.lerp(self.floor, sunk * sunk) - out);
            point.heat = match (self.sinking, self.doomed) {
                (Some(_), _) if out > self.floor + 1.0 => 1.0,
                (_, Some((left, nearness))) if out > left + 1.0 => nearness,
                _ => 0.0,
            };
            point
        })
    }
}

pub(super) struct Arena {
    inlay: TextureId,
    /// Brazier, column and crag.
    models: [ModelId; 3],
    /// `None` until the first snapshot of a round.
    outline: Option<Outline>,
    terrain: Terrain,
    scenery: Vec<Actor>,
    fires: Vec<Vec3>,
}

impl Arena {
    pub(super) fn new(renderer: &mut Renderer, scene: &mut Scene) -> Result<Self> {
        let mut texture = |name, wrap| files::builtin_picture(name).map(|picture| renderer.add_texture(&picture, wrap));
        scene.ground = Some(GroundLook::new(texture("paving.png", Wrap::REPEAT)?, texture("noise.png", Wrap::REPEAT)?));
        let inlay = texture("inlay.png", Wrap::CLAMP)?;
        let light = &mut scene.lighting;
        (light.to_sun, light.sun) = (vec3(-0.45, -0.55, 0.75), vec3(0.58, 0.54, 0.5));
        (light.sky, light.bounce) = (vec3(0.56, 0.58, 0.68), vec3(0.85, 0.5, 0.32));

        let mut model = |name| ModelFile::builtin(name).map(|file| file.upload(renderer).0.id);
        let models = [model("brazier")?, model("column")?, model("crag")?];
        let terrain = Outline { floor: CELL, sinking: None, doomed: None }.terrain();
        Ok(Self { inlay, models, outline: None, terrain, scenery: Vec::new(), fires: Vec::new() })
    }

    pub(super) fn reset(&mut self) {
        self.outline = None;
    }

    pub(super) fn on_ground(&self, place: Vec2) -> Vec3 {
        place.extend(self.terrain.surface(place))
    }

    pub(super) fn update(
        &mut self,
        snapshot: &Snapshot,
        seconds: f32,
        renderer: &mut Renderer,
        particles: &mut Particles,
    ) {
        let floor = snapshot.floor;
        let sinking = match self.outline {
            Some(before) if floor < before.floor => Some((before.floor, 0.0)),
            Some(before) if floor == before.floor => {
                before.sinking.map(|(outer, sunk)| (outer, sunk + seconds / SINKING_SECONDS))
            }
            _ => {
                self.furnish(floor);
                None
            }
        };
        let nearness = |ticks: u32| 1.0 - ticks as f32 / TICKS_PER_SECOND as f32 / WARNING_SECONDS;
        let outline = Outline {
            floor,
            sinking: sinking.filter(|(_, sunk)| *sunk < 1.0),
            doomed: snapshot
                .next_floor
                .map(|(ticks, left)| (left, nearness(ticks)))
                .filter(|(_, nearness)| *nearness > 0.0),
        };
        if self.outline.replace(outline) != Some(outline) {
            self.terrain = outline.terrain();
            renderer.set_terrain(&self.terrain);
        }

        let mut round_the_floor = |rate: f32, reach: f32, emit: fn(&mut Particles, Vec3)| {
            for _ in 0..particles.count(rate * seconds) {
                let direction = particles.scatter();
                let place =
                    direction / direction.abs().max_element().max(1e-3) * (floor + particles.between(30.0, reach));
                emit(particles, place.extend(LAVA_LEVEL));
            }
        };
        round_the_floor(45.0, 1000.0, fire::ember);
        if let Some((outer, _)) = outline.sinking {
            round_the_floor(110.0, outer - floor, fire::quench);
        }
        for &coals in &self.fires {
            fire::brazier(particles, coals, seconds);
        }
    }

    /// Nothing here blocks a warlock, so it all stands well out, and what is tall keeps clear of the south.
    fn furnish(&mut self, floor: f32) {
        let [brazier, column, crag] = self.models;
        let mut random = fastrand::Rng::with_seed(7);
        self.scenery.clear();
        self.fires.clear();
        let mut stand = |model, place: Vec2, scale: Vec3, turn: f32| {
            let transform =
                Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(turn), place.extend(LAVA_LEVEL));
            self.scenery.push(Actor::new(model, transform, Moment::default()));
        };
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let along = |share: f32, out: f32| side * (floor + out) + side.perp() * share * (floor + out);
            for place in [along(1.0, 200.0), along(0.0, 400.0)] {
                stand(brazier, place, Vec3::ONE, 0.4);
                self.fires.push(place.extend(LAVA_LEVEL + BRAZIER_HEIGHT));
            }
            for share in [-0.48, 0.48] {
                stand(column, along(share, 400.0), vec3(1.0, 1.0, 0.6 + 0.6 * random.f32()), random.f32() * 6.0);
            }
            for index in 0..9_u8 {
                let (share, far) = ((f32::from(index) + random.f32()) / 4.5 - 1.0, random.f32());
                let size = 0.7 + 1.5 * far * (0.5 + random.f32() * 0.5);
                stand(crag, along(share, 680.0 + 1100.0 * far), vec3(size, size, size * 0.85), random.f32() * 6.0);
            }
        }
    }

    pub(super) fn show(&self, scene: &mut Scene) {
        scene.actors.extend_from_slice(&self.scenery);
        // Once the lava reaches it, the inlay would lie on the lava too.
        let room = self.outline.map_or(0.0, |outline| (outline.floor - INLAY_RADIUS) / CELL);
        if room > 0.0 {
            scene.splats.push(Splat::new(self.inlay, Vec2::ZERO, INLAY_RADIUS, Vec4::splat(room.min(1.0))));
        }
        for prop in &self.scenery {
            let (place, size) = (Vec3::from(prop.transform.translation).truncate(), prop.transform.x_axis.length());
            mark(scene, Effect::Glow, place + vec2(0.0, -10.0), 300.0 * size, 0.0, vec4(0.75, 0.24, 0.03, 0.2));
        }
    }
}
