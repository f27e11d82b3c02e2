//! A benchmark's crowd: rows of the first seat's model, each at its own time in its walk.

use cinderlock_assets::Effect;
use cinderlock_game::MAX_SEATS;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Renderer, Terrain, TerrainPoint};
use glam::{Affine3A, Quat, Vec2, Vec3, vec4};

use crate::config::Palette;
use crate::scene::{Act, Framing, Presenter, mark};

const SPACING: f32 = 80.0;

pub(crate) struct Crowd(Vec<Vec2>);

impl Crowd {
    pub(crate) fn new(units: u32) -> Self {
        let columns = (1.5 * units as f32).sqrt().ceil() as u32;
        let middle = Vec2::new(columns as f32, units.div_ceil(columns) as f32) / 2.0;
        Self(
            (0..units)
                .map(|unit| (Vec2::new((unit % columns) as f32, (unit / columns) as f32) + 0.5 - middle) * SPACING)
                .collect(),
        )
    }

    pub(crate) fn show(&self, presenter: &mut Presenter, seconds: f64, aspect: f32, renderer: &mut Renderer) {
        let (scene, costume, corner) = (&mut presenter.scene, presenter.models.first(), self.0[0].abs());
        if scene.actors.len() != self.0.len() {
            renderer.set_terrain(&Terrain::new(corner.x + 3.0 * SPACING, 1, -38.0, |_| TerrainPoint::new(0.0, 256.0)));
        }
        scene.clear();
        scene.seconds += seconds;
        let corners = [corner, -corner, corner * Vec2::new(1.0, -1.0)];
        scene.camera =
            Framing::holding(corners.into_iter(), aspect, 0.8).unwrap_or(Framing::warcraft(Vec2::ZERO)).camera(aspect);
        let (walk, now) = (costume.sequence(Act::Walk, 0), (scene.seconds * 1000.0) as u32);
        for (unit, &place) in (0..).zip(&self.0) {
            let mut moment = Moment::new(walk, (now + unit * 37) % (costume.duration_ms(walk) as u32).max(1));
            moment.global_ms = now;
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(costume.scale),
                Quat::from_rotation_z(-1.0),
                place.extend(0.0),
            );
            scene.actors.push_mut(Actor::new(costume.uploaded.id, transform, moment)).team_colour =
                Palette::Usual.colour(unit as usize % MAX_SEATS);
            mark(scene, Effect::Blob, place, 45.0, 0.0, vec4(0.0, 0.0, 0.0, 0.6));
        }
    }
}
