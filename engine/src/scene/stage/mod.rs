//! The stage: its ground, its pillars, and what stands in the lava round it.

mod hall;
mod props;
mod terrain;

use anyhow::Result;
use cinderlock_assets::Effect;
use cinderlock_game::Snapshot;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Light, ModelId, Renderer, Scene, Splat, Terrain, TextureId, Wrap};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec2, vec3, vec4};
use hall::Mist;
use props::Props;
use terrain::Relief;

use super::effects::fire;
use super::effects::particles::{Particles, mark};
use crate::content;
use crate::content::biomes;

/// Where scenery has its foot: in the lava before that rises.
const LOW_TIDE: f32 = -38.0;
const INLAY_RADIUS: f32 = 520.0;
const BRAZIER_HEIGHT: f32 = 205.0;
/// Of the pillar's model.
const PILLAR_RADIUS: f32 = 50.0;

pub(crate) struct Arena {
    every_theme: Vec<Props>,
    props: Props,
    inlay: TextureId,
    pillar: ModelId,
    wall: ModelId,
    mist: Mist,
    relief: Relief,
    terrain: Terrain,
    scenery: Vec<Actor>,
    fires: Vec<Vec3>,
}

impl Arena {
    pub(crate) fn new(renderer: &mut Renderer, scene: &mut Scene) -> Result<Self> {
        let light = &mut scene.lighting;
        (light.to_sun, light.sun, light.bounce) =
            (vec3(-0.45, -0.55, 0.75), vec3(0.58, 0.54, 0.5), vec3(0.85, 0.5, 0.32));
        let every_theme = props::load_all(renderer)?;
        let arena = Self {
            inlay: renderer.add_texture(&content::builtin_picture("inlay.png")?, Wrap::CLAMP),
            pillar: props::builtin_model(renderer, "pillar")?,
            wall: props::builtin_model(renderer, "wall")?,
            props: every_theme[0],
            every_theme,
            mist: Mist::default(),
            relief: Relief::default(),
            terrain: Terrain::default(),
            scenery: Vec::new(),
            fires: Vec::new(),
        };
        arena.pave(scene);
        Ok(arena)
    }

    fn pave(&self, scene: &mut Scene) {
        (scene.ground, scene.lighting.sky) = (Some(self.props.ground), self.props.theme.sky);
    }

    pub(crate) fn reset(&mut self) {
        self.relief = Relief::default();
        self.scenery.clear();
        self.mist.clear();
    }

    pub(crate) fn on_ground(&self, place: Vec2) -> Vec3 {
        place.extend(self.terrain.surface(place))
    }

    pub(crate) fn update(
        &mut self,
        snapshot: &Snapshot,
        seconds: f32,
        renderer: &mut Renderer,
        particles: &mut Particles,
        scene: &mut Scene,
    ) {
        let (floor, size) = (&snapshot.floor, snapshot.progress.stage_size);
        if self.scenery.is_empty() {
            self.props = self.every_theme[biomes::index_for(&snapshot.progress.stage)];
            self.pave(scene);
            self.furnish(size.max(floor.reach()));
        }
        if self.relief.update(snapshot, seconds, &mut self.terrain) {
            renderer.set_terrain(&self.terrain);
        }

        // Places are drawn anywhere, and those that are not of the right kind give nothing.
        let mut here_and_there =
            |rate: f32, reach: f32, suits: &dyn Fn(Vec2) -> bool, emit: fn(&mut Particles, Vec3)| {
                for _ in 0..particles.count(rate * seconds) {
                    let place = vec2(particles.between(-reach, reach), particles.between(-reach, reach));
                    if suits(place) {
                        emit(particles, place.extend(floor.lava_level));
                    }
                }
            };
        here_and_there(60.0, size + 1000.0, &|place| floor.inland(place) < -30.0, fire::ember);
        here_and_there(9.0, size + 700.0, &|place| floor.inland(place) < -70.0, fire::bubble);
        if let Some(before) = self.relief.sinking() {
            here_and_there(
                500.0,
                before.reach(),
                &|place| floor.inland(place) < 0.0 && before.inland(place) > 0.0,
                fire::quench,
            );
        }
        for &coals in self.fires.iter().filter(|coals| coals.z > floor.lava_level) {
            fire::brazier(particles, coals, seconds);
            scene.lights.push(Light::new(coals.truncate(), 480.0, vec3(0.5, 0.22, 0.05)));
        }
    }

    /// Nothing here blocks a warlock, so it all stands well out, and what is tall keeps clear of the south.
    fn furnish(&mut self, floor: f32) {
        let Props { brazier, near: column, far: crag, .. } = self.props;
        let mut random = fastrand::Rng::with_seed(7);
        self.scenery.clear();
        self.fires.clear();
        let mut stand = |model, place: Vec2, scale: Vec3, turn: f32| {
            let transform =
                Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(turn), place.extend(LOW_TIDE));
            self.scenery.push(Actor::new(model, transform, Moment::default()));
        };
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let along = |share: f32, out: f32| side * (floor + out) + side.perp() * share * (floor + out);
            for place in [along(1.0, 200.0), along(0.0, 400.0)] {
                stand(brazier.unwrap_or(column), place, Vec3::ONE, 0.4);
                self.fires.extend(brazier.map(|_| place.extend(LOW_TIDE + BRAZIER_HEIGHT)));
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

    pub(crate) fn show(&mut self, snapshot: &Snapshot, seconds: f32, scene: &mut Scene) {
        if let Some((plan, siege)) = snapshot.floor.hall.as_ref().zip(snapshot.siege.as_ref()) {
            self.mist.show(siege, seconds, scene);
            hall::show(plan, siege, self.wall, self.props.theme.stone, scene);
        }
        scene.actors.extend_from_slice(&self.scenery);
        for pillar in &snapshot.pillars {
            let (size, worn) = (pillar.radius / PILLAR_RADIUS, (1.0 - pillar.soundness).clamp(0.0, 1.0));
            let turn = Quat::from_rotation_z(pillar.id as f32 * 1.3);
            let transform =
                Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, self.on_ground(pillar.position));
            let actor = scene.actors.push_mut(Actor::new(self.pillar, transform, Moment::default()));
            actor.tint = self.props.theme.stone;
            // It glows hotter as it nears bursting.
            actor.flash = vec3(0.7, 0.16, 0.0) * worn * worn * (0.8 + 0.2 * (scene.seconds * 9.0).sin() as f32);
            mark(
                scene,
                Effect::Blob,
                pillar.position + vec2(22.0, 16.0) * size,
                105.0 * size,
                0.0,
                vec4(0.0, 0.0, 0.0, 0.6),
            );
        }
        // Once the lava reaches it, the inlay would lie on the lava too.
        let radius = INLAY_RADIUS.min(0.45 * snapshot.progress.stage_size);
        let room = (snapshot.floor.inland(Vec2::ZERO) - radius) / 64.0;
        if room > 0.0
            && self.props.theme.has_inlay
            && snapshot.siege.is_none()
            && snapshot.floor.stone(Vec2::ZERO) == 0.0
        {
            scene.splats.push(Splat::new(self.inlay, Vec2::ZERO, radius, Vec4::splat(room.min(1.0))));
        }
        for prop in &self.scenery {
            let (place, size) = (Vec3::from(prop.transform.translation).truncate(), prop.transform.x_axis.length());
            mark(
                scene,
                Effect::Glow,
                place + vec2(0.0, -10.0),
                300.0 * size,
                0.0,
                vec4(0.75, 0.24, 0.03, 0.2) * if snapshot.siege.is_some() { 0.4 } else { 1.0 },
            );
        }
    }
}
