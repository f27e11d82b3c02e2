//! The rows of the side panel: the selected part's numbers, or with none selected the stage's own.

use super::desk::{Desk, SNAPS};
use crate::content::Looks;
use crate::content::blueprint::{
    Blueprint, Erosion, Field, Ground, Kind, Numbers, Part, STAGE_FIELDS, Scale, Symmetry, built_in,
};
use crate::ui::widgets::{Row, RowValue};

#[derive(Clone, PartialEq)]
pub(super) enum Change {
    Select(Option<usize>),
    Rename,
    Biome(String),
    Symmetry(Symmetry),
    Snap(f32),
    Brush(i32),
    RunsOut(Erosion),
    /// Takes the waves of the built-in hall with this index.
    Waves(usize),
    /// Moves a number of the selected part, or else of the stage, by so many steps.
    Step(&'static Field, f32),
    Stretch(bool),
    Copies(Symmetry),
    Separate,
    Delete,
}

pub(super) fn title(desk: &Desk) -> &'static str {
    match desk.selection() {
        Some(part) if part.kind == Kind::Plate && part.to.is_some() => "Bridge",
        Some(part) => part.kind.name(),
        None if desk.blueprint().is_hall() => "Hall",
        None => "Stage",
    }
}

fn number_rows(numbers: &Numbers, fields: &'static [Field]) -> Vec<Row<Change>> {
    let row = |field: &'static Field| {
        let value = match (field.scale, numbers.get(field)) {
            (Scale::Switch, 0.0) => "Off".into(),
            (Scale::Switch, _) => "On".into(),
            (_, number) => number.to_string(),
        };
        Row::stepper(field.label, value, Change::Step(field, -1.0), Change::Step(field, 1.0)).help(field.help)
    };
    fields.iter().map(row).collect()
}

fn symmetries(label: &str, current: Symmetry) -> Row<Symmetry> {
    Row::choice(label, Symmetry::ALL.map(|symmetry| (symmetry, symmetry.name())), &current)
}

fn part_rows(part: &Part) -> Vec<Row<Change>> {
    let mut rows = number_rows(&part.numbers, part.kind.fields());
    if part.kind.may_have_an_end() {
        let (label, help) = match part.kind {
            Kind::Platform => ("Travels", "Whether it goes to a second place and back."),
            _ => ("Stretched", "Whether it reaches to a second place, as a bridge does."),
        };
        rows.push(Row::toggle(label, part.to.is_some()).map(Change::Stretch).help(help));
    }
    if part.kind.has_a_place() {
        rows.push(
            symmetries("Copies", part.symmetry).map(Change::Copies).help("Its copies follow every change to it."),
        );
    }
    if part.symmetry != Symmetry::None {
        rows.push(Row::button("Separate the copies", Change::Separate).help("Each becomes a part of its own."));
    }
    rows.push(Row::button("Delete", Change::Delete).with_value(RowValue::Exit).help("Takes it away, with its copies."));
    rows
}

fn own_rows(desk: &Desk) -> Vec<Row<Change>> {
    let Blueprint { name, biome, ground, .. } = desk.blueprint();
    let biomes = Looks::standard().biomes().map(|(key, name)| (key.to_owned(), name));
    let mut rows = vec![
        Row::button("Name…", Change::Rename).help(format!("The lobby calls it {name}.")),
        Row::choice("Biome", biomes, biome).map(Change::Biome).help("How it looks and sounds. It plays alike in all."),
        symmetries("Symmetry", desk.symmetry).map(Change::Symmetry).help("What you add next is copied in this way."),
        Row::choice("Snap", SNAPS, &desk.snap).map(Change::Snap).help("The steps in which parts move and grow."),
    ];
    match ground {
        Ground::Stage { runs_out, numbers } => {
            let help = match runs_out {
                Erosion::Shrinking => "The plates lose a ring at a time.",
                Erosion::Flooding => "The lava rises up the plates' slopes.",
                Erosion::Opening => "The hole in the middle widens.",
                Erosion::Sinking => "The plates go in a random order.",
            };
            let ways = Erosion::ALL.into_iter().zip(["Shrinks", "Floods", "Opens", "Sinks"]);
            rows.push(Row::choice("Floor", ways, runs_out).map(Change::RunsOut).help(help));
            rows.extend(number_rows(numbers, STAGE_FIELDS));
        }
        Ground::Hall { waves, .. } => {
            let brush = Row::choice("Brush", [(0, "1 × 1"), (1, "3 × 3"), (2, "5 × 5")], &desk.brush);
            rows.push(brush.map(Change::Brush).help("How much stone, lava or wall one press lays."));
            let halls = built_in().iter().enumerate().filter(|(_, hall)| hall.is_hall());
            let current = built_in().iter().position(|hall| hall.waves() == Some(waves)).unwrap_or(usize::MAX);
            let choice = Row::choice("Waves", halls.map(|(index, hall)| (index, &hall.name)), &current);
            rows.push(choice.map(Change::Waves).help(format!("Whose foes come. These are {} waves.", waves.len())));
        }
    }
    rows
}

pub(super) fn rows(desk: &Desk) -> Vec<Row<Change>> {
    let count = desk.blueprint().parts.len();
    let (place, before, after) = match desk.selected {
        Some(index) => (format!("{} of {count}", index + 1), index.checked_sub(1), index + 1),
        None => ("None".into(), count.checked_sub(1), 0),
    };
    let picker = Row::stepper("Part", place, Change::Select(before), Change::Select((after < count).then_some(after)));
    let mut rows = vec![picker.help("Goes through the parts. With none, the whole has its own settings here.")];
    rows.extend(desk.selection().map_or_else(|| own_rows(desk), part_rows));
    rows
}

/// Makes any change but a renaming, which needs a keyboard. A number moves `haste` times as far as usual.
pub(super) fn apply(desk: &mut Desk, change: Change, haste: f32) {
    let step = |numbers: &mut Numbers, field: &Field, steps: f32| {
        numbers.set(field, field.stepped(numbers.get(field), steps * haste));
    };
    match change {
        Change::Rename => {}
        Change::Select(index) => {
            desk.finish();
            desk.selected = index;
        }
        Change::Symmetry(symmetry) => desk.symmetry = symmetry,
        Change::Snap(snap) => desk.snap = snap,
        Change::Brush(reach) => desk.brush = reach,
        Change::Biome(biome) => desk.edit(|blueprint| blueprint.set_biome(biome)),
        Change::Step(field, steps) if desk.selected.is_some() => {
            desk.edit_selection(|part| step(&mut part.numbers, field, steps));
        }
        Change::Step(..) | Change::RunsOut(_) | Change::Waves(_) => {
            desk.edit(|blueprint| match (&mut blueprint.ground, change) {
                (Ground::Stage { numbers, .. }, Change::Step(field, steps)) => step(numbers, field, steps),
                (Ground::Stage { runs_out, .. }, Change::RunsOut(way)) => *runs_out = way,
                (Ground::Hall { waves, .. }, Change::Waves(hall)) => {
                    *waves = built_in()[hall].waves().unwrap_or_default().to_vec();
                }
                _ => {}
            });
        }
        Change::Stretch(is_stretched) => desk.edit_selection(|part| part.set_stretched(is_stretched)),
        Change::Copies(symmetry) => desk.edit_selection(|part| part.symmetry = symmetry),
        Change::Separate => {
            if let Some(index) = desk.selected {
                desk.edit(|blueprint| blueprint.separate(index));
            }
        }
        Change::Delete => {
            if let Some(index) = desk.selected {
                desk.delete(index);
            }
        }
    }
}
