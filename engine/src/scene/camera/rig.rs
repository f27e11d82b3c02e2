//! Moves the camera from frame to frame.
//!
//! The shared camera eases toward a shot of where everyone is and could be in a moment, since it cannot ease after a
//! Teleport that has happened. If someone outruns that, it backs away at their own pace.

use cinderlock_game::{MAX_SEATS, Phase, Slot, Spell, WarlockState};
use cinderlock_renderer::Camera;
use glam::{Vec2, vec2};

use super::framing::{Framing, as_seen_on_level_ground};
use crate::client::View;

/// It backs away faster than it returns, so that nobody is lost.
const FOLLOW_RATE: f32 = 4.0;
const RETURN_RATE: f32 = 1.1;
const SCROLL_SPEED: f32 = 1800.0;
/// It follows a warlock this far into the lava; beyond, an edge marker does.
const LEASH: f32 = 450.0;
/// It stays on a fallen one for this many seconds.
const MOURNING: f32 = 1.6;
/// How far up the picture feet may be, without and with a row of cards at the top.
const SAFE_TOP: [f32; 2] = [0.62, 0.46];
/// A place that someone only might reach may be at the very edge, so it counts as this much of the way there.
const MIGHT: f32 = 0.72;
/// A slide goes on for about this many times its latest step.
const SLIDE_STEPS: f32 = 20.0;
const EDGE: f32 = 0.97;
const SIEGE_MARGIN: Vec2 = vec2(420.0, 340.0);
/// Of Warcraft's distance.
const CLOSE_UP: f32 = 0.75;

#[derive(Default)]
pub(crate) struct CameraRig {
    pub shake_enabled: bool,
    /// The shot chases a lead that chases the goal, so that it starts and stops without a jerk.
    lead_and_shot: Option<(Framing, Framing)>,
    /// By seat.
    dead_for: [f32; MAX_SEATS],
    /// From 0 to 1. The shake is its square.
    shock: f32,
    seconds: f32,
}

impl Framing {
    fn approach(&mut self, goal: Self, seconds: f32) {
        let share = |rate: f32| 1.0 - (-rate * seconds).exp();
        let zoom_rate = if goal.distance > self.distance { FOLLOW_RATE } else { RETURN_RATE };
        self.target = self.target.lerp(goal.target, share(FOLLOW_RATE));
        self.distance += (goal.distance - self.distance) * share(zoom_rate);
    }
}

/// The places on the stage that `seat` could reach at once.
fn leaps(view: &View, seat: usize) -> impl Iterator<Item = Vec2> + Clone {
    let (snapshot, here) = (&view.snapshot, view.snapshot.warlocks[seat].position.truncate());
    let leap = snapshot.spell(seat, Slot::Travel).filter(|known| matches!(known.spell, Spell::Teleport | Spell::Swap));
    let range = leap.map(|known| view.numbers(seat, known).range);
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, vec2(0.71, -0.71), vec2(-0.71, -0.71)];
    let marks = snapshot.missiles.iter().filter(move |mark| mark.owner == seat && mark.spell == Spell::TimeShift);
    let (reach, has_corners) = (snapshot.floor.reach(), snapshot.floor.plates().iter().any(|plate| plate.square));
    (range.into_iter().flat_map(move |range| ways.map(|way| here + way * range)))
        .chain(marks.map(|mark| mark.position.truncate()))
        .chain([here + snapshot.warlocks[seat].slid.truncate() * SLIDE_STEPS])
        .map(move |place| {
            if has_corners {
                place.clamp(Vec2::splat(-reach), Vec2::splat(reach))
            } else {
                place.clamp_length_max(reach)
            }
        })
}

impl CameraRig {
    /// The next move is a cut.
    pub(crate) fn cut(&mut self) {
        *self = Self { shake_enabled: self.shake_enabled, dead_for: [MOURNING; _], ..Self::default() };
    }

    pub(crate) fn jolt(&mut self, strength: f32) {
        self.shock = self.shock.max(strength).min(1.0);
    }

    fn shot(&self) -> Framing {
        self.lead_and_shot.map_or(Framing::warcraft(Vec2::ZERO), |(_, shot)| shot)
    }

    pub(crate) fn camera(&self, aspect: f32) -> Camera {
        let (shot, shock) = (self.shot(), if self.shake_enabled { self.shock * self.shock } else { 0.0 });
        let tremor = vec2((self.seconds * 71.0).sin(), (self.seconds * 53.0).cos()) * shock * shot.distance / 110.0;
        Framing { target: shot.target + tremor, ..shot }.camera(aspect)
    }

    fn calm(&mut self, seconds: f32) {
        self.shock = (self.shock - 1.8 * seconds).max(0.0);
        self.seconds = if self.shock > 0.0 { self.seconds + seconds } else { 0.0 };
    }

    /// The shared camera. A person's ghost is kept in view too, or it could not be steered.
    pub(crate) fn follow(&mut self, view: &View, seconds: f32, aspect: f32) {
        let warlocks = &view.snapshot.warlocks;
        self.calm(seconds);
        for (dead_for, warlock) in self.dead_for.iter_mut().zip(warlocks) {
            *dead_for = if warlock.alive { 0.0 } else { *dead_for + seconds };
        }
        let goal = self.goal(view, aspect).unwrap_or(self.shot());
        let (lead, shot) = self.lead_and_shot.get_or_insert((goal, goal));
        lead.approach(goal, seconds * 2.0);
        shot.approach(*lead, seconds);

        // The lava's margin fades someone in, so that one who comes ashore is no surprise.
        let floor = &view.snapshot.floor;
        let centre = shot.target.extend(0.0);
        let pull = |warlock: &WarlockState| (1.0 + floor.inland(warlock.position.truncate()) / LEASH).clamp(0.0, 1.0);
        let living = warlocks.iter().filter(|warlock| warlock.alive && view.focus.is_none());
        *shot = shot.widened(living.map(|warlock| centre.lerp(warlock.position, pull(warlock))), aspect, EDGE);
    }

