//! Every screen, with few players and with many, at three sizes.
//!
//! `SCREENS=DIR cargo test screens` also saves each as the game draws it, and `BLESS=1` renews the reference pictures.

use std::path::Path;

use cinderlock_game::sim::{Choice, Ware};
use cinderlock_game::{Growth, Options};
use cinderlock_renderer::Scene;
use cinderlock_session::Controller;
use egui::epaint::ClippedShape;
use egui::{Rect, Shape};

use super::couch::*;
use super::online::Pair;
use crate::app::stack::ScreenStack;
use crate::app::{App, AppOptions};
use crate::audio::Audio;
use crate::config::{Profile, Quality};
use crate::content::ModelLibrary;
use crate::gfx::{Application, Graphics};
use crate::input::Key::*;
use crate::input::{Device, InputEvent};
use crate::platform::{Headless, PlatformOptions};
use crate::scene::Framing;
use crate::screens::{Destination, Lesson, ScreenName};
use crate::ui::widgets::icon_atlas::{AtlasIcon, FIRST_CODE};
use crate::util::pictures;

const SIZES: [[u32; 2]; 3] = [[640, 480], [1920, 1080], [3840, 2160]];
const SMALLEST_PIXELS: f32 = 9.0;
/// By then the podium's columns have risen.
const PODIUM_SECONDS: f32 = 2.5;
const REFERENCES: [&str; 7] = ["title-2", "lobby-2", "panels-12", "draft-2", "shop-12", "podium-12", "settings-2"];

