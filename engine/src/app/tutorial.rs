//! The tutorial: one person, one dummy, and a few lessons that each end when they have been done.

use cinderlock_game::{Aim, Cast, Curve, Event, Input, Known, Level, Point, Slot, Spell, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

use super::flow::{Flow, Mode};
use super::range::{Keeper, send_home, yard};
use crate::client::seat::{Player, Seat};
use crate::client::{Session, View};

const PUPIL: usize = 0;
const DUMMY: usize = 1;
const BEACONS: [Vec2; 3] = [vec2(250.0, -150.0), vec2(60.0, 420.0), vec2(-350.0, 0.0)];
const BEACON_RADIUS: f32 = 110.0;
/// From a lesson's being done to the next.
const PRAISE_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The dummy holds its fire while the lesson is being read.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A shot that has hit nobody by now has been dodged.
const FLIGHT_TICKS: u32 = 11 * TICKS_PER_SECOND / 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    Walk,
    Hit,
    BeHit,
    Dodge,
    Lava,
    Curve,
    Escape,
    Duel,
}

impl Lesson {
    pub(crate) const ALL: [Self; 8] =
        [Self::Walk, Self::Hit, Self::BeHit, Self::Dodge, Self::Lava, Self::Curve, Self::Escape, Self::Duel];

    /// How many times it must be done.
    pub(crate) fn goal(self) -> u8 {
        match self {
            Self::Walk | Self::Hit | Self::BeHit | Self::Dodge => 3,
            Self::Curve | Self::Escape => 2,
            Self::Lava | Self::Duel => 1,
        }
    }

    /// Where the pupil and the dummy start.
    fn places(self) -> [Vec2; 2] {
        match self {
            Self::Walk | Self::Hit => [vec2(-350.0, 0.0), vec2(100.0, 0.0)],
            Self::BeHit => [vec2(150.0, 0.0), vec2(520.0, 0.0)],
            Self::Dodge | Self::Curve | Self::Duel => [vec2(-380.0, 0.0), vec2(380.0, 0.0)],
            Self::Lava => [vec2(50.0, 0.0), vec2(560.0, 0.0)],
            Self::Escape => [vec2(-1200.0, 0.0), vec2(100.0, 250.0)],
        }
    }
}

#[derive(Default)]
pub(crate) struct Tutorial {
    /// A place in [`Lesson::ALL`].
    pub lesson: usize,
    pub done: u8,
    /// The ticks at which the lesson began, and at which it was done.
    began: Option<u32>,
    finished: Option<u32>,
    shot_in_flight_since: Option<u32>,
    last_curve: Option<Curve>,
    has_blinked: bool,
    keeper: Keeper,
}

impl Flow {
    pub(super) fn enter_tutorial(&mut self, pupil: Vec<Seat>) {
        // Half its health, so that nobody waits long for it to burn.
        let (mut session, mut tutorial) = (yard(pupil, 1, -50), Tutorial::default());
        tutorial.follow(&mut session);
        self.begin(Mode::Tutorial(tutorial), session);
    }
}

