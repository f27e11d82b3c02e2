//! Follows the missiles in flight. Their trails are laid by distance, so a trail is the same at any frame rate.

use cinderlock_game::sim::MissileState;
use cinderlock_game::{Part, SpellId, TICKS_PER_SECOND, TICKS_PER_STEP};
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3, vec3};

use super::models::Owner;
use super::player::Effects;
use super::site::{CHEST, Site};
use crate::client::View;
use crate::scene::actors::warlock::WarlockActor;
use crate::scene::interpolation;
use crate::scene::stage::Stage;

/// The distance from one puff of a trail to the next.
const TRAIL_SPACING: f32 = 15.0;
const MAX_PUFFS_PER_FRAME: usize = 40;
/// One that is this much further on than its speed explains has gone through a portal, and leaves no trail on the way.
const MIN_LEAP: f32 = 250.0;
/// A missile that is first seen within this many ticks of its launch is drawn leaving its caster's hand.
const FRESH_TICKS: u32 = TICKS_PER_SECOND / 4;
/// Such a missile is back on its true path after this distance.
const CONVERGING_DISTANCE: f32 = 600.0;
// A missile is drawn within these sizes, whatever its radius in the rules.
const MIN_RADIUS: f32 = 18.0;
const MAX_RADIUS: f32 = 90.0;
/// A missile that falls is in sight for this last share of its life.
const FALLING_SHARE: f32 = 0.5;
/// From where such a missile lands to where it comes into sight.
const FALL_START: Vec3 = vec3(-520.0, 240.0, 1250.0);

#[derive(Default)]
pub(in crate::scene) struct Missiles {
    flights: Vec<Flight>,
}

struct Flight {
    missile_id: u32,
    spell: SpellId,
    /// From where the missile was launched to the hand that cast it.
    hand_offset: Vec3,
    /// How much of the way back to its true path it still has to go, from 1 down to 0.
    unconverged: f32,
    /// Where the missile is drawn, and all else that its effects go by.
    site: Site,
    last_puff: Vec3,
}

/// How far a missile is through its life, from 0 to 1.
fn life_spent(view: &View, missile: &MissileState) -> f32 {
    interpolation::progress(view, [missile.launched, missile.launched.saturating_add(missile.life)])
}

/// In the rules, a missile that falls waits where it will land.
fn falls(view: &View, missile: &MissileState) -> bool {
    missile.part == Part::Mark && view.spell_look(missile.spell).falls
}

/// Whether its models are where it is. Those of any other stand on the ground under it.
fn is_airborne(view: &View, missile: &MissileState) -> bool {
    !matches!(missile.part, Part::Aura | Part::Mark | Part::Warning | Part::Double) || falls(view, missile)
}

/// Where a missile is drawn if it did not come from a hand, and its velocity there.
fn true_motion(view: &View, missile: &MissileState, caster: &WarlockActor) -> (Vec3, Vec3) {
    if missile.part == Part::Aura {
        let slid = view.snapshot.warlocks[missile.owner].slid;
        (caster.feet + CHEST, slid * (TICKS_PER_SECOND as f32 / TICKS_PER_STEP as f32))
    } else if falls(view, missile) {
        let still_to_fall = ((1.0 - life_spent(view, missile)) / FALLING_SHARE).min(1.0);
        let seconds = FALLING_SHARE * missile.life.max(1) as f32 / TICKS_PER_SECOND as f32;
        (missile.position + FALL_START * still_to_fall, -FALL_START / seconds)
    } else {
        (interpolation::missile_position(view, missile), missile.velocity.extend(0.0))
    }
}

impl Missiles {
    pub(in crate::scene) fn clear(&mut self) {
        self.flights.clear();
    }

    /// Where the missile of `spell` that is nearest to `point` was last drawn. An event names no missile.
    pub(super) fn nearest(&self, spell: SpellId, point: Vec2) -> Option<&Site> {
        let distance = |site: &Site| site.ground.truncate().distance_squared(point);
        let sites = self.flights.iter().filter(|flight| flight.spell == spell).map(|flight| &flight.site);
        sites.min_by(|first, second| distance(first).total_cmp(&distance(second)))
    }

