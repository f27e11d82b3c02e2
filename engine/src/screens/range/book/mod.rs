//! The spell book: every spell by school, at work and in numbers. It lies open over the range.

mod chapters;
mod drawing;
mod figures;

use chapters::Chapter;
use cinderlock_game::sim::Known;
use cinderlock_game::{Rules, SpellId};

use crate::input::{Key, Shortcut};
use crate::screens::context::{Context, Feedback};
use crate::ui::widgets::{Cell, next_in_ring, previous_in_ring};

const LEVEL: Shortcut = Shortcut { pad: Key::North, keys: Key::Letter('l') };

/// The rows of the cells that the mouse can click.
const CHAPTER_ROW: usize = 0;
const SPELL_ROW: usize = 1;
const LEVEL_ROW: usize = 2;

pub(super) struct Book {
    chapters: Vec<Chapter>,
    chapter: usize,
    /// This and the level are kept through a chapter or a spell that has fewer.
    line: usize,
    level: u8,
}

impl Book {
    /// Opens at `spell`, or else at the start.
    pub(super) fn new(rules: &Rules, spell: Option<SpellId>, level: u8) -> Self {
        let chapters = Chapter::all(rules);
        let place_in = |(index, chapter): (usize, &Chapter)| {
            Some((index, chapter.spells.iter().position(|&other| Some(other) == spell)?))
        };
        let (chapter, line) = chapters.iter().enumerate().find_map(place_in).unwrap_or_default();
        Self { chapters, chapter, line, level }
    }

    fn spells(&self) -> &[SpellId] {
        self.chapters.get(self.chapter).map_or(&[], |chapter| &chapter.spells)
    }

    fn line(&self) -> usize {
        self.line.min(self.spells().len().saturating_sub(1))
    }

    /// The spell that it is open at, unless the rules have none at all.
    pub(super) fn selected(&self, rules: &Rules) -> Option<Known> {
        let spell = *self.spells().get(self.line())?;
        Some(Known::new(spell, self.level.min(rules.spell(spell).top_level())))
    }

    /// Turns the pages, if `key` is one that does.
    pub(super) fn steer(&mut self, cx: &mut Context, key: Key) {
        let rules = cx.view().rules;
        let Some(known) = self.selected(rules) else { return };
        match key {
            Key::Left | Key::LeftBumper => self.chapter = previous_in_ring(self.chapter, self.chapters.len()),
            Key::Right | Key::RightBumper => self.chapter = next_in_ring(self.chapter, self.chapters.len()),
            Key::Up => self.line = previous_in_ring(self.line(), self.spells().len()),
            Key::Down => self.line = next_in_ring(self.line(), self.spells().len()),
            _ if LEVEL.is(key) => self.level = known.level % rules.spell(known.spell).top_level() + 1,
            _ => return,
        }
        cx.feedback.push(Feedback::Moved);
    }

    /// Selects what was clicked, and returns whether it is the spell that was selected already.
    pub(super) fn click(&mut self, Cell { row, column }: Cell) -> bool {
        match row {
            CHAPTER_ROW if column < self.chapters.len() => self.chapter = column,
            SPELL_ROW if column == self.line() => return true,
            SPELL_ROW => self.line = column,
            LEVEL_ROW => self.level = column as u8,
            _ => {}
        }
        false
    }
}
