//! The instruments, and the material that each mood's music is made of.
//!
//! A pattern is a bar with one character for each step: `X` is a hard stroke, `x` a soft one, a digit is that degree of
//! the scale above the chord's root, and `.` lets the last note go on.

use Instrument::*;

use super::mood::MusicMood;

pub(super) const STEPS_PER_BEAT: u8 = 4;
pub(super) const STEPS_PER_BAR: u8 = 4 * STEPS_PER_BEAT;
pub(super) const SEMITONES_PER_OCTAVE: i32 = 12;
pub(super) const DEGREES_PER_OCTAVE: i32 = 7;

pub(super) type Pattern = &'static str;
/// The semitones above the key's root of each degree.
pub(super) type Scale = [i32; DEGREES_PER_OCTAVE as usize];
/// The roots of four chords, as degrees of the scale.
pub(super) type Progression = [i32; 4];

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

/// How an instrument sounds in the mix.
pub(super) struct Patch {
    /// The built-in sound of its one note, which is a D.
    pub clip: &'static str,
    pub level: f32,
    pub pan: f32,
}

impl Instrument {
    /// Every instrument, in the order of the variants.
    pub(super) const ALL: [Self; 9] = [Harp, Bass, Strings, Choir, Horn, Flute, Drum, Tabor, Shaker];

    pub(super) fn patch(self) -> Patch {
        match self {
            Harp => Patch { clip: "harp", level: 0.3, pan: -0.5 },
            Bass => Patch { clip: "bass", level: 0.42, pan: 0.0 },
            Strings => Patch { clip: "strings", level: 0.22, pan: 0.4 },
            Choir => Patch { clip: "choir", level: 0.2, pan: -0.3 },
            Horn => Patch { clip: "horn", level: 0.42, pan: 0.25 },
            Flute => Patch { clip: "flute", level: 0.3, pan: 0.3 },
            Drum => Patch { clip: "drum", level: 0.5, pan: 0.0 },
            Tabor => Patch { clip: "tabor", level: 0.3, pan: -0.3 },
            Shaker => Patch { clip: "shaker", level: 0.2, pan: 0.6 },
        }
    }
}

/// The patterns of the two drums.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub drum: Pattern,
    pub tabor: Pattern,
}

pub(super) struct Style {
    beats_per_minute: f32,
    pub scale: Scale,
    pub progressions: &'static [Progression],
    /// The instruments that play in each section, in turn.
    pub form: &'static [&'static [Instrument]],
    pub beats: &'static [Beat],
    pub bass_lines: &'static [Pattern],
    pub arpeggios: &'static [Pattern],
}

impl Style {
    pub(super) fn of(mood: MusicMood) -> &'static Self {
        match mood {
            MusicMood::Calm => &CALM,
            MusicMood::Fight => &FIGHT,
            MusicMood::Boss => &BOSS,
        }
    }

    pub(super) fn step_seconds(&self) -> f32 {
        60.0 / f32::from(STEPS_PER_BEAT) / self.beats_per_minute
    }
}

const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
const PHRYGIAN: Scale = [0, 1, 3, 5, 7, 8, 10];
const MINOR_PROGRESSIONS: &[Progression] =
    &[[0, 5, 2, 6], [0, 3, 6, 2], [0, 6, 5, 6], [5, 6, 0, 0], [0, 2, 3, 4], [3, 0, 5, 4], [0, 5, 3, 4]];

const CALM: Style = Style {
    beats_per_minute: 74.0,
    scale: MINOR,
    progressions: MINOR_PROGRESSIONS,
    form: &[
        &[Harp, Strings],
        &[Harp, Strings, Flute, Bass],
        &[Harp, Choir, Bass, Drum],
        &[Strings, Horn, Bass, Drum],
        &[Harp, Flute],
        &[Harp, Strings, Choir, Flute, Bass],
    ],
    beats: &[Beat { drum: "x...............", tabor: "" }, Beat { drum: "x.........x.....", tabor: "" }],
    bass_lines: &["0.......4.......", "0..............."],
    arpeggios: &["0.4.7.9.7.4.7.4.", "0.2.4.7.9.7.4.2.", "0...4.7.9...7.4.", "0.4.9.4.7.4.9.4."],
};

const FIGHT: Style = Style {
    beats_per_minute: 116.0,
    scale: MINOR,
    progressions: MINOR_PROGRESSIONS,
    form: &[
        &[Drum, Bass, Shaker, Strings],
        &[Drum, Tabor, Bass, Harp, Horn],
        &[Drum, Tabor, Shaker, Bass, Strings, Horn],
        &[Drum, Shaker, Harp, Strings],
        &[Drum, Tabor, Bass, Harp, Flute],
        &[Drum, Tabor, Shaker, Bass, Choir, Harp, Horn],
        &[Tabor, Bass, Harp, Choir],
    ],
    beats: &[
        Beat { drum: "X.....x.X.......", tabor: "....X.......X..x" },
        Beat { drum: "X..x..X...x.....", tabor: "....X.......X..." },
        Beat { drum: "X.......X.x.....", tabor: "...x..X....x..X." },
    ],
    bass_lines: &["0..0..0.0..0..4.", "0.0.7.0.0.4.7.4.", "0..0..4...0.2.4."],
    arpeggios: &["7.47.47.9.47.47.", "0.4.7.4.9.4.7.4.", "4.4.7..4.4.9.7.."],
};

const BOSS: Style = Style {
    beats_per_minute: 138.0,
    scale: PHRYGIAN,
    progressions: &[[0, 1, 0, 6], [0, 0, 1, 1], [0, 3, 1, 0], [5, 6, 1, 0], [0, 2, 1, 0]],
    form: &[
        &[Drum, Tabor, Bass, Choir],
        &[Drum, Tabor, Shaker, Bass, Choir, Horn],
        &[Drum, Bass, Harp, Strings],
        &[Drum, Tabor, Shaker, Bass, Harp, Choir, Horn],
        &[Drum, Shaker, Strings, Choir, Flute],
    ],
    beats: &[
        Beat { drum: "X..X..X.X..X..x.", tabor: "....X.......X.xx" },
        Beat { drum: "X.x.X..xX.x.X...", tabor: "..x...X...x...X." },
    ],
    bass_lines: &["0.00.00.0.00.70.", "0.0.0.7.0.0.4.0."],
    arpeggios: &["7474747494747474", "0.470.470.479.74"],
};

/// Bars of a tune. The notes on strong beats belong to the chord.
pub(super) const MOTIFS: &[Pattern] = &[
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
/// Bars that end a tune.
pub(super) const CADENCES: &[Pattern] =
    &["2...1...0.......", "4.....2.0.......", "0...............", "2.3.2.1.0......."];
/// The keys that the music passes through, in semitones from D.
pub(super) const KEYS: [i32; 7] = [0, -2, 3, -4, -1, 2, -3];
/// The three notes of a chord, each held for the bar.
pub(super) const CHORD: [Pattern; 3] = ["0...............", "2...............", "4..............."];
/// The tabor plays this at the end of each phrase.
pub(super) const TABOR_FILL: Pattern = "....X...x.x.xxXX";
pub(super) const SHAKER_PATTERN: Pattern = "x.X.x.X.x.X.x.Xx";
