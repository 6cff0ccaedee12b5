//! The generator: every request that can be met is met exactly, and no other.

use crate::support::seeded;

use pocket_arcade::ber::{
    GenerationRequest, Layout, Map, ProblemKind, ReadOptions, Terrain, generate, generate_with_terrain,
    inject_defect, read, tile,
};
use pocket_arcade::grid::point;
use pocket_arcade::random::Random;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn generate_map([width, height, collectibles, enemies]: [u32; 4], seed: &str) -> Result<Map, String> {
    generate(&GenerationRequest { width, height, collectibles, enemies, seed })
}

fn generate_thirty_maps() -> Vec<Map> {
    (0..30).map(|seed| generate_map([31, 17, 9, 3], &seed.to_string()).unwrap()).collect()
}

fn assert_satisfied(request: [u32; 4], seed: &str) {
    let generated = generate_map(request, seed).unwrap();
    let read = generated.validate(&ReadOptions { strict: true, ..ReadOptions::default() });
    assert_eq!(read.as_ref(), Ok(&generated), "{request:?} {seed}\n{}", generated.text());
    assert_eq!(
        [
            generated.width() as u32,
            generated.height() as u32,
            generated.fish_count(),
            generated.shark_count()
        ],
        request
    );
}

#[test]
fn entities_fit_up_to_interior_area() {
    for (width, height) in (0..12u32).flat_map(|width| (0..12u32).map(move |height| (width, height))) {
        let free_count = (width.saturating_sub(2) * height.saturating_sub(2)).saturating_sub(2);
        for (seed, fish) in (1..=free_count).enumerate() {
            assert_satisfied([width, height, fish, free_count - fish], &seed.to_string());
        }
        assert!(generate_map([width, height, 1, free_count], "").unwrap_err().contains("inside its wall"));
    }
}

#[test]
fn request_without_collectibles_is_rejected() {
    assert!(generate_map([9, 9, 0, 0], "").unwrap_err().contains("at least one collectible"));
}

#[test]
fn oversized_request_is_rejected() {
    assert!(generate_map([8192, 8192, 1, 0], "").unwrap_err().contains("64 MiB"));
    assert!(generate_map([u32::MAX; 4], "").unwrap_err().contains("64 MiB"));
}

#[test]
fn same_seed_gives_same_map() {
    let maps = generate_thirty_maps();
    assert_eq!(generate_map([31, 17, 9, 3], "7").unwrap(), maps[7]);
}

#[test]
fn different_seeds_give_different_maps() {
    let maps = generate_thirty_maps();
    assert_eq!(maps.iter().map(Map::id).collect::<BTreeSet<_>>().len(), maps.len());
}

#[test]
fn seeds_select_every_layout() {
    let maps = generate_thirty_maps();
    // Only caves have thick rock, and only mazes have no square of open water.
    let has_square = |map: &Map, is_wall| {
        let corners = (1..15).flat_map(|y| (1..29).map(move |x| point(x, y)));
        let square = |position| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| map.get(position + point(x, y)) == tile::WALL)
        };
        corners.map(square).any(|walls| walls == [is_wall; 4])
    };
    let layouts: BTreeSet<_> =
        maps.iter().map(|map| [has_square(map, true), has_square(map, false)]).collect();
    assert_eq!(layouts, [[true, true], [false, true], [false, false]].into());
}

proptest! {
    #![proptest_config(seeded::cases(1500))]

    #[test]
    fn feasible_request_is_satisfied(
        width in 3..50u32, height in 5..40u32, tiles_per_entity in 1..40u32, fish: u32, sharks: u32, seed in ".{0,4}",
    ) {
        let entity_count = (((width - 2) * (height - 2) - 2) / tiles_per_entity).max(1);
        let fish = 1 + fish % entity_count;
        assert_satisfied([width, height, fish, sharks % (entity_count - fish + 1)], &seed);
    }
}

const REQUEST: GenerationRequest =
    GenerationRequest { width: 22, height: 12, collectibles: 4, enemies: 1, seed: "reef" };

#[test]
fn wall_density_is_exact_in_every_layout() {
    let border = 2 * 22 + 2 * 10;
    let mut maps = BTreeSet::new();
    for layout in Layout::ALL {
        for percent in [0, 10, 35, 60, 96] {
            let terrain = Terrain { layout: Some(layout), wall_percent: Some(percent) };
            let map = generate_with_terrain(&REQUEST, terrain).unwrap();
            assert_eq!(map.validate(&ReadOptions::default()).as_ref(), Ok(&map));
            assert_eq!(map.find(tile::WALL).count() as u32, border + 2 * percent);
            maps.insert(map.id());
        }
    }
    assert_eq!(maps.len(), 20);
}

#[test]
fn excessive_wall_density_is_rejected() {
    let solid = Terrain { layout: None, wall_percent: Some(97) };
    assert!(generate_with_terrain(&REQUEST, solid).unwrap_err().contains("so many walls"));
}

#[test]
fn injected_defect_causes_only_its_problem_kind() {
    for seed in 0..40 {
        let map = generate_map([12, 7, 2, 0], &seed.to_string()).unwrap();
        for kind in ProblemKind::IN_TEXT {
            let text = inject_defect(&map, kind, &mut Random::new(seed)).unwrap();
            let problems = read(&text, &ReadOptions::default()).unwrap_err().problems;
            assert!(problems.iter().all(|problem| problem.kind == kind), "{text}");
        }
    }
}

#[test]
fn full_map_has_no_space_for_defect() {
    let full = generate_map([5, 3, 1, 0], "").unwrap();
    assert_eq!(inject_defect(&full, ProblemKind::ExitUnreachable, &mut Random::new(0)), None);
}
