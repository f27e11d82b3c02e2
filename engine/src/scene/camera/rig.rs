//! Moves the game's camera from frame to frame.
//!
//! The shared camera eases toward a framing of where everyone is and could be in a moment, since it cannot ease after a
//! Teleport that has happened. If someone outruns that, it backs away at their own pace.

use cinderlock_game::sim::{Event, Snapshot};
use cinderlock_game::{FixtureKind, MAX_SEATS, Phase, Slot, TICKS_PER_SECOND, Variant};
use cinderlock_renderer::Camera;
use glam::{Vec2, vec2};

use super::framing::{Framing, project_to_ground};
use super::shake::Shake;
use super::vantage::Vantage;
use crate::client::View;
use crate::content::looks::KeepInView;
use crate::scene::actors::warlock::is_avatar;
use crate::scene::interpolation;

const FOLLOW_RATE: f32 = 4.0;
/// The camera closes in more slowly than it backs away, so that nobody is lost.
const CLOSE_IN_RATE: f32 = 1.1;
/// The lead chases the goal this many times as fast as the camera chases the lead.
const LEAD_SPEED: f32 = 2.0;
/// The camera pans by at most this share of its distance a second, or a long way across the stage would be a lurch.
const MAX_PAN_RATE: f32 = 0.8;
/// A camera that someone has placed goes there at this rate.
const PLACING_RATE: f32 = 9.0;
/// It eases back by at most this share of its distance a second.
const MAX_ZOOM_RATE: f32 = 1.0;
const SCROLL_SPEED: f32 = 1800.0;
/// The camera follows a warlock this far into the lava. Beyond, a marker at the picture's edge does.
const LAVA_MARGIN: f32 = 450.0;
/// The camera stays on a fallen warlock for this many seconds.
const LINGER_SECONDS: f32 = 1.6;
/// It stays on a person until a ghost would have risen, or it would swing away and straight back.
const PERSON_LINGER_SECONDS: f32 = 2.7;
// How far up the picture feet may be. A mode's strip takes about as much room as cards do.
const SAFE_TOP: f32 = 0.72;
const SAFE_TOP_UNDER_CARDS: f32 = 0.58;
/// No living warlock gets further toward the picture's edge than this, however fast.
const HARD_EDGE: f32 = 0.97;
/// A point that someone only might reach may be at the very edge, so it counts as this much of the way there.
const REACHABLE_WEIGHT: f32 = 0.8;
/// A Teleport is expected in these directions. The picture is narrowest at the bottom, so that has two more.
const TELEPORT_DIRECTIONS: [Vec2; 6] =
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, vec2(0.71, -0.71), vec2(-0.71, -0.71)];
/// Whoever is this near to a portal may come out of its other end at any moment.
const PORTAL_RANGE: f32 = 650.0;
/// The dead come back anywhere, so the camera takes in the stage for this many ticks before one does.
const RETURN_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The next place of the hill is kept in view from this many ticks before it moves.
const HILL_NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A slide goes on for about this many times its latest step, and on ice for the second.
const SLIDE_STEPS: f32 = 20.0;
const SLIDE_STEPS_ON_ICE: f32 = 40.0;
/// In a siege the camera shows this much ground round each warlock, for the foes to come over.
const SIEGE_MARGIN: Vec2 = vec2(420.0, 340.0);
/// As a round opens, everyone stands clear of its banner, and people have room for their pointers and the hints.
const OPENING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const OPENING_MARGIN: Vec2 = vec2(0.0, 330.0);
/// The camera keeps this much of a boss or a giant in view, from its feet up, so that its head is under its bar.
const BOSS_HEIGHT: f32 = 600.0;
/// A close-up is at this multiple of the distance that would frame its two warlocks, to clear the letterbox.
const CLOSE_UP_ZOOM: f32 = 1.05;
/// A close-up reaches no further than this from the victim toward the killer.
const CLOSE_UP_REACH: f32 = 900.0;
/// The width that the lobby's cards take at the sides, in heights of the picture.
const LOBBY_SIDES: f32 = 0.65;
/// What an overview shows, as shares of the floor's reach. It leaves room under the stage.
const OVERVIEW: [Vec2; 4] = [Vec2::X, Vec2::NEG_X, Vec2::Y, vec2(0.0, -1.25)];

#[derive(Default)]
pub(crate) struct CameraRig {
    pub shake_enabled: bool,
    /// A screen's own camera, which is used as it is.
    pub screens_own: Option<Camera>,
    shake: Shake,
    /// There is no motion after a cut, until the next move puts the camera in place.
    motion: Option<Motion>,
    /// Takes the place of the motion while someone is placing the camera.
    placed: Option<Vantage>,
    /// For each seat, the seconds since its warlock died.
    dead_for: [f32; MAX_SEATS],
}

