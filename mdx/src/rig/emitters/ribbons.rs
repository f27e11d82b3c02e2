//! Ribbons: edges that are left behind a node and joined into a strip.

use std::collections::VecDeque;

use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::quad::{Quad, SpriteSheet};
use super::step::Step;
use crate::Ribbon;
use crate::rig::curve::Curve;
use crate::rig::hierarchy::Hierarchy;
use crate::rig::timeline::Timeline;
use crate::rig::tint::TintCurves;

/// A strip starts with an edge that stays behind and one that follows the node.
const EDGES_TO_START: usize = 2;

/// A [`Ribbon`] prepared for simulation.
#[derive(Clone, Debug)]
pub(super) struct RibbonEmitter {
    pub slot: usize,
    seconds_per_edge: f32,
    lifespan: f32,
    gravity: f32,
    sheet: SpriteSheet,
    visibility: Curve<f32>,
    height_above: Curve<f32>,
    height_below: Curve<f32>,
    cell: Curve<u32>,
    tint: TintCurves,
}

/// The living edges of one ribbon of one actor.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// The newest is first. While the ribbon shows, that one follows the node.
    edges: VecDeque<Edge>,
    /// This is `None` while the ribbon is hidden.
    seconds_since_edge: Option<f32>,
    colour: Vec4,
    cell: u32,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    top: Vec3,
    bottom: Vec3,
    age: f32,
    /// This is false for the first edge after the ribbon was hidden.
    joins_older: bool,
}

impl Trail {
    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    fn push(&mut self, edge: Edge, step: &mut Step) {
        self.edges.push_front(edge);
        step.budget -= 1;
    }
}

impl RibbonEmitter {
    pub(super) fn new(ribbon: &Ribbon, hierarchy: &Hierarchy, timeline: &Timeline) -> Self {
        Self {
            slot: hierarchy.slot_of(&ribbon.node),
            seconds_per_edge: 1.0 / ribbon.rate as f32,
            lifespan: ribbon.life,
            gravity: ribbon.gravity,
            sheet: SpriteSheet::new(ribbon.columns, ribbon.rows),
            visibility: Curve::visibility(ribbon.visibility.as_ref(), timeline),
            height_above: Curve::of(&ribbon.height_above, timeline),
            height_below: Curve::of(&ribbon.height_below, timeline),
            cell: Curve::of(&ribbon.texture_slot, timeline),
            tint: TintCurves::of_ribbon(ribbon, timeline),
        }
    }

    pub(super) fn advance(&self, trail: &mut Trail, node_to_world: Affine3A, step: &mut Step) {
        trail.edges.retain_mut(|edge| {
            edge.age += step.seconds;
            let fall = self.gravity * edge.age * step.seconds;
            edge.top.z -= fall;
            edge.bottom.z -= fall;
            edge.age < self.lifespan
        });
        trail.colour = self.tint.sample(step.now);
        trail.cell = self.cell.sample(step.now);
        let is_hidden = self.visibility.sample(step.now) <= 0.0;
        if is_hidden || step.budget < EDGES_TO_START || self.seconds_per_edge.is_infinite() {
            trail.seconds_since_edge = None;
            return;
        }

        let edge = Edge {
            top: node_to_world.transform_point3(Vec3::Y * self.height_above.sample(step.now)),
            bottom: node_to_world.transform_point3(Vec3::Y * -self.height_below.sample(step.now)),
            age: 0.0,
            joins_older: true,
        };
        let waited = trail.seconds_since_edge.unwrap_or(0.0);
        if trail.seconds_since_edge.is_none() || trail.edges.is_empty() {
            trail.push(Edge { joins_older: false, ..edge }, step);
            trail.push(edge, step);
        } else if waited >= self.seconds_per_edge {
            trail.push(edge, step);
        } else {
            trail.edges[0] = edge;
        }
        trail.seconds_since_edge = Some(waited % self.seconds_per_edge + step.seconds);
    }

    pub(super) fn quads(&self, trail: &Trail, mut add: impl FnMut(Quad)) {
        const SHORTEST_AGE_SPAN: f32 = 1e-6;
        let (Some(newest), Some(oldest)) = (trail.edges.front(), trail.edges.back()) else { return };
        let age_span = (oldest.age - newest.age).max(SHORTEST_AGE_SPAN);
        let u = |edge: &Edge| (edge.age - newest.age) / age_span;
        for (newer, older) in trail.edges.iter().zip(trail.edges.iter().skip(1)) {
            if newer.joins_older {
                add(Quad {
                    corners: [newer.top, older.top, newer.bottom, older.bottom],
                    part: [Vec2::new(u(newer), 0.0), Vec2::new(u(older), 1.0)],
                    cell: self.sheet.cell(trail.cell),
                    colour: trail.colour,
                });
            }
        }
    }
}
