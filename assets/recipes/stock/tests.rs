//! The baked substitutes suit the filter modes that models draw them with.

use cinderlock_assets::stock::substitute;
use image::RgbaImage;
use image::imageops::crop_imm;

use super::PICTURES;

/// The pictures that cover a mesh, and so have no clear border.
const SURFACES: [&str; 8] = ["plain", "water", "lava", "crystal", "marble", "flesh", "night-sky", "environment"];

fn baked(file: &str) -> RgbaImage {
    image::load_from_memory(cinderlock_assets::file(file).expect(file)).unwrap().to_rgba8()
}

fn sprites() -> impl Iterator<Item = (&'static str, RgbaImage)> {
    let all = PICTURES.iter().map(|(name, _)| (&name["stock-".len()..], baked(&format!("{name}.png"))));
    all.filter(|(name, _)| !SURFACES.contains(name))
}

/// The mean of the light that an additive layer gets from the strongest channel.
fn mean_light(picture: &RgbaImage) -> f32 {
    let light = picture.pixels().map(|texel| f32::from(texel[0].max(texel[1]).max(texel[2])) * f32::from(texel[3]));
    light.sum::<f32>() / (255.0 * 255.0) / picture.pixels().len() as f32
}

fn assert_clear_border(name: &str, picture: &RgbaImage) {
    let last = picture.width() - 1;
    // White is what leaves the background alone when it is multiplied.
    let clear = if name.contains("mod-") { [255, 255, 255, 0] } else { [0; 4] };
    for (x, y, texel) in picture.enumerate_pixels() {
        let side = (x == 0 || x == last) && !["gradient", "bolt-across"].contains(&name);
        let end = (y == 0 || y == last) && name != "bolt-down";
        assert!(!(side || end) || texel.0 == clear, "{name} is {texel:?} at {x}, {y}");
    }
}

#[test]
fn no_sprite_shows_its_square() {
    sprites().for_each(|(name, picture)| assert_clear_border(name, &picture));
}

#[test]
fn a_sprite_shows_but_four_of_it_added_do_not_fill_its_square() {
    for (name, picture) in sprites() {
        let light = mean_light(&picture);
        assert!((0.02..0.25).contains(&light), "{name}: {light}");
    }
}

#[test]
fn each_cell_of_a_sheet_is_its_own_picture_and_follows_from_the_last() {
    let clouds = ["Clouds8x8", "Clouds8x8Fade", "Clouds8x8Fire", "Clouds8x8Mod", "Clouds32_anim"].map(|name| (name, 8));
    for (name, across) in clouds.into_iter().chain([("Sparkle_Anim", 4)]) {
        let file = substitute(name).unwrap().picture;
        let sheet = baked(file);
        let side = sheet.width() / across;
        let cell = |index| crop_imm(&sheet, index % across * side, index / across * side, side, side).to_image();
        let cells: Vec<_> = (0..across * across).map(cell).collect();
        for pair in cells.windows(2) {
            let changes = pair[0].pixels().zip(pair[1].pixels()).map(|(a, b)| u32::from(a[3].abs_diff(b[3])));
            let change = changes.sum::<u32>() as f32 / (side * side) as f32;
            assert!((0.1..10.0).contains(&change), "{name}: {change}");
        }
        for cell in &cells {
            assert_clear_border(file, cell);
            assert!(mean_light(cell) > 0.002, "{name}");
        }
    }
}

#[test]
fn the_substitutes_take_under_1500_kb() {
    let files = cinderlock_assets::names().filter(|name| name.starts_with("stock-"));
    assert!(files.flat_map(cinderlock_assets::file).map(<[u8]>::len).sum::<usize>() < 1_500_000);
}
