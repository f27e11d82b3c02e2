//! Screens and seats: what each button does where, and who is playing. It draws nothing.

use std::path::PathBuf;

use cinderlock_game::{Growth, Level, MAX_SEATS, Options, Phase, Rules};
use serde::Serialize;

use super::picker::Picker;
use crate::cli::CameraMode;
use crate::input::{Button, Device};
use crate::session::Session;
use crate::view::Player;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screen {
    Title,
    Lobby,
    Match,
    Draft,
    Shop,
    Paused,
    Podium,
}

/// Something that a button or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Gather,
    FewerBots,
    MoreBots,
    NextLevel,
    NextModel,
    Fight,
    Resume,
    ToLobby,
    ToTitle,
    Quit,
}

/// What the rest of the app has to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    NewWorld,
    Joined,
    Moved,
    NextModel(Device),
    Quit,
}

impl Screen {
    /// The one that shows a match in this phase.
    pub(crate) fn of(phase: Phase) -> Self {
        match phase {
            Phase::Draft => Self::Draft,
            Phase::Shop => Self::Shop,
            Phase::MatchOver { .. } => Self::Podium,
            _ => Self::Match,
        }
    }

    fn is_in_play(self) -> bool {
        matches!(self, Self::Match | Self::Draft | Self::Shop)
    }

    pub(crate) fn menu(self) -> &'static [(&'static str, Choice)] {
        match self {
            Self::Title => &[("Play", Choice::Gather), ("Quit", Choice::Quit)],
            Self::Paused => &[
                ("Resume", Choice::Resume),
                ("Restart", Choice::Fight),
                ("Lobby", Choice::ToLobby),
                ("Quit", Choice::Quit),
            ],
            Self::Podium => &[("Rematch", Choice::Fight), ("Lobby", Choice::ToLobby), ("Quit", Choice::Quit)],
            Self::Lobby | Self::Match | Self::Draft | Self::Shop => &[],
        }
    }
}

pub(crate) struct Setup {
    pub rules: Rules,
    pub bots: Vec<Level>,
    /// Of the next match.
    pub seed: u64,
    pub camera: CameraMode,
    /// Where the first match goes. Later ones get a number.
    pub record: Option<PathBuf>,
    /// Whether there is a window, and so a person at the keys.
    pub attended: bool,
}

pub(crate) struct Flow {
    pub setup: Setup,
    pub screen: Screen,
    pub session: Session,
    /// In the screen's menu.
    pub selected: usize,
    /// `play` seats the keyboard unasked. Until it is used, the first pad may have its seat.
    keys_only_assumed: bool,
    matches_begun: u32,
    pub picker: Picker,
    pub(super) cues: Vec<Cue>,
}

impl Flow {
    /// `screen` is the title or a match.
    pub(super) fn new(setup: Setup, screen: Screen) -> Self {
        let session = Session::practice(&setup.rules, &[]);
        let mut flow = Self {
            keys_only_assumed: false,
            matches_begun: 0,
            picker: Picker::default(),
            setup,
            screen,
            session,
            selected: 0,
            cues: Vec::new(),
        };
        if screen == Screen::Title {
            flow.choose(Choice::ToTitle, Device::Keys);
        } else {
            flow.keys_only_assumed = flow.setup.attended;
            flow.start(
                Screen::Match,
                flow.setup.attended.then_some(Player::Person(Device::Keys)).into_iter().collect(),
            );
        }
        flow
    }

