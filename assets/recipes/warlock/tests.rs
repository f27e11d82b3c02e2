//! The baked characters, as the game's camera sees them.

use std::collections::BTreeMap;

use cinderlock_mdx::{Image, Model, Moment, Pose, Rig};
use glam::{Quat, Vec2, Vec3, vec2, vec3};

const NAMES: [&str; 6] = ["warlock", "warlock-hat", "warlock-horns", "warlock-hood", "warlock-sun", "warlock-wings"];
const PITCH_DEG: f32 = 56.0;
const PIXEL: f32 = 2.0;

/// For each pixel that is covered, from each of four sides: the depth and the texel of the nearest surface.
type Views = BTreeMap<[i32; 3], (f32, [u8; 4])>;

fn model(name: &str) -> Model {
    Model::read(cinderlock_assets::file(&format!("{name}.mdx")).unwrap()).unwrap().model
}

/// The vertices of the body, which is the first geoset.
fn posed(model: &Model, sequence: &str, time_ms: u32) -> Vec<Vec3> {
    let rig = Rig::new(model);
    let mut pose = Pose::default();
    rig.pose(&Moment::new(model.find_sequence(sequence), time_ms), &mut pose);
    rig.skins()[0].vertices(&model.geosets[0], &pose).to_vec()
}

fn views(name: &str) -> Views {
    const STEPS: u8 = 24;
    let model = model(name);
    let texture = Image::read(cinderlock_assets::file(&format!("{name}.blp")).unwrap()).unwrap();
    let (vertices, geoset) = (posed(&model, "stand", 0), &model.geosets[0]);
    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    let mut views = Views::new();
    for triangle in geoset.indices.as_chunks::<3>().0 {
        for (a, b) in (0..=STEPS).flat_map(|a| (0..=STEPS - a).map(move |b| (a, b))) {
            let corners = || {
                triangle
                    .iter()
                    .zip([a, b, STEPS - a - b])
                    .map(|(&index, share)| (usize::from(index), f32::from(share) / f32::from(STEPS)))
            };
            let point: Vec3 = corners().map(|(index, share)| vertices[index] * share).sum();
            let uv: Vec2 = corners().map(|(index, share)| geoset.uv_sets[0][index] * share).sum();
            let at = (uv * texture.width() as f32).as_uvec2();
            let texel = texture.pixels()[(at.y * texture.width() + at.x) as usize];
            for side in 0..4 {
                let turned = Quat::from_rotation_z((side as f32 * 90.0).to_radians()) * point;
                let pixel = (vec2(turned.x, turned.dot(vec3(0.0, sin, cos))) / PIXEL).floor().as_ivec2();
                let depth = turned.dot(vec3(0.0, cos, -sin));
                let nearest = views.entry([side, pixel.x, pixel.y]).or_insert((depth, texel));
                if depth < nearest.0 {
                    *nearest = (depth, texel);
                }
            }
        }
    }
    views
}

#[test]
fn each_character_shows_its_team_on_a_third_and_has_a_dark_and_a_light_value() {
    let shares = NAMES.map(|name| {
        let views = views(name);
        let share = |counts: fn([u8; 4]) -> bool| {
            views.values().filter(|(_, texel)| counts(*texel)).count() * 100 / views.len()
        };
        let team = share(|[.., alpha]| alpha < 150);
        let dark = share(|[red, green, blue, alpha]| alpha > 200 && red.max(green).max(blue) < 70);
        let light = share(|[red, green, _, alpha]| alpha > 200 && red.min(green) > 160);
        (name, team, dark, light)
    });
    println!("{shares:?}");
    assert!(shares.iter().all(|&(_, team, dark, light)| team >= 33 && dark >= 8 && light >= 8), "{shares:?}");
}

#[test]
fn no_two_characters_share_three_quarters_of_their_outline() {
    let views = NAMES.map(views);
    for (first, second) in (0..NAMES.len()).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let shared = views[first].keys().filter(|&pixel| views[second].contains_key(pixel)).count();
        let percent = shared * 100 / (views[first].len() + views[second].len() - shared);
        println!("{} and {}: {percent}%", NAMES[first], NAMES[second]);
        assert!(percent < 75, "{} and {}: {percent}%", NAMES[first], NAMES[second]);
    }
}

#[test]
fn a_plunge_leaves_only_the_hat_above_the_surface() {
    for name in NAMES {
        let vertices = posed(&model(name), "death swim", 1499);
        let afloat = Vec::from_iter(vertices.iter().filter(|at| at.z > 0.0));
        assert!((20..vertices.len() / 5).contains(&afloat.len()), "{name}: {}", afloat.len());
        assert!(afloat.iter().all(|at| at.length() < 75.0), "{name}");
    }
}
