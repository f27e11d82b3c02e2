//! Bakes every model, texture and sound into `baked/`. Arguments, if any, name the recipes to run.

mod effects;
mod foes;
mod ground;
mod materials;
mod scenery;
mod sounds;
#[cfg(test)]
mod tests;
mod tools;
mod warlock;

use std::error::Error;
use std::io::Cursor;
use std::path::Path;

use cinderlock_mdx::{Image, Model};

#[derive(Clone, Copy)]
enum Recipe {
    Model(fn() -> (Model, Image)),
    Picture(fn() -> Image),
    Sound(fn() -> Vec<i16>),
}

const RECIPES: &[(&str, Recipe)] = &[
    ("scuttler", Recipe::Model(foes::scuttler)),
    ("spitter", Recipe::Model(foes::spitter)),
    ("brute", Recipe::Model(foes::brute)),
    ("bomber", Recipe::Model(foes::bomber)),
    ("colossus", Recipe::Model(foes::colossus)),
    ("broodmother", Recipe::Model(foes::broodmother)),
    ("tyrant", Recipe::Model(foes::tyrant)),
    ("wall", Recipe::Model(scenery::wall)),
    ("warlock", Recipe::Model(warlock::bake)),
    ("brazier", Recipe::Model(scenery::brazier)),
    ("column", Recipe::Model(scenery::column)),
    ("crag", Recipe::Model(scenery::crag)),
    ("pillar", Recipe::Model(scenery::pillar)),
    ("effects", Recipe::Picture(effects::atlas)),
    ("inlay", Recipe::Picture(ground::inlay)),
    ("noise", Recipe::Picture(ground::noise)),
    ("paving", Recipe::Picture(ground::paving)),
    ("burn", Recipe::Sound(sounds::burn)),
    ("cast", Recipe::Sound(sounds::cast)),
    ("chime", Recipe::Sound(sounds::chime)),
    ("death", Recipe::Sound(sounds::death)),
    ("gong", Recipe::Sound(sounds::gong)),
    ("hit", Recipe::Sound(sounds::hit)),
    ("rumble", Recipe::Sound(sounds::rumble)),
    ("thud", Recipe::Sound(sounds::thud)),
];

type Outcome<T> = Result<T, Box<dyn Error>>;

impl Recipe {
    /// The extension and contents of each file that it makes.
    fn bake(self) -> Outcome<Vec<(&'static str, Vec<u8>)>> {
        Ok(match self {
            Self::Model(make) => {
                let (model, image) = make();
                vec![("mdx", model.to_mdx()?), ("blp", image.to_blp()?)]
            }
            Self::Picture(make) => vec![("png", png(&make())?)],
            Self::Sound(make) => vec![("wav", wav(&make())?)],
        })
    }
}

fn png(picture: &Image) -> Outcome<Vec<u8>> {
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

fn wav(samples: &[i16]) -> Outcome<Vec<u8>> {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels: 1, sample_rate: tools::synth::RATE, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(file.into_inner())
}

fn main() -> Outcome<()> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|name| RECIPES.iter().all(|(known, _)| known != name)) {
        return Err(format!("no recipe is called {unknown}").into());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("baked");
    for (name, recipe) in RECIPES.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name)) {
        for (extension, bytes) in recipe.bake()? {
            println!("{name}.{extension}: {} bytes", bytes.len());
            std::fs::write(folder.join(name).with_extension(extension), bytes)?;
        }
    }
    Ok(())
}
