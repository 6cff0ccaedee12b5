//! Tests of the daily puzzle tables: uniqueness, par, and difficulty by weekday.

#[path = "../../scripts/generate-daily/greedy.rs"]
mod greedy;

use pocket_arcade::daily_puzzles::{DAY_COUNT, MIRRORING_COUNT};
use pocket_arcade::date::{self, Date};
use pocket_arcade::games::dot::levels::Level;
use pocket_arcade::games::dot::rules::{Position, Solver};
use pocket_arcade::games::dot::today::room;
use pocket_arcade::games::maze::catalog::today::shoal;
use pocket_arcade::games::maze::rules::{Dive, DiveStatus, count_stars};
use pocket_arcade::games::maze::solver::solve;
use std::collections::BTreeSet;

/// Returns `day_count` consecutive dates, starting on a Monday.
fn dates(day_count: usize) -> impl Iterator<Item = Date> {
    date::parse("2027-01-04").unwrap().iter_days().take(day_count)
}

/// Sums `metric` per weekday over one cycle of the table.
fn sum_by_weekday(metric: impl Fn(Date) -> usize) -> [usize; 7] {
    let mut sums = [0; 7];
    for date in dates(DAY_COUNT) {
        sums[date::weekday(date)] += metric(date);
    }
    sums
}

#[test]
fn shoals_are_unique_over_four_years() {
    let mut seen = BTreeSet::new();
    for date in dates(DAY_COUNT * MIRRORING_COUNT) {
        assert!(seen.insert(shoal(date).0.id()), "duplicate shoal on {date}");
    }
}

#[test]
fn optimal_route_wins_every_shoal_at_par() {
    for date in dates(DAY_COUNT * MIRRORING_COUNT) {
        let (map, par) = shoal(date);
        let route = solve(&map);
        let mut dive = Dive::new(&map);
        for &command in &route.commands {
            dive.step(&map, command);
        }
        assert!(route.optimal, "{date}");
        assert_eq!(dive.status, DiveStatus::Won, "{date}");
        assert_eq!((dive.moves, count_stars(dive.moves, par)), (par, 3), "{date}");
    }
}

#[test]
fn rooms_are_unique_over_four_years() {
    let mut seen = BTreeSet::new();
    for date in dates(DAY_COUNT * MIRRORING_COUNT) {
        assert!(seen.insert(room(date).layout), "duplicate room on {date}");
    }
}

#[test]
fn solver_finishes_every_room_at_par() {
    for date in dates(DAY_COUNT * MIRRORING_COUNT) {
        let level = room(date);
        let mut position = Position::new(&level.room);
        let solution = Solver::new(&level.room, &position).search(usize::MAX).unwrap().into_solution();
        for command in solution.unwrap().commands {
            position.step(&level.room, command);
        }
        assert!(position.is_finished(&level.room), "{date}");
        assert_eq!((position.switches, level.count_stars(position.switches)), (level.par, 3), "{date}");
    }
}

#[test]
fn shoal_par_increases_through_each_week() {
    let year: Vec<Date> = dates(DAY_COUNT).collect();
    for week in year.chunks(7) {
        assert!(week.is_sorted_by(|&earlier, &later| shoal(earlier).1 < shoal(later).1), "{}", week[0]);
    }
}

#[test]
fn shoals_require_weekday_minimum_of_skips() {
    for date in dates(DAY_COUNT) {
        let min_skips = [1, 1, 1, 2, 2, 3, 3][date::weekday(date)];
        assert!(!greedy::solves_shoal(&shoal(date).0, min_skips - 1), "{date}");
    }
}

#[test]
fn mean_room_par_increases_through_week() {
    let pars = sum_by_weekday(|date| room(date).par as usize);
    assert_eq!(pars.map(|sum| sum * 7 / DAY_COUNT), [3, 4, 4, 5, 5, 6, 7]);
}

#[test]
fn greedy_strategy_solves_no_daily_room() {
    for date in dates(DAY_COUNT) {
        assert!(!greedy::solves_room(&room(date).room), "{date}");
    }
}

#[test]
fn greedy_strategy_solves_simple_room() {
    assert!(greedy::solves_room(&Level::find("thorns").unwrap().room));
}

#[test]
fn greedy_strategy_solves_shoals_given_enough_skips() {
    assert!(dates(7).all(|date| greedy::solves_shoal(&shoal(date).0, 7)));
}

#[test]
fn minimum_and_maximum_dates_have_puzzles() {
    for date in ["1000-01-01", "9999-12-31"].map(|text| date::parse(text).unwrap()) {
        assert!(shoal(date).1 > 0);
        assert!(room(date).par > 0);
    }
}

/// Everyone must get the same puzzles on the same day, whichever release they have.
#[test]
fn tables_match_pinned_hash() {
    let describe = |date| format!("{}{}", shoal(date).0.text(), room(date).layout);
    assert_eq!(
        pocket_arcade::random::fnv1a_64(dates(DAY_COUNT).map(describe).collect::<String>().as_bytes()),
        0xa2a2_016b_80f4_2740
    );
}
