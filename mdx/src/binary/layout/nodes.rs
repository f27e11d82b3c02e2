//! The layouts of every kind of node.

use crate::binary::codec::{Codec, NAME_SIZE, PATH_SIZE, Record};
use crate::error::Result;
use crate::model::*;

impl Record for Node {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            io.text(NAME_SIZE, &mut self.name)?;
            io.value(&mut self.id)?;
            io.value(&mut self.parent)?;
            io.value(&mut self.flags)?;
            io.tracks(|io| {
                io.track(b"KGTR", &mut self.translation)?;
                io.track(b"KGRT", &mut self.rotation)?;
                io.track(b"KGSC", &mut self.scale)
            })
        })
    }
}

impl Record for Bone {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        io.value(&mut self.geoset)?;
        io.value(&mut self.geoset_animation)
    }
}

impl Record for Attachment {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.value(&mut self.attachment_id)?;
            io.track(b"KATV", &mut self.visibility)
        })
    }
}

impl Record for Light {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.kind)?;
            if io.version() >= version::SHADOW_CASTING {
                io.value(&mut self.shadow_casting)?;
            }
            io.value(&mut self.attenuation_start.fixed)?;
            io.value(&mut self.attenuation_end.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.intensity.fixed)?;
            io.value(&mut self.ambient_colour.fixed)?;
            io.value(&mut self.ambient_intensity.fixed)?;
            if io.version() >= version::SHADOW_INTENSITY {
                io.value(&mut self.shadow_intensity)?;
            }
            if io.version() >= version::SHADOW_CASTING {
                io.value(&mut self.shadow_start.fixed)?;
                io.value(&mut self.shadow_end.fixed)?;
            }
            if io.version() >= version::LIGHT_FALLOFF {
                io.value(&mut self.quadratic_falloff.fixed)?;
                io.value(&mut self.linear_falloff.fixed)?;
                io.value(&mut self.damping.fixed)?;
            }
            light_tracks(io, self)
        })
    }
}

pub(in crate::binary) fn light_tracks(io: &mut impl Codec, light: &mut Light) -> Result {
    io.tracks(|io| {
        io.track(b"KLAS", &mut light.attenuation_start.track)?;
        io.track(b"KLAE", &mut light.attenuation_end.track)?;
        io.track(b"KLAC", &mut light.colour.track)?;
        io.track(b"KLAI", &mut light.intensity.track)?;
        io.track(b"KLBC", &mut light.ambient_colour.track)?;
        io.track(b"KLBI", &mut light.ambient_intensity.track)?;
        if io.version() >= version::SHADOW_CASTING {
            io.track(b"KLSS", &mut light.shadow_start.track)?;
            io.track(b"KLSE", &mut light.shadow_end.track)?;
        }
        if io.version() >= version::LIGHT_FALLOFF {
            io.track(b"KLQF", &mut light.quadratic_falloff.track)?;
            io.track(b"KLLF", &mut light.linear_falloff.track)?;
            io.track(b"KLDA", &mut light.damping.track)?;
        }
        io.track(b"KLAV", &mut light.visibility)
    })
}

impl Record for ModelEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.gravity.fixed)?;
            io.value(&mut self.longitude.fixed)?;
            io.value(&mut self.latitude.fixed)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.value(&mut self.life.fixed)?;
            io.value(&mut self.speed.fixed)?;
            io.tracks(|io| {
                io.track(b"KPEE", &mut self.rate.track)?;
                io.track(b"KPEG", &mut self.gravity.track)?;
                io.track(b"KPLN", &mut self.longitude.track)?;
                io.track(b"KPLT", &mut self.latitude.track)?;
                io.track(b"KPEL", &mut self.life.track)?;
                io.track(b"KPES", &mut self.speed.track)?;
                io.track(b"KPEV", &mut self.visibility)
            })
        })
    }
}