/// Calls `look` at each screen of a visit by so many people.
fn tour(people: usize, mut look: impl FnMut(&str, &mut ScreenStack)) {
    let devices: Vec<Device> = (0..people - 1).map(Device::Pad).chain([KEYS]).collect();
    let mut couch = Couch::at_title();
    for pad in 0..people - 1 {
        couch.plug(pad, "Wireless Controller", [0x045e, 0x054c, 0x057e][pad % 3], false);
    }
    look("title", &mut couch.stack);
    couch.choose(KEYS, &["Settings", "Controls", "Scheme", "Scheme"]);
    look("title-controls", &mut couch.stack);
    couch.tap(KEYS, &[Left, Left, Escape, Escape]);
    couch.select(KEYS, "Party");
    for &device in &devices {
        couch.confirm(device);
    }
    couch.stack.cx.setup.bots_fill = false;
    couch.stack.cx.setup.bots.clear();
    couch.tap(KEYS, &[Tab, Enter]);
    couch.stack.handle_input(InputEvent::Typed("Wilhelmina W".into()));
    couch.tap(KEYS, &[Enter]);
    couch.choose(KEYS, &["Handicap", "Done"]);
    look("lobby", &mut couch.stack);
    for (nth, &device) in devices.iter().enumerate() {
        couch.tap(device, &[if device == KEYS { Tab } else { North }]);
        couch.choose(device, &["Controls", "Buttons"][..nth % 3]);
    }
    look("panels", &mut couch.stack);
    couch.go(Destination::Lobby);
    for (nth, name) in ["Ann", "שרה כהן", "ساحر كبير", "Ведьма"].into_iter().enumerate() {
        couch.stack.cx.user.profiles.value.insert(&Profile {
            colour: nth + 2,
            emblem: nth + 2,
            ..Profile::named(name)
        });
    }
    for &device in &devices {
        couch.tap(device, &[if device == KEYS { Tab } else { North }]);
        couch.confirm(device);
    }
    look("people", &mut couch.stack);
    for (nth, &device) in devices.iter().enumerate() {
        couch.confirm(device);
        if device != KEYS {
            couch.tap(device, &vec![RightBumper; nth % 6]);
            couch.tap(device, &[South, Right, South, North, Down, South][..(nth + 6) % 7]);
        }
    }
    look("keyboards", &mut couch.stack);
    couch.go(Destination::Lobby);
    couch.tap(PAD, &[West]);
    look("options", &mut couch.stack);
    couch.choose(PAD, &["Preset"]);
    couch.select(PAD, "Chaos");
    look("presets", &mut couch.stack);
    couch.choose(PAD, &["Chaos", "Stage"]);
    couch.tap(PAD, &[Right, Right, Right, Down]);
    look("stages", &mut couch.stack);
    couch.tap(PAD, &[South, East]);
    look("lobby-chaos", &mut couch.stack);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Variants", "Ice", "Mirror"]);
    look("variants", &mut couch.stack);
    couch.choose(PAD, &["Back", "Reset", "Seats"]);
    couch.tap(PAD, &[Up, Up]);
    look("seats", &mut couch.stack);
    couch.confirm(PAD);
    look("seat", &mut couch.stack);
    couch.tap(PAD, &[East, East, East]);
    look("lobby-rivals", &mut couch.stack);
    couch.stack.cx.setup.bots_fill = false;
    couch.stack.cx.setup.bots.clear();
    couch.go(Destination::Lobby);
    couch.tap(PAD, &[West]);
    couch.choose(PAD, &["Schools"]);
    couch.tap(PAD, &[South, Right, South, South, Right, Down, South, Right, Right, Down, Down, South]);
    look("schools", &mut couch.stack);
    couch.tap(PAD, &[North, East]);
    couch.choose(PAD, &["Rules", "Spell bans"]);
    couch.tap(PAD, &[Right, South, Down]);
    look("classic-bans", &mut couch.stack);
    couch.tap(PAD, &[North, East]);
    couch.choose(PAD, &["Rules", "Rules"]);
    couch.choose(PAD, &["Settings"]);
    look("settings", &mut couch.stack);
    couch.choose(PAD, &["Picture"]);
    look("settings-picture", &mut couch.stack);
    couch.choose(PAD, &["Back", "Pads", "Pad test"]);
    couch.key(PAD, West, true);
    look("pad-test", &mut couch.stack);
    couch.key(PAD, West, false);
    couch.tap(KEYS, &[Escape]);
    couch.choose(PAD, &["Set up a pad"]);
    look("pad-setup-start", &mut couch.stack);
    couch.tap_raw(0..7);
    look("pad-setup", &mut couch.stack);
    couch.tap_raw(7..16);
    look("pad-setup-stick", &mut couch.stack);

    for (name, growth) in [("draft", Growth::Draft), ("shop", Growth::Shop), ("match", Growth::Random)] {
        couch.go(Destination::Lobby);
        couch.start(growth, 1);
        look(name, &mut couch.stack);
        if growth == Growth::Shop {
            for item in couch.live().rules.items_for_sale().collect::<Vec<_>>() {
                couch.stack.cx.client.choose(0, Choice::Buy(Ware::Item(item)));
            }
            couch.wait(0.3);
            couch.tap(PAD, &[Select]);
            couch.choose(PAD, &["Your spells"]);
            look("spell-list-items", &mut couch.stack);
        }
    }
    // Bots play for them, so that there is something to see.
    for seat in 0..people {
        couch.stack.cx.client.hand_over(seat, Controller::StandIn);
    }
    couch.wait(40.0);
    for (seat, &device) in devices.iter().enumerate() {
        couch.stack.cx.client.give_to_device(seat, device);
    }
    look("fight", &mut couch.stack);
    couch.tap(PAD, &[Start]);
    look("paused", &mut couch.stack);
    couch.choose(PAD, &["Your spells"]);
    look("spell-list", &mut couch.stack);
    couch.unplug(PAD);
    look("pad-lost", &mut couch.stack);
    couch.confirm(PAD);
    for (name, screen) in [
        ("kill-replay", ScreenName::KillReplay),
        ("scores", ScreenName::Scores),
        ("highlight", ScreenName::Highlights),
        ("podium", ScreenName::Podium),
    ] {
        couch.wait_for(screen);
        couch.wait(1.0);
        look(name, &mut couch.stack);
    }
    couch.choose(PAD, &["Stats"]);
    look("figures", &mut couch.stack);
    if people <= 4 {
        couch.go(Destination::Lobby);
        couch.tap(PAD, &[West, Left]);
        couch.choose(PAD, &["Begin in"]);
        look("siege-options", &mut couch.stack);
        let mut first_boss = Options::default();
        first_boss.wave = Some(5);
        first_boss.growth = Some(Growth::Random);
        couch.stack.cx.setup.apply(&first_boss);
        couch.go(Destination::Match);
        couch.wait(12.0);
        look("siege", &mut couch.stack);
        couch.wait_for(ScreenName::Podium);
        look("overrun", &mut couch.stack);
    }
    couch.go(Destination::Lobby);
    for (device, opener, name) in [(PAD, North, "שרה כהן"), (KEYS, Tab, "ساحر كبير")] {
        couch.tap(device, &[opener]);
        couch.choose(device, &["Name", name, "Done"]);
    }
    couch.tap(PAD, &[North]);
    couch.choose(PAD, &["Name", "ساحر كبير", "Done"]);
    look("right-to-left", &mut couch.stack);
    // The notice of the swap passes.
    couch.wait(6.0);
    couch.go(Destination::SpellBook);
    couch.tap(PAD, &[Right, Down, Down, Down, North]);
    look("book", &mut couch.stack);
    couch.confirm(PAD);
    look("range", &mut couch.stack);
    couch.tap(PAD, &[Start]);
    couch.choose(PAD, &["Change spells"]);
    look("spells", &mut couch.stack);
    couch.go(Destination::Tutorial);
    for lesson in Lesson::ALL {
        look(&format!("tutorial-{lesson:?}").to_lowercase(), &mut couch.stack);
        couch.tap(PAD, &[Start]);
        couch.choose(PAD, &["Skip"]);
    }
}

