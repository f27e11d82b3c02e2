//! Looks as a modder meets them, and a way for other tests to make a pack's.

use std::fs;

use cinderlock_game::Rules;
use cinderlock_mdx::{Image, Model, ParticleEmitter, Sequence};

use super::*;

const TONE_OGG: &[u8] = include_bytes!("../../../tests/fixtures/tone.ogg");
const TONE_MP3: &[u8] = include_bytes!("../../../tests/fixtures/tone.mp3");
const TONE_ADPCM: &[u8] = include_bytes!("../../../tests/fixtures/tone-adpcm.wav");

/// A pack's look file, and its other files by name.
type Pack<'a> = (&'a str, &'a [(&'a str, &'a [u8])]);

/// The packs lie side by side, in folders that are named by their indices.
fn load(packs: &[Pack]) -> Result<(Looks, Vec<Fault>), Faults> {
    let folder = tempfile::tempdir().unwrap();
    let layers = packs.iter().enumerate().map(|(index, &(text, files))| {
        let top = folder.path().join(index.to_string());
        fs::create_dir_all(top.join("art")).unwrap();
        for (name, bytes) in files {
            fs::write(top.join(name), bytes).unwrap();
        }
        LookLayer { mount: Mount::open(&top).unwrap().into(), files: vec![SourceFile::new("looks.toml", text)] }
    });
    Looks::load(&Vec::from_iter(layers))
}

pub(crate) fn looks_with(text: &str, files: &[(&str, &[u8])]) -> Looks {
    load(&[(text, files)]).unwrap_or_else(|faults| panic!("{:#?}", faults.all())).0
}

fn faults_of(text: &str, files: &[(&str, &[u8])]) -> Vec<String> {
    load(&[(text, files)]).err().expect("it is refused").all().iter().map(Fault::to_string).collect()
}

#[track_caller]
fn assert_refused(text: &str, files: &[(&str, &[u8])], expected: &str) {
    let faults = faults_of(text, files);
    assert!(faults.iter().any(|fault| fault.contains(expected)), "{faults:#?}");
}

/// A model with these sequences, of 200 ms each, whose particles last for 300 ms.
pub(crate) fn effect_model(sequences: &[&str]) -> Vec<u8> {
    let mut model = Model::new("effect");
    for (&name, start) in sequences.iter().zip((0..).step_by(1000)) {
        model.sequences.push(Sequence { name: name.into(), start, end: start + 200, ..Sequence::default() });
    }
    model.particle_emitters.push(ParticleEmitter { life: 0.3, ..ParticleEmitter::default() });
    model.to_mdx().unwrap()
}

pub(crate) fn blp(side: u32, pixel: [u8; 4]) -> Vec<u8> {
    Image::from_fn(side, side, |_, _| pixel).to_blp().unwrap()
}

