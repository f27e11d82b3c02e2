//! Which words in a texture's path suggest which picture and tint.

type Tint = [f32; 3];
type List = &'static [&'static str];

pub(super) const WHITE: Tint = [1.0; 3];
const FIRE: Tint = [1.0, 0.56, 0.2];
const ICE: Tint = [0.6, 0.82, 1.0];
const WATER: Tint = [0.7, 0.87, 1.0];
const SPARK: Tint = [0.72, 0.84, 1.0];
const BLOOD: Tint = [0.62, 0.06, 0.05];

/// Whole names whose words would give another picture, or none.
pub(super) const NAMED: &[(&str, &str, Tint)] = &[
    ("star1", "stock-star8.png", WHITE),
    ("star3", "stock-star6.png", WHITE),
    ("star5tga", "stock-star8.png", WHITE),
    ("star6", "stock-star6.png", WHITE),
    ("star7b", "stock-burst.png", WHITE),
    ("star8", "stock-star8.png", WHITE),
    ("star8b", "stock-star8.png", WHITE),
    ("star8c", "stock-burst.png", WHITE),
    ("stars3", "stock-night-sky.png", WHITE),
    ("genericglow1", "stock-halo.png", WHITE),
    ("genericglow5", "stock-halo.png", WHITE),
    ("genericglowx", "stock-flare.png", WHITE),
    ("shockwave9", "stock-blast.png", WHITE),
    ("shockwave10", "stock-blast.png", WHITE),
    ("rune1d", "stock-rune.png", WHITE),
    ("rune1b_64", "stock-rune.png", WHITE),
    // Models blend this one, whatever its name says.
    ("ghost1mod", "stock-wisp.png", [0.4; 3]),
    ("clouds32_anim", "stock-clouds.png", WHITE),
    ("lavaball", "stock-lava.png", WHITE),
    ("lightning", "stock-bolt-across.png", SPARK),
    ("ringofire", "stock-fire-ring.png", FIRE),
    ("hitbase", "stock-burst.png", SPARK),
    ("deathsmug", "stock-mod-smoke.png", WHITE),
    ("spinningboard", "stock-planks.png", [0.85, 0.65, 0.42]),
    ("crystalsheild", "stock-crystal.png", ICE),
    ("gutz", "stock-flesh.png", WHITE),
];

/// Textures that one picture stands in for.
pub(super) struct Family {
    pub picture: &'static str,
    /// The tint when the name has no colour in it.
    pub tint: Tint,
    /// Words that mean an effect even in a skin's name or folder.
    pub sure: List,
    /// Words that skins have too, as `FireLord` does.
    pub likely: List,
    /// Words that choose another picture within the family. The first that the name has wins.
    pub variants: &'static [(&'static str, &'static str)],
}

const fn family(picture: &'static str, tint: Tint, sure: List, likely: List) -> Family {
    Family { picture, tint, sure, likely, variants: &[] }
}

impl Family {
    const fn or(self, variants: &'static [(&'static str, &'static str)]) -> Self {
        Self { variants, ..self }
    }
}

const CLOUD_SHEETS: &[(&str, &str)] =
    &[("mod", "stock-mod-clouds.png"), ("fade", "stock-clouds-fade.png"), ("fire", "stock-clouds-fire.png")];
const SMOKES: &[(&str, &str)] = &[("anim", "stock-clouds.png"), ("mod", "stock-mod-smoke.png")];
const WAVES: &[(&str, &str)] = &[("water", "stock-ripple.png"), ("fire", "stock-fire-ring.png")];
const BOLTS: &[(&str, &str)] = &[("ball", "stock-lightning-ball.png"), ("chain", "stock-bolt-across.png")];

