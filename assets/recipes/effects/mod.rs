//! The atlas that all sprites and most splats are drawn from.

mod drawing;
mod elements;
mod emblems;
mod ironwork;
mod living;

use cinderlock_assets::Effect;
use cinderlock_mdx::Image;
use glam::{Vec2, Vec3, Vec4, vec2};

use crate::tools::curves::{bump, ramp};
use crate::tools::noise::clouds;
use crate::tools::paint::{inside, picture};

const SOFT: f32 = 0.04;

struct Sample {
    brightness: f32,
    coverage: f32,
}

impl Sample {
    fn white(coverage: f32) -> Self {
        Self { brightness: 1.0, coverage }
    }

    fn beneath(self, over: Self) -> Self {
        let showing = self.coverage * (1.0 - over.coverage);
        let coverage = over.coverage + showing;
        Self {
            brightness: (over.brightness * over.coverage + self.brightness * showing) / coverage.max(1e-6),
            coverage,
        }
    }
}

/// Samples a sprite at a point that runs from -1 to 1.
type Shape = fn(Vec2) -> Sample;

const SHAPES: &[(Effect, Shape)] = &[
    (Effect::Disc, disc),
    (Effect::Glow, glow),
    (Effect::Blob, blob),
    (Effect::Flame, flame),
    (Effect::Smoke, smoke),
    (Effect::Comet, comet),
    (Effect::Flash, flash),
    (Effect::Shockwave, shockwave),
    (Effect::Scorch, scorch),
    (Effect::Compass, compass),
    (Effect::Chevron, chevron),
    (Effect::Beam, beam),
    (Effect::Bubble, bubble),
    (Effect::Runes, runes),
    (Effect::Blade, blade),
    (Effect::Swirl, swirl),
    (Effect::Shard, shard),
    (Effect::Leaf, leaf),
];

pub(crate) fn atlas() -> Image {
    let shapes = [SHAPES, emblems::SHAPES, elements::SHAPES, living::SHAPES, ironwork::SHAPES].concat();
    picture(128 * Effect::CELLS_ACROSS, |place| {
        let drawn = shapes.iter().map(|(effect, shape)| {
            let [left, top, right, bottom] = effect.region();
            let at = (place - vec2(left, top)) / vec2(right - left, bottom - top) * 2.0 - 1.0;
            // A clear border keeps neighbours out of each other's mipmaps.
            let border = ramp(0.98, 0.9, at.abs().max_element());
            if border <= 0.0 {
                return Vec4::ZERO;
            }
            let Sample { brightness, coverage } = shape(at);
            Vec3::splat(brightness.min(1.0)).extend(1.0) * coverage.clamp(0.0, 1.0) * border
        });
        drawn.sum::<Vec4>()
    })
}

/// Noise that depends only on the direction from the centre.
fn round_noise(at: Vec2, scale: f32) -> f32 {
    clouds((at.normalize_or_zero() * scale).extend(3.0))
}

fn disc(at: Vec2) -> Sample {
    Sample::white(
        inside(at.length() - 0.89, SOFT / 2.0)
            * (0.2 + 0.2 * ramp(0.5, 0.85, at.length()) + 0.6 * ramp(0.83, 0.85, at.length())),
    )
}

fn glow(at: Vec2) -> Sample {
    Sample::white((-6.0 * at.length_squared()).exp() * 0.6 + (-30.0 * at.length_squared()).exp() * 0.4)
}

fn blob(at: Vec2) -> Sample {
    Sample::white(ramp(0.95, 0.3, at.length()))
}

fn chevron(at: Vec2) -> Sample {
    Sample::white(inside(((at.x + at.y.abs() * 0.9 - 0.45).abs() - 0.3).max(at.y.abs() - 0.72), SOFT * 2.0))
}

fn beam(at: Vec2) -> Sample {
    Sample::white((0.55 * (-5.0 * at.y * at.y).exp() + 0.6 * (-45.0 * at.y * at.y).exp()) * ramp(1.0, 0.86, at.x.abs()))
}

fn blade(at: Vec2) -> Sample {
    let hollow = 0.74 - at.distance(vec2(-0.3, 0.0));
    Sample {
        brightness: 0.6 + 0.5 * ramp(0.45, 0.85, at.length()),
        coverage: inside((at.length() - 0.85).max(hollow), SOFT),
    }
}

fn swirl(at: Vec2) -> Sample {
    let arms = 0.5 + 0.5 * (3.0 * at.to_angle() + 9.0 * at.length()).sin();
    Sample::white(ramp(0.35, 0.95, arms) * ramp(0.95, 0.45, at.length()) * ramp(0.0, 0.25, at.length()))
}

