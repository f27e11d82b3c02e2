//! Draws a menu's rows: in a panel, as a bare list, or as large buttons.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::canvas::{Canvas, Click, Font};
use super::icon_atlas::{AtlasIcon, Subject};
use super::keyboard::Keyboard;
use super::row::{RowInput, RowText, RowValue};
use super::theme::{ASH, BRASS, GOLD, INK, PARCHMENT};
use crate::input::{Device, Shortcut};
use crate::util::terminal::cut_short;

const PANEL_WIDTH: f32 = 500.0;
const MIN_ROW_HEIGHT: f32 = 23.5;
const MAX_ROW_HEIGHT: f32 = 38.0;
const TITLE_HEIGHT: f32 = 60.0;
/// The room for two lines of help. It grows for a longer text.
const HELP_HEIGHT: f32 = 41.0;
const HELP_LINE_HEIGHT: f32 = 18.0;
const HELP_LINE_LETTERS: usize = 58;
const MAX_HELP_LINES: usize = 5;
const PROMPTS_HEIGHT: f32 = 42.0;
/// A row under this width has smaller text, and arrows only while it is selected.
const NARROW: f32 = 190.0;
const EXIT_FACE: Color32 = Color32::from_rgb(40, 30, 40);
const EXIT_EDGE: Color32 = Color32::from_rgb(92, 84, 96);
const EXIT_TEXT: Color32 = Color32::from_rgb(240, 150, 130);
const BUTTON_GAP: f32 = 12.0;
/// The room that an arrow takes, as a share of the text's size.
const ARROW_WIDTH: f32 = 0.7;
/// The share of the way down the screen at which a notice hides none of a menu's rows.
pub(crate) const OVER_THE_TITLE: f32 = 0.06;

/// One page of a menu, as it is drawn.
pub(crate) struct MenuView {
    pub title: String,
    /// Never empty.
    pub rows: Vec<RowText>,
    pub selected: usize,
    /// What the selected row shows while it waits for a name or a button.
    pub prompt: Option<String>,
    /// The keys for that name.
    pub keyboard: Option<Keyboard>,
    pub can_close: bool,
}

impl MenuView {
    pub(crate) fn selected_row(&self) -> &RowText {
        &self.rows[self.selected]
    }
}

/// A titled panel in the middle of `space`, with the selected row's help at its foot.
pub(crate) fn panel(canvas: &Canvas, menu: &MenuView, space: Rect) {
    let count = menu.rows.len() as f32;
    let longest_help = menu.rows.iter().map(|row| row.help.chars().count()).max().unwrap_or(0);
    let help_lines = longest_help.div_ceil(HELP_LINE_LETTERS).clamp(2, MAX_HELP_LINES);
    let help_height = HELP_HEIGHT + HELP_LINE_HEIGHT * (help_lines - 2) as f32;
    let room = space.height() - TITLE_HEIGHT - (help_height + PROMPTS_HEIGHT);
    let row_height = (room / count).clamp(MIN_ROW_HEIGHT, MAX_ROW_HEIGHT);
    let foot_height = if longest_help > 0 { help_height + PROMPTS_HEIGHT } else { PROMPTS_HEIGHT };
    let height = TITLE_HEIGHT + foot_height + room.min(row_height * count);
    let frame = Rect::from_center_size(space.center(), vec2(PANEL_WIDTH, height));
    canvas.panel(frame);

    let text_width = PANEL_WIDTH - 30.0;
    let title_centre = frame.center_top() + vec2(0.0, TITLE_HEIGHT / 2.0 + 4.0);
    canvas.fitted_text(title_centre, Align2::CENTER_CENTER, &menu.title, Font::Heading(30.0), GOLD, text_width);

    let body = frame.shrink2(vec2(22.0, 0.0));
    let body = body.with_min_y(frame.top() + TITLE_HEIGHT).with_max_y(frame.bottom() - foot_height);
    list(canvas, menu, None, body, row_height);
    let help = cut_short(&menu.selected_row().help, MAX_HELP_LINES * HELP_LINE_LETTERS);
    canvas.paragraph(body.center_bottom() + vec2(0.0, 6.0), &help, 15.0, ASH, text_width);

    let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Back")];
    let shown = if menu.can_close { &prompts[..] } else { &prompts[..1] };
    canvas.prompts(frame.center_bottom() - vec2(0.0, 23.0), shown, 15.0);
}

