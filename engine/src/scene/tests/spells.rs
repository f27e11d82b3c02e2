//! What the built-in spells, hits and deaths put in the scene. `STRIPS=DIR` saves five moments of each.

use std::path::PathBuf;

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{Rules, SpellId};
use cinderlock_renderer::Scene;
use glam::{Vec2, Vec3, vec2};

use super::duel::{CASTER, Duel, VICTIM, save_strip};

const FRAMES: usize = 110;
/// The ground that Warcraft's camera sees in a frame of 16:9, which is the least that the game shows.
const SCREEN_AREA: f32 = 2470.0 * 1390.0;

fn strips_folder() -> Option<PathBuf> {
    std::env::var_os("STRIPS").map(PathBuf::from)
}

/// The share of the screen that the sprites and the splats fill, counting each layer.
fn fill(scene: &Scene) -> f32 {
    let sprites = scene.sprites.iter().map(|sprite| 4.0 * sprite.radius * (sprite.radius + sprite.streak.length()));
    let splats = scene.splats.iter().map(|splat| 4.0 * splat.reach.element_product());
    sprites.chain(splats).sum::<f32>() / SCREEN_AREA
}

fn lands(event: &Event) -> bool {
    matches!(event, Event::Hit { .. } | Event::Impact { .. } | Event::Blast { .. } | Event::Blink { .. })
}

#[test]
fn every_spell_shows_and_none_fills_half_the_screen() {
    let rules = Rules::party();
    let mut duel = Duel::new();
    // The stage has sprites of its own, which take a while to gather.
    duel.start(Vec2::ZERO);
    let idle = [(); FRAMES].map(|()| {
        duel.frame();
        fill(&duel.presenter.scene)
    });
    let mut faults = Vec::new();
    for spell in rules.ids::<SpellId>() {
        duel.cast(spell);
        let mut landing = None;
        let fills = Vec::from_iter((0..FRAMES).map(|frame| {
            duel.frame();
            landing = landing.or(duel.events.iter().any(lands).then_some(frame));
            fill(&duel.presenter.scene) - idle[frame]
        }));
        let (key, peak) = (rules.key(spell), fills.iter().copied().fold(0.0, f32::max));
        println!("{key}: fills {peak:.3} at most and {:.3} on average", fills.iter().sum::<f32>() / FRAMES as f32);
        if !(0.02..0.5).contains(&peak) {
            faults.push((key, peak));
        }

        let Some(folder) = strips_folder() else { continue };
        let landing = landing.unwrap_or(25).max(3);
        let moments = [(landing / 4).min(4), landing * 4 / 5, landing + 2, landing + 8, landing + 24];
        duel.cast(spell);
        let frames = (0..=moments[4]).filter_map(|frame| {
            duel.frame();
            moments.contains(&frame).then(|| duel.picture(vec2(20.0, 50.0), 900.0))
        });
        save_strip(&folder, key, &Vec::from_iter(frames));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_hit_tips_its_victim_and_marks_the_ground_the_way_of_the_push_in_the_colour_of_the_caster() {
    let mut duel = Duel::new();
    duel.cast(Rules::party().find("fireball").unwrap());
    let hit = (0..FRAMES).find(|_| {
        duel.frame();
        duel.events.iter().any(|event| matches!(event, Event::Hit { warlock: VICTIM, .. }))
    });
    assert!(hit.is_some());
    let scene = &duel.presenter.scene;
    let victim = scene.actors.iter().rfind(|actor| actor.team_colour == duel.view().colour(VICTIM)).unwrap();
    assert!(victim.transform.transform_vector3(Vec3::Z).normalize().x > 0.2);

    let caster = duel.view().colour(CASTER).normalize();
    let arrow = scene.splats.iter().find(|splat| splat.region == cinderlock_assets::Effect::Chevron.region()).unwrap();
    assert!(arrow.centre.x > victim.transform.translation.x && arrow.rotation.abs() < 0.3);
    assert!(arrow.colour.truncate().normalize().dot(caster) > 0.9);
}

#[test]
fn a_warlock_falls_on_the_floor_and_plunges_into_the_hazard() {
    let mut duel = Duel::new();
    let hazard = vec2(1.25 * duel.view().snapshot.progress.stage_size + 300.0, 0.0);
    for (in_lava, place, sequence) in [(false, Vec2::ZERO, "Death"), (true, hazard, "Death Swim")] {
        duel.start(place);
        let mut death = Some(Event::Death { warlock: VICTIM, killer: None, assistant: None, in_lava });
        let mut frames = Vec::new();
        for frame in 0..=100 {
            duel.altered_frame(|snapshot: &mut Snapshot| {
                snapshot.warlocks[VICTIM].alive = false;
                snapshot.events.extend(death.take());
            });
            if [4, 14, 28, 48, 100].contains(&frame) && strips_folder().is_some() {
                frames.push(duel.picture(place + Vec2::Y * 90.0, 900.0));
            }
        }
        assert_eq!(duel.presenter.warlocks[VICTIM].animation, sequence);
        if let Some(folder) = strips_folder() {
            save_strip(&folder, sequence, &frames);
        }
    }
}
