//! `cinderlock` and `cinderlock play`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use cinderlock_game::Rules;
use clap::Args;

use super::match_args::{FIXED_SEED, MatchArgs};
use crate::app::{App, Flow, Kept, Screen, Setup, Trace};
use crate::audio::Audio;
use crate::client::seat::Seat;
use crate::config::CameraMode;
use crate::platform::{self, PlatformOptions};
use crate::util::{files, folders};

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub options: MatchArgs,
    /// How the camera moves [default: as in the settings]
    #[arg(long, value_enum)]
    pub camera: Option<CameraMode>,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: PlatformOptions,
}

pub(super) fn run(play: &Play, screen: Screen) -> Result<()> {
    let (options, attended) = (&play.options, !play.drawing.headless);
    let any_seed = || if attended { RandomState::new().hash_one(0) } else { FIXED_SEED };

    let name = options.rules.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let rules = (name, options.load_rules()?);
    let bots = options.bot_levels(attended.into(), &rules.1).into_iter().map(Seat::bot).collect();
    let built_in =
        Rules::names().filter(|name| *name != rules.0).filter_map(|name| Some((name.into(), Rules::named(name)?)));
    let setup = Setup {
        rule_sets: [rules.clone()].into_iter().chain(built_in).collect(),
        bots_fill: attended && options.bots.is_none() && options.levels.is_empty(),
        seed: options.seed.unwrap_or_else(any_seed),
        camera: play.camera,
        record: options.record.clone(),
        rules,
        bots,
        attended,
    };
    let outfit = options.outfit.open()?;
    options.record.as_deref().map(files::check_writable).transpose()?;
    let trace = play.trace.as_deref().map(Trace::create).transpose()?;

    // Without a window, the same options give the same frames for everyone.
    let kept = folders::config_folder().filter(|_| attended).map(|folder| Kept::open(&folder)).unwrap_or_default();
    let drawing = PlatformOptions {
        quality: play.drawing.quality.or(kept.settings.value.quality),
        render_scale: play.drawing.render_scale.or(Some(kept.settings.value.render_scale)),
        ..play.drawing.clone()
    };
    platform::run(&drawing, kept.settings.value.display(), |graphics, output| {
        let mut app = App::new(Flow::new(setup, kept, screen), outfit, graphics, Audio::new(output))?;
        app.trace = trace;
        Ok(app)
    })?;
    Ok(())
}
