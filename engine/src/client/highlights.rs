//! A match's best moments, picked as it goes and kept as short clips.

use std::sync::Arc;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Feat, Rules, TICKS_PER_SECOND};
use cinderlock_session::{MatchSource, Roster};

use super::kill_cam::{History, Kill, KillCam, Margins};

const KEPT: usize = 3;
const MARGINS: Margins = Margins { hit: [85, 80], death: [30, 70] };
const SPEED: f64 = 0.65;
/// Deaths that are closer together than this would show the same moment twice.
const SAME_MOMENT_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A victim's flight is followed for this long after the hit.
const FLIGHT_TICKS: usize = 2 * TICKS_PER_SECOND as usize;
const UNITS_PER_METRE: f32 = 32.0;
/// A round is close if its winner has no more than this share of its health left.
const CLOSE_HEALTH: f32 = 0.3;

/// Something that makes a death worth seeing again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Merit {
    Blunder,
    Kill,
    /// With the kills that it counts.
    Feat(Feat, u32),
    Flight {
        metres: u32,
    },
    LongShot {
        metres: u32,
    },
    FromTheGrave,
    RoundWinner,
    /// The last kill of a round, by one who has this much health left.
    CloseFinish {
        health: u32,
    },
    TieBreaker,
}

impl Merit {
    fn worth(self) -> u32 {
        match self {
            Self::Blunder => 1,
            Self::Kill => 8,
            Self::Feat(Feat::MultiKill, kills) => 4 + 14 * kills.saturating_sub(1),
            Self::Feat(Feat::Spree, kills) => 4 * kills.min(7),
            Self::Feat(Feat::Regicide, _) => 20,
            Self::Feat(..) | Self::RoundWinner => 10,
            Self::Flight { metres } => metres.saturating_sub(6).min(40),
            Self::LongShot { metres } => metres.saturating_sub(14).min(30),
            Self::FromTheGrave => 18,
            Self::CloseFinish { .. } => 26,
            Self::TieBreaker => 40,
        }
    }
}

fn merits(history: &History, Kill { victim, killer, hit, death }: Kill) -> Vec<Merit> {
    let Some(killer) = killer.filter(|&killer| killer != victim) else { return vec![Merit::Blunder] };
    let (at_hit, at_death) = (&history.snapshots[hit], &history.snapshots[death]);
    let place = |snapshot: &Snapshot, seat: usize| snapshot.warlocks[seat].position.truncate();
    let metres_from_hit = |to: glam::Vec2| (place(at_hit, victim).distance(to) / UNITS_PER_METRE) as u32;
    let flight = history.snapshots.range(hit..=death).take(FLIGHT_TICKS);
    let flown = flight.map(|snapshot| metres_from_hit(place(snapshot, victim))).max().unwrap_or(0);
    let mut merits = vec![Merit::Kill, Merit::Flight { metres: flown }];
    if at_hit.events.iter().any(|event| matches!(*event, Event::Hit { warlock, .. } if warlock == victim)) {
        merits.push(Merit::LongShot { metres: metres_from_hit(place(at_hit, killer)) });
    }

    let victor = &at_death.warlocks[killer];
    merits.extend((!victor.alive).then_some(Merit::FromTheGrave));
    merits.extend(at_death.events.iter().filter_map(|event| match *event {
        Event::CallOut { warlock, feat, count } if warlock == killer && feat != Feat::NarrowEscape => {
            Some(Merit::Feat(feat, count))
        }
        Event::RoundEnd { winner: Some(winner) }
            if at_death.contest.ends_at.is_none() && at_death.warlocks[winner].team == victor.team =>
        {
            Some(if at_death.contest.is_deciding() {
                Merit::TieBreaker
            } else if victor.alive && victor.health <= CLOSE_HEALTH * victor.full_health {
                Merit::CloseFinish { health: victor.health.ceil() as u32 }
            } else {
                Merit::RoundWinner
            })
        }
        _ => None,
    }));
    merits
}

#[derive(Default)]
struct Moment {
    worth: u32,
    /// Its greatest first.
    merits: Vec<Merit>,
    tick: u32,
    victim: usize,
    killer: Option<usize>,
    roster: Roster,
    clip: Vec<Snapshot>,
}

/// A moment that is ready to be shown.
pub(crate) struct Highlight {
    /// The best is 1.
    pub rank: usize,
    pub merit: Merit,
    pub source: KillCam,
}

#[derive(Default)]
pub(crate) struct Highlights(Vec<Moment>);

