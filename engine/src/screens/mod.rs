//! One module for each screen, with its state, its input and its drawing.
//!
//! A screen implements [`Screen`] and answers with a [`Transition`]. It may push a screen that it knows, such as the
//! settings, but it leaves for another world by naming a [`Destination`], so no two screens import each other.

mod career;
mod context;
mod controls;
mod editor;
mod feats;
mod gauntlet;
mod identity;
mod in_match;
mod lobby;
mod menu;
mod name_entry;
mod online;
mod pad_setup;
mod pad_test;
mod pause;
mod phase;
mod practice;
mod range;
mod replay;
mod replays;
mod saved_siege;
mod screen;
mod seating;
mod settings;
mod settings_groups;
mod spell_list;
mod spells;
mod title;
mod trials;
mod tutorial;

pub(crate) use career::CareerScreen;
pub(crate) use context::{Context, Feedback};
pub(crate) use editor::EditorScreen;
pub(crate) use gauntlet::GauntletScreen;
pub(crate) use identity::newcomer;
pub(crate) use in_match::MatchScreen;
pub(crate) use lobby::LobbyScreen;
pub(crate) use range::RangeScreen;
pub(crate) use replay::ReplayScreen;
pub(crate) use replays::ReplaysScreen;
pub(crate) use screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
pub(crate) use title::TitleScreen;
pub(crate) use trials::TrialsScreen;
#[cfg(test)]
pub(crate) use tutorial::Lesson;
pub(crate) use tutorial::TutorialScreen;
