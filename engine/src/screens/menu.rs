//! A menu is a stack of pages, and a page is a list of rows that is made afresh whenever it is needed.

use cinderlock_session::Controller;

use super::context::{Context, Feedback};
use super::screen::{ScreenEvent, Transition};
use crate::input::{Device, Key, Shortcut};
use crate::ui::widgets::{Click, Keyboard, MenuView, Row, RowInput, RowText, next_in_ring, previous_in_ring};

/// In each method `owner` is the device whose menu it is.
pub(super) trait Page: 'static {
    /// What the page's rows return.
    type Action;

    /// The label of a last row that goes back, which the menu adds.
    const BACK: Option<&str> = Some("Back");
    /// The button that opens the page, and so closes it again.
    const SHORTCUT: Option<Shortcut> = None;

    fn title(&self, cx: &Context, owner: Device) -> String;

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<Self::Action>>;

    fn apply(&mut self, action: Self::Action, cx: &mut Context, owner: Device) -> Outcome;
}

/// What a page asks of its menu once it has applied an action.
pub(super) enum Outcome {
    Stay,
    /// Stays, and moves to this row.
    Select(usize),
    Back,
    Open(Box<dyn AnyPage>),
    Ask(Box<dyn Prompt>),
    /// Goes back, and asks on the row that opened the page.
    AskBelow(Box<dyn Prompt>),
    Leave(Transition),
}

impl Outcome {
    pub(super) fn open(page: impl Page) -> Self {
        Self::Open(Box::new(page))
    }
}

/// Takes over a menu's input while the selected row waits for a name or a button.
pub(super) trait Prompt {
    fn text(&self) -> String;

    /// Returns whether the prompt is still waiting.
    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> bool;

    /// Returns whether the prompt is still waiting.
    fn update(&mut self, _seconds: f64) -> bool {
        true
    }

    fn keyboard(&self) -> Option<&Keyboard> {
        None
    }
}

/// A [`Page`] with its type of action hidden, so that different pages can share a stack.
pub(super) trait AnyPage {
    fn heading(&self, cx: &Context, owner: Device) -> String;
    fn texts(&self, cx: &Context, owner: Device) -> Vec<RowText>;
    fn activate(&mut self, cx: &mut Context, owner: Device, row: usize, input: RowInput) -> Outcome;
    fn shortcut(&self) -> Option<Shortcut>;
}

/// The page's rows and then the one that goes back, whose action is `None`.
fn rows_with_back<P: Page>(
    page: &P,
    cx: &Context,
    owner: Device,
) -> impl Iterator<Item = Row<Option<P::Action>>> + use<P> {
    let rows = page.rows(cx, owner).into_iter().map(|row| row.map(Some));
    rows.chain(P::BACK.map(|label| Row::button(label, None)))
}

impl<P: Page> AnyPage for P {
    fn heading(&self, cx: &Context, owner: Device) -> String {
        self.title(cx, owner)
    }

    fn texts(&self, cx: &Context, owner: Device) -> Vec<RowText> {
        rows_with_back(self, cx, owner).map(|row| row.text).collect()
    }

    fn activate(&mut self, cx: &mut Context, owner: Device, row: usize, input: RowInput) -> Outcome {
        match rows_with_back(self, cx, owner).nth(row).and_then(|row| row.action(input)) {
            Some(Some(action)) => self.apply(action, cx, owner),
            Some(None) => Outcome::Back,
            None => Outcome::Stay,
        }
    }

    fn shortcut(&self) -> Option<Shortcut> {
        P::SHORTCUT
    }
}

/// Who may steer a menu, besides its owner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    /// Nobody: the others play on.
    Owner,
    /// The keyboard, and every pad that has a seat. Any other pad may still join.
    Seated,
    Anyone,
}

/// Whether a press of `device` is for a seat whose pad has gone, and so for no menu.
pub(super) fn claims_a_seat(cx: &Context, device: Device) -> bool {
    device != Device::Keys && cx.seat_of(device).is_none() && cx.view().find(Controller::Absent).is_some()
}

