//! Finding, converting and playing what people download.

use cinderlock_mdx::{Image, Model, PopcornEmitter};

use crate::mpq::{MAP_HEADER_BYTES, map};
use crate::run::Folder;
use crate::samples::{texture, warlock, wizard, zip};

/// The width of each texture file that `model info` finds, or 0.
#[track_caller]
fn widths(folder: &Folder, arguments: &str) -> Vec<u32> {
    let info = folder.output(&format!("model info {arguments}"));
    let rows = info.lines().skip_while(|line| *line != "Textures").take_while(|line| !line.is_empty());
    // A file's row ends in `(WIDTH × HEIGHT, SOURCE)` or in `(missing)`.
    let statuses = rows.filter_map(|row| row.split_once(" (")).map(|(_, status)| status);
    statuses.map(|status| status.split_once(' ').map_or(0, |(width, _)| width.parse().unwrap())).collect()
}

#[test]
fn textures_are_found_by_path_by_name_in_any_case_and_under_other_extensions() {
    let folder = Folder::new();
    let names = [r"Units\Hero\a.blp", r"C:\Art\b.blp", "Textures/c.tif", "d.blp", r"Textures\e.blp", r"Textures\f.blp"];
    folder.write("mine/hero.mdx", wizard(&names));
    let files = ["mine/units/HERO/A.BLP", "mine/B.blp", "mine/C.dds", "mine/skins/red/d.blp", "game/textures/e.blp"];
    // What came with the model wins, and a whole path wins over a bare name.
    for (width, name) in (1..).zip(files.iter().chain(&["mine/a.blp", "game/d.blp"])) {
        folder.write(name, texture(width));
    }
    assert_eq!(widths(&folder, "mine/hero.mdx"), [1, 2, 3, 4, 0, 0]);
    assert_eq!(widths(&folder, "mine/hero.mdx --assets game"), [1, 2, 3, 4, 5, 0]);
}

#[test]
fn a_texture_named_in_a_legacy_code_page_is_found() {
    let folder = Folder::new();
    let mut model = wizard(&["????.blp"]);
    let name = model.windows(8).position(|window| window == b"????.blp").unwrap();
    model[name..][..4].copy_from_slice(&encoding_rs::GBK.encode("法师").0);
    folder.write("mage.mdx", model);
    folder.write("法师.blp", texture(7));
    assert_eq!(widths(&folder, "mage.mdx"), [7]);
}

