//! The rules of Starfall's daily fight.

use super::*;
use pocket_arcade::games::shooter::rules::bot::{Bot, BotStrategy};
use pocket_arcade::games::shooter::rules::daily::{DAILY_FIGHT_COUNT, DailyFight};
use pocket_arcade::games::shooter::rules::geometry::TICKS_PER_SECOND;
use pocket_arcade::games::shooter::rules::weapons::Weapon;
use pocket_arcade::games::shooter::rules::{Command, TickInput};
use pocket_arcade::rules::Rules;

/// Half a second.
const BEGINNER_DELAY_TICKS: i32 = 30;
/// The fights of this many consecutive days cover every guardian, ship and weapon.
const SAMPLE_DAY_COUNT: i32 = 4;

fn list_fights(day_count: i32) -> impl Iterator<Item = DailyFight> {
    (0..day_count).map(DailyFight::for_day)
}

fn count_stars(fight: DailyFight, mut bot: Bot) -> usize {
    let mut state = fight.create_game();
    while !state.is_over() {
        state.step(Command::Tick(bot.next_input(&state)));
    }
    fight.star_count(&state)
}

#[test]
fn beginner_bot_wins_every_fight() {
    for fight in list_fights(DAILY_FIGHT_COUNT as i32) {
        assert_ne!(count_stars(fight, Bot::new(BEGINNER_DELAY_TICKS)), 0, "{fight:?}");
    }
}

#[test]
fn third_star_requires_risk() {
    for fight in list_fights(SAMPLE_DAY_COUNT) {
        assert!(count_stars(fight, Bot::new(0)) < 3, "{fight:?}");
        assert_eq!(count_stars(fight, Bot::with_strategy(BotStrategy::Stalling, 0)), 3, "{fight:?}");
    }
}

#[test]
fn consecutive_days_differ_in_guardian_and_ship() {
    for day in 0..DAILY_FIGHT_COUNT as i32 {
        let [first, second] = [day, day + 1].map(DailyFight::for_day);
        assert_ne!(first.guardian, second.guardian);
        assert_ne!(first.ship, second.ship);
    }
}

#[test]
fn fight_ends_within_two_minutes_without_firing() {
    for fight in list_fights(SAMPLE_DAY_COUNT) {
        let mut state = fight.create_game();
        for _ in 0..120 * TICKS_PER_SECOND {
            state.ship.invulnerable_ticks = TICKS_PER_SECOND;
            state.step(Command::Tick(TickInput::default()));
        }
        assert_eq!((state.is_over(), fight.star_count(&state)), (true, 1), "{fight:?}");
    }
}

#[test]
fn loaded_fight_fires_its_weapon_regardless_of_focus() {
    for fight in list_fights(2) {
        for focus in [false, true] {
            let mut state = serde_json::from_value::<Shooter>(json!(fight.create_game())).unwrap().repaired();
            state.step(Command::Tick(TickInput { fire: true, focus, ..TickInput::default() }));
            assert_eq!(state.ship.beaming, fight.weapon == Weapon::Beam);
        }
    }
}