/// The camera chases a lead that chases the goal, so that it starts and stops without a jerk.
#[derive(Clone, Copy)]
struct Motion {
    lead: Framing,
    current: Framing,
}

impl Motion {
    fn at_rest(framing: Framing) -> Self {
        Self { lead: framing, current: framing }
    }
}

impl CameraRig {
    /// Makes the next move a cut.
    pub(crate) fn cut(&mut self) {
        *self = Self { shake_enabled: self.shake_enabled, dead_for: [PERSON_LINGER_SECONDS; _], ..Self::default() };
    }

    pub(crate) fn observe(&mut self, event: &Event, view: &View) {
        self.shake.observe(event, view);
    }

    fn framing(&self) -> Framing {
        let placed = self.placed.map(|placed| placed.framing);
        placed.or(self.motion.map(|motion| motion.current)).unwrap_or(Framing::warcraft(Vec2::ZERO))
    }

    pub(crate) fn camera(&self, aspect: f32) -> Camera {
        let mut framing = self.framing();
        if self.shake_enabled {
            framing.target += self.shake.offset(framing.distance);
        }
        let placed = self.placed.map(|placed| Vantage { framing, ..placed }.camera(aspect));
        self.screens_own.or(placed).unwrap_or_else(|| framing.camera(aspect))
    }

    /// Moves toward `goal`, or toward the warlock that it follows.
    pub(crate) fn place(&mut self, view: &View, mut goal: Vantage, seconds: f32) {
        self.shake.update(seconds);
        if let Some(seat) = goal.seat.filter(|&seat| seat < view.snapshot.warlocks.len()) {
            goal.framing.target = interpolation::warlock_position(view, seat).truncate();
        }
        let from = self.placed.or(self.motion.take().map(|motion| motion.current.into())).unwrap_or(goal);
        self.placed = Some(from.lerp(goal, 1.0 - (-PLACING_RATE * seconds).exp()));
    }

    /// Moves as the shared camera does.
    pub(crate) fn follow(&mut self, view: &View, seconds: f32, aspect: f32) {
        self.placed = None;
        self.shake.update(seconds);
        for (dead_for, warlock) in self.dead_for.iter_mut().zip(&view.snapshot.warlocks) {
            *dead_for = if warlock.alive { 0.0 } else { *dead_for + seconds };
        }
        let goal = self.goal(view, aspect).unwrap_or(self.framing());
        let motion = self.motion.get_or_insert(Motion::at_rest(goal));
        motion.lead = ease(motion.lead, goal, seconds * LEAD_SPEED);
        let eased = ease(motion.current, motion.lead, seconds);
        let target = motion.current.target.move_towards(eased.target, MAX_PAN_RATE * eased.distance * seconds);
        let distance = eased.distance.min(motion.current.distance * (1.0 + MAX_ZOOM_RATE * seconds));
        motion.current = Framing { target, distance };
        if view.focus.is_none() {
            motion.current = keep_the_living_in(motion.current, view, aspect);
        }
    }

