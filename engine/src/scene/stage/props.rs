//! Draws the props: pillars, walls, bumpers, portals and scenery.

use cinderlock_mdx::Moment;
use cinderlock_renderer::{Actor, Scene};
use glam::{Affine3A, Vec3};

use crate::content::looks::PropLook;
use crate::scene::effects::models::Owner;
use crate::scene::effects::player::Effects;
use crate::scene::effects::site::Site;
use crate::scene::look_models::LookModels;

/// Numbers the props of each kind apart from the others, and from the foes.
#[derive(Clone, Copy)]
pub(super) enum PropKind {
    Pillar = 1,
    Wall,
    Scenery,
    Fixture,
}

/// One prop where it stands.
pub(super) struct Prop<'a> {
    pub look: &'a PropLook,
    pub kind: PropKind,
    /// Tells it from the others of its kind.
    pub number: u32,
    /// Where it is, before its look's own scale.
    pub transform: Affine3A,
    /// The scene's clock when it appeared.
    pub born: f64,
}

impl Prop<'_> {
    fn identity(&self) -> u64 {
        (self.kind as u64) << u32::BITS | u64::from(self.number)
    }

    /// Adds its model to `scene`, for the caller to tint.
    pub(super) fn draw<'s>(&self, models: &LookModels, scene: &'s mut Scene) -> &'s mut Actor {
        let model = &models[self.look.model];
        let age_ms = (scene.seconds - self.born) * 1000.0;
        let mut moment = Moment::default();
        moment.playing = model.facts.living(age_ms as f32);
        moment.global_ms = age_ms as u32;
        let transform = self.transform * Affine3A::from_scale(Vec3::splat(self.look.scale));
        let mut actor = Actor::new(model.id(), transform, moment);
        actor.identity = Some(self.identity());
        scene.actors.push_mut(actor)
    }

    pub(super) fn show_effect(&self, effects: &mut Effects, scene: &mut Scene) {
        let site = Site::plain(self.transform.translation.into());
        effects.sustain(&self.look.effect, &site, Owner::Prop(self.identity()), scene);
    }
}
