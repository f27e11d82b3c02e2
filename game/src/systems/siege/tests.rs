//! Foes on the grid, set up by hand.

use glam::{IVec2, Vec2, ivec2};

use super::{placement, wounds};
use crate::math::grid;
use crate::sim::{Cast, Event, Input, Known, Snapshot, step};
use crate::state::body::BodyId;
use crate::state::hit::Hit;
use crate::state::siege::foe::Foe;
use crate::systems::damage;
use crate::{Aim, Breed, Growth, Leg, Options, Point, Rules, Slot, Spell, Squares, World};

const SCUTTLER: usize = 0;
const SPITTER: usize = 1;
const BRUTE: usize = 2;
const BOMBER: usize = 3;
const BOSSES: [usize; 3] = [4, 5, 6];

/// A wave that never ends, in a hall of `rows` with warlocks that cannot die. Its one foe is walled in at its gate.
fn hall(rows: &[&str], seats: usize) -> World {
    let source =
        Rules::source("siege").unwrap().replace("health = 100.0", "health = 1000").replace("\"shop\"  ", "\"none\"");
    let head = source.split("[[siege.hall]]").next().unwrap().replace("damage = 1.0 }", "damage = 0.1 }");
    let map = format!("#+#{}\n{}\n{}", "#".repeat(rows[0].len() - 3), "#".repeat(rows[0].len()), rows.join("\n"));
    let text = format!(
        "{head}[[siege.hall]]\nname = 'test'\nmap = \"\"\"\n{map}\"\"\"\nwaves = [{{ seconds = 600, foes = {{ Brute = 1 }} }}]"
    );
    let mut world = World::new(Rules::parse(&text).unwrap(), seats, 1);
    run(&mut world, 10);
    world
}

/// The square of a row and a column of what `hall` was given.
fn square_at(world: &World, [column, row]: [i32; 2]) -> IVec2 {
    world.arena.floor.hall.unwrap().gates.iter().next().unwrap() + ivec2(column - 1, -2 - row)
}

fn spawn(world: &mut World, kind: usize, place: [i32; 2]) -> u32 {
    assert!(placement::spawn(world, kind, square_at(world, place)));
    world.mode.siege().foes.last().unwrap().id
}

fn find_foe(world: &World, id: u32) -> Option<&Foe> {
    world.mode.siege().foe_index(id).map(|index| &world.mode.siege().foes[index])
}

fn assert_no_square_is_shared(world: &World) {
    let mut held = Squares::default();
    for foe in &world.mode.siege().foes {
        for square in grid::around(foe.square, foe.footprint) {
            assert!(
                !held.contains(square) && world.mode.siege().board.terrain.fits(square, 0),
                "tick {}: {foe:?}",
                world.tick
            );
            assert_eq!(world.mode.siege().board.occupant(square), Some(foe.id));
            held.insert(square);
        }
    }
    assert!(
        grid::all_squares().all(|square| held.contains(square) == world.mode.siege().board.occupant(square).is_some())
    );
}

fn run(world: &mut World, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        step(world, &[], &mut events);
    }
    assert_no_square_is_shared(world);
    events
}

fn knock_back(world: &mut World, id: u32, damage: f32, direction: Vec2) {
    let from = find_foe(world, id).unwrap().position - direction;
    damage::hit(
        world,
        BodyId::Foe(id),
        Hit { spell: Some(Spell::Fireball.into()), by: Some(0), from, damage, push: 1.0, lift: 0.0 },
    );
}

fn snapshot_of(world: &World) -> Snapshot {
    let mut snapshot = Snapshot::default();
    snapshot.capture(world, &[]);
    snapshot
}

#[test]
fn a_step_takes_3_grid_ticks_straight_and_5_diagonally() {
    for (start, step, grid_ticks) in [([5, 0], ivec2(-1, 0), 3), ([5, 5], ivec2(-1, 1), 5)] {
        let mut world = hall(&["@.....", "......", "......", "......", "......", "......"], 1);
        let id = spawn(&mut world, SCUTTLER, start);
        run(&mut world, 50);
        let Leg { ends: [from, to], ticks: [began, over] } = find_foe(&world, id).unwrap().leg;
        assert_eq!((to - from, over - began), (step.as_vec2() * 64.0, 10 * grid_ticks));
    }
}

