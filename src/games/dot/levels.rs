//! The rooms that a player can choose, in chapters. Each is a text file in `levels/dot`.

pub use super::rules::Level;
use crate::date::{self, Date};
use std::ops::Range;
use std::sync::LazyLock;

/// A daily room's id is this and its date.
pub const DAILY_PREFIX: &str = "daily-";
/// Switches over par that still earn two stars.
const TWO_STAR_MARGIN: u32 = 2;

pub struct Chapter {
    pub name: &'static str,
    /// It comes after the ending.
    pub is_optional: bool,
    /// Each room's id and text.
    files: &'static [(&'static str, &'static str)],
}

macro_rules! files {
    ($($id:ident),* $(,)?) => {
        &[$((stringify!($id), include_str!(concat!("../../../levels/dot/", stringify!($id), ".txt")))),*]
    };
}

/// In the order of play. Saves and bests name a room by its id, so the order is free to change.
#[rustfmt::skip]
pub static CHAPTERS: [Chapter; 7] = [
    Chapter { name: "Basics", is_optional: false, files: files![
        playground, seeing_red, breather, shove, stuck, anchor, snow_blind, unlock, long_way_round, thorns,
    ] },
    Chapter { name: "Blocks", is_optional: false, files: files![
        elbow_room, roundabout, turnabout, there_and_back, escort, dead_end, relay,
    ] },
    Chapter { name: "Anchors", is_optional: false, files: files![
        errand, backhand, stopgap, piggyback, parking, both_ways, shuffle, full_circle, cellar,
        second_thoughts,
    ] },
    Chapter { name: "Doors", is_optional: false, files: files![
        vanishing_act, overshoot, doormat, next_door, delivery, back_door, rebound, special_delivery,
    ] },
    Chapter { name: "Twins", is_optional: false, files: files![
        two_of_a_kind, single_file, after_you, handbrake, key_holder, seesaw, teamwork, homecoming,
    ] },
    Chapter { name: "Practice", is_optional: true, files: files![
        rainbow, plough, tightrope, patchwork,
    ] },
    Chapter { name: "Encore", is_optional: true, files: files![
        crossroads, keystone, switchyard, the_moth, last_light,
    ] },
];

/// The number of rooms that count as progress: all but the playground.
pub const PUZZLE_COUNT: usize = 51;

/// The id and the par of each of those. It is read at compile time, so that the launcher can count
/// medals before the page has fetched the rooms.
pub static PARS: [(&str, u32); PUZZLE_COUNT] = {
    let mut pars = [("", 0); PUZZLE_COUNT];
    let mut chapter = 0;
    let mut file = 1;
    let mut count = 0;
    while count < PUZZLE_COUNT {
        if file == CHAPTERS[chapter].files.len() {
            chapter += 1;
            file = 0;
        }
        let (id, text) = CHAPTERS[chapter].files[file];
        pars[count] = (id, parse_par(text.as_bytes()));
        file += 1;
        count += 1;
    }
    pars
};

const fn parse_par(text: &[u8]) -> u32 {
    match text {
        [b'p', b'a', b'r', b':', b' ', units, b'\n', ..] => (*units - b'0') as u32,
        [b'p', b'a', b'r', b':', b' ', tens, units, b'\n', ..] => {
            ((*tens - b'0') * 10 + (*units - b'0')) as u32
        }
        [_, rest @ ..] => parse_par(rest),
        [] => panic!("a room has no par"),
    }
}

/// Each room's id and text, in the order of play.
fn list_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    CHAPTERS.iter().flat_map(|chapter| chapter.files).copied()
}

pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let parse_level = |(id, text): (&str, &str)| {
            Level::new(id.into(), parse_par(text.as_bytes()), text.split_once("\n\n")?.1.into())
        };
        list_files().map(|file| parse_level(file).expect("every level file is valid")).collect()
    });
    &LEVELS
}

/// The rooms that count as progress: all but the playground.
pub fn puzzles() -> &'static [Level] {
    &levels()[1..]
}

impl Chapter {
    /// The indices of its rooms in `levels()`.
    pub fn numbers(&self) -> Range<usize> {
        let earlier = CHAPTERS.iter().take_while(|&chapter| !std::ptr::eq(chapter, self));
        let first = earlier.map(|chapter| chapter.files.len()).sum();
        first..first + self.files.len()
    }

    pub fn levels(&self) -> &'static [Level] {
        &levels()[self.numbers()]
    }
}

impl Level {
    pub fn find(id: &str) -> Option<&'static Self> {
        levels().iter().find(|level| level.id == id)
    }

    pub fn daily(date: Date, layout: String, par: u32) -> Option<Self> {
        Self::new(format!("{DAILY_PREFIX}{date}"), par, layout)
    }

    /// Its index in `levels()`, so the playground is 0. A daily room has none.
    pub fn number(&self) -> Option<usize> {
        list_files().position(|(id, _)| id == self.id)
    }

    pub fn name(&self) -> &'static str {
        self.read_header_field("name: ").unwrap_or_default()
    }

    /// The rule that it teaches, if any. A daily room may be a player's first, so it always states one.
    pub fn caption(&self) -> &'static str {
        if self.date().is_none() {
            self.read_header_field("caption: ").unwrap_or_default()
        } else if self.room.dots.len() > 1 {
            "Walls of the background's colour melt. Both dots must leave."
        } else if self.layout.contains('>') {
            "Whatever has the background's colour melts. Blocks can be pushed."
        } else {
            "Whatever has the background's colour melts, even the door."
        }
    }

    /// The day of a daily room.
    pub fn date(&self) -> Option<Date> {
        parse_daily_id(&self.id)
    }

    /// Its name with its number, or with its date.
    pub fn title(&self) -> String {
        match (self.number(), self.date()) {
            (_, Some(date)) => format!("Room of {date}"),
            (Some(number), _) if !self.is_playground() => format!("{number}. {}", self.name()),
            _ => self.name().into(),
        }
    }

    pub fn is_playground(&self) -> bool {
        self.number() == Some(0)
    }

    /// Its chapter's index in `CHAPTERS`.
    pub fn chapter_index(&self) -> Option<usize> {
        let number = self.number()?;
        CHAPTERS.iter().position(|chapter| chapter.numbers().contains(&number))
    }

    pub fn next(&self) -> Option<&'static Self> {
        levels().get(self.number()? + 1)
    }

    /// Whether the ending follows it.
    pub fn is_finale(&self) -> bool {
        let last_chapter = CHAPTERS.iter().rfind(|chapter| !chapter.is_optional);
        self.number() == last_chapter.and_then(|chapter| chapter.numbers().last())
    }

    /// The id as it is written in links and store keys.
    pub fn slug(&self) -> String {
        self.id.replace('_', "-")
    }

    pub fn count_stars(&self, switches: u32) -> usize {
        match switches.saturating_sub(self.par) {
            0 => 3,
            1..=TWO_STAR_MARGIN => 2,
            _ => 1,
        }
    }

    fn read_header_field(&self, prefix: &str) -> Option<&'static str> {
        let (_, text) = list_files().find(|&(id, _)| id == self.id)?;
        text.lines().find_map(|line| line.strip_prefix(prefix))
    }
}

pub fn parse_daily_id(id: &str) -> Option<Date> {
    date::parse(id.strip_prefix(DAILY_PREFIX)?)
}
