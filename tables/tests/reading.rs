//! Layers are merged, read and printed, and each fault has its place.

use std::collections::BTreeMap;

use cinderlock_tables::{Count, MAX_FILE_BYTES, Node, Number, Reader, SourceFile, to_toml};
use serde::Deserialize;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Zoo {
    pens: BTreeMap<String, Pen>,
    keepers: Vec<Keeper>,
    hours: Vec<u32>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Pen {
    #[serde(with = "Number::<1, 100>")]
    size: f32,
    #[serde(rename = "*")]
    animal: Animal,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename = "animal", rename_all = "snake_case")]
enum Animal {
    SeaLion,
    Goat {
        #[serde(with = "Count::<0, 2>")]
        horns: u32,
    },
}

#[derive(Debug, PartialEq, Deserialize)]
struct Keeper {
    name: String,
    #[serde(default)]
    age: u32,
}

const BASE: &str = "\
hours = [9, 17]         # when it is open

# The goats.
[pens.pit]
size = 10
animal = \"goat\"
horns = 2

[[keepers]]
name = \"Ada\"
age = 30
";

/// The files are called by their index.
fn merged(layers: &[&str], reader: &mut Reader) -> Option<Node> {
    let mut tree = reader.parse(SourceFile::new("0", layers[0]))?;
    for (index, &text) in layers.iter().enumerate().skip(1) {
        let layer = reader.parse(SourceFile::new(index.to_string(), text))?;
        tree.merge(layer, reader);
    }
    Some(tree)
}

fn read(layers: &[&str]) -> Result<Zoo, Vec<String>> {
    let mut reader = Reader::default();
    let zoo = merged(layers, &mut reader).and_then(|tree| reader.read(&tree, &[]));
    reader.finish(zoo).map(|(zoo, _)| zoo).map_err(|faults| faults.all().iter().map(ToString::to_string).collect())
}

#[test]
fn tables_merge_by_key_named_lists_by_name_and_other_lists_are_replaced() {
    let layer = "hours = [8]\npens.'The Pit'.horns = 1\nkeepers = [{ name = 'Bo' }, { name = 'ADA', age = 31 }]";
    let zoo = read(&[BASE, layer]).unwrap();
    assert_eq!(zoo.hours, [8]);
    assert_eq!(zoo.pens, [("pit".into(), Pen { size: 10.0, animal: Animal::Goat { horns: 1 } })].into());
    assert_eq!(zoo.keepers, [("Ada", 31), ("Bo", 0)].map(|(name, age)| Keeper { name: name.into(), age }));
}

#[test]
fn a_variant_is_found_however_it_is_spelt() {
    for name in ["sea_lion", "Sea Lion", "SEA-LION"] {
        let zoo = read(&[&format!("pens.pool = {{ size = 2.5, animal = '{name}' }}")]).unwrap();
        assert_eq!(zoo.pens["pool"].animal, Animal::SeaLion);
    }
}

#[test]
fn every_fault_is_given_with_the_file_and_the_place_where_it_was_written() {
    let faults = read(&[&BASE.replace("30", "'old'"), "[pens.pit]\nhorns = 1.5\nsise = 3"]).unwrap_err();
    let places = Vec::from_iter(faults.iter().map(|fault| fault.rsplit_once(": ").unwrap().0));
    assert!(places[0].starts_with("0: line 11, column 7"), "{faults:?}");
    assert!(faults.contains(&"1: line 2, column 9: 1.5 is not a whole number".into()), "{faults:?}");
    assert!(
        faults.contains(&"1: line 3, column 1: there is no key `sise`; the nearest is `size`".into()),
        "{faults:?}"
    );
}

#[test]
fn each_line_that_is_not_toml_gets_one_fault() {
    let faults = read(&["a = 1,5\nb = 2\nc = “x”\nd = –3"]).unwrap_err();
    assert_eq!(faults.len(), 3, "{faults:?}");
    for (fault, cause) in faults.iter().zip(["write 1.5", "curly quote", "typographic dash"]) {
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn one_key_in_two_spellings_is_refused() {
    let faults = read(&[BASE, "pens.pit.size = 2\npens.Pit.size = 3"]).unwrap_err();
    assert_eq!(faults, ["1: line 2, column 6: `Pit` is in this file twice"]);
}

#[test]
fn a_flood_of_faults_a_huge_file_and_deep_nesting_are_cut_short() {
    let flood = String::from_iter((0..5000).map(|number| format!("key_{number} = 1\n")));
    assert_eq!(read(&[&flood]).unwrap_err().len(), 50);
    assert!(read(&[&" ".repeat(MAX_FILE_BYTES + 1)]).unwrap_err()[0].ends_with("the limit of 4 MiB"));
    for deep in ["hours = ".to_owned() + &"[".repeat(100_000), "a.".repeat(100_000) + "a = 1"] {
        assert!(read(&[&deep]).is_err());
    }
}

#[test]
fn a_flood_of_repeats_of_one_large_table_is_cut_short() {
    let keys = String::from_iter((0..30_000).map(|number| format!("key_{number} = 1\n")));
    let ada = "[[keepers]]\nname = 'Ada'\n";
    let faults = read(&[BASE, &format!("{ada}{keys}{}", ada.repeat(30_000))]).unwrap_err();
    assert_eq!(faults.len(), 50);
    assert!(faults[0].ends_with("`Ada` is in this file twice"), "{}", faults[0]);
}

#[test]
fn a_slip_in_a_forgiven_file_is_a_warning() {
    let mut reader = Reader::default();
    let tree = merged(&["hours = [9,5, 17]"], &mut reader).unwrap();
    assert!(reader.clone().finish(Some(())).is_err());
    reader.forgive(tree.span);
    let ((), warnings) = reader.finish(Some(())).unwrap();
    assert!(warnings[0].cause.contains("write 9.5"));
}

#[test]
fn a_merged_tree_is_printed_with_the_comments_of_its_files() {
    let mut reader = Reader::default();
    let tree = merged(&[BASE, "hours = [10, 16]"], &mut reader).unwrap();
    assert_eq!(to_toml(&tree, reader.sources()), BASE.replace("[9, 17] ", "[10, 16]"));
}
