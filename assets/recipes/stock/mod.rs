//! Substitutes for Warcraft III's stock textures, painted from their names and from how models use them.
//!
//! Alpha is straight. Most are grey, since `cinderlock_assets::stock` gives each name its tint.

mod canvas;
mod lights;
mod matter;
mod puffs;
mod rings;
mod streaks;
mod surfaces;
#[cfg(test)]
mod tests;

use canvas::{light, sheet, sprite, strip};
use cinderlock_mdx::Image;
use glam::{Vec2Swizzles, Vec4};

use crate::tools::paint::picture;

type Named = (&'static str, fn() -> Image);

pub(crate) const PICTURES: &[Named] = &[
    ("stock-glow", || light(64, lights::glow)),
    ("stock-halo", || light(64, lights::halo)),
    ("stock-flare", || light(128, lights::flare)),
    ("stock-lens-flare", || light(128, lights::lens_flare)),
    ("stock-star4", || light(64, lights::four_points)),
    ("stock-star6", || light(64, lights::six_points)),
    ("stock-star8", || light(128, lights::eight_points)),
    ("stock-burst", || light(128, lights::burst)),
    ("stock-sparkles", || sheet(4, 32, lights::sparkle)),
    ("stock-snowflake", || light(64, lights::snowflake)),
    ("stock-energy", || light(128, lights::energy)),
    ("stock-wisp", || light(128, lights::wisp)),
    ("stock-swirl", || light(128, lights::swirl)),
    ("stock-shockwave", || light(256, rings::shockwave)),
    ("stock-blast", || light(256, rings::blast)),
    ("stock-ripple", || light(256, rings::ripple)),
    ("stock-fire-ring", || light(256, rings::fire)),
    ("stock-ring", || light(128, rings::plain)),
    ("stock-bubble", || light(64, rings::bubble)),
    ("stock-rune-circle", || light(256, rings::rune_circle)),
    ("stock-rune", || light(64, rings::rune)),
    ("stock-ribbon", || strip(128, streaks::ribbon)),
    ("stock-blur", || strip(64, streaks::blur)),
    ("stock-gradient", || strip(64, streaks::gradient)),
    ("stock-bolt-across", || strip(128, streaks::bolt)),
    ("stock-bolt-down", || strip(128, |place| streaks::bolt(place.yx()))),
    ("stock-zap", || light(128, streaks::zap)),
    ("stock-lightning-ball", || light(128, streaks::lightning_ball)),
    ("stock-smoke", || sprite(128, puffs::smoke)),
    ("stock-dust", || sprite(64, puffs::dust)),
    ("stock-flame", || light(128, puffs::flame)),
    ("stock-shadow", || sprite(64, puffs::shadow)),
    ("stock-mod-glow", || picture(64, puffs::modulating_glow)),
    ("stock-mod-smoke", || picture(128, puffs::modulating_smoke)),
    ("stock-clouds", || sheet(8, 32, puffs::cloud)),
    ("stock-clouds-fade", || sheet(8, 32, puffs::fading_cloud)),
    ("stock-clouds-fire", || sheet(8, 32, puffs::burning_cloud)),
    ("stock-mod-clouds", puffs::modulating_clouds),
    ("stock-rock", || sprite(64, matter::rock)),
    ("stock-ember", || sprite(64, matter::ember)),
    ("stock-splash", || sprite(128, matter::splash)),
    ("stock-drops", || sprite(64, matter::drops)),
    ("stock-foam", || sprite(64, matter::foam)),
    ("stock-cracks", || sprite(128, matter::cracks)),
    ("stock-leaf", || sprite(32, matter::leaf)),
    ("stock-planks", || sheet(2, 32, matter::plank)),
    ("stock-plain", || picture(32, |_| Vec4::ONE)),
    ("stock-water", || picture(128, surfaces::water)),
    ("stock-lava", || picture(128, surfaces::lava)),
    ("stock-crystal", || picture(128, surfaces::crystal)),
    ("stock-marble", || picture(128, surfaces::marble)),
    ("stock-flesh", || picture(64, surfaces::flesh)),
    ("stock-night-sky", || picture(256, surfaces::night_sky)),
    ("stock-environment", || picture(128, surfaces::environment)),
];
