//! A day as a result to share. Its trace has each game's stars, in the launcher's order.

use crate::challenge::{Rival, annotate_result};
use crate::date::{self, Date};
use crate::framework::{Day, GameId, MAX_STARS, RunConfig, RunResult, SharePayload, format_stars};
use crate::games::GAMES;
use crate::games::rogue::rules::decode_escape_turns;
use crate::run_config::TODAY;

const NOT_PLAYED: usize = MAX_STARS + 1;

pub fn build_payload(date: Date, day: &Day, streak: usize, rival: Option<Rival>) -> SharePayload {
    let games = GAMES.iter().map(|game| game.descriptor.id);
    let trace = games.clone().map(|game| day.stars(game).unwrap_or(NOT_PLAYED) as u8).collect();
    let mut details: Vec<_> = games.map(|game| format_challenge(game, day)).collect();
    if streak > 1 {
        details.push(format!("{streak}-day streak"));
    }
    let total = day.total_stars().unwrap_or(0);
    SharePayload {
        link_prefix: TODAY,
        title: format!("Pocket Arcade, {}", date::format_long_date(date)),
        config: RunConfig::today(date),
        rival,
        rules_version: 1,
        result: RunResult { trace, ..RunResult::with_rank(total as i64) },
        result_text: format!("{total} of {} stars", GAMES.len() * MAX_STARS),
        stars: None,
        details,
    }
}

fn format_challenge(game: GameId, day: &Day) -> String {
    let line = format!("{} {}", day.stars(game).map_or("– – –".into(), format_stars), game.name());
    match day.result(game) {
        Some(result) => format!("{line}: {}", format_result(game, result)),
        None => line,
    }
}

/// It needs no game's chunk, so a day can be shared as soon as it shows.
fn format_result(game: GameId, result: &RunResult) -> String {
    let (move_count, used_hint) = result.decode_puzzle_rank();
    let format_count =
        |count: i64, singular, plural| format!("{count} {}", if count == 1 { singular } else { plural });
    let text = match game {
        GameId::Maze => format_count(move_count, "move", "moves"),
        GameId::Dot => format_count(move_count, "switch", "switches"),
        GameId::Shooter => format_count(result.rank, "point", "points"),
        GameId::Timber => format_count(result.rank, "chop", "chops"),
        GameId::Rogue => decode_escape_turns(result.rank)
            .map_or("no escape".into(), |turns| format!("out in {turns} turns")),
    };
    annotate_result(text, &RunResult { used_hint, ..result.clone() })
}

/// The stars and the name of `rival`, if they played the game at `game_index`.
pub fn format_rival_stars(rival: &Rival, game_index: usize) -> Option<String> {
    let stars = rival.result.trace.get(game_index).filter(|&&stars| usize::from(stars) <= MAX_STARS)?;
    Some(format!("★{stars} {}", rival.name))
}
