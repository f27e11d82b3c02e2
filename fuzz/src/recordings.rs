//! The seeds and the target for recordings of both versions.
//!
//! An input is a recording whose frames are unpacked, or no change would get past their checksums.

use std::io::{self, Cursor, Read, Write};

use cinderlock_game::sim::{Command, Playback, Snapshot, step_with};
use cinderlock_game::{
    Bot, Growth, Level, Options, Participant, Recording, RecordingStart, RecordingWriter, Rules, Summary, TickRecord,
    World,
};

/// The magic and the version.
const SIGNATURE_BYTES: usize = 12;
const SEED: u64 = 1;
const TICKS: u32 = 230;

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    let brawl = Rules::party().with(&options).expect("no stage is named");
    let mut files: Vec<_> = [brawl, Rules::party(), Rules::classic(), Rules::siege()].map(record).into();
    files.push(include_bytes!("../../game/tests/fixtures/recording-v1.bin").into());
    files.iter().map(|file| convert_frames(file, unpack)).collect()
}

/// A short match in which one seat joins and another leaves.
fn record(rules: Rules) -> Vec<u8> {
    let mut world = World::new(rules, 2, SEED);
    let mut bots = [0, 1].map(|seat| Bot::new(Level::Hard, seat, SEED));
    let mut roster = vec![Participant::new("One"), Participant::new("Two")];
    let start = RecordingStart::new(&world, SEED, roster.clone());
    let mut writer = RecordingWriter::new(Cursor::new(Vec::new()), &start).expect("it is all in memory");
    let mut snapshot = Snapshot::default();
    let mut record = TickRecord::default();
    for tick in 1..=TICKS {
        let commands: &[Command] = match tick {
            100 => &[Command::Join { entrant: None }],
            220 => &[Command::Leave { seat: 0 }],
            _ => &[],
        };
        let inputs = bots.each_mut().map(|bot| bot.decide(&world));
        let mut events = Vec::new();
        step_with(&mut world, commands, &inputs, &mut events);
        snapshot.capture(&world, &events);
        roster.resize(world.seats(), Participant::new("Late"));
        record.capture(&world, commands, &inputs, &snapshot, &roster);
        writer.write(&record).expect("it is all in memory");
    }
    writer.finish().expect("it is all in memory").into_inner()
}

pub(crate) fn exercise(bytes: &[u8]) {
    let file = convert_frames(bytes, pack);
    if let Ok(summary) = Summary::read(&file[..]) {
        check_summary(&summary);
    }
    let Ok(recording) = Recording::read(file) else { return };
    check_summary(recording.summary());
    let seats = recording.summary().players.len();
    assert!(recording.kills().iter().all(|kill| kill.victim < seats && kill.tick <= recording.last_tick()));

    let mut playback = Playback::new(&recording);
    for tick in [150, u32::MAX, 0] {
        playback.seek(&recording, tick);
        playback.advance(&recording);
        let seats = playback.snapshot().ranking().count();
        assert!(playback.roster().is_empty() || playback.roster().len() == seats);
    }
    recording.verify();
}

fn check_summary(summary: &Summary) {
    assert_eq!(summary.scores.len(), summary.players.len());
    assert!(summary.winner.is_none_or(|winner| winner < summary.players.len()));
}

/// Passes the contents of each frame through `convert`. A frame that claims more than is left gets what is left.
fn convert_frames(file: &[u8], convert: fn(&[u8]) -> io::Result<Vec<u8>>) -> Vec<u8> {
    let (signature, mut rest) = file.split_at(SIGNATURE_BYTES.min(file.len()));
    let mut converted = signature.to_vec();
    while let Some((length, after_length)) = rest.split_first_chunk() {
        let length = after_length.len().min(u32::from_le_bytes(*length) as usize);
        let contents = convert(&after_length[..length]).expect("it is all in memory");
        converted.extend((contents.len() as u32).to_le_bytes());
        converted.extend(contents);
        rest = &after_length[length..];
    }
    converted
}

fn pack(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::none());
    encoder.write_all(contents)?;
    encoder.finish()
}

fn unpack(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    flate2::read::ZlibDecoder::new(packed).read_to_end(&mut contents)?;
    Ok(contents)
}