    fn people(&self) -> Vec<Player> {
        self.session.view.players.iter().copied().filter(|player| !player.is_bot()).collect()
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.selected) = (screen, 0);
    }

    /// A new world for `screen`, in which bots sit after the people and give way to them.
    fn start(&mut self, screen: Screen, mut players: Vec<Player>) {
        let Setup { rules, bots, seed, .. } = &mut self.setup;
        bots.truncate(MAX_SEATS - players.len());
        players.extend(bots.iter().copied().map(Player::Bot));
        self.session = match screen {
            Screen::Lobby => Session::practice(rules, &players),
            Screen::Title => {
                let mut show = Options::default();
                (show.growth, show.rounds) = (Some(Growth::Random), Some(99));
                Session::fight(
                    &rules.clone().with(&show).unwrap_or(rules.clone()),
                    &[Player::Bot(Level::Normal); 6],
                    *seed,
                )
            }
            _ => Session::fight(rules, &players, std::mem::replace(seed, seed.wrapping_add(1))),
        };
        self.show(screen);
        if screen == Screen::Match {
            self.record();
        }
        self.cues.push(Cue::NewWorld);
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
            crate::tell(format_args!("{error:#}; this match is not recorded"));
        }
    }

    /// Whether every person is dead, and the bots are being hurried.
    pub(crate) fn is_fast_forwarding(&self) -> bool {
        let (players, snapshot) = (&self.session.view.players, &self.session.view.snapshot);
        let mut people = players.iter().zip(&snapshot.warlocks).filter(|(player, _)| !player.is_bot()).peekable();
        snapshot.progress.phase == Phase::Fighting
            && people.peek().is_some()
            && people.all(|(_, warlock)| !warlock.alive)
    }

    /// Follows the match to its end.
    pub(super) fn update(&mut self) {
        self.picker.follow(&self.session.view);
        match (self.screen, self.session.view.snapshot.progress.phase) {
            (screen, phase) if screen.is_in_play() && screen != Screen::of(phase) => self.show(Screen::of(phase)),
            (Screen::Title, Phase::MatchOver { .. }) => self.start(Screen::Title, Vec::new()),
            _ => {}
        }
    }

    pub(super) fn press(&mut self, device: Device, button: Button) {
        let seated = self.session.view.seat_of(Player::Person(device)).is_some();
        let asks_to_join = matches!(button, Button::Confirm | Button::Start | Button::Order | Button::Spell(_));
        let by_keys = device == Device::Keys;
        self.keys_only_assumed &= !(by_keys && matches!(button, Button::Order | Button::Spell(_)));
        match (self.screen, button) {
            (Screen::Title, _) => self.steer_menu(device, button),
            (Screen::Paused | Screen::Podium, _) if seated || by_keys => self.steer_menu(device, button),
            _ if !seated && asks_to_join => self.join(device),
            // Keyboards and touchpads show up as pads on some systems, with directions held.
            _ if !seated && !by_keys => {}
            (Screen::Match | Screen::Draft, Button::Start) => self.show(Screen::Paused),
            (screen, Button::Back) if by_keys && screen.is_in_play() => self.show(Screen::Paused),
            (Screen::Draft | Screen::Shop, _) => {
                self.keys_only_assumed &= !by_keys;
                let seat = self.session.view.seat_of(Player::Person(device));
                if seat.is_some_and(|seat| self.picker.press(&self.session.view, seat, button)) {
                    self.cues.push(Cue::Moved);
                }
            }
            (Screen::Lobby, Button::Start) => self.choose(Choice::Fight, device),
            (Screen::Lobby, Button::Confirm) if by_keys => self.choose(Choice::Fight, device),
            (Screen::Lobby, Button::Fewer) => self.choose(Choice::FewerBots, device),
            (Screen::Lobby, Button::Left) if by_keys => self.choose(Choice::FewerBots, device),
            (Screen::Lobby, Button::More) => self.choose(Choice::MoreBots, device),
            (Screen::Lobby, Button::Right) if by_keys => self.choose(Choice::MoreBots, device),
            (Screen::Lobby, Button::Cycle) => self.choose(Choice::NextLevel, device),
            (Screen::Lobby, Button::Outfit) => self.choose(Choice::NextModel, device),
            (Screen::Lobby, Button::Back) if seated => self.leave(device),
            (Screen::Lobby, Button::Back) => self.choose(Choice::ToTitle, device),
            _ => {}
        }
    }

    fn steer_menu(&mut self, device: Device, button: Button) {
        let menu = self.screen.menu();
        match button {
            Button::Up | Button::Left => self.selected = (self.selected + menu.len() - 1) % menu.len(),
            Button::Down | Button::Right => self.selected = (self.selected + 1) % menu.len(),
            Button::Back | Button::Start if self.screen == Screen::Paused => {
                return self.choose(Choice::Resume, device);
            }
            Button::Confirm | Button::Start => return self.choose(menu[self.selected].1, device),
            _ => return,
        }
        self.cues.push(Cue::Moved);
    }

    pub(super) fn choose(&mut self, choice: Choice, device: Device) {
        let mut people = self.people();
        let bots = &mut self.setup.bots;
        let level = bots.last().copied().unwrap_or(Level::Normal);
        match choice {
            Choice::Gather => {
                self.keys_only_assumed = false;
                people = vec![Player::Person(device)];
            }
            Choice::FewerBots => drop(bots.pop()),
            Choice::MoreBots => bots.push(level),
            Choice::NextLevel => bots.fill(match level {
                Level::Easy => Level::Normal,
                Level::Normal => Level::Hard,
                _ => Level::Easy,
            }),
            Choice::NextModel => {
                // The mouse chooses for the first person, if the keyboard has no seat.
                let chooser = people.iter().find(|person| **person == Player::Person(device)).or(people.first());
                let Some(&Player::Person(device)) = chooser else { return };
                return self.cues.push(Cue::NextModel(device));
            }
            Choice::ToLobby => people.retain(|person| *person != Player::Unplugged),
            Choice::Fight => return self.start(Screen::Match, people),
            Choice::Resume => return self.show(Screen::Match),
            Choice::ToTitle => return self.start(Screen::Title, Vec::new()),
            Choice::Quit => return self.cues.push(Cue::Quit),
        }
        self.gather(people);
    }

    fn gather(&mut self, people: Vec<Player>) {
        self.start(if people.is_empty() { Screen::Title } else { Screen::Lobby }, people);
    }

    fn join(&mut self, device: Device) {
        let vacant = self.session.view.seat_of(Player::Unplugged);
        let assumed = self.session.view.seat_of(Player::Person(Device::Keys)).filter(|_| self.keys_only_assumed);
        if let Some(seat) = vacant.or(assumed) {
            self.keys_only_assumed &= vacant.is_some();
            self.session.reseat(seat, Some(device));
            if vacant.is_some()
                && self.screen == Screen::Paused
                && self.session.view.seat_of(Player::Unplugged).is_none()
            {
                self.show(Screen::Match);
            }
        } else if self.screen == Screen::Lobby && self.people().len() < MAX_SEATS {
            self.gather([self.people(), vec![Player::Person(device)]].concat());
        } else if self.session.join(device).is_none() {
            return;
        }
        self.cues.push(Cue::Joined);
    }

    fn leave(&mut self, device: Device) {
        self.gather(self.people().into_iter().filter(|person| *person != Player::Person(device)).collect());
    }

    pub(super) fn unplug(&mut self, pad: Device) {
        let Some(seat) = self.session.view.seat_of(Player::Person(pad)) else { return };
        match self.screen {
            Screen::Lobby => return self.leave(pad),
            screen if screen.is_in_play() => self.show(Screen::Paused),
            _ => {}
        }
        self.session.reseat(seat, None);
    }
}

