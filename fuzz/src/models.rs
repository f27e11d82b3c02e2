//! Models and textures.

use cinderlock_mdx::{Emissions, Emitter, Image, Model, Moment, Playhead, Pose, Rig};
use glam::{Affine3A, Mat3A};

use crate::build::{VERSIONS, everything_in};

pub(crate) fn mdx_seeds() -> Vec<Vec<u8>> {
    VERSIONS.into_iter().flat_map(|version| everything_in(version).to_mdx()).collect()
}

pub(crate) fn mdl_seeds() -> Vec<Vec<u8>> {
    VERSIONS.into_iter().flat_map(|version| everything_in(version).to_mdl()).collect()
}

pub(crate) fn model(bytes: &[u8]) {
    let Ok(model) = Model::read(bytes).map(|reading| reading.model) else { return };
    model.faults();
    if let Ok(written) = model.to_mdx() {
        Model::read(&written).expect("what was written as MDX can be read");
    }
    if bytes.len().is_multiple_of(8)
        && let Ok(written) = model.to_mdl()
    {
        Model::read(&written).expect("what was written as MDL can be read");
    }

    let (rig, mut pose, mut emissions) = (Rig::new(&model), Pose::default(), Emissions::new(1));
    for (sequence, time) in [(0, 0), (0, 333), (1, 70), (2, u32::MAX)] {
        let mut moment = Moment::new(Some(sequence), time);
        moment.fading = (sequence == 1).then_some((Playhead { sequence: Some(0), elapsed_ms: 500 }, 0.5));
        rig.pose(&moment, &mut pose);
        rig.emit(&moment, &pose, &Affine3A::IDENTITY, 0.05, &mut emissions);
        for (index, (geoset, skin)) in model.geosets.iter().zip(rig.skins()).enumerate() {
            let vertices = skin.vertices(geoset, &pose).len();
            assert!(geoset.triangles().flatten().all(|corner| usize::from(corner) < vertices));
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
    let file = |magic: &[u8], words: usize, set: &[(usize, u32)], rest: &[u8]| {
        let mut header = vec![0; words];
        set.iter().for_each(|&(index, word)| header[index] = word);
        [magic, &header.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>(), rest].concat()
    };
    let noise: Vec<u8> = (0..=u8::MAX).cycle().step_by(37).take(1400).collect();
    let mut seeds = Vec::from_iter(Image::from_fn(8, 4, |x, y| [x as u8, y as u8, 0, 9]).to_blp());
    for is_progressive in [false, true] {
        let mut jpeg = vec![0; 4];
        let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 80);
        encoder.set_progressive(is_progressive);
        encoder.encode(&noise[..1024], 16, 16, jpeg_encoder::ColorType::Cmyk).expect("the sizes agree");
        seeds.push(file(b"BLP1", 38, &[(1, 8), (2, 16), (3, 16), (6, 160), (22, jpeg.len() as u32 - 4)], &jpeg));
    }
    for encoding in [0x0401, 0x0102, 0x01_0802, 0x07_0802, 0x0803] {
        seeds.push(file(b"BLP2", 36, &[(0, 1), (1, encoding), (2, 8), (3, 6), (4, 148)], &noise));
    }
    for code in [b"DXT1", b"DXT5", b"ATI2", b"DX10"] {
        seeds.push(file(
            b"DDS ",
            32,
            &[(2, 6), (3, 8), (19, 4), (20, u32::from_le_bytes(*code)), (31, 98)],
            &noise[..200],
        ));
    }
    seeds.push(file(b"DDS ", 31, &[(2, 4), (3, 4), (19, 0x41), (21, 16), (22, 0xf00), (25, 0xf000)], &noise[..64]));
    seeds
}

pub(crate) fn texture(bytes: &[u8]) {
    // A few bytes of JPEG can ask for 64 million pixels, which would only make every run slow.
    if let Ok(image) = Image::read(bytes)
        && image.pixels().len() < 4096
    {
        assert_eq!(image.mipmaps().last().map(|level| level.pixels().len()), Some(1));
    }
}
