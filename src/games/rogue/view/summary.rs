//! The text of a run's result.

use super::messages::{format_ending, format_result};
use crate::framework::{GameId, RunSummary};
use crate::games::rogue::rules::{Ending, Rogue};
use crate::route::{Route, RunStart};

pub fn summarize(game: &Rogue) -> RunSummary {
    let (headline, detail) = match game.ending {
        Some(Ending::Victory) => ("Victory".into(), format!("{} points", game.score())),
        Some(death @ Ending::KilledBy(_)) if game.raid.is_some() => ("You died".into(), format_ending(death)),
        Some(death @ Ending::KilledBy(_)) => (format_result(game), format_ending(death)),
        Some(Ending::Escaped) | None => ("You got out".into(), String::new()),
    };
    let next = game.tower.next().filter(|_| game.has_won()).map(|tower| {
        ("A harder tower", Route::play(GameId::Rogue, RunStart::New { mode: tower.id().into(), seed: None }))
    });
    RunSummary {
        headline,
        detail,
        result_text: format_result(game),
        stars: game.raid.map(|_| game.star_count()),
        next,
        ..RunSummary::default()
    }
}
