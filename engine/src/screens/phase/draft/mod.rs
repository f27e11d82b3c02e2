//! The draft: the cards, who holds each, and who has yet to choose.

mod claims;
mod face;
mod holds;

use cinderlock_game::sim::Choice;
use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};
use face::Face;
use holds::{Holds, held_by};

use super::{heading, numbers};
use crate::client::View;
use crate::content::descriptions::stage_name;
use crate::input::Shortcut;
use crate::scene::MAX_PREVIEWS;
use crate::ui::hud::card;
use crate::ui::widgets::theme::{ALARM, ASH, GOLD, GREEN, PARCHMENT};
use crate::ui::widgets::{Canvas, Font, TileGrid, icons, tile_grid};

const MAX_CARDS_IN_A_ROW: usize = 7;
const MAX_CARD_SIZE: Vec2 = vec2(250.0, 420.0);
/// A card is no taller than its width and this, which its words take.
const WORDS_HEIGHT: f32 = 155.0;
const MAX_HEIGHT: f32 = 560.0;
const LINE_HEIGHT: f32 = 22.0;
const CAPTION_HEIGHT: f32 = 36.0;
/// A seat's card that is narrower than this has no room to name another seat in a refusal.
const MIN_NAMING_WIDTH: f32 = 160.0;
const SCHOOL_PITCH: f32 = 92.0;
/// More schools than this are too many to plan for, and their names only crowd the heading.
const MAX_NAMED_SCHOOLS: usize = 8;

pub(in crate::screens) struct DraftScreen {
    /// Each tile is an index into the draft's cards.
    pub grid: TileGrid<usize>,
    cards: usize,
    rows: usize,
    round: u32,
    holds: Holds,
    /// The ticks at which the clock started and runs out. It is kept while nobody is left to choose.
    clock: [u32; 2],
}

impl DraftScreen {
    /// Shares the cards out evenly among as few rows as hold them.
    pub(super) fn new(view: &View) -> Self {
        let cards = view.snapshot.draft.cards.len();
        let rows = cards.div_ceil(MAX_CARDS_IN_A_ROW).max(1);
        let tiles: Vec<_> = (0..cards).map(Some).collect();
        let grid = TileGrid::new(tiles.chunks(cards.div_ceil(rows).max(1)).map(<[_]>::to_vec).collect());
        let progress = &view.snapshot.progress;
        let clock = [progress.round_began, progress.phase_ends];
        let mut screen = Self { grid, cards, rows, round: progress.round, holds: Holds::default(), clock };
        screen.follow(view);
        screen
    }

    pub(super) fn fits(&self, view: &View) -> bool {
        (self.cards, self.round) == (view.snapshot.draft.cards.len(), view.snapshot.progress.round)
    }

    pub(super) fn follow(&mut self, view: &View) {
        let draft = &view.snapshot.draft;
        self.holds.follow(draft);
        if let Some([opened, closes]) = draft.queue.iter().find_map(|turn| turn.open) {
            self.clock = [if draft.is_at_once() { view.snapshot.progress.round_began } else { opened }, closes];
        }
    }

    /// A seat that has just lost its card.
    pub(super) fn take_loser(&mut self, view: &View) -> Option<usize> {
        self.holds.take_loser(&view.snapshot.draft)
    }

    /// What `seat` asks for by confirming, unless it cannot have the card that it is on.
    pub(super) fn choice(&self, view: &View, seat: usize) -> Option<Choice> {
        let index = self.grid.tile(seat).filter(|&index| is_within_reach(view, seat, index))?;
        Some(Choice::Card(index as u8))
    }

    pub(super) fn draw(&self, canvas: &Canvas, view: &View) {
        canvas.shade(200, 150);
        for seat in 0..view.seats.len() {
            self.draw_seat(canvas, view, seat);
        }
        let progress = &view.snapshot.progress;
        let space = card::free_space(canvas, view.seats.len(), MAX_HEIGHT);
        let title = format!("Round {}, {}", progress.round, stage_name(&progress.stage));
        let mut top = heading::draw(canvas, view, space, &title, Some(self.clock));
        heading::prompt(canvas, view, space, -1.0, Shortcut::CONFIRM, "Take");
        top += draw_schools(canvas, view, top);
        if view.snapshot.draft.is_at_once() {
            self.draw_news(canvas, view, top + LINE_HEIGHT / 2.0);
        } else {
            draw_queue(canvas, view, top + LINE_HEIGHT / 2.0);
        }

        let table = space.with_min_y(top + LINE_HEIGHT + 4.0).with_max_y(space.bottom() - CAPTION_HEIGHT);
        let width = table.width() / self.cards.div_ceil(self.rows).max(1) as f32;
        let max_size = MAX_CARD_SIZE.min(vec2(width, width + WORDS_HEIGHT));
        let draw_card = |index, rect| self.face(canvas, view, index).draw(canvas, view, rect);
        self.grid.draw(canvas, view, table, max_size, |seat| is_choosing(view, seat), draw_card);
        if max_size.y.min(table.height() / self.rows as f32) - tile_grid::GAP < face::MIN_TELLING_HEIGHT {
            self.draw_caption(canvas, view, space.with_min_y(table.bottom()));
        }
    }

