//! The stage: its ground, its pillars, its working parts, its hazard, and the scenery and weather of its biome.

mod baking;
mod dressing;
mod faces;
mod fixtures;
mod fog;
mod glazier;
mod ground;
mod hall;
mod noise;
mod pillars;
mod props;
mod scenery;
mod shapes;

use baking::Baked;
use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_renderer::{LandPart, Renderer, Scene};
use dressing::Dressing;
use fixtures::Fixtures;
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
/// In a full wind, weather gains this share of its own speed.
const WEATHER_DRIFT: f32 = 0.9;
/// Once the floor has grown this far beyond the room that the scenery left it, it is given this many times its reach.
const OUTGROWN: f32 = 60.0;
const ROOM_TO_GROW: f32 = 1.2;

#[derive(Default)]
pub(super) struct Stage {
    dressing: Dressing,
    /// The index of the biome that it is dressed in.
    biome: Option<usize>,
    scenery: Scenery,
    /// The biome, the outline and the hazard's level that the scenery was made for. A cut seldom changes them.
    scenery_for: Option<(usize, Outline, f32)>,
    /// The name and the size of the last stage, and the reach that its scenery keeps clear. It outlasts a cut, since one
    /// moment does not show how far a tide or a platform goes.
    room: (String, f32, f32),
    fixtures: Fixtures,
    baked: Baked,
    ground: Ground,
    pillars: Pillars,
    fog: Fog,
}

impl Stage {
    /// Another stage, which shares this one's textures.
    pub(super) fn sibling(&self) -> Self {
        Self { dressing: self.dressing.sibling(), ..Self::default() }
    }

    /// Goes to `snapshot` with nothing falling or rising. It is built anew only if its floor is another.
    pub(super) fn cut_to(&mut self, snapshot: &Snapshot) {
        self.pillars.clear();
        self.fixtures.clear();
        if !self.ground.shows(&snapshot.floor) {
            self.reset();
        }
    }

    /// Makes the next update dress the stage anew, as other looks have it.
    pub(super) fn undress(&mut self) {
        (self.biome, self.scenery_for) = (None, None);
        self.pillars.clear();
    }

    /// Makes the next update build the stage anew.
    pub(super) fn reset(&mut self) {
        self.biome = None;
        self.pillars.clear();
        self.ground.clear();
        self.fixtures.clear();
        self.fog.clear();
    }

    pub(super) fn observe(&mut self, event: &Event) {
        self.fixtures.observe(event);
    }

    /// Where this frame has brought what lay at `point` on a platform or a belt, and how far it has turned that.
    pub(super) fn ride(&self, point: Vec2) -> Option<(Vec2, f32)> {
        self.fixtures.ride(point)
    }

    /// The point of the ground, as it is drawn, that lies at `point`.
    pub(super) fn on_ground(&self, point: Vec2) -> Vec3 {
        point.extend(self.ground.height(point))
    }

    /// Does a frame's worth of what [`update`](Self::update) would do at once for a new stage. Returns whether there
    /// was none left to do.
    pub(super) fn load(&mut self, view: &View, renderer: &mut Renderer, scene: &mut Scene) -> bool {
        let setting = view.setting();
        if self.biome == Some(setting.biome_index) {
            let show = |part: LandPart| renderer.set_land(part);
            return self.ground.is_laid() || !self.ground.lay(view.snapshot, (setting.biome, &self.baked), show);
        }
        if self.dressing.fetch(&setting, renderer) {
            self.build(view, &setting, renderer, scene);
        }
        false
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
        let is_outgrown =
            self.biome.is_some() && snapshot.floor.hall.is_none() && snapshot.floor.reach() > self.room.2 + OUTGROWN;
        if is_outgrown {
            self.room.2 = snapshot.floor.reach() * ROOM_TO_GROW;
        }
        if self.biome != Some(setting.biome_index) || is_outgrown {
            self.build(view, &setting, renderer, scene);
        }
        let sinking = setting.biome.sinking.as_ref().unwrap_or(&view.looks.common.sinking);
        let splash = |position| effects.play(sinking, &Site::plain(position));
        let mut show = |part: LandPart| renderer.set_land(part);
        self.ground.update((snapshot, view.fraction), (setting.biome, &self.baked), seconds, splash, &mut show);
        self.fixtures.update(view, &mut self.ground, seconds, effects, show);
        if let Some(look) = &mut scene.ground {
            look.heat = ground::heat(snapshot);
        }
        self.stir(view, &setting, seconds, effects, scene);
        self.pillars.update(snapshot, view.looks.pillar(), &self.ground, scene.seconds, effects);
    }

