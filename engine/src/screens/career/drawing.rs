//! The career's page: the warlock and its menu on the left, and its figures and feats on the right.

use cinderlock_game::Medal;
use egui::{Align, Align2, Rect, Vec2, pos2, vec2};

use crate::config::career::{Career, CareerFeat, FEATS};
use crate::input::Shortcut;
use crate::screens::context::Context;
use crate::ui::widgets::theme::{ASH, BRASS, FLAME, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Cell, Font, MenuView, icons, medals, menu, tile_grid};

const MAX_SIZE: Vec2 = vec2(1000.0, 690.0);
const LEFT_SHARE: f32 = 0.42;
const GAP: f32 = 8.0;
const ROW_HEIGHT: f32 = 34.0;
const MENU_FOOT: f32 = 84.0;
const FIGURES_HEIGHT: f32 = 218.0;
const DESCRIPTION_HEIGHT: f32 = 100.0;
const FEAT_COLUMNS: usize = 7;
const FAVOURITES: usize = 3;

pub(super) fn draw(canvas: &Canvas, cx: &Context, career: &Career, menu: &MenuView, feat: usize) {
    let whole = Rect::from_center_size(canvas.screen.center(), canvas.safe_area().size().min(MAX_SIZE));
    let (left, right) = whole.split_left_right_at_fraction(LEFT_SHARE);
    let menu_top = left.bottom() - ROW_HEIGHT * menu.rows.len() as f32 - MENU_FOOT - 16.0;
    let (above, below) = left.split_top_bottom_at_y(menu_top);
    let side = (above.height() - GAP).min(above.width());
    let window = Rect::from_center_size(above.center() - vec2(0.0, GAP / 2.0), Vec2::splat(side));
    canvas.shade_around(window.shrink(3.0), 215);
    canvas.portrait(0, window);

    canvas.panel(below);
    let rows = below.shrink(14.0).with_max_y(below.bottom() - MENU_FOOT);
    menu::list(canvas, menu, None, rows, ROW_HEIGHT);
    let help = rows.with_min_y(rows.bottom() + 2.0).with_max_y(rows.bottom() + 42.0);
    canvas.wrapped(help, Align::Center, &menu.selected_row().help, 14.0, ASH);
    canvas.prompts(below.center_bottom() - vec2(0.0, 24.0), &[(Shortcut::BACK, "Back")], 15.0);

    let (figures, feats) = right.with_min_x(right.left() + GAP).split_top_bottom_at_y(right.top() + FIGURES_HEIGHT);
    draw_figures(canvas, cx, career, figures);
    draw_feats(canvas, cx, career, feat, feats.with_min_y(feats.top() + GAP));
}

fn draw_figures(canvas: &Canvas, cx: &Context, career: &Career, rect: Rect) {
    canvas.panel(rect);
    let inner = rect.shrink2(vec2(20.0, 14.0));
    let at = |share: f32, y: f32| pos2(inner.left() + share * inner.width(), inner.top() + y);
    let name = cx.view().name(0);
    canvas.fitted_text(at(0.5, 16.0), Align2::CENTER_CENTER, name, Font::Heading(28.0), GOLD, inner.width());

    let aim = career.aim().map_or("–".into(), |aim| format!("{aim}%"));
    let [matches, wins, kills, foes] = [career.matches, career.wins, career.kills, career.foes].map(|n| n.to_string());
    let figures = [("Matches", matches), ("Wins", wins), ("Kills", kills), ("Aim", aim), ("Foes slain", foes)];
    for ((label, figure), share) in figures.into_iter().zip([0.1, 0.3, 0.5, 0.7, 0.9]) {
        let width = inner.width() / 5.0 - 6.0;
        canvas.fitted_label(at(share, 52.0), Align2::CENTER_CENTER, &figure, Font::Heading(25.0), PARCHMENT, width);
        canvas.fitted_label(at(share, 76.0), Align2::CENTER_CENTER, label, Font::Body(13.0), ASH, width);
    }
    canvas.ribbon(Rect::from_center_size(at(0.5, 93.0), vec2(inner.width(), 1.5)), BRASS);

    let line = |label: &str, y: f32| {
        canvas.label(at(0.0, y), Align2::LEFT_CENTER, label, Font::Body(15.0), ASH);
        Rect::from_min_max(at(0.0, y - 13.0) + vec2(92.0, 0.0), at(1.0, y + 13.0))
    };
    let write = |space: Rect, words: &str| {
        canvas.fitted_label(
            space.left_center(),
            Align2::LEFT_CENTER,
            words,
            Font::Body(15.0),
            PARCHMENT,
            space.width(),
        );
    };
    // A third of a line, as a square for a picture and the space after it.
    let third = |line: Rect, nth: usize| {
        let left = line.left() + line.width() * nth as f32 / 3.0;
        let part = line.with_min_x(left).with_max_x(left + line.width() / 3.0 - 4.0);
        (part.with_max_x(left + part.height()), part.with_min_x(left + part.height() + 4.0))
    };
    let (space, favourites) = (line("Favourites", 114.0), career.favourite_spells());
    if favourites.is_empty() {
        write(space, "None yet");
    }
    for (nth, key) in favourites.into_iter().take(FAVOURITES).enumerate() {
        let (icon, beside) = third(space, nth);
        icons::fill_with_spell(canvas, &cx.looks, key, icon, true);
        write(beside, &cx.looks.spell_name(key));
    }
    let siege = career.best_siege().map_or("None yet".into(), |(difficulty, siege)| {
        let reached = if siege.is_won() { "Won, all".into() } else { format!("{} of", siege.waves) };
        format!("{reached} {} waves, on {difficulty}", siege.out_of)
    });
    write(line("Best siege", 144.0), &siege);
    let space = line("Trials", 174.0);
    for (nth, medal) in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().enumerate() {
        let (icon, beside) = third(space, nth);
        medals::draw(canvas, medal, icon.center() - vec2(0.0, 2.0), 10.0, true);
        write(beside, &format!("{} {}", career.medals(medal), medals::name(medal).to_lowercase()));
    }
}

