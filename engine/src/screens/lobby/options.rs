//! The page of the match's options.

use cinderlock_common::presets::{PRESETS, Preset};
use cinderlock_game::{GameMode, Level, Options, Rules};
use cinderlock_session::{Controller, Seat};

use super::brief::GROWTHS;
use super::packs::PacksPage;
use super::presets::{self, PresetsPage};
use super::schools::{self, SchoolsScreen};
use super::seat_pages::{SeatsPage, level_row};
use super::seats::{self, MAX_TEAMS};
use super::stages::{self, StagesScreen};
use super::variants::{self, VariantsPage};
use crate::content::Looks;
use crate::content::descriptions::{mode_look, mode_name, stage_name};
use crate::input::{Device, Shortcut};
use crate::screens::context::Context;
use crate::screens::menu::{Access, Outcome, Page};
use crate::screens::screen::Transition;
use crate::screens::settings::SettingsScreen;
use crate::ui::widgets::{Row, next_in_ring, previous_in_ring};

const DIFFICULTIES: [(Level, &str); 3] = [(Level::Easy, "Easy"), (Level::Normal, "Normal"), (Level::Hard, "Hard")];

pub(super) struct MatchPage;

#[derive(Clone)]
pub(super) enum MatchAction {
    /// Chooses the offered rule set with this index.
    Rules(usize),
    Options(Options),
    Biome(Option<String>),
    BotCount(usize),
    BotLevel(Level),
    /// Chooses the preset with this index.
    Preset(usize),
    Presets,
    Variants,
    Stages,
    Schools,
    Packs,
    Seats,
    Reset,
    Settings,
}

/// A row that changes one of the rules' options.
fn option<T: Clone + PartialEq>(
    rules: &Rules,
    label: &str,
    field: fn(&mut Options) -> &mut Option<T>,
    values: impl IntoIterator<Item = (T, impl ToString)>,
) -> Row<MatchAction> {
    let values = values.into_iter().map(|(value, name)| (Some(value), name));
    Row::choice(label, values, field(&mut rules.options())).map(|value| {
        let mut options = Options::default();
        *field(&mut options) = value;
        MatchAction::Options(options)
    })
}

fn preset_row(rules_name: &str, rules: &Rules) -> Row<MatchAction> {
    let in_force = Preset::of(rules_name, rules);
    let index = in_force.and_then(|in_force| PRESETS.iter().position(|preset| preset.key == in_force.key));
    let left = previous_in_ring(index.unwrap_or(0), PRESETS.len());
    let right = index.map_or(0, |index| next_in_ring(index, PRESETS.len()));
    let (name, text) =
        in_force.map_or(("None", "A whole evening, set up in one press."), |preset| (preset.name, preset.text));
    Row::stepper("Preset", name, left, right).map(MatchAction::Preset).with_press(MatchAction::Presets).help(text)
}

fn siege_rows(rules: &Rules, looks: &Looks) -> [Row<MatchAction>; 2] {
    let halls = rules.halls().map(|(hall, wave)| (wave, stage_name(hall)));
    let text = stages::first_hall(rules).map_or("", |hall| looks.stage_text(hall));
    [
        option(rules, "Difficulty", |options| &mut options.difficulty, DIFFICULTIES),
        option(rules, "Begin in", |options| &mut options.wave, halls)
            .help(format!("{text} A later hall brings its gold, and sets no record.")),
    ]
}

fn mode_rows(rules: &Rules, looks: &Looks) -> [Row<MatchAction>; 3] {
    let modes = GameMode::ALL.iter().map(|&mode| (mode, mode_name(mode)));
    let look = looks.modes.index_of(&mode_look(rules.mode()));
    [
        option(rules, "Mode", |options| &mut options.mode, modes).with_picture(look).help(&looks.modes[look].text),
        Row::stepper("Variants", variants::summary(rules), MatchAction::Variants, MatchAction::Variants)
            .help("Switches such as ice everywhere and low gravity. Any of them combine."),
        option(rules, "Pickups", |options| &mut options.pickups, [(true, "On"), (false, "Off")])
            .help("Healing, haste and other prizes fall at dangerous places."),
    ]
}

fn arena_rows(rules: &Rules, looks: &Looks) -> [Row<MatchAction>; 4] {
    let choices = stages::in_order(rules, looks).into_iter().map(|stage| (stage.to_owned(), stages::label(stage)));
    let stage_help = stages::describe(looks, &rules.options().stage.unwrap_or_default());
    let rounds = (1..=15).chain([21]).map(|count| (count, count));
    let spells_help = match variants::dealing(rules) {
        Some(variant) => format!("While {variant} is on, spells are dealt whatever this says."),
        None => "A draft gives a card each round. A shop gives gold.".into(),
    };
    [
        option(rules, "Stage", |options| &mut options.stage, choices)
            .with_press(MatchAction::Stages)
            .help(format!("{stage_help} Choose this row to see them all.")),
        option(rules, "Spells", |options| &mut options.growth, GROWTHS).help(spells_help),
        option(rules, "Rounds", |options| &mut options.rounds, rounds)
            .help("The most points after the last round win the match."),
        teams_row(rules),
    ]
}

