//! What each press, click and move of the mouse does in the editor.

use glam::Vec2;

use super::desk::Gesture;
use super::dialog::{Choice, Dialog};
use super::drawing::TOOL_ROW;
use super::panel::{self, Change};
use super::tool::Tool;
use super::{EditorScreen, keys};
use crate::content::blueprint::{Blueprint, History, clean_name};
use crate::input::{Device, Key};
use crate::screens::context::{Context, Feedback};
use crate::screens::name_entry::{NameEntry, Progress};
use crate::screens::screen::{ScreenEvent, Transition};
use crate::ui::widgets::{Click, RowInput, next_in_ring, previous_in_ring};

/// A direction that has been held for this long takes longer steps.
const HASTE_SECONDS: f64 = 1.0;
/// The share of the stage that a hasty step of the cursor covers.
const HASTY_STEP: f32 = 0.1;
const HASTY_STEPS_OF_A_NUMBER: f32 = 3.0;

fn way_of(key: Key) -> Vec2 {
    match key {
        Key::Up => Vec2::Y,
        Key::Down => Vec2::NEG_Y,
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        _ => Vec2::ZERO,
    }
}

/// The row that `event` leaves selected in a list of `count`, and what it does there. `None` is for no list.
fn steer_list(event: &ScreenEvent, selected: usize, count: usize) -> Option<(usize, Option<RowInput>)> {
    let selected = selected.min(count - 1);
    Some(match *event {
        ScreenEvent::Click(Click::Row { row, input, .. }) => (row, input),
        ScreenEvent::Press(_, Key::Up) => (previous_in_ring(selected, count), None),
        ScreenEvent::Press(_, Key::Down) => (next_in_ring(selected, count), None),
        ScreenEvent::Press(_, Key::Left) => (selected, Some(RowInput::Left)),
        ScreenEvent::Press(_, Key::Right) => (selected, Some(RowInput::Right)),
        ScreenEvent::Press(_, key) if key.confirms() => (selected, Some(RowInput::Press)),
        _ => return None,
    })
}

impl EditorScreen {
    pub(super) fn steer(&mut self, cx: &mut Context, event: &ScreenEvent) -> Transition {
        // The release may have come in this same frame.
        self.finish_if_released(cx);
        if self.naming.is_some() {
            self.steer_naming(cx, event);
        } else if !self.dialogs.is_empty() {
            return self.steer_dialog(cx, event);
        } else if !self.steer_panel(cx, event) {
            match *event {
                ScreenEvent::Press(device, key) => self.press(cx, device, key),
                ScreenEvent::Click(Click::Tile { cell, .. }) if cell.row == TOOL_ROW => self.take_tool(cx, cell.column),
                _ => {}
            }
        }
        Transition::Stay
    }

    fn steer_naming(&mut self, cx: &mut Context, event: &ScreenEvent) {
        let Some(naming) = &mut self.naming else { return };
        match naming.handle(event) {
            None | Some(Progress::Worked) => return,
            Some(Progress::AsksForRealKeyboard) => {
                naming.keyboard.takes_typing ^= true;
                return;
            }
            Some(Progress::Done) if !naming.name.trim().is_empty() => {
                let name = naming.name.trim().to_owned();
                self.desk.edit(|blueprint| blueprint.name = name);
            }
            Some(Progress::Done | Progress::Cancelled) => {}
        }
        self.naming = None;
        cx.feedback.push(Feedback::Chose);
    }

