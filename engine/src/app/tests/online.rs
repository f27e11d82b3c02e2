//! Two machines and a fake network between them.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::time::Duration;

use cinderlock_game::{Growth, Options, Phase};
use cinderlock_session::online::fake::{FakeMachine, FakeNetwork};
use cinderlock_session::online::{Credentials, Guest, Impairment, Network, Secret, ServerConfig, SetUp};
use cinderlock_session::{Controller, Emote};
use glam::Vec2;

use super::couch::*;
use crate::client::Dialling;
use crate::content::packs::{PackEntry, PackStack};
use crate::gfx::PlatformRequest;
use crate::input::Key::*;
use crate::input::{Device, InputEvent};
use crate::screens::{ScreenName, newcomer};

const PASS: [u8; 16] = [1; 16];

/// Waiting on either couch lets time pass for both.
pub(super) struct Pair {
    /// The one who joins.
    pub guest: Couch,
    host: Rc<RefCell<Couch>>,
    pub host_wire: FakeMachine,
}

fn dial(couch: &mut Couch, guest: Guest, devices: &[Device]) {
    let mut people = Vec::new();
    for &device in devices {
        people.push(newcomer(&couch.stack.cx, device, &people));
    }
    couch.stack.cx.dialling = Some((Dialling::of(guest), people));
}

impl Pair {
    /// One pad at the host, and these devices at the guest, in the lobby of one round with this `growth`.
    pub(super) fn in_lobby(devices: &[Device], growth: Growth) -> Self {
        let network = FakeNetwork::new(1);
        let host_wire = network.machine(Impairment::default(), 0.0);
        let guest_wire = network.machine("ping=150,jitter=10,loss=5".parse().unwrap(), 0.0);

        let (mut host, mut guest) = (Couch::at_title(), Couch::at_title());
        let mut options = Options::default();
        (options.growth, options.rounds, options.stage) = (Some(growth), Some(1), Some("marble-square".into()));
        host.stack.cx.setup.apply(&options);
        let secret = Secret { code: "7K2M-9QXA-4B0".into(), pass: PASS, lan_pass: [2; 16] };
        let config = ServerConfig::new(host.stack.cx.setup.chosen.rules.clone(), SetUp::default(), secret, 1);
        dial(&mut host, Guest::host(Box::new(host_wire.clone()), config, [1; 16]), &[PAD]);
        dial(
            &mut guest,
            Guest::join(Box::new(guest_wire), host_wire.address(), Credentials::new(Some(PASS), [2; 16])),
            devices,
        );

        let host = Rc::new(RefCell::new(host));
        let other = Rc::clone(&host);
        guest.elsewhere = Box::new(move || {
            network.advance(Duration::from_secs_f64(FRAME));
            other.borrow_mut().wait(FRAME);
        });
        guest.wait(3.0);
        Self { guest, host, host_wire }
    }

    pub(super) fn in_match(devices: &[Device], growth: Growth) -> Self {
        let mut pair = Self::in_lobby(devices, growth);
        pair.ready();
        pair
    }

    pub(super) fn ready(&mut self) {
        self.host().tap(PAD, &[Start]);
        for device in self.guest.devices() {
            self.guest.tap(device, &[if device == KEYS { Enter } else { Start }]);
        }
        self.guest.wait(1.5);
    }

    /// The network stands still while this couch is worked.
    pub(super) fn host(&self) -> RefMut<'_, Couch> {
        self.host.borrow_mut()
    }

    fn screens(&self) -> [ScreenName; 2] {
        [self.host.borrow().screen(), self.guest.screen()]
    }

    /// For what a thread does.
    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if holds(self) {
                return;
            }
            self.guest.wait(0.05);
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it never came to that");
    }
}

fn names(couch: &Couch) -> Vec<String> {
    couch.live().seats.iter().map(|seat| seat.name.clone()).collect()
}

