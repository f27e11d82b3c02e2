//! Records matches on a thread of their own, and saves the one in hand after a crash.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, bail, ensure};
use cinderlock_common::recording_file::{RecordingFile, date_now, numbered, save_transcript};
use cinderlock_game::{Participant, RecordingStart, TICKS_PER_SECOND, TickRecord};
use cinderlock_session::online::Transcript;
use cinderlock_session::{Host, MatchSource, Seat};

use super::journal::Journal;
use super::replays::ReplayFolder;
use crate::util::crash;

/// The disk may fall this far behind before the game waits for it.
const MAX_QUEUED_TICKS: usize = 10 * TICKS_PER_SECOND as usize;

/// Nobody has asked for a replay, so the game never waits for one. It is given up when the disk is this far behind.
const MAX_QUEUED_REPLAY_TICKS: usize = 60 * TICKS_PER_SECOND as usize;

/// The default writes no file, unless the program crashes.
#[derive(Default)]
pub(crate) struct MatchRecorder {
    /// Where the first match goes. Later ones get a number.
    path: Option<PathBuf>,
    /// Where people's matches go when there is no such path.
    pub replays: Option<ReplayFolder>,
    /// The file in that folder of the latest match on this machine alone, once it is whole.
    latest_replay: Arc<OnceLock<PathBuf>>,
    has_fallen_behind: bool,
    /// Whether any file has failed. It is read after the recorder has gone.
    has_failed: Arc<AtomicBool>,
    matches: u32,
    current: Option<CurrentMatch>,
    /// The threads that have not been joined. One outlives its match by the time that its file takes to finish.
    writers: Vec<JoinHandle<Result<()>>>,
}

struct CurrentMatch {
    start: RecordingStart,
    roster: Vec<Participant>,
    journal: Journal,
    /// Dropping it tells the writer to finish the file.
    queue: Option<Queue>,
}

/// Records go to the writer full and come back to be reused, so a tick allocates nothing.
struct Queue {
    full: SyncSender<TickRecord>,
    spare: Receiver<TickRecord>,
    may_wait: bool,
}

/// Where a match is recorded.
enum Target {
    File(PathBuf),
    Replays(ReplayFolder),
}

impl Target {
    fn write(self, date: u64, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        match self {
            Self::File(path) => write(&path),
            Self::Replays(folder) => folder.add(date, write),
        }
    }
}

impl MatchRecorder {
    pub(crate) fn new(path: Option<PathBuf>) -> Self {
        let mut recorder = Self::default();
        recorder.path = path;
        recorder
    }

    /// Gives `game` a recorder, and fails afterwards if what was to go to `path` did not. The cause is logged by then.
    pub(crate) fn lend(path: Option<PathBuf>, game: impl FnOnce(Self) -> Result<()>) -> Result<()> {
        let recorder = Self::new(path.clone());
        let has_failed = Arc::clone(&recorder.has_failed);
        game(recorder)?;
        match path.filter(|_| has_failed.load(Ordering::Relaxed)) {
            Some(path) => bail!("{}: the recording is not whole", path.display()),
            None => Ok(()),
        }
    }

    /// Where the next match goes, if anywhere.
    fn next_target(&mut self, has_people: bool) -> Option<Target> {
        self.matches += 1;
        self.latest_replay = Arc::default();
        match &self.path {
            Some(first) => Some(Target::File(numbered(first, self.matches))),
            None => self.replays.clone().filter(|folder| has_people && folder.share_mb > 0).map(Target::Replays),
        }
    }

    /// The replay of the match that has just ended, once it is whole. An online one is not told of.
    pub(crate) fn latest_replay(&self) -> Option<&Path> {
        self.latest_replay.get().map(PathBuf::as_path)
    }

    /// Ends the recording in hand, and begins one of `host`'s match, which has not run a tick.
    pub(crate) fn start(&mut self, host: &Host, rules_name: &str) {
        let mut roster = Vec::new();
        describe_roster(host, &mut roster);
        let mut start = RecordingStart::new(host.world(), host.seed(), roster.clone());
        start.date = date_now();
        start.rules_name = rules_name.into();

        let target = self.next_target(host.roster().iter().any(Seat::is_person));
        let queue = target.map(|target| self.spawn_writer(target, start.clone()));
        self.current = Some(CurrentMatch { start, roster, journal: Journal::new(host.world().clone()), queue });
    }

