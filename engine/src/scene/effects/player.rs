//! Shows the looks' effects, a layer at a time.

use std::f32::consts::TAU;
use std::sync::Arc;

use cinderlock_renderer::{Light, Scene};
use glam::{Affine3A, Quat, Vec2, Vec3};

use super::draw::{spin, splat, sprite};
use super::models::{EffectModels, Owner, Placed};
use super::particles::{Orientation, Particle, Particles};
use super::site::{Site, Spot, Spots};
use crate::content::looks::{
    Effect, Layer, LightLayer, Looks, ModelLayer, ParticleLayer, Placement, SpriteLayer, Vary,
};

/// After this many layers, spots and particles in one frame, no more are shown.
const FRAME_BUDGET: u32 = 16_384;
const MAX_LIGHTS: usize = 512;
/// In an effect that happens once, a sprite or a light fades over this long.
const BRIEF_SECONDS: f32 = 0.4;
/// However fast its owner moves, a sprite is drawn out no further than this.
const MAX_SMEAR: f32 = 80.0;
/// Halfway through its life, a particle with only one paint has this share of it.
const USUAL_FADE: f32 = 0.55;

#[derive(Default)]
pub(crate) struct Effects {
    pub particles: Particles,
    pub(in crate::scene) models: EffectModels,
    /// The effects that others include.
    named: Arc<[Effect]>,
    /// The length of this frame, and the scene's clock.
    seconds: f32,
    clock: f64,
    spent: u32,
}

enum Mode<'a> {
    Once,
    /// Only particles, with their counts as chances.
    Puff,
    /// For one frame. `models` counts those that the owner has shown in it.
    Lasting {
        owner: Owner,
        models: u32,
        emits: bool,
        scene: &'a mut Scene,
    },
}

impl Effects {
    /// The models that are playing belong to the looks before, and are dropped.
    pub(in crate::scene) fn set_looks(&mut self, looks: &Looks) {
        self.named = looks.effects.clone();
        self.models.clear();
    }

    pub(in crate::scene) fn clear(&mut self) {
        self.particles.clear();
        self.models.clear();
    }

    pub(in crate::scene) fn begin_frame(&mut self, seconds: f32, scene: &Scene) {
        self.seconds = seconds;
        self.clock = scene.seconds;
        self.spent = 0;
    }

    /// Starts an effect that happens once.
    pub(in crate::scene) fn play(&mut self, effect: &Effect, site: &Site) {
        self.show(effect, site, &mut Mode::Once);
    }

    /// Starts an effect whose particles each gain `wind` times their own speed.
    pub(in crate::scene) fn blow(&mut self, effect: &Effect, site: &Site, wind: Vec2) {
        let first = self.particles.count();
        self.play(effect, site);
        self.particles.blow(first, wind);
    }

    /// Shows an effect that lasts, for this frame. Its models die in the first frame in which `owner` does not show it.
    pub(in crate::scene) fn sustain(&mut self, effect: &Effect, site: &Site, owner: Owner, scene: &mut Scene) {
        self.show(effect, site, &mut Mode::Lasting { owner, models: 0, emits: true, scene });
    }

    /// Sustains all of a trail but its particles, which come by distance from [`puff`](Self::puff).
    pub(super) fn tow(&mut self, trail: &Effect, site: &Site, owner: Owner, scene: &mut Scene) {
        self.show(trail, site, &mut Mode::Lasting { owner, models: 0, emits: false, scene });
    }

    pub(super) fn puff(&mut self, trail: &Effect, site: &Site) {
        self.show(trail, site, &mut Mode::Puff);
    }

    /// Takes one step from the frame's budget, unless that is spent.
    fn spend(&mut self) -> bool {
        self.spent = self.spent.saturating_add(1);
        self.spent <= FRAME_BUDGET
    }

    fn show(&mut self, effect: &Effect, site: &Site, mode: &mut Mode) {
        for layer in &effect.0 {
            if !self.spend() {
                return;
            }
            match layer {
                Layer::Effect(inclusion) => {
                    let mut inner = Site { scale: site.scale * inclusion.scale, ..*site };
                    inner.colour = inclusion.colour.map_or(site.colour, |colour| colour.0);
                    inner.measures.radius = inclusion.radius.map_or(site.measures.radius, |own| own.of(site.measures));
                    self.show(&Arc::clone(&self.named)[inclusion.effect], &inner, mode);
                }
                Layer::Particles(_) if matches!(mode, Mode::Lasting { emits: false, .. }) => {}
                Layer::Particles(layer) => {
                    self.at_each(&layer.place, site, layer.on_ground, |this, spot| this.emit(layer, site, spot, mode));
                }
                _ if matches!(mode, Mode::Puff) => {}
                Layer::Sprite(layer) => {
                    self.at_each(&layer.place, site, layer.on_ground, |this, spot| this.draw(layer, site, spot, mode));
                }
                Layer::Model(layer) => {
                    self.at_each(&layer.place, site, !site.is_airborne, |this, spot| {
                        this.pose(layer, site, spot, mode)
                    });
                }
                Layer::Light(layer) => self.shine(layer, site, mode),
            }
        }
    }

    fn at_each(&mut self, place: &Placement, site: &Site, is_grounded: bool, mut show: impl FnMut(&mut Self, Spot)) {
        let mut spots = Spots::new(place, site, is_grounded, self.clock);
        while let Some(spot) = spots.next(|| self.particles.random_in_disc())
            && self.spend()
        {
            show(self, spot);
        }
    }

