//! The bars round the stage: the name, the warnings, the side panel, the tools and the prompts.

use egui::{Align, Align2, Color32, Rect, vec2};

use super::desk::{Desk, Gesture};
use super::layout::Layout;
use super::tool::Tool;
use super::{icons, keys, overlay};
use crate::content::blueprint::Warning;
use crate::input::{GlyphStyle, Key, Shortcut};
use crate::screens::name_entry::NameEntry;
use crate::ui::widgets::theme::{ALARM, ASH, BRASS, GOLD, INK, PARCHMENT, PLATE, SLATE};
use crate::ui::widgets::{Canvas, Cell, Click, Font, MenuView, menu};

/// The row of the tiles that stand for the tools. Any other is a bar's bare plate, which only stops a click.
pub(super) const TOOL_ROW: usize = 0;
const BARE: Click = Click::Tile { cell: Cell { row: 1, column: 0 }, confirms: false };
const ROW_HEIGHT: f32 = 28.0;
const MAX_WARNINGS_SHOWN: usize = 2;

fn bar(canvas: &Canvas, rect: Rect) {
    canvas.gradient_rects([(rect, [SLATE.lerp_to_gamma(INK, 0.45), INK])]);
    canvas.on_click(rect, BARE);
}

pub(super) fn top_bar(canvas: &Canvas, layout: &Layout, name: &str, is_unsaved: bool) {
    let Layout { top, scale, .. } = *layout;
    bar(canvas, top);
    canvas.gradient_rects([(top.with_min_y(top.bottom() - 1.5), [BRASS; 2])]);
    let (left, right) = top.split_left_right_at_x(top.right() - 440.0 * scale);
    let at = left.left_center() + vec2(12.0, 0.0);
    let drawn = canvas.fitted_text(
        at,
        Align2::LEFT_CENTER,
        name,
        Font::Heading(22.0 * scale),
        GOLD,
        left.width() - 100.0 * scale,
    );
    if is_unsaved {
        canvas.label(drawn.right_center() + vec2(10.0, 1.0), Align2::LEFT_CENTER, "not saved", Font::Body(14.0), ASH);
    }
    let save = Shortcut { keys: keys::SAVE, ..keys::MENU };
    let prompts =
        [(save, "Save"), (keys::UNDO, "Undo"), (keys::REDO, "Redo"), (keys::PLAY, "Play"), (keys::MENU, "Menu")];
    let first = usize::from(canvas.glyphs != GlyphStyle::Keys);
    canvas.prompts(right.center(), &prompts[first..], 14.0 * scale);
}

pub(super) fn warnings(canvas: &Canvas, layout: &Layout, warnings: &[Warning]) {
    let mut distinct: Vec<&Warning> = Vec::new();
    for warning in warnings {
        if distinct.iter().all(|other| other.words != warning.words) {
            distinct.push(warning);
        }
    }
    let (size, width) = (15.0, layout.stage.width() - 16.0);
    let mut corner = layout.stage.min + vec2(8.0, 6.0);
    for (nth, warning) in distinct.iter().enumerate().take(MAX_WARNINGS_SHOWN) {
        let others = distinct.len() - nth - 1;
        let more =
            if nth + 1 == MAX_WARNINGS_SHOWN && others > 0 { format!(" And {others} more.") } else { String::new() };
        let words = format!("{}{more}", warning.words);
        let wanted = canvas.text_width(&words, Font::Body(size)) + 50.0;
        let plate = Rect::from_min_size(corner, vec2(wanted.min(width), if wanted > width { 48.0 } else { 29.0 }));
        canvas.plate(plate, PLATE, if warning.is_fatal { ALARM } else { BRASS });
        overlay::warning_sign(canvas, plate.left_center() + vec2(19.0, 0.0), 9.0, warning.is_fatal);
        let space = plate.with_min_x(plate.left() + 36.0).with_min_y(plate.top() + 5.0).with_max_x(plate.right() - 6.0);
        canvas.wrapped(space, Align::Min, &words, size, PARCHMENT);
        corner.y = plate.bottom() + 3.0;
    }
}

/// Unless the panel `is_active`, no row is lit and the help is the tool's.
pub(super) fn side_panel(canvas: &Canvas, layout: &Layout, rows: MenuView, tool: Tool, is_active: bool) {
    let Layout { panel, scale, .. } = *layout;
    canvas.on_click(panel, BARE);
    canvas.panel(panel);
    let inner = panel.shrink2(vec2(12.0, 10.0));
    let (head, rest) = inner.split_top_bottom_at_y(inner.top() + 32.0 * scale);
    canvas.text(head.center(), Align2::CENTER_CENTER, &rows.title, Font::Heading(22.0 * scale), GOLD);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - 74.0 * scale);
    let help = if is_active { rows.selected_row().help.clone() } else { format!("{}: {}", tool.name(), tool.help()) };
    menu::side_list(canvas, &rows, body, ROW_HEIGHT * scale, is_active);
    canvas.ribbon(foot.with_max_y(foot.top() + 1.5), BRASS);
    canvas.wrapped(foot.with_min_y(foot.top() + 7.0), Align::Center, &help, 14.0 * scale, ASH);
}