/// The rows alone. Those that do not fit `space` go on further sheets. Clicks are marked with `owner`.
pub(crate) fn list(canvas: &Canvas, menu: &MenuView, owner: Option<Device>, space: Rect, row_height: f32) {
    list_with(canvas, menu, owner, space, row_height, true);
}

/// A shared [`list`] beside something else that may have the buttons. Unless it `is_lit`, no row shows as selected.
pub(crate) fn side_list(canvas: &Canvas, menu: &MenuView, space: Rect, row_height: f32, is_lit: bool) {
    list_with(canvas, menu, None, space, row_height, is_lit);
}

fn list_with(canvas: &Canvas, menu: &MenuView, owner: Option<Device>, space: Rect, row_height: f32, is_lit: bool) {
    let count = menu.rows.len();
    let lines = (space.height() / row_height + 0.01) as usize;
    // With several sheets the last line turns them, and the rows are shared out evenly.
    let turning_line = lines.max(2) - 1;
    let per_sheet = if count > lines { count.div_ceil(count.div_ceil(turning_line)) } else { lines.max(1) };
    let first = menu.selected / per_sheet * per_sheet;
    let line_rect = |line: usize| {
        Rect::from_min_size(space.min + vec2(0.0, row_height * line as f32), vec2(space.width(), row_height))
    };

    for (index, row) in menu.rows.iter().enumerate().skip(first).take(per_sheet) {
        let rect = line_rect(index - first);
        let click = |input| Click::Row { owner, row: index, input };
        canvas.on_hover(rect, click(None));
        canvas.on_click(rect, click(Some(RowInput::Press)));
        let is_selected = is_lit && index == menu.selected;
        let face = rect.shrink2(vec2(0.0, 0.06 * row_height));
        match row.value {
            RowValue::Exit if !is_selected => canvas.plate(face, EXIT_FACE, EXIT_EDGE),
            RowValue::None | RowValue::Exit => canvas.button_face(face, is_selected),
            _ if is_selected => canvas.button_face(face, true),
            _ => canvas.gradient_rects([(face, [INK.gamma_multiply(0.6), INK.gamma_multiply(0.35)])]),
        }
        let line = Line::new(canvas, rect, is_selected);
        match &menu.prompt {
            Some(prompt) if is_selected => line.prompt(prompt),
            _ => line.row(row, |input| click(Some(input))),
        }
    }
    if count > per_sheet {
        let rect = line_rect(turning_line);
        let words = format!("▾ {} of {}", first / per_sheet + 1, count.div_ceil(per_sheet));
        canvas.text(rect.center(), Align2::CENTER_CENTER, &words, Font::Body(14.0), ASH);
        let next = if first + per_sheet < count { first + per_sheet } else { 0 };
        canvas.on_click(rect, Click::Row { owner, row: next, input: None });
    }
}

/// The place and the lettering of one row of a list.
struct Line<'a> {
    canvas: &'a Canvas<'a>,
    inner: Rect,
    text_size: f32,
    is_narrow: bool,
    is_selected: bool,
}

impl<'a> Line<'a> {
    fn new(canvas: &'a Canvas<'a>, rect: Rect, is_selected: bool) -> Self {
        let is_narrow = rect.width() < NARROW;
        let text_size = if is_narrow { 14.0 } else { (0.58 * rect.height()).clamp(16.0, 19.0) };
        let inner = rect.shrink2(vec2(if is_narrow { 4.0 } else { 10.0 }, 0.0));
        Self { canvas, inner, text_size, is_narrow, is_selected }
    }

    fn write(&self, space: Rect, anchor: Align2, words: &str, font: Font, colour: Color32) -> Rect {
        self.canvas.fitted_text(anchor.pos_in_rect(&space), anchor, words, font, colour, space.width())
    }

    fn prompt(&self, words: &str) {
        let colour = GOLD.lerp_to_gamma(Color32::WHITE, self.canvas.pulse());
        self.write(self.inner, Align2::CENTER_CENTER, words, Font::Body(self.text_size), colour);
    }

