//! Who sits where, which rival each bot plays as, and how each is told from the others.

use std::ops::{Deref, DerefMut};

use cinderlock_game::{Entrant, Level, MAX_SEATS, Participant, Rival, Rules};
use serde::{Deserialize, Serialize};

use crate::name::clean_name;

/// Bots make a match up to this many seats, until someone says how many bots there are.
pub const USUAL_SEATS: usize = 4;

/// What gives a seat its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Controller {
    /// A person who is playing.
    Person,
    /// A person whose pad has gone. Seats outlive devices, because a pad may come back under another id.
    Absent,
    /// A bot of this level.
    Bot(Level),
    /// A bot in the seat of someone who has left, until somebody claims it.
    StandIn,
    /// A practice target, which does as a lesson says.
    Dummy,
}

/// A word to the other players.
// Recordings hold an emote by its place here, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Emote {
    Hello,
    NiceShot,
    Oops,
    GoodGame,
}

impl Emote {
    const ALL: [Self; 4] = [Self::Hello, Self::NiceShot, Self::Oops, Self::GoodGame];
}

/// One place in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// What plays it now.
    pub controller: Controller,
    /// The name that is shown for it.
    pub name: String,
    /// An index into the player colours, below [`MAX_SEATS`].
    pub colour: usize,
    /// An index into the emblems, below [`MAX_SEATS`].
    pub emblem: usize,
    /// The team that was picked for it. With `None` the rules deal one.
    pub team: Option<u8>,
    /// Percent more health, as in [`Entrant::handicap`].
    pub handicap: i8,
    /// Whether its person has asked to leave the lobby for the match.
    pub ready: bool,
    /// What it is saying now.
    pub emote: Option<Emote>,
}

impl Seat {
    /// A seat with the first colour and emblem, no team and no handicap.
    pub fn new(controller: Controller, name: &str) -> Self {
        Self { controller, name: name.into(), colour: 0, emblem: 0, team: None, handicap: 0, ready: false, emote: None }
    }

    /// A bot's seat. The roster names it.
    pub fn bot(level: Level) -> Self {
        Self::new(Controller::Bot(level), "")
    }

    /// The seat of `rival`, in its own colour and emblem.
    pub fn of_rival(rival: &Rival, level: Level) -> Self {
        let (colour, emblem) = (rival.colour.into(), rival.emblem.into());
        Self { colour, emblem, ..Self::new(Controller::Bot(level), &rival.name) }
    }

    /// The rival that plays the seat. A bot is one by its name.
    pub fn rival(&self) -> Option<&'static Rival> {
        Rival::named(&self.name).filter(|_| matches!(self.controller, Controller::Bot(_)))
    }

    /// Whether the seat is a person's, even one whose pad has gone.
    pub fn is_person(&self) -> bool {
        matches!(self.controller, Controller::Person | Controller::Absent)
    }

    /// The level of the bot that plays the seat, if one does.
    pub fn bot_level(&self) -> Option<Level> {
        match self.controller {
            Controller::Bot(level) => Some(level),
            Controller::StandIn => Some(Level::Normal),
            Controller::Person | Controller::Absent | Controller::Dummy => None,
        }
    }

    /// Keeps its colour and emblem if none of `others` has them, and otherwise takes the first that are free.
    pub fn make_distinct<'a>(&mut self, others: impl Iterator<Item = &'a Seat> + Clone) {
        self.colour = first_free(self.colour, others.clone().map(|other| other.colour));
        self.emblem = first_free(self.emblem, others.map(|other| other.emblem));
    }

    /// Overwrites `participant` with what a recording keeps of the seat, reusing its memory.
    pub fn describe(&self, participant: &mut Participant) {
        participant.name.clone_from(&self.name);
        participant.bot = self.bot_level();
        participant.colour = self.colour as u8;
        participant.emblem = self.emblem as u8;
        participant.emote = self.emote.map(|emote| emote as u8);
    }

    /// Brings what a stranger has said of a seat into range.
    pub(crate) fn tame(&mut self) {
        self.name = clean_name(self.name.trim());
        self.colour %= MAX_SEATS;
        self.emblem %= MAX_SEATS;
        self.team = self.team.map(|team| team % MAX_SEATS as u8);
    }

    /// A recording may be a stranger's, so what it says of a seat is brought into range.
    pub(crate) fn from_recording(participant: &Participant) -> Self {
        let controller = participant.bot.map_or(Controller::Person, Controller::Bot);
        Self {
            colour: usize::from(participant.colour) % MAX_SEATS,
            emblem: usize::from(participant.emblem) % MAX_SEATS,
            emote: participant.emote.and_then(|emote| Emote::ALL.get(usize::from(emote)).copied()),
            ..Self::new(controller, &clean_name(participant.name.trim()))
        }
    }

    /// A seat that is in no team gets a number that no team has.
    fn entrant(&self, index: usize, rules: &Rules) -> Entrant {
        let dealt = rules.options().teams.filter(|teams| *teams >= 2).map(|teams| index as u8 % teams);
        let team = self.team.or(dealt).filter(|_| !rules.mode().is_personal());
        let mut entrant = Entrant::new(team.unwrap_or((MAX_SEATS + index) as u8));
        entrant.handicap = self.handicap;
        entrant
    }
}

