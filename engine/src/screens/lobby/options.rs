//! The pages of the match's options and of its seats.

use cinderlock_game::{EVERY_STAGE, Growth, Level, Options, Rules};
use cinderlock_session::{Controller, Seat};

use super::packs::{self, PacksPage};
use super::schools::{self, DrawTerms, SchoolsScreen};
use super::seats::{self, MAX_TEAMS, Terms};
use crate::client::Online;
use crate::content::descriptions::{round_count, stage_name};
use crate::input::{Device, Shortcut};
use crate::screens::context::Context;
use crate::screens::menu::{Access, Outcome, Page};
use crate::screens::screen::Transition;
use crate::screens::settings::SettingsScreen;
use crate::ui::widgets::Row;

const LEVELS: [(Level, &str); 3] = [(Level::Easy, "Easy"), (Level::Normal, "Normal"), (Level::Hard, "Hard")];
const GROWTHS: [(Growth, &str); 4] =
    [(Growth::Draft, "Draft"), (Growth::Shop, "Shop"), (Growth::Random, "Random"), (Growth::None, "Fireball only")];

fn stage_label(stage: &str) -> String {
    if stage == EVERY_STAGE { "Every stage".into() } else { stage_name(stage) }
}

/// The next match, in a line.
pub(super) fn summary(cx: &Context) -> String {
    let (rules, packs) = match cx.client.online.as_ref().filter(|online| !online.guest.is_host()) {
        Some(Online { guest, art, .. }) => {
            (rules_summary(&guest.room().set_up.rules_name, cx.client.rules()), &art.packs)
        }
        None => (rules_summary(&cx.setup.chosen.name, &cx.setup.chosen.rules), &cx.setup.packs),
    };
    packs::summary(packs).map_or(rules.clone(), |packs| format!("{rules}  ·  {packs}"))
}

fn rules_summary(name: &str, rules: &Rules) -> String {
    let Options { stage, growth, rounds, difficulty, wave, .. } = rules.options();
    if let Some((difficulty, wave)) = difficulty.zip(wave) {
        return format!("{}  ·  {difficulty:?}  ·  Waves {wave} to {}", stage_name(name), rounds.unwrap_or(wave));
    }
    let growth = GROWTHS.iter().find(|(known, _)| Some(*known) == growth).map_or("", |(_, label)| label);
    let rounds = rounds.map(round_count).unwrap_or_default();
    let parts = [stage_name(name), stage_label(&stage.unwrap_or_default()), growth.into(), rounds];
    Vec::from_iter(parts.into_iter().chain(DrawTerms::of(rules).summary())).join("  ·  ")
}

pub(super) struct MatchPage;

