//! Event names, their tables, and the models of splats.

use cinderlock_mdx::{EventEffect, EventKind, EventTables, FilterMode, Model, Moment, Rig, Splat};
use glam::{Vec2, Vec4, vec2, vec3, vec4};
use proptest::prelude::*;

use crate::event_tables::{classic, reforged, slk};

const SPAWNS: &str = r"Splats\SpawnData.slk";

fn read(files: &[(&str, String)]) -> EventTables {
    EventTables::read(|path| files.iter().find(|(known, _)| *known == path).map(|(_, text)| text.clone().into()))
}

fn splat(event_name: &str) -> Splat {
    match read(&classic()).effect(event_name) {
        Some(EventEffect::Splat(splat)) => splat,
        other => panic!("{event_name} gives {other:?}"),
    }
}

fn sound(paths: &[&str]) -> Option<EventEffect> {
    Some(EventEffect::Sound(paths.iter().map(|&path| path.into()).collect()))
}

/// The top left of the cell that shows, and the tint.
fn shown(model: &Model, time_ms: u32) -> (Vec2, Vec4) {
    let (rig, moment) = (Rig::new(model), Moment::new(Some(0), time_ms));
    (rig.layer(0, 0, &moment).unwrap().uv.transform_point2(Vec2::ZERO), rig.tint(0, &moment))
}

#[test]
fn an_events_kind_is_in_its_first_three_letters() {
    use EventKind::*;
    let kinds = ["SNDxAHEA", "splAHBS0", "FPT-FBL1", "UBRéTHND", "SPNxHDIS 2"].map(EventKind::of);
    assert_eq!(kinds, [Sound, Splat, Footprint, UberSplat, Spawn].map(Some));
    assert_eq!(["", "SND", "SNDx", "Point01", "éé"].map(EventKind::of), [None; 5]);
}

#[test]
fn classic_tables_give_sounds_and_models() {
    let tables = read(&classic());
    assert_eq!(tables.faults(), [""; 0]);
    assert_eq!(tables.effect("SNDxBELL"), sound(&[r"Sound\Bell\Toll1.wav", r"Sound\Bell\Toll2.wav"]));
    assert_eq!(tables.effect("spnapuff01"), Some(EventEffect::Model(r"Art\Puff.mdx".into())));
    for unknown in ["SNDxLOST", "SNDxPUFF", "SPLxHALO", "UBRxINK0", "SPLxINIT", "SPNxName"] {
        assert_eq!(tables.effect(unknown), None, "{unknown}");
    }
}

#[test]
fn reforged_sounds_are_found_by_code_and_through_labels() {
    let tables = read(&reforged());
    assert_eq!(tables.faults(), [""; 0]);
    assert_eq!(tables.effect("SNDxBELL"), sound(&["Units/Toll1.flac", "Sound/Toll2.flac"]));
    assert_eq!(tables.effect("SNDxHISS"), sound(&["Sound/Hiss.flac"]));
}

#[test]
fn a_splat_plays_its_cells_and_colours_once() {
    let ink = splat("SPLxINK0");
    assert_eq!(ink, splat("FPTxINK0"));
    let model = Model::read(&ink.model().to_mdx().unwrap()).unwrap().model;
    assert_eq!(model.faults(), [""; 0]);
    assert_eq!((model.textures[0].path.as_str(), model.sequences[0].duration_ms()), (r"Art\Marks\Ink.blp", 12_000));

    let cells = [(0, 0), (499, 0), (500, 1), (1999, 3), (2000, 4), (4500, 5), (7000, 4), (9500, 5), (99_000, 5)];
    for (time_ms, cell) in cells {
        let expected = vec2((cell % 4) as f32 / 4.0, (cell / 4) as f32 / 2.0);
        assert!(shown(&model, time_ms).0.abs_diff_eq(expected, 1e-6), "at {time_ms}");
    }
    let tints = [(0, vec4(1.0, 0.0, 0.2, 1.0)), (7000, vec4(0.0, 0.5, 0.5, 0.2)), (13_000, Vec4::Z)];
    for (time_ms, tint) in tints {
        assert!(shown(&model, time_ms).1.abs_diff_eq(tint, 1e-5), "at {time_ms}");
    }
}

#[test]
fn a_splat_faces_up_with_the_top_of_its_cell_ahead() {
    let quad = &splat("SPLxINK0").model().geosets[0];
    let place_of = |uv| quad.positions[quad.uv_sets[0].iter().position(|&known| known == uv).unwrap()];
    assert_eq!([Vec2::ZERO, vec2(0.25, 0.0)].map(place_of), [vec3(30.0, 30.0, 1.5), vec3(30.0, -30.0, 1.5)]);
    for [a, b, c] in quad.triangles().map(|triangle| triangle.map(|corner| quad.positions[usize::from(corner)])) {
        assert!((b - a).cross(c - a).z > 0.0);
    }
}

