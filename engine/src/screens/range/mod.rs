//! The practice range: a book of every spell, and dummies that come back. Its packs are reloaded as their files are saved.

mod book;
mod loadout;

use book::Book;
use cinderlock_game::sim::{Command, Input, Snapshot};
use cinderlock_game::{Bearing, Options, Rules, Slot, TICKS_PER_SECOND};
use cinderlock_session::{Controller, MatchSource};
use egui::{Align2, Rect};
use glam::{Vec2, vec2};

use super::context::{Context, Feedback};
use super::pause::{PauseScreen, Paused};
use super::practice::{self, Respawner, send_home};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use crate::client::{MatchSetup, Player, View};
use crate::content::packs::PackWatcher;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud;
use crate::ui::hud::hints::{self, ControlHints};
use crate::ui::widgets::theme::{GOLD, PLATE};
use crate::ui::widgets::{Canvas, Click, Font};
use crate::util::terminal::cut_short;

const DUMMY_HOMES: [Vec2; 3] = [vec2(250.0, 0.0), vec2(720.0, 120.0), vec2(0.0, 640.0)];
/// The people stand in a line, this far apart and this far west of the middle.
const LINE_SPACING: f32 = 110.0;
const LINE_X: f32 = -250.0;
/// The last dummy paces toward a place this far to either side of its home, and turns this often.
const PACING_REACH: f32 = 400.0;
const PACING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// A defence needs something to meet, so the first dummy then shoots this often.
const SHOOTING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A longer message would cover the floor. The terminal has all of it.
const MAX_MISTAKE_LETTERS: usize = 300;

/// Who last took a spell from the book, for which button, and on which tick.
#[derive(Clone, Copy)]
struct Trial {
    seat: usize,
    slot: Slot,
    since: u32,
}

pub(crate) struct RangeScreen {
    people: usize,
    /// Each seat's starting place.
    homes: Vec<Vec2>,
    respawner: Respawner,
    book: Book,
    /// The seat that has the book open.
    reader: Option<usize>,
    /// Going back from the book leads to where one came from: the title, or else the range.
    began_at_book: bool,
    trial: Option<Trial>,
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

fn homes(people: usize) -> Vec<Vec2> {
    let line = (0..people).map(|seat| vec2(LINE_X, LINE_SPACING * (seat as f32 - (people - 1) as f32 / 2.0)));
    line.chain(DUMMY_HOMES).collect()
}

impl RangeScreen {
    pub(crate) fn new(cx: &mut Context, people: Vec<Player>) -> Self {
        let rules = rules(&cx.setup);
        let from_a_pack = Slot::COLUMNS.iter().find_map(|&slot| loadout::added(slot, cx.setup.range_rules()));
        let mut screen = Self {
            people: people.len(),
            homes: homes(people.len()),
            respawner: Respawner::default(),
            book: Book::new(&rules, from_a_pack, 1),
            reader: None,
            began_at_book: false,
            trial: None,
            watcher: PackWatcher::new(cx.setup.packs.entries()),
            mistake: None,
        };
        let set_up = screen.set_up(cx);
        practice::start(cx, rules, people, vec![practice::dummy(0); DUMMY_HOMES.len()], &set_up);
        screen.find_mistake(cx);
        screen
    }

    pub(crate) fn at_its_book(cx: &mut Context, people: Vec<Player>) -> Self {
        let mut screen = Self { began_at_book: true, ..Self::new(cx, people) };
        screen.set_reader(cx, Some(0));
        screen
    }

    /// Opens the book for a seat, or closes it. The range stands still under it.
    fn set_reader(&mut self, cx: &mut Context, reader: Option<usize>) {
        self.reader = reader;
        cx.client.host.clock_mut().set_paused(reader.is_some());
    }

    /// Gives `seat` the spell that the book is open at, and puts it and the dummies in their places.
    fn try_spell(&mut self, cx: &mut Context, seat: usize) {
        let Some(known) = self.book.selected(cx.view().rules) else { return };
        for seat in (self.people..cx.view().seats.len()).chain([seat]) {
            cx.client.host.command(send_home(seat, self.homes[seat]));
        }
        cx.client.host.command(Command::Teach { seat, known });
        self.trial = Some(Trial { seat, slot: cx.view().slot(known.spell), since: cx.view().snapshot.tick });
        self.set_reader(cx, None);
        cx.feedback.push(Feedback::Chose);
    }

