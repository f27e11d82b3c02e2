//! The mouse, with all its events between two frames, as on a machine under load.

use cinderlock_game::{Growth, Item, Rules, Slot, Spell, SpellId};
use cinderlock_session::Replay;
use egui::{Pos2, Rect};
use glam::{Vec2, vec2};

use super::couch::*;
use super::screens::Studio;
use crate::app;
use crate::client::{MatchRecorder, read_recording};
use crate::gfx::Application;
use crate::input::Key::*;
use crate::input::{Action, InputEvent, Scheme};
use crate::screens::ScreenName;

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(640.0, 480.0));

/// Draws one frame, and returns where each of `words` is in it.
#[track_caller]
pub(super) fn find<const N: usize>(couch: &mut Couch, words: [&str; N]) -> [Vec2; N] {
    let texts = Studio::new().with(&mut couch.stack, [640, 480], |studio| studio.texts(SCREEN));
    words.map(|wanted| {
        let (_, rect, _) = texts.iter().rfind(|(text, ..)| text == wanted).unwrap_or_else(|| panic!("no {wanted}"));
        vec2(rect.center().x / 320.0 - 1.0, 1.0 - rect.center().y / 240.0)
    })
}

/// Draws one frame, and returns all that is written in it.
pub(super) fn read(couch: &mut Couch) -> Vec<String> {
    let texts = Studio::new().with(&mut couch.stack, [640, 480], |studio| studio.texts(SCREEN));
    texts.into_iter().map(|(text, ..)| text).collect()
}

pub(super) fn move_to(couch: &mut Couch, at: Vec2) {
    couch.stack.handle_input(InputEvent::Cursor(Some(at)));
}

pub(super) fn click(couch: &mut Couch, at: Vec2) {
    move_to(couch, at);
    couch.key(KEYS, LeftClick, true);
    couch.key(KEYS, LeftClick, false);
}

fn bought(couch: &mut Couch) -> Vec<SpellId> {
    couch.wait(0.1);
    Slot::COLUMNS.iter().filter_map(|&slot| Some(couch.live().snapshot.kits[0].spell(slot)?.spell)).collect()
}

#[test]
fn two_clicks_and_a_move_in_one_frame_buy_the_two_tiles_that_were_clicked() {
    let mut couch = Couch::under(Rules::classic(), Growth::Shop, &[KEYS], 1);
    let [boots, swap, meteor] = find(&mut couch, ["Boots", "Swap", "Meteor"]);
    click(&mut couch, boots);
    // The hand is already on its way as the button comes up.
    move_to(&mut couch, swap);
    couch.key(KEYS, LeftClick, true);
    move_to(&mut couch, meteor);
    couch.key(KEYS, LeftClick, false);
    assert_eq!(bought(&mut couch), [Spell::Swap.into()]);
    assert_eq!(couch.live().snapshot.kits[0].items, [(Item::Boots.into(), 1)]);
}

#[test]
fn a_key_between_two_moves_acts_where_the_mouse_then_was() {
    let mut couch = Couch::under(Rules::classic(), Growth::Shop, &[KEYS], 1);
    let [swap, meteor] = find(&mut couch, ["Swap", "Meteor"]);
    move_to(&mut couch, swap);
    couch.key(KEYS, Enter, true);
    move_to(&mut couch, meteor);
    assert_eq!(bought(&mut couch), [Spell::Swap.into()]);
}

#[test]
fn each_click_of_a_frame_works_its_own_row() {
    let mut couch = Couch::at_title();
    couch.choose(KEYS, &["Settings", "Comfort"]);
    let [shake, flashes, size] = find(&mut couch, ["Shake", "Flashes", "Interface size"]);
    for at in [shake, size, flashes, size] {
        click(&mut couch, at);
    }
    let settings = couch.stack.cx.settings();
    assert_eq!((settings.shake, settings.flashes, settings.ui_scale), (false, false, 120));
}

#[test]
fn a_second_click_does_not_fall_on_a_screen_or_a_page_that_has_not_been_seen() {
    let mut couch = Couch::at_title();
    let before = couch.stack.cx.settings().clone();
    let [settings] = find(&mut couch, ["Settings"]);
    click(&mut couch, settings);
    click(&mut couch, settings);
    assert_eq!((couch.screen(), couch.stack.cx.settings()), (ScreenName::Settings, &before));

    let mut couch = Couch::in_lobby([KEYS]);
    couch.tap(KEYS, &[Letter('m')]);
    let [seats, rules] = find(&mut couch, ["Seats", "Rules"]);
    click(&mut couch, seats);
    click(&mut couch, rules);
    assert_eq!(couch.menu(KEYS).title, "Seats");
}

