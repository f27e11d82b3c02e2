//! The stage: its ground, its pillars, its lava, and what stands in that.

mod fog;
mod hall;
mod props;
mod scenery;
mod terrain;

use anyhow::Result;
use cinderlock_game::Snapshot;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, ModelId, Renderer, Scene, Splat, Terrain, TextureId, Wrap};
use fog::Fog;
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3};
use props::BiomeProps;
use scenery::Scenery;
use terrain::TerrainBuilder;

use super::effects::draw::shadow;
use super::effects::emitters;
use super::effects::particles::Particles;
use crate::content::{self, biomes};

const TO_SUN: Vec3 = vec3(-0.45, -0.55, 0.75);
const SUN_LIGHT: Vec3 = vec3(0.58, 0.54, 0.5);
/// The light that comes up from the lava.
const BOUNCE_LIGHT: Vec3 = vec3(0.85, 0.5, 0.32);

const MAX_INLAY_RADIUS: f32 = 520.0;
/// On a small stage the inlay takes this share of its size.
const INLAY_SHARE: f32 = 0.45;
/// The inlay fades as the lava comes within this distance of it.
const INLAY_FADE_DISTANCE: f32 = 64.0;

const PILLAR_MODEL_RADIUS: f32 = 50.0;
/// Each pillar is turned this much further than the last, so that they do not look alike.
const PILLAR_TURN: f32 = 1.3;
/// A pillar glows with this colour as it nears bursting.
const PILLAR_GLOW: Vec3 = vec3(0.7, 0.16, 0.0);

pub(super) struct Stage {
    /// The props of every biome, in the order of the biomes.
    biomes: Vec<BiomeProps>,
    /// The props of the biome that is showing.
    props: BiomeProps,
    inlay: TextureId,
    pillar: ModelId,
    wall: ModelId,
    fog: Fog,
    terrain_builder: TerrainBuilder,
    terrain: Terrain,
    scenery: Scenery,
}

impl Stage {
    pub(super) fn new(renderer: &mut Renderer, scene: &mut Scene) -> Result<Self> {
        scene.lighting.to_sun = TO_SUN;
        scene.lighting.sun = SUN_LIGHT;
        scene.lighting.bounce = BOUNCE_LIGHT;
        let biomes = props::load_all(renderer)?;
        let props = biomes[0];
        props.apply(scene);
        Ok(Self {
            inlay: renderer.add_texture(&content::builtin_picture("inlay.png")?, Wrap::CLAMP),
            pillar: props::builtin_model(renderer, "pillar")?,
            wall: props::builtin_model(renderer, "wall")?,
            props,
            biomes,
            fog: Fog::default(),
            terrain_builder: TerrainBuilder::default(),
            terrain: Terrain::default(),
            scenery: Scenery::default(),
        })
    }

    /// Makes the next update build the stage anew.
    pub(super) fn reset(&mut self) {
        self.terrain_builder = TerrainBuilder::default();
        self.scenery.clear();
        self.fog.clear();
    }

    /// The point of the ground, as it is drawn, that lies at `point`.
    pub(super) fn on_ground(&self, point: Vec2) -> Vec3 {
        point.extend(self.terrain.surface(point))
    }

    pub(super) fn update(
        &mut self,
        snapshot: &Snapshot,
        seconds: f32,
        renderer: &mut Renderer,
        particles: &mut Particles,
        scene: &mut Scene,
    ) {
        if self.scenery.is_empty() {
            self.props = self.biomes[biomes::index_for(&snapshot.progress.stage)];
            self.props.apply(scene);
            self.scenery.arrange(&self.props, snapshot.progress.stage_size.max(snapshot.floor.reach()));
        }
        if self.terrain_builder.update(snapshot, seconds, &mut self.terrain) {
            renderer.set_terrain(&self.terrain);
        }
        self.stir_lava(snapshot, seconds, particles);
        self.scenery.burn_braziers(snapshot.floor.lava_level, seconds, particles, scene);
    }

    /// Emits embers and bubbles from open lava, and steam where stone is sinking.
    fn stir_lava(&self, snapshot: &Snapshot, seconds: f32, particles: &mut Particles) {
        let floor = &snapshot.floor;
        let size = snapshot.progress.stage_size;
        // Points are drawn anywhere in a square, and those that are not of the right kind give nothing.
        let mut scatter = |rate: f32, half_side: f32, suits: &dyn Fn(Vec2) -> bool, emit: fn(&mut Particles, Vec3)| {
            for _ in 0..particles.random_count(rate * seconds) {
                let x = particles.random_between(-half_side, half_side);
                let y = particles.random_between(-half_side, half_side);
                if suits(vec2(x, y)) {
                    emit(particles, vec3(x, y, floor.lava_level));
                }
            }
        };
        scatter(60.0, size + 1000.0, &|point| floor.inland(point) < -30.0, emitters::lava_ember);
        scatter(9.0, size + 700.0, &|point| floor.inland(point) < -70.0, emitters::lava_bubble);
        if let Some(old_floor) = self.terrain_builder.sinking_floor() {
            let is_sinking = |point| floor.inland(point) < 0.0 && old_floor.inland(point) > 0.0;
            scatter(500.0, old_floor.reach(), &is_sinking, emitters::lava_steam);
        }
    }

    pub(super) fn draw(&mut self, snapshot: &Snapshot, seconds: f32, scene: &mut Scene) {
        if let Some(plan) = &snapshot.floor.hall
            && let Some(siege) = &snapshot.siege
        {
            self.fog.update(siege, seconds);
            self.fog.draw(scene);
            hall::draw(plan, siege, self.wall, self.props.biome.stone_tint, scene);
        }
        self.scenery.draw_props(scene);
        self.draw_pillars(snapshot, scene);
        self.draw_inlay(snapshot, scene);
        self.scenery.draw_glows(snapshot.siege.is_some(), scene);
    }

    fn draw_pillars(&self, snapshot: &Snapshot, scene: &mut Scene) {
        let throb = 0.8 + 0.2 * (scene.seconds * 9.0).sin() as f32;
        for pillar in &snapshot.pillars {
            let scale = pillar.radius / PILLAR_MODEL_RADIUS;
            let wear = (1.0 - pillar.soundness).clamp(0.0, 1.0);
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(scale),
                Quat::from_rotation_z(pillar.id as f32 * PILLAR_TURN),
                self.on_ground(pillar.position),
            );
            let mut actor = Actor::new(self.pillar, transform, Moment::default());
            actor.tint = self.props.biome.stone_tint;
            actor.flash = PILLAR_GLOW * wear * wear * throb;
            scene.actors.push(actor);
            shadow(scene, pillar.position + vec2(22.0, 16.0) * scale, 105.0 * scale, 0.6);
        }
    }

    /// Lays the pattern in the middle of the floor, until the lava comes so near that it would lie on that too.
    fn draw_inlay(&self, snapshot: &Snapshot, scene: &mut Scene) {
        let radius = MAX_INLAY_RADIUS.min(INLAY_SHARE * snapshot.progress.stage_size);
        let opacity = (snapshot.floor.inland(Vec2::ZERO) - radius) / INLAY_FADE_DISTANCE;
        let is_level = snapshot.floor.stone(Vec2::ZERO) == 0.0;
        if opacity > 0.0 && is_level && self.props.biome.has_inlay && snapshot.siege.is_none() {
            scene.splats.push(Splat::new(self.inlay, Vec2::ZERO, radius, Vec4::splat(opacity.min(1.0))));
        }
    }
}
