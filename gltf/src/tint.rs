//! The one colour and alpha that a geoset gets, of all those that its animation gives it.
//!
//! Its layers become one texture, so their alphas become one too: the greatest of them.

use cinderlock_mdx::{Geoset, GeosetAnimation, Layer, LayerState, Material, Model, Moment, Rig};
use glam::Vec4;

use crate::clip::{self, Clip, KeyTimes};
use crate::keys::{self, Keys};
use crate::limits::{Budget, Error};

/// The most layers of a material that are looked at. Real models have about four at most.
pub(crate) const MAX_LAYERS: usize = 16;
/// A smaller change of colour or alpha goes unseen.
const LEAST_CHANGE: f32 = 0.01;

pub(crate) struct Tint {
    /// Linear colour and alpha: the geoset at its most opaque while the model stands.
    pub still: Vec4,
    /// Whether it looks different at some other time.
    pub changes: bool,
    /// The clips that never show it.
    pub hidden_in: Vec<usize>,
    /// The layers at a moment when the geoset shows, if it ever does. The greatest alpha among them is 1.
    pub layers: Vec<LayerState>,
}

pub(crate) struct Tints<'a> {
    model: &'a Model,
    rig: &'a Rig,
    clips: &'a [Clip],
    /// The animation of each geoset: the first that names it.
    animations: Vec<Option<&'a GeosetAnimation>>,
    /// The drawn layers of each material.
    layers: Vec<&'a [Layer]>,
    standing_clip: usize,
}

impl<'a> Tints<'a> {
    pub(crate) fn new(
        model: &'a Model,
        rig: &'a Rig,
        clips: &'a [Clip],
        geosets: &[(usize, &Geoset)],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let mut animations = vec![None; model.geosets.len()];
        for animation in &model.geoset_animations {
            if let Some(slot) = animation.geoset.and_then(|geoset| animations.get_mut(geoset as usize)) {
                slot.get_or_insert(animation);
            }
        }
        let layers = model.materials.iter().map(drawn_layers).collect();
        let mut tints = Self { model, rig, clips, animations, layers, standing_clip: 0 };
        // An effect may show nothing while it stands; then the first clip that shows something takes its place.
        let preferred = model.find_sequence("stand").into_iter();
        for clip in preferred.chain(0..clips.len()) {
            for &(geoset, _) in geosets {
                let keys = tints.sample_clip(geoset, &tints.tracks(geoset, budget)?, &clips[clip], budget)?;
                if most_opaque(&keys).1.w > 0.0 {
                    tints.standing_clip = clip;
                    return Ok(tints);
                }
            }
        }
        Ok(tints)
    }

    pub(crate) fn sample(&self, geoset: usize, budget: &mut Budget) -> Result<Tint, Error> {
        let tracks = self.tracks(geoset, budget)?;
        let at_rest = Moment::new(None, 0);
        let still = match self.clips.get(self.standing_clip) {
            Some(clip) => most_opaque(&self.sample_clip(geoset, &tracks, clip, budget)?).1,
            None => self.colour(geoset, &at_rest),
        };
        let mut changes = false;
        let mut hidden_in = Vec::new();
        let mut shown = None;
        for (index, clip) in self.clips.iter().enumerate() {
            let keys = self.sample_clip(geoset, &tracks, clip, budget)?;
            changes |= keys.iter().any(|(_, colour)| !colour.abs_diff_eq(still, LEAST_CHANGE));
            let (time, colour) = most_opaque(&keys);
            if colour.w == 0.0 {
                hidden_in.push(index);
            } else if shown.is_none() || index == self.standing_clip {
                shown = Some(moment(clip, time));
            }
        }

        let shown = shown.unwrap_or(at_rest);
        let greatest = self.layer_alpha(geoset, &shown);
        let mut layers: Vec<LayerState> = self.layer_states(geoset, &shown).collect();
        for layer in &mut layers {
            layer.alpha = if greatest > 0.0 { saturate(layer.alpha) / greatest } else { 1.0 };
        }
        Ok(Tint { still, changes, hidden_in, layers })
    }

    fn tracks(&self, geoset: usize, budget: &mut Budget) -> Result<Vec<KeyTimes>, Error> {
        let model = self.model;
        let of_layers = self.layers(geoset).iter().map(|layer| KeyTimes::of(&layer.alpha.track, model));
        let of_geoset = self.animations[geoset].into_iter().flat_map(|animation| {
            [KeyTimes::of(&animation.alpha.track, model), KeyTimes::of(&animation.colour.track, model)]
        });
        let tracks: Vec<KeyTimes> = of_layers.chain(of_geoset).flatten().collect();
        budget.spend(tracks.iter().map(|track| track.key_count).sum())?;
        Ok(tracks)
    }

    fn sample_clip(&self, geoset: usize, tracks: &[KeyTimes], clip: &Clip, budget: &mut Budget) -> Result<Keys, Error> {
        let breakpoints = clip::breakpoints(tracks, clip, budget)?;
        let cost = 1 + self.layers(geoset).len();
        let samples = keys::sample(&breakpoints, cost, budget, |time| self.colour(geoset, &moment(clip, time)).into())?;
        Ok(samples.into_iter().map(|(time, colour)| (time, Vec4::from_array(colour))).collect())
    }

    fn colour(&self, geoset: usize, moment: &Moment) -> Vec4 {
        /// Warcraft multiplies colours as they are stored, and glTF multiplies linear ones.
        const GAMMA: f32 = 2.2;
        let tint = self.rig.tint(geoset, moment).map(saturate);
        tint.truncate().powf(GAMMA).extend(tint.w * self.layer_alpha(geoset, moment))
    }

    fn layer_alpha(&self, geoset: usize, moment: &Moment) -> f32 {
        self.layer_states(geoset, moment).map(|layer| saturate(layer.alpha)).reduce(f32::max).unwrap_or(1.0)
    }

    fn layer_states(&self, geoset: usize, moment: &Moment) -> impl Iterator<Item = LayerState> {
        let material = self.model.geosets[geoset].material as usize;
        (0..self.layers(geoset).len()).filter_map(move |layer| self.rig.layer(material, layer, moment))
    }

    fn layers(&self, geoset: usize) -> &'a [Layer] {
        self.layers.get(self.model.geosets[geoset].material as usize).copied().unwrap_or_default()
    }
}

/// The layers of an HD material after its first are only slots for its textures.
fn drawn_layers(material: &Material) -> &[Layer] {
    let limit = if material.hd_textures().is_some() { 1 } else { MAX_LAYERS };
    &material.layers[..material.layers.len().min(limit)]
}

/// Stops short of the clip's end, where a looping sequence has begun again.
fn moment(clip: &Clip, time: u32) -> Moment {
    clip.moment(time.min(clip.duration_ms.saturating_sub(1)))
}

/// The first of the keys with the greatest alpha.
fn most_opaque(keys: &Keys) -> (u32, Vec4) {
    keys.iter().copied().reduce(|best, key| if key.1.w > best.1.w { key } else { best }).unwrap_or_default()
}

fn saturate(number: f32) -> f32 {
    if number > 0.0 { number.min(1.0) } else { 0.0 }
}
