//! Tests of Starfall's rules.

use crate::support::seeded;
use crate::support::starfall::*;
use pocket_arcade::games::shooter::rules::bot::{Bot, HUMAN_DELAY_TICKS};
use pocket_arcade::games::shooter::rules::enemies::{Enemy, EnemyKind, FLASH_TICKS};
use pocket_arcade::games::shooter::rules::geometry::{PIXEL, heading, is_in_field, length, pixels, scaled};
use pocket_arcade::games::shooter::rules::guardian::Guardian;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::paths::Path;
use pocket_arcade::games::shooter::rules::pods::{Pod, PodKind, Reward, TICKS_PER_REWARD};
use pocket_arcade::games::shooter::rules::shots::{BEAM_WARNING_TICKS, Beam, Owner, Shot, ShotKind};
use pocket_arcade::games::shooter::rules::waves::{Encounter, WAVE_COUNT, WAVES_PER_SECTOR, encounter_at};
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Command, Difficulty, Event, Scope, Segment, Shooter, TickInput};
use pocket_arcade::grid::point;
use pocket_arcade::random::Random;
use pocket_arcade::rules::Rules;
use proptest::prelude::*;
use serde_json::Value;

fn spawn_wave(wave: i32, seed: u64) -> Vec<Enemy> {
    match encounter_at(wave) {
        Encounter::Wave(squads) => squads.spawn_enemies(wave, Random::new(seed)),
        Encounter::Guardian(_) => Vec::new(),
    }
}

const RIGHT: TickInput = TickInput { direction: point(1, 0), ..IDLE };

fn ship_speed(input: TickInput) -> i32 {
    length(new_game().ship.displacement(input))
}

