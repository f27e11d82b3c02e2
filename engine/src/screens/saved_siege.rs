//! A siege is saved as each wave is won, and can be taken up again from the title.

use cinderlock_game::{Options, Phase, Rules, Savings};
use cinderlock_session::{Controller, Seat};

use super::context::Context;
use super::identity::newcomer;
use super::menu::{Access, Menu, Outcome, Page};
use super::screen::{Destination, Screen, ScreenEvent, ScreenName, Transition};
use crate::client::{Player, RuleSet, what_is_gone};
use crate::config::{SavedOptions, SavedSiege, SiegeSeat};
use crate::content::descriptions::stage_name;
use crate::input::Device;
use crate::scene::Presenter;
use crate::ui::widgets::{Canvas, MenuView, Row, menu};

/// Keeps the file in step with a siege that is played at this machine alone.
pub(super) struct SiegeKeeper {
    rules_name: String,
    pub sets_records: bool,
    /// The time of the waves that were won before it was taken up again, if it was.
    pub earlier_ticks: Option<u32>,
    /// Whether the file holds this siege. One that is lost at once leaves the one before it there.
    is_saved: bool,
}

impl SiegeKeeper {
    /// For a match that begins under `set`, if it is a siege.
    pub(super) fn of(set: &RuleSet) -> Option<Self> {
        let sets_records = set.rules.options().wave? == 1 && !set.is_changed_by_packs();
        Some(Self { rules_name: set.name.clone(), sets_records, earlier_ticks: None, is_saved: false })
    }

    /// Starts the saved siege at its next wave, or says why it cannot.
    pub(super) fn resume(cx: &mut Context, people: Vec<Player>) -> Result<Self, String> {
        let saved = cx.user.siege.value.run.clone().ok_or("No siege is saved.")?;
        let index = cx.setup.offered.iter().position(|set| set.name == saved.rules && set.rules.is_siege());
        let index = index.ok_or_else(|| format!("The saved siege needs the rule set {:?}.", saved.rules))?;
        let set = &cx.setup.offered[index];
        let rules = rules_of(&saved, &set.packed.rules).map_err(|cause| format!("The saved siege {cause}"))?;
        let sets_records = saved.sets_records && !set.is_changed_by_packs();
        cx.setup.pick_rules(index, &mut cx.user.match_choices.value);
        let players = seat(cx, &saved.seats, people);
        cx.client.start_match(rules, players, saved.seed.cast_unsigned());
        Ok(Self { rules_name: saved.rules, sets_records, earlier_ticks: Some(saved.ticks), is_saved: true })
    }

    /// Call it on the tick on which a wave ends.
    pub(super) fn after_wave(&mut self, cx: &mut Context) {
        let view = cx.view();
        let progress = &view.snapshot.progress;
        if !matches!(progress.phase, Phase::RoundOver { winner: Some(_) }) || progress.round >= progress.rounds {
            cx.user.siege.value.run.take_if(|_| self.is_saved);
            return;
        }
        let saved_seat = |(index, seat): (usize, &Seat)| SiegeSeat {
            name: seat.name.clone(),
            bot: seat.bot_level().filter(|_| seat.controller != Controller::StandIn),
            handicap: seat.handicap,
            savings: Savings::of(view.rules, view.snapshot, index),
        };
        let mut in_force = view.rules.options();
        (in_force.wave, in_force.stage) = (None, None);
        let mut options = SavedOptions::default();
        options.merge(&in_force);
        let ticks = cx.client.host.world().round_lengths().iter().sum::<u32>();
        let saved = SavedSiege {
            rules: self.rules_name.clone(),
            seed: cx.client.host.seed().cast_signed(),
            wave: progress.round + 1,
            ticks: ticks.saturating_add(self.earlier_ticks.unwrap_or(0)),
            sets_records: self.sets_records,
            options,
            seats: view.seats.iter().enumerate().map(saved_seat).collect(),
        };
        cx.user.siege.value.run = Some(saved);
        self.is_saved = true;
    }
}

