//! The renderer's copy of the ground, and its buffers on the GPU, each of which is uploaded when it changes.

use glam::{UVec2, Vec3};

use super::grid;
use super::ground_look::{GroundLook, HazardLook};
use super::ground_map::{GroundMap, GroundTexel};
use super::ground_uniforms::GroundUniforms;
use super::land::{LandMesh, LandPart, LandVertex};
use super::terrain::Terrain;
use crate::gpu::{DynamicBuffer, Gpu, UniformBuffer, Wrap, texture};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SCENERY: usize = 0;
const FLOOR: usize = 1;
const DEBRIS: usize = 2;
const FIXTURES: usize = 3;

pub(crate) struct MeshBuffers {
    pub vertices: DynamicBuffer<LandVertex>,
    pub paved: DynamicBuffer<u32>,
    pub rock: DynamicBuffer<u32>,
    pub glazed: DynamicBuffer<u32>,
    /// Whether any of its paving is.
    pub is_loose: bool,
    needs_upload: bool,
}

impl MeshBuffers {
    fn new() -> Self {
        let [paved, rock, glazed] = [(); 3].map(|()| DynamicBuffer::indices());
        Self { vertices: DynamicBuffer::vertices(), paved, rock, glazed, is_loose: false, needs_upload: false }
    }

    fn set(&mut self, mesh: &LandMesh) {
        copy(&mesh.vertices, &mut self.vertices);
        copy(&mesh.paved, &mut self.paved);
        copy(&mesh.rock, &mut self.rock);
        copy(&mesh.glazed, &mut self.glazed);
        self.is_loose =
            mesh.paved.iter().any(|&index| mesh.vertices.get(index as usize).is_some_and(LandVertex::is_loose));
        self.needs_upload = true;
    }

    fn upload(&mut self, gpu: &Gpu) -> usize {
        if !std::mem::take(&mut self.needs_upload) {
            return 0;
        }
        self.vertices.upload(gpu) + self.paved.upload(gpu) + self.rock.upload(gpu) + self.glazed.upload(gpu)
    }
}

/// The copy gets as much room as the original has, so that it grows no more often.
fn copy<T: Copy>(from: &Vec<T>, to: &mut DynamicBuffer<T>) {
    to.items.clear();
    to.items.reserve(from.capacity());
    to.items.extend_from_slice(from);
}

/// What the ground shader has in its last group.
pub(crate) struct GroundBindings {
    pub bind_group: wgpu::BindGroup,
    uniforms: UniformBuffer<GroundUniforms>,
    map: wgpu::Texture,
    ramp: wgpu::Texture,
    /// The colours that the ramp holds.
    colours: Option<[Vec3; HazardLook::RAMP_LENGTH]>,
}

impl GroundBindings {
    fn new(gpu: &Gpu, map_side: u32) -> Self {
        let uniforms = UniformBuffer::new(gpu);
        let [map, ramp] = [[map_side; 2], [HazardLook::RAMP_LENGTH as u32, 1]]
            .map(|size| gpu.device.create_texture(&texture::descriptor(size, FORMAT)));
        let [map_view, ramp_view] = [&map, &ramp].map(|texture| texture.create_view(&Default::default()));
        let sampler = texture::sampler(gpu, Wrap::CLAMP, 1);
        let resources = [
            uniforms.binding(),
            wgpu::BindingResource::TextureView(&map_view),
            wgpu::BindingResource::TextureView(&ramp_view),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        Self { bind_group: gpu.bind_group(&gpu.layouts.ground, resources), uniforms, map, ramp, colours: None }
    }

    fn upload_ramp(&mut self, gpu: &Gpu, hazard: &HazardLook) -> usize {
        if self.colours.replace(hazard.ramp) == Some(hazard.ramp) {
            return 0;
        }
        let texels = hazard.ramp.map(|colour| colour.extend(1.0).to_array().map(|channel| (255.0 * channel) as u8));
        texture::write(gpu, &self.ramp, 0, texels.len() as u32, &texels)
    }
}

pub(crate) struct TerrainMesh {
    source: Option<Terrain>,
    map: GroundMap,
    map_needs_upload: bool,
    /// The scenery, the floor, the debris and the fixtures.
    pub meshes: [MeshBuffers; 4],
    pub bindings: Option<GroundBindings>,
}

impl TerrainMesh {
    pub(crate) fn new() -> Self {
        let meshes = [(); 4].map(|()| MeshBuffers::new());
        Self { source: None, map: GroundMap::default(), map_needs_upload: false, meshes, bindings: None }
    }