fn draw_feats(canvas: &Canvas, cx: &Context, career: &Career, selected: usize, rect: Rect) {
    canvas.panel(rect);
    let inner = rect.shrink2(vec2(18.0, 14.0));
    let heading = format!("Feats: {} of {}", FEATS.iter().filter(|feat| career.has(feat)).count(), FEATS.len());
    canvas.label(inner.center_top() + vec2(0.0, 13.0), Align2::CENTER_CENTER, &heading, Font::Heading(21.0), GOLD);
    let (space, description) =
        inner.with_min_y(inner.top() + 30.0).split_top_bottom_at_y(inner.bottom() - DESCRIPTION_HEIGHT);
    let pitch = space.size() / vec2(FEAT_COLUMNS as f32, FEATS.len().div_ceil(FEAT_COLUMNS) as f32);
    for (index, feat) in FEATS.iter().enumerate() {
        let place = vec2((index % FEAT_COLUMNS) as f32 + 0.5, (index / FEAT_COLUMNS) as f32 + 0.5);
        let tile = Rect::from_center_size(space.min + place * pitch, Vec2::splat(pitch.min_elem() - 9.0));
        icons::fill_with_badge(canvas, &cx.looks, &feat.badge(), tile, career.has(feat));
        if career.has(feat) {
            canvas.frame(tile.expand(1.5), 3.5, GOLD);
            canvas.text(tile.right_bottom() - vec2(5.0, 6.0), Align2::CENTER_CENTER, "✔", Font::Body(18.0), GREEN);
        } else {
            let share = feat.progress(career) as f32 / feat.goal as f32;
            canvas.bar(tile.with_min_y(tile.bottom() - 4.0), &[(share, FLAME)]);
        }
        tile_grid::mark(canvas, tile, Cell { row: 0, column: index }, (index == selected).then_some(0).into_iter());
    }
    describe(canvas, career, &FEATS[selected], description.with_min_y(description.top() + 6.0));
}

fn describe(canvas: &Canvas, career: &Career, feat: &CareerFeat, rect: Rect) {
    canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.4), BRASS);
    let inner = rect.shrink2(vec2(12.0, 0.0));
    let write = |y: f32, words: &str, font, ink, width| {
        canvas.fitted_label(inner.left_top() + vec2(0.0, y), Align2::LEFT_CENTER, words, font, ink, width);
    };
    write(21.0, feat.name, Font::Heading(21.0), GOLD, inner.width() - 110.0);
    write(48.0, feat.text, Font::Body(16.0), PARCHMENT, inner.width());
    if let Some(reward) = feat.reward {
        write(73.0, &format!("Unlocks {}.", reward.describe()), Font::Body(15.0), ASH, inner.width());
    }
    let (words, ink) = if career.has(feat) {
        ("Earned".into(), GREEN)
    } else {
        (format!("{} of {}", feat.progress(career), feat.goal), ASH)
    };
    canvas.label(inner.right_top() + vec2(0.0, 21.0), Align2::RIGHT_CENTER, &words, Font::Body(16.0), ink);
}