    /// The framing to ease toward, unless there is nobody to show.
    fn goal(&self, view: &View, aspect: f32) -> Option<Framing> {
        let snapshot = view.snapshot;
        let position = |seat: usize| project_to_ground(snapshot.warlocks[seat].position);
        let has_cards_on_top = view.people().count() > MAX_SEATS / 2;
        let has_strip = view.goal() != cinderlock_game::GameMode::Rounds && view.focus.is_none();
        let safe_top = if has_cards_on_top || has_strip { SAFE_TOP_UNDER_CARDS } else { SAFE_TOP };
        if view.is_overview {
            let rim = OVERVIEW.into_iter().map(|share| share * snapshot.floor.reach());
            return Framing::containing(rim, aspect, safe_top);
        }
        if view.rules.trial().is_some() {
            return Framing::containing(trial_ground(snapshot), aspect, SAFE_TOP_UNDER_CARDS);
        }
        let is_lobby = snapshot.progress.phase == Phase::Practice;
        let aspect = if is_lobby { (aspect - LOBBY_SIDES).max(aspect / 2.0) } else { aspect };
        if let Some(pair) = view.focus {
            let [victim, killer] = pair.map(position);
            let toward_killer = victim + (killer - victim).clamp_length_max(CLOSE_UP_REACH);
            let framing = Framing::containing([victim, toward_killer].into_iter(), aspect, safe_top)?;
            return Some(Framing { distance: framing.distance * CLOSE_UP_ZOOM, ..framing });
        }

        // A person's ghost is kept in view too, or it could not be steered.
        let is_followed = |&seat: &usize| {
            if view.seats[seat].is_person() {
                self.dead_for[seat] < PERSON_LINGER_SECONDS || snapshot.warlocks[seat].ghost
            } else {
                self.dead_for[seat] < LINGER_SECONDS
            }
        };
        let followed = (0..snapshot.warlocks.len()).filter(is_followed);
        let limit = Vec2::splat(snapshot.floor.reach() + LAVA_MARGIN);
        let warlocks = followed.clone().map(|seat| position(seat).clamp(-limit, limit));
        let shore = limit - LAVA_MARGIN;
        let besieged = followed.clone().filter(|_| snapshot.siege.is_some());
        let surroundings = besieged.flat_map(|seat| {
            [SIEGE_MARGIN, -SIEGE_MARGIN].map(|margin| (position(seat) + margin).clamp(-shore, shore))
        });
        let bosses = snapshot.foes.iter().filter(|foe| foe.is_boss());
        let bosses = bosses.map(|boss| boss.leg.at(snapshot.tick, 0.0));
        let bosses = bosses.flat_map(|feet| [feet, project_to_ground(feet.extend(BOSS_HEIGHT))]);
        let giant = followed.clone().filter(|&seat| is_avatar(view, seat));
        let giant = giant.map(|seat| project_to_ground(position(seat).clamp(-limit, limit).extend(BOSS_HEIGHT)));
        let is_opening = snapshot.progress.phase == Phase::Fighting && snapshot.round_age() < OPENING_TICKS;
        let introduced = view.people().filter(|_| is_opening);
        let headroom = introduced.flat_map(|seat| [1.5, -1.0].map(|share| position(seat) + OPENING_MARGIN * share));
        let headroom =
            headroom.chain(followed.clone().filter(|_| is_opening).map(|seat| position(seat) + OPENING_MARGIN));
        let hills = snapshot.contest.hill.into_iter().flat_map(|hill| {
            let next = if snapshot.tick + HILL_NOTICE_TICKS >= hill.moves_at { hill.next } else { hill.at };
            [hill.at, next].into_iter().flat_map(move |at| round(at, hill.radius))
        });
        let must_show =
            warlocks.chain(headroom).chain(view.beacon).chain(surroundings).chain(bosses).chain(giant).chain(hills);

        let centre = Framing::containing(must_show.clone(), aspect, safe_top)?.target;
        let is_fighting = |&seat: &usize| snapshot.warlocks[seat].alive && snapshot.progress.phase != Phase::Practice;
        let reachable = followed.filter(is_fighting).flat_map(|seat| reachable_points(view, seat));
        let is_anyone_due =
            snapshot.contest.returns_at.iter().flatten().any(|&due| snapshot.tick + RETURN_TICKS >= due);
        let whole_stage = round(Vec2::ZERO, 2.0 * snapshot.floor.reach()).map(stage_clamp(snapshot));
        let pickups = snapshot.pickups.iter().map(|pickup| pickup.at);
        let may_show = reachable
            .chain(whole_stage.filter(move |_| is_anyone_due))
            .chain(pickups)
            .map(|point| centre.lerp(point, REACHABLE_WEIGHT));
        Framing::containing(must_show.chain(may_show), aspect, safe_top)
    }

    /// Moves as Warcraft's camera does: from `start`, only where it is pushed, and up to `limit` from the centre.
    pub(crate) fn scroll(&mut self, start: Vec2, push: Vec2, limit: f32, seconds: f32) {
        self.shake.update(seconds);
        let target = self.motion.map_or(start, |motion| motion.current.target) + push * SCROLL_SPEED * seconds;
        let limit = Vec2::splat(limit);
        self.motion = Some(Motion::at_rest(Framing::warcraft(target.clamp(-limit, limit))));
    }
}

fn ease(from: Framing, to: Framing, seconds: f32) -> Framing {
    let share = |rate: f32| 1.0 - (-rate * seconds).exp();
    let zoom_rate = if to.distance > from.distance { FOLLOW_RATE } else { CLOSE_IN_RATE };
    Framing {
        target: from.target.lerp(to.target, share(FOLLOW_RATE)),
        distance: from.distance + (to.distance - from.distance) * share(zoom_rate),
    }
}

