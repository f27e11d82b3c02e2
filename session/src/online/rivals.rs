//! Which rival each bot plays as.

use cinderlock_game::Rival;

use crate::roster::{Controller, Seat};

/// Makes a rival of each bot that has no name yet, by `seed`, and gives every rival the colour and the emblem that it
/// asks for unless a person has them. The people must sit before the bots.
///
/// The nth bot is the nth rival drawn, so that naming one bot, or seating a person, changes no other.
pub fn draw_rivals(seats: &mut [Seat], seed: u64) {
    let bots = Vec::from_iter((0..seats.len()).filter(|&seat| matches!(seats[seat].controller, Controller::Bot(_))));
    let drawn = Vec::from_iter(Rival::drawn(seed));
    for (nth, &bot) in bots.iter().enumerate() {
        let mut choices = drawn.get(nth).into_iter().chain(drawn.iter().rev());
        if seats[bot].name.is_empty()
            && let Some(rival) = choices.find(|rival| seats.iter().all(|seat| seat.name != rival.name))
        {
            seats[bot].name.clone_from(&rival.name);
        }
        if let Some(rival) = seats[bot].rival() {
            (seats[bot].colour, seats[bot].emblem) = (rival.colour.into(), rival.emblem.into());
        }
    }
    // One that must give way takes a look that no later rival asks for.
    for index in 0..seats.len() {
        let mut seat = seats[index].clone();
        let rivals_to_come = seats[index + 1..].iter().filter(|later| later.rival().is_some());
        seat.make_distinct(seats[..index].iter().chain(rivals_to_come.filter(|_| bots.contains(&index))));
        seats[index] = seat;
    }
}

#[cfg(test)]
mod tests {
    use cinderlock_game::Level;

    use super::*;
    use crate::roster::Roster;

    #[test]
    fn bots_alone_are_the_rivals_of_the_seed() {
        let mut seats = vec![Seat::bot(Level::Hard); 12];
        draw_rivals(&mut seats, 7);
        assert_eq!(seats, *Roster::of_rivals([Level::Hard; 12], 7));
    }

    #[test]
    fn a_person_or_a_named_bot_displaces_only_the_rival_whose_name_or_look_it_has() {
        let drawn = Roster::of_rivals([Level::Hard; 4], 7);
        let person = Seat { controller: Controller::Person, name: "Ann".into(), ..drawn[0].clone() };
        let mut seats = [vec![person], vec![Seat::bot(Level::Hard); 4]].concat();
        seats[4].name.clone_from(&drawn[2].name);
        draw_rivals(&mut seats, 7);
        assert_eq!((seats[0].colour, &seats[1].name), (drawn[0].colour, &drawn[0].name));
        assert_eq!([&seats[2], &seats[4]], [&drawn[1], &drawn[2]]);
        assert!(seats[3].rival().is_some() && drawn.iter().all(|seat| seat.name != seats[3].name));
        assert_eq!(seats.iter().filter(|seat| seat.colour == seats[1].colour).count(), 1);
    }
}
