//! The draft: the cards, whose turn it is, and who comes next.

use cinderlock_game::sim::{Card, Choice, Known, Offer, Ware};
use egui::{Align2, Rect, Vec2, pos2, vec2};

use crate::client::View;
use crate::content::descriptions::{key_numbers, slot_name, stage_name, twist_name};
use crate::input::Shortcut;
use crate::ui::hud::card;
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, TileGrid, icons, tile_grid};

const MAX_CARDS_IN_A_ROW: usize = 7;
const MAX_CARD_SIZE: Vec2 = vec2(190.0, 290.0);
const CARD_MARGIN: f32 = 10.0;
/// A card's picture leaves this much for its four lines.
const MIN_TEXT_HEIGHT: f32 = 76.0;
const MAX_HEIGHT: f32 = 500.0;

pub(in crate::screens) struct DraftScreen {
    /// Each tile is an index into the draft's cards.
    pub grid: TileGrid<usize>,
    cards: usize,
}

impl DraftScreen {
    /// Shares the cards out evenly among as few rows as hold them.
    pub(super) fn new(view: &View) -> Self {
        let cards = view.snapshot.draft.cards.len();
        let rows = cards.div_ceil(MAX_CARDS_IN_A_ROW).max(1);
        let tiles: Vec<_> = (0..cards).map(Some).collect();
        Self { grid: TileGrid::new(tiles.chunks(cards.div_ceil(rows).max(1)).map(<[_]>::to_vec).collect()), cards }
    }

    pub(super) fn fits(&self, view: &View) -> bool {
        self.cards == view.snapshot.draft.cards.len()
    }

    pub(super) fn choice(&self, seat: usize) -> Option<Choice> {
        self.grid.tile(seat).map(|index| Choice::Card(index as u8))
    }

    pub(super) fn draw(&self, canvas: &Canvas, view: &View) {
        canvas.shade(200, 150);
        card::draw_all(canvas, view);
        let space = card::free_space(canvas, view.seats.len(), MAX_HEIGHT);
        draw_heading(canvas, view, space);
        draw_queue(canvas, view, space);

        // Cards are described for whoever moved last, or else for the next person to pick.
        let draft = &view.snapshot.draft;
        let is_waiting = |seat: usize| draft.queue.iter().any(|turn| turn.seat == seat);
        let next_person = draft.queue.iter().map(|turn| turn.seat).find(|&seat| view.is_here(seat));
        let reader = self.grid.last_moved.filter(|&seat| is_waiting(seat)).or(next_person);

        let table = space.with_min_y(space.top() + 88.0).with_max_y(space.bottom() - 28.0);
        self.grid.draw(canvas, view, table, MAX_CARD_SIZE, is_waiting, |index, rect| {
            let card = &draft.cards[index];
            draw_card(canvas, view, card, card.taken_by.or(reader).unwrap_or(0), rect);
        });
        let pointed_at = reader.and_then(|seat| spell_after(view, &draft.cards[self.grid.tile(seat)?], seat));
        if let Some(Known { spell, .. }) = pointed_at {
            tile_grid::caption(
                canvas,
                space.bottom() - 14.0,
                &format!("{}: {}", view.spell_name(spell), view.spell_text(spell)),
            );
        }
    }
}

fn draw_heading(canvas: &Canvas, view: &View, space: Rect) {
    let snapshot = view.snapshot;
    let column = match snapshot.draft.cards.first().map(|card| card.offer) {
        Some(Offer::Spell(known)) => slot_name(view.slot(known.spell)),
        _ => "Upgrades",
    };
    let time_left = snapshot.draft.queue.iter().find_map(|turn| turn.open).map_or(0.0, |[opened, closes]| {
        closes.saturating_sub(snapshot.tick) as f32 / closes.saturating_sub(opened).max(1) as f32
    });
    let title = format!("Round {}, {}: {column}", snapshot.progress.round, stage_name(&snapshot.progress.stage));
    tile_grid::heading(canvas, space.top(), &title, time_left);
}

