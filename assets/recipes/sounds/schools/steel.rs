//! Steel clangs, scrapes and rattles.

use super::School;
use crate::sounds::layers::*;
use crate::tools::synth::*;

pub(super) const SOUNDS: School = School {
    bright: &[
        ("cast-thrust", thrust),
        ("cast-link", link),
        ("hit-steel", hit),
        ("cast-dagger", dagger),
        ("hit-sawblade", sawblade_hit),
    ],
    dull: &[("cast-flail", flail), ("cast-sawblade", sawblade), ("cast-dome", dome)],
};

const PLATE: [[f32; 3]; 5] =
    [[1.0, 0.5, 0.16], [1.59, 0.45, 0.13], [2.65, 0.4, 0.1], [4.06, 0.3, 0.07], [6.7, 0.2, 0.04]];
const LINK: &[[f32; 3]] = &[[1.0, 1.0, 0.025], [1.59, 0.8, 0.02], [2.65, 0.6, 0.015]];

fn thrust() -> Vec<i16> {
    let mut kick = tone(glide(160.0, 60.0, 0.04));
    let mut air = noise(37, glide(2600.0, 500.0, 0.2), 1.4);
    master(0.7, 0.7, |time| kick(time) * envelope(0.003, 0.07, time) + air(time) * envelope(0.04, 0.16, time))
}

/// Link rattles like a chain that pays out.
fn link() -> Vec<i16> {
    let mut links = crackle(45, 75.0, 2400.0);
    master(0.7, 0.55, |time| {
        links(time) * envelope(0.02, 0.25, time)
            + 0.5 * bell(830.0, &[[1.0, 1.0, 0.08], [2.4, 0.8, 0.06], [3.9, 0.5, 0.05]], time)
    })
}

fn hit() -> Vec<i16> {
    let mut scrape = noise(109, |_| 3800.0, 1.0);
    struck(0.7, 230.0, |time| bell(415.0, &PLATE, time) + 0.6 * scrape(time) * envelope(0.001, 0.015, time))
}

/// A weight whirls on its chain.
fn flail() -> Vec<i16> {
    mix(
        0.8,
        0.6,
        [
            noise(370, wavering(|_| 480.0, 4.0, 0.45), 4.0).layer(1.1, 0.05, 0.6).pulsing(|_| 4.0),
            chimes(scatter(371, 15, 0.6, [1500.0, 2400.0]), LINK, 0.35),
        ],
    )
}

/// A blade leaves its sheath.
fn dagger() -> Vec<i16> {
    mix(
        0.45,
        0.55,
        [
            noise(372, glide(2600.0, 7500.0, 0.07), 4.0).layer(0.9, 0.06, 0.025),
            chimes([[0.07, 1865.0]], &PLATE, 0.9),
            noise(373, glide(1500.0, 600.0, 0.08), 3.0).layer(0.5, 0.03, 0.04).after(0.07),
        ],
    )
}

/// A saw spins up.
fn sawblade() -> Vec<i16> {
    mix(
        0.9,
        0.55,
        [
            voice(glide(60.0, 560.0, 0.25), [1700.0, 3300.0]).layer(1.0, 0.1, 0.45),
            noise(374, glide(1500.0, 4500.0, 0.3), 5.0).layer(0.4, 0.2, 0.35).pulsing(glide(12.0, 45.0, 0.3)),
            chimes([[0.0, 622.0]], &PLATE, 0.6),
        ],
    )
}

/// The saw bites, and slows.
fn sawblade_hit() -> Vec<i16> {
    mix(
        0.45,
        0.75,
        [
            blow(230.0, 0.9),
            voice(wavering(glide(900.0, 520.0, 0.12), 55.0, 0.03), [2300.0, 4100.0]).layer(3.5, 0.004, 0.12),
            crackle(375, 2000.0, 5600.0).layer(0.6, 0.004, 0.1),
        ],
    )
}

/// Plates slide together, and shut.
fn dome() -> Vec<i16> {
    mix(
        0.9,
        0.65,
        [
            chimes([[0.0, 700.0], [0.06, 830.0], [0.12, 990.0]], LINK, 0.6),
            noise(376, glide(900.0, 2600.0, 0.15), 6.0).layer(0.35, 0.15, 0.02),
            chimes(
                [[0.19, 208.0], [0.19, 211.0]],
                &[[1.0, 0.5, 0.35], [1.59, 0.5, 0.3], [2.65, 0.45, 0.25], [4.06, 0.35, 0.2], [6.7, 0.2, 0.12]],
                0.7,
            ),
            blow(200.0, 0.7).after(0.19),
        ],
    )
}
