//! Our own effects for a model's events, for when Warcraft III's tables of them are not at hand.
//!
//! Most ids spell out what they are: `HBL0` is human blood, large, and `FPR1` a footprint of a paw, right, large.

/// A built-in model to play once at an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StockEvent {
    /// The model's name, for [`file`](crate::file). Its texture is built in too.
    pub model: &'static str,
    /// Whether it belongs at the height of the ground, and not at that of the event's node.
    pub lies_on_ground: bool,
}

/// The effect for the event object with this name, such as `SPLxHBL0`, in any letter case.
///
/// Every `SPL`, `FPT`, `UBR` and `SPN` event with an id has one, and no other has.
pub fn stock_event(event_name: &str) -> Option<StockEvent> {
    let letters = event_name.trim().chars().map(|letter| u8::try_from(letter.to_ascii_uppercase()).unwrap_or(b'?'));
    let letters = Vec::from_iter(letters.take(8));
    let id = letters.get(4..).filter(|id| !id.is_empty())?;
    let id: [u8; 4] = std::array::from_fn(|index| id.get(index).copied().unwrap_or(b' '));
    let (effect, lies_on_ground) = match (&letters[..3], &id) {
        // Footprints and splats share one table, so either kind of event can name either.
        (b"SPL" | b"FPT", [b'W', ..] | [b'H' | b'O' | b'U' | b'E' | b'D', b'B', ..]) => (stain(id), true),
        (b"FPT", _) | (b"SPL", [b'F', ..]) => (footprint(id), true),
        (b"SPL", _) => (stain(id), true),
        (b"UBR", _) => (ground_mark(id), true),
        (b"SPN", [b'I', b'F', b'P', foot]) => (glowing_step(*foot).into(), true),
        (b"SPN", _) => (spawn(id), false),
        _ => return None,
    };
    let model = cinderlock_assets_models::BAKED.get_file(format!("event-{effect}.mdx"))?.path().to_str()?;
    Some(StockEvent { model, lies_on_ground })
}

fn size(is_large: bool) -> &'static str {
    if is_large { "large" } else { "small" }
}

/// The letters are for orcs, the undead, demons and night elves.
fn blood_colour(race: u8) -> &'static str {
    match race {
        b'O' => "dark",
        b'U' => "bile",
        b'D' => "green",
        b'E' | b'N' => "violet",
        _ => "red",
    }
}

/// A race and `B`, or `W` for water and a race; then a size and a variant.
fn stain([first, second, size_letter, variant]: [u8; 4]) -> String {
    let size = size(size_letter == b'L');
    match [first, second] {
        [b'W', b'S'] => format!("ripple-{size}"),
        [b'W', race] | [race, _] => format!("blood-{}-{size}-{}", blood_colour(race), variant % 2),
    }
}

/// `F` and a kind of foot; then a side and a digit, or a size and a side.
fn footprint([_, foot, third, fourth]: [u8; 4]) -> String {
    let has_size_letter = matches!(fourth, b'L' | b'R');
    let shape = match foot {
        b'S' if has_size_letter => "trail",
        b'D' => "trail",
        b'A' | b'T' | b'S' => "bare",
        b'P' => "paw",
        b'H' => "hoof",
        b'C' => "cloven",
        b'F' => "flame",
        b'L' | b'M' | b'K' | b'R' => "claw",
        b'W' => "wheel",
        _ => "boot",
    };
    let (side, is_large) = match (foot, fourth) {
        _ if has_size_letter => (fourth, third == b'L'),
        // Boots and cloven hooves have a second small size, and roots count from large to small.
        (b'B' | b'C', b'2') | (b'R', b'1') => (third, false),
        (b'R', _) => (third, true),
        _ => (third, matches!(fourth, b'1'..=b'9')),
    };
    format!("print-{shape}-{}-{}", size(is_large), if side == b'R' { "right" } else { "left" })
}

fn glowing_step(foot: u8) -> &'static str {
    match foot {
        b'W' => "ripple-small",
        b'1' => "print-flame-small-right",
        _ => "print-flame-small-left",
    }
}

