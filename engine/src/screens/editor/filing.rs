//! What the editor's menus do: opening, saving and leaving.

use std::rc::Rc;

use super::EditorScreen;
use super::desk::Desk;
use super::dialog::{Choice, Dialog};
use super::preview::Preview;
use crate::content::blueprint::{self, Blueprint, Draft, History, free_name, read_path};
use crate::content::packs::PackEntry;
use crate::screens::context::Context;
use crate::screens::screen::{Destination, Transition};

impl EditorScreen {
    pub(super) fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.desk.blueprint())
    }

    pub(super) fn draft(&self) -> Draft {
        Draft { is_unsaved: self.is_unsaved(), home: self.home.clone(), blueprint: self.desk.blueprint().clone() }
    }

    /// Opens the only one of `drafts`, or asks which.
    pub(super) fn offer(&mut self, cx: &mut Context, drafts: Vec<Draft>) {
        let drafts = Vec::from_iter(drafts.into_iter().map(Rc::new));
        match &drafts[..] {
            [only] => self.open_with_care(cx, Rc::clone(only)),
            _ => self.dialogs.push((Dialog::Drafts("Which one?", drafts), 0)),
        }
    }

    fn open_with_care(&mut self, cx: &mut Context, draft: Rc<Draft>) {
        if self.is_unsaved() {
            self.dialogs.push((Dialog::Replace(draft), 0));
        } else {
            self.replace(cx, &draft);
        }
    }

    /// Whatever the editor has not saved itself is opened as a copy.
    fn replace(&mut self, cx: &mut Context, draft: &Draft) {
        let mut blueprint = draft.blueprint.clone();
        if draft.home.is_none() {
            blueprint.name = free_name(&blueprint.name, cx.setup.packs_folder.as_deref());
        }
        self.preview = Preview::new(cx, &blueprint);
        (self.home, self.saved) = (draft.home.clone(), Some(blueprint.clone()));
        self.desk = Desk::new(blueprint);
        self.dialogs.clear();
        (self.has_begun, self.is_in_panel) = (true, false);
    }

    /// Saves a pack, and switches it on.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.desk.finish();
        let blueprint = self.desk.blueprint();
        let Some(folder) = &cx.setup.packs_folder else { return cx.say("Not saved. There is no packs folder.") };
        let saved = match blueprint::save(blueprint, self.home.as_ref(), &cx.setup.packs, folder) {
            Ok(saved) => saved,
            Err(error) => return cx.complain(format!("Not saved. {error:#}")),
        };
        let entry = PackEntry::open(&saved.home.folder);
        let (setup, choices) = cx.setup_and_choices();
        let outcome = setup.tick_pack(entry.clone(), choices).and_then(|place| {
            let problem = setup.offered.iter().find_map(|set| set.packed.left_out[place].as_ref());
            problem.map_or(Ok(()), |problem| Err(entry.describe(problem)))
        });
        let place = if blueprint.is_hall() { "the siege's last hall" } else { "among the lobby's stages" };
        let words = match outcome {
            Ok(()) => format!("Saved. {} is {place}.", blueprint.name),
            Err(cause) => format!("Saved, but the lobby cannot offer it. {cause}"),
        };
        let copy = saved.copy.map(|copy| format!(" What was changed by hand is kept in {}.", copy.display()));
        cx.say(words + &copy.unwrap_or_default());
        (self.home, self.saved) = (Some(saved.home), Some(blueprint.clone()));
    }

    fn leave(&self, cx: &mut Context) -> Transition {
        if self.is_unsaved() {
            cx.say(format!("{} is kept as a draft. The lobby gets it when it is saved.", self.desk.blueprint().name));
        }
        Transition::Go(Destination::Title, Vec::new())
    }

    pub(super) fn choose(&mut self, cx: &mut Context, choice: Choice) -> Transition {
        match choice {
            Choice::Leave => return self.leave(cx),
            Choice::Back if matches!(self.dialogs[..], [(Dialog::Welcome { .. }, _)]) => return self.leave(cx),
            Choice::Back => _ = self.dialogs.pop(),
            Choice::Close => self.dialogs.clear(),
            Choice::New => self.dialogs.push((Dialog::New, 0)),
            Choice::BuiltIn { is_hall } => self.dialogs.push((Dialog::built_in(is_hall), 0)),
            Choice::Own => match cx.setup.packs_folder.as_deref().and_then(Dialog::own) {
                Some(dialog) => self.dialogs.push((dialog, 0)),
                None => cx.say("No pack in the packs folder has a stage yet. What you save will be here."),
            },
            Choice::Pack(path) => match read_path(&path) {
                Ok(drafts) => self.offer(cx, drafts),
                Err(error) => cx.complain(format!("{error:#}")),
            },
            Choice::Blank { is_hall } => {
                let blank = if is_hall { Blueprint::blank_hall() } else { Blueprint::blank_stage() };
                self.open_with_care(cx, Rc::new(blank.into()));
            }
            Choice::Open(draft) => self.open_with_care(cx, draft),
            Choice::Replace(draft) => self.replace(cx, &draft),
            Choice::Undo => self.wind(cx, History::undo),
            Choice::Redo => self.wind(cx, History::redo),
            Choice::Save => {
                self.dialogs.clear();
                self.save(cx);
            }
            Choice::Play => {
                self.dialogs.clear();
                self.play(cx);
            }
        }
        Transition::Stay
    }
}
