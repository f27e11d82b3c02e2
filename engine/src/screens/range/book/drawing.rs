//! The open book: the schools along the top, a school's spells on the left, and one of them on the right.

use std::ops::Range;

use cinderlock_game::sim::{Known, Ware};
use egui::{Align2, Color32, Rect, Shape, Vec2, pos2, vec2};

use super::chapters::Chapter;
use super::figures::Figures;
use super::{Book, CHAPTER_ROW, LEVEL, LEVEL_ROW, SPELL_ROW};
use crate::client::View;
use crate::content::descriptions::slot_name;
use crate::input::Shortcut;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Cell, Click, Font, icons};

const MAX_SIZE: Vec2 = vec2(1100.0, 700.0);
const MARGIN: f32 = 16.0;
const GAP: f32 = 12.0;
const MIN_TAB_PITCH: f32 = 54.0;
const MAX_TAB_PITCH: f32 = 76.0;
const TAB_LABEL_HEIGHT: f32 = 16.0;
const PROMPTS_HEIGHT: f32 = 46.0;
const LIST_SHARE: f32 = 0.33;
const HEADING_HEIGHT: f32 = 80.0;
const LINES: usize = 6;
const TURNER_HEIGHT: f32 = 24.0;
const TEXT_HEIGHT: f32 = 52.0;
/// The table has room for this many lines, so that the preview keeps its size from spell to spell.
const FIGURE_LINES: f32 = 6.0;
const FIGURE_LINE_HEIGHT: f32 = 19.0;
const FIGURE_LABEL_WIDTH: f32 = 84.0;

fn click(row: usize, column: usize) -> Click {
    Click::Tile { cell: Cell { row, column }, confirms: true }
}

/// Of `count` things, those on the sheet that has the `selected` one.
fn sheet(count: usize, selected: usize, per_sheet: usize) -> Range<usize> {
    let first = selected / per_sheet * per_sheet;
    first..count.min(first + per_sheet)
}

/// A button in `rect` for the next sheet of `row`.
fn turner(canvas: &Canvas, rect: Rect, words: &str, row: usize, shown: &Range<usize>, count: usize) {
    canvas.text(rect.center(), Align2::CENTER_CENTER, words, Font::Body(15.0), GOLD);
    canvas.on_click(rect, click(row, shown.end % count));
}

impl Book {
    /// The previews' caster is dressed as `seat`. `exits` are the prompts of the ways out.
    pub(in crate::screens::range) fn draw(
        &self,
        canvas: &Canvas,
        view: &View,
        seat: usize,
        exits: &[(Shortcut, &str)],
    ) {
        canvas.shade(190, 190);
        let frame = Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_SIZE));
        canvas.panel(frame);
        let prompts = [&[(Shortcut::CONFIRM, "Try it"), (LEVEL, "Level")], exits].concat();
        canvas.prompts(frame.center_bottom() - vec2(0.0, 26.0), &prompts, 17.0);
        let Some(known) = self.selected(view.rules) else { return };

        let inner = frame.shrink(MARGIN).with_max_y(frame.bottom() - PROMPTS_HEIGHT);
        let body = inner.with_min_y(self.draw_tabs(canvas, view, inner) + GAP);
        let (left, right) = body.split_left_right_at_fraction(LIST_SHARE);
        let (heading, list) = left.split_top_bottom_at_y(left.top() + HEADING_HEIGHT);
        draw_heading(canvas, view, &self.chapters[self.chapter], heading);
        self.draw_list(canvas, view, list);
        draw_spell(canvas, view, known, seat, right.with_min_x(right.left() + GAP));
    }

    /// Draws them along the top of `space`, and returns where they end.
    fn draw_tabs(&self, canvas: &Canvas, view: &View, space: Rect) -> f32 {
        let count = self.chapters.len();
        let room = (space.width() / MIN_TAB_PITCH) as usize;
        let (places, per_sheet) = if count > room { (room, room - 1) } else { (count, count) };
        let pitch = (space.width() / places as f32).min(MAX_TAB_PITCH);
        let place = |nth: usize| {
            let left = space.center().x + pitch * (nth as f32 - places as f32 / 2.0);
            Rect::from_min_size(pos2(left + 1.5, space.top()), vec2(pitch - 3.0, pitch - 3.0 + TAB_LABEL_HEIGHT))
        };
        let shown = sheet(count, self.chapter, per_sheet);
        for (nth, index) in shown.clone().enumerate() {
            let (rect, chapter, is_open) = (place(nth), &self.chapters[index], index == self.chapter);
            canvas.button_face(rect, is_open);
            canvas.on_click(rect, click(CHAPTER_ROW, index));
            let sign = Rect::from_min_size(rect.min, Vec2::splat(rect.width())).shrink(6.0);
            match &chapter.school {
                Some(school) => icons::fill_with_school(canvas, view.looks, school, sign, true),
                None => icons::fill(canvas, view, Ware::Spell(chapter.spells[0]), sign, true),
            }
            let (at, colour) =
                (rect.center_bottom() - vec2(0.0, 12.0), if is_open { Color32::WHITE } else { PARCHMENT });
            let name = chapter.name(view.looks);
            canvas.fitted_text(at, Align2::CENTER_CENTER, &name, Font::Body(15.0), colour, rect.width() - 5.0);
        }
        if count > per_sheet {
            turner(canvas, place(per_sheet), "More ▸", CHAPTER_ROW, &shown, count);
        }
        place(0).bottom()
    }

    fn draw_list(&self, canvas: &Canvas, view: &View, mut space: Rect) {
        let spells = self.spells();
        let shown = sheet(spells.len(), self.line(), LINES);
        if spells.len() > LINES {
            let foot;
            (space, foot) = space.split_top_bottom_at_y(space.bottom() - TURNER_HEIGHT);
            let words = format!("▾ {} of {}", shown.start / LINES + 1, spells.len().div_ceil(LINES));
            turner(canvas, foot, &words, SPELL_ROW, &shown, spells.len());
        }
        let pitch = space.height() / LINES as f32;
        for (nth, index) in shown.enumerate() {
            let (spell, is_selected) = (spells[index], index == self.line());
            let rect = Rect::from_min_size(space.min + vec2(0.0, pitch * nth as f32), vec2(space.width(), pitch - 4.0));
            canvas.button_face(rect, is_selected);
            canvas.on_click(rect, click(SPELL_ROW, index));
            let square = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(6.0);
            icons::fill(canvas, view, Ware::Spell(spell), square, true);
            let write = |down: f32, words: &str, font, colour| {
                let at = square.right_center() + vec2(10.0, down);
                canvas.fitted_text(at, Align2::LEFT_CENTER, words, font, colour, rect.right() - at.x - 6.0);
            };
            let [name_colour, slot_colour] = if is_selected { [Color32::WHITE, PARCHMENT] } else { [PARCHMENT, ASH] };
            write(-9.0, &view.spell_name(spell), Font::Body(20.0), name_colour);
            write(12.0, slot_name(view.slot(spell)), Font::Body(14.0), slot_colour);
        }
    }
}

