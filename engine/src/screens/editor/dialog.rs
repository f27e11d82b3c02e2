//! The menus that open over the editor: what to start from, and what to do with the work.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::content::blueprint::{Blueprint, Draft, built_in};
use crate::content::packs::{PackEntry, installed_packs};
use crate::ui::widgets::{Row, RowValue};

#[derive(Clone)]
pub(super) enum Dialog {
    /// The first thing that the editor shows. It offers the draft, if one was kept.
    Welcome {
        has_draft: bool,
    },
    Menu,
    New,
    Drafts(&'static str, Vec<Rc<Draft>>),
    /// The name and the path of each pack that seems to have a stage or a hall.
    Packs(Vec<(String, PathBuf)>),
    /// Asks before this takes the place of work that is not saved.
    Replace(Rc<Draft>),
}

#[derive(Clone)]
pub(super) enum Choice {
    Close,
    Back,
    New,
    Blank { is_hall: bool },
    BuiltIn { is_hall: bool },
    Own,
    Pack(PathBuf),
    Open(Rc<Draft>),
    Replace(Rc<Draft>),
    Play,
    Save,
    Undo,
    Redo,
    Leave,
}

fn starts() -> [Row<Choice>; 5] {
    [
        Row::button("A new party stage", Choice::Blank { is_hall: false }).help("It starts as one round floor."),
        Row::button("A new siege hall", Choice::Blank { is_hall: true }).help("It starts as one walled room."),
        Row::button("From a built-in stage", Choice::BuiltIn { is_hall: false })
            .help("A copy, under a name of its own."),
        Row::button("From a built-in hall", Choice::BuiltIn { is_hall: true }).help("A copy, with its waves."),
        Row::button("One of your own", Choice::Own).help("A stage or a hall from the packs folder."),
    ]
}

impl Dialog {
    pub(super) fn built_in(is_hall: bool) -> Self {
        let wanted = built_in().iter().filter(|blueprint| blueprint.is_hall() == is_hall);
        let drafts = wanted.map(|blueprint| Rc::new(blueprint.clone().into())).collect();
        Self::Drafts(if is_hall { "Built-in halls" } else { "Built-in stages" }, drafts)
    }

    /// Returns `None` if there is no such pack. Compiling each would take too long, so it goes by their words.
    pub(super) fn own(packs_folder: &Path) -> Option<Self> {
        let has_a_stage = |entry: &PackEntry| {
            let files = entry.pack.iter().flat_map(|pack| pack.rule_files());
            files.map(|file| file.text).any(|text| text.contains("plates") || text.contains("siege.hall"))
        };
        let packs = installed_packs(packs_folder).into_iter().filter(has_a_stage);
        let packs = Vec::from_iter(packs.map(|entry| (entry.name(), entry.path)));
        (!packs.is_empty()).then_some(Self::Packs(packs))
    }

    pub(super) fn title(&self, current: &Blueprint) -> String {
        match self {
            Self::Welcome { .. } => "Stage editor".into(),
            Self::Menu => current.name.clone(),
            Self::New => "Start another".into(),
            Self::Drafts(title, _) => (*title).into(),
            Self::Packs(_) => "Your own".into(),
            Self::Replace(_) => format!("{} is not saved", current.name),
        }
    }

    pub(super) fn rows(&self, current: &Blueprint) -> Vec<Row<Choice>> {
        let back = Row::button("Back", Choice::Back);
        let leave = Row::button("Back to the title", Choice::Leave).with_value(RowValue::Exit);
        let go_on = Row::button(format!("Go on with {}", current.name), Choice::Close).help("It is as you left it.");
        match self {
            Self::Welcome { has_draft } => {
                has_draft.then_some(go_on).into_iter().chain(starts()).chain([leave]).collect()
            }
            Self::Menu => vec![
                Row::button("Resume", Choice::Close),
                Row::button("Save", Choice::Save).help("As a pack, which the lobby offers and online guests get."),
                Row::button("Play it", Choice::Play).help("With bots. The same button brings you back."),
                Row::button("Undo", Choice::Undo),
                Row::button("Redo", Choice::Redo),
                Row::button("Start another", Choice::New).help("A new one, a built-in one or one of your own."),
                leave.help("The draft is kept, saved or not."),
            ],
            Self::New => starts().into_iter().chain([back]).collect(),
            Self::Drafts(_, drafts) => {
                let row = |draft: &Rc<Draft>| Row::button(&draft.blueprint.name, Choice::Open(Rc::clone(draft)));
                drafts.iter().map(row).chain([back]).collect()
            }
            Self::Packs(packs) => {
                packs.iter().map(|(name, path)| Row::button(name, Choice::Pack(path.clone()))).chain([back]).collect()
            }
            Self::Replace(draft) => {
                let replace =
                    Row::button("Throw it away", Choice::Replace(Rc::clone(draft))).with_value(RowValue::Exit);
                vec![go_on, replace.help("What has changed since it was last saved is lost.")]
            }
        }
    }
}
