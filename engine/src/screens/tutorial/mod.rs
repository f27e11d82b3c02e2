//! The tutorial: one person, one dummy, and a few lessons that each end when they have been done.

mod draft;
mod lesson;

use cinderlock_game::sim::{Command, Input, Snapshot};
use cinderlock_game::{Level, TICKS_PER_SECOND};
use cinderlock_session::Controller;
use egui::{Align2, Rect, Shape, Stroke, vec2};
pub(crate) use lesson::Lesson;
use lesson::{Attempt, DUMMY, PUPIL, drafted_spell};

use super::context::Context;
use super::in_match::MatchScreen;
use super::menu::{Access, Menu, Outcome, Page};
use super::pause::{PauseScreen, Paused};
use super::practice::{self, Respawner};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::seating::{self, SeatedPress};
use crate::client::{Player, View};
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::hud;
use crate::ui::hud::hints::ControlHints;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, INK, PLATE};
use crate::ui::widgets::{Canvas, Font, MenuView, Row, menu};

/// "Well done" is shown for this long before the next lesson.
const PRAISE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The dummy has half its health, so that nobody waits long for it to burn.
const DUMMY_HANDICAP: i8 = -50;

pub(crate) struct TutorialScreen {
    attempt: Attempt,
    /// The tick on which the lesson was done.
    done_at: Option<u32>,
    respawner: Respawner,
    /// Takes the place of the floor while the pupil has a card to take.
    draft: Option<MatchScreen>,
    /// Opens after the last lesson.
    graduation: Option<Menu>,
}

impl TutorialScreen {
    /// The first of `people` is the pupil.
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        people.truncate(1);
        let first = Lesson::ALL[0];
        let rules = practice::rules();
        let set_up = first.set_up(&rules);
        practice::start(cx, rules, people, vec![practice::dummy(DUMMY_HANDICAP)], &set_up);
        Self {
            attempt: Attempt::new(first, 0),
            done_at: None,
            respawner: Respawner::default(),
            draft: None,
            graduation: None,
        }
    }

    /// `None` once every lesson is over.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        self.graduation.is_none().then_some(self.attempt.lesson)
    }

    fn begin(&mut self, cx: &mut Context, lesson: Lesson) {
        self.end_draft(cx);
        self.attempt = Attempt::new(lesson, cx.view().snapshot.tick);
        self.done_at = None;
        self.respawner = Respawner::default();
        if lesson == Lesson::Draft {
            self.draft = Some(draft::deal(cx));
            return;
        }
        for command in lesson.set_up(cx.view().rules) {
            cx.client.host.command(command);
        }
        let dummy = if lesson == Lesson::Duel { Controller::Bot(Level::Easy) } else { Controller::Dummy };
        cx.client.hand_over(DUMMY, dummy);
    }

    /// Goes back to the floor, with the card that the pupil has taken, if any.
    fn end_draft(&mut self, cx: &mut Context) {
        if self.draft.take().is_none() {
            return;
        }
        let rules = practice::rules();
        let mut set_up = Lesson::Draft.set_up(&rules);
        set_up.extend(drafted_spell(cx.view().snapshot).map(|known| Command::Teach { seat: PUPIL, known }));
        let [pupil, dummy] = [PUPIL, DUMMY].map(|seat| cx.client.player(seat));
        practice::start(cx, rules, vec![pupil], vec![dummy], &set_up);
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        match SeatedPress::read(cx, device, key) {
            Some(press) if press.asks_to_pause() => Some(self.pause(cx, device)),
            Some(_) => self.draft.as_mut()?.handle(cx, &ScreenEvent::Press(device, key)),
            None if key == Key::Escape => Some(self.pause(cx, device)),
            None => {
                // The pupil's seat can be claimed, but there is none for a newcomer.
                seating::ask_to_join(cx, device, key);
                Some(Transition::Stay)
            }
        }
    }

    /// The draft fills the screen, so its lesson lies over the seats' cards.
    fn draw_draft_lesson(&self, canvas: &Canvas, view: &View) {
        let Some(hints) = ControlHints::of(view, PUPIL) else { return };
        let rect = Rect::from_center_size(canvas.centred(canvas.screen.bottom() - 44.0), vec2(780.0, 84.0));
        canvas.plate(rect, PLATE, GOLD);
        let (task, at) = (Lesson::Draft.task(0), rect.center() - vec2(0.0, 15.0));
        canvas.fitted_text(at, Align2::CENTER_CENTER, task, Font::Heading(26.0), GOLD, 750.0);
        let advice = Lesson::Draft.advice(0, &hints, view);
        canvas.text_with_keys(rect.center() + vec2(0.0, 19.0), advice.words, &advice.keys, hints.glyphs, 18.0, 750.0);
    }

    fn draw_lesson(&self, canvas: &Canvas, view: &View, hints: &ControlHints) {
        let Attempt { lesson, done, .. } = self.attempt;
        let (edge, headline, colour) =
            if self.attempt.is_done() { (GREEN, "✔ Well done", GREEN) } else { (BRASS, lesson.task(done), GOLD) };
        let rect = Rect::from_center_size(canvas.centred(58.0), vec2(664.0, 100.0));
        let at = |y: f32| rect.center_top() + vec2(0.0, y);
        canvas.plate(rect, PLATE, edge);
        canvas.text(at(24.0), Align2::CENTER_CENTER, headline, Font::Heading(26.0), colour);
        let advice = lesson.advice(done, hints, view);
        canvas.text_with_keys(at(57.0), advice.words, &advice.keys, hints.glyphs, 18.0, 640.0);

        let count = format!("Lesson {} of {}", lesson as usize + 1, Lesson::ALL.len());
        canvas.text(rect.left_bottom() + vec2(14.0, -15.0), Align2::LEFT_CENTER, &count, Font::Body(13.0), ASH);
        let pause = [hints.glyphs.key(Shortcut::PAUSE)];
        canvas.text_with_keys(
            rect.right_bottom() - vec2(84.0, 16.0),
            "{} Pause or skip",
            &pause,
            hints.glyphs,
            13.0,
            160.0,
        );
        for index in 0..lesson.goal() {
            let centre = at(85.0) + vec2(20.0 * (f32::from(index) - f32::from(lesson.goal() - 1) / 2.0), 0.0);
            canvas.add(Shape::circle_filled(centre, 6.0, if index < done { GREEN } else { INK }));
            canvas.add(Shape::circle_stroke(centre, 6.0, Stroke::new(1.4, BRASS)));
        }
    }
}

