//! The screen stack. It is the whole game less its picture and its sound, so its tests need no window.

mod routing;

use std::any::Any;
use std::rc::Rc;

use cinderlock_game::MAX_SEATS;
use cinderlock_game::sim::Input;
use cinderlock_session::online::{Ending, Status};
use smallvec::SmallVec;

use super::mouse::Mouse;
use crate::client::{Player, View};
use crate::content::Looks;
use crate::input::Device;
use crate::screens::{
    CareerScreen, Context, Destination, EditorScreen, GauntletScreen, LobbyScreen, MatchScreen, RangeScreen,
    ReplayScreen, ReplaysScreen, Screen, ScreenName, TitleScreen, Transition, TrialsScreen, TutorialScreen,
};

pub(crate) struct ScreenStack {
    pub cx: Context,
    /// Never empty. The first owns the world, and the last is drawn.
    screens: Vec<Box<dyn Screen>>,
    mouse: Mouse,
    built_in_looks: Rc<Looks>,
    /// The online lobby or match that the first screen was opened for.
    visit: Option<u32>,
    pub wants_to_quit: bool,
}

/// Starts `destination`'s world, or returns `None` to quit.
fn open(cx: &mut Context, destination: Destination, people: Vec<Player>) -> Option<Box<dyn Screen>> {
    let is_anyone_here = people.iter().any(|person| person.local.device.is_some());
    cx.drop_old_notice();
    cx.go_offline();
    cx.recorder.stop();
    Some(match destination {
        Destination::Quit => return None,
        Destination::Match => Box::new(MatchScreen::new(cx, people)),
        Destination::Rematch if is_anyone_here => Box::new(MatchScreen::new(cx, people)),
        Destination::Title => Box::new(TitleScreen::new(cx)),
        Destination::Replays => Box::new(ReplaysScreen::new(cx)),
        Destination::Editor => Box::new(EditorScreen::new(cx, Vec::new())),
        // The screens that follow are for people.
        _ if people.is_empty() => Box::new(TitleScreen::new(cx)),
        Destination::Lobby | Destination::Rematch => Box::new(LobbyScreen::new(cx, people)),
        Destination::Gauntlet => Box::new(GauntletScreen::new(cx, people)),
        Destination::GauntletFight => match MatchScreen::of_gauntlet(cx, people.clone()) {
            Ok(fight) => Box::new(fight),
            Err(words) => {
                cx.say(words);
                Box::new(GauntletScreen::new(cx, people))
            }
        },
        Destination::SavedSiege => match MatchScreen::of_saved_siege(cx, people) {
            Ok(siege) => Box::new(siege),
            Err(words) => {
                cx.say(words);
                Box::new(TitleScreen::new(cx))
            }
        },
        Destination::Trials => Box::new(TrialsScreen::new(cx, people)),
        Destination::Career => Box::new(CareerScreen::new(cx, people)),
        Destination::Tutorial => Box::new(TutorialScreen::new(cx, people)),
        Destination::SpellBook => Box::new(RangeScreen::at_its_book(cx, people)),
    })
}

impl ScreenStack {
    pub(crate) fn new(mut cx: Context, first: Box<dyn Screen>) -> Self {
        cx.client.follow_devices(&cx.devices);
        Self {
            cx,
            screens: vec![first],
            mouse: Mouse::default(),
            built_in_looks: Looks::built_in(),
            visit: None,
            wants_to_quit: false,
        }
    }

    pub(crate) fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    /// Whether the world is only the title's backdrop, whatever is open over it.
    pub(crate) fn is_at_title(&self) -> bool {
        matches!(self.screens[0].name(), ScreenName::Title | ScreenName::Replays) && self.replay().is_none()
    }

    /// The player of a recording, if it is on top.
    pub(crate) fn replay(&self) -> Option<&ReplayScreen> {
        (self.top() as &dyn Any).downcast_ref()
    }