impl Record for ParticleEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.speed.fixed)?;
            io.value(&mut self.variation.fixed)?;
            io.value(&mut self.latitude.fixed)?;
            io.value(&mut self.gravity.fixed)?;
            io.value(&mut self.life)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.length.fixed)?;
            io.value(&mut self.width.fixed)?;
            io.value(&mut self.filter_mode)?;
            io.value(&mut self.rows)?;
            io.value(&mut self.columns)?;
            io.value(&mut self.head_or_tail)?;
            io.value(&mut self.tail_length)?;
            io.value(&mut self.middle_time)?;
            io.value(&mut self.colours)?;
            io.value(&mut self.alphas)?;
            io.value(&mut self.scales)?;
            io.value(&mut self.cells)?;
            io.value(&mut self.texture)?;
            io.value(&mut self.squirt)?;
            io.value(&mut self.priority_plane)?;
            io.value(&mut self.replaceable_id)?;
            io.tracks(|io| {
                io.track(b"KP2S", &mut self.speed.track)?;
                io.track(b"KP2R", &mut self.variation.track)?;
                io.track(b"KP2L", &mut self.latitude.track)?;
                io.track(b"KP2G", &mut self.gravity.track)?;
                io.track(b"KP2E", &mut self.rate.track)?;
                io.track(b"KP2N", &mut self.length.track)?;
                io.track(b"KP2W", &mut self.width.track)?;
                io.track(b"KP2V", &mut self.visibility)
            })
        })
    }
}

impl Record for PopcornEmitter {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.life.fixed)?;
            io.value(&mut self.rate.fixed)?;
            io.value(&mut self.speed.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.alpha.fixed)?;
            io.value(&mut self.replaceable_id)?;
            io.text(PATH_SIZE, &mut self.path)?;
            io.text(PATH_SIZE, &mut self.visibility_guide)?;
            io.tracks(|io| {
                io.track(b"KPPL", &mut self.life.track)?;
                io.track(b"KPPE", &mut self.rate.track)?;
                io.track(b"KPPS", &mut self.speed.track)?;
                io.track(b"KPPC", &mut self.colour.track)?;
                io.track(b"KPPA", &mut self.alpha.track)?;
                io.track(b"KPPV", &mut self.visibility)
            })
        })
    }
}

impl Record for Ribbon {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        io.size_prefixed(|io| {
            self.node.layout(io)?;
            io.value(&mut self.height_above.fixed)?;
            io.value(&mut self.height_below.fixed)?;
            io.value(&mut self.alpha.fixed)?;
            io.value(&mut self.colour.fixed)?;
            io.value(&mut self.life)?;
            io.value(&mut self.texture_slot.fixed)?;
            io.value(&mut self.rate)?;
            io.value(&mut self.rows)?;
            io.value(&mut self.columns)?;
            io.value(&mut self.material)?;
            io.value(&mut self.gravity)?;
            io.tracks(|io| {
                io.track(b"KRHA", &mut self.height_above.track)?;
                io.track(b"KRHB", &mut self.height_below.track)?;
                io.track(b"KRAL", &mut self.alpha.track)?;
                io.track(b"KRCO", &mut self.colour.track)?;
                io.track(b"KRTX", &mut self.texture_slot.track)?;
                io.track(b"KRVS", &mut self.visibility)
            })
        })
    }
}

impl Record for EventObject {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        if io.optional_tag(b"KEVT", true) {
            let mut count = self.times.len() as u32;
            io.value(&mut count)?;
            io.value(&mut self.global_sequence)?;
            io.values(count, &mut self.times)?;
        }
        Ok(())
    }
}

impl Record for CollisionShape {
    fn layout(&mut self, io: &mut impl Codec) -> Result {
        self.node.layout(io)?;
        io.value(&mut self.shape)?;
        for index in 0..self.point_count() {
            io.value(&mut self.points[index])?;
        }
        if self.has_radius() {
            io.value(&mut self.radius)?;
        }
        Ok(())
    }
}
