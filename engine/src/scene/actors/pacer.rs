//! The ghost of a player's best try at a trial: their own character, pale and translucent.

use cinderlock_game::TICKS_PER_SECOND;
use cinderlock_mdx::FilterMode;
use cinderlock_renderer::{Actor, Renderer, Scene};
use glam::{Affine3A, Quat, Vec3, vec3};

use super::animator::Animator;
use super::character_model::{CharacterModel, LoadedCharacter};
use crate::client::View;
use crate::content::ModelFile;
use crate::content::acts::Act;
use crate::content::characters::{self, CHARACTERS};
use crate::scene::stage::Stage;

const OPACITY: f32 = 0.38;
const PALLOR: Vec3 = vec3(0.2, 0.36, 0.5);
/// It is not drawn this near to the player, whom it would only blur.
const CLEARANCE: f32 = 24.0;
/// It stands unless it goes this far in a tick.
const LEAST_STEP: f32 = 0.3;

pub(in crate::scene) struct Pacer {
    /// The index of a character and its translucent model, which is made when it is first wanted.
    model: Option<(usize, CharacterModel)>,
    animator: Animator,
    facing: f32,
}

fn translucent(character: usize, renderer: &mut Renderer) -> Option<CharacterModel> {
    let mut file = ModelFile::builtin(CHARACTERS[character].model).ok()?;
    for layer in file.model.materials.iter_mut().flat_map(|material| &mut material.layers) {
        if matches!(layer.filter_mode, FilterMode::Opaque | FilterMode::Transparent) {
            layer.filter_mode = FilterMode::Blend;
        }
        layer.alpha = OPACITY.into();
    }
    Some(CharacterModel::new(renderer, LoadedCharacter::new(file)))
}

impl Pacer {
    pub(in crate::scene) fn new() -> Self {
        Self { model: None, animator: Animator::new(0), facing: 0.0 }
    }

    pub(in crate::scene) fn draw(
        &mut self,
        view: &View,
        stage: &Stage,
        seconds: f32,
        renderer: &mut Renderer,
        scene: &mut Scene,
    ) {
        let Some((place, step)) = view.pacer else { return };
        let file = view.locals.first().and_then(|local| local.model.as_deref());
        let character = characters::worn(file, characters::usual(&view.seats[0]));
        if let Some((_, old)) = self.model.take_if(|(made_for, _)| *made_for != character) {
            old.gpu.remove(renderer);
            self.animator.stop();
        }
        if self.model.is_none() {
            self.model = translucent(character, renderer).map(|model| (character, model));
        }
        let Some((_, model)) = &self.model else { return };

        let size = view.rules.warlock_size();
        let act = if step.length() > LEAST_STEP { Act::Walk } else { Act::Stand };
        if act == Act::Walk {
            self.facing = step.to_angle();
        }
        if self.animator.act() != Some(act) || act == Act::Stand && self.animator.has_finished(model) {
            self.animator.start(act, model);
        }
        self.animator.advance(model, step.length() * TICKS_PER_SECOND as f32 / size, seconds);
        if place.distance(view.snapshot.warlocks[0].position.truncate()) > CLEARANCE {
            // The path has no heights, so it crosses the hazard level with the floor.
            let feet = stage.on_ground(place).max(place.extend(0.0));
            let (scale, turn) = (Vec3::splat(model.scale * size), Quat::from_rotation_z(self.facing));
            let transform = Affine3A::from_scale_rotation_translation(scale, turn, feet);
            let mut actor = Actor::new(model.gpu.id, transform, self.animator.moment());
            actor.flash = PALLOR;
            scene.actors.push(actor);
        }
    }
}
