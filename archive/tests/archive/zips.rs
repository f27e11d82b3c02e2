use cinderlock_archive::Archive;
use encoding_rs::{GBK, IBM866};

use crate::build::zip;
use crate::read;

/// Replaces each `from` in a zip, which is in both of a file's headers.
fn patch(bytes: &mut [u8], from: &[u8], to: &[u8]) {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..][..to.len()].copy_from_slice(to);
    }
}

#[test]
fn a_zip_lists_no_folders_or_hidden_files_and_no_name_leads_out() {
    let names = ["Pack/", r"Pack\Hero.mdx", "../Up.mdx", "C:/Drive.mdx", "__MACOSX/Pack/Hero.mdx", "Pack/._Hero.mdx"];
    let archive = Archive::from_bytes(zip(&names.map(|name| (name, name)))).unwrap();
    assert_eq!(archive.list(), ["Drive.mdx", "Pack/Hero.mdx", "Up.mdx"]);
    assert_eq!(archive.resolve("pack/HERO.mdx").unwrap(), "Pack/Hero.mdx");
    assert_eq!(read(&archive, "up.mdx"), b"../Up.mdx");
}

#[test]
fn a_name_in_a_legacy_code_page_is_listed_as_text() {
    for (code_page, name) in [(GBK, "模型/法师.blp"), (IBM866, "Модели/Герой.blp")] {
        let stored = code_page.encode(name).0;
        let placeholder = "?".repeat(stored.len());
        let mut bytes = zip(&[(&placeholder, "skin")]);
        patch(&mut bytes, placeholder.as_bytes(), &stored);
        let archive = Archive::from_bytes(bytes).unwrap();
        assert_eq!(archive.list(), [name]);
        assert_eq!(read(&archive, &stored.iter().copied().map(char::from).collect::<String>()), b"skin");
    }
}

#[test]
fn a_file_that_is_huge_or_lies_about_its_size_is_refused() {
    let refusal = |size: u32| {
        let mut bytes = zip(&[("a", [0; 77_777])]);
        patch(&mut bytes, &77_777_u32.to_le_bytes(), &size.to_le_bytes());
        Archive::from_bytes(bytes).unwrap().read("a").unwrap_err().to_string()
    };
    assert_eq!(refusal(257 << 20), "it is larger than the limit of 256 MiB");
    assert!(refusal(10).starts_with("it is damaged: "));
}
