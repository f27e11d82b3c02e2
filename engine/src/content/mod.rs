//! Models, textures and look tables: finding, reading and measuring them. Nothing here needs a GPU.

pub(crate) mod acts;
pub(crate) mod biomes;
mod builtin;
mod dependencies;
pub(crate) mod descriptions;
pub(crate) mod file_names;
pub(crate) mod fitting;
pub(crate) mod foe_looks;
mod library;
pub(crate) mod measure;
mod model_file;
mod mount;
mod search_path;
mod spell_looks;

pub(crate) use builtin::builtin_picture;
pub(crate) use dependencies::ModelDependencies;
pub(crate) use library::{ModelLibrary, models_folder, user_models};
pub(crate) use model_file::ModelFile;
pub(crate) use mount::Mount;
pub(crate) use spell_looks::spell_colour;
