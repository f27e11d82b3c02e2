//! Deals a scene's actors into bands, and animates those on as many threads as there are.
//!
//! The bands depend on the scene alone, so the picture is the same with any number of threads.

use super::animate::{Emitters, Viewer, carries_or_gives_off};
use super::band::{Band, BandOutput, Bucket, Member};
use super::cull::{self, Frustum};
use super::palettes::Palettes;
use super::sort::DepthOrder;
use super::workers::Workers;
use crate::resources::ModelId;
use crate::resources::models::Models;
use crate::scene::Scene;

/// A band is worth waking a thread for. A scene of fewer actors than two would hold is animated as one.
const BAND_ACTORS: usize = 96;

#[derive(Default)]
pub(super) struct Bands {
    pub emitters: Emitters,
    /// The actors that give off or carry anything, which share the emitters. In a small scene, all the others too.
    main: Band,
    /// Those beyond `crowd_count` are clear, and keep their memory for a later frame.
    crowd: Vec<Band>,
    crowd_count: usize,
    depth_order: DepthOrder,
    /// Their buckets stay until the next frame, since this one may yet be encoded.
    removed: Vec<ModelId>,
}

impl Bands {
    pub(super) fn outputs(&self) -> impl Iterator<Item = &BandOutput> {
        self.crowd[..self.crowd_count].iter().chain([&self.main]).map(|band| &band.output)
    }

    pub(super) fn outputs_mut(&mut self) -> impl Iterator<Item = &mut BandOutput> {
        self.crowd.iter_mut().chain([&mut self.main]).map(|band| &mut band.output)
    }

    /// Each band's instances of a primitive.
    pub(super) fn buckets(&self, model: ModelId, primitive: usize) -> impl Iterator<Item = &Bucket> {
        self.outputs().filter_map(move |band| band.bucket(model, primitive))
    }

    pub(super) fn remove_model(&mut self, id: ModelId) {
        self.emitters.remove_model(id);
        self.removed.push(id);
    }

    /// Starts a frame with the actors that any of `views` sees.
    pub(super) fn deal(&mut self, scene: &Scene, models: &Models, views: &[Frustum], palettes: &mut Palettes) {
        while let Some(id) = self.removed.pop() {
            self.outputs_mut().for_each(|output| output.remove_model(id));
        }
        self.main.clear();
        self.crowd[..self.crowd_count].iter_mut().for_each(Band::clear);
        let is_crowded = scene.actors.len() >= 2 * BAND_ACTORS;
        let (mut in_crowd, mut crowd_matrices) = (0, 0);
        for (rank, index) in self.depth_order.far_to_near(&scene.actors, scene.camera.eye).enumerate() {
            let actor = &scene.actors[index];
            let Some(model) = models.get(actor.model).filter(|model| cull::is_seen(actor, model, views)) else {
                continue;
            };
            let member = Member { actor: index, rank };
            if !is_crowded || carries_or_gives_off(actor, model) {
                self.main.members.push(member);
                continue;
            }
            if in_crowd == self.crowd.len() * BAND_ACTORS {
                self.crowd.push(Band::default());
            }
            let band = &mut self.crowd[in_crowd / BAND_ACTORS];
            band.members.push(member);
            band.most_matrices += model.most_matrices;
            crowd_matrices += model.most_matrices;
            in_crowd += 1;
        }
        self.crowd_count = in_crowd.div_ceil(BAND_ACTORS);
        let needs =
            self.crowd[..self.crowd_count].iter_mut().map(|band| (&mut band.output.palettes, band.most_matrices));
        palettes.share_out(crowd_matrices, needs, &mut self.main.output.palettes);
    }

    /// The caller's thread does `meanwhile` while the others start on the crowd.
    pub(super) fn animate(&mut self, scene: &Scene, models: &Models, workers: &Workers, meanwhile: impl FnOnce()) {
        self.emitters.begin_frame(scene);
        let viewer = Viewer::new(scene);
        let own_work = || {
            self.main.animate(&scene.actors, models, &viewer, Some(&mut self.emitters));
            meanwhile();
        };
        let animate = |band: &mut Band| band.animate(&scene.actors, models, &viewer, None);
        workers.share(&mut self.crowd[..self.crowd_count], animate, own_work);
    }
}
