//! The part of a match's screen that follows its phase. Players and a replay's viewers see the same.

mod draft;
mod shop;

use cinderlock_game::Phase;
use cinderlock_game::sim::Choice;
use draft::DraftScreen;
use shop::ShopScreen;

use super::screen::ScreenName;
use crate::client::View;
use crate::input::Key;
use crate::scene::Presenter;
use crate::ui::hud::{self, podium};
use crate::ui::widgets::{Canvas, Cell};

pub(super) enum PhaseScreen {
    Fight,
    Draft(DraftScreen),
    Shop(ShopScreen),
    Result,
}

fn name_of(phase: Phase) -> ScreenName {
    match phase {
        Phase::Draft => ScreenName::Draft,
        Phase::Shop => ScreenName::Shop,
        Phase::MatchOver { .. } | Phase::Overrun => ScreenName::Podium,
        _ => ScreenName::Match,
    }
}

impl PhaseScreen {
    pub(super) fn new(view: &View) -> Self {
        match name_of(view.snapshot.progress.phase) {
            ScreenName::Draft => Self::Draft(DraftScreen::new(view)),
            ScreenName::Shop => Self::Shop(ShopScreen::new(view)),
            ScreenName::Podium => Self::Result,
            _ => Self::Fight,
        }
    }

    pub(super) fn name(&self) -> ScreenName {
        match self {
            Self::Fight => ScreenName::Match,
            Self::Draft(_) => ScreenName::Draft,
            Self::Shop(_) => ScreenName::Shop,
            Self::Result => ScreenName::Podium,
        }
    }

    /// Starts afresh with each phase. A replay can also jump from one draft to another.
    pub(super) fn follow(&mut self, view: &View) {
        let is_another_draft = matches!(self, Self::Draft(draft) if !draft.fits(view));
        if self.name() != name_of(view.snapshot.progress.phase) || is_another_draft {
            *self = Self::new(view);
        }
    }

    pub(super) fn has_cursors(&self) -> bool {
        matches!(self, Self::Draft(_) | Self::Shop(_))
    }

    /// Moves `seat`'s cursor if `key` is a direction.
    pub(super) fn steer(&mut self, seat: usize, key: Key) {
        match self {
            Self::Draft(draft) => draft.grid.steer(seat, key),
            Self::Shop(shop) => shop.grid.steer(seat, key),
            Self::Fight | Self::Result => {}
        }
    }

    pub(super) fn point(&mut self, seat: usize, cell: Cell) {
        match self {
            Self::Draft(draft) => draft.grid.point(seat, cell),
            Self::Shop(shop) => shop.grid.point(seat, cell),
            Self::Fight | Self::Result => {}
        }
    }

    /// What `seat` asks of the game by confirming the tile under its cursor.
    pub(super) fn choice(&self, view: &View, seat: usize) -> Option<Choice> {
        match self {
            Self::Draft(draft) => draft.choice(seat),
            Self::Shop(shop) => shop.choice(view, seat),
            Self::Fight | Self::Result => None,
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, view: &View, presenter: &Presenter) {
        match self {
            Self::Fight => hud::draw(canvas, view, presenter),
            Self::Draft(draft) => draft.draw(canvas, view),
            Self::Shop(shop) => shop.draw(canvas, view),
            Self::Result => podium::draw(canvas, view, presenter),
        }
    }
}
