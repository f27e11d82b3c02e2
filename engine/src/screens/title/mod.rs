//! The title: the logo and the ways to play, over a match between bots.

mod entries;

use cinderlock_game::{Growth, Level, Options, Rules};
use cinderlock_session::Seat;
use egui::epaint::RectShape;
use egui::{Align2, Color32, Rect, Shape, Vec2, pos2, vec2};
use entries::Entry;

use super::context::Context;
use super::identity::newcomer;
use super::menu::{Access, Menu, Outcome, Page};
use super::screen::{Screen, ScreenEvent, ScreenName, Transition};
use crate::client::Player;
use crate::gfx::LOGO;
use crate::input::{Device, GlyphStyle, Key, Shortcut};
use crate::scene::Presenter;
use crate::ui::widgets::theme::{BRASS, FLAME, GOLD, PARCHMENT};
use crate::ui::widgets::{Canvas, Click, Font, MenuView, Row, icons, menu};

const BACKDROP_BOTS: usize = 6;
const MOTTO: &str = "Every hit pushes further. The floor runs out.";
const MAX_CARD_PITCH: f32 = 226.0;
const CARD_LABEL_HEIGHT: f32 = 36.0;
const BUTTON_HEIGHT: f32 = 36.0;
const BUTTON_GAP: f32 = 6.0;
/// A button is wider than its label by no more than this.
const MAX_BUTTON_PADDING: f32 = 56.0;

pub(crate) struct TitleScreen {
    menu: Menu,
    entries: Vec<Entry>,
}

impl TitleScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        start_backdrop(cx);
        let (entries, selected) = entries::offered(cx);
        let menu = Menu::new(TitlePage(entries.clone()), cx.last_device, Access::Anyone);
        Self { menu: menu.modal().horizontal().selecting(selected), entries }
    }

    fn cards(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_card).count()
    }

    /// The button under a card, or the card over a button.
    fn across_from(&self, index: usize) -> usize {
        let (cards, buttons) = (self.cards(), self.entries.len() - self.cards());
        let scaled = |nth: usize, from: usize, to: usize| (2 * nth + 1) * to / (2 * from);
        if index < cards { cards + scaled(index, cards, buttons) } else { scaled(index - cards, buttons, cards) }
    }

    fn draw_cards(&self, canvas: &Canvas, cx: &Context, selected: usize, space: Rect) {
        let count = self.cards();
        let pitch = (space.width() / count as f32).min(MAX_CARD_PITCH).min(space.height() - CARD_LABEL_HEIGHT + 16.0);
        for (index, entry) in self.entries.iter().enumerate().take(count) {
            let is_selected = index == selected;
            let centre = space.center() + vec2(pitch * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
            let mut card = Rect::from_center_size(centre, vec2(pitch - 10.0, pitch - 16.0 + CARD_LABEL_HEIGHT));
            menu::mark_row(canvas, card, index);
            if is_selected {
                card = card.translate(vec2(0.0, -8.0));
                let glow = FLAME.gamma_multiply(0.5 + 0.2 * canvas.pulse());
                canvas.add(RectShape::filled(card.expand(3.0), 10.0, glow).with_blur_width(22.0).into());
            }
            canvas.button_face(card, is_selected);
            let picture = Rect::from_min_size(card.min, Vec2::splat(card.width())).shrink(6.0);
            icons::fill_with_mode(canvas, &cx.looks, entry.key, picture);
            canvas.frame(picture.expand(2.5), 4.0, if is_selected { GOLD } else { BRASS });
            let at = card.with_min_y(picture.bottom()).center();
            let font = Font::Heading((0.15 * pitch).clamp(21.0, 27.0));
            canvas.fitted_text(at, Align2::CENTER_CENTER, entry.label, font, PARCHMENT, picture.width());
        }
    }

    /// Each is as wide as its label needs, so that all fit a handheld in one size of letters.
    fn draw_buttons(&self, canvas: &Canvas, selected: usize, y: f32) {
        let buttons = self.entries.iter().enumerate().skip(self.cards());
        let width_of = |entry: &Entry| canvas.text_width(entry.label, Font::Heading(0.55 * BUTTON_HEIGHT));
        let count = buttons.len() as f32;
        let bare = buttons.clone().map(|(_, entry)| width_of(entry)).sum::<f32>() + BUTTON_GAP * (count - 1.0);
        let padding = ((canvas.safe_area().width() - bare) / count).min(MAX_BUTTON_PADDING);
        let mut left = canvas.screen.center().x - (bare + padding * count) / 2.0;
        for (index, entry) in buttons {
            let size = vec2(width_of(entry) + padding, BUTTON_HEIGHT);
            let rect = Rect::from_min_size(pos2(left, y - BUTTON_HEIGHT / 2.0), size);
            canvas.button(rect, entry.label, index == selected);
            menu::mark_row(canvas, rect, index);
            left = rect.right() + BUTTON_GAP;
        }
    }
}

