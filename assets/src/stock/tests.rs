use super::substitute;
use super::tables::{FAMILIES, NAMED};

fn picture(path: &str) -> Option<&'static str> {
    substitute(path).map(|found| found.picture.trim_start_matches("stock-").trim_end_matches(".png"))
}

fn tint(path: &str) -> [f32; 3] {
    substitute(path).unwrap().tint
}

#[test]
fn the_tables_name_every_baked_substitute_and_no_other() {
    let variants = FAMILIES.iter().flat_map(|family| family.variants).map(|&(_, picture)| picture);
    let named = NAMED.iter().map(|&(_, picture, _)| picture);
    let mut used: Vec<_> = FAMILIES.iter().map(|family| family.picture).chain(variants).chain(named).collect();
    used.push(substitute("White.blp").unwrap().picture);
    used.sort_unstable();
    used.dedup();
    let mut baked: Vec<_> = crate::names().filter(|name| name.starts_with("stock-")).collect();
    baked.sort_unstable();
    assert_eq!(used, baked);
}

#[test]
fn case_slashes_and_extension_do_not_matter() {
    for path in [r"Textures\Clouds8x8Fire.blp", "textures/CLOUDS8X8FIRE.TIF", "Clouds8x8Fire"] {
        assert_eq!(picture(path), Some("clouds-fire"), "{path}");
    }
}

#[test]
fn a_name_gets_the_family_that_its_words_suggest() {
    for (path, expected) in [
        (r"Textures\GenericGlowX_Mod2.blp", "mod-glow"),
        (r"Textures\Clouds_anim1_bw.blp", "clouds"),
        (r"Textures\CloudSingleBlend.blp", "smoke"),
        (r"Textures\ShockwaveWater1Black.blp", "ripple"),
        (r"Textures\RingOFire.blp", "fire-ring"),
        (r"Textures\FireRing1A.blp", "fire-ring"),
        (r"Textures\RibbonBlur1.blp", "blur"),
        (r"Textures\LightningBall.blp", "lightning-ball"),
        (r"Textures\BloodWhiteSmall.blp", "splash"),
        (r"Textures\White_64_Foam1.blp", "foam"),
        (r"UI\MiniMap\Ping4.blp", "ring"),
        (r"war3mapImported\PsionicGlow.blp", "glow"),
        (r"Units\Creeps\Medivh\GenericGlow2_mip1.blp", "glow"),
        (r"Abilities\Weapons\FlamingArrow\Untitled.blp", "flame"),
    ] {
        assert_eq!(picture(path), Some(expected), "{path}");
    }
}

#[test]
fn colour_words_tint_one_shared_picture() {
    for (path, strongest) in [("Red_Glow3", 0), ("Green_Glow2", 1), ("Blue_Glow2", 2), ("FrostGlow", 2)] {
        assert_eq!(picture(path), Some("glow"));
        assert_eq!(tint(path).map(|channel| channel == 1.0), [0, 1, 2].map(|channel| channel == strongest), "{path}");
    }
    assert!(tint("Yellow_Star_Dim")[0] < tint("Yellow_Star")[0]);
    assert_eq!(tint("SacredGlow"), [1.0; 3]);
    assert_eq!(tint("BloodWhiteSmall"), [1.0; 3]);
    assert_eq!(tint("BlueGlowMod"), [1.0; 3]);
}

#[test]
fn a_name_that_is_only_a_colour_is_that_colour_all_over() {
    assert_eq!((picture(r"Textures\Black32.blp"), tint(r"Textures\Black32.blp")), (Some("plain"), [0.0; 3]));
    assert_eq!((picture(r"Textures\white.blp"), tint(r"Textures\white.blp")), (Some("plain"), [1.0; 3]));
    assert_eq!(picture(r"Textures\Blacksmith.blp"), None);
}

#[test]
fn a_team_texture_has_its_teams_colour() {
    let [red, green, blue] = tint(r"ReplaceableTextures\TeamGlow\TeamGlow06.blp");
    assert!(green > 2.0 * red.max(blue));
    assert_eq!((picture("TeamColor06.blp"), tint("TeamColor06.blp")), (Some("plain"), [red, green, blue]));
    assert_eq!(picture("TeamGlow99.blp"), Some("halo"));
}

#[test]
fn a_skin_has_no_substitute_even_with_an_effects_word_in_its_name() {
    for path in [
        r"Units\Creeps\LightningLizard\LightningLizardBlue.blp",
        r"Units\Creeps\ForestTrollShadowPriest\ForestTrollShadowPriest.blp",
        r"Doodads\Icecrown\Rocks\Icecrown_Crystal\Crystal.blp",
        r"Textures\BloodPriest.blp",
        r"Textures\WaterElemental.blp",
        "textures/Smoke_Stack_Normal.tif",
        "GhostSkin.blp",
    ] {
        assert!(substitute(path).is_none(), "{path}");
    }
}

#[test]
fn a_name_that_suggests_nothing_has_no_substitute() {
    let long = "glow".repeat(100);
    let icon = r"ReplaceableTextures\CommandButtons\BTNFlare.blp";
    for path in ["", ".", r"\", "Spring.blp", "Start.blp", "FireBeetle.blp", "火焰.blp", icon, &long] {
        assert!(substitute(path).is_none(), "{path}");
    }
}
