//! What shows on a warlock while it casts or has a status, and what is left of one that is a ghost.

use cinderlock_renderer::Scene;
use glam::Vec3;

use super::draw::spin;
use super::models::Owner;
use super::player::Effects;
use super::site::{CHEST, Site};
use crate::client::View;

/// These effects are centred a little below the chest.
const BODY_CENTRE: f32 = 0.8;
const GHOST_BOB_HEIGHT: f32 = 10.0;
const GHOST_BOB_RATE: f64 = 4.0;

pub(in crate::scene) fn draw(view: &View, seat: usize, feet: Vec3, effects: &mut Effects, scene: &mut Scene) {
    let warlock = &view.snapshot.warlocks[seat];
    let size = view.rules.warlock_size();
    let centre = feet + CHEST * size * BODY_CENTRE;
    let body = Site { centre, origin: centre, ..Site::new(feet, view.colour(seat)) };
    let body = body.facing(warlock.heading).with_size(size);
    if warlock.ghost {
        let centre = centre + Vec3::Z * GHOST_BOB_HEIGHT * spin(scene, GHOST_BOB_RATE).sin();
        effects.sustain(&view.looks.common.ghost, &Site { centre, ..body }, Owner::Ghost(seat), scene);
    }
    if let Some(spell) = warlock.casting {
        let look = view.spell_look(spell);
        let known = view.snapshot.spell(seat, view.slot(spell));
        let area = known.map_or(0.0, |known| view.stats(seat, known).area);
        let site = Site { colour: look.colour.0, ..body.with_area(area) };
        effects.sustain(&look.wind_up, &site, Owner::WindUp(seat), scene);
    }
    let is_hidden = view.is_hidden(seat);
    for index in view.status_keys(seat).map(|key| view.looks.statuses.index_of(key)) {
        let look = &view.looks.statuses[index];
        if look.shows_when_hidden || !is_hidden {
            let site = Site { colour: look.colour.0, ..body.with_area(warlock.shield) };
            effects.sustain(&look.body, &site, Owner::Status(seat, index), scene);
        }
    }
    if is_hidden {
        effects.sustain(&view.looks.common.hidden, &body, Owner::Hidden(seat), scene);
    }
}
