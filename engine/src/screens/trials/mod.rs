//! The trials: a grid to choose from, and the one that is being tried.

mod attempt;
mod grid;
mod result;

use attempt::{Attempt, Request};
use cinderlock_game::Rules;
use cinderlock_game::sim::{Input, Snapshot};
use grid::Grid;

use super::context::{Context, Feedback};
use super::identity::newcomer;
use super::pause::{PauseScreen, Paused};
use super::practice;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Player, View};
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, Click, MenuView};

pub(crate) struct TrialsScreen {
    grid: Grid,
    attempt: Option<Attempt>,
}

impl TrialsScreen {
    /// The first of `people` plays.
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        people.truncate(1);
        practice::start(cx, practice::rules(), people, Vec::new(), &[]);
        Self { grid: Grid::new(cx), attempt: None }
    }

    /// Goes straight into the trial of a rule file, which sets no record. If it `shows`, the solution is played.
    pub(crate) fn of_file(cx: &mut Context, player: Player, rules: Rules, shows: bool) -> Self {
        let screen = Self::new(cx, vec![player]);
        Self { attempt: Some(Attempt::new(cx, rules, None, shows)), ..screen }
    }

    /// Returns to the grid, with the reason, if the selected trial cannot be played.
    fn begin(&mut self, cx: &mut Context, shows: bool) {
        let entry = self.grid.selected();
        match entry.compile() {
            Ok(rules) => self.attempt = Some(Attempt::new(cx, rules, Some(entry.key.clone()), shows)),
            Err(problems) => {
                cx.complain(problems.first().map(ToString::to_string).unwrap_or_default());
                self.leave_attempt(cx);
            }
        }
    }

    fn leave_attempt(&mut self, cx: &mut Context) {
        if self.attempt.take().is_some() {
            practice::start(cx, practice::rules(), vec![cx.client.player(0)], Vec::new(), &[]);
        }
    }

    /// Whoever chooses a trial plays it.
    fn choose(&mut self, cx: &mut Context, device: Device, shows: bool) {
        if cx.seat_of(device).is_none() {
            cx.client.set_player(0, newcomer(cx, device, &[]));
        }
        cx.feedback.push(Feedback::Chose);
        self.begin(cx, shows);
    }

    fn handle_on_grid(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            ScreenEvent::Press(_, key) if key.goes_back() => {
                cx.feedback.push(Feedback::WentBack);
                return Some(Transition::go(Destination::Title, cx));
            }
            ScreenEvent::Press(device, key) if key.confirms() || key == Key::Start => self.choose(cx, device, false),
            ScreenEvent::Press(device, key) if SHOW_ME.is(key) => self.choose(cx, device, true),
            ScreenEvent::Press(_, key) if key.is_direction() => {
                self.grid.tiles.steer(0, key);
                cx.feedback.push(Feedback::Moved);
            }
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.grid.tiles.point(0, cell);
                if confirms {
                    self.choose(cx, Device::Keys, false);
                }
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }
}

const SHOW_ME: Shortcut = Shortcut { pad: Key::North, keys: Key::Tab };

impl Screen for TrialsScreen {
    fn name(&self) -> ScreenName {
        self.attempt.as_ref().map_or(ScreenName::Trials, Attempt::name)
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let Some(attempt) = &mut self.attempt else { return self.handle_on_grid(cx, event) };
        match attempt.handle(cx, event)? {
            Request::Nothing => {}
            Request::Pause(device) => return Some(self.pause(cx, device)),
            Request::Grid => self.leave_attempt(cx),
            Request::Next => {
                self.grid.select_next();
                self.begin(cx, false);
            }
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if let Some(attempt) = &mut self.attempt {
            attempt.update(cx, seconds);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        match &self.attempt {
            Some(attempt) => attempt.draw(canvas, cx, presenter),
            None => self.grid.draw(canvas, cx, SHOW_ME),
        }
    }

    fn is_playing(&self, _: &Context, _: Device) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_played)
    }

    fn holds_the_world(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_waiting)
    }

    fn filter_input(&mut self, seat: usize, input: Input, snapshot: &Snapshot) -> Input {
        self.attempt.as_mut().map_or(input, |attempt| attempt.filter_input(seat, input, snapshot))
    }

    fn after_tick(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.after_tick(cx);
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(self.attempt.as_ref()?.view(cx))
    }

    fn pause(&mut self, cx: &mut Context, device: Device) -> Transition {
        if self.name() == ScreenName::Trial { PauseScreen::push(cx, Paused::Trial, device) } else { Transition::Stay }
    }

    fn packs_changed(&mut self, cx: &mut Context) -> Transition {
        self.grid = Grid::new(cx);
        Transition::Stay
    }

    fn skip(&mut self, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.restart(cx, false);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        Vec::from_iter(self.attempt.as_ref().and_then(|attempt| attempt.menu(cx)))
    }
}