    pub(crate) fn source(&self) -> Option<&Terrain> {
        self.source.as_ref()
    }

    /// Replaces all the land with the bare stone of `terrain`.
    pub(crate) fn set_source(&mut self, terrain: &Terrain) {
        self.set_part(LandPart::Surface(terrain));
        self.set_part(LandPart::Decks(&[]));
        self.meshes.iter_mut().for_each(|mesh| mesh.set(&LandMesh::default()));
        let floor = &mut self.meshes[FLOOR];
        floor.vertices.items.extend(vertices(terrain));
        floor.paved.items.extend(stone_cells(terrain).flatten());

        (self.map.cell, self.map.side) = (terrain.cell_size, terrain.points_per_side());
        self.map.texels.clear();
        // A wall is told from the floor by lying in shadow.
        let texels =
            terrain.points.iter().map(|point| GroundTexel::new(point.inland, point.heat, 1.0 - point.wall, 0.0));
        self.map.texels.extend(texels);
        self.map_needs_upload = true;
    }

    pub(crate) fn set_part(&mut self, part: LandPart) {
        match part {
            LandPart::Surface(terrain) => self.source.get_or_insert_default().copy_from(terrain),
            LandPart::Map(map) => {
                (self.map.cell, self.map.side) = (map.cell, map.side);
                self.map.texels.clone_from(&map.texels);
                self.map.texels.resize(map.side.pow(2) as usize, GroundTexel::default());
                self.map_needs_upload = true;
            }
            LandPart::Scenery(mesh) => self.meshes[SCENERY].set(mesh),
            LandPart::Floor(mesh) => self.meshes[FLOOR].set(mesh),
            LandPart::Debris(mesh) => self.meshes[DEBRIS].set(mesh),
            LandPart::Fixtures(mesh) => self.meshes[FIXTURES].set(mesh),
            LandPart::Decks(decks) => decks.clone_into(&mut self.source.get_or_insert_default().decks),
        }
    }

    /// Uploads `look` and whatever has changed, and returns the number of bytes.
    pub(crate) fn upload(&mut self, gpu: &Gpu, look: Option<&GroundLook>) -> usize {
        let side = self.map.side;
        let (Some(look), Some(terrain), 1..) = (look, &self.source, side) else { return 0 };
        self.bindings.take_if(|bindings| bindings.map.width() != side);
        let bindings = self.bindings.get_or_insert_with(|| GroundBindings::new(gpu, side));

        bindings.uniforms.value = GroundUniforms::new(look, self.map.cell * side as f32, terrain.lava_level);
        let mut bytes = bindings.uniforms.upload(gpu) + bindings.upload_ramp(gpu, &look.hazard);
        if std::mem::take(&mut self.map_needs_upload) {
            bytes += texture::write(gpu, &bindings.map, 0, side, &self.map.texels);
        }
        bytes + self.meshes.iter_mut().map(|mesh| mesh.upload(gpu)).sum::<usize>()
    }
}

fn vertices(terrain: &Terrain) -> impl Iterator<Item = LandVertex> {
    let corners = grid::coordinates(UVec2::ZERO, UVec2::splat(terrain.points_per_side()));
    corners.zip(&terrain.points).map(|(corner, point)| {
        LandVertex::paved(terrain.grid_to_world(corner).extend(point.height), terrain.normal(corner), 0.0)
    })
}

fn stone_cells(terrain: &Terrain) -> impl Iterator<Item = [u32; 6]> {
    let cells = grid::coordinates(UVec2::ZERO, UVec2::splat(terrain.cells_per_side));
    cells.filter(|&cell| terrain.shows_stone(cell)).map(|cell| {
        let [south_west, south_east, north_west, north_east] = terrain.corner_indices(cell).map(|index| index as u32);
        [south_west, south_east, north_west, north_west, south_east, north_east]
    })
}
