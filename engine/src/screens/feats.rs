//! Credits people's careers, and announces the feats that this earns them.

use super::context::{Context, Feedback};
use crate::client::Chronicler;

/// Awards whatever the player called `name` has newly earned, and returns the words for it.
fn award(cx: &mut Context, name: &str) -> Option<String> {
    let feats = cx.user.careers.value.of(name).earn_feats();
    let names = Vec::from_iter(feats.iter().map(|feat| feat.name));
    let rewards = Vec::from_iter(feats.iter().filter_map(|feat| Some(feat.reward?.describe())));
    let unlocked = if rewards.is_empty() { String::new() } else { format!(", and unlocks {}", rewards.join(" and ")) };
    (!feats.is_empty()).then(|| format!("★ {name} earns {}{unlocked}.", names.join(" and ")))
}

/// Those who earn feats at one moment share one notice.
pub(super) fn announce(cx: &mut Context, names: &[String]) {
    let news = Vec::from_iter(names.iter().filter_map(|name| award(cx, name)));
    if !news.is_empty() {
        cx.say(news.join("  "));
        cx.feedback.push(Feedback::Joined);
    }
}

/// Call it after each tick of a match.
pub(super) fn follow_match(chronicler: &mut Chronicler, cx: &mut Context) {
    let view = cx.client.view();
    let mut names = Vec::new();
    for (seat, tally) in chronicler.observe(&view) {
        // Online, the server may have changed a name that two machines brought.
        let name = cx.client.player(seat).seat.name;
        tally.add_to(cx.user.careers.value.of(&name), &view);
        names.push(name);
    }
    announce(cx, &names);
}
