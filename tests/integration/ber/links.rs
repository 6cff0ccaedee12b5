//! Share links: a map comes back whole, and no other link passes for one.

use crate::support::seeded;

use pocket_arcade::ber::link::{self, LinkError};
use pocket_arcade::ber::{self, GenerationRequest, Map, NamedMap, Pack, PackSource, ReadOptions};
use pocket_arcade::games::maze::rules::campaign::LEVELS;
use proptest::prelude::*;

fn generate_map(width: u32, height: u32, seed: &str) -> Map {
    ber::generate(&GenerationRequest { width, height, collectibles: 3, enemies: 1, seed }).unwrap()
}

fn write_level_link(level: usize) -> String {
    link::write(&LEVELS[level].map()).unwrap()
}

#[test]
fn link_encodes_read_options() {
    let options = ReadOptions { enemies: "M".into(), open_exit: true, ..ReadOptions::default() };
    let map = ber::read("111111\n1PEMC1\n111111", &options).unwrap();
    let link = link::write(&map).unwrap();
    // Released links must keep working.
    assert_eq!(link, "map/6x3-open/fvb/6392c2d5");
    assert_eq!(link::read(&link), Ok(map));
}

#[test]
fn truncated_link_is_rejected() {
    let link = write_level_link(29);
    for length in 0..link.len() {
        assert_eq!(link::read(&link[..length]), Err(LinkError::Corrupt));
    }
}

#[test]
fn oversized_map_has_no_link() {
    assert!(link::write(&generate_map(300, 300, "fits")).is_some());
    assert_eq!(link::write(&generate_map(500, 500, "does not")), None);
}

#[test]
fn overlong_link_is_rejected() {
    assert_eq!(
        link::read(&link::append_checksum(&format!("map/9x9/{}", "A".repeat(link::MAX_LINK_CHARS)))),
        Err(LinkError::TooLong)
    );
}

#[test]
fn invalid_size_is_rejected() {
    for size in ["40000x40000", "2147483647x3", "2147483647x2147483647", "-5x-5", "2x9", "x"] {
        assert_eq!(link::read(&link::append_checksum(&format!("map/{size}/AAAA"))), Err(LinkError::Corrupt));
    }
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn map_round_trips(width in 5..40_u32, height in 5..40_u32, seed in "[a-z]{4}") {
        let map = generate_map(width, height, &seed);
        prop_assert_eq!(link::read(&link::write(&map).unwrap()), Ok(map));
    }

    #[test]
    fn modified_link_is_rejected(level in 0..30_usize, offset in 0..999_usize, removed_count in 0..3_usize, replacement in "[A-Za-z0-9/x_é-]{0,3}") {
        let original = write_level_link(level);
        let (mut changed, offset) = (original.clone(), offset % original.len());
        changed.replace_range(offset..original.len().min(offset + removed_count), &replacement);
        prop_assert_eq!(link::read(&changed).is_ok(), changed == original);
    }

    #[test]
    fn link_with_recomputed_checksum_gives_valid_map_or_error(level in 0..30_usize, offset in 0..999_usize, replacement in "[A-Za-z0-9/x_é-]{0,3}") {
        let mut body = write_level_link(level);
        body.truncate(body.rfind('/').unwrap());
        let offset = offset % body.len();
        body.replace_range(offset..=offset, &replacement);
        match link::read(&link::append_checksum(&body)) {
            Ok(map) => {
                let options = ReadOptions { open_exit: map.open_exit(), ..ReadOptions::default() };
                prop_assert!(ber::read(&map.text(), &options).is_ok());
            }
            Err(error) => prop_assert_eq!(error, LinkError::Corrupt),
        }
    }
}

#[test]
fn link_encodes_shoal_rule() {
    for (open_exit, size) in [(false, "map/6x3-shoal/"), (true, "map/6x3-open-shoal/")] {
        let options = ReadOptions { open_exit, shoal: true, ..ReadOptions::default() };
        let map = ber::read("111111\n1P0CE1\n111111", &options).unwrap();
        let link = link::write(&map).unwrap();
        assert!(link.starts_with(size), "{link}");
        assert_ne!(map.id(), map.clone().with_shoal(false).id());
        assert_eq!(link::read(&link), Ok(map));
    }
}

fn create_pack_of_ten() -> Pack {
    let maps = (1..=10).rev().map(|number| NamedMap {
        name: format!("récif/{number}.ber"),
        map: generate_map(40, 22, &number.to_string()).with_shoal(number == 3),
    });
    Pack::new("Zoë's maps. #1", maps.collect(), PackSource::Link)
}

#[test]
fn pack_sorts_maps_by_name() {
    let pack = create_pack_of_ten();
    assert_eq!([&pack.maps[1].name, &pack.maps[9].name], ["récif/2.ber", "récif/10.ber"]);
}

#[test]
fn pack_of_ten_round_trips_as_short_url_safe_link() {
    let pack = create_pack_of_ten();
    let link = link::write_pack(&pack).unwrap();
    assert!(link.len() < 3000, "{}", link.len());
    assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/.-_".contains(&byte)));
    assert_eq!(link::read_pack(&link), Ok(pack));
}

#[test]
fn pack_link_is_not_map_link() {
    let link = link::write_pack(&create_pack_of_ten()).unwrap();
    assert_eq!(link::read(&link), Err(LinkError::Corrupt));
}

#[test]
fn truncated_pack_link_is_rejected() {
    let link = link::write_pack(&create_pack_of_ten()).unwrap();
    for length in 0..link.len() {
        assert_eq!(link::read_pack(&link[..length]), Err(LinkError::Corrupt));
    }
}

#[test]
fn empty_or_oversized_pack_has_no_link() {
    let large = NamedMap { name: "large.ber".into(), map: generate_map(300, 300, "fits") };
    assert_eq!(link::write_pack(&Pack::new("two", vec![large; 2], PackSource::Link)), None);
    assert_eq!(link::write_pack(&Pack::new("none", Vec::new(), PackSource::Link)), None);
}

#[test]
fn malformed_pack_link_is_rejected() {
    for body in ["pack/AA", "pack/AA/", "pack/AA/AA.6x3", "pack/__/AA.6x3-open.fvb", "pack/AA/AA.6x3.fvb"] {
        assert_eq!(link::read_pack(&link::append_checksum(body)), Err(LinkError::Corrupt), "{body}");
    }
}

#[test]
fn natural_order_compares_numbers_by_value() {
    let sorted =
        ["2.ber", "10.ber", "a.ber", "A1.ber", "a02.ber", "a2.ber", "a99999999999999999999999.ber", "B.ber"];
    let mut names = sorted;
    names.reverse();
    names.sort_by(|a, b| ber::natural_order(a, b));
    assert_eq!(names, sorted);
}
