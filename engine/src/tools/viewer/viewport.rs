//! The middle of the viewer's window: the mouse and the keys, and what is drawn over the model.

use std::collections::HashMap;

use cinderlock_mdx::Pose;
use egui::{Align2, Color32, FontId, Key, PointerButton, Pos2, Response, Ui, vec2};

use super::Viewer;
use super::panels::WARNING_COLOUR;

const DEGREES_PER_POINT: f32 = 0.4;
const MAX_PITCH_DEG: f32 = 89.0;
/// The wheel zooms by a factor of e in this many points of scrolling.
const POINTS_PER_ZOOM: f32 = 300.0;
/// An arrow key steps the time by this much.
const STEP_MS: f64 = 1000.0 / 30.0;
const BONE_COLOUR: Color32 = Color32::from_rgb(255, 208, 112);
const ATTACHMENT_COLOUR: Color32 = Color32::from_rgb(110, 220, 255);
/// A node is named when the mouse is within this many points of it.
const HOVER_RADIUS: f32 = 14.0;
/// A node that lies more than this many half windows away is left out.
const MAX_SCREEN_OFFSET: f32 = 50.0;
const HELP: &str = "Drag: turn    Right-drag: move    Wheel: zoom    ↑ ↓: sequence    ← →: step";

pub(super) fn draw(ui: &mut Ui, viewer: &mut Viewer) {
    let viewport = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::DRAG);
    let area = viewport.rect;
    viewer.viewport_aspect = (area.width() / ui.ctx().content_rect().height()).max(0.1);
    handle_mouse(ui, &viewport, viewer);
    if !ui.ctx().egui_wants_keyboard_input() {
        handle_keys(ui, viewer);
    }
    let painter = ui.painter_at(area);
    if viewer.settings.skeleton {
        draw_skeleton(&painter, viewport.hover_pos(), viewer);
    }
    let foot = area.center_bottom() - vec2(0.0, 6.0);
    painter.text(foot, Align2::CENTER_BOTTOM, HELP, FontId::proportional(12.0), Color32::LIGHT_GRAY);
    if let Some(error) = &viewer.error {
        let galley = painter.layout(error.clone(), FontId::proportional(14.0), WARNING_COLOUR, area.width() - 32.0);
        let rect = egui::Rect::from_min_size(area.min + vec2(16.0, 16.0), galley.size());
        painter.rect_filled(rect.expand(8.0), 4.0, Color32::from_black_alpha(220));
        painter.galley(rect.min, galley, WARNING_COLOUR);
    }
}

fn handle_mouse(ui: &Ui, viewport: &Response, viewer: &mut Viewer) {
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
        orbit.distance = (orbit.distance / zoom).clamp(0.1, 1e6);
    }
}

fn handle_keys(ui: &Ui, viewer: &mut Viewer) {
    let presses = |key| ui.input(|input| input.num_presses(key));
    let toggled = |key| presses(key) % 2 == 1;
    let settings = &mut viewer.settings;
    settings.playing ^= toggled(Key::Space);
    settings.skeleton ^= toggled(Key::S);
    settings.grid ^= toggled(Key::G);
    settings.game_camera ^= toggled(Key::C);
    settings.team = (settings.team + presses(Key::T)) % cinderlock_game::MAX_SEATS;
    viewer.needs_framing |= presses(Key::F) > 0;

    let net_presses = |forward, back| presses(forward) as isize - presses(back) as isize;
    let rows = net_presses(Key::ArrowDown, Key::ArrowUp);
    if rows != 0 {
        // The rest pose is the row after the last sequence.
        let rest_pose_row = viewer.loaded.file.model.sequences.len();
        let row = viewer.settings.sequence.unwrap_or(rest_pose_row);
        let new_row = (row as isize + rows).rem_euclid(rest_pose_row as isize + 1) as usize;
        viewer.play((new_row != rest_pose_row).then_some(new_row));
    }
    let steps = net_presses(Key::ArrowRight, Key::ArrowLeft);
    if steps != 0 {
        viewer.seek((viewer.time_ms + steps as f64 * STEP_MS).rem_euclid(viewer.duration_ms().max(1).into()));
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
