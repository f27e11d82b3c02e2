//! What a player sees while holding a spell, or looking for where to go.

use cinderlock_assets::Effect;
use cinderlock_game as game;
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3, vec4};

use super::fire::{bright, vivid};
use super::particles::{mark, spinning, sprite};
use crate::client::View;
use crate::content::spell_colour;
use crate::input::AimPreview;

const CHEVRON_SPACING: f32 = 62.0;
const FIRST_CHEVRON: f32 = 90.0;
/// A longer line would be taken for someone else's.
const LONGEST_LINE: f32 = 650.0;

/// A row of chevrons, and for a placed spell a ring where it will go.
pub(crate) fn show(
    view: &View,
    seat: usize,
    feet: Vec2,
    AimPreview { known, direction, reach, target }: AimPreview,
    scene: &mut Scene,
) {
    let (numbers, snapshot) = (view.numbers(seat, known), &view.snapshot);
    let ready = snapshot.warlocks[seat].cooldown(known.spell.slot(), snapshot.tick) == 0;
    let colour = if ready { view.colour(seat).lerp(Vec3::ONE, 0.45).extend(0.9) } else { vec4(0.1, 0.1, 0.1, 0.5) };
    // The spell gathers before its caster for as long as it is held.
    if ready {
        let (hand, hue, turn) = (
            (feet + direction * 48.0).extend(snapshot.warlocks[seat].position.z + 110.0),
            spell_colour(known.spell),
            spinning(scene, 9.0),
        );
        sprite(scene, Effect::Glow, hand, 75.0, vivid(hue));
        sprite(scene, Effect::Swirl, hand, 30.0, bright(hue)).rotation = turn;
    }
    let is_placed = known.spell.aiming() == game::Aiming::Place;
    let length =
        if is_placed { target.map_or(reach * numbers.range, |place| place.distance(feet)) } else { LONGEST_LINE }
            .min(numbers.range);

    let crawl = (scene.seconds * 2.0).fract() as f32;
    let steps =
        (0..40_u8).map(|index| f32::from(index) + crawl).map(|step| (step, FIRST_CHEVRON + CHEVRON_SPACING * step));
    for (step, distance) in steps.take_while(|(_, distance)| *distance < length) {
        let fade = step.min(1.0) * (1.0 - (distance / length).powi(4));
        mark(scene, Effect::Chevron, feet + direction * distance, 27.0, direction.to_angle(), colour * fade);
    }
    if is_placed {
        let radius = if known.spell == game::Spell::Meteor { numbers.area } else { 70.0 };
        mark(
            scene,
            Effect::Runes,
            feet + direction * length,
            radius / 0.9,
            scene.seconds.fract() as f32 * std::f32::consts::FRAC_PI_4,
            colour,
        );
    }
}

pub(crate) fn beacon(place: Vec2, scene: &mut Scene) {
    let (green, turn) = (vec4(0.35, 1.0, 0.45, 0.3), spinning(scene, 1.0));
    mark(scene, Effect::Glow, place, 230.0, 0.0, green.with_w(0.0) * 0.6);
    mark(scene, Effect::Runes, place, 130.0 + 8.0 * (4.0 * turn).sin(), turn, green);
    sprite(scene, Effect::Beam, place.extend(130.0), 70.0, green.with_w(0.0) * 0.6).streak = Vec3::Z * 130.0;
}