    fn emit(&mut self, layer: &ParticleLayer, site: &Site, spot: Spot, mode: &Mode) {
        let wanted = layer.count.of(site.measures);
        let count = match mode {
            Mode::Once => wanted as u32,
            Mode::Puff => self.particles.random_count(wanted),
            Mode::Lasting { .. } => self.particles.random_count(wanted * self.seconds),
        };
        if count == 0 {
            return;
        }
        let paint = layer.paint.mix(site.colour, site.team);
        let fade = layer.fade.map_or(paint * USUAL_FADE, |fade| fade.mix(site.colour, site.team));
        let radii = layer.radius.ends(site.measures).map(|radius| radius * site.scale);
        let colours = [paint, fade].map(|colour| colour * layer.strength);
        let template = Particle {
            orientation: orientation(layer.on_ground, spot),
            velocity: spot.to_world(site.vector(layer.velocity)),
            rotation: if layer.aimed { spot.forward.truncate().to_angle() } else { 0.0 },
            drag: layer.drag,
            lift: layer.lift,
            spin: layer.spin,
            smear: layer.smear,
            delay: layer.delay,
            ..Particle::new(layer.picture.0, spot.position, layer.life, radii, colours)
        };
        let (scatter, speed) = (site.length(layer.scatter), site.length(layer.speed));
        for _ in 0..count {
            if !self.spend() {
                return;
            }
            let mut particle = template;
            if scatter != 0.0 {
                particle.position += (self.particles.random_in_disc() * scatter).extend(0.0);
            }
            match layer.vary {
                Vary::All => self.particles.vary(&mut particle, speed),
                Vary::Angle => particle.rotation = self.particles.random_between(0.0, TAU),
                Vary::None => {}
            }
            if speed != 0.0 && !matches!(layer.vary, Vary::All) {
                particle.velocity += self.particles.random_throw() * speed;
            }
            self.particles.add(particle);
        }
    }

    fn draw(&mut self, layer: &SpriteLayer, site: &Site, spot: Spot, mode: &mut Mode) {
        let Site { measures, progress, .. } = *site;
        let paint = layer.paint.mix(site.colour, site.team);
        let aim = if layer.aimed { site.forward.truncate().to_angle() } else { 0.0 };
        let angle = layer.angle.at(measures, progress) + aim + spot.turn;
        let Mode::Lasting { scene, .. } = mode else {
            let radii = layer.radius.ends(measures).map(|radius| radius * site.scale);
            let colours = layer.strength.ends(measures).map(|strength| paint * strength);
            let brief = Particle::new(layer.sprite.0, spot.position, BRIEF_SECONDS, radii, colours);
            let orientation = orientation(layer.on_ground, spot);
            return self.particles.add(Particle { orientation, rotation: angle, spin: layer.spin, ..brief });
        };
        let beat = spin(scene, layer.beat.into()).sin();
        let radius = layer.radius.at(measures, progress) * site.scale * (1.0 + layer.throb * beat);
        let appeared = if progress < layer.fade_in { progress / layer.fade_in } else { 1.0 };
        let colour = paint * layer.strength.at(measures, progress) * (1.0 + layer.shimmer * beat) * appeared;
        let rotation = angle + spin(scene, layer.spin.into());
        if layer.on_ground {
            splat(scene, layer.sprite.0, spot.position.truncate(), radius, rotation, colour);
        } else {
            let sprite = sprite(scene, layer.sprite.0, spot.position, radius, colour);
            sprite.rotation = rotation;
            sprite.streak = spot.stretch + (site.velocity * layer.smear).clamp_length_max(MAX_SMEAR);
        }
    }

    fn shine(&mut self, layer: &LightLayer, site: &Site, mode: &mut Mode) {
        let colour = layer.paint.mix(site.colour, site.team) * layer.strength.of(site.measures);
        let reach = site.length(layer.light).max(1.0);
        match mode {
            Mode::Lasting { scene, .. } if scene.lights.len() >= MAX_LIGHTS => {}
            Mode::Lasting { scene, .. } => {
                scene.lights.push(Light::new(site.centre.truncate(), reach, colour.truncate()))
            }
            _ => self.particles.add(Particle::light(site.centre, BRIEF_SECONDS, reach, colour)),
        }
    }

    fn pose(&mut self, layer: &ModelLayer, site: &Site, spot: Spot, mode: &mut Mode) {
        // A model faces along its x axis, and stays upright.
        let (yaw, climb) = (spot.forward.truncate().to_angle(), spot.forward.z.clamp(-1.0, 1.0).asin());
        let transform = Affine3A::from_scale_rotation_translation(
            Vec3::splat(site.length(layer.scale) * site.measures.size),
            Quat::from_rotation_z(yaw) * Quat::from_rotation_y(-climb),
            spot.position,
        );
        let placed = Placed { model: layer.model, transform, team: site.team };
        match mode {
            Mode::Lasting { owner, models, .. } => {
                self.models.keep(placed, *owner, *models);
                *models += 1;
            }
            _ => self.models.play(placed, layer.life),
        }
    }
}

fn orientation(on_ground: bool, spot: Spot) -> Orientation {
    if on_ground { Orientation::Ground } else { Orientation::Upright { stretch: spot.stretch } }
}