fn shard(at: Vec2) -> Sample {
    Sample {
        brightness: 0.7 + 0.3 * ramp(0.03, -0.03, at.y) - 0.15 * ramp(-0.03, 0.03, at.x),
        coverage: inside(at.x.abs() + 2.4 * at.y.abs() - 0.88, 2.0 * SOFT),
    }
}

fn leaf(at: Vec2) -> Sample {
    Sample {
        brightness: 0.55 + 0.45 * ramp(0.0, 0.12, at.y.abs()),
        coverage: inside(at.y.abs() - 0.42 * (1.0 - (at.x / 0.88).powi(2)), SOFT),
    }
}

fn flame(at: Vec2) -> Sample {
    let curled = Vec2::from_angle(at.length() * 1.3).rotate(at);
    let licks = clouds((curled * 2.6).extend(1.0));
    let body = ramp(0.85, 0.25, at.length() + (licks - 0.5) * 1.1);
    Sample::white(body * (0.55 + 0.7 * clouds((curled * 4.0).extend(9.0))) * ramp(0.95, 0.7, at.length()))
}

fn smoke(at: Vec2) -> Sample {
    let billow = |at: Vec2| clouds((at * 2.4).extend(5.0));
    let light = 0.75 + 2.0 * (billow(at + 0.08) - billow(at - 0.08));
    Sample {
        brightness: light,
        coverage: ramp(0.85, 0.3, at.length() + (billow(at) - 0.5) * 0.8) * ramp(0.95, 0.75, at.length()),
    }
}

fn comet(at: Vec2) -> Sample {
    let width = 0.75 * ramp(-1.3, 0.6, at.x) * (1.0 - ((at.x - 0.55).max(0.0) / 0.4).powi(2)).max(0.0).sqrt();
    Sample::white(ramp(width + 1e-3, 0.0, at.y.abs()) * ramp(-0.95, 0.5, at.x))
}

fn flash(at: Vec2) -> Sample {
    let reach = 0.3 + 0.65 * ramp(0.42, 0.72, round_noise(at, 3.2));
    Sample::white(ramp(reach, 0.0, at.length()).powf(1.4) + 0.4 * ramp(0.6, 0.0, at.length()))
}

fn shockwave(at: Vec2) -> Sample {
    Sample::white(ramp(0.4, 0.9, at.length()).powi(3) * ramp(0.92, 0.86, at.length()) * (0.5 + round_noise(at, 4.0)))
}

fn scorch(at: Vec2) -> Sample {
    let reach = 0.45 + 0.7 * round_noise(at, 5.0);
    Sample::white(ramp(reach, 0.1, at.length()) * (0.6 + 0.7 * clouds((at * 7.0).extend(2.0))))
}

fn compass(at: Vec2) -> Sample {
    let radius = at.length();
    let ring = inside((radius - 0.6).abs() - 0.03, SOFT);
    let pointer = inside((at.x + at.y.abs() * 1.3 - 0.88).max(0.6 - radius).max(0.4 - at.x), SOFT);
    Sample::white(ring.max(pointer).max(0.2 * bump(0.6, 0.2, radius) * inside(radius - 0.6, SOFT)))
}

fn bubble(at: Vec2) -> Sample {
    let glint = 0.6 * ramp(0.28, 0.0, at.distance(vec2(-0.38, -0.45)));
    Sample::white((0.08 + ramp(0.45, 0.9, at.length()).powi(4) + glint) * inside(at.length() - 0.88, SOFT))
}

fn runes(at: Vec2) -> Sample {
    const MARKS: f32 = 16.0;
    let radius = at.length();
    let round = at.to_angle() / std::f32::consts::TAU * MARKS;
    let rings =
        inside((radius - 0.86).abs() - 0.022, SOFT / 2.0).max(0.7 * inside((radius - 0.66).abs() - 0.01, SOFT / 2.0));
    // Diamonds and bars take turns.
    let across = (round - round.round()).abs() * 0.3;
    let mark = if round.round() % 2.0 == 0.0 {
        across + (radius - 0.76).abs() - 0.06
    } else {
        (across - 0.012).max((radius - 0.76).abs() - 0.045)
    };
    Sample::white(rings.max(inside(mark, SOFT / 2.0)).max(0.12 * ramp(0.4, 0.86, radius) * inside(radius - 0.86, SOFT)))
}
