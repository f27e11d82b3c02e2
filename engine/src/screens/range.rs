//! The practice range: every spell, and dummies that come back. Its packs are reloaded as their files are saved.

mod loadout;

use cinderlock_game::sim::{Command, Input, Snapshot};
use cinderlock_game::{Bearing, Options, Rules, TICKS_PER_SECOND};
use cinderlock_session::{Controller, MatchSource};
use egui::{Align2, Rect};
use glam::{Vec2, vec2};

use super::context::Context;
use super::menu::Popup;
use super::pause::{PauseScreen, Paused};
use super::practice::{self, Respawner, send_home};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use super::spells::SpellsPage;
use crate::client::{MatchSetup, Player};
use crate::content::packs::PackWatcher;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::{self};
use crate::ui::widgets::theme::{GOLD, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, menu};
use crate::util::terminal::cut_short;

const DUMMY_HOMES: [Vec2; 3] = [vec2(250.0, 0.0), vec2(720.0, 120.0), vec2(0.0, 640.0)];
/// The people stand in a line, this far apart and this far west of the middle.
const LINE_SPACING: f32 = 110.0;
const LINE_X: f32 = -250.0;
/// The last dummy paces toward a place this far to either side of its home, and turns this often.
const PACING_REACH: f32 = 400.0;
const PACING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// A longer message would cover the floor. The terminal has all of it.
const MAX_MISTAKE_LETTERS: usize = 300;

pub(crate) struct RangeScreen {
    people: usize,
    /// Each seat's starting place.
    homes: Vec<Vec2>,
    respawner: Respawner,
    spells: Popup,
    watcher: PackWatcher,
    /// What is wrong with a pack's files.
    mistake: Option<String>,
}

/// The floor is the stage that the command line names, or else the flat square, unless a pack has banned that.
fn rules(setup: &MatchSetup) -> Rules {
    let rules = &setup.range_rules().packed.rules;
    let on = |stage: &str| {
        let mut options = Options::default();
        options.stage = Some(stage.into());
        rules.clone().with(&options).ok()
    };
    setup.flags.options.stage.as_deref().and_then(on).or_else(|| on(practice::STAGE)).unwrap_or_else(|| rules.clone())
}

impl RangeScreen {
    pub(crate) fn new(cx: &mut Context, people: Vec<Player>) -> Self {
        let count = people.len();
        let line = (0..count).map(|seat| vec2(LINE_X, LINE_SPACING * (seat as f32 - (count - 1) as f32 / 2.0)));
        let mut screen = Self {
            people: count,
            homes: line.chain(DUMMY_HOMES).collect(),
            respawner: Respawner::default(),
            spells: Popup::default(),
            watcher: PackWatcher::new(cx.setup.packs.entries()),
            mistake: None,
        };
        let set_up = screen.set_up(cx);
        practice::start(cx, rules(&cx.setup), people, vec![practice::dummy(0); DUMMY_HOMES.len()], &set_up);
        screen.find_mistake(cx);
        screen
    }

    fn set_up(&self, cx: &Context) -> Vec<Command> {
        let places = self.homes.iter().enumerate().map(|(seat, &home)| send_home(seat, home));
        places.chain((0..self.people).flat_map(|seat| loadout::first(seat, cx.setup.range_rules()))).collect()
    }

    /// Starts the world again under other packs, with the same seats. People stay where they stand.
    fn restart(&mut self, cx: &mut Context, keeps_spells: bool) -> Transition {
        let rules = rules(&cx.setup);
        let before = cx.view();
        let mut set_up = self.set_up(cx);
        for (seat, warlock) in before.snapshot.warlocks.iter().enumerate().take(self.people) {
            if warlock.alive && !warlock.in_lava {
                set_up.push(Command::Place { seat, position: warlock.position.truncate(), heading: warlock.heading });
            }
            if keeps_spells {
                set_up.extend(loadout::kept(seat, &before, &rules));
            }
        }
        let players = (0..before.seats.len()).map(|seat| cx.client.player(seat)).collect();
        let was_paused = cx.client.host.clock().is_paused();
        practice::start(cx, rules, players, Vec::new(), &set_up);
        self.respawner = Respawner::default();
        // A page of spells that is open, here or in the pause, lists those of the old rules.
        self.spells = Popup::default();
        if was_paused { self.pause(cx, cx.last_device) } else { Transition::Stay }
    }

