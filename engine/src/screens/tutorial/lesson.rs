//! The lessons: what each asks, and how it tells that it has been done.

use cinderlock_game::sim::{Command, Event, Input, Known, Snapshot, WarlockState};
use cinderlock_game::{Curve, Entrant, Rules, Slot, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

use crate::client::View;
use crate::screens::practice::{send_home, shot_at};
use crate::ui::hud::hints::{Advice, ControlHints};

pub(super) const PUPIL: usize = 0;
pub(super) const DUMMY: usize = 1;
const BEACONS: [Vec2; 3] = [vec2(250.0, -150.0), vec2(60.0, 420.0), vec2(-350.0, 0.0)];
/// The ghost drifts to here, which is within its gust's reach of the dummy.
const GHOST_BEACON: Vec2 = vec2(-380.0, 0.0);
/// The pupil has a quarter of the usual health when it is to die, so as not to wait long for it.
const FRAIL_HANDICAP: i8 = -75;
const BEACON_RADIUS: f32 = 110.0;
/// The dummy holds its fire for this long, while the lesson is read.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The dummy fires only on a multiple of this, so that it does not shoot the moment that it can.
const FIRING_BEAT_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A shot that has hit nobody after this long has been dodged.
const FLIGHT_TICKS: u32 = 11 * TICKS_PER_SECOND / 10;
/// The dummy's Fireball does not reach a pupil who is further away than this.
const DUMMY_RANGE: f32 = 950.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    Walk,
    Hit,
    BeHit,
    Dodge,
    Lava,
    Curve,
    Scourge,
    Escape,
    /// In three steps: die, drift, and blow a gust.
    Ghost,
    /// In two steps: take a card, and cast its spell.
    Draft,
    Duel,
}

impl Lesson {
    pub(crate) const ALL: [Self; 11] = [
        Self::Walk,
        Self::Hit,
        Self::BeHit,
        Self::Dodge,
        Self::Lava,
        Self::Curve,
        Self::Scourge,
        Self::Escape,
        Self::Ghost,
        Self::Draft,
        Self::Duel,
    ];

    pub(super) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// How many times it must be done.
    pub(super) fn goal(self) -> u8 {
        match self {
            Self::Walk | Self::Hit | Self::BeHit | Self::Dodge | Self::Ghost => 3,
            Self::Curve | Self::Scourge | Self::Escape | Self::Draft => 2,
            Self::Lava | Self::Duel => 1,
        }
    }

