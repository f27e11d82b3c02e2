//! Which music suits a moment of the game.

use cinderlock_game::{Phase, TICKS_PER_SECOND};
use glam::Vec2;

use crate::client::View;
use crate::content::looks::BiomeMusic;

/// The floor is judged at this many points, spread evenly over the stage's disc.
const PROBES: u8 = 40;
const GOLDEN_ANGLE: f32 = 2.399_963;
// The music begins to tighten when this share of that disc is left, and is tightest at this one.
const ROOMY: f32 = 0.45;
const CRAMPED: f32 = 0.1;
/// It also tightens through this many of the last ticks on a round's clock.
const CLOSING_TICKS: f32 = 20.0 * TICKS_PER_SECOND as f32;

/// All that the composer goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Brief {
    pub mood: MusicMood,
    pub biome: Option<BiomeMusic>,
    /// How far the floor or the time has run out, from 0 to 1.
    pub tension: f32,
}

impl Brief {
    pub(super) fn new(mood: MusicMood, view: &View) -> Self {
        let snapshot = view.snapshot;
        let is_stone = |probe: &u8| {
            let radius = snapshot.progress.stage_size * ((f32::from(*probe) + 0.5) / f32::from(PROBES)).sqrt();
            snapshot.floor.inland(Vec2::from_angle(f32::from(*probe) * GOLDEN_ANGLE) * radius) > 0.0
        };
        let runs_out = mood == MusicMood::Fight && snapshot.siege.is_none();
        let left = if runs_out { (0..PROBES).filter(is_stone).count() as f32 / f32::from(PROBES) } else { 1.0 };
        let time_left = snapshot.contest.ends_at.filter(|_| runs_out).map(|end| end.saturating_sub(snapshot.tick));
        let lateness = time_left.map_or(0.0, |ticks| 1.0 - ticks as f32 / CLOSING_TICKS);
        let tension = if view.is_sudden_death() { 1.0 } else { lateness.max((ROOMY - left) / (ROOMY - CRAMPED)) };
        Self { mood, biome: Some(view.setting().biome.music), tension: tension.clamp(0.0, 1.0) }
    }
}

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
        if view.is_sudden_death() || view.snapshot.foes.iter().any(|foe| foe.is_boss()) {
            return Self::Boss;
        }
        match view.snapshot.progress.phase {
            Phase::Fighting | Phase::RoundOver { .. } | Phase::Draft => Self::Fight,
            _ => Self::Calm,
        }
    }
}
