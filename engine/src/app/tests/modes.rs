//! Each mode's HUD and ending, and pickups. `SCREENS=DIR cargo test modes::` also saves what they look at.

use cinderlock_game::sim::Event;
use cinderlock_game::{GameMode, Growth, Level, Options, Phase, PickupKind, Rules, Variant};
use cinderlock_session::{Controller, Seat};
use egui::{Pos2, Rect, vec2};

use super::couch::*;
use super::screens::Studio;
use crate::client::{Herald, RuleSet, View};
use crate::input::{Action, Device, Key};
use crate::screens::{Destination, ScreenName};

const SMALL: [u32; 2] = [640, 480];

/// A match in which a stand-in plays for the first person, so that there is something to see.
struct Watch {
    couch: Couch,
    herald: Herald,
    device: Device,
}

impl Watch {
    fn new(rules: Rules, device: Device, bots: usize, set: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options::default();
        (options.growth, options.rounds, options.stage) = (Some(Growth::Random), Some(2), Some("rings".into()));
        set(&mut options);
        let mut couch = Couch::in_lobby([device]);
        let setup = &mut couch.stack.cx.setup;
        setup.chosen = RuleSet::new("test", rules.with(&options).unwrap(), &setup.packs);
        (setup.bots, setup.bots_fill) = (vec![Seat::bot(Level::Normal); bots], false);
        couch.go(Destination::Match);
        Self { couch, herald: Herald::default(), device }
    }

    fn of(mode: GameMode, bots: usize) -> Self {
        Self::new(Rules::party(), PAD, bots, |options| options.mode = Some(mode))
    }

    /// Returns whether `is_there` came true before the match ended.
    fn reaches(&mut self, is_there: impl Fn(&View, &Herald) -> bool) -> bool {
        self.couch.stack.cx.client.hand_over(0, Controller::StandIn);
        while !is_there(&self.couch.live(), &self.herald) && self.couch.screen() != ScreenName::Podium {
            self.couch.stack.update(FRAME, |view| _ = self.herald.observe(view));
        }
        self.couch.stack.cx.client.give_to_device(0, self.device);
        self.couch.screen() != ScreenName::Podium
    }

    #[track_caller]
    fn until(&mut self, is_there: impl Fn(&View, &Herald) -> bool) {
        assert!(self.reaches(is_there), "the match ended first");
    }

    /// All that is written on the screen, none of which may be clipped, overlapping or too small.
    #[track_caller]
    fn read(&mut self, studio: &mut Studio, name: &str) -> String {
        std::mem::swap(&mut studio.app.presenter.herald, &mut self.herald);
        let faults = studio.faults(name, &mut self.couch.stack);
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(SMALL[0] as f32, SMALL[1] as f32));
        let texts = studio.with(&mut self.couch.stack, SMALL, |studio| studio.texts(screen));
        std::mem::swap(&mut studio.app.presenter.herald, &mut self.herald);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        Vec::from_iter(texts.into_iter().map(|(words, ..)| words)).join(" | ")
    }

    #[track_caller]
    fn expect(&mut self, studio: &mut Studio, name: &str, any_of: &[&str]) {
        let written = self.read(studio, name);
        assert!(any_of.iter().any(|words| written.contains(words)), "{name} lacks {any_of:?}: {written}");
    }
}

fn at_age(ticks: u32) -> impl Fn(&View, &Herald) -> bool {
    move |view, _| view.snapshot.progress.phase == Phase::Fighting && view.snapshot.round_age() >= ticks
}

fn is_round_over(view: &View, _: &Herald) -> bool {
    matches!(view.snapshot.progress.phase, Phase::RoundOver { .. })
}

#[test]
fn each_mode_says_what_to_do_how_it_stands_and_how_it_ended() {
    let mut studio = Studio::new();
    let modes: [(GameMode, &str, &[&str], &[&str]); 6] = [
        (GameMode::Rounds, "last one standing", &["Round 1 of 2"], &["takes the round"]),
        (GameMode::Shuffle, "points of your own", &["vs", "Round 1"], &["take the round", "takes the round"]),
        (GameMode::Deathmatch, "most kills", &["Kills"], &["Time is up"]),
        (GameMode::Avatar, "is the giant", &["next giant"], &["giant falls", "giant wins"]),
        (GameMode::King, "Guard your king", &["Player 1", "Fallen"], &["Long live", "avenged"]),
        (GameMode::Hill, "Hold the circle", &["hill", "Contested"], &["seconds", "A draw"]),
    ];
    for (mode, goal, standing, ending) in modes {
        for bots in [3, 11] {
            let mut watch = Watch::of(mode, bots);
            let name = |moment: &str| format!("{}-{}-{moment}", mode.key(), bots + 1);
            watch.until(at_age(60));
            watch.expect(&mut studio, &name("opening"), &[goal]);
            watch.until(at_age(900));
            watch.expect(&mut studio, &name("fight"), standing);
            watch.until(is_round_over);
            watch.expect(&mut studio, &name("end"), ending);
            watch.couch.wait_for(ScreenName::Scores);
            watch.couch.wait(0.9);
            watch.expect(&mut studio, &name("scores"), ending);
        }
    }
}

#[test]
fn the_opening_names_the_variants_and_stays_at_the_top_once_its_banner_has_gone() {
    let mut watch = Watch::new(Rules::party(), PAD, 3, |options| {
        (options.mode, options.variants) = (Some(GameMode::Hill), Some(Variant::ALL.into()));
    });
    watch.until(at_age(260));
    let written = watch.read(&mut Studio::new(), "variants");
    assert!(["Hold the circle", "Ice", "Mirror"].iter().all(|words| written.contains(words)), "{written}");
}

