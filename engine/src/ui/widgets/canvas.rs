//! The game's colours and its few kinds of stroke, in units that scale with the screen.

use std::cell::{Cell, RefCell};
use std::f32::consts::TAU;
use std::sync::Arc;

use cinderlock_game::MAX_SEATS;
use egui::emath::{GuiRounding, TSTransform};
use egui::epaint::Direction;
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontFamily, FontId, Galley, IdMap, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::icon_atlas::AtlasIcon;
use crate::client::View;
use crate::config::pop_grapheme;
use crate::gfx::{DISPLAY_FAMILY, HEADING_FAMILY};
use crate::input::{Device, GlyphStyle, Key};

pub(crate) const INK: Color32 = Color32::from_rgb(14, 9, 14);
pub(crate) const PLATE: Color32 = Color32::from_rgba_premultiplied(22, 15, 22, 235);
pub(crate) const BRASS: Color32 = Color32::from_rgb(168, 128, 66);
pub(crate) const GOLD: Color32 = Color32::from_rgb(255, 208, 112);
pub(crate) const PARCHMENT: Color32 = Color32::from_rgb(243, 232, 212);
pub(crate) const ASH: Color32 = Color32::from_rgb(168, 156, 156);
pub(crate) const FLAME: Color32 = Color32::from_rgb(255, 126, 38);
pub(crate) const EMBER: Color32 = Color32::from_rgb(112, 32, 14);
pub(crate) const GREEN: Color32 = Color32::from_rgb(120, 226, 110);
/// Ten pixels on a handheld.
const SMALLEST_TEXT: f32 = 12.5;

pub(crate) fn opaque(colour: glam::Vec3) -> Color32 {
    let [red, green, blue] = colour.to_array().map(|channel| (channel * 255.0).round() as u8);
    Color32::from_rgb(red, green, blue)
}

#[derive(Clone, Copy)]
pub(crate) enum Font {
    Body(f32),
    Heading(f32),
}

/// What the mouse has done in this frame.
#[derive(Clone, Copy)]
pub(crate) enum Click {
    /// A prompt, which stands for its key.
    Key(Key),
    /// With no `step` it has only come onto the row.
    Row {
        menu: Option<Device>,
        row: usize,
        step: Option<i32>,
    },
    Tile {
        place: [usize; 2],
        confirms: bool,
    },
}

