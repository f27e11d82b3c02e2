//! The crowd: rows of the first seat's model, each at its own time in its walk.

use cinderlock_game::MAX_SEATS;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Renderer, Terrain, TerrainPoint};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2};

use crate::config::Palette;
use crate::content::acts::Act;
use crate::scene::{Framing, Presenter, shadow};

const SPACING: f32 = 80.0;
/// The crowd is this much wider than it is deep.
const WIDTH_PER_DEPTH: f32 = 1.5;
/// Each unit is this much further into its walk than the last.
const STAGGER_MS: u32 = 37;
const FACING: f32 = -1.0;
const LAVA_LEVEL: f32 = -38.0;
/// The floor is all this far from any shore, so that none of it glows.
const INLAND: f32 = 256.0;
/// With no HUD, the crowd may reach this far up the picture.
const SAFE_TOP: f32 = 0.8;

pub(super) struct Crowd {
    positions: Vec<Vec2>,
    /// The position of a unit at the north-east corner.
    corner: Vec2,
}

impl Crowd {
    pub(super) fn new(units: u32) -> Self {
        let columns = (WIDTH_PER_DEPTH * units as f32).sqrt().ceil() as u32;
        let middle = vec2(columns as f32, units.div_ceil(columns) as f32) / 2.0;
        let position = |unit: u32| (vec2((unit % columns) as f32, (unit / columns) as f32) + 0.5 - middle) * SPACING;
        Self { positions: (0..units).map(position).collect(), corner: position(0).abs() }
    }

    /// Lets `seconds` pass, and replaces the presenter's scene with the crowd.
    pub(super) fn draw(&self, presenter: &mut Presenter, seconds: f64, aspect: f32, renderer: &mut Renderer) {
        let scene = &mut presenter.scene;
        let is_first_frame = scene.actors.len() != self.positions.len();
        if is_first_frame {
            let half_side = self.corner.x + 3.0 * SPACING;
            renderer.set_terrain(&Terrain::new(half_side, 1, LAVA_LEVEL, |_| TerrainPoint::new(0.0, INLAND)));
        }
        scene.clear();
        scene.seconds += seconds;
        let corners = [self.corner, -self.corner, self.corner * vec2(1.0, -1.0)];
        let framing = Framing::containing(corners.into_iter(), aspect, SAFE_TOP);
        scene.camera = framing.unwrap_or(Framing::warcraft(Vec2::ZERO)).camera(aspect);

        let model = presenter.models.for_seat(0, 0, None);
        let walk = model.sequence(Act::Walk, 0);
        let walk_ms = (model.duration_ms(walk) as u32).max(1);
        let now_ms = (scene.seconds * 1000.0) as u32;
        for (unit, &position) in (0..).zip(&self.positions) {
            let mut moment = Moment::new(walk, (now_ms + unit * STAGGER_MS) % walk_ms);
            moment.global_ms = now_ms;
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(model.scale),
                Quat::from_rotation_z(FACING),
                position.extend(0.0),
            );
            let mut actor = Actor::new(model.gpu.id, transform, moment);
            actor.team_colour = Palette::Usual.colour(unit as usize % MAX_SEATS);
            scene.actors.push(actor);
            shadow(scene, position, 45.0, 0.6);
        }
    }
}
