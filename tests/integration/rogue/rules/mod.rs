//! Mouse King's rules, tested on small maps and in complete runs.

mod auto_actions;
mod chips;
mod floors;
mod forecast;
mod gear;
mod monsters;
mod raids;
mod rewards;
mod runs;
mod saves;
mod terrain;
mod wardens;

use pocket_arcade::games::rogue::rules::{ItemKind::*, *};
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::Random;

const RIGHT: Command = Command::Step(point(1, 0));
const LEFT: Command = Command::Step(point(-1, 0));
const UP: Command = Command::Step(point(0, -1));
const DOWN: Command = Command::Step(point(0, 1));
const ROOM: &str = "........\n........\n..@1....\n........\n........";

/// `@` is the hero and `1` to `9` index `species_list`. `.` is floor, `#` wall, `~` water and `+` a
/// door; letters are tiles as in a save. The top left is (1, 1).
fn create_game(map: &str, species_list: &[Species]) -> Rogue {
    let mut game = Rogue::new(Random::new(7));
    // Scope fills the chip slot and affects only shot damage.
    game.chips.push(Chip::Scope);
    load_map(&mut game, map, species_list);
    game
}

fn load_map(game: &mut Rogue, map: &str, species_list: &[Species]) {
    let mut floor = Floor::solid();
    for (y, row) in (1..).zip(map.lines()) {
        for (x, symbol) in (1..).zip(row.bytes()) {
            let letter = match symbol {
                b'#' => b'w',
                b'~' => b'a',
                b'+' => b'd',
                other => other,
            };
            let tile = Tile::ALL.iter().find(|tile| tile.definition().letter == letter);
            floor.set(point(x, y), *tile.unwrap_or(&Tile::Floor));
            if symbol == b'@' {
                game.hero.position = point(x, y);
            } else if let Some(&species) = species_list.get(usize::from(symbol.wrapping_sub(b'1'))) {
                let mut monster = Creature::new(100 + Id::from(symbol - b'0'), species, 1, point(x, y));
                monster.ai_state = AiState::Hunting;
                floor.monsters.push(monster);
            }
        }
    }
    game.floors[0] = floor;
}

fn monster_mut(game: &mut Rogue, number: Id) -> &mut Creature {
    game.floor_mut()
        .monsters
        .iter_mut()
        .find(|monster| monster.id == 100 + number)
        .expect("the monster is alive")
}

/// Sets every monster's health to 100, and stuns it for 30 turns if `stunned`.
fn boost_monster_health(game: &mut Rogue, stunned: bool) {
    for monster in &mut game.floor_mut().monsters {
        (monster.health, monster.max_health) = (100, 100);
        monster.effects = Vec::from_iter(stunned.then_some((Effect::Stunned, 30)));
    }
}

/// Adds an item of `kind` to the pack, equipped if it is gear, and returns its index.
fn give_item(game: &mut Rogue, kind: ItemKind) -> usize {
    let equipped = kind.definition().class.is_gear();
    game.pack.retain(|item| !equipped || item.class() != kind.definition().class);
    game.pack.push(Item { equipped, ..Item::new(kind) });
    game.pack.len() - 1
}

/// Returns whether `Rogue::repaired` accepts `game` without changing it.
fn is_unchanged_by_repair(game: &Rogue) -> bool {
    game.clone().repaired().as_ref() == Some(game)
}

fn repeat_command(game: &mut Rogue, command: Command, times: usize) -> Vec<Event> {
    (0..times).flat_map(|_| game.step(command)).collect()
}

fn total_damage(events: &[Event], number: Id) -> i32 {
    let victim = if number == HERO { HERO } else { 100 + number };
    events.iter().map(|event| event.damage_to(victim)).sum()
}

/// Runs `auto_action` as the view does. Returns its final error, or `None` if an event interrupted it.
fn run_auto_action(game: &mut Rogue, auto_action: AutoAction) -> Option<CommandError> {
    for _ in 0..2000 {
        match game.next_command(auto_action).map(|command| game.step(command)) {
            Ok(events) if game.should_stop(&events) => return None,
            Ok(_) => {}
            Err(error) => return Some(error),
        }
    }
    panic!("{auto_action:?} did not end within 2000 steps");
}
