//! The drawing of each spell, item and emblem, in strokes on a grid from -10 to 10, so that it is sharp at any size.

use std::f32::consts::{PI, TAU};

use Mark::{Arc, Dot, Fill, Line};
use cinderlock_game::{Item, Spell, Ware};
use egui::{Color32, Vec2};

use super::theme::{ASH, BRASS, FLAME, GOLD, opaque};
use crate::config::Emblem;
use crate::content::spell_colour;

type Point = [i8; 2];

pub(super) enum Mark {
    Line(&'static [Point]),
    Fill(&'static [Point]),
    /// A centre and a radius.
    Dot(Point, f32),
    /// A centre, a radius, and the hours on a clock's face that it runs from and to.
    Arc(Point, f32, i8, i8),
}

pub(super) struct Pictogram {
    pub marks: &'static [Mark],
    pub colour: Color32,
}

/// A mark as a polyline, for the rasteriser to measure distances to.
pub(super) struct Outline {
    pub points: Vec<Vec2>,
    /// How far the ink reaches beyond the line.
    pub spread: f32,
    pub is_filled: bool,
}

const TONGUES: &[Point] = &[
    [1, -10],
    [3, -5],
    [4, -2],
    [6, -4],
    [7, 1],
    [6, 6],
    [3, 9],
    [-1, 9],
    [-5, 7],
    [-7, 3],
    [-6, -3],
    [-4, -1],
    [-3, -6],
];
const BOOT: &[Point] = &[[-6, -8], [1, -8], [1, 1], [8, 4], [8, 8], [-6, 8]];
const HEART: &[Point] = &[[0, -3], [3, -7], [7, -6], [8, -2], [0, 8], [-8, -2], [-7, -6], [-3, -7]];
const HOURGLASS: &[Mark] = &[Line(&[[-6, -8], [6, -8], [-6, 8], [6, 8], [-6, -8]]), Fill(&[[0, 2], [4, 7], [-4, 7]])];

fn spell_marks(spell: Spell) -> &'static [Mark] {
    match spell {
        Spell::Fireball => &[Fill(TONGUES)],
        Spell::Scourge => &[Fill(&[
            [0, -10],
            [2, -4],
            [7, -7],
            [4, -2],
            [10, 0],
            [4, 2],
            [7, 7],
            [2, 4],
            [0, 10],
            [-2, 4],
            [-7, 7],
            [-4, 2],
            [-10, 0],
            [-4, -2],
            [-7, -7],
            [-2, -4],
        ])],
        Spell::Lightning => &[Fill(&[[4, -10], [2, -2], [7, -2], [-4, 10], [-2, 2], [-7, 2]])],
        Spell::Homing => &[
            Arc([0, 0], 6.0, 0, 12),
            Dot([0, 0], 2.4),
            Line(&[[0, -10], [0, -6]]),
            Line(&[[0, 10], [0, 6]]),
            Line(&[[-10, 0], [-6, 0]]),
            Line(&[[10, 0], [6, 0]]),
        ],
        Spell::Boomerang => &[Fill(&[[8, -8], [8, 6], [5, 9], [2, -2], [-9, -5], [-6, -8]])],
        Spell::Teleport => {
            &[Arc([-5, 5], 3.5, 0, 12), Dot([5, -5], 4.5), Dot([-1, 1], 1.1), Dot([-6, -6], 1.2), Dot([6, 6], 1.2)]
        }
        Spell::Thrust => &[
            Fill(&[[10, 0], [0, 8], [2, 0], [0, -8]]),
            Line(&[[-9, 0], [-1, 0]]),
            Line(&[[-7, -5], [-3, -5]]),
            Line(&[[-7, 5], [-3, 5]]),
        ],
        Spell::Swap => &[
            Line(&[[-8, -4], [4, -4]]),
            Fill(&[[9, -4], [3, 0], [3, -8]]),
            Line(&[[8, 5], [-4, 5]]),
            Fill(&[[-9, 5], [-3, 1], [-3, 9]]),
        ],
        Spell::Drain => &[Fill(&[[0, -10], [5, 1], [-5, 1]]), Dot([0, 3], 5.6)],
        Spell::FireSpray => &[
            Line(&[[-8, 8], [-5, -4]]),
            Line(&[[-8, 8], [2, -2]]),
            Line(&[[-8, 8], [4, 5]]),
            Dot([-4, -7], 2.6),
            Dot([5, -5], 2.6),
            Dot([7, 4], 2.6),
        ],
        Spell::Bouncer => &[Line(&[[-9, -6], [-4, 7], [1, -3], [4, 5], [6, -1]]), Dot([7, -5], 3.2)],
        Spell::Meteor => {
            &[Dot([-3, 4], 5.5), Line(&[[1, -1], [8, -9]]), Line(&[[-4, -3], [1, -9]]), Line(&[[4, 4], [9, -2]])]
        }
        Spell::Splitter => &[
            Dot([0, 6], 3.6),
            Fill(&[[0, -10], [2, -5], [0, 0], [-2, -5]]),
            Fill(&[[9, -7], [8, -2], [4, 1], [4, -4]]),
            Fill(&[[-9, -7], [-8, -2], [-4, 1], [-4, -4]]),
        ],
        Spell::Shield => &[Fill(&[[0, -9], [8, -6], [7, 3], [0, 10], [-7, 3], [-8, -6]])],
        Spell::TimeShift => {
            &[Arc([0, 0], 8.0, -2, 8), Fill(&[[-9, 1], [-10, -7], [-3, -3]]), Line(&[[0, -5], [0, 0], [4, 2]])]
        }
        Spell::Rush => &[Line(&[[-7, 0], [0, -7], [7, 0]]), Line(&[[-7, 7], [0, 0], [7, 7]])],
        Spell::Link => &[Arc([-5, 5], 4.0, 0, 12), Arc([5, -5], 4.0, 0, 12), Line(&[[-4, 4], [4, -4]])],
        Spell::Gravity => &[
            Dot([0, 0], 3.0),
            Arc([1, 0], 6.0, 0, 5),
            Arc([-1, 0], 6.0, 6, 11),
            Arc([0, 0], 9.5, 4, 7),
            Arc([0, 0], 9.5, 10, 13),
        ],
        Spell::Entangle => &[
            Line(&[[0, 10], [-1, 3], [1, -3], [0, -9]]),
            Fill(&[[1, 0], [4, -6], [9, -7], [7, -1]]),
            Fill(&[[-1, 5], [-4, -1], [-9, -2], [-7, 4]]),
        ],
        // Wind Walk and the gust.
        _ => &[Line(&[[-9, -2], [3, -2]]), Arc([3, -5], 3.0, -3, 6), Line(&[[-6, 3], [6, 3]]), Arc([6, 6], 3.0, 0, 9)],
    }
}

fn of_item(item: Item) -> Pictogram {
    const STEEL: Color32 = Color32::from_rgb(190, 200, 215);
    const BLOOD: Color32 = Color32::from_rgb(235, 70, 80);
    const CHAIN: Mark = Line(&[[-7, -9], [0, -1], [7, -9]]);
    let (marks, colour): (&[Mark], _) = match item {
        Item::Boots => (&[Fill(BOOT)], BRASS),
        Item::Cape => {
            (&[Fill(&[[-3, -8], [3, -8], [9, 8], [3, 6], [0, 9], [-3, 6], [-9, 8]])], Color32::from_rgb(90, 200, 120))
        }
        Item::Pendant => (&[CHAIN, Dot([0, 4], 5.0)], GOLD),
        Item::Helmet => (
            &[Fill(&[
                [0, -9],
                [6, -6],
                [8, 0],
                [8, 8],
                [4, 0],
                [1, 0],
                [0, 5],
                [-1, 0],
                [-4, 0],
                [-8, 8],
                [-8, 0],
                [-6, -6],
            ])],
            STEEL,
        ),
        Item::CursedPendant => (&[CHAIN, Fill(&[[0, -2], [5, 4], [0, 10], [-5, 4]])], Color32::from_rgb(180, 100, 255)),
        Item::PocketWatch => (&[Arc([0, 2], 7.0, 0, 12), Line(&[[0, -2], [0, 2], [3, 3]]), Dot([0, -8], 2.0)], GOLD),
        Item::BloodSword => (
            &[
                Fill(&[[9, -9], [8, -5], [-1, 4], [-4, 1], [5, -8]]),
                Line(&[[-7, 0], [0, 7]]),
                Line(&[[-3, 3], [-8, 8]]),
            ],
            BLOOD,
        ),
        Item::LavaTreads => (&[Fill(BOOT), Line(&[[5, 0], [4, -3], [6, -5], [5, -8]])], FLAME),
        Item::Duration => (HOURGLASS, STEEL),
        Item::Range => (&[Dot([-7, 0], 2.4), Arc([-7, 0], 8.0, 1, 5), Arc([-7, 0], 15.0, 2, 4)], STEEL),
        _ => (&[Fill(HEART)], BLOOD),
    };
    Pictogram { marks, colour }
}

pub(super) fn of_ware(ware: Ware) -> Pictogram {
    match ware {
        Ware::Spell(spell) => Pictogram { marks: spell_marks(spell), colour: opaque(spell_colour(spell)) },
        Ware::Item(item) => of_item(item),
        _ => Pictogram { marks: &[], colour: ASH },
    }
}

impl Mark {
    pub(super) fn outline(&self) -> Outline {
        const PEN_RADIUS: f32 = 1.05;
        let at = |point: &Point| Vec2::from(point.map(f32::from));
        match self {
            Line(points) => Outline { points: points.iter().map(at).collect(), spread: PEN_RADIUS, is_filled: false },
            Fill(points) => Outline { points: points.iter().map(at).collect(), spread: 0.3, is_filled: true },
            Dot(centre, radius) => Outline { points: vec![at(centre); 2], spread: *radius, is_filled: false },
            Arc(centre, radius, from, to) => {
                let half_hours = 2 * from..=2 * to;
                let points = half_hours.map(|half_hour| at(centre) + clock_hand(f32::from(half_hour) / 24.0) * *radius);
                Outline { points: points.collect(), spread: PEN_RADIUS, is_filled: false }
            }
        }
    }
}

/// An emblem is a star or a polygon, with a corner at each point and one between.
pub(super) fn emblem_outline(Emblem { points, waist, turn_deg, .. }: Emblem, spread: f32) -> Outline {
    let inner = waist * (PI / f32::from(points)).cos();
    // Spiky shapes are drawn larger, so that all weigh about the same.
    let radius = 12.5 - 4.0 * inner;
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * inner };
        clock_hand(turn_deg / 360.0 + f32::from(index) / f32::from(2 * points)) * reach
    };
    Outline { points: (0..2 * points).map(corner).collect(), spread, is_filled: true }
}

/// The direction `turns` clockwise from straight up.
pub(super) fn clock_hand(turns: f32) -> Vec2 {
    Vec2::angled((turns - 0.25) * TAU)
}
