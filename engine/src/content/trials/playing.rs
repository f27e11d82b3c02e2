//! Who plays a trial, and playing one by its own solution.

use cinderlock_game::Rules;
use cinderlock_game::sim::Input;
use cinderlock_session::{Controller, Host, Roster, Seat};

/// Every try is the same.
pub(crate) const SEED: u64 = 1;

/// The seats of a trial's targets.
pub(crate) fn targets(rules: &Rules) -> impl Iterator<Item = Seat> + use<> {
    (1..rules.most_seats()).map(|_| Seat::new(Controller::Dummy, "Target"))
}

/// The seats of a trial that nobody plays.
pub(crate) fn roster(rules: &Rules) -> Roster {
    [Seat::new(Controller::Dummy, "Solution")].into_iter().chain(targets(rules)).collect()
}

/// What the stored solution has `seat` do after `tick`. It is nothing under rules that are no trial.
pub(crate) fn solution(rules: &Rules, seat: usize, tick: u32) -> Input {
    rules.trial().filter(|_| seat == 0).map(|trial| trial.solution(tick + 1)).unwrap_or_default()
}

/// Runs the stored solution, and returns its ticks if it wins.
pub(crate) fn solve(rules: &Rules) -> Option<u32> {
    let mut host = Host::new(rules.clone(), roster(rules), SEED);
    while !host.world().is_over() {
        host.tick(&mut |seat, snapshot| solution(rules, seat, snapshot.tick));
    }
    host.world().winner().map(|_| host.world().tick())
}
