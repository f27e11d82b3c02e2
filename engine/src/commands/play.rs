//! `cinderlock` and `cinderlock play`.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::options::FIXED_SEED;
use crate::app::{App, Screen, Setup, Trace};
use crate::cli::Play;
use crate::platform::{self, Pace};

pub(super) fn run(play: &Play, screen: Screen) -> Result<()> {
    let (options, attended) = (&play.options, !play.drawing.headless);
    let any_seed = || if attended { RandomState::new().hash_one(0) } else { FIXED_SEED };
    let setup = Setup {
        bots: options.bot_levels(attended.into()),
        rules: options.load_rules()?,
        seed: options.seed.unwrap_or_else(any_seed),
        camera: play.camera,
        record: options.record.clone(),
        attended,
    };
    let (library, model) = options.outfit.open()?;
    options.record.as_deref().map(crate::files::check_writable).transpose()?;
    let trace = play.trace.as_deref().map(Trace::create).transpose()?;
    platform::run(&play.drawing, Pace::Display, |graphics, audio| {
        App::new(setup, screen, library, model.as_ref(), trace, &mut graphics.renderer, audio)
    })?;
    Ok(())
}
