//! Who sits where, and what they look like.

use cinderlock_game::{Entrant, Level, MAX_SEATS, Rules};
use serde::{Deserialize, Serialize};

use crate::config::Profile;
use crate::input::{Device, GlyphStyle};

const BOT_NAMES: [&str; MAX_SEATS] =
    ["Ember", "Soot", "Flint", "Pyre", "Slag", "Tinder", "Coal", "Brand", "Scoria", "Char", "Basalt", "Wick"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    Bot(Level),
    /// A bot in the seat of someone who has left.
    StandIn,
    /// It does as a lesson says.
    Dummy,
    Person(Device),
    /// Someone whose pad has gone, or who is in a recording. Seats outlive devices, because a pad may come back under
    /// another id.
    Absent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seat {
    pub player: Player,
    pub profile: Profile,
    /// `None` is dealt by the rules.
    pub team: Option<u8>,
    pub handicap: i8,
    /// In the lobby.
    pub ready: bool,
    pub glyphs: GlyphStyle,
}

/// What a recording keeps of a seat.
#[derive(Serialize, Deserialize)]
struct Label {
    level: Option<Level>,
    name: String,
    colour: usize,
    emblem: usize,
}

impl Seat {
    pub(crate) fn new(player: Player, profile: Profile) -> Self {
        Self { player, profile, team: None, handicap: 0, ready: false, glyphs: GlyphStyle::default() }
    }

    pub(crate) fn bot(level: Level) -> Self {
        Self::new(Player::Bot(level), Profile::default())
    }

    pub(crate) fn is_person(&self) -> bool {
        matches!(self.player, Player::Person(_) | Player::Absent)
    }

    pub(crate) fn device(&self) -> Option<Device> {
        if let Player::Person(device) = self.player { Some(device) } else { None }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self.player {
            Player::Bot(level) => Some(level),
            Player::StandIn => Some(Level::Normal),
            _ => None,
        }
    }

    /// Those who are in no team get a number that no team has.
    pub(crate) fn entrant(&self, seat: usize, rules: &Rules) -> Entrant {
        let dealt = rules.options().teams.filter(|teams| *teams >= 2).map(|teams| seat as u8 % teams);
        let mut entrant = Entrant::new(self.team.or(dealt).unwrap_or((MAX_SEATS + seat) as u8));
        entrant.handicap = self.handicap;
        entrant
    }

    pub(crate) fn label(&self) -> String {
        let Profile { name, colour, emblem, .. } = self.profile.clone();
        serde_json::to_string(&Label { level: self.level(), name, colour, emblem }).unwrap_or_default()
    }

    /// Those who have no label joined late, and so were people.
    pub(crate) fn from_label(label: Option<&String>, seat: usize) -> Self {
        let Label { level, name, colour, emblem } = (label.and_then(|label| serde_json::from_str(label).ok()))
            .unwrap_or(Label { level: None, name: format!("Player {}", seat + 1), colour: seat, emblem: seat });
        let mut profile = Profile { name, colour, emblem, ..Profile::default() };
        profile.sanitise();
        Self::new(level.map_or(Player::Absent, Player::Bot), profile)
    }
}

/// Adds `seat`, with a colour and an emblem that nobody has, and a name if it lacks one.
pub(crate) fn sit_down(seats: &mut Vec<Seat>, mut seat: Seat) {
    make_unlike(&mut seat.profile, seats.iter());
    if seat.profile.name.is_empty() {
        seat.profile.name = BOT_NAMES[seats.iter().filter(|other| !other.is_person()).count() % MAX_SEATS].into();
    }
    seats.push(seat);
}

pub(crate) fn make_unlike<'a>(profile: &mut Profile, others: impl Iterator<Item = &'a Seat> + Clone) {
    let free = |wanted: usize, of: fn(&Profile) -> usize| {
        let is_free = |index: &usize| others.clone().all(|other| of(&other.profile) != *index);
        [wanted].into_iter().chain(0..MAX_SEATS).find(is_free).unwrap_or(wanted)
    };
    profile.colour = free(profile.colour, |profile| profile.colour);
    profile.emblem = free(profile.emblem, |profile| profile.emblem);
}

pub(crate) fn bots(levels: impl IntoIterator<Item = Level>) -> Vec<Seat> {
    let mut seats = Vec::new();
    levels.into_iter().for_each(|level| sit_down(&mut seats, Seat::bot(level)));
    seats
}
