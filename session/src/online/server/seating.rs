//! From each machine's couch to the seats of the world.

use std::time::Duration;

use cinderlock_game::sim::{Command, Snapshot};
use cinderlock_game::{Level, World};

use super::Server;
use super::stage::Stage;
use crate::host::Host;
use crate::name::clean_name;
use crate::online::protocol::room::Owner;
use crate::roster::{Controller, Roster, Seat, USUAL_SEATS, draw_rivals};
use crate::source::MatchSource;

impl Owner {
    fn is(&self, other: &Self) -> bool {
        (self.member, self.slot) == (other.member, other.slot)
    }
}

impl Stage {
    /// Hands the seats whose owners are picked to bots, for anyone to claim.
    pub(super) fn disown(&mut self, is_picked: impl Fn(&Owner) -> bool) {
        for seat in 0..self.host.roster().len() {
            if self.owners[seat].take_if(|owner| is_picked(owner)).is_some() {
                self.host.seat_mut(seat).controller = Controller::StandIn;
            }
        }
    }
}

/// Every machine has a Player 1, so a name that is taken gets the first number that is not.
fn distinct_name<'a>(name: &str, others: impl Iterator<Item = &'a Seat> + Clone) -> String {
    let stem: String = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim().chars().take(9).collect();
    let numbered =
        (1..).map(|number| clean_name(&format!("{} {number}", if stem.is_empty() { "Player" } else { &stem })));
    let skipped = usize::from(stem == name);
    let mut names = [name.to_owned()].into_iter().filter(|name| !name.is_empty()).chain(numbered.skip(skipped));
    names.find(|name| others.clone().all(|other| other.name != *name)).unwrap_or_default()
}

impl Server {
    /// Takes the couches that have changed, and brings the seats into line with them.
    pub(super) fn follow_couches(&mut self, now: Duration) {
        for peer in &mut self.peers {
            let has_news = peer.next_couch.is_some() || peer.next_route.is_some();
            if !has_news || !peer.is_local && !peer.change_budget.take(now) {
                continue;
            }
            let couch = self.couches.iter_mut().find(|(id, _)| *id == peer.member);
            if let Some(((_, couch), next)) = couch.zip(peer.next_couch.take()) {
                // Only a link that has had a seat can give it up, so a machine that restarts keeps them all.
                let before =
                    std::mem::replace(&mut peer.slots, next.players.iter().map(|player| player.slot).collect());
                let has_left = |slot| before.contains(&slot) && !peer.slots.contains(&slot);
                if !self.stage.is_lobby() {
                    self.stage.disown(|owner| owner.member == peer.member && has_left(owner.slot));
                }
                *couch = next;
            }
            let member = self.room.members.iter_mut().find(|member| member.id == peer.member);
            if let Some((member, route)) = member.zip(peer.next_route.take()) {
                member.address.route = route;
            }
        }
        if self.stage.is_lobby() { self.reseat_lobby() } else { self.reseat_match() }
    }

    /// Everyone on a couch, with the seat that they ask for. Those who have a seat come first, in its order.
    fn applicants(&self) -> Vec<(Seat, Owner)> {
        let mut applicants = Vec::new();
        for (member, couch) in &self.couches {
            for player in &couch.players {
                let is_playing = player.is_playing() && self.is_heard(*member);
                let seat = Seat {
                    controller: if is_playing { Controller::Person } else { Controller::Absent },
                    ready: player.seat.ready && is_playing && couch.visit == self.stage.visit,
                    emote: None,
                    ..player.seat.clone()
                };
                let (character, model) = (player.character.clone(), player.model);
                applicants.push((
                    seat,
                    Owner { member: *member, slot: player.slot, character, model, revision: couch.revision },
                ));
            }
        }
        applicants.sort_by_key(|(_, owner)| self.stage.seat_of(owner.member, owner.slot).unwrap_or(usize::MAX));
        applicants
    }