    /// Tells that player what has come of the take that its clip asked for.
    pub(crate) fn finish_take(&mut self, picture: anyhow::Result<Option<cinderlock_mdx::Image>>) {
        let top = self.screens.len() - 1;
        if let Some(replay) = (&mut *self.screens[top] as &mut dyn Any).downcast_mut::<ReplayScreen>() {
            replay.finish_take(&mut self.cx, picture);
        }
    }

    /// Whether the world is a match that is being played, whatever is open over it.
    pub(crate) fn is_in_match(&self) -> bool {
        (&*self.screens[0] as &dyn Any).is::<MatchScreen>()
    }

    /// The message to show over everything.
    pub(crate) fn notice(&self) -> Option<&str> {
        let trouble = self.cx.guest().and_then(|guest| match guest.status() {
            Status::Stalled => Some("Waiting for the host…"),
            Status::Searching => Some("The host does not answer. Trying again…"),
            _ => None,
        });
        trouble.or(self.screens[0].standing_notice()).or(self.cx.notice())
    }

    pub(crate) fn packs_changed(&mut self) {
        let transition = self.screens[0].packs_changed(&mut self.cx);
        self.apply(0, transition);
    }

    /// Shows the packs' looks, except in the tutorial, whose lessons name what they show.
    fn follow_packs(&mut self) {
        let is_tutorial = self.screens[0].name() == ScreenName::Tutorial;
        let hosts =
            self.cx.client.online.as_ref().filter(|online| !online.guest.is_host()).map(|online| &online.art.packs);
        let packs = hosts.unwrap_or(&self.cx.setup.packs);
        self.cx.looks = if is_tutorial { &self.built_in_looks } else { packs.looks() }.clone();
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.screens.iter().any(|screen| screen.is_typing())
    }

    /// Whether something is going on that people may watch without touching anything.
    pub(crate) fn is_in_play(&self) -> bool {
        use ScreenName::{Draft, Highlights, KillReplay, Match, Scores, Shop};
        matches!(self.top().name(), Match | Draft | Shop | KillReplay | Scores | Highlights)
    }

    /// Whether anyone has a use for the mouse pointer.
    pub(crate) fn needs_pointer(&self) -> bool {
        self.cx.last_device == Device::Keys || self.cx.seat_of(Device::Keys).is_some()
    }

    /// Whether `device` is steering a warlock, and not a menu.
    pub(crate) fn is_playing(&self, device: Device) -> bool {
        self.top().is_playing(&self.cx, device)
    }

