//! Starts the game on a platform, with the user's files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cinderlock_game::{Level, Rules};
use cinderlock_net::{Invite, Target};
use cinderlock_session::online::Guest;
use cinderlock_session::{Replay, Seat};

use super::stack::ScreenStack;
use super::{App, AppOptions};
use crate::audio::Audio;
use crate::client::{Dialling, MatchRecorder, MatchSetup, Player, ReplayFolder};
use crate::config::{MatchChoices, UserData};
use crate::content::blueprint::Draft;
use crate::content::file_names;
use crate::content::packs::packs_folder;
use crate::input::Device;
use crate::platform::{self, PlatformOptions};
use crate::screens::{
    Context, EditorScreen, MatchScreen, RangeScreen, ReplayScreen, Screen, TitleScreen, TrialsScreen, newcomer,
};
use crate::util::folders;

/// The screen that the game opens on.
pub(crate) enum Start {
    Title,
    Match,
    Range,
    /// The stage editor, with one of these open if there are any.
    Editor(Vec<Draft>),
    /// The trial of a rule file.
    Trial(Box<Rules>),
    Replay(Box<Replay>),
    /// The lobby of a game that this machine hosts.
    Host,
    /// Another machine's game, which with `snapshot_kbit` can only be watched.
    Join {
        target: Target,
        only_watches: bool,
        snapshot_kbit: Option<u16>,
    },
}

impl Start {
    /// Opens or joins the online game, if it is one. That comes before the window, so that a failure ends the program.
    fn connect(&self, cx: &Context, has_window: bool) -> Result<Option<(Guest, Vec<Player>)>> {
        let (mut dialling, has_seat) = match self {
            Self::Host => (Dialling::host(&cx.net, &cx.setup, cx.settings()), has_window),
            Self::Join { target, only_watches, snapshot_kbit } => {
                let saved = Some(cx.settings().snapshot_kbit).filter(|&kbit| kbit > 0 && *only_watches);
                (
                    Dialling::join(&cx.net, cx.settings(), target.clone(), snapshot_kbit.or(saved)),
                    has_window && !only_watches,
                )
            }
            _ => return Ok(None),
        };
        let guest = dialling.wait()?;
        if dialling.lacks_relay {
            log::warn!("warning: no relay answers, so the code works only on this network");
        }
        if guest.is_host() {
            log::info!("code: {}", guest.room().secret.code);
            log::info!("invite: {}", Invite::new(guest.host_address(), &guest.room().secret));
        }
        Ok(Some((guest, Vec::from_iter(has_seat.then(|| assumed_keyboard(cx))))))
    }

    /// Where there is a window there is someone at the keyboard, who gets a seat. Where there is none, a bot has
    /// the range.
    pub(super) fn open(self, mut cx: Context, has_window: bool) -> ScreenStack {
        let screen: Box<dyn Screen> = match self {
            // An online game puts its own screen in the title's place.
            Self::Title | Self::Host | Self::Join { .. } => Box::new(TitleScreen::new(&mut cx)),
            Self::Match => {
                let people = Vec::from_iter(has_window.then(|| assumed_keyboard(&cx)));
                Box::new(MatchScreen::new(&mut cx, people))
            }
            Self::Editor(drafts) => Box::new(EditorScreen::new(&mut cx, drafts)),
            Self::Range => {
                let caster = if has_window { assumed_keyboard(&cx) } else { Seat::bot(Level::Hard).into() };
                Box::new(RangeScreen::new(&mut cx, vec![caster]))
            }
            Self::Trial(rules) => {
                let player = assumed_keyboard(&cx);
                Box::new(TrialsScreen::of_file(&mut cx, player, *rules, !has_window))
            }
            Self::Replay(replay) => Box::new(ReplayScreen::new(*replay, has_window)),
        };
        ScreenStack::new(cx, screen)
    }
}

/// The keyboard's seat, which a pad may take until a key is pressed.
fn assumed_keyboard(cx: &Context) -> Player {
    let mut keyboard = newcomer(cx, Device::Keys, &[]);
    keyboard.local.is_assumed = true;
    keyboard
}

/// Reads the user's files, and brings `setup` back to how it was left. Returns a message for each fault.
pub(super) fn open_files(folder: &Path, setup: &mut MatchSetup) -> (UserData, Vec<String>) {
    let (mut user, mut faults) = UserData::open(folder);
    faults.extend(setup.recall_packs(&mut user.match_choices.value));
    let path = MatchChoices::path(folder);
    let unused = setup.recall(&user.match_choices.value);
    faults.extend(unused.iter().map(|fault| format!("{}: {fault}. It is not used.", path.display())));
    let broken = setup.packs.problems(&setup.chosen.packed);
    faults.extend(broken.map(|(entry, problem)| format!("{} is left out: {}.", entry.name(), entry.describe(problem))));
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
    setup.packs_folder = packs_folder().filter(|_| has_window);
    let (user, faults) = folder.map(|folder| open_files(&folder, &mut setup)).unwrap_or_default();
    let mut cx = Context::new(setup, user, recorder);
    cx.net = options.net.clone();
    cx.net.data_folder = folders::data_folder().filter(|_| has_window);
    cx.net.cache_folder = folders::cache_folder().map(|folder| folder.join("online"));
    let share_mb = cx.settings().replays_mb;
    cx.recorder.replays = cx.net.data_folder.as_ref().map(|data| ReplayFolder { path: data.join("replays"), share_mb });
    cx.clips_folder = folders::pictures_folder().filter(|_| has_window);
    // Any other archive may be Warcraft III's own, of which nothing is sent.
    let is_own =
        |path: &PathBuf| file_names::has_extension(&path.to_string_lossy(), &["mdx", "mdl", "zip"]) && path.exists();
    cx.first_model = options.first_model.as_ref().map(|model| model.source.path_on_disk()).filter(is_own);
    let warnings = cx.setup.chosen.rules.warnings();
    if !warnings.is_empty() {
        cx.say(format!("{}: {}", cx.setup.chosen.name, warnings.join("; ")));
    }
    if !faults.is_empty() {
        cx.complain(faults.join(" "));
    }

    let online = start.connect(&cx, has_window)?;
    let settings = cx.settings();
    let may_pace = has_window && platform_options.render_scale.is_none();
    let platform_options = PlatformOptions {
        quality: platform_options.quality.or(settings.quality.map(Into::into)),
        render_scale: platform_options.render_scale.or(Some(settings.render_scale)),
        ..platform_options.clone()
    };
    platform::run(&platform_options, settings.display(), |graphics, output| {
        let mut stack = start.open(cx, has_window);
        if let Some((guest, people)) = online {
            stack.cx.go_online(guest, people);
            stack.follow_online(0.0);
        }
        let app = App::new(stack, options, graphics, Audio::new(output))?;
        Ok(App { pacer: may_pace.then(Default::default), has_window, ..app })
    })?;
    Ok(())
}
