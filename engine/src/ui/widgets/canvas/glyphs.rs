//! Pictures of buttons and keys, and lines of text that have them in.

use egui::epaint::RectShape;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use smallvec::SmallVec;

use super::Canvas;
use super::pointer::Click;
use super::text::Font;
use crate::input::{GlyphStyle, Key, Shortcut};
use crate::ui::widgets::theme::{ASH, GOLD, INK, PARCHMENT, opaque};
use crate::util::{Phrase, phrase, rgb};

const KEYCAP: Color32 = Color32::from_rgb(58, 52, 62);
/// The size of the lettering on a glyph, as a share of the glyph's height.
const LETTERING: f32 = 0.66;
/// The height of a glyph in a line, as a multiple of the text's size.
const IN_TEXT: f32 = 1.3;

enum Glyph {
    Round(&'static str, Color32),
    Keycap(Phrase),
    /// The lit button lies this way from the middle: -1 is left and 1 is right.
    Mouse(f32),
}

fn by_brand<T>(style: GlyphStyle, [xbox, playstation, nintendo]: [T; 3]) -> T {
    match style {
        GlyphStyle::Xbox => xbox,
        GlyphStyle::PlayStation => playstation,
        GlyphStyle::Nintendo | GlyphStyle::Keys => nintendo,
    }
}

impl Glyph {
    fn of(key: Key, style: GlyphStyle) -> Self {
        let keycap = |name: &str| Self::Keycap(name.into());
        let face_button = |names, xbox_colour, playstation_colour| {
            let colour = by_brand(style, [xbox_colour, playstation_colour, 0xffffff]);
            Self::Round(by_brand(style, names), opaque(rgb(colour)))
        };
        match key {
            Key::South => face_button(["A", "✕", "B"], 0x7be06a, 0x8fb4ff),
            Key::East => face_button(["B", "○", "A"], 0xff7468, 0xff7468),
            Key::West => face_button(["X", "□", "Y"], 0x74b0ff, 0xff9ce0),
            Key::North => face_button(["Y", "△", "X"], 0xffdc50, 0x5ce6c0),
            Key::LeftBumper => keycap(by_brand(style, ["LB", "L1", "L"])),
            Key::RightBumper => keycap(by_brand(style, ["RB", "R1", "R"])),
            Key::LeftTrigger => keycap(by_brand(style, ["LT", "L2", "ZL"])),
            Key::RightTrigger => keycap(by_brand(style, ["RT", "R2", "ZR"])),
            Key::Select => keycap(by_brand(style, ["View", "Share", "−"])),
            Key::Start => keycap(by_brand(style, ["Start", "Options", "+"])),
            Key::LeftStick => Self::Round("L", PARCHMENT),
            Key::RightStick => Self::Round("R", PARCHMENT),
            Key::Up => keycap("↑"),
            Key::Down => keycap("↓"),
            Key::Left => keycap("←"),
            Key::Right => keycap("→"),
            Key::Escape => keycap("Esc"),
            Key::Control => keycap("Ctrl"),
            Key::LeftClick => Self::Mouse(-1.0),
            Key::MiddleClick => Self::Mouse(0.0),
            Key::RightClick => Self::Mouse(1.0),
            Key::Letter(letter) => Self::Keycap(phrase!("{}", letter.to_uppercase())),
            Key::Code(code) => Self::Keycap(phrase!("#{code}")),
            _ => Self::Keycap(phrase!("{key:?}")),
        }
    }
}

impl Canvas<'_> {
    /// Returns where the glyph went.
    pub(crate) fn glyph(&self, key: Key, style: GlyphStyle, at: Pos2, anchor: Align2, height: f32) -> Rect {
        let rect = anchor.anchor_size(at, vec2(self.glyph_width(key, style, height), height));
        let font = Font::Body(LETTERING * height);
        let body = |rect, rounding| RectShape::new(rect, rounding, KEYCAP, Stroke::new(1.2, ASH), StrokeKind::Inside);
        match Glyph::of(key, style) {
            Glyph::Round(name, colour) => {
                self.add(Shape::circle_filled(rect.center(), height / 2.0, colour));
                self.add(Shape::circle_filled(rect.center(), height / 2.0 - 1.3, INK.lerp_to_gamma(colour, 0.12)));
                self.text(rect.center(), Align2::CENTER_CENTER, name, font, colour);
            }
            Glyph::Keycap(name) => {
                self.add(body(rect, 0.2 * height).into());
                self.text(rect.center(), Align2::CENTER_CENTER, &name, font, PARCHMENT);
            }
            Glyph::Mouse(side) => {
                self.add(body(rect.shrink2(vec2(0.13 * height, 0.0)), 0.34 * height).into());
                let centre = rect.center() + vec2(0.17 * side, -0.2) * height;
                self.add(Shape::rect_filled(
                    Rect::from_center_size(centre, vec2(0.3, 0.42) * height),
                    0.1 * height,
                    GOLD,
                ));
            }
        }
        rect
    }

