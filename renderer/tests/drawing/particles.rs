//! How particles are batched and bounded.

use super::*;

#[test]
fn the_particles_of_many_actors_and_emitters_take_one_draw_for_each_texture() {
    const ADDITIVE: u32 = 1;
    let emitter = |texture| ParticleEmitter {
        rate: 8.0.into(),
        life: 9.0,
        filter_mode: ADDITIVE,
        texture: Some(texture),
        colours: [Vec3::ONE; 3],
        alphas: [255; 3],
        scales: [10.0; 3],
        ..Default::default()
    };
    let mut model = Model::new("sparks");
    model.particle_emitters = [0, 1, 0, 1].map(emitter).into();
    let mut harness = Harness::new();
    let actor = *harness.add_animated_actor(model, &[opaque([5, 0, 0]), opaque([0, 0, 10])]);
    harness.scene.actors = vec![actor; 4];
    for (actor, identity) in harness.scene.actors.iter_mut().zip([None, Some(1), Some(2), Some(3)]) {
        actor.identity = identity;
    }
    harness.assert_centre(BACKGROUND);

    // In an eighth of a second, each emitter of each actor that has an identity gives off one particle.
    harness.scene.seconds = 0.125;
    let stats = harness.assert_centre([130, 100, 160]);
    assert_eq!((stats.draws, stats.emitted_quads), (2, 12));
    harness.scene.actors.pop();
    assert_eq!(harness.render().stats.emitted_quads, 8);

    // One that is spent keeps its four, while the other gives off four more.
    harness.scene.actors[1].is_spent = true;
    harness.scene.seconds = 0.25;
    assert_eq!(harness.render().stats.emitted_quads, 12);
}

#[test]
fn however_many_actors_emit_their_particles_have_a_bound() {
    let mut model = Model::new("blizzard");
    model.particle_emitters.push(ParticleEmitter {
        rate: 1e6.into(),
        life: 9.0,
        alphas: [255; 3],
        ..Default::default()
    });
    let mut harness = Harness::new();
    let actor = *harness.add_animated_actor(model, &[]);
    harness.scene.actors = vec![actor; 20];
    for (actor, identity) in harness.scene.actors.iter_mut().zip(0..) {
        actor.identity = Some(identity);
    }
    harness.render();
    for seconds in [0.1, 0.2] {
        harness.scene.seconds = seconds;
        assert_eq!(harness.render().stats.emitted_quads, 5 * 16_384);
    }
}
