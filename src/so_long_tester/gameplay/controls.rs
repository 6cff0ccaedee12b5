//! Discovers which keys a program responds to, how they must be pressed, and where it draws the map.

use super::move_counter::extract_numbers;
use super::scenarios::OPEN_ROOM;
use super::session::{Launcher, PressStyle, Session};
use super::tracker::{Layout, Sighting, Tracker};
use crate::ber::{Grid, tile};
use crate::grid::{Direction, Point, point};
use crate::so_long_tester::cases::suite::{get_last_position, parse_grid, replace_tiles};
use std::io;
use xkeysym::Keysym;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySet {
    pub name: &'static str,
    /// In the order of [`Direction::ALL`].
    keys: [Keysym; 4],
}

impl KeySet {
    pub const WASD: Self = Self { name: "WASD", keys: [Keysym::w, Keysym::d, Keysym::s, Keysym::a] };
    const ZQSD: Self = Self { name: "ZQSD", keys: [Keysym::z, Keysym::d, Keysym::s, Keysym::q] };
    const ARROWS: Self =
        Self { name: "the arrows", keys: [Keysym::Up, Keysym::Right, Keysym::Down, Keysym::Left] };

    pub fn get_key(self, direction: Direction) -> Keysym {
        self.keys[direction as usize]
    }
}

pub struct Controls {
    /// Empty if no key had an observable effect.
    pub key_sets: Vec<KeySet>,
    pub press_style: PressStyle,
    /// None unless each press was seen to move the player by one tile.
    pub tracker: Option<Tracker>,
}

enum Response {
    None,
    /// The key printed a new number, changed the floor or crashed the program.
    Untracked,
    Tracked(Tracker),
}

/// Returns None if the program opens no window for the map that is used.
pub fn discover_controls(launcher: Launcher) -> io::Result<Option<Controls>> {
    let map = parse_grid(OPEN_ROOM);
    let start = map.find(tile::START).next().unwrap_or_default();
    let corner = get_last_position(&map) - point(1, 1);
    let shifted_map = replace_tiles(&replace_tiles(&map, &[start], tile::FLOOR), &[corner], tile::START);
    let Some(shifted_frame) = launcher.start_session(&shifted_map)?.map(|session| session.frame) else {
        return Ok(None);
    };
    let Some(session) = launcher.start_session(&map)? else { return Ok(None) };
    let layout =
        Layout::infer([&session.frame, &shifted_frame], point(map.width(), map.height()), [start, corner]);
    let mut prober = Prober { launcher, map, start, tracker: Tracker::new(layout), session: Some(session) };

    let mut fallback = Controls { key_sets: Vec::new(), press_style: PressStyle::Tap, tracker: None };
    for press_style in [PressStyle::Tap, PressStyle::Hold] {
        let mut controls = Controls { key_sets: Vec::new(), press_style, tracker: None };
        for key_set in [KeySet::WASD, KeySet::ARROWS] {
            // One key of a set may be defective.
            for direction in [Direction::Right, Direction::Down] {
                match prober.probe_key(key_set.get_key(direction), press_style)? {
                    Response::Tracked(tracker) => {
                        controls.key_sets.push(prober.resolve_keyboard_layout(key_set, press_style)?);
                        controls.tracker.get_or_insert(tracker);
                        break;
                    }
                    Response::Untracked if fallback.key_sets.is_empty() => {
                        fallback = Controls { key_sets: vec![key_set], press_style, tracker: None };
                    }
                    _ => {}
                }
            }
        }
        if controls.tracker.is_some() {
            return Ok(Some(controls));
        }
    }
    Ok(Some(fallback))
}

struct Prober<'a> {
    launcher: Launcher<'a>,
    map: Grid,
    start: Point,
    tracker: Tracker,
    /// A session in which no key has had an effect yet.
    session: Option<Session<'a>>,
}

impl Prober<'_> {
    /// Q is not probed, because it quits some programs.
    fn resolve_keyboard_layout(&mut self, key_set: KeySet, press_style: PressStyle) -> io::Result<KeySet> {
        let mut is_tracked =
            |key| self.probe_key(key, press_style).map(|response| matches!(response, Response::Tracked(_)));
        let is_zqsd = key_set == KeySet::WASD && !is_tracked(Keysym::w)? && is_tracked(Keysym::z)?;
        Ok(if is_zqsd { KeySet::ZQSD } else { key_set })
    }

    fn probe_key(&mut self, key: Keysym, press_style: PressStyle) -> io::Result<Response> {
        let session = match self.session.take() {
            None => self.launcher.start_session(&self.map)?,
            session => session,
        };
        let Some(mut session) = session else { return Ok(Response::None) };
        let tracker = self.tracker;
        let locate_player = |session: &Session| tracker.locate_player(session.frames());
        let previous_numbers = extract_numbers(&session.output);
        let has_new_number = |session: &Session| {
            extract_numbers(&session.output).difference(&previous_numbers).any(|&number| number > 0)
        };

        session.press_key(key, press_style, |session| matches!(locate_player(session), Sighting::At(_)))?;
        if session.termination().is_some() {
            return Ok(Response::Untracked);
        }
        if locate_player(&session) == Sighting::NotOnFloor && !has_new_number(&session) {
            self.session = Some(session);
            return Ok(Response::None);
        }
        // A second press shows whether the player moves by whole tiles.
        session.wait(session.key_timeout)?;
        let first_position = match locate_player(&session) {
            Sighting::At(position) if position.manhattan_distance(self.start) == 1 => position,
            _ => return Ok(Response::Untracked),
        };
        let second_position = first_position + (first_position - self.start);
        let calibrated_tracker = tracker.calibrate(session.frames(), first_position);
        let has_arrived = |session: &Session| {
            calibrated_tracker.locate_player(session.frames()) == Sighting::At(second_position)
        };
        let is_tracked = session.press_key(key, press_style, has_arrived)?;
        Ok(if is_tracked { Response::Tracked(calibrated_tracker) } else { Response::Untracked })
    }
}
