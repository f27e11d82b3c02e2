//! What only this machine knows of a seat.

use std::path::PathBuf;

use cinderlock_session::online::LinkStatus;
use cinderlock_session::{Controller, Seat};

use crate::config::{DeviceId, Profile};
use crate::input::{Controls, Device, Devices, GlyphStyle};

/// The device and the preferences behind a seat. A bot's is the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LocalSeat {
    /// `None` unless a person is playing the seat now. The rest is kept for whoever claims it.
    pub device: Option<Device>,
    pub controls: Controls,
    pub glyphs: GlyphStyle,
    pub model: Option<PathBuf>,
    /// What the players' file knows the seat's device by, or the last one that it had.
    pub device_id: Option<DeviceId>,
    /// `play` seats the keyboard unasked. Until a key is pressed, the first pad may take its seat.
    pub is_assumed: bool,
    /// Online, whether the seat is played anywhere but at this machine.
    pub is_remote: bool,
    /// Online, whether its player is at the machine that hosts, and otherwise how well they reach that one.
    pub is_host: bool,
    pub link: Option<LinkStatus>,
}

impl LocalSeat {
    /// A seat keeps its glyphs while its pad is gone, for the words that ask for the pad back.
    pub(crate) fn follow_devices(&mut self, devices: &Devices) {
        let Some(device) = self.device else { return };
        let preferred = self.controls.glyphs.filter(|_| device != Device::Keys);
        self.glyphs = preferred.unwrap_or(devices.glyphs(device));
        self.controls.layout = devices.keyboard_layout;
    }
}

/// A seat with its local half, as it is carried from one world to the next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub seat: Seat,
    pub local: LocalSeat,
}

impl Player {
    pub(crate) fn person(device: Device, id: DeviceId, profile: Profile) -> Self {
        let mut player = Self::from(Seat::new(Controller::Person, ""));
        player.local.device = Some(device);
        player.local.device_id = Some(id);
        player.set_profile(profile);
        player
    }

    /// The part that is saved.
    pub(crate) fn profile(&self) -> Profile {
        Profile {
            name: self.seat.name.clone(),
            colour: self.seat.colour,
            emblem: self.seat.emblem,
            model: self.local.model.clone(),
            last_device: None,
            controls: self.local.controls.without_layout(),
        }
    }

    pub(crate) fn set_profile(&mut self, profile: Profile) {
        let Profile { name, colour, emblem, model, controls, .. } = profile;
        self.seat.name = name;
        self.seat.colour = colour;
        self.seat.emblem = emblem;
        self.local.model = model;
        self.local.controls = controls;
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self { seat, local: LocalSeat::default() }
    }
}
