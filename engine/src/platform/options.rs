//! How an application is to be run, as the command line gives it.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use crate::config::{Backend, FrontEnd, Quality};
use crate::gfx::GraphicsOptions;

const MAX_SIDE: u32 = 8192;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct PlatformOptions {
    /// Set the size of the window or the picture, in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    /// Draw through this graphics API [default: the best one that works]
    #[arg(long, value_enum)]
    pub backend: Option<Backend>,
    /// Set the quality of the picture [default: automatic]
    #[arg(long, value_enum)]
    pub quality: Option<QualityChoice>,
    /// Draw the world at this percentage of the size, under an interface at full size [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(25..=100))]
    pub render_scale: Option<u8>,
    /// Animate crowds on N threads [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
    pub threads: Option<u8>,
    /// Get the window, the pads and the sound from this front end [default: desktop, if it was built]
    #[arg(long, value_enum)]
    pub front_end: Option<FrontEnd>,
    /// Draw without a window or a display, with 1/60 s to a frame
    #[arg(long)]
    pub headless: bool,
    /// Exit after N frames [default with --headless: 600]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// Save every frame into this folder as 0000.png and on, 1/20 s apart
    #[arg(long, value_name = "FOLDER", requires = "headless")]
    pub film: Option<PathBuf>,
    /// Save the last frame, with its UI
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum QualityChoice {
    /// Use high, or handheld on a software renderer or a handheld's GPU
    Automatic,
    /// Leave out cast shadows, anti-aliasing, bloom and light from spells
    Handheld,
    /// Draw with cast shadows, anti-aliasing, bloom and light from spells
    High,
}

impl QualityChoice {
    fn fixed(self) -> Option<Quality> {
        match self {
            Self::Automatic => None,
            Self::Handheld => Some(Quality::Handheld),
            Self::High => Some(Quality::High),
        }
    }
}

impl From<Quality> for QualityChoice {
    fn from(quality: Quality) -> Self {
        match quality {
            Quality::Handheld => Self::Handheld,
            Quality::High => Self::High,
        }
    }
}

impl PlatformOptions {
    pub(super) fn graphics(&self) -> GraphicsOptions {
        GraphicsOptions {
            quality: self.quality.and_then(QualityChoice::fixed),
            render_scale: self.render_scale,
            threads: self.threads.and_then(|count| NonZero::new(count.into())),
        }
    }
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let parse_side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = parse_side(width)
        && let Some(height) = parse_side(height)
    {
        return Ok([width, height]);
    }
    Err(format!("expected a size such as 1280x720, each side from 1 to {MAX_SIDE}"))
}
