//! One trial, tried again and again.

use cinderlock_game::sim::{Input, Snapshot};
use cinderlock_game::{Phase, Rules, Slot};
use cinderlock_session::{Clock, Controller, Host, MatchSource};
use egui::{Align2, Rect, pos2, vec2};
use glam::{Vec2, Vec3};

use super::result::{Choice, Ending, TrialResult};
use crate::client::{Player, View};
use crate::config::career::TrialRecord;
use crate::content::trials;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::screens::context::{Context, Feedback};
use crate::screens::feats;
use crate::screens::screen::{ScreenEvent, ScreenName};
use crate::screens::seating::{self, SeatedPress};
use crate::ui::hud::hints::{self, ControlHints};
use crate::ui::hud::{self, trial};
use crate::ui::widgets::theme::{PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView};

const RESTART: Shortcut = Shortcut { pad: Key::Select, keys: Key::Tab };
/// The solution waits for this long, so that the eye can find the warlock first.
const SHOW_DELAY_SECONDS: f64 = 0.8;
/// The path of a curved shot has a dot for so many ticks of its flight.
const TICKS_PER_DOT: u32 = 4;
const PLAYER: usize = 0;

/// What an attempt asks of its screen.
pub(super) enum Request {
    Nothing,
    Pause(Device),
    Next,
    Grid,
}

enum Stage {
    /// The world stands at its start. The clock counts the ticks at which the player's device is read.
    Waiting {
        clock: Clock,
        seconds: f64,
    },
    /// The input that started it has yet to reach the first tick.
    Running {
        first: Option<Input>,
    },
    Over(TrialResult),
}

pub(super) struct Attempt {
    rules: Rules,
    /// What the career keeps it under.
    key: Option<String>,
    best: Option<TrialRecord>,
    /// Whether the stored solution is playing in place of the player.
    shows: bool,
    stage: Stage,
    /// Where the player was at the start and after each tick.
    path: Vec<Vec2>,
    /// Where the solution's shots fly, if it curves any.
    curve: Vec<Vec3>,
}

fn waiting() -> Stage {
    Stage::Waiting { clock: Clock::default(), seconds: 0.0 }
}

impl Attempt {
    /// Whoever has the first seat plays.
    pub(super) fn new(cx: &mut Context, rules: Rules, key: Option<String>, shows: bool) -> Self {
        let best = key.as_ref().and_then(|key| {
            let career = cx.user.careers.value.of(cx.client.view().name(PLAYER));
            career.last_trial = Some(key.clone());
            career.trials.get(key).cloned()
        });
        let curve = curved_flight(&rules);
        let mut attempt = Self { rules, key, best, shows, stage: waiting(), path: Vec::new(), curve };
        attempt.restart(cx, shows);
        attempt
    }

    fn has_solution(&self) -> bool {
        self.rules.trial().is_some_and(|trial| trial.has_solution())
    }

    pub(super) fn restart(&mut self, cx: &mut Context, shows: bool) {
        let targets = trials::targets(&self.rules).map(Player::from);
        let players = [cx.client.player(PLAYER)].into_iter().chain(targets).collect();
        cx.client.start_match(self.rules.clone(), players, trials::SEED);
        if shows && !self.has_solution() {
            cx.say("This trial gives no solution.");
        }
        (self.shows, self.stage) = (shows && self.has_solution(), waiting());
        self.path = vec![place(cx)];
    }

