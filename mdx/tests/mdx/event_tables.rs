//! Invented tables in the layouts of Warcraft's, for the tests and the fuzzer.

const COLOURS: &str = "StartR|StartG|StartB|StartA|MiddleR|MiddleG|MiddleB|MiddleA|EndR|EndG|EndB|EndA";

/// Writes rows of cells with `|` between them as SLK, giving the row's number only where it changes.
pub(crate) fn slk(rows: &[&str]) -> String {
    let mut text = String::from("ID;PWXL;N;E\r\n");
    for (y, row) in (1..).zip(rows) {
        for (x, cell) in (1..).zip(row.split('|')) {
            let place = if x == 1 { format!("X1;Y{y}") } else { format!("X{x}") };
            let quote = if cell.parse::<f32>().is_ok() { "" } else { "\"" };
            text += &format!("C;{place};K{quote}{cell}{quote}\r\n");
        }
    }
    text + "E\r\n"
}

/// The path and the text of each table of the classic game.
pub(crate) fn classic() -> Vec<(&'static str, String)> {
    let cells = "UVLifespanStart|UVLifespanEnd|LifespanRepeat|UVDecayStart|UVDecayEnd|DecayRepeat";
    let splats = slk(&[
        &format!("Name|comment|Dir|file|Rows|Columns|BlendMode|Scale|Lifespan|Decay|{cells}|{COLOURS}|Water|Sound"),
        "INIT|_|_|_",
        r"INK0|Ink|Art\Marks|Ink|2|4|0|30|2|10|0|3|1|4|5|2|255|0|51|255|0|255|0|102|0|0|255|0|NULL|NULL",
    ]);
    let uber_splats = slk(&[
        &format!("Name|comment|Dir|file|BlendMode|Scale|BirthTime|PauseTime|Decay|{COLOURS}|Sound"),
        "HALO|Halo|_|Halo|1|200|0.2|3|1|255|255|255|0|255|255|255|255|255|255|255|0|NULL",
    ]);
    let sounds = slk(&["SoundName|FileNames|DirectoryBase|Volume", r"BellToll|Toll1.wav, Toll2.wav|Sound\Bell\|127"]);
    vec![
        (r"Splats\SplatData.slk", splats),
        (r"Splats\UberSplatData.slk", uber_splats),
        (r"Splats\SpawnData.slk", slk(&["Name|Model", r"PUFF|Art\Puff.MDL"])),
        (r"UI\SoundInfo\AnimLookups.slk", slk(&["AnimSoundEvent|SoundLabel", "BELL|belltoll", "LOST|Nothing"])),
        (r"UI\SoundInfo\AnimSounds.slk", sounds),
    ]
}

/// The same for Reforged's sounds.
pub(crate) fn reforged() -> Vec<(&'static str, String)> {
    let heading = "SoundName|AnimationEventCode|FileNames";
    vec![
        (r"UI\SoundInfo\AnimSounds.slk", slk(&[heading, "BellToll|BELL|Toll1,Sound/Toll2.flac", "Idle|_|Idle.flac"])),
        (r"UI\SoundInfo\AbilitySounds.slk", slk(&[heading, "Hiss|HISS|Sound/Hiss.flac"])),
        (r"UI\SoundInfo\DialogueOrcBase.slk", slk(&["DialogueLabel|Filepath", "Toll1|Units/Toll1.flac"])),
    ]
}
