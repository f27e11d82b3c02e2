//! Everything that lasts from one start of the game to the next.

use std::path::Path;

use super::career::Careers;
use super::config_file::ConfigFile;
use super::gauntlet::GauntletFile;
use super::match_choices::MatchChoices;
use super::profile::Profiles;
use super::records::SiegeRecords;
use super::saved_siege::SiegeFile;
use super::settings::Settings;

/// The default has no files, and lasts only in memory.
#[derive(Default)]
pub(crate) struct UserData {
    pub settings: ConfigFile<Settings>,
    pub profiles: ConfigFile<Profiles>,
    pub match_choices: ConfigFile<MatchChoices>,
    pub records: ConfigFile<SiegeRecords>,
    pub careers: ConfigFile<Careers>,
    pub gauntlet: ConfigFile<GauntletFile>,
    pub siege: ConfigFile<SiegeFile>,
}

impl UserData {
    /// Reads the files in `folder`, and returns a message for each that could not be used.
    pub(crate) fn open(folder: &Path) -> (Self, Vec<String>) {
        let (settings, settings_fault) = ConfigFile::open(folder);
        let (profiles, profiles_fault) = ConfigFile::open(folder);
        let (records, records_fault) = ConfigFile::<SiegeRecords>::open(folder);
        let (mut careers, careers_fault) = ConfigFile::<Careers>::open(folder);
        careers.value.take_in(&records.value);
        let (match_choices, match_fault) = ConfigFile::open(folder);
        let (gauntlet, gauntlet_fault) = ConfigFile::open(folder);
        let (siege, siege_fault) = ConfigFile::open(folder);
        let faults =
            [settings_fault, profiles_fault, match_fault, records_fault, careers_fault, gauntlet_fault, siege_fault];
        (
            Self { settings, profiles, match_choices, records, careers, gauntlet, siege },
            faults.into_iter().flatten().collect(),
        )
    }

    /// Starts to write whatever has changed, and returns the errors of earlier writes. It never waits for the disk.
    pub(crate) fn save(&mut self) -> Vec<anyhow::Error> {
        [
            self.settings.save(),
            self.profiles.save(),
            self.match_choices.save(),
            self.records.save(),
            self.careers.save(),
            self.gauntlet.save(),
            self.siege.save(),
        ]
        .into_iter()
        .filter_map(Result::err)
        .collect()
    }
}
