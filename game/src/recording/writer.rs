//! Making a recording.

use std::io::{self, Write};

use flate2::write::ZlibEncoder;

use super::delta::Table;
use super::{Header, MAGIC, TICKS_PER_BLOCK, VERSION};
use crate::{Entrant, Input, Snapshot, World};

/// Writes a match to `W` as it is played, a block at a time.
#[derive(Debug)]
pub struct Recorder<W> {
    out: W,
    table: Table,
    block: Vec<u8>,
}

impl<W: Write> Recorder<W> {
    /// `world` has just been made from `seed`. `labels` are by seat, and come back from the [`Recording`](super::Recording).
    pub fn new(mut out: W, world: &World, seed: u64, labels: Vec<String>) -> io::Result<Self> {
        let header = Header {
            rules: world.rules.text().into(),
            seed,
            entrants: (world.teams.iter().zip(&world.kits))
                .map(|(&team, kit)| Entrant { team, handicap: kit.handicap })
                .collect(),
            labels,
            options: world.rules.options(),
        };
        out.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat())?;
        let mut recorder =
            Self { out, table: Table::default(), block: postcard::to_stdvec(&header).map_err(io::Error::other)? };
        recorder.write_block()?;
        let mut start = Snapshot::default();
        start.capture(world, &[]);
        recorder.record(world, &[], &start).map(|()| recorder)
    }

    /// Call it after each step, with that step's inputs, one for every seat, and the snapshot of its result.
    pub fn record(&mut self, world: &World, inputs: &[Input], snapshot: &Snapshot) -> io::Result<()> {
        let next = Table::of(snapshot, inputs);
        self.table.write_changes(&next, &mut self.block);
        self.table = next;
        if world.tick.is_multiple_of(TICKS_PER_BLOCK) { self.flush(world) } else { Ok(()) }
    }

    /// Writes the ticks that are still waiting. `world` is as it was after the last of them.
    pub fn flush(&mut self, world: &World) -> io::Result<()> {
        if self.block.is_empty() {
            return Ok(());
        }
        self.block.extend(world.hash().to_le_bytes());
        self.write_block()
    }

    fn write_block(&mut self) -> io::Result<()> {
        let mut packer = ZlibEncoder::new(vec![0; 4], flate2::Compression::best());
        packer.write_all(&self.block)?;
        let mut packed = packer.finish()?;
        let length = packed.len() as u32 - 4;
        packed[..4].copy_from_slice(&length.to_le_bytes());
        self.block.clear();
        self.out.write_all(&packed)?;
        self.out.flush()
    }
}
