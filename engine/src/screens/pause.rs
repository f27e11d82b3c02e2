//! The pause. It asks the host to stop its clock, and names any seat whose pad has gone.
//!
//! Online it is only a menu, and the match goes on behind it.

use cinderlock_session::{Controller, MatchSource};
use egui::{Align2, Rect, vec2};

use super::context::{Context, Feedback};
use super::controls::ControlsPage;
use super::menu::{Access, Menu, Outcome, Page};
use super::online::GamePage;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use super::settings::SettingsScreen;
use super::spell_list::SpellListScreen;
use super::spells::SpellsPage;
use super::{gauntlet, identity};
use crate::client::View;
use crate::input::{Device, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::SLATE;
use crate::ui::widgets::{Canvas, Font, MenuView, Row, RowValue, menu};

/// What is paused, which decides some of the rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Paused {
    Match,
    Gauntlet,
    Tutorial,
    Trial,
    Range,
}

pub(super) struct PauseScreen {
    menu: Menu,
    /// A pause that waits for a pad ends by itself once no seat is missed.
    is_waiting_for_pad: bool,
}

impl PauseScreen {
    pub(super) fn push(cx: &Context, paused: Paused, owner: Device) -> Transition {
        let is_waiting_for_pad = cx.view().find(Controller::Absent).is_some();
        Transition::push(Self { menu: Menu::new(PausePage { paused }, owner, Access::Seated), is_waiting_for_pad })
    }
}