fn round_trip_json(game: &Shooter) -> Shooter {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

#[test]
fn diagonal_speed_equals_straight_speed() {
    let straight = ship_speed(RIGHT);
    assert!((straight - 2..=straight).contains(&ship_speed(TickInput { direction: point(-1, 1), ..IDLE })));
}

#[test]
fn focus_reduces_speed_below_half() {
    assert!(ship_speed(TickInput { focus: true, ..RIGHT }) < ship_speed(RIGHT) / 2);
}

#[test]
fn drag_moves_ship_by_exact_offset() {
    let mut game = new_game();
    let start = game.ship.position;
    game.step(Command::Tick(TickInput { drag: pixels(3, -2), ..IDLE }));
    assert_eq!(game.ship.position, start + pixels(3, -2));
}

#[test]
fn drag_is_clamped_to_field() {
    let mut game = new_game();
    run_ticks(&mut game, TickInput { drag: pixels(-900, 900), ..IDLE }, 100);
    assert_eq!(game.ship.position, pixels(7, 293));
}

#[test]
fn weapon_upgrades_increase_shot_count() {
    let count_shots = |reward: Option<Reward>| {
        let mut game = new_game();
        reward.map(|reward| game.ship.gain(reward));
        run_ticks(&mut game, FIRE, 24);
        game.shots.len()
    };
    assert_eq!(
        [None, Some(Reward::Rate), Some(Reward::Spread), Some(Reward::Arms)].map(count_shots),
        [12, 16, 18, 18]
    );
}

#[test]
fn speed_upgrade_increases_displacement() {
    let mut ship = new_game().ship;
    ship.gain(Reward::Speed);
    assert!(ship.displacement(RIGHT).x > ship_speed(RIGHT));
}

#[test]
fn shots_do_not_damage_their_owner() {
    let mut game = new_game();
    let rock = Enemy::new(EnemyKind::Rock, Path::Straight, pixels(30, 30), 1);
    game.enemies.push(rock);
    game.shots.push(Shot::new(Owner::Enemy, ShotKind::Orb, rock.position, pixels(-1, 0)));
    game.shots.push(Shot::new(Owner::Ship, ShotKind::Bolt, game.ship.position, pixels(1, 0)));
    assert_eq!(run_ticks(&mut game, IDLE, 130), []);
    assert_eq!((game.enemies[0].health, game.ship.lives), (rock.health, 3));
}

#[test]
fn shots_are_removed_outside_field() {
    let mut game = new_game();
    game.shots.push(Shot::new(Owner::Enemy, ShotKind::Orb, pixels(30, 30), pixels(-1, 0)));
    game.shots.push(Shot::new(Owner::Ship, ShotKind::Bolt, game.ship.position, pixels(1, 0)));
    run_ticks(&mut game, IDLE, 130);
    assert_eq!(game.shots, []);
}

#[test]
fn death_removes_two_upgrade_levels() {
    let mut game = new_game().at_sector(3);
    let total_levels = |game: &Shooter| game.ship.levels().iter().sum::<i32>();
    let before = total_levels(&game);
    hit_ship(&mut game);
    assert_eq!((game.ship.lives, total_levels(&game)), (2, before - 2));
}

#[test]
fn respawned_ship_is_temporarily_invulnerable() {
    let mut game = new_game().at_sector(3);
    hit_ship(&mut game);
    game.shots.push(create_bullet(game.ship.position));
    run_ticks(&mut game, IDLE, 190);
    assert_eq!(game.ship.lives, 2);
    run_ticks(&mut game, IDLE, 20);
    assert_eq!(game.ship.lives, 1);
}

#[test]
fn shield_absorbs_one_hit() {
    let mut game = new_game();
    game.ship.gain(Reward::Shield);
    assert!(hit_ship(&mut game).contains(&Event::ShieldBroke));
    assert_eq!((game.ship.lives, game.ship.shield), (3, false));
}

#[test]
fn holding_bomb_spends_one_bomb_to_erase_bullets() {
    let mut game = new_game();
    game.shots.push(create_bullet(pixels(9, 9)));
    run_ticks(&mut game, BOMB, 30);
    assert_eq!((game.ship.bombs, game.shots.len()), (1, 0));
}

#[test]
fn enemy_beam_is_harmless_during_warning() {
    let mut game = new_game();
    game.beams.push(Beam { origin: pixels(120, 0), heading: heading(0), age: 0 });
    assert_eq!(run_ticks(&mut game, IDLE, BEAM_WARNING_TICKS - 1), []);
    assert_eq!(game.step(Command::Tick(IDLE)), [Event::BeamActivated, Event::Died(pixels(120, 260))]);
}

fn start_charge_warning() -> Shooter {
    let mut game = create_guardian_fight(GuardianKind::Carapace, 1);
    game.guardian.as_mut().unwrap().age = 269;
    assert_eq!(game.step(Command::Tick(IDLE)), [Event::ChargeWarned]);
    game
}

#[test]
fn charge_hits_stationary_ship_after_warning() {
    let mut game = start_charge_warning();
    assert_eq!(run_ticks(&mut game, IDLE, 89), []);
    run_ticks(&mut game, IDLE, 60);
    assert_eq!(game.ship.lives, 2);
}

#[test]
fn charge_misses_ship_that_leaves_its_lane() {
    let mut game = start_charge_warning();
    run_ticks(&mut game, RIGHT, 30);
    run_ticks(&mut game, IDLE, 150);
    assert_eq!(game.ship.lives, 3);
}

#[test]
fn continuous_fire_flashes_target_three_times_per_second() {
    let mut game = new_game().at_sector(3);
    game.enemies.push(Enemy { age: 60, ..Enemy::new(EnemyKind::Carrier, Path::Stand, pixels(120, 230), 1) });
    game.enemies[0].health = 300;
    let flashes = |_: &i32| {
        game.step(Command::Tick(FIRE));
        game.enemies[0].flash_ticks == FLASH_TICKS
    };
    assert_eq!((0..60).filter(flashes).count(), 3);
}

/// Fires for 20 ticks at a column of three enemies of `kind`, and returns how many took damage.
fn count_damaged_enemies(ship: ShipKind, kind: EnemyKind, input: TickInput) -> usize {
    let mut game = Shooter::new(Difficulty::Normal, ship, Random::new(1));
    game.enemies =
        [200, 120, 40].map(|y| Enemy { health: 80, ..create_stationary_enemy(kind, pixels(120, y)) }).into();
    run_ticks(&mut game, input, 20);
    game.enemies.iter().filter(|enemy| enemy.health < 80).count()
}

#[test]
fn only_beam_pierces_enemies() {
    for ship in ShipKind::ALL {
        let counts = [BEAM, FIRE].map(|input| count_damaged_enemies(ship, EnemyKind::Blimp, input));
        assert_eq!(counts, [3, 1], "{ship:?}");
    }
}

#[test]
fn only_beam_damages_armoured_enemies() {
    for ship in ShipKind::ALL {
        let counts = [BEAM, FIRE].map(|input| count_damaged_enemies(ship, EnemyKind::Bulwark, input));
        assert_eq!(counts, [3, 0], "{ship:?}");
    }
}

#[test]
fn each_ship_covers_different_columns_with_each_weapon() {
    for input in [FIRE, BEAM] {
        let damage_by_column = ShipKind::ALL.map(|ship| {
            let damage = |x| {
                let mut game = Shooter::new(Difficulty::Normal, ship, Random::new(1));
                game.enemies
                    .push(Enemy { health: 99, ..create_stationary_enemy(EnemyKind::Rock, pixels(x, 100)) });
                run_ticks(&mut game, input, 40);
                99 - game.enemies[0].health
            };
            [120, 134, 150, 200].map(damage)
        });
        let [kestrel, heron, owl] = damage_by_column.map(|columns| columns.map(|damage| damage > 0));
        for (first, second) in [(kestrel, heron), (heron, owl), (owl, kestrel)] {
            assert_ne!(first, second, "{damage_by_column:?}");
        }
    }
}

#[test]
fn floe_fires_on_death_unless_close_to_ship() {
    for (row, bullets) in [(100, 8), (214, 0)] {
        let mut game = new_game();
        game.enemies.push(Enemy { health: 0, ..create_stationary_enemy(EnemyKind::Floe, pixels(120, row)) });
        game.step(Command::Tick(IDLE));
        assert_eq!(game.shots.len(), bullets);
    }
}

#[test]
fn defeated_guardian_loses_pieces_one_at_a_time() {
    for kind in GuardianKind::ALL {
        let mut game = create_guardian_fight(kind, kind.phase_count() - 1);
        let guardian = game.guardian.as_mut().unwrap();
        let pieces = guardian.pieces().count();
        guardian.health = 0;
        let is_piece_loss =
            |event: &Event| matches!(event, Event::PartLost { .. } | Event::GuardianDestroyed { .. });
        let loss_tick_count =
            (0..300).filter(|_| game.step(Command::Tick(IDLE)).iter().any(is_piece_loss)).count();
        assert!(pieces >= 3, "{kind:?}");
        assert_eq!(loss_tick_count, pieces, "{kind:?}");
        assert_eq!(game.segment, Segment::Won, "{kind:?}");
    }
}

#[test]
fn defeating_guardian_after_last_death_continues_run() {
    let mut game = Shooter { scope: Scope::Run, ..create_guardian_fight(GuardianKind::Carapace, 2) };
    game.guardian.as_mut().unwrap().health = 1;
    game.ship.lives = 1;
    game.shots = vec![
        create_bullet(game.ship.position),
        Shot::new(Owner::Ship, ShotKind::Bolt, pixels(120, 150), pixels(0, -8)),
    ];
    run_ticks(&mut game, IDLE, 300);
    assert_eq!((game.is_over(), game.ship.lives, game.sector()), (false, 1, 1));
}

#[test]
fn each_sector_introduces_an_enemy_kind() {
    let kinds = [EnemyKind::Blimp, EnemyKind::Bulwark, EnemyKind::Floe, EnemyKind::Salamander];
    let first_wave =
        |kind| (0..WAVE_COUNT).find(|&wave| spawn_wave(wave, 0).iter().any(|enemy| enemy.kind == kind));
    assert_eq!(kinds.map(|kind| first_wave(kind).unwrap() / WAVES_PER_SECTOR), [0, 1, 2, 3]);
}

#[test]
fn capsule_reward_depends_on_pickup_tick() {
    for (index, reward) in (0..).zip(Reward::ALL) {
        let mut game = new_game();
        game.pods.push(Pod {
            cycle_ticks: index * TICKS_PER_REWARD,
            ..Pod::new(PodKind::Power, game.ship.position)
        });
        assert_eq!(game.step(Command::Tick(IDLE)), [Event::Gained(reward)]);
    }
}

#[test]
fn big_pod_drops_only_if_no_enemy_escapes() {
    let count_big_pods = |columns: [i32; 2]| {
        let mut game = Shooter { segment: Segment::Wave, ..new_game() };
        game.enemies.push(Enemy::new(EnemyKind::Rock, Path::Straight, pixels(columns[0], 170), 1));
        game.enemies.push(Enemy {
            age: -200,
            ..Enemy::new(EnemyKind::Rock, Path::Straight, pixels(columns[1], 9), 1)
        });
        run_ticks(&mut game, FIRE, 300);
        game.pods.iter().filter(|pod| pod.kind == PodKind::Big).count()
    };
    assert_eq!((count_big_pods([120, 120]), count_big_pods([20, 120])), (1, 0));
}

#[test]
fn seed_varies_every_wave() {
    for wave in (0..WAVE_COUNT).filter(|&wave| matches!(encounter_at(wave), Encounter::Wave(_))) {
        assert_ne!(spawn_wave(wave, 1), spawn_wave(wave, 2), "wave {wave}");
    }
}

#[test]
fn every_spawned_enemy_enters_field() {
    for wave in 0..WAVE_COUNT {
        for enemy in spawn_wave(wave, wave as u64) {
            let mut game = Shooter { enemies: vec![Enemy { age: 0, ..enemy }], ..new_game() };
            run_ticks(&mut game, IDLE, 80);
            assert!(is_in_field(game.enemies[0].position, -4), "wave {wave}: {enemy:?}");
        }
    }
}

#[test]
fn stationary_ship_dies_before_first_guardian() {
    for seed in 0..5 {
        let mut game = Shooter::new(Difficulty::Normal, ShipKind::Kestrel, Random::new(seed));
        run_ticks(&mut game, FIRE, 12_000);
        assert!(game.is_over(), "seed {seed}");
        assert!(game.wave < WAVES_PER_SECTOR - 1, "seed {seed}");
    }
}

#[test]
fn state_stays_in_range_throughout_run() {
    let mut game = Shooter::new(Difficulty::Easy, ShipKind::Owl, Random::new(0));
    let mut bot = Bot::new(HUMAN_DELAY_TICKS);
    while game.segment != Segment::Ending {
        game.step(Command::Tick(bot.next_input(&game)));
        assert!(is_in_range(&game), "{game:?}");
        assert!(!game.is_over(), "{game:?}");
    }
}

fn create_game_at_ending() -> Shooter {
    Shooter { wave: WAVE_COUNT - 1, segment: Segment::Ending, score: 4321, ..new_game() }
}

#[test]
fn retire_ends_run() {
    let mut game = create_game_at_ending();
    game.step(Command::Retire);
    assert!(game.is_over());
    assert!(is_in_range(&game));
}

#[test]
fn next_loop_restarts_waves_with_same_score() {
    let mut game = create_game_at_ending();
    game.step(Command::StartNextLoop);
    assert_eq!((game.wave, game.loop_count, game.score, game.is_over()), (0, 1, 4321, false));
}

#[test]
fn ending_commands_are_ignored_before_ending() {
    for command in [Command::StartNextLoop, Command::Retire] {
        let mut game = new_game();
        game.step(command);
        assert_eq!(game, new_game(), "{command:?}");
    }
}

#[test]
fn commands_round_trip_through_json() {
    let commands =
        [Command::Tick(TickInput { drag: pixels(3, -2), ..BEAM }), Command::StartNextLoop, Command::Retire];
    let json = serde_json::to_string(&commands).unwrap();
    assert_eq!(serde_json::from_str::<[Command; 3]>(&json).unwrap(), commands);
}

#[test]
fn later_loops_fire_more_volleys() {
    let count_volleys = |loop_count, kind| {
        let mut game = Shooter { loop_count, difficulty: Difficulty::Hard, ..create_guardian_fight(kind, 0) };
        let mut volleys = 0;
        for tick in 0..2400 {
            game.ship.invulnerable_ticks = 9;
            game.guardian
                .iter_mut()
                .filter(|guardian| guardian.phase < tick / 800)
                .for_each(|guardian| guardian.health = 0);
            volleys += game
                .step(Command::Tick(IDLE))
                .iter()
                .filter(|event| matches!(event, Event::EnemyFired))
                .count();
            assert!(is_in_range(&game));
        }
        volleys
    };
    for kind in GuardianKind::ALL {
        assert!(count_volleys(0, kind) < count_volleys(1, kind));
        assert!(count_volleys(1, kind) < count_volleys(8, kind));
    }
}

#[test]
fn json_round_trip_at_every_tick_preserves_simulation() {
    for wave in [10, 23] {
        let (mut game, mut bot) = (Shooter { wave, ..new_game() }, Bot::new(HUMAN_DELAY_TICKS));
        let mut reloaded = game.clone();
        for _ in 0..500 {
            let input = bot.next_input(&game);
            reloaded = round_trip_json(&reloaded);
            assert_eq!(
                (reloaded.step(Command::Tick(input)), &reloaded),
                (game.step(Command::Tick(input)), &game)
            );
        }
    }
}

#[test]
fn repair_clamps_out_of_range_values() {
    let mut game = Shooter { wave: 5, segment: Segment::Guardian, score: 4321, ..new_game() };
    game.guardian = Some(Guardian { health: 99_999, phase: 7, ..Guardian::new(GuardianKind::Carapace, 0) });
    game.ship.lives = 9;
    game.ship.spread = 6;
    let repaired = game.repaired();
    assert_eq!(repaired.guardian, Some(Guardian { phase: 2, ..Guardian::new(GuardianKind::Carapace, 0) }));
    assert_eq!((repaired.ship.lives, repaired.ship.spread, repaired.score), (5, 2, 4321));
}

#[test]
fn repair_restarts_wave_that_mismatches_encounter_table() {
    let repaired = Shooter { wave: 4, ..create_guardian_fight(GuardianKind::Carapace, 0) }.repaired();
    assert_eq!((repaired.segment, repaired.guardian), (Segment::Rest, None));
}

#[test]
fn v1_wave_migration_preserves_sector_and_guardian() {
    for wave in 0..40 {
        let game = Shooter { wave, ..new_game() }.migrate_v1_waves();
        assert_eq!((game.sector(), game.is_alarm()), (wave / 10, wave % 10 == 9));
    }
}

#[test]
fn demo_ends_before_guardian_alarm() {
    let mut game = Shooter { scope: Scope::Demo, segment: Segment::Wave, wave: 3, ..new_game() };
    game.step(Command::Tick(IDLE));
    assert_eq!((game.wave, game.is_over()), (4, false));
    game.segment = Segment::Wave;
    game.step(Command::Tick(IDLE));
    assert_eq!((game.wave, game.is_over()), (4, true));
}

#[test]
fn result_stage_counts_waves_through_loops() {
    let result = Shooter { loop_count: 1, wave: 2, score: 70, ..new_game() }.result();
    assert_eq!((result.rank, result.stage), (70, Some(27)));
}

fn collect_numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().take(3).for_each(|item| collect_numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| collect_numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

#[test]
fn save_with_any_mutated_number_is_rejected_or_repaired() {
    let (mut rejected_count, mut repaired_count) = (0, 0);
    for wave in [10, 11] {
        let (mut game, mut bot) = (Shooter { wave, ..new_game() }, Bot::new(0));
        while game.beams.is_empty() {
            game.step(Command::Tick(bot.next_input(&game)));
        }
        game.pods.push(Pod::new(PodKind::Power, pixels(50, 50)));
        let save = serde_json::to_value(&game).unwrap();
        'indices: for index in 0.. {
            for number in [i32::MIN, -60_000, -1, 0, 1, 2, 39, 30_000, i32::MAX] {
                let (mut edited, mut found) = (save.clone(), Vec::new());
                collect_numbers(&mut edited, &mut found);
                let Some(value) = found.get_mut(index) else { break 'indices };
                **value = number.into();
                match serde_json::from_value::<Shooter>(edited).ok().map(Shooter::repaired) {
                    None => rejected_count += 1,
                    Some(mut game) => {
                        run_ticks(&mut game, FIRE, 40);
                        assert!(is_in_range(&game), "{game:?}");
                        repaired_count += 1;
                    }
                }
            }
        }
    }
    assert!(rejected_count < 100, "{rejected_count} saves rejected, {repaired_count} repaired");
    assert!(repaired_count > 1000, "{rejected_count} saves rejected, {repaired_count} repaired");
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn shot_hits_target_at_any_speed(speed in PIXEL..500 * PIXEL, degrees in 0..360, is_ship_shot: bool) {
        let mut game = new_game();
        game.ship.position = pixels(120, 150);
        let target = if is_ship_shot { pixels(120, 70) } else { game.ship.position };
        // At this age, `Path::Stand` is stationary.
        game.enemies.push(Enemy { age: 100, ..Enemy::new(EnemyKind::Mite, Path::Stand, pixels(120, 70), 1) });
        let (owner, direction) = (if is_ship_shot { Owner::Ship } else { Owner::Enemy }, heading(degrees));
        game.shots.push(Shot::new(owner, ShotKind::Pellet, target - direction * 50, scaled(direction, speed, PIXEL)));
        run_ticks(&mut game, IDLE, 60);
        prop_assert_eq!(game.stats.kills, u16::from(is_ship_shot));
        prop_assert_eq!((game.enemies.len(), game.ship.lives), if is_ship_shot { (0, 3) } else { (1, 2) });
    }
}
