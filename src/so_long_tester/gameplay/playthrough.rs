//! Plays one scenario, and compares each move with the model.

use super::controls::{Controls, KeySet};
use super::model::{Event, Model};
use super::move_counter::{MoveCounter, extract_numbers};
use super::scenarios::{Check, Scenario};
use super::session::{PressStyle, Session, format_key};
use super::tracker::Sighting;
use super::violation::{Stop, Violation, find_crash};
use super::window_checks::{EXIT_TIMEOUT_FACTOR, press_escape};
use crate::ber::tile;
use crate::grid::{Direction, Point, point, rectangle};
use crate::so_long_tester::cases::suite::get_last_position;
use crate::so_long_tester::execution::transcript::strip_digits;
use crate::so_long_tester::report::quote_output;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

pub const UNTRACKED_REASON: &str = "the player was not seen to move by one tile for each key";

/// What has been learned about a program from the scenarios that it passed.
#[derive(Clone, Default)]
pub struct Observations {
    pub can_cross_exit: bool,
    pub stays_open_after_win: bool,
    /// While this is None, the move count is checked.
    pub count_skip_reason: Option<String>,
    /// Answers by question.
    pub interpretations: BTreeMap<&'static str, String>,
    /// The words that it prints during a game that is not yet won.
    known_words: BTreeSet<String>,
}

pub struct Playthrough<'a, 's> {
    session: &'a mut Session<'s>,
    controls: &'a Controls,
    key_set: KeySet,
    /// The pause after each move.
    move_delay: Duration,
    observations: &'a mut Observations,
    scenario: &'a Scenario,
    model: Model<'a>,
    counter: Option<MoveCounter>,
    previous_event: Option<Event>,
}

