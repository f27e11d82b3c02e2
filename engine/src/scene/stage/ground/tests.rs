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
    ground.update((snapshot, 0.0), (biome, &baked), seconds, drop, |part| match part {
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
        let (floor, stage) = (&snapshot.floor.fixed(), &snapshot.progress.stage);
        let mut ground = Ground::default();
        let mesh = show(&mut ground, &snapshot, 0.0)[0].take().unwrap();
        for _ in 0..1500 {
            let place = (vec2(random.f32(), random.f32()) * 2.0 - 1.0) * (floor.reach() + 100.0);
            let (inland, drawn) = (floor.inland(place), top(&mesh, place));
            let step_at = |axis: Vec2| (floor.height(place + axis * 40.0) - floor.height(place - axis * 40.0)).abs();
            if ground.edge == Edge::Terraces && inland > 60.0 && step_at(Vec2::X) + step_at(Vec2::Y) > 0.0 {
                assert!(drawn.is_some(), "{stage} at {place}");
            } else if inland > 60.0 {
                let error = drawn.map(|drawn| (drawn - floor.height(place)).abs());
                assert!(error.is_some_and(|error| error < 12.0), "{stage} at {place}: {error:?}");
                assert!((ground.height(place) - floor.height(place)).abs() < 12.0, "{stage} at {place}");
            } else if inland < -125.0 {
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
            scenery.arrange(looks, &setting, Outline::of(&snapshot), low_water(&snapshot, setting.biome));
            let vertices = &scenery.mesh.vertices;
            assert!((3_000..40_000).contains(&vertices.len()), "{biome}: {}", vertices.len());
            // The camera looks down at 56°, and more steeply at what is near it.
            let hidden = |position: Vec3| position.truncate() + Vec2::Y * 0.67 * position.z.max(0.0);
            let hides = vertices.iter().any(|vertex| snapshot.floor.inland(hidden(vertex.position)) > 0.0);
            assert!(!hides, "{biome} round {}", snapshot.progress.stage);
        }
    }
}

/// Plays the first round on `stage`, and calls `visit` after each tick with the ground and what it has built anew.
fn play(stage: &str, seconds: u32, mut visit: impl FnMut(&Snapshot, &Ground, [Option<LandMesh>; 2])) {
    let mut options = Options::default();
    (options.stage, options.mode) = (Some(stage.into()), Some(cinderlock_game::GameMode::Deathmatch));
    options.growth = Some(cinderlock_game::Growth::None);
    let mut host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots(vec![Level::Easy; 4]), 1);
    let biome = Looks::standard().setting(stage, None).biome;
    let (mut ground, mut baked) = (Ground::default(), Baked::default());
    baked.bake(&mut LandMesh::default(), &[], to_sun(&biome.daylight), 1500.0, 0.0);
    while host.snapshot().tick < seconds * TICKS_PER_SECOND {
        host.clock_mut().advance(0.01);
        while host.step(&mut |_, _| Default::default()) {}
        let mut shown = [None, None];
        ground.update((host.snapshot(), 0.0), (biome, &baked), 0.01, drop, |part| match part {
            LandPart::Floor(mesh) => shown[0] = Some(mesh.clone()),
            LandPart::Debris(mesh) => shown[1] = Some(mesh.clone()),
            _ => {}
        });
        visit(host.snapshot(), &ground, shown);
    }
}

#[test]
fn platforms_move_without_the_floor_being_built_anew_and_keep_clear_of_the_scenery() {
    let (mut builds, mut outline) = (0, None);
    play("drift", 22, |snapshot, _, [floor, _]| {
        builds += u32::from(floor.is_some());
        let outline: Outline = *outline.get_or_insert(Outline::of(snapshot));
        assert!(snapshot.fixtures.iter().all(|platform| outline.distance(platform.at()) <= -platform.radius + 1.0));
    });
    assert_eq!(builds, 1);
}

#[test]
fn a_tide_covers_terraces_smoothly_after_a_warning_and_breaks_nothing() {
    let (mut builds, mut level, mut was_marked) = (0, None, false);
    play("tideline", 21, |snapshot, ground, [floor, debris]| {
        builds += u32::from(floor.is_some());
        assert!(debris.is_none_or(|mesh| mesh.vertices.is_empty()));
        assert!((level.replace(ground.hazard_level).unwrap_or(ground.hazard_level) - ground.hazard_level).abs() < 2.0);
        let lowest = Vec2::splat(snapshot.floor.reach() - 100.0);
        was_marked |= ground.is_doomed(lowest) && heat(snapshot) > 0.5;
        if snapshot.floor.lava_level > 5.0 {
            assert!(was_marked && ground.hazard_level > 0.0 && ground.height(lowest) == ground.hazard_level);
        }
    });
    assert!(was_marked && builds <= 5, "{builds}");
}

#[test]
fn a_bank_keeps_to_the_shore_as_it_pours_from_one_half_to_the_other() {
    let mut has_poured = false;
    play("sandglass", 9, |snapshot, ground, [_, debris]| {
        assert!(debris.is_none_or(|mesh| mesh.vertices.is_empty()) && ground.bank.lengths().count() > 20);
        assert!(ground.bank.lengths().all(|[point, _]| snapshot.floor.inland(point.place).abs() < 25.0));
        has_poured |= ground.bank.pouring.is_some_and(|[from, to]| from.x > to.x);
    });
    assert!(has_poured);
}

#[test]
fn a_broken_tile_leaves_a_hole() {
    let mut holes = 0;
    play("crevasse", 30, |snapshot, ground, [floor, _]| {
        for tile in snapshot.fixtures.iter().filter(|tile| tile.is_open && snapshot.floor.inland(tile.at()) < 0.0) {
            assert!(
                ground.height(tile.at()) < -70.0 && floor.as_ref().is_none_or(|mesh| top(mesh, tile.at()).is_none())
            );
            holes += 1;
        }
    });
    assert!(holes > 0);
}