    /// Seats a newcomer after the other people, who keep their spells.
    fn admit(&mut self, cx: &mut Context, device: Device, key: Key) {
        let Some(newcomer) = seating::ask_to_join(cx, device, key) else { return };
        let people = seating::admit(cx, device, newcomer);
        let (before, rules) = (cx.view(), rules(&cx.setup));
        let kept = Vec::from_iter(before.people().flat_map(|seat| loadout::kept(seat, &before, &rules)));
        (self.people, self.homes, self.respawner) = (people.len(), homes(people.len()), Respawner::default());
        self.trial = None;
        let set_up = [self.set_up(cx), kept].concat();
        // The book or the pause menu may be open.
        let was_paused = cx.client.host.clock().is_paused();
        practice::start(cx, rules, people, vec![practice::dummy(0); DUMMY_HOMES.len()], &set_up);
        cx.client.host.clock_mut().set_paused(was_paused);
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
        let open_at = self.book.selected(before.rules);
        let spell = open_at.and_then(|known| loadout::same_spell(known.spell, before.rules, &rules));
        self.book = Book::new(&rules, spell, open_at.map_or(1, |known| known.level));
        let players = (0..before.seats.len()).map(|seat| cx.client.player(seat)).collect();
        let was_paused = cx.client.host.clock().is_paused();
        practice::start(cx, rules, players, Vec::new(), &set_up);
        self.respawner = Respawner::default();
        self.trial = self.trial.filter(|_| keeps_spells).map(|trial| Trial { since: 0, ..trial });
        self.set_reader(cx, self.reader);
        // A page of spells that is open in the pause lists those of the old rules.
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
                self.set_reader(cx, Some(press.seat));
                cx.feedback.push(Feedback::Chose);
            }
            Some(press) => return press.asks_to_pause().then(|| self.pause(cx, device)),
            None if key == Key::Escape => return Some(self.pause(cx, device)),
            None => self.admit(cx, device, key),
        }
        Some(Transition::Stay)
    }

    /// Anyone may turn the pages. A keyboard with no seat acts for the `reader`.
    fn press_in_book(&mut self, cx: &mut Context, reader: usize, device: Device, key: Key) -> Transition {
        let seat = SeatedPress::read(cx, device, key).map(|press| press.seat);
        let Some(seat) = seat.or((device == Device::Keys).then_some(reader)) else {
            self.admit(cx, device, key);
            return Transition::Stay;
        };
        self.reader = Some(seat);
        if key.confirms() {
            self.try_spell(cx, seat);
        } else if key.goes_back() || key == Key::Start || Shortcut::SPELLS.is(key) {
            cx.feedback.push(Feedback::WentBack);
            if key.goes_back() && self.began_at_book {
                return Transition::go(Destination::Title, cx);
            }
            self.set_reader(cx, None);
        } else {
            self.book.steer(cx, key);
        }
        Transition::Stay
    }

    /// The spell that is being tried and how to cast it, or else the name of the place.
    fn draw_heading(&self, canvas: &Canvas, view: &View, top: f32) {
        let at = |y: f32| canvas.centred(top + y);
        let tried = self.trial.and_then(|Trial { seat, slot, .. }| {
            Some((view.snapshot.kits[seat].spell(slot)?.spell, ControlHints::of(view, seat)?))
        });
        canvas.ribbon(Rect::from_center_size(at(40.0), egui::vec2(900.0, 68.0)), PLATE.gamma_multiply(0.85));
        let title = tried.as_ref().map_or("Practice range".into(), |(spell, _)| view.spell_name(*spell));
        canvas.fitted_text(at(24.0), Align2::CENTER_CENTER, &title, Font::Heading(23.0), GOLD, 500.0);
        canvas.prompts(at(55.0), &[(Shortcut::SPELLS, "Spell book"), (Shortcut::PAUSE, "Pause")], 17.0);
        if let Some((spell, controls)) = tried {
            let advice = controls.casting_of(view.rules.spell(spell));
            hints::draw_line(canvas, 0, advice.words, &advice.keys, controls.glyphs);
        }
    }
}

impl Screen for RangeScreen {
    fn name(&self) -> ScreenName {
        if self.reader.is_some() { ScreenName::SpellBook } else { ScreenName::Range }
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match (self.reader, event) {
            (None, &ScreenEvent::Press(device, key)) => self.press(cx, device, key),
            (Some(reader), &ScreenEvent::Press(device, key)) => Some(self.press_in_book(cx, reader, device, key)),
            (Some(reader), &ScreenEvent::Click(Click::Tile { cell, .. })) => Some(if self.book.click(cell) {
                self.press_in_book(cx, reader, Device::Keys, Shortcut::CONFIRM.keys)
            } else {
                cx.feedback.push(Feedback::Moved);
                Transition::Stay
            }),
            _ => None,
        }
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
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
        if let Some(reader) = self.reader {
            let exits = [(Shortcut::SPELLS, "Practise"), (Shortcut::BACK, "Back")];
            return self.book.draw(canvas, &view, reader, if self.began_at_book { &exits } else { &exits[1..] });
        }
        hud::draw_warlocks(canvas, &view, presenter);
        let top = hud::free_space(canvas, &view).top();
        self.draw_heading(canvas, &view, top);
        hud::pause_button(canvas, &view, top);
    }

    fn is_playing(&self, _: &Context, _: Device) -> bool {
        self.reader.is_none()
    }

    fn filter_input(&mut self, seat: usize, mut input: Input, snapshot: &Snapshot) -> Input {
        let is_last_dummy = seat >= self.people && seat + 1 == snapshot.warlocks.len();
        if is_last_dummy {
            let side = if (snapshot.tick / PACING_TICKS).is_multiple_of(2) { 1.0 } else { -1.0 };
            let goal = self.homes[seat] + Vec2::X * PACING_REACH * side;
            input.stick = Bearing::new(goal - snapshot.warlocks[seat].position.truncate());
        }
        if let Some(trial) = self.trial.filter(|trial| trial.slot == Slot::Defence && seat == self.people)
            && snapshot.tick.saturating_sub(trial.since) % SHOOTING_TICKS == SHOOTING_TICKS - 1
        {
            input.cast = practice::shot_at(trial.seat, seat, snapshot);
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
        // The book is a pause already, but it does not say whose pad has gone.
        if self.reader.is_some() && cx.view().find(Controller::Absent).is_none() {
            return Transition::Stay;
        }
        self.reader = None;
        PauseScreen::push(cx, Paused::Range, device)
    }

    fn skip(&mut self, cx: &mut Context) {
        self.set_reader(cx, Some(cx.seat_of(cx.last_device).unwrap_or(0)));
    }
}