    pub(super) fn name(&self) -> ScreenName {
        if matches!(self.stage, Stage::Over(_)) { ScreenName::TrialResult } else { ScreenName::Trial }
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting { .. })
    }

    pub(super) fn is_played(&self) -> bool {
        !self.shows && self.name() == ScreenName::Trial
    }

    pub(super) fn menu(&self, cx: &Context) -> Option<(Device, MenuView)> {
        if let Stage::Over(result) = &self.stage { Some(result.menu.listing(cx)) } else { None }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Request> {
        if let ScreenEvent::Press(device, key) = *event {
            let press = SeatedPress::read(cx, device, key);
            let is_seat_free = cx.view().find(Controller::Absent).is_some() || cx.view().locals[PLAYER].is_assumed;
            if press.is_none() && is_seat_free && key != Key::Escape {
                seating::ask_to_join(cx, device, key);
                return Some(Request::Nothing);
            }
            // The pause menu passes on whatever is pressed by those who have no seat.
            if cx.client.host.clock().is_paused() {
                return Some(Request::Nothing);
            }
            // A pad's player may click the prompts, which stand for keys.
            let is_unbound = press.as_ref().map_or(device == Device::Keys, |press| press.action.is_none());
            let is_running = self.name() == ScreenName::Trial;
            if RESTART.is(key) && is_unbound || self.shows && is_running && key.confirms() {
                cx.feedback.push(Feedback::WentBack);
                self.restart(cx, false);
                return Some(Request::Nothing);
            }
            if is_running && press.map_or(key == Key::Escape, |press| press.asks_to_pause()) {
                return Some(Request::Pause(device));
            }
        }
        let Stage::Over(result) = &mut self.stage else { return None };
        match result.handle(cx, event) {
            Some(Choice::Retry) => self.restart(cx, false),
            Some(Choice::ShowMe) => self.restart(cx, true),
            Some(Choice::Next) => return Some(Request::Next),
            Some(Choice::Grid) => return Some(Request::Grid),
            None => {}
        }
        Some(Request::Nothing)
    }

    pub(super) fn update(&mut self, cx: &mut Context, seconds: f64) {
        match &mut self.stage {
            Stage::Waiting { .. } if cx.client.host.clock().is_paused() => {}
            Stage::Waiting { seconds: waited, .. } if self.shows => {
                *waited += seconds;
                if *waited >= SHOW_DELAY_SECONDS {
                    self.stage = Stage::Running { first: None };
                }
            }
            Stage::Waiting { clock, .. } => {
                clock.advance(seconds);
                if let Some(first) = first_input(cx, clock) {
                    self.stage = Stage::Running { first: Some(first) };
                }
            }
            Stage::Running { .. } => {}
            Stage::Over(result) => result.age += seconds,
        }
    }

    pub(super) fn filter_input(&mut self, seat: usize, input: Input, snapshot: &Snapshot) -> Input {
        match &mut self.stage {
            _ if self.shows => trials::solution(&self.rules, seat, snapshot.tick),
            Stage::Running { first } if seat == PLAYER => {
                let Some(mut first) = first.take() else { return input };
                (first.cast, first.walk_to) = (first.cast.or(input.cast), first.walk_to.or(input.walk_to));
                first
            }
            _ => input,
        }
    }

    pub(super) fn after_tick(&mut self, cx: &mut Context) {
        if self.name() != ScreenName::Trial {
            return;
        }
        self.path.push(place(cx));
        let snapshot = cx.view().snapshot;
        let (ticks, best) = (snapshot.tick, self.best.as_ref().map(|best| best.ticks));
        let medal = self.rules.trial().and_then(|trial| trial.medal(ticks));
        let ending = match (snapshot.progress.phase, medal) {
            (Phase::MatchOver { .. }, Some(medal)) if self.shows => Ending::Shown(medal),
            (Phase::MatchOver { .. }, Some(medal)) => Ending::Won(medal),
            (Phase::MatchOver { .. } | Phase::Overrun, _) if snapshot.warlocks[PLAYER].alive => Ending::OutOfTime,
            (Phase::MatchOver { .. } | Phase::Overrun, _) => Ending::Fallen,
            _ => return,
        };
        if let Ending::Won(medal) = ending
            && best.is_none_or(|best| ticks < best)
        {
            self.keep(cx, TrialRecord::new(medal, &self.path));
        }
        self.stage = Stage::Over(TrialResult::new(cx, ending, ticks, best, self.key.is_some()));
    }

    fn keep(&mut self, cx: &mut Context, record: TrialRecord) {
        if let Some(key) = &self.key {
            let name = cx.view().name(PLAYER).to_owned();
            cx.user.careers.value.of(&name).trials.insert(key.clone(), record.clone());
            feats::announce(cx, &[name]);
        }
        self.best = Some(record);
    }

    pub(super) fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let view = cx.view();
        let school = self.rules.trial().and_then(|trial| trial.school());
        let biome = (view.snapshot.progress.stage == trials::STAGE).then(|| trials::biome(school));
        let ghost = self.best.as_ref().filter(|_| self.is_played());
        let pacer = ghost.and_then(|best| best.ghost_at(view.snapshot.tick as f32 + view.fraction));
        // The lobby's biome is for matches. The command line's is for its file.
        View { biome: view.biome.filter(|_| self.key.is_none()).or(biome), pacer, ..view }
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = self.view(cx);
        let Some(rules) = self.rules.trial() else { return };
        if let Stage::Over(result) = &self.stage {
            return result.draw(canvas, cx, rules, RESTART);
        }
        if self.best.is_none() || self.shows {
            trial::draw_path(canvas, presenter, &self.curve);
        }
        trial::draw(canvas, &view, presenter, view.snapshot.tick, self.best.as_ref().map(|best| best.ticks));
        trial::draw_text(canvas, rules);
        hud::pause_button(canvas, &view, 0.0);
        let corner = pos2(canvas.screen.right() - 125.0, canvas.screen.bottom() - 22.0);
        canvas.ribbon(Rect::from_center_size(corner, vec2(330.0, 28.0)), PLATE.gamma_multiply(0.8));
        let restart = if self.shows { (Shortcut::CONFIRM, "My turn") } else { (RESTART, "Restart") };
        canvas.prompts(corner, &[restart, (Shortcut::PAUSE, "Pause")], 15.0);
        if self.shows {
            hints::draw_line(canvas, 0, "Watch: this is one way to gold", &[], canvas.glyphs);
        } else if self.is_waiting() {
            self.draw_advice(canvas, &view);
        }
    }

    fn draw_advice(&self, canvas: &Canvas, view: &View) {
        let Some(controls) = ControlHints::of(view, PLAYER) else { return };
        let corner = pos2(canvas.screen.left() + 150.0, canvas.screen.bottom() - 22.0);
        canvas.ribbon(Rect::from_center_size(corner, vec2(380.0, 28.0)), PLATE.gamma_multiply(0.8));
        canvas.text(corner, Align2::CENTER_CENTER, "The clock starts as you move or cast", Font::Body(15.0), PARCHMENT);
        let spell = Slot::ALL.into_iter().filter_map(|slot| view.snapshot.spell(PLAYER, slot)).next_back();
        let casting = spell.map(|known| controls.casting_of(view.rules.spell(known.spell)));
        let lines = (!self.curve.is_empty()).then(|| controls.curving()).into_iter().chain(casting);
        for (row, advice) in lines.enumerate() {
            hints::draw_line(canvas, row, advice.words, &advice.keys, controls.glyphs);
        }
    }
}

