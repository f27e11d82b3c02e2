//! What a tick of twelve warlocks costs, with its bots and without.

use cinderlock_game::sim::step;
use cinderlock_game::{Bot, Growth, Level, MAX_SEATS, Options, Rules, World};
use criterion::{BatchSize, Criterion, Throughput};

/// The first 20 s of a round, before many have died.
const TICKS: u64 = 2000;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut six_spells_each = Options::default();
    six_spells_each.growth = Some(Growth::Random);
    let rules = Rules::party().with(&six_spells_each).expect("no stage is named");
    let start = || World::new(rules.clone(), MAX_SEATS, 1);
    let fight = |world: &mut World| {
        let mut bots: [Bot; MAX_SEATS] = std::array::from_fn(|seat| Bot::new(Level::Hard, seat, 1));
        let mut script = Vec::new();
        let mut events = Vec::new();
        for _ in 0..TICKS {
            events.clear();
            let inputs = script.push_mut(bots.each_mut().map(|bot| bot.decide(world)));
            step(world, inputs, &mut events);
        }
        script
    };
    let script = fight(&mut start());
    let mut events = Vec::new();
    let mut repeat = |world: &mut World| {
        for inputs in &script {
            events.clear();
            step(world, inputs, &mut events);
        }
    };
    (criterion.benchmark_group("2000 ticks").throughput(Throughput::Elements(TICKS)))
        .bench_function("with bots", |bench| bench.iter_batched_ref(start, fight, BatchSize::SmallInput))
        .bench_function("without", |bench| bench.iter_batched_ref(start, &mut repeat, BatchSize::SmallInput));
    criterion.final_summary();
}
