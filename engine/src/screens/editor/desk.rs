//! The cursor, the tool and the selection, and what they do to a blueprint. Nothing here knows a device.

use glam::Vec2;

use super::tool::Tool;
use crate::content::blueprint::{Blueprint, Grid, Grip, Ground, History, Kind, Part, Symmetry, snap};

/// The steps that the cursor may snap to. The first is as fine as a file is written.
pub(super) const SNAPS: [(f32, &str); 3] = [(0.01, "Off"), (0.05, "Fine"), (0.1, "Coarse")];
/// A grip is taken from this far away, or from any place that snaps to where it is.
const GRAB_RADIUS: f32 = 0.05;
/// A mouse that moves less than this has only clicked.
const SLACK: f32 = 0.02;

/// One grip of one copy of a part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Handle {
    pub part: usize,
    pub copy: usize,
    pub grip: Grip,
    pub place: Vec2,
}

#[derive(Clone, Copy)]
pub(super) enum Gesture {
    /// The cursor was at `from` when it took `handle`.
    Carrying {
        handle: Handle,
        from: Vec2,
        has_moved: bool,
    },
    Painting,
}

pub(super) struct Desk {
    pub history: History<Blueprint>,
    pub tool: Tool,
    pub cursor: Vec2,
    pub snap: f32,
    /// What new parts and painting have.
    pub symmetry: Symmetry,
    /// How many squares the brush reaches to each side.
    pub brush: i32,
    pub selected: Option<usize>,
    pub gesture: Option<Gesture>,
}

impl Desk {
    pub(super) fn new(blueprint: Blueprint) -> Self {
        Self {
            history: History::new(blueprint),
            tool: Tool::Select,
            cursor: Vec2::ZERO,
            snap: SNAPS[1].0,
            symmetry: Symmetry::None,
            brush: 0,
            selected: None,
            gesture: None,
        }
    }

    pub(super) fn blueprint(&self) -> &Blueprint {
        &self.history.now
    }

    pub(super) fn selection(&self) -> Option<&Part> {
        self.blueprint().parts.get(self.selected?)
    }

