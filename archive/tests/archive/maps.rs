use cinderlock_archive::Archive;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::build::Map;
use crate::{fixture, model, open, read};

/// The models in `methods.w3x` and `unlisted.w3x`, in the order of their blocks.
const METHODS: [&str; 10] =
    ["zlib", "pkware", "bzip2", "imploded", "huffman", "checksums", "encrypted", "all", "single", "raw"];

fn expected(method: &str) -> Vec<u8> {
    model(if method == "raw" { 4203 } else { 9001 })
}

#[test]
fn every_way_of_storing_a_file_is_read_under_any_letter_case() {
    let map = open("methods.w3x");
    for method in METHODS {
        assert!(map.list().contains(&format!("Units/{method}.mdx")));
        assert!(read(&map, &format!("uNITS/{method}.MDX")) == expected(method), "{method}");
    }
    assert_eq!(read(&map, "empty.txt"), b"");
    assert_eq!(map.list().len(), METHODS.len() + 1);
    for absent in ["", "zlib.mdx", "unnamed/0.mdx"] {
        assert_eq!(map.resolve(absent), None);
        assert_eq!(map.read(absent).unwrap_err().to_string(), "not found");
    }
}

#[test]
fn unlisted_models_are_found_by_content_and_their_keys_recovered() {
    let map = open("unlisted.w3x");
    assert_eq!(map.list().len(), METHODS.len());
    for (block, method) in METHODS.into_iter().enumerate() {
        assert!(read(&map, &format!("unnamed/{block}.mdx")) == expected(method), "{method}");
    }
    assert!(read(&map, "Units/all.mdx") == expected("all"));
}

#[test]
fn sounds_come_out_as_stormlib_unpacks_them() {
    let map = open("sounds.w3x");
    let checksums = ["mono.wav", "stereo.wav"].map(|name| format!("{:x}", md5::compute(read(&map, name))));
    assert_eq!(checksums, ["b4eff04c8aa45c5ec2914a1c05a517a6", "59b12534d9f9eccd9ddfe5634895abd3"]);
}

#[test]
fn maps_with_checksums_encryption_or_part_of_a_list_give_all_their_models() {
    for (name, count) in
        [("crc_stormlib.w3x", 1), ("crypt_nolist.w3x", 1), ("partial_list.w3x", 2), ("name_utf8.w3x", 1)]
    {
        let map = open(name);
        let models: Vec<_> = map.list().into_iter().filter(|name| name.ends_with(".mdx")).collect();
        assert_eq!(models.len(), count, "{name}");
        assert!(models.iter().all(|model| read(&map, model).starts_with(b"MDLX")));
    }
}

#[test]
fn a_sector_that_does_not_match_its_checksum_is_refused() {
    let sound = std::fs::read(fixture("methods.w3x")).unwrap();
    let mut refusals = 0;
    for at in (600..sound.len()).step_by(97) {
        let mut bytes = sound.clone();
        bytes[at] ^= 4;
        // PKWARE has no checksum of its own.
        match Archive::from_bytes(bytes).unwrap().read("Units/checksums.mdx") {
            Ok(bytes) => assert!(bytes == model(9001), "at {at}"),
            Err(error) => refusals += usize::from(error.to_string().ends_with("does not match its checksum")),
        }
    }
    assert!(refusals > 3);
}

#[test]
fn the_lists_of_imports_name_what_the_list_file_does_not() {
    let imports = b"\x01\0\0\0\x03\0\0\0\x05Short.mdx\0\x0dArt\\Long.mdx\0\0Zero.mdx\0";
    let names = [r"war3mapImported\Short.mdx", r"Art\Long.mdx", "Zero.mdx"];
    let mut members = names.map(|name| (name, model(100))).to_vec();
    members.push(("war3map.imp", imports.into()));
    let map = Archive::from_bytes(Map::new(&members).bytes()).unwrap();
    assert_eq!(map.list(), ["Art/Long.mdx", "Zero.mdx", "war3mapImported/Short.mdx"]);
}

#[test]
fn names_in_any_code_page_are_listed_as_text_and_found_however_a_model_spells_them() {
    let names = [
        (UTF_8, "Модели/Герой.mdx"),
        (GBK, "英雄.mdx"),
        (GBK, "模型/剑圣.mdx"),
        (GBK, "火球.mdx"),
        (WINDOWS_1251, "Герой.mdx"),
        (WINDOWS_1251, "war3mapImported/меч.mdx"),
        (BIG5, "英雄模型.mdx"),
        (EUC_KR, "마법사.mdx"),
        (SHIFT_JIS, "ソード.mdx"),
        (WINDOWS_1252, "Jäger.mdx"),
    ];
    let mut misread = Vec::new();
    for (code_page, name) in names {
        let stored = code_page.encode(&name.replace('/', r"\")).0.into_owned();
        let members = [(&stored[..], &model(100)), (b"(listfile)", &stored)];
        let listed = Archive::from_bytes(Map::new(&members).bytes()).unwrap();
        if listed.list() != [name] {
            misread.push((name, listed.list()));
            continue;
        }
        assert_eq!(read(&listed, &name.to_uppercase()), model(100));
        let unlisted = Archive::from_bytes(Map::new(&members[..1]).bytes()).unwrap();
        assert_eq!(read(&unlisted, name), model(100));
        assert_eq!(read(&unlisted, &stored.iter().copied().map(char::from).collect::<String>()), model(100));
    }
    assert_eq!(misread, []);
    assert_eq!(open("names.w3x").list(), ["法师/英雄.mdx"]);
    assert_eq!(read(&open("names.w3x"), "法师/英雄.mdx"), b"MDLXVERS");
}

#[test]
fn what_is_not_a_sound_archive_is_refused_with_the_cause() {
    let refusal = |bytes: &[u8]| Archive::from_bytes(bytes.into()).unwrap_err().to_string();
    for junk in [&b""[..], b"MDLX", &[0; 70_000]] {
        assert_eq!(refusal(junk), "this is not an MPQ, W3X, W3M or zip archive");
    }
    for start in [b"Rar!", b"7z\xbc\xaf"] {
        assert_eq!(refusal(start), "RAR and 7z archives cannot be read; unpack it first");
    }
    for cut in [&std::fs::read(fixture("methods.w3x")).unwrap()[..2000], b"PK\x03\x04"] {
        assert!(refusal(cut).starts_with("the archive is cut short or damaged: "));
    }
    assert_eq!(Archive::open(&fixture("flat")).unwrap_err().to_string(), "this is not a file");
}
