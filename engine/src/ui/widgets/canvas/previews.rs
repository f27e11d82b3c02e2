//! Room for the live previews of spells.

use cinderlock_game::sim::Known;
use egui::emath::GuiRounding;
use egui::{Color32, Rect, Shape, pos2};

use super::Canvas;
use crate::gfx::inset_texture;
use crate::scene::{MAX_PREVIEWS, Preview, Subject};

impl Canvas<'_> {
    /// Fills `rect` with a loop of `known` at work, cast by a warlock that looks like `seat`'s.
    ///
    /// It returns false, and draws nothing, if the frame has all the previews that it can have.
    pub(crate) fn preview(&self, rect: Rect, known: Known, seat: Option<usize>) -> bool {
        let pixels_per_point = self.ui.painter().pixels_per_point();
        let in_points = (rect * self.unit).round_to_pixels(pixels_per_point);
        let subject = Subject { known, seat };
        let mut previews = self.previews.borrow_mut();
        let index = previews.iter().position(|preview| preview.subject == subject).unwrap_or(previews.len());
        if index == MAX_PREVIEWS {
            return false;
        }
        if index == previews.len() {
            let size = [in_points.width(), in_points.height()];
            previews
                .push(Preview { subject, size: size.map(|side| (side * pixels_per_point).round().max(1.0) as u32) });
        }
        // A scene's alpha is not its cover, so the picture is only right over black.
        self.gradient_rects([(rect, [Color32::BLACK; 2])]);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.ui.painter().add(Shape::image(inset_texture(index), in_points, whole, Color32::WHITE));
        true
    }

    /// The previews that have been asked for, in the order of their pictures.
    pub(crate) fn take_previews(&self) -> Vec<Preview> {
        self.previews.take()
    }
}
