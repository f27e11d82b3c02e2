//! An on-screen keyboard, narrow enough for the card of one seat in twelve.

use egui::{Align2, Color32, Rect, Shape, Stroke, vec2};

use super::canvas::{Canvas, Cell, Click, Font};
use super::row::{next_in_ring, previous_in_ring};
use super::theme::{ASH, BRASS, EMBER, GOLD, INK, PARCHMENT};
use crate::input::{GlyphStyle, Key};

const COLUMNS: usize = 6;
const LETTER_ROWS: usize = 6;
const ROWS: usize = LETTER_ROWS + COMMANDS.len();
/// Each page's name, a label for a narrow key, and its letters. A page that is short of them leaves gaps at its end.
const PAGES: [(&str, &str, &str); 6] = [
    ("Latin", "ab", "abcdefghijklmnopqrstuvwxyz0123456789"),
    ("Accents", "áé", "áàâäãåæçéèêëíîïłñóôöõøßšúüýž-_'.!?&*"),
    ("Cyrillic", "аб", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієї"),
    ("Greek", "αβ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ"),
    ("Hebrew", "אב", "אבגדהוזחטיכךלמםנןסעפףצץקרשת"),
    ("Arabic", "اب", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءأإآةىؤئ"),
];
/// The pages from this one on run from right to left.
const FIRST_RTL_PAGE: usize = 4;
/// The rows under the letters. A command that is repeated is one wide key.
const COMMANDS: [[Keycap; COLUMNS]; 2] = {
    use Keycap::*;
    [[Shift, Shift, Space, Space, Delete, Delete], [Page, Page, RealKeyboard, Done, Done, Done]]
};
const FIELD_HEIGHT: f32 = 28.0;
const HINT_HEIGHT: f32 = 19.0;
/// Under this width the hints take a line each.
const NARROW: f32 = 190.0;
const KEY_FILL: Color32 = Color32::from_rgb(64, 55, 68);
const COMMAND_FILL: Color32 = Color32::from_rgb(44, 36, 46);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keycap {
    Letter(char),
    Shift,
    Space,
    Delete,
    Page,
    /// Asks for the real keyboard, for letters that no page has.
    RealKeyboard,
    Done,
}

#[derive(Clone)]
pub(crate) struct Keyboard {
    page: usize,
    /// It keeps its column while it passes over a wide key.
    cursor: Cell,
    pub is_shifted: bool,
    /// Whether the real keyboard types too.
    pub takes_typing: bool,
    /// Whether its player has the real keyboard and the mouse, and no pad.
    is_typists: bool,
}

impl Keyboard {
    /// A typist's cursor starts on Done, which is what Enter does.
    pub(crate) fn new(is_typists: bool) -> Self {
        let cursor = if is_typists { Cell { row: ROWS - 1, column: COLUMNS - 1 } } else { Cell { row: 0, column: 0 } };
        Self { page: 0, cursor, is_shifted: true, takes_typing: is_typists, is_typists }
    }

    fn keycap(&self, Cell { row, column }: Cell) -> Option<Keycap> {
        if let Some(row) = row.checked_sub(LETTER_ROWS) {
            let command = COMMANDS[row][column];
            return Some(if command == Keycap::RealKeyboard && self.is_typists { Keycap::Page } else { command });
        }
        let (_, _, letters) = PAGES[self.page];
        let place = if self.page < FIRST_RTL_PAGE { column } else { COLUMNS - 1 - column };
        let letter = letters.chars().nth(row * COLUMNS + place)?;
        // The capital of ß is two letters.
        let capital = letter.to_uppercase().next().filter(|_| self.is_shifted && letter.to_uppercase().len() == 1);
        Some(Keycap::Letter(capital.unwrap_or(letter)))
    }

    pub(crate) fn selected(&self) -> Option<Keycap> {
        self.keycap(self.cursor)
    }

    pub(crate) fn point(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Moves the cursor to the next key in `direction`, round the edges and over the gaps.
    pub(crate) fn steer(&mut self, direction: Key) {
        let from = self.selected();
        for _ in 0..ROWS {
            let Cell { row, column } = &mut self.cursor;
            match direction {
                Key::Up => *row = previous_in_ring(*row, ROWS),
                Key::Down => *row = next_in_ring(*row, ROWS),
                Key::Left => *column = previous_in_ring(*column, COLUMNS),
                _ => *column = next_in_ring(*column, COLUMNS),
            }
            if matches!(direction, Key::Up | Key::Down) {
                self.slide_to_a_key();
            }
            // Two letters may share a capital, so only a command counts as the same key.
            let is_same = self.selected() == from && self.cursor.row >= LETTER_ROWS;
            if self.selected().is_some() && !is_same {
                return;
            }
        }
    }

    /// Keeps the cursor from passing through a row that is only partly filled.
    fn slide_to_a_key(&mut self) {
        let keys =
            (0..COLUMNS).map(|column| Cell { column, ..self.cursor }).filter(|&cell| self.keycap(cell).is_some());
        self.cursor = keys.min_by_key(|cell| cell.column.abs_diff(self.cursor.column)).unwrap_or(self.cursor);
    }

    /// `turn` is [`next_in_ring`] or [`previous_in_ring`].
    pub(crate) fn turn_page(&mut self, turn: fn(usize, usize) -> usize) {
        self.page = turn(self.page, PAGES.len());
        if self.selected().is_none() {
            self.steer(Key::Up);
        }
    }

    /// Draws `text` and the keys in `space`. The mouse can press them only for a typist.
    pub(crate) fn draw(&self, canvas: &Canvas, space: Rect, text: &str, glyphs: GlyphStyle) {
        let (field, below) = space.split_top_bottom_at_y(space.top() + FIELD_HEIGHT);
        let advice = if self.takes_typing { "Type a name" } else { "Your name" };
        draw_field(canvas, field.shrink2(vec2(0.0, 1.0)), text, advice);
        let hints_top = draw_hints(canvas, below, glyphs);
        let keys = below.with_min_y(below.top() + 2.0).with_max_y(hints_top - 2.0);
        let pitch = keys.size() / vec2(COLUMNS as f32, ROWS as f32);

        for row in 0..ROWS {
            let cells: [Cell; COLUMNS] = std::array::from_fn(|column| Cell { row, column });
            for key in cells.chunk_by(|&a, &b| row >= LETTER_ROWS && self.keycap(a) == self.keycap(b)) {
                let cell = key[0];
                let Some(keycap) = self.keycap(cell) else { continue };
                let corner = keys.min + vec2(cell.column as f32, row as f32) * pitch;
                let rect = Rect::from_min_size(corner, pitch * vec2(key.len() as f32, 1.0));
                self.draw_key(canvas, rect.shrink(1.0), keycap, key.contains(&self.cursor));
                if self.is_typists {
                    canvas.on_hover(rect, Click::Tile { cell, confirms: false });
                    canvas.on_click(rect, Click::Tile { cell, confirms: true });
                }
            }
        }
    }

    fn draw_key(&self, canvas: &Canvas, rect: Rect, keycap: Keycap, is_selected: bool) {
        let is_wide = rect.width() > 60.0;
        let mut letter = [0; 4];
        let (next_name, next_sample, _) = PAGES[next_in_ring(self.page, PAGES.len())];
        let (label, is_on) = match keycap {
            Keycap::Letter(sign) => (&*sign.encode_utf8(&mut letter), false),
            Keycap::Shift => (if is_wide { "Shift" } else { "⇧" }, self.is_shifted),
            Keycap::Space => (if is_wide { "Space" } else { "␣" }, false),
            Keycap::Delete => (if is_wide { "Delete" } else { "⌫" }, false),
            Keycap::Page => (if is_wide { next_name } else { next_sample }, false),
            Keycap::RealKeyboard => (if rect.width() > 80.0 { "Keyboard" } else { "⌨" }, self.takes_typing),
            Keycap::Done => ("Done", false),
        };
        let fill = match keycap {
            _ if is_on => BRASS.lerp_to_gamma(INK, 0.4),
            Keycap::Letter(_) => KEY_FILL,
            _ => COMMAND_FILL,
        };
        canvas.add(Shape::rect_filled(rect, 3.0, if is_selected { EMBER } else { fill }));
        if is_selected {
            canvas.add(Shape::rect_stroke(rect, 3.0, Stroke::new(1.6, GOLD), egui::StrokeKind::Middle));
        }
        let colour = if is_selected || is_on { GOLD } else { PARCHMENT };
        let size = if rect.width() < 22.0 { 13.0 } else { 15.0 };
        canvas.label(rect.center(), Align2::CENTER_CENTER, label, Font::Body(size), colour);
    }
}

fn draw_field(canvas: &Canvas, rect: Rect, text: &str, advice: &str) {
    canvas.plate(rect, INK, GOLD);
    let (words, colour) = if text.is_empty() { (advice.into(), ASH) } else { (format!("{text}_"), PARCHMENT) };
    canvas.fitted_text(rect.center(), Align2::CENTER_CENTER, &words, Font::Body(17.0), colour, rect.width() - 8.0);
}

/// Draws the short cuts at the foot of `space`, and returns their top.
fn draw_hints(canvas: &Canvas, space: Rect, glyphs: GlyphStyle) -> f32 {
    let lines: &[(&str, &[Key])] = match (glyphs == GlyphStyle::Keys, space.width() < NARROW) {
        (true, true) => &[("{} Cancel", &[Key::Escape]), ("{} Done", &[Key::Enter])],
        (true, false) => &[("{} Done    {} Cancel", &[Key::Enter, Key::Escape])],
        (false, true) => &[("{} Cancel", &[Key::East]), ("{} Done", &[Key::Start])],
        (false, false) => &[
            ("{} Delete    {} Space    {} Cancel", &[Key::West, Key::North, Key::East]),
            ("{}{} Alphabet    {} Done", &[Key::LeftBumper, Key::RightBumper, Key::Start]),
        ],
    };
    let top = space.bottom() - HINT_HEIGHT * lines.len() as f32;
    for (line, (words, keys)) in lines.iter().enumerate() {
        let centre = egui::pos2(space.center().x, top + HINT_HEIGHT * (line as f32 + 0.5));
        canvas.text_with_keys(centre, words, keys, glyphs, 13.5, space.width());
    }
    top
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_reaches_every_letter_of_every_page_and_the_games_own_fonts_have_them() {
        let context = crate::ui::context();
        context.run_ui(egui::RawInput::default(), |_| {}).textures_delta.clear();
        for (page, (_, _, letters)) in PAGES.into_iter().enumerate() {
            let mut keyboard = Keyboard { page, is_shifted: false, ..Keyboard::new(false) };
            let mut reached = Vec::new();
            for _ in 0..LETTER_ROWS {
                for _ in 0..COLUMNS {
                    reached.extend(keyboard.selected());
                    keyboard.steer(Key::Right);
                }
                keyboard.steer(Key::Down);
            }
            assert!(letters.chars().all(|letter| reached.contains(&Keycap::Letter(letter))), "{letters}");
            let signs = format!("{letters}{}⇧␣⌫⌨", letters.to_uppercase());
            assert!(context.fonts_mut(|fonts| fonts.has_glyphs(&egui::FontId::default(), &signs)), "{signs}");
        }
    }

    #[test]
    fn the_cursor_never_rests_on_a_gap_and_crosses_a_wide_key_in_one_step() {
        let mut keyboard = Keyboard::new(false);
        keyboard.point(Cell { row: LETTER_ROWS - 1, column: COLUMNS - 1 });
        for _ in PAGES {
            keyboard.turn_page(next_in_ring);
            assert!(matches!(keyboard.selected(), Some(Keycap::Letter(_))));
        }
        keyboard.point(Cell { row: LETTER_ROWS, column: 0 });
        keyboard.steer(Key::Right);
        assert_eq!(keyboard.selected(), Some(Keycap::Space));
    }
}