    fn steer_dialog(&mut self, cx: &mut Context, event: &ScreenEvent) -> Transition {
        if matches!(*event, ScreenEvent::Press(_, key) if key.goes_back() || keys::MENU.is(key) && self.has_begun) {
            cx.feedback.push(Feedback::WentBack);
            return self.choose(cx, Choice::Back);
        }
        let Some((dialog, selected)) = self.dialogs.last_mut() else { return Transition::Stay };
        let rows = dialog.rows(self.desk.blueprint());
        let Some((row, input)) = steer_list(event, *selected, rows.len()) else { return Transition::Stay };
        if std::mem::replace(selected, row) != row {
            cx.feedback.push(Feedback::Moved);
        }
        let Some(choice) = rows.into_iter().nth(row).zip(input).and_then(|(row, input)| row.action(input)) else {
            return Transition::Stay;
        };
        cx.feedback.push(Feedback::Chose);
        self.choose(cx, choice)
    }

    /// Returns whether `event` was the panel's. The mouse works it at any time, except in the middle of a drag.
    fn steer_panel(&mut self, cx: &mut Context, event: &ScreenEvent) -> bool {
        let is_mouse = matches!(event, ScreenEvent::Click(_));
        if !(self.is_in_panel || is_mouse) || self.desk.gesture.is_some() {
            return false;
        }
        let rows = panel::rows(&self.desk);
        let Some((row, input)) = steer_list(event, self.panel_row, rows.len()) else { return false };
        if std::mem::replace(&mut self.panel_row, row) != row || input.is_some() {
            cx.feedback.push(Feedback::Moved);
        }
        self.is_in_panel = true;
        match rows.into_iter().nth(row).zip(input).and_then(|(row, input)| row.action(input)) {
            Some(Change::Rename) => {
                self.naming = Some(NameEntry::new(&self.desk.blueprint().name, clean_name, cx.last_device))
            }
            Some(change) => {
                if matches!(change, Change::Delete | Change::Separate) {
                    self.panel_row = 0;
                }
                let haste = if self.held_seconds > HASTE_SECONDS { HASTY_STEPS_OF_A_NUMBER } else { 1.0 };
                panel::apply(&mut self.desk, change, haste);
            }
            None => {}
        }
        true
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) {
        let tools = self.desk.tools();
        let tool = tools.iter().position(|&tool| tool == self.desk.tool).unwrap_or(0);
        if matches!(key, Key::LeftClick | Key::RightClick) {
            self.desk.move_to(self.under_the_mouse(cx));
            self.is_in_panel = false;
        }
        match key {
            _ if key.is_direction() => self.walk(cx, device, key),
            Key::LeftClick => self.begin(cx, device, key),
            _ if key.confirms() && matches!(self.desk.gesture, Some(Gesture::Carrying { .. })) => {
                self.desk.finish();
                cx.feedback.push(Feedback::Chose);
            }
            _ if key.confirms() => self.begin(cx, device, key),
            _ if key.goes_back() => self.go_back(cx, key),
            Key::RightClick if self.desk.gesture.is_some() => self.desk.cancel(),
            Key::RightClick => self.delete(cx, self.desk.pointed_at()),
            // It repeats while it is held, so it spares what is only under the cursor.
            Key::Backspace => self.delete(cx, self.desk.selected),
            _ if keys::DELETE.is(key) => {
                self.delete(cx, self.desk.selected.or(self.desk.hovered().map(|handle| handle.part)));
            }
            _ if keys::PANEL.is(key) => {
                self.desk.finish();
                (self.is_in_panel, self.panel_row) = (!self.is_in_panel, 0);
                cx.feedback.push(Feedback::Moved);
            }
            _ if keys::TOOL_BEFORE.is(key) => self.take_tool(cx, previous_in_ring(tool, tools.len())),
            _ if keys::NEXT_TOOL.is(key) => self.take_tool(cx, next_in_ring(tool, tools.len())),
            _ if keys::UNDO.is(key) && cx.devices.held(device).contains(&Key::Shift) => self.wind(cx, History::redo),
            _ if keys::UNDO.is(key) => self.wind(cx, History::undo),
            _ if keys::REDO.is(key) => self.wind(cx, History::redo),
            _ if keys::PLAY.is(key) => self.play(cx),
            _ if keys::MENU.is(key) => self.open_menu(cx),
            keys::SAVE => self.save(cx),
            _ => {}
        }
    }

