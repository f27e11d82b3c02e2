//! What only this machine knows of a seat.

use std::path::PathBuf;

use cinderlock_session::{Controller, Seat};

use crate::config::Profile;
use crate::input::{Controls, Device, GlyphStyle};

/// The device and the preferences behind a seat. A bot's is the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LocalSeat {
    /// `None` unless a person is playing the seat now. The rest is kept for whoever claims it.
    pub device: Option<Device>,
    pub controls: Controls,
    pub glyphs: GlyphStyle,
    pub model: Option<PathBuf>,
    /// The name of the device that the seat's profile is recognised by.
    pub known_device: Option<String>,
    /// `play` seats the keyboard unasked. Until a key is pressed, the first pad may take its seat.
    pub is_assumed: bool,
}

/// A seat with its local half, as it is carried from one world to the next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub seat: Seat,
    pub local: LocalSeat,
}

impl Player {
    pub(crate) fn person(device: Device, profile: Profile) -> Self {
        let mut player = Self::from(Seat::new(Controller::Person, ""));
        player.local.device = Some(device);
        player.set_profile(profile);
        player
    }

    /// The part that is saved under the player's name.
    pub(crate) fn profile(&self) -> Profile {
        Profile {
            name: self.seat.name.clone(),
            colour: self.seat.colour,
            emblem: self.seat.emblem,
            model: self.local.model.clone(),
            last_device: self.local.known_device.clone(),
            controls: self.local.controls.clone(),
        }
    }

    pub(crate) fn set_profile(&mut self, profile: Profile) {
        let Profile { name, colour, emblem, model, last_device, controls } = profile;
        self.seat.name = name;
        self.seat.colour = colour;
        self.seat.emblem = emblem;
        self.local.model = model;
        self.local.known_device = last_device;
        self.local.controls = controls;
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self { seat, local: LocalSeat::default() }
    }
}