pub(super) fn palette(canvas: &Canvas, layout: &Layout, desk: &Desk) {
    let Layout { palette, scale, .. } = *layout;
    bar(canvas, palette.union(layout.foot));
    canvas.gradient_rects([(palette.with_max_y(palette.top() + 1.5), [BRASS; 2])]);
    let tools = desk.tools();
    let pitch = ((palette.width() - 4.0) / tools.len() as f32).min(72.0 * scale);
    for (column, &tool) in tools.iter().enumerate() {
        let centre = palette.center() + vec2(pitch * (column as f32 - (tools.len() - 1) as f32 / 2.0), 2.0);
        let tile = Rect::from_center_size(centre, vec2(pitch - 1.5, palette.height() - 5.0));
        let is_taken = tool == desk.tool;
        canvas.button_face(tile, is_taken);
        canvas.on_click(tile, Click::Tile { cell: Cell { row: TOOL_ROW, column }, confirms: true });
        let (picture, foot) = tile.split_top_bottom_at_y(tile.bottom() - 19.0 * scale);
        icons::draw(canvas, tool, picture.shrink(3.5 * scale).translate(vec2(0.0, 2.5)));
        let colour = if is_taken { Color32::WHITE } else { PARCHMENT };
        let font = Font::Body(12.5 * scale);
        canvas.fitted_label(foot.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, tool.name(), font, colour, pitch);
    }
}

/// What the buttons do at this moment.
pub(super) fn hints(canvas: &Canvas, layout: &Layout, desk: &Desk, is_in_panel: bool) {
    let style = canvas.glyphs;
    let has_mouse = style == GlyphStyle::Keys;
    let (confirm, back) = (if has_mouse { Key::LeftClick } else { Key::South }, style.key(Shortcut::BACK));
    let mut hints: Vec<(Vec<Key>, &str)> = Vec::new();
    match desk.gesture {
        Some(Gesture::Carrying { .. }) => hints.extend([(vec![confirm], "Put down"), (vec![back], "Put back")]),
        _ if is_in_panel => hints.extend([(vec![Key::Left, Key::Right], "Change"), (vec![back], "Back to the stage")]),
        _ => {
            let verb = match desk.tool {
                Tool::Paint(_) => Some("Paint"),
                _ if desk.hovered().is_some() => Some("Pick up"),
                Tool::Select => None,
                _ => Some("Place"),
            };
            let delete = match (has_mouse, desk.selected) {
                (true, _) if desk.pointed_at().is_some() => Some(Key::RightClick),
                (true, selected) => selected.map(|_| keys::DELETE.keys),
                (false, selected) => (selected.is_some() || desk.hovered().is_some()).then_some(keys::DELETE.pad),
            };
            let lets_go = match desk.selected {
                Some(_) => Some("Deselect"),
                None => (desk.tool != Tool::Select).then_some("Put the tool away"),
            };
            hints.extend(verb.map(|verb| (vec![confirm], verb)));
            hints.extend(delete.map(|key| (vec![key], "Delete")));
            hints.push((vec![style.key(keys::TOOL_BEFORE), style.key(keys::NEXT_TOOL)], "Tool"));
            hints.push((vec![style.key(keys::PANEL)], "Settings"));
            hints.extend(lets_go.map(|words| (vec![back], words)));
        }
    }
    let words = Vec::from_iter(hints.iter().map(|(keys, words)| format!("{} {words}", "{}".repeat(keys.len()))));
    let shown = Vec::from_iter(hints.into_iter().flat_map(|(keys, _)| keys));
    let Layout { foot, scale, .. } = *layout;
    canvas.text_with_keys(foot.center(), &words.join("     "), &shown, style, 14.0 * scale, foot.width() - 16.0);
}

pub(super) fn naming(canvas: &Canvas, naming: &NameEntry) {
    let frame = Rect::from_center_size(canvas.screen.center(), vec2(480.0, 380.0));
    canvas.panel(frame);
    canvas.text(frame.center_top() + vec2(0.0, 34.0), Align2::CENTER_CENTER, "Name", Font::Heading(30.0), GOLD);
    naming.keyboard.draw(canvas, frame.shrink(20.0).with_min_y(frame.top() + 62.0), &naming.name, canvas.glyphs);
}

/// Over a match that is being tried.
pub(super) fn way_back(canvas: &Canvas) {
    let centre = canvas.screen.right_bottom() - vec2(64.0, 21.0);
    canvas.plate(Rect::from_center_size(centre, vec2(116.0, 30.0)), PLATE, BRASS);
    canvas.prompts(centre, &[(Shortcut { keys: Key::Escape, ..keys::PLAY }, "Edit")], 14.0);
}