impl<'a, 's> Playthrough<'a, 's> {
    pub fn new(
        session: &'a mut Session<'s>,
        scenario: &'a Scenario,
        (controls, key_set, move_delay): (&'a Controls, KeySet, Duration),
        observations: &'a mut Observations,
    ) -> Self {
        let counter = observations.count_skip_reason.is_none().then(MoveCounter::new);
        let model = Model::new(&scenario.map);
        Self {
            session,
            controls,
            key_set,
            move_delay,
            observations,
            scenario,
            model,
            counter,
            previous_event: None,
        }
    }

    pub fn play(mut self) -> Result<(), Stop> {
        for &direction in &self.scenario.moves {
            let event = self.model.predict_event(direction);
            match event {
                Event::Move | Event::Collect => self.verify_move(direction)?,
                Event::Bump => self.verify_bump(direction)?,
                Event::ClosedExit => self.verify_closed_exit(direction)?,
                Event::Win => return self.verify_win(direction),
            }
            self.previous_event = Some(event);
            self.observations.known_words.extend(extract_words(&self.session.output));
        }
        if let Some(counter) = self.counter.filter(|_| self.scenario.check == Check::Keys) {
            self.observations
                .interpretations
                .insert("the count of the first move", counter.first_value().to_string());
        }
        Ok(())
    }

    fn verify_move(&mut self, direction: Direction) -> Result<(), Stop> {
        let (origin, previous) = (self.model.position, self.model.predict_sighting());
        self.model.apply_move(direction, false);
        let expected = self.model.predict_sighting();
        let (locate, counter) = (self.create_locator(), self.counter.clone());
        let is_tracked = self.controls.tracker.is_some();
        let is_counted =
            |session: &Session| counter.as_ref().map(|counter| counter.has_next_value(&session.output));
        let has_effect = |session: &Session| match locate(session) {
            Sighting::Ambiguous => !is_tracked && is_counted(session) == Some(true),
            sighting => sighting != previous,
        };
        if self.press_key(direction, has_effect)? && is_tracked {
            let is_complete =
                |session: &Session| locate(session) == expected && is_counted(session) != Some(false);
            self.session.wait_until(self.session.key_timeout, is_complete)?;
        }
        self.session.wait(self.move_delay)?;
        self.verify_running()?;
        if is_tracked {
            let actual = self.wait_for_sighting(expected)?;
            // A sprite on a piece may overlap the floor beside it.
            let is_overlap = expected == Sighting::NotOnFloor && actual != previous;
            if actual != expected && !is_overlap {
                return Err(self.describe_wrong_move(direction, origin, previous, actual));
            }
        }
        self.verify_count(origin)?;
        if self.previous_event == Some(Event::Collect) && self.scenario.check == Check::Collectible {
            self.verify_collected(origin)?;
        }
        Ok(())
    }

    fn describe_wrong_move(
        &self,
        direction: Direction,
        origin: Point,
        previous: Sighting,
        actual: Sighting,
    ) -> Stop {
        let may_be_key_repeat = self.controls.press_style == PressStyle::Hold && actual != previous;
        let actual_direction =
            Direction::ALL.into_iter().find(|other| actual == Sighting::At(origin + other.offset()));
        let (headline, actual) = match actual_direction {
            _ if actual == previous && self.previous_event == Some(Event::ClosedExit) => {
                ("It stops at the exit while collectibles remain", "the player did not move".into())
            }
            _ if actual == previous => ("A key does not move the player", "the player did not move".into()),
            Some(other) => (
                "A key moves the player in the wrong direction",
                format!("the player moved {}", name_direction(other)),
            ),
            None if may_be_key_repeat => return Stop::Inconclusive(UNTRACKED_REASON.into()),
            None => (
                "A key moves the player to the wrong tile",
                "the player is on no neighbouring floor tile".into(),
            ),
        };
        let key = format_key(self.key_set.get_key(direction));
        let expected =
            format!("the last key, {key}, moves the player one tile {}", name_direction(direction));
        Violation {
            may_be_too_fast: true,
            ..Violation::new(self.scenario.check, headline, &expected, &actual)
        }
        .into()
    }

    fn verify_count(&mut self, origin: Point) -> Result<(), Stop> {
        let Some(counter) = &mut self.counter else { return Ok(()) };
        if counter.record_move(&self.session.output) {
            return Ok(());
        }
        let expected_value = counter.next_value();
        let numbers = extract_numbers(&self.session.output);
        let skip_reason = if self.controls.tracker.is_none() {
            UNTRACKED_REASON
        } else if self.previous_event.is_none() && numbers.is_empty() && self.may_draw_count(origin)? {
            "it prints no count, but may draw one in the window, as the bonus allows"
        } else {
            let (check, headline) = match numbers.last() {
                Some(&value) if value > expected_value && self.previous_event == Some(Event::Bump) => {
                    (Check::BumpCount, "It counts a bump into a wall as a move")
                }
                Some(_) => (Check::MoveCount, "The move count does not rise by one with each move"),
                None => (Check::MoveCount, "A move prints no count in the shell"),
            };
            let actual = format!("it printed {}", quote_output(&self.session.output));
            return Err(Violation::new(
                check,
                headline,
                &format!("the last move prints {expected_value}"),
                &actual,
            )
            .into());
        };
        self.counter = None;
        self.observations.count_skip_reason = Some(skip_reason.into());
        Ok(())
    }

    /// Whether the move from `origin` changed pixels outside the pieces and the tiles around it.
    /// An animation does not count, since it returns to its initial state.
    fn may_draw_count(&mut self, origin: Point) -> Result<bool, Stop> {
        let Some(tracker) = self.controls.tracker else { return Ok(false) };
        let map = &self.scenario.map;
        let is_excluded = |position: &Point| {
            let is_near =
                [origin, self.model.position].iter().any(|center| center.manhattan_distance(*position) <= 1);
            is_near || [tile::FISH, tile::EXIT].contains(&map.get(*position))
        };
        let excluded_positions: Vec<Point> =
            rectangle(point(0, 0), get_last_position(map)).filter(is_excluded).collect();
        let is_unchanged = |session: &Session| {
            let frames = session.frames();
            let excluded_count =
                excluded_positions.iter().map(|&position| tracker.count_changes(frames, position)).sum();
            frames.initial.count_changes(frames.current, frames.initial.bounds()) <= excluded_count
        };
        Ok(!self.session.wait_until(self.session.key_timeout * EXIT_TIMEOUT_FACTOR, is_unchanged)?)
    }

    fn verify_collected(&mut self, position: Point) -> Result<(), Stop> {
        let Some(tracker) = self.controls.tracker else { return Ok(()) };
        // Until the tile is redrawn, it still shows the player.
        self.session.wait(self.session.key_timeout)?;
        if tracker.count_changes(self.session.frames(), position) > 0 {
            return Ok(());
        }
        let expected = "the collectible disappears once the player has been on it";
        Err(Violation::new(
            Check::Collectible,
            "A collectible stays on the map",
            expected,
            "its tile looks as it did at the start",
        )
        .into())
    }

    fn verify_bump(&mut self, direction: Direction) -> Result<(), Stop> {
        let expected = self.model.predict_sighting();
        self.press_key_until_moved(direction)?;
        if self.session.termination().is_some() && find_crash(self.session).is_none() {
            return Err(Stop::Inconclusive("the game ends when the player hits a wall".into()));
        }
        self.verify_running()?;
        if self.wait_for_sighting(expected)? == expected {
            return Ok(());
        }
        let expected =
            format!("the last key moves {} into a wall, so the player stays", name_direction(direction));
        Err(Violation::new(
            Check::Walls,
            "A wall does not block the player",
            &expected,
            "the player left its tile",
        )
        .into())
    }

    fn verify_closed_exit(&mut self, direction: Direction) -> Result<(), Stop> {
        let previous = self.model.predict_sighting();
        self.press_key_until_moved(direction)?;
        self.session.wait(self.session.key_timeout / 2)?;
        self.previous_event = Some(Event::ClosedExit);
        self.verify_running()?;
        let can_cross_exit = self.read_unambiguous_sighting()? != previous;
        self.model.apply_move(direction, can_cross_exit);
        self.observations.can_cross_exit = can_cross_exit;
        let answer = if can_cross_exit { "can be crossed" } else { "blocks the player" };
        self.observations.interpretations.insert("the exit, while collectibles remain", answer.into());
        if !can_cross_exit
            || !self.counter.as_mut().is_some_and(|counter| counter.record_move(&self.session.output))
        {
            // The exercise does not say whether this counts as a move.
            self.counter = None;
        }
        Ok(())
    }

    fn verify_win(&mut self, direction: Direction) -> Result<(), Stop> {
        self.press_key_until_moved(direction)?;
        let timeout_factor = if self.observations.stays_open_after_win { 1 } else { EXIT_TIMEOUT_FACTOR };
        self.session.wait(self.session.key_timeout * timeout_factor)?;
        if let Some(counter) = &self.counter {
            let answer = if counter.has_next_value(&self.session.output) { "printed" } else { "not printed" };
            self.observations.interpretations.insert("the count of the winning move", answer.into());
        }
        self.observations.stays_open_after_win = self.session.termination().is_none();
        if self.observations.stays_open_after_win {
            self.verify_game_over(direction)?;
            press_escape(self.session)?;
        }
        if let Some(crash) = find_crash(self.session) {
            return Err(crash.into_violation(Check::Route, "as it exits").into());
        }
        if self.session.termination().is_none() {
            return Err(Stop::Inconclusive("after the last move, it responds to no key".into()));
        }
        let answer = if self.observations.stays_open_after_win { "stays open" } else { "exits" };
        self.observations.interpretations.insert("after a win, the program", answer.into());
        Ok(())
    }

    /// The window is still open after the winning move in `direction`. The game must not continue.
    fn verify_game_over(&mut self, direction: Direction) -> Result<(), Stop> {
        if self.controls.tracker.is_none() {
            return Err(Stop::Inconclusive(UNTRACKED_REASON.into()));
        }
        let has_new_message = !extract_words(&self.session.output).is_subset(&self.observations.known_words);
        let locate = self.create_locator();
        let previous = locate(self.session);
        self.press_key(direction.rotated(2), |session| locate(session) != previous)?;
        self.session.wait(self.session.key_timeout)?;
        // The player is back on the tile before the exit, or one further if the exit blocked it.
        let retreat_positions = [self.model.position, self.model.position - direction.offset()];
        let actual = locate(self.session);
        if actual == previous || !retreat_positions.map(Sighting::At).contains(&actual) {
            return Ok(());
        }
        if has_new_message {
            return Err(Stop::Inconclusive(
                "it prints a message at the exit, but the player can still move".into(),
            ));
        }
        let expected = "the game ends at the exit, since everything has been collected";
        let actual = "it kept running, and the last key moved the player away again";
        let violation =
            Violation::new(Check::Route, "A winning route does not end the game", expected, actual);
        Err(Violation { may_be_too_fast: true, ..violation }.into())
    }

    fn verify_running(&mut self) -> Result<(), Stop> {
        let check = self.scenario.check;
        if let Some(crash) = find_crash(self.session) {
            return Err(crash.into_violation(check, "during play").into());
        }
        let Some(termination) = self.session.termination() else { return Ok(()) };
        let headline = match check {
            _ if self.controls.tracker.is_none() => return Err(Stop::Inconclusive(UNTRACKED_REASON.into())),
            _ if self.previous_event != Some(Event::ClosedExit) => "It exits in the middle of a game",
            Check::Collectible => "A collectible is taken twice, so the exit ends the game early",
            _ => "The exit ends the game while collectibles remain",
        };
        Err(Violation::new(check, headline, "the game continues", &format!("it {termination}")).into())
    }

    fn create_locator(&self) -> impl Fn(&Session) -> Sighting + use<> {
        let tracker = self.controls.tracker;
        move |session| tracker.map_or(Sighting::Ambiguous, |tracker| tracker.locate_player(session.frames()))
    }

    fn press_key(
        &mut self,
        direction: Direction,
        has_effect: impl Fn(&Session) -> bool,
    ) -> Result<bool, Stop> {
        Ok(self.session.press_key(self.key_set.get_key(direction), self.controls.press_style, has_effect)?)
    }

    fn press_key_until_moved(&mut self, direction: Direction) -> Result<bool, Stop> {
        let (locate, previous) = (self.create_locator(), self.model.predict_sighting());
        self.press_key(direction, |session| ![previous, Sighting::Ambiguous].contains(&locate(session)))
    }

    /// Returns `expected` as soon as it is seen, since a program that clears its window flickers.
    fn wait_for_sighting(&mut self, expected: Sighting) -> Result<Sighting, Stop> {
        let locate = self.create_locator();
        let is_expected = |session: &Session| locate(session) == expected;
        if is_expected(self.session) || self.session.wait_until(self.session.key_timeout, is_expected)? {
            return Ok(expected);
        }
        self.verify_running()?;
        self.read_unambiguous_sighting()
    }

    fn read_unambiguous_sighting(&mut self) -> Result<Sighting, Stop> {
        let locate = self.create_locator();
        if self
            .session
            .wait_until(self.session.key_timeout, |session| locate(session) != Sighting::Ambiguous)?
        {
            return Ok(locate(self.session));
        }
        self.verify_running()?;
        Err(Stop::Inconclusive("several floor tiles changed, so the player could not be located".into()))
    }
}

fn extract_words(output: &str) -> BTreeSet<String> {
    strip_digits(output).split_whitespace().map(String::from).collect()
}

fn name_direction(direction: Direction) -> &'static str {
    ["up", "right", "down", "left"][direction as usize]
}