    /// What to do next, when it has been `done` so many times.
    pub(super) fn task(self, done: u8) -> &'static str {
        match self {
            Self::Walk => "Walk to the green rings",
            Self::Hit => "Hit the dummy with Fireball",
            Self::BeHit => "Stand still and be hit",
            Self::Dodge => "Now dodge",
            Self::Lava => "Push the dummy into the lava",
            Self::Curve => "Curve one shot left and one right",
            Self::Scourge => "Get close, and hit it with Scourge",
            Self::Escape => "Teleport out of the lava",
            Self::Ghost if done == 0 => "Now lose. Walk into the lava",
            Self::Ghost if done == 1 => "Drift to the green ring",
            Self::Ghost => "Blow a gust at the dummy",
            Self::Draft if done == 0 => "Every round begins with a draft. Take a card",
            Self::Draft => "Cast your new spell",
            Self::Duel => "It fights back. Finish it",
        }
    }

    pub(super) fn advice(self, done: u8, hints: &ControlHints, view: &View) -> Advice {
        match self {
            Self::Walk => hints.walking(),
            Self::Hit => hints.casting(Slot::Fireball),
            Self::BeHit => Advice::plain("The +% on your card is your knockback: each hit makes the next push further"),
            Self::Dodge => Advice::plain("You are slow, so keep walking across the line of fire"),
            Self::Lava => Advice::plain("Get the lava behind your target, and away from your own back"),
            Self::Curve => hints.curving(),
            Self::Scourge => hints.scourging(),
            Self::Escape => hints.casting(Slot::Travel),
            Self::Ghost if done == 0 => Advice::plain("The dead are not out of the round: they come back as ghosts"),
            Self::Ghost if done == 1 => Advice::plain("A ghost crosses lava and passes through everything"),
            Self::Ghost => hints.casting(Slot::Fireball),
            Self::Draft => match drafted_spell(view.snapshot) {
                Some(known) => hints.casting_of(view.rules.spell(known.spell)),
                None => Advice::plain("A card gives a new spell, or more levels of one that you have"),
            },
            Self::Duel => Advice::plain("You stand still for a moment after each cast, and so does it"),
        }
    }

    /// Where the warlock in `seat` starts.
    pub(super) fn home(self, seat: usize) -> Vec2 {
        let (pupil, dummy) = match self {
            Self::Walk | Self::Hit | Self::Draft => (vec2(-350.0, 0.0), vec2(100.0, 0.0)),
            Self::BeHit => (vec2(150.0, 0.0), vec2(520.0, 0.0)),
            Self::Dodge | Self::Curve | Self::Duel => (vec2(-380.0, 0.0), vec2(380.0, 0.0)),
            Self::Lava => (vec2(240.0, 0.0), vec2(700.0, 0.0)),
            Self::Scourge => (vec2(-350.0, 0.0), vec2(50.0, 0.0)),
            Self::Ghost => (vec2(-720.0, 0.0), vec2(0.0, 0.0)),
            Self::Escape => (vec2(-1200.0, 0.0), vec2(100.0, 250.0)),
        };
        if seat == PUPIL { pupil } else { dummy }
    }

    pub(super) fn set_up(self, rules: &Rules) -> Vec<Command> {
        let mut commands = vec![send_home(PUPIL, self.home(PUPIL)), send_home(DUMMY, self.home(DUMMY))];
        if let Some(spell) = rules.spells_in(Slot::Travel).next().filter(|_| self == Self::Escape) {
            commands.push(Command::Teach { seat: PUPIL, known: Known::new(spell, rules.spell(spell).top_level()) });
        }
        if self == Self::Ghost {
            let mut entrant = Entrant::new(PUPIL as u8);
            entrant.handicap = FRAIL_HANDICAP;
            commands.push(Command::SetEntrant { seat: PUPIL, entrant });
        }
        commands
    }

    /// Whether the warlock in `seat` has got to where the lesson cannot be done.
    pub(super) fn is_astray(self, seat: usize, warlocks: &[WarlockState]) -> bool {
        let warlock = &warlocks[seat];
        let is_misplaced = if seat == PUPIL {
            self == Self::Escape && !warlock.in_lava
        } else {
            warlock.in_lava && !matches!(self, Self::Lava | Self::Duel)
        };
        let is_out_of_range =
            self.dummy_shoots() && warlocks[PUPIL].position.distance(warlocks[DUMMY].position) > DUMMY_RANGE;
        let may_be_dead = self == Self::Ghost && seat == PUPIL;
        !warlock.alive && !may_be_dead || is_misplaced || is_out_of_range
    }

    fn dummy_shoots(self) -> bool {
        matches!(self, Self::BeHit | Self::Dodge)
    }
}

/// The spell that the pupil has taken in the draft.
pub(super) fn drafted_spell(snapshot: &Snapshot) -> Option<Known> {
    Slot::COLUMNS.iter().find_map(|&slot| snapshot.kits[PUPIL].spell(slot))
}

/// How far the pupil has got with one lesson.
pub(super) struct Attempt {
    pub lesson: Lesson,
    /// How many times it has been done.
    pub done: u8,
    began: u32,
    shot_in_flight_since: Option<u32>,
    last_curve: Option<Curve>,
    has_teleported: bool,
}

impl Attempt {
    pub(super) fn new(lesson: Lesson, tick: u32) -> Self {
        Self { lesson, done: 0, began: tick, shot_in_flight_since: None, last_curve: None, has_teleported: false }
    }