/// The screen, 720 units tall on a large one and never less than 800 × 600.
pub(crate) struct Canvas<'a> {
    ui: &'a egui::Ui,
    /// In egui's points.
    unit: f32,
    pub(crate) screen: Rect,
    /// Of the device that was touched last.
    pub(crate) glyphs: GlyphStyle,
    /// Each seat's colour and emblem.
    looks: [(Color32, usize); MAX_SEATS],
    click: Cell<Option<Click>>,
    /// Twelve cards repeat the same icons and digits, and egui allocates even to find a line in its own cache.
    galleys: RefCell<IdMap<Arc<Galley>>>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(ui: &'a egui::Ui, view: &View) -> Self {
        let look = |index| view.seats.get(index).map(|seat| (opaque(view.colour(index)), seat.profile.emblem));
        let looks = std::array::from_fn(|index| look(index).unwrap_or((ASH, 0)));
        let (click, galleys) = Default::default();
        Self { ui, unit: 1.0, screen: Rect::ZERO, glyphs: GlyphStyle::Keys, looks, click, galleys }
            .for_people(100, GlyphStyle::Keys)
    }

    pub(crate) fn for_people(self, percent: u8, glyphs: GlyphStyle) -> Self {
        let size = self.ui.ctx().content_rect().size();
        let wanted = (size.y / 720.0).max(0.8) * f32::from(percent) / 100.0;
        let unit = wanted.min(size.y / 600.0).min(size.x / 800.0).max(0.1);
        Self { unit, screen: Rect::from_min_size(Pos2::ZERO, size / unit), glyphs, ..self }
    }

    pub(crate) fn colour(&self, seat: usize) -> Color32 {
        self.looks[seat].0
    }

    /// The same, light enough to write in.
    pub(crate) fn ink(&self, seat: usize) -> Color32 {
        self.colour(seat).lerp_to_gamma(Color32::WHITE, 0.45)
    }

    /// From 0 to 1 and back, about once a second.
    pub(crate) fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.ui.input(|input| input.time) * 5.0).sin() as f32
    }

    pub(crate) fn width_of(&self, text: &str, font: Font) -> f32 {
        self.galley(text, self.font_id(font, text)).size().x / self.unit
    }

    fn galley(&self, text: &str, font: FontId) -> Arc<Galley> {
        let mut galleys = self.galleys.borrow_mut();
        let known = galleys.entry(egui::Id::unique((text, &font)));
        Arc::clone(known.or_insert_with(|| self.ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER)))
    }

    /// From a place in the camera's picture.
    pub(crate) fn place(&self, seen: glam::Vec2) -> Pos2 {
        self.screen.center() + vec2(seen.x, -seen.y) * self.screen.size() / 2.0
    }

    pub(crate) fn add(&self, mut shape: Shape) {
        shape.transform(TSTransform::from_scaling(self.unit));
        self.ui.painter().add(shape);
    }

    /// Text with a dark edge, so that it reads on stone and on lava. Returns where it went.
    pub(crate) fn text(&self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Color32) -> Rect {
        let (painter, font) = (self.ui.painter(), self.font_id(font, text));
        let edge = (font.size / 26.0).max(1.0);
        let galley = self.galley(text, font);
        let rect = anchor.anchor_size(at * self.unit, galley.size());
        let ink = INK.gamma_multiply_u8(colour.a());
        let strokes =
            [([-1.0, 0.0], ink), ([1.0, 0.0], ink), ([0.0, -1.0], ink), ([0.0, 1.6], ink), ([0.0; 2], colour)];
        painter.extend(
            strokes.map(|(offset, colour)| Shape::galley(rect.min + Vec2::from(offset) * edge, galley.clone(), colour)),
        );
        rect / self.unit
    }

    /// Text with no edge, at a fifth of the cost, for where it lies on a dark plate.
    pub(crate) fn label(&self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Color32) -> Rect {
        let galley = self.galley(text, self.font_id(font, text));
        let rect = anchor.anchor_size(at * self.unit, galley.size());
        self.ui.painter().galley(rect.min, galley, colour);
        rect / self.unit
    }

    /// [`text`](Self::text), made smaller to fit `width`, and cut short where it would be too small to read.
    pub(crate) fn fitted_text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: Font,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let wanted = self.width_of(text, font);
        if wanted <= width {
            return self.text(at, anchor, text, font, colour);
        }
        let shrunk = |size: f32| ((size * width / wanted * self.unit).floor() / self.unit).max(SMALLEST_TEXT.min(size));
        let font = match font {
            Font::Body(size) => Font::Body(shrunk(size)),
            Font::Heading(size) => Font::Heading(shrunk(size)),
        };
        let mut text = text.to_owned();
        while self.width_of(&text, font) > width + 1.0 && text.chars().count() > 2 {
            text = text.trim_end_matches('…').into();
            pop_grapheme(&mut text);
            text.push('…');
        }
        self.text(at, anchor, &text, font, colour)
    }

    /// Centred lines, wrapped at `width`, with their top at `at`.
    pub(crate) fn paragraph(&self, at: Pos2, text: &str, size: f32, colour: Color32, width: f32) {
        let mut job = LayoutJob::simple(text.into(), self.font_id(Font::Body(size), text), colour, width * self.unit);
        job.halign = egui::Align::Center;
        self.ui.painter().galley(at * self.unit, self.ui.painter().layout_job(job), colour);
    }

    /// Whole sizes only, or dragging a window's corner would fill the glyph atlas.
    fn font_id(&self, font: Font, text: &str) -> FontId {
        let (size, family) = match font {
            Font::Body(size) => (size, FontFamily::Proportional),
            // The display face has few signs, and is for large sizes.
            Font::Heading(size @ 19.0..)
                if text.chars().all(|sign| sign.is_ascii_alphanumeric() || " .,:!?-'·✔".contains(sign)) =>
            {
                (size, FontFamily::Name(DISPLAY_FAMILY.into()))
            }
            Font::Heading(size) => (size, FontFamily::Name(HEADING_FAMILY.into())),
        };
        FontId::new((size * self.unit).round().max(1.0), family)
    }

    /// Text of any length, wrapped at `width`, on a plate that fits it.
    pub(crate) fn plated_text(&self, centre: Pos2, text: &str, size: f32, width: f32) {
        let font = self.font_id(Font::Body(size), text);
        let galley = self.ui.painter().layout(text.into(), font, PARCHMENT, width * self.unit);
        let rect = Rect::from_center_size(centre, galley.size() / self.unit);
        self.plate(rect.expand2(vec2(18.0, 10.0)), PLATE, BRASS);
        self.ui.painter().galley(rect.min * self.unit, galley, PARCHMENT);
    }

    /// A dark plate with clipped corners.
    pub(crate) fn plate(&self, rect: Rect, fill: Color32, edge: Color32) {
        let cut = (rect.height() / 4.0).min(9.0);
        let corners = [
            (rect.left_top(), 1.0, 1.0),
            (rect.right_top(), -1.0, 1.0),
            (rect.right_bottom(), -1.0, -1.0),
            (rect.left_bottom(), 1.0, -1.0),
        ];
        let outline = corners.iter().flat_map(|&(corner, x, y)| {
            let cuts = [corner + vec2(0.0, y * cut), corner + vec2(x * cut, 0.0)];
            if x * y > 0.0 { cuts } else { [cuts[1], cuts[0]] }
        });
        self.add(Shape::convex_polygon(outline.collect(), fill, Stroke::new(1.6, edge)));
    }

    /// A plate for a whole menu, with a second line round it and studs at its corners.
    pub(crate) fn panel(&self, rect: Rect) {
        self.add(
            egui::epaint::RectShape::filled(rect.expand(10.0), 20.0, INK.gamma_multiply(0.7))
                .with_blur_width(40.0)
                .into(),
        );
        self.plate(rect, PLATE.to_opaque(), BRASS);
        let inner = rect.shrink(6.0);
        self.add(Shape::gradient_rect(
            inner.with_max_y(inner.top() + 90.0),
            Direction::TopDown,
            [EMBER.gamma_multiply(0.55), Color32::TRANSPARENT],
        ));
        self.add(Shape::rect_stroke(
            inner,
            0.0,
            Stroke::new(1.0, BRASS.gamma_multiply(0.45)),
            egui::StrokeKind::Middle,
        ));
        for corner in
            [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom(), rect.center_top()]
        {
            let stud = [0.0, 0.25, 0.5, 0.75].map(|turn| corner + clock_hand(turn) * 7.0);
            self.add(Shape::convex_polygon(stud.into(), GOLD, Stroke::new(1.2, INK)));
        }
    }

    /// A strip that fades out to both sides.
    pub(crate) fn ribbon(&self, rect: Rect, colour: Color32) {
        let (left, rest) = rect.split_left_right_at_fraction(0.3);
        let (middle, right) = rest.split_left_right_at_fraction(4.0 / 7.0);
        for (part, ends) in
            [(left, [Color32::TRANSPARENT, colour]), (middle, [colour; 2]), (right, [colour, Color32::TRANSPARENT])]
        {
            self.add(Shape::gradient_rect(part, Direction::LeftToRight, ends));
        }
    }

    /// Darkens the screen from `top` to `bottom`.
    pub(crate) fn shade(&self, top: u8, bottom: u8) {
        self.add(Shape::gradient_rect(
            self.screen,
            Direction::TopDown,
            [top, bottom].map(|alpha| INK.gamma_multiply_u8(alpha)),
        ));
    }

    /// `shares` are drawn in turn from the left, so the longest comes first.
    pub(crate) fn bar(&self, rect: Rect, shares: &[(f32, Color32)]) {
        let filled = shares.iter().map(|&(share, colour)| {
            (
                rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0)),
                [colour, colour.lerp_to_gamma(INK, 0.3)],
            )
        });
        self.blocks([(rect.expand(1.3), [INK; 2])].into_iter().chain(filled));
    }

    /// A shape whose whole outline can be seen from `centre`.
    pub(crate) fn fan(&self, centre: Pos2, outline: Vec<Pos2>, fill: Color32, edge: Stroke) {
        let mut mesh = egui::Mesh::default();
        for &point in [centre].iter().chain(&outline) {
            mesh.colored_vertex(point, fill);
        }
        let count = outline.len() as u32;
        (1..=count).for_each(|index| mesh.add_triangle(0, index, index % count + 1));
        self.add(Shape::mesh(mesh));
        // The stroke also smooths the mesh's edge.
        self.add(Shape::closed_line(outline, edge));
    }

    pub(crate) fn atlas_icon(&self, stamp: AtlasIcon, centre: Pos2, radius: f32, colour: Color32) {
        let font = FontId::proportional((2.0 * radius * self.unit).round().max(1.0));
        let galley = self.galley(stamp.sign().encode_utf8(&mut [0; 4]), font);
        self.ui.painter().galley(centre * self.unit - galley.mesh_bounds.center().to_vec2(), galley, colour);
    }

    pub(crate) fn emblem(&self, seat: usize, centre: Pos2, radius: f32) {
        let (colour, emblem) = self.looks[seat];
        self.atlas_icon(AtlasIcon::EmblemEdge(emblem), centre, radius, INK);
        // A little paler, or a dark one would be lost in its edge.
        self.atlas_icon(AtlasIcon::Emblem(emblem), centre, radius, colour.lerp_to_gamma(Color32::WHITE, 0.18));
    }

    /// Rectangles on whole pixels, each with its colour at the top and at the bottom. They need no smoothing.
    pub(crate) fn blocks(&self, blocks: impl IntoIterator<Item = (Rect, [Color32; 2])>) {
        let (blocks, mut mesh) = (blocks.into_iter(), egui::Mesh::default());
        mesh.reserve_vertices(4 * blocks.size_hint().0);
        mesh.reserve_triangles(2 * blocks.size_hint().0);
        let pixels = self.ui.painter().pixels_per_point();
        for (rect, [top, bottom]) in blocks {
            mesh.add_colored_rect((rect * self.unit).round_to_pixels(pixels), top);
            mesh.vertices.iter_mut().rev().take(2).for_each(|vertex| vertex.color = bottom);
        }
        self.ui.painter().add(mesh);
    }

    fn respond(&self, rect: Rect) -> egui::Response {
        let id = egui::Id::unique([rect.min, rect.max].map(|corner| [corner.x as i32, corner.y as i32]));
        self.ui.interact(rect * self.unit, id, egui::Sense::CLICK).on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    pub(crate) fn on_click(&self, rect: Rect, click: Click) {
        if self.respond(rect).clicked() {
            self.click.set(Some(click));
        }
    }

    /// A mouse that lies still must not take a selection away from the keys.
    pub(crate) fn on_hover(&self, rect: Rect, hover: Click) {
        let is_moving = self.ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        if is_moving && self.ui.rect_contains_pointer(rect * self.unit) {
            self.click.set(self.click.get().or(Some(hover)));
        }
    }

    pub(crate) fn click(&self) -> Option<Click> {
        self.click.get()
    }

    /// While the mouse is held down on `rect`: how far across it, from 0 to 1.
    pub(crate) fn drag(&self, rect: Rect, name: &str) -> Option<f32> {
        let response = self.ui.interact(rect * self.unit, egui::Id::unique(name), egui::Sense::click_and_drag());
        response.interact_pointer_pos().map(|at| ((at.x / self.unit - rect.left()) / rect.width()).clamp(0.0, 1.0))
    }

    pub(crate) fn crown(&self, centre: Pos2, radius: f32) {
        let outline =
            [[-0.8, 0.6], [-1.0, -0.55], [-0.42, -0.05], [0.0, -0.8], [0.42, -0.05], [1.0, -0.55], [0.8, 0.6]];
        let outline = outline.map(|point| centre + Vec2::from(point) * radius);
        self.fan(centre + vec2(0.0, 0.4 * radius), outline.into(), GOLD, Stroke::new(1.2, INK));
    }

    pub(crate) fn centred(&self, y: f32) -> Pos2 {
        pos2(self.screen.center().x, y)
    }
}

/// The direction `turns` clockwise from straight up.
pub(crate) fn clock_hand(turns: f32) -> Vec2 {
    Vec2::angled((turns - 0.25) * TAU)
}