/// Backs away at once from anyone who has outrun the easing.
fn keep_the_living_in(framing: Framing, view: &View, aspect: f32) -> Framing {
    let centre = framing.target.extend(0.0);
    let living = (0..view.snapshot.warlocks.len()).filter(|&seat| view.snapshot.warlocks[seat].alive);
    let points = living.map(|seat| {
        let position = interpolation::warlock_position(view, seat);
        // Someone out in the lava counts for less, and fades in, so that one who comes ashore is no surprise.
        let inland = view.snapshot.floor.inland(position.truncate());
        centre.lerp(position, (1.0 + inland / LAVA_MARGIN).clamp(0.0, 1.0))
    });
    framing.widened(points, aspect, HARD_EDGE)
}

/// A trial's floor, its rings, its platforms and whoever lives. It hardly changes, so the picture is steady to aim in.
fn trial_ground(snapshot: &Snapshot) -> impl Iterator<Item = Vec2> + Clone {
    let plates = snapshot.floor.plates().iter().flat_map(|plate| plate.ends.map(|end| (end, plate.radius)));
    let rings = snapshot.contest.hill.into_iter().flat_map(|ring| [(ring.at, ring.radius), (ring.next, ring.radius)]);
    let parts = snapshot.fixtures.iter().flat_map(|part| part.ends.map(|end| (end, part.radius)));
    let living = snapshot.warlocks.iter().filter(|warlock| warlock.alive);
    let circles = plates.chain(rings).chain(parts).flat_map(|(centre, radius)| round(centre, radius));
    circles.chain(living.map(|warlock| warlock.position.truncate()))
}

/// The points of a circle that decide whether it is in the picture.
fn round(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> + Clone {
    TELEPORT_DIRECTIONS.into_iter().map(move |direction| centre + direction * radius)
}

/// The points on the stage that `seat` could reach at once: by a blink, a mark, a portal, or by sliding on.
fn reachable_points(view: &View, seat: usize) -> impl Iterator<Item = Vec2> + Clone {
    let snapshot = view.snapshot;
    let position = snapshot.warlocks[seat].position.truncate();
    let view = *view;
    let keeps = move |spell, wanted| view.spell_look(spell).keep_in_view == wanted;
    let known = Slot::ALL.into_iter().filter_map(|slot| snapshot.spell(seat, slot));
    let blinking = known.filter(|known| keeps(known.spell, KeepInView::Range));
    let range = blinking.map(|known| view.stats(seat, known).range).reduce(f32::max);
    let blinks = range.into_iter().flat_map(move |range| round(position, range));
    let portals = snapshot.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Portal);
    let exits = portals.flat_map(move |portal| {
        let near = (0..2).filter(move |&end| portal.ends[end].distance(position) < PORTAL_RANGE);
        near.flat_map(|end| round(portal.ends[1 - end], portal.radius))
    });
    let own_missiles = snapshot.missiles.iter().filter(move |missile| missile.owner == seat);
    let anchors = own_missiles.filter(move |missile| keeps(missile.spell, KeepInView::Missiles));
    let has = |kind| snapshot.fixtures.iter().any(|fixture| fixture.kind == kind);
    let is_icy = has(FixtureKind::Ice) || view.rules.has_variant(Variant::Ice);
    let slide = snapshot.warlocks[seat].slid.truncate() * if is_icy { SLIDE_STEPS_ON_ICE } else { SLIDE_STEPS };
    // A bumper may send a slide any way.
    let rebounds = has(FixtureKind::Bumper).then(|| round(position, slide.length())).into_iter().flatten();
    let points = blinks.chain(anchors.map(|anchor| anchor.position.truncate())).chain(exits);
    points.chain(rebounds).chain([position + slide]).map(stage_clamp(snapshot))
}

