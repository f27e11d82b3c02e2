//! Which ticks of a demo are worth a picture.

use cinderlock_game::Demo;
use cinderlock_game::sim::Event;

/// Two pictures are at least this many ticks apart.
const MIN_GAP: u32 = 6;
/// An effect is at its fullest about this long after its event.
const BLOOM_TICKS: u32 = 7;
/// By this long after a blow, its victim has flown and its trace shows.
const AFTER_TICKS: u32 = 40;
/// A spell that strikes nothing is shown as if it had, this long after it was cast.
const QUIET_TICKS: u32 = 90;

/// The ticks at which the first spell of seat 0 is begun and takes effect, and at which anything strikes.
#[derive(Default)]
struct Story {
    begun: Option<u32>,
    released: Option<u32>,
    strikes: Vec<u32>,
}

impl Story {
    fn of(mut demo: Demo) -> Self {
        let mut story = Self::default();
        for tick in 1..demo.length() {
            demo.advance();
            // Most shots leave the hand before their cast is over.
            if demo.snapshot().missiles.iter().any(|missile| missile.owner == 0) {
                story.released.get_or_insert(tick);
            }
            for event in &demo.snapshot().events {
                match event {
                    Event::CastBegin { warlock: 0, .. } => _ = story.begun.get_or_insert(tick),
                    Event::CastEffect { warlock: 0, .. } => _ = story.released.get_or_insert(tick),
                    Event::Impact { .. }
                    | Event::Blast { .. }
                    | Event::Beam { .. }
                    | Event::Blink { .. }
                    | Event::Reflect { .. }
                    | Event::Hit { .. }
                        if story.begun.or(story.released).is_some() =>
                    {
                        story.strikes.push(tick);
                    }
                    _ => {}
                }
            }
        }
        story
    }

    /// The strike, the flight, the cast and what comes after: the most telling first.
    fn key_moments(&self) -> [u32; 4] {
        let begun = self.begun.or(self.released).unwrap_or(0);
        let released = self.released.unwrap_or(begun);
        let first = self.strikes.first().copied().unwrap_or(released + QUIET_TICKS);
        let last = self.strikes.last().copied().unwrap_or(first);
        let cast = begun.midpoint(released).max(begun + 5);
        let after = (first + AFTER_TICKS).max(last + BLOOM_TICKS);
        [first + BLOOM_TICKS, released + first.saturating_sub(released) * 3 / 4, cast, after]
    }
}

/// Up to `count` ticks of `demo`, in order.
pub(super) fn choose(demo: Demo, count: usize) -> Vec<u32> {
    let end = demo.length().saturating_sub(1);
    let mut ticks: Vec<u32> = Vec::new();
    for tick in Story::of(demo).key_moments().map(|tick| tick.min(end)) {
        if ticks.len() < count && ticks.iter().all(|other| other.abs_diff(tick) >= MIN_GAP) {
            ticks.push(tick);
        }
    }
    ticks.sort_unstable();
    // Any more go in the middle of the longest stretch that has none.
    while ticks.len() < count {
        let longest = ticks.array_windows().map(|&[from, to]| (to - from, from)).max();
        let next = match longest {
            Some((gap, from)) if gap >= 2 * MIN_GAP => from + gap / 2,
            _ => ticks[ticks.len() - 1] + 2 * MIN_GAP,
        };
        if next > end {
            break;
        }
        ticks.insert(ticks.partition_point(|&tick| tick < next), next);
    }
    ticks
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Rules;
    use cinderlock_game::sim::Known;

    use super::*;

    #[test]
    fn a_fireball_is_shown_in_flight_and_just_after_it_hits() {
        let rules = Rules::party();
        let demo = || Demo::new(&rules, Known::new(rules.find("fireball").unwrap(), 1));
        let (story, ticks) = (Story::of(demo()), choose(demo(), 4));
        assert!((story.released.unwrap()..story.strikes[0]).contains(&ticks[1]), "{ticks:?}");
        assert_eq!(ticks[2], story.strikes[0] + BLOOM_TICKS);
        assert_eq!(choose(demo(), 1), [ticks[2]]);
    }

    #[test]
    fn every_spell_has_as_many_moments_as_are_asked_for_in_order() {
        let rules = Rules::party();
        for spell in rules.spells() {
            let ticks = choose(Demo::new(&rules, Known::new(spell, 1)), 6);
            assert!(ticks.len() == 6 && ticks.is_sorted_by(|a, b| a < b), "{}: {ticks:?}", rules.key(spell));
        }
    }
}
