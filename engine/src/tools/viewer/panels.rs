//! The viewer's lists and controls, round the edges of the window.

use egui::{Color32, ColorImage, Panel, RichText, ScrollArea, Slider, Ui, vec2};

use super::Viewer;
use super::loaded_model::{FoundTexture, TextureRow};
use crate::config::Palette;
use crate::content::measure::counts;

/// Both sides are as wide, so that the model stands in the middle of what is left.
const SIDE_WIDTH: f32 = 260.0;
pub(super) const TROUBLE: Color32 = Color32::from_rgb(255, 150, 110);

pub(super) fn draw(ui: &mut Ui, viewer: &mut Viewer) {
    ui.ctx().set_theme(egui::Theme::Dark);
    ui.style_mut().visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
    let width = SIDE_WIDTH.min(ui.available_width() / 4.0);
    Panel::left("left").default_size(width).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(6.0);
            ui.add(egui::Label::new(RichText::new(viewer.exhibit.file.title()).heading().strong()).truncate());
            section(ui, "View", |ui| view(ui, viewer));
            section(ui, "Sequences", |ui| sequences(ui, viewer));
            section(ui, "In play", |ui| table(ui, viewer.exhibit.in_play.iter().cloned()));
            section(ui, "Counts", |ui| {
                table(ui, counts(&viewer.exhibit.file.model).map(|(name, count)| (name, count.to_string())))
            });
        });
    });
    Panel::right("right").default_size(width).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            section(ui, "Textures", |ui| viewer.exhibit.textures.iter_mut().for_each(|row| texture(ui, row)));
            section(ui, "Geosets", |ui| geosets(ui, viewer));
            if !viewer.exhibit.warnings.is_empty() {
                section(ui, "Warnings", |ui| {
                    viewer.exhibit.warnings.iter().for_each(|warning| _ = ui.colored_label(TROUBLE, warning))
                });
            }
        });
    });
    Panel::bottom("timeline").resizable(false).show(ui, |ui| {
        ui.add_space(5.0);
        ui.horizontal(|ui| timeline(ui, viewer));
        ui.add_space(3.0);
    });
}

fn section(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    ui.add_space(6.0);
    egui::CollapsingHeader::new(RichText::new(title).strong()).default_open(true).show_unindented(ui, body);
}

fn view(ui: &mut Ui, viewer: &mut Viewer) {
    let settings = &mut viewer.settings;
    ui.horizontal_wrapped(|ui| {
        ui.selectable_value(&mut settings.game_camera, false, "Orbit");
        ui.selectable_value(&mut settings.game_camera, true, "Game camera")
            .on_hover_text("C: as large as it is played");
        viewer.wants_framing |= ui.button("Frame").on_hover_text("F").clicked();
    });
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut settings.skeleton, "Skeleton").on_hover_text("S");
        ui.checkbox(&mut settings.grid, "Grid").on_hover_text("G");
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for index in 0..cinderlock_game::MAX_SEATS {
            let ([red, green, blue], edge) = (
                (Palette::Usual.colour(index) * 255.0).as_u8vec3().to_array(),
                if index == settings.team { Color32::WHITE } else { Color32::BLACK },
            );
            let (rect, response) = ui.allocate_exact_size(vec2(16.0, 18.0), egui::Sense::CLICK);
            ui.painter().rect(rect, 3.0, Color32::from_rgb(red, green, blue), (2.0, edge), egui::StrokeKind::Inside);
            if response.on_hover_text(format!("{} (T)", Palette::Usual.name(index))).clicked() {
                settings.team = index;
            }
        }
    });
    if let [_, .., coarsest] = viewer.exhibit.file.model.levels_of_detail()[..] {
        ui.add(Slider::new(&mut settings.level_of_detail, 0..=coarsest.min(255) as u8).text("Level of detail"));
    }
}

