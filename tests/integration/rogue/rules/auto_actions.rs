//! Auto-actions: travel, explore, stairs and rest.

use super::*;

fn create_unexplored_game() -> Rogue {
    let mut game = create_game("@.t..+...\n.....#..u", &[]);
    game.floor_mut().add_loot(point(7, 2), Item::new(Keycard));
    game.step(Command::Wait);
    game
}

fn create_explored_game() -> Rogue {
    let mut game = create_unexplored_game();
    assert_eq!(run_auto_action(&mut game, AutoAction::Explore), Some(CommandError::Explored));
    game
}

#[test]
fn explore_collects_loot() {
    assert_eq!(create_explored_game().keys, 1);
}

#[test]
fn explore_avoids_traps() {
    assert_eq!(create_explored_game().floor().tile(point(3, 1)), Tile::Trap);
}

#[test]
fn travel_ends_at_target() {
    assert_eq!(
        run_auto_action(&mut create_explored_game(), AutoAction::Travel(point(1, 1))),
        Some(CommandError::Arrived)
    );
}

#[test]
fn stairs_action_fails_while_stairs_are_unknown() {
    assert_eq!(
        run_auto_action(&mut create_unexplored_game(), AutoAction::Stairs),
        Some(CommandError::NoPathToStairs)
    );
}

#[test]
fn stairs_action_climbs_known_stairs() {
    let mut game = create_explored_game();
    assert_eq!((run_auto_action(&mut game, AutoAction::Stairs), game.depth), (None, 2));
}

#[test]
fn explore_stops_when_monster_becomes_visible() {
    let mut game = create_game("@............1", &[Species::Laser]);
    game.step(Command::Wait);
    assert_eq!(run_auto_action(&mut game, AutoAction::Explore), None);
    assert_eq!(game.hero.position, Point { x: 14 - SIGHT_RADIUS, y: 1 });
}

#[test]
fn rest_is_rejected_while_monster_is_visible() {
    let mut game = create_game("@....1", &[Species::Laser]);
    assert_eq!(run_auto_action(&mut game, AutoAction::Rest), Some(CommandError::MonsterInView));
}

#[test]
fn rest_restores_health_and_drains_battery() {
    let mut game = create_game("@", &[]);
    game.hero.health = 15;
    assert_eq!(run_auto_action(&mut game, AutoAction::Rest), Some(CommandError::Rested));
    assert_eq!((game.hero.health, game.turn, game.battery), (30, 50, FULL_BATTERY - 150));
}

#[test]
fn explore_prefers_seen_loot_to_nearer_unknown_tile() {
    let mut game = create_game(".+@.....", &[]);
    game.floor_mut().add_loot(point(8, 1), Item::new(Keycard));
    game.step(Command::Wait);
    assert_eq!(game.next_command(AutoAction::Explore), Ok(RIGHT));
}

#[test]
fn explore_stops_adjacent_to_locked_door() {
    let mut game = create_game("@....l..", &[]);
    game.keys = 1;
    game.step(Command::Wait);
    assert_eq!(run_auto_action(&mut game, AutoAction::Explore), Some(CommandError::AtLock));
    assert_eq!((game.hero.position, game.keys), (point(5, 1), 1));
    assert!(game.is_visible(point(7, 1)));
}

#[test]
fn rest_completes_while_confused() {
    let mut game = create_game("@", &[]);
    game.hero.effects.push((Effect::Confused, 5));
    assert_eq!(run_auto_action(&mut game, AutoAction::Rest), Some(CommandError::Rested));
}

#[test]
fn auto_actions_are_rejected_during_damage_over_time() {
    for effect in [Effect::Burning, Effect::Poisoned] {
        let mut game = create_game("@....u+.", &[]);
        game.step(Command::Wait);
        game.hero.health = 3;
        game.hero.effects.push((effect, 3));
        for auto_action in
            [AutoAction::Rest, AutoAction::Explore, AutoAction::Stairs, AutoAction::Travel(point(4, 1))]
        {
            assert_eq!(game.next_command(auto_action), Err(CommandError::TakingDamageOverTime));
        }
    }
}

#[test]
fn travel_does_not_enter_targeted_tile() {
    let mut game = create_game("@.....1", &[Species::Laser]);
    game.step(Command::Wait);
    assert_eq!(game.next_command(AutoAction::Travel(point(4, 1))), Err(CommandError::WouldHurt));
}

