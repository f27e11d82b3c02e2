//! The state of every device, seated or not.

use std::collections::BTreeMap;

use cinderlock_game::sim::{Input, Snapshot};
use cinderlock_game::{MAX_SEATS, Rules};
use glam::{Vec2, vec2};
use smallvec::SmallVec;

use super::aim::AimPreview;
use super::controls::{Action, Controls, Scheme};
use super::cursor::Cursor;
use super::event::{Device, InputEvent, PadAxis};
use super::key::{GlyphStyle, Key};
use super::layout::KeyboardLayout;
use super::mapper::{InputMapper, KeyChange};
use super::pad::{Activation, Pad, Press};
use super::sample::DeviceSample;

/// Steam Input shows a pad twice. Two pads that press the same button within this many seconds are taken for one.
const DUPLICATE_SECONDS: f64 = 0.012;
/// A duplicate lags further under load, and has a whole match of presses in which to slip through.
const KNOWN_DUPLICATE_SECONDS: f64 = 0.1;
/// A pad's first press is held back for this long, in case its duplicate follows.
const ACTIVATION_SECONDS: f64 = 0.03;
/// Some keyboards show as pads too, so a nameless button does not activate a pad this soon after a key.
const TYPING_SECONDS: f64 = 0.2;
/// A pad that comes back within this many seconds had a loose cable, and has not left.
const RECONNECT_SECONDS: f64 = 0.25;
const REPEAT_DELAY_SECONDS: f64 = 0.4;
const REPEAT_INTERVAL_SECONDS: f64 = 0.11;
/// A frame counts for no more than this toward a repeat, because a stall is not a long press.
const MAX_REPEAT_STEP_SECONDS: f64 = 0.05;

/// What screens have to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DeviceEvent {
    /// A flick of the left stick presses a direction too, and a direction that is held repeats.
    Press(Device, Key),
    Disconnected(Device),
    /// A pad was not activated, because another pressed the same button with it.
    DuplicatePad,
    /// A pad was activated whose buttons have no names.
    UnmappedPad,
}

#[derive(Default)]
struct DeviceState {
    held: Vec<Key>,
    mapper: InputMapper,
    repeat: Option<KeyRepeat>,
}

struct KeyRepeat {
    key: Key,
    seconds_left: f64,
}

#[derive(Default)]
pub(crate) struct Devices {
    pub cursor: Cursor,
    pub keyboard_layout: KeyboardLayout,
    pub pads: BTreeMap<usize, Pad>,
    states: BTreeMap<Device, DeviceState>,
    /// Above zero, the keyboard was used a moment ago.
    typing_seconds_left: f64,
    events: Vec<DeviceEvent>,
}

