//! Lays out text that has right-to-left letters in it.
//!
//! egui cuts a text wherever its font changes, shapes each piece in the direction of its first letter, and sets the
//! pieces down from left to right. So it is handed pieces that have one font and one direction, in the order in which
//! they are seen.

use egui::epaint::text::{ByteIndex, FontsView};
use egui::text::{LayoutJob, LayoutSection};
use egui::{Color32, FontId, TextFormat};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_bidi_mirroring::get_mirrored;
use unicode_segmentation::UnicodeSegmentation;

/// A job for `text`, in lines of at most `width`.
pub(super) fn layout_job(fonts: &mut FontsView, text: &str, font: FontId, colour: Color32, width: f32) -> LayoutJob {
    if !text.contains(is_of_rtl_script) {
        return LayoutJob::simple(text.into(), font, colour, width);
    }
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let direction = direction(text);
    for (index, line) in wrap(fonts, text, &font, width).into_iter().enumerate() {
        let line_break = (index > 0).then(|| "\n".to_owned());
        for piece in line_break.into_iter().chain(pieces(fonts, line, direction, &font)) {
            // `LayoutJob::append` would join the pieces again.
            let start = ByteIndex(job.text.len());
            job.text.push_str(&piece);
            let format = TextFormat::simple(font.clone(), colour);
            job.sections.push(LayoutSection::new(start..ByteIndex(job.text.len()), format));
        }
    }
    job
}

/// Whether it is in one of the blocks that Unicode keeps for such scripts. Their digits and signs are there too.
fn is_of_rtl_script(sign: char) -> bool {
    matches!(u32::from(sign), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

fn is_rtl_letter(sign: char) -> bool {
    matches!(bidi_class(sign), BidiClass::R | BidiClass::AL)
}

/// The game's own sentences run from left to right, even if they begin with a name. Only a name on its own does not.
fn direction(text: &str) -> Level {
    let is_name_alone = text.starts_with(is_rtl_letter) && text.chars().all(|sign| bidi_class(sign) != BidiClass::L);
    if is_name_alone { Level::rtl() } else { Level::ltr() }
}

/// Lines are broken in the order of reading, or the first word of a name could land on the second line.
fn wrap<'a>(fonts: &mut FontsView, text: &'a str, font: &FontId, width: f32) -> Vec<&'a str> {
    if width.is_infinite() {
        return text.lines().collect();
    }
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut end) = (0, 0);
        for word in paragraph.split_inclusive(' ') {
            let longer = paragraph[start..end + word.len()].to_owned();
            if end > start && fonts.layout_no_wrap(longer, font.clone(), Color32::PLACEHOLDER).size().x > width {
                lines.push(paragraph[start..end].trim_end());
                start = end;
            }
            end += word.len();
        }
        lines.push(&paragraph[start..]);
    }
    lines
}

/// The pieces of a line, from left to right.
fn pieces(fonts: &mut FontsView, line: &str, direction: Level, font: &FontId) -> Vec<String> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, Some(direction)).visual_runs(0..line.len());
    let mut pieces = Vec::new();
    for run in runs {
        let letters: Vec<&str> = line[run.clone()].graphemes(true).collect();
        if levels[run.start].is_ltr() {
            // Arabic digits are read from the left, but egui would turn them and all beside them round.
            let are_plain = |a: &&str, b: &&str| !a.contains(is_of_rtl_script) && !b.contains(is_of_rtl_script);
            pieces.extend(letters.chunk_by(are_plain).map(<[_]>::concat));
        } else {
            // Letters stay together as far as they can, because Arabic ones change their shapes to join.
            let faces: Vec<_> = letters.iter().map(|&letter| (letter, rtl_face(fonts, letter, font))).collect();
            let words = faces.chunk_by(|(_, a), (_, b)| a.is_some() && a == b).rev();
            pieces.extend(words.map(|word| word.iter().flat_map(|(letter, _)| letter.chars()).map(mirrored).collect()));
        }
    }
    pieces
}

