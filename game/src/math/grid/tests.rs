//! The fast ways agree with the plain ones.

use std::collections::BTreeMap;

use glam::ivec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cost_field::CostField;
use super::fog::Fog;
use super::router::Router;
use super::summed_area::SummedAreaTable;
use super::*;
use crate::math::float::Bounds;

fn scatter(rng: &mut fastrand::Rng, percent: u8) -> Squares {
    let mut squares = Squares::default();
    all_squares().filter(|_| rng.u8(..100) < percent).for_each(|square| squares.insert(square));
    squares
}

fn any_square(rng: &mut fastrand::Rng) -> IVec2 {
    ivec2(rng.i32(-HALF..HALF), rng.i32(-HALF..HALF))
}

/// With no heap and none of the grid's helpers.
fn dijkstra(from: IVec2, to: IVec2, move_cost: impl Fn(IVec2) -> Option<u32>) -> Option<u32> {
    let (mut open, mut closed) = (BTreeMap::from([(from.to_array(), 0)]), Squares::default());
    loop {
        let (here, cost) =
            open.iter().min_by_key(|(_, cost)| **cost).map(|(here, cost)| (IVec2::from(*here), *cost))?;
        if here == to {
            return Some(cost);
        }
        open.remove(&here.to_array());
        closed.insert(here);
        for next in around(here, 1).filter(|next| !closed.contains(*next)) {
            if let (Some(move_cost), Some(_), Some(_)) =
                (move_cost(next), move_cost(ivec2(here.x, next.y)), move_cost(ivec2(next.x, here.y)))
            {
                let further = cost + move_cost * if here.x == next.x || here.y == next.y { 3 } else { 5 };
                open.entry(next.to_array()).and_modify(|known| *known = further.min(*known)).or_insert(further);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_star_and_the_cost_field_agree_with_a_plain_dijkstra(seed: u64, percent in 0..40_u8) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (walls, lava, from, to) = (scatter(rng, percent), scatter(rng, 20), any_square(rng), any_square(rng));
        let is_open = |square| index_of(square).is_some() && (square == from || !walls.contains(square));
        let move_cost = |square| is_open(square).then_some(if lava.contains(square) { 12 } else { 1 });
        let (expected, mut field) = (dijkstra(from, to, move_cost), CostField::default());
        field.aim_at(to, move_cost);
        prop_assert_eq!(field.cost(from), expected);
        prop_assert_eq!(Router::default().find(HALF, from, to, move_cost, &mut Vec::new()), expected);
    }

    #[test]
    fn the_summed_area_table_agrees_with_counting(seed: u64, percent in 0..=100_u8) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (squares, a, b, mut areas) = (scatter(rng, percent), any_square(rng), any_square(rng), SummedAreaTable::default());
        areas.rebuild(&squares);
        let counted = rectangle(a.min(b), a.max(b)).filter(|square| squares.contains(*square)).count();
        prop_assert_eq!(areas.count(a.min(b), a.max(b)), Some(counted as u16));
        prop_assert_eq!(areas.count(a, a + 32), None);
    }

    #[test]
    fn the_distance_to_some_squares_is_that_to_the_nearest(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (squares, position) = (scatter(rng, 3), (Vec2::new(rng.f32(), rng.f32()) - 0.5) * 2600.0);
        let gaps = squares.centres().map(|centre| ((position - centre).abs() - SQUARE_SIZE / 2.0).max(Vec2::ZERO).length());
        prop_assert!((gaps.fold(f32::MAX, f32::at_most) - squares.distance(position)).abs() < 0.01);
    }
}

fn seen(fog: &Fog, square: [usize; 2]) -> [bool; 2] {
    fog.row(square).map(|row| row & 1 == 1)
}

#[test]
fn a_wall_is_seen_along_its_whole_face_and_hides_what_is_behind_it() {
    let mut fog = Fog::new(100);
    fog.block((0..100).map(|x| [x, 51]));
    fog.update([[60, 50]].into_iter());
    assert!((50..=70).all(|x| seen(&fog, [x, 51]) == [true; 2] && seen(&fog, [x, 52]) == [false; 2]));
    assert_eq!([seen(&fog, [60, 37]), seen(&fog, [60, 36])], [[true; 2], [false; 2]]);
}

#[test]
fn what_is_left_behind_stays_explored_and_viewers_share_what_they_see() {
    let mut fog = Fog::new(100);
    fog.update([[5, 5], [60, 5]].into_iter());
    fog.update([[5, 90], [60, 5]].into_iter());
    assert_eq!(
        [[5, 5], [60, 5], [5, 90], [90, 90]].map(|square| seen(&fog, square)),
        [[false, true], [true; 2], [true; 2], [false; 2]]
    );
    assert_eq!(fog.looks(), 3, "the one that stood still looked again");
}
