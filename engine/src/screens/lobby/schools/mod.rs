//! The page on which schools are fixed or banned, and single spells banned. An online guest may only read it.

mod drawing;
mod table;
mod terms;

use cinderlock_game::{Options, Rules};
use table::{COUNT_ROW, Entry, ROWS, SCHOOL_ROW, Table};
pub(super) use terms::DrawTerms;

use super::seats;
use crate::client::View;
use crate::input::{Device, Key, Shortcut};
use crate::scene::Presenter;
use crate::screens::context::{Context, Feedback};
use crate::screens::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::ui::widgets::{Canvas, Cell, Click, RowInput, next_in_ring, previous_in_ring};

const CLEAR: Shortcut = Shortcut { pad: Key::North, keys: Key::Backspace };

pub(super) struct SchoolsScreen {
    owner: Device,
    cursor: Cell,
}

pub(super) fn title(rules: &Rules) -> &'static str {
    if rules.schools().next().is_some() { "Schools and bans" } else { "Spell bans" }
}

fn next_rules(cx: &Context) -> &Rules {
    seats::next_match(cx).1
}

fn change(cx: &mut Context, options: &Options) {
    if cx.client.is_in_charge() {
        let (setup, saved) = cx.setup_and_choices();
        setup.pick_options(options, saved);
        seats::refresh(cx);
        cx.feedback.push(Feedback::Chose);
    }
}

/// Goes to the `neighbour` of the number of schools, in a ring that has "all" between the most and one.
fn step_count(cx: &mut Context, neighbour: fn(usize, usize) -> usize) {
    let DrawTerms { schools, wanted, .. } = DrawTerms::of(next_rules(cx));
    if schools > 0 {
        let now = if usize::from(wanted) < schools { wanted.into() } else { 0 };
        let mut options = Options::default();
        options.schools = u8::try_from(neighbour(now, schools)).ok();
        change(cx, &options);
    }
}

impl SchoolsScreen {
    pub(super) fn new(owner: Device) -> Self {
        Self { owner, cursor: Cell { row: SCHOOL_ROW, column: 0 } }
    }

    fn work(&self, cx: &mut Context) {
        let rules = next_rules(cx);
        let terms = DrawTerms::of(rules);
        let options = match Table::of(rules).entry(self.cursor) {
            Some(Entry::Count) => return step_count(cx, next_in_ring),
            Some(Entry::School(school)) => terms.turn(school),
            Some(Entry::Spell(spell)) => terms.toggle(rules.key(spell)),
            None => return,
        };
        change(cx, &options);
    }

    fn steer(&mut self, cx: &mut Context, key: Key) {
        let neighbour = if matches!(key, Key::Up | Key::Left) { previous_in_ring } else { next_in_ring };
        let table = Table::of(next_rules(cx));
        self.cursor = match key {
            Key::Up | Key::Down => {
                table.next(self.cursor, |cell| table.in_line(self.cursor, neighbour(cell.row, ROWS)))
            }
            _ if self.cursor.row == COUNT_ROW => return step_count(cx, neighbour),
            _ => {
                let columns = table.columns.len().max(1);
                table.next(self.cursor, |cell| Cell { column: neighbour(cell.column, columns), ..cell })
            }
        };
        cx.feedback.push(Feedback::Moved);
    }

    fn press(&mut self, cx: &mut Context, key: Key) -> Transition {
        if key.goes_back() || key == Key::Start || Shortcut::MATCH.is(key) {
            cx.feedback.push(Feedback::WentBack);
            return Transition::Pop;
        }
        if key.is_direction() {
            self.steer(cx, key);
        } else if key.confirms() {
            self.work(cx);
        } else if CLEAR.is(key) {
            change(cx, &DrawTerms::clear());
        }
        Transition::Stay
    }
}

impl Screen for SchoolsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Schools
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match *event {
            // The prompts are clicked as keys.
            ScreenEvent::Press(device, key) if device == self.owner || device == Device::Keys => {
                return Some(self.press(cx, key));
            }
            ScreenEvent::Click(Click::Tile { cell, confirms }) => {
                self.cursor = cell;
                if confirms {
                    self.work(cx);
                }
            }
            ScreenEvent::Click(Click::Row { input, .. }) => {
                step_count(cx, if input == Some(RowInput::Left) { previous_in_ring } else { next_in_ring });
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
        self.cursor = Table::of(next_rules(cx)).settle(self.cursor);
        if cx.has_gone(self.owner) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(150, 150);
        let view = View { rules: next_rules(cx), ..cx.view() };
        drawing::draw(canvas, &view, self.cursor, cx.client.is_in_charge());
    }
}
