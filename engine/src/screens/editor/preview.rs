//! The world that shows the blueprint, and what is wrong with that.

use cinderlock_game::sim::Snapshot;
use cinderlock_game::{Rules, Squares, World};
use glam::Vec2;

use crate::client::{Cut, View};
use crate::content::blueprint::{Blueprint, Warning, misplaced};
use crate::screens::context::Context;
use crate::screens::practice;

/// The camera backs away in steps of this share of the stage's size, so that most edits leave it still.
const REACH_STEP: f32 = 0.15;

pub(super) struct Preview {
    /// What the warnings are about.
    pub checked: Blueprint,
    /// What the world was made from. That is an earlier blueprint if the game could not read the last.
    pub shown: Option<Blueprint>,
    pub warnings: Vec<Warning>,
    /// How much of the stage the camera takes in, to each side and above and below.
    pub reach: Vec2,
    pub snapshot: Box<Snapshot>,
    /// The rules of a hall, whose world stands still. A stage's world is the live one.
    hall_rules: Option<Rules>,
    builds: u32,
}

impl Preview {
    /// Cuts to a world of `blueprint`.
    pub(super) fn new(cx: &mut Context, blueprint: &Blueprint) -> Self {
        cx.client.start_practice(World::practice(practice::rules(), 0), Vec::new(), &[]);
        let mut preview = Self {
            checked: blueprint.clone(),
            shown: None,
            warnings: Vec::new(),
            reach: Vec2::ONE,
            snapshot: Box::default(),
            hall_rules: None,
            builds: 0,
        };
        preview.follow(cx);
        preview.rebuild(cx, blueprint);
        preview
    }

    /// It takes tens of milliseconds.
    pub(super) fn rebuild(&mut self, cx: &mut Context, blueprint: &Blueprint) {
        self.checked = blueprint.clone();
        let (rules, faults) = match blueprint.rules() {
            Ok(rules) => (Some(rules), Vec::new()),
            Err(faults) => (blueprint.rules_to_look_at(), faults),
        };
        self.warnings = faults;
        let Some(rules) = rules else { return };
        self.shown = Some(blueprint.clone());
        self.reach = 1.0 + ((blueprint.reach() - 1.01) / REACH_STEP).ceil() * REACH_STEP;
        self.builds += 1;
        if blueprint.is_hall() {
            self.show_hall(rules);
        } else {
            cx.client.swap_practice(World::practice(rules, 0), Vec::new(), &[]);
        }
        self.follow(cx);
        self.warnings.extend(misplaced(blueprint, &self.snapshot.floor, self.size()));
    }

    /// Only a siege lays a hall out, so this is one's first moment, with nobody in it and no fog.
    fn show_hall(&mut self, rules: Rules) {
        let snapshot = &mut *self.snapshot;
        snapshot.capture(&World::new(rules.clone(), 1, 0), &[]);
        snapshot.warlocks.clear();
        snapshot.kits.clear();
        snapshot.scores.clear();
        if let Some(siege) = &mut snapshot.siege {
            siege.visible = Squares::ALL;
        }
        self.hall_rules = Some(rules);
    }

    /// Takes up the live world's latest tick.
    pub(super) fn follow(&mut self, cx: &Context) {
        if self.hall_rules.is_none() {
            self.snapshot.capture(cx.client.host.world(), &[]);
        }
        // Looks go by this name, and those of the pack are not there until it is saved.
        let stage = &mut self.snapshot.progress.stage;
        stage.clear();
        stage.push_str(self.checked.like.as_deref().unwrap_or("stand_in"));
    }

    /// The units in a share of 1.
    pub(super) fn size(&self) -> f32 {
        if self.checked.is_hall() { Squares::REACH } else { self.snapshot.progress.stage_size }
    }

    pub(super) fn view<'a>(&'a self, cx: &'a Context) -> View<'a> {
        let live = cx.view();
        View {
            rules: self.hall_rules.as_ref().unwrap_or(live.rules),
            snapshot: &self.snapshot,
            biome: Some(&self.checked.biome),
            fraction: if self.hall_rules.is_some() { 0.0 } else { live.fraction },
            cut: Cut { edits: self.builds, ..live.cut },
            ..live
        }
    }
}
