//! Writes a TVFS directory whose paths are a prefix tree, as the game's are.

/// The paths in [`directory`].
pub(crate) const PATHS: [&str; 5] =
    ["units/foot.mdx", "units/footman/a.mdx", "units/orc.mdx", "art/fire/b.dds", "war3.w3mod"];

fn node(name: &[u8], value: u32) -> Vec<u8> {
    [name, &[0xff], &value.to_be_bytes()].concat()
}

fn folder(name: &[u8], children: &[Vec<u8>]) -> Vec<u8> {
    let children = children.concat();
    [node(name, 1 << 31 | (children.len() as u32 + 4)), children].concat()
}

pub(crate) fn directory() -> Vec<u8> {
    // A file of one part, one of two, and one that is deleted. Their keys are far enough in to need two bytes.
    let span = [0, 0, 0, 0, 0, 0, 0, 9, 1, 0];
    let spans = [&[1][..], &span, &[2], &span, &span, &[255]].concat();
    let [one_part, two_parts, deleted] = [0, 11, 32];
    let keys = vec![7; 300];

    // A name follows its length, and a 0 on either side of it is a slash.
    let foot =
        folder(b"\x04foot", &[node(b"\x04.mdx", one_part), folder(b"\x03man", &[node(b"\0\x05a.mdx", two_parts)])]);
    let units = folder(b"\x05units\0", &[foot, node(b"\x04gone", deleted), node(b"\x07orc.mdx", one_part)]);
    let paths = folder(b"", &[units, node(b"\x03art\x04fire\0\x05b.dds", one_part), node(b"\x0awar3.w3mod", one_part)]);

    let mut bytes = b"TVFS\x01\x26\x09\x09\0\0\0\0".to_vec();
    let mut at = 0x26;
    for table in [&paths, &spans, &keys] {
        bytes.extend([at, table.len() as u32].into_iter().flat_map(u32::to_be_bytes));
        at += table.len() as u32;
    }
    [bytes, vec![0, 4], paths, spans, keys].concat()
}
