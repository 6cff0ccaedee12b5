//! What the framework does for both puzzles.

use super::*;
use crate::support::solutions::best_keys;

const PUZZLES: [GameId; 2] = [GameId::Maze, GameId::Dot];

fn solve(app: &mut TestApp) -> &mut TestApp {
    let keys = best_keys(app);
    app.press(&keys).skip_seconds(1.0)
}

fn open_daily_puzzle(app: &mut TestApp, game: GameId) -> &mut TestApp {
    app.open_link(&format!("{}/today/2027-01-10", game.as_str()))
}

fn create_link_to_daily_puzzle(game: GameId) -> String {
    share_result(solve(open_daily_puzzle(&mut create_named_app("Ana"), game))).1
}

#[test]
fn win_goes_on_to_the_next_level_without_a_press() {
    for game in PUZZLES {
        let mut app = TestApp::new(DESKTOP);
        let first_level = app.open_title(game, "").activate("Start").url_fragment();
        let next_level = solve(&mut app).skip_seconds(2.0).url_fragment();
        assert_ne!(next_level, first_level);
        assert!(next_level.contains("/level/"), "{next_level}");
    }
}

#[test]
fn sharing_a_win_stops_it_from_going_on() {
    for game in PUZZLES {
        let mut app = create_named_app("Ana");
        let first_level = app.open_title(game, "").activate("Start").url_fragment();
        assert_eq!(solve(&mut app).activate("Share").skip_seconds(3.0).url_fragment(), first_level);
    }
}

#[test]
fn friend_can_watch_the_solution_after_a_tie() {
    for game in PUZZLES {
        let mut app = TestApp::new(DESKTOP);
        assert_eq!(solve(app.open_link(&create_link_to_daily_puzzle(game))).title(), Some("A tie!"));
        assert!(app.activate("Watch Ana").skip_seconds(1.1).has_text("Ana: move 2 of"), "{game:?}");
    }
}

#[test]
fn unfinished_challenge_continues_after_a_reload() {
    for game in PUZZLES {
        let fragment = create_link_to_daily_puzzle(game);
        let mut app = TestApp::new(DESKTOP);
        let keys = best_keys(app.open_link(&fragment));
        assert_eq!(best_keys(app.press(&keys[..9]).reopen().open_link(&fragment)).len(), keys.len() - 9);
    }
}

#[test]
fn hint_leaves_a_daily_puzzle_one_star() {
    for game in PUZZLES {
        let mut app = TestApp::new(DESKTOP);
        solve(open_daily_puzzle(&mut app, game).press(&[Button::T, Button::T]).advance_seconds(0.5));
        assert!(solve(app.activate("Play again")).has_text("First try: 1 of 3 stars"), "{game:?}");
    }
}

#[test]
fn longest_solutions_fit_in_a_link_of_300_characters() {
    for level in ["maze/level/reef-29", "maze/level/endless-25", "dot/level/last-light", "dot/level/the-moth"]
    {
        let mut app = create_named_app("Ana Beatriz");
        solve(app.open_link(level));
        while app.find_control("Share").is_none() {
            app.skip_seconds(1.0);
        }
        let (_, fragment) = share_result(app.skip_seconds(0.6));
        let game = level.split('/').next().unwrap();
        assert!(!link::read(game, &fragment).unwrap().1.result.trace.is_empty(), "{level}");
        assert!(PAGE.len() + fragment.len() <= 300, "{level}: {fragment}");
    }
}
