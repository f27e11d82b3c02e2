//! Files as people type them, and as two copies of the game share them.

use std::collections::BTreeMap;
use std::fs;

use cinderlock_game::{Gauntlet, Level, Medal};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::tests::open;
use super::{ConfigFile, ConfigFormat};
use crate::config::career::{Careers, TrialRecord};
use crate::config::gauntlet::{GauntletFile, GauntletResult};
use crate::config::profile::{Profile, Profiles};
use crate::config::records::{SiegeRecord, SiegeRecords};
use crate::config::saved_siege::SiegeFile;
use crate::config::settings::Settings;
use crate::config::{Palette, Quality};
use crate::input::{Action, Key, Scheme};

fn text_of<T: ConfigFormat>(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join(T::FILE)).unwrap()
}

fn reopen<T: ConfigFormat>(folder: &TempDir) -> ConfigFile<T> {
    ConfigFile::open(folder.path()).0
}

fn change<T: ConfigFormat>(file: &mut ConfigFile<T>, change: impl FnOnce(&mut T)) {
    change(&mut file.value);
    file.flush().unwrap();
}

#[track_caller]
fn assert_means<T: ConfigFormat + std::fmt::Debug>(typed: &str, stored: &str) {
    let (_, file, message) = open::<T>(typed);
    let mut expected: T = toml::from_str(stored).unwrap();
    expected.sanitise();
    assert_eq!((file.value, message), (expected, None), "{typed}");
}

#[test]
fn settings_are_taken_in_any_case_and_as_the_menus_spell_them() {
    for (typed, stored) in [
        ("quality = 'High'", "quality = 'high'"),
        ("quality = HANDHELD # slow", "quality = 'handheld'"),
        ("quality = 'Automatic'", ""),
        ("palette = “Colour-blind”", "palette = 'colour_blind'"),
        ("Full screen = On\nShake = False", "full_screen = true\nshake = false"),
        ("volume\u{a0}= 30\nmusic_volume = 20%", "volume = 30\nmusic_volume = 20"),
        ("size = '1920 × 1080'\nframe_cap = 'None'", "size = [1920, 1080]"),
    ] {
        assert_means::<Settings>(typed, stored);
    }
}

