//! A floating eye between two lids, with a gold crescent to each side and a tail of tendrils.

use std::f32::consts::{PI, TAU};

use cinderlock_mdx::{Image, Model};
use glam::{Quat, Vec2, Vec3, vec3};

use super::floater::{self, Anatomy};
use crate::materials::*;
use crate::tools::curves::ramp;
use crate::tools::paint::{Paint, Texel, inside, rgb};
use crate::tools::piece::{Piece, Shading};
use crate::tools::shapes::{limb, lump};

const CENTRE: Vec3 = vec3(0.0, 0.0, 62.0);
const TENDRIL: &[(f32, &str)] = &[(0.0, "Body"), (0.4, "Tail"), (0.9, "Tail Tip")];

/// It looks upward, so that the camera sees its pupil.
fn eyeball(texel: &Texel) -> Paint {
    let outward = Quat::from_rotation_y(0.55) * (texel.position - CENTRE).normalize();
    let off_axis = outward.angle_between(Vec3::X);
    let iris = rgb(0x80fff0).lerp(rgb(0x0890b0), ramp(0.2, 0.6, off_axis));
    let white = rgb(0xfffcf0).lerp(rgb(0xe8a0d0), ramp(0.8, 1.6, off_axis));
    let pupil = (outward.y / 0.17).hypot(outward.z / 0.46) - 1.0;
    let ringed = white.lerp(INK, inside(off_axis - 0.66, 0.04)).lerp(iris, inside(off_axis - 0.58, 0.04));
    ringed.lerp(INK, inside(pupil.max(-outward.x), 0.15))
}

fn flesh(texel: &Texel) -> Paint {
    hide(rgb(0x600850), rgb(0xff48b8), texel) * 1.15
}

/// Half a shell, whose pole is tipped forward from straight up by `tilt` radians.
fn lid(radius: f32, tilt: f32) -> Piece {
    let shape = |uv: Vec2| {
        let (sin, cos) = (uv.y * PI / 2.0).sin_cos();
        CENTRE + Quat::from_rotation_y(tilt) * (Vec2::from_angle(uv.x * TAU) * cos).extend(sin) * radius
    };
    Piece::new([10, 3], shape, |texel| edged(flesh(texel), texel.top(), 3.0, texel))
}

pub(crate) fn bake() -> (Model, Image) {
    let crescent = |uv: Vec2| {
        let (sin, cos) = (uv.y * PI).sin_cos();
        let section = Vec2::from_angle(uv.x * TAU) * sin;
        vec3(28.0 * cos - 4.0, 26.0 + 19.0 * sin + 7.0 * section.x, 66.0 + 8.0 * cos - 3.5 * section.y)
    };
    let tendril = |y: f32, z: f32| {
        let points =
            [[-12.0, 0.5 * y, 50.0, 8.0], [-27.0, y, z + 8.0, 5.5], [-42.0, y, z, 3.5], [-60.0, 1.5 * y, z + 4.0, 0.0]];
        limb([4, 4], &points, |texel| flesh(texel).lerp(rgb(0x80fff0) * 1.3, ramp(0.55, 0.9, texel.uv.y)))
            .along(TENDRIL)
    };
    let pieces = [
        lump([10, 7], CENTRE.into(), [25.0; 3], 0.0, eyeball).on("Body").shading(Shading::Unlit).detail(1.4),
        lid(28.5, -1.35).on("Brow"),
        lid(27.0, PI + 0.3).on("Jaw").detail(0.7),
        Piece::new([4, 6], crescent, |texel| gilded(texel) * 1.2).on("Fin L").mirrored(),
        limb([4, 2], &[[-14.0, 10.0, 80.0, 5.5], [-19.0, 16.0, 96.0, 3.5], [-13.0, 15.0, 110.0, 0.0]], gilded)
            .on("Brow")
            .mirrored(),
        tendril(0.0, 26.0),
        tendril(13.0, 34.0).mirrored(),
    ];
    let anatomy = Anatomy {
        body: CENTRE.into(),
        hinge: CENTRE.into(),
        fin: [0.0, 14.0, 62.0],
        tail: [[-16.0, 0.0, 46.0], [-38.0, 0.0, 32.0]],
    };
    floater::bake("blinker", anatomy, &pieces, 128)
}