#[test]
fn a_crowd_queues_through_a_door_past_a_spitter_and_never_goes_back() {
    let rows = ["....#.........", "....#.........", "@.............", "....#.........", "....#........."];
    let mut world = hall(&rows, 1);
    spawn(&mut world, SPITTER, [4, 2]);
    let crowd: Vec<u32> = (0..10).map(|nth| spawn(&mut world, SCUTTLER, [12 + nth % 2, nth / 2])).collect();
    let home = world.warlocks[0].position;
    let door = square_at(&world, [4, 2]);
    let mut visited = vec![Vec::new(); crowd.len()];
    for _ in 0..200 {
        run(&mut world, 10);
        world.warlocks[0].position = home;
        world.warlocks[0].knockback = Vec2::ZERO;
        for (&id, squares) in crowd.iter().zip(&mut visited) {
            let square = find_foe(&world, id).unwrap().square;
            assert!(squares.last() == Some(&square) || !squares.contains(&square), "it came back to {square}");
            squares.push(square);
        }
    }
    // Those who find no room at the warlock wait behind.
    assert!(crowd.iter().filter(|&&id| find_foe(&world, id).unwrap().square.x < door.x).count() >= 6);
}

#[test]
fn one_hit_bowls_a_row_over_and_the_kills_are_its_casters() {
    let mut world = hall(&["@................"], 1);
    let row = [3, 4, 5].map(|column| spawn(&mut world, SCUTTLER, [column, 0]));
    knock_back(&mut world, row[0], 8.0, Vec2::X);
    run(&mut world, 20);
    assert!(find_foe(&world, row[2]).unwrap().knockback.x > 5.0 && world.scores[0].kills == 3);
}

#[test]
fn a_foe_slides_by_the_knockback_law_and_walls_and_lava_hurt_it() {
    let after = |row: &str| {
        let mut world = hall(&[row], 1);
        let id = spawn(&mut world, BRUTE, [2, 0]);
        let start = find_foe(&world, id).unwrap().position;
        knock_back(&mut world, id, 10.0, Vec2::X);
        while find_foe(&world, id).is_some_and(|brute| brute.knockback != Vec2::ZERO) {
            run(&mut world, 3);
        }
        find_foe(&world, id).map_or((0.0, 0.0), |brute| (brute.position.x - start.x, brute.health))
    };
    let (slid, health) = after("@...........");
    assert!((slid - 0.72 * 10.0 * 110.0 / 2.5).abs() < 32.0 && health == 45.0, "{slid}");
    let (_, health_after_wall) = after("@...#.......");
    let (_, health_after_lava) = after("@...~~~~~~~~");
    assert!(health_after_wall < 42.0 && health_after_lava < 20.0);
}

#[test]
fn a_bomber_that_is_killed_takes_its_neighbours_with_it() {
    let mut world = hall(&["@#.....", "##....."], 1);
    let [bomber, _, _] =
        [(BOMBER, 4), (SCUTTLER, 3), (SPITTER, 5)].map(|(kind, column)| spawn(&mut world, kind, [column, 1]));
    damage::hit(
        &mut world,
        BodyId::Foe(bomber),
        Hit { spell: None, by: Some(0), from: Vec2::ZERO, damage: 9.0, push: 0.0, lift: 0.0 },
    );
    run(&mut world, 100);
    assert_eq!(world.scores[0].kills, 3);
}

#[test]
fn a_boss_goes_round_a_door_that_is_too_narrow_for_it() {
    let mut rows = vec!["...........#......"; 9];
    rows[1] = "@.................";
    rows[5..8].fill("..................");
    let mut world = hall(&rows, 1);
    let boss = spawn(&mut world, BOSSES[0], [15, 1]);
    world.mode.siege_mut().foes.last_mut().unwrap().next_attack = u32::MAX;
    let wall_x = square_at(&world, [11, 0]).x;
    let mut crossing = None;
    for _ in 0..500 {
        run(&mut world, 10);
        crossing = find_foe(&world, boss).map(|boss| boss.square).filter(|square| square.x == wall_x);
        if crossing.is_some() {
            break;
        }
    }
    assert_eq!(crossing, Some(square_at(&world, [11, 6])));
}

