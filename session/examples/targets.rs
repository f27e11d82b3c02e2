//! Measures online play on the fake link: `cargo run --release -p cinderlock-session --example targets [MATCHES]`.
//!
//! Times in seconds are virtual. Rollbacks are timed on this machine.

#[path = "../tests/online/party.rs"]
mod party;

use cinderlock_game::{Growth, Options, Rules};
use cinderlock_session::MatchSource;
use cinderlock_session::online::{Guest, NetStats, Status};
use party::{Party, bad_link, brawl, config, starting_with};

const TRIALS: u64 = 30;

fn play(rules: Rules, machines: usize, seed: u64) -> Vec<NetStats> {
    let mut party = Party::at_server(config(rules, 0, seed), starting_with(machines));
    for _ in 0..machines {
        party.join(1);
    }
    party.start();
    party.finish();
    party.running().map(Guest::stats).collect()
}

fn report(name: &str, stats: &[NetStats]) {
    let worst = |figure: fn(&NetStats) -> f64| stats.iter().map(figure).fold(0.0, f64::max);
    let sum = |count: fn(&NetStats) -> u32| stats.iter().map(count).sum::<u32>();
    let late = 100.0 * stats.iter().map(|stats| stats.late_inputs).sum::<f64>() / stats.len() as f64;
    println!("{name}, the worst of {} guests:", stats.len());
    println!("  late inputs {:.2}% (mean {late:.2}%)", 100.0 * worst(|stats| stats.late_inputs));
    println!(
        "  casts lost {} of {}, desyncs {}",
        sum(|stats| stats.lost_casts),
        sum(|stats| stats.casts),
        sum(|stats| stats.desyncs)
    );
    println!("  {:.0} kbit/s down, {:.0} up", worst(|stats| stats.kbit_down), worst(|stats| stats.kbit_up));
    println!(
        "  {:.1} ticks ahead, rollback p99 {:.3} ms",
        worst(|stats| stats.predicted_ticks),
        worst(|stats| stats.rollback_ms_p99)
    );
}

/// Times what `trial` does to a match of a hosting player and three guests.
fn time(name: &str, trial: impl Fn(&mut Party) -> f64) {
    let mut times = Vec::from_iter((0..TRIALS).map(|seed| {
        let mut party = Party::at_players(config(brawl(), 4, seed));
        for _ in 0..3 {
            let index = party.join_with(bad_link(), party.credentials());
            party.until(5.0, |party| party.guest(index).status() == Status::Playing);
        }
        (0..4).for_each(|index| party.seat_bots(index, 1));
        party.start();
        party.wait(5.0 + 0.07 * seed as f64);
        trial(&mut party)
    }));
    times.sort_by(f64::total_cmp);
    println!("{name}: median {:.2} s, worst {:.2} s of {TRIALS}", times[times.len() / 2], times[times.len() - 1]);
}

fn main() {
    let matches: u64 = std::env::args().nth(1).map_or(300, |count| count.parse().expect("a number of matches"));
    report("Twelve in a brawl", &Vec::from_iter((0..3).flat_map(|seed| play(brawl(), 12, seed))));

    let waves = Rules::siege().options().rounds.unwrap_or(1);
    let wave = |wave: u32| {
        let mut options = Options::default();
        (options.wave, options.rounds) = (Some(wave), Some(wave));
        play(Rules::siege().with(&options).expect("it names no hall"), 4, wave.into())
    };
    report("Four in each wave of the siege", &Vec::from_iter((1..=waves).flat_map(wave)));

    time("Into a running match", |party| {
        let late = party.join(1);
        party.until(30.0, |party| party.is_playing(late))
    });
    time("Back after an outage of 6 s", |party| {
        party.machines[2].wire.set_cut_off(true);
        party.wait(6.0);
        party.machines[2].wire.set_cut_off(false);
        party.until(30.0, |party| party.is_playing(2) && !party.guest(2).is_host())
    });
    time("A new host", |party| {
        party.kill(0);
        party.until(30.0, |party| {
            (1..4)
                .all(|index| party.is_playing(index) && party.guest(index).room().host == Some(party.guest(1).member()))
        })
    });
    time("A planted desync mended", |party| {
        party.machines[2].guest.plant_desync();
        party.until(30.0, |party| party.guest(2).stats().desyncs > 0 && !party.guest(2).snapshot().has_left(0))
    });

    let varied = |seed: u64| {
        let mut options = Options::default();
        options.growth = Some([Growth::Random, Growth::Draft, Growth::Shop][seed as usize % 3]);
        options.rounds = Some(1);
        let rules = match seed % 10 {
            0 => Rules::siege(),
            1 => Rules::classic(),
            _ => Rules::party(),
        };
        play(rules.with(&options).expect("it names no stage"), 2 + seed as usize % 3, seed)
    };
    report(&format!("{matches} matches of one round"), &Vec::from_iter((0..matches).flat_map(varied)));
}
