//! The least of TrueType that a renderer needs.

use glam::Vec2;

use super::Glyph;

const UNITS: f32 = 10.0;
const EM: i32 = 1024;
const ASCENT: i32 = 930;
const DESCENT: i32 = -260;

fn shorts(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

fn longs(values: impl IntoIterator<Item = usize>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u32).to_be_bytes()).collect()
}

/// A glyph's entry in the `glyf` table, and its left side bearing.
fn outline(Glyph { parts, .. }: &Glyph) -> (Vec<u8>, i32) {
    // TrueType winds clockwise, and its baseline is under the nib.
    let points: Vec<_> = parts
        .iter()
        .flat_map(|part| part.iter().rev())
        .map(|point| ((point + Vec2::Y * 4.0) * UNITS).as_ivec2())
        .collect();
    let Some((min, max)) = points.iter().map(|&point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    else {
        return (Vec::new(), 0);
    };
    let mut ends = Vec::new();
    let mut end = -1;
    for part in parts {
        end += part.len() as i32;
        ends.push(end);
    }
    let steps = |axis: usize| {
        let previous = [0].into_iter().chain(points.iter().map(|point| point[axis]));
        shorts(points.iter().zip(previous).map(|(point, previous)| point[axis] - previous))
    };
    let head = shorts([parts.len() as i32, min.x, min.y, max.x, max.y].into_iter().chain(ends).chain([0]));
    let mut bytes = [head, vec![1; points.len()], steps(0), steps(1)].concat();
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    (bytes, min.x)
}

/// `letters` are in the order of their code points, from the space.
pub(super) fn font(name: &str, letters: &[(char, Glyph)]) -> Vec<u8> {
    let glyphs: Vec<&Glyph> = [&letters[0].1].into_iter().chain(letters.iter().map(|(_, glyph)| glyph)).collect();
    let (outlines, bearings): (Vec<_>, Vec<_>) = glyphs.iter().map(|glyph| outline(glyph)).unzip();
    let mut offsets = vec![0];
    let mut offset = 0;
    for outline in &outlines {
        offset += outline.len();
        offsets.push(offset);
    }
    let ranges = letters.iter().zip(1..).flat_map(|((letter, _), index)| [*letter as usize, *letter as usize, index]);
    let count = glyphs.len() as i32;
    let name = shorts(name.encode_utf16().map(i32::from));
    let tables = [
        (
            b"cmap",
            [
                shorts([0, 1, 3, 10, 0, 12, 12, 0]),
                longs([16 + 12 * letters.len(), 0, letters.len()].into_iter().chain(ranges)),
            ]
            .concat(),
        ),
        (b"glyf", outlines.concat()),
        (
            b"head",
            shorts([
                1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM, 0, 0, 0, 0, 0, 0, 0, 0, 0, DESCENT, EM, ASCENT, 0, 8, 2, 1, 0,
            ]),
        ),
        (b"hhea", shorts([1, 0, ASCENT, DESCENT, 0, EM, 0, 0, EM, 1, 0, 0, 0, 0, 0, 0, 0, count])),
        (
            b"hmtx",
            shorts(glyphs.iter().zip(bearings).flat_map(|(glyph, bearing)| [(glyph.advance * UNITS) as i32, bearing])),
        ),
        (b"loca", longs(offsets)),
        (b"maxp", shorts([1, 0, count, 512, 64, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0])),
        (b"name", [shorts([0, 1, 18, 3, 1, 0x409, 1, name.len() as i32, 0]), name].concat()),
    ];
    let mut directory = shorts([1, 0, tables.len() as i32, 128, 3, 0]);
    let mut body = Vec::new();
    let start = directory.len() + 16 * tables.len();
    for (tag, mut table) in tables {
        let length = table.len();
        table.resize(length.next_multiple_of(4), 0);
        let sum = table.as_chunks().0.iter().fold(0_u32, |sum, word| sum.wrapping_add(u32::from_be_bytes(*word)));
        directory.extend(tag.iter().copied().chain(longs([sum as usize, start + body.len(), length])));
        body.extend(table);
    }
    [directory, body].concat()
}
