//! What is said of a round as it opens and as it ends, in each mode.

use std::fmt::Display;

use cinderlock_game::{GameMode, Phase, TICKS_PER_SECOND};
use egui::Color32;

use super::round;
use crate::client::View;
use crate::content::descriptions::variant_name;
use crate::ui::widgets::Canvas;
use crate::ui::widgets::theme::{FLAME, GOLD};
use crate::util::{Phrase, phrase};

/// More than this many are not named one by one.
const MAX_NAMED: usize = 3;

fn joined(parts: impl Iterator<Item = impl Display>, between: &str) -> Phrase {
    parts
        .map(|part| phrase!("{part}"))
        .reduce(|so_far, part| phrase!("{so_far}{between}{part}"))
        .unwrap_or_else(Phrase::new)
}

fn listed(names: impl Iterator<Item = impl Display> + Clone) -> Phrase {
    let most = names.clone().count().saturating_sub(1);
    let last = joined(names.clone().skip(most), "");
    if most == 0 { last } else { phrase!("{} and {last}", joined(names.take(most), ", ")) }
}

fn members<'a>(view: &'a View, seat: usize) -> impl Iterator<Item = &'a str> + Clone {
    view.team(seat).filter(|&ally| !view.snapshot.has_left(ally)).map(|ally| view.name(ally))
}

/// The avatar, or the king of `seat`'s team.
pub(super) fn champion(view: &View, seat: usize) -> Option<usize> {
    view.team(seat).find(|&ally| view.snapshot.contest.is_champion(ally))
}

pub(super) fn avatar(view: &View) -> Option<usize> {
    view.teams().find_map(|seat| champion(view, seat))
}

/// The hunter who has dealt more damage than any other, and so would be the next avatar.
pub(super) fn heir(view: &View) -> Option<usize> {
    let contest = &view.snapshot.contest;
    let hunters = (0..view.seats.len()).filter(|&seat| !contest.is_champion(seat) && !view.snapshot.has_left(seat));
    let best = hunters.clone().max_by_key(|&seat| contest.tallies[seat])?;
    (hunters.filter(|&seat| contest.tallies[seat] == contest.tallies[best]).count() == 1).then_some(best)
}

/// What to do, in one sentence. The plainest mode needs saying only once.
pub(super) fn goal(view: &View) -> Option<Phrase> {
    let (contest, progress) = (&view.snapshot.contest, &view.snapshot.progress);
    if view.rules.is_siege() {
        return None;
    }
    let has_teams = view.teams().any(|seat| view.team(seat).count() > 1);
    Some(match view.goal() {
        _ if contest.is_deciding() => {
            let tied = match view.teams().count() {
                ..=MAX_NAMED => listed(view.teams().map(|seat| view.team_name(seat))),
                count => phrase!("{count}"),
            };
            let is_anyone_out = (0..view.seats.len()).any(|seat| !contest.is_contender(seat));
            let rest = if is_anyone_out { ", and the rest sit out" } else { "" };
            phrase!("{tied} are tied: the last standing wins{rest}")
        }
        GameMode::Shuffle if view.seats.len() <= 4 => {
            let teams = view.teams().map(|seat| listed(members(view, seat)));
            phrase!("{}, for points of your own", joined(teams, " against "))
        }
        GameMode::Shuffle => "New teams: outlast the other colours, for points of your own".into(),
        GameMode::Deathmatch => {
            let seconds = contest.ends_at?.saturating_sub(progress.round_began) / TICKS_PER_SECOND;
            phrase!("Make the most kills in {seconds} seconds: the dead come back")
        }
        GameMode::Avatar => phrase!("{} is the giant: deal the most damage to be the next", view.name(avatar(view)?)),
        GameMode::King => "Guard your king and slay theirs: a king's fall wounds the whole team".into(),
        GameMode::Hill => phrase!("Hold the circle alone for {} seconds in all", contest.goal / TICKS_PER_SECOND),
        _ if progress.round > 1 => return None,
        _ if has_teams => "Knock the others off the floor: the last team standing wins".into(),
        _ => "Knock the others off the floor: the last one standing wins".into(),
    })
}