    /// Only the last direction repeats, so any other that is held is added to it.
    fn walk(&mut self, cx: &Context, device: Device, key: Key) {
        let held = cx.devices.held(device).iter().filter(|&&other| other != key).map(|&other| way_of(other));
        let is_hasty = self.held_seconds > HASTE_SECONDS && !matches!(self.desk.tool, Tool::Paint(_));
        let steps = if is_hasty { (HASTY_STEP / self.desk.snap).round().min(4.0) } else { 1.0 };
        self.desk.step((way_of(key) + held.sum::<Vec2>()) * steps);
    }

    /// A stroke, and whatever the mouse has taken, last while the button is held. A pad's carrying ends at its next press.
    fn begin(&mut self, cx: &mut Context, device: Device, key: Key) {
        match self.desk.begin(key == Key::LeftClick) {
            Ok(()) => cx.feedback.push(Feedback::Chose),
            Err(refusal) => cx.say(refusal),
        }
        let ends_at_release = key == Key::LeftClick || matches!(self.desk.gesture, Some(Gesture::Painting));
        self.holding = ends_at_release.then_some((device, key));
    }

    /// Takes back one thing at a time. Escape then opens the menu, as it does in a match.
    fn go_back(&mut self, cx: &mut Context, key: Key) {
        if self.desk.gesture.is_some() {
            self.desk.cancel();
        } else if self.is_in_panel {
            self.is_in_panel = false;
        } else if self.desk.selected.is_some() {
            self.desk.selected = None;
        } else if self.desk.tool != Tool::Select {
            self.desk.take_tool(Tool::Select);
        } else if key == Key::Escape {
            return self.open_menu(cx);
        }
        cx.feedback.push(Feedback::WentBack);
    }

    fn open_menu(&mut self, cx: &mut Context) {
        self.desk.finish();
        self.dialogs.push((Dialog::Menu, 0));
        cx.feedback.push(Feedback::Chose);
    }

    fn take_tool(&mut self, cx: &mut Context, index: usize) {
        if let Some(&tool) = self.desk.tools().get(index) {
            self.desk.take_tool(tool);
            self.is_in_panel = false;
            cx.feedback.push(Feedback::Moved);
        }
    }

    fn delete(&mut self, cx: &mut Context, part: Option<usize>) {
        if let Some(index) = part {
            self.desk.delete(index);
            cx.feedback.push(Feedback::WentBack);
        }
    }

    pub(super) fn wind(&mut self, cx: &mut Context, step: fn(&mut History<Blueprint>) -> bool) {
        cx.feedback.push(if self.desk.wind(step) { Feedback::Moved } else { Feedback::WentBack });
    }

    fn under_the_mouse(&self, cx: &Context) -> Vec2 {
        cx.devices.cursor.ground_position() / self.preview.size()
    }

    /// Follows what sends no event to a screen: the mouse's moves, and buttons that are held or let go.
    pub(super) fn follow_devices(&mut self, cx: &Context, seconds: f64) {
        let is_steering = cx.devices.held(cx.last_device).iter().any(|key| key.is_direction());
        self.held_seconds = if is_steering { self.held_seconds + seconds } else { 0.0 };
        let mouse = cx.devices.cursor.position();
        if std::mem::replace(&mut self.mouse, mouse) != mouse && self.dialogs.is_empty() && self.naming.is_none() {
            let is_on_stage = self.stage_on_screen.get().contains(mouse.to_array().into());
            if is_on_stage || self.desk.gesture.is_some() {
                self.desk.move_to(self.under_the_mouse(cx));
            }
            self.is_in_panel &= !is_on_stage;
        }
        self.finish_if_released(cx);
    }

    fn finish_if_released(&mut self, cx: &Context) {
        if self.holding.take_if(|(device, key)| !cx.devices.held(*device).contains(key)).is_some() {
            self.desk.finish();
        }
    }
}