#[test]
fn an_uber_splat_fades_in_pauses_and_fades_out() {
    let halo = splat("UBRxHALO");
    assert_eq!(halo.texture, r"ReplaceableTextures\Splats\Halo.blp");
    assert_eq!((halo.filter_mode, halo.scale), (FilterMode::Additive, 200.0));
    let alphas = [0, 100, 200, 3200, 3700, 4200].map(|time_ms| shown(&halo.model(), time_ms).1.w);
    assert_eq!(alphas, [0.0, 0.5, 1.0, 1.0, 0.5, 0.0]);
}

#[test]
fn a_splat_with_absurd_numbers_still_makes_a_small_model() {
    for number in [0, u32::MAX] {
        let mut splat = Splat::new("ink.blp", 10.0);
        [splat.rows, splat.columns, splat.life_ms, splat.pause_ms, splat.decay_ms] = [number; 5];
        [splat.life_cells, splat.decay_cells] = [[0, u32::MAX, number], [u32::MAX, 0, number]];
        assert!(splat.model().to_mdx().unwrap().len() < 40_000);
        assert!(shown(&splat.model(), 1).0.is_finite());
    }
}

#[test]
fn a_table_saved_by_a_spreadsheet_is_read() {
    let text = "\u{feff}ID;PWXL;N;E\nP;PGeneral\nB;Y4;X2\nC;Y1;X1;K\"Name\"\nC;X2;AThe file;Xylophone;K\"no\"\nC;K\"MODEL\"\n\
        F;P0;FG0G;Y2;X1\nC;K\"ONE0\"\nC;X2;K\"a;;b.mdx\";E1+1\nC;Y4000000000;K\"c;X d.mdx\"\nC;X1;K1234\nE\nC;X0";
    let tables = read(&[(SPAWNS, text.into())]);
    assert_eq!(tables.faults(), [""; 0]);
    assert_eq!(tables.effect("SPNxONE0"), Some(EventEffect::Model("a;b.mdx".into())));
    assert_eq!(tables.effect("SPNx1234"), Some(EventEffect::Model("c;X d.mdx".into())));
}

#[test]
fn a_broken_table_is_left_out_with_its_place_and_cause() {
    let many_cells = String::from_iter((1..=500_001).map(|row| format!("C;Y{row};K1\n")));
    for (text, cause) in [
        ("Name,Model".into(), "it does not begin with `ID;`, so it is not an SLK table"),
        ("ID;P\nC;X1;Y-2;K1".into(), "line 2: Y-2 is not the number of a row or a column"),
        ("ID;P\nC;K\"Mod".into(), "line 2: a text has no closing quote"),
        (slk(&["Name|Path"]), "it has no column called Model"),
        (slk(&[&"a".repeat(4097)]), "line 2: a cell has 4097 bytes, and the limit is 4096"),
        (format!("ID;P\n{many_cells}"), "line 500002: there are more cells than the limit of 500000"),
        ("\n".repeat((16 << 20) + 1), "it has 16777217 bytes, and the limit is 16777216"),
    ] {
        let tables = read(&[vec![(SPAWNS, text)], classic()].concat());
        assert_eq!(tables.faults(), [format!("{SPAWNS}: {cause}; the table is left out")]);
        assert!(tables.effect("SPNxPUFF").is_none() && tables.effect("SNDxBELL").is_some());
    }
}

#[test]
fn bad_rows_are_left_out_and_reported_once() {
    let text = slk(&["Name|file|Scale", "BAD0|Ink|wide", "GOOD|Ink|5", "BAD1|Ink|NaN", "BAD2|Ink"]);
    let tables = read(&[(r"Splats\SplatData.slk", text)]);
    let cause = "Scale is \"wide\", which is not a number from 0 to 100000";
    assert_eq!(
        tables.faults(),
        [format!(r"Splats\SplatData.slk: row BAD0: {cause}; the row is left out, with 2 more")]
    );
    assert!(tables.effect("SPLxGOOD").is_some() && tables.effect("SPLxBAD1").is_none());
}

proptest! {
    #![proptest_config(crate::seeded_cases(2000))]

    #[test]
    fn no_damage_to_a_table_causes_a_panic(damage in prop::collection::vec((0..2000_usize, "[;\"XYK0-9\né]{0,3}"), 1..4)) {
        let mut files = classic();
        for ((_, text), (place, insert)) in files.iter_mut().zip(damage.iter().cycle()) {
            text.insert_str(place % text.len(), insert);
        }
        let tables = read(&files);
        for name in ["SPLxINK0", "UBRxHALO", "SNDxBELL"] {
            if let Some(EventEffect::Splat(splat)) = tables.effect(name) {
                prop_assert!(splat.model().faults().is_empty());
            }
        }
    }
}
