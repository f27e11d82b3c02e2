//! What stands in the hazard round a stage. None of it blocks a warlock, and none of it may hide the floor.

use std::f32::consts::{FRAC_PI_2, TAU};

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{FixtureKind, Squares};
use cinderlock_renderer::{LandMesh, Scene};
use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3};

use super::props::{Prop, PropKind};
use super::shapes::ShapeBuilder;
use crate::content::looks::{Facing, Looks, Placing, PropRef, Setting};
use crate::scene::effects::player::Effects;
use crate::scene::look_models::LookModels;

/// A hazard that has risen this far up a prop puts out its effect.
const DROWNING_DEPTH: f32 = 205.0;
/// Something hides the ground that lies this far north of it for each unit of its height.
const HIDING_SLOPE: f32 = 0.6;
/// Nothing hides the ground this near the floor, where warlocks wade.
const CLEARANCE: f32 = 70.0;
/// A prop that hides any is tried at each of these shares of its size.
const SHRINKING: [f32; 4] = [1.0, 0.8, 0.62, 0.45];
/// Scenery has its own size round a floor of this reach, and grows with a larger one.
const USUAL_REACH: f32 = 1100.0;
/// The layout is the same every time.
const SEED: u64 = 7;

/// A rounded box about the origin that holds a whole floor.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Outline {
    half_size: Vec2,
    rounding: f32,
}

impl Outline {
    pub(super) fn of(snapshot: &Snapshot) -> Self {
        let floor = &snapshot.floor;
        if let Some(hall) = &floor.hall {
            let squares = (0..).map(|index| (index as f32 + 0.5) * Squares::WIDTH - Squares::REACH);
            let squares = squares.take_while(|&centre| centre < Squares::REACH);
            let centres = squares.clone().flat_map(|y| squares.clone().map(move |x| Vec2::new(x, y)));
            let stone = centres.filter(|&centre| !hall.lava.cover(centre));
            return Self {
                half_size: stone.map(Vec2::abs).fold(Vec2::ZERO, Vec2::max) + Squares::WIDTH,
                rounding: 0.0,
            };
        }
        // Nothing says where a platform will go, so one that is adrift has room to go anywhere on the stage.
        let (size, fixed) = (snapshot.progress.stage_size, floor.fixed());
        let platforms = snapshot.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Platform);
        let adrift = platforms.filter(|platform| platform.velocity != Vec2::ZERO || fixed.inland(platform.at()) < 0.0);
        let orbits = adrift.map(|platform| platform.at().length().max(size) + platform.radius);
        let reach = orbits.fold(size.max(floor.reach()), f32::max);
        let has_corners = floor.plates().iter().any(|plate| plate.square);
        Self { half_size: Vec2::splat(reach), rounding: if has_corners { 0.0 } else { reach } }
    }

    pub(super) fn reach(self) -> f32 {
        self.half_size.max_element()
    }

    /// The same shape, with room for a floor of this `reach`.
    pub(super) fn at_least(self, reach: f32) -> Self {
        let growth = (reach / self.reach().max(1.0)).max(1.0);
        Self { half_size: self.half_size * growth, rounding: self.rounding * growth }
    }

    /// How far outside it `place` is.
    pub(super) fn distance(self, place: Vec2) -> f32 {
        let beyond = place.abs() - self.half_size + self.rounding;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.rounding
    }

    /// The place in `direction` that is `out` from it.
    fn beyond(self, direction: Vec2, out: f32) -> Vec2 {
        let start = direction * (self.half_size.length() + out);
        (0..8).fold(start, |place, _| place - direction * (self.distance(place) - out))
    }

    pub(super) fn is_hidden_by(self, position: Vec3) -> bool {
        self.distance(position.truncate() + Vec2::Y * HIDING_SLOPE * position.z.max(0.0)) < CLEARANCE
    }
}

#[derive(Default)]
pub(super) struct Scenery {
    props: Vec<(PropRef, Affine3A)>,
    /// All the props that are built of shapes.
    pub mesh: LandMesh,
    /// The centre and the radius of each of those shapes that stands in the hazard.
    pub feet: Vec<Vec3>,
    /// The scene's clock when they were stood up.
    pub born: f64,
}

impl Scenery {
    pub(super) fn arrange(&mut self, looks: &Looks, setting: &Setting, outline: Outline, hazard_level: f32) {
        self.props.clear();
        self.mesh.clear();
        self.feet.clear();
        let (mesh, feet, ground) = (&mut self.mesh, &mut self.feet, &setting.biome.ground);
        let mut builder = ShapeBuilder { mesh, feet, ground, hazard_level, random: fastrand::Rng::with_seed(SEED) };
        for (placing, seed) in setting.placings().zip(SEED..) {
            let look = looks.prop(placing.prop);
            let mut random = fastrand::Rng::with_seed(seed).fork();
            for index in 0..placing.count {
                let placed = place(&placing, index, outline, hazard_level, &mut random);
                let fitted = SHRINKING.map(|share| placed * Affine3A::from_scale(Vec3::splat(share))).into_iter().find(
                    |&tried| {
                        let lengths = (builder.mesh.vertices.len(), builder.mesh.rock.len(), builder.feet.len());
                        let scaled = tried * Affine3A::from_scale(Vec3::splat(look.scale));
                        look.shapes.iter().for_each(|shape| builder.build(shape, scaled));
                        let hides = builder.mesh.vertices[lengths.0..]
                            .iter()
                            .any(|vertex| outline.is_hidden_by(vertex.position));
                        if hides {
                            builder.mesh.vertices.truncate(lengths.0);
                            builder.mesh.rock.truncate(lengths.1);
                            builder.feet.truncate(lengths.2);
                        }
                        !hides
                    },
                );
                self.props.extend(fitted.map(|transform| (placing.prop, transform)));
            }
        }
    }

    /// Draws the props that are models, and the effects of all.
    pub(super) fn draw(
        &self,
        looks: &Looks,
        hazard_level: f32,
        models: &LookModels,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        for (&(prop, transform), number) in self.props.iter().zip(0..) {
            let prop = Prop { look: looks.prop(prop), kind: PropKind::Scenery, number, transform, born: self.born };
            if prop.look.shapes.is_empty() {
                prop.draw(models, scene);
            }
            if hazard_level < transform.translation.z + DROWNING_DEPTH {
                prop.show_effect(effects, scene);
            }
        }
    }
}

/// Where the prop with this `index` of `placing` stands.
fn place(placing: &Placing, index: u32, outline: Outline, level: f32, random: &mut fastrand::Rng) -> Affine3A {
    let stray = if placing.faces == Facing::Any { 0.7 * (random.f32() - 0.5) } else { 0.0 };
    let step = index as f32 + stray;
    let bearing = match placing.arc {
        Some([first, last]) => first.0.lerp(last.0, step / (placing.count - 1).max(1) as f32).to_radians(),
        None => (step + 0.5) * TAU / placing.count as f32,
    };
    let turn = match placing.faces {
        Facing::Any => random.f32() * TAU,
        Facing::Floor => bearing - FRAC_PI_2,
        Facing::Camera => 0.0,
    };
    let scale = (outline.reach() / USUAL_REACH).clamp(0.85, 1.3);
    let out = scale * placing.out[0].0.lerp(placing.out[1].0, random.f32());
    let size = scale * placing.size.map_or(1.0, |[least, most]| least.0.lerp(most.0, random.f32()));
    let position = outline.beyond(Vec2::from_angle(bearing), out).extend(level);
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(turn), position)
}
