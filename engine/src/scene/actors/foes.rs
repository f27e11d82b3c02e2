//! A siege's foes on screen.

use cinderlock_game::sim::Event;
use cinderlock_renderer::Scene;

use super::foe::FoeActor;
use crate::client::View;
use crate::scene::effects::player::Effects;
use crate::scene::look_models::LookModels;
use crate::scene::stage::Stage;

#[derive(Default)]
pub(in crate::scene) struct Foes {
    /// The foes in sight and the corpses, in the order of their ids.
    actors: Vec<FoeActor>,
}

impl Foes {
    pub(in crate::scene) fn clear(&mut self) {
        self.actors.clear();
    }

    /// The index of the foe with this id, or else where it belongs.
    fn search(&self, id: u32) -> Result<usize, usize> {
        self.actors.binary_search_by_key(&id, |actor| actor.state.id)
    }

    pub(in crate::scene) fn observe(&mut self, event: &Event, flashes_enabled: bool) {
        let (Event::FoeHit { foe, .. } | Event::FoeDeath { foe, .. }) = *event else { return };
        let Ok(index) = self.search(foe) else { return };
        match event {
            Event::FoeDeath { .. } => self.actors[index].dead_for = Some(0.0),
            _ => self.actors[index].flash = f32::from(flashes_enabled),
        }
    }

    pub(in crate::scene) fn update(
        &mut self,
        view: &View,
        stage: &Stage,
        models: &LookModels,
        seconds: f32,
        effects: &mut Effects,
        scene: &mut Scene,
    ) {
        let foes = &view.snapshot.foes;
        let is_in_sight = |actor: &FoeActor| foes.binary_search_by_key(&actor.state.id, |foe| foe.id).is_ok();
        for &foe in foes {
            match self.search(foe.id) {
                Ok(index) => self.actors[index].state = foe,
                Err(index) => self.actors.insert(index, FoeActor::new(foe, view, stage, effects)),
            }
        }
        for actor in &mut self.actors {
            let old_feet = actor.feet;
            if is_in_sight(actor) {
                actor.feet = stage.on_ground(actor.state.leg.at(view.snapshot.tick, view.fraction));
            }
            let look = view.foe_look(actor.state.breed);
            let facts = &models[look.model].facts;
            let stride = (facts.stride * facts.fit * actor.scale(look)).max(1.0);
            actor.animate(view, facts, old_feet.distance(actor.feet) / stride, seconds);
            actor.advance_timers(seconds);
            actor.show_effects(view, look, effects, scene);
        }
        for warded in self.actors.iter().filter(|actor| actor.is_warded()) {
            self.actors.iter().for_each(|actor| actor.show_tether(warded, view, effects, scene));
        }
        self.actors.retain(|actor| match actor.dead_for {
            Some(dead_for) => dead_for < actor.corpse_seconds(),
            None => is_in_sight(actor),
        });
    }

    pub(in crate::scene) fn draw(&self, view: &View, models: &LookModels, scene: &mut Scene) {
        for actor in &self.actors {
            let look = view.foe_look(actor.state.breed);
            actor.draw(view, look, &models[look.model], scene);
        }
    }
}
