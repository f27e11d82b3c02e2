//! One plate, pillar or other part, and the ways to move and size it. Places and radii are shares of the stage's size.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::kinds::{Kind, Numbers, RADIUS, Scale, tidy};
use super::symmetry::Symmetry;

/// About what the rules give a pillar.
const PILLAR_RADIUS: f32 = 0.036;
/// How far from its start a new end lies.
const USUAL_LENGTH: f32 = 0.4;
/// Copies that are nearer to each other than this are one.
const SAME_PLACE: f32 = 0.004;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    pub kind: Kind,
    pub at: Vec2,
    /// Its other end, if it has one.
    pub to: Option<Vec2>,
    pub symmetry: Symmetry,
    pub numbers: Numbers,
}

/// What a part is held by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grip {
    Whole,
    Start,
    End,
    Size,
}

/// The nearest place to `place` on a grid of this `step` that a file can have.
pub(crate) fn snap(place: Vec2, step: f32) -> Vec2 {
    within_bounds((place / step).round() * step)
}

fn within_bounds(place: Vec2) -> Vec2 {
    place.clamp(Vec2::NEG_ONE, Vec2::ONE).map(tidy)
}

impl Part {
    pub(crate) fn new(kind: Kind, at: Vec2) -> Self {
        let at = if kind.has_a_place() { at } else { Vec2::ZERO };
        let mut part = Self { kind, at, to: None, symmetry: Symmetry::None, numbers: Numbers::usual(kind.fields()) };
        part.set_stretched(kind.needs_an_end());
        part
    }

    /// Gives it another end, on the side that has more room, or takes that away.
    pub(crate) fn set_stretched(&mut self, is_stretched: bool) {
        let way = if self.at.x > 0.0 { Vec2::NEG_X } else { Vec2::X };
        self.to = is_stretched.then(|| within_bounds(self.at + way * USUAL_LENGTH));
    }

    pub(crate) fn end(&self) -> Vec2 {
        self.to.unwrap_or(self.at)
    }

    pub(crate) fn radius(&self) -> f32 {
        self.numbers.given(RADIUS).unwrap_or(PILLAR_RADIUS)
    }

    pub(crate) fn set_radius(&mut self, radius: f32) {
        self.set(RADIUS, radius);
    }

    /// Sets the number called `key`, within its range, if it has one.
    pub(crate) fn set(&mut self, key: &str, value: f32) {
        let Some(field) = self.kind.fields().iter().find(|field| field.key == key) else { return };
        let value = if let Scale::Steps { min, max, .. } = field.scale { value.clamp(min, max) } else { value };
        self.numbers.set(field, tidy(value));
    }

    pub(crate) fn is_square(&self) -> bool {
        self.numbers.given("square").is_some()
    }

    /// Itself and its copies, each with its number. Those that would lie on an earlier one are left out.
    pub(crate) fn copies(&self) -> Vec<(usize, Self)> {
        let mut copies: Vec<(usize, Self)> = Vec::new();
        for nth in 0..self.symmetry.count() {
            let copy = self.copy(nth);
            if !copies.iter().any(|(_, earlier)| earlier.lies_on(&copy)) {
                copies.push((nth, copy));
            }
        }
        copies
    }

    fn copy(&self, nth: usize) -> Self {
        let moved = |place| self.symmetry.to_copy(nth, place).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let mut copy = Self { at: moved(self.at), to: self.to.map(moved), symmetry: Symmetry::None, ..self.clone() };
        if self.symmetry == Symmetry::Mirror && nth == 1 {
            for key in ["spin", "orbit"] {
                copy.set(key, -self.numbers.given(key).unwrap_or(0.0));
            }
        }
        copy
    }

    fn lies_on(&self, other: &Self) -> bool {
        let meets = |start: Vec2, end: Vec2| self.at.distance(start).max(self.end().distance(end)) < SAME_PLACE;
        meets(other.at, other.end()) || !self.kind.is_directed() && meets(other.end(), other.at)
    }

    /// Each grip, and where it is.
    pub(crate) fn grips(&self) -> Vec<(Grip, Vec2)> {
        let middle = self.at.midpoint(self.end());
        let mut grips = match self.to {
            _ if !self.kind.has_a_place() => return Vec::new(),
            None => vec![(Grip::Whole, self.at)],
            Some(to) if self.kind == Kind::Portal => vec![(Grip::Start, self.at), (Grip::End, to)],
            Some(to) => vec![(Grip::Start, self.at), (Grip::End, to), (Grip::Whole, middle)],
        };
        if self.kind != Kind::Pillar {
            let base = if self.is_a_band() { middle } else { self.at };
            let across = (self.at - self.end()).perp().normalize_or(Vec2::X);
            // It is on the side that faces the middle, where a cursor can reach it.
            let across = if across.dot(base) > 0.0 { -across } else { across };
            grips.push((Grip::Size, base + across * self.radius()));
        }
        grips
    }

    /// Whether it covers the way between its ends, and is not only at them.
    pub(crate) fn is_a_band(&self) -> bool {
        !matches!(self.kind, Kind::Portal | Kind::Platform)
    }

    /// The radius at which its edge would pass through `place`.
    fn distance(&self, place: Vec2) -> f32 {
        let line = self.end() - self.at;
        let along = ((place - self.at).dot(line) / line.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
        let offset = place - self.at - line * if self.is_a_band() { along } else { along.round() };
        if self.is_square() { offset.abs().max_element() } else { offset.length() }
    }

    pub(crate) fn covers(&self, place: Vec2) -> bool {
        self.kind.has_a_place() && self.distance(place) <= self.radius()
    }

    /// Takes `grip` to `place`, snapped to a grid of this `step`.
    pub(crate) fn drag(&mut self, grip: Grip, place: Vec2, step: f32) {
        match grip {
            Grip::Start => self.at = snap(place, step),
            Grip::End => self.to = Some(snap(place, step)),
            Grip::Size => self.set_radius((self.distance(place) / step).round() * step),
            Grip::Whole => {
                let line = self.end() - self.at;
                // It stops when either end meets the bounds, and so keeps its length.
                let (low, high) = (-1.0 - line.min(Vec2::ZERO), 1.0 - line.max(Vec2::ZERO));
                self.at = within_bounds(snap(place - line / 2.0, step).max(low).min(high));
                self.to = self.to.map(|_| within_bounds(self.at + line));
            }
        }
    }
}

/// Turns each run of parts that are exactly the copies of its first into that one, with a symmetry.
pub(super) fn fold(mut parts: &[Part]) -> Vec<Part> {
    let mut folded = Vec::new();
    while let Some(first) = parts.first() {
        let fits = |symmetry: Symmetry| {
            let part = Part { symmetry, ..first.clone() };
            let copies = Vec::from_iter(part.copies().into_iter().map(|(_, copy)| copy));
            (copies.len() == symmetry.count() && parts.starts_with(&copies)).then_some(part)
        };
        let part = Symmetry::ALL.into_iter().rev().find_map(fits).unwrap_or_else(|| first.clone());
        parts = &parts[part.symmetry.count()..];
        folded.push(part);
    }
    folded
}
