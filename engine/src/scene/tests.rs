//! A pack's models in play, from a cast to the scene.

mod demos;
mod duel;
mod spells;
mod stages;

use cinderlock_game::sim::{Cast, Input};
use cinderlock_game::{Aim, Bearing, Rules, Slot, World};
use cinderlock_renderer::Actor;
use cinderlock_session::{Controller, Host, MatchSource, Roster, Seat};
use glam::{Vec2, Vec3};

use super::Presenter;
use super::effects::models::MAX_MODELS;
use crate::client::View;
use crate::content::Looks;
use crate::content::looks::tests::{effect_model, looks_with};
use crate::gfx::Graphics;
use crate::platform::{Headless, PlatformOptions};

const FRAME_SECONDS: f32 = 0.02;

/// One warlock on the range.
struct Range {
    graphics: Graphics,
    presenter: Presenter,
    host: Host,
}

impl Range {
    fn new() -> Self {
        let mut graphics = Headless::new(&PlatformOptions::default(), [1, 1]).unwrap().graphics;
        let roster = Roster::from_iter([Seat::new(Controller::Person, "")]);
        let host = Host::practice(World::practice(Rules::classic(), 0), roster, &[]);
        Self { presenter: Presenter::new(&mut graphics.renderer, None).unwrap(), graphics, host }
    }

    /// Plays a frame, and returns the actors of its effects.
    fn frame(&mut self, looks: &Looks, order: Input) -> Vec<Actor> {
        self.host.clock_mut().advance(FRAME_SECONDS.into());
        while self.host.step(&mut |_, _| order) {
            self.presenter.observe_tick(&View { looks, ..View::of(&self.host) });
        }
        self.presenter.update(&View { looks, ..View::of(&self.host) }, FRAME_SECONDS, 1.5, &mut self.graphics);
        let is_effect = |actor: &&Actor| actor.identity >= Some(super::effects::models::FIRST_IDENTITY);
        self.presenter.scene.actors.iter().filter(is_effect).copied().collect()
    }

    /// Shoots to the north, and returns the effects' actors in each frame until the spell is ready again.
    fn shoot(&mut self, looks: &Looks) -> Vec<Vec<Actor>> {
        let spell = self.host.snapshot().spell(0, Slot::ALL[0]).unwrap().spell;
        let mut order = Input::default();
        order.cast = Bearing::new(Vec2::Y).map(|aim| Cast::new(spell, Aim::Along(aim)));
        (0..300).map(|frame| self.frame(looks, if frame == 0 { order } else { Input::default() })).collect()
    }
}

/// The sequences that the one effect went through, with `spent` for its last particles.
fn story<'a>(frames: &[Vec<Actor>], sequences: &[&'a str]) -> Vec<&'a str> {
    assert!(frames.iter().all(|actors| actors.len() <= 1) && frames.last().unwrap().is_empty());
    let name = |actor: &Actor| actor.moment.playing.sequence.map_or("rest", |index| sequences[index]);
    let mut story =
        Vec::from_iter(frames.iter().flatten().map(|actor| if actor.is_spent { "spent" } else { name(actor) }));
    story.dedup();
    story
}

fn with_model(key: &str, effect: &str, sequences: &[&str]) -> Looks {
    looks_with(&format!("spells.fireball.{key} = {effect}"), &[("a.mdx", &effect_model(sequences))])
}

#[test]
fn a_model_goes_through_what_it_has_of_birth_stand_and_death_and_its_particles_die_out() {
    let mut range = Range::new();
    for (sequences, expected) in [
        (&["Death", "Stand - 1", "Birth"][..], &["Birth", "Stand - 1", "Death", "spent"][..]),
        (&["Birth"], &["Birth", "spent"]),
        (&["Stand"], &["Stand", "spent"]),
        (&["Stand 1 Portrait"], &["Stand 1 Portrait", "spent"]),
        (&["Death"], &["Death", "spent"]),
        (&["Death", "Spell"], &["Spell", "Death", "spent"]),
        (&[], &["rest", "spent"]),
    ] {
        for key in ["missile", "trail", "cast"] {
            let frames = range.shoot(&with_model(key, "'a.mdx'", sequences));
            assert_eq!(story(&frames, sequences), expected, "as the {key}");
        }
    }
}

#[test]
fn a_missiles_model_faces_along_its_flight_in_its_owners_colour_and_dies_where_it_ends() {
    let mut range = Range::new();
    let looks = with_model("missile", "{ model = 'a.mdx', scale = 2, height = 100 }", &["Stand", "Death"]);
    let actors = range.shoot(&looks).concat();
    let (flying, dying) = actors.split_at(actors.partition_point(|actor| actor.moment.playing.sequence == Some(0)));
    let (first, last) = (flying[0], flying[flying.len() - 1]);
    assert!(first.transform.transform_vector3(Vec3::X).distance(Vec3::Y * 2.0) < 0.01);
    assert_eq!((first.team_colour, first.transform.translation.z), (View::of(&range.host).colour(0), 100.0));
    assert!(last.transform.translation.y > first.transform.translation.y + 300.0);
    assert!(flying.iter().all(|actor| actor.moment.playing.elapsed_ms < 200) && flying.len() > 20, "Stand loops");
    assert!(dying.iter().all(|actor| (actor.transform, actor.identity) == (last.transform, first.identity)));
}

#[test]
fn however_much_an_effect_asks_for_a_frame_has_a_bound() {
    let ring = |layer: &str| format!("[{}]", format!("{{ {layer} }},").repeat(16));
    let text = format!(
        "effects.a = {}\neffects.b = {}\neffects.c = {}\nspells.fireball.missile = [{{ model = 'a.mdx', ring = 32 }}, 'c']\n\
         spells.fireball.cast = {}",
        ring("sprite = 'glow', ring = 32"),
        ring("effect = 'a'"),
        ring("effect = 'b'"),
        ring("model = 'a.mdx', ring = 32"),
    );
    let looks = looks_with(&text, &[("a.mdx", &effect_model(&["Stand"]))]);
    let mut range = Range::new();
    assert_eq!(range.shoot(&looks).iter().map(Vec::len).max(), Some(MAX_MODELS));
    assert!((10_000..40_000).contains(&range.presenter.scene.sprites.capacity()));
}

#[test]
fn new_looks_show_in_the_next_frame_and_free_the_models_of_the_last() {
    let mut range = Range::new();
    let usual = range.graphics.renderer.model_count();
    let mut shown = Vec::new();
    for _ in 0..3 {
        let looks = looks_with("props.fire_bowl.effect = 'a.mdx'", &[("a.mdx", &effect_model(&["Stand"]))]);
        let model = range.frame(&looks, Input::default())[0].model;
        assert!(!shown.contains(&model) && range.graphics.renderer.model_count() == usual + 1);
        shown.push(model);
    }
    assert_eq!(range.frame(Looks::standard(), Input::default()), []);
    assert_eq!(range.graphics.renderer.model_count(), usual);
}
