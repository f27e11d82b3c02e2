//! The commands that need no window.

use serde_json::{Value, json};

use crate::run::Folder;

#[test]
fn a_seed_decides_a_match() {
    let folder = Folder::new();
    let [first, again, other] = [1, 1, 2].map(|seed| folder.json(&format!("match --seed {seed} --bots 4 --json")));
    assert_eq!(first, again);
    assert_ne!(first["hash"], other["hash"]);
    let scores: Vec<u32> = serde_json::from_value(first["scores"].clone()).unwrap();
    let winner = first["winner"].as_u64().unwrap() as usize;
    assert_eq!(Some(&scores[winner]), scores.iter().max());
}

#[test]
fn printed_rules_can_be_edited_and_played() {
    let folder = Folder::new();
    let rules = folder.output("rules classic");
    folder.write("same.toml", &rules);
    folder.write("short.toml", rules.replace("count = 11", "count = 1").replace("deciding = 3", "deciding = 0"));
    assert_eq!(folder.json("match --rules same.toml --json"), folder.json("match --rules classic --json"));
    assert_eq!(folder.json("match --rules short.toml --json")["rounds"].as_array().unwrap().len(), 1);
}

#[test]
fn a_recording_verifies_to_the_hash_of_its_match_and_a_cut_one_plays_up_to_the_cut() {
    let folder = Folder::new();
    let played = folder.json("match --rounds 2 --record whole --json");
    assert_eq!(folder.json("replay whole --verify --json"), played);

    let bytes = std::fs::read(folder.path("whole")).unwrap();
    folder.write("cut", &bytes[..bytes.len() / 2]);
    let ticks = folder.json("replay cut --verify --json")["ticks"].as_u64().unwrap();
    assert!((2000..played["ticks"].as_u64().unwrap()).contains(&ticks));
    folder.output("replay cut --at 9999 --headless --size 160x90 --frames 2 --trace trace");
    assert_eq!(folder.trace().last().unwrap()["tick"], ticks);
}

#[test]
fn the_balance_report_covers_every_stage_and_spell() {
    let report = Folder::new().json("balance --matches 1 --json");
    let text = report.to_string();
    assert!(
        ["archipelago", "drift", "Entangle", "Time Shift", "master_beats_hard", "three_against_two"]
            .iter()
            .all(|name| text.contains(name)),
        "{text}"
    );
}

#[test]
fn a_scenario_prints_its_start_and_then_each_tick() {
    let folder = Folder::new();
    let scenario = "rules = 'classic'\nticks = 2\n[[warlock]]\npos = [5, 0]\n\
        [[order]]\ntick = 1\nwarlock = 0\ncast = { spell = 'fireball', at = [500, 0] }";
    folder.write("cast.toml", scenario);
    let lines: Vec<Value> =
        folder.output("sim cast.toml").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 3);
    assert_eq!(lines[0]["warlocks"][0]["pos"], json!([5.0, 0.0, 0.0]));
    assert_eq!(lines[1]["events"][0]["kind"], "cast_begin");
    assert_eq!(lines[1]["projectiles"][0]["pos"][2], 60.0);
}

