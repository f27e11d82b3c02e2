//! A spell at work on a small island, over and over, for its preview.

use glam::{Vec2, vec2};

use crate::defs::command::Command;
use crate::defs::event::Event;
use crate::defs::input::{Aim, Bearing, Cast, Input, Point};
use crate::defs::rules::Rules;
use crate::defs::rules::spells::purpose::{Cue, Purpose};
use crate::defs::seats::Entrant;
use crate::defs::spell::{Known, Slot};
use crate::math::angle;
use crate::math::clock::TICKS_PER_SECOND;
use crate::snapshot::Snapshot;
use crate::state::arena::Arena;
use crate::state::floor::{Floor, Plate, RESTING_LAVA_LEVEL};
use crate::state::world::World;
use crate::step::step;

const ISLAND_RADIUS: f32 = 440.0;
const HALF_WIDTH: f32 = 520.0;
const STRANDED_MIDDLE: Vec2 = vec2(-170.0, 0.0);

const CASTER: usize = 0;
const ENEMY: usize = 1;
/// A second enemy shows what a spell does to more than one.
const BYSTANDER: Vec2 = vec2(320.0, 150.0);

// When things happen, in ticks.
const CAST: u32 = 15;
const ATTACK: u32 = 75;
const SECOND_CAST: u32 = 125;
const WALK: std::ops::Range<u32> = 45..205;
const MAX_LENGTH: u32 = 400;
/// It starts over this long after the last thing that is worth seeing.
const AFTERMATH: u32 = 70;

/// A scripted scene in which seat 0 shows one spell on two others.
#[derive(Clone, Debug)]
pub struct Demo {
    known: Known,
    length: u32,
    start: World,
    world: World,
    events: Vec<Event>,
    snapshot: Snapshot,
}

impl Demo {
    /// The scene for `known`, at its start.
    pub fn new(rules: &Rules, known: Known) -> Self {
        let start = set_the_scene(rules, known);
        let mut demo = Self {
            known,
            length: MAX_LENGTH,
            world: start.clone(),
            start,
            events: Vec::new(),
            snapshot: Snapshot::default(),
        };
        let mut last_action = CAST;
        while demo.age() < MAX_LENGTH {
            demo.advance();
            if demo.is_lively() {
                last_action = demo.age();
            }
        }
        demo.length = MAX_LENGTH.min(last_action + AFTERMATH);
        demo.restart();
        demo
    }

    /// Goes back to the start.
    fn restart(&mut self) {
        self.world.clone_from(&self.start);
        self.snapshot.capture(&self.world, &[]);
    }

    /// Runs one tick, or starts over at the end.
    pub fn advance(&mut self) {
        if self.age() >= self.length() {
            return self.restart();
        }
        let inputs = [self.caster_input(), self.enemy_input()];
        self.events.clear();
        step(&mut self.world, &inputs, &mut self.events);
        self.snapshot.capture(&self.world, &self.events);
    }

    /// What can be seen now.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The ticks since its start.
    pub fn age(&self) -> u32 {
        self.world.tick
    }

    /// The ticks after which it starts over.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The middle and the half width of what to keep in view. The caster is in the west.
    pub fn frame(&self) -> (Vec2, f32) {
        (if self.has(Cue::Stranded) { STRANDED_MIDDLE } else { Vec2::ZERO }, HALF_WIDTH)
    }

    fn is_lively(&self) -> bool {
        let is_news = |event: &Event| matches!(event, Event::Hit { .. } | Event::Blink { .. } | Event::Blast { .. });
        !self.world.missiles.is_empty()
            || !self.world.warlocks[CASTER].statuses.is_empty()
            || self.events.iter().any(is_news)
    }

    fn has(&self, cue: Cue) -> bool {
        self.world.rules.spell(self.known.spell).preview().contains(&cue)
    }

