//! Level-up rewards.

use super::*;

fn create_game_at_level(level: i32) -> Rogue {
    let mut game = create_game("@1.", &[Species::Micro]);
    game.hero.level = level - 1;
    game.experience = game.next_level_cost() - 1;
    monster_mut(&mut game, 1).health = 1;
    assert!(game.offered_rewards().is_empty());
    assert!(game.step(RIGHT).contains(&Event::LevelledUp));
    game
}

fn claim_reward(before: &Rogue, reward: Reward) -> Rogue {
    let mut game = before.clone();
    game.step(Command::Claim(reward));
    game
}

#[test]
fn level_offers_stamina_strength_and_gift() {
    std::assert_matches!(
        create_game_at_level(2).offered_rewards()[..],
        [Reward::Stamina, Reward::Strength, Reward::Gift(_)]
    );
}

#[test]
fn reward_cannot_be_claimed_twice() {
    let before = create_game_at_level(2);
    for reward in before.offered_rewards() {
        let events = claim_reward(&before, reward).step(Command::Claim(reward));
        assert_eq!(events, [Event::Rejected(CommandError::NotOffered)]);
    }
}

#[test]
fn claiming_reward_takes_no_turn() {
    let before = create_game_at_level(2);
    for reward in before.offered_rewards() {
        assert_eq!(claim_reward(&before, reward).turn, before.turn);
    }
}

#[test]
fn stamina_increases_max_health() {
    let before = create_game_at_level(2);
    assert_eq!(
        claim_reward(&before, Reward::Stamina).hero.max_health,
        before.hero.max_health + STAMINA_HEALTH
    );
}

#[test]
fn strength_increases_attack() {
    let before = create_game_at_level(2);
    assert_eq!((before.attack(), claim_reward(&before, Reward::Strength).attack()), ((3, 5), (4, 6)));
}

#[test]
fn gift_is_added_to_inventory() {
    let before = create_game_at_level(2);
    let after = claim_reward(&before, before.offered_rewards()[2]);
    assert_ne!((after.pack, after.ammo), (before.pack, before.ammo));
}

#[test]
fn strength_is_offered_up_to_one_point_per_three_levels() {
    for (level, strength, is_offered) in [(4, 0, true), (4, 1, false), (5, 1, true)] {
        let mut game = create_game_at_level(level);
        game.strength = strength;
        assert_eq!(game.offered_rewards().contains(&Reward::Strength), is_offered, "level {level}");
    }
}

#[test]
fn gift_is_placed_on_floor_when_pack_is_full() {
    let mut game = create_game_at_level(4);
    game.strength = 1;
    game.pack = vec![Item::new(Mop); PACK_SIZE];
    let Reward::Gift(item) = game.offered_rewards()[1] else { panic!() };
    game.step(Command::Claim(Reward::Gift(item)));
    assert_eq!((game.pack.len(), game.floor().loot[0].item), (PACK_SIZE, item));
}
