//! The shop: spells, items and three buttons, over a panel for each person that tells of the tile they are on.

mod detail;
mod shelves;
mod tile;

use cinderlock_game::MAX_SEATS;
use cinderlock_game::sim::{Choice, Kit, Ware};
use egui::{Align2, Rect, pos2, vec2};
use shelves::{Shelves, Span, Tile};
use tile::{PriceTag, ware_name};

use super::heading;
use crate::client::View;
use crate::input::{Key, Shortcut};
use crate::ui::hud::{card, round};
use crate::ui::widgets::theme::{ASH, BRASS, GOLD, GREEN, INK, PARCHMENT, SLATE};
use crate::ui::widgets::{Canvas, Cell, Font, tile_grid};

const MAX_WIDTH: f32 = 1240.0;
const MAX_HEIGHT: f32 = 680.0;
const MAX_ROW_HEIGHT: f32 = 54.0;
const MAX_BUTTON_WIDTH: f32 = 250.0;
const LABEL_HEIGHT: f32 = 16.0;
const LABEL_FONT: Font = Font::Body(14.0);
const GAP: f32 = 3.0;
const TILE_INSET: f32 = 1.0;
/// The panels take this share of the height.
const PANEL_SHARE: f32 = 0.25;
/// With more people than this, one panel serves whoever moved last.
const MAX_PANELS: usize = 4;
const MAX_PANEL_WIDTH: f32 = 820.0;

/// Start is for Ready here.
const PAUSE: Shortcut = Shortcut { pad: Key::Select, ..Shortcut::PAUSE };
/// The buttons, each of which also has a key of its own.
const BUTTONS: [(Tile, Shortcut, &str); 3] = [
    (Tile::Suggest, Shortcut::SUGGEST, "Suggested build"),
    (Tile::Undo, Shortcut::UNDO, "Undo last"),
    (Tile::Ready, Shortcut::LEAVE_SHOP, "Ready"),
];

pub(in crate::screens) struct ShopScreen {
    shelves: Shelves,
    /// For each seat at this machine, the build that is suggested, with the kit that it was made for.
    suggestions: [(Option<Kit>, Vec<Ware>); MAX_SEATS],
    /// The last tick on which the clock stood still.
    stood_until: u32,
}

impl ShopScreen {
    pub(super) fn new(view: &View) -> Self {
        let mut screen = Self { shelves: Shelves::new(view), suggestions: Default::default(), stood_until: 0 };
        screen.follow(view);
        screen
    }

    pub(super) fn follow(&mut self, view: &View) {
        let snapshot = view.snapshot;
        if snapshot.progress.is_untimed() {
            self.stood_until = snapshot.tick;
        }
        for seat in view.people().filter(|&seat| view.held(seat).is_some()) {
            let kit = snapshot.kits.get(seat);
            if self.suggestions[seat].0.as_ref() != kit {
                self.suggestions[seat] = (kit.cloned(), snapshot.suggested_build(view.rules, seat));
            }
        }
    }

    pub(super) fn steer(&mut self, seat: usize, key: Key) {
        self.shelves.steer(seat, key);
    }

    pub(super) fn point(&mut self, seat: usize, cell: Cell) {
        self.shelves.point(seat, cell);
    }

    /// What `seat` asks of the game by `key`, which is nothing if that is refused. Other keys give `None`.
    pub(super) fn choices(&self, view: &View, seat: usize, key: Key) -> Option<Vec<Choice>> {
        let kit = &view.snapshot.kits[seat];
        let give_back = |ware: Option<Ware>| {
            Vec::from_iter(ware.filter(|&ware| view.rules.refund(kit, ware).is_some()).map(Choice::Sell))
        };
        let pointed_at = self.shelves.tile(seat);
        if Shortcut::GIVE_BACK.is(key) || key == Key::RightClick {
            return Some(give_back(if let Tile::Ware(ware) = pointed_at { Some(ware) } else { None }));
        }
        let button = BUTTONS.into_iter().find(|(_, shortcut, _)| shortcut.is(key)).map(|(tile, ..)| tile);
        Some(match button.or(key.confirms().then_some(pointed_at))? {
            Tile::Ware(ware) => Vec::from_iter(PriceTag::new(view, seat, ware).can_buy.then_some(Choice::Buy(ware))),
            Tile::Suggest => self.suggestions[seat].1.iter().copied().map(Choice::Buy).collect(),
            Tile::Undo => give_back(kit.last_purchase()),
            Tile::Ready => vec![Choice::Ready(!kit.ready)],
        })
    }

