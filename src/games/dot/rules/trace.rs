//! Encodes a command sequence as one byte per command, for saves and links.

use super::{Color, Command, Position, Room};
use crate::grid::Direction;

/// Each command's code is its index. Saves and links hold these, so the order must stay.
const COMMANDS: [Command; 8] = [
    Command::Move(Direction::Up),
    Command::Move(Direction::Right),
    Command::Move(Direction::Down),
    Command::Move(Direction::Left),
    Command::Switch(Color::White),
    Command::Switch(Color::Red),
    Command::Switch(Color::Green),
    Command::Switch(Color::Blue),
];
/// The code of a restart. It occurs only in a saved undo history, never in a link.
const RESTART_CODE: u8 = 8;
const MAX_COMMANDS: usize = 1000;
pub const MAX_HISTORY_STEPS: usize = 2000;

pub fn decode_command(code: u8) -> Option<Command> {
    COMMANDS.get(usize::from(code)).copied()
}

/// Encodes the path to the last position in `visited`, omitting cycles and restarts. Returns `None` if
/// `visited` does not lead there from the start, or the path exceeds `MAX_COMMANDS`.
pub fn encode(room: &Room, mut visited: &[&Position]) -> Option<Vec<u8>> {
    let start = Position::new(room);
    let mut codes = Vec::new();
    while let Some(&after) = visited.last().filter(|&&last| *last != start) {
        let first_visit = visited.iter().position(|&position| position == after)?;
        visited = &visited[..first_visit];
        codes.push(find_code(room, visited.last()?, after)?);
    }
    codes.reverse();
    (codes.len() <= MAX_COMMANDS).then_some(codes)
}

/// Encodes every step of `visited`, including loops and restarts, from the first start position in it.
pub fn encode_history(room: &Room, visited: &[&Position]) -> Option<Vec<u8>> {
    let start = Position::new(room);
    let start_index = visited.iter().position(|&position| *position == start)?;
    let encode_step = |&[before, after]: &[&Position; 2]| {
        find_code(room, before, after).or((*after == start).then_some(RESTART_CODE))
    };
    visited[start_index..].array_windows().map(encode_step).collect()
}

/// Returns every position along `codes`, including the start. Returns `None` if a code is unknown or has no
/// effect, or `codes` exceeds `MAX_HISTORY_STEPS`.
pub fn decode_history(room: &Room, codes: &[u8]) -> Option<Vec<Position>> {
    if codes.len() > MAX_HISTORY_STEPS {
        return None;
    }
    let mut visited = vec![Position::new(room)];
    for &code in codes {
        let before = visited.last()?;
        let after = match code {
            RESTART_CODE => Position::new(room),
            _ => apply_command(room, before, decode_command(code)?),
        };
        visited.push(Some(after).filter(|after| after != before)?);
    }
    Some(visited)
}

/// Returns the code of the command that changes `before` into `after`.
fn find_code(room: &Room, before: &Position, after: &Position) -> Option<u8> {
    COMMANDS
        .iter()
        .position(|&command| apply_command(room, before, command) == *after)
        .map(|index| index as u8)
}

fn apply_command(room: &Room, before: &Position, command: Command) -> Position {
    let mut after = before.clone();
    after.step(room, command);
    after
}
