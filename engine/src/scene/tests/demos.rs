//! What only some spells put in a scene: doubles of their casters, and pillars.

use cinderlock_game::sim::Known;
use cinderlock_game::{Rules, World};
use cinderlock_renderer::Actor;
use cinderlock_session::{Host, Roster};

use crate::client::View;
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Crop, Presenter, Subject};

/// The actors of each frame of the first four seconds of a spell's demo.
fn frames_of(spell: &str) -> Vec<Vec<Actor>> {
    let mut graphics = Headless::new(&PlatformOptions::default(), [1, 1]).unwrap().graphics;
    let presenter = Presenter::new(&mut graphics.renderer, None).unwrap();
    let host = Host::practice(World::practice(Rules::party(), 0), Roster::default(), &[]);
    let view = View::of(&host);
    let subject = Subject { known: Known::new(view.rules.find(spell).unwrap(), 1), seat: None };
    let mut demo = presenter.new_demo(Crop::Whole);
    let frame = |_| {
        demo.update(subject, presenter.wardrobe(&view), 0.02, 1.5, &mut graphics.renderer);
        demo.scene.actors.clone()
    };
    (0..200).map(frame).collect()
}

#[test]
fn mirrors_doubles_have_their_casters_model_pose_and_colour() {
    let most_alike = frames_of("mirror").into_iter().map(|actors| {
        let looks = |actor: &Actor| (actor.model, actor.moment, actor.team_colour);
        let caster = actors.iter().find(|actor| actor.identity == Some(0)).map(looks);
        actors.iter().filter(|actor| Some(looks(actor)) == caster).count()
    });
    assert_eq!(most_alike.max(), Some(3));
}

#[test]
fn a_raised_pillar_comes_up_out_of_the_ground() {
    let is_pillar = |actor: &&Actor| actor.identity.is_some_and(|identity| identity >> u32::BITS == 1);
    let frames = frames_of("rock_pillar");
    let heights = Vec::from_iter(frames.iter().flatten().filter(is_pillar).map(|actor| actor.transform.translation.z));
    assert!(heights[0] < -100.0 && heights[..20].is_sorted() && heights[20].abs() < 1.0, "{heights:?}");
}
