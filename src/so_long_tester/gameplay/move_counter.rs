//! Recognizes the move count in a program's output, whatever text and other numbers surround it.

use std::collections::BTreeSet;

/// The value that a program may print for the first move.
const FIRST_VALUES: [u64; 3] = [1, 0, 2];

pub fn extract_numbers(output: &str) -> BTreeSet<u64> {
    output
        .split(|character: char| !character.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

#[derive(Clone)]
pub struct MoveCounter {
    /// The values that would continue a sequence that every move so far has printed.
    next_values: Vec<u64>,
    move_count: u64,
}

impl MoveCounter {
    pub fn new() -> Self {
        Self { next_values: FIRST_VALUES.into(), move_count: 0 }
    }

    pub fn next_value(&self) -> u64 {
        self.next_values[0]
    }

    pub fn first_value(&self) -> u64 {
        self.next_value() - self.move_count
    }

    pub fn has_next_value(&self, output: &str) -> bool {
        let numbers = extract_numbers(output);
        self.next_values.iter().any(|value| numbers.contains(value))
    }

    /// Returns false, and changes nothing, if `output` lacks the next value.
    pub fn record_move(&mut self, output: &str) -> bool {
        if !self.has_next_value(output) {
            return false;
        }
        let numbers = extract_numbers(output);
        self.next_values =
            self.next_values.iter().filter(|value| numbers.contains(value)).map(|value| value + 1).collect();
        self.move_count += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_accepted_moves(outputs: &[&str]) -> usize {
        let mut counter = MoveCounter::new();
        outputs.iter().take_while(|output| counter.record_move(output)).count()
    }

    #[test]
    fn count_is_found_among_other_numbers() {
        assert_eq!(count_accepted_moves(&["0/2 coins, 1 move", "0/2 coins, 2 moves", "1/2 coins\r3"]), 3);
    }

    #[test]
    fn constant_numbers_are_not_a_count() {
        assert_eq!(count_accepted_moves(&["1 of 2", "1 of 2", "1 of 2"]), 2);
    }

    #[test]
    fn skipped_value_is_rejected() {
        assert_eq!(count_accepted_moves(&["2", "4"]), 1);
    }
}
