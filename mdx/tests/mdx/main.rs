//! Tests of the public interface. They build their own models, and so need no files.

mod binary;
mod build;
mod converting;
mod emitters;
mod event_tables;
mod events;
mod extras;
mod jpeg;
mod posing;
mod text;
mod textures;

use proptest::test_runner::{Config, RngSeed};

fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
