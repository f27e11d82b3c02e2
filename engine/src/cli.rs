//! The command line. Scripts rely on these names: add to them, and rename none.

use std::path::PathBuf;

use cinderlock_game::MAX_SEATS;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use serde::{Deserialize, Serialize};

const USUAL_CROWD: u32 = 1900;

/// Slow wizards throw skill shots, each hit makes the next push further, and the floor turns to lava.
#[derive(Parser)]
#[command(name = "cinderlock", version, args_conflicts_with_subcommands = true, args_override_self = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub title: Play,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Go straight into a match
    Play(Play),
    /// Let bots play a match at full speed, with no graphics
    Match {
        #[command(flatten)]
        options: MatchOptions,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show a recording, or check it
    Replay(Replay),
    /// Let bots play hundreds of matches, and report on their skill, the rounds and the spells
    Balance(Balance),
    /// Print a rule set as TOML, to edit and pass to --rules
    Rules { name: String },
    /// Run a scenario and print its trace
    Sim { file: PathBuf },
    /// View, inspect and convert Warcraft III models
    #[command(subcommand)]
    Model(ModelCommand),
    /// Measure a fixed scene
    #[command(subcommand)]
    Bench(BenchCommand),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub options: MatchOptions,
    /// How the camera moves [default: as in the settings]
    #[arg(long, value_enum)]
    pub camera: Option<CameraMode>,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Args)]
pub(crate) struct Replay {
    pub file: PathBuf,
    /// Run its inputs again with no graphics, and exit with 1 if the match comes out differently
    #[arg(long)]
    pub verify: bool,
    /// Print the result of --verify as JSON
    #[arg(long, requires = "verify")]
    pub json: bool,
    /// Start this far in
    #[arg(long, value_name = "SECONDS", default_value_t = 0.0)]
    pub at: f64,
    /// Write the screen and the seats to FILE as JSON lines, ten times a second
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub outfit: Outfit,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Args)]
pub(crate) struct Balance {
    /// A built-in rule set, or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    pub rules: PathBuf,
    /// For each trial
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    pub matches: u32,
    /// Of the first match; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Which to run; a siege has trials of its own
    #[arg(long, value_enum, value_delimiter = ',', default_value = "duels,rounds,spells")]
    pub trials: Vec<Trial>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Trial {
    /// Hard against easy, and against normal
    Duels,
    /// Four normal bots on every stage: lengths, deaths and casts
    Rounds,
    /// The same with spells dealt at random: what each wins
    Spells,
}

#[derive(Args)]
pub(crate) struct MatchOptions {
    /// A built-in rule set, or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    pub rules: PathBuf,
    /// marble-square, caldera, rings, pit, archipelago, or all in turn; in a siege, the hall to begin in [default: the rule set's, like the next three]
    #[arg(long, value_name = "NAME")]
    pub stage: Option<String>,
    /// How spells are come by
    #[arg(long, value_enum)]
    pub growth: Option<Growth>,
    /// How many rounds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=99))]
    pub rounds: Option<u32>,
    /// Deal the seats into N teams; 0 is each for itself
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    pub teams: Option<u8>,
    /// Of a siege
    #[arg(long, value_enum, ignore_case = true)]
    pub difficulty: Option<BotLevel>,
    /// Begin a siege at this wave, with the gold of those before
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub wave: Option<u32>,
    /// Record the match, for `cinderlock replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// How many bots [default: as many as make four seats]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=MAX_SEATS as i64))]
    pub bots: Option<u8>,
    /// One bot for each of these; with --bots, they repeat
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    pub levels: Vec<BotLevel>,
    /// Decides all that is random [default: any in a window, otherwise 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub outfit: Outfit,
}

#[derive(Args)]
pub(crate) struct Outfit {
    /// A model for the first seat: a file, a download as it came, or a name in --assets or the models folder
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    #[command(flatten)]
    pub places: Places,
}

#[derive(Args, Clone)]
pub(crate) struct Places {
    /// The model's path is inside this .w3x, .w3m, .mpq or .zip
    #[arg(long, value_name = "FILE")]
    pub archive: Option<PathBuf>,
    /// Another place to look for textures and models, such as Warcraft III's folder; may be repeated
    #[arg(long, value_name = "DIR|ARCHIVE")]
    pub assets: Vec<PathBuf>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct Drawing {
    /// In pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    /// The graphics interface [default: the best one that works]
    #[arg(long, value_enum)]
    pub backend: Option<Backend>,
    /// [default: high, or handheld on a software renderer]
    #[arg(long, value_enum)]
    pub quality: Option<Quality>,
    /// Draw the world at this percentage of the size, under an interface at full size [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(25..=100))]
    pub render_scale: Option<u8>,
    /// What gives the window, the pads and the sound [default: desktop, if it was built]
    #[arg(long, value_enum)]
    pub front_end: Option<FrontEnd>,
    /// Draw without a window or a display, 1/60 s to a frame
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

#[derive(Subcommand)]
pub(crate) enum ModelCommand {
    /// Open it in a window
    View(View),
    /// Its sequences, textures, counts and faults
    Info {
        #[command(flatten)]
        source: ModelSource,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Its posed nodes and skinned vertices, as JSON
    Pose {
        #[command(flatten)]
        source: ModelSource,
        #[command(flatten)]
        instant: ModelInstant,
    },
    /// A picture of it
    Render(Render),
    /// Write a model as .mdx or .mdl, or a texture as .png or .blp
    Convert {
        #[command(flatten)]
        source: ModelSource,
        /// Its extension decides the format
        out: PathBuf,
    },
    /// The models in an archive or a folder, one a line
    List {
        /// [default: the models folder]
        #[arg(value_name = "ARCHIVE")]
        path: Option<PathBuf>,
        #[command(flatten)]
        places: Places,
    },
}

#[derive(Args)]
pub(crate) struct View {
    #[command(flatten)]
    pub source: ModelSource,
    /// The sequence to start with, counted from 0 [default: Stand]
    #[arg(long, value_name = "INDEX")]
    pub sequence: Option<usize>,
    /// Write what the viewer shows to FILE as JSON lines, whenever that changes
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Args, Clone)]
pub(crate) struct ModelSource {
    /// A model, a folder or archive with one in it, a name in --assets or the models folder, or builtin:warlock
    pub file: PathBuf,
    #[command(flatten)]
    pub places: Places,
}

#[derive(Args)]
pub(crate) struct ModelInstant {
    /// Counted from 0, as `model info` lists them [default: Stand]
    #[arg(long, value_name = "INDEX")]
    pub sequence: Option<usize>,
    /// The offset into the sequence, and the global clock [default: 0; for a picture of an effect, midway]
    #[arg(long, value_name = "MS")]
    pub time: Option<u32>,
}

#[derive(Args)]
pub(crate) struct Render {
    #[command(flatten)]
    pub source: ModelSource,
    /// Where to save the picture
    #[arg(long, value_name = "FILE.png")]
    pub out: PathBuf,
    #[command(flatten)]
    pub instant: ModelInstant,
    /// The seat whose colour it wears
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..MAX_SEATS as i64))]
    pub team: u8,
    /// Degrees anticlockwise from its front to the camera
    #[arg(long, value_name = "DEG", default_value_t = -30, allow_negative_numbers = true)]
    pub yaw: i16,
    /// Degrees that the camera looks down; the game's is 56
    #[arg(long, value_name = "DEG", default_value_t = 18, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i8).range(-89..=89))]
    pub pitch: i8,
    /// The level of detail; 0 is the finest
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub lod: u8,
    /// A strip of frames for every sequence, or for --sequence; --size is then one frame's
    #[arg(long)]
    pub sheet: bool,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Subcommand)]
