//! A live match, from its first draft to its podium.

mod playback;
mod podium;
pub(super) mod reel;
mod round_end;

use cinderlock_game::sim::Choice;
use cinderlock_game::{Phase, TICKS_PER_SECOND};
use cinderlock_session::{Controller, MatchSource};
use podium::Podium;
use reel::Reel;
use round_end::RoundEnd;

use super::context::{Context, Feedback};
use super::feats;
use super::gauntlet;
use super::online::EmotePicker;
use super::pause::{PauseScreen, Paused};
use super::phase::PhaseScreen;
use super::saved_siege::SiegeKeeper;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use crate::client::{Chronicler, Highlights, History, Player, View, siege_record};
use crate::config::SiegeRecord;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::{self, card, hints, race};
use crate::ui::widgets::{Canvas, Cell, Click, MenuView};

/// How much faster a round runs when every person in it is dead.
const FAST_FORWARD: f64 = 3.0;
/// The controls are shown for this long at the start of a match.
const HINT_TICKS: u32 = 9 * TICKS_PER_SECOND;
// The shares of the way down the scores and the podium at which a notice hides no name and no face.
const OVER_THE_VERDICT: f32 = 0.083;
const UNDER_THE_VERDICT: f32 = 0.2;

pub(crate) struct MatchScreen {
    phase: PhaseScreen,
    round_end: Option<RoundEnd>,
    podium: Option<Podium>,
    history: History,
    highlights: Highlights,
    reel: Reel,
    emotes: EmotePicker,
    chronicler: Chronicler,
    /// The seats so far, to tell when a newcomer has been seated.
    seats: usize,
    /// The rule set under whose name a siege sets records. Online, or with packs that change the rules, it sets none.
    record_name: Option<String>,
    siege: Option<SiegeKeeper>,
    /// Whether it has yet to ask for the other people of a saved siege.
    awaits_people: bool,
    /// Whether it is a fight of the gauntlet, which nobody joins and which has no podium.
    is_gauntlet: bool,
}

