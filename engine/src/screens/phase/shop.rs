//! The shop: one table of wares, and on each seat's card what its cursor would buy.

use cinderlock_game::sim::{Choice, Kit, Known, Unavailable, Ware};
use cinderlock_game::{Slot, SpellId, TICKS_PER_SECOND};
use egui::{Align2, Rect, Vec2, pos2, vec2};

use crate::client::View;
use crate::content::descriptions::{describe_perks, describe_spell, slot_name};
use crate::input::Shortcut;
use crate::ui::hud::{card, round};
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Font, TileGrid, icons, tile_grid};

/// The first rows hold the spells, each in its own column.
const COLUMNS: usize = Slot::COLUMNS.len();
const MAX_TILE_SIZE: Vec2 = vec2(196.0, 70.0);
const MAX_HEIGHT: f32 = 540.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::screens) enum Tile {
    Ware(Ware),
    Ready,
}

pub(in crate::screens) struct ShopScreen {
    pub grid: TileGrid<Tile>,
}

impl ShopScreen {
    pub(super) fn new(view: &View) -> Self {
        let spell_tile = |spell| Tile::Ware(Ware::Spell(spell));
        let spell_rows = Slot::COLUMNS.iter().map(|&slot| view.rules.spells_in(slot).count()).max().unwrap_or(0);
        let spell_row =
            |row| Slot::COLUMNS.iter().map(|&slot| view.rules.spells_in(slot).nth(row).map(spell_tile)).collect();
        let mut rows: Vec<Vec<_>> = (0..spell_rows).map(spell_row).collect();

        let has_levels = |&spell: &SpellId| view.rules.spell(spell).top_level() > 1;
        let starting = Slot::ALL.into_iter().filter(|slot| !Slot::COLUMNS.contains(slot));
        let basics = starting.flat_map(|slot| view.rules.spells_in(slot)).filter(has_levels);
        let items = view.rules.items_for_sale().map(|item| Tile::Ware(Ware::Item(item)));
        let others: Vec<_> = basics.map(spell_tile).chain(items).map(Some).collect();
        rows.extend(others.chunks(COLUMNS).map(<[_]>::to_vec));
        rows.push(vec![Some(Tile::Ready)]);
        Self { grid: TileGrid::new(rows) }
    }

    pub(super) fn choice(&self, view: &View, seat: usize) -> Option<Choice> {
        self.grid.tile(seat).map(|tile| match tile {
            Tile::Ware(ware) => Choice::Buy(ware),
            Tile::Ready => Choice::Ready(!view.snapshot.kits[seat].ready),
        })
    }

    pub(super) fn draw(&self, canvas: &Canvas, view: &View) {
        canvas.shade(210, 170);
        for seat in 0..view.seats.len() {
            self.draw_card(canvas, view, seat);
        }
        let space = card::free_space(canvas, view.seats.len(), MAX_HEIGHT);
        draw_heading(canvas, view, space);

        let table = space.with_min_y(space.top() + 70.0).with_max_y(space.bottom() - 26.0);
        let pitch = (table.width() / COLUMNS as f32).min(MAX_TILE_SIZE.x);
        for (column, &slot) in Slot::COLUMNS.iter().enumerate() {
            let x = table.center().x + pitch * (column as f32 + 0.5 - COLUMNS as f32 / 2.0);
            canvas.text(pos2(x, table.top() - 9.0), Align2::CENTER_CENTER, slot_name(slot), Font::Body(15.0), GOLD);
        }
        // Prices differ from seat to seat, so the table shows only those that are the same for everyone.
        let lone_shopper = view.people().next().filter(|_| view.people().count() == 1);
        let draw_tile = |tile, rect: Rect| match tile {
            Tile::Ware(ware) => draw_ware(canvas, view, lone_shopper, ware, rect),
            Tile::Ready => canvas.button(rect.shrink2(vec2(0.0, 0.1 * rect.height())), "Ready", true),
        };
        self.grid.draw(canvas, view, table, MAX_TILE_SIZE, |_| true, draw_tile);

        if let Some(reader) = self.grid.last_moved.or(view.people().next())
            && let Some(Tile::Ware(ware)) = self.grid.tile(reader)
        {
            let words = format!("{}: {}", ware_name(view, ware), describe_ware(view, reader, ware));
            tile_grid::caption(canvas, space.bottom() - 11.0, &words);
        }
    }

    fn draw_card(&self, canvas: &Canvas, view: &View, seat: usize) {
        let kit = &view.snapshot.kits[seat];
        let rect = card::rect(canvas, view.seats.len(), seat);
        let card::Layout { header, body } = card::frame(canvas, view, seat, rect, true, &format!("{} gold", kit.gold));
        if header.width() > 60.0 {
            card::name(canvas, view, seat, header, true);
        }
        let (words, colour) = match self.grid.tile(seat).filter(|_| view.held(seat).is_some()) {
            _ if kit.ready => ("Ready".into(), GREEN),
            Some(Tile::Ware(ware)) => {
                let PriceTag { words, can_buy } = PriceTag::new(view, seat, ware);
                let words = if body.width() < 200.0 { words } else { format!("{}, {words}", ware_name(view, ware)) };
                (words, if can_buy { PARCHMENT } else { ASH })
            }
            _ => ("Shopping".into(), ASH),
        };
        let at = body.left_top() + vec2(0.0, 7.0);
        canvas.fitted_text(at, Align2::LEFT_CENTER, &words, Font::Body(14.0), colour, body.width());
        card::spells(canvas, view, seat, body.with_min_y(body.top() + 17.0));
    }
}