    pub(in crate::scene) fn update(
        &mut self,
        view: &View,
        warlocks: &[WarlockActor],
        stage: &Stage,
        seconds: f32,
        effects: &mut Effects,
    ) {
        let missiles = &view.snapshot.missiles;
        self.flights.retain(|flight| missiles.iter().any(|missile| missile.id == flight.missile_id));
        for missile in missiles {
            let caster = &warlocks[missile.owner];
            match self.flights.iter_mut().find(|flight| flight.missile_id == missile.id) {
                Some(flight) => {
                    let before = flight.site;
                    flight.follow(view, missile, caster, stage, seconds);
                    if before.centre.distance(flight.site.centre) > before.velocity.length() * seconds + MIN_LEAP {
                        flight.last_puff = flight.site.centre;
                    }
                    flight.lay_puffs(view, missile, effects);
                }
                None => self.flights.push(Flight::new(view, missile, caster, stage)),
            }
        }
    }

    pub(in crate::scene) fn draw(&self, view: &View, effects: &mut Effects, scene: &mut Scene) {
        for missile in &view.snapshot.missiles {
            let Some(Flight { site, .. }) = self.flights.iter().find(|flight| flight.missile_id == missile.id) else {
                continue;
            };
            let look = view.spell_look(missile.spell).of_part(missile.part);
            effects.sustain(look.halo, site, Owner::Halo(missile.id), scene);
            if falls(view, missile) && site.progress <= 1.0 - FALLING_SHARE {
                continue;
            }
            effects.sustain(look.missile, site, Owner::Missile(missile.id), scene);
            effects.tow(look.trail, site, Owner::Trail(missile.id), scene);
            if let Some(motes) = look.motes {
                effects.tow(motes, site, Owner::Motes(missile.id), scene);
            }
        }
    }
}

impl Flight {
    fn new(view: &View, missile: &MissileState, caster: &WarlockActor, stage: &Stage) -> Self {
        let (position, _) = true_motion(view, missile, caster);
        let is_fresh = view.snapshot.tick.saturating_sub(missile.launched) < FRESH_TICKS;
        let hand_height = caster.feet.z + caster.hand_offset.z;
        let from_hand = caster.hand_offset.with_z(hand_height - position.z);
        let hand_offset = if missile.part == Part::Shot && is_fresh { from_hand } else { Vec3::ZERO };
        let site = Site::plain(position);
        let mut flight = Self {
            missile_id: missile.id,
            spell: missile.spell,
            hand_offset,
            unconverged: 1.0,
            site,
            last_puff: Vec3::ZERO,
        };
        flight.follow(view, missile, caster, stage, 0.0);
        flight.last_puff = flight.site.centre;
        flight
    }

    fn follow(&mut self, view: &View, missile: &MissileState, caster: &WarlockActor, stage: &Stage, seconds: f32) {
        let (position, velocity) = true_motion(view, missile, caster);
        self.unconverged = (self.unconverged - missile.velocity.length() * seconds / CONVERGING_DISTANCE).max(0.0);
        let centre = position + self.hand_offset * self.unconverged * self.unconverged;
        let under: Vec2 = if falls(view, missile) { missile.position } else { centre }.truncate();
        let ground = stage.on_ground(under);
        let site = Site {
            centre: if missile.part == Part::Rider { ground + CHEST * caster.size } else { centre },
            is_airborne: is_airborne(view, missile),
            origin: caster.feet + CHEST,
            forward: velocity.normalize_or(Vec2::from_angle(missile.heading).extend(0.0)),
            velocity,
            progress: life_spent(view, missile),
            team: view.colour(missile.owner),
            ..Site::new(ground, view.spell_look(missile.spell).colour.0)
        };
        self.site = site.with_radius(missile.radius.clamp(MIN_RADIUS, MAX_RADIUS)).with_area(missile.area);
    }

    fn lay_puffs(&mut self, view: &View, missile: &MissileState, effects: &mut Effects) {
        let look = view.spell_look(missile.spell).of_part(missile.part);
        let head = self.site.centre;
        let puffs = (self.last_puff.distance(head) / TRAIL_SPACING) as usize;
        for _ in 0..puffs.min(MAX_PUFFS_PER_FRAME) {
            self.last_puff = self.last_puff.move_towards(head, TRAIL_SPACING);
            let site = Site { centre: self.last_puff, ground: self.last_puff.with_z(self.site.ground.z), ..self.site };
            for effect in [look.trail].into_iter().chain(look.motes) {
                effects.puff(effect, &site);
            }
        }
    }
}