impl MatchScreen {
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        people.retain(|person| person.seat.controller != Controller::Absent);
        let players = cx.setup.add_bots(people);
        cx.client.start_match(cx.setup.chosen.rules.clone(), players, cx.setup.take_seed());
        cx.recorder.start(&cx.client.host, &cx.setup.chosen.name);
        let record_name = (!cx.setup.chosen.is_changed_by_packs()).then(|| cx.setup.chosen.name.clone());
        Self { record_name, siege: SiegeKeeper::of(&cx.setup.chosen), ..Self::over_its_world(cx) }
    }

    /// The fight that is due in the stored run, or why it cannot be had.
    pub(crate) fn of_gauntlet(cx: &mut Context, people: Vec<Player>) -> Result<Self, String> {
        gauntlet::start_fight(cx, people)?;
        Ok(Self { is_gauntlet: true, ..Self::over_its_world(cx) })
    }

    /// The saved siege from its next wave, or why it cannot go on.
    pub(crate) fn of_saved_siege(cx: &mut Context, people: Vec<Player>) -> Result<Self, String> {
        let siege = SiegeKeeper::resume(cx, people)?;
        cx.recorder.start(&cx.client.host, &cx.setup.chosen.name);
        let record_name = siege.sets_records.then(|| cx.setup.chosen.name.clone());
        let awaits_people = cx.view().find(Controller::Absent).is_some();
        Ok(Self { record_name, siege: Some(siege), awaits_people, ..Self::over_its_world(cx) })
    }

    /// For a match that is there already, as an online one is.
    pub(crate) fn over_its_world(cx: &Context) -> Self {
        let view = cx.view();
        Self {
            phase: PhaseScreen::new(&view),
            round_end: None,
            podium: None,
            history: History::default(),
            highlights: Highlights::default(),
            reel: Reel::default(),
            seats: view.seats.len(),
            emotes: EmotePicker::default(),
            chronicler: Chronicler::default(),
            record_name: None,
            siege: None,
            awaits_people: false,
            is_gauntlet: false,
        }
    }

    /// How far the siege has got, if it is one that sets records.
    fn siege_attempt(&self, cx: &Context) -> Option<SiegeRecord> {
        siege_record(self.record_name.as_ref()?, &cx.client.host, self.siege.as_ref()?.earlier_ticks)
    }

    /// Whether it is over, and the next frame is the ladder's.
    fn is_fight_over(&self) -> bool {
        self.is_gauntlet && self.podium.is_some()
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        let Some(press) = SeatedPress::read(cx, device, key) else {
            let is_watching = cx.guest().is_some() && cx.view().people().next().is_none();
            let asks_to_pause = key == Key::Escape || is_watching && matches!(key, Key::Start | Key::East);
            if is_watching && self.name() == ScreenName::KillReplay && key.confirms() {
                self.skip(cx);
                return Some(Transition::Stay);
            }
            return Some(if asks_to_pause { self.pause(cx, device) } else { self.join(cx, device, key) });
        };
        let seat = press.seat;
        if self.emotes.press(cx, device, key, press.action.is_some()) {
            return Some(Transition::Stay);
        }
        if press.is_start() && self.name() == ScreenName::Shop {
            cx.client.choose(seat, Choice::Ready(!cx.view().snapshot.kits[seat].ready));
            cx.feedback.push(Feedback::Moved);
        } else if press.asks_to_pause() {
            return Some(self.pause(cx, device));
        } else if self.phase.has_cursors() {
            self.pick(cx, seat, key);
        } else if self.name() == ScreenName::KillReplay && (key.confirms() || key == Key::LeftClick) {
            self.skip(cx);
        } else {
            return None;
        }
        Some(Transition::Stay)
    }

    fn pick(&mut self, cx: &mut Context, seat: usize, key: Key) {
        if key.is_direction() {
            self.phase.steer(seat, key);
            cx.feedback.push(Feedback::Moved);
        } else if let Some(choices) = self.phase.choices(&cx.view(), seat, key) {
            cx.feedback.push(if choices.is_empty() { Feedback::WentBack } else { Feedback::Moved });
            for choice in choices {
                cx.client.choose(seat, choice);
            }
        }
    }

    /// The mouse moves and confirms the keyboard's cursor.
    fn click_tile(&mut self, cx: &mut Context, cell: Cell, confirms: bool) {
        let Some(seat) = cx.seat_of(Device::Keys) else { return };
        self.phase.point(seat, cell);
        if confirms {
            cx.client.edit(seat, |_, local| local.is_assumed = false);
            self.pick(cx, seat, Shortcut::CONFIRM.keys);
        }
    }

    /// Someone who has lost their card may be looking elsewhere.
    fn warn_losers(&mut self, cx: &mut Context) {
        while let Some(seat) = self.phase.take_loser(&cx.view()) {
            if let Some((device, _)) = cx.view().held(seat) {
                cx.feedback.extend([Feedback::WentBack, Feedback::Rumble(device)]);
            }
        }
    }

    fn join(&mut self, cx: &mut Context, device: Device, key: Key) -> Transition {
        let Some(newcomer) = seating::ask_to_join(cx, device, key) else { return Transition::Stay };
        if self.is_gauntlet {
            cx.say("Nobody joins in the middle of a run.");
            return Transition::Stay;
        }
        if self.podium.is_some() {
            return Transition::Go(Destination::Lobby, seating::admit(cx, device, newcomer));
        }
        if !cx.client.join(newcomer.clone()) {
            seating::take_a_bots_seat(cx, newcomer);
        }
        seating::welcome(cx, device);
        Transition::Stay
    }

    /// The fanfare sounds as `wind` ends the reel.
    fn wind_reel(&mut self, cx: &mut Context, wind: impl FnOnce(&mut Reel)) {
        let was_showing = self.reel.is_showing();
        wind(&mut self.reel);
        if was_showing && !self.reel.is_showing() {
            cx.feedback.push(Feedback::Fanfare);
        }
    }

    fn announce_newcomers(&mut self, cx: &mut Context) {
        // Online, a newcomer's warlock may come a moment before their name.
        while cx.view().seats.get(self.seats).is_some_and(|seat| !seat.name.is_empty()) {
            let view = cx.view();
            let when = if view.snapshot.warlocks[self.seats].alive { "" } else { " at the next round" };
            cx.say(format!("{} joins{when}.", view.name(self.seats)));
            self.seats += 1;
        }
    }
}

