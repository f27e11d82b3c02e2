//! Bars, shades and small pictures.

use egui::emath::GuiRounding;
use egui::{Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::Canvas;
use crate::ui::widgets::icon_atlas::AtlasIcon;
use crate::ui::widgets::pictograms::clock_hand;
use crate::ui::widgets::theme::{GOLD, INK};

const CROWN: [[f32; 2]; 7] =
    [[-0.8, 0.6], [-1.0, -0.55], [-0.42, -0.05], [0.0, -0.8], [0.42, -0.05], [1.0, -0.55], [0.8, 0.6]];

impl Canvas<'_> {
    /// A strip that fades out to both sides.
    pub(crate) fn ribbon(&self, rect: Rect, colour: Color32) {
        let (left, rest) = rect.split_left_right_at_fraction(0.3);
        let (middle, right) = rest.split_left_right_at_fraction(4.0 / 7.0);
        self.wash(left, [Color32::TRANSPARENT, colour]);
        self.wash(middle, [colour, colour]);
        self.wash(right, [colour, Color32::TRANSPARENT]);
    }

    /// A rectangle with these colours at its left and its right.
    pub(crate) fn wash(&self, rect: Rect, [left, right]: [Color32; 2]) {
        self.triangles(|mesh| {
            mesh.add_colored_rect(rect, left);
            mesh.vertices
                .iter_mut()
                .filter(|corner| corner.pos.x > rect.left())
                .for_each(|corner| corner.color = right);
        });
    }

    /// Darkens the whole screen, with these opacities at its top and its bottom.
    pub(crate) fn shade(&self, top: u8, bottom: u8) {
        let colours = [INK.gamma_multiply_u8(top), INK.gamma_multiply_u8(bottom)];
        self.gradient_rects([(self.screen, colours)]);
    }

    /// Darkens all but `hole`, for a portrait there is a part of the scene.
    pub(crate) fn shade_around(&self, hole: Rect, opacity: u8) {
        let band = self.screen.with_min_y(hole.top()).with_max_y(hole.bottom());
        let (above, below) = (self.screen.with_max_y(hole.top()), self.screen.with_min_y(hole.bottom()));
        let parts = [above, below, band.with_max_x(hole.left()), band.with_min_x(hole.right())];
        self.gradient_rects(parts.map(|part| (part, [INK.gamma_multiply_u8(opacity); 2])));
    }

    /// Each share is drawn from the left, over those before it, so the longest comes first.
    pub(crate) fn bar(&self, rect: Rect, shares: &[(f32, Color32)]) {
        let fills = shares.iter().map(|&(share, colour)| {
            let right = rect.left() + rect.width() * share.clamp(0.0, 1.0);
            (rect.with_max_x(right), [colour, colour.lerp_to_gamma(INK, 0.3)])
        });
        self.gradient_rects([(rect.expand(1.3), [INK; 2])].into_iter().chain(fills));
    }

    /// Rectangles, each with its colours at the top and at the bottom. They lie on whole pixels, so need no smoothing.
    pub(crate) fn gradient_rects(&self, rects: impl IntoIterator<Item = (Rect, [Color32; 2])>) {
        let pixels_per_unit = self.unit * self.ui.painter().pixels_per_point();
        self.triangles(|mesh| {
            for (rect, [top, bottom]) in rects {
                mesh.add_colored_rect(rect.round_to_pixels(pixels_per_unit), top);
                for bottom_corner in mesh.vertices.iter_mut().rev().take(2) {
                    bottom_corner.color = bottom;
                }
            }
        });
    }

    /// Darkens `square` from where a clock's hand is after `turns` round to the top, and draws the hand.
    pub(crate) fn sweep(&self, square: Rect, turns: f32, shade: Color32, hand: Color32) {
        let on_edge = |turns: f32| {
            let way = clock_hand(turns);
            square.center() + way / way.abs().max_elem() * square.size() / 2.0
        };
        let corners = [0.125, 0.375, 0.625, 0.875, 1.0].into_iter().filter(|&corner| corner > turns);
        self.triangles(|mesh| {
            for point in [square.center(), on_edge(turns)].into_iter().chain(corners.map(on_edge)) {
                mesh.colored_vertex(point, shade);
            }
            for index in 2..mesh.vertices.len() as u32 {
                mesh.add_triangle(0, index - 1, index);
            }
        });
        self.add(Shape::line_segment([square.center(), on_edge(turns)], Stroke::new(1.2, hand)));
    }

    /// A polygon whose whole outline can be seen from `centre`.
    pub(crate) fn triangle_fan(&self, centre: Pos2, outline: &[Pos2], fill: Color32, edge: Stroke) {
        self.triangles(|mesh| {
            for &point in [centre].iter().chain(outline) {
                mesh.colored_vertex(point, fill);
            }
            let count = outline.len() as u32;
            for index in 1..=count {
                mesh.add_triangle(0, index, index % count + 1);
            }
        });
        self.outline(outline, edge);
    }

    pub(crate) fn atlas_icon(&self, icon: AtlasIcon, centre: Pos2, radius: f32, colour: Color32) {
        let font = FontId::proportional((2.0 * radius * self.unit).round().max(1.0));
        let galley = self.galley(icon.code_point().encode_utf8(&mut [0; 4]), font);
        self.ui.painter().galley(centre * self.unit - galley.mesh_bounds.center().to_vec2(), galley, colour);
    }

    pub(crate) fn emblem(&self, seat: usize, centre: Pos2, radius: f32) {
        let look = self.seats[seat];
        self.atlas_icon(AtlasIcon::EmblemEdge(look.emblem), centre, radius, INK);
        // It is made a little paler, or a dark one would be lost in its edge.
        self.atlas_icon(
            AtlasIcon::Emblem(look.emblem),
            centre,
            radius,
            look.colour.lerp_to_gamma(Color32::WHITE, 0.18),
        );
    }

    /// The mark of the match's leader.
    pub(crate) fn cup(&self, centre: Pos2, radius: f32) {
        self.atlas_icon(AtlasIcon::CupEdge, centre, radius, INK);
        self.atlas_icon(AtlasIcon::Cup, centre, radius, GOLD);
    }

    /// The mark of a king.
    pub(crate) fn crown(&self, centre: Pos2, radius: f32) {
        let outline = CROWN.map(|point| centre + Vec2::from(point) * radius);
        self.triangle_fan(centre + vec2(0.0, 0.4 * radius), &outline, GOLD, Stroke::new(1.2, INK));
    }
}
