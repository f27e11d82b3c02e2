//! The camera's shake after blasts and hits.

use cinderlock_game::sim::Event;
use glam::{Vec2, vec2};

use crate::client::View;

/// The trauma that is lost in a second.
const RECOVERY_RATE: f32 = 1.8;
/// The shake's speed along each axis, in radians a second. The two differ, so that it follows no line.
const FREQUENCY: Vec2 = vec2(71.0, 53.0);
/// At its strongest, the shake moves the camera by its distance over this.
const DISTANCE_PER_AMPLITUDE: f32 = 110.0;
// An eruption of this radius, or a hit of this damage on a person, gives the most trauma that there is.
const FULL_TRAUMA_RADIUS: f32 = 500.0;
const FULL_TRAUMA_DAMAGE: f32 = 18.0;

#[derive(Default)]
pub(super) struct Shake {
    /// From 0 to 1. The shake's strength is its square, so that it dies away smoothly.
    trauma: f32,
    /// The seconds since the camera was last still.
    seconds: f32,
}

impl Shake {
    pub(super) fn observe(&mut self, event: &Event, view: &View) {
        let trauma = match *event {
            Event::Death { .. } => 0.6,
            Event::Blast { spell: Some(spell), .. } => view.spell_look(spell).shake,
            Event::Blast { spell: None, .. } => 0.45,
            Event::Eruption { radius, .. } => radius / FULL_TRAUMA_RADIUS,
            Event::Enraged { .. } => 0.8,
            Event::FloorShrank => 0.5,
            Event::Hit { warlock, damage, .. } if view.is_here(warlock) => damage / FULL_TRAUMA_DAMAGE,
            _ => return,
        };
        self.trauma = self.trauma.max(trauma).min(1.0);
    }

    pub(super) fn update(&mut self, seconds: f32) {
        self.trauma = (self.trauma - RECOVERY_RATE * seconds).max(0.0);
        self.seconds = if self.trauma > 0.0 { self.seconds + seconds } else { 0.0 };
    }

    /// How far to move the target of a camera that is `distance` away.
    pub(super) fn offset(&self, distance: f32) -> Vec2 {
        let phase = self.seconds * FREQUENCY;
        vec2(phase.x.sin(), phase.y.cos()) * (self.trauma * self.trauma) * distance / DISTANCE_PER_AMPLITUDE
    }
}
