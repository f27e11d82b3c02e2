//! Turns sprites into quads that face the camera.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::gpu::{self, Instances};
use crate::resources::TextureId;
use crate::scene::{Region, Scene};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct SpriteQuad {
    centre: Vec3,
    /// The offset from the centre to the middle of the right edge.
    right: Vec3,
    /// The offset from the centre to the middle of the top edge.
    up: Vec3,
    region: Region,
    colour: [f32; 4],
}

impl SpriteQuad {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = gpu::instance_layout::<Self>(
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x4, 4 => Float32x4],
    );
}

/// All of a frame's sprites, which are a single batch.
pub(crate) struct SpriteQueue {
    pub atlas: Option<TextureId>,
    pub quads: Instances<SpriteQuad>,
}

impl SpriteQueue {
    pub(super) fn new() -> Self {
        Self { atlas: None, quads: Instances::default() }
    }

    pub(super) fn prepare(&mut self, scene: &Scene) {
        let (camera_right, camera_up) = scene.camera.right_and_up();
        let screen_to_world = |offset: Vec2| camera_right * offset.x + camera_up * offset.y;
        self.atlas = scene.sprite_atlas;
        self.quads.items.clear();
        self.quads.items.extend(scene.sprites.iter().map(|sprite| {
            let streak_on_screen = Vec2::new(sprite.streak.dot(camera_right), sprite.streak.dot(camera_up));
            let direction = streak_on_screen.try_normalize().unwrap_or_else(|| Vec2::from_angle(sprite.rotation));
            let right = direction * sprite.radius;
            SpriteQuad {
                centre: sprite.position,
                right: screen_to_world(right) + sprite.streak,
                up: screen_to_world(right.perp()),
                region: sprite.region,
                colour: sprite.colour.to_array(),
            }
        }));
    }
}
