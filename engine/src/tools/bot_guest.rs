//! `cinderlock join --bot`: one online match with no graphics, in frames of the length that a window has.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use cinderlock_game::Level;
use cinderlock_net::{Target, random};
use cinderlock_session::online::{Autopilot, Guest, Notice, Status};
use cinderlock_session::{Controller, MatchSource, Seat};
use serde_json::json;

use super::output::write_report;
use crate::client::{Dialling, MatchRecorder, NetSetup};
use crate::config::Settings;

const FRAME: Duration = Duration::from_micros(16_667);
/// After the match it stays for the rest of its recording, and as host until the others have seen the end.
const MAX_LINGER: Duration = Duration::from_secs(10);

pub(crate) struct BotGuest {
    pub net: NetSetup,
    pub target: Target,
    /// Their level, and how many there are. With none it only watches.
    pub bots: Option<(Level, u8)>,
    pub snapshot_kbit: Option<u16>,
    pub recorder: MatchRecorder,
    pub json: bool,
}

fn has_company(guest: &Guest) -> bool {
    guest.is_host() && guest.room().members.iter().any(|member| member.is_present && member.id != guest.member())
}

/// Whether the host is heard, and has no bot minding this machine's seat.
fn is_playing(guest: &Guest) -> bool {
    let is_own =
        |(index, seat): (usize, &Seat)| seat.controller == Controller::Person && guest.slot_of(index).is_some();
    guest.status() == Status::Playing && guest.roster().iter().enumerate().any(is_own)
}

pub(crate) fn run(args: BotGuest, out: &mut dyn Write) -> Result<()> {
    let BotGuest { net, target, bots, snapshot_kbit, mut recorder, json } = args;
    let mut guest = Dialling::join(&net, &Settings::default(), target, snapshot_kbit).wait()?;
    let (level, seats) = bots.unwrap_or((Level::Normal, 0));
    let mut pilot = Autopilot::new(level, seats, u64::from_le_bytes(random()));

    let (mut report, mut is_recorded, mut status) = (None, false, Status::Playing);
    let mut was_playing = false;
    let (mut last_frame, mut next_frame) = (Instant::now(), Instant::now());
    loop {
        next_frame = (next_frame + FRAME).max(Instant::now());
        std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
        guest.update(std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f64());
        pilot.sit_down(&mut guest);
        while guest.step_with_world(&mut |seat, world, _| pilot.decide(seat, world)) {}
        while let Some(notice) = guest.poll_notice() {
            match notice {
                Notice::Transcript(transcript) => {
                    is_recorded = guest.outcome().is_some();
                    recorder.save(transcript);
                }
                Notice::NewHost => {
                    log::info!("{} hosts now", if guest.is_host() { "this machine" } else { "another machine" })
                }
                _ => {}
            }
        }
        if guest.status() != status {
            status = guest.status();
            log::debug!("the link is now: {status:?}");
        }
        let plays = is_playing(&guest);
        if plays && !was_playing {
            log::debug!("it plays its seat");
        }
        was_playing = plays;

        if let Some(outcome) = guest.outcome().filter(|_| report.is_none()) {
            let mut line = outcome.to_json();
            line["net"] = json!(guest.stats());
            report = Some((line, Instant::now()));
        }
        match (&report, &status) {
            (None, Status::Ended(ending)) => bail!("{ending}"),
            (Some(_), Status::Ended(_)) => break,
            (Some((_, ended)), _) if is_recorded && !has_company(&guest) || ended.elapsed() > MAX_LINGER => break,
            _ => {}
        }
    }
    drop(guest);
    recorder.finish()?;
    Ok(report.iter().try_for_each(|(line, _)| write_report(out, line, json))?)
}
