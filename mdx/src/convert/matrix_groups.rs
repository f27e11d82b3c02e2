//! Turns skin weights into matrix groups.
//!
//! A group averages its nodes evenly, so a weight becomes the number of times that a group names its bone. Longer
//! groups are truer but more varied, and a geoset has room for only 256. Each blend therefore starts as its heaviest
//! bone alone, and the room that is left goes to the longer groups that mend the most.

use std::collections::{BTreeMap, BTreeSet};

use crate::{ErrorKind, Geoset, SkinWeights, limits};

const MAX_GROUPS: usize = 256;
/// The longest group in real classic models.
const MAX_GROUP_LENGTH: usize = 8;
const FULL_WEIGHT: f32 = 255.0;

/// Each bone of a vertex once, in order of id, with its weight out of 255.
type Blend = Vec<(u32, u32)>;
/// Object ids, in order.
type Group = Vec<u32>;

/// Returns whether the groups give every weight to within the rounding of a byte.
pub(super) fn replace_skin(geoset: &mut Geoset) -> Result<bool, ErrorKind> {
    if geoset.skin.is_empty() {
        return Ok(true);
    }
    let rows = geoset.skin_weights().chain(std::iter::repeat(SkinWeights::default()));
    let blends: Vec<Blend> = rows.take(geoset.positions.len()).map(blend).collect();
    let mut uses = BTreeMap::new();
    for blend in &blends {
        *uses.entry(blend).or_insert(0_u32) += 1;
    }
    let choices: Vec<Choices> = uses.into_iter().map(|(blend, uses)| Choices::new(blend, uses)).collect();
    let groups = choose_groups(&choices)?;

    let mut is_exact = true;
    let mut indices = BTreeMap::new();
    let mut used = Vec::new();
    let mut index_of_blend = BTreeMap::new();
    for choice in &choices {
        let (group, error) = choice.best_among(&groups);
        is_exact &= error < 1.0;
        let index = *indices.entry(group).or_insert_with(|| {
            used.push(group.clone());
            (used.len() - 1) as u8
        });
        index_of_blend.insert(choice.blend, index);
    }
    geoset.vertex_groups = blends.iter().map(|blend| index_of_blend[blend]).collect();
    geoset.group_lengths = used.iter().map(|group| group.len() as u32).collect();
    geoset.group_nodes = used.concat();
    geoset.set_skin_weights([]);
    Ok(is_exact)
}

fn blend(SkinWeights { bones, weights }: SkinWeights) -> Blend {
    let mut sums = BTreeMap::new();
    for (bone, weight) in bones.into_iter().zip(weights).filter(|&(_, weight)| weight > 0) {
        *sums.entry(bone.into()).or_default() += u32::from(weight);
    }
    sums.into_iter().collect()
}

/// The groups that could stand for one blend.
struct Choices<'a> {
    blend: &'a Blend,
    /// The number of vertices that have the blend.
    uses: u32,
    /// Ever longer and truer groups, each with its largest error in a weight. The first is of one bone at most.
    groups: Vec<(Group, f32)>,
}

impl<'a> Choices<'a> {
    fn new(blend: &'a Blend, uses: u32) -> Self {
        let mut groups: Vec<(Group, f32)> = Vec::new();
        let mut counts = vec![0; blend.len()];
        for length in 1..=MAX_GROUP_LENGTH {
            let shortfall = |counts: &[usize], index: usize| {
                blend[index].1 as f32 - FULL_WEIGHT * counts[index] as f32 / length as f32
            };
            let neediest = (0..blend.len()).max_by(|&a, &b| shortfall(&counts, a).total_cmp(&shortfall(&counts, b)));
            if let Some(index) = neediest {
                counts[index] += 1;
            }
            let error = (0..blend.len()).map(|index| shortfall(&counts, index).abs()).fold(0.0, f32::max);
            if groups.last().is_none_or(|&(_, least)| error < least) {
                let ids = blend.iter().zip(&counts).flat_map(|(&(id, _), &count)| std::iter::repeat_n(id, count));
                groups.push((ids.collect(), error));
            }
        }
        Self { blend, uses, groups }
    }

    fn best_among(&self, chosen: &BTreeSet<&Group>) -> (&Group, f32) {
        let (group, error) = self.groups.iter().rfind(|(group, _)| chosen.contains(group)).unwrap_or(&self.groups[0]);
        (group, *error)
    }
}

fn choose_groups<'a>(choices: &'a [Choices]) -> Result<BTreeSet<&'a Group>, ErrorKind> {
    let truest: BTreeSet<&Group> =
        choices.iter().filter_map(|choice| choice.groups.last()).map(|(group, _)| group).collect();
    if truest.len() <= MAX_GROUPS {
        return Ok(truest);
    }
    let mut chosen: BTreeSet<&Group> = choices.iter().map(|choice| &choice.groups[0].0).collect();
    limits::check_count("bones in a geoset with matrix groups", chosen.len(), MAX_GROUPS)?;

    // For each group, the blends that it could serve and its error for each.
    let mut candidates: BTreeMap<&Group, Vec<(usize, f32)>> = BTreeMap::new();
    for (index, choice) in choices.iter().enumerate() {
        for (group, error) in &choice.groups[1..] {
            candidates.entry(group).or_default().push((index, *error));
        }
    }
    let mut errors: Vec<f32> = choices.iter().map(|choice| choice.groups[0].1).collect();
    while chosen.len() < MAX_GROUPS {
        let gain = |&(index, error): &(usize, f32)| {
            choices[index].uses as f32 * (errors[index].powi(2) - error.powi(2)).max(0.0)
        };
        let gains = candidates.iter().map(|(&group, served)| (group, served.iter().map(gain).sum::<f32>()));
        let Some((best, _)) = gains.max_by(|(_, a), (_, b)| a.total_cmp(b)) else { break };
        for (index, error) in candidates.remove(best).unwrap_or_default() {
            errors[index] = errors[index].min(error);
        }
        chosen.insert(best);
    }
    Ok(chosen)
}