#[test]
fn a_click_on_a_prompt_casts_nothing_and_one_on_the_floor_does() {
    let mut couch = Couch::in_lobby([KEYS, PAD]);
    let [ready] = find(&mut couch, [" Ready"]);
    click(&mut couch, ready);
    couch.wait(0.5);
    assert_eq!((couch.live().seats[0].ready, couch.casts()), (true, vec![]));
    click(&mut couch, Vec2::ZERO);
    couch.wait(0.5);
    assert_eq!(couch.casts(), [Spell::Fireball.into()]);
}

#[test]
fn a_click_binds_the_left_button_and_does_not_ask_again() {
    let mut couch = Couch::in_lobby([KEYS]);
    couch.tap(KEYS, &[Tab]);
    couch.choose(KEYS, &["Controls"]);
    couch.tap(KEYS, &[Left]);
    couch.choose(KEYS, &["Buttons"]);
    let [travel] = find(&mut couch, ["Travel"]);
    click(&mut couch, travel);
    click(&mut couch, travel);
    let key = couch.local(0).controls.key(Scheme::Wasd, Action::Travel);
    assert_eq!((key, couch.menu(KEYS).prompt), (Some(LeftClick), None));
}

#[test]
fn a_finger_on_the_screen_clicks() {
    let mut couch = Couch::at_title();
    let [settings] = find(&mut couch, ["Settings"]);
    let touch = egui::Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: egui::TouchId(0),
        phase: egui::TouchPhase::Start,
        pos: SCREEN.center() + egui::vec2(settings.x, -settings.y) * SCREEN.size() / 2.0,
        force: None,
    };
    let input = egui::RawInput { screen_rect: Some(SCREEN), events: vec![touch], ..Default::default() };
    Studio::new().with(&mut couch.stack, [640, 480], |studio| {
        crate::ui::context().run_ui(input, |ui| studio.app.ui(ui)).textures_delta.clear();
    });
    assert_eq!(couch.screen(), ScreenName::Settings);
}

#[test]
fn a_replays_timeline_follows_the_mouse_only_while_it_is_held() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match");
    let mut cx = context();
    cx.recorder = MatchRecorder::new(Some(path.clone()));
    let mut live = Couch::new(app::Start::Match, cx);
    live.wait(10.0);
    live.stack.cx.recorder.finish().unwrap();

    let mut couch = Couch::new(app::Start::Replay(Box::new(Replay::new(read_recording(&path).unwrap()))), context());
    couch.tap(KEYS, &[Space]);
    let [label] = find(&mut couch, ["Paused"]);
    let seconds_at = |couch: &mut Couch, x: f32| {
        move_to(couch, vec2(x, label.y));
        couch.wait(0.01);
        (couch.stack.view().snapshot.tick as f32 / 100.0).round()
    };
    assert_eq!(seconds_at(&mut couch, 0.0), 0.0);
    couch.key(KEYS, LeftClick, true);
    assert_eq!([0.0, 0.9].map(|x| seconds_at(&mut couch, x)), [5.0, 10.0]);
    couch.key(KEYS, LeftClick, false);
    assert_eq!(seconds_at(&mut couch, 0.0), 10.0);
}

#[test]
fn the_wheel_moves_a_menus_selection_by_whole_notches() {
    let mut couch = Couch::in_match(&[KEYS], Growth::None, 1);
    couch.tap(KEYS, &[Escape]);
    let rows = [-1.0, -0.5, -0.5, 1.0].map(|notches| {
        couch.stack.handle_input(InputEvent::Wheel(notches));
        couch.menu(KEYS).selected
    });
    assert_eq!(rows, [1, 1, 2, 1]);
}

#[test]
fn the_wheel_is_not_taken_for_a_key_that_is_being_bound() {
    let mut couch = Couch::in_lobby([KEYS]);
    couch.tap(KEYS, &[Tab]);
    couch.choose(KEYS, &["Controls", "Buttons", "Fireball"]);
    couch.stack.handle_input(InputEvent::Wheel(-1.0));
    assert!(couch.menu(KEYS).prompt.is_some());
}