#[test]
fn players_are_taken_in_any_case_and_as_the_menus_spell_them() {
    for (typed, stored) in [
        ("colour = 'Teal'\nemblem = 'star'", "colour = 5\nemblem = 3"),
        (r#"model = "C:\Users\A #1.mdx" # mine"#, r"model = 'C:\Users\A #1.mdx'"),
        ("controls.keyboard = 'Key, click'", "controls.keyboard = 'key_then_click'"),
        ("controls.glyphs = 'PlayStation'", "controls.glyphs = 'playstation'"),
        ("controls.pad_keys = { Knock-out = 'Left Trigger' }", "controls.pad_keys = { knock_out = 'left_trigger' }"),
    ] {
        assert_means::<Profiles>(&format!("[player]\nname = 7\n{typed}"), &format!("[[player]]\nname = '7'\n{stored}"));
    }
    let (_, file, _) = open::<Profiles>("[[player]]\ncontrols.mouse_keys = { fireball = 'Q' }");
    assert_eq!(file.value.all[0].controls.key(Scheme::QuickCast, Action::Fireball), Some(Key::Letter('q')));
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_others_are_kept() {
    for (wrong, cause) in [
        ("volume = 300", "300 is out of range for `volume`"),
        ("volume = 150", "150 is out of range for `volume`, and is taken as 100"),
        ("Volume = loud", "`volume` must be a whole number, not \"loud\""),
        ("volume = 0,5", "`volume` must be a whole number, not \"0,5\""),
        ("vsync = 'maybe'", "`vsync` must be true or false, not \"maybe\""),
        ("quality = 'hihg'", "there is no quality `hihg`; the nearest is `high`"),
        ("volum = 3", "there is no key `volum`; the nearest is `volume`"),
        ("size = [800, 'tall']", "`size` must be a whole number, not \"tall\""),
        ("size = [800]", "`size` cannot be [800]"),
        ("Shake = true", "`shake` is here a second time"),
        ("shake = true", "duplicate key"),
        ("size = [800, 600", ""),
        ("// volume = 3", ""),
    ] {
        let (_, file, message) = open::<Settings>(format!("shake = false\n{wrong}\nui_scale = 80\n"));
        let mut expected = Settings::default();
        (expected.shake, expected.ui_scale) = (false, 80);
        assert_eq!(file.value, expected, "{wrong}");
        let message = message.expect(wrong);
        assert!(message.contains(&format!("settings.toml: line 2: {cause}")), "{message}");
        assert_eq!(message.matches("line ").count(), 1, "{message}");
    }
}

#[test]
fn a_wrong_value_of_one_player_costs_no_other_value() {
    let (_, file, message) =
        open::<Profiles>("[[player]]\nname = 'Ann'\ncolour = 2\n[[player]]\nname = 'Bo'\ncolor = 3\nemblem = 4");
    let players: Vec<_> = file.value.all.iter().map(|player| (&*player.name, player.colour, player.emblem)).collect();
    assert_eq!(players, [("Ann", 2, 0), ("Bo", 0, 4)]);
    assert!(message.unwrap().contains("players.toml: line 6: there is no key `color`; the nearest is `colour`."));
}

#[test]
fn a_dead_zone_that_is_too_wide_is_named_and_narrowed() {
    let (_, file, message) = open::<Profiles>("[[player]]\nname = 'Ann'\ncontrols.aim_dead_zone = 95");
    assert_eq!(file.value.all[0].controls.aim_dead_zone, 80);
    assert!(message.unwrap().contains("line 3: 95 is out of range for `aim_dead_zone`, and is taken as 80"));
}

#[test]
fn a_wrong_binding_costs_no_other_binding() {
    let keys = "fireball = 'west'\nscourge = 'sowth'\ntravle = 'east'\npause = 'select'";
    let (_, file, message) = open::<Profiles>(format!("[[player]]\n[player.controls.pad_keys]\n{keys}"));
    let keys = [Action::Fireball, Action::Pause].map(|action| file.value.all[0].controls.key(Scheme::Pad, action));
    assert_eq!(keys, [Key::West, Key::Select].map(Some));
    let slips = "line 4: `scourge` cannot be \"sowth\"; line 5: there is no key `travle`; the nearest is `travel`.";
    assert!(message.as_ref().unwrap().contains(slips), "{message:?}");
}

fn record(people: usize, waves: usize) -> SiegeRecord {
    let names = vec![format!("By {waves}")];
    SiegeRecord {
        rules: "siege".into(),
        difficulty: Level::Hard,
        people,
        bots: 0,
        waves,
        seconds: 60,
        names,
        out_of: 21,
    }
}

#[test]
fn a_record_that_cannot_be_read_is_passed_over_alone_and_stays_in_the_file() {
    let [first, second, third] = [1, 2, 3].map(|people| toml::to_string(&record(people, 5)).unwrap());
    let slips = [first.replace("= 5", "= 'five'"), second.replace("hard", "Hard"), third.replace("hard", "hrad")];
    let (folder, mut file, message) = open::<SiegeRecords>(slips.map(|table| format!("[[siege]]\n{table}")).concat());
    let message = message.unwrap();
    assert!(message.contains("line 6: `waves` must") && message.contains("line 21: there is no diff"), "{message}");
    assert_eq!(file.value.best(&record(2, 0)), Some(&record(2, 5)));

    change(&mut file, |records| records.submit(record(2, 6)));
    let text = text_of::<SiegeRecords>(&folder);
    assert!(text.contains("'five'") && text.matches("[[siege]]").count() == 3, "{text}");
    assert_eq!(reopen::<SiegeRecords>(&folder).value, file.value);
}

#[test]
fn saving_keeps_comments_unknown_keys_and_wrong_values() {
    let (folder, mut file, _) = open::<Settings>(
        "# Mine\nVolume = 30 # quiet\nfov = 90\nui_scale = 900\nwhat now\n# For the laptop\nquality = 'High' # hot\n",
    );
    change(&mut file, |settings| (settings.volume, settings.quality, settings.shake) = (40, None, false));
    assert_eq!(
        text_of::<Settings>(&folder),
        "# Mine\nVolume = 40 # quiet\nfov = 90\nui_scale = 900\nshake = false\n# what now\n# For the laptop\n# hot\n",
    );
}

#[test]
fn a_players_change_goes_into_their_own_table_however_it_is_typed() {
    for typed in [
        "[[player]]\nname = 'ann'\n\n# Hers\n[[player]]\nName = ' Ann'\ncolor = 3\n",
        "# Hers\n[player]\nname = 'Ann'\ncolor = 3\ncontrols = { pad_keys = { Travel = 'North' } }\n",
        "# Hers\nplayer = [{ name = 'Ann', color = 3 }]\n",
        "# Hers\n[[player]]\nname = 'Ann'\ncolor = 3\n[player.controls.pad_keys]\n[player.controls]\nrumble = false\n",
    ] {
        let (folder, mut file, _) = open::<Profiles>(typed);
        change(&mut file, |profiles| {
            profiles.all.last_mut().unwrap().controls.bind(Scheme::Pad, Action::Travel, Key::South);
            profiles.insert(&Profile::named("Bo"));
        });
        let text = text_of::<Profiles>(&folder);
        assert!(text.contains("# Hers") && text.contains("color = 3"), "{text}");
        assert_eq!(reopen::<Profiles>(&folder).value, file.value, "{text}");
    }
}

#[test]
fn two_copies_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| reopen::<Settings>(&folder));
    change(&mut first, |settings| settings.quality = Some(Quality::High));
    change(&mut second, |settings| settings.palette = Palette::ColourBlind);
    change(&mut first, |settings| settings.volume = 10);
    let both = reopen::<Settings>(&folder).value;
    assert_eq!((both.quality, both.palette, both.volume), (Some(Quality::High), Palette::ColourBlind, 10));
}