impl Screen for TutorialScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Tutorial
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match (self.graduation.as_mut().and_then(|menu| menu.handle(cx, event)), event) {
            (None, &ScreenEvent::Press(device, key)) => self.press(cx, device, key),
            (None, ScreenEvent::Click(_)) => self.draft.as_mut()?.handle(cx, event),
            (answer, _) => answer,
        }
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.draft.as_mut().map_or(Transition::Stay, |draft| draft.update(cx, seconds))
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        let view = cx.view();
        if let Some(screen) = &self.draft {
            screen.draw(canvas, cx, presenter);
            return self.draw_draft_lesson(canvas, &view);
        }
        hud::draw_warlocks(canvas, &view, presenter);
        if let Some(graduation) = &self.graduation {
            return menu::panel(canvas, &graduation.view(cx), canvas.safe_area());
        }
        if let Some(hints) = ControlHints::of(&view, PUPIL) {
            self.draw_lesson(canvas, &view, &hints);
        }
        hud::pause_button(canvas, &view, 0.0);
    }

    fn is_playing(&self, _: &Context, _: Device) -> bool {
        self.lesson().is_some() && self.draft.is_none()
    }

    fn filter_input(&mut self, seat: usize, input: Input, snapshot: &Snapshot) -> Input {
        if seat == DUMMY {
            return if self.draft.is_some() {
                draft::dummy_input(snapshot)
            } else {
                self.attempt.dummy_input(snapshot)
            };
        }
        self.attempt.observe_input(input, snapshot);
        input
    }

    fn after_tick(&mut self, cx: &mut Context) {
        let Some(lesson) = self.lesson() else { return };
        let snapshot = cx.view().snapshot;
        if self.draft.is_some() {
            if draft::is_over(snapshot) {
                self.end_draft(cx);
                self.attempt.score();
            }
            return;
        }
        self.attempt.observe_tick(snapshot);
        if self.attempt.is_done() {
            if snapshot.tick >= *self.done_at.get_or_insert(snapshot.tick) + PRAISE_TICKS {
                self.skip(cx);
            }
            return;
        }
        for seat in [PUPIL, DUMMY] {
            let is_astray = lesson.is_astray(seat, &cx.view().snapshot.warlocks);
            self.respawner.update(&mut cx.client.host, seat, is_astray, lesson.home(seat));
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(View { beacon: self.attempt.beacon(), ..cx.view() })
    }

    fn pause(&mut self, cx: &mut Context, device: Device) -> Transition {
        if self.lesson().is_some() { PauseScreen::push(cx, Paused::Tutorial, device) } else { Transition::Stay }
    }

    fn skip(&mut self, cx: &mut Context) {
        match self.attempt.lesson.next() {
            Some(next) => self.begin(cx, next),
            None => {
                cx.client.hand_over(DUMMY, Controller::Dummy);
                ease_the_bots(cx);
                self.graduation = Some(Menu::new(GraduationPage, cx.last_device, Access::Seated).modal());
            }
        }
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        Vec::from_iter(self.graduation.as_ref().map(|menu| menu.listing(cx)))
    }
}

/// A newcomer's first evening is against easy bots. It is not saved, and any choice of the player's own comes first.
fn ease_the_bots(cx: &mut Context) {
    let saved = &cx.user.match_choices.value;
    if saved.bots.is_none() && saved.options.is_empty() && !cx.setup.flags.has_levels {
        cx.setup.fit_bots(1);
        for bot in &mut cx.setup.bots {
            bot.controller = Controller::Bot(Level::Easy);
        }
    }
}

struct GraduationPage;

impl Page for GraduationPage {
    type Action = Destination;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "You are ready".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<Destination>> {
        vec![
            Row::button("Play", Destination::Lobby)
                .help("To the lobby. Friends can join, and bots fill the other seats."),
            Row::button("Spell book", Destination::SpellBook).help("See every spell at work, and try any."),
            Row::button("Title", Destination::Title).help("The siege, the gauntlet, the trials and the rest."),
        ]
    }

    fn apply(&mut self, destination: Destination, cx: &mut Context, _: Device) -> Outcome {
        Outcome::Leave(Transition::go(destination, cx))
    }
}