#[cfg(test)]
mod tests {
    use super::Button::*;
    use super::*;

    const BOT: Player = Player::Bot(Level::Normal);
    const KEYS: Player = Player::Person(Device::Keys);

    fn pad(id: usize) -> Player {
        Player::Person(Device::Pad(id))
    }

    fn flow(screen: Screen, presses: &[(Player, Button)]) -> Flow {
        let setup = Setup {
            rules: Rules::classic(),
            bots: vec![Level::Normal],
            seed: 1,
            camera: CameraMode::Shared,
            record: None,
            attended: true,
        };
        let mut flow = Flow::new(setup, screen);
        for &(player, button) in presses {
            let Player::Person(device) = player else { panic!("only people press") };
            flow.press(device, button);
        }
        flow
    }

    #[test]
    fn pads_alone_get_from_the_title_into_a_match() {
        let flow = flow(Screen::Title, &[(pad(0), Confirm), (pad(1), Confirm), (pad(1), More), (pad(0), Start)]);
        assert_eq!((flow.screen, &flow.session.view.players[..]), (Screen::Match, &[pad(0), pad(1), BOT, BOT][..]));
    }

    #[test]
    fn the_first_pad_takes_the_keyboards_seat_unless_it_has_been_used() {
        let players = |presses: &[_]| flow(Screen::Match, presses).session.view.players.to_vec();
        assert_eq!(players(&[(pad(0), Confirm), (pad(1), Confirm)]), [pad(0), BOT, pad(1)]);
        assert_eq!(players(&[(KEYS, Order), (pad(0), Confirm)]), [KEYS, BOT, pad(0)]);
        assert_eq!(players(&[(pad(0), Confirm), (KEYS, Order)]), [pad(0), BOT, KEYS]);
    }

    #[test]
    fn an_unplugged_pad_pauses_the_match_until_any_pad_takes_its_seat() {
        let mut flow = flow(Screen::Match, &[(pad(0), Confirm)]);
        flow.unplug(Device::Pad(0));
        assert_eq!((flow.screen, flow.session.view.players[0]), (Screen::Paused, Player::Unplugged));
        flow.press(Device::Pad(7), Confirm);
        assert_eq!((flow.screen, &flow.session.view.players[..]), (Screen::Match, &[pad(7), BOT][..]));
    }

    #[test]
    fn a_pad_that_has_not_joined_cannot_steer_a_menu() {
        assert_eq!(flow(Screen::Match, &[(KEYS, Back), (pad(3), Down)]).selected, 0);
        assert_eq!(flow(Screen::Match, &[(KEYS, Back), (KEYS, Down)]).selected, 1);
    }

    #[test]
    fn bots_give_way_to_people_and_a_thirteenth_person_waits() {
        let presses: Vec<_> = (0..13).map(|id| (pad(id), Confirm)).chain([(pad(0), More)]).collect();
        assert_eq!(flow(Screen::Title, &presses).session.view.players, (0..12).map(pad).collect::<Vec<_>>());
    }

    #[test]
    fn the_last_to_leave_the_lobby_returns_to_the_title() {
        assert_eq!(flow(Screen::Title, &[(KEYS, Confirm), (pad(0), Confirm), (KEYS, Back)]).screen, Screen::Lobby);
        assert_eq!(flow(Screen::Title, &[(KEYS, Confirm), (KEYS, Back)]).screen, Screen::Title);
    }
}
