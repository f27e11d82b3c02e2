//! The six modes, and what keeps a match fair.

use std::collections::BTreeSet;

use cinderlock_game::sim::{self, Command, Event, Snapshot};
use cinderlock_game::{GameMode, Options, Phase, Rules, Variant, World};

use crate::bout::{Bout, party_with};
use crate::play::snapshot_of;
use crate::validation::assert_valid;

const FOUR: &[u8] = &[0, 1, 2, 3];

fn in_mode(mode: &str, teams: &[u8], seed: u64) -> Bout {
    Bout::of_bots(party_with(&format!("match.mode = '{mode}'\nrounds.count = 4")), teams, seed)
}

fn has_begun(now: &Snapshot) -> bool {
    now.events.iter().any(|event| matches!(event, Event::RoundBegin { .. }))
}

fn round_winner(now: &Snapshot) -> Option<Option<usize>> {
    now.events.iter().find_map(|event| if let Event::RoundEnd { winner } = event { Some(*winner) } else { None })
}

#[test]
fn every_mode_ends_on_every_stage_and_plays_on_alike_from_a_save() {
    let party = Rules::party();
    let pairs = party.stages().flat_map(|stage| GameMode::ALL.iter().map(move |&mode| (stage, mode)));
    for (seed, (stage, mode)) in pairs.enumerate() {
        let mut options = Options::default();
        (options.stage, options.mode, options.rounds) = (Some(stage.into()), Some(mode), Some(1));
        options.variants = Some(Variant::ALL.get(seed % 11).into_iter().copied().collect());
        let seats = Vec::from_iter(0..[2, 3, 4, 5, 12][seed % 5]);
        let mut bout = Bout::of_bots(party.clone().with(&options).unwrap(), &seats, seed as u64);
        while !bout.world.is_over() {
            bout.tick();
            if bout.now.tick.is_multiple_of(997) {
                assert_valid(&snapshot_of(&bout.world), 37.0);
                let loaded = World::load_state(bout.world.rules().clone(), &bout.world.save_state());
                assert_eq!(loaded.map(|world| world.hash()), Ok(bout.world.hash()), "{stage} {mode:?}");
            }
        }
        assert!(bout.world.round_lengths().iter().all(|&ticks| ticks <= 12_000), "{stage} {mode:?}");
    }
}

#[test]
fn every_mode_takes_in_a_newcomer_and_ends_when_all_but_one_have_left() {
    for &mode in GameMode::ALL {
        let mut bout = in_mode(mode.key(), &[0, 1, 2], 1);
        bout.until(has_begun);
        sim::step_with(&mut bout.world, &[Command::Join { entrant: None }], &[], &mut Vec::new());
        bout.tick();
        let teams = BTreeSet::from_iter(bout.now.warlocks.iter().map(|warlock| warlock.team));
        let has_two_teams = matches!(mode, GameMode::Shuffle | GameMode::Avatar | GameMode::King);
        assert!(bout.warlock(3).alive && teams.len() == if has_two_teams { 2 } else { 4 }, "{mode:?}");
        sim::step_with(&mut bout.world, &[0, 1, 2].map(|seat| Command::Leave { seat }), &[], &mut Vec::new());
        bout.finish(|_| {});
        assert_eq!(bout.world.winner(), Some(3), "{mode:?}");
    }
}

#[test]
fn a_shuffle_has_even_teams_that_change_each_round_and_one_winner() {
    let mut bout = in_mode("shuffle", &[0, 0, 0, 1, 1, 1], 1);
    let mut partners: Vec<Vec<bool>> = Vec::new();
    bout.finish(|now| {
        if has_begun(now) && !now.contest.is_deciding() {
            let allies = |seat: usize| now.warlocks.iter().map(move |it| it.team == now.warlocks[seat].team);
            assert_eq!(BTreeSet::from_iter((0..6).map(|seat| allies(seat).filter(|&is| is).count())).len(), 1);
            partners.push((0..6).flat_map(allies).collect());
        }
    });
    assert!(partners.len() == 4 && partners.windows(2).all(|pair| pair[0] != pair[1]));
    let best = bout.now.scores[bout.world.winner().unwrap()].points;
    assert_eq!(bout.now.scores.iter().filter(|score| score.points >= best).count(), 1);
}

#[test]
fn in_a_deathmatch_the_dead_return_sheltered_the_floor_lasts_and_only_kills_count() {
    let mut bout = in_mode("deathmatch", FOUR, 1);
    let Event::Death { warlock, .. } = bout.until_event(|event| matches!(event, Event::Death { .. })) else { panic!() };
    let died = bout.now.tick;
    bout.until(|now| now.warlocks[warlock].alive);
    let back = bout.warlock(warlock);
    assert!((300..=310).contains(&(bout.now.tick - died)) && back.sheltered && !back.in_lava && back.health == 100.0);
    bout.until(|now| now.progress.round == 4 && round_winner(now).is_some());
    assert_eq!(bout.world.round_lengths(), [6000; 4]);
    assert!(bout.now.scores.iter().all(|score| score.points == score.kills));
    assert_eq!(bout.count(|event| matches!(event, Event::FloorShrank | Event::SuddenDeath)), 0);
}