struct OpenPage {
    page: Box<dyn AnyPage>,
    /// Rows come and go, so this may lie past the last.
    selected: usize,
}

pub(super) struct Menu {
    /// On the first page, whoever steers becomes the owner.
    pub owner: Device,
    access: Access,
    current: OpenPage,
    /// The pages that going back returns to.
    below: Vec<OpenPage>,
    prompt: Option<Box<dyn Prompt>>,
    can_close: bool,
    is_horizontal: bool,
}

impl Menu {
    pub(super) fn new(page: impl Page, owner: Device, access: Access) -> Self {
        let current = OpenPage { page: Box::new(page), selected: 0 };
        Self { owner, access, current, below: Vec::new(), prompt: None, can_close: true, is_horizontal: false }
    }

    /// For a menu that is all that its screen offers, and is left only through a row.
    pub(super) fn modal(self) -> Self {
        Self { can_close: false, ..self }
    }

    /// Starts on `row`.
    pub(super) fn selecting(mut self, row: usize) -> Self {
        self.current.selected = row;
        self
    }

    /// For buttons side by side, which left and right move between.
    pub(super) fn horizontal(self) -> Self {
        Self { is_horizontal: true, ..self }
    }

    pub(super) fn is_typing(&self) -> bool {
        self.keyboard().is_some_and(|keyboard| keyboard.takes_typing)
    }

    fn keyboard(&self) -> Option<&Keyboard> {
        self.prompt.as_ref()?.keyboard()
    }

    /// Whether the presses of `device` go to this menu. A pad may have borrowed the keyboard for its name.
    pub(super) fn takes(&self, cx: &Context, device: Device) -> bool {
        let has_access = match self.access {
            Access::Owner => device == Device::Keys && self.is_typing(),
            Access::Seated => {
                device == Device::Keys || cx.seat_of(device).is_some() || cx.view().people().next().is_none()
            }
            Access::Anyone => true,
        };
        (device == self.owner || has_access) && !claims_a_seat(cx, device)
    }

    pub(super) fn view(&self, cx: &Context) -> MenuView {
        let rows = self.current.page.texts(cx, self.owner);
        MenuView {
            title: self.current.page.heading(cx, self.owner),
            selected: self.current.selected.min(rows.len() - 1),
            rows,
            prompt: self.prompt.as_ref().map(|prompt| prompt.text()),
            keyboard: self.keyboard().cloned(),
            can_close: self.can_close,
        }
    }

    /// The owner and the view, as [`Screen::menus`](super::Screen::menus) lists them.
    pub(super) fn listing(&self, cx: &Context) -> (Device, MenuView) {
        (self.owner, self.view(cx))
    }

    /// Returns [`Transition::Pop`] if nobody is left who could close the menu.
    pub(super) fn update(&mut self, cx: &Context, seconds: f64) -> Transition {
        self.prompt.take_if(|prompt| !prompt.update(seconds));
        if cx.has_gone(self.owner) && self.access == Access::Owner { Transition::Pop } else { Transition::Stay }
    }

