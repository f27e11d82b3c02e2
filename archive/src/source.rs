//! An archive's bytes, in a file or in memory.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::error::{Error, Result};

pub(crate) trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

pub(crate) struct Source {
    stream: Mutex<Box<dyn Stream>>,
    pub length: u64,
}

impl Source {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        // Opening a pipe would wait for its writer.
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            return Err(Error::NotAFile);
        }
        Ok(Self { stream: Mutex::new(Box::new(File::open(path)?)), length: metadata.len() })
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { length: bytes.len() as u64, stream: Mutex::new(Box::new(Cursor::new(bytes))) }
    }

    /// Reads `count` bytes, or as many as there are before the end.
    pub(crate) fn read_up_to(&self, at: u64, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count.min(self.length.saturating_sub(at)) as usize];
        let mut stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        stream.seek(SeekFrom::Start(at))?;
        stream.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub(crate) fn read(&self, at: u64, count: u64) -> Result<Vec<u8>> {
        if at + count > self.length {
            let length = self.length;
            return Err(Error::Damaged(format!("it needs {count} bytes at byte {at}, but the archive has {length}")));
        }
        Ok(self.read_up_to(at, count)?)
    }

    pub(crate) fn into_reader(self) -> BufReader<Box<dyn Stream>> {
        BufReader::new(self.stream.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
