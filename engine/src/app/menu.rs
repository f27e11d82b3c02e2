//! A menu: a stack of pages, each a list of rows that is made afresh from the state whenever it is needed.

use super::flow::{Cue, Flow};
use super::pages::{self, Page};
use crate::config::{pop_grapheme, sanitise_name};
use crate::input::{Action, Controls, Device, GlyphStyle, Key, Scheme};

/// What a pad goes through to spell a name.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789 -ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// A key that is asked for and not pressed is left as it was after this long, since any button may be the answer.
const BINDING_SECONDS: f64 = 5.0;
/// The pad test shows every button, so it is left by holding one.
const HOLD_SECONDS: f64 = 1.5;

pub(crate) struct Menu {
    /// With the row that is selected on each. Never empty.
    stack: Vec<(Page, usize)>,
    /// Whose settings its personal pages show.
    pub owner: Device,
    pub entry: Option<Entry>,
    /// How long the entry has waited, or a button has been held.
    seconds: f64,
}

/// What the selected row is waiting for.
#[derive(Clone)]
pub(crate) enum Entry {
    Name(String),
    Key(Scheme, Action),
}

/// What a row asks of its menu.
pub(super) enum Then {
    Stay,
    Open(Page),
    Back,
    Ask(Entry),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    None,
    /// One of several, between arrows.
    Choice(String),
    /// The same, as a share.
    Percent(u8),
    Key(Key, GlyphStyle),
}

/// It is given -1 for left, 1 for right and 0 for a press.
type Act = Box<dyn Fn(&mut Flow, i32) -> Then>;

pub(crate) struct Row {
    pub label: String,
    pub value: Value,
    pub help: String,
    act: Act,
}

/// The place `step` from `index` in a ring of `count`. A press goes on, as right does.
pub(super) fn turned(index: Option<usize>, count: usize, step: i32) -> usize {
    index.map_or(0, |index| if step < 0 { index + count - 1 } else { index + 1 } % count)
}

impl Row {
    pub(super) fn new(label: impl Into<String>, value: Value, act: impl Fn(&mut Flow, i32) -> Then + 'static) -> Self {
        Self { label: label.into(), value, help: String::new(), act: Box::new(act) }
    }

    pub(super) fn leading(label: impl Into<String>, act: impl Fn(&mut Flow) -> Then + 'static) -> Self {
        Self::new(label, Value::None, move |flow, step| if step == 0 { act(flow) } else { Then::Stay })
    }

    pub(super) fn action(label: impl Into<String>, act: impl Fn(&mut Flow) + 'static) -> Self {
        Self::leading(label, move |flow| {
            act(flow);
            Then::Stay
        })
    }

    pub(super) fn link(label: impl Into<String>, page: Page) -> Self {
        Self::leading(label, move |_| Then::Open(page))
    }

    pub(super) fn back(label: &str) -> Self {
        Self::leading(label, |_| Then::Back)
    }

    pub(super) fn choice<T: Clone + PartialEq + 'static>(
        label: &str,
        options: impl IntoIterator<Item = (T, impl ToString)>,
        now: &T,
        set: impl Fn(&mut Flow, T) + 'static,
    ) -> Self {
        let (values, names): (Vec<T>, Vec<String>) =
            options.into_iter().map(|(value, name)| (value, name.to_string())).unzip();
        let index = values.iter().position(|value| value == now);
        Self::new(label, Value::Choice(index.map_or("Other", |index| &names[index]).into()), move |flow, step| {
            values.get(turned(index, values.len(), step)).into_iter().for_each(|value| set(flow, value.clone()));
            Then::Stay
        })
    }

    /// Left and right stop at the ends, and a press goes round.
    pub(super) fn percent(
        label: &str,
        [least, most, stride]: [u8; 3],
        now: u8,
        set: impl Fn(&mut Flow, u8) + 'static,
    ) -> Self {
        Self::new(label, Value::Percent(now), move |flow, step| {
            let next = match step {
                ..0 => now.saturating_sub(stride),
                0 if now >= most => least,
                _ => now.saturating_add(stride),
            };
            set(flow, next.clamp(least, most));
            Then::Stay
        })
    }

    pub(super) fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}

impl Menu {
    /// From the first that was opened.
    pub(crate) fn pages(&self) -> impl Iterator<Item = Page> {
        self.stack.iter().map(|(page, _)| *page)
    }

    pub(crate) fn page(&self) -> Page {
        self.stack[self.stack.len() - 1].0
    }

    /// Rows come and go, so it is told how many there are now.
    pub(crate) fn selected(&self, rows: usize) -> usize {
        self.stack[self.stack.len() - 1].1.min(rows.saturating_sub(1))
    }

    pub(crate) fn is_naming(&self) -> bool {
        matches!(self.entry, Some(Entry::Name(_)))
    }
}

impl Flow {
    pub(super) fn open(&mut self, which: Option<Device>, owner: Device, page: Page) {
        self.menus.insert(which, Menu { stack: vec![(page, 0)], owner, entry: None, seconds: 0.0 });
    }

    pub(crate) fn rows(&self, menu: &Menu) -> Vec<Row> {
        pages::rows(self, menu.page(), menu.owner)
    }