#[test]
fn two_couches_go_through_a_draft_a_kill_cam_the_podium_and_a_rematch_and_both_keep_the_recording() {
    let mut pair = Pair::in_lobby(&[PAD], Growth::Draft);
    let folder = tempfile::tempdir().unwrap();
    let replays = |name| Some(crate::client::ReplayFolder { path: folder.path().join(name), share_mb: 200 });
    pair.host().stack.cx.recorder.replays = replays("host");
    pair.guest.stack.cx.recorder.replays = replays("guest");
    pair.guest.confirm(PADS[1]);
    pair.guest.wait(1.0);
    assert_eq!(names(&pair.guest)[..3], ["Player 1", "Player 2", "Player 3"]);
    assert!(pair.guest.live().seats[3].rival().is_some());
    assert_eq!((names(&pair.host()), pair.guest.devices()), (names(&pair.guest), PADS[..2].into()));

    pair.ready();
    assert_eq!(pair.screens(), [ScreenName::Draft; 2]);
    for screen in
        [ScreenName::Match, ScreenName::KillReplay, ScreenName::Scores, ScreenName::Highlights, ScreenName::Podium]
    {
        pair.guest.wait_for(screen);
    }
    pair.guest.wait(1.0);
    let hash = |couch: &Couch| couch.stack.cx.guest().unwrap().outcome().map(|outcome| outcome.hash);
    let first = hash(&pair.guest).unwrap();
    assert_eq!(hash(&pair.host()), Some(first));
    pair.host().stack.cx.recorder.finish().unwrap();
    pair.guest.stack.cx.recorder.finish().unwrap();
    for machine in ["host", "guest"] {
        let file = folder.path().join(machine).read_dir().unwrap().next().unwrap().unwrap();
        assert_eq!(crate::client::read_recording(&file.path()).unwrap().verify().world.hash(), first);
    }

    pair.guest.choose(PAD, &["Rematch?"]);
    pair.guest.wait(1.0);
    assert_eq!(pair.screens(), [ScreenName::Podium; 2]);
    assert!(pair.host().live().seats[2].ready);
    pair.host().choose(PAD, &["Rematch"]);
    pair.guest.wait(1.5);
    assert_eq!(pair.screens(), [ScreenName::Draft; 2]);
}

#[test]
fn each_machine_has_its_own_highlights_and_a_rematch_does_not_wait_for_them() {
    let mut pair = Pair::in_match(&[PAD], Growth::Random);
    pair.guest.wait_for(ScreenName::Highlights);
    pair.guest.wait(0.3);
    pair.host().tap(PAD, &[East]);
    assert_eq!((pair.host().screen(), pair.guest.screen()), (ScreenName::Podium, ScreenName::Highlights));
    pair.host().choose(PAD, &["Rematch"]);
    pair.guest.wait(1.5);
    assert_eq!(pair.screens(), [ScreenName::Match; 2]);
}

#[test]
fn a_purchase_shows_at_once_and_a_menu_pauses_nobody() {
    let mut pair = Pair::in_match(&[PAD], Growth::Shop);
    let gold = |couch: &Couch| couch.live().snapshot.kits[1].gold;
    let before = gold(&pair.guest);
    pair.guest.key(PAD, South, true);
    pair.guest.wait(2.0 * FRAME);
    assert!(gold(&pair.guest) < before && gold(&pair.host()) == before);
    pair.guest.key(PAD, South, false);
    pair.ready();
    pair.guest.wait_for(ScreenName::Match);
    assert_eq!(gold(&pair.guest), gold(&pair.host()));

    pair.host().tap(PAD, &[Start]);
    let from = pair.host().position(1);
    pair.guest.left(-from.normalize());
    pair.guest.wait(1.5);
    assert!(pair.host().screen() == ScreenName::Paused && pair.host().position(1).distance(from) > 100.0);
    pair.guest.left(Vec2::ZERO);
}

#[test]
fn only_the_host_sets_up_the_match_and_it_can_lock_the_game_and_remove_a_guest() {
    let mut pair = Pair::in_lobby(&[PAD], Growth::Draft);
    pair.guest.tap(PAD, &[West]);
    assert_eq!(pair.guest.screen(), ScreenName::Schools);
    pair.guest.tap(PAD, &[East]);
    pair.host().tap(PAD, &[West]);
    pair.host().choose(PAD, &["Rules", "Bots", "Done"]);
    pair.guest.wait(1.5);
    assert_eq!(pair.guest.live().rules.hash(), pair.host().stack.cx.setup.chosen.rules.hash());
    assert_eq!(
        (&*pair.guest.stack.cx.guest().unwrap().room().set_up.rules_name, names(&pair.guest).len()),
        ("classic", 5)
    );

    pair.host().tap(PAD, &[Select]);
    pair.host().choose(PAD, &["Copy the code", "Locked"]);
    assert!(pair.host().stack.cx.requests.contains(&PlatformRequest::Copy("7K2M-9QXA-4B0".into())));
    pair.guest.wait(1.0);
    assert!(pair.guest.stack.cx.guest().unwrap().room().is_locked);
    pair.host().choose(PAD, &["Who is here", "Player 2", "Remove"]);
    pair.guest.wait(1.0);
    assert_eq!(pair.screens(), [ScreenName::Lobby, ScreenName::Title]);
    assert_eq!(pair.guest.stack.notice(), Some("The host has removed you from the game."));
}

