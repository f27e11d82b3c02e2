//! Rules, stages, scenarios and recordings.

use std::io::{Read, Write};
use std::sync::LazyLock;

use cinderlock_game::{
    Bot, Growth, Level, Options, Playback, Recorder, Recording, Rules, Scenario, Snapshot, World, step,
};

const STAGES: &str = "[stages.marble-square]";
/// The magic and the version.
const RECORDING_START: usize = 12;

fn source(name: &str) -> &'static str {
    Rules::source(name).expect("it is built in")
}

/// `watch` sees the world before the first tick and after each.
fn play(rules: Rules, ticks: u32, mut watch: impl FnMut(&World, &[cinderlock_game::Input], &Snapshot)) {
    let mut options = Options::default();
    options.growth = Some(Growth::Random);
    let mut world = World::new(rules.with(&options).expect("no stage is named"), 3, 1);
    let mut bots = [0, 1, 2].map(|seat| Bot::new(Level::Hard, seat, 1));
    let (mut events, mut snapshot) = (Vec::new(), Snapshot::default());
    watch(&world, &[], &snapshot);
    for _ in 0..ticks {
        let inputs = bots.each_mut().map(|bot| bot.think(&world));
        events.clear();
        step(&mut world, &inputs, &mut events);
        snapshot.capture(&world, &events);
        assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite() && warlock.health.is_finite()));
        watch(&world, &inputs, &snapshot);
    }
}

/// Without their comments, so that a change is likely to mean something.
pub(crate) fn rule_seeds() -> Vec<Vec<u8>> {
    let bare = |line: &'static str| line.split("# ").next().unwrap_or_default().trim_end();
    let lines = |name| source(name).lines().map(bare).filter(|line| !line.is_empty()).collect::<Vec<_>>();
    Rules::names().map(|name| lines(name).join("\n").into()).collect()
}

pub(crate) fn rules(bytes: &[u8]) {
    if let Ok(rules) = Rules::parse(&String::from_utf8_lossy(bytes)) {
        play(rules, 400, |_, _, _| {});
    }
}

/// The table of each built-in stage, without its heading.
pub(crate) fn stage_seeds() -> Vec<Vec<u8>> {
    source("party").split("\n[stages.").skip(1).filter_map(|table| Some(table.split_once('\n')?.1.into())).collect()
}

/// As the only stage of `party`, with a floor that goes at once.
pub(crate) fn stage(bytes: &[u8]) {
    static HEAD: LazyLock<String> = LazyLock::new(|| {
        let hastened = |line: &'static str| match line.split(' ').next() {
            Some("shrink_after") => "shrink_after = 1",
            Some("shrink_interval") => "shrink_interval = 1",
            _ => line,
        };
        let lines = source("party").lines().take_while(|line| !line.starts_with("[stages."));
        lines.map(hastened).chain([STAGES, ""]).collect::<Vec<_>>().join("\n")
    });
    rules(&[HEAD.as_bytes(), bytes].concat());
}

pub(crate) fn scenario_seeds() -> Vec<Vec<u8>> {
    vec![include_bytes!("../../game/tests/fixtures/scenario-v1.toml").into()]
}

pub(crate) fn scenario(bytes: &[u8]) {
    if let Ok(scenario) = Scenario::parse(&String::from_utf8_lossy(bytes)) {
        let _ = scenario.run(|snapshot| {
            assert!(snapshot.warlocks.iter().all(|warlock| warlock.position.is_finite()));
            if snapshot.tick < 500 { Ok(()) } else { Err(()) }
        });
    }
}

/// Each begins with a recording's start and has its blocks unpacked, or no change would get past their checksums.
pub(crate) fn recording_seeds() -> Vec<Vec<u8>> {
    let seed = |name| {
        let mut file = Vec::new();
        let (mut out, mut recorder) = (Some(&mut file), None);
        play(Rules::named(name).expect("it is built in"), 200, |world, inputs, snapshot| {
            match (out.take(), &mut recorder) {
                (Some(out), _) => recorder = Recorder::new(out, world, 1, vec!["one".into()]).ok(),
                (None, recorder) => {
                    recorder.iter_mut().for_each(|recorder| _ = recorder.record(world, inputs, snapshot))
                }
            }
        });
        convert_blocks(&file, |packed, block| flate2::read::ZlibDecoder::new(packed).read_to_end(block).map(drop))
    };
    Rules::names().map(seed).collect()
}

fn convert_blocks(file: &[u8], convert: fn(&[u8], &mut Vec<u8>) -> std::io::Result<()>) -> Vec<u8> {
    let (start, mut rest) = file.split_at(RECORDING_START.min(file.len()));
    let mut converted = start.to_vec();
    while let Some((length, after)) = rest.split_first_chunk() {
        let (from, mut to);
        ((from, rest), to) = (after.split_at(after.len().min(u32::from_le_bytes(*length) as usize)), Vec::new());
        convert(from, &mut to).expect("it is all in memory");
        converted.extend((to.len() as u32).to_le_bytes().into_iter().chain(to));
    }
    converted
}

pub(crate) fn recording(bytes: &[u8]) {
    let pack = |block: &[u8], packed: &mut Vec<u8>| {
        flate2::write::ZlibEncoder::new(packed, flate2::Compression::none()).write_all(block)
    };
    let Ok(recording) = Recording::read(convert_blocks(bytes, pack)) else { return };
    let mut playback = Playback::new(&recording);
    playback.seek(&recording, 150);
    playback.advance(&recording);
    recording.verify();
}
