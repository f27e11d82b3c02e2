//! Lettering.

use std::sync::{Arc, LazyLock};

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontFamily, FontId, Galley, Id, Pos2, Rect, Shape, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, bidi};
use crate::gfx::DISPLAY_FAMILY;
use crate::ui::widgets::theme::{BRASS, INK, PARCHMENT, SLATE};
use crate::util::{Phrase, phrase};

/// Text is not shrunk below this size, which is ten pixels on a handheld.
const MIN_SIZE: f32 = 12.5;
/// The display face is for headings of at least this size, and has only letters, digits and these signs.
const MIN_DISPLAY_SIZE: f32 = 19.0;
const DISPLAY_SIGNS: &str = " .,:!?-'·✔";
/// Where the dark copies that outline a text lie, in widths of the outline. The lowest is also its shadow.
const OUTLINE_OFFSETS: [Vec2; 4] = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.6)];

static DISPLAY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name(DISPLAY_FAMILY.into()));

#[derive(Clone, Copy)]
pub(crate) enum Font {
    Body(f32),
    Heading(f32),
}

impl Canvas<'_> {
    /// Text with a dark outline, so that it reads on stone and on lava. Returns where it went.
    pub(crate) fn text(&self, at: Pos2, anchor: Align2, text: &str, font: Font, colour: Color32) -> Rect {
        let font = self.font_id(font, text);
        let outline_width = (font.size / 26.0).max(1.0);
        let galley = self.galley(text, font);
        let rect = anchor.anchor_size(at * self.unit, galley.size());
        let outline = INK.gamma_multiply_u8(colour.a());
        let copies =
            OUTLINE_OFFSETS.map(|offset| Shape::galley(rect.min + offset * outline_width, galley.clone(), outline));
        self.ui.painter().extend(copies.into_iter().chain([Shape::galley(rect.min, galley, colour)]));
        rect / self.unit
    }

    /// Text with no outline, at a fifth of the cost, for where it lies on a dark plate. Returns where it went.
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
        let (text, font) = self.fit(text, font, width);
        self.text(at, anchor, &text, font, colour)
    }

    /// [`label`](Self::label), fitted to `width` in the same way.
    pub(crate) fn fitted_label(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: Font,
        colour: Color32,
        width: f32,
    ) -> Rect {
        let (text, font) = self.fit(text, font, width);
        self.label(at, anchor, &text, font, colour)
    }

    /// What [`fitted_text`](Self::fitted_text) would write, and in what font.
    pub(crate) fn fit(&self, text: &str, font: Font, width: f32) -> (Phrase, Font) {
        let full_width = self.text_width(text, font);
        if full_width <= width {
            return (text.into(), font);
        }
        let shrunk = |spare_points: f32| {
            let shrink = |size: f32| {
                let whole_points = (size * width / full_width * self.unit).floor() - spare_points;
                (whole_points / self.unit).max(MIN_SIZE.min(size))
            };
            match font {
                Font::Body(size) => Font::Body(shrink(size)),
                Font::Heading(size) => Font::Heading(shrink(size)),
            }
        };
        // Letters are fitted to pixels, so a line does not narrow quite in step with its size.
        let font = if self.text_width(text, shrunk(0.0)) > width + 1.0 { shrunk(1.0) } else { shrunk(0.0) };
        let mut fitted = Phrase::from(text);
        let mut ends = text.trim_end_matches('…').grapheme_indices(true).rev();
        while self.text_width(&fitted, font) > width + 1.0
            && fitted.chars().count() > 2
            && let Some((end, _)) = ends.next()
        {
            fitted = phrase!("{}…", &text[..end]);
        }
        (fitted, font)
    }

    /// Centred lines, wrapped at `width`, with their top at `at`.
    pub(crate) fn paragraph(&self, at: Pos2, text: &str, size: f32, colour: Color32, width: f32) {
        let mut job = self.job(text, self.font_id(Font::Body(size), text), colour, width);
        job.halign = Align::Center;
        self.ui.painter().galley(at * self.unit, self.ui.painter().layout_job(job), colour);
    }

    /// As many lines of `text` as `rect` holds, from its top. The last is cut short if there is more.
    ///
    /// It returns their height.
    pub(crate) fn wrapped(&self, rect: Rect, align: Align, text: &str, size: f32, colour: Color32) -> f32 {
        let font = self.font_id(Font::Body(size), text);
        let line_height = self.ui.painter().fonts_mut(|fonts| fonts.row_height(&font));
        let mut job = self.job(text, font, colour, rect.width());
        (job.halign, job.wrap.max_rows) = (align, (rect.height() * self.unit / line_height) as usize);
        let at = rect.lerp_inside([align.to_factor(), 0.0]);
        let galley = self.ui.painter().layout_job(job);
        let height = galley.size().y / self.unit;
        self.ui.painter().galley(at * self.unit, galley, colour);
        height
    }

    /// Text of any length, wrapped at `width`, on a plate that fits it.
    pub(crate) fn plated_text(&self, centre: Pos2, text: &str, size: f32, width: f32) {
        let font = self.font_id(Font::Body(size), text);
        let galley = self.ui.painter().layout_job(self.job(text, font, PARCHMENT, width));
        let rect = Rect::from_center_size(centre, galley.size() / self.unit);
        self.plate(rect.expand2(vec2(18.0, 10.0)), SLATE, BRASS);
        self.ui.painter().galley(rect.min * self.unit, galley, PARCHMENT);
    }

    pub(crate) fn text_width(&self, text: &str, font: Font) -> f32 {
        self.galley(text, self.font_id(font, text)).size().x / self.unit
    }

    pub(super) fn galley(&self, text: &str, font: FontId) -> Arc<Galley> {
        let key = Id::unique((text, &font));
        self.kept(key, || self.ui.painter().layout_job(self.job(text, font, Color32::PLACEHOLDER, f32::INFINITY)))
    }

    /// The galley with this key, which is made only if no recent frame had it.
    pub(super) fn kept(&self, key: Id, make: impl FnOnce() -> Arc<Galley>) -> Arc<Galley> {
        let found = self.scratch.borrow().galleys.get(&key).cloned();
        found.unwrap_or_else(|| {
            let galley = make();
            self.scratch.borrow_mut().galleys.insert(key, Arc::clone(&galley));
            galley
        })
    }

    fn job(&self, text: &str, font: FontId, colour: Color32, width: f32) -> LayoutJob {
        self.ui.painter().fonts_mut(|fonts| bidi::layout_job(fonts, text, font, colour, width * self.unit))
    }

    /// Sizes are rounded to whole points, or dragging a window's corner would fill the glyph atlas.
    fn font_id(&self, font: Font, text: &str) -> FontId {
        let has_display_glyph = |sign: char| sign.is_ascii_alphanumeric() || DISPLAY_SIGNS.contains(sign);
        let (size, family) = match font {
            Font::Heading(size) if size >= MIN_DISPLAY_SIZE && text.chars().all(has_display_glyph) => {
                (size, DISPLAY.clone())
            }
            Font::Body(size) | Font::Heading(size) => (size, FontFamily::Proportional),
        };
        FontId::new((size * self.unit).round().max(1.0), family)
    }
}
