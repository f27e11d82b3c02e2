//! Music, written a bar at a time, so that it does not come round again.
//!
//! A section is eight bars over one progression. Its tune is made of three motifs of a bar each, played on each chord's
//! own notes. Sections follow a form that brings instruments in and takes them out, and now and then change key.

use super::mood::{Brief, MusicMood};
use super::styles::{
    Beat, CADENCES, CHORD, DEGREES_PER_OCTAVE, Instrument, KEYS, MOTIFS, Pattern, Progression, SEMITONES_PER_OCTAVE,
    SHAKER_PATTERN, STEPS_PER_BAR, STEPS_PER_BEAT, Scale, Style, TABOR_FILL,
};
use crate::content::looks::Lead;

const BARS_PER_PHRASE: usize = 4;
const BARS_PER_SECTION: usize = 2 * BARS_PER_PHRASE;
/// This many sections in a row share their material, so that it can be recognised.
const SECTIONS_PER_THEME: usize = 2;
const SECTIONS_PER_KEY: usize = 3;
/// A chord whose root is above this degree is played an octave down, to stay near the others.
const HIGHEST_ROOT: i32 = 3;
const SOFT_VELOCITY: f32 = 0.55;
const OFFBEAT_VELOCITY: f32 = 0.8;
/// With no floor left, the music is this much faster.
const TENSE_HASTE: f32 = 0.2;
/// Each of these joins in, whatever the form, once the tension is above its number.
const TENSE_INSTRUMENTS: [(Instrument, f32); 4] =
    [(Instrument::Shaker, 0.1), (Instrument::Drum, 0.3), (Instrument::Tabor, 0.5), (Instrument::Choir, 0.75)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub instrument: Instrument,
    /// The step of its bar on which it starts.
    pub step: u8,
    /// How many steps it lasts.
    pub length: u8,
    /// Its pitch above the instrument's D.
    pub semitones: i32,
    /// How hard it is struck, up to 1.
    pub velocity: f32,
}

#[derive(Default)]
pub(super) struct Composer {
    mood: MusicMood,
    /// The share by which the last bar is faster than its style.
    haste: f32,
    /// The bars since the mood began.
    bars: usize,
    /// How many sections of each mood have begun, so that each goes on where it was left.
    sections: [usize; MusicMood::ALL.len()],
}

impl Composer {
    /// The length of a step in the bar that was written last.
    pub(super) fn step_seconds(&self) -> f32 {
        Style::of(self.mood).step_seconds() / (1.0 + self.haste)
    }

    /// Replaces `notes` with those of the next bar.
    pub(super) fn next_bar(&mut self, brief: Brief, notes: &mut Vec<Note>) {
        let mood = brief.mood;
        // A boss that goes behind a wall for a moment keeps its music to the end of the phrase.
        let may_change = self.mood != MusicMood::Boss || self.bars.is_multiple_of(BARS_PER_PHRASE);
        if mood != self.mood && may_change {
            self.mood = mood;
            self.bars = 0;
        }
        let bar = self.bars % BARS_PER_SECTION;
        self.bars += 1;
        let sections = &mut self.sections[self.mood as usize];
        if bar == 0 {
            *sections += 1;
        }
        notes.clear();
        self.haste = brief.biome.map_or(1.0, |biome| biome.tempo / 100.0) * (1.0 + TENSE_HASTE * brief.tension) - 1.0;
        Section::new(Brief { mood: self.mood, ..brief }, *sections).write_bar(bar, notes);
    }
}

/// All the choices that make one section.
struct Section {
    scale: Scale,
    lead: Lead,
    tension: f32,
    instruments: &'static [Instrument],
    /// The key, in semitones from D.
    key: i32,
    progression: Progression,
    beat: Beat,
    bass_line: Pattern,
    arpeggio: Pattern,
    tune: [Pattern; BARS_PER_SECTION],
}

fn pick<T: Copy>(random: &mut fastrand::Rng, choices: &[T]) -> T {
    choices[random.u32(..choices.len() as u32) as usize]
}

impl Section {
    /// The section with this `number`, counted from 1. It is the same every time.
    fn new(Brief { mood, biome, tension }: Brief, number: usize) -> Self {
        let style = Style::of(mood);
        let seed = number / SECTIONS_PER_THEME * MusicMood::ALL.len() + mood as usize;
        let random =
            &mut fastrand::Rng::with_seed(seed as u64 + (u64::from(biome.map_or(0, |biome| biome.theme)) << 32)).fork();
        let progression = pick(random, style.progressions);
        let beat = pick(random, style.beats);
        let bass_line = pick(random, style.bass_lines);
        let arpeggio = pick(random, style.arpeggios);
        let [a, b, c] = std::array::from_fn(|_| pick(random, MOTIFS));
        let cadence = pick(random, CADENCES);
        Self {
            scale: biome
                .filter(|_| mood != MusicMood::Boss)
                .map_or(style.scale, |biome| biome.scale.map(|step| step.0 as i32)),
            lead: biome.map_or(Lead::HornAndFlute, |biome| biome.lead),
            tension,
            instruments: style.form[(number - 1) % style.form.len()],
            key: KEYS[(number - 1) / SECTIONS_PER_KEY % KEYS.len()] + biome.map_or(0, |biome| biome.key as i32),
            progression,
            beat,
            bass_line,
            arpeggio,
            tune: [a, b, a, c, a, b, c, cadence],
        }
    }

