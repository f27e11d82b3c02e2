//! Every trial by its school, with the player's medals and best times.

use cinderlock_game::Medal;
use egui::{Align, Align2, Rect, Vec2, pos2, vec2};

use crate::config::career::{Career, TrialRecord};
use crate::content::trials::{self, TrialEntry};
use crate::input::Shortcut;
use crate::screens::context::Context;
use crate::ui::widgets::theme::{ASH, FLAME, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Cell, Click, Font, TileGrid, icons, medals, tile_grid};

const COLUMNS: usize = 10;
const ROWS_PER_PAGE: usize = 3;
const MAX_SIZE: Vec2 = vec2(1060.0, 700.0);
const HEADING_HEIGHT: f32 = 58.0;
const DETAIL_HEIGHT: f32 = 112.0;
const PROMPTS_HEIGHT: f32 = 38.0;
const LABEL_HEIGHT: f32 = 26.0;
/// Between two schools.
const GAP: f32 = 8.0;

pub(super) struct Grid {
    entries: Vec<TrialEntry>,
    /// Indices of the entries. A school is parted only if it fills a row.
    rows: Vec<Vec<usize>>,
    pub tiles: TileGrid<usize>,
}

impl Grid {
    /// Opens at the trial that the player in the first seat tried last.
    pub(super) fn new(cx: &Context) -> Self {
        let entries = trials::all(&cx.setup.packs);
        let indices = Vec::from_iter(0..entries.len());
        let schools = indices.chunk_by(|&a, &b| entries[a].school == entries[b].school);
        let mut rows: Vec<Vec<usize>> = Vec::new();
        for group in schools.flat_map(|school| school.chunks(COLUMNS)) {
            match rows.last_mut().filter(|row| row.len() + group.len() <= COLUMNS) {
                Some(row) => row.extend(group),
                None => rows.push(group.into()),
            }
        }
        let tiles = TileGrid::new(rows.iter().map(|row| row.iter().copied().map(Some).collect()).collect());
        let last = cx.view().career(0).and_then(|career| career.last_trial.as_ref());
        let index = entries.iter().position(|entry| Some(&entry.key) == last).unwrap_or(0);
        let mut grid = Self { entries, rows, tiles };
        grid.tiles.point(0, grid.cell_of(index));
        grid
    }

    fn index(&self) -> usize {
        self.tiles.tile(0).unwrap_or(0)
    }

    fn cell_of(&self, index: usize) -> Cell {
        let row = self.rows.iter().rposition(|row| row[0] <= index).unwrap_or(0);
        Cell { row, column: index - self.rows[row][0] }
    }

    pub(super) fn selected(&self) -> &TrialEntry {
        &self.entries[self.index()]
    }

    pub(super) fn select_next(&mut self) {
        self.tiles.point(0, self.cell_of((self.index() + 1) % self.entries.len()));
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, show_me: Shortcut) {
        canvas.shade(225, 205);
        let whole = Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_SIZE));
        let (heading, rest) = whole.split_top_bottom_at_y(whole.top() + HEADING_HEIGHT);
        let (rest, prompts) = rest.split_top_bottom_at_y(rest.bottom() - PROMPTS_HEIGHT);
        let (space, detail) = rest.split_top_bottom_at_y(rest.bottom() - DETAIL_HEIGHT);
        let career = cx.view().career(0);
        let page = self.cell_of(self.index()).row / ROWS_PER_PAGE;

        self.draw_heading(canvas, cx, career, heading);
        self.draw_page_turners(canvas, page, prompts);
        let height = space.height() / ROWS_PER_PAGE as f32;
        for row in (page * ROWS_PER_PAGE..self.rows.len()).take(ROWS_PER_PAGE) {
            let top = space.top() + height * (row % ROWS_PER_PAGE) as f32;
            self.draw_row(canvas, cx, career, row, space.with_min_y(top).with_max_y(top + height - GAP));
        }
        draw_detail(canvas, cx, self.selected(), record(career, self.selected()), detail);
        let offered = [(Shortcut::CONFIRM, "Play"), (show_me, "Show me"), (Shortcut::BACK, "Back")];
        canvas.prompts(prompts.center() + vec2(0.0, 3.0), &offered, 17.0);
    }

    fn draw_heading(&self, canvas: &Canvas, cx: &Context, career: Option<&Career>, rect: Rect) {
        canvas.text(rect.center(), Align2::CENTER_CENTER, "Trials", Font::Heading(38.0), GOLD);
        canvas.emblem(0, rect.left_center() + vec2(16.0, 0.0), 10.0);
        let (at, ink) = (rect.left_center() + vec2(34.0, 0.0), canvas.seat_text_colour(0));
        canvas.fitted_text(at, Align2::LEFT_CENTER, cx.view().name(0), Font::Heading(21.0), ink, 240.0);
        for (medal, from_right) in [(Medal::Gold, 196.0), (Medal::Silver, 126.0), (Medal::Bronze, 56.0)] {
            let records = self.entries.iter().filter_map(|entry| record(career, entry));
            let count = records.filter(|record| record.medal == medal).count();
            let at = rect.right_center() - vec2(from_right, 0.0);
            medals::draw(canvas, medal, at - vec2(0.0, 2.0), 12.0, true);
            canvas.text(at + vec2(19.0, 0.0), Align2::LEFT_CENTER, &count.to_string(), Font::Body(19.0), PARCHMENT);
        }
    }

    /// Packs may add more than a page holds. A cursor turns the pages by itself, and the mouse has these.
    fn draw_page_turners(&self, canvas: &Canvas, page: usize, line: Rect) {
        let pages = self.rows.len().div_ceil(ROWS_PER_PAGE);
        if pages > 1 {
            let button = Rect::from_min_size(pos2(line.right() - 150.0, line.top() + 6.0), vec2(150.0, 30.0));
            canvas.button(button, &format!("Page {} of {pages}", page + 1), false);
            let cell = Cell { row: (page + 1) % pages * ROWS_PER_PAGE, column: 0 };
            canvas.on_click(button, Click::Tile { cell, confirms: false });
        }
    }

    fn draw_row(&self, canvas: &Canvas, cx: &Context, career: Option<&Career>, row: usize, space: Rect) {
        let indices = &self.rows[row];
        let first_unwon = self.entries.iter().position(|entry| record(career, entry).is_none());
        let pitch = space.width() / COLUMNS as f32;
        let mut left = space.center().x - pitch * indices.len() as f32 / 2.0;
        for group in indices.chunk_by(|&a, &b| self.entries[a].school == self.entries[b].school) {
            let right = left + pitch * group.len() as f32;
            let plate = space.with_min_x(left + GAP / 2.0).with_max_x(right - GAP / 2.0);
            left = right;
            let school = self.entries[group[0]].school.as_deref();
            let colour = school.map_or(FLAME, |school| icons::school_colour(&cx.looks, school));
            canvas.plate(plate, SLATE.lerp_to_gamma(colour, 0.12), colour.lerp_to_gamma(INK, 0.4));
            let name = school.map_or("Fireball".into(), |school| cx.looks.school_name(school));
            let (at, ink) = (plate.center_top() + vec2(0.0, 15.0), colour.lerp_to_gamma(PARCHMENT, 0.4));
            canvas.fitted_label(at, Align2::CENTER_CENTER, &name, Font::Heading(17.0), ink, plate.width() - 10.0);

            let inner = plate.shrink(5.0).with_min_y(plate.top() + LABEL_HEIGHT + 3.0);
            let width = inner.width() / group.len() as f32;
            for (nth, &index) in group.iter().enumerate() {
                let tile = Rect::from_min_size(inner.min + vec2(width * nth as f32, 0.0), vec2(width, inner.height()));
                let entry = &self.entries[index];
                let sign = (Some(index) == first_unwon).then_some(if index == 0 { "Start" } else { "Next" });
                draw_tile(canvas, cx, entry, record(career, entry), sign, tile.shrink(2.5));
                let cursor = (index == self.index()).then_some(0);
                tile_grid::mark(canvas, tile.shrink(2.5), self.cell_of(index), cursor.into_iter());
            }
        }
    }
}