#[test]
fn bad_input_gets_one_message_with_the_file_the_place_and_the_cause() {
    let folder = Folder::new();
    folder.write("typo.toml", "rules = 'classic'\ntcks = 5\n");
    folder.write("cut.mdx", &cinderlock_assets::file("warlock.mdx").unwrap()[..9000]);
    for (arguments, expected) in [
        ("sim typo.toml", "typo.toml: line 2, column 1: there is no key `tcks`; the nearest is `ticks`"),
        ("match --stage calder", "there is no stage `calder`; the nearest is `caldera`"),
        ("replay cut.mdx --verify", "cut.mdx: byte 0: this is not a Cinderlock recording"),
        ("match --rules typo.toml", "typo.toml: line "),
        ("match --rules clasic", "clasic: there is no such rule set; choose from: party, classic"),
        ("sim absent.toml", "absent.toml: "),
        ("model info cut.mdx", "cut.mdx: chunk GEOS, byte "),
        ("play --headless --model cut.mdx", "cut.mdx: chunk GEOS, byte "),
        ("model pose builtin:warlock --sequence 99", "builtin:warlock: there is no sequence 99"),
        ("play --headless --screenshot absent/out.png", "absent/out.png: the folder absent does not exist"),
    ] {
        let message = folder.refusal(arguments);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in ["play --bots 12", "match --bots 0", "match --bots 13", "play --size 0x5", "match --rounds 0"] {
        assert_eq!(Folder::new().cinderlock(arguments).output().unwrap().status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn a_duel_takes_one_pass_one_submit_and_few_draws() {
    let folder = Folder::new();
    let bench = |off: &str| folder.json(&format!("bench duel --headless --size 160x90 --frames 5 --json {off}"));
    let all = bench("");
    let bare = bench("--off models,shadows,particles,ui");
    assert_eq!([&all["frames"], &all["passes"], &all["submits"], &all["shadow_draws"]], [5, 1, 1, 1]);
    assert!(all["draws"].as_u64().unwrap() <= 20);
    assert_eq!([&bare["draws"], &bare["shadow_draws"]], [4, 0]);
    assert_eq!(bench("--off render")["submits"], 0);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_gpu_or_no_display_it_says_what_to_do() {
    let folder = Folder::new();
    let mut no_driver = folder.cinderlock("play --headless --backend vulkan");
    no_driver.env("VK_ICD_FILENAMES", "absent.json").env("VK_DRIVER_FILES", "absent.json");
    assert!(crate::run::refuse(&mut no_driver).contains("apt install libvulkan1 mesa-vulkan-drivers"));
    assert!(folder.refusal("play").contains("--headless"));
}

#[test]
fn a_report_of_every_benchmark_has_plots_and_can_be_compared() {
    let folder = Folder::new();
    let run = |name: &str, units| {
        folder.json(&format!(
            "bench all --headless --size 32x24 --quality handheld --frames 2 --units {units} --json --out {name}"
        ))
    };
    let few = run("few.html", 3);
    let many = run("many.html", 30);
    assert_eq!(few["crowd"]["draws"], many["crowd"]["draws"]);
    let [draws, shadows, passes, submits] =
        ["draws", "shadow_draws", "passes", "submits"].map(|count| few["brawl"][count].as_u64().unwrap());
    assert!(draws <= 60 && shadows <= 2 && passes <= 2 && submits == 1, "{}", few["brawl"]);
    assert_eq!(std::fs::read_to_string(folder.path("few.html")).unwrap().matches("<svg").count(), 4);
    let table = folder.output("bench compare few.html many.html");
    assert!(table.lines().any(|line| line.starts_with("crowd.units") && line.ends_with("+900%")), "{table}");
}

#[test]
fn a_report_of_version_1_can_be_compared() {
    let folder = Folder::new();
    folder.write("old.html", include_str!("../fixtures/bench-v1.html"));
    let table = folder.output("bench compare old.html old.html");
    assert!(table.lines().any(|line| line.split_whitespace().eq(["crowd.units", "10", "10"])), "{table}");
}

#[test]
fn completions_know_the_commands() {
    assert!(Folder::new().output("completions bash").contains("--render-scale"));
}

#[cfg(unix)]
#[test]
fn a_recording_that_cannot_be_finished_leaves_the_one_before_it_whole() {
    let folder = Folder::new();
    folder.output("match --rounds 1 --bots 2 --record old.rec");
    let old = std::fs::read(folder.path("old.rec")).unwrap();
    let on_a_full_disk = format!("trap '' XFSZ; ulimit -f 100; exec '{}' match --record old.rec", crate::run::PROGRAM);
    assert!(crate::run::refuse(folder.command("sh").args(["-c", &on_a_full_disk])).contains("old.rec.part: "));
    assert!(std::fs::read(folder.path("old.rec")).unwrap() == old);
    folder.output("match --rounds 1 --bots 3 --record old.rec");
    assert_eq!(folder.json("replay old.rec --verify --json")["scores"].as_array().unwrap().len(), 3);
}
