//! The way online: host a game, or join one by its code, by an invite, or from the LAN's list.

mod code_entry;
mod emotes;
mod game_page;

use std::cell::RefCell;
use std::rc::Rc;

use cinderlock_net::{Invite, LanBrowser, Target};
use code_entry::{CodeEntry, Entered};
pub(super) use emotes::EmotePicker;
pub(super) use game_page::GamePage;

use super::context::{Context, Feedback};
use super::menu::{Access, Menu, Outcome, Page};
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Dialling, Player};
use crate::content::descriptions::stage_name;
use crate::gfx::PlatformRequest;
use crate::input::{Device, Key};
use crate::scene::Presenter;
use crate::ui::hud::online;
use crate::ui::widgets::{Canvas, MenuView, Row, menu};

/// What the screen and its page both have.
struct State {
    /// Those who will play.
    people: Vec<Player>,
    only_watches: bool,
    lan: Option<LanBrowser>,
    entry: Option<CodeEntry>,
    /// What to show while a game is being opened or found.
    waiting_words: &'static str,
}

impl State {
    fn join(&mut self, cx: &mut Context, target: Target) {
        cx.unsay();
        let snapshot_kbit = Some(cx.settings().snapshot_kbit).filter(|&kbit| kbit > 0 && self.only_watches);
        let people = if self.only_watches { Vec::new() } else { self.people.clone() };
        cx.dialling = Some((Dialling::join(&cx.net, cx.settings(), target, snapshot_kbit), people));
        self.waiting_words = "Looking for the game";
    }

    fn join_by(&mut self, cx: &mut Context, text: &str) {
        match text.parse() {
            Ok(target) => self.join(cx, target),
            Err(_) if text.trim().is_empty() => cx.say("There is nothing to join by. Copy a code or an invite first."),
            Err(error) => cx.say(error.to_string()),
        }
    }
}

pub(super) struct OnlineScreen {
    menu: Menu,
    state: Rc<RefCell<State>>,
}

impl OnlineScreen {
    pub(super) fn new(cx: &Context, people: Vec<Player>) -> Self {
        let state =
            Rc::new(RefCell::new(State { people, only_watches: false, lan: None, entry: None, waiting_words: "" }));
        Self { menu: Menu::new(OnlinePage(Rc::clone(&state)), cx.last_device, Access::Anyone), state }
    }
}

impl Screen for OnlineScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Online
    }

    /// This is where a player asks for online play, so here the first socket is opened.
    fn open(&mut self, cx: &mut Context) {
        match LanBrowser::open(&cx.net.options(cx.settings())) {
            Ok(lan) => self.state.borrow_mut().lan = lan,
            Err(error) => cx.say(error.to_string()),
        }
    }

    fn close(&mut self, cx: &mut Context) {
        cx.dialling = None;
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        let holds_control = cx.devices.held(Device::Keys).contains(&Key::Control);
        match event {
            ScreenEvent::Press(_, key) if cx.dialling.is_some() && key.goes_back() => {
                cx.dialling = None;
                cx.feedback.push(Feedback::WentBack);
            }
            _ if cx.dialling.is_some() => {}
            ScreenEvent::Press(_, Key::Letter('v')) if holds_control => cx.requests.push(PlatformRequest::Paste),
            ScreenEvent::Typed(_) if holds_control => {}
            ScreenEvent::Pasted(text) => self.state.borrow_mut().join_by(cx, text),
            _ if self.state.borrow().entry.is_some() => {
                let state = &mut *self.state.borrow_mut();
                match state.entry.as_mut()?.handle(cx, event) {
                    Some(Entered::Text(text)) => state.join_by(cx, &text),
                    Some(Entered::Nothing) => state.entry = None,
                    None => {}
                }
            }
            _ => return self.menu.handle(cx, event),
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, cx: &mut Context, seconds: f64) -> Transition {
        self.state.borrow_mut().lan.iter_mut().for_each(LanBrowser::update);
        self.menu.update(cx, seconds)
    }

    fn notice_level(&self) -> Option<f32> {
        self.state.borrow().entry.is_some().then_some(0.88)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(170, 170);
        let state = self.state.borrow();
        match &state.entry {
            _ if cx.dialling.is_some() => online::waiting_panel(canvas, state.waiting_words),
            Some(entry) => entry.draw(canvas),
            None => menu::panel(canvas, &self.menu.view(cx), canvas.safe_area()),
        }
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        let mut listing = self.menu.listing(cx);
        listing.1.prompt = self.state.borrow().entry.as_ref().map(|entry| entry.text.clone());
        vec![listing]
    }
}

struct OnlinePage(Rc<RefCell<State>>);

enum OnlineAction {
    Host,
    EnterCode,
    Paste,
    Join(Invite),
    OnlyWatch(bool),
}

impl Page for OnlinePage {
    type Action = OnlineAction;

    fn title(&self, _: &Context, _: Device) -> String {
        "Online".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<OnlineAction>> {
        let state = self.0.borrow();
        let mut rows = vec![
            Row::button("Host a game", OnlineAction::Host)
                .help("You get a code and an invite to give to your friends."),
            Row::button("Join by code", OnlineAction::EnterCode)
                .help("The host reads it to you from the top of their lobby."),
            Row::button("Paste an invite", OnlineAction::Paste)
                .help("Copy the invite or the code that the host has sent you, and choose this."),
            Row::choice("Join as", [(false, "Player"), (true, "Spectator")], &state.only_watches)
                .map(OnlineAction::OnlyWatch)
                .help("A spectator watches, and takes no seat."),
        ];
        rows.extend(state.lan.iter().flat_map(LanBrowser::games).map(|game| {
            let host = if game.host_name.is_empty() { "a server".into() } else { format!("{}'s game", game.host_name) };
            let label = format!("Nearby: {host}  ·  {}  ·  {} playing", stage_name(&game.rules_name), game.people);
            Row::button(label, OnlineAction::Join(game.invite.clone()))
                .help("It is open to your network, so you need no code.")
        }));
        rows
    }

    fn apply(&mut self, action: OnlineAction, cx: &mut Context, _: Device) -> Outcome {
        let state = &mut *self.0.borrow_mut();
        match action {
            OnlineAction::Host => {
                cx.dialling = Some((Dialling::host(&cx.net, &cx.setup, cx.settings()), state.people.clone()));
                state.waiting_words = "Opening the game";
            }
            OnlineAction::EnterCode => state.entry = Some(CodeEntry::new(cx.last_device)),
            OnlineAction::Paste => cx.requests.push(PlatformRequest::Paste),
            OnlineAction::Join(invite) => state.join(cx, Target::Invite(invite)),
            OnlineAction::OnlyWatch(only_watches) => state.only_watches = only_watches,
        }
        Outcome::Stay
    }
}