impl Highlights {
    /// Judges the deaths whose clips `history` has just completed. Call it after each tick that is recorded there.
    pub(crate) fn review(&mut self, history: &History, roster: &Roster) {
        let [_, after_death] = MARGINS.death;
        let Some(death) = history.snapshots.len().checked_sub(after_death) else { return };
        for kill in history.kills_at(death).filter(|_| history.snapshots[death].siege.is_none()) {
            let mut merits = merits(history, kill);
            merits.sort_by_key(|merit| std::cmp::Reverse(merit.worth()));
            let (worth, tick) = (merits.iter().map(|merit| merit.worth()).sum(), history.snapshots[death].tick);
            let Some(moment) = self.rival_at(tick).filter(|rival| rival.worth < worth) else { continue };
            let mut clip = std::mem::take(&mut moment.clip);
            refill(&mut clip, history.clip(kill, &MARGINS));
            let Kill { victim, killer, .. } = kill;
            *moment = Moment { worth, merits, tick, victim, killer, roster: roster.clone(), clip };
        }
    }

    /// What a death at `tick` has to beat: another of the same moment, or else an empty place, or else the worst.
    fn rival_at(&mut self, tick: u32) -> Option<&mut Moment> {
        if let Some(same) = self.0.iter().position(|moment| moment.tick.abs_diff(tick) < SAME_MOMENT_TICKS) {
            return self.0.get_mut(same);
        }
        if self.0.len() < KEPT {
            self.0.push(Moment::default());
        }
        self.0.iter_mut().min_by_key(|moment| moment.worth)
    }

    /// Gives up the moments, the best first. Each is known by its greatest merit that no better one is known by.
    pub(crate) fn take(&mut self, rules: &Arc<Rules>) -> Vec<Highlight> {
        self.0.sort_by_key(|moment| std::cmp::Reverse(moment.worth));
        let mut highlights: Vec<Highlight> = Vec::new();
        for Moment { merits, victim, killer, roster, clip, .. } in self.0.drain(..) {
            let is_fresh = |merit: &&Merit| highlights.iter().all(|better| better.merit != **merit);
            let mut telling = merits.iter().take_while(|merit| merit.worth() > Merit::Kill.worth());
            let merit = *telling.find(is_fresh).or(merits.first()).unwrap_or(&Merit::Kill);
            let mut source = KillCam::new(victim, killer, clip.into(), rules, roster);
            source.clock_mut().set_speed(SPEED);
            highlights.push(Highlight { rank: highlights.len() + 1, merit, source });
        }
        highlights
    }
}

/// Copies `snapshots` into the memory of the `clip` that they replace.
fn refill<'a>(clip: &mut Vec<Snapshot>, snapshots: impl Iterator<Item = &'a Snapshot>) {
    let mut count = 0;
    for snapshot in snapshots {
        match clip.get_mut(count) {
            Some(old) => old.clone_from(snapshot),
            None => clip.push(snapshot.clone()),
        }
        count += 1;
    }
    clip.truncate(count);
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Level;
    use cinderlock_session::Host;

    use super::*;

    /// Seat 0 kills on each of these ticks, as the last of a multi-kill of this length.
    fn highlights_of(kills: &[(u32, u32)]) -> Vec<(Merit, u32)> {
        let host = Host::new(Rules::party(), Roster::of_bots([Level::Easy; 2]), 1);
        let (mut history, mut highlights, mut snapshot) =
            (History::default(), Highlights::default(), host.snapshot().clone());
        for tick in 0..4000 {
            (snapshot.tick, snapshot.events) = (tick, Vec::new());
            for &(_, count) in kills.iter().filter(|&&(at, _)| at == tick) {
                snapshot.events.push(Event::Death { warlock: 1, killer: Some(0), assistant: None, in_lava: false });
                snapshot.events.extend((count > 1).then_some(Event::CallOut {
                    warlock: 0,
                    feat: Feat::MultiKill,
                    count,
                }));
            }
            history.record(&snapshot);
            highlights.review(&history, host.roster());
            assert!(highlights.0.iter().map(|moment| moment.clip.len()).sum::<usize>() < 800);
        }
        let shown = |highlight: Highlight| (highlight.merit, highlight.source.snapshot().tick + MARGINS.hit[0] as u32);
        highlights.take(host.world().rules()).into_iter().map(shown).collect()
    }

    fn multi_kill(count: u32) -> Merit {
        Merit::Feat(Feat::MultiKill, count)
    }

    #[test]
    fn the_three_best_kills_are_kept_and_two_that_come_together_are_one_moment() {
        let kills = [(200, 1), (600, 2), (1000, 1), (1400, 3), (1450, 4), (2000, 1), (3000, 3), (3500, 1)];
        assert_eq!(highlights_of(&kills), [(multi_kill(4), 1450), (multi_kill(3), 3000), (multi_kill(2), 600)]);
    }

    #[test]
    fn a_match_with_few_kills_has_as_few_highlights() {
        assert_eq!(highlights_of(&[]), []);
        assert_eq!(highlights_of(&[(300, 1)]), [(Merit::Kill, 300)]);
    }
}
