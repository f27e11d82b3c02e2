//! Which effect each of the game's events has.

use cinderlock_game::FixtureKind;
use cinderlock_game::sim::{Event, FoeState};
use glam::{Vec2, Vec3};

use super::missiles::Missiles;
use super::pickups;
use super::player::Effects;
use super::site::{CHEST, FOE_RED, Site};
use crate::client::View;
use crate::scene::stage::Stage;

// Slower collisions strike no sparks.
const MIN_BUMP_SPEED: f32 = 80.0;
const MIN_CRASH_SPEED: f32 = 150.0;
/// The steady harm of a tether or a vortex is less than this, and shows no blow.
const MIN_BLOW_DAMAGE: f32 = 2.0;
// What `radius` stands for in the effect of a blow.
const BLOW_RADIUS_PER_DAMAGE: f32 = 6.0;
const MIN_BLOW_RADIUS: f32 = 20.0;
const MAX_BLOW_RADIUS: f32 = 60.0;
/// What `radius` stands for in the warp of a missile, and at least in that of anything else.
const SMALL_WARP_RADIUS: f32 = 45.0;

pub(in crate::scene) fn emit(event: &Event, view: &View, stage: &Stage, missiles: &Missiles, effects: &mut Effects) {
    let (common, parts) = (&view.looks.common, &view.looks.parts);
    let ground = |point| stage.on_ground(point);
    let feet = |seat: usize| view.snapshot.warlocks[seat].position;
    let size = |seat: usize| view.rules.warlock_size() * (1.0 + view.snapshot.warlocks[seat].growth);
    let on_warlock = |seat| Site::new(feet(seat), view.colour(seat)).with_size(size(seat));
    let of_spell = |spell, at| (view.spell_look(spell), Site::new(ground(at), view.spell_look(spell).colour.0));
    let of_missile = |spell, at| {
        let (look, site) = of_spell(spell, at);
        let Some(missile) = missiles.nearest(spell, at) else { return (look, site) };
        (look, site.with_team(missile.team).facing(missile.forward.truncate().to_angle()))
    };
    let nearest_seat = |point: Vec2| {
        let distance = |seat: &usize| feet(*seat).truncate().distance_squared(point);
        (0..view.snapshot.warlocks.len()).min_by(|first, second| distance(first).total_cmp(&distance(second)))
    };
    let of_foe = |breed, at| {
        let look = view.foe_look(breed);
        (look, Site::new(ground(at), look.colour.0).with_team(FOE_RED))
    };
    let along = |site: Site, from| {
        let origin = ground(from) + CHEST;
        Site { origin, forward: (site.centre - origin).normalize_or(Vec3::X), ..site }
    };
    match *event {
        Event::Impact { spell, at } => {
            let (look, site) = of_missile(spell, at);
            effects.play(&look.impact, &site);
        }
        Event::Fizzle { spell, at } => {
            let (look, site) = of_missile(spell, at);
            effects.play(&look.fizzle, &site);
        }
        Event::Blast { spell: Some(spell), at, radius } => {
            let (look, site) = of_missile(spell, at);
            effects.play(&look.blast, &site.with_radius(radius));
        }
        Event::Beam { spell, from, to } => {
            let (look, site) = of_spell(spell, to);
            let team = nearest_seat(from).map_or(site.team, |seat| view.colour(seat));
            effects.play(&look.beam, &along(site, from).with_team(team));
        }
        Event::Blink { warlock, spell, from, to } => {
            let (look, site) = of_spell(spell, from);
            effects.play(&look.vanish, &site.with_team(view.colour(warlock)));
            let (_, site) = of_spell(spell, to);
            effects.play(&look.appear, &along(site, from).with_team(view.colour(warlock)));
        }

        Event::Blast { spell: None, at, radius } => {
            effects.play(&common.burst, &Site::plain(ground(at)).with_radius(radius));
        }
        Event::Reflect { warlock, at } => effects.play(&common.reflect, &Site::new(ground(at), view.colour(warlock))),
        Event::Heal { warlock, .. } => effects.play(&common.heal, &on_warlock(warlock)),
        Event::Bump { warlocks: [first, second], speed } if speed > MIN_BUMP_SPEED => {
            effects.play(&common.collision, &Site::plain(feet(first).midpoint(feet(second))));
        }
        Event::Rebound { at, .. } => effects.play(&common.collision, &Site::plain(ground(at))),
        Event::Landed { warlock } => effects.play(&common.landing, &on_warlock(warlock)),
        Event::PillarFell { at, .. } => effects.play(&view.looks.pillar().death, &Site::plain(ground(at))),
        Event::Hit { warlock, damage, from, by, .. } if damage >= MIN_BLOW_DAMAGE => {
            let radius = (damage * BLOW_RADIUS_PER_DAMAGE).clamp(MIN_BLOW_RADIUS, MAX_BLOW_RADIUS);
            // A blow from where it stands, such as its own Scourge, has no direction to show.
            if let Some(push) = (feet(warlock).truncate() - from).try_normalize() {
                let team = by.map_or(FOE_RED, |seat| view.colour(seat));
                effects.play(
                    &common.hurt,
                    &on_warlock(warlock).facing(push.to_angle()).with_radius(radius).with_team(team),
                );
            }
        }
        Event::Death { warlock, in_lava: true, .. } => {
            let surface = ground(feet(warlock).truncate());
            effects.play(&common.plunge, &Site::new(surface, view.colour(warlock)).with_size(size(warlock)));
        }
        Event::Death { warlock, .. } => effects.play(&common.death, &on_warlock(warlock)),
        Event::Revived { warlock, .. } => effects.play(&common.arrival, &on_warlock(warlock)),

        Event::Respawn { warlock } => effects.play(&parts.respawn, &on_warlock(warlock)),
        Event::Warp { warlock, from, to } => {
            let (colour, radius) = warp_look(view, warlock.is_some(), from, to);
            let team = warlock.map_or(colour, |seat| view.colour(seat));
            let site = |at| Site::new(ground(at), colour).with_team(team).with_radius(radius.max(SMALL_WARP_RADIUS));
            effects.play(&parts.warp_out, &site(from));
            effects.play(&parts.warp_in, &along(site(to), from));
        }
        Event::FixtureActed { fixture, kind, at } => {
            let Some(acted) = view.snapshot.fixtures.iter().find(|other| other.id == fixture) else { return };
            let site = |ground, colour| Site::new(ground, colour).with_radius(acted.radius);
            match kind {
                FixtureKind::Bumper => effects.play(&parts.bump, &site(ground(at), parts.colours.warning.0)),
                FixtureKind::Tile => effects.play(&parts.tile_break, &site(ground(at), parts.colours.tile.0)),
                _ => {}
            }
        }
        Event::PickupTaken { warlock, kind, at } => {
            let site = Site::new(ground(at), pickups::colour(view, kind)).with_team(view.colour(warlock));
            effects.play(&parts.pickup_taken, &site);
        }
        Event::HillTaken { warlock } => {
            if let Some(hill) = view.snapshot.contest.hill {
                let site = Site::new(ground(hill.at), view.colour(warlock));
                effects.play(&parts.hill_taken, &site.with_radius(hill.radius));
            }
        }

        Event::FoeDeath { breed, at, in_lava, .. } => {
            let (look, site) = of_foe(breed, at);
            effects.play(if in_lava { &look.death_in_lava } else { &look.death }, &site);
        }
        Event::Enraged { breed, at } => {
            let (look, site) = of_foe(breed, at);
            effects.play(&look.rage, &site);
        }
        Event::Eruption { breed, at, radius } => {
            let (look, site) = of_foe(breed, at);
            effects.play(&look.strike, &site.with_radius(radius));
        }
        // Foes are shorter than warlocks.
        Event::Crash { at, speed } if speed > MIN_CRASH_SPEED => {
            effects.play(&common.collision, &Site::plain(ground(at) - CHEST / 2.0));
        }
        _ => {}
    }
}

/// The colour and the radius of a warp: those of the portal that it began at, or else of the foe that blinked.
fn warp_look(view: &View, is_warlock: bool, from: Vec2, to: Vec2) -> (Vec3, f32) {
    let (snapshot, colours) = (view.snapshot, &view.looks.parts.colours);
    let mut portals = snapshot.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Portal);
    if let Some(portal) = portals.find(|portal| portal.ends.contains(&from)) {
        return (colours.portal(portal.index), if is_warlock { portal.radius } else { SMALL_WARP_RADIUS });
    }
    let has_arrived = |foe: &&FoeState| foe.leg.at(snapshot.tick, 0.0).distance(to) < foe.radius;
    let foe = snapshot.foes.iter().find(has_arrived);
    foe.map_or((colours.portal(0), SMALL_WARP_RADIUS), |foe| (view.foe_look(foe.breed).colour.0, 2.0 * foe.radius))
}
