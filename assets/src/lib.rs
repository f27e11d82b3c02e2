//! Cinderlock's own models, textures, sounds and look tables, as ordinary files.
//!
//! The code in `recipes/` makes them, and what it makes is committed so that builds and starts stay quick. A crate
//! may be only 10 MB, so the files lie in the crates `models/`, `pictures/` and `sounds/`, and this one serves them as
//! one list. After changing a recipe, run `cargo run -p cinderlock-assets --example bake`.

mod events;
pub mod stock;

pub use events::{StockEvent, stock_event};

static EXAMPLE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/example.rs"));

/// The name and the contents of each baked file. Hidden files are left out.
fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    [&cinderlock_assets_models::BAKED, &cinderlock_assets_pictures::BAKED, &cinderlock_assets_sounds::BAKED]
        .into_iter()
        .flat_map(|folder| folder.files())
        .filter_map(|file| Some((file.path().to_str()?, file.contents())))
        .filter(|(name, _)| !name.starts_with('.'))
}

/// The path and the contents of each file of the example pack.
pub fn example_pack() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    EXAMPLE.iter().copied()
}

/// The contents of the file called `name`, whatever its letter case.
pub fn file(name: &str) -> Option<&'static [u8]> {
    files().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, bytes)| bytes)
}

/// The names of all the files.
pub fn names() -> impl Iterator<Item = &'static str> {
    files().map(|(name, _)| name)
}

/// The name and the text of each look table, which says what things are called and how they show and sound.
pub fn looks() -> impl Iterator<Item = (&'static str, &'static str)> {
    macro_rules! tables {
        ($($name:literal)*) => { [$((concat!($name, ".toml"), include_str!(concat!("../looks/", $name, ".toml")))),*] };
    }
    tables! {
        "effects" "spells" "schools" "items" "modes" "statuses" "foes"
        "icons/basic" "icons/items" "icons/fire" "icons/frost" "icons/storm" "icons/stone" "icons/wind" "icons/tide"
        "icons/thorn" "icons/blood" "icons/void" "icons/light" "icons/steel" "icons/time" "icons/schools"
        "icons/party" "icons/feats"
        "biomes/volcano" "biomes/forge" "biomes/glacier" "biomes/swamp" "biomes/desert" "biomes/storm_sea"
        "biomes/astral"
        "schools/fire" "schools/frost" "schools/storm" "schools/stone" "schools/wind" "schools/tide"
        "schools/thorn" "schools/blood" "schools/void" "schools/light" "schools/steel" "schools/time"
        "sounds" "stages" "parts"
    }
    .into_iter()
}

/// A picture in `effects.png`, which is premultiplied and mostly white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// A bright point with a wide halo.
    Glow,
    /// An even disc with a soft edge, for shadows.
    Blob,
    /// A ragged puff of fire.
    Flame,
    /// A billow of smoke.
    Smoke,
    /// A streak with its head on the right and its tail on the left.
    Comet,
    /// A star of uneven rays.
    Flash,
    /// A ring that is sharp outside and fades inward.
    Shockwave,
    /// A blast mark.
    Scorch,
    /// A ring with a pointer on its right.
    Compass,
    /// An arrowhead that points right.
    Chevron,
    /// A soft line from left to right.
    Beam,
    /// A clear ball with a bright edge.
    Bubble,
    /// Two rings with marks between them.
    Runes,
    /// A crescent.
    Blade,
    /// Three arms that wind inward.
    Swirl,
    /// A long crystal that points left and right.
    Shard,
    /// A leaf that points right.
    Leaf,
    /// A sharp ring, faintly filled.
    Disc,
    /// A glossy ball with a dark outline.
    Orb,
    /// A thin, sharp ring.
    Ring,
    /// A glint with four points.
    Star,
    /// A flame with its round head on the right and its tongues on the left.
    Tongue,
    /// A forked bolt of lightning from left to right.
    Bolt,
    /// Three arcs of wind round an empty middle.
    Gale,
    /// A bent throwing stick.
    Boomerang,
    /// A drop with its head on the right.
    Drop,
    /// A crown of liquid, seen from above.
    Splash,
    /// A thorny stem from left to right.
    Vine,
    /// A ball of hexagons with a bright edge.
    Lattice,
    /// A link of a chain, lying from left to right.
    Link,
    /// A toothed wheel.
    Gear,
    /// A stone with facets.
    Rock,
    /// A web of cracks, widest in the middle.
    Cracks,
    /// A skull, from the front.
    Skull,
    /// A snowflake with six arms.
    Snowflake,
    /// A long icicle with facets, pointing right.
    Lance,
    /// An uneven plate of ice, seen from above.
    Floe,
    /// An upright block with facets.
    Crystal,
    /// A matt, lumpy ball.
    Ball,
    /// A wave that breaks to the right, seen from above. It repeats every 1.6 radii from top to bottom.
    Crest,
    /// A thin, wide blade with its edge on the right.
    Crescent,
    /// A tornado, from the side.
    Funnel,
    /// A jagged pit with a black middle, seen from above.
    Hole,
    /// A feather with its tip on the right.
    Feather,
    /// A raised wing that spreads to the right from the middle of the left edge.
    Wing,
    /// A pair of wings that spread to the left and right from the middle.
    Wings,
    /// A thorn that points right.
    Thorn,
    /// A spiked pod.
    Seed,
    /// An open eye, from the front.
    Eye,
    /// An upright, cracked egg.
    Egg,
    /// A barbed hook with its eye on the left and its bend on the right.
    Hook,
    /// A dagger that points right.
    Dagger,
    /// A round saw.
    Saw,
    /// A spiked iron ball.
    Mace,
    /// A dial with twelve marks and no hands.
    Clock,
    /// A clock's hand that points right from the middle.
    Hand,
    /// A horseshoe magnet with its poles on the right.
    Magnet,
    /// A clear, ribbed dome whose floor is centred on the middle, seen from above and in front.
    Dome,
    /// An upright anchor.
    Anchor,
}

impl Effect {
    /// The atlas is a square of this many cells each way, filled row by row.
    pub const CELLS_ACROSS: u32 = 8;

    /// The picture's left, top, right and bottom in the atlas, from 0 to 1.
    pub fn region(self) -> [f32; 4] {
        let (column, row) = (self as u32 % Self::CELLS_ACROSS, self as u32 / Self::CELLS_ACROSS);
        [column, row, column + 1, row + 1].map(|edge| edge as f32 / Self::CELLS_ACROSS as f32)
    }
}
