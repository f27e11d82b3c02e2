//! The middle of the viewer's window: turning the view, and what is drawn over the model.

use std::collections::HashMap;

use cinderlock_mdx::Pose;
use egui::{Align2, Color32, FontId, PointerButton, Pos2, Response, Ui, vec2};

use super::Viewer;
use super::controls::{KEYS_HELP, PAD_HELP};
use super::panels::WARNING_COLOUR;

const DEGREES_PER_POINT: f32 = 0.4;
const MAX_PITCH_DEG: f32 = 89.0;
/// The wheel zooms by a factor of e in this many points of scrolling.
const POINTS_PER_ZOOM: f32 = 300.0;
const BONE_COLOUR: Color32 = Color32::from_rgb(255, 208, 112);
const ATTACHMENT_COLOUR: Color32 = Color32::from_rgb(110, 220, 255);
/// A node is named when the mouse is within this many points of it.
const HOVER_RADIUS: f32 = 14.0;
/// A node that lies more than this many half windows away is left out.
const MAX_SCREEN_OFFSET: f32 = 50.0;
const PAD_DEGREES_PER_SECOND: f32 = 140.0;
const MIN_DISTANCE: f32 = 0.1;
const MAX_DISTANCE: f32 = 1e6;

pub(super) fn draw(ui: &mut Ui, viewer: &mut Viewer) {
    let viewport = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::DRAG);
    let area = viewport.rect;
    viewer.viewport_aspect = (area.width() / ui.ctx().content_rect().height()).max(0.1);
    handle_mouse(ui, &viewport, viewer);
    let painter = ui.painter_at(area);
    if viewer.settings.skeleton {
        draw_skeleton(&painter, viewport.hover_pos(), viewer);
    }
    let help = if viewer.controls.uses_pad { PAD_HELP } else { KEYS_HELP };
    // A line may break only between two hints.
    let help = help.map(|hint| hint.replace(' ', "\u{a0}")).join("    ");
    let help = painter.layout(help, FontId::proportional(12.0), Color32::LIGHT_GRAY, area.width() - 12.0);
    let foot = Align2::CENTER_BOTTOM.anchor_size(area.center_bottom() - vec2(0.0, 6.0), help.size());
    painter.galley(foot.min, help, Color32::LIGHT_GRAY);
    let saving = viewer.saver.is_busy().then(|| ("Saving…".to_owned(), Color32::WHITE));
    let notice = viewer.notice.clone().map(|words| (words, Color32::WHITE));
    if let Some((words, colour)) = viewer.error.clone().map(|words| (words, WARNING_COLOUR)).or(saving).or(notice) {
        let galley = painter.layout(words, FontId::proportional(14.0), colour, area.width() - 32.0);
        let rect = egui::Rect::from_min_size(area.min + vec2(16.0, 16.0), galley.size());
        painter.rect_filled(rect.expand(8.0), 4.0, Color32::from_black_alpha(220));
        painter.galley(rect.min, galley, colour);
    }
}

/// Turns and zooms as a pad asks.
pub(super) fn steer(viewer: &mut Viewer, seconds: f32) {
    let turn = viewer.controls.turning() * PAD_DEGREES_PER_SECOND * seconds;
    let orbit = &mut viewer.settings.orbit;
    orbit.yaw_deg -= turn.x;
    orbit.pitch_deg = (orbit.pitch_deg - turn.y).clamp(-MAX_PITCH_DEG, MAX_PITCH_DEG);
    orbit.distance = (orbit.distance / (viewer.controls.zooming() * seconds).exp()).clamp(MIN_DISTANCE, MAX_DISTANCE);
}

fn handle_mouse(ui: &Ui, viewport: &Response, viewer: &mut Viewer) {
    if viewport.dragged() {
        viewer.settings.camera = None;
    }
    let orbit = &mut viewer.settings.orbit;
    let drag = viewport.drag_delta();
    if viewport.dragged_by(PointerButton::Primary) && !ui.input(|input| input.modifiers.shift) {
        orbit.yaw_deg -= drag.x * DEGREES_PER_POINT;
        orbit.pitch_deg = (orbit.pitch_deg + drag.y * DEGREES_PER_POINT).clamp(-MAX_PITCH_DEG, MAX_PITCH_DEG);
    } else {
        let [_, right, up] = orbit.axes();
        orbit.target += (up * drag.y - right * drag.x) * orbit.height() / ui.ctx().content_rect().height();
    }
    if viewport.hovered() {
        let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / POINTS_PER_ZOOM).exp());
        orbit.distance = (orbit.distance / zoom).clamp(MIN_DISTANCE, MAX_DISTANCE);
    }
}

/// Where in `window` each node shows, by its id.
fn node_positions(viewer: &Viewer, window: egui::Rect) -> HashMap<u32, Pos2> {
    let actor = viewer.actor();
    let mut pose = Pose::default();
    viewer.loaded.rig.pose(&actor.moment, &mut pose);
    let mut positions = HashMap::new();
    for (id, pivot) in viewer.loaded.rig.pivots(&pose) {
        if let Some(projected) = viewer.scene.camera.project(actor.transform.transform_point3(pivot))
            && projected.abs().max_element() < MAX_SCREEN_OFFSET
        {
            positions.insert(id, window.center() + vec2(projected.x, -projected.y) * window.size() / 2.0);
        }
    }
    positions
}

/// Draws every node, joined to its parent, with the name of the one under the mouse.
fn draw_skeleton(painter: &egui::Painter, mouse: Option<Pos2>, viewer: &Viewer) {
    let positions = node_positions(viewer, painter.ctx().content_rect());
    let position_of = |id: Option<u32>| positions.get(&id?).copied();
    let nodes = || viewer.loaded.file.model.nodes().filter_map(|node| Some((node, position_of(node.id)?)));
    for (node, at) in nodes() {
        let colour = if node.flags & cinderlock_mdx::Node::ATTACHMENT != 0 { ATTACHMENT_COLOUR } else { BONE_COLOUR };
        if let Some(parent) = position_of(node.parent) {
            painter.line_segment([parent, at], (1.2, colour.gamma_multiply(0.7)));
        }
        painter.circle(at, 2.6, colour, (1.0, Color32::BLACK));
    }
    let Some(mouse) = mouse else { return };
    let hovered = nodes().filter(|(_, at)| at.distance(mouse) < HOVER_RADIUS);
    if let Some((node, at)) = hovered.min_by(|(_, a), (_, b)| a.distance(mouse).total_cmp(&b.distance(mouse))) {
        let galley = painter.layout_no_wrap(node.name.clone(), FontId::proportional(14.0), Color32::WHITE);
        let rect = Align2::LEFT_BOTTOM.anchor_size(at + vec2(8.0, -6.0), galley.size());
        painter.rect_filled(rect.expand(3.0), 3.0, Color32::from_black_alpha(200));
        painter.galley(rect.min, galley, Color32::WHITE);
    }
}
