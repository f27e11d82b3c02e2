//! The stage: its ground, its pillars, its hazard, and the scenery and weather of its biome.

mod baking;
mod dressing;
mod faces;
mod fog;
mod ground;
mod hall;
mod noise;
mod pillars;
mod props;
mod scenery;
mod shapes;

use baking::Baked;
use cinderlock_game::sim::Snapshot;
use cinderlock_renderer::{LandPart, Renderer, Scene};
use dressing::Dressing;
use fog::Fog;
use glam::{Vec2, Vec3, vec2};
use ground::Ground;
use pillars::Pillars;
use scenery::{Outline, Scenery};

use super::effects::player::Effects;
use super::effects::site::Site;
use super::look_models::LookModels;
use crate::client::View;
use crate::content::looks::{Effect, Setting};

/// How many times a second a place is picked for an ember, and for a bubble.
const EMBER_RATE: f32 = 50.0;
const BUBBLE_RATE: f32 = 12.0;
/// The hazard stirs only this far from the shore, so that nothing comes up through the floor.
const OPEN_HAZARD: f32 = 60.0;
/// Weather falls on a square that reaches this share of the camera's distance from its target.
const WEATHER_REACH: f32 = 0.8;

#[derive(Default)]
pub(super) struct Stage {
    dressing: Dressing,
    /// The index of the biome that it is dressed in.
    biome: Option<usize>,
    scenery: Scenery,
    baked: Baked,
    ground: Ground,
    pillars: Pillars,
    fog: Fog,
}

impl Stage {
    /// Another stage, which shares this one's textures.
    pub(super) fn sibling(&self) -> Self {
        Self { dressing: self.dressing.clone(), ..Self::default() }
    }

    /// Goes to `snapshot` with nothing falling or rising. It is built anew only if its floor is another.
    pub(super) fn cut_to(&mut self, snapshot: &Snapshot) {
        self.pillars.clear();
        if !self.ground.shows(&snapshot.floor) {
            self.reset();
        }
    }

    /// Makes the next update dress the stage anew, as other looks have it.
    pub(super) fn undress(&mut self) {
        self.biome = None;
        self.pillars.clear();
    }

    /// Makes the next update build the stage anew.
    pub(super) fn reset(&mut self) {
        self.undress();
        self.ground.clear();
        self.fog.clear();
    }

    /// The point of the ground, as it is drawn, that lies at `point`.
    pub(super) fn on_ground(&self, point: Vec2) -> Vec3 {
        point.extend(self.ground.height(point))
    }

    pub(super) fn update(
        &mut self,
        view: &View,
        seconds: f32,
        renderer: &mut Renderer,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let (snapshot, setting) = (view.snapshot, view.setting());
        if self.biome.replace(setting.biome_index) != Some(setting.biome_index) {
            self.build(view, &setting, renderer, scene);
        }
        let sinking = setting.biome.sinking.as_ref().unwrap_or(&view.looks.common.sinking);
        let splash = |position| effects.play(sinking, &Site::plain(position));
        self.ground.update(snapshot, (setting.biome, &self.baked), seconds, splash, |part| renderer.set_land(part));
        if let Some(look) = &mut scene.ground {
            look.heat = ground::heat(snapshot);
        }
        self.stir(view, &setting, seconds, effects, scene);
        self.pillars.update(snapshot, view.looks.pillar(), &self.ground, scene.seconds, effects);
    }

    /// Gives `scene` the light and the ground's look of the stage in `view`.
    pub(super) fn dress(&mut self, view: &View, renderer: &mut Renderer, scene: &mut Scene) {
        let reach = Outline::of(view.snapshot).reach();
        self.dressing.dress(&view.setting(), view.snapshot.progress.stage_size.min(reach), reach, renderer, scene);
    }

    /// Makes all that stays the same for a round.
    fn build(&mut self, view: &View, setting: &Setting, renderer: &mut Renderer, scene: &mut Scene) {
        let snapshot = view.snapshot;
        let outline = Outline::of(snapshot);
        let level = ground::hazard_level(&snapshot.floor, setting.biome);
        self.dress(view, renderer, scene);
        self.scenery.born = scene.seconds;
        self.scenery.arrange(view.looks, setting, outline, level);
        let Scenery { mesh, feet, .. } = &mut self.scenery;
        self.baked.bake(mesh, feet, scene.lighting.to_sun, outline.reach(), level);
        renderer.set_land(LandPart::Scenery(mesh));
        self.ground.clear();
    }

    /// Plays the weather, and the embers and bubbles of the open hazard, wherever the camera looks.
    fn stir(&self, view: &View, setting: &Setting, seconds: f32, effects: &mut Effects, scene: &Scene) {
        let (biome, common) = (setting.biome, &view.looks.common);
        let reach = WEATHER_REACH * scene.camera.eye.distance(scene.camera.target);
        let mut scatter = |rate: f32, effect: &Effect, height: &dyn Fn(Vec2) -> Option<f32>| {
            for _ in 0..effects.particles.random_count(rate * seconds) {
                let [x, y] = [(); 2].map(|()| effects.particles.random_between(-reach, reach));
                let place = scene.camera.target.truncate() + vec2(x, y);
                if let Some(height) = height(place) {
                    effects.play(effect, &Site::plain(place.extend(height)));
                }
            }
        };
        let on_hazard = |place| (self.ground.inland(place) < -OPEN_HAZARD).then_some(self.ground.hazard_level);
        scatter(EMBER_RATE, biome.ember.as_ref().unwrap_or(&common.ember), &on_hazard);
        scatter(BUBBLE_RATE, biome.bubble.as_ref().unwrap_or(&common.bubble), &on_hazard);
        scatter(biome.weather_rate, &biome.weather, &|place| Some(self.ground.height(place).max(0.0)));
    }

    pub(super) fn draw(
        &mut self,
        view: &View,
        seconds: f32,
        models: &LookModels,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let View { snapshot, looks, .. } = *view;
        let tint = view.setting().stone_tint;
        if let Some(plan) = &snapshot.floor.hall
            && let Some(siege) = &snapshot.siege
        {
            self.fog.update(siege, seconds);
            self.fog.draw(scene);
            hall::draw_walls(plan, (looks.wall(), tint), self.scenery.born, models, effects, scene);
            hall::draw_gates(plan, siege, scene);
        }
        self.scenery.draw(looks, self.ground.hazard_level, models, effects, scene);
        self.pillars.draw((looks.pillar(), tint), models, effects, scene);
    }
}
