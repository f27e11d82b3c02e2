//! The draft: the cards, whose turn it is, and who comes next.

use cinderlock_game::{Card, Known, Offer, Ware};
use egui::{Align2, Rect, pos2, vec2};

use super::hud::card;
use super::widgets::canvas::*;
use super::widgets::{icons, tiles};
use crate::app::{Picker, Tile};
use crate::client::View;
use crate::content::descriptions::{key_numbers, slot_name, stage_name, twist_name};
use crate::input::Shortcut;
use crate::scene::WarlockActor;

pub(super) fn draw(canvas: &Canvas, view: &View, warlocks: &[WarlockActor], picker: &Picker) {
    let (snapshot, draft) = (&view.snapshot, &view.snapshot.draft);
    canvas.shade(215, 170);
    card::draw_all(canvas, view, warlocks);
    let space = card::free_space(canvas, view.seats.len());
    let space = space.shrink2(vec2(8.0, ((space.height() - 470.0) / 2.0).max(0.0)));

    let open = || draft.queue.iter().filter_map(|turn| Some((turn.seat, turn.open?)));
    let column = match draft.cards.first().map(|card| card.offer) {
        Some(Offer::Spell(known)) => slot_name(known.spell.slot()),
        _ => "Upgrades",
    };
    let time_left = open()
        .next()
        .map_or(0.0, |(_, [from, to])| to.saturating_sub(snapshot.tick) as f32 / to.saturating_sub(from).max(1) as f32);
    tiles::heading(
        canvas,
        space.top(),
        &format!("Round {}, {}: {column}", snapshot.progress.round, stage_name(&snapshot.progress.stage)),
        time_left,
    );

    // The queue, with those who are picking set apart.
    let line = canvas.centred(space.top() + 66.0);
    let pickers = open().map(|(seat, _)| view.name(seat)).collect::<Vec<_>>().join(" and ");
    let words = match open().count() {
        0 => "Get ready".into(),
        1 => format!("{pickers} picks"),
        _ => format!("{pickers} pick"),
    };
    let named = canvas.fitted_text(line, Align2::CENTER_CENTER, &words, Font::Heading(21.0), PARCHMENT, 400.0);
    if let Some(own) = open().map(|(seat, _)| &view.seats[seat]).find(|own| own.device().is_some()) {
        let key = own.glyphs.key(Shortcut::CONFIRM);
        canvas.line(space.right_top() + vec2(-60.0, 41.0), "{} Pick", &[key], own.glyphs, 16.0, 110.0);
    }
    for (nth, (seat, _)) in open().enumerate() {
        canvas.emblem(seat, named.left_center() - vec2(18.0 + 25.0 * nth as f32, 0.0), 11.0);
    }
    for (nth, turn) in draft.queue.iter().filter(|turn| turn.open.is_none()).enumerate() {
        canvas.emblem(turn.seat, named.right_center() + vec2(24.0 + 17.0 * nth as f32, 0.0), 6.5);
    }

    // Cards are described for the person who is next to choose.
    let waiting = |seat: usize| draft.queue.iter().any(|turn| turn.seat == seat);
    let reader = picker.latest.filter(|&seat| waiting(seat)).or(draft
        .queue
        .iter()
        .map(|turn| turn.seat)
        .find(|&seat| view.seats[seat].is_person()));
    let table = space.with_min_y(space.top() + 88.0).with_max_y(space.bottom() - 28.0);
    let fill = |tile, rect| {
        if let Tile::Card(index) = tile
            && let Some(card) = draft.cards.get(index)
        {
            draw_card(canvas, view, card, card.taken_by.or(reader).unwrap_or(0), rect);
        }
    };
    tiles::grid(canvas, view, picker, table, vec2(176.0, 240.0), waiting, fill);
    let pointed_at = reader.and_then(|seat| match picker.tile(seat)? {
        Tile::Card(index) => gained(view, draft.cards.get(index)?, seat),
        _ => None,
    });
    if let Some(known) = pointed_at {
        tiles::caption(
            canvas,
            space.bottom() - 14.0,
            &format!("{}: {}", known.spell.name(), known.spell.summary()),
            PARCHMENT,
        );
    }
}

/// What `seat` would have after taking `card`.
fn gained(view: &View, card: &Card, seat: usize) -> Option<Known> {
    match card.offer {
        Offer::Spell(known) => Some(known),
        Offer::Upgrade(slot, levels) => {
            let mut known = view.snapshot.kits[seat].spell(slot)?;
            if card.taken_by != Some(seat) {
                known.level = known.level.saturating_add(levels).min(view.rules.top_level(known.spell));
            }
            Some(known)
        }
        _ => None,
    }
}

fn draw_card(canvas: &Canvas, view: &View, card: &Card, seat: usize, rect: Rect) {
    let Some(known) = gained(view, card, seat) else { return canvas.plate(rect, PLATE, BRASS) };
    let (ware, free) = (Ware::Spell(known.spell), card.taken_by.is_none());
    let edge = card
        .taken_by
        .map_or(icons::colour(ware).lerp_to_gamma(INK, 0.35), |taker| canvas.colour(taker).lerp_to_gamma(INK, 0.4));
    canvas.plate(rect, icons::colour(ware).lerp_to_gamma(INK, if free { 0.87 } else { 0.98 }), edge);
    let at = |share: f32| pos2(rect.center().x, rect.top() + rect.height() * share);
    let write = |share, words: &str, font, colour| {
        _ = canvas.fitted_text(
            at(share),
            Align2::CENTER_CENTER,
            words,
            font,
            if free { colour } else { ASH },
            rect.width() - 12.0,
        )
    };

    icons::draw(canvas, ware, at(0.25), (rect.height() * 0.17).min(rect.width() * 0.3), free);
    write(0.53, known.spell.name(), Font::Heading(22.0), PARCHMENT);
    match (card.offer, known.twist) {
        (Offer::Upgrade(..), _) => write(0.66, &format!("Level {}", known.level), Font::Heading(16.0), GOLD),
        (_, Some(twist)) => write(0.66, &format!("★ {}", twist_name(twist)), Font::Heading(16.0), GOLD),
        _ => {}
    }
    for (line, share) in key_numbers(known, &view.numbers(seat, known)).iter().zip([0.79, 0.9]) {
        write(share, line, Font::Body(15.0), ASH);
    }
    if let Some(taker) = card.taken_by {
        canvas.emblem(taker, at(0.25), 20.0);
    }
}
