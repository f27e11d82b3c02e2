//! Encodes a clip on a thread of its own as its frames are drawn, and saves it under a name that is free.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, anyhow, ensure};
use cinderlock_mdx::Image;

use crate::util::{files, pictures};

/// The encoder may pass this by two frames, which leaves a clip under the 8 MB that chats allow.
const MAX_BYTES: usize = 7_500_000;

#[derive(Default)]
struct Progress {
    frames: AtomicU32,
    is_cancelled: AtomicBool,
}

/// Dropping it before it has finished cancels the clip, and leaves no file.
pub(crate) struct ClipWriter {
    frames: Option<Sender<Image>>,
    count: u32,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<Result<PathBuf>>>,
}

impl ClipWriter {
    /// The clip is saved in `folder` once it has been given `count` frames.
    pub(crate) fn start(folder: PathBuf, count: u32, frame_ms: u32) -> Self {
        let (frames, drawn) = mpsc::channel::<Image>();
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let thread = thread::spawn(move || {
            fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
            let is_wanted = || !shared.is_cancelled.load(Ordering::Relaxed);
            let frames = drawn.iter().take(count as usize).take_while(|_| is_wanted()).inspect(|_| {
                shared.frames.fetch_add(1, Ordering::Relaxed);
            });
            let gif = pictures::encode_gif(frames, frame_ms, MAX_BYTES / count.max(1) as usize)?;
            ensure!(is_wanted(), "it was cancelled");
            let mut paths = (1..=u32::MAX).map(|number| folder.join(format!("clip-{number}.gif")));
            let path = paths.find(|path| !path.exists()).context("every name is taken")?;
            files::save(&path, &gif).map(|()| path)
        });
        Self { frames: Some(frames), count, progress, thread: Some(thread) }
    }

    pub(crate) fn add(&self, frame: Image) {
        if let Some(frames) = &self.frames {
            // If the thread has failed, `poll` says why.
            let _ = frames.send(frame);
        }
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.progress.frames.load(Ordering::Relaxed) as f32 / self.count.max(1) as f32
    }

    /// Returns where the clip went, once it has.
    pub(crate) fn poll(&mut self) -> Option<Result<PathBuf>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|_| Err(anyhow!("its encoder has crashed"))))
    }
}

impl Drop for ClipWriter {
    /// It waits for the frame in hand, so that quitting never leaves half a file.
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Ordering::Relaxed);
        self.frames = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
