//! For each parser, inputs to start from and all that the game does with one that it accepts. `scripts/fuzz` runs them.

mod archives;
#[path = "../../mdx/tests/mdx/build.rs"]
#[expect(dead_code, reason = "the seeds need only some of the tests' models")]
mod build;
#[path = "../../mdx/tests/mdx/event_tables.rs"]
mod event_tables;
mod events;
mod matches;
mod models;
mod online;
mod packs;
mod recordings;
#[path = "../../archive/tests/archive/tvfs_writer.rs"]
#[expect(dead_code, reason = "the seed needs only the directory's bytes")]
mod tvfs_writer;

/// The fuzz target for one file format.
pub struct Target {
    /// The name that `scripts/fuzz` knows it by.
    pub name: &'static str,
    /// Makes the valid inputs that the fuzzer starts from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Parses an input and uses the result. It panics only on a bug, never on bad input.
    pub exercise: fn(&[u8]),
}

/// Every fuzz target.
pub const TARGETS: [Target; 16] = [
    Target { name: "mdx", seeds: models::mdx_seeds, exercise: models::model },
    Target { name: "mdl", seeds: models::mdl_seeds, exercise: models::model },
    Target { name: "texture", seeds: models::texture_seeds, exercise: models::texture },
    Target { name: "slk", seeds: events::seeds, exercise: events::exercise },
    Target { name: "recording", seeds: recordings::seeds, exercise: recordings::exercise },
    Target { name: "scenario", seeds: matches::scenario_seeds, exercise: matches::scenario },
    Target { name: "rules", seeds: matches::rule_seeds, exercise: matches::rules },
    Target { name: "stage", seeds: matches::stage_seeds, exercise: matches::stage },
    Target { name: "pack", seeds: packs::text_seeds, exercise: packs::text },
    Target { name: "pack-zip", seeds: packs::zip_seeds, exercise: packs::zip },
    Target { name: "mpq", seeds: archives::mpq_seeds, exercise: archives::mpq },
    Target { name: "tvfs", seeds: archives::tvfs_seeds, exercise: archives::tvfs },
    Target { name: "to-host", seeds: online::to_host_seeds, exercise: online::to_host },
    Target { name: "to-guest", seeds: online::to_guest_seeds, exercise: online::to_guest },
    Target { name: "world", seeds: online::world_seeds, exercise: online::world },
    Target { name: "snapshots", seeds: online::snapshot_seeds, exercise: online::snapshots },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_seed_with_a_few_bytes_changed_causes_a_panic() {
        let mut random = fastrand::Rng::with_seed(1);
        for target in TARGETS {
            for mut bytes in (target.seeds)().into_iter().cycle().take(60) {
                for _ in 0..random.u8(..3) {
                    let [from, to] = [(); 2].map(|()| random.usize(..bytes.len()));
                    bytes[to] = bytes[from];
                }
                (target.exercise)(&bytes);
            }
        }
    }
}
