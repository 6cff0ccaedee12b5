//! Today: the first try, the streak, sharing and the calendar.

use crate::support::*;
use pocket_arcade::date::{self, Date};
use pocket_arcade::framework::{DailyStats, Day, Month, streak};
use pocket_arcade::games::GAMES;
use pocket_arcade::platform::WindowState;
use serde_json::{Value, json};

const SECONDS_PER_DAY: f64 = 86_400.0;

fn create_named_app(name: &str, window: WindowState) -> TestApp {
    let mut app = TestApp::new(window);
    app.app.cx.update_options(&|options| options.set_name(name));
    app
}

fn get_date(app: &TestApp, days_from_today: i32) -> Date {
    date::add_days(app.app.cx.date(), days_from_today)
}

fn start_challenge(app: &mut TestApp) -> &mut TestApp {
    app.open_link("").open_link("today").activate("Timber")
}

fn play_challenge(app: &mut TestApp) -> &mut TestApp {
    start_challenge(app).finish_timber(1)
}

fn get_stars(app: &TestApp, days_from_today: i32) -> Option<usize> {
    Day::load(get_date(app, days_from_today), &app.app.cx.store).stars(GameId::Timber)
}

fn get_streak(app: &TestApp) -> usize {
    streak(&app.app.cx)
}

fn advance_days(app: &mut TestApp, days: f64) -> &mut TestApp {
    app.app.cx.clock += days * SECONDS_PER_DAY;
    app.send_events([]).send_events([])
}

/// Sets the clock to `seconds` before the next local midnight.
fn set_clock_before_midnight(app: &mut TestApp, seconds: f64) {
    let cx = &mut app.app.cx;
    let today = cx.date();
    cx.clock = (cx.clock / 900.0).floor() * 900.0;
    while cx.date() == today {
        cx.clock += 900.0;
    }
    cx.clock -= seconds;
}

/// Shares the day, and returns the message and its link's fragment.
fn share_day(app: &mut TestApp) -> (String, String) {
    let message = app.activate("Share").app.cx.shared.take().unwrap();
    let fragment = message.rsplit_once('#').unwrap().1.into();
    (message, fragment)
}

fn reopen_with_days(app: &mut TestApp, days: Value) -> TestApp {
    app.write_document("today-2027-01", &json!({"version": 1, "data": {"days": days}}).to_string()).reopen()
}

#[test]
fn each_card_shows_its_goal() {
    let mut app = TestApp::new(DESKTOP);
    app.open_link("today");
    for game in GAMES {
        let card = (game.daily_card)(get_date(&app, 0)).unwrap().unwrap();
        assert!(
            app.find_control(game.descriptor.id.name()).unwrap().value.contains(&card.goal),
            "{}",
            card.goal
        );
    }
}

#[test]
fn only_first_try_gives_stars() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(get_stars(start_challenge(&mut app).finish_timber(50), 0), Some(2));
    assert_eq!(get_stars(start_challenge(&mut app).finish_timber(1), 0), Some(2));
}

#[test]
fn reload_continues_first_try() {
    let mut app = start_challenge(&mut TestApp::new(DESKTOP)).chop_safely(9).reopen();
    assert!(app.open_link("today").has_text("Go on"));
    assert_eq!(app.activate("Timber").timber_state().fields[0].chops, 9);
}

#[test]
fn restart_ends_first_try_with_no_stars() {
    let mut app = TestApp::new(DESKTOP);
    start_challenge(&mut app).chop_safely(20).press(&[Button::Escape]);
    app.activate("Restart").activate("End this try with no stars?");
    assert_eq!(get_stars(app.finish_timber(20), 0), Some(0));
}

#[test]
fn challenge_keeps_saved_run_and_scores() {
    let mut app = TestApp::new(DESKTOP);
    let expected = app.start_timber("oak").chop_safely(5).read_document("timber-run").unwrap();
    assert_eq!(play_challenge(&mut app).read_document("timber-run"), Some(expected));
    assert_eq!(app.timber_ranks(), [0; 0]);
}

#[test]
fn streak_grows_daily_across_end_of_month() {
    let mut app = TestApp::new(DESKTOP);
    advance_days(&mut app, 15.0);
    for expected in 1..=3 {
        assert_eq!(get_streak(play_challenge(play_challenge(&mut app))), expected);
        assert_eq!(get_streak(advance_days(&mut app, 1.0)), expected);
    }
}

#[test]
fn missed_day_ends_streak() {
    let mut app = TestApp::new(DESKTOP);
    assert!(play_challenge(&mut app).open_link("").has_text("1-day streak"));
    assert!(!advance_days(&mut app, 2.0).has_text("streak"));
}

#[test]
fn past_day_gives_stars_without_streak() {
    let mut app = TestApp::new(DESKTOP);
    let yesterday = get_date(&app, -1);
    app.open_link("today").activate("Calendar").activate(&date::format_long_date(yesterday));
    assert_eq!(app.app.url_fragments(), ["", &format!("today/{yesterday}")]);
    app.activate("Timber").finish_timber(20);
    assert_eq!((get_stars(&app, -1), get_streak(&app)), (Some(1), 0));
}

