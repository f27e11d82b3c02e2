//! What every machine in a game knows of it, besides the world.

use cinderlock_game::{Death, MAX_SEATS, World};
use serde::{Deserialize, Serialize};

use super::{Malformed, ensure};
use crate::name::is_layout;
use crate::online::files::{FileRef, MAX_MODEL_BYTES, MAX_PACKS_BYTES};
use crate::online::link::Address;
use crate::roster::{Controller, Seat};

/// The most machines that a game holds at once, spectators included.
pub const MAX_MACHINES: usize = 32;
/// Those who have dropped out are remembered too.
pub(in crate::online) const MAX_MEMBERS: usize = MAX_MACHINES + 2 * MAX_SEATS;
pub(in crate::online) const MAX_BANNED: usize = 64;
pub(in crate::online) const MAX_ROUTE_BYTES: usize = 256;
/// As many as the pack crate lets be on at once.
const MAX_PACKS: usize = 16;
const MAX_LABEL_BYTES: usize = 64;

/// What a newcomer shows to be let in.
pub type Pass = [u8; 16];

/// A game's code, and the passes that come of it. Every member has them, so that any can become the host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secret {
    /// The code, as people are shown it.
    pub code: String,
    /// The pass of those who have the code or an invite.
    pub pass: Pass,
    /// The pass that the LAN is told, which holds only while the game is listed there.
    pub lan_pass: Pass,
}

/// A machine, for as long as a game remembers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub(in crate::online) u32);

/// A machine in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Its number.
    pub id: MemberId,
    /// Whether it has a link to the server now.
    pub is_present: bool,
    /// Whether it simulates, and so could take over.
    pub(in crate::online) can_host: bool,
    pub(in crate::online) address: Address,
    /// The hash of its token, by which it is known again after a restart.
    pub(in crate::online) mark: [u8; 16],
}

/// What the host has chosen for the next match, besides the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetUp {
    /// What the rule set is called.
    pub rules_name: String,
    /// The key of the biome that every stage is set in.
    pub biome: Option<String>,
    /// The bots, which give way to people.
    pub bots: Vec<Seat>,
    /// Whether the number of bots follows the number of people, to make [`USUAL_SEATS`](crate::USUAL_SEATS).
    pub bots_fill: bool,
    /// The packs as zips, in order. Only their looks are needed, since the rules are sent merged.
    pub packs: Vec<FileRef>,
    /// Whether the pause after a round has room for a kill cam.
    pub has_kill_cam: bool,
}

impl SetUp {
    pub(in crate::online) fn tame(&mut self) -> Result<(), Malformed> {
        for label in self.biome.iter_mut().chain([&mut self.rules_name]) {
            tame_label(label);
        }
        self.bots.iter_mut().for_each(Seat::tame);
        let packs_bytes: u64 = self.packs.iter().map(|pack| pack.bytes() as u64).sum();
        ensure(self.bots.len() <= MAX_SEATS && self.packs.len() <= MAX_PACKS && packs_bytes <= MAX_PACKS_BYTES as u64)
    }
}

pub(in crate::online) fn tame_label(label: &mut String) {
    label.retain(|letter| !is_layout(letter));
    label.truncate(label.floor_char_boundary(MAX_LABEL_BYTES));
}

/// A game's machines and settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Room {
    /// The machines, in the order in which they would take over.
    pub members: Vec<Member>,
    /// The machine that hosts. A dedicated server is no member.
    pub host: Option<MemberId>,
    /// The next match.
    pub set_up: SetUp,
    /// The ways in.
    pub secret: Secret,
    /// Whether newcomers are turned away.
    pub is_locked: bool,
    /// Whether anyone on the host's LAN may join.
    pub is_listed: bool,
    /// The packs and models that the server has whole.
    pub(in crate::online) files: Vec<FileRef>,
    /// The marks of those who have been removed.
    pub(in crate::online) banned: Vec<[u8; 16]>,
}

