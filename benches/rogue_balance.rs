//! Plays Mouse King with the bots: `cargo bench --bench rogue_balance -- [SEEDS] [PART...]`.
//! The parts are `cautious`, `reckless`, `random`, `families`, `towers` and `raids`.
//! With none, all are played. For raids, each seed is a day.

use pocket_arcade::games::rogue::rules::bot::{self, ChipPolicy};
use pocket_arcade::games::rogue::rules::*;
use pocket_arcade::random::Random;
use std::collections::BTreeMap;

const MAX_COMMANDS: usize = 30_000;

struct Run {
    ending: Ending,
    depth: i32,
    turns: u32,
    class: Option<Family>,
    min_battery: i32,
    turns_on_first_floor: u32,
}

fn play_run(seed: u64, tower: Tower, choose_command: &dyn Fn(&Rogue) -> Command) -> Run {
    let mut game = Rogue::in_tower(Random::new(seed), tower);
    let mut min_battery = FULL_BATTERY;
    let mut turns_on_first_floor = 0;
    for _ in 0..MAX_COMMANDS {
        game.step(choose_command(&game));
        min_battery = min_battery.min(game.battery);
        if game.depth == 1 {
            turns_on_first_floor = game.turn;
        }
        if let Some(ending) = game.ending {
            let Rogue { depth, turn: turns, .. } = game;
            return Run { ending, depth, turns, class: game.class(), min_battery, turns_on_first_floor };
        }
    }
    panic!("the bot is stuck on seed {seed}, floor {}, at {:?}", game.depth, choose_command(&game));
}

fn is_win(run: &&Run) -> bool {
    run.ending == Ending::Victory
}

fn format_ratio(part: usize, total: usize) -> String {
    format!("{part} of {total} ({:.1}%)", 100.0 * part as f64 / total as f64)
}

fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

fn print_details(runs: &[Run]) {
    let (wins, deaths): (Vec<&Run>, Vec<&Run>) = runs.iter().partition(is_win);
    let low_battery_count = wins.iter().filter(|run| run.min_battery < FULL_BATTERY / 4).count();
    println!("  wins with the battery once below a quarter: {}", format_ratio(low_battery_count, wins.len()));
    println!("  median turns in a win: {}", median(wins.iter().map(|run| run.turns).collect()));
    println!(
        "  median turns on floor 1: {}",
        median(runs.iter().map(|run| run.turns_on_first_floor).collect())
    );
    let deaths_on = |depth| deaths.iter().filter(|run| run.depth == depth).count();
    println!("  deaths by floor: {:?}", Vec::from_iter((1..=TOP_FLOOR).map(deaths_on)));
    for family in Family::ALL {
        let of_class = |run: &&Run| run.class == Some(family);
        let won = wins.iter().copied().filter(of_class).count();
        println!("  wins as {family:?}: {}", format_ratio(won, runs.iter().filter(of_class).count()));
    }
    let mut causes = BTreeMap::new();
    for run in &deaths {
        *causes.entry(format!("{:?}", run.ending)).or_insert(0) += 1;
    }
    for (cause, count) in causes {
        println!("  {cause}: {}", format_ratio(count, deaths.len()));
    }
}

/// The stars and turns of Today's raids, in all and then by build and by zone.
fn print_raids(name: &str, days: u64, choose_command: fn(&Rogue) -> Command) {
    let raid = |day: u64| {
        let mut game = Rogue::new_raid(Random::new(day), day as usize);
        for _ in 0..MAX_COMMANDS {
            game.step(choose_command(&game));
            if game.is_over() {
                return game;
            }
        }
        panic!("the bot is stuck on the raid of day {day}, at {:?}", choose_command(&game));
    };
    let raids: Vec<Rogue> = (0..days).map(raid).collect();
    let print = |name: String, predicate: &dyn Fn(&Rogue) -> bool| {
        let raids: Vec<&Rogue> = raids.iter().filter(|game| predicate(game)).collect();
        let turns: Vec<u32> =
            raids.iter().filter(|game| game.star_count() == 3).map(|game| game.turn).collect();
        println!(
            "{name}: three stars in {}, median turns {}",
            format_ratio(turns.len(), raids.len()),
            median(turns)
        );
    };
    print(format!("{name} raids"), &|_| true);
    for &build in Build::ALL {
        print(format!("  as {build:?}"), &|game| game.raid.is_some_and(|raid| raid.build == build));
    }
    for &zone in Zone::ALL.iter().filter(|&&zone| zone != Zone::ThroneRoom) {
        print(format!("  in {zone:?}"), &|game| game.zone() == zone);
    }
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let seeds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(500);
    let parts: Vec<&String> = arguments.iter().filter(|argument| argument.parse::<u64>().is_err()).collect();
    let is_selected = |part: &str| parts.is_empty() || parts.iter().any(|argument| *argument == part);
    let measure = |name: &str, tower, choose_command: &dyn Fn(&Rogue) -> Command| {
        let runs: Vec<Run> = (0..seeds).map(|seed| play_run(seed, tower, choose_command)).collect();
        println!("{name}: wins {}", format_ratio(runs.iter().filter(is_win).count(), runs.len()));
        runs
    };
    if is_selected("cautious") {
        print_details(&measure("cautious", Tower::Plain, &bot::choose_cautious_command));
    }
    if is_selected("reckless") {
        measure("reckless", Tower::Plain, &bot::choose_reckless_command);
    }
    if is_selected("random") {
        measure("random chips", Tower::Plain, &|game| {
            bot::choose_command_with_policy(game, ChipPolicy::Random)
        });
    }
    for family in Family::ALL.into_iter().filter(|_| is_selected("families")) {
        let choose_command =
            |game: &Rogue| bot::choose_command_with_policy(game, ChipPolicy::PreferFamily(family));
        measure(&format!("prefers {family:?}"), Tower::Plain, &choose_command);
    }
    for &tower in Tower::ALL[1..].iter().rev().filter(|_| is_selected("towers")) {
        measure(&format!("{tower:?} tower"), tower, &bot::choose_cautious_command);
    }
    if is_selected("raids") {
        print_raids("cautious", seeds, bot::choose_cautious_command);
        print_raids("reckless", seeds, bot::choose_reckless_command);
    }
}
