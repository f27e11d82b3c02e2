//! The HUD and the menus. They are painted with egui's shapes, and use none of its widgets or themes.

mod canvas;
mod card;
pub(crate) mod hud;
mod overlay;
pub(crate) mod screens;

pub(crate) use canvas::Canvas;
pub(crate) use overlay::Overlay;

use crate::session::Player;
use crate::team::TEAMS;

/// People are numbered, and bots go by their colour.
fn name_of(players: &[Player], seat: usize) -> String {
    match players[seat] {
        Player::Bot(_) => TEAMS[seat].name.into(),
        _ => format!("Player {}", number_of(players, seat)),
    }
}

fn number_of(players: &[Player], seat: usize) -> usize {
    players[..=seat].iter().filter(|player| !player.is_bot()).count()
}
