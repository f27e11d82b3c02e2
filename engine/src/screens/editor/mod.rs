//! The stage editor. What it edits is a [`Blueprint`], and this is only the hand and the eye for one.
//!
//! Outlines follow every move at once. The world under them is made anew once the blueprint has been still for a moment.

mod desk;
mod dialog;
mod drawing;
mod filing;
mod icons;
mod keys;
mod layout;
mod overlay;
mod panel;
mod playtest;
mod preview;
mod steering;
mod tool;

use std::cell::Cell;

use cinderlock_renderer::Camera;
use cinderlock_session::MatchSource;
use desk::Desk;
use dialog::Dialog;
use egui::{Rect, pos2};
use glam::Vec2;
use layout::Layout;
use preview::Preview;

use super::context::{Context, Feedback};
use super::in_match::MatchScreen;
use super::name_entry::NameEntry;
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::client::View;
use crate::content::blueprint::{Blueprint, Draft, DraftFile, Home};
use crate::input::{Device, Key};
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, MenuView, Row, menu};

/// How long the blueprint must be still before the world follows it: at rest, and in the middle of a drag.
const SETTLING_SECONDS: [f64; 2] = [0.15, 0.5];

pub(crate) struct EditorScreen {
    desk: Desk,
    preview: Preview,
    /// The blueprint as it was opened or last saved. There is none for a draft that came back with changes.
    saved: Option<Blueprint>,
    home: Option<Home>,
    draft_file: DraftFile,
    /// Whether the blueprint is someone's, and not only what stands behind the first menu.
    has_begun: bool,
    /// Each with its selected row. The last is on show.
    dialogs: Vec<(Dialog, usize)>,
    naming: Option<NameEntry>,
    is_in_panel: bool,
    panel_row: usize,
    playtest: Option<MatchScreen>,
    /// The button whose release ends the gesture.
    holding: Option<(Device, Key)>,
    /// How long a direction has been held.
    held_seconds: f64,
    /// The mouse at the last update, and the part of the screen that the stage had, both from -1 to 1.
    mouse: Vec2,
    stage_on_screen: Cell<Rect>,
    /// The blueprint at the last update, and how long it has been so.
    still: (Blueprint, f64),
}

fn menu_of<A>(title: String, rows: Vec<Row<A>>, selected: usize) -> MenuView {
    let rows = Vec::from_iter(rows.into_iter().map(|row| row.text));
    MenuView { title, selected: selected.min(rows.len() - 1), rows, prompt: None, keyboard: None, can_close: true }
}

impl EditorScreen {
    /// Opens one of the `wanted` drafts, or with none asks what to start from.
    pub(crate) fn new(cx: &mut Context, wanted: Vec<Draft>) -> Self {
        let (draft_file, fault) = cx.net.data_folder.as_deref().map(DraftFile::open).unwrap_or_default();
        if let Some(fault) = fault {
            cx.complain(fault);
        }
        let has_draft = draft_file.kept.is_some();
        let Draft { is_unsaved, home, blueprint } =
            draft_file.kept.clone().unwrap_or_else(|| Blueprint::blank_stage().into());
        let mut screen = Self {
            preview: Preview::new(cx, &blueprint),
            saved: (!is_unsaved).then(|| blueprint.clone()),
            still: (blueprint.clone(), 0.0),
            desk: Desk::new(blueprint),
            home,
            draft_file,
            has_begun: has_draft,
            dialogs: vec![(Dialog::Welcome { has_draft }, 0)],
            naming: None,
            is_in_panel: false,
            panel_row: 0,
            playtest: None,
            holding: None,
            held_seconds: 0.0,
            mouse: cx.devices.cursor.position(),
            stage_on_screen: Cell::new(Rect::NOTHING),
        };
        if !wanted.is_empty() {
            screen.offer(cx, wanted);
        }
        screen
    }

    #[cfg(test)]
    pub(crate) fn blueprint(&self) -> &Blueprint {
        self.desk.blueprint()
    }

    fn play(&mut self, cx: &mut Context) {
        self.desk.finish();
        match self.desk.blueprint().rules() {
            Ok(rules) => {
                cx.feedback.push(Feedback::Chose);
                self.playtest = Some(playtest::start(cx, rules, cx.last_device));
            }
            Err(faults) => cx.say(format!("It cannot be played yet. {}", faults[0].words)),
        }
    }

    fn stop_playing(&mut self, cx: &mut Context) {
        self.playtest = None;
        self.mouse = cx.devices.cursor.position();
        self.preview = Preview::new(cx, self.desk.blueprint());
        cx.feedback.push(Feedback::WentBack);
    }

