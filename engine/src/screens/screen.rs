//! What the screen stack asks of a screen, and what a screen may answer.

use std::any::Any;

use cinderlock_game::sim::{Input, Snapshot};
use cinderlock_renderer::Camera;
use cinderlock_session::MatchSource;
use serde::Serialize;

use super::context::Context;
use crate::client::{Player, View};
use crate::input::{Device, Key, RawInput};
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, Click, MenuView};

/// What `--trace` calls the screen that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ScreenName {
    Title,
    Gauntlet,
    Ladder,
    GauntletEnd,
    SavedSiege,
    Lobby,
    Schools,
    Stages,
    Match,
    Draft,
    Shop,
    KillReplay,
    Scores,
    Highlights,
    Podium,
    Paused,
    Online,
    Replays,
    Settings,
    Editor,
    PadTest,
    PadSetup,
    Trials,
    Trial,
    TrialResult,
    Career,
    Tutorial,
    SpellBook,
    Range,
}

impl ScreenName {
    /// Whether nobody steers a warlock or watches one closely.
    pub(crate) fn is_menu(self) -> bool {
        use ScreenName::*;
        let is_alone = matches!(self, Gauntlet | Ladder | GauntletEnd | SavedSiege | Trials | Career | Replays);
        is_alone || matches!(self, Title | Paused | Online | Settings | Schools | Stages)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum ScreenEvent {
    Press(Device, Key),
    Click(Click),
    Typed(String),
    Pasted(String),
    /// A pad was left out because another pressed with it.
    DuplicatePad,
}

/// A screen that starts a world of its own, and so replaces the whole stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Destination {
    Title,
    Editor,
    Lobby,
    Match,
    /// The match, or the lobby if every pad has gone.
    Rematch,
    /// The gauntlet's start page, or the ladder or the ending of its run.
    Gauntlet,
    GauntletFight,
    SavedSiege,
    Replays,
    Trials,
    Career,
    Tutorial,
    /// The range, with its book open.
    SpellBook,
    Quit,
}

#[must_use]
pub(crate) enum Transition {
    Stay,
    /// Opens a screen over this one, in place of any that was there.
    Push(Box<dyn Screen>),
    /// Opens a screen in place of this one and any above it.
    Replace(Box<dyn Screen>),
    /// Closes this screen and any above it. Closing the last one quits.
    Pop,
    /// Closes this screen, and has the one below [`skip`](Screen::skip).
    PopAndSkip,
    /// Leaves with these people.
    Go(Destination, Vec<Player>),
}

impl Transition {
    pub(crate) fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    /// Leaves with the people who are here now.
    pub(crate) fn go(destination: Destination, cx: &Context) -> Self {
        Self::Go(destination, cx.client.people())
    }
}

/// Only the top screen is drawn. Every screen in the stack is updated, and an event goes down until one takes it.
pub(crate) trait Screen: Any {
    fn name(&self) -> ScreenName;

    /// Returns `None` to leave the event to the screens below, and then to the warlocks.
    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition>;

    /// Hears what a pad sends, before any mapping, while the screen is on top.
    fn handle_raw(&mut self, _cx: &mut Context, _pad: usize, _input: RawInput) -> Transition {
        Transition::Stay
    }

    /// Called once a frame, before the ticks that the frame brings due.
    fn update(&mut self, _cx: &mut Context, _seconds: f64) -> Transition {
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter);

    /// A camera of its own, in place of the game's.
    fn camera(&self, _aspect: f32) -> Option<Camera> {
        None
    }

    /// Called as the screen is pushed.
    fn open(&mut self, _cx: &mut Context) {}

    /// Called as the screen is popped.
    fn close(&mut self, _cx: &mut Context) {}

    /// Whether `device` steers its warlock while this screen is on top.
    fn is_playing(&self, _cx: &Context, _device: Device) -> bool {
        false
    }

    /// Whether the live match takes no ticks for now, while its scenery lives on.
    fn holds_the_world(&self) -> bool {
        false
    }

    /// Sees the input of each seat that no bot plays on its way to the live match, and may change it.
    fn filter_input(&mut self, _seat: usize, input: Input, _snapshot: &Snapshot) -> Input {
        input
    }

    /// Called after each tick of the live match.
    fn after_tick(&mut self, _cx: &mut Context) {}

    /// A source from the past, for the stack to run and show in place of the live match.
    fn playback(&mut self) -> Option<&mut dyn MatchSource> {
        None
    }

    /// Called after each tick of the screen's [`playback`](Self::playback).
    fn after_playback_tick(&mut self) {}

    /// What the scene is built from, unless it is the live match as it stands.
    fn view<'a>(&'a self, _cx: &'a Context) -> Option<View<'a>> {
        None
    }

    /// Returns the screen's pause, if it has one. The stack asks when the window is hidden or a player's pad goes.
    fn pause(&mut self, _cx: &mut Context, _device: Device) -> Transition {
        Transition::Stay
    }

    /// Called on the screen that owns the world when a pack has been dropped on the window.
    fn packs_changed(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// A message that stays for as long as its cause does, over this screen and any above it.
    fn standing_notice(&self) -> Option<&str> {
        None
    }

    /// The share of the way down the screen at which messages lie, if the usual place would hide something.
    fn notice_level(&self) -> Option<f32> {
        None
    }

    /// Moves on from what the screen is in the middle of.
    fn skip(&mut self, _cx: &mut Context) {}

    /// The open menus, a shared one first.
    fn menus(&self, _cx: &Context) -> Vec<(Device, MenuView)> {
        Vec::new()
    }

    /// Whether the keyboard is writing text.
    fn is_typing(&self) -> bool {
        false
    }
}