fn teams_row(rules: &Rules) -> Row<MatchAction> {
    let dealt_teams = (2..=MAX_TEAMS).map(|count| (count, format!("{count} teams")));
    let teams = [(0, "Own choice".into())].into_iter().chain(dealt_teams);
    seats::made_teams("Teams", rules, MatchAction::Options(Options::default())).unwrap_or_else(|| {
        option(rules, "Teams", |options| &mut options.teams, teams).help(match rules.mode() {
            GameMode::King => "Deals a team to everyone who has picked none. If nobody has an ally, King makes two.",
            _ => "Deals a team to everyone who has picked none. A smaller side is tougher.",
        })
    })
}

impl Page for MatchPage {
    type Action = MatchAction;

    const BACK: Option<&str> = Some("Done");
    const SHORTCUT: Option<Shortcut> = Some(Shortcut::MATCH);

    fn title(&self, _: &Context, _: Device) -> String {
        "Match".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<MatchAction>> {
        let setup = &cx.setup;
        let rules = &setup.chosen.rules;
        let people = cx.view().headcount();

        let chosen = setup.offered.iter().position(|set| set.name == setup.chosen.name).unwrap_or(0);
        let with_room = setup.offered.iter().enumerate().filter(|(_, set)| set.rules.most_seats() >= people);
        let rule_sets = with_room.map(|(index, set)| (index, stage_name(&set.name)));
        let mut rows = vec![Row::choice("Rules", rule_sets, &chosen).map(MatchAction::Rules).help(
            "Party has short rounds and curved shots. Classic is the original map. Siege is up to four against a horde.",
        )];
        if rules.is_siege() {
            rows.extend(siege_rows(rules, &cx.looks));
        } else {
            rows.push(preset_row(&setup.chosen.name, rules));
            rows.extend(mode_rows(rules, &cx.looks));
            rows.extend(arena_rows(rules, &cx.looks));
        }
        let biomes = cx.looks.biomes().map(|(key, name)| (Some(key.to_owned()), name));
        let biomes = [(None, "The stage's own".into())].into_iter().chain(biomes);
        rows.push(Row::choice("Biome", biomes, &setup.biome).map(MatchAction::Biome).help("It changes no rule."));

        let bot_counts = (0..=rules.most_seats().saturating_sub(people)).map(|count| (count, count));
        rows.extend([
            Row::choice("Bots", bot_counts, &setup.bots.len()).map(MatchAction::BotCount),
            level_row("Bot level", setup.bot_level()).map(MatchAction::BotLevel),
            Row::button(schools::title(rules), MatchAction::Schools)
                .help("Which spells a match may offer, and which it must not."),
            Row::button("Packs", MatchAction::Packs).help("Spells, stages and foes that other people have made."),
            Row::button("Seats", MatchAction::Seats)
                .help("Each seat's rival, level, team and handicap. Any seat can be removed."),
            Row::button("Reset", MatchAction::Reset).help(
                "All this is kept for next time. Reset brings back the rule set's own options and the usual bots.",
            ),
            Row::button("Settings", MatchAction::Settings),
        ]);
        rows
    }

    fn apply(&mut self, action: MatchAction, cx: &mut Context, owner: Device) -> Outcome {
        let (setup, saved) = cx.setup_and_choices();
        match action {
            MatchAction::Schools => return Outcome::Leave(Transition::push(SchoolsScreen::new(owner))),
            MatchAction::Presets => return Outcome::open(PresetsPage),
            MatchAction::Variants => return Outcome::open(VariantsPage),
            MatchAction::Stages => return Outcome::Leave(Transition::push(StagesScreen::new(cx, owner))),
            MatchAction::Packs => return Outcome::open(PacksPage::new(cx)),
            MatchAction::Seats => return Outcome::open(SeatsPage),
            MatchAction::Settings => {
                return Outcome::Leave(Transition::push(SettingsScreen::new(owner, Access::Owner)));
            }
            MatchAction::Preset(index) => {
                presets::pick(cx, index);
                return Outcome::Stay;
            }
            MatchAction::Rules(index) => setup.pick_rules(index, saved),
            MatchAction::Options(options) => setup.pick_options(&options, saved),
            MatchAction::Biome(biome) => (setup.biome, saved.biome) = (biome.clone(), biome),
            MatchAction::Reset => setup.reset(saved),
            MatchAction::BotCount(count) => {
                setup.bots.resize(count, Seat::bot(setup.bot_level()));
                setup.bots_fill = false;
                setup.remember_bots(saved);
            }
            MatchAction::BotLevel(level) => {
                for bot in &mut setup.bots {
                    bot.controller = Controller::Bot(level);
                }
                setup.remember_bots(saved);
            }
        }
        seats::refresh(cx);
        Outcome::Stay
    }
}
