//! Follows a match for the careers of the people at this machine.
//!
//! What is done waits here until a call-out or the end of a round, so that the file is not written at every cast.

use cinderlock_game::sim::Event;
use cinderlock_game::{MAX_SEATS, Phase, Score, SpellId};
use cinderlock_session::Controller;

use super::view::View;
use crate::config::career::{BestSiege, Career, Deed, add};

/// What one seat has done that its career does not have yet.
#[derive(Default)]
pub(crate) struct Tally {
    /// Kills, Fireballs, and Fireballs that hit.
    figures: [u32; 3],
    casts: Vec<SpellId>,
    deeds: Vec<Deed>,
    has_won_round: bool,
    /// Whether the match was won, once it is over.
    outcome: Option<bool>,
}

#[derive(Default)]
pub(crate) struct Chronicler {
    tallies: [Tally; MAX_SEATS],
    /// The most that each seat's figures have been. Online, a prediction may take some back.
    counted: [Option<[u32; 3]>; MAX_SEATS],
    /// The round whose end was seen last.
    ended_round: Option<u32>,
    /// A match that is joined at its podium does not count.
    is_under_way: bool,
    is_closed: bool,
}

fn figures(score: &Score) -> [u32; 3] {
    [score.kills, score.shots, score.shots_landed]
}

impl Chronicler {
    /// Returns the tallies that are due, each with its seat. It must see every tick.
    pub(crate) fn observe(&mut self, view: &View) -> Vec<(usize, Tally)> {
        let snapshot = view.snapshot;
        let phase = snapshot.progress.phase;
        let is_over = matches!(phase, Phase::MatchOver { .. } | Phase::Overrun);
        self.is_under_way |= !is_over;
        if self.is_closed || !self.is_under_way {
            return Vec::new();
        }
        self.is_closed = is_over;
        let round = Some(snapshot.progress.round);
        let ends_round = is_over
            || matches!(phase, Phase::RoundOver { .. }) && std::mem::replace(&mut self.ended_round, round) != round;

        let mut due = Vec::new();
        for (seat, score) in snapshot.scores.iter().enumerate() {
            let now = figures(score);
            let counted = self.counted[seat].get_or_insert(now);
            let gains: [u32; 3] = std::array::from_fn(|nth| now[nth].saturating_sub(counted[nth]));
            counted.iter_mut().zip(gains).for_each(|(figure, gain)| *figure += gain);
            let tally = &mut self.tallies[seat];
            if !view.is_here(seat) {
                *tally = Tally::default();
                continue;
            }
            // While a pad is gone, a bot may be playing.
            if view.seats[seat].controller == Controller::Person {
                tally.figures.iter_mut().zip(gains).for_each(|(figure, gain)| add(figure, gain));
                tally.hear(view, seat);
            }
            if is_over && (view.rules.is_siege() || has_rival(view, seat)) {
                let has_won =
                    matches!(phase, Phase::MatchOver { winner } if snapshot.side(winner) == snapshot.side(seat));
                tally.outcome = Some(has_won);
            }
            if ends_round || !tally.deeds.is_empty() {
                due.push((seat, std::mem::take(tally)));
            }
        }
        due
    }
}

fn has_rival(view: &View, seat: usize) -> bool {
    view.side(seat).count() < view.seats.len()
}

impl Tally {
    fn hear(&mut self, view: &View, seat: usize) {
        let warlocks = &view.snapshot.warlocks;
        for event in &view.snapshot.events {
            match *event {
                Event::CastBegin { warlock, spell } if warlock == seat && !warlocks[seat].ghost => {
                    self.casts.push(spell)
                }
                Event::CallOut { warlock, feat, count } if warlock == seat => self.deeds.extend(Deed::of(feat, count)),
                Event::RoundEnd { winner: Some(winner) } => {
                    self.has_won_round = warlocks[winner].team == warlocks[seat].team && has_rival(view, seat);
                }
                _ => {}
            }
        }
    }

    /// `view` is of the tick at which it came due.
    pub(crate) fn add_to(self, career: &mut Career, view: &View) {
        let is_siege = view.rules.is_siege();
        let [kills, shots, shots_landed] = self.figures;
        add(if is_siege { &mut career.foes } else { &mut career.kills }, kills);
        add(&mut career.shots, shots);
        add(&mut career.shots_landed, shots_landed);
        for spell in self.casts {
            add(career.casts.entry(view.spell_key(spell).into()).or_default(), 1);
        }
        for deed in self.deeds {
            career.note_deed(deed);
        }
        if self.has_won_round {
            career.stages_won.insert(view.snapshot.progress.stage.clone());
        }
        if let Some(has_won) = self.outcome {
            add(&mut career.matches, 1);
            add(&mut career.wins, has_won.into());
            career.modes_won.extend((has_won && !is_siege).then(|| view.rules.mode().key().to_owned()));
        }
        let options = view.rules.options();
        if let (Some(difficulty), Some(1), Some(out_of)) = (options.difficulty, options.wave, options.rounds) {
            let waves = view.snapshot.scores.iter().map(|score| score.rounds).max().unwrap_or(0);
            career.note_siege(difficulty, BestSiege { waves, out_of });
        }
    }
}