fn ground_mark(id: [u8; 4]) -> String {
    match &id {
        b"THND" => "cracks".into(),
        b"HCRT" => "crater-small".into(),
        // Teleports.
        b"HMTP" | b"SCTP" | b"AMRC" => "runes-blue".into(),
        // Dark rites and gates.
        b"DRKC" | b"NDGS" | b"UDSU" | [b'D', b'P', ..] => "runes-violet".into(),
        // Pillars of flame.
        [b'H', b'F', b'S', _] => "embers".into(),
        // A destroyed building: `D`, a race and a size.
        b"DNCS" | [b'D', _, b'S', _] => "scorch-large".into(),
        [b'D', _, b'M' | b'L', _] => "crater-large".into(),
        // The trodden ground under a building, or round a burrow.
        b"LSDS" | b"USBR" | b"CLTS" | [_, b'S', b'M', _] => "dirt-small".into(),
        b"HTOW" | b"HCAS" | b"NGOL" | [b'L', b'S', b'D', _] | [_, b'M' | b'L', ..] => "dirt-large".into(),
        _ => "scorch-small".into(),
    }
}

fn spawn(id: [u8; 4]) -> String {
    match &id {
        [b'U' | b'D', b'D', b'I', b'S'] => "dissipate-dark".into(),
        [_, b'D', b'I', b'S'] => "dissipate-light".into(),
        // Stone creatures that break.
        b"GCBL" | b"UBSC" | b"UBCC" => "rubble".into(),
        b"DNBL" | b"DNAM" | b"DUME" | b"PBSX" | [b'I', b'N', b'F', _] => "explosion-large".into(),
        b"DNAS" | b"DUSM" | b"TOBO" | b"FRBS" => "explosion-small".into(),
        b"HFSS" | b"PEFI" | b"FTSO" => "flames".into(),
        b"GDCR" => "sparkle".into(),
        b"DNBD" => "spray-water-large".into(),
        b"OKBP" | b"UEGG" => "spray-bile-large".into(),
        b"DART" => "spray-red-large".into(),
        // Blood whose first letter is not its race.
        b"HBNE" | b"DBCR" => "spray-bile-small".into(),
        b"NBVW" | b"DBPB" | b"DBBM" => "spray-red-small".into(),
        [race, b'B', size_letter, _] => format!("spray-{}-{}", blood_colour(*race), size(*size_letter == b'L')),
        // Other ids in `D` are deaths, mostly of buildings.
        [b'D', ..] => "explosion-small".into(),
        _ => "dust".into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn an_id_gets_the_effect_that_it_spells() {
        for (name, effect, lies_on_ground) in [
            ("SPLxHBS0", "blood-red-small-0", true),
            ("splaebl3", "blood-violet-large-1", true),
            ("SPLxWOL1", "blood-dark-large-1", true),
            ("FPTxWSS0", "ripple-small", true),
            ("FPTxFBL1 02", "print-boot-large-left", true),
            ("FPTxFBR2", "print-boot-small-right", true),
            ("SPLxFHR0", "print-hoof-small-right", true),
            ("FPTxFSLR", "print-trail-large-right", true),
            ("FPTxFSL0", "print-bare-small-left", true),
            ("UBRxDHMB", "crater-large", true),
            ("UBRéTHND", "cracks", true),
            ("SPNxUDIS", "dissipate-dark", false),
            ("SPNxNBAR", "spray-violet-small", false),
            ("SPNxDNBL", "explosion-large", false),
            ("SPNxIFP1", "print-flame-small-right", true),
        ] {
            let event = stock_event(name).expect(name);
            assert_eq!((event.model, event.lies_on_ground), (format!("event-{effect}.mdx").as_str(), lies_on_ground));
        }
        assert_eq!(["SNDxAHEA", "SPLx", "SP", "", "Point001"].map(stock_event), [None; 5]);
    }

    #[test]
    fn every_id_has_a_model_and_every_model_has_an_id() {
        let mut names = Vec::from_iter(
            [
                "UBRxTHND", "UBRxHCRT", "UBRxHMTP", "SPNxUDIS", "SPNxHDIS", "SPNxGCBL", "SPNxDNBL", "SPNxHFSS",
                "SPNxGDCR",
            ]
            .map(String::from),
        );
        names.extend(["SPNxDNBD", "SPLxé", "FPTx?", "UBRx1", "SPNx-"].map(String::from));
        for kind in ["SPL", "FPT", "UBR", "SPN"] {
            for (first, second) in "DEFHOUWZ".chars().flat_map(|first| ('A'..='Z').map(move |second| (first, second))) {
                let ends = ["L0", "L1", "R0", "R1", "S0", "S1", "SL", "SR", "LL", "LR", "MA"];
                names.extend(ends.map(|end| format!("{kind}x{first}{second}{end}")));
            }
        }
        let used = BTreeSet::from_iter(names.iter().map(|name| stock_event(name).expect(name).model));
        let baked = cinderlock_assets_models::BAKED.files().filter_map(|file| file.path().to_str());
        assert_eq!(used, baked.filter(|name| name.starts_with("event-")).collect());
    }
}
