//! Which music suits a moment of the game.

use cinderlock_game::Phase;

use crate::client::View;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum MusicMood {
    #[default]
    Calm,
    Fight,
    Boss,
}

impl MusicMood {
    pub(super) const ALL: [Self; 3] = [Self::Calm, Self::Fight, Self::Boss];

    pub(crate) fn of(view: &View) -> Self {
        if view.snapshot.foes.iter().any(|foe| foe.is_boss()) {
            return Self::Boss;
        }
        match view.snapshot.progress.phase {
            Phase::Fighting | Phase::RoundOver { .. } | Phase::Draft => Self::Fight,
            _ => Self::Calm,
        }
    }
}
