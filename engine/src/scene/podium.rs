//! The end of a match: everyone on a column as tall as their place, high over the stage that they fought on.

use anyhow::Result;
use cinderlock_assets::Effect;
use cinderlock_game::Phase;
use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Camera, ModelId, Renderer, Scene, Sprite};
use glam::{Affine3A, Quat, Vec3, Vec4, vec3};

use super::actors::model_cache::ModelCache;
use super::portrait;
use crate::client::{View, honours};
use crate::content::ModelFile;
use crate::gfx::upload_model;

/// The back row holds whole places up to this many warlocks, and the rest stand in front.
const BACK_ROW: usize = 6;
const SPACING: f32 = 150.0;
/// The height of the winners' columns, which clears every wall and pillar.
const TOP: f32 = 620.0;
/// How far each of the first places lies below the winners'. Any other is as low as the last.
const DROPS: [f32; 5] = [0.0, 42.0, 70.0, 90.0, 104.0];
const FRONT_ROW: Vec3 = vec3(0.0, -170.0, -185.0);
const PITCH_DEG: f32 = 24.0;
const FIELD_OF_VIEW_DEG: f32 = 26.0;
/// The columns rise into place, the last place's first, from this far down and each for this long.
const RISE: f32 = 130.0;
const RISE_SECONDS: f32 = 0.9;
/// A shadow hangs behind the podium, so that the warlocks stand out from any backdrop.
const VEIL: Vec4 = Vec4::new(0.02, 0.01, 0.03, 0.92);
const VEIL_RADIUS: f32 = 900.0;
const VEIL_DISTANCE: f32 = 860.0;
const CONFETTI: u16 = 90;

/// Where one warlock stands.
pub(crate) struct Stand {
    pub seat: usize,
    /// Counted from 0.
    pub place: usize,
    pub feet: Vec3,
}

pub(crate) struct Podium {
    column: ModelId,
    /// From left to right, the back row first. It is empty until the match is over.
    pub stands: Vec<Stand>,
    seconds: f32,
}

/// The winners are in the middle, with the next places to their left and their right by turns.
fn arrange(places: &[Vec<usize>]) -> Vec<Stand> {
    let mut rows = [Vec::new(), Vec::new()];
    for (place, seats) in places.iter().enumerate() {
        let is_in_front = place > 0 && (!rows[1].is_empty() || rows[0].len() + seats.len() > BACK_ROW);
        let row = &mut rows[usize::from(is_in_front)];
        let at = if place % 2 == 1 && !is_in_front { 0 } else { row.len() };
        row.splice(at..at, seats.iter().map(|&seat| (seat, place)));
    }
    let mut stands = Vec::new();
    // A back row that is the narrower moves over, to bring the winners to the middle.
    let before_winners = rows[0].iter().position(|&(_, place)| place == 0).unwrap_or(0);
    let winners_middle = before_winners as f32 + (places.first().map_or(0, Vec::len) as f32 - 1.0) / 2.0;
    for (row, is_in_front) in rows.iter().zip([false, true]) {
        let is_narrower = !is_in_front && rows[1].len() >= row.len() + 2;
        let middle = if is_narrower { winners_middle } else { (row.len() as f32 - 1.0) / 2.0 };
        stands.extend(row.iter().enumerate().map(|(index, &(seat, place))| {
            let across = SPACING * (index as f32 - middle);
            let offset = if is_in_front { FRONT_ROW } else { Vec3::NEG_Z * DROPS[place.min(DROPS.len() - 1)] };
            Stand { seat, place, feet: vec3(across, 0.0, TOP) + offset }
        }));
    }
    stands
}

impl Podium {
    pub(super) fn new(renderer: &mut Renderer) -> Result<Self> {
        let column = upload_model(renderer, &ModelFile::builtin("podium")?).0.id;
        Ok(Self { column, stands: Vec::new(), seconds: 0.0 })
    }

    pub(super) fn update(&mut self, view: &View, seconds: f32) {
        let is_over = matches!(view.snapshot.progress.phase, Phase::MatchOver { .. } | Phase::Overrun);
        if !is_over || view.rules.trial().is_some() {
            self.clear();
        } else if self.stands.len() != view.seats.len() {
            self.stands = arrange(&honours::places(view));
        } else {
            self.seconds += seconds;
        }
    }

    pub(super) fn clear(&mut self) {
        self.stands.clear();
        self.seconds = 0.0;
    }