/// The same for the screens of online play, where all but the host are at one other machine.
fn online_tour(people: usize, mut look: impl FnMut(&str, &mut ScreenStack)) {
    let mut couch = Couch::at_title();
    couch.stack.cx.net.options.is_local = true;
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Online"]);
    look("online", &mut couch.stack);
    couch.choose(PAD, &["Join by code"]);
    couch.tap(PAD, &[South, Right, Down, South, Down, South, Left, Left, South, Down, South]);
    look("online-code", &mut couch.stack);

    let devices = Vec::from_iter((0..people - 1).map(Device::Pad));
    let mut pair = Pair::in_lobby(&devices, Growth::Random);
    look("online-host", &mut pair.host().stack);
    look("online-guest", &mut pair.guest.stack);
    pair.guest.tap(PAD, &[West]);
    look("online-schools", &mut pair.guest.stack);
    pair.guest.tap(PAD, &[East]);
    pair.host().tap(PAD, &[Select]);
    look("online-game", &mut pair.host().stack);
    pair.host().choose(PAD, &["Who is here"]);
    look("online-machines", &mut pair.host().stack);
    pair.host().tap(PAD, &[East, East]);
    pair.ready();
    pair.guest.wait(10.0);
    pair.guest.tap(PAD, &[Select, Right]);
    pair.guest.wait(0.5);
    pair.host().tap(PAD, &[Select]);
    look("online-fight", &mut pair.host().stack);
    pair.guest.tap(PAD, &[Start]);
    look("online-menu", &mut pair.guest.stack);
    pair.guest.tap(PAD, &[Start]);
    pair.guest.wait_for(ScreenName::Podium);
    pair.guest.choose(PAD, &["Rematch?"]);
    look("online-podium", &mut pair.guest.stack);
    for (name, growth) in [("online-draft", Growth::Draft), ("online-shop", Growth::Shop)] {
        look(name, &mut Pair::in_match(&devices, growth).guest.stack);
    }
}

pub(super) struct Studio {
    pub graphics: Graphics,
    pub app: App,
}

/// The interface alone, so that a change of art leaves its pictures as they are.
struct Bare<'a>(&'a mut App, Scene);

impl Application for Bare<'_> {
    fn update(&mut self, _: &mut Graphics, _: f64, _: f32) -> anyhow::Result<std::ops::ControlFlow<()>> {
        Ok(std::ops::ControlFlow::Continue(()))
    }

    fn ui(&mut self, ui: &mut egui::Ui) {
        self.0.ui(ui);
    }

    fn scene(&self) -> Option<&Scene> {
        Some(&self.1)
    }
}

impl Studio {
    pub(super) fn new() -> Self {
        let drawing = PlatformOptions { quality: Some(Quality::Handheld.into()), ..PlatformOptions::default() };
        let mut graphics = Headless::new(&drawing, [1, 1]).unwrap().graphics;
        let library = ModelLibrary::new(&[], None).unwrap();
        let options = AppOptions { library, first_model: None, camera: None, trace: None, net: Default::default() };
        Self { app: App::new(Couch::at_title().stack, options, &mut graphics, Audio::default()).unwrap(), graphics }
    }

    /// Shows `work` the app with `stack` in it, for a screen of this size.
    pub(super) fn with<T>(
        &mut self,
        stack: &mut ScreenStack,
        [width, height]: [u32; 2],
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        std::mem::swap(&mut self.app.stack, stack);
        self.app.presenter.reset();
        let _ = self.app.update(&mut self.graphics, 0.0, width as f32 / height as f32).unwrap();
        if !self.app.presenter.podium.stands.is_empty() {
            self.app.presenter.update(
                &self.app.stack.view(),
                PODIUM_SECONDS,
                width as f32 / height as f32,
                &mut self.graphics,
            );
        }
        let result = work(self);
        std::mem::swap(&mut self.app.stack, stack);
        result
    }

    /// Warlocks' nameplates go where they do, over each other too, so the camera is turned away from them.
    fn look_away(&mut self) {
        self.app.presenter.scene.camera = Framing::warcraft(glam::Vec2::Y * -9000.0).camera(1.0);
    }

    pub(super) fn picture(&mut self, size: [u32; 2], is_bare: bool) -> cinderlock_mdx::Image {
        let target = self.graphics.offscreen(size).unwrap();
        let input = egui::RawInput { time: Some(0.0), ..Default::default() };
        let empty = Scene::new(self.app.presenter.scene.camera);
        let program: &mut dyn Application = if is_bare { &mut Bare(&mut self.app, empty) } else { &mut self.app };
        self.graphics.draw(program, input, target.texture()).unwrap();
        self.graphics.read(&target).unwrap()
    }

