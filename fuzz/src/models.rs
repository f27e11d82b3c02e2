//! The seeds and the targets for models and textures.

use cinderlock_mdx::{Emissions, Emitter, Image, Model, Moment, Playhead, Pose, Reading, Rig};
use glam::{Affine3A, Mat3A};

use crate::build::{VERSIONS, full_model_of_version};

pub(crate) fn mdx_seeds() -> Vec<Vec<u8>> {
    VERSIONS.into_iter().flat_map(|version| full_model_of_version(version).to_mdx()).collect()
}

pub(crate) fn mdl_seeds() -> Vec<Vec<u8>> {
    VERSIONS.into_iter().flat_map(|version| full_model_of_version(version).to_mdl()).collect()
}

pub(crate) fn model(bytes: &[u8]) {
    let Ok(Reading { mut model, .. }) = Model::read(bytes) else { return };
    model.faults();
    if let Ok(written) = model.to_mdx() {
        Model::read(&written).expect("what was written as MDX can be read");
    }
    // Text is slow, so only one input in eight goes through it.
    if bytes.len().is_multiple_of(8)
        && let Ok(written) = model.to_mdl()
    {
        Model::read(&written).expect("what was written as MDL can be read");
    }
    animate(&model);

    let version = Model::VERSIONS[bytes.len() % Model::VERSIONS.len()];
    if model.convert(version).is_ok()
        && let Ok(written) = model.to_mdx()
    {
        animate(&Model::read(&written).expect("what was converted can be read").model);
    }
}

fn animate(model: &Model) {
    let mut cross_fade = Moment::new(Some(1), 70);
    cross_fade.fading = Some((Playhead { sequence: Some(0), elapsed_ms: 500 }, 0.5));

    let rig = Rig::new(model);
    let mut pose = Pose::default();
    let mut emissions = Emissions::new(1);
    for moment in [Moment::new(Some(0), 0), Moment::new(Some(0), 333), cross_fade, Moment::new(Some(2), u32::MAX)] {
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, 0.05, &mut emissions);
        for (index, (geoset, skin)) in model.geosets.iter().zip(rig.skins()).enumerate() {
            let vertex_count = skin.vertices(geoset, &pose).len();
            assert!(geoset.triangles().flatten().all(|corner| usize::from(corner) < vertex_count));
            rig.tint(index, &moment);
            rig.layer(geoset.material as usize, 0, &moment);
        }
        rig.attachment(0, &moment, &pose);
    }
    for emitter in [Emitter::Particles(0), Emitter::Ribbon(0)] {
        rig.quads(&emissions, emitter, &Mat3A::IDENTITY, drop);
    }
}

pub(crate) fn texture_seeds() -> Vec<Vec<u8>> {
    let noise: Vec<u8> = (0..=u8::MAX).cycle().step_by(37).take(1400).collect();
    let paletted = Image::from_fn(8, 4, |x, y| [x as u8, y as u8, 0, 9]).to_blp().expect("the image is small");
    let mut seeds = vec![paletted];
    seeds.extend([false, true].map(|is_progressive| blp1_jpeg(is_progressive, &noise)));
    // Each is an encoding, a number of alpha bits and an alpha type: paletted, three kinds of DXT, and BGRA.
    seeds.extend([[1, 4, 0], [2, 1, 0], [2, 8, 1], [2, 8, 7], [3, 8, 0]].map(|format| blp2(format, &noise)));
    seeds.extend([b"DXT1", b"DXT5", b"ATI2", b"DX10"].map(|fourcc| compressed_dds(fourcc, &noise[..200])));
    seeds.push(uncompressed_dds(&noise[..64]));
    seeds
}

/// A header of `size` bytes, which is zero but for `fields`, each an offset and a value; and then `body`.
fn texture_file(magic: &[u8; 4], size: usize, fields: &[(usize, u32)], body: &[u8]) -> Vec<u8> {
    let mut file = magic.to_vec();
    file.resize(size, 0);
    for &(offset, value) in fields {
        file[offset..][..4].copy_from_slice(&value.to_le_bytes());
    }
    file.extend(body);
    file
}

