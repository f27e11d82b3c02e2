//! The viewer's lists and controls, round the edges of the window.

use egui::{Color32, ColorImage, Panel, RichText, ScrollArea, Slider, Ui, vec2};

use super::Viewer;
use super::controls::Command;
use super::loaded_model::{FoundTexture, TextureRow, TextureStatus};
use crate::config::Palette;
use crate::content::measure::counts;
use crate::gfx::PlatformRequest;

/// Both sides are as wide, so that the model stands in the middle of what is left.
const SIDE_WIDTH: f32 = 260.0;
pub(super) const WARNING_COLOUR: Color32 = Color32::from_rgb(255, 150, 110);

pub(super) fn set_style(ui: &mut Ui) {
    ui.ctx().set_theme(egui::Theme::Dark);
    ui.style_mut().visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
}

pub(super) fn draw(ui: &mut Ui, viewer: &mut Viewer) {
    let width = SIDE_WIDTH.min(ui.available_width() / 4.0);
    Panel::left("left").default_size(width).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            left_panel(ui, viewer);
        });
    });
    Panel::right("right").default_size(width).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            right_panel(ui, viewer);
        });
    });
    Panel::bottom("timeline").resizable(false).show(ui, |ui| {
        ui.add_space(5.0);
        ui.horizontal(|ui| timeline(ui, viewer));
        ui.add_space(3.0);
    });
}

fn left_panel(ui: &mut Ui, viewer: &mut Viewer) {
    ui.add_space(6.0);
    ui.add(egui::Label::new(RichText::new(viewer.loaded.file.title()).heading().strong()).truncate());
    ui.horizontal_wrapped(|ui| {
        if ui.button("Open…").clicked() {
            viewer.requests.push(PlatformRequest::ChooseModel);
        }
        let buttons = [
            ("Browse", "B: the other models in this folder or archive", Command::Browse),
            ("Save picture", "P: as a PNG", Command::Picture),
            ("Save turntable", "R: as a GIF that loops", Command::Turntable),
        ];
        for (label, tip, command) in buttons {
            if ui.button(label).on_hover_text(tip).clicked() {
                viewer.controls.commands.push(command);
            }
        }
    });
    section(ui, "View", |ui| view_controls(ui, viewer));
    section(ui, "Sequences", |ui| sequences(ui, viewer));
    section(ui, "In play", |ui| table(ui, viewer.loaded.in_play.iter().cloned()));
    // The key of the particle emitters ends in the number of their chunk, which is not worth showing.
    let counts = counts(&viewer.loaded.file.model).map(|(key, count)| (key.trim_end_matches('2'), count.to_string()));
    section(ui, "Counts", |ui| table(ui, counts));
}

fn right_panel(ui: &mut Ui, viewer: &mut Viewer) {
    section(ui, "Textures", |ui| {
        if let Some(advice) = viewer.loaded.advice {
            let words = "Missing textures show as clay. Put them beside the model, or drop Warcraft III's folder here.";
            ui.colored_label(WARNING_COLOUR, words).on_hover_text(advice);
        }
        for row in &mut viewer.loaded.textures {
            ui.horizontal(|ui| texture_row(ui, row));
        }
    });
    section(ui, "Geosets", |ui| geosets(ui, viewer));
    if !viewer.loaded.warnings.is_empty() {
        section(ui, "Warnings", |ui| {
            for warning in &viewer.loaded.warnings {
                ui.colored_label(WARNING_COLOUR, warning);
            }
        });
    }
}

fn section(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    ui.add_space(6.0);
    egui::CollapsingHeader::new(RichText::new(title).strong()).default_open(true).show_unindented(ui, body);
}

fn view_controls(ui: &mut Ui, viewer: &mut Viewer) {
    let settings = &mut viewer.settings;
    ui.horizontal_wrapped(|ui| {
        let mut view = (settings.game_camera, settings.camera.filter(|_| !settings.game_camera));
        ui.selectable_value(&mut view, (false, None), "Orbit");
        ui.selectable_value(&mut view, (true, None), "Game camera").on_hover_text("C: as large as it is played");
        for (index, camera) in viewer.loaded.file.model.cameras.iter().enumerate() {
            ui.selectable_value(&mut view, (false, Some(index)), format!("Own camera {index}"))
                .on_hover_text(format!("M: {}", camera.name));
        }
        (settings.game_camera, settings.camera) = view;
    });
    ui.horizontal_wrapped(|ui| {
        viewer.needs_framing |= ui.button("Fit to view").on_hover_text("F").clicked();
        ui.checkbox(&mut settings.skeleton, "Skeleton").on_hover_text("S");
        ui.checkbox(&mut settings.grid, "Grid").on_hover_text("G");
    });
    ui.horizontal_wrapped(|ui| team_swatches(ui, &mut settings.team));
    if let [_, .., coarsest] = viewer.loaded.file.model.levels_of_detail()[..] {
        ui.add(
            Slider::new(&mut settings.level_of_detail, 0..=u8::try_from(coarsest).unwrap_or(u8::MAX))
                .text("Level of detail"),
        );
    }
}

