//! A stage from above, drawn from its rules, so that a pack's stage has a picture too.

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Fixture, FixtureKind, Options, Rules, World};
use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::content::looks::BiomeLook;
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{BRASS, INK, PARCHMENT, opaque};

const ICE: Color32 = Color32::from_rgb(140, 205, 240);
const BUMPER: Color32 = Color32::from_rgb(235, 60, 60);
const PORTALS: [Color32; 2] = [Color32::from_rgb(60, 220, 255), Color32::from_rgb(255, 130, 40)];
/// Higher ground is paler, and white from this height.
const WHITEST_HEIGHT: f32 = 90.0;
/// Anything smaller would be lost.
const MIN_RADIUS: f32 = 1.8;

pub(super) struct Plan(Box<Snapshot>);

/// Draws in the stage's own units.
struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    centre: Pos2,
    scale: f32,
}

impl Pen<'_> {
    fn at(&self, place: glam::Vec2) -> Pos2 {
        self.centre + vec2(place.x, -place.y) * self.scale
    }

    fn disc(&self, place: glam::Vec2, radius: f32, colour: Color32) {
        self.canvas.add(Shape::circle_filled(self.at(place), (radius * self.scale).max(MIN_RADIUS), colour));
    }

    fn ring(&self, place: glam::Vec2, radius: f32, width: f32, colour: Color32) {
        let radius = (radius * self.scale - width).max(MIN_RADIUS);
        self.canvas.add(Shape::circle_stroke(self.at(place), radius, Stroke::new(width, colour)));
    }

    fn band(&self, ends: [glam::Vec2; 2], radius: f32, colour: Color32) {
        if ends[0] != ends[1] {
            let stroke = Stroke::new(2.0 * radius * self.scale, colour);
            self.canvas.add(Shape::line_segment(ends.map(|end| self.at(end)), stroke));
        }
    }

    /// All that is within `radius` of the line between `ends`.
    fn capsule(&self, ends: [glam::Vec2; 2], radius: f32, colour: Color32) {
        self.band(ends, radius, colour);
        for end in ends {
            self.disc(end, radius, colour);
        }
    }

    fn fixture(&self, fixture: &Fixture, stone: Color32, reach: f32) {
        let &Fixture { ends, radius, .. } = fixture;
        let dark = stone.lerp_to_gamma(INK, 0.6);
        match fixture.kind {
            FixtureKind::Ice => self.capsule(ends, radius, ICE),
            FixtureKind::Snow => self.capsule(ends, radius, Color32::WHITE),
            FixtureKind::Belt => self.band(ends, radius, dark),
            FixtureKind::Platform => {
                self.disc(ends[0], radius, stone.lerp_to_gamma(BRASS, 0.6));
                self.ring(ends[0], radius, 1.0, dark);
            }
            FixtureKind::Tile => self.ring(ends[0], radius, 0.6, dark),
            FixtureKind::Bumper => self.disc(ends[0], 1.3 * radius, BUMPER),
            FixtureKind::Portal => {
                for mouth in ends {
                    self.ring(mouth, 1.8 * radius, 2.0, PORTALS[fixture.index as usize % PORTALS.len()]);
                }
            }
            FixtureKind::Wind => {
                for (left, up) in [(-0.5, 0.6), (-0.7, 0.0), (-0.5, -0.6)] {
                    let tip = glam::vec2(left + 1.1, up) * reach;
                    for tail in [glam::vec2(-1.1, 0.0), glam::vec2(-0.2, 0.15), glam::vec2(-0.2, -0.15)] {
                        self.band([tip + tail * reach, tip], 0.025 * reach, Color32::WHITE);
                    }
                }
            }
            _ => {}
        }
    }
}

impl Plan {
    /// Returns `None` if `rules` have no such `stage`.
    pub(super) fn of(rules: &Rules, stage: &str) -> Option<Self> {
        let mut options = Options::default();
        (options.stage, options.variants) = (Some(stage.into()), Some(Vec::new()));
        let mut snapshot = Box::<Snapshot>::default();
        snapshot.capture(&World::practice(rules.clone().with(&options).ok()?, 0), &[]);
        Some(Self(snapshot))
    }

    /// Fills `rect`, in the colours of `biome`.
    pub(super) fn draw(&self, canvas: &Canvas, biome: &BiomeLook, rect: Rect) {
        let Snapshot { floor, fixtures, pillars, .. } = &*self.0;
        let levels = &biome.hazard.colours;
        let level = |index: usize| levels.get(index).map_or(INK, |colour| opaque(colour.0));
        let hazard = [level(levels.len() / 3), level(levels.len() / 2)];
        canvas.gradient_rects([(rect, hazard)]);

        let reach = floor.reach().max(1.0);
        let pen = Pen { canvas, centre: rect.center(), scale: 0.46 * rect.size().min_elem() / reach };
        let stone = opaque(biome.ground.kerb.0).lerp_to_gamma(PARCHMENT, 0.4);
        // The first pass is the shore's dark edge.
        for is_edge in [true, false] {
            for plate in floor.plates() {
                let face = stone.lerp_to_gamma(Color32::WHITE, (plate.base / WHITEST_HEIGHT).clamp(0.0, 1.0));
                let (colour, radius) =
                    if is_edge { (INK, plate.radius + 1.2 / pen.scale) } else { (face, plate.radius) };
                if plate.square {
                    let bounds = Rect::from_two_pos(pen.at(plate.ends[0]), pen.at(plate.ends[1]));
                    canvas.add(Shape::rect_filled(bounds.expand2(Vec2::splat(radius * pen.scale)), 0.0, colour));
                } else {
                    pen.capsule(plate.ends, radius, colour);
                }
                if !is_edge && plate.slope > 0.0 {
                    for share in [0.7, 0.4] {
                        pen.capsule(plate.ends, share * radius, Color32::from_white_alpha(40));
                    }
                }
            }
        }
        if floor.hole > 0.0 {
            pen.disc(glam::Vec2::ZERO, floor.hole, hazard[1]);
        }
        if let Some(wall) = floor.wall {
            pen.ring(glam::Vec2::ZERO, wall.min(reach), 3.0, stone.lerp_to_gamma(INK, 0.6));
        }
        for fixture in fixtures {
            pen.fixture(fixture, stone, reach);
        }
        for pillar in pillars {
            pen.disc(pillar.position, pillar.radius, INK);
        }
    }
}
