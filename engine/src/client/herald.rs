//! Tells of feats one at a time, and of the pickups that have just been taken.
//!
//! It goes by ticks and the speed of the match alone, so the picture and the sound can each keep one, and they agree.

use cinderlock_game::sim::Event;
use cinderlock_game::{Feat, GameMode, MAX_SEATS, PickupKind, TICKS_PER_SECOND};

use super::view::{Cut, View};

/// A call-out gives way after this long if another is waiting.
const HURRIED_AGE: f32 = TICKS_PER_SECOND as f32;
/// One that has waited for this long is no longer news.
const STALE_AGE: f32 = 2.5 * TICKS_PER_SECOND as f32;
const MAX_WAITING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CallOut {
    pub seat: usize,
    pub feat: Feat,
    /// The kills that it counts. For a king that nobody killed it is 0, and the seat is the king's.
    pub count: u32,
    /// The greatest other feat of the same deed.
    pub besides: Option<(Feat, u32)>,
    /// How long it has been shown, or until then has waited. A tick of a hurried match counts for less than one.
    pub age: f32,
}

impl CallOut {
    /// It is shown for this long.
    pub(crate) const LIFE: f32 = 2.0 * TICKS_PER_SECOND as f32;

    fn importance(&self) -> u8 {
        importance(self.feat)
    }

    /// One call-out for two feats of one deed.
    fn merged(self, other: Self) -> Self {
        let (greater, lesser) = if other.importance() > self.importance() { (other, self) } else { (self, other) };
        let others = greater.besides.into_iter().chain([(lesser.feat, lesser.count)]);
        Self { besides: others.max_by_key(|&(feat, _)| importance(feat)), ..greater }
    }
}

fn importance(feat: Feat) -> u8 {
    match feat {
        Feat::MatchPoint => 6,
        Feat::Regicide => 5,
        Feat::MultiKill => 4,
        Feat::FirstBlood => 3,
        Feat::Spree => 2,
        Feat::Revenge => 1,
        _ => 0,
    }
}

#[derive(Default)]
pub(crate) struct Herald {
    cut: Cut,
    showing: Option<CallOut>,
    waiting: [Option<CallOut>; MAX_WAITING],
    /// For each seat, the pickup that it took last, and on which tick.
    gifts: [Option<(PickupKind, u32)>; MAX_SEATS],
}

impl Herald {
    /// Returns the call-out that begins with this tick. It must see every tick.
    pub(crate) fn observe(&mut self, view: &View) -> Option<CallOut> {
        if self.cut != view.cut {
            *self = Self { cut: view.cut, ..Self::default() };
        }
        for call_out in self.waiting.iter_mut().chain([&mut self.showing]).flatten() {
            call_out.age += 1.0 / view.speed.max(1.0);
        }
        let tick = view.snapshot.tick;
        let call_out = |seat, feat, count| CallOut { seat, feat, count, besides: None, age: 0.0 };
        let is_king = |seat| view.goal() == GameMode::King && view.snapshot.contest.is_champion(seat);
        for event in &view.snapshot.events {
            match *event {
                Event::PickupTaken { warlock, kind, .. } => self.gifts[warlock] = Some((kind, tick)),
                // A replay of a kill has a caption.
                _ if view.focus.is_some() => {}
                Event::CallOut { warlock, feat, count } => self.queue(call_out(warlock, feat, count)),
                Event::Death { warlock, killer: None, .. } if is_king(warlock) => {
                    self.queue(call_out(warlock, Feat::Regicide, 0));
                }
                _ => {}
            }
        }

        for waiting in &mut self.waiting {
            waiting.take_if(|waiting| waiting.age > STALE_AGE);
        }
        if self.showing.is_some_and(|showing| showing.age < HURRIED_AGE) {
            return None;
        }
        let next = self.waiting.iter_mut().max_by_key(|waiting| waiting.as_ref().map(CallOut::importance))?.take()?;
        self.showing = Some(CallOut { age: 0.0, ..next });
        self.showing
    }

    /// The least important drops out of a full queue.
    fn queue(&mut self, new: CallOut) {
        let is_same_deed = |old: &&mut CallOut| old.seat == new.seat && old.age == 0.0;
        if let Some(old) = self.waiting.iter_mut().flatten().find(is_same_deed) {
            *old = old.merged(new);
        } else if let Some(least) = self.waiting.iter_mut().min_by_key(|old| old.as_ref().map(CallOut::importance))
            && least.is_none_or(|least| least.importance() <= new.importance())
        {
            *least = Some(new);
        }
    }

    /// The call-out that is on show in `view`.
    pub(crate) fn call_out(&self, view: &View) -> Option<CallOut> {
        self.showing
            .filter(|call_out| self.cut == view.cut && call_out.seat < view.seats.len() && call_out.age < CallOut::LIFE)
    }

    /// The pickup that `seat` took last, and how many ticks ago.
    pub(crate) fn gift(&self, view: &View, seat: usize) -> Option<(PickupKind, u32)> {
        let (kind, tick) = self.gifts[seat].filter(|_| self.cut == view.cut)?;
        Some((kind, view.snapshot.tick.checked_sub(tick)?))
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Rules};
    use cinderlock_session::{Host, MatchSource, Roster};

    use super::*;

    fn host() -> Host {
        Host::new(Rules::party(), Roster::of_bots([Level::Easy; 4]), 1)
    }

    /// When and what is called out of `feats`, which are each a tick, a seat and a feat.
    fn told(herald: &mut Herald, ticks: u32, speed: f32, feats: &[(u32, usize, Feat)]) -> Vec<(u32, CallOut)> {
        let host = host();
        let mut snapshot = host.snapshot().clone();
        let observe = |tick| {
            let due = feats.iter().filter(|&&(at, ..)| at == tick);
            snapshot.events = due.map(|&(_, warlock, feat)| Event::CallOut { warlock, feat, count: 2 }).collect();
            snapshot.tick = tick;
            Some((tick, herald.observe(&View { snapshot: &snapshot, speed, ..View::of(&host) })?))
        };
        (0..ticks).filter_map(observe).collect()
    }

    #[test]
    fn the_feats_of_one_kill_are_one_call_out_under_the_greatest() {
        let feats = [Feat::Revenge, Feat::MultiKill, Feat::Spree].map(|feat| (5, 1, feat));
        let whole = CallOut { seat: 1, feat: Feat::MultiKill, count: 2, besides: Some((Feat::Spree, 2)), age: 0.0 };
        assert_eq!(told(&mut Herald::default(), 600, 1.0, &feats), [(5, whole)]);
    }

    #[test]
    fn a_burst_of_feats_is_told_a_second_apart_at_any_speed_and_the_least_is_dropped() {
        let feats = [(0, 0, Feat::Spree), (1, 1, Feat::NarrowEscape), (2, 2, Feat::Revenge), (3, 3, Feat::Regicide)];
        for (speed, second) in [(1.0, 100), (2.0, 200)] {
            let told = told(&mut Herald::default(), 900, speed, &feats);
            let order = Vec::from_iter(told.iter().map(|&(tick, call_out)| (call_out.seat, tick)));
            assert_eq!(order, [(0, 0), (3, second), (2, 2 * second)]);
        }
    }

    #[test]
    fn a_call_out_does_not_outlast_a_seek() {
        let (host, mut herald) = (host(), Herald::default());
        told(&mut herald, 1, 1.0, &[(0, 0, Feat::Spree)]);
        let view = View::of(&host);
        assert!(herald.call_out(&view).is_some());
        assert_eq!(herald.call_out(&View { cut: Cut { jumps: 1, ..view.cut }, ..view }), None);
    }
}