    /// A key's name alone, for under an icon, cut short to fit `width`.
    pub(crate) fn key_label(&self, key: Key, style: GlyphStyle, centre: Pos2, size: f32, width: f32) {
        let font = Font::Body(size);
        let (mut name, colour) = match Glyph::of(key, style) {
            Glyph::Round(name, colour) => (name.into(), colour),
            Glyph::Keycap(name) => (name, PARCHMENT),
            Glyph::Mouse(_) => {
                self.glyph(key, style, centre, Align2::CENTER_CENTER, size);
                return;
            }
        };
        while name.chars().count() > 2 && self.text_width(&name, font) > width {
            // "Spc" is easier to read than "Spa".
            match name.rfind(['a', 'e', 'i', 'o', 'u']).filter(|&vowel| vowel > 0) {
                Some(vowel) => name.remove(vowel),
                None => name.pop().unwrap_or_default(),
            };
        }
        self.label(centre, Align2::CENTER_CENTER, &name, font, colour);
    }

    /// `words`, with the next of `keys` in place of each `{}`, shrunk to fit `width`. Returns where it went.
    pub(crate) fn text_with_keys(
        &self,
        centre: Pos2,
        words: &str,
        keys: &[Key],
        style: GlyphStyle,
        size: f32,
        width: f32,
    ) -> Rect {
        let size = size * (width / self.width_with_keys(words, keys, style, size)).min(1.0);
        let whole = Rect::from_center_size(centre, vec2(self.width_with_keys(words, keys, style, size), 1.4 * size));
        let mut pen = whole.left_center();
        for (index, piece) in words.split("{}").enumerate() {
            pen.x = self.text(pen, Align2::LEFT_CENTER, piece, Font::Body(size), PARCHMENT).right();
            if let Some(&key) = keys.get(index) {
                pen.x = self.glyph(key, style, pen, Align2::LEFT_CENTER, IN_TEXT * size).right();
            }
        }
        whole
    }

    /// What can be pressed now, on the device that was touched last. Each prompt can be clicked too.
    pub(crate) fn prompts(&self, centre: Pos2, prompts: &[(Shortcut, &str)], size: f32) {
        let gap = 1.5 * size;
        let measure = |&(shortcut, name): &(Shortcut, &str)| {
            let words = phrase!("{{}} {name}");
            let width = self.width_with_keys(&words, &[self.glyphs.key(shortcut)], self.glyphs, size) + gap;
            (shortcut, words, width)
        };
        let measured: SmallVec<[_; 6]> = prompts.iter().map(measure).collect();
        let mut left = centre.x - measured.iter().map(|(_, _, width)| width).sum::<f32>() / 2.0;
        for (shortcut, words, width) in measured {
            let at = pos2(left + width / 2.0, centre.y);
            let rect = self.text_with_keys(at, &words, &[self.glyphs.key(shortcut)], self.glyphs, size, width);
            self.on_click(rect.expand(5.0), Click::Key(shortcut.keys));
            left += width;
        }
    }

    pub(crate) fn glyph_width(&self, key: Key, style: GlyphStyle, height: f32) -> f32 {
        match Glyph::of(key, style) {
            Glyph::Keycap(name) => (self.text_width(&name, Font::Body(LETTERING * height)) + 0.35 * height).max(height),
            Glyph::Round(..) | Glyph::Mouse(_) => height,
        }
    }

    pub(crate) fn width_with_keys(&self, words: &str, keys: &[Key], style: GlyphStyle, size: f32) -> f32 {
        let pieces = words.split("{}").map(|piece| self.text_width(piece, Font::Body(size)));
        pieces.chain(keys.iter().map(|&key| self.glyph_width(key, style, IN_TEXT * size))).sum()
    }
}
