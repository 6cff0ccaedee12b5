//! tests/fixtures/links.json holds links that a release wrote, each with its expected meaning.

use super::fixtures::read_json;
use crate::support::*;
use pocket_arcade::ber::Map;
use pocket_arcade::challenge::Rival;

use pocket_arcade::route::GameRoute;
use serde_json::{Value, json};

fn describe_map(map: &Map) -> Value {
    json!({ "text": map.text(), "open_exit": map.open_exit(), "shoal": map.shoal() })
}

fn describe_rival(Rival { name, date, rules_version, result, result_text }: &Rival) -> Value {
    let trace = result.trace.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    json!({ "name": name, "date": date.to_string(), "rules": rules_version, "rank": result.rank, "text": result_text, "trace": trace })
}

pub fn describe_link(link: &str) -> Value {
    match Route::from_url_fragment(link).unwrap() {
        Route::Today(date) => json!({ "today": date.map(|date| date.to_string()) }),
        Route::FriendsDay(date, rival) => {
            json!({ "today": date.to_string(), "rival": describe_rival(&rival) })
        }
        Route::Map { map, .. } => json!({ "map": describe_map(&map) }),
        Route::Pack(pack) => {
            let maps: Vec<_> =
                pack.maps.iter().map(|entry| (&entry.name, describe_map(&entry.map))).collect();
            json!({ "pack": pack.name, "maps": maps })
        }
        Route::Game(game, GameRoute::Play(RunStart::Today(Some(date)))) => {
            json!({ "game": game.as_str(), "mode": "today", "seed": date.to_string(), "rival": null })
        }
        Route::Game(game, GameRoute::Play(RunStart::Friend(config, rival))) => {
            json!({ "game": game.as_str(), "mode": config.mode, "seed": config.seed, "rival": describe_rival(&rival) })
        }
        _ => panic!("{link} is not a challenge, Today, map or pack link"),
    }
}

/// Returns each link with its expected meaning.
pub fn read_links() -> Vec<(String, Value)> {
    serde_json::from_value(read_json("links.json")).unwrap()
}

#[test]
fn every_released_link_keeps_its_meaning() {
    for (link, expected) in read_links() {
        assert_eq!(describe_link(&link), expected, "{link}");
    }
}

#[test]
fn every_released_link_opens() {
    for (link, expected) in read_links() {
        let mut app = TestApp::new(DESKTOP);
        let fragment = app.open_link(&link).send_events([]).url_fragment();
        assert_eq!(describe_link(&fragment), expected, "{link}");
    }
}
