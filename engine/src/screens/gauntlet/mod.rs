//! All of the gauntlet but its fights: the start page, the ladder and the ending.

mod ending;
mod forfeit;
mod ladder;
mod parts;
mod run;
mod start;

use cinderlock_game::{Gauntlet, Options, World};
use cinderlock_session::Controller;
pub(super) use forfeit::leave_fight;
pub(super) use run::{count_fight, start_fight};

use super::context::{Context, Feedback};
use super::menu::{Access, Menu};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating;
use crate::client::{Player, Verdict};
use crate::config::GauntletRun;
use crate::content::characters::{self, CHARACTERS};
use crate::input::{Device, Key};
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, MenuView};

const MAX_PLAYERS: usize = 2;
/// A player who was still casting as the last fight ended does not press the ending away.
const ENDING_DEAF_SECONDS: f64 = 1.0;

enum Step {
    Start,
    Ladder {
        /// The fight that has just ended.
        verdict: Option<Verdict>,
        /// Why the run cannot go on.
        fault: Option<String>,
    },
    Ending {
        run: GauntletRun,
        is_best: bool,
    },
}

pub(crate) struct GauntletScreen {
    step: Step,
    menu: Menu,
    seconds: f64,
}

impl GauntletScreen {
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        people.retain(|person| person.seat.controller == Controller::Person);
        let mut verdict = cx.gauntlet_verdict.take();
        let owner = cx.last_device;
        let (step, menu) = if let Some((run, is_best)) = verdict.as_mut().and_then(|verdict| verdict.finished.take()) {
            // The podium of a last fight that was fought out stays.
            if !cx.client.host.world().is_over() {
                set_the_stage(cx, Some(&run), people);
            }
            (Step::Ending { run, is_best }, Menu::new(ending::EndingPage, owner, Access::Seated).horizontal())
        } else if let Some(run) = cx.user.gauntlet.value.run.clone() {
            set_the_stage(cx, Some(&run), people);
            let party = run::party(cx);
            let fault = run.state.next_fight().and_then(|fight| run::rules(&run.state, &party.rules, fight).err());
            let is_resumed = verdict.is_none() && (run.state.wins() > 0 || run.state.lives() < Gauntlet::LIVES);
            let menu = Menu::new(ladder::LadderPage { is_resumed }, owner, Access::Seated).horizontal();
            (Step::Ladder { verdict, fault }, menu)
        } else {
            set_the_stage(cx, None, people);
            (Step::Start, Menu::new(start::StartPage, owner, Access::Seated))
        };
        Self { step, menu, seconds: 0.0 }
    }

    /// Seats a second player, or lets one go. Returns whether the press was for that.
    fn change_seats(&self, cx: &mut Context, device: Device, key: Key) -> bool {
        let run = cx.user.gauntlet.value.run.clone();
        let mut people = run::present(cx);
        let room = match self.step {
            Step::Ending { .. } => 0,
            _ => run.as_ref().map_or(MAX_PLAYERS, |run| run.state.players().len()),
        };
        if run.is_none() && room > 0 && cx.seat_of(device) == Some(1) && key.goes_back() {
            people.retain(|person| person.local.device != Some(device));
            cx.feedback.push(Feedback::WentBack);
        } else if cx.seat_of(device).is_some() {
            return false;
        } else if let Some(newcomer) = seating::ask_to_join(cx, device, key).filter(|_| people.len() < room) {
            seating::welcome(cx, device);
            people.push(newcomer);
        } else {
            // It may have taken the seat of a pad that has gone.
            return cx.seat_of(device).is_some();
        }
        set_the_stage(cx, run.as_ref(), people);
        true
    }
}

/// Cuts to `people` on a floor with no fight. With a `run` it is the next rival's stage, and that one is seated last.
fn set_the_stage(cx: &mut Context, run: Option<&GauntletRun>, people: Vec<Player>) {
    let mut rules = run::party(cx).rules;
    let fight = run.and_then(|run| run.state.fights().nth(run.state.wins() as usize));
    let mut players = people;
    if let Some((run, fight)) = run.zip(fight) {
        let mut options = Options::default();
        options.stage = Some(fight.rival.stage.clone());
        rules = rules.clone().with(&options).unwrap_or(rules);
        players = run::seats(run, players, fight);
        if let Some(rival) = players.last_mut() {
            // It stands still, and so is no bot, but must look as it will in the fight.
            rival.local.model = Some(CHARACTERS[characters::usual(&rival.seat)].path());
            rival.seat.controller = Controller::Dummy;
        }
    } else {
        for player in &mut players {
            player.seat.team = None;
        }
    }
    cx.client.start_practice(World::practice(rules, 0), players, &[]);
}

impl Screen for GauntletScreen {
    fn name(&self) -> ScreenName {
        match self.step {
            Step::Start => ScreenName::Gauntlet,
            Step::Ladder { .. } => ScreenName::Ladder,
            Step::Ending { .. } => ScreenName::GauntletEnd,
        }
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if let ScreenEvent::Press(device, key) = *event {
            let is_deaf = matches!(self.step, Step::Ending { .. }) && self.seconds < ENDING_DEAF_SECONDS;
            if is_deaf || self.change_seats(cx, device, key) {
                return Some(Transition::Stay);
            }
        }
        // Start would close the menu, and here it is expected to start.
        let event = match *event {
            ScreenEvent::Press(device, Key::Start) => &ScreenEvent::Press(device, Key::South),
            _ => event,
        };
        Some(match self.menu.handle(cx, event)? {
            Transition::Pop => Transition::go(Destination::Title, cx),
            transition => transition,
        })
    }

    fn update(&mut self, _: &mut Context, seconds: f64) -> Transition {
        self.seconds += seconds;
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        let menu = self.menu.view(cx);
        match (&self.step, &cx.user.gauntlet.value.run) {
            (Step::Ladder { verdict, fault }, Some(run)) => {
                ladder::draw(canvas, cx, run, &menu, verdict.as_ref(), fault.as_deref());
            }
            (Step::Ending { run, is_best }, _) => ending::draw(canvas, cx, run, *is_best, &menu),
            _ => start::draw(canvas, cx, &menu),
        }
    }

    fn notice_level(&self) -> Option<f32> {
        matches!(self.step, Step::Ending { .. }).then_some(0.2)
    }

    fn packs_changed(&mut self, cx: &mut Context) -> Transition {
        Transition::go(Destination::Gauntlet, cx)
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}