#[test]
fn in_each_phase_of_each_boss_every_hit_comes_from_a_mark_that_lay_there_for_a_second() {
    for kind in BOSSES {
        let mut world = hall(
            &[&["...................."; 9][..], &["..........@........."], &["...................."; 9]].concat(),
            1,
        );
        let boss = spawn(&mut world, kind, [10, 5]);
        let home = world.warlocks[0].position;
        let mut patterns = Vec::new();
        let index = world.mode.siege().foe_index(boss).unwrap();
        // Or a clutch of her own Bombers would end one of the Broodmother's phases.
        world.mode.siege_mut().foes[index].full_health *= 100.0;
        for phase in 0..3 {
            let mut hits = 0;
            for _ in 0..2500 {
                for foe in &mut world.mode.siege_mut().foes {
                    if foe.id != boss {
                        foe.next_attack = u32::MAX - 1;
                    }
                }
                world.warlocks[0].position = home;
                world.warlocks[0].knockback = Vec2::ZERO;
                world.mode.siege_mut().foes[index].health =
                    world.mode.siege().foes[index].full_health * (0.99 - 0.33 * f32::from(phase));
                let marks = world.mode.siege().hazards.clone();
                patterns.extend(marks.iter().map(|mark| mark.attack));
                let mut events = Vec::new();
                step(&mut world, &[], &mut events);
                for event in events {
                    let Event::Hit { from, .. } = event else { continue };
                    assert!(marks.iter().any(|mark| mark.leg.start() == from
                        && (mark.leg.start_tick() + 100 <= world.tick || mark.breed == Breed::Bomber.into())));
                    hits += 1;
                }
            }
            assert_eq!(
                (hits > 0, world.mode.siege().foes[index].phase, world.warlocks[0].alive),
                (true, phase, true),
                "{kind}"
            );
            let third = world.mode.siege().foes[index].full_health / 3.0;
            wounds::hurt(&mut world, index, third, None);
        }
        patterns.sort();
        patterns.dedup();
        assert!(patterns.len() >= 3, "{kind}: {patterns:?}");
    }
}

#[test]
fn each_boss_is_hurt_most_by_its_own_kind_of_knockback() {
    let harm = |kind: usize, row: &str, through_a_minion: bool| {
        let mut world = hall(&[&format!("@#{row}"), &format!("##{row}"), &format!("##{row}")], 1);
        let boss = spawn(&mut world, kind, [5, 1]);
        let struck = if through_a_minion { spawn(&mut world, SCUTTLER, [2, 1]) } else { boss };
        knock_back(&mut world, struck, 15.0, Vec2::X);
        run(&mut world, 200);
        find_foe(&world, boss).map(|boss| boss.full_health - boss.health).unwrap()
    };
    let worst = BOSSES.map(|kind| {
        let harms =
            [harm(kind, ".....~~~~~~~", false), harm(kind, "............", true), harm(kind, ".....#######", false)];
        crate::math::float::max_by_float(0..3, |&way| harms[way])
    });
    assert_eq!(worst, [0, 1, 2].map(Some));
}

#[test]
fn a_foe_behind_a_wall_is_not_in_the_snapshot_and_a_pillar_stays_once_it_has_been_found() {
    let mut world = hall(&["@..#..o", "...#...", "...#..."], 1);
    let hidden = spawn(&mut world, SCUTTLER, [5, 1]);
    let seen_from = |world: &mut World, place| {
        world.warlocks[0].position = grid::centre(square_at(world, place));
        run(world, 10);
        let snapshot = snapshot_of(world);
        (snapshot.foes.iter().any(|foe| foe.id == hidden), snapshot.pillars.len())
    };
    assert_eq!([[0, 0], [4, 0], [0, 0]].map(|place| seen_from(&mut world, place)), [(false, 0), (true, 1), (false, 1)]);
}

