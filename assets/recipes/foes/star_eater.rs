//! A leviathan of night sky under plates of riveted steel, with a sun in its throat.

use cinderlock_mdx::{Image, Model};
use glam::{Vec2, Vec3, vec2, vec3};

use super::floater::{self, Anatomy};
use crate::materials::*;
use crate::tools::curves::{ramp, zigzag};
use crate::tools::noise::{clouds, hash};
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump, membrane};
use crate::tools::tube::Tube;

const SPINE: &[(f32, &str)] = &[(0.3, "Body"), (0.6, "Tail"), (0.9, "Tail Tip")];

fn night_sky(texel: &Texel) -> Paint {
    let cell = (texel.position / 5.0).floor();
    let star =
        (texel.position / 5.0 - cell - 0.5).reject_from(texel.normal).length() - 0.26 * hash(cell.as_ivec3()).powi(3);
    let nebula = clouds(texel.position * 0.06);
    let sky = rgb(0x080628).lerp(rgb(0x2820a0), ramp(0.35, 0.6, nebula)).lerp(rgb(0xa030c0), ramp(0.56, 0.78, nebula));
    sky.lerp(rgb(0xffffff), inside(star + 0.03, 0.08))
}

fn fin(texel: &Texel) -> Paint {
    night_sky(texel).lerp(rgb(0x68f0ff), ramp(0.72, 1.0, texel.uv.y))
}

/// Steel that darkens under the plate before it, with a row of rivets inside a gold rim.
fn armour(texel: &Texel) -> Paint {
    let rivet = vec2(zigzag(texel.off_centre() / 7.0) * 3.5, texel.bottom() - 5.2).length() - 1.1;
    let facet = 0.85 + 0.15 * ((texel.uv.x * 6.0).floor() - 2.5).abs().recip().min(1.0);
    let plate = rgb(0x202848).lerp(steel(texel) * rgb(0xa8bce0), ramp(0.0, 0.9, texel.uv.y)) * facet;
    let riveted = plate.lerp(INK, inside(rivet - 0.5, CRISP)).lerp(gold(0.9, texel), inside(rivet, CRISP));
    edged(riveted, texel.bottom().min(texel.side()), 2.6, texel)
}

fn eye(texel: &Texel) -> Paint {
    glowing(rgb(0x0880e0), rgb(0xb8ffff), texel)
}

fn throat(texel: &Texel) -> Paint {
    let depth = texel.position.distance(vec3(20.0, 0.0, 48.0)) + 10.0 * (clouds(texel.position * 0.15) - 0.5);
    rgb(0xfff8d0).lerp(rgb(0xe828a0), ramp(4.0, 15.0, depth)).lerp(rgb(0x200430), ramp(12.0, 28.0, depth))
}

/// A plate over the back, which flares from `x` to a point behind it.
fn plate(x: f32, z: f32, radius: f32, bone: &'static str) -> [Piece; 2] {
    let length = 8.0 + 0.4 * radius;
    let shell =
        Tube::new(Vec3::Z, &[[x, 0.0, z, 0.88 * radius, 0.94 * radius], [x - length, 0.0, z, radius, 1.06 * radius]])
            .arc(-80.0, 80.0);
    let shape = |uv: Vec2| shell.at(uv) - Vec3::X * 0.22 * radius * uv.y * zigzag(uv.x);
    let top = z + 0.9 * radius;
    let spike = [[x - 0.7 * length, 0.0, top, 0.17 * radius], [x - 1.3 * length, 0.0, top + 0.65 * radius, 0.0]];
    [Piece::new([6, 2], shape, armour).detail(1.3).on(bone), limb([4, 1], &spike, gilded).on(bone)]
}