    fn reload(&mut self, cx: &mut Context) -> Transition {
        let Some(fresh) = self.watcher.poll() else { return Transition::Stay };
        let is_taken = cx.setup.reload_packs(fresh);
        self.find_mistake(cx);
        if !is_taken {
            return Transition::Stay;
        }
        cx.say("Reloaded");
        self.restart(cx, true)
    }

    fn find_mistake(&mut self, cx: &Context) {
        self.mistake = None;
        if let Some((entry, problem)) = cx.setup.packs.problems(&cx.setup.range_rules().packed).next() {
            log::error!("{problem}");
            self.mistake =
                Some(cut_short(&format!("{}: {}", entry.name(), entry.describe(problem)), MAX_MISTAKE_LETTERS));
        }
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        match SeatedPress::read(cx, device, key) {
            Some(press) if Shortcut::SPELLS.is(key) && press.action.is_none() => {
                self.spells.offer(cx, SpellsPage::new(cx, device), device);
                Some(Transition::Stay)
            }
            Some(press) => press.asks_to_pause().then(|| self.pause(cx, device)),
            None if key == Key::Escape => Some(self.pause(cx, device)),
            None => Some(match seating::ask_to_join(cx, device, key) {
                Some(newcomer) => Transition::Go(Destination::Range, seating::admit(cx, device, newcomer)),
                None => Transition::Stay,
            }),
        }
    }
}

impl Screen for RangeScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Range
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match (self.spells.handle(cx, event), event) {
            (None, &ScreenEvent::Press(device, key)) => self.press(cx, device, key),
            (answer, _) => answer,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.spells.update(cx, seconds);
        self.reload(cx)
    }

    fn packs_changed(&mut self, cx: &mut Context) -> Transition {
        self.watcher = PackWatcher::new(cx.setup.packs.entries());
        self.find_mistake(cx);
        self.restart(cx, false)
    }

    fn standing_notice(&self) -> Option<&str> {
        self.mistake.as_deref()
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = cx.view();
        hud::draw_warlocks(canvas, &view, presenter);
        let top = hud::free_space(canvas, &view).top();
        let at = |y: f32| canvas.centred(top + y);
        canvas.ribbon(Rect::from_center_size(at(40.0), egui::vec2(900.0, 68.0)), PLATE.gamma_multiply(0.85));
        canvas.text(at(24.0), Align2::CENTER_CENTER, "Practice range", Font::Heading(23.0), GOLD);
        canvas.prompts(at(55.0), &[(Shortcut::SPELLS, "Change spells"), (Shortcut::PAUSE, "Pause")], 17.0);
        match self.spells.menu() {
            Some(spells) => menu::panel(canvas, &spells.view(cx), canvas.safe_area()),
            None => hud::pause_button(canvas, &view, top),
        }
    }

    fn is_playing(&self, cx: &Context, device: Device) -> bool {
        !self.spells.takes(cx, device)
    }

    fn filter_input(&mut self, seat: usize, mut input: Input, snapshot: &Snapshot) -> Input {
        let is_last_dummy = seat >= self.people && seat + 1 == snapshot.warlocks.len();
        if is_last_dummy {
            let side = if (snapshot.tick / PACING_TICKS).is_multiple_of(2) { 1.0 } else { -1.0 };
            let goal = self.homes[seat] + Vec2::X * PACING_REACH * side;
            input.stick = Bearing::new(goal - snapshot.warlocks[seat].position.truncate());
        }
        input
    }

    fn after_tick(&mut self, cx: &mut Context) {
        for seat in 0..cx.view().seats.len() {
            let view = cx.view();
            let warlock = &view.snapshot.warlocks[seat];
            let is_astray = !warlock.alive || warlock.in_lava && view.seats[seat].controller == Controller::Dummy;
            self.respawner.update(&mut cx.client.host, seat, is_astray, self.homes[seat]);
        }
    }

    fn pause(&mut self, cx: &mut Context, device: Device) -> Transition {
        self.spells = Popup::default();
        PauseScreen::push(cx, Paused::Range, device)
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        Vec::from_iter(self.spells.menu().map(|spells| spells.listing(cx)))
    }
}