/// Whether every person is out of the round, so that the bots are hurried. An online match keeps its pace, and
/// so does a deciding round, which is short and worth watching.
fn is_fast_forwarding(cx: &Context) -> bool {
    let view = cx.view();
    cx.guest().is_none()
        && view.snapshot.progress.phase == Phase::Fighting
        && view.snapshot.siege.is_none()
        // The dead return in a round that has a clock.
        && view.snapshot.contest.ends_at.is_none()
        && !view.snapshot.contest.is_deciding()
        && view.people().next().is_some()
        && view.people().all(|seat| !view.snapshot.warlocks[seat].alive)
}

impl Screen for MatchScreen {
    fn name(&self) -> ScreenName {
        match &self.round_end {
            _ if self.is_fight_over() => ScreenName::Match,
            _ if self.reel.is_showing() => ScreenName::Highlights,
            Some(RoundEnd::KillCam(_)) => ScreenName::KillReplay,
            Some(RoundEnd::Scores { .. }) => ScreenName::Scores,
            Some(RoundEnd::Live { .. }) | None => self.phase.name(),
        }
    }

    /// Feats are announced over the scores and the podium, whose names must stay in sight.
    fn notice_level(&self) -> Option<f32> {
        match self.name() {
            ScreenName::Scores => Some(OVER_THE_VERDICT),
            ScreenName::Podium => Some(UNDER_THE_VERDICT),
            _ => None,
        }
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if self.is_fight_over() {
            return Some(Transition::Stay);
        }
        if self.reel.is_showing() {
            if let ScreenEvent::Press(_, key) = *event {
                self.wind_reel(cx, |reel| reel.press(key));
            }
            return Some(Transition::Stay);
        }
        if let Some(transition) = self.podium.as_mut().and_then(|podium| podium.menu.handle(cx, event)) {
            return Some(transition);
        }
        match *event {
            ScreenEvent::Press(device, key) => self.press(cx, device, key),
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.click_tile(cx, cell, confirms);
                Some(Transition::Stay)
            }
            _ => None,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if self.is_fight_over() {
            cx.gauntlet_verdict = gauntlet::count_fight(cx);
            return Transition::go(Destination::Gauntlet, cx);
        }
        if std::mem::take(&mut self.awaits_people) {
            return self.pause(cx, cx.last_device);
        }
        self.emotes.update(seconds);
        // Online, a world can come in place of ticks.
        self.phase.follow(&cx.view());
        self.warn_losers(cx);
        // A keyboard that was seated unasked may have nobody at it, and a scripted run must not wait for ever.
        if cx.guest().is_none() && !cx.view().locals.iter().any(|local| local.is_assumed) {
            cx.client.host.tend_shop_clock();
        }
        let speed = if is_fast_forwarding(cx) { FAST_FORWARD } else { 1.0 };
        cx.client.host.clock_mut().set_speed(speed);
        if let Some(round_end) = &mut self.round_end {
            round_end.update(cx);
        }
        self.wind_reel(cx, Reel::update);
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = cx.view();
        if self.is_fight_over() {
            return canvas.shade(255, 255);
        }
        if let Some(highlight) = self.reel.on_show() {
            return reel::draw(highlight, canvas, cx, presenter);
        }
        if let Some(podium) = &self.podium {
            return podium.draw(canvas, cx, presenter);
        }
        match &self.round_end {
            Some(RoundEnd::Scores { since }) => {
                let ticks = view.snapshot.tick.saturating_sub(*since) as f32 + view.fraction;
                return race::draw(canvas, &view, ticks / TICKS_PER_SECOND as f32);
            }
            Some(RoundEnd::KillCam(kill_cam)) => kill_cam.draw(canvas, cx, presenter),
            Some(RoundEnd::Live { .. }) | None => self.phase.draw(canvas, &view, presenter),
        }
        let is_starting = view.snapshot.progress.round == 1 && view.snapshot.round_age() < HINT_TICKS;
        if is_fast_forwarding(cx) {
            hints::draw_line(canvas, 0, "Only bots are left: fast-forwarding  ▶▶", &[], canvas.glyphs);
        } else if is_starting && self.name() == ScreenName::Match {
            hints::draw_controls(canvas, &view);
            if cx.guest().is_some() && view.people().next().is_some() {
                hints::draw_line(
                    canvas,
                    hints::control_lines(&view),
                    "{} Quick chat",
                    &[canvas.glyphs.key(Shortcut::EMOTE)],
                    canvas.glyphs,
                );
            }
        }
        let top = match self.name() {
            ScreenName::Match => hud::free_space(canvas, &view).top(),
            ScreenName::KillReplay => 0.0,
            _ => card::top_margin(view.seats.len()),
        };
        hud::pause_button(canvas, &view, top);
        self.emotes.draw(canvas, cx);
    }

