//! Opening a recording.

use std::sync::Arc;

use super::codec::{DecodeError, Decoder};
use super::error::{Fault, RecordingError};
use super::format::Format;
use super::frame::{self, SIGNATURE_BYTES};
use super::index::{Index, RecordedKill, RecordedRound};
use super::scan::{Block, Scan};
use super::setup::Setup;
use super::summary::Summary;
use super::{salvage, v1};
use crate::Rules;

/// A match that can be shown from any tick.
pub struct Recording {
    pub(super) bytes: Vec<u8>,
    pub(super) format: Format,
    pub(super) setup: Setup,
    /// There is always at least one.
    pub(super) blocks: Vec<Block>,
    /// Why the match cannot be begun again as it was, if it cannot.
    pub(super) setup_error: Option<RecordingError>,
    version: u32,
    summary: Summary,
    index: Index,
    damage: Option<RecordingError>,
}

impl Recording {
    /// Reads as much as is sound. It is refused only if not even its start is.
    pub fn read(bytes: Vec<u8>) -> Result<Self, RecordingError> {
        let mut rest = &bytes[..];
        let version = frame::read_signature(&mut rest)?;
        let Preamble { mut summary, setup, key_table, unknown_content } =
            if version == v1::VERSION { Preamble::read_v1(&mut rest)? } else { Preamble::read_v2(&mut rest)? };

        let (rules, rules_error) = match read_rules(&setup) {
            Ok(rules) => (rules, None),
            Err(error) => (salvage::rules(&setup), Some(error)),
        };
        let scan = Scan::run(&bytes, bytes.len() - rest.len(), Format { key_table, rules: Arc::new(rules) });
        let last_tick = scan.last_snapshot.tick;
        // A cut between two blocks shows only in that the summary tells of more.
        let is_cut_short = scan.blocks.is_empty() || summary.ticks > last_tick;
        let damage = scan.damage.or(is_cut_short.then_some(RecordingError::Damaged(bytes.len())));
        if let Some(damage) = damage.clone().filter(|_| scan.blocks.is_empty()) {
            return Err(damage);
        }

        summary.update(last_tick, &scan.last_snapshot, &scan.last_roster);
        let index = Index::new(&scan.landmarks, last_tick, summary.players.len());
        summary.rounds = index.rounds.iter().filter(|round| round.ended.is_some()).count() as u32;

        Ok(Self {
            bytes,
            format: scan.format,
            setup,
            blocks: scan.blocks,
            setup_error: rules_error.or(unknown_content),
            version,
            summary,
            index,
            damage,
        })
    }

    /// The version of the file's format.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The match as far as it can be shown, which for a damaged file is less than [`Summary::read`] tells.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The rules that it was played by. Where this build cannot read them all, they are the nearest that it can.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.format.rules
    }

    /// What a [`Recorder`](crate::Recorder) was told of the seats that it began with. Other files have a
    /// [`roster`](crate::sim::Playback::roster) instead.
    pub fn labels(&self) -> &[String] {
        &self.setup.labels
    }

    /// Every round that began, in order.
    pub fn rounds(&self) -> &[RecordedRound] {
        &self.index.rounds
    }

    /// Every warlock's death, in order.
    pub fn kills(&self) -> &[RecordedKill] {
        &self.index.kills
    }

    /// The last tick that can be shown.
    pub fn last_tick(&self) -> u32 {
        self.summary.ticks
    }

    /// What stopped the reading, if that was before the recording's end.
    pub fn damage(&self) -> Option<&RecordingError> {
        self.damage.as_ref()
    }
}

/// What lies between a file's signature and its first block.
struct Preamble {
    summary: Summary,
    setup: Setup,
    /// What its [`Format`] begins with.
    key_table: Option<Vec<String>>,
    /// What the setup names that this build lacks.
    unknown_content: Option<RecordingError>,
}

impl Preamble {
    fn read_v1(input: &mut &[u8]) -> Result<Self, RecordingError> {
        let setup = v1::read_setup(input).map_err(|fault| fault.at(SIGNATURE_BYTES))?;
        Ok(Self { summary: Summary::of_version_1(&setup), setup, key_table: None, unknown_content: None })
    }

    fn read_v2(input: &mut &[u8]) -> Result<Self, RecordingError> {
        let file_bytes = SIGNATURE_BYTES + input.len();
        let summary = Summary::read_slots(input).map_err(|fault| fault.at(SIGNATURE_BYTES))?;

        let offset = file_bytes - input.len();
        let bytes = frame::read(input, frame::MAX_FRAME_BYTES).map_err(|fault| fault.at(offset))?;
        let setup = Decoder::new(&bytes, &[]).decode().ok().filter(Setup::is_valid);
        let setup = setup.ok_or(Fault::Damaged.at(offset))?;
        let unknown_content = match Decoder::new(&bytes, &[]).strict().decode::<Setup>() {
            Err(DecodeError::Unknown(name)) => Some(RecordingError::UnknownContent { tick: 0, name: name.into() }),
            _ => None,
        };
        Ok(Self { summary, setup, key_table: Some(Vec::new()), unknown_content })
    }
}

fn read_rules(setup: &Setup) -> Result<Rules, RecordingError> {
    let rules = Rules::parse(&setup.rules).map_err(|error| RecordingError::Rules(error.to_string()))?;
    rules.with(&setup.options).map_err(|error| RecordingError::Rules(error.to_string()))
}
