//! What follows a round: its last kill again, slowly, and then the scores.

use std::collections::VecDeque;
use std::ops::Range;

use cinderlock_game::{Event, Phase, Snapshot, TICKS_PER_SECOND};

use crate::client::{Session, View};

/// Lava takes a while, and the blow that sent someone there is the part to see.
pub(super) const REMEMBERED_TICKS: u32 = 12 * TICKS_PER_SECOND;
/// The round goes on for this long first.
const LIVE_TICKS: u32 = TICKS_PER_SECOND;
const SPEED: f64 = 0.45;
/// The ticks that are shown before and after the blow, and the death.
const ROUND_THE_BLOW: [usize; 2] = [45, 55];
const ROUND_THE_DEATH: [usize; 2] = [15, 45];

pub(crate) enum Aftermath {
    None,
    /// Since this tick.
    Live(u32),
    Replay(Box<Highlight>),
    Scores,
}

impl Aftermath {
    pub(super) fn follow(&mut self, session: &mut Session, replays: bool) {
        let (tick, phase) = (session.view.snapshot.tick, session.view.snapshot.progress.phase);
        *self = match self {
            Self::Replay(highlight) if highlight.scenes.is_empty() => {
                session.view.take = highlight.view.take + 1;
                Self::Scores
            }
            _ if !matches!(phase, Phase::RoundOver { .. }) => Self::None,
            Self::None => Self::Live(tick),
            Self::Live(since) if tick >= *since + LIVE_TICKS => {
                Highlight::of(session).filter(|_| replays).map_or(Self::Scores, |found| Self::Replay(found.into()))
            }
            _ => return,
        };
    }
}

pub(crate) struct Highlight {
    pub view: View,
    /// What is left to show, as places in the session's history.
    scenes: VecDeque<Range<usize>>,
    owed: f64,
}

impl Highlight {
    fn of(Session { history, view, .. }: &Session) -> Option<Self> {
        // Someone who has just joined is not in the past.
        let first = history.partition_point(|past| past.warlocks.len() < view.seats.len());
        let events = || {
            let ticks = history.iter().enumerate().skip(first).rev();
            ticks.flat_map(|(place, past)| past.events.iter().map(move |event| (place, *event)))
        };
        let (death, victim, killer) = events().find_map(|(place, event)| match event {
            Event::Death { warlock, killer, .. } => Some((place, warlock, killer)),
            _ => None,
        })?;
        let is_the_blow =
            |event: &Event| matches!(*event, Event::Hit { warlock, by, .. } if (warlock, by) == (victim, killer));
        let blow =
            events().find(|(place, event)| *place <= death && is_the_blow(event)).map_or(death, |(place, _)| place);

        let round = |place: usize, [before, after]: [usize; 2]| {
            place.saturating_sub(before).max(first)..(place + after).min(history.len())
        };
        let (blow, death) = (round(blow, ROUND_THE_BLOW), round(death, ROUND_THE_DEATH));
        let scenes = if blow.end < death.start {
            [blow, death].into()
        } else {
            std::iter::once(blow.start..death.end).collect::<VecDeque<_>>()
        };
        let focus = Some([victim, killer.unwrap_or(victim)]);
        let view = View { snapshot: history[scenes[0].start].clone(), take: view.take + 1, focus, ..view.clone() };
        Some(Self { view, scenes, owed: 0.0 })
    }

    pub(super) fn skip(&mut self) {
        self.scenes.clear();
    }

    /// Returns the seconds of game time that it has shown.
    pub(super) fn advance(&mut self, seconds: f64, history: &VecDeque<Snapshot>, mut watch: impl FnMut(&View)) -> f64 {
        self.owed += seconds * SPEED * f64::from(TICKS_PER_SECOND);
        while self.owed >= 1.0
            && let Some(scene) = self.scenes.front_mut()
        {
            if let Some(place) = scene.next() {
                self.view.take += u32::from(history[place].tick > self.view.snapshot.tick + 1);
                self.view.snapshot.clone_from(&history[place]);
                self.owed -= 1.0;
                watch(&self.view);
            } else {
                self.scenes.pop_front();
            }
        }
        self.view.fraction = self.owed.min(1.0) as f32;
        seconds * SPEED
    }
}