    /// Those with cursors, whoever moved last first.
    fn choosers<'a>(&self, view: &'a View) -> impl Iterator<Item = usize> + use<'a> {
        let people = self.grid.last_moved.into_iter().chain(view.people());
        people.filter(|&seat| seat < view.seats.len() && view.held(seat).is_some() && is_choosing(view, seat))
    }

    /// A card is described for whoever is on it, or else for its holder, or else for the only person here.
    fn face(&self, canvas: &Canvas, view: &View, index: usize) -> Face {
        let draft = &view.snapshot.draft;
        let holder = draft.cards[index].taken_by;
        let on_it = self.choosers(view).find(|&seat| self.grid.tile(seat) == Some(index));
        let alone = view.people().next().filter(|_| view.people().count() == 1);
        let is_for_anyone = view.people().any(|seat| is_within_reach(view, seat, index));
        let is_out_of_reach = holder.is_some() && !is_for_anyone && view.people().next().is_some();
        let shows_all = canvas.has_previews_to_spare && self.cards <= MAX_PREVIEWS;
        let reader = on_it.or(alone.filter(|_| draft.is_at_once())).or(holder).or(alone);
        Face { index, reader, is_out_of_reach, is_live: !is_out_of_reach && (on_it.is_some() || shows_all) }
    }

    /// A seat's points and spells, under what it holds or has yet to do.
    fn draw_seat(&self, canvas: &Canvas, view: &View, seat: usize) {
        let draft = &view.snapshot.draft;
        let rect = card::rect(canvas, view.seats.len(), seat);
        let points = format!("★{}", view.snapshot.scores[seat].points);
        let card::Layout { header, body } = card::frame(canvas, view, seat, rect, true, &points);
        card::name(canvas, view, seat, header, true);

        let turn = draft.queue.iter().find(|turn| turn.seat == seat);
        let (words, colour) = match (held_by(draft, seat), turn) {
            (Some(index), _) => (format!("✔ {}", face::name(view, index, seat)), GREEN),
            _ if self.holds.loss(draft, seat).is_some() => {
                canvas.frame(rect.expand(2.0), 5.0, ALARM.lerp_to_gamma(GOLD, 0.5 * canvas.pulse()));
                ("Choose again!".into(), alarm())
            }
            (None, Some(turn)) if turn.open.is_none() => ("Waiting".into(), ASH),
            (None, Some(_)) => match self.grid.tile(seat).filter(|_| view.held(seat).is_some()) {
                Some(index) => prospect(view, index, seat, body.width()),
                None => ("Choosing".into(), ASH),
            },
            (None, None) => (String::new(), ASH),
        };
        card::status_and_spells(canvas, view, seat, body, &words, colour);
    }

    /// Tells of a loss at this machine, or else of the rule by which one comes about.
    fn draw_news(&self, canvas: &Canvas, view: &View, y: f32) {
        let draft = &view.snapshot.draft;
        let loss = view.people().find_map(|seat| Some((seat, self.holds.loss(draft, seat)?)));
        let (words, colour) = match loss {
            Some((seat, (index, taker))) => {
                let reason = claims::reason(view, taker, seat);
                let (card, taker, loser) = (face::name(view, index, seat), view.name(taker), view.name(seat));
                (format!("{taker} has first claim {reason}, and steals {card}. {loser}, choose again!"), alarm())
            }
            None if draft.queue.is_empty() => ("Everyone has a card".into(), GREEN),
            None => return claims::draw_order(canvas, view, y),
        };
        let width = canvas.screen.width() - 20.0;
        canvas.fitted_text(canvas.centred(y), Align2::CENTER_CENTER, &words, Font::Body(17.0), colour, width);
    }

    /// Small cards leave it to two lines to say what a spell does.
    fn draw_caption(&self, canvas: &Canvas, view: &View, space: Rect) {
        let pointed_at = self.choosers(view).next().and_then(|seat| {
            let index = self.grid.tile(seat)?;
            face::summary(view, index, seat).zip(face::spell(view, index, seat))
        });
        let Some((summary, spell)) = pointed_at else { return };
        for (share, words, colour) in [(0.2, &*summary, GOLD), (0.64, view.spell_text(spell), PARCHMENT)] {
            let at = space.lerp_inside([0.5, share]);
            canvas.fitted_text(at, Align2::CENTER_CENTER, words, Font::Body(14.0), colour, space.width());
        }
    }
}