    /// Gives `scene` the light and the ground's look of the stage in `view`.
    pub(super) fn dress(&mut self, view: &View, renderer: &mut Renderer, scene: &mut Scene) {
        // Terrain that the caller shapes takes the scenery's place.
        self.scenery_for = None;
        self.light(view, renderer, scene);
    }

    fn light(&mut self, view: &View, renderer: &mut Renderer, scene: &mut Scene) {
        let reach = self.outline(view.snapshot).reach();
        self.dressing.dress(&view.setting(), view.snapshot.progress.stage_size.min(reach), reach, renderer, scene);
    }

    fn outline(&mut self, snapshot: &Snapshot) -> Outline {
        let (progress, (name, size, reach)) = (&snapshot.progress, &mut self.room);
        if (&*name, *size) != (&progress.stage, progress.stage_size) {
            name.clone_from(&progress.stage);
            (*size, *reach, self.scenery_for) = (progress.stage_size, 0.0, None);
        }
        let outline = Outline::of(snapshot).at_least(*reach);
        *reach = outline.reach();
        outline
    }

    /// Makes all that stays the same for a round.
    fn build(&mut self, view: &View, setting: &Setting, renderer: &mut Renderer, scene: &mut Scene) {
        self.biome = Some(setting.biome_index);
        let snapshot = view.snapshot;
        let outline = self.outline(snapshot);
        let level = ground::low_water(snapshot, setting.biome);
        self.light(view, renderer, scene);
        self.scenery.born = scene.seconds;
        self.ground.clear();
        let wanted = (setting.biome_index, outline, level);
        if self.scenery_for.replace(wanted) == Some(wanted) {
            return;
        }
        self.scenery.arrange(view.looks, setting, outline, level);
        let Scenery { mesh, feet, .. } = &mut self.scenery;
        self.baked.bake(mesh, feet, scene.lighting.to_sun, outline.reach(), level);
        renderer.set_land(LandPart::Scenery(mesh));
    }

    /// Plays the weather, and the embers and bubbles of the open hazard, wherever the camera looks.
    fn stir(&self, view: &View, setting: &Setting, seconds: f32, effects: &mut Effects, scene: &Scene) {
        let (biome, common) = (setting.biome, &view.looks.common);
        let reach = WEATHER_REACH * scene.camera.eye.distance(scene.camera.target);
        let mut scatter = |rate: f32, effect: &Effect, wind: Vec2, height: &dyn Fn(Vec2) -> Option<f32>| {
            for _ in 0..effects.particles.random_count(rate * seconds) {
                let [x, y] = [(); 2].map(|()| effects.particles.random_between(-reach, reach));
                let place = scene.camera.target.truncate() + vec2(x, y);
                if let Some(height) = height(place) {
                    let site = Site::plain(place.extend(height)).facing(wind.to_angle());
                    effects.blow(effect, &site, wind * WEATHER_DRIFT);
                }
            }
        };
        let on_hazard = |place| (self.ground.inland(place) < -OPEN_HAZARD).then_some(self.ground.hazard_level);
        let wind = self.fixtures.wind();
        scatter(EMBER_RATE, biome.ember.as_ref().unwrap_or(&common.ember), wind, &on_hazard);
        scatter(BUBBLE_RATE, biome.bubble.as_ref().unwrap_or(&common.bubble), wind, &on_hazard);
        scatter(biome.weather_rate, &biome.weather, wind, &|place| Some(self.ground.height(place).max(0.0)));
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
        self.fixtures.draw(view, &self.ground, models, effects, scene);
        self.pillars.draw(looks, tint, models, effects, scene);
    }
}