#[test]
fn two_copies_that_save_at_once_lose_no_player() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let mut file = reopen::<Profiles>(&folder);
            scope.spawn(move || {
                for number in 0..5 {
                    change(&mut file, |profiles| profiles.insert(&Profile::named(&format!("{copy} {number}"))));
                }
            });
        }
    });
    assert_eq!(reopen::<Profiles>(&folder).value.all.len(), 20);
}

#[test]
fn two_copies_that_add_the_same_player_keep_each_others_choices() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| reopen::<Profiles>(&folder));
    change(&mut first, |profiles| profiles.insert(&Profile { colour: 4, ..Profile::named("Ann") }));
    change(&mut second, |profiles| profiles.insert(&Profile { emblem: 7, ..Profile::named("Ann") }));
    assert_eq!(reopen::<Profiles>(&folder).value.all, [Profile { colour: 4, emblem: 7, ..Profile::named("Ann") }]);
}

#[test]
fn the_better_of_two_copies_records_stands() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| reopen::<SiegeRecords>(&folder));
    change(&mut first, |records| records.submit(record(1, 9)));
    change(&mut second, |records| [record(1, 4), record(2, 3)].into_iter().for_each(|new| records.submit(new)));
    let both = reopen::<SiegeRecords>(&folder).value;
    assert_eq!([1, 2].map(|people| both.best(&record(people, 0)).cloned()), [record(1, 9), record(2, 3)].map(Some));
}

#[test]
fn two_copies_runs_are_never_mixed_and_the_end_of_one_spares_the_other() {
    let (folder, mut first, _) = open::<SiegeFile>(include_str!("../../../tests/fixtures/siege-v1.toml"));
    let mut second = reopen::<SiegeFile>(&folder);
    change(&mut first, |file| file.run.iter_mut().for_each(|run| (run.seed, run.options) = Default::default()));
    change(&mut second, |file| file.run.iter_mut().for_each(|run| run.wave += 1));
    assert_eq!(reopen::<SiegeFile>(&folder).value, second.value);
    change(&mut first, |file| file.run = None);
    assert_eq!(reopen::<SiegeFile>(&folder).value, second.value);
    change(&mut second, |file| file.run = None);
    assert_eq!(text_of::<SiegeFile>(&folder).trim(), "version = 1");
}

#[test]
fn two_copies_gauntlets_are_never_mixed_and_the_better_result_stands() {
    let (folder, mut first, _) = open::<GauntletFile>(include_str!("../../../tests/fixtures/gauntlet-v1.toml"));
    let mut second = reopen::<GauntletFile>(&folder);
    let result = first.value.run.as_ref().unwrap().result();
    change(&mut first, |file| {
        file.run.as_mut().unwrap().state = Gauntlet::new(Level::Hard, 2, 7);
        file.submit(&GauntletResult { wins: 9, ..result.clone() });
    });
    change(&mut second, |file| {
        file.run.as_mut().unwrap().seconds += 60;
        file.submit(&result);
    });
    let both = reopen::<GauntletFile>(&folder).value;
    assert_eq!((both.best(Level::Normal, 1, None).unwrap().wins, &both.run), (9, &second.value.run));
}