pub(super) enum MatchAction {
    /// Chooses the offered rule set with this index.
    Rules(usize),
    Options(Options),
    Biome(Option<String>),
    BotCount(usize),
    BotLevel(Level),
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

fn siege_rows(rules: &Rules) -> Vec<Row<MatchAction>> {
    let halls = rules.halls().map(|(hall, wave)| (wave, stage_name(hall)));
    vec![
        option(rules, "Difficulty", |options| &mut options.difficulty, LEVELS),
        option(rules, "Begin in", |options| &mut options.wave, halls)
            .help("A later hall brings its gold, and sets no record."),
    ]
}

fn arena_rows(rules: &Rules) -> Vec<Row<MatchAction>> {
    let stages = [EVERY_STAGE].into_iter().chain(rules.stages()).map(|stage| (stage.to_owned(), stage_label(stage)));
    let rounds = (1..=15).chain([21]).map(|count| (count, count));
    let dealt_teams = (2..=MAX_TEAMS).map(|count| (count, format!("{count} teams")));
    let teams = [(0, "Own choice".into())].into_iter().chain(dealt_teams);
    vec![
        option(rules, "Stage", |options| &mut options.stage, stages),
        option(rules, "Spells", |options| &mut options.growth, GROWTHS)
            .help("A draft gives a card each round. A shop gives gold."),
        option(rules, "Rounds", |options| &mut options.rounds, rounds),
        option(rules, "Teams", |options| &mut options.teams, teams)
            .help("Deals a team to everyone who has picked none."),
    ]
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
        rows.extend(if rules.is_siege() { siege_rows(rules) } else { arena_rows(rules) });
        let biomes = cx.looks.biomes().map(|(key, name)| (Some(key.to_owned()), name));
        let biomes = [(None, "The stage's own".into())].into_iter().chain(biomes);
        rows.push(Row::choice("Biome", biomes, &setup.biome).map(MatchAction::Biome).help("It changes no rule."));

        let bot_counts = (0..=rules.most_seats().saturating_sub(people)).map(|count| (count, count));
        rows.extend([
            Row::choice("Bots", bot_counts, &setup.bots.len()).map(MatchAction::BotCount),
            Row::choice("Bot level", LEVELS, &setup.bot_level()).map(MatchAction::BotLevel),
            Row::button(schools::title(rules), MatchAction::Schools)
                .help("Which spells a match may offer, and which it must not."),
            Row::button("Packs", MatchAction::Packs).help("Spells, stages and foes that other people have made."),
            Row::button("Seats", MatchAction::Seats)
                .help("Each seat's level, team and handicap. Any seat can be removed."),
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
            MatchAction::Packs => return Outcome::open(PacksPage::new(cx)),
            MatchAction::Seats => return Outcome::open(SeatsPage),
            MatchAction::Settings => {
                return Outcome::Leave(Transition::push(SettingsScreen::new(owner, Access::Owner)));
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

struct SeatsPage;

impl Page for SeatsPage {
    type Action = usize;

    fn title(&self, _: &Context, _: Device) -> String {
        "Seats".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<usize>> {
        cx.view().seats.iter().enumerate().map(|(index, seat)| Row::button(&seat.name, index)).collect()
    }

    fn apply(&mut self, seat: usize, cx: &mut Context, _: Device) -> Outcome {
        let seat = &cx.view().seats[seat];
        Outcome::open(SeatPage { name: seat.name.clone(), is_person: seat.is_person() })
    }
}

/// People come and go while the page is open, so it knows its seat by name.
struct SeatPage {
    name: String,
    /// A person may have a bot's name.
    is_person: bool,
}

impl SeatPage {
    fn seat(&self, cx: &Context) -> Option<usize> {
        cx.view().seats.iter().position(|seat| seat.name == self.name && seat.is_person() == self.is_person)
    }
}

enum SeatAction {
    Level(Level),
    Terms(Terms),
    Remove,
}

impl Page for SeatPage {
    type Action = SeatAction;

    fn title(&self, _: &Context, _: Device) -> String {
        self.name.clone()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<SeatAction>> {
        let Some(index) = self.seat(cx) else { return Vec::new() };
        let seat = &cx.view().seats[index];
        let mut rows = Vec::new();
        if let Some(level) = seat.bot_level() {
            rows.push(Row::choice("Level", LEVELS, &level).map(SeatAction::Level));
        }
        if !seat.is_person() || !cx.view().is_remote(index) {
            rows.extend(Terms::rows(seat).map(|row| row.map(SeatAction::Terms)));
        }
        rows.push(Row::button("Remove", SeatAction::Remove));
        rows
    }

    fn apply(&mut self, action: SeatAction, cx: &mut Context, _: Device) -> Outcome {
        let Some(seat) = self.seat(cx) else { return Outcome::Back };
        match action {
            SeatAction::Level(level) => seats::edit(cx, seat, |bot| bot.controller = Controller::Bot(level)),
            SeatAction::Terms(terms) => terms.apply(cx, seat),
            SeatAction::Remove => {
                seats::remove(cx, seat);
                return Outcome::Back;
            }
        }
        Outcome::Stay
    }
}