#[test]
fn the_avatar_is_a_lone_giant_and_whoever_hurt_it_most_is_the_next() {
    let mut bout = in_mode("avatar", FOUR, 1);
    let avatar = |now: &Snapshot| (0..4).find(|&seat| now.contest.is_champion(seat)).unwrap();
    bout.until(has_begun);
    for _ in 0..3 {
        let seat = avatar(&bout.now);
        let giant = *bout.warlock(seat);
        assert!(giant.full_health == 300.0 && giant.growth > 0.4);
        assert_eq!(bout.now.warlocks.iter().filter(|warlock| warlock.team == giant.team).count(), 1);
        bout.until(|now| round_winner(now).is_some());
        let tallies = bout.now.contest.tallies;
        let most = (0..4).filter(|&hunter| hunter != seat).map(|hunter| tallies[hunter]).max();
        bout.until(has_begun);
        assert_eq!(Some(tallies[avatar(&bout.now)]), most);
    }
}

#[test]
fn a_kings_death_halves_the_health_of_its_team_and_the_crown_goes_round() {
    let mut bout = in_mode("king", &[0, 1, 2, 3, 4, 5], 2);
    let (mut kings, mut mourners) = (BTreeSet::new(), 0);
    let mut before = bout.now.clone();
    bout.finish(|now| {
        kings.extend((0..6).filter(|&seat| now.contest.is_champion(seat)));
        for event in &now.events {
            if let Event::Death { warlock: king, .. } = *event
                && now.contest.is_champion(king)
            {
                for subject in (king % 2..6).step_by(2).filter(|&seat| now.warlocks[seat].alive) {
                    assert!(now.warlocks[subject].health <= 0.51 * before.warlocks[subject].health);
                    mourners += 1;
                }
            }
        }
        before.clone_from(now);
    });
    assert!(mourners > 0 && kings.len() == 6);
}

#[test]
fn only_a_side_that_is_alone_on_the_hill_gains_and_the_most_time_wins() {
    let mut bout = in_mode("hill", FOUR, 1);
    let (mut tallies, mut places) = ([0; 12], BTreeSet::new());
    bout.finish(|now| {
        let Some(hill) = now.contest.hill else { return tallies = [0; 12] };
        places.insert(hill.next.as_ivec2().to_array());
        for seat in (0..4).filter(|&seat| now.contest.tallies[seat] > tallies[seat]) {
            let is_on_it = |it: usize| {
                let warlock = &now.warlocks[it];
                warlock.alive && !warlock.in_lava && warlock.position.truncate().distance(hill.at) <= hill.radius
            };
            assert!(hill.holder == Some(seat) && (0..4).all(|other| other == seat || !is_on_it(other)));
        }
        tallies = now.contest.tallies;
        if let Some(Some(winner)) = round_winner(now) {
            assert_eq!(tallies.iter().filter(|&&tally| tally >= tallies[winner]).count(), 1);
        }
    });
    assert!(places.len() >= 12 && bout.count(|event| matches!(event, Event::HillTaken { .. })) > 8);
}

#[test]
fn a_smaller_side_is_tougher_only_where_the_rules_say_so() {
    for (layer, health) in [("", [100.0, 100.0, 200.0]), ("match.evens_teams = false", [100.0; 3])] {
        let mut bout = Bout::of_bots(party_with(layer), &[0, 0, 1], 1);
        bout.until(has_begun);
        assert_eq!([0, 1, 2].map(|seat| bout.warlock(seat).full_health), health);
    }
}

#[test]
fn only_the_tied_fight_a_deciding_round_and_its_last_survivor_wins_the_match() {
    let mut deciders = 0;
    for seed in 0..30 {
        let mut bout = Bout::of_bots(party_with("rounds.count = 1\nscore.round = 0"), FOUR, seed);
        bout.until(|now| matches!(now.progress.phase, Phase::MatchOver { .. }) || now.contest.is_deciding());
        if bout.world.is_over() {
            continue;
        }
        deciders += 1;
        let best = bout.now.scores.iter().map(|score| score.points).max();
        for seat in 0..4 {
            let is_tied = Some(bout.now.scores[seat].points) == best;
            assert_eq!((bout.warlock(seat).alive, bout.warlock(seat).ghost), (is_tied, !is_tied));
        }
        bout.until(|now| round_winner(now).is_some());
        let survivor = round_winner(&bout.now).flatten();
        assert!(bout.now.round_age() < 4500 && bout.now.contest.is_sudden_death(bout.now.tick));
        bout.finish(|_| {});
        assert!(survivor.is_none() || bout.world.winner() == survivor);
    }
    assert!(deciders >= 3);
}

#[test]
fn a_champion_who_leaves_in_the_draft_is_replaced() {
    for mode in ["avatar", "king"] {
        let mut bout = in_mode(mode, &[0, 1, 2, 3, 4, 5], 1);
        let champions = |now: &Snapshot| Vec::from_iter((0..6).filter(|&seat| now.contest.is_champion(seat)));
        let before = champions(&bout.now);
        sim::step_with(&mut bout.world, &[Command::Leave { seat: before[0] }], &[], &mut Vec::new());
        bout.until(has_begun);
        let after = champions(&bout.now);
        assert!(after.len() == before.len() && !after.contains(&before[0]) && round_winner(&bout.now).is_none());
    }
}
