//! The live previews of spells, as the whole game draws them.

use cinderlock_game::{Growth, Rules};
use cinderlock_mdx::Image;

use super::couch::*;
use super::screens::Studio;
use crate::config::Quality;
use crate::gfx::FrameStats;

const SIZE: [u32; 2] = [640, 480];

/// Runs so many frames of a tenth of a second, and returns the last with what it took.
fn play(studio: &mut Studio, frames: usize) -> (Image, FrameStats) {
    let target = studio.graphics.offscreen(SIZE).unwrap();
    for _ in 0..frames {
        assert!(
            studio.graphics.frame(&mut studio.app, 0.1, Default::default(), target.texture()).unwrap().is_continue()
        );
    }
    (studio.graphics.read(&target).unwrap(), studio.app.last_frame)
}

#[test]
fn a_handheld_draws_two_of_four_previews_in_a_frame_and_in_its_one_submit() {
    let mut couch = Couch::under(Rules::party(), Growth::Draft, &PADS, 0);
    let (_, frame) = Studio::new().with(&mut couch.stack, SIZE, |studio| play(studio, 6));
    assert_eq!((frame.stats.passes, frame.submits), (3, 1));
}

#[test]
fn at_high_quality_every_card_has_a_preview() {
    let mut couch = Couch::under(Rules::party(), Growth::Draft, &PADS[..2], 0);
    Studio::new().with(&mut couch.stack, SIZE, |studio| {
        let (_, handheld) = play(studio, 3);
        studio.graphics.set_quality(Some(Quality::High), 100);
        let (_, high) = play(studio, 2);
        studio.save("draft-high", SIZE);
        assert_eq!((handheld.stats.passes, high.stats.passes), (1 + 2, 9 * (1 + 3)));
    });
}

#[test]
fn the_shops_preview_moves_while_the_rest_of_its_panel_stands_still() {
    let mut couch = Couch::under(Rules::classic(), Growth::Shop, &[PAD], 1);
    let [before, after] =
        Studio::new().with(&mut couch.stack, SIZE, |studio| [2, 5].map(|frames| play(studio, frames).0));
    let changes_in = |columns: std::ops::Range<usize>| {
        let places = (320..395).flat_map(|y| columns.clone().map(move |x| y * 640 + x));
        places.filter(|&at| before.pixels()[at][0].abs_diff(after.pixels()[at][0]) > 60).count()
    };
    assert!(changes_in(20..180) > 100 && changes_in(220..600) == 0);
}
