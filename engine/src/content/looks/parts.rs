//! The look of the working parts of stages and modes.

use cinderlock_game::PickupKind;
use cinderlock_tables::AtMost;
use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::effect::Effect;
use super::fields::all_optional;
use super::paint::Colour;

/// What shows of ice, tiles, platforms, portals, winds, tides, pickups and the hill. `radius` is the part's own.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct PartsLook {
    /// The colours of the parts, which are also those of their effects' layers that have none of their own.
    pub colours: PartColours,
    /// Happens now and then, anywhere on ice.
    pub ice_glint: Effect,
    /// Shows on a tile that is about to break. A pair of numbers goes from one to the other as that nears.
    pub tile_warning: Effect,
    /// Happens as a tile breaks.
    pub tile_break: Effect,
    /// Happens as a tile is whole again.
    pub tile_mend: Effect,
    /// Shows on a platform that is about to sink. A pair of numbers goes from one to the other as that nears.
    pub platform_warning: Effect,
    /// Happens as a bumper throws something back.
    pub bump: Effect,
    /// Shows in each mouth of a portal.
    pub portal: Effect,
    /// Happens where something goes into a portal, or a foe blinks away.
    pub warp_out: Effect,
    /// Happens where it comes out, with a line from where it went in.
    pub warp_in: Effect,
    /// Happens all over the stage in a wind, facing the way that it blows.
    pub gust: Effect,
    /// Happens all over a terrace that the tide is about to cover, in the hazard's liveliest colour.
    pub flooding: Effect,
    /// Happens along a shore that the tide takes away, facing out to sea.
    pub ebbing: Effect,
    /// Happens along a shore that the tide builds up, facing out to sea.
    pub filling: Effect,
    /// Happens on the way from a plate that ebbs to one that fills, facing along it.
    pub pouring: Effect,
    /// Shows where a pickup will land, in its colour. A pair of numbers goes from one to the other as it falls.
    pub pickup_mark: Effect,
    /// Shows under a pickup that has landed. A pair of numbers goes from one to the other until it goes.
    pub pickup_base: Effect,
    /// Shows as a pickup, under its icon.
    pub pickup: Effect,
    /// Happens as a pickup lands.
    pub pickup_landing: Effect,
    /// Happens as a pickup is taken. The team is the taker's.
    pub pickup_taken: Effect,
    /// Shows on a warlock who throws three Fireballs for one, in the pickup's colour.
    pub triple: Effect,
    /// Shows on one whom a pickup has made faster.
    pub haste: Effect,
    /// Shows on one whom a pickup has made a giant.
    pub giant: Effect,
    /// Shows on one who has lava boots.
    pub lava_boots: Effect,
    /// Shows on one who has borrowed a spell.
    pub borrow: Effect,
    /// Shows on the giant of the Avatar mode, in its colour.
    pub avatar: Effect,
    /// Shows as the hill, in its holder's colour. While it is contested, it takes the colour of each rival in turn.
    pub hill: Effect,
    /// Shows where the hill goes next, with a line from where it is. A pair of numbers runs until it moves.
    pub next_hill: Effect,
    /// Happens as a side begins to hold the hill.
    pub hill_taken: Effect,
    /// Happens as a warlock comes back from the dead by itself.
    pub respawn: Effect,
    /// Shows on it for as long as no hit touches it.
    pub shelter: Effect,
}

impl PartsLook {
    /// What shows on a warlock who has the gift of `kind`, if that lasts.
    pub(crate) fn boon(&self, kind: PickupKind) -> Option<&Effect> {
        match kind {
            PickupKind::Triple => Some(&self.triple),
            PickupKind::Haste => Some(&self.haste),
            PickupKind::Giant => Some(&self.giant),
            PickupKind::LavaBoots => Some(&self.lava_boots),
            PickupKind::Borrow => Some(&self.borrow),
            _ => None,
        }
    }
}

/// The colours of the working parts, in every biome.
#[derive(Clone, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields, transform = all_optional)]
pub(crate) struct PartColours {
    /// Ice.
    pub ice: Colour,
    /// Snow.
    pub snow: Colour,
    /// Tiles.
    pub tile: Colour,
    /// The slats of belts.
    pub belt: Colour,
    /// The arrows on belts, and those of a wind that is about to turn.
    pub arrow: Colour,
    /// Gears, and the rails of belts.
    pub metal: Colour,
    /// The wind's arrows and streaks.
    pub wind: Colour,
    /// The loose edge of a floor that a tide takes away and builds up.
    pub sand: Colour,
    /// Whatever is about to turn, break or sink.
    pub warning: Colour,
    /// A hill that nobody holds.
    pub hill: Colour,
    /// Each pair of portals has the next of these.
    #[serde(with = "AtMost::<16, Colour>")]
    portals: Vec<Colour>,
}

impl PartColours {
    /// That of the pair of portals with this `index`.
    pub(crate) fn portal(&self, index: u32) -> Vec3 {
        self.portals.get(index as usize % self.portals.len().max(1)).map_or(Vec3::ONE, |colour| colour.0)
    }
}