/// Those who are picking are named, with their emblems on the left. Those who wait follow on the right.
fn draw_queue(canvas: &Canvas, view: &View, space: Rect) {
    let queue = &view.snapshot.draft.queue;
    let picking: Vec<usize> = queue.iter().filter(|turn| turn.open.is_some()).map(|turn| turn.seat).collect();
    let names = picking.iter().map(|&seat| view.name(seat)).collect::<Vec<_>>().join(" and ");
    let words = match picking.len() {
        0 => "Get ready".into(),
        1 => format!("{names} picks"),
        _ => format!("{names} pick"),
    };
    let centre = canvas.centred(space.top() + 66.0);
    let line = canvas.fitted_text(centre, Align2::CENTER_CENTER, &words, Font::Heading(21.0), PARCHMENT, 400.0);
    if let Some((_, local)) = picking.iter().find_map(|&seat| view.held(seat)) {
        let keys = [local.glyphs.key(Shortcut::CONFIRM)];
        canvas.text_with_keys(space.right_top() + vec2(-60.0, 41.0), "{} Pick", &keys, local.glyphs, 16.0, 110.0);
    }
    for (index, &seat) in picking.iter().enumerate() {
        canvas.emblem(seat, line.left_center() - vec2(18.0 + 25.0 * index as f32, 0.0), 11.0);
    }
    for (index, turn) in queue.iter().filter(|turn| turn.open.is_none()).enumerate() {
        canvas.emblem(turn.seat, line.right_center() + vec2(24.0 + 17.0 * index as f32, 0.0), 6.5);
    }
}

/// The spell that `seat` would have after taking `card`.
fn spell_after(view: &View, card: &Card, seat: usize) -> Option<Known> {
    match card.offer {
        Offer::Spell(known) => Some(known),
        Offer::Upgrade(slot, levels) => {
            let mut known = view.snapshot.kits.get(seat)?.spell(slot)?;
            if card.taken_by != Some(seat) {
                known.level = known.level.saturating_add(levels).min(view.rules.spell(known.spell).top_level());
            }
            Some(known)
        }
        _ => None,
    }
}

fn draw_card(canvas: &Canvas, view: &View, card: &Card, seat: usize, rect: Rect) {
    let Some(known) = spell_after(view, card, seat) else { return canvas.plate(rect, SLATE, BRASS) };
    let ware = Ware::Spell(known.spell);
    let colour = icons::colour(view, ware);
    let is_free = card.taken_by.is_none();
    match card.taken_by {
        Some(taker) => canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.5), canvas.seat_colour(taker)),
        None => canvas.plate(rect, SLATE.lerp_to_gamma(colour, 0.16), BRASS),
    }
    let side = (rect.width() - 2.0 * CARD_MARGIN).min(rect.height() - MIN_TEXT_HEIGHT - CARD_MARGIN);
    let picture = Rect::from_center_size(rect.center_top() + vec2(0.0, CARD_MARGIN + side / 2.0), Vec2::splat(side));
    icons::fill(canvas, view, ware, picture, is_free);
    canvas.frame(picture.expand(3.0), 4.0, if is_free { GOLD } else { SLATE });
    if let Some(taker) = card.taken_by {
        canvas.emblem(taker, picture.center(), 0.24 * side);
    }

    let text = rect.with_min_y(picture.bottom() + 3.0).with_max_y((picture.bottom() + 120.0).min(rect.bottom() - 3.0));
    let size = (0.15 * text.height()).clamp(12.5, 16.0);
    let write = |share: f32, words: &str, font, colour| {
        let at = pos2(text.center().x, text.top() + text.height() * share);
        canvas.fitted_text(
            at,
            Align2::CENTER_CENTER,
            words,
            font,
            if is_free { colour } else { ASH },
            rect.width() - 12.0,
        );
    };
    write(0.17, &view.spell_name(known.spell), Font::Heading(1.4 * size), PARCHMENT);
    if let Offer::Upgrade(..) = card.offer {
        write(0.41, &format!("Level {}", known.level), Font::Body(size), GOLD);
    } else if let Some(twist) = known.twist {
        write(0.41, &format!("★ {}", twist_name(twist)), Font::Body(size), GOLD);
    } else {
        canvas.ribbon(Rect::from_center_size(text.lerp_inside([0.5, 0.41]), vec2(0.7 * text.width(), 1.4)), BRASS);
    }
    for (line, share) in key_numbers(view.rules, known, &view.stats(seat, known)).iter().zip([0.63, 0.84]) {
        write(share, line, Font::Body(size), ASH);
    }
}