    fn write_bar(&self, bar: usize, notes: &mut Vec<Note>) {
        let root = self.chord_root(bar);
        let ends_phrase = bar % BARS_PER_PHRASE == BARS_PER_PHRASE - 1;
        let joins = |(instrument, above)| {
            (self.tension > above && !self.instruments.contains(&instrument)).then_some(instrument)
        };
        for instrument in self.instruments.iter().copied().chain(TENSE_INSTRUMENTS.into_iter().filter_map(joins)) {
            let patterns: &[Pattern] = match instrument {
                Instrument::Harp => &[self.arpeggio],
                Instrument::Bass => &[self.bass_line],
                Instrument::Strings | Instrument::Choir => &CHORD,
                Instrument::Horn | Instrument::Flute => &[self.tune[bar]],
                Instrument::Drum => &[self.beat.drum],
                Instrument::Tabor if ends_phrase => &[TABOR_FILL],
                Instrument::Tabor => &[self.beat.tabor],
                Instrument::Shaker => &[SHAKER_PATTERN],
            };
            let first = notes.len();
            for pattern in patterns {
                self.write_pattern(instrument, pattern, root, notes);
            }
            if matches!(instrument, Instrument::Horn | Instrument::Flute) {
                notes[first..].iter_mut().for_each(|note| note.instrument = self.lead_for(instrument));
            }
        }
    }

    /// What plays the tune that the form gives to `written`.
    fn lead_for(&self, written: Instrument) -> Instrument {
        match self.lead {
            Lead::HornAndFlute => written,
            Lead::Horn => Instrument::Horn,
            Lead::Flute => Instrument::Flute,
            Lead::Harp => Instrument::Harp,
            Lead::Strings => Instrument::Strings,
            Lead::Choir => Instrument::Choir,
        }
    }

    /// The degree on which the chord of `bar` stands. A section ends on the key's own chord.
    fn chord_root(&self, bar: usize) -> i32 {
        let root = if bar == BARS_PER_SECTION - 1 { 0 } else { self.progression[bar % BARS_PER_PHRASE] };
        if root > HIGHEST_ROOT { root - DEGREES_PER_OCTAVE } else { root }
    }

    fn write_pattern(&self, instrument: Instrument, pattern: Pattern, root: i32, notes: &mut Vec<Note>) {
        for (step, sign) in (0..).zip(pattern.chars()).filter(|(_, sign)| *sign != '.') {
            let stroke = if sign == 'x' { SOFT_VELOCITY } else { 1.0 };
            let accent = if step % STEPS_PER_BEAT == 0 { 1.0 } else { OFFBEAT_VELOCITY };
            // A drum has no pitch, and rings on.
            let mut note = Note { instrument, step, length: STEPS_PER_BAR, semitones: 0, velocity: stroke * accent };
            if let Some(above_root) = sign.to_digit(10) {
                note.semitones = self.semitones(root + above_root as i32);
                if instrument == Instrument::Harp {
                    // The harp rings on too, and plays under the tune.
                    note.semitones -= SEMITONES_PER_OCTAVE;
                } else {
                    let held = pattern.chars().skip(usize::from(step) + 1).take_while(|sign| *sign == '.');
                    note.length = 1 + held.count() as u8;
                }
            }
            notes.push(note);
        }
    }

    fn semitones(&self, degree: i32) -> i32 {
        let within_octave = self.scale[degree.rem_euclid(DEGREES_PER_OCTAVE) as usize];
        self.key + within_octave + SEMITONES_PER_OCTAVE * degree.div_euclid(DEGREES_PER_OCTAVE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Looks;

    /// The length of a step, and the notes, of a fight's first two sections.
    fn fight(biome: &str, tension: f32) -> (f32, Vec<Note>) {
        let biome = Some(Looks::standard().setting("", Some(biome)).biome.music);
        let (mut composer, mut bar, mut notes) = (Composer::default(), Vec::new(), Vec::new());
        for _ in 0..2 * BARS_PER_SECTION {
            composer.next_bar(Brief { mood: MusicMood::Fight, biome, tension }, &mut bar);
            notes.append(&mut bar);
        }
        (composer.step_seconds(), notes)
    }

    #[test]
    fn each_biome_has_its_own_music_which_gets_faster_and_fuller_as_the_floor_runs_out() {
        let mut heard = Vec::new();
        for (biome, _) in Looks::standard().biomes() {
            let [(easy_step, easy), (tense_step, tense)] = [0.0, 1.0].map(|tension| fight(biome, tension));
            assert!(tense_step < easy_step && tense.len() > easy.len() && !heard.contains(&easy), "{biome}");
            heard.push(easy);
        }
    }

    #[test]
    fn in_ten_minutes_of_any_mood_no_section_is_heard_twice_and_no_bar_is_silent() {
        for mood in MusicMood::ALL {
            let steps = (600.0 / Style::of(mood).step_seconds()) as usize;
            let mut composer = Composer::default();
            let mut heard = Vec::new();
            for _ in 0..steps / usize::from(STEPS_PER_BAR) / BARS_PER_SECTION {
                let mut section = vec![Vec::new(); BARS_PER_SECTION];
                for bar in &mut section {
                    composer.next_bar(Brief { mood, ..Brief::default() }, bar);
                }
                assert!(!heard.contains(&section) && section.iter().all(|bar| bar.len() > 3), "{mood:?}");
                heard.push(section);
            }
        }
    }
}