#[test]
fn where_the_dead_return_nothing_is_hurried_and_the_round_ends_with_no_kill_cam() {
    let mut watch = Watch::of(GameMode::Deathmatch, 5);
    watch.until(|view, _| view.snapshot.contest.returns_at[0].is_some());
    let tick = watch.couch.live().snapshot.tick;
    watch.couch.wait(0.5);
    assert_eq!(watch.couch.live().snapshot.tick, tick + 50);
    watch.expect(&mut Studio::new(), "back-in", &["Back in"]);
    watch.until(is_round_over);
    while watch.couch.screen() == ScreenName::Match {
        watch.couch.wait(FRAME);
    }
    assert_eq!(watch.couch.screen(), ScreenName::Scores);
}

#[test]
fn a_call_out_a_kings_fall_and_a_highlight_are_all_told() {
    let (mut studio, mut watch) = (Studio::new(), Watch::of(GameMode::King, 5));
    let is_settled = |view: &View, herald: &Herald, feat| {
        herald.call_out(view).is_some_and(|call_out| call_out.feat == feat && call_out.age > 30.0)
    };
    watch.until(|view, herald| is_settled(view, herald, cinderlock_game::Feat::Regicide));
    watch.expect(&mut studio, "call-out-king", &["The king has fallen!"]);
    watch.couch.wait_for(ScreenName::Highlights);
    for (nth, rank) in ["Moment no. 3", "Moment no. 2", "Best moment"].into_iter().enumerate() {
        watch.couch.wait(1.3);
        watch.expect(&mut studio, &format!("highlight-{nth}"), &[rank]);
        watch.couch.confirm(PAD);
    }
}

fn party_with(table: &str) -> Rules {
    Rules::parse(&format!("version = 1\nextends = 'party'\n{table}")).unwrap()
}

#[test]
fn sudden_death_has_a_banner_and_then_a_sign() {
    let mut studio = Studio::new();
    let mut watch = Watch::new(party_with("sudden_death.after = 7"), PAD, 3, |_| {});
    watch.until(at_age(760));
    watch.expect(&mut studio, "sudden-death", &["throws further"]);
    watch.until(at_age(1000));
    let written = watch.read(&mut studio, "sudden-death-sign");
    assert!(written.contains("Sudden death") && !written.contains("throws further"), "{written}");
}

#[test]
fn a_deciding_round_names_the_tied() {
    let rules = party_with("score = { kill = 0, assist = 0, round = 1 }");
    let mut watch = Watch::new(rules, PAD, 6, |_| {});
    watch.until(|view, herald| view.snapshot.contest.is_deciding() && at_age(60)(view, herald));
    let view = watch.couch.live();
    let tied = Vec::from_iter(view.teams().map(|seat| view.name(seat))).join(" and ");
    let words = format!("{tied} are tied: the last standing wins, and the rest sit out");
    watch.expect(&mut Studio::new(), "deciding", &[&words]);
}

#[test]
fn classic_always_has_a_clock_for_the_floor_and_party_only_when_it_is_near() {
    let mut studio = Studio::new();
    let mut classic = Watch::new(Rules::classic(), PAD, 3, |options| options.stage = None);
    classic.until(at_age(1000));
    classic.expect(&mut studio, "classic-clock", &["Shrinks | 2:50"]);

    let mut party = Watch::new(party_with("arena.shrink_after = 12"), PAD, 3, |_| {});
    party.until(at_age(600));
    assert!(!party.read(&mut studio, "party-no-clock").contains("hrinks"));
    party.until(at_age(900));
    party.expect(&mut studio, "party-clock", &["shrinks in 3"]);
}

#[test]
fn a_borrowed_spell_is_named_shows_on_the_card_and_is_cast_with_its_slots_button() {
    let mut studio = Studio::new();
    for device in [PAD, KEYS] {
        let rules = party_with("pickups = { kinds = ['borrow'], interval = 3 }");
        let mut watch =
            Watch::new(rules, device, 1, |options| (options.growth, options.rounds) = (Some(Growth::None), Some(9)));
        watch.until(|view, herald| herald.gift(view, 0).is_some_and(|gift| gift == (PickupKind::Borrow, 20)));
        let slot = watch.couch.warlock(0).borrowed_slot().unwrap();
        let spell = watch.couch.live().known(0, slot).unwrap().spell;
        let name = format!("Borrowed {}", watch.couch.live().spell_name(spell));
        watch.expect(&mut studio, "borrowed", &[&name]);

        let couch = &mut watch.couch;
        let controls = &couch.local(0).controls;
        let (scheme, key) =
            (controls.scheme(device), controls.key(controls.scheme(device), Action::cast(slot)).unwrap());
        while couch.warlock(0).cooldown(slot, couch.live().snapshot.tick) > 0 || couch.warlock(0).casting.is_some() {
            couch.wait(FRAME);
        }
        couch.events.clear();
        couch.point(glam::Vec2::ZERO);
        couch.tap(device, &[key, Key::LeftClick][..1 + usize::from(scheme.casts_by_click())]);
        couch.wait(0.6);
        let is_cast = |event: &Event| *event == Event::CastBegin { warlock: 0, spell };
        assert!(couch.events.iter().any(is_cast), "{device:?}: {name}");
    }
}
