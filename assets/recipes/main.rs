//! Bakes every model, texture and sound into the crate for its kind, and the example pack's into `example/`.
//!
//! Given arguments, it runs only the recipes whose names begin with one of them.

mod effects;
mod events;
mod example;
mod foes;
mod ground;
mod lettering;
mod materials;
mod parts;
mod podium;
mod scenery;
mod sounds;
mod stock;
#[cfg(test)]
mod tests;
mod tools;
mod warlock;

use std::error::Error;
use std::io::Cursor;
use std::path::Path;

use cinderlock_mdx::{Image, Model};
use ground::{hazards, inlays, pavings, rock};
use tools::synth::RATE;
use warlock::variants;

#[derive(Clone, Copy)]
enum Recipe {
    Model(fn() -> (Model, Image)),
    Event(&'static Model),
    Warlock(fn() -> warlock::Character),
    Picture(fn() -> Image),
    Paving(pavings::Paving),
    Sound(fn() -> Vec<i16>),
    /// A sound that is kept at half the rate.
    DullSound(fn() -> Vec<i16>),
    Font(fn() -> Vec<u8>),
}

const RECIPES: &[(&str, Recipe)] = &[
    ("scuttler", Recipe::Model(foes::scuttler)),
    ("spitter", Recipe::Model(foes::spitter)),
    ("brute", Recipe::Model(foes::brute)),
    ("bomber", Recipe::Model(foes::bomber)),
    ("colossus", Recipe::Model(foes::colossus)),
    ("broodmother", Recipe::Model(foes::broodmother)),
    ("tyrant", Recipe::Model(foes::tyrant)),
    ("shieldback", Recipe::Model(foes::shieldback)),
    ("rime_totem", Recipe::Model(foes::rime_totem)),
    ("rime_queen", Recipe::Model(foes::rime_queen)),
    ("blinker", Recipe::Model(foes::blinker)),
    ("star_eater", Recipe::Model(foes::star_eater)),
    ("wall", Recipe::Model(scenery::wall)),
    ("warlock", Recipe::Warlock(variants::prince)),
    ("warlock-hat", Recipe::Warlock(variants::hat)),
    ("warlock-horns", Recipe::Warlock(variants::horns)),
    ("warlock-hood", Recipe::Warlock(variants::hood)),
    ("warlock-sun", Recipe::Warlock(variants::sun)),
    ("warlock-wings", Recipe::Warlock(variants::wings)),
    ("obelisk", Recipe::Model(scenery::obelisk)),
    ("crystal", Recipe::Model(scenery::crystal)),
    ("rib", Recipe::Model(scenery::rib)),
    ("brazier", Recipe::Model(scenery::brazier)),
    ("column", Recipe::Model(scenery::column)),
    ("crag", Recipe::Model(scenery::crag)),
    ("pillar", Recipe::Model(scenery::pillar)),
    ("menhir", Recipe::Model(scenery::menhir)),
    ("bumper", Recipe::Model(parts::bumper)),
    ("portal", Recipe::Model(parts::portal)),
    ("crown", Recipe::Model(parts::crown)),
    ("casket", Recipe::Model(parts::casket)),
    ("effects", Recipe::Picture(effects::atlas)),
    ("inlay-sun", Recipe::Picture(inlays::sun)),
    ("inlay-gear", Recipe::Picture(inlays::gear)),
    ("inlay-star", Recipe::Picture(inlays::star)),
    ("hazard-crust", Recipe::Picture(hazards::crust)),
    ("hazard-slag", Recipe::Picture(hazards::slag)),
    ("hazard-floes", Recipe::Picture(hazards::floes)),
    ("hazard-scum", Recipe::Picture(hazards::scum)),
    ("hazard-dunes", Recipe::Picture(hazards::dunes)),
    ("hazard-waves", Recipe::Picture(hazards::waves)),
    ("hazard-stars", Recipe::Picture(hazards::stars)),
    ("rock", Recipe::Picture(rock::grains)),
    ("paving-ice", Recipe::Paving(pavings::ICE)),
    ("paving-marble", Recipe::Paving(pavings::MARBLE)),
    ("paving-basalt", Recipe::Paving(pavings::BASALT)),
    ("paving-sandstone", Recipe::Paving(pavings::SANDSTONE)),
    ("paving-bronze", Recipe::Paving(pavings::BRONZE)),
    ("paving-mossy", Recipe::Paving(pavings::MOSSY)),
    ("paving-flagstone", Recipe::Paving(pavings::FLAGSTONE)),
    ("paving-warren", Recipe::Paving(pavings::WARREN)),
    ("paving-throne", Recipe::Paving(pavings::THRONE)),
    ("logo", Recipe::Picture(lettering::logo)),
    ("icon", Recipe::Picture(lettering::icon)),
    ("display", Recipe::Font(lettering::display_face)),
    ("text", Recipe::Font(lettering::text_face)),
    ("podium", Recipe::Model(podium::column)),
    ("turntable", Recipe::Model(podium::turntable)),
];

fn recipes() -> impl Iterator<Item = (&'static str, Recipe)> {
    let listed = RECIPES.iter().chain(example::RECIPES).copied();
    let stock = stock::PICTURES.iter().map(|&(name, paint)| (name, Recipe::Picture(paint)));
    listed.chain(stock).chain(sounds::recipes()).chain(events::recipes())
}

type BakeResult<T> = Result<T, Box<dyn Error>>;

impl Recipe {
    /// The extension and contents of each file that the recipe makes.
    fn bake(self, name: &str) -> BakeResult<Vec<(&'static str, Vec<u8>)>> {
        let model = |(model, image): (Model, Image)| -> BakeResult<_> {
            Ok(vec![("mdx", model.to_mdx()?), ("blp", image.to_blp()?)])
        };
        Ok(match self {
            Self::Model(make) => model(make())?,
            Self::Event(model) => vec![("mdx", model.to_mdx()?)],
            Self::Warlock(variant) => model(warlock::bake(name, variant()))?,
            Self::Paving(paving) => vec![("png", png(&paving.picture())?)],
            Self::Font(make) => vec![("ttf", make())],
            Self::Picture(make) => vec![("png", png(&make())?)],
            Self::Sound(make) => vec![("wav", wav(&make(), RATE)?)],
            Self::DullSound(make) => vec![("wav", wav(&sounds::resample::halved(&make()), RATE / 2)?)],
        })
    }
}

fn png(picture: &Image) -> BakeResult<Vec<u8>> {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Best, FilterType::Adaptive);
    let pixels = picture.pixels().as_flattened();
    image::ImageEncoder::write_image(
        encoder,
        pixels,
        picture.width(),
        picture.height(),
        image::ExtendedColorType::Rgba8,
    )?;
    Ok(file)
}

fn wav(samples: &[i16], sample_rate: u32) -> BakeResult<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}

/// Where files with this extension are kept.
fn baked_folder(extension: &str) -> &'static str {
    match extension {
        "mdx" | "blp" => "models/baked",
        "wav" => "sounds/baked",
        _ => "pictures/baked",
    }
}

fn main() -> BakeResult<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|name| recipes().all(|(known, _)| !known.starts_with(*name))) {
        return Err(format!("no recipe is called {unknown}").into());
    }
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, recipe) in
        recipes().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|start| name.starts_with(start)))
    {
        for (extension, bytes) in recipe.bake(name)? {
            println!("{name}.{extension}: {} bytes", bytes.len());
            let path = if name.contains('/') { top.join(name) } else { top.join(baked_folder(extension)).join(name) };
            std::fs::write(path.with_extension(extension), bytes)?;
        }
    }
    Ok(())
}