#[test]
fn a_still_world_does_no_fog_work_until_a_viewer_changes_square_or_a_pillar_falls() {
    let mut world = hall(&["@........o", "@........."], 2);
    let looks = |world: &mut World| {
        let before = world.caches.sight.looks();
        run(world, 200);
        world.caches.sight.looks() - before
    };
    world.warlocks[0].position.x += 20.0;
    assert_eq!(looks(&mut world), 0);
    world.warlocks[0].position.x += 20.0;
    assert_eq!(looks(&mut world), 1);
    world.pillars.clear();
    assert_eq!(looks(&mut world), 2);
}

#[test]
fn a_friend_who_stands_by_a_grave_revives_it_and_with_nobody_left_the_siege_is_lost() {
    let mut world = hall(&["@........@"], 2);
    world.warlocks[1].health = 0.0;
    run(&mut world, 500);
    assert!(!world.warlocks[1].alive);
    world.warlocks[0].position = world.mode.siege().graves[1].unwrap().at - Vec2::X * 100.0;
    assert!(!run(&mut world, 230).contains(&Event::Revived { warlock: 1, by: 0 }));
    assert!(run(&mut world, 40).contains(&Event::Revived { warlock: 1, by: 0 }) && world.warlocks[1].alive);
    for warlock in &mut world.warlocks {
        warlock.health = 0.0;
    }
    run(&mut world, 500);
    assert_eq!((world.is_over(), world.winner()), (true, None));
}

#[test]
fn whatever_is_cast_no_two_movers_share_a_square_and_no_warlock_is_in_a_wall() {
    for (seed, wave) in (1..).zip([4, 5, 8, 9, 10, 13, 14, 15]) {
        let options = Options { wave: Some(wave), growth: Some(Growth::Random), ..Options::default() };
        let mut world = World::new(Rules::siege().with(&options).unwrap(), 4, seed);
        let mut twin = world.clone();
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..3000 {
            let inputs = [0, 1, 2, 3].map(|seat| {
                let place = (Vec2::new(rng.f32(), rng.f32()) - 0.5) * 2400.0;
                let known = world.known_spell(seat, Slot::ALL[rng.usize(..8)]).filter(|_| rng.u8(..8) == 0);
                let cast = known.map(|known| Cast::new(known.spell, Aim::At(Point::new(place))));
                Input { walk_to: (rng.u8(..80) == 0).then(|| Point::new(place)), cast, ..Input::default() }
            });
            for world in [&mut world, &mut twin] {
                for warlock in &mut world.warlocks {
                    warlock.health = 100.0;
                }
                step(world, &inputs, &mut Vec::new());
            }
            assert_no_square_is_shared(&world);
            let walls = world.arena.floor.hall.unwrap().walls;
            assert!(
                world.warlocks.iter().all(|warlock| walls.distance(warlock.position) > 20.0),
                "{seed}: {}",
                world.tick
            );
            assert!(
                world.mode.siege().foes.iter().all(|foe| foe.position.distance(grid::centre(foe.square)) < 140.0),
                "{seed}: {}",
                world.tick
            );
        }
        assert_eq!(world.hash(), twin.hash());
    }
}

fn cast(world: &mut World, spell: Spell, at: Vec2) {
    world.kits[0].learn(&world.rules, Known::new(spell.into(), 1));
    let input = Input { cast: Some(Cast::new(spell.into(), Aim::At(Point::new(at)))), ..Input::default() };
    step(world, &[input], &mut Vec::new());
}

#[test]
fn a_dome_turns_a_spitters_bolt_back_on_it() {
    let mut world = hall(&["@......"], 1);
    spawn(&mut world, SPITTER, [6, 0]);
    cast(&mut world, Spell::Dome, Vec2::ZERO);
    let events = run(&mut world, 380);
    assert!(events.iter().any(|event| matches!(event, Event::FoeHit { .. })));
    assert!(!events.iter().any(|event| matches!(event, Event::Hit { .. })));
}