/// Tells apart the fonts that right-to-left letters come from. egui names none, so they are known by their heights.
fn rtl_face(fonts: &mut FontsView, letter: &str, font: &FontId) -> Option<[f32; 2]> {
    let first = letter.chars().next().filter(|&first| is_rtl_letter(first) && fonts.has_glyph(font, first))?;
    let galley = fonts.layout_no_wrap(first.into(), font.clone(), Color32::PLACEHOLDER);
    let glyph = galley.rows.first()?.glyphs.first()?;
    Some([glyph.font_face_ascent, glyph.font_face_height])
}

fn mirrored(sign: char) -> char {
    get_mirrored(sign).unwrap_or(sign)
}

#[cfg(test)]
mod tests {
    use egui::FontFamily;

    use super::*;
    use crate::gfx::DISPLAY_FAMILY;

    /// Each line's glyphs from left to right, with their widths.
    fn glyphs(text: &str, family: FontFamily, width: f32) -> Vec<Vec<(char, f32)>> {
        let context = crate::ui::context();
        context.run_ui(egui::RawInput::default(), |_| {}).textures_delta.clear();
        let galley = context.fonts_mut(|fonts| {
            let job = layout_job(fonts, text, FontId::new(20.0, family), Color32::WHITE, width);
            fonts.layout_job(job)
        });
        let lines = galley.rows.iter().map(|row| row.glyphs.iter().map(|glyph| (glyph.chr, glyph.advance_width)));
        lines.map(|line| line.filter(|(_, width)| *width > 0.0).collect()).collect()
    }

    fn seen(text: &str, family: FontFamily, width: f32) -> Vec<String> {
        glyphs(text, family, width).iter().map(|line| line.iter().map(|(sign, _)| sign).collect()).collect()
    }

    /// In the body's font a space and a Hebrew letter share a face, and in the headings' they do not.
    #[track_caller]
    fn assert_seen(text: &str, from_the_left: &[&str]) {
        for family in [FontFamily::Proportional, FontFamily::Name(DISPLAY_FAMILY.into())] {
            assert_eq!(seen(text, family, f32::INFINITY), [from_the_left.concat()]);
        }
    }

    fn backwards(text: &str) -> String {
        text.chars().rev().collect()
    }

    const HEBREW: &str = "שרה כהן";
    const ARABIC: &str = "ساحر كبير";

    #[test]
    fn the_first_word_of_a_right_to_left_name_is_on_the_right() {
        for name in [HEBREW, ARABIC] {
            assert_seen(name, &[&backwards(name)]);
        }
    }

    #[test]
    fn a_sentence_runs_from_the_left_round_its_names() {
        let [hebrew, arabic] = [HEBREW, ARABIC].map(backwards);
        assert_seen(&format!("{HEBREW} takes over from {ARABIC}."), &[&hebrew, " takes over from ", &arabic, "."]);
        assert_seen(&format!("3  {HEBREW}"), &["3  ", &hebrew]);
    }

    #[test]
    fn a_missing_glyph_turns_nothing_round() {
        // No font of the game's has Syriac.
        assert_seen("\u{710}\u{712} wins", &["\u{712}\u{710}", " wins"]);
        assert_seen("\u{5d0}\u{710}\u{5d1} wins", &["\u{5d1}\u{710}\u{5d0}", " wins"]);
    }

    #[test]
    fn numbers_in_a_name_read_from_the_left_and_brackets_face_inward() {
        assert_seen("\u{5d0} (12)", &["(12) ", "\u{5d0}"]);
        assert_seen("\u{633} \u{661}\u{662}", &["\u{661}\u{662}", " ", "\u{633}"]);
    }

    #[test]
    fn arabic_letters_join() {
        let width = |text| glyphs(text, FontFamily::Proportional, f32::INFINITY)[0].iter().map(|(_, x)| x).sum::<f32>();
        assert!(width("\u{633}\u{633}\u{633}") < 2.7 * width("\u{633}"));
    }

    #[test]
    fn a_name_that_is_wrapped_has_its_first_word_on_the_first_line() {
        let (first, second) = HEBREW.split_once(' ').unwrap();
        let lines = seen(&format!("Welcome {HEBREW} in"), FontFamily::Proportional, 155.0);
        assert_eq!(lines, [format!("Welcome {}", backwards(first)), format!("{} in", backwards(second))]);
    }
}
