//! Where an effect shows, and the spots there that each of its layers takes.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use crate::content::looks::{Amount, Line, Measures, Placement};

/// From a warlock's feet to its chest, which is the height of most effects.
pub(in crate::scene) const CHEST: Vec3 = vec3(0.0, 0.0, 70.0);
/// The team colour of the foes.
pub(in crate::scene) const FOE_RED: Vec3 = vec3(1.0, 0.1, 0.05);
/// What `radius` and `area` stand for where nothing has one.
const USUAL_RADIUS: f32 = 40.0;
/// A joint of a jagged line lies up to this far off it.
const JITTER: f32 = 36.0;
const MAX_JAGGED_PIECES: f32 = 40.0;
const MAX_CHAIN_LINKS: f32 = 120.0;

#[derive(Clone, Copy)]
pub(in crate::scene) struct Site {
    /// Where layers lie on the ground, and what their heights count from.
    pub ground: Vec3,
    /// Where the others are.
    pub centre: Vec3,
    /// Whether models are at the centre too, as a missile's are. Otherwise they stand on the ground.
    pub is_airborne: bool,
    /// The start of the line that ends at the centre.
    pub origin: Vec3,
    /// The way that its owner faces, of length 1.
    pub forward: Vec3,
    pub velocity: Vec3,
    pub measures: Measures,
    /// Multiplies every length.
    pub scale: f32,
    /// How far its owner is through its life, from 0 to 1.
    pub progress: f32,
    pub colour: Vec3,
    pub team: Vec3,
}

/// One place that a layer shows in.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub position: Vec3,
    pub forward: Vec3,
    /// How far a picture is drawn out to each side.
    pub stretch: Vec3,
    /// How far round its ring it is.
    pub turn: f32,
}

impl Spot {
    /// From ahead, left and up to the world's axes.
    pub(super) fn to_world(self, local: Vec3) -> Vec3 {
        self.forward * local.x + Vec3::Z.cross(self.forward) * local.y + Vec3::Z * local.z
    }
}

impl Site {
    /// At chest height over `ground`, facing east, and of the team whose colour is its own.
    pub(in crate::scene) fn new(ground: Vec3, colour: Vec3) -> Self {
        Self {
            ground,
            centre: ground + CHEST,
            is_airborne: false,
            origin: ground + CHEST,
            forward: Vec3::X,
            velocity: Vec3::ZERO,
            measures: Measures { radius: USUAL_RADIUS, area: USUAL_RADIUS, size: 1.0 },
            scale: 1.0,
            progress: 0.0,
            colour,
            team: colour,
        }
    }

    /// For what has no colour of its own.
    pub(in crate::scene) fn plain(ground: Vec3) -> Self {
        Self::new(ground, Vec3::ONE)
    }

    pub(in crate::scene) fn with_radius(self, radius: f32) -> Self {
        Self { measures: Measures { radius, area: radius, ..self.measures }, ..self }
    }

    pub(in crate::scene) fn with_area(self, area: f32) -> Self {
        Self { measures: Measures { area, ..self.measures }, ..self }
    }

    pub(in crate::scene) fn with_size(self, size: f32) -> Self {
        Self { measures: Measures { size, ..self.measures }, ..self }
    }

    pub(in crate::scene) fn with_team(self, team: Vec3) -> Self {
        Self { team, ..self }
    }

    pub(in crate::scene) fn facing(self, heading: f32) -> Self {
        Self { forward: Vec2::from_angle(heading).extend(0.0), ..self }
    }

    pub(super) fn length(&self, amount: Amount) -> f32 {
        amount.of(self.measures) * self.scale
    }

    pub(super) fn vector(&self, amounts: [Amount; 3]) -> Vec3 {
        amounts.map(|amount| self.length(amount)).into()
    }
}

/// The spots of one layer, in order. It is no iterator, since a jagged line borrows its randomness for each.
pub(super) struct Spots<'a> {
    place: &'a Placement,
    site: &'a Site,
    base: Vec3,
    orbit: f32,
    given: u32,
    count: u32,
    /// Where the last piece of a jagged line ended.
    joint: Vec3,
}

impl<'a> Spots<'a> {
    /// `seconds` is the clock that rings turn by.
    pub(super) fn new(place: &'a Placement, site: &'a Site, is_grounded: bool, seconds: f64) -> Self {
        let usual = if is_grounded { site.ground } else { site.centre };
        let base = place.height.map_or(usual, |height| site.ground + Vec3::Z * site.length(height));
        let pieces = site.origin.distance(base) / place.spacing;
        let count = match place.line {
            Line::None => place.ring * place.row,
            Line::Straight => 1,
            Line::Jagged => pieces.clamp(1.0, MAX_JAGGED_PIECES) as u32,
            Line::Chain => pieces.min(MAX_CHAIN_LINKS) as u32,
        };
        let orbit = (seconds * f64::from(place.orbit) % std::f64::consts::TAU) as f32;
        Self { place, site, base, orbit, given: 0, count, joint: site.origin }
    }

    /// `random_offset` gives a point on the disc of radius 1.
    pub(super) fn next(&mut self, random_offset: impl FnOnce() -> Vec2) -> Option<Spot> {
        let Self { place, site, base, given: nth, count, .. } = *self;
        if nth == count {
            return None;
        }
        self.given += 1;
        let along = (base - site.origin).normalize_or(site.forward);
        let between = |from: Vec3, to: Vec3| Spot {
            position: from.midpoint(to),
            forward: (to - from).normalize_or(along),
            stretch: (to - from) / 2.0,
            turn: 0.0,
        };
        let mut spot = Spot { position: base, forward: site.forward, stretch: Vec3::ZERO, turn: 0.0 };
        match place.line {
            Line::None if place.ring > 1 || place.orbit != 0.0 => {
                spot.turn = TAU * (nth / place.row) as f32 / place.ring as f32;
                spot.forward = Vec2::from_angle(self.orbit + spot.turn).extend(0.0);
            }
            Line::None => {}
            Line::Straight => spot = between(site.origin, base),
            Line::Jagged => {
                let jitter = if self.given < count { random_offset() * JITTER } else { Vec2::ZERO };
                let end = site.origin.lerp(base, self.given as f32 / count as f32) + jitter.extend(0.0);
                spot = between(std::mem::replace(&mut self.joint, end), end);
            }
            Line::Chain => spot = Spot { position: base - along * place.spacing * nth as f32, forward: along, ..spot },
        }
        let across = 1.0 - 2.0 * (nth % place.row) as f32 / (place.row - 1).max(1) as f32;
        spot.position += spot.to_world(Vec3::new(site.length(place.ahead), across * site.length(place.left), 0.0));
        spot.stretch += spot.to_world(site.vector(place.stretch));
        Some(spot)
    }
}
