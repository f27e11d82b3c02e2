//! Our own substitutes for the textures that come with Warcraft III, which most downloaded models name and lack.
//!
//! The choice goes by the words in a path. It is a guess, to be made only after the real file has been looked for.

mod tables;
#[cfg(test)]
mod tests;
mod words;

use tables::{COLOURS, EFFECT_FOLDERS, FAMILIES, Family, NAMED, OWNER_FOLDERS, SKIN_WORDS, TEAM_COLOURS, WHITE};
use words::Words;

/// What to draw in place of a missing texture.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Substitute {
    /// The name of a PNG with straight alpha, for [`file`](crate::file).
    pub picture: &'static str,
    /// What to multiply the picture's red, green and blue by, as they are stored. Each is from 0 to 1.
    pub tint: [f32; 3],
}

/// A model has room for a path of this many bytes.
const LONGEST_PATH: usize = 260;

/// A name may have this many letters that are in no word, as `Star5tga` does, and still be all about its words.
const STRAY_LETTERS: usize = 3;

/// The substitute for the texture at `path`, whatever its letter case, slashes and extension.
///
/// There is none for a skin, which is painted for the mesh of one unit, building or doodad, or for a name that
/// suggests nothing.
pub fn substitute(path: &str) -> Option<Substitute> {
    if path.len() > LONGEST_PATH {
        return None;
    }
    let path = path.trim().to_ascii_lowercase();
    let mut folders: Vec<&str> = path.split(['\\', '/']).collect();
    let file = folders.pop().unwrap_or_default();
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let parent = folders.last().copied().unwrap_or_default();
    let is_under = |names: &[&str]| folders.iter().any(|folder| names.contains(folder));

    if let Some(substitute) = team_texture(stem) {
        return Some(substitute);
    }
    if let Some(&(_, picture, tint)) = NAMED.iter().find(|(name, ..)| *name == stem) {
        return Some(Substitute { picture, tint });
    }
    if ["_diffuse", "_normal", "_orm", "_emissive"].iter().any(|map| stem.ends_with(map)) {
        return None;
    }
    if is_under(&["commandbuttons", "commandbuttonsdisabled", "passivebuttons"]) || stem.starts_with("btn") {
        return None;
    }

    // An owner's name says nothing of the picture: `LightningLizard\LightningLizardBlue` is no bolt.
    let is_owned = is_under(OWNER_FOLDERS);
    let words = Words::of(if is_owned { stem.trim_start_matches(parent) } else { stem });
    let skin_like = is_owned || words.has_any(SKIN_WORDS);
    let among_effects = is_under(EFFECT_FOLDERS);
    let is_trusted = !skin_like && (among_effects || words.stray_letters <= STRAY_LETTERS);

    match nearest(&words, is_trusted) {
        Some(substitute) => Some(substitute),
        None if skin_like => None,
        None if among_effects => by_folder(parent, &words),
        None => plain_colour(&words),
    }
}

/// The first family that the words suggest. Unless the name `is_trusted` to be an effect's, only a sure word counts.
fn nearest(words: &Words, is_trusted: bool) -> Option<Substitute> {
    let suggested = |family: &&Family| words.has_any(family.sure) || is_trusted && words.has_any(family.likely);
    let family = FAMILIES.iter().find(suggested)?;
    let variant = family.variants.iter().find(|(word, _)| words.has_any(&[word]));
    let picture = variant.map_or(family.picture, |&(_, picture)| picture);
    // A tint would darken the white that makes a modulating picture's edge vanish, or spoil one that has its colours.
    let keeps_colour = ["stock-mod-", "stock-clouds-fire", "stock-ember", "stock-lava"];
    if keeps_colour.iter().any(|start| picture.starts_with(start)) {
        return Some(Substitute { picture, tint: WHITE });
    }
    let brightness = if words.has_any(&["dim", "faded", "dark"]) { 0.6 } else { 1.0 };
    Some(Substitute { picture, tint: colour(words).unwrap_or(family.tint).map(|channel| channel * brightness) })
}

fn by_folder(folder: &str, name: &Words) -> Option<Substitute> {
    let mut words = Words::of(folder);
    words.known.extend(&name.known);
    plain_colour(name).or_else(|| nearest(&words, !words.has_any(SKIN_WORDS)))
}

fn colour(words: &Words) -> Option<[f32; 3]> {
    COLOURS.iter().find(|(names, _)| words.has_any(names)).map(|&(_, tint)| tint)
}

/// A name that is only a colour, such as `Black32`.
fn plain_colour(words: &Words) -> Option<Substitute> {
    let tint = if words.known == ["black"] { [0.0; 3] } else { colour(words)? };
    (words.stray_letters == 0 && words.known.len() == 1).then_some(Substitute { picture: "stock-plain.png", tint })
}

/// `TeamColor03`, `TeamGlow06` and the like, which a model names to keep one team's colour.
fn team_texture(stem: &str) -> Option<Substitute> {
    [("teamcolor", "stock-plain.png"), ("teamglow", "stock-halo.png")].into_iter().find_map(|(start, picture)| {
        let team: usize = stem.strip_prefix(start)?.parse().ok()?;
        Some(Substitute { picture, tint: TEAM_COLOURS.get(team).copied().unwrap_or([0.3; 3]) })
    })
}