fn ware_name(view: &View, ware: Ware) -> String {
    match ware {
        Ware::Spell(spell) => view.spell_name(spell).into(),
        Ware::Item(item) => view.item_name(item).into(),
        _ => String::new(),
    }
}

/// What a ware would cost one seat, or why it cannot be had.
#[derive(PartialEq)]
struct PriceTag {
    words: String,
    can_buy: bool,
}

impl PriceTag {
    fn new(view: &View, seat: usize, ware: Ware) -> Self {
        let kit = &view.snapshot.kits[seat];
        let price = view.rules.cost(kit, ware);
        let words = match (price, kit.level(ware)) {
            (Ok(price), 0) => format!("costs {price}"),
            (Ok(price), level) => format!("level {} for {price}", level.saturating_add(1)),
            (Err(Unavailable::RuledOutBy(rival)), _) => format!("has {}", ware_name(view, rival)),
            (Err(_), level) => format!("level {level}, the top"),
        };
        Self { words, can_buy: price.is_ok_and(|price| price <= kit.gold) }
    }
}

/// Describes the ware's next level, or its present one if that is the top.
fn describe_ware(view: &View, seat: usize, ware: Ware) -> String {
    let kit = &view.snapshot.kits[seat];
    let is_at_the_top = view.rules.cost(kit, ware) == Err(Unavailable::AtTheTop);
    let level = if is_at_the_top { kit.level(ware).max(1) } else { kit.level(ware).saturating_add(1) };
    match ware {
        Ware::Spell(spell) => {
            let known = Known::new(spell, level);
            describe_spell(view.spell_text(spell), view.rules, known, &view.stats(seat, known))
        }
        Ware::Item(item) => {
            let mut with_only_it = Kit::default();
            with_only_it.items.push((item, level));
            describe_perks(&with_only_it.perks(view.rules))
        }
        _ => String::new(),
    }
}

fn draw_heading(canvas: &Canvas, view: &View, space: Rect) {
    let progress = &view.snapshot.progress;
    let ticks_left = progress.phase_ends.saturating_sub(view.snapshot.tick);
    let ticks_in_all = progress.phase_ends.saturating_sub(progress.round_began).max(1);
    let round = round::noun(view.snapshot).to_lowercase();
    let title = format!("Shop for {round} {}  ·  {} s", progress.round, ticks_left.div_ceil(TICKS_PER_SECOND));
    tile_grid::heading(canvas, space.top(), &title, ticks_left as f32 / ticks_in_all as f32);

    let Some((_, local)) = view.people().find_map(|seat| view.held(seat)) else { return };
    let confirm = local.glyphs.key(Shortcut::CONFIRM);
    canvas.text_with_keys(space.left_top() + vec2(80.0, 22.0), "{} Buy", &[confirm], local.glyphs, 16.0, 110.0);
    if confirm == Shortcut::CONFIRM.pad {
        let at = space.right_top() + vec2(-70.0, 22.0);
        canvas.text_with_keys(at, "{} Ready", &[Shortcut::READY.pad], local.glyphs, 16.0, 140.0);
    }
}

fn draw_ware(canvas: &Canvas, view: &View, shopper: Option<usize>, ware: Ware, rect: Rect) {
    let mut tags = view.people().map(|seat| PriceTag::new(view, seat, ware));
    let tag = tags.next().filter(|first| tags.all(|other| other == *first));
    let is_owned = shopper.is_some_and(|seat| view.snapshot.kits[seat].level(ware) > 0);
    let is_lit = is_owned || tag.as_ref().is_none_or(|tag| tag.can_buy);
    if is_owned {
        canvas.plate(rect, SLATE.lerp_to_gamma(icons::colour(view, ware), 0.3), GOLD);
    } else {
        canvas.plate(rect, SLATE.lerp_to_gamma(INK, if is_lit { 0.0 } else { 0.4 }), BRASS.lerp_to_gamma(INK, 0.35));
    }
    let side = (rect.height() - 9.0).min(0.27 * rect.width());
    let picture = Rect::from_center_size(rect.left_center() + vec2(side / 2.0 + 5.0, 0.0), Vec2::splat(side));
    icons::fill(canvas, view, ware, picture, is_lit);

    let left = picture.right_center() + vec2(5.0, 0.0);
    let width = rect.right() - left.x - 4.0;
    let half_line = vec2(0.0, if tag.is_some() { 9.0 } else { 0.0 });
    let colour = if is_lit { PARCHMENT } else { ASH };
    canvas.fitted_text(left - half_line, Align2::LEFT_CENTER, &ware_name(view, ware), Font::Body(17.0), colour, width);
    if let Some(PriceTag { words, can_buy }) = tag {
        let colour = if can_buy { GOLD } else { ASH };
        canvas.fitted_text(left + half_line, Align2::LEFT_CENTER, &words, Font::Body(13.0), colour, width);
    }
}
