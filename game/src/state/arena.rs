//! The ground of the round, and how much of it is left.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::cloning;
use super::fixture::{Fixture, Surface};
use super::floor::Floor;
use crate::defs::kinds::FixtureKind;
use crate::defs::rules::Rules;
use crate::defs::rules::parts::Parts;

/// The map's edge, which reflects knockback.
pub(crate) const MAP_EDGE: f32 = 4096.0;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub stage: String,
    /// The stage's coordinates are shares of this.
    pub size: f32,
    pub pairs_at_start: usize,
    /// The indices of the plates that sink, soonest first.
    pub sinking_order: Vec<usize>,
    /// How much of `size` deaths and time have taken.
    pub distance_lost: f32,
    /// The tick from which all of it has burnt.
    pub gone_since: Option<u32>,
    pub floor: Floor,
    /// The tick at which time will next change the floor, and what it will then be.
    pub next_floor: Option<(u32, Floor)>,
    pub is_lava_harmless: bool,
    /// The share by which its lava hurts more.
    pub heat: f32,
    /// The round's age at which time begins to take the floor. Without one, deaths take none either.
    pub erodes_from: Option<u32>,
    /// They are sorted by id.
    pub fixtures: Vec<Fixture>,
}

cloning::clone_by_field!(Arena {
    stage,
    size,
    pairs_at_start,
    sinking_order,
    distance_lost,
    gone_since,
    floor,
    next_floor,
    is_lava_harmless,
    heat,
    erodes_from,
    fixtures
});

impl Arena {
    /// An arena that does not erode.
    pub(crate) fn fixed(stage: String, size: f32, floor: Floor) -> Self {
        Self { stage, size, floor, ..Self::default() }
    }

    /// Makes all of it burn from now on, walls too.
    pub(crate) fn ignite(&mut self, now: u32) {
        self.gone_since.get_or_insert(now);
    }

    /// The floor that will be there for the next `ticks`.
    pub(crate) fn lasting_floor(&self, now: u32, ticks: u32) -> &Floor {
        match &self.next_floor {
            Some((tick, floor)) if *tick <= now + ticks => floor,
            _ => &self.floor,
        }
    }

    /// What `rules` say of the parts of its stage, or in a siege of its hall.
    pub(crate) fn parts<'a>(&self, rules: &'a Rules) -> Option<&'a Parts> {
        if self.floor.hall.is_some() {
            rules.siege.halls.iter().find(|hall| hall.name == self.stage).map(|hall| &hall.parts)
        } else {
            rules.stages.get(&self.stage).map(|stage| &stage.parts)
        }
    }

    pub(crate) fn fixtures_of(&self, kind: FixtureKind) -> impl DoubleEndedIterator<Item = &Fixture> + Clone {
        self.fixtures.iter().filter(move |fixture| fixture.kind == kind)
    }

    /// In units a second.
    pub(crate) fn wind(&self) -> Vec2 {
        self.fixtures_of(FixtureKind::Wind).next().map_or(Vec2::ZERO, |wind| wind.velocity)
    }

    /// The topmost patch, belt or platform at `position`.
    pub(crate) fn fixture_underfoot(&self, position: Vec2) -> Option<&Fixture> {
        use FixtureKind::{Belt, Ice, Platform, Snow};
        let is_ground = |fixture: &&Fixture| matches!(fixture.kind, Ice | Snow | Belt | Platform);
        let topmost = self.fixtures.iter().rev().filter(is_ground).find(|fixture| fixture.covers(position));
        topmost.filter(|_| !self.floor.is_lava(position))
    }

    pub(crate) fn surface(&self, position: Vec2) -> Option<Surface> {
        match self.fixture_underfoot(position)?.kind {
            FixtureKind::Ice => Some(Surface::Ice),
            FixtureKind::Snow => Some(Surface::Snow),
            _ => None,
        }
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.gone_since.is_some()
    }
}
