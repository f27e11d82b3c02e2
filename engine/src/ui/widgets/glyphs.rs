//! Pictures of buttons and keys, and lines of words that have them in.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::canvas::*;
use crate::input::{GlyphStyle, Key, Shortcut};

const CAP: Color32 = Color32::from_rgb(58, 52, 62);

enum Picture {
    Round(&'static str, Color32),
    Cap(String),
    /// Which way from its middle the lit button lies.
    Mouse(f32),
}

fn picture(key: Key, glyphs: GlyphStyle) -> Picture {
    let brand = |names: [&'static str; 3]| names[(glyphs as usize).min(2)];
    let face = |names, xbox: u32, sony: u32| {
        let hex = [xbox, sony, 0xffffff][(glyphs as usize).min(2)];
        Picture::Round(brand(names), opaque(crate::util::rgb(hex)))
    };
    let cap = |words: &str| Picture::Cap(words.into());
    match key {
        Key::South => face(["A", "✕", "B"], 0x7be06a, 0x8fb4ff),
        Key::East => face(["B", "○", "A"], 0xff7468, 0xff7468),
        Key::West => face(["X", "□", "Y"], 0x74b0ff, 0xff9ce0),
        Key::North => face(["Y", "△", "X"], 0xffdc50, 0x5ce6c0),
        Key::LeftBumper => cap(brand(["LB", "L1", "L"])),
        Key::RightBumper => cap(brand(["RB", "R1", "R"])),
        Key::LeftTrigger => cap(brand(["LT", "L2", "ZL"])),
        Key::RightTrigger => cap(brand(["RT", "R2", "ZR"])),
        Key::Select => cap(brand(["View", "Share", "−"])),
        Key::Start => cap(brand(["Start", "Options", "+"])),
        Key::LeftStick => Picture::Round("L", PARCHMENT),
        Key::RightStick => Picture::Round("R", PARCHMENT),
        Key::Up => cap("↑"),
        Key::Down => cap("↓"),
        Key::Left => cap("←"),
        Key::Right => cap("→"),
        Key::Escape => cap("Esc"),
        Key::Control => cap("Ctrl"),
        Key::LeftClick => Picture::Mouse(-1.0),
        Key::MiddleClick => Picture::Mouse(0.0),
        Key::RightClick => Picture::Mouse(1.0),
        Key::Letter(letter) => Picture::Cap(letter.to_uppercase().collect()),
        Key::Code(code) => Picture::Cap(format!("#{code}")),
        _ => Picture::Cap(format!("{key:?}")),
    }
}

impl Canvas<'_> {
    pub(crate) fn glyph_width(&self, key: Key, glyphs: GlyphStyle, height: f32) -> f32 {
        match picture(key, glyphs) {
            Picture::Cap(words) => (self.width_of(&words, Font::Body(0.66 * height)) + 0.35 * height).max(height),
            _ => height,
        }
    }

    pub(crate) fn glyph(&self, key: Key, glyphs: GlyphStyle, at: Pos2, anchor: Align2, height: f32) -> Rect {
        let rect = anchor.anchor_size(at, vec2(self.glyph_width(key, glyphs, height), height));
        let outlined = |rect, round| {
            self.add(egui::epaint::RectShape::new(rect, round, CAP, Stroke::new(1.2, ASH), StrokeKind::Inside).into())
        };
        match picture(key, glyphs) {
            Picture::Round(words, colour) => {
                self.add(Shape::circle_filled(rect.center(), height / 2.0, colour));
                self.add(Shape::circle_filled(rect.center(), height / 2.0 - 1.3, INK.lerp_to_gamma(colour, 0.12)));
                self.text(rect.center(), Align2::CENTER_CENTER, words, Font::Body(0.66 * height), colour);
            }
            Picture::Cap(words) => {
                outlined(rect, 0.2 * height);
                self.text(rect.center(), Align2::CENTER_CENTER, &words, Font::Body(0.66 * height), PARCHMENT);
            }
            Picture::Mouse(side) => {
                outlined(rect.shrink2(vec2(0.13 * height, 0.0)), 0.34 * height);
                let button =
                    Rect::from_center_size(rect.center() + vec2(0.17 * side, -0.2) * height, vec2(0.3, 0.42) * height);
                self.add(Shape::rect_filled(button, 0.1 * height, GOLD));
            }
        }
        rect
    }

    fn line_width(&self, words: &str, keys: &[Key], glyphs: GlyphStyle, size: f32) -> f32 {
        let texts = words.split("{}").map(|piece| self.width_of(piece, Font::Body(size)));
        texts.chain(keys.iter().map(|&key| self.glyph_width(key, glyphs, 1.3 * size))).sum()
    }

    /// `words`, with each `{}` the next of `keys`, centred on `centre` and no wider than `width`.
    pub(crate) fn line(
        &self,
        centre: Pos2,
        words: &str,
        keys: &[Key],
        glyphs: GlyphStyle,
        size: f32,
        width: f32,
    ) -> Rect {
        let size = size * (width / self.line_width(words, keys, glyphs, size)).min(1.0);
        let whole = Rect::from_center_size(centre, vec2(self.line_width(words, keys, glyphs, size), 1.4 * size));
        let (mut at, mut keys) = (whole.left_center(), keys.iter());
        for piece in words.split("{}") {
            at.x = self.text(at, Align2::LEFT_CENTER, piece, Font::Body(size), PARCHMENT).right();
            at.x =
                keys.next().map_or(at.x, |&key| self.glyph(key, glyphs, at, Align2::LEFT_CENTER, 1.3 * size).right());
        }
        whole
    }

    /// What can be pressed now, for the device that was touched last. Each can be clicked too.
    pub(crate) fn prompts(&self, centre: Pos2, prompts: &[(Shortcut, &str)], size: f32) {
        let pieces = || {
            prompts.iter().map(|(shortcut, words)| (shortcut, format!("{{}} {words}"), [self.glyphs.key(*shortcut)]))
        };
        let width = |words: &str, key: &[Key]| self.line_width(words, key, self.glyphs, size) + 1.5 * size;
        let mut left = centre.x - pieces().map(|(_, words, key)| width(&words, &key)).sum::<f32>() / 2.0;
        for (shortcut, words, key) in pieces() {
            let width = width(&words, &key);
            let rect = self.line(egui::pos2(left + width / 2.0, centre.y), &words, &key, self.glyphs, size, width);
            self.on_click(rect.expand(5.0), Click::Key(shortcut.keys));
            left += width;
        }
    }
}