/// Returns a function that brings a point within the square or the circle round the floor and its platforms.
fn stage_clamp(snapshot: &Snapshot) -> impl Fn(Vec2) -> Vec2 + Clone + use<> {
    let has_corners = snapshot.floor.plates().iter().any(|plate| plate.square);
    let platforms = snapshot.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Platform && !has_corners);
    let reach =
        platforms.map(|platform| platform.at().length() + platform.radius).fold(snapshot.floor.reach(), f32::max);
    move |point| {
        if has_corners { point.clamp(Vec2::splat(-reach), Vec2::splat(reach)) } else { point.clamp_length_max(reach) }
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::sim::Input;
    use cinderlock_game::{Floor, GameMode, Growth, Level, Options, Rules};
    use cinderlock_session::{Host, MatchSource, Roster};

    use super::*;
    use crate::input::ground_under;

    const FRAME_SECONDS: f32 = 1.0 / 60.0;
    const ASPECTS: [f32; 3] = [4.0 / 3.0, 16.0 / 9.0, 21.0 / 9.0];

    /// The worst of a whole match, in halves of the picture.
    #[derive(Debug, Default)]
    struct Worst {
        /// How far toward the picture's edge anyone over the stage got.
        offset: f32,
        /// The most that the ground at the picture's corners moved in a frame, other than at a cut.
        jump: f32,
        /// Where that was, and what was going on.
        circumstances: String,
        /// How far toward the edge the middle of a hill got.
        hill_offset: f32,
    }

    fn follow_a_match(rules: Rules, mut options: Options, growth: Growth, seats: usize) -> Worst {
        options.growth = Some(growth);
        options.rounds = options.rounds.or(Some(5));
        let mut host = Host::new(rules.with(&options).unwrap(), Roster::of_bots(vec![Level::Hard; seats]), 3);
        let mut rigs = ASPECTS.map(|_| CameraRig::default());
        let mut round = 0;
        let mut worst = Worst::default();
        while !host.world().is_over() {
            host.clock_mut().advance(FRAME_SECONDS.into());
            let mut events: Vec<Event> = Vec::new();
            while host.step(&mut |_, _| Input::default()) {
                events.extend(&host.snapshot().events);
            }
            let snapshot = host.snapshot();
            let is_cut = snapshot.progress.round != round;
            round = snapshot.progress.round;
            for (rig, aspect) in rigs.iter_mut().zip(ASPECTS) {
                if is_cut {
                    rig.cut();
                }
                let before = rig.camera(aspect);
                rig.follow(&View::of(&host), FRAME_SECONDS, aspect);
                let camera = rig.camera(aspect);
                if !is_cut && jump(&before, &camera) > worst.jump {
                    worst.jump = jump(&before, &camera);
                    let moves =
                        Vec::from_iter(snapshot.warlocks.iter().map(|warlock| (warlock.position, warlock.slid)));
                    worst.circumstances =
                        format!("{} {} {events:?} {moves:?}", snapshot.progress.stage, snapshot.round_age());
                }
                if let Some(hill) = snapshot.contest.hill.filter(|_| snapshot.round_age() > TICKS_PER_SECOND) {
                    let offset = camera.project(hill.at.extend(0.0)).unwrap().abs().max_element();
                    worst.hill_offset = worst.hill_offset.max(offset);
                }
                for (seat, warlock) in snapshot.warlocks.iter().enumerate() {
                    let position = interpolation::warlock_position(&View::of(&host), seat);
                    if warlock.alive && snapshot.floor.inland(position.truncate()) > 0.0 {
                        worst.offset = worst.offset.max(camera.project(position).unwrap().abs().max_element());
                    }
                }
            }
        }
        worst
    }

    fn jump(before: &Camera, after: &Camera) -> f32 {
        let jump_at = |corner: Vec2| {
            let ground = ground_under(before, corner, &Floor::default());
            (after.project(ground.extend(0.0)).unwrap() - corner).abs().max_element()
        };
        [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0)].map(jump_at).into_iter().fold(0.0, f32::max)
    }

    #[test]
    fn through_whole_matches_everyone_over_the_stage_is_in_frame_and_the_picture_never_jumps() {
        let matches = [
            (Rules::party(), Growth::Draft, 4),
            (Rules::party(), Growth::Random, 2),
            (Rules::party(), Growth::Random, 12),
            (Rules::classic(), Growth::Shop, 3),
        ];
        let worst = matches.map(|(rules, growth, seats)| follow_a_match(rules, Options::default(), growth, seats));
        assert!(worst.iter().all(|worst| (0.6..0.98).contains(&worst.offset) && worst.jump < 0.05), "{worst:#?}");
    }

    #[test]
    fn neither_a_portal_nor_a_return_from_the_dead_makes_the_picture_jump_and_the_hill_stays_in_it() {
        for (mode, stage, seats) in [
            (GameMode::Rounds, "gates", 2),
            (GameMode::Deathmatch, "marble-square", 2),
            (GameMode::Deathmatch, "drift", 4),
            (GameMode::Hill, "sandglass", 3),
        ] {
            let mut options = Options::default();
            (options.mode, options.stage, options.rounds) = (Some(mode), Some(stage.into()), Some(2));
            let worst = follow_a_match(Rules::party(), options, Growth::None, seats);
            assert!(worst.offset < 0.98 && worst.jump < 0.05 && worst.hill_offset < 0.8, "{stage}: {worst:?}");
        }
    }
}
