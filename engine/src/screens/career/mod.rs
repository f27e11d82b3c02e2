//! A player's figures and feats, and the choice of what those have unlocked.

mod drawing;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::context::Context;
use super::menu::{Access, Menu, Outcome, Page};
use super::practice;
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Player, View};
use crate::config::career::{Career, FEATS, Regalia, Reward};
use crate::config::{Profile, is_guest_name};
use crate::input::Device;
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, Click, MenuView, Row, next_in_ring, previous_in_ring};

pub(crate) struct CareerScreen {
    menu: Menu,
    /// The index of the feat that is described.
    feat: Rc<Cell<usize>>,
}

impl CareerScreen {
    /// Opens at the first of `people`. Whose career is on show is who has the one seat.
    pub(crate) fn new(cx: &mut Context, mut people: Vec<Player>) -> Self {
        people.truncate(1);
        let own = people.first().map(Player::profile).unwrap_or_default();
        practice::start(cx, practice::rules(), people, Vec::new(), &[]);
        // The title's newcomer has a seat, but any pad may browse.
        cx.client.edit(0, |_, local| local.device = None);
        let feat = Rc::default();
        Self { menu: Menu::new(CareerPage { own, feat: Rc::clone(&feat) }, cx.last_device, Access::Anyone), feat }
    }
}

impl Screen for CareerScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Career
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if let ScreenEvent::Click(Click::Tile { cell, .. }) = *event {
            self.feat.set(cell.column.min(FEATS.len() - 1));
            return Some(Transition::Stay);
        }
        Some(match self.menu.handle(cx, event)? {
            Transition::Pop => Transition::Go(Destination::Title, Vec::new()),
            transition => transition,
        })
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        let none = Career::default();
        drawing::draw(canvas, cx, cx.view().career(0).unwrap_or(&none), &self.menu.view(cx), self.feat.get());
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Option<View<'a>> {
        Some(View { shows_poses: self.menu.view(cx).selected_row().label == "Pose", ..cx.view() })
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct CareerPage {
    /// Whoever opened the screen, who may have neither a name nor a career yet.
    own: Profile,
    feat: Rc<Cell<usize>>,
}

#[derive(Clone)]
enum Action {
    Show(String),
    Wear(Reward),
    Describe(usize),
}

/// The choice among what is unlocked of the kind of `usual`.
fn wardrobe_row(career: &Career, usual: Reward, worn: Reward) -> Row<Action> {
    let rewards =
        FEATS.iter().filter_map(|feat| Some((feat, feat.reward.filter(|piece| piece.kind() == usual.kind())?)));
    let (unlocked, locked): (Vec<_>, Vec<_>) = rewards.partition(|&(_, piece)| career.has_unlocked(piece));
    let tally = format!("{} of {} unlocked.", unlocked.len(), unlocked.len() + locked.len());
    let help = match locked.first() {
        Some((feat, piece)) => format!("{tally} For {}: {}", piece.name(), feat.text),
        None => tally,
    };
    let pieces = [usual].into_iter().chain(unlocked.into_iter().map(|(_, piece)| piece));
    Row::choice(usual.kind(), pieces.map(|piece| (piece, piece.name())), &worn).map(Action::Wear).help(help)
}

impl Page for CareerPage {
    type Action = Action;

    fn title(&self, _: &Context, _: Device) -> String {
        "Career".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Action>> {
        let (view, none) = (cx.view(), Career::default());
        let career = view.career(0).unwrap_or(&none);
        let named = cx.user.profiles.value.all.iter().map(|profile| profile.name.as_str());
        let names = named.chain(cx.user.careers.value.names()).chain([self.own.name.as_str()]);
        let names = BTreeSet::from_iter(names.filter(|name| !name.is_empty()));
        let player = Row::choice("Player", names.into_iter().map(|name| (name, name)), &view.name(0));
        let help =
            if is_guest_name(view.name(0)) { "Take a name in the lobby, and this career goes with it." } else { "" };

        let mut rows = vec![player.map(|name| Action::Show(name.into())).help(help)];
        let pieces = Regalia::default().pieces().into_iter().zip(career.wears.pieces());
        rows.extend(pieces.map(|(usual, worn)| wardrobe_row(career, usual, worn)));
        let (feat, count) = (self.feat.get(), FEATS.len());
        let [before, after] = [previous_in_ring(feat, count), next_in_ring(feat, count)].map(Action::Describe);
        let row = Row::stepper("Feat", format!("{} of {count}", feat + 1), before, after);
        rows.push(row.help("Feats unlock looks, and never power."));
        rows
    }

    fn apply(&mut self, action: Action, cx: &mut Context, _: Device) -> Outcome {
        match action {
            Action::Show(name) => {
                let saved = cx.user.profiles.value.find(&name).filter(|_| name != self.own.name);
                let mut player = cx.client.player(0);
                player.set_profile(Profile { name, ..saved.unwrap_or(&self.own).clone() });
                cx.client.set_player(0, player);
            }
            Action::Wear(piece) => cx.user.careers.value.of(cx.client.view().name(0)).wears.put_on(piece),
            Action::Describe(feat) => self.feat.set(feat),
        }
        Outcome::Stay
    }
}
