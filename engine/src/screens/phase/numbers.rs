//! What the draft and the shop both say of a spell.

use cinderlock_game::SpellId;
use cinderlock_game::sim::Known;
use egui::Color32;

use crate::client::View;
use crate::content::descriptions::{Stat, key_stats, upgrade_stats};
use crate::ui::widgets::theme::{GREEN, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, icons};

/// The numbers of `after` for `seat`. If it is `before` improved, they go from the one to the other, the changed first.
pub(super) fn of_spell(view: &View, seat: usize, before: Option<Known>, after: Known) -> Vec<Stat> {
    let stats = view.stats(seat, after);
    match before.filter(|before| before.spell == after.spell) {
        Some(before) => upgrade_stats(view.rules, (before, &view.stats(seat, before)), (after, &stats)),
        None => key_stats(view.rules, after, &stats),
    }
}

/// A change stands out.
pub(super) fn colour(stat: &Stat) -> Color32 {
    if stat.is_change() { GREEN } else { PARCHMENT }
}

/// The fullest wording of `stat` that can be fitted to `width` without being cut short.
pub(super) fn wording(canvas: &Canvas, stat: &Stat, font: Font, width: f32) -> String {
    stat.wordings().into_iter().find(|words| canvas.fit(words, font, width).0 == *words).unwrap_or_default()
}

/// The name of a school, and a colour to write it in.
pub(super) fn school(view: &View, key: &str) -> (String, Color32) {
    (view.looks.school_name(key).into(), icons::school_colour(view.looks, key).lerp_to_gamma(Color32::WHITE, 0.35))
}

pub(super) fn school_of(view: &View, spell: SpellId) -> Option<(String, Color32)> {
    view.rules.school(spell).map(|key| school(view, key))
}
