//! One person's own page in the lobby: who they are and what they look like.

use std::path::PathBuf;

use cinderlock_game::MAX_SEATS;
use cinderlock_session::Seat;

use super::naming::NamePrompt;
use super::people::PeoplePage;
use super::renaming::{rename, saved_names};
use super::seats::{self, Terms};
use crate::config::EMBLEMS;
use crate::content;
use crate::content::characters::{self, CHARACTERS, Character};
use crate::gfx::PlatformRequest;
use crate::input::{Device, Shortcut};
use crate::screens::context::{Context, Feedback};
use crate::screens::controls::ControlsPage;
use crate::screens::identity;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::{Row, next_in_ring, previous_in_ring};

pub(super) struct WarlockPage;

/// Which way a row steps through a list that is made only when the row is worked.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Previous,
    Next,
}

impl Step {
    fn in_ring(self, index: usize, count: usize) -> usize {
        match self {
            Self::Previous => previous_in_ring(index, count),
            Self::Next => next_in_ring(index, count),
        }
    }
}

pub(super) enum WarlockAction {
    Name,
    KnownName(Step),
    Colour(usize),
    Emblem(usize),
    Model(Step),
    ModelFile,
    Terms(Terms),
    Controls,
}

impl Page for WarlockPage {
    type Action = WarlockAction;

    const BACK: Option<&str> = Some("Done");
    const SHORTCUT: Option<Shortcut> = Some(Shortcut::WARLOCK);

    fn title(&self, _: &Context, _: Device) -> String {
        "Warlock".into()
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<WarlockAction>> {
        let view = cx.view();
        let Some(index) = view.seat_of(owner) else { return Vec::new() };
        let seat = &view.seats[index];
        let others = view.seats.iter().enumerate().filter(move |&(other, seat)| other != index && seat.is_person());
        let free = |look: fn(&Seat) -> usize| {
            let others = others.clone();
            (0..MAX_SEATS).filter(move |&n| others.clone().all(|(_, other)| look(other) != n))
        };
        let colours = free(|other| other.colour).map(|colour| (colour, view.palette.name(colour)));
        let emblems = free(|other| other.emblem).map(|emblem| (emblem, EMBLEMS[emblem].name));
        let model = worn_model(cx, index);
        let model = match characters::named(&model) {
            Some(character) => CHARACTERS[character].name.into(),
            None => model.file_stem().unwrap_or_default().to_string_lossy(),
        };

        let mut rows = vec![
            Row::stepper("Name", &seat.name, Step::Previous, Step::Next)
                .map(WarlockAction::KnownName)
                .with_press(WarlockAction::Name)
                .help("A name keeps your look, your controls and your career."),
            Row::stepper("Model", model, Step::Previous, Step::Next)
                .map(WarlockAction::Model)
                .help("Left and right go through the characters, and then any models of your own."),
            Row::choice("Colour", colours, &seat.colour).map(WarlockAction::Colour),
            Row::choice("Emblem", emblems, &seat.emblem).map(WarlockAction::Emblem),
        ];
        if cfg!(feature = "desktop") {
            rows.push(
                Row::button("Open a model…", WarlockAction::ModelFile)
                    .help("A Warcraft III model: an MDX file, or a zip or a map that holds one."),
            );
        }
        rows.extend(Terms::rows(seat, view.rules).map(|row| row.map(WarlockAction::Terms)));
        rows.push(Row::button("Controls", WarlockAction::Controls));
        rows
    }

    fn apply(&mut self, action: WarlockAction, cx: &mut Context, owner: Device) -> Outcome {
        let Some(seat) = cx.seat_of(owner) else { return Outcome::Stay };
        match action {
            WarlockAction::Name if PeoplePage::has_choices(cx, owner) => return Outcome::open(PeoplePage),
            WarlockAction::Name => return Outcome::Ask(NamePrompt::boxed(owner)),
            WarlockAction::KnownName(step) => return step_name(cx, owner, seat, step),
            WarlockAction::Controls => return Outcome::open(ControlsPage(owner)),
            WarlockAction::Colour(colour) => {
                cx.edit_profile(seat, |profile| profile.colour = colour);
                seats::refresh(cx);
            }
            WarlockAction::Emblem(emblem) => {
                cx.edit_profile(seat, |profile| profile.emblem = emblem);
                seats::refresh(cx);
            }
            WarlockAction::Model(step) => step_model(cx, seat, step),
            WarlockAction::ModelFile => {
                cx.model_chooser = Some(owner);
                cx.requests.push(PlatformRequest::ChooseModel);
            }
            WarlockAction::Terms(terms) => terms.apply(cx, seat),
        }
        Outcome::Stay
    }
}

/// Goes through those who have played here and are not playing now. If there are none, it asks for a name.
fn step_name(cx: &mut Context, owner: Device, seat: usize, step: Step) -> Outcome {
    let others = identity::others(cx, seat);
    let free = saved_names(cx).filter(|name| others.iter().all(|other| other.seat.name != *name));
    let names: Vec<String> = [identity::free_guest_name(&others)].into_iter().chain(free.map(String::from)).collect();
    if names.len() == 1 {
        return Outcome::Ask(NamePrompt::boxed(owner));
    }
    let current = names.iter().position(|name| name == cx.view().name(seat)).unwrap_or(0);
    rename(cx, seat, &names[step.in_ring(current, names.len())]);
    Outcome::Stay
}

fn worn_model(cx: &Context, seat: usize) -> PathBuf {
    let view = cx.view();
    view.locals[seat]
        .model
        .clone()
        .unwrap_or_else(|| CHARACTERS[characters::worn(None, view.seats[seat].emblem)].path())
}

/// Goes through the built-in characters and then the user's models. Their folder is listed each time, so what was put
/// there a moment ago is found.
fn step_model(cx: &mut Context, seat: usize, step: Step) {
    let in_folder = content::user_models();
    let dropped = cx.dropped_models.iter().filter(|path| !in_folder.contains(path));
    let files = in_folder.iter().chain(dropped).cloned();
    let mut models: Vec<PathBuf> = CHARACTERS.iter().map(Character::path).chain(files).collect();
    let worn = worn_model(cx, seat);
    let next = models.iter().position(|model| *model == worn).map_or(0, |index| step.in_ring(index, models.len()));
    if next == 0 && models.len() == CHARACTERS.len() {
        let folder = content::models_folder().map(|folder| format!(", or put some in {}", folder.display()));
        cx.say(format!("For more, drop a Warcraft III model on the window{}", folder.unwrap_or_default()));
    }
    cx.edit_profile(seat, |profile| profile.model = Some(models.swap_remove(next)));
    cx.feedback.push(Feedback::ModelPicked(seat));
}
