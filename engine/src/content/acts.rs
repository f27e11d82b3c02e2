//! What a warlock can be shown doing, and which of a model's sequences serves for each.

use cinderlock_mdx::Model;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Stand,
    Walk,
    Cast,
    Slide,
    Cheer,
    Die,
    Slam,
    Channel,
    Flail,
    /// It dies in the stage's hazard.
    Plunge,
}

/// A sequence with one of these words in its name serves only if it is asked for, or if the model has nothing else.
const LAST_RESORTS: [&str; 5] = ["death", "decay", "dissipate", "birth", "portrait"];

impl Act {
    /// Every act, in the order of the variants.
    pub(crate) const ALL: [Self; 10] = {
        use Act::*;
        [Stand, Walk, Cast, Slide, Cheer, Die, Slam, Channel, Flail, Plunge]
    };

    /// The names of the sequences to look for, best first.
    fn wanted_names(self) -> &'static [&'static str] {
        match self {
            Self::Stand => &["stand"],
            Self::Walk => &["walk"],
            Self::Cast => &["spell throw", "spell attack", "spell", "attack"],
            Self::Slide => &["stand hit", "stand ready"],
            Self::Cheer => &["stand victory", "spell channel", "stand channel"],
            Self::Die => &["death"],
            Self::Slam => &["spell slam", "attack slam", "spell", "attack"],
            Self::Channel => &["spell channel", "stand channel", "stand ready"],
            Self::Flail => &["flail", "stand hit", "stand ready"],
            Self::Plunge => &["death swim", "death"],
        }
    }

    pub(super) fn verb(self) -> &'static str {
        match self {
            Self::Stand => "stands",
            Self::Walk => "walks",
            Self::Cast => "casts",
            Self::Slide => "slides",
            Self::Cheer => "cheers",
            Self::Die => "dies",
            Self::Slam => "slams",
            Self::Channel => "channels",
            Self::Flail => "flails",
            Self::Plunge => "plunges",
        }
    }

    /// The sequence that serves for this act, and then its variants. An act that has none is played standing.
    ///
    /// The list is empty only for a model with no sequences.
    pub(crate) fn sequences(self, model: &Model) -> Vec<usize> {
        sequences_named(model, self.wanted_names())
    }

    /// The sequence that usually serves for this act.
    pub(crate) fn main_sequence(self, model: &Model) -> Option<usize> {
        self.sequences(model).first().copied()
    }
}

/// The variants of the first of `wanted_names` that the model has, or else of its Stand, or else any one sequence.
pub(super) fn sequences_named(model: &Model, wanted_names: &[&str]) -> Vec<usize> {
    // `Death Spell` is a way to die, and not a spell.
    let suits = |index: usize, wanted: &str| {
        let name = model.sequences[index].name.to_lowercase();
        LAST_RESORTS.iter().all(|word| wanted.contains(word) || !name.contains(word))
    };
    for wanted in wanted_names.iter().chain(Act::Stand.wanted_names()) {
        let variants: Vec<_> =
            model.sequence_variants(wanted).into_iter().filter(|&index| suits(index, wanted)).collect();
        if !variants.is_empty() {
            return variants;
        }
    }
    let mut all = 0..model.sequences.len();
    all.clone().find(|&index| suits(index, "")).or(all.next()).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use cinderlock_mdx::Sequence;

    use super::*;

    fn played_as(names: &[&'static str], act: Act) -> Option<&'static str> {
        let mut model = Model::new("test");
        model.sequences = names.iter().map(|&name| Sequence { name: name.into(), ..Sequence::default() }).collect();
        act.main_sequence(&model).map(|index| names[index])
    }

    #[test]
    fn an_act_falls_back_by_warcrafts_rules() {
        let unit = ["Death Spell", "Stand Alternate", "stand - 1", "Attack Slam", "ATTACK 2", "Walk Swim", "Walk"];
        assert_eq!(played_as(&unit, Act::Cast), Some("ATTACK 2"));
        assert_eq!(played_as(&unit, Act::Walk), Some("Walk"));
        assert_eq!(played_as(&unit, Act::Cheer), Some("stand - 1"));
        assert_eq!(played_as(&unit[..3], Act::Walk), Some("stand - 1"));
        assert_eq!(played_as(&["Birth", "Death", "Idle"], Act::Walk), Some("Idle"));
        assert_eq!(played_as(&["Birth"], Act::Stand), Some("Birth"));
        assert_eq!(played_as(&[], Act::Stand), None);
    }
}
