//! The pages of the online game in hand: its invite, its machines, and what its host may do.

use cinderlock_session::online::{Guest, MemberId};
use cinderlock_session::{Emote, MatchSource};

use crate::gfx::PlatformRequest;
use crate::input::{Device, Shortcut};
use crate::screens::context::Context;
use crate::screens::menu::{Outcome, Page};
use crate::screens::screen::{Destination, Transition};
use crate::ui::hud::online::{EMOTES, emote_words};
use crate::ui::widgets::{Row, RowValue};

pub(in crate::screens) struct GamePage;

pub(in crate::screens) enum GameAction {
    CopyCode,
    CopyInvite,
    Machines,
    Say,
    List(bool),
    Lock(bool),
    Leave,
}

impl Page for GamePage {
    type Action = GameAction;

    const SHORTCUT: Option<Shortcut> = Some(Shortcut::ONLINE);

    fn title(&self, cx: &Context, _: Device) -> String {
        if cx.client.is_in_charge() { "You are hosting" } else { "Online" }.into()
    }

    fn rows(&self, cx: &Context, owner: Device) -> Vec<Row<GameAction>> {
        let Some(guest) = cx.guest() else { return Vec::new() };
        let room = guest.room();
        let mut rows = vec![
            Row::button("Copy the invite", GameAction::CopyInvite)
                .help("Paste it into a chat. Whoever has it can join."),
            Row::button(format!("Copy the code, {}", room.secret.code), GameAction::CopyCode)
                .help("It is short enough to read aloud. Whoever has it can join."),
            Row::button("Who is here", GameAction::Machines).help("Each machine's ping. The host can remove one."),
        ];
        if cx.seat_of(owner).is_some() {
            rows.push(Row::button("Quick chat", GameAction::Say));
        }
        if guest.is_host() {
            rows.extend([
                Row::toggle("Open to this network", room.is_listed)
                    .map(GameAction::List)
                    .help("Anyone on your LAN finds the game in their list, and needs no code."),
                Row::toggle("Locked to newcomers", room.is_locked)
                    .map(GameAction::Lock)
                    .help("Nobody new gets in. Those who drop out can still come back."),
            ]);
        }
        let leave = Row::button("Leave the game", GameAction::Leave).with_value(RowValue::Exit);
        rows.push(leave.help("It goes on without you, even if you host it."));
        rows
    }

    fn apply(&mut self, action: GameAction, cx: &mut Context, _: Device) -> Outcome {
        let Some(online) = &mut cx.client.online else { return Outcome::Back };
        let (text, what) = match action {
            GameAction::CopyCode => (online.guest.room().secret.code.clone(), "code"),
            GameAction::CopyInvite => (online.invite().to_string(), "invite"),
            GameAction::Machines => return Outcome::open(MachinesPage),
            GameAction::Say => return Outcome::open(SayPage),
            GameAction::Leave => return Outcome::Leave(Transition::go(Destination::Title, cx)),
            GameAction::List(is_listed) => {
                online.guest.set_listed(is_listed);
                return Outcome::Stay;
            }
            GameAction::Lock(is_locked) => {
                online.guest.set_locked(is_locked);
                return Outcome::Stay;
            }
        };
        cx.requests.push(PlatformRequest::Copy(text));
        cx.say(format!("The {what} is on the clipboard."));
        Outcome::Stay
    }
}

/// The names of those who play at a machine.
fn names_at(guest: &Guest, member: MemberId) -> String {
    let seats = guest.roster().iter().enumerate();
    let own = seats.filter(|&(seat, _)| guest.owner(seat).is_some_and(|owner| owner.member == member));
    let names: Vec<&str> = own.map(|(_, seat)| seat.name.as_str()).collect();
    match names[..] {
        [] => "A spectator".into(),
        [first, second, _, _, ..] => format!("{first}, {second} and {} more", names.len() - 2),
        _ => names.join(", "),
    }
}

fn can_remove(guest: &Guest, member: MemberId) -> bool {
    guest.is_host() && guest.member() != member
}

struct MachinesPage;

impl Page for MachinesPage {
    type Action = MemberId;

    fn title(&self, _: &Context, _: Device) -> String {
        "Who is here".into()
    }

    fn rows(&self, cx: &Context, _: Device) -> Vec<Row<MemberId>> {
        let Some(guest) = cx.guest() else { return Vec::new() };
        let has_seats =
            |id| (0..guest.roster().len()).any(|seat| guest.owner(seat).is_some_and(|owner| owner.member == id));
        let members = guest.room().members.iter().filter(|member| member.is_present || has_seats(member.id));
        let row = |id: MemberId| {
            let (state, help) = match guest.link(id) {
                _ if guest.room().host == Some(id) => ("host".into(), "The match runs at this machine."),
                Some(link) if link.is_relayed => (
                    format!("{} ms, relayed", link.ping_ms),
                    "It has no direct way to the host, and so goes by a relay.",
                ),
                Some(link) => (format!("{} ms", link.ping_ms), "It has a direct way to the host."),
                None => ("away".into(), "A bot minds its seats until it is back."),
            };
            let offer = if can_remove(guest, id) { " Choose it to remove it." } else { "" };
            Row::button(format!("{}  ·  {state}", names_at(guest, id)), id).help(format!("{help}{offer}"))
        };
        members.map(|member| row(member.id)).collect()
    }

    fn apply(&mut self, member: MemberId, cx: &mut Context, _: Device) -> Outcome {
        if cx.guest().is_some_and(|guest| can_remove(guest, member)) {
            Outcome::open(RemovePage(member))
        } else {
            Outcome::Stay
        }
    }
}

struct RemovePage(MemberId);

impl Page for RemovePage {
    type Action = ();

    fn title(&self, cx: &Context, _: Device) -> String {
        cx.guest().map(|guest| names_at(guest, self.0)).unwrap_or_default()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<()>> {
        let row = Row::button("Remove from the game", ()).with_value(RowValue::Exit);
        vec![row.help("Everyone at that machine is put out, and it cannot join this game again.")]
    }

    fn apply(&mut self, (): (), cx: &mut Context, _: Device) -> Outcome {
        if let Some(guest) = cx.guest_mut() {
            guest.remove(self.0);
        }
        Outcome::Back
    }
}

struct SayPage;

impl Page for SayPage {
    type Action = Emote;

    fn title(&self, _: &Context, _: Device) -> String {
        "Quick chat".into()
    }

    fn rows(&self, _: &Context, _: Device) -> Vec<Row<Emote>> {
        EMOTES.map(|(_, emote)| Row::button(emote_words(emote), emote)).into()
    }

    fn apply(&mut self, emote: Emote, cx: &mut Context, owner: Device) -> Outcome {
        super::emotes::say(cx, owner, emote);
        Outcome::Leave(Transition::Pop)
    }
}