/// The variants that are on, if any is.
pub(super) fn variants(view: &View) -> Option<Phrase> {
    Some(joined(round::variants(view).map(variant_name), "  ·  ")).filter(|rules| !rules.is_empty())
}

/// How the round or the match has ended.
pub(super) fn verdict(view: &View) -> Phrase {
    let (contest, progress) = (&view.snapshot.contest, &view.snapshot.progress);
    if view.rules.is_siege() {
        return match progress.phase {
            Phase::MatchOver { .. } => "The siege is lifted".into(),
            Phase::RoundOver { winner: Some(_) } => phrase!("Wave {} is beaten", progress.round),
            _ => phrase!("Overrun in wave {}", progress.round),
        };
    }
    let winner = match progress.phase {
        Phase::MatchOver { winner } => return phrase!("{} wins", view.side_name(winner)),
        Phase::RoundOver { winner: Some(winner) } => winner,
        _ if contest.ends_at.is_some() => return "A draw".into(),
        _ => return "The lava takes the round".into(),
    };
    let (name, members) = (view.team_name(winner), members(view, winner));
    match view.goal() {
        _ if contest.is_deciding() => phrase!("{name} breaks the tie"),
        GameMode::Shuffle if (2..=MAX_NAMED).contains(&members.clone().count()) => {
            phrase!("{} take the round", listed(members))
        }
        GameMode::Avatar if contest.is_champion(winner) => phrase!("{name} the giant wins"),
        GameMode::Avatar => "The giant falls".into(),
        GameMode::Hill => phrase!("{name} takes the hill"),
        _ => phrase!("{name} takes the round"),
    }
}

/// That of the round's winner. A siege's defenders and an avatar's hunters have none in common.
pub(super) fn verdict_colour(canvas: &Canvas, view: &View) -> Color32 {
    match view.snapshot.progress.phase {
        Phase::RoundOver { winner: Some(_) } | Phase::MatchOver { .. } if view.rules.is_siege() => GOLD,
        Phase::RoundOver { winner: Some(seat) } if view.goal() == GameMode::Avatar && avatar(view) != Some(seat) => {
            GOLD
        }
        Phase::RoundOver { winner: Some(seat) } | Phase::MatchOver { winner: seat } => canvas.seat_text_colour(seat),
        _ => FLAME,
    }
}

/// What else there is to say of a round that has ended.
pub(super) fn epilogue(view: &View) -> Option<Phrase> {
    let (snapshot, contest) = (view.snapshot, &view.snapshot.contest);
    let Phase::RoundOver { winner } = snapshot.progress.phase else { return None };
    let is_tied = || snapshot.siege.is_none() && snapshot.ranking().next().is_some_and(|first| !snapshot.leads(first));
    Some(match (view.goal(), winner) {
        _ if snapshot.progress.round >= snapshot.progress.rounds && is_tied() => "The leaders are tied".into(),
        (GameMode::Deathmatch, Some(winner)) => {
            match view.team(winner).map(|ally| contest.tallies[ally]).sum::<u32>() {
                1 => "Time is up, and one kill is enough".into(),
                kills => phrase!("Time is up, and {kills} kills win it"),
            }
        }
        (GameMode::Deathmatch, None) => "Time is up, and the best have as many kills".into(),
        (GameMode::Hill, Some(winner)) if contest.tallies[winner] >= contest.goal => {
            phrase!("Held for all {} seconds", contest.goal / TICKS_PER_SECOND)
        }
        (GameMode::Hill, Some(winner)) => {
            phrase!("Time is up, and {:.1} seconds win it", contest.tallies[winner] as f32 / TICKS_PER_SECOND as f32)
        }
        (GameMode::Hill, None) => "Time is up, and nobody held it longest".into(),
        (GameMode::Avatar, _) if snapshot.progress.round < snapshot.progress.rounds => {
            phrase!("{} is the next giant", view.name(heir(view)?))
        }
        (GameMode::King, Some(winner)) => match champion(view, winner)? {
            king if snapshot.warlocks[king].alive => phrase!("Long live King {}", view.name(king)),
            king => phrase!("King {} is avenged", view.name(king)),
        },
        _ => return None,
    })
}
