//! The result of a finished room, and what follows it.

use super::ROOM_MODE;
use super::ending::ENDING_PAGE;
use crate::framework::{GameId, RunConfig, RunSummary};
use crate::games::dot::rules::{Attempt, Level};
use crate::games::dot::saves::Bests;
use crate::route::Route;

pub fn summarize(state: &Attempt, bests: &Bests) -> RunSummary {
    let level = &state.level;
    let switches = state.position.switches;
    let summary = RunSummary {
        result_text: format_switches(switches),
        share_config: Some(RunConfig::new(ROOM_MODE, level.slug())),
        next: find_next(level),
        ..RunSummary::default()
    };
    if level.is_playground() {
        return RunSummary { headline: "Off you go".into(), ..summary };
    }
    let mut detail = format_switches(switches);
    if state.used_hint {
        detail += " with help";
    }
    if let Some(best) = bests.get_min_switches(level).filter(|&best| best < switches) {
        detail += &format!(" · Best {best}");
    } else if switches > level.par {
        detail += &format!(" · Par {}", level.par);
    }
    let headline = if switches <= level.par && !state.used_hint { "Perfect!" } else { "Through!" };
    RunSummary { headline: headline.into(), detail, stars: Some(level.count_stars(switches)), ..summary }
}

pub fn format_switches(count: u32) -> String {
    if count == 1 { "1 switch".into() } else { format!("{count} switches") }
}

fn find_next(level: &Level) -> Option<(&'static str, Route)> {
    match level.next() {
        _ if level.date().is_some() => None,
        Some(next) if !level.is_finale() => Some(("Next room", Route::level(GameId::Dot, &next.slug()))),
        _ => Some(("Step outside", Route::page(GameId::Dot, ENDING_PAGE))),
    }
}