    pub(super) fn draw(&self, canvas: &Canvas, view: &View) {
        canvas.shade(215, 190);
        for seat in 0..view.seats.len() {
            self.draw_seat(canvas, view, seat);
        }
        let space = card::free_space(canvas, view.seats.len(), MAX_HEIGHT);
        let space = space.shrink2(vec2((space.width() - MAX_WIDTH).max(0.0) / 2.0, 0.0));
        let progress = &view.snapshot.progress;
        let title = format!("Shop for {} {}", round::noun(view.snapshot).to_lowercase(), progress.round);
        let clock = [progress.round_began.max(self.stood_until), progress.phase_ends];
        let top = heading::draw(canvas, view, space, &title, (!progress.is_untimed()).then_some(clock));
        heading::prompt(canvas, view, space, -1.0, Shortcut::CONFIRM, "Buy");
        // Online, that button is quick chat.
        if !view.locals.iter().any(|local| local.is_host || local.link.is_some()) {
            heading::prompt(canvas, view, space, 1.0, PAUSE, "Pause");
        }

        let (table, panels) =
            space.with_min_y(top).split_top_bottom_at_y(space.bottom() - PANEL_SHARE * space.height());
        self.draw_shelves(canvas, view, table);
        self.draw_panels(canvas, view, panels.with_min_y(panels.top() + GAP));
    }

    fn draw_shelves(&self, canvas: &Canvas, view: &View, table: Rect) {
        let Shelves { rows, spell_rows, columns, .. } = &self.shelves;
        let (first_items, buttons) = (*spell_rows, rows.len() - 1);
        let labels = 2.0 * LABEL_HEIGHT + GAP;
        let pitch = ((table.height() - labels) / rows.len() as f32).min(MAX_ROW_HEIGHT);
        let place = |[from, to]: Span, top: f32, height: f32| {
            let [left, right] = [from, to].map(|share| table.left() + share * table.width());
            Rect::from_x_y_ranges(left..=right, top..=top + height)
        };
        let mut top = table.center().y - (pitch * rows.len() as f32 + labels) / 2.0;
        let headed = Vec::from_iter(columns.iter().map(|&(_, span)| (span, self.usual_price(view, span))));
        for (&(name, _), &(span, price)) in columns.iter().zip(&headed) {
            let rect = place(span, top, LABEL_HEIGHT);
            let words = price.map_or(name.into(), |price| priced_heading(canvas, name, price, rect.width()));
            draw_label(canvas, &words, rect);
        }
        top += LABEL_HEIGHT;
        for (row, tiles) in rows.iter().enumerate() {
            if row == first_items && row != buttons {
                draw_label(canvas, "Items", place([0.0, 1.0], top, LABEL_HEIGHT));
                top += LABEL_HEIGHT;
            } else if row == buttons {
                top += GAP;
            }
            for (column, &(tile, span)) in tiles.iter().enumerate() {
                let mut rect = place(span, top, pitch).shrink(TILE_INSET);
                if let Tile::Ware(ware) = tile {
                    let heading = headed.iter().find(|([_, to], _)| row < first_items && span[0] < *to);
                    tile::draw(canvas, view, ware, rect, heading.and_then(|&(_, price)| price));
                } else {
                    let size = rect.size().min(vec2(MAX_BUTTON_WIDTH, 40.0));
                    let centre = pos2(table.center().x + (size.x + 3.0 * GAP) * (column as f32 - 1.0), rect.center().y);
                    rect = Rect::from_center_size(centre, size);
                    self.draw_button(canvas, view, BUTTONS[column], rect);
                }
                let on_it = shoppers(view).filter(|&seat| self.shelves.tile(seat) == tile);
                tile_grid::mark(canvas, rect, Cell { row, column }, on_it);
            }
            top += pitch;
        }
    }

    /// Spells that stand side by side are short of room, so their heading gives the price that most of them have.
    fn usual_price(&self, view: &View, column: Span) -> Option<u32> {
        let crowded = self.shelves.column(column).filter(|&(_, span)| span != column);
        let prices = Vec::from_iter(crowded.filter_map(|(ware, _)| view.rules.cost(&Kit::default(), ware).ok()));
        prices.iter().copied().find(|price| 2 * prices.iter().filter(|&other| other == price).count() > prices.len())
    }

