//! What shows on a warlock while it casts or has a status, a boon or a crown, and what is left of one that is a ghost.

use cinderlock_renderer::Scene;
use glam::{Affine3A, Vec3};

use super::draw::spin;
use super::models::{Owner, Placed};
use super::pickups;
use super::player::Effects;
use super::site::{CHEST, Site};
use crate::client::View;
use crate::scene::actors::warlock::is_avatar;

/// These effects are centred a little below the chest.
const BODY_CENTRE: f32 = 0.8;
const GHOST_BOB_HEIGHT: f32 = 10.0;
const GHOST_BOB_RATE: f64 = 4.0;
/// Where a crown hangs over a warlock of size 1.
const CROWN_HEIGHT: f32 = 108.0;

pub(in crate::scene) fn draw(
    view: &View,
    seat: usize,
    (feet, size): (Vec3, f32),
    effects: &mut Effects,
    scene: &mut Scene,
) {
    let warlock = &view.snapshot.warlocks[seat];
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
    } else if warlock.alive {
        draw_gifts(view, seat, &body, effects, scene);
    }
}

/// What the mode and the pickups have given it.
fn draw_gifts(view: &View, seat: usize, body: &Site, effects: &mut Effects, scene: &mut Scene) {
    let (warlock, parts) = (&view.snapshot.warlocks[seat], &view.looks.parts);
    if warlock.sheltered {
        effects.sustain(&parts.shelter, body, Owner::Shelter(seat), scene);
    }
    for (kind, _) in warlock.boons() {
        if let Some(boon) = parts.boon(kind) {
            effects.sustain(
                boon,
                &Site { colour: pickups::colour(view, kind), ..*body },
                Owner::Boon(seat, kind),
                scene,
            );
        }
    }
    if is_avatar(view, seat) {
        effects.sustain(&parts.avatar, body, Owner::Avatar(seat), scene);
    }
    if view.snapshot.contest.is_champion(seat) {
        let (crown, size) = (view.looks.props.get("crown"), body.measures.size);
        let transform = Affine3A::from_translation(body.ground + Vec3::Z * CROWN_HEIGHT * size)
            * Affine3A::from_scale(Vec3::splat(crown.scale * size));
        effects.models.keep(Placed { model: crown.model, transform, team: body.team }, Owner::Crown(seat), 0);
        effects.sustain(&crown.effect, body, Owner::Champion(seat), scene);
    }
}
