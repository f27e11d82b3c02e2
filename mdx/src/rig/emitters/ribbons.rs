//! Ribbons: edges that are left behind a node and joined into a strip.

use std::collections::VecDeque;

use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::{Grid, Quad, Step};
use crate::Ribbon;
use crate::rig::curve::Curve;
use crate::rig::materials::Tint;
use crate::rig::timeline::Timeline;

#[derive(Clone, Debug)]
pub(super) struct Streamer {
    pub slot: usize,
    /// Seconds from one edge to the next.
    interval: f32,
    life: f32,
    gravity: f32,
    grid: Grid,
    visibility: Curve<f32>,
    above: Curve<f32>,
    below: Curve<f32>,
    cell: Curve<u32>,
    tint: Tint,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// Newest first. While the ribbon shows, the first is carried along by the node.
    edges: VecDeque<Edge>,
    /// Seconds since an edge was last let go, or `None` while the ribbon is hidden.
    since_last: Option<f32>,
    colour: Vec4,
    cell: u32,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    /// Above and below.
    ends: [Vec3; 2],
    age: f32,
    /// False for the first edge after the ribbon was hidden.
    joins_older: bool,
}

impl Trail {
    pub(super) fn count(&self) -> usize {
        self.edges.len()
    }
}

impl Streamer {
    pub(super) fn new(ribbon: &Ribbon, slot: usize, timeline: &Timeline) -> Self {
        Self {
            slot,
            interval: 1.0 / ribbon.rate as f32,
            life: ribbon.life,
            gravity: ribbon.gravity,
            grid: Grid::new(ribbon.columns, ribbon.rows),
            visibility: Curve::visibility(ribbon.visibility.as_ref(), timeline),
            above: Curve::of(&ribbon.height_above, timeline),
            below: Curve::of(&ribbon.height_below, timeline),
            cell: Curve::of(&ribbon.texture_slot, timeline),
            // Unlike a geoset, a ribbon keeps its fixed alpha where it has no keys: models hide trails that way.
            tint: Tint::new(ribbon.colour.fixed, &ribbon.colour, Curve::of(&ribbon.alpha, timeline), timeline),
        }
    }

    /// `node` goes from the ribbon's own space, about its pivot, to the world's.
    pub(super) fn advance(&self, trail: &mut Trail, node: Affine3A, step: &mut Step) {
        trail.edges.retain_mut(|edge| {
            edge.age += step.seconds;
            edge.ends.iter_mut().for_each(|end| end.z -= self.gravity * edge.age * step.seconds);
            edge.age < self.life
        });
        (trail.colour, trail.cell) = (self.tint.sample(step.now), self.cell.sample(step.now));
        if self.visibility.sample(step.now) <= 0.0 || step.room < 2 || self.interval.is_infinite() {
            trail.since_last = None;
            return;
        }

        let ends = [self.above.sample(step.now), -self.below.sample(step.now)]
            .map(|height| node.transform_point3(Vec3::Y * height));
        let mut leave = |edges: &mut VecDeque<Edge>, joins_older| {
            edges.push_front(Edge { ends, age: 0.0, joins_older });
            step.room -= 1;
        };
        match trail.since_last.filter(|_| !trail.edges.is_empty()) {
            None => {
                leave(&mut trail.edges, false);
                leave(&mut trail.edges, true);
            }
            Some(waited) if waited >= self.interval => leave(&mut trail.edges, true),
            Some(_) => trail.edges[0] = Edge { ends, age: 0.0, joins_older: true },
        }
        trail.since_last = Some(trail.since_last.unwrap_or(0.0) % self.interval + step.seconds);
    }

    pub(super) fn quads(&self, trail: &Trail, mut add: impl FnMut(Quad)) {
        let Some((newest, oldest)) = trail.edges.front().zip(trail.edges.back()) else { return };
        let along = |edge: &Edge| (edge.age - newest.age) / (oldest.age - newest.age).max(1e-6);
        for (newer, older) in trail.edges.iter().zip(trail.edges.iter().skip(1)).filter(|(newer, _)| newer.joins_older)
        {
            add(Quad {
                corners: [newer.ends[0], older.ends[0], newer.ends[1], older.ends[1]],
                part: [Vec2::new(along(newer), 0.0), Vec2::new(along(older), 1.0)],
                cell: self.grid.cell(trail.cell),
                colour: trail.colour,
            });
        }
    }
}
