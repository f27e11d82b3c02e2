//! How a try has ended, and what to do next.

use std::cell::Cell;
use std::rc::Rc;

use cinderlock_game::{Medal, Trial};
use egui::{Align2, Rect, Vec2, vec2};

use crate::content::trials::time;
use crate::input::{Device, Shortcut};
use crate::screens::context::{Context, Feedback};
use crate::screens::menu::{Access, Menu, Outcome, Page};
use crate::screens::screen::ScreenEvent;
use crate::ui::widgets::theme::{ALARM, ASH, GREEN, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, Row, medals, menu};

/// The buttons are spells too, so the menu is deaf to the last presses of the try.
const DEAF_SECONDS: f64 = 0.4;
const PANEL_SIZE: Vec2 = vec2(520.0, 176.0);
const BUTTON_SIZE: Vec2 = vec2(160.0, 40.0);
const MEDAL_RADIUS: f32 = 44.0;
/// The medal lands in this long.
const LANDING_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Won(Medal),
    /// The stored solution has won.
    Shown(Medal),
    Fallen,
    OutOfTime,
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Retry,
    Next,
    ShowMe,
    Grid,
}

pub(super) struct TrialResult {
    pub menu: Menu,
    /// The seconds since the try ended.
    pub age: f64,
    chosen: Rc<Cell<Option<Choice>>>,
    ending: Ending,
    ticks: u32,
    /// The best before this try.
    best: Option<u32>,
}

impl TrialResult {
    pub(super) fn new(cx: &Context, ending: Ending, ticks: u32, best: Option<u32>, has_next: bool) -> Self {
        let chosen = Rc::default();
        let page = ResultPage { chosen: Rc::clone(&chosen), has_next, was_shown: matches!(ending, Ending::Shown(_)) };
        let row = usize::from(has_next && ending == Ending::Won(Medal::Gold));
        let menu = Menu::new(page, cx.last_device, Access::Seated).modal().horizontal().selecting(row);
        Self { menu, age: 0.0, chosen, ending, ticks, best }
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Choice> {
        match *event {
            _ if self.age < DEAF_SECONDS => None,
            ScreenEvent::Press(device, key) if key.goes_back() && self.menu.takes(cx, device) => {
                cx.feedback.push(Feedback::WentBack);
                Some(Choice::Grid)
            }
            _ => self.menu.handle(cx, event).and_then(|_| self.chosen.take()),
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, cx: &Context, trial: Trial, restart: Shortcut) {
        canvas.shade(90, 130);
        let panel = Rect::from_center_size(canvas.centred(18.0 + PANEL_SIZE.y / 2.0), PANEL_SIZE);
        canvas.panel(panel);
        let (medal, headline, ink) = match self.ending {
            Ending::Shown(medal) => (None, format!("Shown in {} s", time(self.ticks)), medals::colour(medal)),
            Ending::Won(medal) => {
                (Some(medal), format!("{} in {} s", medals::name(medal), time(self.ticks)), medals::colour(medal))
            }
            Ending::Fallen => (None, "You fell".into(), ALARM),
            Ending::OutOfTime => (None, "Out of time".into(), ALARM),
        };
        let mut words = panel.shrink(20.0);
        if let Some(medal) = medal {
            let to_come = (1.0 - self.age / LANDING_SECONDS).max(0.0) as f32;
            let centre = words.left_center() + vec2(62.0, -10.0);
            medals::draw(canvas, medal, centre, MEDAL_RADIUS * (1.0 + 0.6 * to_come * to_come), true);
            words.min.x += 124.0;
        }
        let at = |y: f32| words.center_top() + vec2(0.0, y);
        canvas.fitted_label(
            at(8.0),
            Align2::CENTER_CENTER,
            trial.name(),
            Font::Heading(19.0),
            PARCHMENT,
            words.width(),
        );
        canvas.fitted_text(at(46.0), Align2::CENTER_CENTER, &headline, Font::Heading(36.0), ink, words.width());
        let (remark, ink) = match (self.ending, self.best) {
            (Ending::Shown(_), _) => ("That was the solution. Now you try.".into(), ASH),
            (Ending::Won(_), None) => ("Your first time is set".into(), GREEN),
            (Ending::Won(_), Some(best)) if self.ticks < best => {
                (format!("A new best, by {} s", time(best - self.ticks)), GREEN)
            }
            (_, Some(best)) => (format!("Your best is {} s", time(best)), ASH),
            (_, None) => ("No medal".into(), ASH),
        };
        canvas.fitted_label(at(85.0), Align2::CENTER_CENTER, &remark, Font::Body(17.0), ink, words.width());
        medals::draw_times(canvas, trial.times(), medal, at(120.0), 100.0);

        let bottom = canvas.screen.bottom();
        menu::buttons(canvas, &self.menu.view(cx), 0, canvas.centred(bottom - 70.0), BUTTON_SIZE);
        canvas.prompts(canvas.centred(bottom - 24.0), &[(Shortcut::CONFIRM, "Choose"), (restart, "Restart")], 16.0);
    }
}

struct ResultPage {
    chosen: Rc<Cell<Option<Choice>>>,
    has_next: bool,
    was_shown: bool,
}

impl Page for ResultPage {
    type Action = Choice;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Result".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Choice>> {
        let has_solution = cx.view().rules.trial().is_some_and(Trial::has_solution);
        let mut rows = vec![Row::button(if self.was_shown { "Your turn" } else { "Retry" }, Choice::Retry)];
        rows.extend(self.has_next.then(|| Row::button("Next", Choice::Next)));
        rows.extend(has_solution.then(|| Row::button("Show me", Choice::ShowMe)));
        rows.push(Row::button("All trials", Choice::Grid));
        rows
    }

    fn apply(&mut self, choice: Choice, _: &mut Context, _: Device) -> Outcome {
        self.chosen.set(Some(choice));
        Outcome::Stay
    }
}