#[test]
fn what_one_player_does_in_two_copies_adds_up() {
    let (folder, first, _) = open::<Careers>(include_str!("../../../tests/fixtures/career-v1.toml"));
    let second = reopen::<Careers>(&folder);
    for (mut copy, feat, ticks) in [(first, "one", 100), (second, "other", 150)] {
        for _ in 0..2 {
            change(&mut copy, |careers| {
                let career = careers.of("Ведьма");
                career.matches += 1;
                *career.casts.entry("swap".into()).or_default() += 3;
                career.feats.insert(feat.into());
                career.trials.insert("bank-shot".into(), TrialRecord::new(Medal::Gold, &vec![Vec2::ZERO; ticks + 1]));
            });
        }
    }
    let both = reopen::<Careers>(&folder).value.of("Ведьма").clone();
    assert_eq!((both.matches, both.casts["swap"], both.feats.len(), both.trials["bank-shot"].ticks), (16, 56, 6, 100));
}

#[test]
fn a_file_that_is_broken_while_the_game_runs_is_left_alone_and_the_change_goes_with_the_next() {
    let (folder, mut file, _) = open::<Settings>("");
    let path = folder.path().join(Settings::FILE);
    fs::write(&path, "[half").unwrap();
    file.value.volume = 10;
    assert!(format!("{:#}", file.flush().unwrap_err()).contains("settings.toml: line 1: "));
    assert_eq!(text_of::<Settings>(&folder), "[half");

    fs::write(&path, "").unwrap();
    change(&mut file, |settings| settings.shake = false);
    assert_eq!(text_of::<Settings>(&folder), "volume = 10\nshake = false\n");
}

/// A format whose first version had one `pad`, and whose second has a table of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pads {
    version: u32,
    pad: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pads: BTreeMap<String, u32>,
    rows: Option<Vec<Row>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    count: u32,
    cells: Vec<Row>,
}

impl ConfigFormat for Pads {
    const FILE: &str = "pads.toml";
    const VERSION: u32 = 2;

    fn sanitise(&mut self) {
        self.version = Self::VERSION;
        self.pads.extend(self.pad.take().map(|name| (name, 1)));
    }
}

#[test]
fn the_first_save_brings_an_older_file_up_to_date() {
    let (folder, mut file, message) = open::<Pads>("version = 1 # mine\npad = 'Pad #2'\n");
    assert_eq!(message, None);
    change(&mut file, |pads| pads.pads.extend([("Pad 2".into(), 5)]));
    assert_eq!(text_of::<Pads>(&folder), "version = 2 # mine\n\n[pads]\n\"Pad #2\" = 1\n\"Pad 2\" = 5\n");
}

#[test]
fn emptying_a_table_spares_what_another_copy_has_added_to_it() {
    let (folder, mut first, _) = open::<Pads>("version = 2\npads = { old = 1 }");
    change(&mut reopen::<Pads>(&folder), |pads| pads.pads.extend([("new".into(), 2)]));
    change(&mut first, |pads| pads.pads.clear());
    assert_eq!(reopen::<Pads>(&folder).value.pads, [("new".into(), 2)].into());
}

#[test]
fn a_list_with_no_names_is_saved_as_one_value() {
    let (folder, mut first, _) = open::<Pads>("version = 2\n");
    let rows = |counts: &[u32]| Some(counts.iter().map(|&count| Row { count, cells: Vec::new() }).collect());
    change(&mut reopen::<Pads>(&folder), |pads| pads.rows = rows(&[4, 4, 4]));
    let nested = |count| Some(vec![Row { count: 0, cells: rows(&[count]).unwrap() }]);
    for wanted in [rows(&[0, 1]), nested(1), nested(2), rows(&[]), rows(&[2]), None] {
        change(&mut first, |pads| pads.rows = wanted);
        assert_eq!(reopen::<Pads>(&folder).value, first.value, "{}", text_of::<Pads>(&folder));
    }
}
