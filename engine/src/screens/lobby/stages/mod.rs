//! The screen on which the stage is chosen: a plan of each, under the whole of the one that is picked.

mod plan;

use cinderlock_game::{EVERY_STAGE, Rules};
use egui::{Align2, Color32, Rect, Vec2, vec2};
use plan::Plan;

use super::seats;
use crate::client::View;
use crate::content::Looks;
use crate::content::descriptions::stage_name;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::screens::context::{Context, Feedback};
use crate::screens::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::ui::widgets::theme::{ASH, GOLD, PARCHMENT, PLATE};
use crate::ui::widgets::{Canvas, Cell, Click, Font, icons, next_in_ring, previous_in_ring};

/// The columns on one sheet. Each has two stages, except the first, which is for every stage.
const COLUMNS: usize = 8;
const MAX_PITCH: f32 = 124.0;
const TILE_GAP: f32 = 4.0;
const LABEL_HEIGHT: f32 = 21.0;
/// A plan's height, as a share of its column's pitch.
const PLAN_HEIGHT: f32 = 0.6;
const FOOT: f32 = 32.0;

/// [`EVERY_STAGE`], and then the stages, with those of a biome together.
pub(super) fn in_order<'a>(rules: &'a Rules, looks: &Looks) -> Vec<&'a str> {
    let mut stages = Vec::from_iter(rules.stages());
    stages.sort_by_key(|stage| looks.setting(stage, None).biome_index);
    stages.insert(0, EVERY_STAGE);
    stages
}

pub(super) fn label(stage: &str) -> String {
    if stage == EVERY_STAGE { "Every stage".into() } else { stage_name(stage) }
}

/// Its own biome, and its one idea.
pub(super) fn describe(looks: &Looks, stage: &str) -> String {
    if stage == EVERY_STAGE {
        return "Another stage in each round.".into();
    }
    let own = looks.setting(stage, None).biome_key;
    let biome = looks.biomes().find(|(key, _)| *key == own).map(|(_, name)| format!("{name}. "));
    format!("{}{}", biome.unwrap_or_default(), looks.stage_text(stage)).trim_end().into()
}

/// The hall that a siege begins in.
pub(super) fn first_hall(rules: &Rules) -> Option<&str> {
    let first_wave = rules.options().wave?;
    rules.halls().take_while(|&(_, wave)| wave <= first_wave).last().map(|(hall, _)| hall)
}

/// Moving the cursor picks a stage, so that the floor behind is always that one.
pub(super) struct StagesScreen {
    owner: Device,
    /// Every stage has no plan.
    stages: Vec<(String, Option<Plan>)>,
}

fn cell_of(index: usize) -> Cell {
    Cell { row: if index == 0 { 0 } else { (index + 1) % 2 }, column: index.div_ceil(2) }
}

impl StagesScreen {
    pub(super) fn new(cx: &Context, owner: Device) -> Self {
        let rules = &cx.setup.chosen.rules;
        let planned = |stage: &str| (stage.into(), (stage != EVERY_STAGE).then(|| Plan::of(rules, stage)).flatten());
        Self { owner, stages: in_order(rules, &cx.looks).into_iter().map(planned).collect() }
    }

    fn picked(&self, cx: &Context) -> usize {
        let picked = cx.setup.chosen.rules.options().stage;
        self.stages.iter().position(|(stage, _)| Some(stage) == picked.as_ref()).unwrap_or(0)
    }

    fn columns(&self) -> usize {
        self.stages.len() / 2 + 1
    }

    fn pick(&self, cx: &mut Context, Cell { row, column }: Cell) {
        let index = if column == 0 { 0 } else { (2 * column + row - 1).min(self.stages.len() - 1) };
        let (stage, _) = &self.stages[index];
        // A pack that is dropped on the window may take a stage away.
        if index == 0 || cx.setup.chosen.rules.stages().any(|known| known == stage) {
            seats::pick_option(cx, |options| options.stage = Some(stage.clone()));
        }
        cx.feedback.push(Feedback::Moved);
    }

