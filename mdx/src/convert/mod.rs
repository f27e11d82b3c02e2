//! Makes a model one of another version.
//!
//! A field that the new version lacks is cleared, and one that the old version lacked gets the value that changes
//! nothing, so that the result reads back from a file equal to itself.

mod change;
mod geosets;
mod materials;
mod matrix_groups;
mod objects;

use change::Change;

use crate::{Error, ErrorKind, Model, Place, limits};

impl Model {
    /// Makes this a model of `version`, and returns a sentence for each kind of thing that is lost.
    ///
    /// It is refused, and the model left as it was, if the version is not one of [`VERSIONS`](Self::VERSIONS), if the
    /// result would be over a limit, or if a skin that must become matrix groups has more than 256 bones.
    pub fn convert(&mut self, version: u32) -> Result<Vec<String>, Error> {
        let refusal = |kind| Error { place: Place::Whole, kind };
        if !Self::VERSIONS.contains(&version) {
            return Err(refusal(ErrorKind::UnknownVersion(version)));
        }
        if version == self.version {
            return Ok(Vec::new());
        }
        let mut change = Change::new(self.version, version);
        let mut model = Self { version, ..self.clone() };
        geosets::convert(&mut model, &mut change).map_err(refusal)?;
        for material in &mut model.materials {
            materials::convert(material, &mut change);
        }
        objects::convert(&mut model, &mut change);
        limits::check_model(&model)?;
        *self = model;
        Ok(change.into_losses())
    }
}
