//! The look of the ground, as its shader sees it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};

use super::ground_look::GroundLook;

/// The length over which the paving repeats.
const PAVING_SPAN: f32 = 512.0;
/// The shaders' clock wraps every 1,000 s, so a flow is a whole number of these spans a second.
const FLOW_STEP: f32 = 0.001;
/// The hazard's detail flows across its pattern, and this many times as fast.
const DETAIL_FLOW: f32 = 3.0;

/// The ground shader's `Look`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct GroundUniforms([Vec4; 13]);

impl GroundUniforms {
    pub(super) fn new(look: &GroundLook, map_width: f32, hazard_level: f32) -> Self {
        let hazard = &look.hazard;
        let added = |tint: Vec3| (tint - look.paving_tint).extend(0.0);
        let [first, second, third] = look.inlay.map_or([Vec4::ZERO; 3], |inlay| inlay.tints.map(added));
        let flow = (-hazard.flow / hazard.span / FLOW_STEP).round() * FLOW_STEP;
        let Vec2 { x: across, y: along } = flow * DETAIL_FLOW;
        Self([
            look.paving_tint.extend(PAVING_SPAN.recip()),
            look.growth.extend(look.inlay.map_or(0.0, |inlay| 0.5 / inlay.radius)),
            first,
            second,
            third,
            hazard.glow.extend(map_width.recip()),
            look.cracks.extend(look.heat),
            look.haze.extend(1.33 / look.haze_distance.powi(2)),
            hazard.shade.extend(hazard_level),
            Vec4::new(flow.x, flow.y, across, along),
            Vec4::new(hazard.span.recip(), hazard.parallax, hazard.warp, hazard.shine),
            Vec4::new(hazard.pattern, hazard.rivers, hazard.detail, hazard.shore),
            Vec4::new(hazard.surf, look.gloss, 0.0, 0.0),
        ])
    }
}
