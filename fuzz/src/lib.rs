//! For each parser, inputs to start from and all that the game does with one that it accepts. `scripts/fuzz` runs them.

#[path = "../../mdx/tests/mdx/build.rs"]
#[expect(dead_code, reason = "the seeds need only some of the tests' models")]
mod build;
mod matches;
mod models;
mod recordings;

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
pub const TARGETS: [Target; 7] = [
    Target { name: "mdx", seeds: models::mdx_seeds, exercise: models::model },
    Target { name: "mdl", seeds: models::mdl_seeds, exercise: models::model },
    Target { name: "texture", seeds: models::texture_seeds, exercise: models::texture },
    Target { name: "recording", seeds: recordings::seeds, exercise: recordings::exercise },
    Target { name: "scenario", seeds: matches::scenario_seeds, exercise: matches::scenario },
    Target { name: "rules", seeds: matches::rule_seeds, exercise: matches::rules },
    Target { name: "stage", seeds: matches::stage_seeds, exercise: matches::stage },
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