    fn goal(&self, view: &View, aspect: f32) -> Option<Framing> {
        let (snapshot, leash) = (&view.snapshot, Vec2::splat(view.snapshot.floor.reach() + LEASH));
        let place = |seat: usize| as_seen_on_level_ground(snapshot.warlocks[seat].position);
        let top = SAFE_TOP[usize::from(snapshot.warlocks.len() > MAX_SEATS / 2)];
        if let Some(pair) = view.focus {
            let [victim, killer] = pair.map(place);
            let shot = Framing::holding(
                [victim, victim + (killer - victim).clamp_length_max(900.0)].into_iter(),
                aspect,
                top,
            )?;
            return Some(Framing { distance: shot.distance * CLOSE_UP, ..shot });
        }
        let is_followed = |&seat: &usize| {
            self.dead_for[seat] < MOURNING || snapshot.warlocks[seat].ghost && view.seats[seat].is_person()
        };
        let seats = (0..snapshot.warlocks.len()).filter(is_followed);
        let places = seats.clone().map(|seat| place(seat).clamp(-leash, leash)).chain(view.beacon);
        // In a siege it shows the ground that foes come over, and any boss.
        let surroundings = seats.clone().filter(|_| snapshot.siege.is_some()).flat_map(|seat| {
            [1.0, -1.0].map(|side| (place(seat) + side * SIEGE_MARGIN).clamp(LEASH - leash, leash - LEASH))
        });
        let bosses = snapshot
            .foes
            .iter()
            .filter(|foe| foe.is_boss())
            .map(|boss| boss.leg.at(snapshot.tick, 0.0) + Vec2::Y * boss.radius);
        let places = places.chain(surroundings).chain(bosses);
        let centre = Framing::holding(places.clone(), aspect, top)?.target;
        let is_lively = |&seat: &usize| snapshot.warlocks[seat].alive && snapshot.progress.phase != Phase::Practice;
        let mights = seats.filter(is_lively).flat_map(|seat| leaps(view, seat)).map(|leap| centre.lerp(leap, MIGHT));
        Framing::holding(places.chain(mights), aspect, top)
    }

    /// Warcraft's camera: it starts at `home` and goes only where it is pushed, up to `limit` from the centre.
    pub(crate) fn scroll(&mut self, home: Vec2, push: Vec2, limit: f32, seconds: f32) {
        self.calm(seconds);
        let target = self.lead_and_shot.map_or(home, |(_, shot)| shot.target) + push * SCROLL_SPEED * seconds;
        let shot = Framing::warcraft(target.clamp(vec2(-limit, -limit), vec2(limit, limit)));
        self.lead_and_shot = Some((shot, shot));
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Growth, Input, Level, Options, Rules};

    use super::*;
    use crate::client::{Session, seat};

    const FRAME: f32 = 1.0 / 60.0;
    const ASPECTS: [f32; 3] = [4.0 / 3.0, 16.0 / 9.0, 21.0 / 9.0];

    /// Over a whole match: how far toward the picture's edge anyone over the stage got, and the most that the ground
    /// at the picture's edge moved in a frame, both in halves of the picture. A new round is a cut.
    fn worst(rules: Rules, growth: Growth, seats: usize) -> [f32; 2] {
        let mut options = Options::default();
        (options.growth, options.rounds) = (Some(growth), Some(5));
        let mut session = Session::fight(&rules.with(&options).unwrap(), seat::bots(vec![Level::Hard; seats]), 3);
        let (mut dollies, mut round) = (ASPECTS.map(|_| CameraRig::default()), 0);
        let (mut outmost, mut fastest) = (0.0_f32, 0.0_f32);
        while !session.world().is_over() {
            session.advance(FRAME.into(), |_, _| Input::default(), |_| {});
            let snapshot = &session.view.snapshot;
            let is_cut = std::mem::replace(&mut round, snapshot.progress.round) != round;
            for (dolly, aspect) in dollies.iter_mut().zip(ASPECTS) {
                if is_cut {
                    dolly.cut();
                }
                let before = dolly.camera(aspect);
                dolly.follow(&session.view, FRAME, aspect);
                let camera = dolly.camera(aspect);
                for corner in [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0)].into_iter().filter(|_| !is_cut) {
                    let ground = crate::input::ground_under(&before, corner, &Default::default());
                    fastest = fastest.max((camera.project(ground.extend(0.0)).unwrap() - corner).abs().max_element());
                }
                for warlock in &snapshot.warlocks {
                    if warlock.alive && snapshot.floor.inland(warlock.position.truncate()) > 0.0 {
                        outmost = outmost.max(camera.project(warlock.position).unwrap().abs().max_element());
                    }
                }
            }
        }
        [outmost, fastest]
    }

    #[test]
    fn through_whole_matches_everyone_over_the_stage_is_in_frame_and_the_picture_never_jumps() {
        for (rules, growth, seats) in [
            (Rules::party(), Growth::Draft, 4),
            (Rules::party(), Growth::Random, 2),
            (Rules::party(), Growth::Random, 12),
            (Rules::classic(), Growth::Shop, 3),
        ] {
            let [outmost, fastest] = worst(rules, growth, seats);
            assert!((0.6..0.98).contains(&outmost) && fastest < 0.05, "{growth:?} {seats}: {outmost} {fastest}");
        }
    }
}
