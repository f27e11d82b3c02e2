//! Matrix groups and skin weights as glTF's joints and weights, which come in sets of four.

use cinderlock_mdx::Geoset;
use serde_json::Value;

use crate::document::{ARRAY_BUFFER, Document};
use crate::limits::Error;
use crate::losses::{self, Losses};
use crate::skeleton::{ROOT, Skeleton};

/// The largest groups in real models have 8 nodes.
const MAX_INFLUENCES: usize = 16;
/// A vertex names its group in one byte.
const MAX_GROUPS: usize = 256;
const SET_LENGTH: usize = 4;

/// Joints and their weights, which sum to 1. The strongest is first, for programs that read only one set.
type Influences = Vec<(u16, f32)>;

/// Adds `JOINTS_n` and `WEIGHTS_n` for the first `vertex_count` vertices to a primitive's `attributes`.
pub(crate) fn write(
    geoset: &Geoset,
    vertex_count: usize,
    skeleton: &Skeleton,
    attributes: &mut Value,
    losses: &mut Losses,
    document: &mut Document,
) -> Result<(), Error> {
    let mut merge = |weights| merged(weights, skeleton, losses);
    let unbound = merge(Vec::new());
    let vertices: Vec<Influences> = if geoset.skin.is_empty() {
        let equally = |ids: &[u32]| ids.iter().map(|&id| (id, 1.0)).collect();
        let groups: Vec<Influences> = geoset.groups().take(MAX_GROUPS).map(equally).map(merge).collect();
        let group_of = |vertex| groups.get(usize::from(*geoset.vertex_groups.get(vertex)?));
        (0..vertex_count).map(|vertex| group_of(vertex).unwrap_or(&unbound).clone()).collect()
    } else {
        let rows = geoset.skin_weights().chain(std::iter::repeat(Default::default())).take(vertex_count);
        rows.map(|row| merge((0..4).map(|slot| (row.bones[slot].into(), row.weights[slot].into())).collect())).collect()
    };

    for set in 0..vertices.iter().map(Vec::len).max().unwrap_or(1).div_ceil(SET_LENGTH) {
        let rows = vertices.iter().map(|influences| {
            let row = std::array::from_fn(|slot| influences.get(set * SET_LENGTH + slot).copied().unwrap_or_default());
            (row.map(|(joint, _)| joint), row.map(|(_, weight)| weight))
        });
        let (joints, weights): (Vec<[u16; SET_LENGTH]>, Vec<_>) = rows.unzip();
        attributes[format!("JOINTS_{set}")] = document.joints(&joints)?.into();
        attributes[format!("WEIGHTS_{set}")] = document.floats(&weights, Some(ARRAY_BUFFER))?.into();
    }
    Ok(())
}

/// Turns object ids into joints, each of which glTF allows only once for a vertex.
fn merged(weights: Vec<(u32, f32)>, skeleton: &Skeleton, losses: &mut Losses) -> Influences {
    let weighted = weights.into_iter().filter(|&(_, weight)| weight > 0.0);
    let mut influences: Influences = weighted.map(|(id, weight)| (skeleton.joint_of(id), weight)).collect();
    if influences.is_empty() {
        return vec![(ROOT as u16, 1.0)];
    }
    influences.sort_by_key(|&(joint, _)| joint);
    influences.dedup_by(|next, kept| {
        if next.0 == kept.0 {
            kept.1 += next.1;
        }
        next.0 == kept.0
    });
    influences.sort_by(|a, b| b.1.total_cmp(&a.1));
    losses.note(influences.len() > MAX_INFLUENCES, losses::WEAK_BONES);
    influences.truncate(MAX_INFLUENCES);
    let total: f32 = influences.iter().map(|&(_, weight)| weight).sum();
    influences.iter().map(|&(joint, weight)| (joint, weight / total)).collect()
}
