//! What the draft and the shop both say of a spell.

use cinderlock_game::SpellId;
use cinderlock_game::sim::Known;
use egui::Color32;

use crate::client::View;
use crate::content::descriptions::{ARROW, key_numbers, upgrade_numbers};
use crate::ui::widgets::icons;
use crate::ui::widgets::theme::{GREEN, PARCHMENT};

/// The numbers of `after` for `seat`. If it is `before` improved, they go from the one to the other, the changed first.
pub(super) fn of_spell(view: &View, seat: usize, before: Option<Known>, after: Known) -> Vec<String> {
    let stats = view.stats(seat, after);
    match before.filter(|before| before.spell == after.spell) {
        Some(before) => upgrade_numbers(view.rules, (before, &view.stats(seat, before)), (after, &stats)),
        None => key_numbers(view.rules, after, &stats),
    }
}

/// A line that tells of a change stands out.
pub(super) fn colour(line: &str) -> Color32 {
    if line.contains(ARROW) { GREEN } else { PARCHMENT }
}

/// The name of a school, and a colour to write it in.
pub(super) fn school(view: &View, key: &str) -> (String, Color32) {
    (view.looks.school_name(key).into(), icons::school_colour(view.looks, key).lerp_to_gamma(Color32::WHITE, 0.35))
}

pub(super) fn school_of(view: &View, spell: SpellId) -> Option<(String, Color32)> {
    view.rules.school(spell).map(|key| school(view, key))
}
