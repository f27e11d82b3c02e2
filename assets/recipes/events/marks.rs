//! Blood, and the large marks that spells and buildings leave.

use cinderlock_mdx::{FilterMode, Splat};

use super::sheets::{BLOOD_ACROSS, BLOOD_FRAMES, MARKS_ACROSS, Mark};
use crate::tools::paint::rgb;

/// One cell of a sheet, which appears at once, stays for `stay_ms` and fades for as long again.
pub(super) fn splat(sheet: &str, across: u32, cell: u32, scale: f32, colour: u32, stay_ms: u32) -> Splat {
    let mut splat = Splat::new(&format!("event-sheet-{sheet}.png"), scale);
    [splat.rows, splat.columns] = [across; 2];
    [splat.life_cells, splat.decay_cells] = [[cell, cell, 1]; 2];
    splat.colours = [0.0, 0.9, 0.0].map(|alpha| rgb(colour).with_w(alpha));
    [splat.life_ms, splat.pause_ms, splat.decay_ms] = [80, stay_ms, stay_ms];
    splat
}

/// Makes a splat shine, and cool to `last_colour` as it fades.
pub(super) fn glowing(mut splat: Splat, last_colour: u32) -> Splat {
    splat.filter_mode = FilterMode::Additive;
    splat.colours[2] = rgb(last_colour);
    splat
}

/// Makes a splat play `count` cells from its own over `life_ms`, and keep the last.
fn spreading(mut splat: Splat, count: u32, life_ms: u32) -> Splat {
    let last = splat.life_cells[0] + count - 1;
    splat.life_cells[1] = last;
    splat.decay_cells = [last, last, 1];
    splat.colours[0] = splat.colours[1];
    splat.life_ms = life_ms;
    splat
}

pub(super) fn blood(colours: &[(&str, u32)]) -> Vec<(String, Splat)> {
    let mut splats = Vec::new();
    for &(name, colour) in colours {
        for (size, scale) in [("small", 30.0), ("large", 55.0)] {
            for variant in 0..2 {
                let stain = splat("blood", BLOOD_ACROSS, variant * BLOOD_FRAMES, scale, colour, 4000);
                let mut stain = spreading(stain, BLOOD_FRAMES, 450);
                // It darkens as it dries.
                stain.colours[2] = rgb(colour) * 0.4;
                splats.push((format!("blood-{name}-{size}-{variant}"), stain));
            }
        }
    }
    splats
}

pub(super) fn large_marks() -> Vec<(String, Splat)> {
    let mark = |mark: Mark, scale, colour, stay_ms| splat("marks", MARKS_ACROSS, mark as u32, scale, colour, stay_ms);
    let ripple = |scale| {
        let mut ripple = spreading(mark(Mark::Ripple, scale, 0xb8dcf0, 0), 3, 300);
        ripple.colours[1].w = 0.4;
        ripple.decay_ms = 200;
        ripple
    };
    let marks = [
        ("scorch-small", mark(Mark::Scorch, 90.0, 0x241c18, 4000)),
        ("scorch-large", mark(Mark::Scorch, 170.0, 0x241c18, 5000)),
        ("crater-small", mark(Mark::Crater, 80.0, 0x665444, 4000)),
        ("crater-large", mark(Mark::Crater, 200.0, 0x665444, 5000)),
        ("dirt-small", mark(Mark::Dirt, 110.0, 0x6c5438, 4000)),
        ("dirt-large", mark(Mark::Dirt, 190.0, 0x6c5438, 5000)),
        ("cracks", mark(Mark::Cracks, 180.0, 0x40342c, 2000)),
        ("runes-blue", glowing(mark(Mark::Runes, 140.0, 0x78b8ff, 1200), 0x2040c0)),
        ("runes-violet", glowing(mark(Mark::Runes, 140.0, 0xb860f0, 1200), 0x501880)),
        ("embers", glowing(mark(Mark::Embers, 160.0, 0xff8428, 2000), 0xa01400)),
        ("ripple-small", ripple(28.0)),
        ("ripple-large", ripple(55.0)),
    ];
    marks.map(|(name, splat)| (name.into(), splat)).into()
}
