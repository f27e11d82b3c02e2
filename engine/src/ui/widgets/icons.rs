//! A picture for each spell and item, drawn in strokes on a grid from -10 to 10, so that it is sharp at any size.

use std::f32::consts::PI;

use cinderlock_game::{Item, Spell, Ware};
use egui::{Color32, Pos2, Vec2};

use super::canvas::*;
use super::icon_atlas::AtlasIcon;
use crate::config::Emblem;
use crate::content::spell_colour;

type Point = [i8; 2];

pub(crate) enum Mark {
    Line(&'static [Point]),

    Fill(&'static [Point]),
    Dot(Point, f32),
    /// Clockwise from and to these twelfths of a turn, with 0 at the top.
    Arc(Point, f32, i8, i8),
}
use Mark::*;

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

fn item_marks(item: Item) -> (&'static [Mark], Color32) {
    const STEEL: Color32 = Color32::from_rgb(190, 200, 215);
    const BLOOD: Color32 = Color32::from_rgb(235, 70, 80);
    const CHAIN: Mark = Line(&[[-7, -9], [0, -1], [7, -9]]);
    match item {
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
    }
}

/// Its own colour.
pub(crate) fn colour(ware: Ware) -> Color32 {
    look(ware).1
}

fn look(ware: Ware) -> (&'static [Mark], Color32) {
    match ware {
        Ware::Spell(spell) => (spell_marks(spell), opaque(spell_colour(spell))),
        Ware::Item(item) => item_marks(item),
        _ => (&[], ASH),
    }
}

pub(crate) fn marks(ware: Ware) -> &'static [Mark] {
    look(ware).0
}

impl Mark {
    /// With how far the ink reaches beyond it, and whether it is filled.
    pub(crate) fn outline(&self) -> (Vec<Vec2>, f32, bool) {
        const PEN: f32 = 1.05;
        let at = |point: &Point| Vec2::from(point.map(f32::from));
        match self {
            Line(points) => (points.iter().map(at).collect(), PEN, false),
            Fill(points) => (points.iter().map(at).collect(), 0.3, true),
            Dot(middle, size) => (vec![at(middle); 2], *size, false),
            Arc(middle, size, from, to) => {
                let points = (2 * from..=2 * to).map(|step| at(middle) + clock_hand(f32::from(step) / 24.0) * *size);
                (points.collect(), PEN, false)
            }
        }
    }
}

pub(crate) fn star(Emblem { points, waist, turn_deg, .. }: Emblem) -> Vec<Vec2> {
    let inner = waist * (PI / f32::from(points)).cos();
    // Spiky shapes are drawn larger, so that all weigh about the same.
    let radius = 12.5 - 4.0 * inner;
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * inner };
        clock_hand(turn_deg / 360.0 + f32::from(index) / f32::from(2 * points)) * reach
    };
    (0..2 * points).map(corner).collect()
}

pub(crate) fn draw(canvas: &Canvas, ware: Ware, centre: Pos2, radius: f32, lit: bool) {
    canvas.atlas_icon(
        AtlasIcon::Icon(ware),
        centre,
        radius,
        colour(ware).lerp_to_gamma(INK, if lit { 0.0 } else { 0.5 }),
    );
}
