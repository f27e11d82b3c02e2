//! The icon of a spell, a school, an item or a way to play, in its own colours.

use cinderlock_game::sim::Ware;
use egui::{Color32, Pos2, Rect};

use super::canvas::Canvas;
use super::icon_atlas::{AtlasIcon, Subject};
use super::theme::{ASH, opaque};
use crate::client::View;
use crate::content::Looks;

/// A tile's side, as a multiple of its icon's radius.
const SIDE_PER_RADIUS: f32 = 2.4;

pub(crate) fn colour(view: &View, ware: Ware) -> Color32 {
    match ware {
        Ware::Spell(spell) => opaque(view.spell_look(spell).colour.0),
        Ware::Item(item) => opaque(view.looks.items.get(view.item_key(item)).colour.0),
        _ => ASH,
    }
}

pub(crate) fn draw(canvas: &Canvas, view: &View, ware: Ware, centre: Pos2, radius: f32, is_lit: bool) {
    let (subject, index) = match ware {
        Ware::Spell(spell) => (Subject::Spell, view.looks.spells.index_of(view.spell_key(spell))),
        Ware::Item(item) => (Subject::Item, view.looks.items.index_of(view.item_key(item))),
        _ => return,
    };
    canvas.atlas_icon(AtlasIcon::Tile { subject, index, is_lit }, centre, radius, Color32::WHITE);
}

/// Fills `square` with the icon.
pub(crate) fn fill(canvas: &Canvas, view: &View, ware: Ware, square: Rect, is_lit: bool) {
    draw(canvas, view, ware, square.center(), square.width() / SIDE_PER_RADIUS, is_lit);
}

/// Fills `square` with the picture of the way to play that has this key.
pub(crate) fn fill_with_mode(canvas: &Canvas, looks: &Looks, key: &str, square: Rect) {
    fill_with_badge(canvas, looks, key, square, true);
}

/// The same for a picture that is dim until it has been earned.
pub(crate) fn fill_with_badge(canvas: &Canvas, looks: &Looks, key: &str, square: Rect, is_lit: bool) {
    let icon = AtlasIcon::Tile { subject: Subject::Mode, index: looks.modes.index_of(key), is_lit };
    canvas.atlas_icon(icon, square.center(), square.width() / SIDE_PER_RADIUS, Color32::WHITE);
}

/// Fills `square` with the icon of the spell that has this key, which the rules in play may lack.
pub(crate) fn fill_with_spell(canvas: &Canvas, looks: &Looks, key: &str, square: Rect, is_lit: bool) {
    let icon = AtlasIcon::Tile { subject: Subject::Spell, index: looks.spells.index_of(key), is_lit };
    canvas.atlas_icon(icon, square.center(), square.width() / SIDE_PER_RADIUS, Color32::WHITE);
}

/// Fills `square` with the sign of the school that has this key.
pub(crate) fn fill_with_school(canvas: &Canvas, looks: &Looks, key: &str, square: Rect, is_lit: bool) {
    let icon = AtlasIcon::Tile { subject: Subject::School, index: looks.schools.index_of(key), is_lit };
    canvas.atlas_icon(icon, square.center(), square.width() / SIDE_PER_RADIUS, Color32::WHITE);
}

pub(crate) fn school_colour(looks: &Looks, key: &str) -> Color32 {
    opaque(looks.schools.get(key).colour.0)
}