    /// It holds every warlock in the upper part of the picture, and sways a little.
    pub(super) fn camera(&self, aspect: f32) -> Option<Camera> {
        let half_width = self.stands.iter().map(|stand| stand.feet.x.abs()).reduce(f32::max)? + 0.75 * SPACING;
        let has_front_row = self.stands.iter().any(|stand| stand.feet.y < 0.0);
        // The front row is nearer, and so looks wider.
        let half_width = if has_front_row { 1.07 * half_width } else { half_width };
        let half_height = (half_width / aspect).max(if has_front_row { 375.0 } else { 235.0 });
        let target = vec3(0.0, 0.0, TOP + 160.0 - 0.72 * half_height);
        let (pitch, field_of_view) = (PITCH_DEG.to_radians(), FIELD_OF_VIEW_DEG.to_radians());
        let back = Quat::from_rotation_z(0.05 * (0.4 * self.seconds).sin()) * vec3(0.0, -pitch.cos(), pitch.sin());
        Some(Camera::new(target + back * half_height / (field_of_view / 2.0).tan(), target, field_of_view, aspect))
    }

    pub(super) fn draw(&self, view: &View, models: &ModelCache, scene: &mut Scene) {
        let has_winners = view.snapshot.progress.phase != Phase::Overrun;
        // A hall's fog would hide whoever stands over it.
        scene.clearness.clear();
        let ahead = (scene.camera.target - scene.camera.eye).normalize();
        let mut veil = Sprite::new(Effect::Blob.region(), Vec3::Z * TOP + ahead * VEIL_DISTANCE, VEIL_RADIUS, VEIL);
        veil.streak = Vec3::X * VEIL_RADIUS;
        scene.sprites.push(veil);
        for &Stand { seat, place, feet } in &self.stands {
            let delay = 0.25 * 3_usize.saturating_sub(place) as f32;
            let still_to_rise = (1.0 - self.seconds / (RISE_SECONDS + delay)).max(0.0);
            let feet = feet - Vec3::Z * RISE * still_to_rise.powi(3);
            let mut column = Actor::new(self.column, Affine3A::from_translation(feet), Moment::default());
            column.team_colour = view.colour(seat);
            scene.actors.push(column);

            let is_winner = place == 0 && has_winners;
            let toward_camera = Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2 - feet.x * 0.0009);
            let stand = Affine3A::from_rotation_translation(toward_camera, feet);
            portrait::show(view, seat, models, is_winner, (stand, self.seconds + 0.37 * seat as f32), scene);
            if is_winner {
                let behind = feet + Vec3::Z * 70.0 + ahead * 260.0;
                let mut rays = Sprite::new(Effect::Flash.region(), behind, 240.0, vec3(0.7, 0.5, 0.18).extend(0.0));
                rays.rotation = 0.15 * self.seconds;
                scene.sprites.push(rays);
            }
        }
        if has_winners {
            self.draw_confetti(view, scene);
        }
    }

    /// In gold and the winners' colours. Each scrap's path is a function of time, so it needs no state.
    fn draw_confetti(&self, view: &View, scene: &mut Scene) {
        let winners = self.stands.iter().filter(|stand| stand.place == 0).map(|stand| view.colour(stand.seat));
        for (scrap, colour) in (0..CONFETTI).map(f32::from).zip(winners.chain([vec3(1.0, 0.8, 0.3)]).cycle()) {
            let [x, y, start] = [0.754_877_7, 0.569_840_3, 0.618_034].map(|step| (scrap * step).fract());
            let fallen = (start + self.seconds * (0.1 + 0.06 * y)).fract();
            let flutter = self.seconds * (2.0 + 2.0 * x) + scrap;
            let position =
                vec3(1200.0 * (x - 0.5) + 16.0 * flutter.sin(), 400.0 * (y - 0.5), TOP + 330.0 - 720.0 * fallen);
            let colour = (colour * (0.8 + 0.3 * flutter.cos())).extend(1.0);
            let mut sprite = Sprite::new(Effect::Star.region(), position, 13.0, colour);
            sprite.rotation = flutter;
            scene.sprites.push(sprite);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_winner_is_highest_and_in_the_middle_and_a_shared_place_stands_level_and_together() {
        let stands = arrange(&[vec![4], vec![0, 2], vec![1, 3], vec![5, 6]]);
        assert_eq!(Vec::from_iter(stands.iter().map(|stand| stand.seat)), [0, 2, 4, 1, 3, 5, 6]);
        let height = |index: usize| stands[index].feet.z;
        assert!(height(2) > height(0) && height(0) == height(1) && height(1) > height(3) && height(3) > height(5));
        assert_eq!(stands[2].feet.x, 0.0);
    }
}
