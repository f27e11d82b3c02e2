//! The match's options, and its seats.

use cinderlock_game::{EVERY_STAGE, Growth, Level, Options};

use super::Page;
use crate::app::flow::{Flow, Setup};
use crate::app::menu::{Row, Then};
use crate::client::seat::{Player, Seat};
use crate::content::descriptions::{round_count, stage_name};

const LEVELS: [(Level, &str); 3] = [(Level::Easy, "Easy"), (Level::Normal, "Normal"), (Level::Hard, "Hard")];
const GROWTHS: [(Growth, &str); 4] =
    [(Growth::Draft, "Draft"), (Growth::Shop, "Shop"), (Growth::Random, "Random"), (Growth::None, "Fireball only")];
const MOST_TEAMS: u8 = 6;

fn stage_words(stage: &str) -> String {
    if stage == EVERY_STAGE { "Every stage".into() } else { stage_name(stage) }
}

/// The next match, in a line.
pub(crate) fn summary(Setup { rules: (name, rules), .. }: &Setup) -> String {
    let Options { stage, growth, rounds, difficulty, wave, .. } = rules.options();
    if let Some((difficulty, wave)) = difficulty.zip(wave) {
        return format!("{}  ·  {difficulty:?}  ·  Waves {wave} to {}", stage_name(name), rounds.unwrap_or(wave));
    }
    let growth = GROWTHS.iter().find(|(known, _)| Some(*known) == growth).map_or("", |(_, words)| words);
    let rounds = rounds.map(round_count);
    [stage_name(name), stage_words(&stage.unwrap_or_default()), growth.into(), rounds.unwrap_or_default()].join("  ·  ")
}

fn option<T: Clone + PartialEq + 'static>(
    flow: &Flow,
    label: &str,
    field: fn(&mut Options) -> &mut Option<T>,
    values: impl IntoIterator<Item = (T, impl ToString)>,
) -> Row {
    let values = values.into_iter().map(|(value, name)| (Some(value), name));
    Row::choice(label, values, field(&mut flow.setup.rules.1.options()), move |flow, value| {
        let mut options = Options::default();
        *field(&mut options) = value;
        flow.setup.rules.1 = flow.setup.rules.1.clone().with(&options).expect("the stages offered are its own");
        flow.refresh_lobby(flow.people());
    })
}

pub(super) fn the_match(flow: &Flow) -> Vec<Row> {
    let Setup { rule_sets, rules: (name, rules), bots, .. } = &flow.setup;
    let stages = [EVERY_STAGE].into_iter().chain(rules.stages()).map(|stage| (stage.to_owned(), stage_words(stage)));
    let rounds = (1..=15).chain([21]).map(|count| (count, count));
    let teams = [0]
        .into_iter()
        .chain(2..=MOST_TEAMS)
        .map(|n| (n, if n == 0 { "Own choice".into() } else { format!("{n} teams") }));
    let people = flow.session.view.people().count();
    let counts = (0..=rules.most_seats().saturating_sub(people)).map(|count| (count, count));
    let level = bots.last().and_then(Seat::level).unwrap_or(Level::Normal);
    let roomy = rule_sets.iter().filter(|(_, rules)| rules.most_seats() >= people);
    let mut rows = vec![ Row::choice("Rules", roomy.map(|(name, _)| (name.clone(), stage_name(name))), name, |flow, name| {
            let found = flow.setup.rule_sets.iter().find(|(known, _)| *known == name);
            flow.setup.rules = found.unwrap_or(&flow.setup.rules).clone();
            flow.refresh_lobby(flow.people());
        })
        .help("Party has short rounds and curved shots. Classic is the original map. Siege is up to four against a horde.")];
    if rules.is_siege() {
        rows.extend([
            option(flow, "Difficulty", |options| &mut options.difficulty, LEVELS),
            option(
                flow,
                "Begin in",
                |options| &mut options.wave,
                rules.halls().map(|(hall, wave)| (wave, stage_name(hall))),
            )
            .help("A later hall brings its gold, and sets no record."),
        ]);
    } else {
        rows.extend([
            option(flow, "Stage", |options| &mut options.stage, stages),
            option(flow, "Spells", |options| &mut options.growth, GROWTHS)
                .help("A draft gives a card each round, last place first. A shop gives gold."),
            option(flow, "Rounds", |options| &mut options.rounds, rounds),
            option(flow, "Teams", |options| &mut options.teams, teams)
                .help("Deals a team to everyone who has picked none."),
        ]);
    }
    rows.extend([
        Row::choice("Bots", counts, &bots.len(), move |flow, count| {
            flow.setup.bots.resize(count, Seat::bot(level));
            flow.setup.bots_fill = false;
            flow.refresh_lobby(flow.people());
        }),
        Row::choice("Bot level", LEVELS, &level, |flow, level| {
            flow.setup.bots.iter_mut().for_each(|bot| bot.player = Player::Bot(level));
            flow.refresh_lobby(flow.people());
        }),
        Row::link("Seats", Page::Seats).help("Each seat's level, team and handicap. Any seat can be removed."),
        Row::link("Settings", Page::Settings),
        Row::back("Done"),
    ]);
    rows
}

pub(super) fn seats(flow: &Flow) -> Vec<Row> {
    let view = &flow.session.view;
    (0..view.seats.len()).map(|seat| Row::link(view.name(seat), Page::Seat(seat))).chain([Row::back("Back")]).collect()
}

pub(super) fn seat(flow: &Flow, seat: usize) -> Vec<Row> {
    let level = flow.session.view.seats[seat].level().map(|level| {
        Row::choice("Level", LEVELS, &level, move |flow, level| {
            flow.reseat(seat, |bot| bot.player = Player::Bot(level))
        })
    });
    let remove = Row::leading("Remove", move |flow| {
        flow.remove(seat);
        Then::Back
    });
    level.into_iter().chain(team_and_handicap(flow, seat)).chain([remove, Row::back("Back")]).collect()
}

pub(super) fn team_and_handicap(flow: &Flow, seat: usize) -> [Row; 2] {
    let Seat { team, handicap, .. } = &flow.session.view.seats[seat];
    let teams = [(None, "None".into())].into_iter().chain((0..MOST_TEAMS).map(|n| (Some(n), (n + 1).to_string())));
    let handicaps =
        [-50, -25, 0, 25, 50, 100].map(|more| (more, if more == 0 { "None".into() } else { format!("{more:+}%") }));
    [
        Row::choice("Team", teams, team, move |flow, team| flow.reseat(seat, |seat| seat.team = team)),
        Row::choice("Handicap", handicaps, handicap, move |flow, more| flow.reseat(seat, |seat| seat.handicap = more))
            .help("So much more health, and half as much less knockback."),
    ]
}
