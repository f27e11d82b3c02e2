//! What all screens share. None of it says which screen is showing.

use std::path::PathBuf;
use std::rc::Rc;

use cinderlock_session::online::Guest;

use crate::client::{Art, Client, Dialling, MatchRecorder, MatchSetup, NetSetup, News, Online, Player, Verdict, View};
use crate::config::{MatchChoices, Profile, Settings, UserData};
use crate::content::Looks;
use crate::gfx::PlatformRequest;
use crate::input::{Device, Devices, GlyphStyle};

const NOTICE_SECONDS: f64 = 3.0;
/// A message that has been on show for this long does not follow the player to another part of the game.
const NOTICED_SECONDS: f64 = 1.5;
const LETTERS_READ_PER_SECOND: f64 = 20.0;

/// What a screen asks of the parts that screens cannot reach: the speakers, the pads' motors and the models.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feedback {
    Moved,
    Chose,
    WentBack,
    Joined,
    /// The sting of the match's end, which waits for the highlights.
    Fanfare,
    Rumble(Device),
    /// This seat has picked a model.
    ModelPicked(usize),
}

/// A passing message, shown over any screen.
struct Notice {
    words: String,
    seconds_shown: f64,
}

pub(crate) struct Context {
    pub client: Client,
    /// The scene, the icons and the sounds notice when these are replaced.
    pub looks: Rc<Looks>,
    pub setup: MatchSetup,
    /// This machine's own set-up, while it hosts a game that it has taken over.
    own_setup: Option<MatchSetup>,
    /// What is chosen for such a game, which is not kept.
    inherited_choices: MatchChoices,
    pub net: NetSetup,
    /// The online game that is being opened or joined, with the people who will play in it.
    pub dialling: Option<(Dialling, Vec<Player>)>,
    /// Whether this machine hosted at the last update.
    was_host: bool,
    /// The model that the command line gives the first player.
    pub first_model: Option<PathBuf>,
    pub recorder: MatchRecorder,
    /// Where clips of replays go.
    pub clips_folder: Option<PathBuf>,
    pub user: UserData,
    /// The key of the title's entry that has led away from it, for its cursor to return to.
    pub left_title_by: Option<&'static str>,
    /// The fight that has just ended, on its way to the ladder.
    pub gauntlet_verdict: Option<Verdict>,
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
            looks: setup.packs.looks().clone(),
            setup,
            own_setup: None,
            inherited_choices: MatchChoices::default(),
            net: NetSetup::default(),
            dialling: None,
            was_host: false,
            first_model: None,
            recorder,
            clips_folder: None,
            user,
            left_title_by: None,
            gauntlet_verdict: None,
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

    /// The next match, and where to remember what is chosen for it.
    pub(crate) fn setup_and_choices(&mut self) -> (&mut MatchSetup, &mut MatchChoices) {
        let is_inherited = self.own_setup.is_some();
        (&mut self.setup, if is_inherited { &mut self.inherited_choices } else { &mut self.user.match_choices.value })
    }

    /// The live match, in the user's colours.
    pub(crate) fn view(&self) -> View<'_> {
        View {
            looks: &self.looks,
            biome: self.guest().map_or(&self.setup.biome, |guest| &guest.room().set_up.biome).as_deref(),
            palette: self.settings().palette,
            careers: Some(&self.user.careers.value),
            ..self.client.view()
        }
    }

    pub(crate) fn guest(&self) -> Option<&Guest> {
        self.client.online.as_ref().map(|online| &online.guest)
    }

    pub(crate) fn guest_mut(&mut self) -> Option<&mut Guest> {
        self.client.online.as_mut().map(|online| &mut online.guest)
    }

    pub(crate) fn go_online(&mut self, guest: Guest, mut people: Vec<Player>) {
        // The first seat may be a stranger's now, so the model goes with the first person.
        if let Some((first, model)) = people.first_mut().zip(self.first_model.take()) {
            first.local.model = Some(model);
        }
        self.feedback.push(Feedback::ModelPicked(0));
        self.recorder.stop();
        self.was_host = guest.is_host();
        self.client.go_online(Online::new(guest, Art::new(self.net.cache_folder.clone()), people));
    }

    pub(crate) fn update_online(&mut self, seconds: f64) {
        let Some(online) = &mut self.client.online else { return };
        let settings = &self.user.settings.value;
        let news = online.update(seconds, settings);
        let is_host = online.guest.is_host();
        let was_host = std::mem::replace(&mut self.was_host, is_host);
        if is_host && !was_host {
            let rules = online.guest.confirmed_world().rules().as_ref().clone();
            let set_up = &online.guest.room().set_up;
            let mut inherited = MatchSetup::inherited(rules, set_up, online.art.inherit_packs(set_up.packs.clone()));
            inherited.packs_folder.clone_from(&self.setup.packs_folder);
            self.own_setup.get_or_insert(std::mem::replace(&mut self.setup, inherited));
        }
        if is_host {
            online.publish(&mut self.setup, settings);
        }
        self.client.follow_online();
        self.hear(news);
    }

    fn hear(&mut self, news: Vec<News>) {
        for news in news {
            match news {
                News::Say(words) => self.say(words),
                News::Record(transcript) => self.recorder.save(transcript),
            }
        }
    }

    /// Leaves the online game, if there is one, and records as much of its match as was played.
    pub(crate) fn go_offline(&mut self) {
        self.dialling = None;
        let Some(mut online) = self.client.go_offline() else { return };
        online.guest.leave();
        self.hear(online.take_notices());
        if let Some(own) = self.own_setup.take() {
            self.setup = own;
        }
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.view().seat_of(device)
    }

    /// Whether `device` is a pad that is no longer plugged in.
    pub(crate) fn has_gone(&self, device: Device) -> bool {
        device != Device::Keys && self.devices.pad(device).is_none()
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
        self.notice = Some(Notice { words: words.into(), seconds_shown: 0.0 });
    }

    /// Takes back a message whose cause is gone.
    pub(crate) fn unsay(&mut self) {
        self.notice = None;
    }

    /// Leaves only a message that may be about what comes next.
    pub(crate) fn drop_old_notice(&mut self) {
        self.notice.take_if(|notice| notice.seconds_shown >= NOTICED_SECONDS);
    }

    /// Shows `words`, and logs them.
    pub(crate) fn complain(&mut self, words: String) {
        log::error!("{words}");
        self.say(words);
    }

    pub(crate) fn age_notice(&mut self, seconds: f64) {
        self.notice.take_if(|notice| {
            notice.seconds_shown += seconds;
            notice.seconds_shown >= NOTICE_SECONDS + notice.words.chars().count() as f64 / LETTERS_READ_PER_SECOND
        });
    }

    /// Hands changed files to their writers, and reports the writes that have failed. It never waits for the disk.
    pub(crate) fn save_in_background(&mut self) {
        for error in self.user.save() {
            self.complain(format!("{error:#}; the change is not saved"));
        }
        if let Some(replays) = &mut self.recorder.replays {
            replays.share_mb = self.user.settings.value.replays_mb;
        }
        if let Err(error) = self.recorder.check() {
            self.complain(format!("{error:#}; the rest of the match is not recorded"));
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.go_offline();
        }
    }
}
