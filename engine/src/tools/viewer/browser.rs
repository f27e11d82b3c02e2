//! The models of a folder or an archive, as a grid of thumbnails.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Rect, RichText, ScrollArea, Ui, vec2};

use super::controls::{Command, Controls};
use super::panels::WARNING_COLOUR;
use super::thumbnails::Thumbnails;
use crate::content::{ModelLibrary, Mount, MountedFile, file_names};
use crate::gfx::Graphics;

const MIN_TILE_WIDTH: f32 = 148.0;
const LABEL_HEIGHT: f32 = 22.0;
const TILE_COLOUR: Color32 = Color32::from_rgb(51, 54, 64);
const SELECTED_COLOUR: Color32 = Color32::from_rgb(255, 208, 112);

pub(super) struct Browser {
    pub mount: Arc<Mount>,
    pub thumbnails: Thumbnails,
    search: String,
    /// The names that have every word of the search.
    matches: Vec<String>,
    selected: usize,
    columns: usize,
    /// The selection has moved by a key, and must be brought into sight.
    follows_selection: bool,
    in_sight: Vec<MountedFile>,
    /// The model that has been picked since the last frame.
    pub picked: Option<MountedFile>,
}

impl Browser {
    /// Lists the models that lie with `current`, and selects that.
    pub(super) fn new(current: &MountedFile) -> Self {
        let matches = Vec::from_iter(current.mount.models().map(String::from));
        Self {
            mount: current.mount.clone(),
            thumbnails: Thumbnails::default(),
            search: String::new(),
            selected: matches.iter().position(|name| *name == current.name).unwrap_or(0),
            matches,
            columns: 1,
            follows_selection: true,
            in_sight: Vec::new(),
            picked: None,
        }
    }

    pub(super) fn selected_name(&self) -> Option<&String> {
        self.matches.get(self.selected)
    }

    fn source(&self, index: usize) -> Option<MountedFile> {
        Some(MountedFile { mount: self.mount.clone(), name: self.matches.get(index)?.clone() })
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Move([across, down]) => {
                let moved = self.selected.saturating_add_signed(across + down * self.columns as isize);
                self.selected = moved.min(self.matches.len().saturating_sub(1));
                self.follows_selection = true;
            }
            Command::Confirm => self.picked = self.source(self.selected),
            _ => {}
        }
    }

    pub(super) fn update(&mut self, library: &ModelLibrary, graphics: &mut Graphics) {
        self.thumbnails.update(&self.in_sight, library, graphics);
    }

    pub(super) fn draw(&mut self, ui: &mut Ui, controls: &mut Controls) {
        egui::Panel::top("search").show(ui, |ui| self.draw_search(ui));
        egui::Panel::bottom("selected").show(ui, |ui| {
            ui.horizontal(|ui| {
                if ui.button("Back").on_hover_text("B").clicked() {
                    controls.commands.push(Command::Browse);
                }
                ui.weak(if controls.uses_pad { "A: open   Select: back" } else { "Click or Enter: open" });
                ui.separator();
                ui.add(egui::Label::new(self.selected_name().map_or("No model matches", String::as_str)).truncate());
            });
        });
        egui::CentralPanel::default().show(ui, |ui| self.draw_grid(ui));
    }

    fn draw_search(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            if ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(180.0)).changed() {
                let search = self.search.to_lowercase();
                let has_every_word =
                    |name: &&str| search.split_whitespace().all(|word| name.to_lowercase().contains(word));
                self.matches = self.mount.models().filter(has_every_word).map(String::from).collect();
                self.selected = 0;
                self.follows_selection = true;
            }
            let count = self.matches.len();
            ui.label(RichText::new(if count == 1 { "1 model".into() } else { format!("{count} models") }).strong());
            let path = std::path::absolute(&self.mount.path).unwrap_or_default();
            ui.add(egui::Label::new(format!("in {}", path.file_name().unwrap_or_default().display())).truncate());
        });
        ui.add_space(2.0);
    }

    fn draw_grid(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let room = ui.available_width() - ui.spacing().scroll.allocated_width();
        self.columns = ((room / MIN_TILE_WIDTH) as usize).max(1);
        let width = room / self.columns as f32;
        let tile = vec2(width, width + LABEL_HEIGHT);
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if std::mem::take(&mut self.follows_selection) {
            let middle = tile.y * ((self.selected / self.columns) as f32 + 0.5);
            area = area.vertical_scroll_offset((middle - ui.available_height() / 2.0).max(0.0));
        }
        area.show_rows(ui, tile.y, self.matches.len().div_ceil(self.columns), |ui, rows| {
            self.in_sight =
                (rows.start * self.columns..rows.end * self.columns).map_while(|index| self.source(index)).collect();
            for row in rows {
                ui.horizontal(|ui| {
                    for index in row * self.columns..((row + 1) * self.columns).min(self.matches.len()) {
                        self.draw_tile(ui, index, tile);
                    }
                });
            }
        });
    }

    fn draw_tile(&mut self, ui: &mut Ui, index: usize, size: egui::Vec2) {
        let (rect, response) = ui.allocate_exact_size(size, egui::Sense::CLICK);
        if response.clicked() {
            self.selected = index;
            self.picked = self.source(index);
        }
        let name = &self.matches[index];
        let picture = Rect::from_min_size(rect.min, egui::Vec2::splat(size.x)).shrink(4.0);
        let painter = ui.painter_at(rect);
        painter.rect_filled(picture, 0.0, TILE_COLOUR);
        let say = |words, colour| {
            painter.text(picture.center(), Align2::CENTER_CENTER, words, FontId::proportional(14.0), colour)
        };
        let mut tip = name;
        match self.thumbnails.get(name) {
            Some(Ok(texture)) => egui::Image::new(texture).paint_at(ui, picture),
            Some(Err(error)) => {
                say("Cannot be read", WARNING_COLOUR);
                tip = error;
            }
            None => _ = say("…", Color32::GRAY),
        }
        let is_selected = index == self.selected;
        let colour = if is_selected { SELECTED_COLOUR } else { Color32::LIGHT_GRAY };
        if is_selected || response.hovered() {
            painter.rect_stroke(picture, 2.0, (2.0, colour), egui::StrokeKind::Outside);
        }
        let mut label =
            egui::text::LayoutJob::simple_singleline(file_names::stem(name).into(), FontId::proportional(14.0), colour);
        label.wrap = egui::text::TextWrapping::truncate_at_width(picture.width());
        let label = painter.layout_job(label);
        painter.galley(picture.center_bottom() + vec2(-label.size().x / 2.0, 4.0), label, colour);
        response.on_hover_text(tip);
    }
}