    pub(super) fn is_done(&self) -> bool {
        self.done == self.lesson.goal()
    }

    pub(super) fn beacon(&self) -> Option<Vec2> {
        match self.lesson {
            Lesson::Walk => BEACONS.get(usize::from(self.done)).copied(),
            Lesson::Ghost => (self.done == 1).then_some(GHOST_BEACON),
            _ => None,
        }
    }

    pub(super) fn score(&mut self) {
        self.done = (self.done + 1).min(self.lesson.goal());
    }

    pub(super) fn dummy_input(&self, snapshot: &Snapshot) -> Input {
        let has_read = snapshot.tick > self.began + READING_TICKS;
        let is_ready = snapshot.warlocks[DUMMY].cooldown(Slot::Fireball, snapshot.tick) == 0;
        let is_on_the_beat = snapshot.tick.is_multiple_of(FIRING_BEAT_TICKS);
        let mut input = Input::default();
        if self.lesson.dummy_shoots() && !self.is_done() && has_read && is_ready && is_on_the_beat {
            input.cast = shot_at(PUPIL, DUMMY, snapshot);
        }
        input
    }

    /// A curve makes no event, so it is counted from the pupil's input.
    pub(super) fn observe_input(&mut self, input: Input, snapshot: &Snapshot) {
        let is_new_curve = input.curve.is_some() && input.curve != self.last_curve;
        let fireball = snapshot.spell(PUPIL, Slot::Fireball).map(|known| known.spell);
        if self.lesson == Lesson::Curve && is_new_curve && snapshot.warlocks[PUPIL].casting == fireball {
            self.last_curve = input.curve;
            self.score();
        }
    }

    pub(super) fn observe_tick(&mut self, snapshot: &Snapshot) {
        let is_in = |slot, spell| snapshot.spell(PUPIL, slot).is_some_and(|known| known.spell == spell);
        let pupil = &snapshot.warlocks[PUPIL];
        for event in &snapshot.events {
            match (self.lesson, *event) {
                (Lesson::Hit, Event::Hit { warlock: DUMMY, .. })
                | (Lesson::BeHit, Event::Hit { warlock: PUPIL, by: Some(DUMMY), .. })
                | (Lesson::Lava, Event::Death { warlock: DUMMY, in_lava: true, .. })
                | (Lesson::Duel, Event::Death { warlock: DUMMY, .. }) => self.score(),
                (Lesson::Scourge, Event::Hit { warlock: DUMMY, spell: Some(spell), .. })
                    if is_in(Slot::Scourge, spell) =>
                {
                    self.score();
                }
                // A gust does no harm, so it makes no hit. It passes through all but the dummy.
                (Lesson::Ghost, Event::Impact { spell, .. }) if self.done == 2 && is_in(Slot::Fireball, spell) => {
                    self.score();
                }
                (Lesson::Draft, Event::CastBegin { warlock: PUPIL, spell })
                    if drafted_spell(snapshot).is_some_and(|known| known.spell == spell) =>
                {
                    self.score();
                }
                (Lesson::Dodge, Event::CastBegin { warlock: DUMMY, .. }) => {
                    self.shot_in_flight_since = Some(snapshot.tick);
                }
                (Lesson::Dodge, Event::Hit { warlock: PUPIL, .. }) => self.shot_in_flight_since = None,
                (Lesson::Escape, Event::Blink { warlock: PUPIL, .. }) => self.has_teleported = true,
                _ => {}
            }
        }
        let has_risen = self.lesson == Lesson::Ghost && self.done == 0 && pupil.ghost;
        let has_arrived =
            self.beacon().is_some_and(|beacon| beacon.distance(pupil.position.truncate()) < BEACON_RADIUS);
        let has_dodged = self.shot_in_flight_since.take_if(|since| snapshot.tick > *since + FLIGHT_TICKS).is_some();
        let has_escaped = !pupil.in_lava && std::mem::take(&mut self.has_teleported);
        if has_risen || has_arrived || has_dodged || has_escaped {
            self.score();
        }
    }
}