/// What confirming the card at `index` would do for `seat`, in words for a line of this `width`.
fn prospect(view: &View, index: usize, seat: usize, width: f32) -> (String, Color32) {
    match view.snapshot.draft.cards[index].taken_by {
        Some(holder) if is_within_reach(view, seat, index) => (format!("Steal from {}?", view.name(holder)), GOLD),
        Some(holder) => {
            let words = match claims::other_bar(view, seat, holder) {
                Some(bar) => bar.into(),
                None if width < MIN_NAMING_WIDTH => "Their claim is first".into(),
                None => format!("{} has first claim", view.name(holder)),
            };
            (words, claims::refusal_colour())
        }
        None => (format!("{}?", face::name(view, index, seat)), PARCHMENT),
    }
}

fn alarm() -> Color32 {
    ALARM.lerp_to_gamma(GOLD, 0.45)
}

/// Where all choose at once, one who holds a card may still change it.
fn is_choosing(view: &View, seat: usize) -> bool {
    let draft = &view.snapshot.draft;
    draft.queue.iter().any(|turn| turn.seat == seat) || draft.is_at_once() && held_by(draft, seat).is_some()
}

/// Whether `seat` holds the card at `index`, or could take it now.
fn is_within_reach(view: &View, seat: usize, index: usize) -> bool {
    let draft = &view.snapshot.draft;
    held_by(draft, seat) == Some(index) || draft.can_take(seat, index, view.snapshot.tick)
}

/// Names the schools that the match has drawn, and returns the height that they take.
fn draw_schools(canvas: &Canvas, view: &View, top: f32) -> f32 {
    let schools = view.snapshot.schools(view.rules);
    let count = schools.clone().count();
    if !(1..=MAX_NAMED_SCHOOLS).contains(&count) {
        return 0.0;
    }
    let pitch = SCHOOL_PITCH.min((canvas.screen.width() - 20.0) / count as f32);
    for (nth, key) in schools.enumerate() {
        let (name, colour) = numbers::school(view, key);
        let x = canvas.screen.center().x + pitch * (nth as f32 + 0.5 - count as f32 / 2.0);
        let chip = Rect::from_center_size(pos2(x, top + LINE_HEIGHT / 2.0), vec2(pitch - 4.0, LINE_HEIGHT - 3.0));
        let (centre, width) = (chip.center() + vec2(chip.height() / 2.0, 0.0), chip.width() - chip.height());
        let written = canvas.fitted_text(centre, Align2::CENTER_CENTER, &name, Font::Body(16.0), colour, width);
        let sign = Align2::RIGHT_CENTER.anchor_size(written.left_center() - vec2(3.0, 0.0), Vec2::splat(chip.height()));
        icons::fill_with_school(canvas, view.looks, key, sign, true);
    }
    LINE_HEIGHT
}

/// By turns, those who are picking are named, with their emblems on the left. Those who wait follow on the right.
fn draw_queue(canvas: &Canvas, view: &View, y: f32) {
    let queue = &view.snapshot.draft.queue;
    let picking: Vec<usize> = queue.iter().filter(|turn| turn.open.is_some()).map(|turn| turn.seat).collect();
    let names = picking.iter().map(|&seat| view.name(seat)).collect::<Vec<_>>().join(" and ");
    let words = match picking.len() {
        0 => "Get ready".into(),
        1 => format!("{names} picks"),
        _ => format!("{names} pick"),
    };
    let line =
        canvas.fitted_text(canvas.centred(y), Align2::CENTER_CENTER, &words, Font::Heading(21.0), PARCHMENT, 400.0);
    for (index, &seat) in picking.iter().enumerate() {
        canvas.emblem(seat, line.left_center() - vec2(18.0 + 25.0 * index as f32, 0.0), 11.0);
    }
    for (index, turn) in queue.iter().filter(|turn| turn.open.is_none()).enumerate() {
        canvas.emblem(turn.seat, line.right_center() + vec2(24.0 + 17.0 * index as f32, 0.0), 6.5);
    }
}