fn draw_heading(canvas: &Canvas, view: &View, chapter: &Chapter, space: Rect) {
    let colour = chapter.school.as_ref().map_or(GOLD, |school| icons::school_colour(view.looks, school));
    let (at, name) = (space.center_top() + vec2(0.0, 15.0), chapter.name(view.looks));
    let colour = colour.lerp_to_gamma(Color32::WHITE, 0.25);
    canvas.fitted_text(at, Align2::CENTER_CENTER, &name, Font::Heading(30.0), colour, space.width());
    let (text, _) = canvas.fit(chapter.text(view.looks), Font::Body(12.5), 1.5 * space.width());
    canvas.paragraph(at + vec2(0.0, 20.0), &text, 14.0, ASH, space.width());
}

fn draw_spell(canvas: &Canvas, view: &View, known: Known, seat: usize, space: Rect) {
    let (rest, table) = space.split_top_bottom_at_y(space.bottom() - FIGURE_LINES * FIGURE_LINE_HEIGHT - 4.0);
    let (window, text) = rest.split_top_bottom_at_y(rest.bottom() - TEXT_HEIGHT);
    if !canvas.preview(window.shrink(3.0), known, Some(seat)) {
        let square = Rect::from_center_size(window.center(), Vec2::splat(0.7 * window.height()));
        icons::fill(canvas, view, Ware::Spell(known.spell), square, true);
    }
    canvas.frame(window, 5.0, BRASS);
    let (at, name) = (window.left_top() + vec2(16.0, 26.0), view.spell_name(known.spell));
    canvas.fitted_text(at, Align2::LEFT_CENTER, &name, Font::Heading(28.0), GOLD, window.width() - 32.0);

    // A pack's text may need three lines.
    let words = view.spell_text(known.spell);
    let size = if words.chars().count() as f32 > text.width() / 4.4 { 12.5 } else { 16.0 };
    canvas.paragraph(text.center_top() + vec2(0.0, 5.0), words, size, PARCHMENT, text.width() - 8.0);
    draw_figures(canvas, &Figures::of(view.rules, known), known.level, table.with_max_y(table.bottom() - 4.0));
}

fn draw_figures(canvas: &Canvas, figures: &Figures, selected: u8, space: Rect) {
    canvas.plate(space.expand2(vec2(0.0, 2.0)), SLATE.lerp_to_gamma(INK, 0.45), BRASS.lerp_to_gamma(INK, 0.45));
    let space = space.shrink2(vec2(10.0, 3.0));
    let table_lines = 1 + figures.growing.len();
    let pitch = space.height() / (table_lines + usize::from(!figures.steady.is_empty())).max(5) as f32;
    let line_y = |line: usize| space.top() + pitch * (line as f32 + 0.5);
    let font = Font::Body((0.78 * pitch).clamp(12.5, 15.0));
    for (line, name) in ["Level"].into_iter().chain(figures.growing.iter().map(|(name, _)| *name)).enumerate() {
        canvas.label(pos2(space.left(), line_y(line)), Align2::LEFT_CENTER, name, font, ASH);
    }
    let width = (space.width() - FIGURE_LABEL_WIDTH) / figures.levels.len().max(4) as f32;
    for (index, &level) in figures.levels.iter().enumerate() {
        let corner = space.min + vec2(FIGURE_LABEL_WIDTH + width * index as f32, 0.0);
        let column = Rect::from_min_size(corner, vec2(width, pitch * table_lines as f32));
        canvas.on_click(column, click(LEVEL_ROW, level.into()));
        if level == selected {
            canvas.add(Shape::rect_filled(column, 4.0, BRASS.lerp_to_gamma(INK, 0.35)));
        }
        let write = |line: usize, words: &str, colour| {
            let at = pos2(column.center().x, line_y(line));
            canvas.fitted_text(at, Align2::CENTER_CENTER, words, font, colour, width - 3.0);
        };
        write(0, &level.to_string(), GOLD);
        for (line, (_, values)) in figures.growing.iter().enumerate() {
            write(line + 1, &values[index], if level == selected { Color32::WHITE } else { PARCHMENT });
        }
    }
    let at = pos2(space.center().x, space.bottom() - pitch / 2.0);
    canvas.fitted_text(at, Align2::CENTER_CENTER, &figures.steady.join("  ·  "), font, ASH, space.width());
}