    fn caster_input(&self) -> Input {
        const SHORT: f32 = 0.6;
        const ASIDE: Vec2 = vec2(0.0, -200.0);
        let [caster, enemy] = [CASTER, ENEMY].map(|seat| self.world.warlocks[seat].position);
        let aim = match (self.has(Cue::Short), self.has(Cue::Aside)) {
            (_, true) => caster.midpoint(enemy) + ASIDE,
            (true, _) => caster.lerp(enemy, SHORT),
            _ => enemy,
        };
        let cast = match self.age() {
            CAST => Some(Cast::new(self.known.spell, Aim::At(Point::new(aim)))),
            SECOND_CAST if self.has(Cue::FollowUp) => {
                self.basic_shot(CASTER, if self.has(Cue::Wide) { enemy + ASIDE } else { enemy })
            }
            _ if self.is_time_to_press_again(enemy) => Some(Cast::new(self.known.spell, Aim::At(Point::new(enemy)))),
            _ => None,
        };
        Input { cast, stick: self.walk(Cue::Walk, enemy - caster), ..Input::default() }
    }

    /// A sling is let go when it would fly at `enemy`, and a shot is set off beside it.
    fn is_time_to_press_again(&self, enemy: Vec2) -> bool {
        const MIN_COSINE: f32 = 0.98;
        let rules = &self.world.rules;
        self.world.missiles.iter().filter(|missile| rules.form(missile).awaits_recast()).any(|missile| {
            let (way, distance) = (enemy - missile.position).normalize_and_length();
            match rules.spell(missile.spell).purpose() {
                Purpose::Sling => self.age() >= SECOND_CAST && missile.heading().dot(way) > MIN_COSINE,
                Purpose::Shot => distance < missile.stats.area,
                _ => false,
            }
        })
    }

    fn enemy_input(&self) -> Input {
        let [caster, enemy] = [CASTER, ENEMY].map(|seat| self.world.warlocks[seat].position);
        let attacks =
            self.has(Cue::Attack) && self.age() == ATTACK + if self.has(Cue::Late) { TICKS_PER_SECOND } else { 0 };
        let cast = self.basic_shot(ENEMY, caster).filter(|_| attacks);
        Input { cast, stick: self.walk(Cue::Approach, caster - enemy), ..Input::default() }
    }

    fn basic_shot(&self, seat: usize, at: Vec2) -> Option<Cast> {
        Some(Cast::new(self.world.kits[seat].spell(Slot::Fireball)?.spell, Aim::At(Point::new(at))))
    }

    fn walk(&self, cue: Cue, direction: Vec2) -> Option<Bearing> {
        Bearing::new(direction).filter(|_| self.has(cue) && WALK.contains(&self.age()))
    }
}

fn set_the_scene(rules: &Rules, known: Known) -> World {
    const FRAIL_HEALTH: f32 = 4.0;
    const HURT_HEALTH: f32 = 45.0;
    const HIGH_METER: f32 = 90.0;
    let spell = rules.spell(known.spell);
    let has = |cue| spell.preview().contains(&cue);
    let mut world = World::sandbox(rules.clone(), 0);
    let island = Plate { ends: [Vec2::ZERO; 2], radius: ISLAND_RADIUS, square: false, slope: 0.0, base: 0.0 };
    let floor = Floor { plates: [island].into_iter().collect(), lava_level: RESTING_LAVA_LEVEL, ..Floor::default() };
    world.arena = Arena::fixed(world.arena.stage, ISLAND_RADIUS, floor);
    world.pillars.clear();

    let caster = match (has(Cue::Stranded), has(Cue::Near)) {
        (true, _) => vec2(-ISLAND_RADIUS - 70.0, 0.0),
        (_, true) => vec2(-10.0, 0.0),
        _ => vec2(-300.0, 0.0),
    };
    let enemy = vec2(170.0, 0.0);
    for (seat, (position, facing)) in [(caster, enemy), (enemy, caster), (BYSTANDER, caster)].into_iter().enumerate() {
        world = world.with_commands(&[
            Command::Join { entrant: Some(Entrant::new(seat as u8)) },
            Command::Place { seat, position, heading: angle::of(facing - position) },
        ]);
    }
    if has(Cue::Frail) {
        world.warlocks[CASTER].health = if spell.purpose() == Purpose::LastStand { FRAIL_HEALTH } else { HURT_HEALTH };
        world.warlocks[CASTER].damage_taken = HIGH_METER;
    }
    world.events.clear();
    world.with_commands(&[Command::Teach { seat: CASTER, known }])
}
