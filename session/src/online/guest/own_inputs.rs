//! This machine's inputs, until the server has them and the confirmed world has passed them.

use std::collections::VecDeque;

use crate::online::protocol::datagrams::MAX_DATAGRAM_BYTES;
use crate::online::protocol::entry::{self, Inputs};

/// The server has not answered for so long that older ones are no use.
const MAX_FRAMES: usize = 200;

#[derive(Default)]
pub(super) struct OwnInputs {
    /// The frame of the last.
    pub latest: u32,
    /// By the slots of the couch.
    frames: VecDeque<Inputs>,
    acknowledged: u32,
}

impl OwnInputs {
    /// The frame before that of the first.
    fn start(&self) -> u32 {
        self.latest - self.frames.len() as u32
    }

    pub(super) fn push(&mut self, inputs: Inputs) {
        if self.frames.len() == MAX_FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(inputs);
        self.latest += 1;
    }

    /// Passes over the frames up to `frame`, which have gone by. An order that has not arrived is still sent.
    pub(super) fn skip_to(&mut self, frame: u32) {
        if frame.saturating_sub(self.latest) as usize > MAX_FRAMES {
            *self = Self { latest: frame, ..Self::default() };
        }
        while self.latest < frame {
            self.push(self.frames.back().map_or_else(Inputs::default, |last| last.map(entry::held)));
        }
    }

    pub(super) fn get(&self, frame: u32) -> Option<&Inputs> {
        self.frames.get(frame.checked_sub(self.start() + 1)? as usize)
    }

    pub(super) fn acknowledge(&mut self, frame: u32) {
        self.acknowledged = self.acknowledged.max(frame.min(self.latest));
    }

    pub(super) fn forget_through(&mut self, confirmed_frame: u32) {
        let count = confirmed_frame.min(self.acknowledged).saturating_sub(self.start());
        self.frames.drain(..count as usize);
    }

    /// The frame after which the server lacks them.
    pub(super) fn unsent_after(&self) -> u32 {
        self.acknowledged.max(self.start())
    }

    /// Appends as many of those that the server lacks as fit.
    pub(super) fn write(&self, datagram: &mut Vec<u8>) {
        let mut before = &Inputs::default();
        for inputs in self.frames.range((self.unsent_after() - self.start()) as usize..) {
            let length = datagram.len();
            entry::write(datagram, std::mem::replace(&mut before, inputs), inputs, Vec::new());
            if datagram.len() > MAX_DATAGRAM_BYTES {
                return datagram.truncate(length);
            }
        }
    }
}
