//! Call-outs, sudden death and the log of deaths.

use std::collections::BTreeSet;

use cinderlock_game::sim::Event;
use cinderlock_game::{DeathCause, Feat, World};

use crate::bout::{Bout, party_with};

#[test]
fn each_call_out_tells_the_truth_about_the_deaths_before_it() {
    let mut bout = Bout::of_bots(party_with("rounds.count = 12"), &[0, 1, 2, 3, 4], 1);
    let mut seen = BTreeSet::new();
    while !bout.world.is_over() {
        bout.tick();
        let is_alone = bout.now.events.iter().filter(|event| matches!(event, Event::Death { .. })).count() <= 1;
        for event in bout.now.events.iter().filter(|_| is_alone) {
            let Event::CallOut { warlock, feat, count } = *event else { continue };
            let deaths = bout.world.deaths();
            let kills = Vec::from_iter(deaths.iter().rev().filter(|death| death.killer == Some(warlock)));
            let own_death = deaths.iter().rposition(|death| death.seat == warlock);
            let is_true = match feat {
                Feat::FirstBlood => deaths.iter().filter(|death| death.killer.is_some()).count() == 1,
                Feat::MultiKill => kills[..count as usize].windows(2).all(|two| two[0].tick - two[1].tick <= 900),
                Feat::Spree => deaths[own_death.unwrap_or(0)..].contains(kills[count as usize - 1]) && count >= 3,
                Feat::Revenge => deaths[own_death.unwrap()].killer == Some(kills[0].seat),
                Feat::NarrowEscape => bout.warlock(warlock).health < 13.0 && !bout.warlock(warlock).in_lava,
                Feat::MatchPoint => bout.now.leads(warlock) && bout.now.progress.round == 12,
                _ => false,
            };
            assert!(is_true, "{event:?} at tick {}", bout.now.tick);
            seen.insert(feat as usize);
        }
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn sudden_death_is_announced_once_and_fills_every_meter() {
    let layer = "match = { stage = 'rings', growth = 'none' }\nsudden_death.after = 5";
    let mut bout = Bout::new(World::new(party_with(layer), 2, 1));
    bout.wait(799);
    assert_eq!(bout.count(|event| *event == Event::SuddenDeath), 1);
    assert_eq!([0, 1].map(|seat| bout.warlock(seat).damage_taken.round()), [30.0; 2]);
}

#[test]
fn the_clock_of_the_next_shrink_is_right() {
    let mut bout = Bout::new(World::new(party_with("match = { stage = 'rings', growth = 'none' }"), 2, 1));
    for _ in 0..2 {
        let promised = bout.now.contest.shrinks_at;
        bout.until_event(|event| *event == Event::FloorShrank);
        assert_eq!(promised, Some(bout.now.tick));
    }
}

#[test]
fn the_log_tells_a_walk_into_the_lava_from_the_floor_going() {
    let mut bout = Bout::new(World::new(party_with("match = { stage = 'caldera', growth = 'none' }"), 3, 1));
    while bout.warlock(0).alive {
        bout.walk(bout.at(0), 1);
    }
    let first = bout.now.tick;
    bout.until_event(|event| matches!(event, Event::RoundEnd { .. }));
    let [walker, stander, ..] = *bout.world.deaths() else { panic!("two have died") };
    assert_eq!((walker.round, walker.tick, walker.seat, walker.killer), (0, first, 0, None));
    assert_eq!([walker.cause, stander.cause], [DeathCause::Unforced, DeathCause::FloorWent]);
}