/// The first family that a name suggests wins, so shapes come before what they are made of.
pub(super) const FAMILIES: &[Family] = &[
    family("stock-environment.png", WHITE, &["environmentmap", "envmap"], &["chrome", "reflection"]),
    family("stock-clouds.png", WHITE, &["8x8"], &[]).or(CLOUD_SHEETS),
    family("stock-ribbon.png", WHITE, &["ribbon"], &["trail", "streak"]).or(&[("blur", "stock-blur.png")]),
    family("stock-shockwave.png", WHITE, &["shockwave"], &["wave", "nova"]).or(WAVES),
    family("stock-bolt-down.png", SPARK, &["lightning"], &[]).or(BOLTS),
    family("stock-flare.png", WHITE, &["flare"], &[]).or(&[("lens", "stock-lens-flare.png")]),
    family("stock-glow.png", WHITE, &["glow"], &["halo", "orb"]).or(&[("mod", "stock-mod-glow.png")]),
    family("stock-rune-circle.png", WHITE, &["aurarune", "demonrune"], &["rune", "aura", "sigil", "pentagram"]),
    family("stock-rune.png", WHITE, &[], &["glyph", "symbol"]),
    family("stock-ring.png", WHITE, &[], &["ring", "circle", "ping"]).or(WAVES),
    family("stock-star4.png", WHITE, &["sparkle"], &["star", "spark", "glint"]).or(&[("anim", "stock-sparkles.png")]),
    family("stock-snowflake.png", WHITE, &["snowflake"], &[]),
    family("stock-smoke.png", WHITE, &["smoke", "cloud"], &["fog", "mist", "steam", "puff"]).or(SMOKES),
    family("stock-dust.png", WHITE, &[], &["dust"]),
    family("stock-zap.png", SPARK, &[], &["zap", "electric"]),
    family("stock-burst.png", WHITE, &[], &["burst", "flash", "blast", "impact", "explosion"]),
    family("stock-swirl.png", WHITE, &[], &["tornado", "swirl", "vortex", "spiral", "cyclone", "whirl"]),
    family("stock-gradient.png", WHITE, &["gradient"], &["grad", "beam", "ray"]),
    family("stock-blur.png", WHITE, &[], &["blur", "slash"]),
    family("stock-bubble.png", WHITE, &["bubble"], &[]),
    family("stock-foam.png", WHITE, &[], &["foam", "spray"]),
    family("stock-drops.png", WHITE, &[], &["blob", "drop"]),
    family("stock-splash.png", BLOOD, &[], &["blood"]),
    family("stock-splash.png", WHITE, &["splash"], &[]),
    family("stock-cracks.png", [0.6; 3], &["ubersplat"], &["splat", "crack", "scorch", "crater"]),
    family("stock-ember.png", WHITE, &["lavalump"], &["ember"]),
    family("stock-rock.png", [0.9, 0.84, 0.76], &["rockparticle"], &["debris", "pebble", "rubble"]),
    family("stock-leaf.png", [0.5, 0.8, 0.3], &[], &["leaf"]),
    family("stock-energy.png", WHITE, &[], &["energy", "magic", "plasma"]),
    family("stock-blast.png", WHITE, &[], &["drain"]),
    family("stock-wisp.png", [0.5, 0.72, 0.9], &[], &["ghost", "spirit", "soul"]),
    family("stock-flame.png", FIRE, &[], &["fire", "flame", "flaming"]),
    family("stock-shadow.png", [0.0; 3], &[], &["shadow"]).or(&[("mod", "stock-mod-glow.png")]),
    family("stock-lava.png", WHITE, &[], &["lava", "magma"]),
    family("stock-water.png", WATER, &[], &["water", "ocean"]),
    family("stock-crystal.png", ICE, &[], &["crystal", "ice", "gem"]),
    family("stock-marble.png", [0.2, 0.19, 0.24], &[], &["onyx", "obsidian"]),
    family("stock-marble.png", [0.85, 0.8, 0.74], &[], &["rock", "stone", "marble"]),
];

/// The first that a name has wins. None is pure, so that a model's own colour for a particle still shows through.
pub(super) const COLOURS: &[(List, Tint)] = &[
    (&["black"], [0.2; 3]),
    (&["white", "bw", "colorless"], WHITE),
    (&["grey", "gray"], [0.6; 3]),
    (&["red"], [1.0, 0.22, 0.14]),
    (&["orange"], FIRE),
    (&["yellow", "gold"], [1.0, 0.86, 0.34]),
    (&["green"], [0.32, 1.0, 0.26]),
    (&["teal", "cyan"], [0.25, 0.95, 0.9]),
    (&["blue"], [0.28, 0.52, 1.0]),
    (&["purple", "violet"], [0.7, 0.3, 1.0]),
    (&["pink"], [1.0, 0.45, 0.75]),
    (&["brown"], [0.6, 0.42, 0.25]),
    (&["fire", "flame", "flaming", "lava"], FIRE),
    (&["frost", "ice"], ICE),
    (&["water"], WATER),
    (&["acid", "poison", "slime"], [0.55, 0.9, 0.2]),
    (&["holy"], [1.0, 0.92, 0.6]),
];

/// The colours of the first twelve players, from red to brown.
pub(super) const TEAM_COLOURS: [Tint; 12] = [
    [1.0, 0.05, 0.05],
    [0.05, 0.25, 1.0],
    [0.1, 0.9, 0.75],
    [0.35, 0.05, 0.5],
    [1.0, 1.0, 0.05],
    [1.0, 0.55, 0.05],
    [0.15, 0.75, 0.05],
    [0.9, 0.35, 0.7],
    [0.6, 0.6, 0.6],
    [0.5, 0.75, 0.95],
    [0.05, 0.4, 0.3],
    [0.3, 0.15, 0.05],
];

/// Folders of things that have skins. `glues` holds the scenes behind the menus.
pub(super) const OWNER_FOLDERS: List = &["units", "buildings", "doodads", "glues"];

pub(super) const EFFECT_FOLDERS: List =
    &["abilities", "spells", "spawnmodels", "sharedmodels", "splats", "weather", "feedback", "selection"];

/// Words for creatures, their gear, buildings and scenery, whose skins often lie in `Textures` among the effects.
#[rustfmt::skip]
pub(super) const SKIN_WORDS: List = &[
    "skin", "hair", "face", "head", "skull", "body", "robe", "cape", "armor", "helm", "sword", "portrait",
    "hero", "human", "orc", "elf", "elven", "bloodelf", "nightelf", "undead", "naga", "troll", "demon", "dragon",
    "golem", "elemental", "wolf", "skeleton", "ghoul", "acolyte", "footman", "knight", "priest", "mage", "archer",
    "ranger", "grunt", "peon", "peasant", "mortarteam", "arthas", "kiljaeden", "ballista", "catapult", "cannon",
    "tower", "building", "doodad", "natural", "plantlife", "tree",
];

/// Words that choose no picture, but must be known so that they count as no stray letters and hide no shorter word.
#[rustfmt::skip]
pub(super) const OTHER_WORDS: List = &[
    "generic", "particle", "single", "blend", "opaque", "color", "small", "big", "soft", "light", "dim", "faded",
    "dark", "mana", "of", "selection", "toon", "cartoon", "missile", "effect",
    "start", "rocket", "grade", "mode", "firefly", "mister", "storm",
];