#[test]
fn a_bot_plays_for_a_lost_pad_and_an_emote_is_one_button_and_a_direction() {
    let mut pair = Pair::in_match(&[PAD], Growth::Random);
    pair.guest.tap(PAD, &[Select, Down]);
    pair.guest.wait(0.6);
    assert_eq!(pair.host().live().seats[1].emote, Some(Emote::Oops));
    pair.guest.unplug(PAD);
    pair.guest.wait(1.0);
    assert_eq!(pair.screens(), [ScreenName::Match; 2]);
    assert_eq!(pair.host().live().seats[1].controller, Controller::StandIn);
    pair.guest.confirm(PADS[1]);
    pair.guest.wait(1.0);
    assert_eq!(
        (pair.host().live().seats[1].controller, pair.guest.local(1).device),
        (Controller::Person, Some(PADS[1]))
    );
}

#[test]
fn a_guest_that_takes_over_gets_the_games_set_up_and_has_its_own_back_afterwards() {
    let mut pair = Pair::in_match(&[PAD], Growth::Random);
    let (own, games) = (pair.guest.stack.cx.setup.chosen.rules.hash(), pair.guest.live().rules.hash());
    pair.host_wire.set_cut_off(true);
    pair.guest.wait(1.0);
    assert_eq!(pair.guest.stack.notice(), Some("Waiting for the host…"));
    pair.guest.wait(4.0);
    assert_eq!(
        (pair.guest.screen(), pair.guest.stack.notice()),
        (ScreenName::Match, Some("The host has gone. You host the game now."))
    );

    pair.guest.tap(PAD, &[Start]);
    pair.guest.choose(PAD, &["Back to the lobby"]);
    pair.guest.wait(1.0);
    assert_eq!((pair.guest.screen(), pair.guest.live().rules.hash()), (ScreenName::Lobby, games));
    let remembered = pair.guest.stack.cx.user.match_choices.value.clone();
    pair.guest.tap(PAD, &[West]);
    pair.guest.choose(PAD, &["Bots", "Done"]);
    assert_eq!(pair.guest.stack.cx.user.match_choices.value, remembered);
    pair.guest.tap(PAD, &[East, East, East]);
    assert_eq!((pair.guest.screen(), pair.guest.devices()), (ScreenName::Lobby, vec![PAD]));
    pair.guest.choose(PAD, &["Leave"]);
    assert_eq!((pair.guest.screen(), pair.guest.stack.cx.setup.chosen.rules.hash()), (ScreenName::Title, own));
}

