//! What the mouse can do to whatever is drawn.
//!
//! Drawing only marks the places. egui knows one position of the pointer in a frame, and a slow frame may hold several
//! clicks, so each event of the mouse is looked up among the places as it arrives.

use egui::{CursorIcon, Pos2, Rect, pos2};
use smallvec::SmallVec;

use super::Canvas;
use crate::input::{Device, Key};
use crate::ui::widgets::row::RowInput;

/// A place in a grid of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

/// What the mouse has done.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Click {
    /// A prompt was clicked, which stands for its key.
    Key(Key),
    /// With no `input` the mouse has only come onto the row. `owner` tells one person's menu from another's.
    Row { owner: Option<Device>, row: usize, input: Option<RowInput> },
    /// Unless it `confirms`, the mouse has only come onto the tile.
    Tile { cell: Cell, confirms: bool },
    /// A replay's timeline was dragged to this tick.
    Seek(u32),
}

struct Slider {
    rect: Rect,
    to_click: Box<dyn Fn(f32) -> Option<Click>>,
}

/// The places in a frame that answer the mouse. Positions run from -1 to 1 with y up, as the cursor's do.
#[derive(Default)]
pub(crate) struct ClickTargets {
    /// In the order of drawing. A place with `None` only hides those below it.
    clicks: SmallVec<[(Rect, Option<Click>); 4]>,
    hovers: Vec<(Rect, Option<Click>)>,
    slider: Option<Slider>,
}

fn topmost(places: &[(Rect, Option<Click>)], at: glam::Vec2) -> Option<Click> {
    places.iter().rfind(|(rect, _)| rect.contains(pos2(at.x, at.y))).and_then(|(_, click)| *click)
}

impl ClickTargets {
    pub(crate) fn click(&self, at: glam::Vec2) -> Option<Click> {
        topmost(&self.clicks, at)
    }

    pub(crate) fn hover(&self, at: glam::Vec2) -> Option<Click> {
        topmost(&self.hovers, at)
    }

    pub(crate) fn is_on_slider(&self, at: glam::Vec2) -> bool {
        self.slider.as_ref().is_some_and(|slider| slider.rect.contains(pos2(at.x, at.y)))
    }

    /// What the slider does while it is held at `at`, which may be off it.
    pub(crate) fn drag(&self, at: glam::Vec2) -> Option<Click> {
        let Slider { rect, to_click } = self.slider.as_ref()?;
        to_click(((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0))
    }
}

impl Canvas<'_> {
    /// Ends the frame's drawing, and shows a hand if the pointer is on something.
    pub(crate) fn into_targets(self) -> ClickTargets {
        let pointer = self.ui.input(|input| input.pointer.hover_pos()).map(|at| self.to_ndc(at / self.unit));
        let targets = self.targets.take();
        if pointer.is_some_and(|at| targets.click(at).is_some()) {
            self.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        targets
    }

    /// Where fingers have come down since the last frame. Only egui hears of them.
    pub(crate) fn taps(&self) -> Vec<glam::Vec2> {
        let tap = |event: &egui::Event| match *event {
            egui::Event::Touch { phase: egui::TouchPhase::Start, pos, .. } => Some(self.to_ndc(pos / self.unit)),
            _ => None,
        };
        self.ui.input(|input| input.events.iter().filter_map(tap).collect())
    }

    pub(crate) fn on_click(&self, rect: Rect, click: Click) {
        self.targets.borrow_mut().clicks.push((self.place(rect), Some(click)));
    }

    /// Only a move counts, for a mouse that lies still must not take a selection away from the keys.
    pub(crate) fn on_hover(&self, rect: Rect, hover: Click) {
        self.targets.borrow_mut().hovers.push((self.place(rect), Some(hover)));
    }

    /// While the mouse is held down on `rect`, gives `to_click` how far across it the mouse is, from 0 to 1.
    pub(crate) fn on_drag(&self, rect: Rect, to_click: impl Fn(f32) -> Option<Click> + 'static) {
        self.targets.borrow_mut().slider = Some(Slider { rect: self.place(rect), to_click: Box::new(to_click) });
    }

    /// Keeps the mouse from whatever has been drawn in `rect` so far.
    pub(crate) fn cover(&self, rect: Rect) {
        let mut targets = self.targets.borrow_mut();
        targets.clicks.push((self.place(rect), None));
        targets.hovers.push((self.place(rect), None));
    }

    pub(super) fn to_ndc(&self, at: Pos2) -> glam::Vec2 {
        let offset = (at - self.screen.center()) / self.screen.size() * 2.0;
        glam::vec2(offset.x, -offset.y)
    }

    fn place(&self, rect: Rect) -> Rect {
        let [min, max] = [rect.left_bottom(), rect.right_top()].map(|corner| self.to_ndc(corner).to_array().into());
        Rect { min, max }
    }
}
