//! Converts geosets. Matrix groups serve in every version, so going up changes nothing.

use std::mem::take;

use super::change::Change;
use super::matrix_groups;
use crate::model::version;
use crate::{ErrorKind, Geoset, Model, SkinWeights};

pub(super) fn convert(model: &mut Model, change: &mut Change) -> Result<(), ErrorKind> {
    let is_classic = change.to < version::REFORGED;
    if is_classic {
        keep_finest_level(model, change);
    }
    for geoset in &mut model.geosets {
        if is_classic {
            geoset.level_of_detail = 0;
            change.lose_if(!take(&mut geoset.name).is_empty(), "the names of geosets are lost; they need version 900");
            change.lose_if(!take(&mut geoset.tangents).is_empty(), "tangents are lost; they need version 900");
            let is_exact = matrix_groups::replace_skin(geoset)?;
            change.lose_if(!is_exact, "skin weights are rounded to matrix groups; exact ones need version 900");
        } else if change.to < version::WIDE_SKINS && !narrow_skin(geoset) {
            let is_exact = matrix_groups::replace_skin(geoset)?;
            let sentence = "skins on object ids over 255 are rounded to matrix groups; exact ones need version 1400";
            change.lose_if(!is_exact, sentence);
        }
    }
    Ok(())
}

/// Clears the ids that have no weight, and returns whether the others fit in a byte.
fn narrow_skin(geoset: &mut Geoset) -> bool {
    if geoset.has_wide_skin() {
        let cleared = geoset.skin_weights().map(|SkinWeights { bones, weights }| SkinWeights {
            bones: std::array::from_fn(|index| if weights[index] > 0 { bones[index] } else { 0 }),
            weights,
        });
        geoset.set_skin_weights(cleared.collect::<Vec<_>>());
    }
    !geoset.has_wide_skin()
}

/// Version 800 would draw all the levels at once.
fn keep_finest_level(model: &mut Model, change: &mut Change) {
    let [finest, _, ..] = model.levels_of_detail()[..] else { return };
    change.lose_if(true, "the coarser levels of detail are lost; they need version 900");
    let geosets = Renumbering::retain(&mut model.geosets, |geoset| geoset.level_of_detail <= finest);
    let animations = Renumbering::retain(&mut model.geoset_animations, |animation| {
        animation.geoset.is_none_or(|id| geosets.new_id(id).is_some())
    });
    for animation in &mut model.geoset_animations {
        animation.geoset = animation.geoset.and_then(|id| geosets.new_id(id));
    }
    for bone in &mut model.bones {
        bone.geoset = bone.geoset.and_then(|id| geosets.new_id(id));
        bone.geoset_animation = bone.geoset_animation.and_then(|id| animations.new_id(id));
    }
    model.gliders = model.gliders.iter().filter_map(|&id| geosets.new_id(id)).collect();
}

/// Where each item of a list went when some were removed.
struct Renumbering(Vec<Option<u32>>);

impl Renumbering {
    fn retain<T>(items: &mut Vec<T>, keep: impl Fn(&T) -> bool) -> Self {
        let mut unused_ids = 0..;
        let new_ids = items.iter().map(|item| if keep(item) { unused_ids.next() } else { None }).collect();
        items.retain(keep);
        Self(new_ids)
    }

    fn new_id(&self, old_id: u32) -> Option<u32> {
        *self.0.get(old_id as usize)?
    }
}
