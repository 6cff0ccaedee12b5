//! The seeded random number generator.

use pocket_arcade::random::Random;
use std::collections::BTreeMap;

#[test]
fn shuffle_is_uniform() {
    let mut random = Random::new(1);
    let mut counts = BTreeMap::new();
    for _ in 0..6000 {
        let mut items = [1, 2, 3];
        random.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn consecutive_seeds_give_uniform_first_values() {
    let mut counts = [0; 7];
    for seed in 0..7000 {
        counts[(Random::new(seed).range_inclusive(-3, 3) + 3) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn serialization_preserves_64_bit_seed() {
    let mut random = Random::new(u64::MAX - 5);
    random.next_u32();
    let mut loaded: Random = serde_json::from_str(&serde_json::to_string(&random).unwrap()).unwrap();
    assert_eq!(loaded.next_u32(), random.next_u32());
}
