//! Music, written a bar at a time, so that it does not come round again.
//!
//! A section is eight bars over one progression. Its tune is three cells of a bar each, as A B A C, played on each
//! chord's own notes. Sections follow a form that brings parts in and takes them out, and now and then change key.

use cinderlock_game::Phase;

use crate::client::View;

pub(super) const STEPS_A_BAR: u8 = 16;
const BARS_A_SECTION: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum MusicMood {
    #[default]
    Calm,
    Fight,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Instrument {
    Harp,
    Bass,
    Strings,
    Choir,
    Horn,
    Flute,
    Drum,
    Tabor,
    Shaker,
}

use Instrument::*;

impl Instrument {
    /// In the order of the variants: its sound, its level and its pan.
    pub(super) const SEATS: [(&str, f32, f32); 9] = [
        ("harp", 0.3, -0.5),
        ("bass", 0.42, 0.0),
        ("strings", 0.22, 0.4),
        ("choir", 0.2, -0.3),
        ("horn", 0.42, 0.25),
        ("flute", 0.3, 0.3),
        ("drum", 0.5, 0.0),
        ("tabor", 0.3, -0.3),
        ("shaker", 0.2, 0.6),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub instrument: Instrument,
    /// Within its bar.
    pub step: u8,
    pub steps: u8,
    /// From the instrument's D.
    pub semitones: i32,
    pub force: f32,
}

struct Style {
    beats_a_minute: f32,
    scale: [i32; 7],
    /// The roots of four chords, as degrees of the scale.
    progressions: &'static [[i32; 4]],
    /// Who plays in each section.
    form: &'static [&'static [Instrument]],
    /// A step to a sign: `X` is hard, `x` is soft, and `.` is a rest.
    drums: &'static [[&'static str; 2]],
    /// The same, with a digit for a degree above the chord's root.
    basses: &'static [&'static str],
    ripples: &'static [&'static str],
}

const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const WANDERING: &[[i32; 4]] =
    &[[0, 5, 2, 6], [0, 3, 6, 2], [0, 6, 5, 6], [5, 6, 0, 0], [0, 2, 3, 4], [3, 0, 5, 4], [0, 5, 3, 4]];

const CALM: Style = Style {
    beats_a_minute: 74.0,
    scale: MINOR,
    progressions: WANDERING,
    form: &[
        &[Harp, Strings],
        &[Harp, Strings, Flute, Bass],
        &[Harp, Choir, Bass, Drum],
        &[Strings, Horn, Bass, Drum],
        &[Harp, Flute],
        &[Harp, Strings, Choir, Flute, Bass],
    ],
    drums: &[["x...............", ""], ["x.........x.....", ""]],
    basses: &["0.......4.......", "0..............."],
    ripples: &["0.4.7.9.7.4.7.4.", "0.2.4.7.9.7.4.2.", "0...4.7.9...7.4.", "0.4.9.4.7.4.9.4."],
};

const FIGHT: Style = Style {
    beats_a_minute: 116.0,
    scale: MINOR,
    progressions: WANDERING,
    form: &[
        &[Drum, Bass, Shaker, Strings],
        &[Drum, Tabor, Bass, Harp, Horn],
        &[Drum, Tabor, Shaker, Bass, Strings, Horn],
        &[Drum, Shaker, Harp, Strings],
        &[Drum, Tabor, Bass, Harp, Flute],
        &[Drum, Tabor, Shaker, Bass, Choir, Harp, Horn],
        &[Tabor, Bass, Harp, Choir],
    ],
    drums: &[
        ["X.....x.X.......", "....X.......X..x"],
        ["X..x..X...x.....", "....X.......X..."],
        ["X.......X.x.....", "...x..X....x..X."],
    ],
    basses: &["0..0..0.0..0..4.", "0.0.7.0.0.4.7.4.", "0..0..4...0.2.4."],
    ripples: &["7.47.47.9.47.47.", "0.4.7.4.9.4.7.4.", "4.4.7..4.4.9.7.."],
};

const BOSS: Style = Style {
    beats_a_minute: 138.0,
    scale: [0, 1, 3, 5, 7, 8, 10],
    progressions: &[[0, 1, 0, 6], [0, 0, 1, 1], [0, 3, 1, 0], [5, 6, 1, 0], [0, 2, 1, 0]],
    form: &[
        &[Drum, Tabor, Bass, Choir],
        &[Drum, Tabor, Shaker, Bass, Choir, Horn],
        &[Drum, Bass, Harp, Strings],
        &[Drum, Tabor, Shaker, Bass, Harp, Choir, Horn],
        &[Drum, Shaker, Strings, Choir, Flute],
    ],
    drums: &[["X..X..X.X..X..x.", "....X.......X.xx"], ["X.x.X..xX.x.X...", "..x...X...x...X."]],
    basses: &["0.00.00.0.00.70.", "0.0.0.7.0.0.4.0."],
    ripples: &["7474747494747474", "0.470.470.479.74"],
};

