//! Slabs of slate in metal frames: cards, buttons and panels.

use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{Align2, Color32, FontId, Galley, Id, Pos2, Rect, Stroke, Vec2, vec2};

use super::Canvas;
use super::text::Font;
use crate::ui::widgets::icon_atlas::AtlasIcon;
use crate::ui::widgets::pictograms::clock_hand;
use crate::ui::widgets::theme::{BRASS, FLAME, GOLD, INK, PARCHMENT, SLATE};

/// The side of the slate's picture in the atlas, in points.
const SLATE_SIDE: f32 = 256.0;
/// That picture covers this many units, and is stretched over a slab that is larger.
const SLATE_SPAN: f32 = 380.0;
const MAX_CORNER_CUT: f32 = 8.0;
const PLATE_FRAME: f32 = 2.4;
const PANEL_FRAME: f32 = 6.0;
const TO_LIGHT: Vec2 = vec2(-0.4, -0.9);
const BUTTON: Color32 = Color32::from_rgb(84, 66, 78);
const LIT_BUTTON: Color32 = Color32::from_rgb(196, 62, 20);

/// The corners of `rect` with its corners clipped, clockwise, and moved in by `inset`.
fn octagon(rect: Rect, inset: f32) -> [Pos2; 8] {
    let cut = ((rect.height() / 6.0).min(MAX_CORNER_CUT) - 0.59 * inset).max(0.0);
    let rect = rect.shrink(inset);
    let (across, down) = (vec2(cut, 0.0), vec2(0.0, cut));
    [
        rect.left_top() + down,
        rect.left_top() + across,
        rect.right_top() - across,
        rect.right_top() + down,
        rect.right_bottom() - down,
        rect.right_bottom() - across,
        rect.left_bottom() + across,
        rect.left_bottom() - down,
    ]
}

/// `metal` where it faces the light by `light`, from -1 to 1.
fn shine(metal: Color32, light: f32) -> Color32 {
    if light > 0.0 { metal.lerp_to_gamma(PARCHMENT, 0.5 * light) } else { metal.lerp_to_gamma(INK, -0.65 * light) }
}

impl Canvas<'_> {
    /// A slab of the colour `fill` in a thin frame.
    pub(crate) fn plate(&self, rect: Rect, fill: Color32, edge: Color32) {
        self.slab(rect, fill.to_opaque());
        self.frame(rect, PLATE_FRAME, edge);
    }

    /// A plate for a whole menu, with a heavy frame and studs at its corners.
    pub(crate) fn panel(&self, rect: Rect) {
        self.cover(rect);
        self.slab(rect, SLATE);
        self.frame(rect, PANEL_FRAME, BRASS);
        let inner = rect.shrink(PANEL_FRAME);
        for corner in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
            self.stud(corner, 10.0, GOLD);
        }
        self.stud(rect.center_top() + vec2(0.0, 2.0), 10.0, FLAME);
    }

    /// The face of a button, which burns while it is selected.
    pub(crate) fn button_face(&self, rect: Rect, is_selected: bool) {
        if is_selected {
            self.plate(rect, LIT_BUTTON.lerp_to_gamma(FLAME, 0.25 * self.pulse()), GOLD);
        } else {
            self.plate(rect, BUTTON, BRASS.lerp_to_gamma(INK, 0.25));
        }
    }

    pub(crate) fn button(&self, rect: Rect, label: &str, is_selected: bool) {
        self.button_face(rect, is_selected);
        let font = Font::Heading(0.55 * rect.height());
        self.fitted_text(rect.center(), Align2::CENTER_CENTER, label, font, PARCHMENT, rect.width() - 12.0);
    }

    /// A cut stone with four facets.
    pub(crate) fn stud(&self, centre: Pos2, radius: f32, colour: Color32) {
        let corners = [0.0, 0.25, 0.5, 0.75].map(|turns| centre + clock_hand(turns) * radius);
        self.triangles(|mesh| {
            for (index, light) in [0.3, -0.9, -0.3, 1.0].into_iter().enumerate() {
                let first = mesh.vertices.len() as u32;
                for point in [centre, corners[index], corners[(index + 1) % 4]] {
                    mesh.colored_vertex(point, shine(colour, light));
                }
                mesh.add_triangle(first, first + 1, first + 2);
            }
        });
        self.outline(&corners, Stroke::new(1.2, INK));
    }

    /// A ridge of metal just inside `rect`, lit from the top left.
    pub(crate) fn frame(&self, rect: Rect, width: f32, metal: Color32) {
        let rings = [0.0, 0.5 * width, width].map(|inset| octagon(rect, inset));
        self.triangles(|mesh| {
            for side in 0..8 {
                let light = clock_hand((side as f32 - 1.0) / 8.0).dot(TO_LIGHT);
                for (band, light) in [(0, light), (1, -0.5 * light - 0.15)] {
                    let first = mesh.vertices.len() as u32;
                    for (ring, corner) in [(band, side), (band, side + 1), (band + 1, side), (band + 1, side + 1)] {
                        let point = rings[ring][corner % 8];
                        let fall = 0.4 * (point.x - rect.center().x) / rect.width();
                        mesh.colored_vertex(point, shine(metal, (light - fall).clamp(-1.0, 1.0)));
                    }
                    mesh.add_triangle(first, first + 1, first + 2);
                    mesh.add_triangle(first + 1, first + 3, first + 2);
                }
            }
        });
        self.outline(&octagon(rect, -0.3), Stroke::new(1.2, INK));
    }

    /// Slate that darkens toward its foot.
    fn slab(&self, rect: Rect, colour: Color32) {
        let key = Id::unique(([rect.min.x, rect.min.y, rect.max.x, rect.max.y, self.unit].map(f32::to_bits), colour));
        self.ui.painter().galley(Pos2::ZERO, self.kept(key, || self.slab_galley(rect, colour).into()), colour);
    }

    /// Only text is told where things lie in the atlas, which may yet grow in this frame. So the slab is a glyph with
    /// another mesh, and shares its draw with everything else.
    fn slab_galley(&self, rect: Rect, colour: Color32) -> Galley {
        let glyph =
            self.galley(AtlasIcon::Slate.code_point().encode_utf8(&mut [0; 4]), FontId::proportional(SLATE_SIDE));
        let mut galley = Arc::unwrap_or_clone(glyph);
        let Some(placed) = galley.rows.first_mut() else { return galley };
        placed.pos = Pos2::ZERO;
        let row = Arc::make_mut(&mut placed.row);
        // egui would not tint a glyph that it knew to have colours of its own.
        row.glyphs.clear();
        let mesh = &mut row.visuals.mesh;
        let picture =
            mesh.vertices.iter().fold(Rect::NOTHING, |all, vertex| all | Rect::from_pos(vertex.uv)).shrink(1.0);
        let share = (rect.size() / SLATE_SPAN).min(Vec2::splat(1.0));
        let start = (Vec2::splat(1.0) - share) * (rect.center().x * 0.013 + rect.center().y * 0.007).fract().abs();
        let vertex = |point: Pos2| {
            let within = (point - rect.min) / rect.size();
            let color = colour.lerp_to_gamma(INK, 0.55 * within.y);
            Vertex { pos: point * self.unit, uv: picture.lerp_inside(start + within * share), color }
        };
        mesh.vertices = octagon(rect, 1.0).map(vertex).into();
        mesh.indices = (1..7).flat_map(|corner| [0, corner, corner + 1]).collect();
        row.visuals.mesh_bounds = rect * self.unit;
        galley.mesh_bounds = rect * self.unit;
        galley
    }
}
