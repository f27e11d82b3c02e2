//! Many actors of one model.

use super::*;

#[test]
fn a_crowd_takes_the_draws_of_one_actor_and_finds_its_palettes_past_the_first_row() {
    let mut harness = Harness::new();
    let mut model = card_using_matrices(12);
    model.sequences = vec![one_second()];
    for node in &mut model.helpers {
        node.translation = step_track([(0, Vec3::Y * 500.0)]);
    }
    let nearest = *harness.add_actor(&model, opaque([40, 0, 0]));
    let mut posed_out_of_sight = Actor::new(nearest.model, Affine3A::from_translation(-Vec3::X), at_ms(0));
    posed_out_of_sight.tint = Vec3::ZERO;
    harness.scene.actors.extend([posed_out_of_sight; 99]);
    let stats = harness.assert_centre([80, 0, 0]);
    assert_eq!((stats.draws, stats.matrices), (2, 1200));
}

#[test]
fn a_crowd_is_the_same_picture_in_the_same_draws_on_any_number_of_threads() {
    // The larger crowd's matrices are written straight into staging memory.
    for count in [300, 3000] {
        let mut harness = Harness::new();
        let mut model = card_using_matrices(12);
        model.sequences = vec![one_second()];
        for node in &mut model.helpers {
            node.translation =
                Some(Track::new(Interpolation::Linear, [(0, -Vec3::Y * 300.0), (1000, Vec3::Y * 300.0)]));
        }
        let first = *harness.add_actor(&model, opaque([100, 0, 0]));
        harness.scene.actors.extend((1..count).map(|nth| {
            let place = vec3(-0.01 * nth as f32, 0.0, (nth % 60) as f32 - 30.0);
            let transform = Affine3A::from_translation(place) * Affine3A::from_scale(Vec3::splat(0.1));
            let mut actor = Actor::new(first.model, transform, at_ms(37 * nth));
            actor.tint = Vec3::splat((nth % 11) as f32 / 11.0);
            actor
        }));
        // The first frame uploads more.
        harness.render();
        let [alone, together] = [1, 3].map(|threads| {
            harness.renderer.set_threads(threads.try_into().unwrap());
            // A frame that is never encoded leaves nothing behind.
            harness.renderer.prepare(&harness.scene);
            harness.render()
        });
        assert_eq!((alone.stats.draws, alone.stats.matrices), (2, 12 * count));
        assert_eq!(alone.stats, together.stats);
        assert!(alone.image.pixels() == together.image.pixels());
        let reds = std::collections::BTreeSet::from_iter(alone.image.pixels().iter().map(|pixel| pixel[0]));
        assert!(reds.len() > 2, "the crowd shows as {reds:?}");
    }
}
