//! Starfall's scoring: cancels, the multiplier, stars and the bonus for a clear.

use crate::support::starfall::*;
use pocket_arcade::games::shooter::rules::bot::{Bot, BotStrategy, HUMAN_DELAY_TICKS};
use pocket_arcade::games::shooter::rules::enemies::{Enemy, EnemyKind};
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian::PHASE_TIMEOUT_TICKS;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::pods::{Pod, PodKind};
use pocket_arcade::games::shooter::rules::scoring::{CHAIN_GRACE_TICKS, LINKS_PER_LEVEL};
use pocket_arcade::games::shooter::rules::shots::Shot;
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Command, Difficulty, Event, Scope, Segment, Shooter, TickInput};
use pocket_arcade::random::Random;
use pocket_arcade::rules::Rules;

/// Returns a game in `Segment::Wave` at `multiplier`, with one unarmed enemy far from the ship.
fn create_game_in_wave(multiplier: i32) -> Shooter {
    let enemies = vec![create_stationary_enemy(EnemyKind::Rock, pixels(20, 20))];
    Shooter { segment: Segment::Wave, enemies, chain: LINKS_PER_LEVEL * (multiplier - 1), ..new_game() }
}

fn finish_phase(game: &mut Shooter) -> Vec<Event> {
    game.guardian.as_mut().unwrap().health = 0;
    game.step(Command::Tick(IDLE))
}

fn has_star(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::StarEarned { .. }))
}

#[test]
fn only_heavy_enemy_death_cancels_its_bullets() {
    for (kind, cancelled) in [(EnemyKind::Gunship, 5), (EnemyKind::Scout, 0)] {
        let mut game = new_game();
        game.enemies.push(Enemy { id: 7, health: 0, ..create_stationary_enemy(kind, pixels(30, 30)) });
        game.shots.extend([Shot { source_id: 7, ..create_bullet(pixels(200, 50)) }; 5]);
        game.shots.push(Shot { source_id: 8, ..create_bullet(pixels(200, 90)) });
        run_ticks(&mut game, IDLE, 80);
        assert_eq!((game.shots.len(), game.score), (6 - cancelled, cancelled as i32 * 20), "{kind:?}");
    }
}

#[test]
fn clearing_phase_awards_points_per_bullet() {
    let points = |bullets| {
        let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
        game.shots = vec![create_bullet(pixels(20, 200)); bullets];
        finish_phase(&mut game);
        run_ticks(&mut game, IDLE, 90);
        game.score
    };
    assert_eq!(points(100) - points(0), 100 * 20);
}

/// Applies `arrange` to a new game, and returns the chain after five idle ticks.
fn measure_chain(arrange: impl FnOnce(&mut Shooter)) -> i32 {
    let mut game = new_game();
    arrange(&mut game);
    run_ticks(&mut game, IDLE, 5);
    game.chain
}

fn collect_pod_at(game: &mut Shooter, y: i32) {
    game.ship.position = pixels(120, y);
    game.pods.push(Pod::new(PodKind::Points, game.ship.position));
}

#[test]
fn graze_extends_chain_once_per_bullet() {
    assert_eq!(measure_chain(|game| game.shots.push(create_bullet(game.ship.position + pixels(8, 0)))), 4);
}

#[test]
fn kill_extends_chain_only_at_close_range() {
    let chains = [50, 70].map(|distance| {
        measure_chain(|game| {
            let position = game.ship.position - pixels(0, distance);
            game.enemies.push(Enemy { health: 0, ..create_stationary_enemy(EnemyKind::Mite, position) });
        })
    });
    assert_eq!(chains, [20, 0]);
}

#[test]
fn pod_extends_chain_only_above_bonus_line() {
    assert_eq!([100, 120].map(|y| measure_chain(|game| collect_pod_at(game, y))), [8, 0]);
}

#[test]
fn invulnerable_ship_does_not_extend_chain() {
    let chain = measure_chain(|game| {
        game.ship.invulnerable_ticks = 60;
        collect_pod_at(game, 100);
    });
    assert_eq!(chain, 0);
}

#[test]
fn multiplier_can_exceed_nine() {
    let mut game = create_game_in_wave(40);
    game.shots.extend([create_bullet(game.ship.position + pixels(8, 0)); 8]);
    game.step(Command::Tick(IDLE));
    assert_eq!(game.multiplier(), 41);
}

#[test]
fn chain_drains_after_grace_period() {
    let mut game = create_game_in_wave(40);
    game.shots.extend([create_bullet(game.ship.position + pixels(8, 0)); 8]);
    run_ticks(&mut game, IDLE, CHAIN_GRACE_TICKS);
    assert_eq!(game.multiplier(), 41);
    run_ticks(&mut game, IDLE, 120);
    assert_eq!(game.multiplier(), 36);
}