#[test]
fn no_path_reaches_outside_the_places_given() {
    let folder = Folder::new();
    folder.write("secret.blp", texture(1));
    let model = wizard(&[r"..\secret.blp", folder.path("secret.blp").to_str().unwrap(), "link.blp", "out/secret.blp"]);
    folder.write("mine/hero.mdx", &model);
    folder.write("mine/hero.zip", zip(&[("../hero.mdx", &model)]));
    #[cfg(unix)]
    for (link, target) in [("mine/link.blp", "../secret.blp"), ("mine/out", "..")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    assert_eq!(widths(&folder, "mine/hero.mdx"), [0; 4]);
    assert_eq!(widths(&folder, "mine/hero.zip"), [0; 4]);
    assert_eq!(widths(&folder, "mine/hero.mdx --assets .")[..2], [1, 1]);
}

#[test]
fn what_is_missing_damaged_or_not_drawn_gets_one_warning_each() {
    let folder = Folder::new();
    let mut model = Model::read(&wizard(&["gone.blp", "GONE.blp", "cut.blp"])).unwrap().model;
    model.version = 1000;
    model.popcorn_emitters.push(PopcornEmitter::default());
    folder.write("hero.mdx", model.to_mdx().unwrap());
    folder.write("cut.blp", &texture(4)[..200]);
    let info = folder.json("model info hero.mdx --json");
    let [gone, cut, undrawn] = &info["warnings"].as_array().unwrap()[..] else { panic!("{}", info["warnings"]) };
    assert_eq!([gone, undrawn], ["texture gone.blp: not found; it gets a stand-in", "not drawn: popcorn effects"]);
    assert!(cut.as_str().unwrap().contains("cut.blp: byte 156: "), "{cut}");
}

#[test]
fn a_zip_gives_its_unit_and_not_its_portrait_or_missile() {
    let folder = Folder::new();
    let hero = wizard(&[r"Textures\skin.blp"]);
    let missile = Model::new("missile").to_mdx().unwrap();
    let members: [(&str, &[u8]); 5] = [
        ("Pack/Bolt.mdx", &missile),
        ("Pack/Hero/A_Portrait.mdx", &hero),
        ("Pack/Hero/Hero.mdx", &hero),
        ("Pack/textures/Skin.blp", &texture(3)),
        ("__MACOSX/Pack/._Bolt.mdx", b"stub"),
    ];
    folder.write("pack.zip", zip(&members));
    assert_eq!(folder.output("model list pack.zip"), "Pack/Bolt.mdx\nPack/Hero/A_Portrait.mdx\nPack/Hero/Hero.mdx\n");
    assert!(folder.output("model info pack.zip").lines().next().unwrap().contains("Hero.mdx: "));
    assert_eq!(widths(&folder, r"pack\hero\HERO.mdl --archive pack.zip"), [3]);
    assert!(folder.refusal("model info Lich.mdx --archive pack.zip").contains("pack.zip: there is no Lich.mdx in it"));
}

#[test]
fn the_games_folder_gives_a_model_by_name_and_its_patch_overrides() {
    let folder = Folder::new();
    let unit = r"Units\Creeps\Wizard\Wizard.mdx";
    let skin = r"Textures\Skin.blp";
    let cape = r"Textures\Cape.blp";
    let listfile = format!("{unit}\r\n{skin}\r\n");
    let base = [
        (unit, &wizard(&[skin, cape])[..]),
        (skin, &texture(1)),
        (cape, &texture(2)),
        ("(listfile)", listfile.as_bytes()),
    ];
    folder.write("game/war3.mpq", map(&base));
    folder.write("game/War3Patch.mpq", map(&[(skin, &texture(5))]));
    assert_eq!(widths(&folder, "wizard --assets game"), [5, 2]);
    assert_eq!(folder.output("model list game/war3.mpq"), "Units/Creeps/Wizard/Wizard.mdx\n");
}

#[test]
fn a_map_without_its_list_still_gives_up_its_models() {
    let folder = Folder::new();
    folder.write(
        "locked.w3x",
        map(&[(r"war3mapImported\skin.blp", &texture(6)), ("hidden.mdx", &wizard(&["skin.blp"]))]),
    );
    assert_eq!(folder.output("model list locked.w3x"), "unnamed/1.mdx\n");
    assert_eq!(widths(&folder, "unnamed/1.mdx --archive locked.w3x"), [6]);
}

#[test]
fn a_damaged_archive_is_read_or_refused_and_never_crashes() {
    let folder = Folder::new();
    let members: [(&str, &[u8]); 2] = [("a.mdx", &Model::new("a").to_mdx().unwrap()), ("(listfile)", b"a.mdx")];
    let mut random = fastrand::Rng::with_seed(1);
    let mut refusals = 0;
    for mut bytes in [map(&members), zip(&members)].iter().cycle().take(200).cloned() {
        let start = if bytes.starts_with(b"PK") { 0 } else { MAP_HEADER_BYTES };
        let at = random.usize(start..bytes.len());
        bytes[at] = random.u8(..);
        if random.u8(..8) == 0 {
            bytes.truncate(at);
        }
        folder.write("bad.w3x", &bytes);
        let output = folder.cinderlock("model info bad.w3x").output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        let refused = output.status.code() == Some(1) && message.lines().count() == 1 && message.contains("bad.w3x");
        let tells_of_a_loss =
            |line: &str| line.contains("bad.w3x: it is cut short") || line.contains("is taken, and not a.mdx");
        let is_read = output.status.success() && message.lines().all(tells_of_a_loss);
        assert!(refused || is_read, "at {at}: {message}");
        refusals += usize::from(refused);
    }
    assert!(refusals > 20, "the damage did nothing");
}

#[test]
fn conversion_goes_there_and_back_and_a_refusal_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("skin.blp", texture(9));
    for step in ["builtin:warlock a.MDL", "a.MDL b.mdx", "skin.blp skin.png", "skin.png again.blp"] {
        folder.output(&format!("model convert {step}"));
    }
    let read = |name| std::fs::read(folder.path(name)).unwrap();
    assert_eq!(read("b.mdx"), cinderlock_assets::file("warlock.mdx").unwrap());
    assert_eq!(Image::read(&read("again.blp")), Image::read(&texture(9)));
    assert!(folder.refusal("model convert skin.blp b.mdx").contains("skin.blp: line 1, column 1: this is not a model"));
    assert!(folder.refusal("model convert b.mdx b.obj").contains("b.obj: the name must end in"));
    assert_eq!(Model::read(&read("b.mdx")).unwrap().model, warlock());
}

#[test]
fn a_model_never_changes_the_fight() {
    let folder = Folder::new();
    let mut giant = warlock();
    for position in giant.geosets.iter_mut().flat_map(|geoset| &mut geoset.positions) {
        *position *= 40.0;
    }
    giant.sequences.clear();
    folder.write("giant.mdl", giant.to_mdl().unwrap());
    let [plain, dressed] = ["", "--model giant.mdl"].map(|model| {
        folder.output(&format!("play --headless --size 32x32 --frames 300 --trace trace {model}"));
        folder.trace().last().unwrap()["seats"][0].clone()
    });
    assert!(plain["model"].as_str().unwrap().starts_with("warlock") && dressed["model"] == "giant");
    assert!(["pos", "hp", "cooldown"].iter().all(|field| plain[field] == dressed[field]));
}
