//! Lists a model's sequences, with the box that holds its vertices in the middle of each.
//!
//! `cargo run -p cinderlock-mdx --example pose -- Wizard.mdx`

use std::error::Error;

use cinderlock_mdx::{Model, Moment, Pose, Rig};
use glam::Vec3;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name an MDX or MDL file")?;
    let model = Model::read(&std::fs::read(path)?)?.model;
    let rig = Rig::new(&model);
    let mut pose = Pose::default();
    for (index, sequence) in model.sequences.iter().enumerate() {
        let moment = Moment::new(Some(index), sequence.duration_ms() / 2);
        rig.pose(&moment, &mut pose);
        let shown = (0..model.geosets.len()).filter(|&geoset| rig.tint(geoset, &moment).w > 0.0);
        let vertices = shown.flat_map(|geoset| rig.skins()[geoset].vertices(&model.geosets[geoset], &pose));
        let (min, max) = vertices.fold((Vec3::ZERO, Vec3::ZERO), |(min, max), at| (min.min(at), max.max(at)));
        println!("{:?}: {} ms, from {min:.0} to {max:.0}", sequence.name, sequence.duration_ms());
    }
    Ok(())
}