fn team_swatches(ui: &mut Ui, team: &mut usize) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for index in 0..cinderlock_game::MAX_SEATS {
        let [red, green, blue] = (Palette::Usual.colour(index) * 255.0).as_u8vec3().to_array();
        let edge = if index == *team { Color32::WHITE } else { Color32::BLACK };
        let (rect, response) = ui.allocate_exact_size(vec2(16.0, 18.0), egui::Sense::CLICK);
        ui.painter().rect(rect, 3.0, Color32::from_rgb(red, green, blue), (2.0, edge), egui::StrokeKind::Inside);
        if response.on_hover_text(format!("{} (T)", Palette::Usual.name(index))).clicked() {
            *team = index;
        }
    }
}

fn sequences(ui: &mut Ui, viewer: &mut Viewer) {
    let count = viewer.loaded.file.model.sequences.len();
    for index in (0..count).map(Some).chain([None]) {
        let mut name = String::from("Rest pose");
        let mut length = String::new();
        if let Some(index) = index {
            let sequence = &viewer.loaded.file.model.sequences[index];
            name = format!("{index}  {}", sequence.name);
            length = format!("{} ms", sequence.duration_ms());
        }
        let row = egui::Button::selectable(index == viewer.settings.sequence, name)
            .right_text(RichText::new(length).weak())
            .truncate()
            .min_size(vec2(ui.available_width(), 0.0));
        if ui.add(row).clicked() {
            viewer.play(index);
        }
    }
}

fn timeline(ui: &mut Ui, viewer: &mut Viewer) {
    let settings = &mut viewer.settings;
    let button = egui::Button::new(if settings.playing { "Pause" } else { "Play" }).min_size(vec2(52.0, 0.0));
    if ui.add(button).on_hover_text("Space").clicked() {
        settings.playing = !settings.playing;
    }
    let speed = egui::DragValue::new(&mut settings.speed).range(0.05..=4.0).speed(0.01).fixed_decimals(2).suffix("×");
    ui.add(speed).on_hover_text("Speed");

    ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(20.0);
    let last_ms = f64::from(viewer.duration_ms().saturating_sub(1));
    let mut time_ms = viewer.time_ms.floor();
    let slider = Slider::new(&mut time_ms, 0.0..=last_ms).integer().suffix(" ms").trailing_fill(true);
    if ui.add(slider).changed() {
        viewer.seek(time_ms);
    }
}

fn texture_row(ui: &mut Ui, row: &mut TextureRow) {
    let (slot, response) = ui.allocate_exact_size(vec2(30.0, 30.0), egui::Sense::HOVER);
    let status = match &mut row.status {
        TextureStatus::Found(FoundTexture { size: [width, height], source, thumbnail, handle }) => {
            let handle = handle.get_or_insert_with(|| {
                let size = [thumbnail.width() as usize, thumbnail.height() as usize];
                let pixels = ColorImage::from_rgba_unmultiplied(size, thumbnail.pixels().as_flattened());
                ui.ctx().load_texture(&row.name, pixels, Default::default())
            });
            let image = egui::Image::new(&*handle);
            image.paint_at(ui, slot);
            response.on_hover_ui(|ui| {
                ui.add(image);
                ui.label(source.as_deref().unwrap_or("Ours, in place of Warcraft's"));
            });
            RichText::new(if source.is_some() { format!("{width} × {height}") } else { "substitute".into() }).weak()
        }
        TextureStatus::Missing => {
            let font = egui::FontId::proportional(18.0);
            ui.painter().text(slot.center(), egui::Align2::CENTER_CENTER, "?", font, WARNING_COLOUR);
            RichText::new("missing").color(WARNING_COLOUR)
        }
        TextureStatus::NeedsNoFile => RichText::new("needs no file").weak(),
    };
    ui.painter().rect_stroke(slot, 2.0, (1.0, Color32::DARK_GRAY), egui::StrokeKind::Inside);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let file_name = row.name.rsplit(['\\', '/']).next().unwrap_or_default();
        ui.add(egui::Label::new(file_name).truncate()).on_hover_text(&row.name);
        ui.label(status);
    });
}

fn geosets(ui: &mut Ui, viewer: &mut Viewer) {
    let shown = &mut viewer.settings.shown;
    ui.horizontal(|ui| {
        for (label, all) in [("All", true), ("None", false)] {
            if ui.button(label).clicked() {
                shown.fill(all);
            }
        }
    });
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    for (index, (geoset, shown)) in viewer.loaded.file.model.geosets.iter().zip(shown).enumerate() {
        let label = format!("{index}  {} triangles  {}", geoset.indices.len() / 3, geoset.name);
        ui.checkbox(shown, label)
            .on_hover_text(format!("Material {}, level of detail {}", geoset.material, geoset.level_of_detail));
    }
}

fn table(ui: &mut Ui, rows: impl IntoIterator<Item = (&'static str, String)>) {
    egui::Grid::new("table").spacing(vec2(12.0, 0.0)).num_columns(2).show(ui, |ui| {
        for (name, value) in rows {
            ui.weak(name.replace('_', " "));
            ui.add(egui::Label::new(value).truncate());
            ui.end_row();
        }
    });
}
