//! The presets: a column beside the lobby's floor, and the page on which a pad picks one.

use cinderlock_common::presets::{PRESETS, Preset};
use egui::{Align2, Color32, Rect, Vec2, vec2};

use super::seats;
use crate::input::{Device, Shortcut};
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, PARCHMENT};
use crate::ui::widgets::{Canvas, Cell, Click, Font, MenuView, Row, icons, menu};

pub(super) const TITLE: &str = "Presets";
const CHIP_SIZE: Vec2 = vec2(150.0, 33.0);
const LONE_CHIP_SIZE: Vec2 = vec2(116.0, 33.0);
const CHIP_GAP: f32 = 3.0;
const COLUMN_HEAD: f32 = 26.0;
const CARD_SIZE: Vec2 = vec2(580.0, 68.0);
const CARD_GAP: f32 = 6.0;
const PAGE_HEAD: f32 = 60.0;
const PAGE_FOOT: f32 = 44.0;

/// Sets the match up as the preset with this index. Returns whether it could.
pub(super) fn pick(cx: &mut Context, index: usize) -> bool {
    let Some(preset) = PRESETS.get(index).filter(|_| cx.client.is_in_charge()) else { return false };
    let (setup, saved) = cx.setup_and_choices();
    if let Err(cause) = setup.pick_preset(preset, saved) {
        cx.say(format!("{} cannot be played: {cause}.", preset.name));
        return false;
    }
    seats::refresh(cx);
    true
}

fn key_in_force(cx: &Context) -> Option<&'static str> {
    let (name, rules) = seats::next_match(cx);
    Preset::of(name, rules).map(|preset| preset.key)
}

pub(super) struct PresetsPage;

impl Page for PresetsPage {
    type Action = usize;

    const BACK: Option<&str> = None;
    const SHORTCUT: Option<Shortcut> = Some(Shortcut::PRESETS);

    fn title(&self, _: &Context, _: Device) -> String {
        TITLE.into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<usize>> {
        PRESETS.iter().enumerate().map(|(index, preset)| Row::button(preset.name, index)).collect()
    }

    fn apply(&mut self, index: usize, cx: &mut Context, _: Device) -> Outcome {
        if pick(cx, index) { Outcome::Back } else { Outcome::Stay }
    }
}

/// Draws a button with the picture of `preset` at its left. Returns the room beside that.
fn draw_face(canvas: &Canvas, cx: &Context, preset: &Preset, rect: Rect, is_lit: bool) -> Rect {
    canvas.button_face(rect, is_lit);
    let picture = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(0.1 * rect.height());
    icons::fill_with_mode(canvas, &cx.looks, preset.picture, picture);
    rect.with_min_x(picture.right()).shrink2(vec2(0.2 * rect.height(), 0.0))
}

/// At the top left of `space`, for whoever may pick one. A siege has its own way to play.
/// If the lobby `is_crowded`, there is only a chip that opens the page.
pub(super) fn draw_column(canvas: &Canvas, cx: &Context, space: Rect, is_crowded: bool) {
    if !cx.client.is_in_charge() || cx.setup.chosen.rules.is_siege() {
        return;
    }
    if is_crowded {
        let chip = Rect::from_min_size(space.min, LONE_CHIP_SIZE);
        canvas.button_face(chip, false);
        return canvas.prompts(chip.center(), &[(Shortcut::PRESETS, TITLE)], 17.0);
    }
    canvas.prompts(space.min + vec2(CHIP_SIZE.x, COLUMN_HEAD - CHIP_GAP) / 2.0, &[(Shortcut::PRESETS, TITLE)], 17.0);
    let in_force = key_in_force(cx);
    for (row, preset) in PRESETS.iter().enumerate() {
        let top = COLUMN_HEAD + (CHIP_SIZE.y + CHIP_GAP) * row as f32;
        let chip = Rect::from_min_size(space.min + vec2(0.0, top), CHIP_SIZE);
        canvas.on_click(chip, Click::Tile { cell: Cell { row, column: 0 }, confirms: true });
        let room = draw_face(canvas, cx, preset, chip, in_force == Some(preset.key));
        canvas.fitted_text(
            room.left_center(),
            Align2::LEFT_CENTER,
            preset.name,
            Font::Body(17.0),
            PARCHMENT,
            room.width(),
        );
    }
}

pub(super) fn draw_page(canvas: &Canvas, cx: &Context, page: &MenuView) {
    let pitch = CARD_SIZE.y + CARD_GAP;
    let size = vec2(CARD_SIZE.x + 44.0, PAGE_HEAD + pitch * PRESETS.len() as f32 + PAGE_FOOT);
    let frame = Rect::from_center_size(canvas.screen.center(), size);
    canvas.panel(frame);
    canvas.text(frame.center_top() + vec2(0.0, 34.0), Align2::CENTER_CENTER, TITLE, Font::Heading(30.0), GOLD);
    let in_force = key_in_force(cx);
    for (row, preset) in PRESETS.iter().enumerate() {
        let card = Rect::from_min_size(frame.min + vec2(22.0, PAGE_HEAD + pitch * row as f32), CARD_SIZE);
        menu::mark_row(canvas, card, row);
        let is_selected = row == page.selected;
        let room = draw_face(canvas, cx, preset, card, is_selected);
        canvas.frame(
            card.with_max_x(card.left() + card.height()).shrink(5.0),
            3.0,
            if is_selected { GOLD } else { BRASS },
        );
        let (heading, text) = if is_selected { (Color32::WHITE, PARCHMENT) } else { (GOLD, ASH) };
        let [upper, lower] = [-12.0, 14.0].map(|down| room.left_center() + vec2(0.0, down));
        canvas.text(upper, Align2::LEFT_CENTER, preset.name, Font::Heading(23.0), heading);
        canvas.fitted_text(lower, Align2::LEFT_CENTER, preset.text, Font::Body(16.0), text, room.width());
        if in_force == Some(preset.key) {
            canvas.text(upper + vec2(room.width(), 0.0), Align2::RIGHT_CENTER, "✔", Font::Heading(22.0), GREEN);
        }
    }
    let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Back")];
    canvas.prompts(frame.center_bottom() - vec2(0.0, 25.0), &prompts, 15.0);
}