    /// Selects a row, and works it if there is a `step`.
    pub(crate) fn touch(&mut self, which: Option<Device>, row: usize, step: Option<i32>) {
        let Some(menu) = self.menus.get_mut(&which) else { return };
        if menu.entry.is_some() {
            // A click ends a name, but may be the very button that is asked for.
            if menu.is_naming() && step.is_some() {
                self.enter(which, Device::Keys, Key::Enter);
            }
            return;
        }
        let (page, selected) = menu.stack.last_mut().expect("a menu has a page");
        let (page, has_moved) = (*page, std::mem::replace(selected, row) != row);
        self.cues.extend(if step == Some(0) {
            Some(Cue::Chose)
        } else {
            (has_moved || step.is_some()).then_some(Cue::Moved)
        });
        let rows = self.rows(&self.menus[&which]);
        let Some((row, step)) = rows.get(row).zip(step) else { return };
        let then = (row.act)(self, step);
        // The row may have led to another world, with other menus.
        let Some(menu) = self.menus.get_mut(&which).filter(|menu| menu.page() == page) else { return };
        match then {
            Then::Stay => {}
            Then::Open(page) => menu.stack.push((page, 0)),
            Then::Back => self.go_back(which),
            Then::Ask(entry) => (menu.entry, menu.seconds) = (Some(entry), 0.0),
        }
    }

    fn go_back(&mut self, which: Option<Device>) {
        match self.menus.get_mut(&which) {
            Some(menu) if menu.stack.len() > 1 => _ = menu.stack.pop(),
            Some(menu) if menu.page().can_close() => _ = self.menus.remove(&which),
            _ => return,
        }
        self.cues.push(Cue::WentBack);
    }

    pub(super) fn steer(&mut self, which: Option<Device>, device: Device, key: Key) {
        let Some(menu) = self.menus.get_mut(&which) else { return };
        if menu.entry.is_some() {
            return self.enter(which, device, key);
        }
        if which.is_none() && menu.stack.len() == 1 {
            menu.owner = device;
        }
        let (page, count) = (menu.page(), self.rows(&self.menus[&which]).len());
        let row = self.menus[&which].selected(count);
        let across = if key == Key::Left { -1 } else { 1 };
        match key {
            Key::Escape => self.go_back(which),
            _ if page == Page::PadTest => self.cues.extend((key == Key::South).then_some(Cue::Buzz(device))),
            Key::East => self.go_back(which),
            Key::Up => self.touch(which, turned(Some(row), count, -1), None),
            Key::Down => self.touch(which, turned(Some(row), count, 1), None),
            Key::Left | Key::Right if page == Page::Podium => self.touch(which, turned(Some(row), count, across), None),
            Key::Left | Key::Right => self.touch(which, row, Some(across)),
            _ if key.confirms() || key == Key::Start && !page.can_close() => self.touch(which, row, Some(0)),
            _ if key == Key::Start || page.shortcut().is_some_and(|shortcut| shortcut.is(key)) => self.go_back(which),
            _ => {}
        }
    }

    /// A press while a row waits.
    fn enter(&mut self, which: Option<Device>, device: Device, key: Key) {
        let Some(menu) = self.menus.get_mut(&which) else { return };
        let (owner, seat) = (menu.owner, self.session.view.seat_of(menu.owner));
        match (&mut menu.entry, seat) {
            (Some(Entry::Name(name)), Some(seat)) if matches!(key, Key::Enter | Key::South | Key::Start) => {
                let name = name.trim().to_owned();
                menu.entry = None;
                pages::rename(self, seat, &name);
            }
            (Some(Entry::Name(name)), Some(_)) if !key.goes_back() => spell(name, key),
            (&mut Some(Entry::Key(scheme, action)), Some(seat)) if key != Key::Escape => {
                if device == owner && Controls::can_bind(scheme, key) {
                    menu.entry = None;
                    self.edit(seat, |profile| profile.controls.bind(scheme, action, key));
                    self.cues.push(Cue::Chose);
                }
            }
            _ => menu.entry = None,
        }
    }

    pub(super) fn type_name(&mut self, text: &str) {
        if let Some(Some(Entry::Name(name))) =
            self.menus.values_mut().find(|menu| menu.is_naming()).map(|menu| &mut menu.entry)
        {
            *name = sanitise_name(&format!("{name}{text}"));
        }
    }

    pub(super) fn wait_in_menus(&mut self, seconds: f64) {
        let pads = self.devices.pads.iter().filter(|(_, pad)| pad.is_active).map(|(&id, _)| Device::Pad(id));
        let is_held = pads.flat_map(|pad| self.devices.held(pad)).any(|key| !key.is_direction());
        for menu in self.menus.values_mut() {
            let is_binding = matches!(menu.entry, Some(Entry::Key(..)));
            let is_leaving = menu.page() == Page::PadTest && is_held;
            menu.seconds = if is_binding || is_leaving { menu.seconds + seconds } else { 0.0 };
            if is_binding && menu.seconds > BINDING_SECONDS {
                menu.entry = None;
            } else if is_leaving && menu.seconds > HOLD_SECONDS {
                menu.stack.pop();
            }
        }
    }
}

/// Up and down turn the last letter, right adds one and left takes one away.
fn spell(name: &mut String, key: Key) {
    let mut turn = |step| {
        let place = name.chars().last().and_then(|last| LETTERS.find(last));
        pop_grapheme(name);
        let capital = name.is_empty() && place.is_none();
        name.push(if capital { 'A' } else { LETTERS.as_bytes()[turned(place, LETTERS.len(), step)].into() });
    };
    match key {
        Key::Up => turn(-1),
        Key::Down => turn(1),
        Key::Right => *name = sanitise_name(&format!("{name}{}", if name.is_empty() { 'A' } else { 'a' })),
        Key::Left | Key::Backspace => pop_grapheme(name),
        _ => {}
    }
}
