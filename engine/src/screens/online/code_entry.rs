//! Entering a game's code, on a pad of its 32 letters or on the keyboard, which may type an address too.

use cinderlock_net::Code;
use egui::{Align2, Rect, vec2};

use crate::input::{Device, GlyphStyle, Key, Shortcut};
use crate::screens::context::{Context, Feedback};
use crate::screens::screen::ScreenEvent;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT};
use crate::ui::widgets::{Canvas, Cell, Click, Font, next_in_ring, previous_in_ring};

const DELETE: Shortcut = Shortcut { pad: Key::West, keys: Key::Backspace };
const COLUMNS: usize = 8;
/// The last row has Delete and Join.
const ROWS: usize = Code::ALPHABET.len() / COLUMNS + 1;
const MAX_TEXT_LETTERS: usize = 60;
const PANEL: egui::Vec2 = vec2(560.0, 462.0);
const JOIN: Cell = Cell { row: ROWS - 1, column: COLUMNS - 1 };
const KEY_HEIGHT: f32 = 46.0;

pub(super) enum Entered {
    Text(String),
    Nothing,
}

pub(super) struct CodeEntry {
    pub text: String,
    cursor: Cell,
}

#[derive(Clone, Copy, PartialEq)]
enum Keycap {
    Letter(char),
    Delete,
    Join,
}

fn keycap(Cell { row, column }: Cell) -> Keycap {
    match Code::ALPHABET.chars().nth(row * COLUMNS + column) {
        Some(letter) => Keycap::Letter(letter),
        None if column < COLUMNS / 2 => Keycap::Delete,
        None => Keycap::Join,
    }
}

impl CodeEntry {
    /// For the keyboard it lights Join, since that is what Enter presses.
    pub(super) fn new(device: Device) -> Self {
        Self { text: String::new(), cursor: if device == Device::Keys { JOIN } else { Cell::default() } }
    }

    /// Its letters, unless what has been typed is no beginning of a code.
    fn code_letters(&self) -> Option<String> {
        let letters: Option<String> =
            self.text.chars().filter(|typed| !"- ".contains(*typed)).map(Code::letter).collect();
        letters.filter(|letters| letters.len() <= Code::LETTERS)
    }

    fn is_whole(&self) -> bool {
        self.code_letters().is_some_and(|letters| letters.len() == Code::LETTERS)
    }

    fn work(&mut self, cx: &mut Context, keycap: Keycap) -> Option<Entered> {
        cx.feedback.push(if keycap == Keycap::Join { Feedback::Chose } else { Feedback::Moved });
        match keycap {
            Keycap::Letter(_) if self.is_whole() => {}
            Keycap::Letter(letter) => {
                self.text.push(letter);
                if self.is_whole() {
                    self.cursor = JOIN;
                }
            }
            Keycap::Delete => {
                self.text.truncate(self.text.trim_end_matches(['-', ' ']).len());
                self.text.pop();
            }
            Keycap::Join if self.text.is_empty() => {}
            Keycap::Join => return Some(Entered::Text(self.text.clone())),
        }
        None
    }

