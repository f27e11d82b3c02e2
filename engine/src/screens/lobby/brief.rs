//! What everyone is told of the next match: a line in the heading, and a card beside the floor.

use cinderlock_common::presets::Preset;
use cinderlock_game::{EVERY_STAGE, GameMode, Growth, Options, Rules};
use egui::{Align, Align2, Rect, Vec2, pos2, vec2};

use super::schools::DrawTerms;
use super::{packs, seats, stages, variants};
use crate::content::descriptions::{mode_look, mode_name, round_count, stage_name, variant_look, variant_name};
use crate::screens::context::Context;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, icons};

pub(super) const GROWTHS: [(Growth, &str); 4] =
    [(Growth::Draft, "Draft"), (Growth::Shop, "Shop"), (Growth::Random, "Random"), (Growth::None, "Fireball only")];

const WIDTH: f32 = 168.0;
const PADDING: f32 = 9.0;
const CHIP_WIDTH: f32 = 124.0;
const CHIP_PADDING: f32 = 6.0;
const MODE_HEIGHT: f32 = 42.0;
const LINE_HEIGHT: f32 = 23.0;
const TEXT_SIZE: f32 = 14.0;
const TEXT_LINE_HEIGHT: f32 = 17.0;
const MAX_TEXT_LINES: f32 = 4.0;
/// More switches than this are shown by their pictures alone.
const MAX_NAMED_SWITCHES: usize = 3;

pub(super) fn headline(cx: &Context) -> String {
    let (name, rules) = seats::next_match(cx);
    let guest = cx.client.online.as_ref().filter(|online| !online.guest.is_host());
    let packs = packs::summary(guest.map_or(&cx.setup.packs, |online| &online.art.packs));
    Vec::from_iter(terms(name, rules).into_iter().chain(packs)).join("  ·  ")
}

fn terms(name: &str, rules: &Rules) -> Vec<String> {
    let Options { stage, growth, rounds, difficulty, wave, .. } = rules.options();
    if let Some((difficulty, wave)) = difficulty.zip(wave) {
        return vec![
            stage_name(name),
            format!("{difficulty:?}"),
            format!("Waves {wave} to {}", rounds.unwrap_or(wave)),
        ];
    }
    let growth = variants::dealing(rules).map_or(growth, |_| Some(Growth::Random));
    let growth = GROWTHS.iter().find(|(known, _)| Some(*known) == growth).map_or("", |(_, label)| label);
    let rounds = rounds.map(round_count).unwrap_or_default();
    let mode = Some(rules.mode()).filter(|&mode| mode != GameMode::Rounds).map(mode_name);
    let name = match (Preset::of(name, rules), mode) {
        (Some(preset), _) => preset.name.into(),
        (None, Some(mode)) => format!("{} {mode}", stage_name(name)),
        (None, None) => stage_name(name),
    };
    let parts = [name, stages::label(&stage.unwrap_or_default()), growth.into(), rounds];
    parts.into_iter().chain(DrawTerms::of(rules).summary()).collect()
}

/// One part of the card, from the top down.
enum Part<'a> {
    /// The key of a picture and a name, and the height that they take.
    Pictured(String, String, f32),
    Pictures(Vec<String>),
    Place(String),
    Text(&'a str),
}

