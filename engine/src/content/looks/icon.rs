//! Icons: a picture from a file, or strokes, which are painted at any size.

use std::fmt;
use std::sync::Arc;

use cinderlock_mdx::Image;
use cinderlock_tables::{AtMost, inline_schema};
use image::{RgbaImage, imageops};
use schemars::json_schema;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::stroke::{Outline, Stroke};

const MAX_STROKES: usize = 32;
/// The points of all an icon's outlines. It bounds the time that painting one takes.
const MAX_POINTS: usize = 4096;
/// A picture is kept as a square with a side of at most this.
const MAX_PICTURE_SIDE: u32 = 256;

#[derive(Clone)]
pub(crate) enum Icon {
    Strokes(Arc<[Outline]>),
    /// An index into the looks' pictures.
    Picture(usize),
}

impl<'de> Deserialize<'de> for Icon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(IconVisitor)
    }
}

struct IconVisitor;

impl<'de> Visitor<'de> for IconVisitor {
    type Value = Icon;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a file's name, or a list of strokes")
    }

    /// A file's name has been replaced by its index.
    fn visit_i64<E: de::Error>(self, index: i64) -> Result<Icon, E> {
        Ok(Icon::Picture(index as usize))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Icon, A::Error> {
        let strokes = AtMost::<MAX_STROKES, Outline>::deserialize(de::value::SeqAccessDeserializer::new(items))?;
        if strokes.iter().flat_map(|outline| &outline.paths).map(Vec::len).sum::<usize>() > MAX_POINTS {
            return Err(de::Error::custom(format!("with its curves and copies, an icon has over {MAX_POINTS} points")));
        }
        Ok(Icon::Strokes(strokes.into()))
    }
}

inline_schema!([] Icon, |generator| {
    json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<AtMost<MAX_STROKES, Stroke>>()] })
});

/// Premultiplies `image`, and sets it in the middle of a square that is no larger than an icon need be.
pub(super) fn square_picture(image: &Image) -> RgbaImage {
    let mut picture = RgbaImage::new(image.width(), image.height());
    for (pixel, &[red, green, blue, alpha]) in picture.pixels_mut().zip(image.pixels()) {
        let cover = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
        pixel.0 = [cover(red), cover(green), cover(blue), alpha];
    }
    let longest = image.width().max(image.height());
    let side = longest.min(MAX_PICTURE_SIDE);
    let [width, height] = [image.width(), image.height()].map(|length| (length * side / longest).max(1));
    if side < longest {
        picture = imageops::thumbnail(&picture, width, height);
    }
    let mut square = RgbaImage::new(side, side);
    imageops::replace(&mut square, &picture, ((side - width) / 2).into(), ((side - height) / 2).into());
    square
}
