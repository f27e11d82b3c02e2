//! Which world is running and which screen shows it. With `presses` and `seating`, it is the whole game less its
//! picture and its sound.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cinderlock_game::{Growth, Input, Level, Options, Phase, Rules};
use serde::Serialize;

use super::highlight::{Aftermath, REMEMBERED_TICKS};
use super::menu::Menu;
use super::pages::Page;
use super::picker::Picker;
use super::range::Range;
use super::tutorial::Tutorial;
use crate::client::seat::{self, Player, Seat};
use crate::client::{Session, View};
use crate::config::{CameraMode, ConfigFile, Profiles, Settings, SiegeRecord, SiegeRecords};
use crate::input::{Device, Devices};

/// How much faster a round runs when every person in it is dead.
const FAST_FORWARD: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screen {
    Title,
    Lobby,
    Match,
    Draft,
    Shop,
    KillReplay,
    Scores,
    Podium,
    Paused,
    Settings,
    PadTest,
    Tutorial,
    Range,
}

impl Screen {
    /// The one that shows a match in this phase.
    pub(crate) fn of(phase: Phase) -> Self {
        match phase {
            Phase::Draft => Self::Draft,
            Phase::Shop => Self::Shop,
            Phase::MatchOver { .. } | Phase::Overrun => Self::Podium,
            _ => Self::Match,
        }
    }

    pub(super) fn can_pause(self) -> bool {
        use Screen::*;
        matches!(self, Match | Draft | Shop | KillReplay | Scores | Tutorial | Range)
    }
}

pub(crate) enum Mode {
    Title,
    /// With the seconds until the match begins, once somebody is ready.
    Lobby(Option<f64>),
    Match(Aftermath),
    Tutorial(Tutorial),
    Range(Range),
}

/// What the rest of the app has to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    Moved,
    Chose,
    WentBack,
    Joined,
    /// This seat has picked a model.
    Dressed(usize),
    Buzz(Device),
    Quit,
}

/// The next match.
pub(crate) struct Setup {
    /// Those that the lobby offers.
    pub rule_sets: Vec<(String, Rules)>,
    /// One of them, with its options.
    pub rules: (String, Rules),
    pub bots: Vec<Seat>,
    /// Until someone says how many bots there are, they make the seats up to four.
    pub bots_fill: bool,
    pub seed: u64,
    /// In place of the setting.
    pub camera: Option<CameraMode>,
    /// Where the first match goes. Later ones get a number.
    pub record: Option<PathBuf>,
    /// Whether there is a window, and so a person at the keys.
    pub attended: bool,
}

/// What lasts from one start to the next.
#[derive(Default)]
pub(crate) struct Kept {
    pub settings: ConfigFile<Settings>,
    pub profiles: ConfigFile<Profiles>,
    pub records: ConfigFile<SiegeRecords>,
    /// What was wrong with their files.
    faults: Vec<String>,
}

impl Kept {
    pub(crate) fn open(folder: &Path) -> Self {
        let ((settings, first), (profiles, second)) = (ConfigFile::open(folder), ConfigFile::open(folder));
        let (records, third) = ConfigFile::open(folder);
        Self { settings, profiles, records, faults: [first, second, third].into_iter().flatten().collect() }
    }
}

pub(crate) struct Flow {
    pub setup: Setup,
    pub kept: Kept,
    pub devices: Devices,
    pub mode: Mode,
    pub session: Session,
    pub picker: Picker,
    /// The shared one is under `None`, and each person's own in the lobby under their device.
    pub menus: BTreeMap<Option<Device>, Menu>,
    /// The one that was touched last, whose glyphs are shown.
    pub latest: Device,
    /// With the seconds that it has left.
    pub notice: Option<(String, f64)>,
    /// Models that have been dropped on the window.
    pub(super) brought: Vec<PathBuf>,
    /// `play` seats the keyboard unasked. Until it is used, the first pad may have its seat.
    pub(super) keys_only_assumed: bool,
    pub(super) twin_explained: bool,
    pub(super) cues: Vec<Cue>,
    matches_begun: u32,
}

