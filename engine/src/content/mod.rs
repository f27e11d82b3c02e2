//! Models, textures and look tables: finding, reading and measuring them. Nothing here needs a GPU.

pub(crate) mod acts;
pub(crate) mod blueprint;
mod builtin;
mod bundle;
pub(crate) mod characters;
mod dependencies;
pub(crate) mod descriptions;
pub(crate) mod file_names;
pub(crate) mod fitting;
mod library;
pub(crate) mod looks;
pub(crate) mod measure;
mod model_file;
mod mount;
pub(crate) mod packs;
mod search_path;
pub(crate) mod showcase;
pub(crate) mod sound_file;
pub(crate) mod trials;
pub(crate) mod trimming;
mod user_models;
pub(crate) mod warcraft;

pub(crate) use builtin::builtin_picture;
pub(crate) use bundle::Bundle;
pub(crate) use dependencies::{Carrier, EventSounds, ModelDependencies, ModelParts, SoundTrigger, Textures};
pub(crate) use library::ModelLibrary;
pub(crate) use looks::Looks;
pub(crate) use model_file::ModelFile;
pub(crate) use mount::Mount;
pub(crate) use search_path::MountedFile;
pub(crate) use user_models::{models_folder, user_models};
