//! One person's own pages: who they are, and on the range what they cast.

use std::path::PathBuf;

use cinderlock_game::{Known, Level, MAX_SEATS, Slot};

use super::{Page, lobby};
use crate::app::flow::{Cue, Flow};
use crate::app::menu::{Entry, Row, Then, Value, turned};
use crate::client::seat::{Player, Seat, make_unlike};
use crate::config::{EMBLEMS, Profile};
use crate::content;
use crate::content::descriptions::{describe_spell, slot_name};

fn others(flow: &Flow, seat: usize) -> Vec<Seat> {
    let view = &flow.session.view;
    view.people().filter(|&other| other != seat).map(|other| view.seats[other].clone()).collect()
}

pub(super) fn rows(flow: &Flow, seat: usize) -> Vec<Row> {
    let (view, others) = (&flow.session.view, others(flow, seat));
    let profile = &view.seats[seat].profile;
    let look = |label, field: fn(&mut Profile) -> &mut usize, name: &dyn Fn(usize) -> &'static str| {
        let taken: Vec<usize> = others.iter().map(|other| *field(&mut other.profile.clone())).collect();
        let free = (0..MAX_SEATS).filter(|index| !taken.contains(index)).map(|index| (index, name(index)));
        Row::choice(label, free, field(&mut profile.clone()), move |flow, index| {
            flow.edit(seat, |profile| *field(profile) = index);
            flow.refresh_lobby(flow.people());
        })
    };
    let model = profile
        .model
        .as_deref()
        .and_then(|path| path.file_stem())
        .map_or("Warlock".into(), |stem| stem.to_string_lossy());
    let mut rows = vec![
        Row::new("Name", Value::Choice(profile.name.clone()), move |flow, step| pick_name(flow, seat, step)),
        look("Colour", |profile| &mut profile.colour, &|index| view.palette.name(index)),
        look("Emblem", |profile| &mut profile.emblem, &|index| EMBLEMS[index].name),
        Row::new("Model", Value::Choice(model.into()), move |flow, step| pick_model(flow, seat, step)),
    ];
    rows.extend(lobby::team_and_handicap(flow, seat));
    rows.extend([Row::link("Controls", Page::Controls), Row::back("Done")]);
    rows
}

/// A press spells a new one. Left and right go through those who have played here and are not playing now.
fn pick_name(flow: &mut Flow, seat: usize, step: i32) -> Then {
    let others = others(flow, seat);
    let is_free = |name: &String| !is_guest(name) && others.iter().all(|other| other.profile.name != *name);
    let known = flow.kept.profiles.value.all.iter().map(|profile| profile.name.clone()).filter(is_free);
    let names: Vec<String> = [flow.guest(&others).name].into_iter().chain(known).collect();
    if step == 0 || names.len() == 1 {
        return Then::Ask(Entry::Name(String::new()));
    }
    let now = names.iter().position(|name| name == flow.session.view.name(seat));
    rename(flow, seat, &names[turned(now.or(Some(0)), names.len(), step)]);
    Then::Stay
}

fn is_guest(name: &str) -> bool {
    name.strip_prefix("Player ").is_some_and(|number| number.parse::<u8>().is_ok())
}

/// A name that is known brings its profile, and a new one takes what the seat has now.
pub(in crate::app) fn rename(flow: &mut Flow, seat: usize, name: &str) {
    let (others, now) = (others(flow, seat), flow.session.view.seats[seat].clone());
    if name.is_empty() {
        return;
    } else if others.iter().any(|other| other.profile.name == name) {
        return flow.say(format!("{name} is already playing."));
    }
    let unknown =
        if is_guest(name) { Profile::named(name) } else { Profile { name: name.into(), ..now.profile.clone() } };
    let mut profile = flow.kept.profiles.value.find(name).cloned().unwrap_or(unknown);
    // Whoever was taken for this device's holder is so no longer.
    if now.profile.last_device.is_some() {
        flow.edit(seat, |before| before.last_device = None);
    }
    profile.last_device = now.device().filter(|_| !is_guest(name)).map(|device| flow.device_name(device));
    flow.edit(seat, |before| *before = profile);
    make_unlike(&mut flow.session.view.seats[seat].profile, others.iter());
    flow.refresh_lobby(flow.people());
}

/// The folder is listed each time, so what was put there a moment ago is found.
fn pick_model(flow: &mut Flow, seat: usize, step: i32) -> Then {
    let own = content::user_models();
    let brought = flow.brought.iter().filter(|path| !own.contains(path)).cloned();
    let models: Vec<Option<PathBuf>> = [None].into_iter().chain(own.iter().cloned().chain(brought).map(Some)).collect();
    if models.len() == 1 {
        let folder = content::models_folder().map(|folder| format!(", or put some in {}", folder.display()));
        flow.say(format!("Drop a Warcraft III model on the window{}", folder.unwrap_or_default()));
    }
    let now = models.iter().position(|model| *model == flow.session.view.seats[seat].profile.model);
    flow.edit(seat, |profile| profile.model.clone_from(&models[turned(now, models.len(), step)]));
    flow.cues.push(Cue::Dressed(seat));
    Then::Stay
}

pub(super) fn spells(flow: &Flow, seat: usize) -> Vec<Row> {
    let view = &flow.session.view;
    let kit = view.snapshot.kits[seat].clone();
    let level = kit.spell(Slot::Fireball).map_or(1, |known| known.level);
    let teach = move |flow: &mut Flow, spell, level: u8| {
        let known = Known::new(spell, level.min(flow.session.view.rules.top_level(spell)));
        flow.session.arrange(|world| world.teach(seat, known));
    };
    let column = |known: Known| {
        let spells = view.rules.column(known.spell.slot()).map(|spell| (spell, spell.name()));
        Row::choice(slot_name(known.spell.slot()), spells, &known.spell, move |flow, spell| teach(flow, spell, level))
            .help(describe_spell(known, &view.numbers(seat, known)))
    };
    let mut rows: Vec<Row> = Slot::COLUMNS.iter().filter_map(|&slot| kit.spell(slot)).map(column).collect();
    rows.push(Row::choice("Level", (1..=7).map(|level| (level, level)), &level, move |flow, level| {
        Slot::ALL.into_iter().filter_map(|slot| kit.spell(slot)).for_each(|known| teach(flow, known.spell, level));
    }));
    let dummies = [(Player::Dummy, "Stand"), (Player::Bot(Level::Easy), "Fight back")];
    let people = view.people().count();
    rows.extend(view.seats.get(people).map(|dummy| {
        Row::choice("Dummies", dummies, &dummy.player, move |flow, player| {
            (people..flow.session.view.seats.len()).for_each(|seat| flow.session.hand_over(seat, player));
        })
    }));
    rows.push(Row::back("Done"));
    rows
}
