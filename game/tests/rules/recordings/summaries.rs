//! The summary at the start of a file, and files that were never finished.

use std::io::{self, SeekFrom};

use super::forgery::frame_offsets;
use super::*;

/// The most of a file that its summary may take to read.
const FEW_KB: usize = 3000;

#[test]
fn the_first_few_kb_of_a_finished_match_tell_who_played_and_who_won() {
    let recorded = Recorded::new(one_round(), 3, u32::MAX);
    let mut rest = &recorded.bytes[..];
    let summary = Summary::read(&mut rest).unwrap();
    assert!(recorded.bytes.len() - rest.len() < FEW_KB);

    let world = &recorded.world;
    assert_eq!((summary.date, &*summary.rules_name), (DATE, "house rules"));
    assert_eq!((&*summary.game_version, summary.simulation_version), (env!("CARGO_PKG_VERSION"), SIMULATION_VERSION));
    assert_eq!((summary.ticks, summary.rounds as usize), (world.tick(), world.round_lengths().len()));
    assert_eq!((summary.finished, summary.winner), (true, world.winner()));
    assert_eq!(summary.scores, world.scores().iter().map(|score| score.points).collect::<Vec<_>>());
    assert_eq!(summary.players, [0, 1, 2].map(bot_in));
    assert_eq!(recorded.read().summary(), &summary);
}

#[test]
fn a_match_that_was_left_early_is_unfinished_and_names_those_who_came_late() {
    let summary = Summary::read(&PARTY.bytes[..]).unwrap();
    let names: Vec<_> = summary.players.iter().map(|player| &player.name).collect();
    assert_eq!(names, ["Bo", "Bot 1", "Bot 2", "Bot 3", "Ada"]);
    assert_eq!((summary.ticks, summary.rounds, summary.finished, summary.winner), (LAST_TICK, 1, false, None));
    assert_eq!((PARTY.read().summary(), PARTY.read().damage()), (&summary, None));
}

#[test]
fn a_lost_siege_is_finished_and_has_no_winner() {
    let mut live = LiveMatch::new(Rules::siege(), 1);
    while !live.world.is_over() {
        live.step(&[], &[]);
    }
    let summary = Summary::read(&live.finish().bytes[..]).unwrap();
    assert_eq!((summary.finished, summary.winner), (true, None));
}

#[test]
fn twelve_long_names_are_cut_short_and_fit() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut long_name = || (0..1000).map(|_| random.char('\u{a0}'..)).collect::<String>();
    let roster: Vec<_> = (0..MAX_SEATS).map(|_| Participant::new(long_name())).collect();
    let mut start = RecordingStart::new(&World::new(Rules::party(), MAX_SEATS, SEED), SEED, roster.clone());
    start.rules_name = long_name();
    let file = RecordingWriter::new(Cursor::new(Vec::new()), &start).unwrap().finish().unwrap().into_inner();

    let summary = Summary::read(&file[..FEW_KB]).unwrap();
    assert_eq!(summary.players.len(), MAX_SEATS);
    for (kept, whole) in summary.players.iter().zip(&roster) {
        assert!((61..=64).contains(&kept.name.len()) && whole.name.starts_with(&kept.name));
    }
}

/// An output that remembers where each write went.
#[derive(Default)]
struct Journal {
    file: Cursor<Vec<u8>>,
    writes: Vec<(usize, Vec<u8>)>,
    seeking: Seeking,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Seeking {
    #[default]
    Works,
    /// Seeking fails, as on a pipe.
    Fails,
    /// Writes ignore seeks, as on a file that is open for appending.
    IsIgnored,
}

impl Write for Journal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.seeking == Seeking::IsIgnored {
            self.file.seek(SeekFrom::End(0))?;
        }
        self.writes.push((self.file.position() as usize, bytes.into()));
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Journal {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        if self.seeking == Seeking::Fails { Err(io::ErrorKind::NotSeekable.into()) } else { self.file.seek(to) }
    }
}

fn journal(seeking: Seeking, ticks: u32) -> Journal {
    let mut live = LiveMatch::writing_to(Journal { seeking, ..Journal::default() }, one_round(), 2);
    live.play_to(ticks);
    live.writer.finish().unwrap()
}

#[test]
fn an_output_that_cannot_seek_still_gives_a_whole_recording() {
    let whole = read(journal(Seeking::Works, 450).file.get_ref());
    for seeking in [Seeking::Fails, Seeking::IsIgnored] {
        let file = journal(seeking, 450).file.into_inner();
        let recording = read(&file);
        assert_eq!((recording.summary(), recording.damage()), (whole.summary(), None));
        let summary = Summary::read(&file[..]).unwrap();
        assert_eq!((summary.date, summary.players.len(), summary.ticks), (DATE, 2, 0));
    }
}

#[test]
fn a_kill_at_any_byte_loses_no_more_than_the_last_block() {
    const BLOCK: u32 = 200;
    let mut file = Cursor::new(Vec::new());
    let mut length = None;
    for (offset, bytes) in journal(Seeking::Works, 3 * BLOCK).writes {
        let is_appended = offset == file.get_ref().len();
        file.set_position(offset as u64);
        for byte in bytes {
            file.write_all(&[byte]).unwrap();
            if let Some(length) = length {
                assert!(Summary::read(&file.get_ref()[..]).unwrap().ticks + BLOCK >= length);
            }
            // Reading it all is slower, and so is done less often.
            if length.is_some() && file.position().is_multiple_of(101) {
                assert!(Some(read(file.get_ref()).last_tick()) >= length);
            }
        }
        if is_appended {
            length = Recording::read(file.get_ref().clone()).ok().map(|recording| recording.last_tick());
        }
    }
    assert_eq!(length, Some(3 * BLOCK));
}

#[test]
fn a_finished_match_that_is_cut_between_blocks_says_that_it_is_unfinished() {
    let whole = Recorded::new(one_round(), 3, u32::MAX);
    let cut = *frame_offsets(&whole.bytes).last().unwrap();
    let recording = read(&whole.bytes[..cut]);
    assert_eq!(recording.damage(), Some(&RecordingError::Damaged(cut)));
    assert_eq!((recording.summary().finished, recording.summary().winner), (false, None));
    assert_eq!(recording.kills(), whole.read().kills());
    assert_eq!(recording.kills().len(), 2);
}

#[test]
fn a_file_that_was_cut_or_damaged_plays_up_to_there() {
    let first_block = frame_offsets(&BRAWL.bytes)[3];
    let mut longest = 0;
    for offset in (first_block..BRAWL.bytes.len()).step_by(BRAWL.bytes.len() / 40) {
        let mut flipped = BRAWL.bytes.clone();
        flipped[offset] ^= 0x10;
        for file in [BRAWL.bytes[..offset].to_vec(), flipped] {
            let Ok(recording) = Recording::read(file) else { continue };
            let mut playback = Playback::new(&recording);
            playback.seek(&recording, u32::MAX);
            assert_eq!(playback.snapshot(), &BRAWL.snapshots[recording.last_tick() as usize]);
            assert!(recording.damage().is_some());
            assert_eq!(recording.verify().differs_at, None);
            longest = longest.max(recording.last_tick());
        }
    }
    assert_eq!(longest, 1800);
}