fn first_free(wanted: usize, taken: impl Iterator<Item = usize> + Clone) -> usize {
    let is_free = |index: &usize| taken.clone().all(|other| other != *index);
    [wanted].into_iter().chain(0..MAX_SEATS).find(is_free).unwrap_or(wanted)
}

/// The seats of a match, in order. It reads as a slice of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub(crate) seats: Vec<Seat>,
}

impl Roster {
    /// A roster with a bot of each of these levels.
    pub fn of_bots(levels: impl IntoIterator<Item = Level>) -> Self {
        levels.into_iter().map(Seat::bot).collect()
    }

    /// A roster with a rival at each of these levels, drawn by `seed`.
    pub fn of_rivals(levels: impl IntoIterator<Item = Level>, seed: u64) -> Self {
        Rival::drawn(seed).zip(levels).map(|(rival, level)| Seat::of_rival(rival, level)).collect()
    }

    /// Adds `seat` at the end, with a colour and an emblem that nobody has, and a bot's name if it has none.
    pub(crate) fn add(&mut self, mut seat: Seat) {
        seat.make_distinct(self.seats.iter());
        if seat.name.is_empty() {
            let free = Rival::all().iter().find(|rival| self.seats.iter().all(|other| other.name != rival.name));
            seat.name = free.map(|rival| rival.name.clone()).unwrap_or_default();
        }
        self.seats.push(seat);
    }

    pub(crate) fn entrants(&self, rules: &Rules) -> Vec<Entrant> {
        self.seats.iter().enumerate().map(|(index, seat)| seat.entrant(index, rules)).collect()
    }
}

/// Each seat gets a colour and an emblem that no earlier one has, and a name if it lacks one.
impl FromIterator<Seat> for Roster {
    fn from_iter<T: IntoIterator<Item = Seat>>(seats: T) -> Self {
        let mut roster = Self::default();
        for seat in seats {
            roster.add(seat);
        }
        roster
    }
}

impl Deref for Roster {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.seats
    }
}

impl DerefMut for Roster {
    fn deref_mut(&mut self) -> &mut [Seat] {
        &mut self.seats
    }
}

/// Makes a rival of each bot that has no name yet, by `seed`, and gives every rival the colour and the emblem that it
/// asks for unless a person has them. The people must sit before the bots.
///
/// The nth bot is the nth rival drawn, so that naming one bot, or seating a person, changes no other.
pub fn draw_rivals(seats: &mut [Seat], seed: u64) {
    let bots = Vec::from_iter((0..seats.len()).filter(|&seat| matches!(seats[seat].controller, Controller::Bot(_))));
    let drawn = Vec::from_iter(Rival::drawn(seed));
    for (nth, &bot) in bots.iter().enumerate() {
        let mut choices = drawn.get(nth).into_iter().chain(drawn.iter().rev());
        if seats[bot].name.is_empty()
            && let Some(rival) = choices.find(|rival| seats.iter().all(|seat| seat.name != rival.name))
        {
            seats[bot].name.clone_from(&rival.name);
        }
        if let Some(rival) = seats[bot].rival() {
            (seats[bot].colour, seats[bot].emblem) = (rival.colour.into(), rival.emblem.into());
        }
    }
    // One that must give way takes a look that no later rival asks for.
    for index in 0..seats.len() {
        let mut seat = seats[index].clone();
        let rivals_to_come = seats[index + 1..].iter().filter(|later| later.rival().is_some());
        seat.make_distinct(seats[..index].iter().chain(rivals_to_come.filter(|_| bots.contains(&index))));
        seats[index] = seat;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_alone_are_the_rivals_of_the_seed() {
        let mut seats = vec![Seat::bot(Level::Hard); 12];
        draw_rivals(&mut seats, 7);
        assert_eq!(seats, *Roster::of_rivals([Level::Hard; 12], 7));
    }

    #[test]
    fn a_person_or_a_named_bot_displaces_only_the_rival_whose_name_or_look_it_has() {
        let drawn = Roster::of_rivals([Level::Hard; 4], 7);
        let person = Seat { controller: Controller::Person, name: "Ann".into(), ..drawn[0].clone() };
        let mut seats = [vec![person], vec![Seat::bot(Level::Hard); 4]].concat();
        seats[4].name.clone_from(&drawn[2].name);
        draw_rivals(&mut seats, 7);
        assert_eq!((seats[0].colour, &seats[1].name), (drawn[0].colour, &drawn[0].name));
        assert_eq!([&seats[2], &seats[4]], [&drawn[1], &drawn[2]]);
        assert!(seats[3].rival().is_some() && drawn.iter().all(|seat| seat.name != seats[3].name));
        assert_eq!(seats.iter().filter(|seat| seat.colour == seats[1].colour).count(), 1);
    }
}
