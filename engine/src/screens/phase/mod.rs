//! The part of a match's screen that follows its phase. Players and a replay's viewers see the same.

mod draft;
mod heading;
mod numbers;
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
    Draft(Box<DraftScreen>),
    Shop(Box<ShopScreen>),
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
            ScreenName::Draft => Self::Draft(DraftScreen::new(view).into()),
            ScreenName::Shop => Self::Shop(ShopScreen::new(view).into()),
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
        match self {
            Self::Draft(draft) => draft.follow(view),
            Self::Shop(shop) => shop.follow(view),
            Self::Fight | Self::Result => {}
        }
    }

    /// A seat that has just lost its card in a draft. Each is given once.
    pub(super) fn take_loser(&mut self, view: &View) -> Option<usize> {
        if let Self::Draft(draft) = self { draft.take_loser(view) } else { None }
    }

    pub(super) fn has_cursors(&self) -> bool {
        matches!(self, Self::Draft(_) | Self::Shop(_))
    }

    /// Moves `seat`'s cursor if `key` is a direction.
    pub(super) fn steer(&mut self, seat: usize, key: Key) {
        match self {
            Self::Draft(draft) => draft.grid.steer(seat, key),
            Self::Shop(shop) => shop.steer(seat, key),
            Self::Fight | Self::Result => {}
        }
    }

    pub(super) fn point(&mut self, seat: usize, cell: Cell) {
        match self {
            Self::Draft(draft) => draft.grid.point(seat, cell),
            Self::Shop(shop) => shop.point(seat, cell),
            Self::Fight | Self::Result => {}
        }
    }

    /// What `seat` asks of the game by `key`, which is nothing if that is refused. Other keys give `None`.
    pub(super) fn choices(&self, view: &View, seat: usize, key: Key) -> Option<Vec<Choice>> {
        match self {
            Self::Draft(draft) => key.confirms().then(|| Vec::from_iter(draft.choice(view, seat))),
            Self::Shop(shop) => shop.choices(view, seat, key),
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