    fn spawn_writer(&mut self, target: Target, start: RecordingStart) -> Queue {
        let may_wait = matches!(target, Target::File(_));
        let latest_replay = (!may_wait).then(|| Arc::clone(&self.latest_replay));
        let (full, to_write) = mpsc::sync_channel(if may_wait { MAX_QUEUED_TICKS } else { MAX_QUEUED_REPLAY_TICKS });
        let (written, spare) = mpsc::sync_channel(MAX_QUEUED_TICKS);
        self.writers.push(thread::spawn(move || {
            target.write(start.date, |path| {
                let mut file = RecordingFile::create(path, &start)?;
                for record in to_write {
                    file.write(&record)?;
                    // A record that the game does not take back is simply freed.
                    let _ = written.try_send(record);
                }
                file.finish()?;
                if let Some(latest) = latest_replay {
                    latest.get_or_init(|| path.into());
                }
                Ok(())
            })
        }));
        Queue { full, spare, may_wait }
    }

    /// Records the tick that `host` has just run. The file ends with the match.
    pub(crate) fn record(&mut self, host: &Host) {
        let Some(current) = &mut self.current else { return };
        describe_roster(host, &mut current.roster);
        current.journal.note(host, &current.roster);

        let Some(queue) = &current.queue else { return };
        let mut record = queue.spare.try_recv().unwrap_or_default();
        record.capture(host.world(), host.commands(), host.inputs(), host.snapshot(), &current.roster);
        let has_failed = if queue.may_wait {
            queue.full.send(record).is_err()
        } else {
            let sent = queue.full.try_send(record);
            self.has_fallen_behind |= matches!(sent, Err(TrySendError::Full(_)));
            sent.is_err()
        };
        if has_failed || host.world().is_over() {
            current.queue = None;
        }
    }

    /// Makes the recording of an online match.
    pub(crate) fn save(&mut self, transcript: Transcript) {
        let Some(target) = self.next_target(true) else { return };
        self.writers.push(thread::spawn(move || target.write(date_now(), |path| save_transcript(path, &transcript))));
    }

    /// Ends the recording in hand at its latest tick, without waiting for the disk.
    pub(crate) fn stop(&mut self) {
        self.current = None;
    }

    /// Returns the error of a recording that has failed since the last call. It never waits.
    pub(crate) fn check(&mut self) -> Result<()> {
        ensure!(!std::mem::take(&mut self.has_fallen_behind), "the disk is a minute behind");
        match self.writers.iter().position(JoinHandle::is_finished) {
            Some(index) => join(self.writers.remove(index), &self.has_failed),
            None => Ok(()),
        }
    }

    /// Ends the recording in hand, and waits until every file is whole.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.stop();
        let results: Vec<_> = self.writers.drain(..).map(|writer| join(writer, &self.has_failed)).collect();
        results.into_iter().collect()
    }
}

impl Drop for MatchRecorder {
    /// A match that is left early, or that crashes, is recorded up to there.
    fn drop(&mut self) {
        if let Some(current) = self.current.as_ref().filter(|_| thread::panicking()) {
            match current.save_beside_crash_log() {
                Ok(path) => log::error!("the match so far is in {}", path.display()),
                Err(error) => log::error!("{error:#}"),
            }
        }
        if let Err(error) = self.finish() {
            log::error!("{error:#}");
        }
    }
}

impl CurrentMatch {
    fn save_beside_crash_log(&self) -> Result<PathBuf> {
        let path = crash::log_path().context("the match could not be saved either")?.with_extension("rec");
        self.journal.save(&path, &self.start)?;
        Ok(path)
    }
}

fn join(writer: JoinHandle<Result<()>>, has_failed: &AtomicBool) -> Result<()> {
    let result = writer.join().unwrap_or_else(|_| Err(anyhow!("the recording's writer has crashed")));
    result.inspect_err(|_| has_failed.store(true, Ordering::Relaxed))
}