/// Explores `map` past a monster that never wakes, and returns why and where exploration ended.
fn explore_near_sleeper(map: &str) -> (Option<CommandError>, Point) {
    let mut game = create_game(map, &[Species::Laser]);
    monster_mut(&mut game, 1).ai_state = AiState::Asleep;
    boost_monster_health(&mut game, true);
    game.step(Command::Wait);
    let error = (0..5).find_map(|_| run_auto_action(&mut game, AutoAction::Explore));
    (error, game.hero.position)
}

#[test]
fn explore_stops_before_blocking_sleeper() {
    assert_eq!(
        explore_near_sleeper("@.+.......+.\n#########1##"),
        (Some(CommandError::BlockedBySleeper), point(6, 1))
    );
}

#[test]
fn explore_avoids_non_blocking_sleeper() {
    assert_eq!(explore_near_sleeper("..+..@....1"), (Some(CommandError::Explored), point(3, 1)));
}

#[test]
fn explore_reports_blocking_cloud() {
    let mut game = create_game("@....+..", &[]);
    game.floor_mut().clouds.push(Cloud { position: point(4, 1), vapour: Vapour::Gas, strength: 3 });
    game.step(Command::Wait);
    assert_eq!(game.next_command(AutoAction::Explore), Err(CommandError::BlockedByCloud));
}

#[test]
fn explore_terminates_on_generated_floors() {
    for seed in 0..10 {
        let mut game = create_game("@", &[]);
        game.floors[0] = generate_floor(&Random::new(seed), Tower::Plain, 2 + seed as i32 % 10);
        (1..).zip(&mut game.floor_mut().monsters).for_each(|(id, monster)| monster.id = id);
        game.hero.position = game.floor().find(Tile::StairsDown).unwrap();
        game.step(Command::Wait);
        let mut steps = 0;
        while let Ok(command) = game.next_command(AutoAction::Explore) {
            for monster in &mut game.floor_mut().monsters {
                monster.ai_state = AiState::Asleep;
                monster.effects = vec![(Effect::Stunned, 2)];
            }
            game.battery = FULL_BATTERY;
            game.step(command);
            steps += 1;
            assert!(steps < 1000, "exploration exceeded 1000 steps on seed {seed}");
        }
    }
}

#[test]
fn explore_ignores_duplicate_gear() {
    let mut game = create_game("@....", &[]);
    game.floor_mut().add_loot(point(2, 1), Item::new(Wrench));
    game.step(Command::Wait);
    assert_eq!(game.next_command(AutoAction::Explore), Err(CommandError::Explored));
}

#[test]
fn explore_walks_over_duplicate_gear_to_better_gear() {
    let mut game = create_game("@....", &[]);
    game.floor_mut().add_loot(point(2, 1), Item::new(Wrench));
    game.floor_mut().add_loot(point(4, 1), Item { upgrade_level: 1, ..Item::new(Wrench) });
    game.step(Command::Wait);
    run_auto_action(&mut game, AutoAction::Explore);
    assert_eq!((game.pack.len(), game.floor().loot[0].position), (4, point(2, 1)));
}

#[test]
fn interact_picks_up_duplicate_gear() {
    let mut game = create_game("@....", &[]);
    game.floor_mut().add_loot(point(2, 1), Item::new(Wrench));
    game.hero.position = point(2, 1);
    game.step(Command::Interact);
    assert_eq!(game.pack.len(), 4);
}

#[test]
fn explore_reports_loot_that_does_not_fit() {
    let mut game = create_game("@...", &[]);
    game.pack = vec![Item::new(Wrench); PACK_SIZE];
    game.floor_mut().add_loot(point(3, 1), Item::new(HealthPack));
    game.step(Command::Wait);
    assert_eq!(run_auto_action(&mut game, AutoAction::Explore), Some(CommandError::NoRoomForRemainingLoot));
}

#[test]
fn explore_reports_poison() {
    let mut game = create_game("@...", &[]);
    game.hero.effects.push((Effect::Poisoned, 3));
    assert_eq!(run_auto_action(&mut game, AutoAction::Explore), Some(CommandError::TakingDamageOverTime));
}

#[test]
fn rest_at_full_health_preserves_haste() {
    let mut game = create_game("@", &[]);
    game.hero.effects.push((Effect::Hasted, 10));
    assert_eq!(game.next_command(AutoAction::Rest), Err(CommandError::Rested));
}
