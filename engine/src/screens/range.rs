//! The practice range: every spell, and dummies that come back.

use cinderlock_game::{Bearing, Command, Input, Known, Slot, Snapshot, TICKS_PER_SECOND};
use cinderlock_session::Controller;
use egui::{Align2, Rect};
use glam::{Vec2, vec2};

use super::context::Context;
use super::menu::Popup;
use super::pause::{PauseScreen, Paused};
use super::practice::{self, Respawner, send_home};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use super::spells::SpellsPage;
use crate::client::Player;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud::{self, card};
use crate::ui::widgets::theme::{GOLD, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, menu};

const DUMMY_HOMES: [Vec2; 3] = [vec2(250.0, 0.0), vec2(720.0, 120.0), vec2(0.0, 640.0)];
/// The people stand in a line, this far apart and this far west of the middle.
const LINE_SPACING: f32 = 110.0;
const LINE_X: f32 = -250.0;
/// The last dummy paces toward a place this far to either side of its home, and turns this often.
const PACING_REACH: f32 = 400.0;
const PACING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

pub(crate) struct RangeScreen {
    people: usize,
    /// Each seat's starting place.
    homes: Vec<Vec2>,
    respawner: Respawner,
    spells: Popup,
}

impl RangeScreen {
    pub(crate) fn new(cx: &mut Context, people: Vec<Player>) -> Self {
        let count = people.len();
        let line = (0..count).map(|seat| vec2(LINE_X, LINE_SPACING * (seat as f32 - (count - 1) as f32 / 2.0)));
        let homes: Vec<Vec2> = line.chain(DUMMY_HOMES).collect();

        let rules = practice::rules();
        let mut set_up: Vec<_> = homes.iter().enumerate().map(|(seat, &home)| send_home(seat, home)).collect();
        for seat in 0..count {
            let first_spells = Slot::COLUMNS.iter().filter_map(|&slot| rules.column(slot).next());
            set_up.extend(first_spells.map(|spell| Command::Teach { seat, known: Known::new(spell, 1) }));
        }
        practice::start(cx, rules, people, vec![practice::dummy(0); DUMMY_HOMES.len()], &set_up);
        Self { people: count, homes, respawner: Respawner::default(), spells: Popup::default() }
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
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = cx.view();
        hud::draw_warlocks(canvas, &view, presenter);
        let at = |y: f32| canvas.centred(card::top_margin(view.seats.len()) + y);
        canvas.ribbon(Rect::from_center_size(at(40.0), egui::vec2(900.0, 68.0)), PLATE.gamma_multiply(0.85));
        canvas.text(at(24.0), Align2::CENTER_CENTER, "Practice range", Font::Heading(23.0), GOLD);
        canvas.prompts(at(55.0), &[(Shortcut::SPELLS, "Change spells"), (Shortcut::PAUSE, "Pause")], 17.0);
        match self.spells.menu() {
            Some(spells) => menu::panel(canvas, &spells.view(cx), canvas.safe_area()),
            None => hud::pause_button(canvas, &view),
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
