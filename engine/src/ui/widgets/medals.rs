//! The medals of the trials. Each has as many studs as its rank, so that colour does not stand alone.

use cinderlock_game::Medal;
use egui::{Align2, Color32, Pos2, Shape, Stroke, vec2};

use super::canvas::{Canvas, Font};
use super::pictograms::clock_hand;
use super::theme::{ALARM, EMBER, INK, PARCHMENT, SLATE};
use crate::content::trials::seconds;

pub(crate) fn name(medal: Medal) -> String {
    format!("{medal:?}")
}

pub(crate) fn colour(medal: Medal) -> Color32 {
    match medal {
        Medal::Gold => Color32::from_rgb(255, 200, 60),
        Medal::Silver => Color32::from_rgb(206, 216, 230),
        _ => Color32::from_rgb(205, 122, 66),
    }
}

/// One that is not `is_lit` has been missed, or has yet to be won.
pub(crate) fn draw(canvas: &Canvas, medal: Medal, centre: Pos2, radius: f32, is_lit: bool) {
    let dimmed = |colour: Color32| if is_lit { colour } else { colour.lerp_to_gamma(SLATE, 0.7) };
    for (side, cloth) in [(-1.0, EMBER.lerp_to_gamma(ALARM, 0.4)), (1.0, ALARM)] {
        let corners = [[0.0, 0.3], [0.6, 0.2], [1.0, 1.25], [0.35, 1.45]];
        let tail = corners.map(|[x, y]| centre + vec2(side * x, y) * radius);
        canvas.add(Shape::convex_polygon(tail.into(), dimmed(cloth), Stroke::new(0.8, INK)));
    }
    let metal = dimmed(colour(medal));
    let (light, dark) =
        (metal.lerp_to_gamma(Color32::WHITE, if is_lit { 0.55 } else { 0.1 }), metal.lerp_to_gamma(INK, 0.45));
    let discs = [(0.0, 1.0 + 1.0 / radius, INK), (0.0, 1.0, dark), (-0.04, 0.94, light), (0.0, 0.88, metal)];
    for (shift, share, fill) in discs.into_iter().chain([(0.0, 0.74, light), (-0.025, 0.7, dark)]) {
        canvas.add(Shape::circle_filled(centre + vec2(shift, shift) * radius, share * radius, fill));
    }
    let (studs, apart, size) = match medal {
        Medal::Gold => (3_u8, 0.34, 0.3),
        Medal::Silver => (2, 0.32, 0.33),
        _ => (1, 0.0, 0.42),
    };
    for stud in 0..studs {
        let at = centre + clock_hand(f32::from(stud) / f32::from(studs)) * apart * radius;
        canvas.stud(at, size * radius, light);
    }
}

/// The three medals side by side, each with its time. Those up to `won` are lit.
pub(crate) fn draw_times(canvas: &Canvas, times: [(Medal, u32); 3], won: Option<Medal>, centre: Pos2, pitch: f32) {
    for ((medal, ticks), place) in times.into_iter().zip([-1.0, 0.0, 1.0]) {
        let at = centre + vec2(place * pitch - 22.0, 0.0);
        draw(canvas, medal, at - vec2(0.0, 2.0), 10.0, won >= Some(medal));
        let words = format!("{} s", seconds(ticks));
        canvas.fitted_label(
            at + vec2(16.0, 0.0),
            Align2::LEFT_CENTER,
            &words,
            Font::Body(16.0),
            PARCHMENT,
            pitch - 32.0,
        );
    }
}
