//! What fog and pathing cost.

use std::hint::black_box;

use cinderlock_game::unstable::{CostField, Fog, Router};
use criterion::Criterion;
use glam::{IVec2, ivec2};

const FOG_SIDE: usize = 256;
const VIEWERS_PER_TEAM: usize = 80;

/// Times the fog of two teams, on a grid where one square in twenty blocks sight.
/// A moving viewer changes square in every update.
fn fog(criterion: &mut Criterion) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut squares =
        |count| -> Vec<[usize; 2]> { (0..count).map(|_| [(); 2].map(|()| random.usize(..FOG_SIDE))).collect() };
    let mut fog = Fog::new(FOG_SIDE);
    fog.block(squares(FOG_SIDE * FOG_SIDE / 20));
    let mut teams = [(); 2].map(|()| (fog.clone(), squares(VIEWERS_PER_TEAM)));
    for (name, stride) in [("fog/160 moving viewers", 1), ("fog/160 still viewers", 0)] {
        criterion.bench_function(name, |bench| {
            bench.iter(|| {
                for (fog, viewers) in &mut teams {
                    for [x, _] in viewers.iter_mut() {
                        *x = (*x + stride) % FOG_SIDE;
                    }
                    black_box(fog).update(viewers.iter().copied());
                }
            });
        });
    }
}

/// Times paths across a hall of 32 squares, through walls whose gaps lie at alternate ends.
fn pathing(criterion: &mut Criterion) {
    let is_wall = |square: IVec2| square.x % 6 == 0 && square.y * if square.x % 12 == 0 { 1 } else { -1 } < 12;
    let move_cost = |square: IVec2| (square.abs().max_element() <= 16 && !is_wall(square)).then_some(1);
    let mut ends = [ivec2(-15, -15), ivec2(15, 15)];
    let mut router = Router::default();
    let mut path = Vec::new();
    criterion.bench_function("pathing/A*", |bench| {
        bench.iter(|| router.find(16, black_box(ends[0]), ends[1], move_cost, &mut path).expect("there is a way"));
    });
    let mut field = CostField::default();
    criterion.bench_function("pathing/cost field", |bench| {
        bench.iter(|| {
            ends.reverse();
            field.aim_at(ends[0], move_cost);
            field.cost(ends[1]).expect("there is a way")
        });
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    fog(&mut criterion);
    pathing(&mut criterion);
    criterion.final_summary();
}
