//! The inputs of a match, from which a crash saves its recording.

use std::path::PathBuf;

use anyhow::{Context, Result};
use cinderlock_game::{Input, MAX_SEATS, Snapshot, World, step};

use super::recording_file::RecordingFile;
use crate::util::crash;

/// A match's inputs. Keeping them costs almost nothing, and they give its whole recording when one is wanted.
pub(crate) struct Journal {
    start: World,
    seed: u64,
    ticks: u32,
    latest: Vec<Input>,
    /// A tick, a seat, and the input that the seat had from then on.
    changes: Vec<(u32, u8, Input)>,
}

impl Journal {
    /// `start` has just been made from `seed`.
    pub(crate) fn new(start: &World, seed: u64) -> Self {
        let (latest, changes) = (Vec::with_capacity(MAX_SEATS), Vec::with_capacity(1 << 17));
        Self { start: start.clone(), seed, ticks: 0, latest, changes }
    }

    /// Of a tick that has been run.
    pub(crate) fn note(&mut self, inputs: &[Input]) {
        let changed = (0..).zip(inputs).filter(|&(seat, input)| self.latest.get(usize::from(seat)) != Some(input));
        self.changes.extend(changed.map(|(seat, &input)| (self.ticks, seat, input)));
        inputs.clone_into(&mut self.latest);
        self.ticks += 1;
    }

    /// Plays it again into a recording beside the log.
    pub(crate) fn rescue(&self, labels: Vec<String>) -> Result<PathBuf> {
        let path = crash::log_path().context("the match could not be saved either")?.with_extension("rec");
        let (mut world, mut changes) = (self.start.clone(), self.changes.iter().peekable());
        let mut tape = RecordingFile::start(&path, &world, self.seed, labels)?;
        let (mut inputs, mut events, mut snapshot) = (Vec::new(), Vec::new(), Snapshot::default());
        for tick in 0..self.ticks {
            while let Some(&(_, seat, input)) = changes.next_if(|change| change.0 == tick) {
                inputs.resize(inputs.len().max(usize::from(seat) + 1), Input::default());
                inputs[usize::from(seat)] = input;
            }
            while world.scores().len() < inputs.len() && world.join().is_some() {}
            events.clear();
            step(&mut world, &inputs, &mut events);
            snapshot.capture(&world, &events);
            tape.record(&world, &inputs, &snapshot)?;
        }
        tape.finish(&world).map(|()| path)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use cinderlock_game::{Level, Rules};

    use super::*;
    use crate::client::Session;
    use crate::client::seat::{self, Seat};
    use crate::util::files;

    /// The hook is the whole process's, so the test runs itself again to crash.
    #[test]
    fn a_crash_leaves_a_log_and_the_match_so_far_and_says_where() {
        let play = || {
            let mut session = Session::fight(&Rules::party(), seat::bots([Level::Hard; 3]), 5);
            (0..1000).for_each(|_| session.tick(|_, _| Input::default()).unwrap());
            session.join(Seat::bot(Level::Easy));
            (0..234).for_each(|_| session.tick(|_, _| Input::default()).unwrap());
            session
        };
        if std::env::var_os("CRASH").is_some() {
            crate::util::logging::init(false);
            crash::install_panic_hook();
            let _session = play();
            panic!("on purpose");
        }
        let (folder, mut again) = (tempfile::tempdir().unwrap(), Command::new(std::env::current_exe().unwrap()));
        let output =
            again.arg("a_crash_leaves").env("CRASH", "1").env("XDG_DATA_HOME", folder.path()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        let named = |start| said.lines().find_map(|line| Some(PathBuf::from(line.split_once(start)?.1))).expect(&said);
        assert!(files::read_text(&named("the log is in ")).unwrap().contains("on purpose"));
        let verdict = crate::client::read_recording(&named("the match so far is in ")).unwrap().verify();
        assert_eq!((verdict.world.hash(), verdict.differs_at), (play().world().hash(), None));
    }
}