impl Devices {
    pub(crate) fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Key { device: Device::Pad(id), key, down, at } => self.set_button(id, key, down, at),
            InputEvent::Key { device: Device::Keys, key, down, .. } => {
                self.typing_seconds_left = TYPING_SECONDS;
                self.set_key(Device::Keys, key, down);
            }
            InputEvent::KeyPlace { place, letter } => self.keyboard_layout.learn(place, letter),
            InputEvent::Axis { pad: id, axis, value } => self.set_axis(id, axis, value),
            InputEvent::Cursor(position) => self.cursor.move_to(position),
            InputEvent::Plugged(id, info) => self.pads.entry(id).or_default().plug(info),
            InputEvent::Lost(device) => {
                self.states.remove(&device);
                if let Device::Pad(id) = device {
                    self.pads.entry(id).and_modify(Pad::unplug);
                }
            }
            InputEvent::Raw(..)
            | InputEvent::Wheel(_)
            | InputEvent::Typed(_)
            | InputEvent::Pasted(_)
            | InputEvent::Hidden
            | InputEvent::Unfocused
            | InputEvent::NoFileChosen
            | InputEvent::Notice(_) => {}
        }
    }

    fn state_mut(&mut self, device: Device) -> &mut DeviceState {
        self.states.entry(device).or_default()
    }

    fn set_button(&mut self, id: usize, key: Key, down: bool, at: f64) {
        let pad = self.pads.entry(id).or_default();
        let may_be_typing = matches!(key, Key::Code(_)) && self.typing_seconds_left > 0.0;
        // What is no pad at all may have a hat, and it may rest anywhere.
        let may_be_at_rest = key.is_direction() && pad.info.is_unmapped;
        let key = pad.remap(key);
        if down && !may_be_typing && !may_be_at_rest {
            pad.note_press(Press { key, at });
        }
        self.set_key(Device::Pad(id), key, down);
    }

    fn set_key(&mut self, device: Device, key: Key, down: bool) {
        let held = &mut self.state_mut(device).held;
        if held.contains(&key) == down {
            return;
        }
        if down {
            held.push(key);
        } else {
            held.retain(|other| *other != key);
        }
        if self.pad(device).is_some_and(|pad| !pad.is_active) {
            return;
        }
        if device == Device::Keys && key.is_direction() {
            self.cursor.is_aiming = false;
        }
        let cursor = (device == Device::Keys).then(|| self.cursor.ground_position());
        self.state_mut(device).mapper.queue(KeyChange { key, down, cursor });
        self.set_menu_key(device, key, down);
    }

    fn set_axis(&mut self, id: usize, axis: PadAxis, value: f32) {
        let device = Device::Pad(id);
        let pad = self.pads.entry(id).or_default();
        let old_direction = pad.stick_direction;
        pad.set_axis(axis, value);
        let new_direction = pad.stick_direction;
        let is_active = pad.is_active;

        if let Some(trigger) = axis.trigger() {
            let was_down = self.held(device).contains(&trigger);
            self.set_key(device, trigger, Pad::is_trigger_down(value, was_down));
        } else if is_active
            && new_direction != old_direction
            && let Some(direction) = new_direction.or(old_direction)
        {
            self.set_menu_key(device, direction, new_direction.is_some());
        }
    }

    /// Tells the menus of a press, and starts or stops its repeating.
    fn set_menu_key(&mut self, device: Device, key: Key, down: bool) {
        let repeat = &mut self.state_mut(device).repeat;
        if down {
            let repeats = key.is_direction() || key == Key::Backspace;
            *repeat = repeats.then_some(KeyRepeat { key, seconds_left: REPEAT_DELAY_SECONDS });
            self.events.push(DeviceEvent::Press(device, key));
        } else if repeat.as_ref().is_some_and(|repeat| repeat.key == key) {
            *repeat = None;
        }
    }

    /// Lets `seconds` pass, and returns all that has happened since the last call.
    pub(crate) fn poll_events(&mut self, seconds: f64) -> Vec<DeviceEvent> {
        self.typing_seconds_left -= seconds;
        for (&device, state) in &mut self.states {
            let Some(repeat) = &mut state.repeat else { continue };
            if repeat.seconds_left <= 0.0 {
                self.events.push(DeviceEvent::Press(device, repeat.key));
                repeat.seconds_left = REPEAT_INTERVAL_SECONDS;
            }
            repeat.seconds_left -= seconds.min(MAX_REPEAT_STEP_SECONDS);
        }
        for id in SmallVec::<[usize; 2 * MAX_SEATS]>::from_iter(self.pads.keys().copied()) {
            self.update_pad(id, seconds);
        }
        std::mem::take(&mut self.events)
    }

    /// Activates a pad whose first press has waited long enough, and forgets one that has been away too long.
    fn update_pad(&mut self, id: usize, seconds: f64) {
        let is_duplicate = self.is_duplicate(id);
        let Some(pad) = self.pads.get_mut(&id) else { return };
        let wait = ACTIVATION_SECONDS.max(duplicate_seconds(pad));
        if let Some(activation) = pad.activation.take_if(|activation| activation.waited_seconds >= wait) {
            pad.is_active = !is_duplicate;
            pad.has_mirrored = is_duplicate;
            if is_duplicate {
                self.events.push(DeviceEvent::DuplicatePad);
            } else {
                self.events.push(DeviceEvent::Press(Device::Pad(id), activation.press.key));
                self.events.extend(pad.info.is_unmapped.then_some(DeviceEvent::UnmappedPad));
            }
        }
        pad.advance_timers(seconds);
        if pad.unplugged_for.is_some_and(|away| away > RECONNECT_SECONDS) {
            self.pads.remove(&id);
            self.events.push(DeviceEvent::Disconnected(Device::Pad(id)));
        }
    }

    /// Says whether an active pad made the press that would activate pad `id`, at the same time.
    fn is_duplicate(&self, id: usize) -> bool {
        let pad = &self.pads[&id];
        let Some(Activation { press, .. }) = pad.activation else { return false };
        let is_same = |other: &Press| other.key == press.key && (other.at - press.at).abs() < duplicate_seconds(pad);
        self.pads.values().any(|other| other.is_active && other.presses.iter().any(is_same))
    }

    pub(crate) fn pad(&self, device: Device) -> Option<&Pad> {
        match device {
            Device::Pad(id) => self.pads.get(&id),
            Device::Keys => None,
        }
    }

    /// The keys that are down, in the order that they were pressed.
    pub(crate) fn held(&self, device: Device) -> &[Key] {
        self.states.get(&device).map_or(&[], |state| &state.held)
    }

    pub(crate) fn glyphs(&self, device: Device) -> GlyphStyle {
        match device {
            Device::Keys => GlyphStyle::Keys,
            Device::Pad(_) => self.pad(device).map_or(GlyphStyle::Xbox, |pad| pad.glyphs),
        }
    }

    /// The direction in which the cursor and the arrow keys push the Warcraft camera.
    pub(crate) fn camera_scroll(&self) -> Vec2 {
        (self.cursor.edge_scroll() + arrow_direction(self.held(Device::Keys))).clamp_length_max(1.0)
    }

    fn sample<'a>(
        &self,
        device: Device,
        seat: usize,
        controls: &'a Controls,
        rules: &'a Rules,
        snapshot: &'a Snapshot,
    ) -> DeviceSample<'a> {
        let held = self.held(device);
        let scheme = controls.scheme(device);
        let mut stick_walk = Vec2::ZERO;
        let mut aim = Vec2::ZERO;
        let key_walk;
        if let Some(pad) = self.pad(device) {
            stick_walk = apply_dead_zone(pad.left_stick(), controls.walk_dead_zone);
            aim = apply_dead_zone(pad.right_stick(), controls.aim_dead_zone);
            key_walk = arrow_direction(held);
        } else {
            let walk_keys = Action::WALKS.map(|action| controls.key(scheme, action));
            key_walk = key_direction(held, walk_keys);
            // The arrows aim, unless the player walks with them.
            if scheme == Scheme::Wasd && !walk_keys.contains(&Some(Key::Up)) {
                aim = arrow_direction(held);
            }
        }
        let has_cursor = device == Device::Keys && (self.cursor.is_aiming || scheme.walks_by_clicks());
        DeviceSample {
            seat,
            rules,
            snapshot,
            controls,
            scheme,
            walk: if stick_walk == Vec2::ZERO { key_walk } else { stick_walk },
            aim,
            walks_by_keys: stick_walk == Vec2::ZERO && key_walk != Vec2::ZERO,
            cursor: has_cursor.then(|| self.cursor.ground_position()),
            holds_curve_key: controls.key(scheme, Action::Curve).is_some_and(|key| held.contains(&key)),
        }
    }

    /// The input that `device` gives `seat` for the next tick. Call it once a tick, because it uses up orders.
    pub(crate) fn input(
        &mut self,
        device: Device,
        seat: usize,
        controls: &Controls,
        rules: &Rules,
        snapshot: &Snapshot,
    ) -> Input {
        let sample = self.sample(device, seat, controls, rules, snapshot);
        self.state_mut(device).mapper.input(sample)
    }

    /// What to show for a player who is taking aim.
    pub(crate) fn aim_preview(
        &self,
        device: Device,
        seat: usize,
        controls: &Controls,
        rules: &Rules,
        snapshot: &Snapshot,
    ) -> Option<AimPreview> {
        self.states.get(&device)?.mapper.preview(self.sample(device, seat, controls, rules, snapshot))
    }

    /// Drops the orders of every device that is not playing, since they were meant for a menu.
    pub(crate) fn discard_orders(&mut self, is_playing: impl Fn(Device) -> bool) {
        for (&device, state) in &mut self.states {
            if !is_playing(device) {
                state.mapper = InputMapper::default();
            }
        }
    }

    /// Keeps a direction that is held to walk from scrolling a menu that opens under it.
    pub(crate) fn stop_repeating(&mut self, device: Device) {
        self.state_mut(device).repeat = None;
    }
}

fn duplicate_seconds(pad: &Pad) -> f64 {
    if pad.has_mirrored { KNOWN_DUPLICATE_SECONDS } else { DUPLICATE_SECONDS }
}

fn apply_dead_zone(stick: Vec2, percent: u8) -> Vec2 {
    let dead_zone = f32::from(percent) / 100.0;
    if stick.length() > dead_zone { stick } else { Vec2::ZERO }
}

fn arrow_direction(held: &[Key]) -> Vec2 {
    key_direction(held, Key::DIRECTIONS.map(Some))
}

/// The direction that is held, given the keys for up, down, left and right.
fn key_direction(held: &[Key], keys: [Option<Key>; 4]) -> Vec2 {
    let [up, down, left, right] = keys.map(|key| f32::from(key.is_some_and(|key| held.contains(&key))));
    vec2(right - left, up - down).normalize_or_zero()
}