#[test]
fn chain_does_not_drain_during_rest() {
    let mut game = Shooter { chain: LINKS_PER_LEVEL * 40, ..new_game() };
    run_ticks(&mut game, IDLE, 120);
    assert_eq!(game.multiplier(), 41);
}

#[test]
fn bomb_removes_quarter_of_chain() {
    let mut game = create_game_in_wave(41);
    game.step(Command::Tick(BOMB));
    assert_eq!(game.multiplier(), 31);
}

#[test]
fn death_removes_half_of_chain() {
    let mut game = create_game_in_wave(41);
    hit_ship(&mut game);
    assert_eq!(game.multiplier(), 21);
}

#[test]
fn pod_points_scale_with_height_multiplier_and_difficulty() {
    for (difficulty, score_factor) in Difficulty::ALL.into_iter().zip([1, 2, 3]) {
        let mut game = Shooter { difficulty, chain: LINKS_PER_LEVEL * 2, ..new_game() };
        game.ship.position = pixels(200, 100);
        game.pods.push(Pod::new(PodKind::Points, pixels(10, 280)));
        run_ticks(&mut game, IDLE, 60);
        assert_eq!(game.score, 10 * 2 * 3 * score_factor);
    }
}

#[test]
fn guardian_damage_awards_points() {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
    run_ticks(&mut game, FIRE, 60);
    assert!(game.score > 0);
}

#[test]
fn phase_cleared_without_hit_or_bomb_earns_star() {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
    assert!(has_star(&finish_phase(&mut game)));
    assert!(game.score > 0);
}

#[test]
fn bomb_forfeits_star_for_current_phase_only() {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
    game.step(Command::Tick(BOMB));
    assert!(!has_star(&finish_phase(&mut game)));
    assert!(has_star(&finish_phase(&mut game)));
}

#[test]
fn shielded_hit_forfeits_star() {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
    game.ship.shield = true;
    game.shots.push(create_bullet(game.ship.position));
    assert!(!has_star(&finish_phase(&mut game)));
}

#[test]
fn phase_timeout_awards_nothing() {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 0);
    game.guardian.as_mut().unwrap().age = PHASE_TIMEOUT_TICKS - 1;
    game.shots.push(create_bullet(pixels(20, 200)));
    assert!(run_ticks(&mut game, IDLE, 90).contains(&Event::PhaseTimedOut));
    assert_eq!((game.guardian.unwrap().phase, game.score), (1, 0));
}

/// `benches/shooter_balance.rs` covers every ship and difficulty.
#[test]
fn bot_earns_every_star_on_hard() {
    for (kind, ship) in GuardianKind::ALL.into_iter().zip(ShipKind::ALL.into_iter().cycle()) {
        let earns_all = |attempt: i32| {
            let mut game = Shooter::new(Difficulty::Hard, ship, Random::new(0)).at_phase(kind, 0);
            let mut bot = Bot::new(0);
            let mut star_count = 0;
            game.ship.position = game.ship.position + pixels(attempt * 9, 0);
            while !game.is_over() {
                let input = TickInput { bomb: false, ..bot.next_input(&game) };
                star_count += i32::from(has_star(&game.step(Command::Tick(input))));
            }
            star_count == kind.phase_count()
        };
        assert!((0..10).any(earns_all), "{ship:?} {kind:?}");
    }
}

#[test]
fn ending_awards_points_for_remaining_lives_and_bombs() {
    let points = |lives, bombs| {
        let mut game = Shooter { scope: Scope::Run, ..create_guardian_fight(GuardianKind::Eclipse, 2) };
        game.ship.lives = lives;
        game.ship.bombs = bombs;
        finish_phase(&mut game);
        assert!(run_ticks(&mut game, IDLE, 300).contains(&Event::Cleared));
        game.score
    };
    let base = points(1, 0);
    assert_eq!([points(2, 0) - base, points(1, 1) - base], [4000, 1000]);
}

#[test]
fn greedy_bot_scores_at_least_twice_safe_bot_in_one_sector() {
    let [greedy, safe] = [BotStrategy::Greedy, BotStrategy::Safe].map(|strategy| {
        let mut game = Shooter::new(Difficulty::Easy, ShipKind::Kestrel, Random::new(0)).at_sector(1);
        let mut bot = Bot::with_strategy(strategy, HUMAN_DELAY_TICKS);
        while !game.is_over() {
            game.step(Command::Tick(bot.next_input(&game)));
        }
        game.score
    });
    assert!(greedy >= 2 * safe, "greedy scored {greedy}, and safe {safe}");
}