    fn follow_blueprint(&mut self, cx: &mut Context, seconds: f64) {
        let blueprint = self.desk.blueprint();
        if self.still.0 == *blueprint {
            self.still.1 += seconds;
        } else {
            self.still = (blueprint.clone(), 0.0);
        }
        // The ground and the camera must not move under a mouse that is dragging.
        let is_due =
            self.holding.is_none() && self.still.1 >= SETTLING_SECONDS[usize::from(self.desk.gesture.is_some())];
        if is_due && self.preview.checked != *blueprint {
            self.preview.rebuild(cx, blueprint);
        }
    }

    fn panel(&self) -> MenuView {
        menu_of(panel::title(&self.desk).into(), panel::rows(&self.desk), self.panel_row)
    }

    fn dialog(&self) -> Option<MenuView> {
        let (blueprint, (dialog, selected)) = (self.desk.blueprint(), self.dialogs.last()?);
        Some(menu_of(dialog.title(blueprint), dialog.rows(blueprint), *selected))
    }

    fn draw_desk(&self, canvas: &Canvas) {
        let (layout, screen) = (Layout::of(canvas.screen), canvas.screen);
        let [low, high] = [layout.stage.left_bottom(), layout.stage.right_top()]
            .map(|corner| pos2(2.0 * corner.x / screen.width() - 1.0, 1.0 - 2.0 * corner.y / screen.height()));
        self.stage_on_screen.set(Rect::from_min_max(low, high));

        overlay::draw(canvas, self.own_camera(screen.aspect_ratio()), &self.desk, &self.preview, !self.is_in_panel);
        drawing::warnings(canvas, &layout, &self.preview.warnings);
        drawing::top_bar(canvas, &layout, &self.desk.blueprint().name, self.is_unsaved());
        drawing::side_panel(canvas, &layout, self.panel(), self.desk.tool, self.is_in_panel);
        drawing::palette(canvas, &layout, &self.desk);
        drawing::hints(canvas, &layout, &self.desk, self.is_in_panel);
    }

    fn own_camera(&self, aspect: f32) -> Camera {
        layout::camera(self.preview.reach * self.preview.size(), aspect)
    }
}

impl Drop for EditorScreen {
    fn drop(&mut self) {
        if self.has_begun
            && let Err(error) = self.draft_file.keep(self.draft())
        {
            log::warn!("{error:#}; the draft is not kept");
        }
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> ScreenName {
        self.playtest.as_ref().map_or(ScreenName::Editor, Screen::name)
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if let Some(game) = &mut self.playtest {
            if playtest::handle(game, cx, event)? {
                self.stop_playing(cx);
            }
            return Some(Transition::Stay);
        }
        Some(self.steer(cx, event))
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        if let Some(game) = &mut self.playtest {
            if !matches!(game.update(cx, seconds), Transition::Stay) || playtest::is_over(cx) {
                self.stop_playing(cx);
            }
        } else {
            self.follow_devices(cx, seconds);
            self.follow_blueprint(cx, seconds);
        }
        if self.has_begun
            && let Err(error) = self.draft_file.follow(self.draft(), seconds)
        {
            cx.complain(format!("{error:#}; the draft is not kept"));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, presenter: &Presenter) {
        if let Some(game) = &self.playtest {
            game.draw(canvas, cx, presenter);
            drawing::way_back(canvas);
        } else if let Some(naming) = &self.naming {
            canvas.shade(130, 130);
            drawing::naming(canvas, naming);
        } else if let Some(dialog) = self.dialog() {
            canvas.shade(130, 130);
            menu::panel(canvas, &dialog, canvas.safe_area());
        } else {
            self.draw_desk(canvas);
        }
    }

    fn camera(&self, aspect: f32) -> Option<Camera> {
        self.playtest.is_none().then(|| self.own_camera(aspect))
    }

    fn is_playing(&self, cx: &Context, device: Device) -> bool {
        self.playtest.as_ref().is_some_and(|game| game.is_playing(cx, device))
    }

    fn after_tick(&mut self, cx: &mut Context) {
        match &mut self.playtest {
            Some(_) if playtest::is_over(cx) => self.stop_playing(cx),
            Some(game) => game.after_tick(cx),
            None => self.preview.follow(cx),
        }
    }

    fn playback(&mut self) -> Option<&mut dyn MatchSource> {
        self.playtest.as_mut()?.playback()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        let Some(game) = &self.playtest else { return Some(self.preview.view(cx)) };
        Some(View { biome: Some(&self.desk.blueprint().biome), ..game.view(cx).unwrap_or_else(|| cx.view()) })
    }

    fn pause(&mut self, cx: &mut Context, _: Device) -> Transition {
        if self.playtest.is_some() {
            self.stop_playing(cx);
        }
        Transition::Stay
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        match &self.playtest {
            Some(game) => game.menus(cx),
            None => vec![(cx.last_device, self.dialog().unwrap_or_else(|| self.panel()))],
        }
    }

    fn is_typing(&self) -> bool {
        self.naming.as_ref().is_some_and(|naming| naming.keyboard.takes_typing)
    }
}