    /// What is on show, which may be from the past.
    pub(crate) fn view(&self) -> View<'_> {
        self.screens.iter().rev().find_map(|screen| screen.view(&self.cx)).unwrap_or_else(|| self.cx.view())
    }

    pub(crate) fn go(&mut self, destination: Destination, people: Vec<Player>) {
        // Online it is the server that moves on, and the screens follow it.
        match (self.cx.guest_mut(), destination) {
            (Some(guest), Destination::Lobby) => return guest.open_lobby(),
            (Some(guest), Destination::Match | Destination::Rematch) => return guest.start_match(),
            _ => {}
        }
        match open(&mut self.cx, destination, people) {
            Some(screen) => self.screens = vec![screen],
            None => self.wants_to_quit = true,
        }
    }

    /// Finishes opening or joining a game, and keeps the first screen in step with the server.
    pub(super) fn follow_online(&mut self, seconds: f64) {
        let cx = &mut self.cx;
        if let Some(result) = cx.dialling.as_mut().and_then(|(dialling, _)| dialling.poll())
            && let Some((dialling, people)) = cx.dialling.take()
        {
            self.visit = None;
            match result {
                Ok(guest) => cx.go_online(guest, people),
                Err(words) => cx.say(words),
            }
            if dialling.lacks_relay {
                cx.say("The online service is out of reach. Only friends on this network can join.");
            }
        }
        cx.update_online(seconds);
        let shown = (self.visit, self.is_in_match());
        let cx = &self.cx;
        let Some(guest) = cx.guest() else { return };
        match guest.status() {
            // A server that stops after its last match leaves the podium standing.
            Status::Ended(Ending::Stopped) if guest.outcome().is_some() => {}
            Status::Ended(ending) => {
                self.go(Destination::Title, Vec::new());
                self.cx.say(ending.to_string());
            }
            _ if shown != (Some(guest.visit()), guest.is_in_match()) => {
                self.visit = Some(guest.visit());
                let screen: Box<dyn Screen> = if guest.is_in_match() {
                    Box::new(MatchScreen::over_its_world(cx))
                } else {
                    Box::new(LobbyScreen::over_its_world())
                };
                self.close_from(1);
                self.screens = vec![screen];
                self.cx.client.follow_devices(&self.cx.devices);
            }
            _ => {}
        }
    }

    /// Carries out what the screen at `index` has asked for.
    fn apply(&mut self, index: usize, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(mut screen) => {
                self.close_from(index + 1);
                screen.open(&mut self.cx);
                self.screens.push(screen);
            }
            Transition::Replace(mut screen) => {
                self.close_from(index);
                screen.open(&mut self.cx);
                self.screens.push(screen);
            }
            Transition::Pop | Transition::PopAndSkip if index == 0 => self.wants_to_quit = true,
            Transition::Pop => self.close_from(index),
            Transition::PopAndSkip => {
                self.close_from(index);
                self.screens[index - 1].skip(&mut self.cx);
            }
            Transition::Go(destination, people) => self.go(destination, people),
        }
        self.cx.client.follow_devices(&self.cx.devices);
    }

    fn close_from(&mut self, index: usize) {
        for mut screen in self.screens.drain(index..).rev() {
            screen.close(&mut self.cx);
        }
    }

    /// Lets `seconds` of real time pass, hands `show` each tick that is on show, and returns the seconds of game time.
    pub(crate) fn update(&mut self, seconds: f64, mut show: impl FnMut(&View)) -> f64 {
        self.cx.age_notice(seconds);
        self.follow_online(seconds);
        self.poll_devices(seconds);
        if let Some(click) = self.mouse.drag() {
            self.handle_click(click);
        }
        let mut index = 0;
        while let Some(screen) = self.screens.get_mut(index) {
            let transition = screen.update(&mut self.cx, seconds);
            self.apply(index, transition);
            index += 1;
        }
        self.follow_packs();
        let live_seconds = self.run_live_match(seconds, &mut show);
        let playback_seconds = self.run_playback(seconds, &mut show);
        self.cx.save_in_background();
        // A recording's clock stops at its podium, which has yet to rise.
        if self.replay().is_some_and(ReplayScreen::is_at_podium) {
            return seconds;
        }
        playback_seconds.unwrap_or(live_seconds)
    }

    fn run_live_match(&mut self, seconds: f64, show: &mut impl FnMut(&View)) -> f64 {
        let seated = self.cx.view().locals.iter().filter_map(|local| local.device);
        let playing: SmallVec<[Device; MAX_SEATS]> = seated.filter(|&device| self.is_playing(device)).collect();
        self.cx.devices.discard_orders(|device| playing.contains(&device));
        for &device in &playing {
            self.cx.devices.stop_repeating(device);
        }

        if self.screens[0].holds_the_world() {
            return seconds;
        }
        let game_seconds = self.cx.client.advance_clock(seconds);
        loop {
            let owner = &mut self.screens[0];
            let filter = |seat, input, snapshot: &_| owner.filter_input(seat, input, snapshot);
            if !self.cx.client.step(&mut self.cx.devices, &playing, filter) {
                return game_seconds;
            }
            owner.after_tick(&mut self.cx);
            let view = self.view();
            if !view.cut.is_playback {
                show(&view);
            }
        }
    }

    /// Runs the topmost source from the past, if a screen has one.
    fn run_playback(&mut self, seconds: f64, show: &mut impl FnMut(&View)) -> Option<f64> {
        let index = self.screens.iter_mut().rposition(|screen| screen.playback().is_some())?;
        let game_seconds = self.screens[index].playback()?.clock_mut().advance(seconds);
        while self.screens[index].playback()?.step(&mut |_, _| Input::default()) {
            self.screens[index].after_playback_tick();
            show(&self.view());
        }
        Some(game_seconds)
    }
}