/// A mono file of 16 bits, with a tone of 440 Hz at half of full scale.
pub(crate) fn wav(rate: u32, seconds: f32) -> Vec<u8> {
    let level = |index: u32| (16_384.0 * (index as f32 * 440.0 * std::f32::consts::TAU / rate as f32).sin()) as i16;
    let data = Vec::from_iter((0..(seconds * rate as f32) as u32).flat_map(|index| level(index).to_le_bytes()));
    let numbers = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
    let length = data.len() as u32;
    let format = numbers(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    [b"RIFF", &numbers(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &numbers(&[length]), &data].concat()
}

fn strokes(icon: &Icon) -> String {
    let Icon::Strokes(outlines) = icon else { panic!("it is a picture") };
    format!("{:?}", Vec::from_iter(outlines.iter().map(|outline| &outline.paths)))
}

/// The built-in content that lacks a name, a text, an icon, a sound or a model of its own.
fn lacking(looks: &Looks) -> Vec<String> {
    let mut lacking = Vec::from_iter(Rules::names().flat_map(|name| looks.check(&Rules::named(name).unwrap())));
    let mut note =
        |has_all: bool, key: &str| lacking.extend((!has_all && !key.starts_with("stand_in")).then(|| key.into()));
    let mut casts = Vec::new();
    for (key, look) in looks.spells.iter().filter(|(key, _)| !key.starts_with("stand_in")) {
        let has_icon = strokes(&look.icon) != strokes(&looks.spells.get("stand_in").icon);
        let has_sound = look.sounds.cast.file.is_some() && !casts.contains(&look.sounds.cast.file);
        casts.push(look.sounds.cast.file);
        note(look.name.is_some() && !look.text.is_empty() && has_icon && has_sound, key);
    }
    for (key, look) in looks.schools.iter() {
        let has_icon = strokes(&look.icon) != strokes(&looks.schools.get("stand_in").icon);
        note(look.name.is_some() && !look.text.is_empty() && has_icon, key);
    }
    for (key, look) in looks.items.iter() {
        note(look.name.is_some() && strokes(&look.icon) != strokes(&looks.items.get("stand_in").icon), key);
    }
    // These only count something, or their spell's own missile shows them.
    let unseen = ["afloat", "brambled", "repeating", "singed", "sinking"];
    for (key, look) in looks.statuses.iter() {
        note(!look.body.0.is_empty() || unseen.contains(&key), key);
    }
    for (key, look) in looks.foes.iter() {
        let has_model = matches!(looks.models[look.model.0], ModelAsset::BuiltIn(name) if name.starts_with(key));
        note(has_model && look.sounds.cry.file.is_some() && look.sounds.death.file.is_some(), key);
    }
    lacking
}

#[test]
fn all_the_built_in_content_has_its_look_icon_and_sound() {
    assert_eq!(lacking(Looks::standard()), [""; 0]);
    assert!(Looks::standard().sounds.iter().all(|sound| sound.samples().any(|sample| sample.abs() > 0.05)));

    let stripped = "spells.meteor.sounds.cast = false\nitems.cape.like = 'stand_in'\nstatuses.dazed.body = []\n\
        foes.brute.like = 'bomber'";
    assert_eq!(lacking(&looks_with(stripped, &[])), ["meteor", "cape", "dazed", "brute"]);
}

#[test]
fn a_file_of_version_1_loads() {
    let (looks, warnings) = load(&[(include_str!("../../../tests/fixtures/looks-v1.toml"), &[])]).unwrap();
    assert_eq!((&*looks.spell_name("ice_lance"), warnings), ("Ice Lance", Vec::new()));
    assert_eq!(faults_of("version = 2\n[spells.x]\nglitter = 1", &[]).len(), 1);
}

#[test]
fn the_manuals_examples_load() {
    let manual = include_str!("../../../../docs/looks.md");
    let examples = Vec::from_iter(manual.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()));
    assert!(!examples.is_empty());
    let (model, icon) = (effect_model(&["Stand"]), blp(4, [255; 4]));
    let files =
        [("art/lance.mdx", &model[..]), ("art/imp.mdx", &model), ("art/lance.blp", &icon), ("art/lance.ogg", TONE_OGG)];
    for example in examples {
        looks_with(example, &files);
    }
}

#[test]
fn a_pack_changes_one_key_and_keeps_the_rest() {
    let looks = looks_with("[spells.'Fire Spray']\ncolour = '#0000ff'\nsounds.impact.volume = 1", &[]);
    let [changed, usual] = [&looks, Looks::standard()].map(|looks| looks.spells.get("fire_spray"));
    assert_eq!(changed.colour.0, glam::Vec3::Z);
    assert_eq!((changed.sounds.impact.volume, changed.sounds.impact.pitch), (1.0, usual.sounds.impact.pitch));
    assert_eq!((strokes(&changed.icon), &changed.text), (strokes(&usual.icon), &usual.text));
}

#[test]
fn a_look_takes_all_but_its_name_and_text_from_the_one_that_it_is_like() {
    let text =
        "spells.a.like = 'b'\nspells.b = { like = 'Fire Spray', sounds.impact = 'thud.wav' }\nspells.link.like = 'b'";
    let looks = looks_with(text, &[]);
    for key in ["a", "link"] {
        assert_eq!(strokes(&looks.spells.get(key).icon), strokes(&looks.spells.get("fire_spray").icon));
        assert_eq!(looks.spells.get(key).sounds.impact.pitch, 1.0, "a new file keeps the old one's pitch");
    }
    assert_eq!((&*looks.spell_name("a"), looks.spell_text("a")), ("A", ""));
    assert_eq!(looks.spell_text("link"), Looks::standard().spell_text("link"));
}

#[test]
fn a_packs_school_keeps_its_own_words_and_one_with_no_look_is_named_after_its_key() {
    let looks = looks_with("[schools.sand]\nlike = 'stone'\ntext = 'Buries.'", &[]);
    let sign = |key| strokes(&looks.schools.get(key).icon);
    assert_eq!((&*looks.school_name("sand"), &*looks.schools.get("sand").text), ("Sand", "Buries."));
    assert_eq!(looks.school_name("deep_sea"), "Deep Sea");
    assert_eq!([sign("sand"), sign("deep_sea")], [sign("stone"), sign("stand_in")]);
}

#[test]
fn a_key_with_no_look_gets_a_stand_in_and_is_told_of() {
    let looks = Looks::standard();
    assert_eq!((&*looks.spell_name("ice_lance"), &*looks.item_name("magic-hat")), ("Ice Lance", "Magic Hat"));
    let [lance, sleet] = ["ice_lance", "sleet"].map(|key| looks.spells.get(key));
    assert!(!lance.missile.0.is_empty() && lance.sounds.cast.file.is_some() && !strokes(&lance.icon).is_empty());
    assert_ne!(lance.colour.0, sleet.colour.0);
    assert!(!looks.statuses.get("frozen").body.0.is_empty() && looks.foes.get("imp").sounds.cry.file.is_some());
    assert_eq!(looks.setting("pit-of-ice", None).biome_key, "forge");

    let notes = looks_with("spells.firebal.name = 'Typo'\nspells.base.shake = 0\nspells.link.like = 'base'", &[])
        .check(&Rules::party());
    assert_eq!(notes, ["a look is for nothing: there is no spell `firebal`; the nearest is `fireball`"]);
}

#[test]
fn every_fault_is_told_at_once_with_its_file_and_line() {
    let text = "[spells.lance]
        color = '#ffffff'
        colour = 'blue'
        icon = 'art/lanse.blp'
        missile = 'art/broken.mdx'
        trail = { particles = 'sparc' }
        halo = { sprite = 'glow', radius = '2,5 radius' }
        impact = { scale = 2 }
        blast = 'kaboom'
        shake = 7
        like = 'firebal'
        sounds.cast = 'art/broken.ogg'
        sounds.impact.pitch = 0
        cast = { model = 5 }
        wind_up = { light = 50, paint = 'vivd' }";
    let junk = b"this is no such thing";
    let faults = faults_of(text, &[("art/lance.blp", junk), ("art/broken.mdx", junk), ("art/broken.ogg", junk)]);
    let causes = [
        "the nearest is `colour`",
        "such as \"#ff8a26\"",
        "the nearest is `art/lance.blp`",
        "art/broken.mdx: ",
        "the nearest is `spark`",
        "expected a number, or a sum",
        "or a table with `model`",
        "there is no effect `kaboom`",
        "7 is not between 0 and 1",
        "the nearest is `fireball`",
        "art/broken.ogg: this is not a WAV",
        "0 is not between 0.25 and 4",
        "expected a file's name",
        "the nearest is `vivid`",
    ];
    assert_eq!(faults.len(), causes.len(), "{faults:#?}");
    for ((fault, cause), line) in faults.iter().zip(causes).zip(2..) {
        assert!(fault.starts_with(&format!("looks.toml: line {line}, ")) && fault.contains(cause), "{fault}");
    }
}

#[test]
fn each_format_of_sound_gives_the_same_tone() {
    let plain = wav(44_100, 0.25);
    for (name, bytes) in [("a.wav", &plain[..]), ("b.WAV", TONE_ADPCM), ("c.ogg", TONE_OGG), ("d.mp3", TONE_MP3)] {
        let looks = looks_with(&format!("spells.link.sounds.cast = '{name}'"), &[(name, bytes)]);
        let samples = Vec::from_iter(looks.sounds[looks.spells.get("link").sounds.cast.file.unwrap()].samples());
        let waves = samples.array_windows().filter(|&&[before, after]| before < 0.25 && after >= 0.25).count();
        assert!((106..=114).contains(&waves), "{name} has {waves} waves in its quarter of a second");
    }
}

#[test]
fn a_sound_that_is_too_long_or_damaged_is_refused() {
    let text = "common.sounds.gong = 'a.wav'";
    assert_refused(text, &[("a.wav", &wav(8000, 15.1))], "longer than the limit of 15 seconds");
    assert_refused(text, &[("a.wav", &wav(8000, 0.0))], "a.wav: ");
    let mut no_rate = wav(8000, 0.1);
    no_rate[24..28].fill(0);
    assert_refused(text, &[("a.wav", &no_rate)], "a.wav: ");
}

#[test]
fn a_pack_reaches_only_its_own_files_and_the_built_in_ones() {
    let icon = blp(4, [255; 4]);
    let neighbour: Pack = ("", &[("theirs.blp", &icon)]);
    for name in ["theirs.blp", "../0/theirs.blp"] {
        assert!(load(&[neighbour, (&format!("items.cape.icon = '{name}'"), &[])]).is_err(), "{name}");
    }

    let mut model = Model::new("thief");
    let texture = |path: &str| cinderlock_mdx::Texture { path: path.into(), ..Default::default() };
    model.textures = ["../0/theirs.blp", "Textures\\Crystal.blp", "crystal.blp", "own.blp"].map(texture).into();
    let thief: Pack =
        ("props.wall.model = 'art/a.mdx'", &[("art/a.mdx", &model.to_mdx().unwrap()), ("own.blp", &icon)]);
    let (looks, warnings) = load(&[neighbour, thief]).unwrap();
    let ModelAsset::Loaded(loaded) = &looks.models[looks.wall().model.0] else { panic!("it is built in") };
    assert_eq!(Vec::from_iter(loaded.parts.textures.sources.iter().map(Option::is_some)), [false, false, true, true]);
    assert_eq!(Vec::from_iter(warnings.iter().map(|warning| warning.line)), [1]);
}

#[test]
fn a_file_at_the_top_of_a_pack_takes_the_place_of_the_built_in_one_of_its_name() {
    let (looks, _) = load(&[("", &[("gong.wav", &wav(8000, 0.5))]), ("", &[("Gong.wav", &wav(8000, 0.25))])]).unwrap();
    assert_eq!(looks.sounds[looks.common.sounds.gong.file.unwrap()].samples().count(), 2000);
}

#[test]
fn what_goes_round_in_a_circle_or_has_no_end_is_refused() {
    let lines = |count: usize, line: &dyn Fn(usize) -> String| (0..count).map(line).collect::<Vec<_>>().join("\n");
    assert_refused("spells.a.like = 'b'\nspells.b.like = 'a'", &[], "`like` goes round in a circle");
    assert_refused("effects.a = 'b'\neffects.b = ['hit', 'a']", &[], "`a` includes itself");
    assert_refused("particles.a.b = { particles = 'a', kind = 'particles' }", &[], "there is no key `b`");
    assert_refused("spells = 5\nfoes.stand_in = []", &[], "`stand_in` is outside any look");
    assert_refused(&lines(600, &|index| format!("spells.s{index}.shake = 0")), &[], "limit of 512 entries");
    assert_refused(&"#".repeat(2 << 20), &[], "limit of 1 MiB");
    let heirs = lines(400, &|index| format!("spells.s{index}.like = 'big'"));
    assert_refused(&format!("spells.big.junk = [{}]\n{heirs}", "0,".repeat(50_000)), &[], "more than 400000 values");

    let names = Vec::from_iter((0..9).map(|index| format!("{index}.blp")));
    let large = blp(2048, [255; 4]);
    let files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &large[..])));
    assert_refused(
        &lines(9, &|index| format!("items.i{index}.icon = '{index}.blp'")),
        &files,
        "limit of 33554432 pixels",
    );
}

#[test]
fn every_key_in_the_schema_says_what_it_is_for() {
    fn undescribed(schema: &serde_json::Value, found: &mut Vec<String>) {
        let properties = schema.get("properties").and_then(|properties| properties.as_object());
        let bare = properties.into_iter().flatten().filter(|(_, key)| key.get("description").is_none());
        found.extend(bare.map(|(name, _)| name.clone()));
        let inner = schema.as_object().into_iter().flat_map(|table| table.values());
        inner.chain(schema.as_array().into_iter().flatten()).for_each(|inner| undescribed(inner, found));
    }
    let schema = Looks::schema().to_value();
    let mut found = Vec::new();
    undescribed(&schema, &mut found);
    assert_eq!(found, [""; 0]);
    assert!(schema["$defs"]["ModelLayer"]["properties"]["height"].is_object());
    assert!(schema["$defs"]["SpellLook"].get("required").is_none());
}