#[test]
fn a_rock_pillar_bars_a_passage_to_foes_for_as_long_as_it_stands() {
    let mut world = hall(&["@............."], 1);
    let id = spawn(&mut world, SCUTTLER, [13, 0]);
    let rock = grid::centre(square_at(&world, [4, 0]));
    cast(&mut world, Spell::RockPillar, rock);
    run(&mut world, 410);
    assert!(find_foe(&world, id).unwrap().position.x > rock.x + 90.0);
    run(&mut world, 300);
    assert!(find_foe(&world, id).unwrap().position.x < rock.x);
}

const SHIELDBACK: usize = 7;
const TOTEM: usize = 8;
const QUEEN: usize = 9;
const BLINKER: usize = 10;
const STAR_EATER: usize = 11;
const OPEN_ROW: &str = "................";
const OPEN_HALL: [&str; 7] = [OPEN_ROW, OPEN_ROW, OPEN_ROW, "@...............", OPEN_ROW, OPEN_ROW, OPEN_ROW];

/// The health that a spell of `damage` takes from a foe. It comes from ahead of the foe, or with -1 from behind.
fn loss_from_spell(world: &mut World, id: u32, damage: f32, side: f32) -> f32 {
    let &Foe { position, heading, health, .. } = find_foe(world, id).unwrap();
    let from = position + side * crate::math::angle::direction(heading);
    let spell = world.rules.loadout.start.first().copied();
    wounds::hit(world, id, Hit { spell, by: Some(0), from, damage, push: 0.0, lift: 0.0 });
    (health - find_foe(world, id).unwrap().health).round()
}

#[test]
fn a_shieldback_must_be_flanked_and_the_star_eater_hit_hard() {
    let mut world = hall(&OPEN_HALL, 1);
    let (shieldback, eater) = (spawn(&mut world, SHIELDBACK, [8, 3]), spawn(&mut world, STAR_EATER, [13, 3]));
    assert_eq!([1.0, -1.0].map(|side| loss_from_spell(&mut world, shieldback, 5.0, side)), [1.0, 5.0]);
    assert_eq!([6.0, 15.0].map(|damage| loss_from_spell(&mut world, eater, damage, 1.0)), [2.0, 11.0]);
}

#[test]
fn nothing_harms_the_queen_while_a_totem_stands_and_a_totem_never_walks() {
    let mut world = hall(&OPEN_HALL, 1);
    let totem = spawn(&mut world, TOTEM, [15, 0]);
    let place = find_foe(&world, totem).unwrap().square;
    run(&mut world, 300);
    assert_eq!(find_foe(&world, totem).unwrap().square, place);
    let queen = spawn(&mut world, QUEEN, [10, 3]);
    assert_eq!(loss_from_spell(&mut world, queen, 10.0, 1.0), 0.0);
    loss_from_spell(&mut world, totem, 100.0, 1.0);
    assert_eq!(loss_from_spell(&mut world, queen, 10.0, 1.0), 10.0);
}

#[test]
fn a_blinker_marks_where_its_target_stands_and_goes_there() {
    let mut world = hall(&OPEN_HALL, 1);
    let blinker = spawn(&mut world, BLINKER, [8, 3]);
    while world.mode.hazards().is_empty() {
        run(&mut world, 1);
    }
    let mark = world.mode.hazards()[0].leg.start();
    assert!(mark == world.warlocks[0].position && find_foe(&world, blinker).unwrap().position.distance(mark) > 300.0);
    run(&mut world, 130);
    assert!(find_foe(&world, blinker).unwrap().position.distance(mark) < 100.0);
}

#[test]
fn the_star_eater_draws_a_warlock_in() {
    let mut world = hall(&OPEN_HALL, 1);
    spawn(&mut world, STAR_EATER, [7, 3]);
    while world.warlocks[0].knockback == Vec2::ZERO {
        run(&mut world, 1);
    }
    assert!(world.warlocks[0].knockback.x > 0.0);
}