/// Points along the flight of the solution's shots. There are none unless it curves a shot.
fn curved_flight(rules: &Rules) -> Vec<Vec3> {
    let Some(trial) = rules.trial() else { return Vec::new() };
    let [(_, gold), ..] = trial.times();
    if (1..=gold).all(|tick| trial.solution(tick).curve.is_none()) {
        return Vec::new();
    }
    let mut host = Host::new(rules.clone(), trials::roster(rules), trials::SEED);
    let mut points = Vec::new();
    while !host.world().is_over() && host.world().tick() < gold {
        host.tick(&mut |seat, snapshot| trials::solution(rules, seat, snapshot.tick));
        if host.world().tick().is_multiple_of(TICKS_PER_DOT) {
            let shots = host.snapshot().missiles.iter().filter(|missile| missile.owner == PLAYER);
            points.extend(shots.map(|shot| shot.position));
        }
    }
    points
}

fn place(cx: &Context) -> Vec2 {
    cx.view().snapshot.warlocks[PLAYER].position.truncate()
}

/// Reads the player's device at each tick that is due, as a running match would, until it asks for something.
/// So a spell can be held and aimed before the clock starts.
fn first_input(cx: &mut Context, clock: &mut Clock) -> Option<Input> {
    let view = cx.client.view();
    while clock.take_tick() {
        let Some((device, local)) = view.held(PLAYER) else { continue };
        let input = cx.devices.input(device, PLAYER, &local.controls, view.rules, view.snapshot);
        if input != Input::default() {
            return Some(input);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::packs::PackStack;

    #[test]
    fn only_a_trial_that_needs_a_curve_has_a_path_and_it_goes_round_the_pillar() {
        let entries = trials::all(&PackStack::default());
        let path =
            |key: &str| curved_flight(&entries.iter().find(|entry| entry.key == key).unwrap().compile().unwrap());
        assert!(path("lead-the-target").is_empty());
        let round = path("round-the-pillar");
        let widest = round.iter().map(|point| point.y).fold(0.0, f32::max);
        let (first, last) = (round[0], round[round.len() - 1]);
        assert!(first.x < -300.0 && last.x > 300.0 && widest > 70.0 && last.y < widest - 30.0, "{round:?}");
    }
}