fn blp1_jpeg(is_progressive: bool, noise: &[u8]) -> Vec<u8> {
    /// The header, and the length of a shared JPEG header that is empty.
    const SIZE: usize = 160;
    let mut jpeg = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 80);
    encoder.set_progressive(is_progressive);
    encoder.encode(&noise[..16 * 16 * 4], 16, 16, jpeg_encoder::ColorType::Cmyk).expect("the sizes agree");
    if is_progressive {
        // An image of no tables comes first, as when a writer ends the shared header.
        jpeg.splice(..0, [0xff, 0xd8, 0xff, 0xd9]);
    }
    let fields = [
        (blp::ALPHA, 8),
        (blp::WIDTH, 16),
        (blp::HEIGHT, 16),
        (blp::BLP1_LEVEL_OFFSET, SIZE as u32),
        (blp::BLP1_LEVEL_LENGTH, jpeg.len() as u32),
    ];
    texture_file(b"BLP1", SIZE, &fields, &jpeg)
}

fn blp2([encoding, alpha_bits, alpha_type]: [u8; 3], body: &[u8]) -> Vec<u8> {
    const SIZE: usize = 148;
    const NOT_JPEG: u32 = 1;
    let fields = [
        (blp::CONTENT, NOT_JPEG),
        (blp::ALPHA, u32::from_le_bytes([encoding, alpha_bits, alpha_type, 0])),
        (blp::WIDTH, 8),
        (blp::HEIGHT, 6),
        (blp::BLP2_LEVEL_OFFSET, SIZE as u32),
    ];
    texture_file(b"BLP2", SIZE, &fields, body)
}

fn compressed_dds(fourcc: &[u8; 4], body: &[u8]) -> Vec<u8> {
    const HAS_FOURCC: u32 = 0x4;
    const BC7: u32 = 98;
    let fields = [
        (dds::HEIGHT, 6),
        (dds::WIDTH, 8),
        (dds::PIXEL_FLAGS, HAS_FOURCC),
        (dds::FOURCC, u32::from_le_bytes(*fourcc)),
        (dds::DXGI_FORMAT, BC7),
    ];
    texture_file(b"DDS ", dds::DXGI_FORMAT + 4, &fields, body)
}

fn uncompressed_dds(body: &[u8]) -> Vec<u8> {
    const SIZE: usize = 128;
    const RGB_WITH_ALPHA: u32 = 0x41;
    let fields = [
        (dds::HEIGHT, 4),
        (dds::WIDTH, 4),
        (dds::PIXEL_FLAGS, RGB_WITH_ALPHA),
        (dds::BIT_COUNT, 16),
        (dds::RED_MASK, 0xf00),
        (dds::ALPHA_MASK, 0xf000),
    ];
    texture_file(b"DDS ", SIZE, &fields, body)
}

/// The offsets of fields in a BLP header.
mod blp {
    pub(super) const CONTENT: usize = 4;
    pub(super) const ALPHA: usize = 8;
    pub(super) const WIDTH: usize = 12;
    pub(super) const HEIGHT: usize = 16;
    pub(super) const BLP2_LEVEL_OFFSET: usize = 20;
    pub(super) const BLP1_LEVEL_OFFSET: usize = 28;
    pub(super) const BLP1_LEVEL_LENGTH: usize = 92;
}

/// The offsets of fields in a DDS header.
mod dds {
    pub(super) const HEIGHT: usize = 12;
    pub(super) const WIDTH: usize = 16;
    pub(super) const PIXEL_FLAGS: usize = 80;
    pub(super) const FOURCC: usize = 84;
    pub(super) const BIT_COUNT: usize = 88;
    pub(super) const RED_MASK: usize = 92;
    pub(super) const ALPHA_MASK: usize = 104;
    pub(super) const DXGI_FORMAT: usize = 128;
}

pub(crate) fn texture(bytes: &[u8]) {
    const MAX_PIXELS: usize = 4096;
    // A few bytes of JPEG can ask for 64 million pixels, which would only make every run slow.
    if let Ok(image) = Image::read(bytes)
        && image.pixels().len() < MAX_PIXELS
    {
        assert_eq!(image.mipmaps().last().map(|level| level.pixels().len()), Some(1));
    }
}