    /// Saves the screen as the game draws it, if `SCREENS` names a folder and `SCREENS_LIKE` does not rule it out.
    pub(super) fn save(&mut self, name: &str, size: [u32; 2]) {
        let name = format!("{name}-{}.png", size[0]);
        let wanted = std::env::var("SCREENS_LIKE").unwrap_or_default();
        if let Some(folder) = std::env::var_os("SCREENS").filter(|_| wanted.split(',').any(|part| name.contains(part)))
        {
            pictures::save_png(&Path::new(&folder).join(name), &self.picture(size, false)).unwrap();
        }
    }

    /// Saves the screen at each size, and describes any text that is clipped, overlapping or too small.
    pub(super) fn faults(&mut self, name: &str, stack: &mut ScreenStack) -> Vec<String> {
        let mut faults = Vec::new();
        for size @ [width, height] in SIZES {
            let screen = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width as f32, height as f32));
            let texts = self.with(stack, size, |studio| {
                studio.save(name, size);
                studio.look_away();
                studio.texts(screen)
            });
            assert!(texts.len() > 2, "{name} is blank");
            for (nth, (words, at, pixels)) in texts.iter().enumerate() {
                let under = texts[..nth].iter().find(|(_, other, _)| other.shrink(1.0).intersects(at.shrink(1.0)));
                if !screen.contains_rect(*at) || *pixels < SMALLEST_PIXELS || under.is_some() {
                    faults.push(format!("{name}-{width}: {words:?} of {pixels} px at {at}, over {under:?}"));
                }
            }
        }
        faults
    }

    /// Each piece of text that nothing covers, with where its ink lies.
    pub(super) fn texts(&mut self, screen: Rect) -> Vec<(String, Rect, f32)> {
        let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        let context = crate::ui::context();
        let mut output = context.run_ui(input, |ui| self.app.ui(ui));
        output.textures_delta.clear();
        let mut texts: Vec<(String, Rect, f32)> = Vec::new();
        for ClippedShape { shape, .. } in output.shapes {
            match shape {
                Shape::Text(slab) if slab.galley.text().starts_with(AtlasIcon::Slate.code_point()) => {
                    texts.retain(|(_, at, _)| !slab.visual_bounding_rect().intersects(*at));
                }
                Shape::Text(text) => {
                    let (words, ink) = (text.galley.text().to_owned(), text.visual_bounding_rect());
                    // Its outline is the same words again.
                    texts.pop_if(|(last, at, _)| {
                        *last == words && at.center().distance(ink.center()) < (ink.height() / 2.0).max(3.0)
                    });
                    texts.push((words, ink, text.galley.job.sections[0].format.font_id.size));
                }
                _ => {}
            }
        }
        texts.retain(|(words, ..)| !words.trim().is_empty() && words.chars().all(|sign| u32::from(sign) < FIRST_CODE));
        texts
    }
}

#[test]
fn no_text_is_clipped_overlapping_or_too_small_on_any_screen() {
    let mut studio = Studio::new();
    let mut faults = Vec::new();
    for people in [2, 12] {
        let mut check = |name: &str, stack: &mut ScreenStack| {
            faults.extend(studio.faults(&format!("{name}-{people}"), stack));
        };
        tour(people, &mut check);
        online_tour(people, check);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_is_laid_out_in_a_window_that_is_only_a_sliver() {
    let mut studio = Studio::new();
    let mut check = |name: &str, stack: &mut ScreenStack| {
        for size in [[1, 1], [2, 300], [400, 2]] {
            let screen = Rect::from_min_size(egui::Pos2::ZERO, size.map(|side| side as f32).into());
            let texts = studio.with(stack, size, |studio| studio.texts(screen));
            assert!(texts.iter().all(|(_, ink, _)| !ink.any_nan()), "{name} at {size:?}");
        }
    };
    tour(12, &mut check);
    online_tour(2, check);
}

#[test]
fn the_main_screens_look_as_they_did() {
    let mut studio = Studio::new();
    let mut compared = 0;
    for people in [2, 12] {
        tour(people, |name, stack| {
            let name = format!("{name}-{people}");
            if !REFERENCES.contains(&&*name) {
                return;
            }
            let picture = studio.with(stack, SIZES[0], |studio| {
                studio.look_away();
                studio.picture(SIZES[0], true)
            });
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.png"));
            if std::env::var_os("BLESS").is_some() {
                pictures::save_png(&path, &picture).unwrap();
            }
            let expected = image::open(path).unwrap().into_rgba8();
            let differs = |(a, b): &(&[u8; 4], &image::Rgba<u8>)| a.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 40);
            let different = picture.pixels().iter().zip(expected.pixels()).filter(differs).count();
            assert!(different < 300, "{name}: {different} pixels differ");
            compared += 1;
        });
    }
    assert_eq!(compared, REFERENCES.len());
}
