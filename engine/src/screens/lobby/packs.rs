//! The page on which packs are ticked and put in order.

use cinderlock_pack::{Manifest, Problem, Stamp};

use super::seats;
use crate::content::packs::{PackEntry, PackStack, installed_packs};
use crate::input::Device;
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::Row;
use crate::util::terminal::cut_short;

/// A longer name would leave no room for the row's value.
const MAX_LABEL_LETTERS: usize = 22;
/// A pack's credits may fill a page, and its help has a few lines.
const MAX_CREDITS_LETTERS: usize = 80;

/// The packs that are ticked come first, in their order, and then the others.
pub(super) struct PacksPage {
    /// The packs folder's packs, and any from elsewhere that has been ticked while the page was open.
    known: Vec<PackEntry>,
}

#[derive(Clone)]
pub(super) enum PacksAction {
    /// Ticks the known pack with this index.
    Tick(usize),
    Untick(usize),
    Move {
        from: usize,
        to: usize,
    },
    LookAgain,
}

/// The packs that are ticked, in a word or two.
pub(super) fn summary(packs: &PackStack) -> Option<String> {
    match packs.entries() {
        [] => None,
        [only] => Some(only.name()),
        several => Some(format!("{} packs", several.len())),
    }
}

impl PacksPage {
    /// Reads the packs folder, and any ticked pack whose files have changed.
    pub(super) fn new(cx: &mut Context) -> Self {
        let ticked = cx.setup.packs.entries();
        if ticked.iter().any(|entry| entry.problem.is_some() || entry.stamp != Stamp::of(&entry.path)) {
            let fresh = ticked.iter().map(|entry| PackEntry::open(&entry.path)).collect();
            cx.setup.use_packs(PackStack::new(fresh));
            seats::restart(cx);
        }
        let mut page = Self { known: cx.setup.packs_folder.as_deref().map(installed_packs).unwrap_or_default() };
        page.learn(&cx.setup.packs);
        page
    }

    fn unticked<'a>(&'a self, cx: &'a Context) -> impl Iterator<Item = (usize, &'a PackEntry)> {
        let ticked = cx.setup.packs.entries();
        self.known.iter().enumerate().filter(|(_, entry)| ticked.iter().all(|other| other.path != entry.path))
    }

    /// Adds the ticked packs to those that are known, under the paths that they are ticked by.
    fn learn(&mut self, packs: &PackStack) {
        for entry in packs.entries() {
            match self.known.iter_mut().find(|known| known.is_at(&entry.path)) {
                Some(known) => known.clone_from(entry),
                None => self.known.push(entry.clone()),
            }
        }
    }
}

fn label(entry: &PackEntry) -> String {
    cut_short(&entry.name(), MAX_LABEL_LETTERS)
}

fn ordinal(place: usize) -> String {
    match place + 1 {
        1 => "1st".into(),
        2 => "2nd".into(),
        3 => "3rd".into(),
        later => format!("{later}th"),
    }
}

/// What a pack is, or why it is broken.
fn help(entry: &PackEntry, problem: Option<&Problem>) -> String {
    match (problem, &entry.pack) {
        (Some(problem), _) => entry.describe(problem),
        (None, Some(pack)) => {
            let Manifest { description, author, release, licence, credits, .. } = pack.manifest();
            let author = if author.is_empty() { String::new() } else { format!("by {author}") };
            let facts = [entry.file_name(), release.clone(), author, licence.clone()];
            let facts = Vec::from_iter(facts.into_iter().filter(|fact| !fact.is_empty())).join(", ");
            let credits = cut_short(&Vec::from_iter(credits.split_whitespace()).join(" "), MAX_CREDITS_LETTERS);
            let credits = if credits.is_empty() { credits } else { format!(" Credits: {credits}") };
            format!("{description} ({facts}){credits}").trim_start().into()
        }
        (None, None) => String::new(),
    }
}

fn ticked_rows(cx: &Context) -> Vec<Row<PacksAction>> {
    let packs = &cx.setup.packs;
    let count = packs.entries().len();
    let row = |(place, entry): (usize, &PackEntry)| {
        let problem = entry.problem.as_ref().or(cx.setup.chosen.packed.left_out[place].as_ref());
        let untick = PacksAction::Untick(place);
        if count == 1 {
            let value = if problem.is_some() { "Broken" } else { "✔ On" };
            return Row::stepper(&label(entry), value, untick.clone(), untick).help(help(entry, problem));
        }
        let value = format!("{} {}", if problem.is_some() { "Broken," } else { "✔" }, ordinal(place));
        let move_to = |to| PacksAction::Move { from: place, to };
        let hint = if problem.is_none() { " Left and right move it, and a later pack wins." } else { "" };
        Row::stepper(&label(entry), value, move_to(place.saturating_sub(1)), move_to((place + 1).min(count - 1)))
            .with_press(untick)
            .help(help(entry, problem) + hint)
    };
    packs.entries().iter().enumerate().map(row).collect()
}

impl Page for PacksPage {
    type Action = PacksAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Packs".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<PacksAction>> {
        let mut rows = ticked_rows(cx);
        rows.extend(self.unticked(cx).map(|(index, entry)| {
            let value = if entry.problem.is_some() { "Broken" } else { "Off" };
            Row::stepper(&label(entry), value, PacksAction::Tick(index), PacksAction::Tick(index))
                .help(help(entry, entry.problem.as_ref()))
        }));
        let folder = cx.setup.packs_folder.as_ref().map(|folder| format!(", or put it in {}", folder.display()));
        let advice = format!("To add a pack, drop it on this window{}", folder.unwrap_or_default());
        rows.push(Row::button("Look for new packs", PacksAction::LookAgain).help(advice));
        rows
    }

    fn apply(&mut self, action: PacksAction, cx: &mut Context, _: Device) -> Outcome {
        self.learn(&cx.setup.packs);
        let mut entries = cx.setup.packs.entries().to_vec();
        let (setup, saved) = cx.setup_and_choices();
        let row = match action {
            PacksAction::Tick(index) => match setup.tick_pack(PackEntry::open(&self.known[index].path), saved) {
                Ok(place) => place,
                Err(refusal) => {
                    cx.say(refusal);
                    return Outcome::Stay;
                }
            },
            PacksAction::Untick(place) => {
                let path = entries.remove(place).path;
                let ticked = entries.len();
                setup.pick_packs(entries, saved);
                ticked + self.unticked(cx).position(|(_, entry)| entry.path == path).unwrap_or(0)
            }
            PacksAction::Move { from, to } if from == to => return Outcome::Stay,
            PacksAction::Move { from, to } => {
                entries.swap(from, to);
                setup.pick_packs(entries, saved);
                to
            }
            PacksAction::LookAgain => {
                *self = Self::new(cx);
                return Outcome::Select(entries.len() + self.unticked(cx).count());
            }
        };
        seats::restart(cx);
        Outcome::Select(row)
    }
}
