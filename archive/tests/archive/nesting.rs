use cinderlock_archive::Archive;

use crate::build::{Map, zip};
use crate::{fixture, model, read};

#[test]
fn a_map_in_a_campaign_in_a_zip_is_a_folder() {
    let campaign = std::fs::read(fixture("camp_nested.w3n")).unwrap();
    let archive = Archive::from_bytes(zip(&[("Pack/Story.w3n", &campaign)])).unwrap();
    let hero = archive.list().into_iter().find(|name| name.ends_with("Hero.mdx")).unwrap();
    assert!(hero.starts_with("Pack/Story.w3n/") && hero.contains(".w3x/"), "{hero}");
    assert!(read(&archive, &hero.to_uppercase()).starts_with(b"MDLX"));
    assert_eq!(read(&archive, "Pack/Story.w3n"), campaign);
    assert_eq!(archive.resolve("Pack/Story.w3n/Lich.mdx"), None);
    assert!(archive.skipped().is_empty());
}

#[test]
fn a_campaign_without_its_list_still_gives_up_its_maps() {
    let map = Map::new(&[("Hero.mdx", model(100))]).bytes();
    let campaign = Archive::from_bytes(Map::new(&[("One.w3x", map)]).bytes()).unwrap();
    assert_eq!(campaign.list(), ["unnamed/0.w3x", "unnamed/0.w3x/unnamed/0.mdx"]);
    assert_eq!(read(&campaign, "unnamed/0.w3x/Hero.mdx"), model(100));
}

#[test]
fn an_archive_that_is_damaged_or_too_deep_is_skipped_with_the_cause() {
    let deep = (0..3).fold(zip(&[("a.mdx", "")]), |inner, _| zip(&[("a.zip", inner), ("a.mdx", vec![])]));
    let archive = Archive::from_bytes(zip(&[("a.zip", deep), ("b.w3x", b"junk".into())])).unwrap();
    assert!(archive.resolve("a.zip/a.zip/a.zip/a.mdx").is_some());
    let skipped = [
        "a.zip/a.zip/a.zip/a.zip: archives are opened only 3 deep; unpack it first",
        "b.w3x: this is not an MPQ, W3X, W3M or zip archive",
    ];
    assert_eq!(archive.skipped(), skipped);
}

#[test]
fn only_so_many_archives_and_bytes_are_opened() {
    let inner = zip(&[("a.mdx", "")]);
    let members: Vec<_> = (0..257).map(|number| (format!("{number:03}.zip"), &inner)).collect();
    let archive = Archive::from_bytes(zip(&members)).unwrap();
    assert_eq!(archive.skipped(), ["256.zip: only 256 archives are opened in one; unpack it first"]);

    let mut campaign = Map::new(&[("a.w3x", "a"), ("b.w3x", "b"), ("c.w3x", "c"), ("(listfile)", "a.w3x;b.w3x;c.w3x")]);
    campaign.blocks[..3].iter_mut().for_each(|block| block[2] = 200 << 20);
    let archive = Archive::from_bytes(campaign.bytes()).unwrap();
    assert_eq!(archive.skipped()[2], "c.w3x: only 512 MiB of archives are opened in one; unpack it first");
}