    fn is_playing(&self, _: &Context, _: Device) -> bool {
        matches!(self.name(), ScreenName::Match | ScreenName::Scores)
    }

    fn after_tick(&mut self, cx: &mut Context) {
        cx.recorder.record(&cx.client.host);
        self.history.record(cx.view().snapshot);
        self.highlights.review(&self.history, cx.client.source().roster());
        self.phase.follow(&cx.view());
        let is_over = matches!(cx.view().snapshot.progress.phase, Phase::MatchOver { .. } | Phase::Overrun);
        if is_over != self.podium.is_some() {
            self.podium = is_over.then(|| Podium::new(cx, self.siege_attempt(cx)));
            let has_reel = is_over && cx.settings().kill_replay && !self.is_gauntlet;
            self.reel = if has_reel { Reel(self.highlights.take(cx.client.rules())) } else { Reel::default() };
        }
        self.announce_newcomers(cx);
        feats::follow_match(&mut self.chronicler, cx);

        let snapshot = cx.view().snapshot;
        match (&mut self.round_end, snapshot.progress.phase) {
            (Some(round_end), Phase::RoundOver { .. }) => round_end.after_tick(cx, &self.history),
            (None, Phase::RoundOver { .. }) => {
                self.round_end = Some(RoundEnd::Live { since: snapshot.tick });
                // After each wave, so that a siege that is left early still counts.
                if let Some(attempt) = self.siege_attempt(cx) {
                    cx.user.records.value.submit(attempt);
                }
                if let Some(siege) = &mut self.siege {
                    siege.after_wave(cx);
                }
            }
            _ => self.round_end = None,
        }
    }

    fn playback(&mut self) -> Option<&mut dyn MatchSource> {
        match &mut self.round_end {
            Some(RoundEnd::KillCam(kill_cam)) => Some(&mut kill_cam.source),
            _ => self.reel.source(),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        match &self.round_end {
            Some(RoundEnd::KillCam(kill_cam)) => Some(playback::view(&kill_cam.source, cx)),
            Some(RoundEnd::Scores { .. }) => Some(View { shows_scores: true, ..cx.view() }),
            _ => Some(playback::view(&self.reel.on_show()?.source, cx)),
        }
    }

    fn pause(&mut self, cx: &mut Context, device: Device) -> Transition {
        let paused = if self.is_gauntlet { Paused::Gauntlet } else { Paused::Match };
        if self.podium.is_some() { Transition::Stay } else { PauseScreen::push(cx, paused, device) }
    }

    fn skip(&mut self, cx: &mut Context) {
        if let Some(round_end) = &mut self.round_end {
            round_end.skip_kill_cam(cx);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        Vec::from_iter(self.podium.as_ref().filter(|_| !self.reel.is_showing()).map(|podium| podium.menu.listing(cx)))
    }
}
