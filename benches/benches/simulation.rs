//! What the rules cost, bots included.

use cinderlock_game::{Bot, Growth, Level, MAX_SEATS, Options, Rules, World, step};
use criterion::{BatchSize, Criterion, Throughput};

const TICKS: u64 = 3000;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut six_spells_each = Options::default();
    six_spells_each.growth = Some(Growth::Random);
    let rules = Rules::party().with(&six_spells_each).expect("no stage is named");
    let start = || {
        let bots: [Bot; MAX_SEATS] = std::array::from_fn(|seat| Bot::new(Level::Hard, seat, 1));
        (World::new(rules.clone(), MAX_SEATS, 1), bots, Vec::new())
    };
    let fight = |(world, bots, events): &mut (World, [Bot; MAX_SEATS], Vec<_>)| {
        for _ in 0..TICKS {
            let inputs = bots.each_mut().map(|bot| bot.think(world));
            events.clear();
            step(world, &inputs, events);
        }
    };
    (criterion.benchmark_group("simulation").throughput(Throughput::Elements(TICKS)))
        .bench_function("30 s of twelve bots", |bench| bench.iter_batched_ref(start, fight, BatchSize::SmallInput));
    criterion.final_summary();
}