impl Flow {
    /// `screen` is the title or a match.
    pub(crate) fn new(setup: Setup, mut kept: Kept, screen: Screen) -> Self {
        let faults = std::mem::take(&mut kept.faults);
        let mut flow = Self {
            session: Session::fight(&setup.rules.1, Vec::new(), 0),
            keys_only_assumed: screen != Screen::Title && setup.attended,
            devices: Devices::default(),
            mode: Mode::Title,
            picker: Picker::default(),
            menus: BTreeMap::new(),
            latest: Device::Keys,
            notice: None,
            brought: Vec::new(),
            twin_explained: false,
            cues: Vec::new(),
            matches_begun: 0,
            setup,
            kept,
        };
        match screen {
            Screen::Title => flow.enter_title(),
            _ => flow.enter_match(Vec::from_iter(flow.setup.attended.then(|| flow.newcomer(Device::Keys, &[])))),
        }
        if !faults.is_empty() {
            flow.complain(faults.join(" "));
        }
        flow
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.kept.settings.value
    }

    /// What is on show, which may be the past.
    pub(crate) fn view(&self) -> &View {
        match &self.mode {
            Mode::Match(Aftermath::Replay(highlight)) => &highlight.view,
            _ => &self.session.view,
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        let pages = || self.menus.get(&None).into_iter().flat_map(Menu::pages);
        match &self.mode {
            _ if pages().any(|page| page == Page::PadTest) => Screen::PadTest,
            _ if pages().any(|page| page == Page::Settings) => Screen::Settings,
            _ if self.is_paused() => Screen::Paused,
            Mode::Title => Screen::Title,
            Mode::Lobby(_) => Screen::Lobby,
            Mode::Tutorial(_) => Screen::Tutorial,
            Mode::Range(_) => Screen::Range,
            Mode::Match(Aftermath::Replay(_)) => Screen::KillReplay,
            Mode::Match(Aftermath::Scores) => Screen::Scores,
            Mode::Match(_) => Screen::of(self.session.view.snapshot.progress.phase),
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.menus.get(&None).is_some_and(|menu| menu.pages().next() == Some(Page::Pause))
    }

    /// Whether every person is dead, and the bots are being hurried.
    pub(crate) fn is_fast_forwarding(&self) -> bool {
        let view = &self.session.view;
        view.snapshot.progress.phase == Phase::Fighting
            && view.snapshot.siege.is_none()
            && view.people().next().is_some()
            && view.people().all(|seat| !view.snapshot.warlocks[seat].alive)
    }

    /// Whether `device` is steering a warlock, and not a menu.
    pub(super) fn is_playing(&self, device: Device) -> bool {
        use Screen::*;
        matches!(self.screen(), Lobby | Match | Scores | Tutorial | Range) && self.menu_of(device).is_none()
    }

    /// For as long as it takes to read.
    pub(super) fn say(&mut self, words: String) {
        let seconds = 3.0 + words.chars().count() as f64 / 20.0;
        self.notice = Some((words, seconds));
    }

    pub(super) fn complain(&mut self, words: String) {
        log::warn!("{words}");
        self.say(words);
    }

    /// Cuts to another world.
    pub(super) fn begin(&mut self, mode: Mode, mut session: Session) {
        // A highlight takes the numbers just after its match's.
        session.view.take = self.view().take.max(self.session.view.take) + 1;
        (self.mode, self.session, self.picker) = (mode, session, Picker::default());
        self.menus.clear();
    }

    pub(super) fn enter_title(&mut self) {
        let mut show = Options::default();
        (show.growth, show.rounds) = (Some(Growth::Random), Some(99));
        let rules = Rules::party().with(&show).expect("it names no stage");
        self.begin(Mode::Title, Session::fight(&rules, seat::bots([Level::Normal; 6]), self.setup.seed));
        self.open(None, self.latest, Page::Title);
    }

    pub(super) fn enter_match(&mut self, mut people: Vec<Seat>) {
        people.retain(|person| person.player != Player::Absent);
        let (seats, seed) = (self.with_bots(people), self.setup.seed);
        self.setup.seed = seed.wrapping_add(1);
        self.begin(Mode::Match(Aftermath::None), Session::fight(&self.setup.rules.1, seats, seed));
        self.session.remember(REMEMBERED_TICKS);
        self.record();
    }

    fn record(&mut self) {
        self.matches_begun += 1;
        let Some(mut path) = self.setup.record.clone() else { return };
        if self.matches_begun > 1 {
            let (stem, extension) =
                (path.file_stem().unwrap_or_default().to_string_lossy(), path.extension().unwrap_or_default());
            path = path.with_file_name(format!("{stem}-{}", self.matches_begun)).with_added_extension(extension);
        }
        if let Err(error) = self.session.record(&path) {
            self.complain(format!("{error:#}; this match is not recorded"));
        }
    }

    /// Lets `seconds` of real time pass, shows `watch` each tick, and returns the seconds of game time.
    pub(crate) fn advance(&mut self, seconds: f64, watch: impl FnMut(&View)) -> f64 {
        self.notice = self.notice.take().map(|(words, left)| (words, left - seconds)).filter(|(_, left)| *left > 0.0);
        self.answer_signals(seconds);
        self.count_down(seconds);
        self.wait_in_menus(seconds);
        self.dress_view();
        let game_seconds = match &mut self.mode {
            Mode::Match(Aftermath::Replay(_)) if self.menus.contains_key(&None) => 0.0,
            Mode::Match(Aftermath::Replay(highlight)) => highlight.advance(seconds, &self.session.history, watch),
            _ => self.simulate(seconds, watch),
        };
        self.follow();
        self.dress_view();
        for saved in [self.kept.settings.save(), self.kept.profiles.save(), self.kept.records.save()] {
            saved.unwrap_or_else(|error| self.complain(format!("{error:#}; the change is not saved")));
        }
        game_seconds
    }

    fn dress_view(&mut self) {
        self.session.view.palette = self.settings().palette;
        for seat in &mut self.session.view.seats {
            let Some(device) = seat.device() else { continue };
            let own = seat.profile.controls.glyphs.filter(|_| device != Device::Keys);
            seat.glyphs = own.unwrap_or(self.devices.glyphs(device));
        }
    }

    fn simulate(&mut self, seconds: f64, mut watch: impl FnMut(&View)) -> f64 {
        let speed = match () {
            () if self.is_paused() => 0.0,
            () if self.is_fast_forwarding() => FAST_FORWARD,
            () => 1.0,
        };
        let seats = self.session.view.seats.iter();
        let playing: Vec<Device> = seats.filter_map(Seat::device).filter(|&device| self.is_playing(device)).collect();
        self.devices.discard_orders(|device| playing.contains(&device));
        playing.iter().for_each(|&device| self.devices.stop_repeating(device));
        let Self { session, devices, picker, mode, .. } = self;
        let mode = std::cell::RefCell::new(mode);
        let ask = |seat: usize, view: &View| {
            let Seat { player, profile, .. } = &view.seats[seat];
            let mut input = match *player {
                Player::Person(device) if playing.contains(&device) => {
                    devices.input(device, seat, &profile.controls, &view.snapshot)
                }
                _ => Input::default(),
            };
            input.choice = picker.take_choice(seat);
            match &mut **mode.borrow_mut() {
                Mode::Tutorial(tutorial) => tutorial.direct(seat, input, view),
                Mode::Range(range) => range.direct(seat, input, view),
                _ => input,
            }
        };
        session.advance(seconds * speed, ask, |view| {
            if let Mode::Tutorial(tutorial) = &mut **mode.borrow_mut() {
                tutorial.observe(view);
            }
            watch(view);
        });
        seconds * speed
    }

    fn attempt(&self) -> Option<SiegeRecord> {
        crate::client::siege_record(&self.setup.rules.0, self.session.world(), &self.session.view)
    }

    /// For a siege with these seats, at this difficulty.
    pub(crate) fn best(&self) -> Option<&SiegeRecord> {
        self.kept.records.value.best(&self.attempt()?)
    }

    /// Keeps up with what the world has come to.
    fn follow(&mut self) {
        let is_over = self.session.world().is_over();
        let replays = self.settings().kill_replay && !self.session.view.rules.is_siege();
        // After each wave, so that a siege that is left early still counts.
        if matches!(self.session.view.snapshot.progress.phase, Phase::RoundOver { .. })
            && let Some(attempt) = self.attempt()
        {
            self.kept.records.value.submit(attempt);
        }
        let last_page = match &mut self.mode {
            Mode::Title if is_over => return self.enter_title(),
            Mode::Match(aftermath) => {
                aftermath.follow(&mut self.session, replays);
                is_over.then_some(Page::Podium)
            }
            Mode::Tutorial(tutorial) => {
                tutorial.follow(&mut self.session);
                tutorial.is_over().then_some(Page::Graduation)
            }
            Mode::Range(range) => return range.follow(&mut self.session),
            Mode::Title | Mode::Lobby(_) => None,
        };
        if let Some(page) = last_page.filter(|_| !self.menus.contains_key(&None)) {
            self.open(None, self.latest, page);
        }
        self.picker.follow(&self.session.view);
    }
}
