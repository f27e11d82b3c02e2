//! The page of the range's pause that changes all of one person's spells at once.

use cinderlock_game::sim::{Command, Known};
use cinderlock_game::{Level, Slot, SpellId};
use cinderlock_session::Controller;

use super::context::Context;
use super::controls::personal_title;
use super::menu::{Outcome, Page};
use crate::content::descriptions::{describe_spell, slot_name};
use crate::input::Device;
use crate::ui::widgets::Row;

const MAX_LEVEL: u8 = 7;
const DUMMIES: [(Controller, &str); 2] = [(Controller::Dummy, "Stand"), (Controller::Bot(Level::Easy), "Fight back")];

/// The world learns of a change only with its next tick, so the page keeps what has been asked for.
pub(super) struct SpellsPage {
    spells: Vec<Known>,
}

pub(super) enum SpellsAction {
    Spell(SpellId),
    Level(u8),
    Dummies(Controller),
}

impl SpellsPage {
    pub(super) fn new(cx: &Context, owner: Device) -> Self {
        let kit = cx.seat_of(owner).map(|seat| &cx.view().snapshot.kits[seat]);
        Self { spells: Slot::ALL.into_iter().filter_map(|slot| kit?.spell(slot)).collect() }
    }

    /// Every spell has the same level, as far as its own levels go.
    fn level(&self) -> u8 {
        self.spells.iter().map(|known| known.level).max().unwrap_or(1)
    }

    fn teach(&mut self, cx: &mut Context, seat: usize, spell: SpellId, level: u8) {
        let known = Known::new(spell, level.min(cx.view().rules.spell(spell).top_level()));
        let view = cx.view();
        if let Some(old) = self.spells.iter_mut().find(|old| view.slot(old.spell) == view.slot(spell)) {
            *old = known;
        }
        cx.client.host.command(Command::Teach { seat, known });
    }
}

impl Page for SpellsPage {
    type Action = SpellsAction;

    const BACK: Option<&str> = Some("Done");

    fn title(&self, cx: &Context, owner: Device) -> String {
        personal_title("Spells", cx, owner)
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<SpellsAction>> {
        let view = cx.view();
        let Some(seat) = view.seat_of(owner) else { return Vec::new() };
        let mut rows = Vec::new();
        for &known in self.spells.iter().filter(|known| Slot::COLUMNS.contains(&view.slot(known.spell))) {
            let slot = view.slot(known.spell);
            let mut spells = Vec::from_iter(view.rules.spells_in(slot));
            spells.sort_by_key(|&spell| view.rules.school(spell));
            let spells = spells.into_iter().map(|spell| (spell, view.spell_name(spell)));
            let row = Row::choice(slot_name(slot), spells, &known.spell).map(SpellsAction::Spell);
            let help = describe_spell(view.spell_text(known.spell), view.rules, known, &view.stats(seat, known));
            rows.push(row.help(match view.rules.school(known.spell) {
                Some(school) => format!("{}: {help}", view.looks.school_name(school)),
                None => help,
            }));
        }
        let levels = (1..=MAX_LEVEL).map(|level| (level, level));
        rows.push(Row::choice("Level", levels, &self.level()).map(SpellsAction::Level));
        if let Some(dummy) = view.seats.iter().find(|seat| !seat.is_person()) {
            rows.push(Row::choice("Dummies", DUMMIES, &dummy.controller).map(SpellsAction::Dummies));
        }
        rows
    }

    fn apply(&mut self, action: SpellsAction, cx: &mut Context, owner: Device) -> Outcome {
        let Some(seat) = cx.seat_of(owner) else { return Outcome::Stay };
        match action {
            SpellsAction::Spell(spell) => self.teach(cx, seat, spell, self.level()),
            SpellsAction::Level(level) => {
                for known in self.spells.clone() {
                    self.teach(cx, seat, known.spell, level);
                }
            }
            SpellsAction::Dummies(controller) => {
                for dummy in cx.view().people().count()..cx.view().seats.len() {
                    cx.client.hand_over(dummy, controller);
                }
            }
        }
        Outcome::Stay
    }
}