    /// A button is dull while it would do nothing for anyone here.
    fn draw_button(&self, canvas: &Canvas, view: &View, (tile, shortcut, label): (Tile, Shortcut, &str), rect: Rect) {
        let is_of_use = |seat: usize| match tile {
            Tile::Suggest => !self.suggestions[seat].1.is_empty(),
            Tile::Undo => view.snapshot.kits[seat].last_purchase().is_some(),
            _ => true,
        };
        let size = (0.58 * rect.height()).clamp(14.0, 20.0);
        match shoppers(view).find(|&seat| is_of_use(seat)).and_then(|seat| view.held(seat)) {
            Some((_, local)) => {
                canvas.button_face(rect, false);
                let (words, keys) = (format!("{{}} {label}"), [local.glyphs.key(shortcut)]);
                canvas.text_with_keys(rect.center(), &words, &keys, local.glyphs, size, rect.width() - 12.0);
            }
            None => {
                canvas.plate(rect, SLATE.lerp_to_gamma(INK, 0.4), BRASS.lerp_to_gamma(INK, 0.5));
                canvas.label(rect.center(), Align2::CENTER_CENTER, label, Font::Body(size), ASH);
            }
        }
    }

    /// The tile that a seat's panel tells of. A recording has no cursors, so there it is the latest purchase.
    fn tile_of(&self, view: &View, seat: usize) -> Option<Tile> {
        match view.held(seat) {
            Some(_) => Some(self.shelves.tile(seat)),
            None => view.snapshot.kits[seat].last_purchase().map(Tile::Ware),
        }
    }

    fn draw_panels(&self, canvas: &Canvas, view: &View, space: Rect) {
        let is_crowded = view.people().count() > MAX_PANELS;
        let in_turn = self.shelves.last_moved.or(view.people().next());
        let readers = view.people().filter(|&seat| !is_crowded || Some(seat) == in_turn);
        let count = readers.clone().count() as f32;
        let pitch = (space.width() / count).min(MAX_PANEL_WIDTH);
        for (nth, seat) in readers.enumerate() {
            let centre = space.center() + vec2(pitch * (nth as f32 + 0.5 - count / 2.0), 0.0);
            let rect = Rect::from_center_size(centre, vec2(pitch - GAP, space.height()));
            if let Some(tile) = self.tile_of(view, seat) {
                detail::draw(canvas, view, seat, tile, &self.suggestions[seat].1, rect);
            }
        }
    }

    /// A seat's gold and spells, and what the tile that it is on would cost it.
    fn draw_seat(&self, canvas: &Canvas, view: &View, seat: usize) {
        let kit = &view.snapshot.kits[seat];
        let rect = card::rect(canvas, view.seats.len(), seat);
        let card::Layout { header, body } = card::frame(canvas, view, seat, rect, true, &format!("{} gold", kit.gold));
        if header.width() > 60.0 {
            card::name(canvas, view, seat, header, true);
        }
        let (words, colour) = match self.shelves.tile(seat) {
            _ if kit.ready => ("✔ Ready".into(), GREEN),
            Tile::Ware(ware) if view.held(seat).is_some() => {
                let tag = PriceTag::new(view, seat, ware);
                let name = if body.width() < 250.0 { String::new() } else { format!("{}: ", ware_name(view, ware)) };
                (name + &tag.in_full(view), if tag.can_buy { PARCHMENT } else { ASH })
            }
            _ => ("Shopping".into(), ASH),
        };
        card::status_and_spells(canvas, view, seat, body, &words, colour);
    }
}

/// The seats that have cursors.
fn shoppers<'a>(view: &'a View) -> impl Iterator<Item = usize> + Clone + use<'a> {
    view.people().filter(|&seat| view.held(seat).is_some())
}

/// The word "gold" is the first thing to go where room is short.
fn priced_heading(canvas: &Canvas, name: &str, price: u32, width: f32) -> String {
    let full = format!("{name} {price} gold");
    if canvas.fit(&full, LABEL_FONT, width - 2.0 * GAP).0 == *full { full } else { format!("{name} {price}") }
}

/// A name in the middle of a rule.
fn draw_label(canvas: &Canvas, name: &str, rect: Rect) {
    let rect = rect.shrink2(vec2(GAP, 0.0));
    let words = canvas.fitted_text(rect.center(), Align2::CENTER_CENTER, name, LABEL_FONT, GOLD, rect.width());
    let rule = Rect::from_center_size(rect.center(), vec2(rect.width(), 1.4));
    let halves = [rule.with_max_x(words.left() - 5.0), rule.with_min_x(words.right() + 5.0)];
    canvas.gradient_rects(halves.into_iter().filter(Rect::is_positive).map(|half| (half, [BRASS; 2])));
}
