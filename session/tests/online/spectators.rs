//! Those who watch, from the log or from snapshots.

use cinderlock_game::{Options, Phase, Rules};
use cinderlock_session::MatchSource;

use crate::party::{Party, bad_link, brawl, config, starting_with};
use crate::recording_of;

fn watch_snapshots(party: &mut Party, kbit: u16) -> usize {
    let mut credentials = party.credentials();
    credentials.snapshot_kbit = Some(kbit);
    party.join_with(bad_link(), credentials)
}

#[test]
fn spectators_see_nearly_every_tick_in_order_and_get_the_recording() {
    let mut party = Party::at_server(config(brawl(), 3, 1), starting_with(1));
    party.join(1);
    let spectators = [party.join(0), watch_snapshots(&mut party, 128)];
    party.start();
    party.wait(3.0);
    let mut shown = [(); 3].map(|()| Vec::new());
    for _ in 0..600 {
        party.frame(&mut |index, _, snapshot| shown[index].push(snapshot.tick));
    }
    let outcome = party.finish();
    party.until(10.0, |party| party.machines.iter().all(|machine| machine.transcripts.len() == 1));
    for index in spectators {
        assert!(shown[index].len() > 950 && shown[index].is_sorted_by(|a, b| a < b), "{}", shown[index].len());
        recording_of(&party.machines[index].transcripts[0], &outcome);
    }
}

#[test]
fn a_short_budget_of_snapshots_is_kept_to_by_leaving_out_the_furthest_foes() {
    let mut options = Options::default();
    options.wave = Rules::siege().options().rounds.map(|last| last - 1);
    let mut party = Party::at_server(config(Rules::siege().with(&options).unwrap(), 3, 2), starting_with(1));
    party.join(1);
    let [rich, poor] = [1000, 72].map(|kbit| watch_snapshots(&mut party, kbit));
    party.until(60.0, |party| party.guest(rich).snapshot().foes.len() > 40);

    let mut seen = [(); 3].map(|()| std::collections::BTreeMap::new());
    while party.guest(rich).snapshot().progress.phase == Phase::Fighting && seen[rich].len() < 400 {
        party.frame(&mut |index, _, shown| {
            if shown.tick.is_multiple_of(3) {
                seen[index].insert(shown.tick, shown.clone());
            }
        });
    }
    let mut cut_short = 0;
    for (all, some) in seen[poor].iter().filter_map(|(tick, some)| Some((seen[rich].get(tick)?, some))) {
        let distance = |foe: &cinderlock_game::sim::FoeState| {
            let living = all.warlocks.iter().filter(|warlock| warlock.alive);
            living.map(|warlock| warlock.position.truncate().distance(foe.leg.at(all.tick, 0.0)) as u32).min()
        };
        let furthest_kept = some.foes.iter().filter(|foe| !foe.is_boss()).filter_map(distance).max();
        let nearest_left_out = all.foes.iter().filter(|foe| !some.foes.contains(foe)).filter_map(distance).min();
        cut_short += usize::from(nearest_left_out.is_some());
        assert!(nearest_left_out.is_none_or(|nearest| Some(nearest) >= furthest_kept));
    }
    let [rich, poor] = [rich, poor].map(|index| party.guest(index).stats().kbit_down);
    assert!(cut_short > 50 && poor < 80.0 && poor < rich, "{cut_short} cut short, {poor} and {rich} kbit/s");
}
