//! The saves of a player who has come back every day for years.

use crate::support::{DESKTOP, TestApp};
use pocket_arcade::ber::{GenerationRequest, generate};
use pocket_arcade::date;
use pocket_arcade::games::GAMES;
use pocket_arcade::games::maze::add_to_my_maps;
use pocket_arcade::random::fnv1a_64;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const DAYS: i32 = 5 * 365;
const LOGBOOK_RECORDS: usize = 5000;
const MY_MAPS: usize = 200;
/// Every score that was ever in a top ten is kept.
const SCORES_PER_MODE: usize = 100;
const ENDED_RUNS: u32 = 1000;
const MODES: [(&str, &[&str]); 3] =
    [("rogue", &[""]), ("shooter", &["easy-2", "normal-2", "hard-2"]), ("timber", &["classic", "sprint"])];

/// The text of each file, by its name. The streak runs up to `today`.
pub fn saves(today: &str) -> BTreeMap<String, String> {
    let mut app = TestApp::new(DESKTOP);
    for number in 0..MY_MAPS {
        let seed = format!("map {number}");
        let map =
            generate(&GenerationRequest { width: 40, height: 22, collectibles: 10, enemies: 2, seed: &seed });
        add_to_my_maps(&seed, map.unwrap(), &mut None, &mut app.app.cx);
    }
    let parse = |(name, text): (String, String)| (name, serde_json::from_str(&text).unwrap());
    let mut documents: BTreeMap<String, Value> = crate::read_saves(&mut app).into_iter().map(parse).collect();
    let mut add = |key: String, blank: Value, list: &str, entry: Value| {
        let document = documents.entry(format!("{key}.json")).or_insert(blank);
        document["data"][list].as_array_mut().unwrap().push(entry);
    };

    for number in 0..LOGBOOK_RECORDS {
        let map = format!("19x11-{:016x}", fnv1a_64(&number.to_le_bytes()));
        let page = format!("maze-logbook-{:02x}", fnv1a_64(map.as_bytes()) as u8);
        let record = json!({
            "map": map, "name": format!("Endless {number}"), "level": false, "tiles": 0,
            "played_at": number + 1, "par": 60, "best": 64, "best_with_help": null,
        });
        add(page, json!({ "version": 2, "data": { "endless": 0, "entries": [] } }), "entries", record);
    }
    for (game, modes) in MODES {
        let blank =
            json!({ "version": 2, "data": { "entries": [], "ended": Vec::from_iter(0..ENDED_RUNS) } });
        for (id, mode) in modes.iter().cycle().take(SCORES_PER_MODE * modes.len()).enumerate() {
            let score = json!({
                "id": id, "mode": mode, "name": "Veteran", "renames": 0, "rank": id, "result": id.to_string(),
                "note": "", "date": today, "seed": "OAK", "daily": false, "assisted": false,
            });
            add(format!("{game}-scores"), blank.clone(), "entries", score);
        }
    }
    for day in (0..DAYS).map(|ago| date::add_days(date::parse(today).unwrap(), -ago)) {
        let stars: Vec<_> = GAMES.iter().map(|game| (game.descriptor.id.as_str(), 2)).collect();
        let entry = json!({ "date": day.to_string(), "stars": stars, "played_at": 1 });
        let month = format!("today-{}", date::format_month(day));
        add(month, json!({ "version": 1, "data": { "days": [] } }), "days", entry);
    }
    documents.into_iter().map(|(name, document)| (name, document.to_string())).collect()
}
