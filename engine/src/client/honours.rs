//! Who shares which place at the end of a match, and what each is remembered for.

use cinderlock_game::{GameMode, Phase, Score, TICKS_PER_SECOND};

use super::view::View;

/// The seats in each place, from the first. Allies share a place, and so do sides with the same points.
///
/// The rules name one winner, whose side stands alone. A siege has no rivals, so all share its one place.
pub(crate) fn places(view: &View) -> Vec<Vec<usize>> {
    let snapshot = view.snapshot;
    let side = |seat: usize| snapshot.side(seat);
    let side_points = |seat: usize| {
        let members = || view.side(seat).filter(|&ally| !snapshot.has_left(ally));
        members().map(|ally| snapshot.scores[ally].points as f32).sum::<f32>() / members().count().max(1) as f32
    };
    let has_won = |seat| matches!(snapshot.progress.phase, Phase::MatchOver { winner } if side(winner) == side(seat));
    let mut ranking: Vec<usize> = snapshot.ranking().collect();
    ranking.sort_by_key(|&seat| !has_won(seat));
    let are_level =
        |&a: &usize, &b: &usize| side(a) == side(b) || side_points(a) == side_points(b) && has_won(a) == has_won(b);
    ranking.chunk_by(are_level).map(<[_]>::to_vec).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Award {
    pub title: &'static str,
    /// The figure that earned it.
    pub reason: String,
}

struct Feat {
    /// For the best of all, and for one who is only the best of those still without an award.
    titles: [&'static str; 2],
    figure: fn(&Score) -> u32,
    /// What follows a figure of one, and any other.
    units: [&'static str; 2],
    /// Whether the least is the best.
    is_reversed: bool,
}

pub(crate) fn percent_landed(score: &Score) -> u32 {
    (100 * u64::from(score.shots_landed) / u64::from(score.shots.max(1))).min(100) as u32
}

const fn most(titles: [&'static str; 2], figure: fn(&Score) -> u32, units: [&'static str; 2]) -> Feat {
    Feat { titles, figure, units, is_reversed: false }
}

const KILLS: Feat = most(["Executioner", "Duellist"], |score| score.kills, [" kill", " kills"]);
const ROUNDS: Feat = most(["Last Standing", "Survivor"], |score| score.rounds, [" round won", " rounds won"]);
const DAMAGE: Feat = most(["Wrecker", "Bruiser"], |score| score.damage as u32, [" damage"; 2]);
const SHOTS: Feat = most(["Pyromaniac", "Firebrand"], |score| score.shots, [" Fireball", " Fireballs"]);
const BURNT: Feat =
    most(["Overcooked", "Singed"], |score| score.lava_ticks / TICKS_PER_SECOND, [" s off the floor"; 2]);
const DRY: Feat = Feat { titles: ["Sure-footed", "Careful"], is_reversed: true, ..BURNT };

const ARENA_FEATS: &[Feat] = &[
    KILLS,
    ROUNDS,
    DAMAGE,
    most(["Dead Eye", "Steady Hand"], percent_landed, ["% on target"; 2]),
    most(["Accomplice", "Meddler"], |score| score.assists, [" assist", " assists"]),
    BURNT,
    SHOTS,
    DRY,
];
const SIEGE_FEATS: &[Feat] = &[
    most(["Guardian", "Good Friend"], |score| score.assists, [" revival", " revivals"]),
    KILLS,
    DAMAGE,
    SHOTS,
    BURNT,
    DRY,
];

/// Where the dead return, a round is not won by surviving it.
fn titles(feat: &Feat, mode: GameMode) -> [&'static str; 2] {
    match mode {
        GameMode::Deathmatch if feat.titles == ROUNDS.titles => ["Front Runner", "Contender"],
        GameMode::Hill if feat.titles == ROUNDS.titles => ["Landlord", "Squatter"],
        _ => feat.titles,
    }
}

/// An award for each seat. The best at each feat are served first, then the best of the rest, and no title is repeated.
pub(crate) fn awards(scores: &[Score], mode: GameMode, is_siege: bool) -> Vec<Award> {
    let feats = if is_siege { SIEGE_FEATS } else { ARENA_FEATS };
    let mut awards: Vec<Option<Award>> = vec![None; scores.len()];
    for (tier, feat) in (0..2).flat_map(|tier| feats.iter().map(move |feat| (tier, feat))) {
        let figure = |seat: usize| (feat.figure)(&scores[seat]);
        let merit = |seat: usize| if feat.is_reversed { u32::MAX - figure(seat) } else { figure(seat) };
        let waiting = (0..scores.len()).rev().filter(|&seat| awards[seat].is_none());
        let Some(seat) = waiting.max_by_key(|&seat| merit(seat)) else { break };
        if merit(seat) > 0 && (tier > 0 || (0..scores.len()).all(|other| merit(other) <= merit(seat))) {
            let reason = format!("{}{}", figure(seat), feat.units[usize::from(figure(seat) != 1)]);
            awards[seat] = Some(Award { title: titles(feat, mode)[tier], reason });
        }
    }
    let consolation = || Award { title: "Good Sport", reason: "was there".into() };
    awards.into_iter().map(|award| award.unwrap_or_else(consolation)).collect()
}

#[cfg(test)]
mod tests {
    use cinderlock_game::{Level, Options, Rules};
    use cinderlock_session::{Host, MatchSource, Roster};

    use super::*;

    #[test]
    fn only_the_best_at_a_feat_gets_its_first_title() {
        let score = |kills, damage| {
            let mut score = Score::default();
            (score.kills, score.damage, score.lava_ticks) = (kills, damage, 100 * (9 - kills));
            score
        };
        let awards = awards(&[score(5, 90.0), score(3, 80.0), score(1, 10.0)], GameMode::Rounds, false);
        let earned = Vec::from_iter(awards.iter().map(|award| (award.title, &*award.reason)));
        assert_eq!(earned, [("Executioner", "5 kills"), ("Duellist", "3 kills"), ("Overcooked", "8 s off the floor")]);
    }

    #[test]
    fn in_a_personal_mode_the_last_rounds_allies_have_their_own_places_names_and_colours() {
        let mut options = Options::default();
        options.mode = Some(GameMode::Shuffle);
        let host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots(vec![Level::Easy; 4]), 1);
        let mut snapshot = host.snapshot().clone();
        snapshot.progress.phase = Phase::MatchOver { winner: 2 };
        snapshot.scores.iter_mut().zip([3, 1, 4, 2]).for_each(|(score, points)| score.points = points);
        let view = View { snapshot: &snapshot, ..View::of(&host) };
        assert_eq!((view.team(2).count(), view.side_name(2).as_str()), (2, view.name(2)));
        assert_eq!(places(&view), [[2], [0], [3], [1]]);
        assert!((0..4).all(|seat| view.colour_index(seat) == view.seats[seat].colour));
    }

    #[test]
    fn allies_and_ties_share_a_place_but_the_winning_side_stands_alone() {
        let places_of = |teams, points: &[u32], winner| {
            let mut options = Options::default();
            options.teams = Some(teams);
            let host = Host::new(Rules::party().with(&options).unwrap(), Roster::of_bots(vec![Level::Easy; 4]), 1);
            let mut snapshot = host.snapshot().clone();
            snapshot.progress.phase = Phase::MatchOver { winner };
            snapshot.scores.iter_mut().zip(points).for_each(|(score, &points)| score.points = points);
            places(&View { snapshot: &snapshot, ..View::of(&host) })
        };
        assert_eq!(places_of(0, &[2, 5, 2, 5], 3), [vec![3], vec![1], vec![0, 2]]);
        assert_eq!(places_of(2, &[9, 3, 1, 2], 0), [vec![0, 2], vec![1, 3]]);
    }
}
