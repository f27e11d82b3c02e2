//! The user's models folder.

use std::path::PathBuf;

use super::file_names;
use super::mount::Mount;
use crate::util::folders;

/// Where people keep the models that they play as. It need not exist.
pub(crate) fn models_folder() -> Option<PathBuf> {
    Some(folders::data_folder()?.join("models"))
}

/// The models and the zips in the models folder, in order of name.
pub(crate) fn user_models() -> Vec<PathBuf> {
    let Some(mount) = models_folder().and_then(|folder| Mount::open(&folder).ok()) else { return Vec::new() };
    let is_playable = |name: &&str| {
        let is_model = file_names::has_extension(name, file_names::MODELS) || file_names::has_extension(name, &["zip"]);
        is_model && !file_names::is_portrait(name)
    };
    let mut names: Vec<&str> = mount.files().filter(is_playable).collect();
    names.sort_by_cached_key(|name| file_names::stem(name).to_lowercase());
    names.iter().map(|name| mount.path.join(name)).collect()
}

/// The model in the models folder that has this name, whatever its extension and its case.
pub(super) fn find_user_model(name: &str) -> Option<PathBuf> {
    let stem = file_names::stem(name);
    user_models().into_iter().find(|path| file_names::stem(&path.to_string_lossy()).eq_ignore_ascii_case(stem))
}