impl Tutorial {
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.get(self.lesson).copied()
    }

    pub(super) fn is_over(&self) -> bool {
        self.lesson().is_none()
    }

    pub(super) fn skip(&mut self) {
        *self = Self { lesson: self.lesson + 1, ..Self::default() };
    }

    /// Sees the pupil's input, and gives the dummy its own.
    pub(super) fn direct(&mut self, seat: usize, mut input: Input, view: &View) -> Input {
        let (snapshot, lesson) = (&view.snapshot, self.lesson().filter(|_| self.finished.is_none()));
        let has_read = self.began.is_some_and(|began| snapshot.tick > began + READING_TICKS);
        let is_ready = snapshot.warlocks[DUMMY].cooldown(Slot::Fireball, snapshot.tick) == 0;
        match (seat, lesson) {
            (DUMMY, Some(Lesson::BeHit | Lesson::Dodge))
                if has_read && is_ready && snapshot.tick.is_multiple_of(50) =>
            {
                let pupil = Point::new(snapshot.warlocks[PUPIL].position.truncate());
                input.cast = Some(Cast::new(Spell::Fireball, Aim::At(pupil)));
            }
            (PUPIL, Some(Lesson::Curve))
                if input.curve.is_some()
                    && input.curve != self.last_curve
                    && snapshot.warlocks[PUPIL].casting == Some(Spell::Fireball) =>
            {
                (self.last_curve, self.done) = (input.curve, self.done + 1);
            }
            _ => {}
        }
        input
    }

    pub(super) fn observe(&mut self, View { snapshot, .. }: &View) {
        let Some(lesson) = self.lesson() else { return };
        for event in &snapshot.events {
            match (lesson, *event) {
                (Lesson::Hit, Event::Hit { warlock: DUMMY, .. })
                | (Lesson::BeHit, Event::Hit { warlock: PUPIL, by: Some(DUMMY), .. })
                | (Lesson::Lava, Event::Death { warlock: DUMMY, in_lava: true, .. })
                | (Lesson::Duel, Event::Death { warlock: DUMMY, .. }) => self.done += 1,
                (Lesson::Dodge, Event::CastBegin { warlock: DUMMY, .. }) => {
                    self.shot_in_flight_since = Some(snapshot.tick)
                }
                (Lesson::Dodge, Event::Hit { warlock: PUPIL, .. }) => self.shot_in_flight_since = None,
                (Lesson::Escape, Event::Blink { warlock: PUPIL, .. }) => self.has_blinked = true,
                _ => {}
            }
        }
        let (pupil, beacon) = (&snapshot.warlocks[PUPIL], self.beacon());
        let has_arrived = beacon.is_some_and(|beacon| beacon.distance(pupil.position.truncate()) < BEACON_RADIUS);
        let has_dodged = self.shot_in_flight_since.take_if(|since| snapshot.tick > *since + FLIGHT_TICKS).is_some();
        let has_escaped = !pupil.in_lava && std::mem::take(&mut self.has_blinked);
        self.done = (self.done + u8::from(has_arrived || has_dodged || has_escaped)).min(lesson.goal());
    }

    fn beacon(&self) -> Option<Vec2> {
        BEACONS.get(usize::from(self.done)).copied().filter(|_| self.lesson() == Some(Lesson::Walk))
    }

    /// Sets each lesson up, and sets it up again when it has gone wrong.
    pub(super) fn follow(&mut self, session: &mut Session) {
        let tick = session.view.snapshot.tick;
        if self.finished.is_some_and(|finished| tick >= finished + PRAISE_TICKS) {
            self.skip();
        }
        session.view.beacon = self.beacon();
        let Some(lesson) = self.lesson() else { return };
        if self.began.is_none() {
            self.began = Some(tick);
            set_up(session, lesson);
        }
        if self.done == lesson.goal() {
            self.finished.get_or_insert(tick);
            return;
        }
        let [pupil, dummy] = [PUPIL, DUMMY].map(|seat| session.view.snapshot.warlocks[seat]);
        let is_burning_in_vain = dummy.in_lava && !matches!(lesson, Lesson::Lava | Lesson::Duel);
        let is_ashore_too_soon = lesson == Lesson::Escape && !pupil.in_lava;
        let is_out_of_range =
            matches!(lesson, Lesson::BeHit | Lesson::Dodge) && pupil.position.distance(dummy.position) > 950.0;
        self.keeper.tend(session, PUPIL, !pupil.alive || is_ashore_too_soon || is_out_of_range, lesson.places()[PUPIL]);
        self.keeper.tend(session, DUMMY, !dummy.alive || is_burning_in_vain || is_out_of_range, lesson.places()[DUMMY]);
    }
}

fn set_up(session: &mut Session, lesson: Lesson) {
    lesson.places().into_iter().enumerate().for_each(|(seat, place)| send_home(session, seat, place));
    session.hand_over(DUMMY, if lesson == Lesson::Duel { Player::Bot(Level::Easy) } else { Player::Dummy });
    if lesson == Lesson::Escape {
        session.arrange(|world| world.teach(PUPIL, Known::new(Spell::Teleport, 7)));
    }
}
