//! A stage's look and its biome, taken together.

use std::borrow::Cow;

use anyhow::{Result, bail};
use cinderlock_tables::suggest;
use glam::Vec3;

use super::biome::{BiomeLook, Paving};
use super::catalogue::STAND_IN;
use super::fields::Bounded;
use super::scenery::{Facing, Placing};
use super::tables::StageLook;
use super::{Looks, name_or_key};

/// All that decides how one stage shows and sounds.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub biome_key: &'a str,
    pub biome_index: usize,
    pub biome: &'a BiomeLook,
    pub paving: Paving,
    pub has_inlay: bool,
    pub stone_tint: Vec3,
    pub sky_light: Vec3,
    /// The stage's look, unless the stage is away from its own biome.
    at_home: Option<&'a StageLook>,
}

impl Setting<'_> {
    /// The biome's scenery, and then the stage's own.
    pub(crate) fn placings(&self) -> impl Iterator<Item = Placing> {
        let own = self.at_home.into_iter().flat_map(|stage| {
            let rings = [
                (stage.corner, 4, [260.0; 2], 1.4),
                (stage.near, 8, [380.0, 460.0], 1.4),
                (stage.far, 24, [700.0, 1700.0], 2.2),
            ];
            rings.into_iter().filter_map(|(prop, count, out, size)| {
                let size = Some([Bounded(1.2), Bounded(size)]);
                Some(Placing { prop: prop?, count, out: out.map(Bounded), size, arc: None, faces: Facing::Floor })
            })
        });
        self.biome.scenery.iter().cloned().chain(own)
    }
}

impl Looks {
    /// The setting of `stage` in the biome that has been `chosen`. With none, or one that these looks lack, it is in its own.
    pub(crate) fn setting(&self, stage: &str, chosen: Option<&str>) -> Setting<'_> {
        let stage = self.stage(stage);
        let chosen = chosen.filter(|key| self.biomes.find(key).is_some());
        let biome_index = chosen.map_or(stage.biome.index(), |key| self.biomes.index_of(key));
        let biome = &self.biomes[biome_index];
        let at_home = Some(stage).filter(|stage| stage.biome.index() == biome_index);
        Setting {
            biome_key: self.biomes.key(biome_index),
            biome_index,
            biome,
            paving: at_home.and_then(|stage| stage.paving).unwrap_or(biome.ground.paving),
            has_inlay: stage.inlay,
            stone_tint: at_home.and_then(|stage| stage.stone_tint).unwrap_or(biome.ground.stone_tint).0,
            sky_light: at_home.and_then(|stage| stage.sky_light).unwrap_or(biome.daylight.sky).0,
            at_home,
        }
    }

    /// The key and the name of each biome that can be chosen.
    pub(crate) fn biomes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let biomes = self.biomes.iter().filter(|(key, _)| !key.starts_with(STAND_IN));
        biomes.map(|(key, look)| (key, name_or_key(look.name.as_deref(), key)))
    }

    /// The key of the biome that someone has typed, in any spelling.
    pub(crate) fn find_biome(&self, typed: &str) -> Result<String> {
        if self.biomes.find(typed).is_none() {
            bail!("{}", suggest("biome", typed, self.biomes().map(|(key, _)| key)));
        }
        Ok(self.biomes.key(self.biomes.index_of(typed)).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::looks::tests::looks_with;

    #[test]
    fn a_pack_adds_a_biome_that_any_stage_can_take() {
        let looks = looks_with("biomes.tar = { like = 'swamp', hazard.depth = 70 }\nstages.pit.biome = 'tar'", &[]);
        assert_eq!(looks.find_biome("Tar").unwrap(), "tar");
        for setting in [looks.setting("pit", None), looks.setting("rings", Some("tar"))] {
            assert_eq!((setting.biome.hazard.depth, setting.paving), (70.0, Paving::Mossy));
        }
        assert!(looks.find_biome("swomp").unwrap_err().to_string().contains("`swamp`"));
    }

    #[test]
    fn a_stage_keeps_its_own_paving_and_props_only_in_its_own_biome() {
        let looks = looks_with("stages.rings = { paving = 'bronze', near = 'obelisk' }", &[]);
        let own = |biome| {
            let setting = looks.setting("rings", biome);
            (setting.paving, setting.placings().count() - setting.biome.scenery.len())
        };
        assert_eq!([None, Some("desert"), Some("gone")].map(own), [(Paving::Bronze, 1); 3]);
        assert_eq!(own(Some("glacier")), (Paving::Ice, 0));
    }
}