fn describe_roster(host: &Host, participants: &mut Vec<Participant>) {
    participants.resize_with(host.roster().len(), Participant::default);
    for (seat, participant) in host.roster().iter().zip(participants) {
        seat.describe(participant);
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Rules};
    use cinderlock_session::{Roster, Seat};

    use super::*;
    use crate::client::read_recording;

    /// 1,234 ticks of three bots, whom a fourth joins.
    fn play(recorder: &mut MatchRecorder) -> Host {
        let mut host = Host::new(Rules::party(), Roster::of_bots([Level::Hard; 3]), 5);
        recorder.start(&host, "party");
        for tick in 0..1234 {
            if tick == 1000 {
                host.join(Seat::bot(Level::Easy));
            }
            host.tick_bots();
            recorder.record(&host);
        }
        host
    }

    fn assert_holds_the_match(path: &Path) {
        let recording = read_recording(path).unwrap();
        let verdict = recording.verify();
        let expected = play(&mut MatchRecorder::default()).world().hash();
        assert_eq!((verdict.world.hash(), verdict.differs_at), (expected, None));
        assert_eq!((&*recording.summary().rules_name, &*recording.summary().players[3].name), ("party", "Pyre"));
    }

    #[test]
    fn matches_that_are_left_early_are_each_recorded_under_a_number_of_their_own() {
        let folder = tempfile::tempdir().unwrap();
        let mut recorder = MatchRecorder::new(Some(folder.path().join("fight.rec")));
        play(&mut recorder);
        play(&mut recorder);
        drop(recorder);
        assert_holds_the_match(&folder.path().join("fight.rec"));
        assert_holds_the_match(&folder.path().join("fight-2.rec"));
    }

    #[test]
    fn a_file_that_cannot_be_written_is_one_error_and_the_match_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let mut recorder = MatchRecorder::new(Some(folder.path().join("no such folder/fight.rec")));
        assert_eq!(play(&mut recorder).world().tick(), 1234);
        assert!(format!("{:#}", recorder.finish().unwrap_err()).contains("fight.rec"));
        assert!(recorder.finish().is_ok());
    }

    #[test]
    fn a_game_that_has_played_on_past_a_failed_recording_ends_in_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let outcomes = ["fight.rec", "no such folder/fight.rec"].map(|name| {
            MatchRecorder::lend(Some(folder.path().join(name)), |mut recorder| {
                play(&mut recorder);
                let _ = recorder.check();
                Ok(())
            })
        });
        assert_eq!(outcomes.map(|outcome| outcome.is_ok()), [true, false]);
    }

    /// Opening a pipe blocks until someone reads it, as a stalled disk would.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_stalled_disk_does_not_hold_up_a_tick() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut recorder = MatchRecorder::new(Some(pipe.clone()));
        let mut host = Host::new(Rules::party(), Roster::of_bots([Level::Hard; 2]), 5);
        recorder.start(&host, "party");
        for _ in 0..500 {
            host.tick_bots();
            recorder.record(&host);
        }
        recorder.stop();
        recorder.check().unwrap();
        assert_eq!(cinderlock_game::Recording::read(std::fs::read(&pipe).unwrap()).unwrap().last_tick(), 500);
    }

    /// The panic hook is the whole process's, so the test runs itself again to crash.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_crash_leaves_a_log_and_the_match_so_far_and_says_where() {
        if std::env::var_os("CRASH").is_some() {
            crate::util::logging::init(false);
            crash::install_panic_hook();
            let mut recorder = MatchRecorder::default();
            play(&mut recorder);
            panic!("on purpose");
        }
        let folder = tempfile::tempdir().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["a_crash_leaves", "--nocapture"]).env("CRASH", "1").env("XDG_DATA_HOME", folder.path());
        let said = String::from_utf8(again.output().unwrap().stderr).unwrap();
        let path_after = |words| said.lines().find_map(|line| Some(Path::new(line.split_once(words)?.1))).expect(&said);
        assert!(std::fs::read_to_string(path_after("the log is in ")).unwrap().contains("on purpose"));
        assert_holds_the_match(path_after("the match so far is in "));
    }
}
