//! What all screens share. None of it says which screen is showing.

use std::path::PathBuf;

use crate::client::{Client, MatchRecorder, MatchSetup, View};
use crate::config::{Profile, Settings, UserData};
use crate::gfx::PlatformRequest;
use crate::input::{Device, Devices, GlyphStyle};

const NOTICE_SECONDS: f64 = 3.0;
const LETTERS_READ_PER_SECOND: f64 = 20.0;

/// What a screen asks of the parts that screens cannot reach: the speakers, the pads' motors and the models.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feedback {
    Moved,
    Chose,
    WentBack,
    Joined,
    Rumble(Device),
    /// This seat has picked a model.
    ModelPicked(usize),
}

/// A passing message, shown over any screen.
struct Notice {
    words: String,
    seconds_left: f64,
}

pub(crate) struct Context {
    pub client: Client,
    pub setup: MatchSetup,
    pub recorder: MatchRecorder,
    pub user: UserData,
    pub devices: Devices,
    /// The device that was touched last, whose glyphs the prompts show.
    pub last_device: Device,
    /// The models that have been dropped on the window, which anyone may then pick.
    pub dropped_models: Vec<PathBuf>,
    /// Whose model the file dialog is open for.
    pub model_chooser: Option<Device>,
    pub feedback: Vec<Feedback>,
    pub requests: Vec<PlatformRequest>,
    notice: Option<Notice>,
}

impl Context {
    pub(crate) fn new(setup: MatchSetup, user: UserData, recorder: MatchRecorder) -> Self {
        Self {
            client: Client::default(),
            setup,
            recorder,
            user,
            devices: Devices::default(),
            last_device: Device::Keys,
            dropped_models: Vec::new(),
            model_chooser: None,
            feedback: Vec::new(),
            requests: Vec::new(),
            notice: None,
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.user.settings.value
    }

    /// The live match, in the user's colours.
    pub(crate) fn view(&self) -> View<'_> {
        View { palette: self.settings().palette, ..self.client.view() }
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.view().seat_of(device)
    }

    pub(crate) fn glyphs(&self) -> GlyphStyle {
        let view = self.view();
        match view.seat_of(self.last_device) {
            Some(seat) => view.locals[seat].glyphs,
            None => self.devices.glyphs(self.last_device),
        }
    }

    /// Changes a person's profile, both in their seat and in the players' file.
    pub(crate) fn edit_profile(&mut self, seat: usize, change: impl FnOnce(&mut Profile)) {
        let mut player = self.client.player(seat);
        let before = player.profile();
        let mut profile = before.clone();
        change(&mut profile);
        if let Some(device) = &player.local.device_id {
            self.user.profiles.value.keep_change(&before, &profile, device);
        }
        player.set_profile(profile);
        self.client.set_player(seat, player);
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|notice| notice.words.as_str())
    }

    /// Shows `words` for as long as they take to read.
    pub(crate) fn say(&mut self, words: impl Into<String>) {
        let words = words.into();
        let seconds_left = NOTICE_SECONDS + words.chars().count() as f64 / LETTERS_READ_PER_SECOND;
        self.notice = Some(Notice { words, seconds_left });
    }

    /// Shows `words`, and logs them.
    pub(crate) fn complain(&mut self, words: String) {
        log::error!("{words}");
        self.say(words);
    }

    pub(crate) fn age_notice(&mut self, seconds: f64) {
        if let Some(notice) = &mut self.notice {
            notice.seconds_left -= seconds;
        }
        self.notice.take_if(|notice| notice.seconds_left <= 0.0);
    }

    /// Hands changed files to their writers, and reports the writes that have failed. It never waits for the disk.
    pub(crate) fn save_in_background(&mut self) {
        for error in self.user.save() {
            self.complain(format!("{error:#}; the change is not saved"));
        }
        if let Err(error) = self.recorder.check() {
            self.complain(format!("{error:#}; the rest of the match is not recorded"));
        }
    }
}