/// The error goes on from "The saved siege".
fn rules_of(saved: &SavedSiege, base: &Rules) -> Result<Rules, String> {
    let savings = Vec::from_iter(saved.seats.iter().map(|seat| seat.savings.clone()));
    let layered = base.with_layers(&[Savings::layer(&savings)], &mut |_, name| Err(format!("there is no {name}")));
    let mut rules = layered.map_err(|faults| what_is_gone(&savings, base, &faults))?;
    let mut due = Options::default();
    due.wave = Some(saved.wave);
    // A ban of what has gone since does no harm.
    for option in saved.options.each().into_iter().map(|(_, option)| option).chain([due]) {
        rules = rules.clone().with(&option).unwrap_or(rules);
    }
    if rules.options().wave != Some(saved.wave) {
        return Err(format!("is at wave {}, which these rules do not have.", saved.wave));
    }
    Ok(rules)
}

/// Each of `people` has the seat with their name, or else a free one. The other people's seats wait for them.
fn seat(cx: &Context, saved: &[SiegeSeat], people: Vec<Player>) -> Vec<Player> {
    let awaited = |saved: &SiegeSeat| {
        let mut player = Player::from(Seat::new(saved.bot.map_or(Controller::Absent, Controller::Bot), &saved.name));
        if let Some((rival, level)) = player.seat.rival().zip(saved.bot) {
            player.seat = Seat::of_rival(rival, level);
        } else if let Some(profile) = cx.user.profiles.value.find(&saved.name) {
            player.set_profile(profile.clone());
        }
        player
    };
    let mut players = Vec::from_iter(saved.iter().map(awaited));
    for person in people {
        let is_free = |player: &Player| player.seat.controller == Controller::Absent;
        let own = players.iter().position(|player| is_free(player) && player.seat.name == person.seat.name);
        let index = own.or(players.iter().position(is_free)).unwrap_or(0);
        players[index] = person;
    }
    for (player, saved) in players.iter_mut().zip(saved) {
        player.seat.handicap = saved.handicap;
    }
    players
}

/// Asks whether to go on with the saved siege or to begin another.
pub(super) struct SavedSiegeScreen(Menu);

impl SavedSiegeScreen {
    pub(super) fn new(cx: &Context) -> Self {
        Self(Menu::new(SavedSiegePage, cx.last_device, Access::Anyone))
    }
}

impl Screen for SavedSiegeScreen {
    fn name(&self) -> ScreenName {
        ScreenName::SavedSiege
    }

    fn handle(&mut self, cx: &mut Context, event: &ScreenEvent) -> Option<Transition> {
        self.0.handle(cx, event)
    }

    fn draw(&self, canvas: &Canvas, cx: &Context, _: &Presenter) {
        canvas.shade(190, 110);
        menu::panel(canvas, &self.0.view(cx), canvas.safe_area());
    }

    fn menus(&self, cx: &Context) -> Vec<(Device, MenuView)> {
        vec![self.0.listing(cx)]
    }
}

struct SavedSiegePage;

impl Page for SavedSiegePage {
    type Action = Destination;

    fn title(&self, cx: &Context, _: Device) -> String {
        stage_name(cx.user.siege.value.run.as_ref().map_or("siege", |saved| saved.rules.as_str()))
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<Destination>> {
        let go_on = cx.user.siege.value.run.as_ref().map(|saved| {
            let names = Vec::from_iter(saved.seats.iter().map(|seat| seat.name.as_str())).join(", ");
            let difficulty = saved.options.each().into_iter().find_map(|(_, option)| option.difficulty);
            let difficulty = difficulty.map(|level| format!("{level:?}. ")).unwrap_or_default();
            Row::button(format!("Continue at wave {}", saved.wave), Destination::SavedSiege)
                .help(format!("{difficulty}{names}, with their spells, items and gold."))
        });
        let anew = Row::button("New siege", Destination::Lobby).help("It replaces the saved one once a wave is won.");
        go_on.into_iter().chain([anew]).collect()
    }

    fn apply(&mut self, destination: Destination, cx: &mut Context, _: Device) -> Outcome {
        cx.setup.pick_kind(true, &mut cx.user.match_choices.value);
        Outcome::Leave(Transition::Go(destination, vec![newcomer(cx, cx.last_device, &[])]))
    }
}