impl Screen for PauseScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Paused
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        self.menu.handle(cx, event)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if self.is_waiting_for_pad && cx.view().find(Controller::Absent).is_none() {
            return Transition::Pop;
        }
        self.menu.update(cx, seconds)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        let view = cx.view();
        let shade = if cx.guest().is_some() { 60 } else { 170 };
        canvas.shade(shade, shade);
        let mut space = canvas.safe_area();
        if let Some(seat) = view.find(Controller::Absent) {
            space.min.y += draw_missing_pad(canvas, &view, seat).bottom();
        }
        menu::panel(canvas, &self.menu.view(cx), space);
    }

    fn open(&mut self, cx: &mut Context) {
        cx.client.host.clock_mut().set_paused(cx.client.online.is_none());
    }

    fn close(&mut self, cx: &mut Context) {
        cx.client.host.clock_mut().set_paused(false);
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

fn draw_missing_pad(canvas: &Canvas, view: &View, seat: usize) -> Rect {
    const TEXT_WIDTH: f32 = 580.0;
    let rect = Rect::from_center_size(canvas.centred(64.0), vec2(700.0, 88.0));
    canvas.plate(rect, SLATE, canvas.seat_colour(seat));
    canvas.emblem(seat, rect.left_center() + vec2(44.0, 0.0), 22.0);

    let centre = rect.center() + vec2(28.0, 0.0);
    // The seat of a saved siege has had no pad yet.
    let (trouble, advice) = match view.locals[seat].device_id {
        Some(_) => ("has lost their pad", "Press {} on it, or on another, to play on"),
        None => ("is not here yet", "Press {} on another pad to take this seat"),
    };
    let headline = format!("{} {trouble}", view.name(seat));
    let colour = canvas.seat_text_colour(seat);
    canvas.fitted_text(
        centre - vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        &headline,
        Font::Heading(28.0),
        colour,
        TEXT_WIDTH,
    );
    let glyphs = view.locals[seat].glyphs;
    canvas.text_with_keys(centre + vec2(0.0, 20.0), advice, &[Shortcut::CONFIRM.pad], glyphs, 18.0, TEXT_WIDTH);
    rect
}

struct PausePage {
    paused: Paused,
}

enum PauseAction {
    Resume,
    GiveToBot(usize),
    GiveToKeyboard(usize),
    /// The owner gives up this seat, and the match goes on.
    Leave(usize),
    /// Has the screen below move on: to its next lesson, to its book, or to a new try.
    Skip,
    Spells,
    SpellList(usize),
    Online,
    Settings,
    Controls,
    Go(Destination),
}

impl Page for PausePage {
    type Action = PauseAction;

    const BACK: Option<&str> = None;

    fn title(&self, cx: &Context, _: Device) -> String {
        if cx.guest().is_some() { "The match goes on" } else { "Paused" }.into()
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<PauseAction>> {
        let view = cx.view();
        let in_match = self.paused == Paused::Match;
        let absent = view.find(Controller::Absent);
        let own_seat = view.seat_of(owner);

        let mut rows = vec![match absent {
            // To resume would leave a warlock standing, to be pushed about.
            Some(seat) if in_match => Row::button("Let a bot take over", PauseAction::GiveToBot(seat)),
            _ => Row::button("Resume", PauseAction::Resume),
        }];
        if let Some(seat) = absent.filter(|_| view.seat_of(Device::Keys).is_none()) {
            rows.push(Row::button("Use the keyboard", PauseAction::GiveToKeyboard(seat)));
        }
        match self.paused {
            Paused::Tutorial => rows.push(Row::button("Skip this lesson", PauseAction::Skip)),
            Paused::Trial => rows.push(Row::button("Restart", PauseAction::Skip)),
            Paused::Range => {
                rows.push(Row::button("Spell book", PauseAction::Skip));
                let help = "A spell for every button, their level, and whether the dummies fight back.";
                rows.extend(own_seat.map(|_| Row::button("Change spells", PauseAction::Spells).help(help)));
            }
            Paused::Match | Paused::Gauntlet => {}
        }
        if let Some(seat) = own_seat.or(view.people().next()) {
            rows.push(Row::button("Your spells", PauseAction::SpellList(seat)));
        }
        if cx.guest().is_some() {
            rows.push(Row::button("Online", PauseAction::Online).help("The code, the invite, and who is here."));
        }
        rows.push(Row::button("Settings", PauseAction::Settings));
        if let Some(seat) = own_seat {
            rows.push(Row::button(format!("Controls: {}", view.name(seat)), PauseAction::Controls));
            if in_match && view.people().count() > 1 {
                let leave = Row::button(format!("Leave: {}", view.name(seat)), PauseAction::Leave(seat));
                rows.push(leave.help("A bot takes over, until someone presses a button to come back."));
            }
        }
        let exit = |label, destination, help| {
            Row::button(label, PauseAction::Go(destination)).with_value(RowValue::Exit).help(help)
        };
        if in_match && cx.client.is_in_charge() {
            rows.push(exit(
                "Restart the match",
                Destination::Rematch,
                "The same players and rules, from the first round.",
            ));
            rows.push(exit("Back to the lobby", Destination::Lobby, "Ends the match. Everyone keeps their seat."));
        }
        if self.paused == Paused::Gauntlet {
            rows.push(exit("Give up this fight", Destination::Gauntlet, "Back to the ladder, with a life less."));
        }
        if self.paused == Paused::Trial {
            rows.push(exit("All trials", Destination::Trials, "Gives up this try."));
        }
        let leaving = if self.paused == Paused::Gauntlet {
            "The run is saved, with a life less."
        } else if cx.guest().is_some() {
            "The match goes on, and bots mind your seats."
        } else if in_match && view.rules.is_siege() {
            "A siege is saved as each wave is won. This one would be fought again."
        } else {
            "Everyone gives up their seat."
        };
        rows.push(exit("Back to the title", Destination::Title, leaving));
        rows.push(exit("Quit the game", Destination::Quit, "Closes Cinderlock."));
        rows
    }

    fn apply(&mut self, action: PauseAction, cx: &mut Context, owner: Device) -> Outcome {
        match action {
            PauseAction::Resume => Outcome::Back,
            PauseAction::GiveToBot(seat) => {
                cx.client.hand_over(seat, Controller::StandIn);
                Outcome::Stay
            }
            PauseAction::GiveToKeyboard(seat) => {
                identity::take_seat(cx, seat, Device::Keys);
                Outcome::Stay
            }
            PauseAction::Leave(seat) => {
                cx.client.hand_over(seat, Controller::StandIn);
                Outcome::Back
            }
            PauseAction::Skip => {
                cx.feedback.push(Feedback::WentBack);
                Outcome::Leave(Transition::PopAndSkip)
            }
            PauseAction::Spells => Outcome::open(SpellsPage::new(cx, owner)),
            PauseAction::SpellList(seat) => Outcome::Leave(Transition::push(SpellListScreen { seat })),
            PauseAction::Online => Outcome::open(GamePage),
            PauseAction::Controls => Outcome::open(ControlsPage(owner)),
            PauseAction::Settings => Outcome::Leave(Transition::push(SettingsScreen::new(owner, Access::Seated))),
            PauseAction::Go(destination) if self.paused == Paused::Gauntlet => gauntlet::leave_fight(cx, destination),
            PauseAction::Go(destination) => Outcome::Leave(Transition::go(destination, cx)),
        }
    }
}
