//! The middle of the viewer's window: the mouse and the keys, and what is drawn over the model.

use std::collections::HashMap;

use cinderlock_mdx::Pose;
use egui::{Align2, Color32, FontId, Key, PointerButton, Pos2, Response, Ui, vec2};

use super::Viewer;
use super::panels::TROUBLE;

const DEGREES_PER_POINT: f32 = 0.4;
const FRAME_MS: f64 = 1000.0 / 30.0;
const BONE: Color32 = Color32::from_rgb(255, 208, 112);
const ATTACHMENT: Color32 = Color32::from_rgb(110, 220, 255);
const HELP: &str = "Drag: turn    Right-drag: move    Wheel: zoom    ↑ ↓: sequence    ← →: step";

pub(super) fn draw(ui: &mut Ui, viewer: &mut Viewer) {
    let stage = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::DRAG);
    viewer.free_aspect = (stage.rect.width() / ui.ctx().content_rect().height()).max(0.1);
    steer(ui, &stage, viewer);
    if !ui.ctx().egui_wants_keyboard_input() {
        press_keys(ui, viewer);
    }
    let painter = ui.painter_at(stage.rect);
    if viewer.settings.skeleton {
        skeleton(&painter, stage.hover_pos(), viewer);
    }
    painter.text(
        stage.rect.center_bottom() - vec2(0.0, 6.0),
        Align2::CENTER_BOTTOM,
        HELP,
        FontId::proportional(12.0),
        Color32::LIGHT_GRAY,
    );
    if let Some(error) = &viewer.error {
        let galley = painter.layout(error.clone(), FontId::proportional(14.0), TROUBLE, stage.rect.width() - 32.0);
        let rect = egui::Rect::from_min_size(stage.rect.min + vec2(16.0, 16.0), galley.size());
        painter.rect_filled(rect.expand(8.0), 4.0, Color32::from_black_alpha(220));
        painter.galley(rect.min, galley, TROUBLE);
    }
}

fn steer(ui: &Ui, stage: &Response, viewer: &mut Viewer) {
    let (orbit, drag) = (&mut viewer.settings.orbit, stage.drag_delta());
    if stage.dragged_by(PointerButton::Primary) && !ui.input(|input| input.modifiers.shift) {
        orbit.yaw_deg -= drag.x * DEGREES_PER_POINT;
        orbit.pitch_deg = (orbit.pitch_deg + drag.y * DEGREES_PER_POINT).clamp(-89.0, 89.0);
    } else {
        let [_, right, up] = orbit.axes();
        orbit.target += (up * drag.y - right * drag.x) * orbit.height() / ui.ctx().content_rect().height();
    }
    if stage.hovered() {
        let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
        orbit.distance = (orbit.distance / zoom).clamp(0.1, 1e6);
    }
}

fn press_keys(ui: &Ui, viewer: &mut Viewer) {
    let presses = |key| ui.input(|input| input.num_presses(key));
    let toggled = |key| presses(key) % 2 == 1;
    let settings = &mut viewer.settings;
    settings.playing ^= toggled(Key::Space);
    settings.skeleton ^= toggled(Key::S);
    settings.grid ^= toggled(Key::G);
    settings.game_camera ^= toggled(Key::C);
    settings.team = (settings.team + presses(Key::T)) % cinderlock_game::MAX_SEATS;
    viewer.wants_framing |= presses(Key::F) > 0;

    let net = |forward, back| presses(forward) as isize - presses(back) as isize;
    let count = viewer.exhibit.file.model.sequences.len() as isize;
    let index = settings.sequence.map_or(count, |index| index as isize);
    let (rows, frames) = (net(Key::ArrowDown, Key::ArrowUp), net(Key::ArrowRight, Key::ArrowLeft));
    if rows != 0 {
        // The rest pose comes after the last.
        viewer.play(Some((index + rows).rem_euclid(count + 1) as usize).filter(|&index| index < count as usize));
    }
    if frames != 0 {
        viewer.seek((viewer.time_ms + frames as f64 * FRAME_MS).rem_euclid(viewer.duration_ms().max(1).into()));
    }
}

/// Every node, joined to its parent, with the name of the one under the mouse.
fn skeleton(painter: &egui::Painter, mouse: Option<Pos2>, viewer: &Viewer) {
    let (model, rig, actor) = (&viewer.exhibit.file.model, &viewer.exhibit.rig, viewer.actor());
    let (window, mut pose) = (painter.ctx().content_rect(), Pose::default());
    rig.pose(&actor.moment, &mut pose);
    let on_screen = |(id, at)| {
        let seen = viewer
            .scene
            .camera
            .project(actor.transform.transform_point3(at))
            .filter(|seen| seen.abs().max_element() < 50.0)?;
        Some((Some(id), window.center() + vec2(seen.x, -seen.y) * window.size() / 2.0))
    };
    let places: HashMap<Option<u32>, Pos2> = rig.pivots(&pose).filter_map(on_screen).collect();
    let nodes = || model.nodes().filter_map(|node| Some((node, *places.get(&node.id)?)));
    for (node, at) in nodes() {
        let colour = if node.flags & cinderlock_mdx::Node::ATTACHMENT != 0 { ATTACHMENT } else { BONE };
        if let Some(&parent) = places.get(&node.parent) {
            painter.line_segment([parent, at], (1.2, colour.gamma_multiply(0.7)));
        }
        painter.circle(at, 2.6, colour, (1.0, Color32::BLACK));
    }
    let Some(mouse) = mouse else { return };
    let nearest = nodes()
        .filter(|(_, at)| at.distance(mouse) < 14.0)
        .min_by(|a, b| a.1.distance(mouse).total_cmp(&b.1.distance(mouse)));
    if let Some((node, at)) = nearest {
        let galley = painter.layout_no_wrap(node.name.clone(), FontId::proportional(14.0), Color32::WHITE);
        let rect = Align2::LEFT_BOTTOM.anchor_size(at + vec2(8.0, -6.0), galley.size());
        painter.rect_filled(rect.expand(3.0), 3.0, Color32::from_black_alpha(200));
        painter.galley(rect.min, galley, Color32::WHITE);
    }
}