    /// Returns `None` for an event that is not the menu's, and [`Transition::Pop`] when the menu closes.
    pub(super) fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let is_for_menu = match *event {
            ScreenEvent::Press(device, _) => self.takes(cx, device),
            ScreenEvent::Click(Click::Row { .. }) => true,
            ScreenEvent::Typed(_) | ScreenEvent::Click(Click::Tile { .. }) => self.is_typing(),
            _ => false,
        };
        if !is_for_menu {
            return None;
        }
        if self.prompt.is_some() {
            self.prompt.take_if(|prompt| !prompt.handle(cx, event));
            return Some(Transition::Stay);
        }
        Some(match *event {
            ScreenEvent::Press(device, key) => self.press(cx, device, key),
            ScreenEvent::Click(Click::Row { row, input, .. }) => self.select(cx, row, input),
            _ => Transition::Stay,
        })
    }

    fn press(&mut self, cx: &mut Context, device: Device, key: Key) -> Transition {
        if self.below.is_empty() {
            self.owner = device;
        }
        let MenuView { rows, selected, .. } = self.view(cx);
        let previous = previous_in_ring(selected, rows.len());
        let next = next_in_ring(selected, rows.len());
        let is_shortcut = self.current.page.shortcut().is_some_and(|shortcut| shortcut.is(key));
        match key {
            Key::Escape | Key::East => self.go_back(cx),
            Key::Up => self.select(cx, previous, None),
            Key::Down => self.select(cx, next, None),
            Key::Left if self.is_horizontal => self.select(cx, previous, None),
            Key::Right if self.is_horizontal => self.select(cx, next, None),
            Key::Left => self.select(cx, selected, Some(RowInput::Left)),
            Key::Right => self.select(cx, selected, Some(RowInput::Right)),
            Key::Start if self.can_close => self.go_back(cx),
            _ if key.confirms() || key == Key::Start => self.select(cx, selected, Some(RowInput::Press)),
            _ if is_shortcut => self.go_back(cx),
            _ => Transition::Stay,
        }
    }

    /// Selects `row`, and works it if there is an `input`.
    fn select(&mut self, cx: &mut Context, row: usize, input: Option<RowInput>) -> Transition {
        if input == Some(RowInput::Press) {
            cx.feedback.push(Feedback::Chose);
        } else if input.is_some() || row != self.current.selected {
            cx.feedback.push(Feedback::Moved);
        }
        self.current.selected = row;

        let Some(input) = input else { return Transition::Stay };
        match self.current.page.activate(cx, self.owner, row, input) {
            Outcome::Stay => {}
            Outcome::Select(row) => self.current.selected = row,
            Outcome::Open(page) => {
                self.below.push(std::mem::replace(&mut self.current, OpenPage { page, selected: 0 }))
            }
            Outcome::Ask(prompt) => self.prompt = Some(prompt),
            Outcome::AskBelow(prompt) => {
                if let Some(page) = self.below.pop() {
                    self.current = page;
                }
                self.prompt = Some(prompt);
            }
            Outcome::Back => return self.go_back(cx),
            Outcome::Leave(transition) => return transition,
        }
        Transition::Stay
    }

    fn go_back(&mut self, cx: &mut Context) -> Transition {
        if self.below.is_empty() && !self.can_close {
            return Transition::Stay;
        }
        cx.feedback.push(Feedback::WentBack);
        let Some(page) = self.below.pop() else { return Transition::Pop };
        self.current = page;
        Transition::Stay
    }
}

/// A menu that a screen opens over its own world. When it closes, the screen stays.
#[derive(Default)]
pub(super) struct Popup(Option<Menu>);

impl Popup {
    /// Opens `page` for `owner` alone, while the others play on, unless someone else has the popup.
    pub(super) fn offer(&mut self, cx: &mut Context, page: impl Page, owner: Device) {
        if self.0.is_none() {
            self.0 = Some(Menu::new(page, owner, Access::Owner));
            cx.feedback.push(Feedback::Chose);
        }
    }

    pub(super) fn menu(&self) -> Option<&Menu> {
        self.0.as_ref()
    }

    pub(super) fn takes(&self, cx: &Context, device: Device) -> bool {
        self.menu().is_some_and(|menu| menu.takes(cx, device))
    }

    pub(super) fn update(&mut self, cx: &Context, seconds: f64) {
        self.0.take_if(|menu| matches!(menu.update(cx, seconds), Transition::Pop));
    }

    pub(super) fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        match self.0.as_mut()?.handle(cx, event)? {
            Transition::Pop => {
                self.0 = None;
                Some(Transition::Stay)
            }
            transition => Some(transition),
        }
    }
}