pub(crate) enum BenchCommand {
    /// Two bots, with the HUD
    Duel(SceneBench),
    /// Twelve bots with six spells each, and the HUD
    Brawl(SceneBench),
    /// The heaviest wave of the siege
    Horde(SceneBench),
    /// Rows of walking units
    Crowd {
        /// How many
        #[arg(long, value_name = "N", default_value_t = USUAL_CROWD, value_parser = value_parser!(u32).range(1..=20_000))]
        units: u32,
        #[command(flatten)]
        options: SceneBench,
    },
    /// Every scene and the pose, into one report with plots
    All {
        /// Where to save it
        #[arg(long, value_name = "FILE.html", default_value = "cinderlock-bench.html")]
        out: PathBuf,
        /// In the crowd
        #[arg(long, value_name = "N", default_value_t = USUAL_CROWD, value_parser = value_parser!(u32).range(1..=20_000))]
        units: u32,
        #[command(flatten)]
        options: SceneBench,
    },
    /// Two reports, or two outputs of --json, side by side
    Compare { before: PathBuf, after: PathBuf },
    /// Pose every node of a model, over and over; needs no GPU
    Pose {
        /// The model
        #[arg(long, value_name = "FILE", default_value = "builtin:warlock")]
        model: PathBuf,
        #[command(flatten)]
        places: Places,
        /// Counted from 0 [default: Stand]
        #[arg(long, value_name = "INDEX")]
        sequence: Option<usize>,
        /// How many poses, 17 ms apart
        #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u32).range(1..))]
        iterations: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub(crate) struct SceneBench {
    /// Parts to switch off, for A/B runs
    #[arg(long, value_enum, value_delimiter = ',', value_name = "PARTS")]
    pub off: Vec<Part>,
    /// Show each frame's counters
    #[arg(long)]
    pub overlay: bool,
    #[command(flatten)]
    pub outfit: Outfit,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub drawing: Drawing,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    Models,
    /// And all other splats
    Shadows,
    Particles,
    Fog,
    Ui,
    /// Everything that the GPU would be asked for
    Render,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CameraMode {
    /// Keeps everyone in view
    Shared,
    /// A fixed distance; the screen's edges and the arrow keys scroll it
    Warcraft,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Growth {
    /// A card before each round
    Draft,
    /// Gold between rounds
    Shop,
    /// Six spells, dealt anew each round
    Random,
    /// Only Fireball and Scourge
    None,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum BotLevel {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum FrontEnd {
    Desktop,
    /// For handhelds: full screen unless --size is given, on OpenGL ES, with no mouse
    Sdl,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Backend {
    Vulkan,
    Gl,
    Metal,
    Dx12,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    /// No anti-aliasing, bloom or light from spells
    Handheld,
    High,
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    const LONGEST: u32 = 8192;
    let side = |side: &str| side.parse().ok().filter(|side| (1..=LONGEST).contains(side));
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| format!("expected a size such as 1280x720, each side from 1 to {LONGEST}"))
}