    fn row(&self, row: &RowText, click: impl Fn(RowInput) -> Click) {
        let colour = if self.is_selected { Color32::WHITE } else { PARCHMENT };
        let anchor = if self.is_narrow { Align2::RIGHT_CENTER } else { Align2::CENTER_CENTER };
        match &row.value {
            RowValue::None | RowValue::Exit => {
                let colour = if row.value == RowValue::Exit && !self.is_selected { EXIT_TEXT } else { colour };
                self.write(self.inner, Align2::CENTER_CENTER, &row.label, Font::Body(self.text_size), colour);
            }
            RowValue::Choice(words) => {
                let space = self.label(&row.label);
                if let Some(index) = row.picture {
                    let (icon, height) =
                        (AtlasIcon::Tile { subject: Subject::Mode, index, is_lit: true }, space.height());
                    self.canvas.atlas_icon(
                        icon,
                        space.left_center() - vec2(0.8 * height, 0.0),
                        0.36 * height,
                        Color32::WHITE,
                    );
                }
                let (space, anchor) = match self.room_for_arrows(space, words) {
                    Some(room) => (self.arrows(room, click), Align2::CENTER_CENTER),
                    None => (space, anchor),
                };
                self.write(space, anchor, words, Font::Body(self.text_size), colour);
            }
            RowValue::Key(key, glyphs) => {
                let at = anchor.pos_in_rect(&self.label(&row.label));
                self.canvas.glyph(*key, *glyphs, at, anchor, 0.76 * self.inner.height());
            }
            RowValue::Person { colour: tint, emblem, note } => {
                let centre = self.inner.left_center() + vec2(8.0, 0.0);
                self.canvas.atlas_icon(AtlasIcon::Emblem(*emblem), centre, 7.0, *tint);
                let noted = self.write(self.inner, Align2::RIGHT_CENTER, note, Font::Body(0.9 * self.text_size), ASH);
                let space = self.inner.with_min_x(centre.x + 12.0).with_max_x(noted.left() - 3.0);
                self.write(space, Align2::LEFT_CENTER, &row.label, Font::Body(self.text_size), colour);
            }
        }
    }

    /// Returns the space for the value: the right half, or in a narrow row all that the label leaves.
    fn label(&self, label: &str) -> Rect {
        let colour = if self.is_selected { PARCHMENT } else { ASH };
        let drawn = self.write(self.inner, Align2::LEFT_CENTER, label, Font::Body(self.text_size * 0.92), colour);
        let left = drawn.right() + 4.0;
        self.inner.with_min_x(if self.is_narrow { left } else { left.max(self.inner.center().x) })
    }

    /// In a narrow row they stand close about the `value`, and never crowd it.
    fn room_for_arrows(&self, space: Rect, value: &str) -> Option<Rect> {
        if !self.is_narrow {
            return Some(space);
        }
        let width =
            self.canvas.text_width(value, Font::Body(self.text_size)) + 2.0 * ARROW_WIDTH * self.text_size + 2.0;
        (self.is_selected && width <= space.width()).then(|| space.with_min_x(space.right() - width))
    }

    /// Returns the space between them.
    fn arrows(&self, space: Rect, click: impl Fn(RowInput) -> Click) -> Rect {
        let colour = if self.is_selected { GOLD } else { BRASS };
        for (anchor, arrow, input) in
            [(Align2::LEFT_CENTER, "◂", RowInput::Left), (Align2::RIGHT_CENTER, "▸", RowInput::Right)]
        {
            let drawn = self.write(space, anchor, arrow, Font::Body(self.text_size), colour);
            self.canvas.on_click(drawn.expand2(vec2(9.0, 2.0)), click(input));
        }
        space.shrink2(vec2(ARROW_WIDTH * self.text_size, 0.0))
    }
}

/// The rows from `first` on, as buttons of this `size` side by side about `centre`.
pub(crate) fn buttons(canvas: &Canvas, menu: &MenuView, first: usize, centre: Pos2, size: Vec2) {
    let middle = (first + menu.rows.len() - 1) as f32 / 2.0;
    for (index, row) in menu.rows.iter().enumerate().skip(first) {
        let rect = Rect::from_center_size(centre + vec2((size.x + BUTTON_GAP) * (index as f32 - middle), 0.0), size);
        canvas.button(rect, &row.label, index == menu.selected);
        mark_row(canvas, rect, index);
    }
}

/// Lets the mouse select and press a shared menu's `row` in `rect`.
pub(crate) fn mark_row(canvas: &Canvas, rect: Rect, row: usize) {
    canvas.on_hover(rect, Click::Row { owner: None, row, input: None });
    canvas.on_click(rect, Click::Row { owner: None, row, input: Some(RowInput::Press) });
}
