//! `cinderlock pack show`: a contact sheet of spells at work, with a row for each.

mod moments;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use cinderlock_game::sim::Known;
use cinderlock_game::{Demo, Options, Rules, SpellId, TICKS_PER_SECOND, World, find_name};
use cinderlock_mdx::Image;
use cinderlock_session::{Host, Roster};
use clap::{Args, value_parser};

use crate::client::View;
use crate::content::descriptions::slot_name;
use crate::content::packs::{PackArgs, PackStack};
use crate::gfx::Graphics;
use crate::platform::{Headless, PlatformOptions};
use crate::scene::{Crop, DemoScene, Presenter, Subject};
use crate::tools::args::BiomeArgs;
use crate::tools::rules::load_rule_set;
use crate::tools::sheet;
use crate::util::{files, pictures};

/// A demo fills this at the scale that the shared camera has at 640 × 480.
const TILE_SIZE: [u32; 2] = [390, 240];
const USUAL_FRAMES: u32 = 4;
const MAX_FRAMES: u32 = 16;
/// Between two pictures, particles and trails move on by this many ticks at a time.
const STEP_TICKS: u32 = 2;

#[derive(Args)]
#[command(mut_arg("frames", |frames| frames.help("Show this many moments of each spell, up to 16 [default: 4]")))]
#[command(mut_arg("size", |size| size.help("Set the size of one frame, in pixels [default: 390x240]")))]
pub(crate) struct ShowArgs {
    /// The spells to show, or whole schools by their names [default: every spell]
    #[arg(value_name = "SPELL")]
    spells: Vec<String>,
    /// Save the sheet here
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// Take the spells from a built-in rule set, or from a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = "party")]
    rules: PathBuf,
    #[command(flatten)]
    packs: PackArgs,
    /// Cast each spell at this level, or at its top one if that is lower
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    level: u8,
    #[command(flatten)]
    biome: BiomeArgs,
    #[command(flatten)]
    platform: PlatformOptions,
}

pub(super) fn run(args: &ShowArgs) -> Result<()> {
    let packs = PackStack::open(&args.packs)?;
    let rules = load_rule_set(&args.rules, &packs, &Options::default())?.rules;
    let spells = find_spells(&rules, &args.spells)?;
    let biome = args.biome.find(packs.looks())?;
    let columns = args.platform.frames.unwrap_or(USUAL_FRAMES);
    ensure!(columns <= MAX_FRAMES, "--frames {columns}: a row has at most {MAX_FRAMES}");
    ensure!(args.platform.film.is_none(), "a sheet takes no --film");
    let size = args.platform.size.unwrap_or(TILE_SIZE);
    sheet::check_size(&args.out, size, columns as usize * spells.len())?;
    let destinations: Vec<_> = [&args.out].into_iter().chain(&args.platform.screenshot).collect();
    destinations.iter().try_for_each(|path| files::check_writable(path))?;

    let nobody = Host::practice(World::practice(rules.clone(), 0), Roster::default(), &[]);
    let view = View { looks: packs.looks(), biome: biome.as_deref(), ..View::of(&nobody) };
    let mut studio = Studio::new(&args.platform, &view)?;
    let mut rows = Vec::new();
    for spell in spells {
        let known = Known::new(spell, args.level.min(rules.spell(spell).top_level()));
        rows.push(studio.row(&view, known, columns as usize)?);
    }
    let sheet = sheet::join(&rows, columns, size);
    destinations.into_iter().try_for_each(|path| pictures::save_png(path, &sheet))
}

/// Each name is a spell's, or else a school's. With no names, every spell comes, school by school.
fn find_spells(rules: &Rules, names: &[String]) -> Result<Vec<SpellId>> {
    let mut all = Vec::from_iter(rules.spells());
    all.sort_by_key(|&spell| (rules.school(spell), rules.spell(spell).slot() as usize));
    if names.is_empty() {
        return Ok(all);
    }
    let mut spells = Vec::new();
    for name in names {
        let school = find_name("school", name, rules.schools()).ok();
        let is_of_it = |spell: &SpellId| school.is_some() && rules.school(*spell) == school;
        match rules.find(name) {
            Ok(spell) => spells.push(spell),
            Err(_) if all.iter().any(is_of_it) => spells.extend(all.iter().copied().filter(is_of_it)),
            Err(unknown) => return Err(unknown.into()),
        }
    }
    Ok(spells)
}

struct Studio {
    headless: Headless,
    presenter: Presenter,
    demo: DemoScene,
}

impl Studio {
    fn new(platform: &PlatformOptions, view: &View) -> Result<Self> {
        let mut headless = Headless::new(platform, TILE_SIZE)?;
        let mut presenter = Presenter::new(&mut headless.graphics.renderer, None)?;
        presenter.load_models(view.looks, &mut headless.graphics.renderer);
        presenter.effects.particles.flashes_enabled = true;
        Ok(Self { demo: presenter.new_demo(Crop::Whole), headless, presenter })
    }

    /// Plays the demo of `known`, and draws only the moments that are kept.
    fn row(&mut self, view: &View, known: Known, count: usize) -> Result<Vec<Image>> {
        let texture = self.headless.target.texture();
        let aspect = texture.width() as f32 / texture.height() as f32;
        let (subject, wardrobe) = (Subject { known, seat: None }, self.presenter.wardrobe(view));
        let step = |demo: &mut DemoScene, graphics: &mut Graphics, ticks: u32| {
            demo.update(subject, wardrobe, ticks as f32 / TICKS_PER_SECOND as f32, aspect, &mut graphics.renderer);
            graphics.renderer.prepare(&demo.scene);
        };
        self.demo.stop();
        step(&mut self.demo, &mut self.headless.graphics, 0);

        let mut title = title(view, known);
        let (mut tiles, mut now) = (Vec::new(), 0);
        for moment in moments::choose(Demo::new(view.rules, known), count) {
            while now < moment {
                let ticks = STEP_TICKS.min(moment - now);
                step(&mut self.demo, &mut self.headless.graphics, ticks);
                now += ticks;
            }
            let caption = format!("{}{:.2} s", std::mem::take(&mut title), now as f32 / TICKS_PER_SECOND as f32);
            tiles.push(sheet::draw_frame(&mut self.headless, &self.demo.scene, caption)?);
        }
        Ok(tiles)
    }
}

fn title(view: &View, known: Known) -> String {
    let school = view.rules.school(known.spell).map(|school| format!("{school}, ")).unwrap_or_default();
    format!("{} ({school}{})  ", view.spell_name(known.spell), slot_name(view.slot(known.spell)).to_lowercase())
}

#[cfg(test)]
mod tests {
    use cinderlock_tables::SourceFile;

    use super::*;

    #[test]
    fn a_school_of_two_words_is_found_as_the_menus_spell_it() {
        let layer = SourceFile::new("", "version = 1\n[schools.deep_sea]\n[spells.swap]\nschool = 'deep_sea'");
        let rules = Rules::party().with_layers(&[layer], &mut |_, name| Err(name.into())).unwrap();
        let spells = find_spells(&rules, &["Deep Sea".into()]).unwrap();
        assert_eq!(Vec::from_iter(spells.into_iter().map(|spell| rules.key(spell))), ["swap"]);
    }
}
