//! Catches what would break on a handheld, without one.

use cinderlock_shaders::{FINISH, GROUND, INTERFACE, MODEL, SPLAT, SPRITE, per_pixel};
use naga::back::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};

/// Validates `source`, and returns the GLSL ES 3.00 of each of its entry points.
fn translate(source: &str) -> Result<Vec<String>, String> {
    let module = naga::front::wgsl::parse_str(source).map_err(|error| error.emit_to_string(source))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(&module)
        .map_err(|error| error.emit_to_string(source))?;
    let options = glsl::Options { version: glsl::Version::new_gles(300), ..Default::default() };

    let mut translations = Vec::new();
    for entry in &module.entry_points {
        let pipeline =
            glsl::PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
        let mut text = String::new();
        glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default())
            .and_then(|mut writer| writer.write())
            .map_err(|error| format!("{}: {error}", entry.name))?;
        translations.push(text);
    }
    Ok(translations)
}

#[test]
fn every_shader_validates_and_translates_to_gles_300() {
    for source in
        [MODEL, GROUND, SPLAT, SPRITE, FINISH, INTERFACE, per_pixel::MODEL, per_pixel::GROUND, per_pixel::SPRITE]
    {
        let translations = translate(source).unwrap_or_else(|error| panic!("{error}"));
        assert!(translations.len() >= 2, "a shader needs a vertex stage and a fragment stage");
        assert!(translations.iter().all(|text| text.starts_with("#version 300 es")));
    }
}

#[test]
fn a_shader_with_a_storage_buffer_fails_to_translate() {
    let source = "@group(0) @binding(0) var<storage> positions: array<vec4f>;
        @vertex fn main() -> @builtin(position) vec4f { return positions[0]; }";
    assert!(translate(source).unwrap_err().starts_with("main: "));
}
