//! A model and its textures as a set of files that work anywhere.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::dependencies::ModelDependencies;
use super::file_names;
use super::model_file::ModelFile;
use super::search_path::MountedFile;
use crate::util::{files, pictures};

pub(crate) struct Bundle {
    /// The model as it is stored, and each texture where the model looks for it first. The names are safe as paths.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Each tells of something that the model shows and the bundle lacks.
    pub warnings: Vec<String>,
}

fn safe_path(name: &str) -> String {
    name.split('/').map(files::safe_name).collect::<Vec<_>>().join("/")
}

impl Bundle {
    pub(crate) fn of(file: &ModelFile, as_png: bool) -> Result<Self> {
        Self::of_some(file, as_png, |_| true)
    }

    /// A downloaded model can name any picture near it, so a PNG is taken only from the model's own archive, and a TGA
    /// from no folder above.
    pub(crate) fn for_strangers(file: &ModelFile) -> Result<Self> {
        Self::of_some(file, false, |texture| {
            let has_extension = |extensions| file_names::has_extension(&texture.name, extensions);
            let is_beside = texture.mount.path == file.source.mount.path;
            has_extension(&["blp", "dds"]) || is_beside && (has_extension(&["tga"]) || !texture.mount.path.is_dir())
        })
    }

    fn of_some(file: &ModelFile, as_png: bool, is_wanted: impl Fn(&MountedFile) -> bool) -> Result<Self> {
        let dependencies = ModelDependencies::load(file);
        let textures = &dependencies.parts.textures;
        let own_name = safe_path(file.source.name.rsplit('/').next().unwrap_or_default());
        let mut files = BTreeMap::from([(own_name, file.source.read()?)]);
        let mut warnings = Vec::new();
        for (index, texture) in file.model.textures.iter().enumerate() {
            let Some(stored) = texture.file() else { continue };
            let source = textures.sources[index].as_ref().filter(|source| is_wanted(source));
            let (Some(source), Some(image)) = (source, &textures.images[index]) else {
                warnings.push(format!("texture {stored} could not be had, and is not written"));
                continue;
            };
            // A path in a legacy code page is known as text by the file that it found, unless a zip has guessed at both.
            let mut spellings = file_names::spellings(stored, file.model.legacy_text).into_iter();
            let is_found =
                |path: &String| file_names::stem(path).to_lowercase() == file_names::stem(&source.name).to_lowercase();
            let name = file_names::normalise(spellings.find(is_found).as_deref().unwrap_or(stored));
            let (bare, _) = file_names::split_extension(&name);
            let (extension, bytes) = if as_png {
                ("png", pictures::encode_png(image)?)
            } else {
                (file_names::split_extension(&source.name).1, source.read()?)
            };
            let name = safe_path(&format!("{bare}.{extension}"));
            let is_clear = files.get(&name).is_none_or(|other| *other == bytes);
            ensure!(
                is_clear,
                "{}: two different textures would get the name {name}, so nothing is written",
                file.label
            );
            files.insert(name, bytes);
        }
        let children = dependencies.parts.children.iter().filter_map(|child| child.label.as_ref());
        warnings.extend(children.map(|child| format!("it also shows {child}, which must be extracted by itself")));
        Ok(Self { files, warnings })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::ModelLibrary;

    #[test]
    fn a_photograph_that_a_model_names_is_extracted_and_is_not_sent_to_strangers() {
        for (picture, named, sent) in [
            ("Pictures/scan.png", "Pictures/scan.png", 1),
            ("Downloads/Letters/scan.png", "scan.png", 1),
            ("Downloads/skin.tga", "skin.tga", 2),
        ] {
            let home = tempfile::tempdir().unwrap();
            let [model, picture] = ["Downloads/x.mdl", picture].map(|name| home.path().join(name));
            for path in [&model, &picture] {
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            }
            let textures = format!("Textures 1 {{ Bitmap {{ Image \"{named}\", }} }}");
            std::fs::write(&model, format!("Version {{ FormatVersion 800, }} Model \"x\" {{ }} {textures}")).unwrap();
            image::RgbaImage::new(4, 4).save(picture).unwrap();
            let file = ModelLibrary::default().open(&model).unwrap();
            let bundles = [Bundle::of(&file, false), Bundle::for_strangers(&file)];
            assert_eq!(bundles.map(|bundle| bundle.unwrap().files.len()), [2, sent], "{named}");
        }
    }
}
