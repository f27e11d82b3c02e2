//! All that the picture, the sound and the HUD are told, whether the match is live or from the past.

use std::borrow::Cow;

use cinderlock_game::sim::{Known, Snapshot};
use cinderlock_game::{BreedId, GameMode, ItemId, Phase, Rules, Slot, SpellId, Stats};
use cinderlock_session::{Controller, MatchSource, Seat};
use glam::{Vec2, Vec3};

use super::player::LocalSeat;
use crate::config::Palette;
use crate::config::career::{Career, Careers, Regalia};
use crate::content::looks::{FoeLook, Looks, Setting, SpellLook};
use crate::input::Device;
use crate::util::{Phrase, phrase};

/// Tells one unbroken stretch of a match from the next. Effects and the camera start afresh when it changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cut {
    /// How many worlds the client has started.
    pub world: u32,
    /// Whether the kill cam or a recording is on show in place of that world.
    pub is_playback: bool,
    pub jumps: u32,
    pub round: u32,
    /// How often the editor has made the stage anew. Nothing fades for that.
    pub edits: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub rules: &'a Rules,
    pub looks: &'a Looks,
    /// The biome that has been chosen in place of each stage's own.
    pub biome: Option<&'a str>,
    pub seats: &'a [Seat],
    /// The local half of each seat. A recording has none.
    pub locals: &'a [LocalSeat],
    pub snapshot: &'a Snapshot,
    /// How far the clock is from the latest tick to the next, from 0 to 1.
    pub fraction: f32,
    /// How many times as fast as life the match runs.
    pub speed: f32,
    pub cut: Cut,
    /// Whether the camera shows the whole stage, over the tiles that it is chosen by.
    pub is_overview: bool,
    pub palette: Palette,
    /// Whether the scores of a round are on show, for which teams that lasted only that long have parted.
    pub shows_scores: bool,
    /// The two seats that the kill cam frames.
    pub focus: Option<[usize; 2]>,
    /// Where a lesson wants the player to go.
    pub beacon: Option<Vec2>,
    /// The careers of this machine's players, which say what they wear.
    pub careers: Option<&'a Careers>,
    /// Whether portraits strike their victory poses.
    pub shows_poses: bool,
    /// Where the ghost of the best try at a trial is, and its step for each tick.
    pub pacer: Option<(Vec2, Vec2)>,
}

impl<'a> View<'a> {
    /// What `source` shows now, in the standard looks, to a machine at which nobody plays.
    pub(crate) fn of(source: &'a dyn MatchSource) -> Self {
        let snapshot = source.snapshot();
        Self {
            rules: source.rules(),
            looks: Looks::standard(),
            biome: None,
            is_overview: false,
            seats: source.roster(),
            locals: &[],
            snapshot,
            fraction: source.clock().fraction(),
            speed: source.clock().speed() as f32,
            cut: Cut { jumps: source.jumps(), round: snapshot.progress.round, ..Cut::default() },
            palette: Palette::Usual,
            shows_scores: false,
            focus: None,
            beacon: None,
            careers: None,
            shows_poses: false,
            pacer: None,
        }
    }

