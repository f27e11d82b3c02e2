//! What both front ends do with the joysticks that they find: number them, map them, and keep the user's mappings.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::input::mapping::{self, Guid, Joystick, Mapping, MappingDatabase, Origin, Target};
use crate::input::{Device, GlyphStyle, InputEvent, Key, PadInfo, RawInput};
use crate::util::{BackgroundWriter, files};

/// The user's lines, in the config folder.
const MAPPINGS_FILE: &str = "gamecontrollerdb.txt";
/// Steam and handhelds' firmwares put their lines in this variable.
const MAPPINGS_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
/// A pad that is back within this time gets its number again.
const FLAP_TIME: Duration = Duration::from_secs(1);

/// A joystick as its front end has found it.
#[derive(Default)]
pub(super) struct FoundJoystick {
    pub guid: Guid,
    pub info: PadInfo,
    pub button_codes: Vec<u32>,
    /// What the system knows of its layout, for want of a line.
    pub fallback: Option<Mapping>,
    /// The system maps it by its letters, so `a` is the button marked A wherever that lies. A set-up goes by place.
    pub is_by_label: bool,
}

/// All that tells one pad from another. Two of one model with no serial number cannot be told apart.
#[derive(PartialEq)]
struct Identity {
    guid: Guid,
    serial: Option<String>,
}

struct Connected {
    guid: Guid,
    info: PadInfo,
    joystick: Joystick,
}

struct Departed {
    number: usize,
    identity: Identity,
    at: Instant,
}

#[derive(Default)]
pub(super) struct Joysticks {
    database: MappingDatabase,
    file: Option<BackgroundWriter>,
    connected: BTreeMap<usize, Connected>,
    departed: Vec<Departed>,
    /// No number is ever given to a second pad, which would inherit the first one's seat.
    next_number: usize,
    events: Vec<InputEvent>,
}

fn read_table(path: &Path) -> Result<String> {
    if path.exists() { files::read_text(path) } else { Ok(String::new()) }
}

impl Joysticks {
    pub(super) fn open(builtin_table: &str, config_folder: Option<&Path>) -> Self {
        let mut joysticks = Self::default();
        joysticks.database.add(builtin_table, Origin::Builtin);
        let variable = std::env::var(MAPPINGS_VARIABLE).unwrap_or_default();
        joysticks.database.add(&variable, Origin::Environment);
        for fault in mapping::table_faults(&variable) {
            log::debug!("{MAPPINGS_VARIABLE}, {fault}");
        }
        if let Some(path) = config_folder.map(|folder| folder.join(MAPPINGS_FILE)) {
            match read_table(&path) {
                Ok(table) => joysticks.add_users_table(&path, &table),
                Err(error) => joysticks.complain(format!("{error:#}")),
            }
            joysticks.file = Some(BackgroundWriter::new(path));
        }
        joysticks
    }

    fn add_users_table(&mut self, path: &Path, table: &str) {
        let path = path.display();
        self.database.add(table, Origin::User);
        match &mapping::table_faults(table)[..] {
            [] => {}
            [fault] => self.complain(format!("{path}, {fault}")),
            [fault, others @ ..] => self.complain(format!("{path}, {fault} (and {} more)", others.len())),
        }
    }

    fn complain(&mut self, words: String) {
        log::warn!("{words}");
        self.events.push(InputEvent::Notice(words));
    }

    /// Returns the number that the game will know the pad by.
    pub(super) fn connect(&mut self, found: FoundJoystick) -> usize {
        let FoundJoystick { guid, mut info, button_codes, fallback, is_by_label } = found;
        let number = self.number_for(&Identity { guid, serial: info.serial.clone() });
        let found = self.database.find(guid).or(fallback.map(|mapping| (mapping, Origin::Builtin)));
        let (mapping, origin) = found.unwrap_or_else(|| (Mapping::for_unknown(&info.name), Origin::Builtin));
        // Profiles know a pad by its mapping's name.
        info.name.clone_from(&mapping.name);
        info.is_unmapped = !mapping.has(Target::Key(Key::South));
        log::debug!("pad {number} is {}", mapping.to_line(guid));
        let a_confirms = is_by_label && origin != Origin::User && info.glyphs == Some(GlyphStyle::Nintendo);
        let glyphs = if a_confirms { Some(GlyphStyle::Xbox) } else { info.glyphs };
        self.events.push(InputEvent::Plugged(number, PadInfo { glyphs, ..info.clone() }));
        self.connected.insert(number, Connected { guid, info, joystick: Joystick::new(mapping, button_codes) });
        number
    }

    /// Twins that leave together get new numbers, since a guess could swap their players.
    fn number_for(&mut self, identity: &Identity) -> usize {
        self.departed.retain(|pad| pad.at.elapsed() < FLAP_TIME);
        let same: Vec<Departed> = self.departed.extract_if(.., |pad| pad.identity == *identity).collect();
        if let [only] = &same[..] {
            return only.number;
        }
        self.next_number += 1;
        self.next_number - 1
    }

