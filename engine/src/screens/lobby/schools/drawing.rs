//! The table of schools and spells. A fate shows as a word and a shape as well as a colour.

use cinderlock_game::sim::Ware;
use cinderlock_game::{Slot, SpellId};
use egui::{Align2, Color32, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::CLEAR;
use super::table::{COUNT_ROW, Column, Entry, FIRST_SPELL_ROW, SCHOOL_ROW, Table};
use super::terms::{DrawTerms, Fate};
use crate::client::View;
use crate::content::descriptions::slot_name;
use crate::input::Shortcut;
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, EMBER, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Cell, Click, Font, RowInput, icons};

const MAX_SIZE: Vec2 = vec2(1060.0, 680.0);
const MARGIN: f32 = 16.0;
const TITLE_HEIGHT: f32 = 52.0;
const COUNT_HEIGHT: f32 = 44.0;
const FOOT_HEIGHT: f32 = 88.0;
const LABEL_WIDTH: f32 = 80.0;
const MIN_PITCH: f32 = 50.0;
const MAX_PITCH: f32 = 80.0;
/// A school's name and its fate lie under its sign.
const SCHOOL_TEXT_HEIGHT: f32 = 40.0;
const BANNED_TEXT: Color32 = Color32::from_rgb(255, 140, 120);

struct Page<'a> {
    canvas: &'a Canvas<'a>,
    view: &'a View<'a>,
    terms: DrawTerms,
    cursor: Cell,
    can_change: bool,
}

pub(super) fn draw(canvas: &Canvas, view: &View, cursor: Cell, can_change: bool) {
    let frame = Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_SIZE));
    canvas.cover(canvas.screen);
    canvas.panel(frame);
    let page = Page { canvas, view, terms: DrawTerms::of(view.rules), cursor, can_change };
    let table = Table::of(view.rules);
    let title_at = frame.center_top() + vec2(0.0, TITLE_HEIGHT / 2.0 + 6.0);
    canvas.text(title_at, Align2::CENTER_CENTER, super::title(view.rules), Font::Heading(30.0), GOLD);

    let inner = frame.shrink2(vec2(MARGIN, 0.0)).with_min_y(frame.top() + TITLE_HEIGHT);
    let (count, rest) = inner.split_top_bottom_at_y(inner.top() + COUNT_HEIGHT);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT_HEIGHT);
    page.count(count.shrink2(vec2(0.0, 5.0)));
    if table.is_tiled() {
        page.tiles(&table, body);
    } else {
        page.table(&table, body);
    }

    let entry = table.entry(cursor);
    let (words, action) = entry.map(|entry| page.describe(entry)).unwrap_or_default();
    canvas.paragraph(
        foot.center_top() + vec2(0.0, 8.0),
        &words,
        if words.chars().count() > 150 { 14.0 } else { 17.0 },
        PARCHMENT,
        foot.width() - 20.0,
    );
    let prompts = [(Shortcut::CONFIRM, action), (CLEAR, "Clear all"), (Shortcut::BACK, "Back")];
    let at = foot.center_bottom() - vec2(0.0, 25.0);
    canvas.prompts(at, if can_change { &prompts } else { &prompts[2..] }, 15.0);
    if !can_change {
        canvas.text(pos2(foot.left() + 14.0, at.y), Align2::LEFT_CENTER, "The host chooses.", Font::Body(15.0), ASH);
    }
}

