//! From a stage's setting to the scene's light and the look of its ground.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::thread::{self, JoinHandle};

use cinderlock_mdx::Image;
use cinderlock_renderer::{GroundLook, HazardLook, Inlay, Renderer, Scene, TextureId, Wrap};
use glam::{Vec2, Vec3};

use crate::content::builtin_picture;
use crate::content::looks::{Daylight, Hazard, Setting};

/// The haze is thickest this far beyond the floor.
const HAZE_DISTANCE: f32 = 2300.0;

/// The ground's textures. Each is uploaded when a stage first needs it, since all together would fill a handheld.
#[derive(Default)]
pub(super) struct Dressing {
    textures: Rc<RefCell<BTreeMap<&'static str, TextureId>>>,
    decoding: Option<(Picture, JoinHandle<Image>)>,
}

type Picture = (&'static str, Wrap);

/// The paving, the hazard's pattern, the rock and any inlay.
fn pictures(setting: &Setting) -> ([Picture; 3], Option<Picture>) {
    let repeating = [setting.paving.file(), setting.biome.hazard.pattern.file(), "rock.png"];
    let inlay = setting.has_inlay.then(|| (setting.biome.ground.emblem.file(), Wrap::CLAMP));
    (repeating.map(|name| (name, Wrap::REPEAT)), inlay)
}

fn decode(name: &str) -> Image {
    builtin_picture(name).expect("the built-in pictures are sound")
}

pub(super) fn to_sun(daylight: &Daylight) -> Vec3 {
    let (up, across) = daylight.elevation.to_radians().sin_cos();
    (Vec2::from_angle(daylight.bearing.to_radians()) * across).extend(up)
}

impl Dressing {
    /// Another, which shares this one's textures.
    pub(super) fn sibling(&self) -> Self {
        Self { textures: Rc::clone(&self.textures), decoding: None }
    }

    /// Has a missing texture decoded on a thread, and uploads it when that is done. Returns whether none was missing.
    pub(super) fn fetch(&mut self, setting: &Setting, renderer: &mut Renderer) -> bool {
        let decoded = self.decoding.take_if(|(_, thread)| thread.is_finished());
        let was_missing = decoded.is_some();
        if let Some((picture, thread)) = decoded {
            self.texture(picture, || thread.join().expect("the built-in pictures are sound"), renderer);
        }
        if self.decoding.is_none() {
            let (repeating, inlay) = pictures(setting);
            let missing =
                inlay.into_iter().chain(repeating).find(|(name, _)| !self.textures.borrow().contains_key(name));
            self.decoding = missing.map(|picture| (picture, thread::spawn(move || decode(picture.0))));
        }
        !was_missing && self.decoding.is_none()
    }

    fn texture(&self, (name, wrap): Picture, image: impl FnOnce() -> Image, renderer: &mut Renderer) -> TextureId {
        *self.textures.borrow_mut().entry(name).or_insert_with(|| renderer.add_texture(&image(), wrap))
    }

    /// Dresses `scene` for a stage of this size, whose floor reaches `floor_reach` from the centre.
    pub(super) fn dress(
        &self,
        setting: &Setting,
        size: f32,
        floor_reach: f32,
        renderer: &mut Renderer,
        scene: &mut Scene,
    ) {
        let (daylight, ground) = (&setting.biome.daylight, &setting.biome.ground);
        scene.lighting.to_sun = to_sun(daylight);
        scene.lighting.sun = daylight.sun.0;
        scene.lighting.sky = setting.sky_light;
        scene.lighting.bounce = daylight.bounce.0;
        let grade = &setting.biome.grade;
        scene.grade.shadows = grade.shadows.0;
        scene.grade.highlights = grade.highlights.0;
        scene.grade.contrast = grade.contrast;
        scene.grade.saturation = grade.saturation;
        scene.grade.shimmer = grade.shimmer;

        let mut texture = |picture: Picture| self.texture(picture, || decode(picture.0), renderer);
        let (repeating, inlay) = pictures(setting);
        let [paving, pattern, rock] = repeating.map(&mut texture);
        let mut look = GroundLook::new(paving, pattern);
        look.rock = Some(rock);
        look.paving_tint = ground.tint.0;
        look.gloss = ground.gloss;
        look.inlay = inlay.map(|inlay| Inlay::new(texture(inlay), size, ground.inlay_tints.map(|tint| tint.0)));
        look.growth = ground.growth.0;
        look.cracks = ground.cracks.0;
        look.haze = daylight.haze.0;
        look.haze_distance = floor_reach + HAZE_DISTANCE;
        look.hazard = hazard_look(&setting.biome.hazard);
        scene.ground = Some(look);
    }
}

fn hazard_look(hazard: &Hazard) -> HazardLook {
    let mut look = HazardLook::default();
    look.set_ramp(hazard.colours.iter().map(|colour| colour.0));
    look.glow = hazard.glow.0;
    look.shade = hazard.shadow.0;
    look.shine = hazard.shine;
    look.span = hazard.span;
    look.flow = hazard.flow.map(|speed| speed.0).into();
    look.warp = hazard.warp;
    look.parallax = hazard.parallax;
    look.pattern = hazard.level;
    look.rivers = hazard.rivers;
    look.detail = hazard.detail;
    look.shore = hazard.shore;
    look.surf = hazard.surf;
    look
}
