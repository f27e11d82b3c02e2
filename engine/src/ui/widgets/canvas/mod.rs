//! The surface that the interface is painted on, in units that scale with the screen.

mod bidi;
mod glyphs;
mod plates;
mod pointer;
mod previews;
mod scratch;
mod shapes;
mod text;

use std::cell::RefCell;

use cinderlock_game::MAX_SEATS;
use egui::emath::TSTransform;
use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
pub(crate) use pointer::{Cell, Click, ClickTargets};
use scratch::Scratch;
use smallvec::SmallVec;
pub(crate) use text::Font;

use super::theme::{ASH, opaque};
use crate::client::View;
use crate::input::GlyphStyle;
use crate::scene::{Portrait, Preview};

/// The screen's height in units, at the usual interface size on a large screen.
const DESIGN_HEIGHT: f32 = 720.0;
/// Every screen is laid out to fit this many units, so the canvas never has fewer.
const MIN_SIZE: Vec2 = vec2(800.0, 600.0);
/// What is drawn about a point this near to a portrait would reach over it.
const PORTRAIT_MARGIN: f32 = 24.0;

#[derive(Clone, Copy)]
struct SeatLook {
    colour: Color32,
    emblem: usize,
}

pub(crate) struct Canvas<'a> {
    ui: &'a egui::Ui,
    /// The size of one unit, in egui's points.
    unit: f32,
    pub screen: Rect,
    /// The style of the device that was touched last.
    pub glyphs: GlyphStyle,
    /// Whether anything may flash white.
    pub flashes: bool,
    /// Whether the GPU can afford previews of what nobody is pointing at.
    pub has_previews_to_spare: bool,
    seats: [SeatLook; MAX_SEATS],
    targets: RefCell<ClickTargets>,
    portraits: RefCell<Vec<(usize, Rect)>>,
    previews: RefCell<Vec<Preview>>,
    scratch: RefCell<Scratch>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(ui: &'a egui::Ui, view: &View, scale_percent: u8, glyphs: GlyphStyle) -> Self {
        let size = ui.ctx().content_rect().size();
        let wanted = (size.y / DESIGN_HEIGHT).max(0.8) * f32::from(scale_percent) / 100.0;
        let unit = wanted.min((size / MIN_SIZE).min_elem()).max(0.1);
        let seats = std::array::from_fn(|index| match view.seats.get(index) {
            Some(seat) => SeatLook { colour: opaque(view.colour(index)), emblem: seat.emblem },
            None => SeatLook { colour: ASH, emblem: 0 },
        });
        let screen = Rect::from_min_size(Pos2::ZERO, (size / unit).max(MIN_SIZE));
        Self {
            ui,
            unit,
            screen,
            glyphs,
            flashes: true,
            has_previews_to_spare: false,
            seats,
            targets: Default::default(),
            portraits: Default::default(),
            previews: Default::default(),
            scratch: Scratch::take_from(ui.ctx()).into(),
        }
    }

    pub(crate) fn seat_colour(&self, seat: usize) -> Color32 {
        self.seats[seat].colour
    }

    /// The seat's colour, made light enough to write in.
    pub(crate) fn seat_text_colour(&self, seat: usize) -> Color32 {
        self.seat_colour(seat).lerp_to_gamma(Color32::WHITE, 0.45)
    }

    /// Goes from 0 to 1 and back, about once a second.
    pub(crate) fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.ui.input(|input| input.time) * 5.0).sin() as f32
    }

    /// The screen less a margin, for a panel to be centred in.
    pub(crate) fn safe_area(&self) -> Rect {
        self.screen.shrink(8.0)
    }

    /// The point on the screen's middle line that is `y` from the top.
    pub(crate) fn centred(&self, y: f32) -> Pos2 {
        pos2(self.screen.center().x, y)
    }

    /// Converts a point that the camera has projected, which runs from -1 to 1 with y up.
    pub(crate) fn ndc_to_screen(&self, ndc: glam::Vec2) -> Pos2 {
        self.screen.center() + vec2(ndc.x, -ndc.y) * self.screen.size() / 2.0
    }

    /// Asks for `seat`'s warlock to turn in a framed `window`. It is a part of the scene, so nothing may be drawn over it.
    pub(crate) fn portrait(&self, seat: usize, window: Rect) {
        self.portraits.borrow_mut().push((seat, window.shrink(4.0)));
        self.frame(window, 6.0, self.seat_colour(seat));
    }

    pub(crate) fn has_portrait_at(&self, at: Pos2) -> bool {
        self.portraits.borrow().iter().any(|(_, square)| square.expand(PORTRAIT_MARGIN).contains(at))
    }

    pub(crate) fn portraits(&self) -> Vec<Portrait> {
        let portrait = |&(seat, square): &(usize, Rect)| Portrait {
            seat,
            centre: self.to_ndc(square.center()),
            height: square.height() / self.screen.height(),
        };
        self.portraits.borrow().iter().map(portrait).collect()
    }

    pub(crate) fn add(&self, mut shape: Shape) {
        shape.transform(TSTransform::from_scaling(self.unit));
        self.ui.painter().add(shape);
    }

    /// Adds the triangles that `fill` makes, in units.
    fn triangles(&self, fill: impl FnOnce(&mut Mesh)) {
        self.ui.painter().add(Shape::Mesh(self.scratch.borrow_mut().mesh(|mesh, _| {
            fill(mesh);
            mesh.vertices.iter_mut().for_each(|vertex| vertex.pos *= self.unit);
        })));
    }

    /// A closed line with soft edges. Round a mesh, it also smooths that.
    fn outline(&self, corners: &[Pos2], Stroke { width, color }: Stroke) {
        let corners = SmallVec::<[Pos2; 8]>::from_iter(corners.iter().map(|&corner| corner * self.unit));
        let pixel = self.ui.painter().pixels_per_point().recip();
        self.ui.painter().add(Shape::Mesh(self.scratch.borrow_mut().mesh(|mesh, path| {
            path.add_line_loop(&corners);
            path.stroke_closed(pixel, &Stroke::new(width * self.unit, color).into(), mesh);
        })));
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.scratch.take().leave_in(self.ui.ctx());
    }
}