/// Bars of a tune. A note lasts until the next, and those on strong beats belong to the chord.
const CELLS: &[&str] = &[
    "4.....3.2...0...",
    "0...2.3.4.......",
    "4...4.5.4...2...",
    "7.....6.4...2.3.",
    "2.....1.0...2...",
    "0..24...7...6.4.",
    "4.......2.3.4...",
    "2.3.4...4..32...",
    "7...4...2.1.2...",
    "0.....2.4.3.2...",
];
const CADENCES: &[&str] = &["2...1...0.......", "4.....2.0.......", "0...............", "2.3.2.1.0......."];
/// Each lasts three sections.
const KEYS: [i32; 7] = [0, -2, 3, -4, -1, 2, -3];

impl MusicMood {
    pub(super) const ALL: [Self; 3] = [Self::Calm, Self::Fight, Self::Boss];

    pub(crate) fn of(view: &View) -> Self {
        match view.snapshot.progress.phase {
            _ if view.snapshot.foes.iter().any(|foe| foe.is_boss()) => Self::Boss,
            Phase::Fighting | Phase::RoundOver { .. } | Phase::Draft => Self::Fight,
            _ => Self::Calm,
        }
    }

    fn style(self) -> &'static Style {
        [&CALM, &FIGHT, &BOSS][self as usize]
    }

    pub(super) fn step_seconds(self) -> f32 {
        15.0 / self.style().beats_a_minute
    }
}

#[derive(Default)]
pub(super) struct Composer {
    pub mood: MusicMood,
    /// Since the mood began.
    bar: usize,
    /// By mood, so that each goes on where it was left.
    sections: [usize; MusicMood::ALL.len()],
}

/// Each sign's step, with the steps until the next.
fn signs(line: &str) -> impl Iterator<Item = (u8, u8, u8)> {
    let length =
        move |step: u8| 1 + line.bytes().skip(usize::from(step) + 1).take_while(|sign| *sign == b'.').count() as u8;
    (0..).zip(line.bytes()).filter(|(_, sign)| *sign != b'.').map(move |(step, sign)| (step, length(step), sign))
}

impl Composer {
    /// A boss that goes behind a wall for a moment keeps its music to the end of the phrase.
    pub(super) fn next_bar(&mut self, mood: MusicMood, notes: &mut Vec<Note>) {
        if mood != self.mood && (self.mood != MusicMood::Boss || self.bar.is_multiple_of(4)) {
            (self.mood, self.bar) = (mood, 0);
        }
        let (style, bar, section) =
            (self.mood.style(), self.bar % BARS_A_SECTION, &mut self.sections[self.mood as usize]);
        *section += usize::from(bar == 0);
        self.bar += 1;
        let (parts, key) = (style.form[(*section - 1) % style.form.len()], KEYS[(*section - 1) / 3 % KEYS.len()]);
        // Two sections in a row share their material, so that it can be recognised.
        let mut random = fastrand::Rng::with_seed((*section / 2 * 3 + self.mood as usize) as u64).fork();
        let mut pick = |count: usize| random.u32(..count as u32) as usize;
        let progression = style.progressions[pick(style.progressions.len())];
        let root = if bar == BARS_A_SECTION - 1 { 0 } else { progression[bar % 4] };
        let root = if root > 3 { root - 7 } else { root };
        let [drum, tabor] = style.drums[pick(style.drums.len())];
        let (bass, ripple) = (style.basses[pick(style.basses.len())], style.ripples[pick(style.ripples.len())]);
        let [a, b, c] = [(); 3].map(|()| CELLS[pick(CELLS.len())]);
        let tune = [a, b, a, c, a, b, c, CADENCES[pick(CADENCES.len())]][bar];
        notes.clear();
        for &instrument in parts {
            let (lines, octave): (&[&str], i32) = match instrument {
                Harp => (&[ripple], -1),
                Bass => (&[bass], 0),
                Strings | Choir => (&["0...............", "2...............", "4..............."], 0),
                Horn | Flute => (&[tune], 0),
                Drum => (&[drum], 0),
                Tabor if bar % 4 == 3 => (&["....X...x.x.xxXX"], 0),
                Tabor => (&[tabor], 0),
                Shaker => (&["x.X.x.X.x.X.x.Xx"], 0),
            };
            for (step, steps, sign) in lines.iter().flat_map(|line| signs(line)) {
                let degree = char::from(sign).to_digit(10).map(|above| root + above as i32);
                let semitones = degree.map_or(0, |degree| {
                    key + style.scale[degree.rem_euclid(7) as usize] + 12 * (degree.div_euclid(7) + octave)
                });
                let force = if sign == b'x' { 0.55 } else { 1.0 } * if step % 4 == 0 { 1.0 } else { 0.8 };
                let rings_on = degree.is_none() || instrument == Harp;
                notes.push(Note {
                    instrument,
                    step,
                    steps: if rings_on { STEPS_A_BAR } else { steps },
                    semitones,
                    force,
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_ten_minutes_of_any_mood_no_section_is_heard_twice_and_no_bar_is_silent() {
        for mood in MusicMood::ALL {
            let (mut composer, mut heard) = (Composer::default(), Vec::new());
            for _ in 0..(600.0 / mood.step_seconds()) as usize / usize::from(STEPS_A_BAR) / BARS_A_SECTION {
                let section = [(); BARS_A_SECTION].map(|()| {
                    let mut notes = Vec::new();
                    composer.next_bar(mood, &mut notes);
                    notes
                });
                assert!(!heard.contains(&section) && section.iter().all(|bar| bar.len() > 3), "{mood:?}");
                heard.push(section);
            }
        }
    }
}