#[test]
fn try_past_midnight_counts_for_its_start_date_only() {
    let mut app = TestApp::new(DESKTOP);
    set_clock_before_midnight(&mut app, 0.5);
    assert_eq!((get_streak(play_challenge(&mut app)), get_stars(&app, 0)), (1, None));
    assert_eq!(get_streak(advance_days(&mut app, 1.0)), 0);
}

#[test]
fn link_from_next_time_zone_counts_for_its_date() {
    let mut monday = create_named_app("Ana", DESKTOP);
    let (_, fragment) = share_day(play_challenge(advance_days(&mut monday, 3.0)).open_link("today"));
    let mut sunday = TestApp::new(DESKTOP);
    set_clock_before_midnight(play_challenge(advance_days(&mut sunday, 2.0)), 600.0);
    // At UTC+14 no zone is ahead, so there the link cannot arrive early.
    if date::has_begun_somewhere(get_date(&sunday, 1), sunday.app.cx.clock) {
        sunday.open_link(&fragment).activate("Timber").finish_timber(20);
        assert_eq!((get_stars(&sunday, 1), get_streak(&sunday)), (Some(1), 2));
        assert_eq!(get_streak(play_challenge(advance_days(&mut sunday, 1.5))), 3);
    }
}

#[test]
fn date_that_has_begun_nowhere_is_refused() {
    for prefix in ["today", "timber/today"] {
        let mut app = TestApp::new(DESKTOP);
        assert_eq!(app.open_link(&format!("{prefix}/{}", get_date(&app, 3))).url_fragment(), "");
        assert!(app.has_notice("has not begun anywhere"), "{prefix}");
    }
}

#[test]
fn calendar_offers_no_future_date() {
    let mut app = TestApp::new(DESKTOP);
    app.open_link("today").activate("Calendar").activate("Later ▶");
    let is_offered = |offset| app.find_control(&date::format_long_date(get_date(&app, offset))).is_some();
    assert_eq!([is_offered(0), is_offered(1)], [true, false]);
}

#[test]
fn open_screen_changes_date_at_midnight() {
    let mut app = TestApp::new(DESKTOP);
    let tomorrow = date::format_long_date(get_date(&app, 1));
    set_clock_before_midnight(&mut app, 0.5);
    assert!(!app.open_link("today").has_text(&tomorrow));
    assert!(app.skip_seconds(1.0).has_text(&tomorrow));
}

#[test]
fn wrong_clock_keeps_streak() {
    for error_days in [-9000.0, -1.0, 1.0, 400.0, 4e6] {
        let mut app = TestApp::new(DESKTOP);
        play_challenge(advance_days(play_challenge(&mut app), 1.0));
        play_challenge(advance_days(&mut app, error_days));
        play_challenge(advance_days(&mut app, 1.0 - error_days));
        assert_eq!(get_streak(&app), 3, "{error_days} days off");
    }
}

#[test]
fn date_skipped_by_flying_east_keeps_streak() {
    let mut app = TestApp::new(DESKTOP);
    // In the player's present time zone, `played_at` was already the next day.
    let day = json!({"date": get_date(&app, -2).to_string(), "played_at": (app.app.cx.clock - SECONDS_PER_DAY) as u64});
    let mut app = reopen_with_days(&mut app, json!([day]));
    assert_eq!(get_streak(&app), 1);
    assert_eq!(get_streak(play_challenge(&mut app)), 2);
    assert_eq!(get_streak(play_challenge(advance_days(&mut app, 1.0))), 3);
}

#[test]
fn two_windows_count_one_first_try() {
    let mut first = TestApp::new(DESKTOP);
    let mut second = first.reopen();
    start_challenge(&mut second);
    start_challenge(&mut first).finish_timber(20).app.save();
    second.finish_timber(50);
    assert_eq!((get_stars(&second, 0), get_streak(&second)), (Some(1), 1));
}

#[test]
fn import_merges_days_of_two_devices() {
    let (mut phone, mut desktop) = (TestApp::new(DESKTOP), TestApp::new(DESKTOP));
    let export = play_challenge(advance_days(play_challenge(&mut phone), 1.0)).export_saves();
    play_challenge(advance_days(play_challenge(advance_days(&mut desktop, 1.0)), 1.0));
    for _ in 0..2 {
        assert_eq!(get_streak(desktop.import_saves(&export)), 3);
    }
}

#[test]
fn import_keeps_result_of_better_try() {
    for (own_chops, imported_chops) in [(1, 20), (20, 1)] {
        let export = start_challenge(&mut TestApp::new(DESKTOP)).finish_timber(imported_chops).export_saves();
        let mut app = TestApp::new(DESKTOP);
        start_challenge(&mut app).finish_timber(own_chops).import_saves(&export);
        assert_eq!(Day::load(get_date(&app, 0), &app.app.cx.store).result(GameId::Timber).unwrap().rank, 20);
    }
}

