//! What a player sees while holding a spell: a row of chevrons and, for a placed spell, a ring where it will go.

use std::f32::consts::FRAC_PI_4;

use cinderlock_assets::Effect;
use cinderlock_game::Aiming;
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3, Vec4, vec4};

use super::draw::{RING_SHARE, splat};
use super::models::Owner;
use super::player::Effects;
use super::site::Site;
use crate::client::View;
use crate::input::AimPreview;

const FIRST_CHEVRON_DISTANCE: f32 = 90.0;
const CHEVRON_SPACING: f32 = 62.0;
const CHEVRON_RADIUS: f32 = 27.0;
const MAX_CHEVRONS: u8 = 40;
/// The chevrons crawl outward by this many spacings a second.
const CRAWL_RATE: f64 = 2.0;
/// A longer line would be taken for someone else's.
const MAX_LINE_LENGTH: f32 = 650.0;
/// The radius of the ring for a spell that has no area of its own.
const TARGET_RADIUS: f32 = 70.0;
// Where a spell gathers before its caster, for as long as it is held.
const CHARGE_DISTANCE: f32 = 48.0;
const CHARGE_HEIGHT: f32 = 110.0;
const COOLING_COLOUR: Vec4 = vec4(0.1, 0.1, 0.1, 0.5);

pub(in crate::scene) fn draw(
    view: &View,
    seat: usize,
    feet: Vec2,
    aim: AimPreview,
    effects: &mut Effects,
    scene: &mut Scene,
) {
    let spell = aim.known.spell;
    let numbers = view.stats(seat, aim.known);
    let warlock = &view.snapshot.warlocks[seat];
    let is_ready = warlock.cooldown(view.slot(spell), view.snapshot.tick) == 0;
    let colour = if is_ready { view.colour(seat).lerp(Vec3::ONE, 0.45).extend(0.9) } else { COOLING_COLOUR };
    if is_ready {
        let look = view.spell_look(spell);
        let ground = (feet + aim.direction * CHARGE_DISTANCE).extend(warlock.position.z);
        let site = Site::new(ground, look.colour.0).facing(aim.direction.to_angle()).with_team(view.colour(seat));
        let site = Site { centre: ground + Vec3::Z * CHARGE_HEIGHT, is_airborne: true, ..site.with_area(numbers.area) };
        effects.sustain(&look.charge, &site, Owner::Charge(seat), scene);
    }
    if view.rules.spell(spell).aiming() != Aiming::Place {
        draw_chevrons(feet, aim.direction, MAX_LINE_LENGTH.min(numbers.range), colour, scene);
        return;
    }
    let length = aim.target.map_or(aim.reach * numbers.range, |target| target.distance(feet)).min(numbers.range);
    draw_chevrons(feet, aim.direction, length, colour, scene);
    let radius = if view.rules.spell(spell).is_lobbed() { numbers.area } else { TARGET_RADIUS };
    let rotation = scene.seconds.fract() as f32 * FRAC_PI_4;
    splat(scene, Effect::Runes, feet + aim.direction * length, radius / RING_SHARE, rotation, colour);
}

fn draw_chevrons(feet: Vec2, direction: Vec2, length: f32, colour: Vec4, scene: &mut Scene) {
    let crawl = (scene.seconds * CRAWL_RATE).fract() as f32;
    for index in 0..MAX_CHEVRONS {
        let spacings = f32::from(index) + crawl;
        let distance = FIRST_CHEVRON_DISTANCE + CHEVRON_SPACING * spacings;
        if distance >= length {
            break;
        }
        // They fade in over the first spacing, and out near the end.
        let opacity = spacings.min(1.0) * (1.0 - (distance / length).powi(4));
        splat(
            scene,
            Effect::Chevron,
            feet + direction * distance,
            CHEVRON_RADIUS,
            direction.to_angle(),
            colour * opacity,
        );
    }
}
