//! From a stage's setting to the scene's light and the look of its ground.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use cinderlock_renderer::{GroundLook, HazardLook, Inlay, Renderer, Scene, TextureId, Wrap};
use glam::{Vec2, Vec3};

use crate::content::builtin_picture;
use crate::content::looks::{Daylight, Hazard, Setting};

/// The haze is thickest this far beyond the floor.
const HAZE_DISTANCE: f32 = 2300.0;

/// The ground's textures. Each is uploaded when a stage first needs it, since all together would fill a handheld.
///
/// Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Dressing {
    textures: Rc<RefCell<BTreeMap<&'static str, TextureId>>>,
}

pub(super) fn to_sun(daylight: &Daylight) -> Vec3 {
    let (up, across) = daylight.elevation.to_radians().sin_cos();
    (Vec2::from_angle(daylight.bearing.to_radians()) * across).extend(up)
}

impl Dressing {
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

        let mut texture = |name: &'static str, wrap: Wrap| {
            let upload =
                || renderer.add_texture(&builtin_picture(name).expect("the built-in pictures are sound"), wrap);
            *self.textures.borrow_mut().entry(name).or_insert_with(upload)
        };
        let [paving, pattern, rock] = [setting.paving.file(), setting.biome.hazard.pattern.file(), "rock.png"]
            .map(|name| texture(name, Wrap::REPEAT));
        let mut look = GroundLook::new(paving, pattern);
        look.rock = Some(rock);
        look.paving_tint = ground.tint.0;
        look.gloss = ground.gloss;
        look.inlay = setting.has_inlay.then(|| {
            Inlay::new(texture(ground.emblem.file(), Wrap::CLAMP), size, ground.inlay_tints.map(|tint| tint.0))
        });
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