impl Room {
    pub(in crate::online) fn tame(&mut self) -> Result<(), Malformed> {
        tame_label(&mut self.secret.code);
        self.set_up.tame()?;
        ensure(self.members.len() <= MAX_MEMBERS && self.banned.len() <= MAX_BANNED)?;
        ensure(self.files.len() <= MAX_PACKS + MAX_SEATS)?;
        ensure(self.members.iter().all(|member| member.address.route.len() <= MAX_ROUTE_BYTES))
    }

    pub(in crate::online) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }
}

/// Someone on a machine's couch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// A number below [`MAX_SEATS`], which nobody else on the couch has, and which stays while the player does.
    pub slot: u8,
    /// What they ask for. With any controller but `Person`, a bot minds the seat.
    pub seat: Seat,
    /// The key of a built-in character.
    pub character: Option<String>,
    /// A zip of a model and its textures.
    pub model: Option<FileRef>,
}

impl Player {
    /// A player in the usual model.
    pub fn new(slot: u8, seat: Seat) -> Self {
        Self { slot, seat, character: None, model: None }
    }

    pub(in crate::online) fn tame(&mut self) -> Result<(), Malformed> {
        self.seat.tame();
        self.character.iter_mut().for_each(tame_label);
        ensure(usize::from(self.slot) < MAX_SEATS && self.model.is_none_or(|model| model.bytes() <= MAX_MODEL_BYTES))
    }

    pub(in crate::online) fn is_playing(&self) -> bool {
        self.seat.controller == Controller::Person
    }
}

/// Whose a seat is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Owner {
    /// The machine.
    pub member: MemberId,
    /// The player's slot on its couch.
    pub slot: u8,
    /// As in [`Player`].
    pub character: Option<String>,
    /// As in [`Player`].
    pub model: Option<FileRef>,
    /// The version of the couch that the seat follows.
    pub(in crate::online) revision: u8,
}

/// Who sits where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::online) struct Seating {
    pub seats: Vec<(Seat, Option<Owner>)>,
    /// The frame on which the match will begin, if it is counting down.
    pub starts_at: Option<u32>,
}

impl Seating {
    pub(in crate::online) fn tame(&mut self) -> Result<(), Malformed> {
        for (seat, owner) in &mut self.seats {
            seat.tame();
            let Some(owner) = owner else { continue };
            owner.character.iter_mut().for_each(tame_label);
            ensure(usize::from(owner.slot) < MAX_SEATS)?;
            ensure(owner.model.is_none_or(|model| model.bytes() <= MAX_MODEL_BYTES))?;
        }
        ensure(self.seats.len() <= MAX_SEATS)
    }
}

/// How well a machine is connected to the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinkStatus {
    /// The time there and back.
    pub ping_ms: u16,
    /// Whether it goes through a relay.
    pub is_relayed: bool,
}

/// How a match stood on the tick that it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Its length.
    pub ticks: u32,
    /// The length of each round.
    pub rounds: Vec<u32>,
    /// Every death of a warlock.
    pub deaths: Vec<Death>,
    /// Each seat's points.
    pub scores: Vec<u32>,
    /// The winning seat, unless a siege was lost.
    pub winner: Option<usize>,
    /// The world's hash.
    pub hash: u64,
}

impl Outcome {
    /// How `world` stands now.
    pub fn of(world: &World) -> Self {
        Self {
            ticks: world.tick(),
            rounds: world.round_lengths().into(),
            deaths: world.deaths().into(),
            scores: world.scores().iter().map(|score| score.points).collect(),
            winner: world.winner(),
            hash: world.hash(),
        }
    }

    /// The fields that scripts are given.
    pub fn to_json(&self) -> serde_json::Value {
        let Self { ticks, rounds, deaths, scores, winner, hash } = self;
        let hash = format!("{hash:016x}");
        serde_json::json!({ "ticks": ticks, "rounds": rounds, "deaths": deaths, "scores": scores, "winner": winner, "hash": hash })
    }
}