fn start_backdrop(cx: &mut Context) {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    options.rounds = Some(99);
    let rules = Rules::party().with(&options).expect("the options name no stage");
    cx.client.start_match(rules, vec![Player::from(Seat::bot(Level::Normal)); BACKDROP_BOTS], cx.setup.seed);
}

impl Screen for TitleScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Title
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        if let ScreenEvent::Press(_, Key::Up | Key::Down) = event {
            let row = self.across_from(self.menu.view(cx).selected);
            return self.menu.handle(cx, &ScreenEvent::Click(Click::Row { owner: None, row, input: None }));
        }
        self.menu.handle(cx, event)
    }

    fn update(&mut self, cx: &mut Context, _: f64) -> Transition {
        if cx.client.host.world().is_over() {
            start_backdrop(cx);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(190, 200);
        let at = |share: f32| canvas.centred(canvas.screen.height() * share);
        let logo = Rect::from_center_size(at(0.15), vec2(704.0, 154.0));
        let whole_picture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        canvas.add(Shape::image(LOGO, logo, whole_picture, Color32::WHITE));
        canvas.ribbon(Rect::from_center_size(logo.center_bottom(), vec2(700.0, 2.0)), BRASS);
        canvas.text(logo.center_bottom() + vec2(0.0, 20.0), Align2::CENTER_CENTER, MOTTO, Font::Body(20.0), PARCHMENT);

        let menu = self.menu.view(cx);
        self.draw_cards(canvas, cx, menu.selected, canvas.safe_area().with_min_y(at(0.38).y).with_max_y(at(0.74).y));
        canvas.fitted_text(at(0.78), Align2::CENTER_CENTER, &menu.selected_row().help, Font::Body(18.0), GOLD, 760.0);
        self.draw_buttons(canvas, menu.selected, at(0.865).y);

        // A pad's sticks are not heard until one of its buttons has been.
        let pad = cx.devices.pad(cx.last_device).filter(|_| canvas.glyphs != GlyphStyle::Keys);
        let prompts = [(Shortcut::CONFIRM, "Choose"), (Shortcut::BACK, "Turn the sticks on")];
        let shown = if pad.is_some_and(|pad| !pad.is_active) { &prompts[..] } else { &prompts[..1] };
        canvas.prompts(canvas.centred(canvas.screen.bottom() - 28.0), shown, 17.0);
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.menu.listing(cx)]
    }
}

struct TitlePage(Vec<Entry>);

impl Page for TitlePage {
    type Action = Entry;

    const BACK: Option<&str> = None;

    fn title(&self, _: &Context, _: Device) -> String {
        "Cinderlock".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Entry>> {
        let row = |entry: &Entry| Row::button(entry.label, *entry).help(&cx.looks.modes.get(entry.key).text);
        self.0.iter().map(row).collect()
    }

    fn apply(&mut self, entry: Entry, cx: &mut Context, _: Device) -> Outcome {
        // A click does not change the menu's owner, but it does change the last device.
        let people = vec![newcomer(cx, cx.last_device, &[])];
        Outcome::Leave(entry.open(cx, people))
    }
}