    pub(crate) fn setting(&self) -> Setting<'a> {
        self.looks.setting(&self.snapshot.progress.stage, self.biome)
    }

    /// The device that plays `seat`, with the rest of the seat's local half.
    pub(crate) fn held(&self, seat: usize) -> Option<(Device, &'a LocalSeat)> {
        let local = self.locals.get(seat)?;
        Some((local.device?, local))
    }

    pub(crate) fn seat_of(&self, device: Device) -> Option<usize> {
        self.locals.iter().position(|local| local.device == Some(device))
    }

    pub(crate) fn find(&self, controller: Controller) -> Option<usize> {
        (0..self.seats.len()).find(|&seat| self.seats[seat].controller == controller && !self.is_remote(seat))
    }

    pub(crate) fn is_remote(&self, seat: usize) -> bool {
        self.locals.get(seat).is_some_and(|local| local.is_remote)
    }

    /// Whether `seat` is that of a person at this machine. In a recording, every person's is.
    pub(crate) fn is_here(&self, seat: usize) -> bool {
        self.seats[seat].is_person() && !self.is_remote(seat)
    }

    /// The people at this machine.
    pub(crate) fn people(&self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let view = *self;
        (0..self.seats.len()).filter(move |&seat| view.is_here(seat))
    }

    /// The career of the person in `seat`, if they are at this machine and have one.
    pub(crate) fn career(&self, seat: usize) -> Option<&'a Career> {
        self.careers.filter(|_| self.is_here(seat))?.find(self.name(seat))
    }

    pub(crate) fn regalia(&self, seat: usize) -> Regalia {
        self.career(seat).map(|career| career.wears).unwrap_or_default()
    }

    /// How many people there are, at every machine.
    pub(crate) fn headcount(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_person()).count()
    }

    /// The spell that `seat` has in `slot`, its own or a borrowed one. A ghost's is not counted.
    pub(crate) fn known(&self, seat: usize, slot: Slot) -> Option<Known> {
        let is_borrowed = self.snapshot.warlocks[seat].borrowed_slot() == Some(slot);
        if is_borrowed { self.snapshot.spell(seat, slot) } else { self.snapshot.kits[seat].spell(slot) }
    }

    /// What `known` would do for `seat`.
    pub(crate) fn stats(&self, seat: usize, known: Known) -> Stats {
        self.rules.stats(known, &self.snapshot.kits[seat].perks(self.rules))
    }

    pub(crate) fn spell_key(&self, spell: SpellId) -> &'a str {
        self.rules.key(spell)
    }

    pub(crate) fn item_key(&self, item: ItemId) -> &'a str {
        self.rules.key(item)
    }

    pub(crate) fn status_keys(&self, seat: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let rules = self.rules;
        self.snapshot.warlocks[seat].statuses().map(move |status| rules.key(status))
    }

    pub(crate) fn is_hidden(&self, seat: usize) -> bool {
        self.snapshot.warlocks[seat].is_hidden(self.rules)
    }

    pub(crate) fn slot(&self, spell: SpellId) -> Slot {
        self.rules.spell(spell).slot()
    }

    pub(crate) fn spell_look(&self, spell: SpellId) -> &'a SpellLook {
        self.looks.spells.get(self.spell_key(spell))
    }

    pub(crate) fn foe_look(&self, breed: BreedId) -> &'a FoeLook {
        self.looks.foes.get(self.rules.key(breed))
    }

    pub(crate) fn spell_name(&self, spell: SpellId) -> Cow<'a, str> {
        self.looks.spell_name(self.spell_key(spell))
    }

    pub(crate) fn spell_text(&self, spell: SpellId) -> &'a str {
        self.looks.spell_text(self.spell_key(spell))
    }

    pub(crate) fn item_name(&self, item: ItemId) -> Cow<'a, str> {
        self.looks.item_name(self.item_key(item))
    }

    pub(crate) fn item_text(&self, item: ItemId) -> &'a str {
        &self.looks.items.get(self.item_key(item)).text
    }

    pub(crate) fn name(&self, seat: usize) -> &'a str {
        &self.seats[seat].name
    }

    /// What the round is fought for. A deciding one is for the last side standing, in any mode.
    pub(crate) fn goal(&self) -> GameMode {
        let contest = &self.snapshot.contest;
        if contest.is_deciding() { GameMode::Rounds } else { contest.mode }
    }

    pub(crate) fn is_sudden_death(&self) -> bool {
        self.snapshot.progress.phase == Phase::Fighting && self.snapshot.contest.is_sudden_death(self.snapshot.tick)
    }

    /// `seat` and its allies in this round.
    pub(crate) fn team(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let warlocks = &self.snapshot.warlocks;
        (0..warlocks.len()).filter(move |&other| warlocks[other].team == warlocks[seat].team)
    }

    /// The first seat of each team that can win this round.
    pub(crate) fn teams(&self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let view = *self;
        let takes_part = move |&seat: &usize| !view.snapshot.has_left(seat) && view.snapshot.contest.is_contender(seat);
        (0..self.snapshot.warlocks.len()).filter(move |&seat| view.team(seat).find(takes_part) == Some(seat))
    }

    /// `seat` and those who win the match when it does.
    pub(crate) fn side(&self, seat: usize) -> impl Iterator<Item = usize> + use<'a> {
        let snapshot = self.snapshot;
        (0..snapshot.warlocks.len()).filter(move |&other| snapshot.side(other) == snapshot.side(seat))
    }

    /// The name of whoever wins the match when `seat` does.
    pub(crate) fn side_name(&self, seat: usize) -> Phrase {
        if self.snapshot.contest.mode.is_personal() { self.name(seat).into() } else { self.team_name(seat) }
    }

    /// The name of whoever wins the round when `seat` does.
    pub(crate) fn team_name(&self, seat: usize) -> Phrase {
        match self.team(seat).count() {
            1 => self.name(seat).into(),
            _ => phrase!("{} team", self.palette.name(self.team_colour_index(seat))),
        }
    }

    pub(crate) fn colour(&self, seat: usize) -> Vec3 {
        self.palette.colour(self.colour_index(seat))
    }

    /// Allies wear the colour of the first of them, and keep their own emblems. A siege has no sides to tell apart,
    /// and an avatar is told by its size.
    pub(crate) fn colour_index(&self, seat: usize) -> usize {
        let mode = self.snapshot.contest.mode;
        let is_scoring = self.shows_scores || matches!(self.snapshot.progress.phase, Phase::MatchOver { .. });
        let wears_its_own = self.rules.is_siege() || mode == GameMode::Avatar || mode.is_personal() && is_scoring;
        if wears_its_own { self.seats[seat].colour } else { self.team_colour_index(seat) }
    }

    fn team_colour_index(&self, seat: usize) -> usize {
        self.seats[self.team(seat).next().unwrap_or(seat)].colour
    }
}
