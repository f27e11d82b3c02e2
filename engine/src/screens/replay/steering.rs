//! How a replay's viewer moves the camera: by a d-pad and the shoulders, by sticks, by keys or by dragging.

use std::ops::RangeInclusive;

use cinderlock_game::sim::Snapshot;
use glam::{Vec2, vec2};

use crate::input::{Device, Devices, Key, Shortcut};
use crate::scene::{Framing, Vantage};
use crate::ui::hud::replay_bar::{NEXT_KILL, NEXT_ROUND, PREVIOUS_KILL, PREVIOUS_ROUND};

const DISTANCES: RangeInclusive<f32> = 500.0..=6000.0;
/// Any lower, and the picture would reach the horizon, where the scenery ends.
const PITCHES_DEG: RangeInclusive<f32> = 38.0..=86.0;
const TILT_STEP_DEG: f32 = 18.0;
/// The camera may look this far beyond the floor.
const MARGIN: f32 = 600.0;
// In a second: a share of the camera's distance, degrees, and a power of e.
const PAN_RATE: f32 = 0.7;
const TURN_RATE: f32 = 90.0;
const ZOOM_RATE: f32 = 1.1;
/// A click on a prompt does as much as holding its key for this long.
const CLICK_SECONDS: f32 = 0.25;
const DEAD_ZONE: f32 = 0.25;

/// How hard the camera is pushed in each way, where 1 is a key that is held.
#[derive(Default)]
struct Push {
    pan: Vec2,
    /// Round and up.
    turn: Vec2,
    zoom: f32,
}

impl Push {
    fn of_keys(keys: &[Key]) -> Self {
        let holds = |key| f32::from(keys.contains(&key));
        let axis =
            |less: Shortcut, more: Shortcut| holds(more.pad) + holds(more.keys) - holds(less.pad) - holds(less.keys);
        Self {
            pan: vec2(holds(Key::Right) - holds(Key::Left), holds(Key::Up) - holds(Key::Down)).normalize_or_zero(),
            turn: vec2(axis(PREVIOUS_KILL, NEXT_KILL), 0.0),
            zoom: axis(PREVIOUS_ROUND, NEXT_ROUND),
        }
    }
}

fn within(range: RangeInclusive<f32>, value: f32) -> f32 {
    value.clamp(*range.start(), *range.end())
}

fn sticks(devices: &Devices, device: Device) -> [Vec2; 2] {
    let sticks = devices.pad(device).map(|pad| [pad.left_stick(), pad.right_stick()]).unwrap_or_default();
    sticks.map(|stick| if stick.length() > DEAD_ZONE { stick } else { Vec2::ZERO })
}

#[derive(Default)]
pub(super) struct Steering {
    /// With `None` the camera is the match's shared one.
    pub vantage: Option<Vantage>,
    /// Whether the directions and the shoulders move the camera, and not the time.
    pub is_active: bool,
}

impl Steering {
    /// Takes up the camera as it was left, or else goes on from shared to following to free and back.
    pub(super) fn cycle(&mut self, snapshot: &Snapshot, first_seat: usize) {
        match &mut self.vantage {
            None => self.vantage = Some(Vantage { seat: Some(first_seat), ..Framing::warcraft(Vec2::ZERO).into() }),
            Some(_) if !self.is_active => {}
            Some(vantage) => match vantage.seat.take() {
                Some(seat) => {
                    let followed = snapshot.warlocks.get(seat).map(|warlock| warlock.position.truncate());
                    vantage.framing.target = followed.unwrap_or_default();
                }
                None => self.vantage = None,
            },
        }
        self.is_active = self.vantage.is_some();
    }

    /// Goes up by a step, and from the top to the bottom.
    pub(super) fn tilt(&mut self) {
        if let Some(Vantage { pitch_deg, .. }) = &mut self.vantage {
            let is_at_top = *pitch_deg >= *PITCHES_DEG.end();
            *pitch_deg = within(PITCHES_DEG, if is_at_top { 0.0 } else { *pitch_deg + TILT_STEP_DEG });
        }
    }

    pub(super) fn press(&mut self, devices: &Devices, device: Device, key: Key, snapshot: &Snapshot) {
        let seats = snapshot.warlocks.len().max(1);
        match (self.vantage.as_mut().and_then(|vantage| vantage.seat.as_mut()), key) {
            (Some(seat), Key::Left) => *seat = (*seat + seats - 1) % seats,
            (Some(seat), Key::Right) => *seat = (*seat + 1) % seats,
            // What is held moves the camera from frame to frame.
            _ if devices.held(device).contains(&key) || sticks(devices, device)[0] != Vec2::ZERO => {}
            _ => self.push(Push::of_keys(&[key]), CLICK_SECONDS, snapshot),
        }
    }

    /// Follows what `device` holds, and the mouse, which has `moved` by so many halves of the picture.
    pub(super) fn update(&mut self, devices: &Devices, device: Device, moved: Vec2, seconds: f32, snapshot: &Snapshot) {
        if !self.is_active {
            return;
        }
        let keys = Push::of_keys(devices.held(device));
        let [left, right] = sticks(devices, device);
        self.push(Push { pan: keys.pan + left, turn: keys.turn + right, ..keys }, seconds, snapshot);
        let dragged = |button| if devices.held(Device::Keys).contains(&button) { -moved } else { Vec2::ZERO };
        let [pan, turn, zoom] = [Key::LeftClick, Key::RightClick, Key::MiddleClick].map(dragged);
        self.push(Push { pan, turn, zoom: -zoom.y }, 1.0, snapshot);
    }

    fn push(&mut self, push: Push, seconds: f32, snapshot: &Snapshot) {
        let Some(vantage) = &mut self.vantage else { return };
        let Framing { target, distance } = vantage.framing;
        let limit = Vec2::splat(snapshot.floor.reach().max(0.0) + MARGIN);
        vantage.framing = Framing {
            target: (target + vantage.on_the_ground(push.pan) * PAN_RATE * distance * seconds).clamp(-limit, limit),
            distance: within(DISTANCES, distance * (-push.zoom * ZOOM_RATE * seconds).exp()),
        };
        vantage.yaw_deg += push.turn.x * TURN_RATE * seconds;
        vantage.pitch_deg = within(PITCHES_DEG, vantage.pitch_deg + push.turn.y * TURN_RATE * seconds / 2.0);
    }
}
