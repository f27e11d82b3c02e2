//! The animated colour and alpha of geosets and ribbons.

use glam::{Vec3, Vec3A, Vec3Swizzles, Vec4};

use super::curve::Curve;
use super::timeline::{SampleTime, Timeline};
use crate::{GeosetAnimation, Model, Ribbon, Track};

#[derive(Clone, Debug)]
pub(super) struct TintCurves {
    colour: Curve<Vec3A>,
    alpha: Curve<f32>,
}

impl TintCurves {
    fn of_geoset(animation: &GeosetAnimation, timeline: &Timeline) -> Self {
        let uses_colour = animation.flags & GeosetAnimation::USES_COLOUR != 0;
        let fixed = if uses_colour { animation.colour.fixed } else { Vec3::ONE };
        Self {
            colour: colour_curve(animation.colour.track.as_ref(), fixed, timeline),
            alpha: Curve::alpha(&animation.alpha, timeline),
        }
    }

    /// Unlike a geoset, a ribbon keeps its fixed alpha where it has no keys: models hide trails that way.
    pub(super) fn of_ribbon(ribbon: &Ribbon, timeline: &Timeline) -> Self {
        Self {
            colour: colour_curve(ribbon.colour.track.as_ref(), ribbon.colour.fixed, timeline),
            alpha: Curve::of(&ribbon.alpha, timeline),
        }
    }

    pub(super) fn sample(&self, now: &SampleTime) -> Vec4 {
        self.colour.sample(now).extend(self.alpha.sample(now))
    }
}

/// The tint of each geoset, from the first geoset animation that names it.
pub(super) fn geoset_tints(model: &Model, timeline: &Timeline) -> Vec<Option<TintCurves>> {
    let mut tints = vec![None; model.geosets.len()];
    for animation in &model.geoset_animations {
        if let Some(tint) = animation.geoset.and_then(|geoset| tints.get_mut(geoset as usize))
            && tint.is_none()
        {
            *tint = Some(TintCurves::of_geoset(animation, timeline));
        }
    }
    tints
}

/// A colour's keys are BGR, although its fixed value is RGB.
pub(super) fn colour_curve(track: Option<&Track<Vec3>>, fixed: Vec3, timeline: &Timeline) -> Curve<Vec3A> {
    Curve::new(track, timeline, fixed.into(), |bgr| bgr.zyx().into())
}