    pub(super) fn disconnect(&mut self, number: usize) {
        let Some(pad) = self.connected.remove(&number) else { return };
        let identity = Identity { guid: pad.guid, serial: pad.info.serial };
        self.departed.push(Departed { number, identity, at: Instant::now() });
        self.events.push(InputEvent::Lost(Device::Pad(number)));
    }

    /// `at` is in seconds on the pads' own clock.
    pub(super) fn input(&mut self, number: usize, input: RawInput, at: f64) {
        let Some(pad) = self.connected.get_mut(&number) else { return };
        // The raw input goes first, so that a screen that this press opens does not see it again.
        self.events.push(InputEvent::Raw(number, input));
        pad.joystick.apply(number, input, at, &mut self.events);
    }

    /// Gives `mapping` to every pad of this one's model, now and at later starts.
    pub(super) fn remap(&mut self, number: usize, mapping: &Mapping) {
        let Some(guid) = self.connected.get(&number).map(|pad| pad.guid) else { return };
        for (&number, pad) in self.connected.iter_mut().filter(|(_, pad)| pad.guid == guid) {
            pad.joystick = Joystick::new(mapping.clone(), std::mem::take(&mut pad.joystick.button_codes));
            pad.info.is_unmapped = false;
            // This lets go of whatever the old mapping held.
            self.events.extend([InputEvent::Lost(Device::Pad(number)), InputEvent::Plugged(number, pad.info.clone())]);
        }
        let line = mapping.to_line(guid);
        self.database.add(&line, Origin::User);
        if let Err(error) = self.save(line) {
            self.complain(format!("{error:#}; the pad's set-up is not saved"));
        }
    }

    fn save(&mut self, line: String) -> Result<()> {
        self.file.as_mut().context("there is no folder for settings")?.write(move |path| {
            let _lock = files::lock(path)?;
            files::save(path, mapping::with_line(&read_table(path)?, &line).as_bytes())
        })
    }

    /// Returns all that has happened since the last call.
    pub(super) fn take_events(&mut self) -> impl Iterator<Item = InputEvent> {
        if let Some(Err(error)) = self.file.as_mut().map(BackgroundWriter::check) {
            self.complain(format!("{error:#}; the pad's set-up is not saved"));
        }
        self.events.drain(..)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = "03000000790000000600000010010000,Built in,a:b0";

    fn pad(product: u16, serial: Option<&str>) -> FoundJoystick {
        let info = PadInfo { serial: serial.map(String::from), ..PadInfo::default() };
        FoundJoystick { guid: Guid::new(3, 0x0079, product, 0x0110).named("Pad"), info, ..FoundJoystick::default() }
    }

    /// The numbers that `returning` get, when `first` have all just left.
    fn numbers<const N: usize>(first: [FoundJoystick; 2], returning: [FoundJoystick; N]) -> [usize; N] {
        let mut joysticks = Joysticks::default();
        for number in first.map(|found| joysticks.connect(found)) {
            joysticks.disconnect(number);
        }
        returning.map(|found| joysticks.connect(found))
    }

    #[test]
    fn a_pad_that_flaps_gets_its_own_number_back_and_never_anothers() {
        assert_eq!(numbers([pad(1, None), pad(2, None)], [pad(2, None), pad(3, None)]), [1, 2]);
        assert_eq!(numbers([pad(1, Some("a")), pad(1, Some("b"))], [pad(1, Some("b")), pad(1, Some("a"))]), [1, 0]);
        assert_eq!(numbers([pad(1, None), pad(1, None)], [pad(1, None), pad(1, None)]), [2, 3]);
    }

    #[test]
    fn a_handhelds_prompts_show_the_letter_on_the_button_however_it_is_mapped() {
        let glyphs = |is_by_label, is_set_up: bool| {
            let mut joysticks = Joysticks::open(LINE, None);
            let info = PadInfo { glyphs: Some(GlyphStyle::Nintendo), ..PadInfo::default() };
            let number = joysticks.connect(FoundJoystick { info, is_by_label, ..pad(6, None) });
            if is_set_up {
                joysticks.remap(number, &Mapping::default());
            }
            let plugs = joysticks.take_events().filter_map(|event| match event {
                InputEvent::Plugged(_, info) => info.glyphs,
                _ => None,
            });
            plugs.last().unwrap()
        };
        assert_eq!(glyphs(true, false), GlyphStyle::Xbox);
        assert_eq!([glyphs(false, false), glyphs(true, true)], [GlyphStyle::Nintendo; 2]);
    }

    #[test]
    fn a_set_up_is_saved_beside_the_users_lines_and_wins_at_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(MAPPINGS_FILE);
        std::fs::write(&path, "# mine\r\n").unwrap();
        let mut joysticks = Joysticks::open(LINE, Some(folder.path()));
        let number = joysticks.connect(pad(6, None));
        joysticks.remap(number, &Mapping::parse(",Set up,a:b2").0);
        drop(joysticks);

        let mut joysticks = Joysticks::open(LINE, Some(folder.path()));
        joysticks.connect(pad(6, None));
        assert!(matches!(joysticks.take_events().next(), Some(InputEvent::Plugged(_, info)) if info.name == "Set up"));
        assert!(std::fs::read_to_string(path).unwrap().starts_with("# mine\n"));
    }
}