#[test]
fn released_month_reencodes_unchanged() {
    let document: Value =
        serde_json::from_str(include_str!("../fixtures/saves-2/today-2027-01.json")).unwrap();
    let month: Month = serde_json::from_str(&document["data"].to_string()).unwrap();
    assert_eq!(serde_json::to_value(month).unwrap(), document["data"]);
}

#[test]
fn unplayed_day_has_no_share_button() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_link("today").find_control("Share"), None);
    assert!(play_challenge(&mut app).open_link("today").find_control("Share").is_some());
}

#[test]
fn message_has_stars_and_result_of_played_challenge() {
    let mut app = create_named_app("Ana", DESKTOP);
    let (message, _) = share_day(start_challenge(&mut app).finish_timber(50).open_link("today"));
    assert!(message.contains("\n★★☆ Timber: 50 chops\n– – – Dot\n"), "{message}");
}

#[test]
fn message_formats_each_stored_result() {
    let mut app = create_named_app("Ana", DESKTOP);
    let day = json!({
        "date": get_date(&app, 0).to_string(),
        "stars": [["maze", 1], ["rogue", 2], ["shooter", 3], ["timber", 2], ["dot", 3]],
        "results": [
            ["maze", {"rank": -1_000_019}],
            ["rogue", {"rank": 29_915}],
            ["shooter", {"rank": 900, "assisted": true}],
            ["dot", {"rank": -1}],
        ],
    });
    let (message, _) = share_day(reopen_with_days(&mut app, json!([day])).open_link("today"));
    let expected = [
        "★☆☆ So Long: 19 moves with help",
        "★★☆ Mouse King: out in 84 turns",
        "★★★ Starfall: 900 points, assisted",
        "★★☆ Timber",
        "★★★ Dot: 1 switch",
    ];
    assert_eq!(message.lines().skip(1).take(expected.len()).collect::<Vec<_>>(), expected);
}

#[test]
fn link_shows_friends_stars_on_card() {
    let (_, fragment) = share_day(
        start_challenge(&mut create_named_app("Ana", DESKTOP)).finish_timber(20).open_link("today"),
    );
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_link(&fragment).find_control("Timber").unwrap().value.contains("★1 Ana"));
}

#[test]
fn reply_says_who_won() {
    let (_, fragment) = share_day(play_challenge(&mut create_named_app("Ana", DESKTOP)).open_link("today"));
    let mut app = create_named_app("Bo", DESKTOP);
    app.open_link(&fragment).activate("Timber").finish_timber(20).activate("Next challenge");
    let (reply, _) = share_day(&mut app);
    assert!(reply.contains("That beats Ana (0 of 15 stars)"), "{reply}");
}

#[test]
fn link_with_invalid_date_shows_notice() {
    for fragment in ["today/2027-02-30", "today/soon", "timber/today/99999-01-01", "timber/today"] {
        assert!(TestApp::new(DESKTOP).open_link(fragment).has_notice("no proper date"), "{fragment}");
    }
}

/// Streaks of three days and of one, and a past day that counts for neither.
fn create_app_with_history(window: WindowState) -> TestApp {
    let days = json!([
        {"date": "2027-01-02", "played_at": 0, "stars": [["maze", 3], ["dot", 3], ["timber", 0]]},
        {"date": "2027-01-03", "played_at": 0, "stars": [["maze", 2]]},
        {"date": "2027-01-04", "played_at": 0, "stars": [["maze", 3]]},
        {"date": "2027-01-05", "stars": [["rogue", 2]]},
        {"date": "2027-01-06", "played_at": 0, "stars": [["maze", 3]]},
    ]);
    reopen_with_days(&mut create_named_app("WWWWWWWWWWWW", window), days)
}

#[test]
fn calendar_shows_longest_streak() {
    assert!(
        create_app_with_history(DESKTOP)
            .open_link("today")
            .activate("Calendar")
            .has_text("Longest streak: 3")
    );
}

#[test]
fn histogram_counts_challenges_by_stars() {
    assert_eq!(DailyStats::load(&create_app_with_history(DESKTOP).app.cx.store).star_histogram, [1, 0, 2, 4]);
}

mod layout {
    use super::*;

    #[test]
    fn today_and_calendar_fit() {
        for window in CHECKED_WINDOWS {
            let mut app = create_app_with_history(window);
            app.open_link("today").skip_seconds(0.3).assert_layout_fits("today");
            app.activate("Calendar").skip_seconds(0.3).assert_layout_fits("calendar");
            app.activate("◀ Earlier").assert_layout_fits("calendar-earlier");
            let (_, fragment) = share_day(app.open_link("today/2027-01-02"));
            app.open_link(&fragment).skip_seconds(0.3).assert_layout_fits("today-friend");
        }
    }

    #[test]
    fn goals_of_each_weekday_fit() {
        for window in CHECKED_WINDOWS {
            let mut app = TestApp::new(window);
            for offset in -7..0 {
                let fragment = format!("today/{}", get_date(&app, offset));
                assert_eq!(app.open_link(&fragment).find_layout_problems(), [""; 0], "{fragment}");
            }
        }
    }
}
