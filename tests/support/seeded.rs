//! Property tests try the same cases in every run. `PROPTEST_CASES` asks for more.

use proptest::test_runner::{Config, RngSeed};

pub fn cases(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
