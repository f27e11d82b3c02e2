//! How much of a fight the HUD hides, and what it must always show.

use cinderlock_game::{GameMode, Growth, Level, Options, Slot};
use cinderlock_session::{Controller, Seat};
use egui::epaint::Primitive;
use egui::{Pos2, Rect, pos2, vec2};

use super::couch::*;
use super::screens::Studio;
use crate::gfx::Application;
use crate::input::Device;
use crate::scene::KillFeedEntry;
use crate::screens::ScreenName;

const SIZES: [[u32; 2]; 2] = [[640, 480], [1920, 1080]];

/// A fight in which everyone has every spell, once the opening's banner and hints have gone.
fn fight(people: usize, bots: usize, mode: GameMode) -> Couch {
    let devices: Vec<Device> = (0..people - 1).map(Device::Pad).chain([KEYS]).collect();
    let mut couch = Couch::in_lobby(devices.iter().copied());
    couch.stack.cx.setup.bots_fill = false;
    couch.stack.cx.setup.bots = vec![Seat::bot(Level::Easy); bots];
    let mut options = Options::default();
    options.mode = Some(mode);
    couch.stack.cx.setup.apply(&options);
    couch.start(Growth::Random, 1);
    couch.wait_for(ScreenName::Match);
    for seat in 0..people {
        couch.stack.cx.client.hand_over(seat, Controller::StandIn);
    }
    couch.wait(10.0);
    for (seat, &device) in devices.iter().enumerate() {
        couch.stack.cx.client.give_to_device(seat, device);
    }
    assert_eq!((couch.screen(), couch.live().seats.len()), (ScreenName::Match, people + bots));
    assert!(Slot::ALL.iter().all(|&slot| couch.live().snapshot.kits[0].spell(slot).is_some()));
    couch
}

fn screen([width, height]: [u32; 2]) -> Rect {
    Rect::from_min_max(Pos2::ZERO, pos2(width as f32, height as f32))
}

/// The share of the screen that the interface changes at all, and how many fragments it draws for each pixel.
fn measure(studio: &mut Studio, size @ [width, height]: [u32; 2]) -> (f32, f32) {
    let context = crate::ui::context();
    let input = egui::RawInput { screen_rect: Some(screen(size)), ..Default::default() };
    let mut output = context.run_ui(input, |ui| studio.app.ui(ui));
    output.textures_delta.clear();
    let atlas = context.fonts(|fonts| fonts.image());
    let atlas_size = vec2(atlas.width() as f32, atlas.height() as f32);
    let mut is_covered = vec![false; (width * height) as usize];
    let mut fragments = 0;
    for clipped in context.tessellate(output.shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
            let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(screen(size));
            let columns = bounds.left() as u32..bounds.right().ceil() as u32;
            let rows = bounds.top() as u32..bounds.bottom().ceil() as u32;
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                // A little off the pixel's middle, so that it lies on no edge that two triangles share.
                let at = pos2(x as f32 + 0.503, y as f32 + 0.511) - a.pos;
                let (to_b, to_c) = (b.pos - a.pos, c.pos - a.pos);
                let [u, v] = [at.rot90().dot(to_c), to_b.rot90().dot(at)].map(|area| area / to_b.rot90().dot(to_c));
                if u >= 0.0 && v >= 0.0 && u + v <= 1.0 {
                    let texel = (a.uv + (b.uv - a.uv) * u + (c.uv - a.uv) * v).to_vec2() * atlas_size;
                    is_covered[(y * width + x) as usize] |= atlas[(texel.x as usize, texel.y as usize)].a() > 0;
                    fragments += 1;
                }
            }
        }
    }
    let pixels = is_covered.len() as f32;
    (is_covered.iter().filter(|&&is_covered| is_covered).count() as f32 / pixels, fragments as f32 / pixels)
}

#[test]
fn the_hud_covers_at_most_12_percent_with_four_people_and_18_with_twelve_seats() {
    let mut studio = Studio::new();
    let crowds = [(1, 11), (4, 8), (12, 0)].map(|(people, bots)| (people, bots, GameMode::Rounds, 0.18));
    for (people, bots, mode, limit) in GameMode::ALL.iter().map(|&mode| (4, 0, mode, 0.12)).chain(crowds) {
        let mut couch = fight(people, bots, mode);
        for size in SIZES {
            let (covered, fragments) = studio.with(&mut couch.stack, size, |studio| {
                let kill =
                    |victim| KillFeedEntry { victim, killer: Some(0), assistant: None, spell: None, seconds_left: 4.0 };
                studio.app.presenter.kill_feed.extend([1, 2, 3].map(kill));
                studio.save(&format!("hud-{people}-{bots}-{}", mode.key()), size);
                measure(studio, size)
            });
            let figures = format!(
                "{mode:?}: {people} people and {bots} bots at {size:?}: {covered:.3} covered, {fragments:.2} fragments a pixel"
            );
            println!("{figures}");
            assert!((0.02..=limit).contains(&covered) && fragments < 2.5 * limit, "{figures}");
        }
    }
}

#[test]
fn twelve_people_on_a_small_screen_each_see_their_keys_while_spells_cool() {
    let mut couch = fight(12, 0, GameMode::Rounds);
    let view = couch.live();
    let is_cooling = |seat: usize| view.snapshot.warlocks[seat].cooldown(Slot::Fireball, view.snapshot.tick) > 0;
    assert!((0..11).any(is_cooling));
    let texts = Studio::new().with(&mut couch.stack, SIZES[0], |studio| studio.texts(screen(SIZES[0])));
    assert_eq!(texts.iter().filter(|(words, ..)| words == "RT").count(), 11);
}

/// The rest have a line of text that is new, a sequence's first play, or a list that has never been so long.
#[test]
fn most_frames_of_a_fight_between_people_allocate_nothing_but_what_egui_does() {
    const WARM_UP: usize = 1500;
    const FRAMES: usize = 300;
    let mut couch = fight(2, 2, GameMode::Deathmatch);
    let context = crate::ui::context();
    let input = egui::RawInput { screen_rect: Some(screen(SIZES[0])), ..Default::default() };
    let clean_frames = Studio::new().with(&mut couch.stack, SIZES[0], |Studio { app, graphics }| {
        let is_clean = |_: &usize| {
            let mut allocations = allocation_counter::measure(|| {
                assert!(app.update(graphics, 1.0 / 60.0, 4.0 / 3.0).unwrap().is_continue());
                app.take_requests();
            });
            let draw = |ui: &mut egui::Ui| allocations += allocation_counter::measure(|| app.ui(ui));
            context.run_ui(input.clone(), draw).textures_delta.clear();
            allocations.count_total == 0
        };
        (0..WARM_UP + FRAMES).filter(is_clean).filter(|&frame| frame >= WARM_UP).count()
    });
    assert!(clean_frames > FRAMES * 3 / 4, "{clean_frames} of {FRAMES}");
}