    fn press(&self, cx: &mut Context, key: Key) -> Transition {
        let cell = cell_of(self.picked(cx));
        match key {
            Key::Up | Key::Down => self.pick(cx, Cell { row: 1 - cell.row, ..cell }),
            Key::Left => self.pick(cx, Cell { column: previous_in_ring(cell.column, self.columns()), ..cell }),
            Key::Right => self.pick(cx, Cell { column: next_in_ring(cell.column, self.columns()), ..cell }),
            _ if key.confirms() || key.goes_back() || key == Key::Start || Shortcut::MATCH.is(key) => {
                cx.feedback.push(Feedback::WentBack);
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw_tile(&self, canvas: &Canvas, cx: &Context, index: usize, tile: Rect, is_picked: bool) {
        let (stage, plan) = &self.stages[index];
        canvas.on_click(tile, Click::Tile { cell: cell_of(index), confirms: true });
        canvas.button_face(tile, is_picked);
        let (picture, foot) = tile.shrink(4.0).split_top_bottom_at_y(tile.bottom() - LABEL_HEIGHT);
        match plan {
            Some(plan) => plan.draw(canvas, cx.looks.setting(stage, None).biome, picture),
            None => {
                let square = Rect::from_center_size(picture.center(), Vec2::splat(picture.size().min_elem()));
                icons::fill_with_mode(canvas, &cx.looks, "variant_random_spells", square);
            }
        }
        if is_picked {
            canvas.frame(tile.expand(2.0), 4.0, GOLD);
        }
        let colour = if is_picked { Color32::WHITE } else { PARCHMENT };
        canvas.fitted_text(foot.center(), Align2::CENTER_CENTER, &label(stage), Font::Body(15.0), colour, foot.width());
    }
}

impl Screen for StagesScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Stages
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            // The prompts are clicked as keys.
            ScreenEvent::Press(device, key) if device == self.owner || device == Device::Keys => {
                Some(self.press(cx, key))
            }
            ScreenEvent::Click(Click::Tile { cell, .. }) => {
                self.pick(cx, cell);
                Some(Transition::Stay)
            }
            _ => None,
        }
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
        if cx.has_gone(self.owner) { Transition::Pop } else { Transition::Stay }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(View { is_overview: true, ..cx.view() })
    }

    fn notice_level(&self) -> Option<f32> {
        Some(0.2)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        let picked = self.picked(cx);
        let (stage, _) = &self.stages[picked];
        canvas.ribbon(Rect::from_center_size(canvas.centred(40.0), vec2(1400.0, 68.0)), PLATE.gamma_multiply(0.85));
        let write = |y, words: &str, font, colour| {
            canvas.fitted_text(canvas.centred(y), Align2::CENTER_CENTER, words, font, colour, 760.0);
        };
        write(27.0, &label(stage), Font::Heading(28.0), GOLD);
        write(57.0, &describe(&cx.looks, stage), Font::Body(18.0), PARCHMENT);

        let pitch = ((canvas.screen.width() - 12.0) / COLUMNS as f32).min(MAX_PITCH);
        let height = PLAN_HEIGHT * pitch + LABEL_HEIGHT + TILE_GAP;
        let top = canvas.screen.bottom() - FOOT - 2.0 * height;
        let backing = canvas.screen.with_min_y(top - 6.0);
        canvas.gradient_rects([(backing, [PLATE.gamma_multiply(0.7), PLATE])]);
        canvas.cover(backing);
        let sheet = cell_of(picked).column / COLUMNS;
        let corner = canvas.centred(top) - vec2(pitch * self.columns().min(COLUMNS) as f32 / 2.0, 0.0);
        for index in (0..self.stages.len()).filter(|&index| cell_of(index).column / COLUMNS == sheet) {
            let Cell { row, column } = cell_of(index);
            let at = corner + vec2(pitch * (column % COLUMNS) as f32, height * row as f32);
            let size = vec2(pitch, if index == 0 { 2.0 * height } else { height });
            self.draw_tile(canvas, cx, index, Rect::from_min_size(at, size).shrink(TILE_GAP / 2.0), index == picked);
        }

        let foot = canvas.centred(canvas.screen.bottom() - FOOT / 2.0);
        canvas.prompts(foot, &[(Shortcut::CONFIRM, "Done")], 15.0);
        let sheets = self.columns().div_ceil(COLUMNS);
        if sheets > 1 {
            let words = format!("{} of {sheets} ▸", sheet + 1);
            let drawn = canvas.text(foot + vec2(380.0, 0.0), Align2::RIGHT_CENTER, &words, Font::Body(15.0), ASH);
            let cell = Cell { row: 0, column: COLUMNS * next_in_ring(sheet, sheets) };
            canvas.on_click(drawn.expand(6.0), Click::Tile { cell, confirms: true });
        }
    }
}