    fn steer(&mut self, key: Key) {
        let Cell { row, column } = self.cursor;
        self.cursor = match key {
            Key::Up => Cell { row: previous_in_ring(row, ROWS), column },
            Key::Down => Cell { row: next_in_ring(row, ROWS), column },
            _ if row == ROWS - 1 => Cell { row, column: (column + COLUMNS / 2) % COLUMNS },
            Key::Left => Cell { row, column: previous_in_ring(column, COLUMNS) },
            _ => Cell { row, column: next_in_ring(column, COLUMNS) },
        };
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Entered> {
        match *event {
            ScreenEvent::Press(_, Key::Enter | Key::Start) => return self.work(cx, Keycap::Join),
            ScreenEvent::Press(_, key) if DELETE.is(key) => return self.work(cx, Keycap::Delete),
            ScreenEvent::Press(_, Key::South) => return self.work(cx, keycap(self.cursor)),
            ScreenEvent::Press(_, key) if key.goes_back() => {
                cx.feedback.push(Feedback::WentBack);
                return Some(Entered::Nothing);
            }
            ScreenEvent::Press(Device::Pad(_), key) if key.is_direction() => {
                self.steer(key);
                cx.feedback.push(Feedback::Moved);
            }
            ScreenEvent::Typed(ref typed) => {
                let room = MAX_TEXT_LETTERS.saturating_sub(self.text.chars().count());
                self.text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
                self.cursor = JOIN;
            }
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.cursor = cell;
                return confirms.then(|| self.work(cx, keycap(cell))).flatten();
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, canvas: &Canvas) {
        let frame = Rect::from_center_size(canvas.screen.center() - vec2(0.0, 50.0), PANEL);
        canvas.panel(frame);
        canvas.text(
            frame.center_top() + vec2(0.0, 34.0),
            Align2::CENTER_CENTER,
            "Join by code",
            Font::Heading(30.0),
            GOLD,
        );
        let inner = frame.shrink2(vec2(22.0, 0.0));
        self.draw_field(canvas, Rect::from_min_size(inner.min + vec2(0.0, 70.0), vec2(inner.width(), 50.0)));

        let pitch = vec2(inner.width() / COLUMNS as f32, KEY_HEIGHT + 4.0);
        for row in 0..ROWS {
            let span = if row == ROWS - 1 { COLUMNS / 2 } else { 1 };
            for cell in (0..COLUMNS).step_by(span).map(|column| Cell { row, column }) {
                let corner = inner.min + vec2(0.0, 136.0) + vec2(cell.column as f32, row as f32) * pitch;
                let rect = Rect::from_min_size(corner, pitch * vec2(span as f32, 1.0));
                let label = match keycap(cell) {
                    Keycap::Letter(letter) => letter.to_string(),
                    Keycap::Delete => "Delete".into(),
                    Keycap::Join => "Join".into(),
                };
                canvas.button_face(rect.shrink(2.0), keycap(cell) == keycap(self.cursor));
                canvas.text(rect.center(), Align2::CENTER_CENTER, &label, Font::Body(23.0), PARCHMENT);
                canvas.on_hover(rect, Click::Tile { cell, confirms: false });
                canvas.on_click(rect, Click::Tile { cell, confirms: true });
            }
        }
        let [note_at, prompts_at] = [60.0, 28.0].map(|up| frame.center_bottom() - vec2(0.0, up));
        let prompts =
            [(Shortcut::CONFIRM, "Type"), (DELETE, "Delete"), (Shortcut::READY, "Join"), (Shortcut::BACK, "Back")];
        let (note, prompts) = match canvas.glyphs {
            GlyphStyle::Keys => ("Type it, or paste it with Ctrl+V. No code has an I, L, O or U.", &prompts[2..]),
            _ => ("No code has an I, L, O or U.", &prompts[..]),
        };
        canvas.text(note_at, Align2::CENTER_CENTER, note, Font::Body(14.0), ASH);
        canvas.prompts(prompts_at, prompts, 15.0);
    }

    /// A box for each letter, in the groups that a code is shown in.
    fn draw_field(&self, canvas: &Canvas, field: Rect) {
        let Some(letters) = self.code_letters() else {
            canvas.plate(field, INK, GOLD);
            canvas.fitted_text(
                field.center(),
                Align2::CENTER_CENTER,
                &self.text,
                Font::Body(24.0),
                PARCHMENT,
                field.width() - 16.0,
            );
            return;
        };
        let pattern = Code::grouped(&format!("{letters:_<0$}", Code::LETTERS));
        let pitch = field.width() / pattern.len() as f32;
        for (index, letter) in pattern.char_indices() {
            let rect = Rect::from_min_size(field.min + vec2(pitch * index as f32, 0.0), vec2(pitch, field.height()));
            if letter == '-' {
                canvas.gradient_rects([(Rect::from_center_size(rect.center(), vec2(12.0, 3.0)), [ASH; 2])]);
                continue;
            }
            let is_next = pattern.find('_') == Some(index);
            canvas.plate(rect.shrink(1.5), INK, if is_next { GOLD } else { BRASS.gamma_multiply(0.6) });
            if letter != '_' {
                canvas.text(rect.center(), Align2::CENTER_CENTER, &letter.to_string(), Font::Body(28.0), GOLD);
            }
        }
    }
}
