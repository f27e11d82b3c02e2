//! The models that effects show, each on its way through Birth, Stand and Death.

use cinderlock_game::PickupKind;
use cinderlock_mdx::{Moment, Playhead};
use cinderlock_renderer::{Actor, Scene};
use glam::{Affine3A, Vec3};

use crate::content::looks::{ModelFacts, ModelRef};
use crate::scene::look_models::LookModels;

/// Beyond this many, a new one takes the place of the one that has been dead longest, or else is not shown.
pub(in crate::scene) const MAX_MODELS: usize = 96;
/// Their identities start far from those of props and foes, which may wear the same model.
pub(in crate::scene) const FIRST_IDENTITY: u64 = 1 << 40;

/// What a lasting effect belongs to: a missile or a hazard by its id, a warlock by its seat, or a prop by its number.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::scene) enum Owner {
    Halo(u32),
    Missile(u32),
    Trail(u32),
    Motes(u32),
    Hazard(u32),
    Charge(usize),
    WindUp(usize),
    Ghost(usize),
    Hidden(usize),
    Burning(usize),
    BurningFoe(u32),
    Foe(u32),
    FoeWindUp(u32),
    Ward(u32),
    /// With the id of the foe at each end.
    Tether(u32, u32),
    Shelter(usize),
    Avatar(usize),
    Champion(usize),
    Crown(usize),
    Boon(usize, PickupKind),
    /// With the index of one of the fixture's ends.
    Fixture(u32, usize),
    /// A pickup is known by the tick of its announcement.
    Pickup(u32),
    PickupMark(u32),
    Hill,
    NextHill,
    /// With the index of the status's look.
    Status(usize, usize),
    Prop(u64),
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct Placed {
    pub model: ModelRef,
    pub transform: Affine3A,
    pub team: Vec3,
}

enum Life {
    /// It lives for as long as this owner shows it, as its `nth` model, in every frame.
    Kept {
        owner: Owner,
        nth: u32,
        is_shown: bool,
    },
    /// It lives for these seconds, or for as long as suits its sequences.
    Brief(Option<f32>),
    Dead {
        for_ms: f32,
    },
}

struct Instance {
    placed: Placed,
    life: Life,
    age_ms: f32,
    playhead: Playhead,
    identity: u64,
}

#[derive(Default)]
pub(in crate::scene) struct EffectModels {
    live: Vec<Instance>,
    started: u64,
}

impl EffectModels {
    pub(super) fn clear(&mut self) {
        self.live.clear();
    }

    /// Starts a model that dies by itself, after `life` seconds if that is given.
    pub(in crate::scene) fn play(&mut self, placed: Placed, life: Option<f32>) {
        self.start(placed, Life::Brief(life));
    }

    /// Moves `owner`'s `nth` model, or starts it, and keeps it alive for this frame.
    pub(super) fn keep(&mut self, placed: Placed, owner: Owner, nth: u32) {
        let life = Life::Kept { owner, nth, is_shown: true };
        let is_it = |instance: &&mut Instance| match instance.life {
            Life::Kept { owner: own, nth: own_nth, .. } => {
                (own, own_nth, instance.placed.model) == (owner, nth, placed.model)
            }
            _ => false,
        };
        match self.live.iter_mut().find(is_it) {
            Some(instance) => (instance.placed, instance.life) = (placed, life),
            None => self.start(placed, life),
        }
    }

    fn start(&mut self, placed: Placed, life: Life) {
        if self.live.len() >= MAX_MODELS {
            let dead = self.live.iter().enumerate().filter_map(|(index, instance)| match instance.life {
                Life::Dead { for_ms } => Some((for_ms as u32, index)),
                _ => None,
            });
            let Some((_, longest_dead)) = dead.max() else { return };
            self.live.swap_remove(longest_dead);
        }
        self.started += 1;
        let identity = FIRST_IDENTITY + self.started;
        self.live.push(Instance { placed, life, age_ms: 0.0, playhead: Playhead::default(), identity });
    }

    /// Adds them all to `scene`, and lets `seconds` pass. It comes after the frame's effects.
    pub(in crate::scene) fn draw(&mut self, models: &LookModels, seconds: f32, scene: &mut Scene) {
        self.live.retain_mut(|instance| {
            let model = &models[instance.placed.model];
            let Some(is_spent) = instance.advance(&model.facts, 1000.0 * seconds) else { return false };
            let mut moment = Moment::default();
            moment.playing = instance.playhead;
            moment.global_ms = instance.age_ms as u32;
            let mut actor = Actor::new(model.id(), instance.placed.transform, moment);
            actor.team_colour = instance.placed.team;
            actor.identity = Some(instance.identity);
            actor.is_spent = is_spent;
            scene.actors.push(actor);
            true
        });
    }
}

impl Instance {
    /// Sets the playhead for this frame. Returns whether only its particles are left, or `None` once those are gone.
    fn advance(&mut self, facts: &ModelFacts, ms: f32) -> Option<bool> {
        let has_ended = match &mut self.life {
            Life::Kept { is_shown, .. } => !std::mem::take(is_shown),
            Life::Brief(seconds) => self.age_ms >= seconds.map_or(facts.brief_life_ms(), |seconds| 1000.0 * seconds),
            Life::Dead { .. } => false,
        };
        if has_ended {
            self.life = Life::Dead { for_ms: 0.0 };
        }
        let playhead = match &mut self.life {
            Life::Dead { for_ms } if facts.is_gone(*for_ms) => return None,
            Life::Dead { for_ms } => facts.dying(std::mem::replace(for_ms, *for_ms + ms)),
            _ => Some(facts.living(self.age_ms)),
        };
        self.age_ms += ms;
        self.playhead = playhead.unwrap_or(self.playhead);
        Some(playhead.is_none())
    }
}