    /// The seats of a new world: the people whose machines are here, and then the bots.
    pub(super) fn deal_seats(&self) -> (Roster, Vec<Option<Owner>>) {
        let is_here = |owner: &Owner| self.room.member(owner.member).is_some_and(|member| member.is_present);
        let people = self.applicants().into_iter().filter(|(_, owner)| is_here(owner));
        let (mut seats, mut owners) = (Vec::<Seat>::new(), Vec::new());
        for (seat, owner) in people.take(self.rules.most_seats()) {
            seats.push(Seat { name: distinct_name(&seat.name, seats.iter()), ..seat });
            owners.push(Some(owner));
        }
        let set_up = &self.room.set_up;
        let wanted = if set_up.bots_fill { USUAL_SEATS } else { seats.len() + set_up.bots.len() };
        let filler = Seat::bot(set_up.bots.last().and_then(Seat::bot_level).unwrap_or(Level::Normal));
        let count = wanted.min(self.rules.most_seats()).saturating_sub(seats.len());
        seats.extend(set_up.bots.iter().cloned().chain(std::iter::repeat(filler)).take(count));
        draw_rivals(&mut seats, self.rivals_seed);
        owners.resize(seats.len(), None);
        (seats.into_iter().collect(), owners)
    }

    /// Makes the lobby's world anew if its seats or its rules have changed. Each person stays where they stood.
    fn reseat_lobby(&mut self) {
        let (roster, owners) = self.deal_seats();
        let stage = &mut self.stage;
        let places: Vec<Option<usize>> = owners
            .iter()
            .map(|owner| owner.as_ref().and_then(|owner| stage.seat_of(owner.member, owner.slot)))
            .collect();
        let is_same = stage.host.rules().hash() == self.rules.hash()
            && roster.entrants(&self.rules) == stage.host.roster().entrants(&self.rules)
            && owners.iter().zip(&places).enumerate().all(|(seat, (owner, place))| match owner {
                Some(_) => *place == Some(seat),
                None => stage.owners[seat].is_none(),
            });
        if is_same {
            for (index, seat) in roster.iter().enumerate() {
                let shown = stage.host.seat_mut(index);
                *shown = Seat { emote: shown.emote, ..seat.clone() };
            }
            stage.owners = owners;
            return;
        }
        let world = World::practice(self.rules.clone(), 0);
        let (before, mut bare) = (stage.host.snapshot(), Snapshot::default());
        bare.capture(&world, &[]);
        let stay_put = places.iter().enumerate().filter(|_| bare.floor == before.floor).filter_map(|(seat, place)| {
            let warlock = &before.warlocks[(*place)?];
            Some(Command::Place { seat, position: warlock.position.truncate(), heading: warlock.heading })
        });
        let host = Host::practice(world, roster, &stay_put.collect::<Vec<_>>());
        let starts_at = stage.starts_at;
        stage.replace(host, owners, self.frame);
        stage.starts_at = starts_at;
    }

    /// A bot minds the seat of whoever is away, and a newcomer gets a seat if there is one.
    fn reseat_match(&mut self) {
        let applicants = self.applicants();
        for seat in 0..self.stage.host.roster().len() {
            let is_missing = |owner: &Owner| !applicants.iter().any(|(_, applicant)| applicant.is(owner));
            if self.stage.owners[seat].as_ref().is_some_and(is_missing) {
                self.stage.host.seat_mut(seat).controller = Controller::StandIn;
            }
        }
        for (wanted, owner) in applicants {
            let stage = &mut self.stage;
            let is_playing = wanted.controller == Controller::Person;
            let index = match stage.seat_of(owner.member, owner.slot) {
                Some(index) => index,
                None if is_playing => match seat_newcomer(stage, &wanted, &owner) {
                    Some(index) => index,
                    // One new warlock at a time, so that each has seen the others' names.
                    None if stage.owners.len() > stage.host.roster().len() => return,
                    None => continue,
                },
                None => continue,
            };
            let seat = stage.host.seat_mut(index);
            seat.controller = if is_playing { Controller::Person } else { Controller::StandIn };
            seat.ready = wanted.ready;
            stage.owners[index] = Some(owner);
        }
    }
}

/// Gives a newcomer a seat that someone has left, a new one, or a bot's. A new one is not there until the next tick.
fn seat_newcomer(stage: &mut Stage, wanted: &Seat, owner: &Owner) -> Option<usize> {
    let roster = stage.host.roster();
    let vacant = stage.seats().position(|(seat, owner)| owner.is_none() && seat.controller == Controller::StandIn);
    let others = roster.iter().enumerate().filter(|&(index, _)| Some(index) != vacant).map(|(_, seat)| seat);
    let name = distinct_name(&wanted.name, others);
    if stage.host.world().is_over() {
        return None;
    }
    if vacant.is_none() && stage.host.join(Seat { name: name.clone(), ..wanted.clone() }).is_some() {
        stage.owners.push(Some(owner.clone()));
        return None;
    }
    let index = vacant.or(stage.owners.iter().rposition(Option::is_none))?;
    stage.host.seat_mut(index).name = name;
    Some(index)
}