fn record<'a>(career: Option<&'a Career>, entry: &TrialEntry) -> Option<&'a TrialRecord> {
    career?.trials.get(&entry.key)
}

/// The trial to try next has a `sign` in place of its time.
fn draw_tile(
    canvas: &Canvas,
    cx: &Context,
    entry: &TrialEntry,
    best: Option<&TrialRecord>,
    sign: Option<&str>,
    tile: Rect,
) {
    canvas.gradient_rects([(tile, [INK.gamma_multiply(0.45), INK.gamma_multiply(0.8)])]);
    let side = (tile.width() - 6.0).min(tile.height() - 27.0);
    let icon = Rect::from_center_size(tile.center_top() + vec2(0.0, 3.0 + side / 2.0), Vec2::splat(side));
    icons::fill_with_spell(canvas, &cx.looks, &entry.spell, icon, true);
    let foot = tile.with_min_y(icon.bottom());
    let (words, ink) = match (best, sign) {
        (Some(best), _) => (trials::time(best.ticks), medals::colour(best.medal)),
        (None, Some(sign)) => {
            canvas.gradient_rects([(foot.shrink(2.0), [GREEN, GREEN.lerp_to_gamma(INK, 0.25)])]);
            (sign.into(), INK)
        }
        (None, None) => ("–".into(), ASH),
    };
    canvas.fitted_label(foot.center(), Align2::CENTER_CENTER, &words, Font::Body(15.0), ink, tile.width() - 4.0);
    if let Some(best) = best {
        medals::draw(canvas, best.medal, icon.right_bottom() - vec2(0.17, 0.27) * side, 0.2 * side, true);
    }
}

fn draw_detail(canvas: &Canvas, cx: &Context, entry: &TrialEntry, best: Option<&TrialRecord>, rect: Rect) {
    canvas.panel(rect);
    let inner = rect.shrink2(vec2(18.0, 15.0));
    let icon = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
    icons::fill_with_spell(canvas, &cx.looks, &entry.spell, icon, true);
    let (words, times) = inner.with_min_x(icon.right() + 14.0).split_left_right_at_x(inner.right() - 255.0);
    let at = words.left_top() + vec2(0.0, 11.0);
    canvas.fitted_label(at, Align2::LEFT_CENTER, &entry.name, Font::Heading(23.0), GOLD, words.width() - 10.0);
    let text = Rect::from_min_max(words.min + vec2(0.0, 27.0), words.max + vec2(-10.0, 6.0));
    canvas.wrapped(text, Align::Min, &entry.text, 15.0, PARCHMENT);

    let won = best.map(|best| best.medal);
    medals::draw_times(canvas, entry.times, won, times.center() - vec2(0.0, 18.0), 85.0);
    let words = best.map_or("Not yet won".into(), |best| format!("Best: {} s", trials::time(best.ticks)));
    let ink = won.map_or(ASH, medals::colour);
    canvas.label(times.center() + vec2(0.0, 21.0), Align2::CENTER_CENTER, &words, Font::Body(19.0), ink);
}