fn sequences(ui: &mut Ui, viewer: &mut Viewer) {
    let all = viewer.exhibit.file.model.sequences.iter().enumerate();
    let rows =
        all.map(|(index, one)| (Some(index), format!("{index}  {}", one.name), format!("{} ms", one.duration_ms())));
    let mut chosen = None;
    for (sequence, name, length) in rows.chain([(None, "Rest pose".into(), String::new())]) {
        let row = egui::Button::selectable(sequence == viewer.settings.sequence, name)
            .right_text(RichText::new(length).weak());
        if ui.add(row.truncate().min_size(vec2(ui.available_width(), 0.0))).clicked() {
            chosen = Some(sequence);
        }
    }
    if let Some(sequence) = chosen {
        viewer.play(sequence);
    }
}

fn timeline(ui: &mut Ui, viewer: &mut Viewer) {
    let (duration, settings) = (f64::from(viewer.duration_ms()), &mut viewer.settings);
    let button = egui::Button::new(if settings.playing { "Pause" } else { "Play" }).min_size(vec2(52.0, 0.0));
    settings.playing ^= ui.add(button).on_hover_text("Space").clicked();
    ui.add(egui::DragValue::new(&mut settings.speed).range(0.05..=4.0).speed(0.01).fixed_decimals(2).suffix("×"))
        .on_hover_text("Speed");
    ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(20.0);
    let mut time = viewer.time_ms.floor();
    if ui
        .add(Slider::new(&mut time, 0.0..=(duration - 1.0).max(0.0)).integer().suffix(" ms").trailing_fill(true))
        .changed()
    {
        viewer.seek(time);
    }
}

fn texture(ui: &mut Ui, row: &mut TextureRow) {
    ui.horizontal(|ui| {
        let (slot, response) = ui.allocate_exact_size(vec2(30.0, 30.0), egui::Sense::HOVER);
        let status = match &mut row.found {
            Some(FoundTexture { size: [width, height], source, thumbnail, handle }) => {
                let size = [thumbnail.width(), thumbnail.height()].map(|side| side as usize);
                let load = || {
                    ui.ctx().load_texture(
                        &row.name,
                        ColorImage::from_rgba_unmultiplied(size, thumbnail.pixels().as_flattened()),
                        Default::default(),
                    )
                };
                let image = egui::Image::new(&*handle.get_or_insert_with(load));
                image.paint_at(ui, slot);
                response.on_hover_ui(|ui| _ = (ui.add(image), ui.label(&*source)));
                RichText::new(format!("{width} × {height}")).weak()
            }
            None if row.missing => {
                ui.painter().text(
                    slot.center(),
                    egui::Align2::CENTER_CENTER,
                    "?",
                    egui::FontId::proportional(18.0),
                    TROUBLE,
                );
                RichText::new("missing").color(TROUBLE)
            }
            None => RichText::new("needs no file").weak(),
        };
        ui.painter().rect_stroke(slot, 2.0, (1.0, Color32::DARK_GRAY), egui::StrokeKind::Inside);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(egui::Label::new(row.name.rsplit(['\\', '/']).next().unwrap_or_default()).truncate())
                .on_hover_text(&row.name);
            ui.label(status);
        });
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
    for (index, (geoset, shown)) in viewer.exhibit.file.model.geosets.iter().zip(shown).enumerate() {
        let label = format!("{index}  {} triangles  {}", geoset.indices.len() / 3, geoset.name);
        ui.checkbox(shown, label)
            .on_hover_text(format!("Material {}, level of detail {}", geoset.material, geoset.level_of_detail));
    }
}

fn table(ui: &mut Ui, rows: impl IntoIterator<Item = (&'static str, String)>) {
    egui::Grid::new("table").spacing(vec2(12.0, 0.0)).num_columns(2).show(ui, |ui| {
        for (name, value) in rows {
            ui.weak(name.trim_end_matches('2').replace('_', " "));
            ui.add(egui::Label::new(value).truncate());
            ui.end_row();
        }
    });
}