impl Page<'_> {
    /// What `entry` is, and what a press does to it.
    fn describe(&self, entry: Entry) -> (String, &'static str) {
        let View { looks, rules, .. } = *self.view;
        let line = |name: &str, text: &str| if text.is_empty() { name.into() } else { format!("{name}: {text}") };
        match entry {
            Entry::Count => ("Drafts and shops offer only the spells of the schools that are drawn.".into(), "More"),
            Entry::School(school) => {
                let action = match self.terms.fate(school) {
                    Fate::ByChance => "Fix",
                    Fate::Fixed => "Ban",
                    Fate::Banned => "Leave to chance",
                };
                (line(&looks.school_name(school), &looks.schools.get(school).text), action)
            }
            Entry::Spell(spell) => {
                let action = if self.terms.bans(rules.key(spell)) { "Allow" } else { "Ban" };
                (line(&self.view.spell_name(spell), self.view.spell_text(spell)), action)
            }
        }
    }

    fn count(&self, space: Rect) {
        const WIDTH: f32 = 290.0;
        let Self { canvas, terms, .. } = self;
        let explain = |space: Rect, anchor: Align2| {
            let at = anchor.pos_in_rect(&space);
            canvas.fitted_text(at, anchor, &terms.explanation(), Font::Body(16.0), PARCHMENT, space.width());
        };
        if terms.schools == 0 {
            return explain(space, Align2::CENTER_CENTER);
        }
        let rect = space.with_max_x(space.left() + WIDTH);
        canvas.button_face(rect, self.cursor.row == COUNT_ROW);
        let cell = Cell { row: COUNT_ROW, ..self.cursor };
        canvas.on_hover(rect, Click::Tile { cell, confirms: false });
        canvas.on_click(rect, Click::Tile { cell, confirms: true });
        let write = |x: f32, anchor, words: &str, colour| {
            canvas.text(rect.left_center() + vec2(x, 0.0), anchor, words, Font::Body(18.0), colour)
        };
        write(12.0, Align2::LEFT_CENTER, "Schools in a match", PARCHMENT);
        let is_all = !(1..terms.schools).contains(&terms.wanted.into());
        write(236.0, Align2::CENTER_CENTER, &if is_all { "All".into() } else { terms.wanted.to_string() }, GOLD);
        let arrows = [(202.0, "◂", RowInput::Left), (270.0, "▸", RowInput::Right)];
        for (x, arrow, input) in arrows.into_iter().filter(|_| self.can_change) {
            let drawn = write(x, Align2::CENTER_CENTER, arrow, GOLD);
            canvas.on_click(drawn.expand2(vec2(12.0, 5.0)), Click::Row { owner: None, row: 0, input: Some(input) });
        }
        explain(space.with_min_x(rect.right() + 14.0), Align2::LEFT_CENTER);
    }

    /// A row for each button, which its spells share out among them.
    fn tiles(&self, table: &Table, space: Rect) {
        let height = space.height() / Slot::COLUMNS.len() as f32;
        let left = space.left() + LABEL_WIDTH;
        for (nth, &slot) in Slot::COLUMNS.iter().enumerate() {
            let (row, y) = (FIRST_SPELL_ROW + nth, space.top() + height * (nth as f32 + 0.5));
            let (at, width) = (pos2(left - 5.0, y), LABEL_WIDTH - 5.0);
            self.canvas.fitted_text(at, Align2::RIGHT_CENTER, slot_name(slot), Font::Body(14.0), ASH, width);
            let pitch = (space.right() - left) / table.row_length(row).max(1) as f32;
            for (column, spell) in table.columns.iter().filter_map(|column| column.spells[nth]).enumerate() {
                let centre = pos2(left + pitch * (column as f32 + 0.5), y);
                let rect = Rect::from_center_size(centre, vec2(pitch, height)).shrink(2.5);
                self.tile(spell, rect);
                self.mark(rect, Cell { row, column });
            }
        }
    }

    fn tile(&self, spell: SpellId, rect: Rect) {
        let Self { canvas, view, terms, .. } = self;
        let (ware, is_banned) = (Ware::Spell(spell), terms.bans(view.spell_key(spell)));
        if is_banned {
            canvas.plate(rect, INK.lerp_to_gamma(EMBER, 0.4), EMBER);
        } else {
            canvas.plate(rect, SLATE.lerp_to_gamma(icons::colour(view, ware), 0.12), BRASS.lerp_to_gamma(INK, 0.25));
        }
        let side = (rect.height() - 12.0).min(0.3 * rect.width());
        let square = Rect::from_center_size(rect.left_center() + vec2(5.0 + side / 2.0, 0.0), Vec2::splat(side));
        icons::fill(canvas, view, ware, square, !is_banned);
        let write = |down: f32, words: &str, size, colour| {
            let (at, width) = (square.right_center() + vec2(5.0, down), rect.right() - square.right() - 9.0);
            canvas.fitted_label(at, Align2::LEFT_CENTER, words, Font::Body(size), colour, width);
        };
        let size = (rect.width() / 8.0).clamp(13.0, 18.0);
        if is_banned {
            cross_out(canvas, square);
            write(-9.0, &view.spell_name(spell), size, ASH);
            write(10.0, "Banned", 13.0, BANNED_TEXT);
        } else {
            write(0.0, &view.spell_name(spell), size, PARCHMENT);
        }
    }

    /// Columns that do not fit go on further sheets.
    fn table(&self, table: &Table, space: Rect) {
        let canvas = self.canvas;
        let count = table.columns.len().max(1);
        let room = space.width() - LABEL_WIDTH;
        let per_sheet = count.div_ceil(count.div_ceil((room / MIN_PITCH) as usize));
        let first = self.cursor.column.min(count - 1) / per_sheet * per_sheet;
        let pitch = (room / per_sheet as f32).min(MAX_PITCH);
        let left = space.left() + LABEL_WIDTH + (room - pitch * per_sheet as f32) / 2.0;

        let (head_rows, head_text) = if self.terms.schools > 0 { (1.0, SCHOOL_TEXT_HEIGHT) } else { (0.0, 0.0) };
        let row_height = (space.height() - head_text - 6.0) / (Slot::COLUMNS.len() as f32 + head_rows);
        let spells_top = space.top() + head_rows * row_height + head_text + 3.0;
        for (row, &slot) in Slot::COLUMNS.iter().enumerate() {
            let at = pos2(left - 5.0, spells_top + row_height * (row as f32 + 0.5));
            canvas.fitted_text(at, Align2::RIGHT_CENTER, slot_name(slot), Font::Body(14.0), ASH, LABEL_WIDTH - 5.0);
        }
        for (index, column) in table.columns.iter().enumerate().skip(first).take(per_sheet) {
            let x = left + pitch * (index - first) as f32;
            self.column(column, index, space.with_min_x(x + 1.5).with_max_x(x + pitch - 1.5), spells_top, row_height);
        }
        if count > per_sheet {
            let words = format!("{} of {} ▸", first / per_sheet + 1, count.div_ceil(per_sheet));
            let at = space.right_top() - vec2(10.0, COUNT_HEIGHT + 18.0);
            let drawn = canvas.text(at, Align2::RIGHT_CENTER, &words, Font::Body(17.0), GOLD);
            let column = if first + per_sheet < count { first + per_sheet } else { 0 };
            let cell = table.next(Cell { row: COUNT_ROW, column }, |cell| Cell { row: cell.row + 1, ..cell });
            canvas.on_click(drawn.expand(8.0), Click::Tile { cell, confirms: false });
        }
    }

    fn column(&self, column: &Column, index: usize, rect: Rect, spells_top: f32, row_height: f32) {
        let Self { canvas, view, terms, .. } = self;
        let fate = column.school.map(|school| terms.fate(school));
        match fate {
            Some(Fate::Fixed) => canvas.plate(rect, GOLD, GOLD),
            Some(Fate::Banned) => canvas.plate(rect, INK.lerp_to_gamma(EMBER, 0.4), EMBER),
            None if terms.schools == 0 => {}
            Some(Fate::ByChance) | None => canvas.plate(rect, SLATE, BRASS.lerp_to_gamma(INK, 0.45)),
        }
        let side = (rect.width() - 12.0).min(row_height - 6.0);
        let head = rect.with_max_y(spells_top - 1.0);
        match column.school {
            Some(school) => {
                self.school(school, head, side);
                self.mark(head, Cell { row: SCHOOL_ROW, column: index });
            }
            None if terms.schools > 0 => {
                let width = head.width() - 4.0;
                canvas.fitted_text(head.center(), Align2::CENTER_CENTER, "Always", Font::Body(14.0), ASH, width);
            }
            None => {}
        }
        for (row, spell) in column.spells.iter().enumerate() {
            let Some(spell) = *spell else { continue };
            let centre = pos2(rect.center().x, spells_top + row_height * (row as f32 + 0.5));
            let square = Rect::from_center_size(centre, Vec2::splat(side));
            let is_banned = terms.bans(view.spell_key(spell));
            icons::fill(canvas, view, Ware::Spell(spell), square, true);
            if is_banned || fate == Some(Fate::Banned) {
                canvas.add(Shape::rect_filled(square.expand(0.5), 3.0, INK.gamma_multiply(0.68)));
            }
            if is_banned {
                cross_out(canvas, square);
            }
            let place = Rect::from_center_size(centre, vec2(rect.width(), row_height));
            self.mark(place, Cell { row: FIRST_SPELL_ROW + row, column: index });
        }
    }

    fn school(&self, school: &str, head: Rect, side: f32) {
        let Self { canvas, view, terms, .. } = self;
        let fate = terms.fate(school);
        let sign = Rect::from_center_size(head.center_top() + vec2(0.0, 6.0 + side / 2.0), Vec2::splat(side));
        icons::fill_with_school(canvas, view.looks, school, sign, fate != Fate::Banned);
        let (words, [name_colour, colour]) = match fate {
            Fate::ByChance => (format!("{}%", terms.chance_percent()), [PARCHMENT, ASH]),
            Fate::Fixed => ("Fixed".into(), [INK; 2]),
            Fate::Banned => {
                cross_out(canvas, sign);
                ("Banned".into(), [ASH, BANNED_TEXT])
            }
        };
        let write = |above_foot: f32, words: &str, size, colour| {
            let at = head.center_bottom() - vec2(0.0, above_foot);
            let (words, font) = canvas.fit(words, Font::Body(size), head.width() - 5.0);
            canvas.label(at, Align2::CENTER_CENTER, &words, font, colour);
        };
        write(29.0, &view.looks.school_name(school), 15.0, name_colour);
        write(12.0, &words, 14.0, colour);
    }

    /// Lets the mouse work `cell` in `rect`, and shows the cursor if it is there.
    fn mark(&self, rect: Rect, cell: Cell) {
        self.canvas.on_hover(rect, Click::Tile { cell, confirms: false });
        self.canvas.on_click(rect, Click::Tile { cell, confirms: true });
        if cell == self.cursor {
            self.canvas.frame(rect.expand(1.5), 4.5, Color32::WHITE.lerp_to_gamma(GOLD, 0.5 * self.canvas.pulse()));
        }
    }
}

fn cross_out(canvas: &Canvas, square: Rect) {
    let square = square.shrink(0.16 * square.width());
    for stroke in [Stroke::new(7.5, INK), Stroke::new(4.5, ALARM)] {
        canvas.add(Shape::line_segment([square.left_top(), square.right_bottom()], stroke));
        canvas.add(Shape::line_segment([square.right_top(), square.left_bottom()], stroke));
    }
}