#[test]
fn the_hosts_pack_and_model_reach_the_guests_cache_unless_it_refuses_art() {
    let folder = tempfile::tempdir().unwrap();
    let [pack, model, cache] = ["pack", "mine.mdx", "cache"].map(|name| folder.path().join(name));
    std::fs::create_dir(&pack).unwrap();
    let files = [
        ("pack.toml", "version = 1\nname = 'Haste'"),
        ("rules.toml", "warlock.speed = 300"),
        ("looks.toml", "spells.fireball.name = 'Spark'"),
    ];
    files.into_iter().for_each(|(name, text)| std::fs::write(pack.join(name), text).unwrap());
    std::fs::write(&model, cinderlock_assets::file("warlock-hat.mdx").unwrap()).unwrap();

    let mut pair = Pair::in_lobby(&[PAD], Growth::Draft);
    pair.guest.stack.cx.client.online.as_mut().unwrap().art = crate::client::Art::new(Some(cache.clone()));
    pair.guest.stack.cx.user.settings.value.online_art = false;
    pair.host().stack.cx.setup.use_packs(PackStack::new(vec![PackEntry::open(&pack)]));
    pair.host().stack.cx.edit_profile(0, |profile| profile.model = Some(model));
    pair.until(|pair| {
        let guest = pair.guest.stack.cx.guest().unwrap();
        guest.room().set_up.packs.len() == 1 && guest.owner(0).unwrap().model.is_some()
    });
    pair.guest.wait(3.0);
    assert_eq!(pair.guest.live().rules.hash(), pair.host().stack.cx.setup.chosen.rules.hash());
    assert!(!cache.exists() && pair.guest.local(0).model.is_none());

    pair.guest.stack.cx.user.settings.value.online_art = true;
    pair.until(|pair| {
        pair.guest.local(0).model.is_some() && pair.guest.stack.cx.looks.spell_name("fireball") == "Spark"
    });
    let worn = pair.guest.local(0).model.clone().unwrap();
    assert!(worn.starts_with(&cache) && crate::content::ModelLibrary::default().open(&worn).is_ok());
}

#[test]
fn what_is_no_code_or_invite_is_answered_at_once() {
    let mut couch = Couch::at_title();
    couch.stack.cx.net.options.is_local = true;
    couch.tap(PAD, &[East]);
    couch.choose(PAD, &["Online", "Paste an invite"]);
    assert!(couch.stack.cx.requests.contains(&PlatformRequest::Paste));
    couch.stack.handle_input(InputEvent::Pasted("cinderlock:aeaqe".into()));
    assert!(couch.stack.notice().unwrap().contains("cut short"));
    couch.choose(PAD, &["Join by code"]);
    couch.tap(PAD, &[South, Right, Down, South, South, West, Start]);
    assert_eq!(couch.menu(PAD).prompt.as_deref(), Some("09"));
    assert!(couch.stack.notice().unwrap().contains("11 letters") && couch.stack.cx.dialling.is_none());
}

#[test]
fn a_draft_that_ended_during_an_outage_is_never_on_show_without_its_cards() {
    let mut pair = Pair::in_match(&[PAD], Growth::Draft);
    assert_eq!(pair.screens(), [ScreenName::Draft; 2]);
    // The guest's window stands still, so it takes nothing over.
    while pair.host().screen() == ScreenName::Draft {
        (pair.guest.elsewhere)();
    }
    (0..600).for_each(|_| (pair.guest.elsewhere)());
    for _ in 0..500 {
        pair.guest.wait(FRAME);
        assert_eq!(pair.guest.screen() == ScreenName::Draft, pair.guest.live().snapshot.progress.phase == Phase::Draft);
    }
    assert_eq!(pair.screens(), [ScreenName::Match; 2]);
}

#[test]
fn a_seats_page_stays_with_its_bot_when_guests_take_its_place_and_its_name() {
    let mut pair = Pair::in_lobby(&[PAD], Growth::Draft);
    pair.host().tap(PAD, &[West]);
    let bot = names(&pair.host()).remove(2);
    pair.host().choose(PAD, &["Seats", &bot]);
    pair.guest.confirm(PADS[1]);
    pair.guest.stack.cx.client.edit(1, |seat, _| seat.name.clone_from(&bot));
    pair.guest.wait(1.0);
    let names = names(&pair.host());
    assert_eq!(names[..3], ["Player 1", &bot, "Player 2"]);
    let menu = pair.host().menu(PAD);
    assert!(names[3] != bot && menu.title.starts_with(&names[3]) && menu.selected_row().label == "Rival");
}

#[test]
fn whoever_came_to_watch_takes_no_seat_by_a_press() {
    let mut pair = Pair::in_lobby(&[], Growth::Draft);
    pair.guest.confirm(PAD);
    pair.guest.wait(1.0);
    assert_eq!((pair.guest.screen(), pair.guest.live().headcount()), (ScreenName::Lobby, 1));
}

#[test]
fn no_match_begins_under_the_online_screen() {
    let mut couch = Couch::in_lobby([PAD, PADS[1]]);
    couch.stack.cx.net.options.is_local = true;
    couch.tap(PAD, &[Start]);
    couch.tap(PADS[1], &[Select]);
    couch.wait(12.0);
    assert_eq!(couch.screen(), ScreenName::Online);
}