    pub(super) fn tools(&self) -> &'static [Tool] {
        Tool::all(self.blueprint().is_hall())
    }

    pub(super) fn take_tool(&mut self, tool: Tool) {
        self.finish();
        self.tool = tool;
        // What is over the whole stage has no handle, so its tool is the way to it.
        let kind = tool.part(Vec2::ZERO).map(|part| part.kind).filter(|kind| !kind.has_a_place());
        if tool != Tool::Select {
            self.selected = self.blueprint().parts.iter().position(|part| Some(part.kind) == kind);
        }
    }

    /// Where the tool would act.
    pub(super) fn aim(&self) -> Vec2 {
        if matches!(self.tool, Tool::Paint(_)) { Grid::centre_near(self.cursor) } else { snap(self.cursor, self.snap) }
    }

    /// Whether the tool picks up `part`. One that places takes only its own kind, or nothing could go on a plate's middle.
    pub(super) fn handles(&self, part: &Part) -> bool {
        self.tool == Tool::Select || self.tool.part(Vec2::ZERO).is_some_and(|own| own.kind == part.kind)
    }

    /// All that the tool can take. Only the selected part can be sized.
    pub(super) fn all_handles(&self) -> Vec<Handle> {
        let mut handles = Vec::new();
        for (part, original) in self.blueprint().parts.iter().enumerate().filter(|(_, part)| self.handles(part)) {
            for (copy, laid) in original.copies() {
                let grips =
                    laid.grips().into_iter().filter(|(grip, _)| *grip != Grip::Size || self.selected == Some(part));
                handles.extend(grips.map(|(grip, place)| Handle { part, copy, grip, place }));
            }
        }
        handles
    }

    /// The nearest handle, or with the selecting tool the smallest part that is under the cursor.
    pub(super) fn hovered(&self) -> Option<Handle> {
        let handles = self.all_handles();
        let parts = &self.blueprint().parts;
        // Of handles in one place, the selected part's comes first, and then the smallest's.
        let rank = |handle: &Handle| {
            let size = if self.selected == Some(handle.part) { 0.0 } else { parts[handle.part].radius() };
            handle.place.distance(self.cursor) + 0.001 * size
        };
        let nearest = handles.iter().filter(|handle| self.is_near(handle)).min_by(|a, b| rank(a).total_cmp(&rank(b)));
        let is_under = |handle: &&Handle| {
            let part = &parts[handle.part];
            let place = part.symmetry.to_original(handle.copy, self.cursor);
            self.tool == Tool::Select && handle.grip == Grip::Whole && part.covers(place)
        };
        let smallest =
            || handles.iter().filter(is_under).min_by(|a, b| parts[a.part].radius().total_cmp(&parts[b.part].radius()));
        nearest.or_else(smallest).copied()
    }

    /// The part that a right click would delete. The cursor is nearly always over a plate, so one must be singled out.
    pub(super) fn pointed_at(&self) -> Option<usize> {
        let is_singled_out = |handle: &Handle| self.selected == Some(handle.part) || self.is_near(handle);
        let is_meant =
            |handle: &Handle| self.blueprint().parts[handle.part].kind != Kind::Plate || is_singled_out(handle);
        self.hovered().filter(is_meant).map(|handle| handle.part)
    }

    fn is_near(&self, handle: &Handle) -> bool {
        handle.place.distance(self.cursor) < GRAB_RADIUS.max(0.72 * self.snap)
    }

    /// Moves the cursor by so many steps of the grid.
    pub(super) fn step(&mut self, steps: Vec2) {
        self.move_to(match self.tool {
            Tool::Paint(_) => Grid::centre_near(self.aim() + steps * Grid::STEP),
            _ => snap(self.aim() + steps * self.snap, self.snap),
        });
    }

    pub(super) fn move_to(&mut self, place: Vec2) {
        let before = std::mem::replace(&mut self.cursor, place);
        match &mut self.gesture {
            Some(Gesture::Carrying { handle, from, has_moved }) => {
                *has_moved |= place.distance(*from) >= SLACK.min(0.9 * self.snap);
                if let Some(part) = self.history.now.parts.get_mut(handle.part).filter(|_| *has_moved) {
                    let wanted = part.symmetry.to_original(handle.copy, handle.place + place - *from);
                    part.drag(handle.grip, wanted, self.snap);
                }
            }
            // A quick hand leaves no gaps.
            Some(Gesture::Painting) => {
                let count = (2.0 * before.distance(place) / Grid::STEP).ceil().clamp(1.0, 200.0) as u8;
                for nth in 1..=count {
                    self.paint(before.lerp(place, f32::from(nth) / f32::from(count)));
                }
            }
            None => {}
        }
    }

    fn paint(&mut self, place: Vec2) {
        if let (Tool::Paint(square), Ground::Hall { map, .. }) = (self.tool, &mut self.history.now.ground) {
            map.paint(square, place, self.brush, self.symmetry);
        }
    }

    fn carry(&mut self, handle: Handle) {
        self.selected = Some(handle.part);
        self.gesture = Some(Gesture::Carrying { handle, from: self.cursor, has_moved: false });
    }

    /// Starts to paint, picks up what is under the cursor, or places a part. One with two ends is left held by the second,
    /// and with `is_dragging` any other is left held too.
    pub(super) fn begin(&mut self, is_dragging: bool) -> Result<(), String> {
        self.finish();
        if matches!(self.tool, Tool::Paint(_)) {
            self.gesture = Some(Gesture::Painting);
            self.paint(self.cursor);
        } else if let Some(handle) = self.hovered() {
            self.carry(handle);
        } else if let Some(part) = self.tool.part(self.aim()) {
            self.place(part, is_dragging)?;
        } else {
            self.selected = None;
        }
        Ok(())
    }

    fn place(&mut self, mut part: Part, is_dragging: bool) -> Result<(), String> {
        if part.kind.has_a_place() {
            part.symmetry = self.symmetry;
        } else if let Some(only) = self.blueprint().parts.iter().position(|other| other.kind == part.kind) {
            self.selected = Some(only);
            return Ok(());
        }
        let grip = if part.to.is_some() { Grip::End } else { Grip::Whole };
        let (start, is_held) = (part.at, grip == Grip::End || is_dragging && part.kind.has_a_place());
        let index = self.history.now.add(part)?;
        self.selected = Some(index);
        if is_held {
            self.carry(Handle { part: index, copy: 0, grip, place: start });
        } else {
            self.history.commit();
        }
        Ok(())
    }

    pub(super) fn finish(&mut self) {
        self.gesture = None;
        self.history.commit();
    }

    pub(super) fn cancel(&mut self) {
        self.gesture = None;
        self.history.revert();
        self.selected.take_if(|index| *index >= self.history.now.parts.len());
    }

    /// Makes one step that can be undone.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Blueprint)) {
        self.finish();
        change(&mut self.history.now);
        self.history.commit();
    }

    pub(super) fn edit_selection(&mut self, change: impl FnOnce(&mut Part)) {
        if let Some(index) = self.selected {
            self.edit(|blueprint| change(&mut blueprint.parts[index]));
        }
    }

    pub(super) fn delete(&mut self, index: usize) {
        self.edit(|blueprint| _ = blueprint.parts.remove(index));
        self.selected = None;
    }

    /// Takes `step` through the history, and returns whether it went anywhere.
    pub(super) fn wind(&mut self, step: fn(&mut History<Blueprint>) -> bool) -> bool {
        self.finish();
        let count = self.blueprint().parts.len();
        let has_moved = step(&mut self.history);
        self.selected.take_if(|_| self.history.now.parts.len() != count);
        has_moved
    }
}
