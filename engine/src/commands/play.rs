//! `cinderlock` and `cinderlock play`.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use cinderlock_game::Rules;

use super::options::FIXED_SEED;
use crate::app::{App, Flow, Kept, Screen, Setup, Trace};
use crate::cli::{Drawing, Play};
use crate::seat::Seat;
use crate::{files, platform};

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
    let kept = files::config_folder().filter(|_| attended).map(|folder| Kept::open(&folder)).unwrap_or_default();
    let drawing = Drawing {
        quality: play.drawing.quality.or(kept.settings.now.quality),
        render_scale: play.drawing.render_scale.or(Some(kept.settings.now.render_scale)),
        ..play.drawing.clone()
    };
    platform::run(&drawing, kept.settings.now.display(), |graphics, audio| {
        let mut app = App::new(Flow::new(setup, kept, screen), outfit, graphics, audio)?;
        app.trace = trace;
        Ok(app)
    })?;
    Ok(())
}
