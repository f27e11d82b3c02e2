use cinderlock_game::{Level, Options, Rules};
use cinderlock_session::{Host, MatchSource, Roster};
use glam::vec2;

use super::*;
use crate::content::Looks;
use crate::scene::stage::dressing::to_sun;
use crate::scene::stage::scenery::{Outline, Scenery};

fn first_snapshot(rules: &Rules, stage: &str, seats: usize) -> Snapshot {
    let mut options = Options::default();
    options.stage = Some(stage.into());
    Host::new(rules.clone().with(&options).unwrap(), Roster::of_bots(vec![Level::Easy; seats]), 1).snapshot().clone()
}

/// The start of every stage and hall.
fn every_stage() -> Vec<Snapshot> {
    let (party, siege) = (Rules::party(), Rules::siege());
    let halls = siege.halls().map(|(hall, _)| first_snapshot(&siege, hall, 4));
    party.stages().map(|stage| first_snapshot(&party, stage, 4)).chain(halls).collect()
}

/// Updates `ground`, and returns the meshes of the floor and of the debris that it shows.
fn show(ground: &mut Ground, snapshot: &Snapshot, seconds: f32) -> [Option<LandMesh>; 2] {
    let biome = Looks::standard().setting(&snapshot.progress.stage, None).biome;
    let mut baked = Baked::default();
    baked.bake(&mut LandMesh::default(), &[], to_sun(&biome.daylight), snapshot.progress.stage_size, 0.0);
    let mut shown = [None, None];
    ground.update(snapshot, (biome, &baked), seconds, drop, |part| match part {
        LandPart::Floor(mesh) => shown[0] = Some(mesh.clone()),
        LandPart::Debris(mesh) => shown[1] = Some(mesh.clone()),
        _ => {}
    });
    shown
}

/// The height of the highest triangle that faces up at `place`.
fn top(mesh: &LandMesh, place: Vec2) -> Option<f32> {
    let triangles = mesh.paved.as_chunks::<3>().0.iter().chain(mesh.rock.as_chunks().0);
    let height = |triangle: &[u32; 3]| {
        let corners = triangle.map(|index| mesh.vertices[index as usize].position);
        let [a, b, c] = corners.map(|corner| corner.truncate() - place);
        let weights = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let covers = weights.min_element() >= 0.0 && weights.element_sum() > 0.0;
        covers.then(|| weights.dot(corners.map(|corner| corner.z).into()) / weights.element_sum())
    };
    triangles.filter_map(height).reduce(f32::max)
}

#[test]
fn every_floor_is_drawn_where_the_rules_have_it_and_high_over_its_hazard() {
    let mut random = fastrand::Rng::with_seed(1);
    for snapshot in every_stage() {
        let (floor, stage) = (&snapshot.floor, &snapshot.progress.stage);
        let mut ground = Ground::default();
        let mesh = show(&mut ground, &snapshot, 0.0)[0].take().unwrap();
        for _ in 0..1500 {
            let place = (vec2(random.f32(), random.f32()) * 2.0 - 1.0) * (floor.reach() + 100.0);
            let (inland, drawn) = (floor.inland(place), top(&mesh, place));
            if inland > 60.0 {
                let error = drawn.map(|drawn| (drawn - floor.height(place)).abs());
                assert!(error.is_some_and(|error| error < 12.0), "{stage} at {place}: {error:?}");
                assert!((ground.height(place) - floor.height(place)).abs() < 12.0, "{stage} at {place}");
            } else if inland < -100.0 {
                assert!(drawn.is_none() && ground.height(place) < -70.0, "{stage} at {place}");
            }
        }
    }
}

#[test]
fn what_a_floor_loses_falls_from_its_place_and_is_then_gone() {
    let rules = Rules::party();
    let [before, after] = [12, 2].map(|seats| first_snapshot(&rules, "rings", seats));
    let lost = Vec2::from_angle(1.0) * (before.floor.reach() + after.floor.reach()) / 2.0;
    let mut ground = Ground::default();
    assert!(show(&mut ground, &before, 0.0)[1].take().unwrap().vertices.is_empty());

    let [floor, debris] = show(&mut ground, &after, 0.0).map(Option::unwrap);
    assert!(top(&floor, lost).is_none() && top(&debris, lost).is_some_and(|height| height > -10.0));
    let debris = show(&mut ground, &after, 1.3)[1].take().unwrap();
    assert!(debris.vertices.iter().any(|vertex| vertex.normal().z > 0.5 && vertex.normal().z < 0.95));
    assert!(top(&debris, lost).is_none_or(|height| height < -30.0));
    assert!(show(&mut ground, &after, 1.0)[1].take().unwrap().vertices.is_empty());
    assert!(show(&mut ground, &after, 1.0).iter().all(Option::is_none));
}

#[test]
fn every_biome_has_scenery_round_every_stage_and_none_over_its_floor() {
    let looks = Looks::standard();
    for snapshot in every_stage() {
        for (biome, _) in looks.biomes() {
            let setting = looks.setting(&snapshot.progress.stage, Some(biome));
            let mut scenery = Scenery::default();
            scenery.arrange(looks, &setting, Outline::of(&snapshot), hazard_level(&snapshot.floor, setting.biome));
            let vertices = &scenery.mesh.vertices;
            assert!((3_000..40_000).contains(&vertices.len()), "{biome}: {}", vertices.len());
            // The camera looks down at 56°, and more steeply at what is near it.
            let hidden = |position: Vec3| position.truncate() + Vec2::Y * 0.67 * position.z.max(0.0);
            let hides = vertices.iter().any(|vertex| snapshot.floor.inland(hidden(vertex.position)) > 0.0);
            assert!(!hides, "{biome} round {}", snapshot.progress.stage);
        }
    }
}
