//! Starts the game on a platform, with the user's files.

use std::path::Path;

use anyhow::Result;
use cinderlock_session::Replay;

use super::stack::ScreenStack;
use super::{App, AppOptions};
use crate::audio::Audio;
use crate::client::{MatchRecorder, MatchSetup};
use crate::config::{MatchChoices, UserData};
use crate::input::Device;
use crate::platform::{self, PlatformOptions};
use crate::screens::{Context, MatchScreen, ReplayScreen, Screen, TitleScreen, newcomer};
use crate::util::folders;

/// The screen that the game opens on.
pub(crate) enum Start {
    Title,
    Match,
    Replay(Box<Replay>),
}

impl Start {
    /// Where there is a window there is someone at the keyboard, who gets a seat in a match.
    pub(super) fn open(self, mut cx: Context, has_window: bool) -> ScreenStack {
        let screen: Box<dyn Screen> = match self {
            Self::Title => Box::new(TitleScreen::new(&mut cx)),
            Self::Match => {
                let mut keyboard = newcomer(&cx, Device::Keys, &[]);
                keyboard.local.is_assumed = true;
                Box::new(MatchScreen::new(&mut cx, if has_window { vec![keyboard] } else { Vec::new() }))
            }
            Self::Replay(replay) => Box::new(ReplayScreen::new(*replay, has_window)),
        };
        ScreenStack::new(cx, screen)
    }
}

/// Reads the user's files, and brings `setup` back to how it was left. Returns a message for each fault.
pub(super) fn open_files(folder: &Path, setup: &mut MatchSetup) -> (UserData, Vec<String>) {
    let (user, mut faults) = UserData::open(folder);
    let path = MatchChoices::path(folder);
    let unused = setup.recall(&user.match_choices.value);
    faults.extend(unused.iter().map(|fault| format!("{}: {fault}. It is not used.", path.display())));
    (user, faults)
}

/// Runs the game until it quits.
pub(crate) fn run(
    start: Start,
    mut setup: MatchSetup,
    recorder: MatchRecorder,
    options: AppOptions,
    platform_options: &PlatformOptions,
) -> Result<()> {
    // With no window the user's files are left alone, so that the same options give everyone the same frames.
    let has_window = !platform_options.headless;
    let folder = folders::config_folder().filter(|_| has_window);
    let (user, faults) = folder.map(|folder| open_files(&folder, &mut setup)).unwrap_or_default();
    let mut cx = Context::new(setup, user, recorder);
    let warnings = cx.setup.chosen.rules.warnings();
    if !warnings.is_empty() {
        cx.say(format!("{}: {}", cx.setup.chosen.name, warnings.join("; ")));
    }
    if !faults.is_empty() {
        cx.complain(faults.join(" "));
    }

    let settings = cx.settings();
    let platform_options = PlatformOptions {
        quality: platform_options.quality.or(settings.quality.map(Into::into)),
        render_scale: platform_options.render_scale.or(Some(settings.render_scale)),
        ..platform_options.clone()
    };
    platform::run(&platform_options, settings.display(), |graphics, output| {
        App::new(start.open(cx, has_window), options, graphics, Audio::new(output))
    })?;
    Ok(())
}