impl Part<'_> {
    fn height(&self, canvas: &Canvas) -> f32 {
        match self {
            Self::Pictured(.., height) => *height,
            Self::Pictures(_) | Self::Place(_) => LINE_HEIGHT,
            Self::Text(text) => {
                // Words do not fill their lines.
                let lines = 1.15 * canvas.text_width(text, Font::Body(TEXT_SIZE)) / (WIDTH - 2.0 * PADDING);
                TEXT_LINE_HEIGHT * lines.ceil().min(MAX_TEXT_LINES) + 3.0
            }
        }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, rect: Rect) {
        let picture = |key: &str, left: f32, side: f32| {
            let square = Rect::from_center_size(pos2(left + side / 2.0, rect.center().y), Vec2::splat(side));
            icons::fill_with_mode(canvas, &cx.looks, key, square);
        };
        let write = |left: f32, words: &str, font, colour| {
            canvas.fitted_label(
                pos2(left, rect.center().y),
                Align2::LEFT_CENTER,
                words,
                font,
                colour,
                rect.right() - left,
            );
        };
        match self {
            Self::Pictured(key, name, height) => {
                picture(key, rect.left(), height - 3.0);
                let is_title = *height > LINE_HEIGHT;
                let (font, colour) = if is_title { (Font::Heading(20.0), GOLD) } else { (Font::Body(15.0), PARCHMENT) };
                write(rect.left() + height + 3.0, name, font, colour);
            }
            Self::Pictures(keys) => {
                let pitch = (rect.width() / keys.len() as f32).min(LINE_HEIGHT);
                for (nth, key) in keys.iter().enumerate() {
                    picture(key, rect.left() + pitch * nth as f32, pitch - 2.0);
                }
            }
            Self::Place(name) => write(rect.left(), name, Font::Heading(16.0), GOLD),
            Self::Text(text) => {
                _ = canvas.wrapped(rect.with_max_y(rect.bottom() + 3.0), Align::Min, text, TEXT_SIZE, ASH)
            }
        }
    }
}

fn parts(cx: &Context, is_chip: bool) -> Vec<Part<'_>> {
    let (_, rules) = seats::next_match(cx);
    let Options { stage, pickups, .. } = rules.options();
    let (look, name, place) = if rules.is_siege() {
        ("siege".into(), "Siege".into(), stages::first_hall(rules).map(String::from))
    } else {
        (mode_look(rules.mode()).into_string(), mode_name(rules.mode()), stage.filter(|stage| stage != EVERY_STAGE))
    };
    let pickups = (pickups == Some(true)).then(|| ("pickup_heal".into(), "Pickups".into()));
    let variants =
        variants::switched_on(rules).map(|variant| (variant_look(variant).into_string(), variant_name(variant)));
    let switches = Vec::from_iter(variants.chain(pickups));
    if is_chip {
        let pictures =
            (!switches.is_empty()).then(|| Part::Pictures(switches.into_iter().map(|(key, _)| key).collect()));
        return [Part::Pictured(look, name, LINE_HEIGHT)].into_iter().chain(pictures).collect();
    }

    let goal = &cx.looks.modes.get(&look).text;
    let mut parts = vec![Part::Pictured(look, name, MODE_HEIGHT), Part::Text(goal)];
    if switches.len() > MAX_NAMED_SWITCHES {
        parts.push(Part::Pictures(switches.into_iter().map(|(key, _)| key).collect()));
    } else {
        parts.extend(switches.into_iter().map(|(key, name)| Part::Pictured(key, name, LINE_HEIGHT)));
    }
    parts.extend(place.iter().flat_map(|key| [Part::Place(stage_name(key)), Part::Text(cx.looks.stage_text(key))]));
    parts
}

/// The mode and its goal, the variants and the stage, at the top right of `space`.
/// If the lobby `is_crowded`, it is a chip with the mode and the pictures of the variants.
pub(super) fn draw(canvas: &Canvas, cx: &Context, space: Rect, is_crowded: bool) {
    let parts = parts(cx, is_crowded);
    let (width, padding) = if is_crowded { (CHIP_WIDTH, CHIP_PADDING) } else { (WIDTH, PADDING) };
    let height = parts.iter().map(|part| part.height(canvas)).sum::<f32>() + 2.0 * padding;
    let card = Rect::from_min_size(space.right_top() - vec2(width, 0.0), vec2(width, height));
    canvas.plate(card, SLATE, BRASS);
    let mut left = card.shrink(padding);
    for part in parts {
        let rect;
        (rect, left) = left.split_top_bottom_at_y(left.top() + part.height(canvas));
        part.draw(canvas, cx, rect);
    }
}
