//! The game's own input events, and the state of every device, seated or not.

mod controls;
mod cursor;
mod key;
mod mapper;
mod pad;

use std::collections::BTreeMap;

use cinderlock_game::{Input, Snapshot};
pub(crate) use controls::{Action, AimAssist, Controls, Scheme};
use cursor::Cursor;
#[cfg(test)]
pub(crate) use cursor::ground_under;
use glam::{Vec2, vec2};
pub(crate) use key::{GlyphStyle, Key, Shortcut};
pub(crate) use mapper::AimPreview;
use mapper::{Grip, Hands};
pub(crate) use pad::Pad;

/// Steam Input shows a pad twice. Two that press the same button within this many seconds are taken for one.
const TWIN_SECONDS: f64 = 0.012;
/// A first press waits this long for its twin.
const KNOCK_SECONDS: f64 = 0.03;
/// Some keyboards show as pads too, so a nameless button does not wake one this soon after a key.
const TYPING_SECONDS: f64 = 0.2;
/// A pad that comes back within this has only flapped.
const FLAP_SECONDS: f64 = 0.25;
/// A held direction repeats after the first, and then at the second.
const REPEAT_SECONDS: [f64; 2] = [0.4, 0.11];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Device {
    /// The keyboard and the mouse together.
    Keys,
    Pad(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PadInfo {
    pub name: String,
    pub vendor: Option<u16>,
    pub is_unmapped: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InputEvent {
    /// `at` is in seconds on the pads' own clock, which is finer than frames.
    Key {
        device: Device,
        key: Key,
        down: bool,
        at: f64,
    },
    /// Sticks run from -1 to 1 with y up, and triggers from 0 to 1.
    Axis {
        pad: usize,
        axis: PadAxis,
        value: f32,
    },
    /// From -1 to 1 with y up, or `None` outside the window.
    Cursor(Option<Vec2>),
    Typed(String),
    Plugged(usize, PadInfo),
    /// A pad was unplugged or the window lost the keyboard, so whatever was held is let go.
    Lost(Device),
    /// The window was minimised.
    Hidden,
}

/// What screens have to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeviceEvent {
    /// A flick of the left stick is a direction too, and directions repeat.
    Press(Device, Key),
    Disconnected(Device),
    /// A pad was not woken, because another pressed with it.
    DuplicatePad,
}

#[derive(Default)]
struct State {
    held: Vec<Key>,
    hands: Hands,
    /// The direction that is held, and the seconds until it repeats.
    repeat: Option<(Key, f64)>,
}

#[derive(Default)]
pub(crate) struct Devices {
    pub cursor: Cursor,
    pub pads: BTreeMap<usize, Pad>,
    states: BTreeMap<Device, State>,
    typing_for: f64,
    events: Vec<DeviceEvent>,
}

impl Devices {
    pub(crate) fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Key { device: device @ Device::Pad(id), key, down, at } => {
                let pad = self.pads.entry(id).or_default();
                let key = pad.rename(key);
                let is_typing = matches!(key, Key::Code(_)) && self.typing_for > 0.0;
                if down && !key.is_direction() && !is_typing && pad.knocked.is_none() {
                    (pad.last_press, pad.knocked) = (Some((key, at)), (!pad.is_active).then_some(0.0));
                }
                self.switch(device, key, down);
            }
            InputEvent::Key { device, key, down, .. } => {
                self.typing_for = TYPING_SECONDS;
                self.switch(device, key, down);
            }
            InputEvent::Axis { pad: id, axis, value } => self.tilt(id, axis, value),
            InputEvent::Cursor(place) => self.cursor.point(place),
            InputEvent::Plugged(id, model) => self.pads.entry(id).or_default().plug(model),
            InputEvent::Lost(device) => {
                self.states.remove(&device);
                if let Device::Pad(id) = device {
                    self.pads.entry(id).and_modify(Pad::unplug);
                }
            }
            InputEvent::Typed(_) | InputEvent::Hidden => {}
        }
    }

    fn is_heard(&self, device: Device) -> bool {
        self.pad(device).is_none_or(|pad| pad.is_active)
    }

    fn switch(&mut self, device: Device, key: Key, down: bool) {
        let (is_heard, state) = (self.is_heard(device), self.states.entry(device).or_default());
        if state.held.contains(&key) == down {
            return;
        }
        state.held.retain(|held| *held != key);
        state.held.extend(down.then_some(key));
        if is_heard {
            if device == Device::Keys && key.is_direction() {
                self.cursor.in_use = false;
            }
            state.hands.changes.push_back((key, down, (device == Device::Keys).then(|| self.cursor.ground_position())));
            self.point(device, key, down);
        }
    }

    fn tilt(&mut self, id: usize, axis: PadAxis, value: f32) {
        let (device, pad) = (Device::Pad(id), self.pads.entry(id).or_default());
        let before = pad.flick;
        let trigger = pad.set(axis, value, &self.states.entry(device).or_default().held);
        let (after, is_active) = (pad.flick, pad.is_active);
        if let Some((trigger, down)) = trigger {
            self.switch(device, trigger, down);
        } else if let Some(direction) = after.or(before).filter(|_| is_active && after != before) {
            self.point(device, direction, after.is_some());
        }
    }

    /// Tells the menus of a key, and keeps a direction repeating.
    fn point(&mut self, device: Device, key: Key, down: bool) {
        let repeat = &mut self.states.entry(device).or_default().repeat;
        repeat.take_if(|(held, _)| *held == key);
        if down {
            *repeat = (key.is_direction() || key == Key::Backspace).then_some((key, REPEAT_SECONDS[0]));
            self.events.push(DeviceEvent::Press(device, key));
        }
    }

    /// Lets `seconds` pass, and returns all that has happened since the last call.
    pub(crate) fn poll_events(&mut self, seconds: f64) -> Vec<DeviceEvent> {
        self.typing_for -= seconds;
        for (&device, state) in &mut self.states {
            let Some((key, wait)) = &mut state.repeat else { continue };
            if *wait <= 0.0 {
                self.events.push(DeviceEvent::Press(device, *key));
                *wait = REPEAT_SECONDS[1];
            }
            // A stall is not a long press.
            *wait -= seconds.min(0.05);
        }
        for id in self.pads.keys().copied().collect::<Vec<_>>() {
            self.settle(id, seconds);
        }
        std::mem::take(&mut self.events)
    }

    fn settle(&mut self, id: usize, seconds: f64) {
        let is_twin = |(key, at): (Key, f64)| {
            let others = self.pads.iter().filter(|(other, pad)| **other != id && pad.is_active);
            others.filter_map(|(_, pad)| pad.last_press).any(|twin| twin.0 == key && (twin.1 - at).abs() < TWIN_SECONDS)
        };
        let is_twin = self.pads[&id].last_press.is_some_and(is_twin);
        let Some(pad) = self.pads.get_mut(&id) else { return };
        if pad.knocked.take_if(|since| *since >= KNOCK_SECONDS).is_some() {
            pad.is_active = !is_twin;
            let signal =
                |(key, _)| if is_twin { DeviceEvent::DuplicatePad } else { DeviceEvent::Press(Device::Pad(id), key) };
            self.events.extend(pad.last_press.map(signal));
        }
        pad.knocked.iter_mut().chain(&mut pad.gone).for_each(|since| *since += seconds);
        if pad.gone.is_some_and(|since| since > FLAP_SECONDS) {
            self.pads.remove(&id);
            self.events.push(DeviceEvent::Disconnected(Device::Pad(id)));
        }
    }

    pub(crate) fn pad(&self, device: Device) -> Option<&Pad> {
        if let Device::Pad(id) = device { self.pads.get(&id) } else { None }
    }

    pub(crate) fn held(&self, device: Device) -> &[Key] {
        self.states.get(&device).map_or(&[], |state| &state.held)
    }

    pub(crate) fn glyphs(&self, device: Device) -> GlyphStyle {
        if device == Device::Keys {
            GlyphStyle::Keys
        } else {
            self.pad(device).map_or(GlyphStyle::Xbox, |pad| pad.glyphs)
        }
    }

    /// Which way the player is pushing the Warcraft camera.
    pub(crate) fn camera_scroll(&self) -> Vec2 {
        (self.cursor.at_edge() + direction(self.held(Device::Keys), Key::DIRECTIONS.map(Some))).clamp_length_max(1.0)
    }

    fn grip<'a>(&self, device: Device, seat: usize, controls: &'a Controls, snapshot: &'a Snapshot) -> Grip<'a> {
        let (held, scheme) = (self.held(device), controls.scheme(device));
        let beyond = |stick: Vec2, percent: u8| {
            if stick.length() > f32::from(percent.min(Controls::WIDEST_DEAD_ZONE)) / 100.0 { stick } else { Vec2::ZERO }
        };
        let arrows = direction(held, Key::DIRECTIONS.map(Some));
        let walking_keys = [Action::Up, Action::Down, Action::Left, Action::Right].map(|way| controls.key(scheme, way));
        let (stick, keys, tilt) = match self.pad(device) {
            Some(pad) => (
                beyond(pad.left_stick(), controls.walk_dead_zone),
                arrows,
                beyond(pad.right_stick(), controls.aim_dead_zone),
            ),
            None if scheme == Scheme::Wasd && !walking_keys.contains(&Some(Key::Up)) => {
                (Vec2::ZERO, direction(held, walking_keys), arrows)
            }
            None => (Vec2::ZERO, direction(held, walking_keys), Vec2::ZERO),
        };
        let has_cursor = device == Device::Keys && (self.cursor.in_use || scheme.walks_by_clicks());
        Grip {
            seat,
            snapshot,
            controls,
            scheme,
            walk: if stick == Vec2::ZERO { keys } else { stick },
            tilt,
            walks_by_keys: stick == Vec2::ZERO && keys != Vec2::ZERO,
            cursor: has_cursor.then(|| self.cursor.ground_position()),
            holds_curve_key: controls.key(scheme, Action::Curve).is_some_and(|key| held.contains(&key)),
        }
    }

    /// Call it once a tick: orders are used up.
    pub(crate) fn input(&mut self, device: Device, seat: usize, controls: &Controls, snapshot: &Snapshot) -> Input {
        let grip = self.grip(device, seat, controls, snapshot);
        self.states.entry(device).or_default().hands.input(grip)
    }

    /// What to show for a player who is taking aim.
    pub(crate) fn aim_preview(
        &self,
        device: Device,
        seat: usize,
        controls: &Controls,
        snapshot: &Snapshot,
    ) -> Option<AimPreview> {
        self.states.get(&device)?.hands.aiming(self.grip(device, seat, controls, snapshot))
    }

    /// Drops the orders of every device that `is_playing` denies. They were meant for a menu.
    pub(crate) fn discard_orders(&mut self, is_playing: impl Fn(Device) -> bool) {
        let idle = self.states.iter_mut().filter(|(device, _)| !is_playing(**device));
        idle.for_each(|(_, state)| state.hands = Hands::default());
    }

    /// A direction that is held to walk must not scroll a menu that opens under it.
    pub(crate) fn stop_repeating(&mut self, device: Device) {
        self.states.entry(device).or_default().repeat = None;
    }
}

/// `keys` are up, down, left and right.
fn direction(held: &[Key], keys: [Option<Key>; 4]) -> Vec2 {
    let [up, down, left, right] = keys.map(|key| f32::from(key.is_some_and(|key| held.contains(&key))));
    vec2(right - left, up - down).normalize_or_zero()
}