/// One jaw, with its lining and its teeth. `up` is 1 for the upper one and -1 for the lower.
fn jaw(bone: &'static str, up: f32, length: f32, slope: f32) -> Vec<Piece> {
    // `u` runs round the lip from one side to the other, and `v` from the crown out to the lip.
    let dome = move |uv: Vec2, height: f32| {
        let (sin, cos) = (uv.y * std::f32::consts::FRAC_PI_2).sin_cos();
        let round = Vec2::from_angle(up * (1.9 - 3.8 * uv.x)) * vec2(length, 30.0) * sin;
        vec3(8.0 + round.x, round.y, 50.0 + slope * round.x + up * height * cos)
    };
    let mut pieces = vec![
        Piece::new([10, 4], |uv| dome(uv, 21.0 + 5.0 * up), armour).detail(1.3),
        Piece::new([10, 2], |uv| dome(uv.with_x(1.0 - uv.x), 8.0), throat).shading(Shading::Unlit).detail(0.6),
    ];
    pieces.extend([0.17, 0.27, 0.365, 0.455].map(|round: f32| {
        let root = dome(vec2(round, 0.78), 0.0);
        let tip = root + vec3(2.0, 0.0, -up * (6.0 + 18.0 * round));
        let points = [root.extend(3.4).into(), tip.extend(0.0).into()];
        limb([4, 1], &points, |texel| rgb(0xa890c8).lerp(SNOW, texel.uv.y.sqrt())).shading(Shading::Unlit).mirrored()
    }));
    pieces.into_iter().map(|piece| piece.on(bone)).collect()
}

pub(crate) fn bake() -> (Model, Image) {
    let trunk = [
        [10.0, 0.0, 50.0, 20.0, 26.0],
        [-10.0, 0.0, 51.0, 24.0, 27.0],
        [-32.0, 0.0, 52.0, 17.0, 18.0],
        [-52.0, 0.0, 54.0, 9.0, 9.5],
        [-74.0, 0.0, 58.0, 0.0, 0.0],
    ];
    let unlit = |piece: Piece| piece.shading(Shading::Unlit);
    let mut pieces = vec![
        unlit(Piece::tube([10, 6], &Tube::new(Vec3::Z, &trunk), night_sky)).along(SPINE),
        unlit(lump([8, 5], [11.0, 0.0, 50.0], [12.0, 25.0, 19.0], 0.0, throat)).on("Body").detail(0.6),
        unlit(lump([6, 4], [25.0, 14.5, 72.0], [6.5, 5.0, 4.6], 0.0, eye)).on("Brow").mirrored(),
        limb([4, 2], &[[32.0, 6.0, 74.0, 1.5], [25.0, 12.0, 78.5, 3.0], [14.0, 22.0, 78.0, 0.0]], iron)
            .on("Brow")
            .mirrored(),
        limb(
            [5, 4],
            &[[10.0, 20.0, 66.0, 6.0], [10.0, 34.0, 72.0, 4.6], [24.0, 41.0, 78.0, 3.0], [42.0, 37.0, 82.0, 0.0]],
            gilded,
        )
        .on("Brow")
        .mirrored(),
        limb([4, 3], &[[-4.0, 24.0, 46.0, 4.5], [-8.0, 48.0, 50.0, 3.2], [-28.0, 72.0, 50.0, 0.0]], gilded)
            .on("Fin L")
            .mirrored(),
    ];
    pieces.extend(jaw("Brow", 1.0, 30.0, 0.35));
    pieces.extend(jaw("Jaw", -1.0, 46.0, -0.22));
    for (x, z, radius, bone) in [(10.0, 51.0, 29.0, "Body"), (-9.0, 52.0, 25.5, "Body"), (-27.0, 53.0, 19.0, "Tail")] {
        pieces.extend(plate(x, z, radius, bone));
    }
    let flipper = [[-8.0, 48.0, 50.0], [-28.0, 71.0, 50.0], [-42.0, 50.0, 46.0], [-38.0, 22.0, 46.0]];
    pieces.extend(membrane([-5.0, 22.0, 46.0], &flipper, fin).map(|face| unlit(face).on("Fin L").mirrored()));
    let fluke = [[-76.0, 32.0, 62.0], [-90.0, 18.0, 62.0], [-80.0, 0.0, 59.0]];
    pieces.extend(membrane([-56.0, 0.0, 56.0], &fluke, fin).map(|face| unlit(face).on("Tail Tip").mirrored()));
    let anatomy = Anatomy {
        body: [0.0, 0.0, 50.0],
        hinge: [6.0, 0.0, 50.0],
        fin: [-5.0, 24.0, 46.0],
        tail: [[-24.0, 0.0, 52.0], [-50.0, 0.0, 54.0]],
    };
    floater::bake("star_eater", anatomy, &pieces, 512)
}
