use cinderlock_mdx::{Emissions, Moment, Pose, Rig};
use glam::Affine3A;

use super::{MODELS, recipes};

#[test]
fn the_baked_events_are_their_recipes_and_take_under_500_kb() {
    for model in MODELS.iter() {
        let baked = cinderlock_assets::file(&format!("{}.mdx", model.name));
        assert!(baked == Some(&model.to_mdx().unwrap()), "{} needs baking again", model.name);
        assert!(model.faults().is_empty() && cinderlock_assets::file(&model.textures[0].path).is_some());
    }
    let files = Vec::from_iter(cinderlock_assets::names().filter(|name| name.starts_with("event-")));
    assert_eq!(files.len(), recipes().count());
    assert!(files.into_iter().flat_map(cinderlock_assets::file).map(<[u8]>::len).sum::<usize>() < 500_000);
}

#[test]
fn every_event_shows_something_and_is_gone_when_its_sequence_ends() {
    const STEP_MS: u32 = 20;
    for model in MODELS.iter() {
        let (rig, mut pose, mut emissions) = (Rig::new(model), Pose::default(), Emissions::new(1));
        let times = (0..model.sequences[0].end + 3 * STEP_MS).step_by(STEP_MS as usize);
        let shows = Vec::from_iter(times.map(|time_ms| {
            let moment = Moment::new(Some(0), time_ms);
            rig.pose(&moment, &mut pose);
            rig.emit(&moment, &pose, &Affine3A::IDENTITY, STEP_MS as f32 / 1000.0, &mut emissions);
            assert!(emissions.count() <= 64, "{}", model.name);
            emissions.count() > 0 || !model.geosets.is_empty() && rig.tint(0, &moment).w > 0.0
        }));
        assert!(shows[5] && shows.last() == Some(&false), "{}", model.name);
    }
}
