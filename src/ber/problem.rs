//! What can be wrong with a map, and where.

use super::{MAX_FILE_BYTES, ReadOptions};
use crate::grid::Point;
use std::collections::BTreeMap;

/// Further problems of one kind are only counted, so that other kinds stay visible.
const MAX_PROBLEMS_PER_KIND: usize = 5;

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProblemKind {
    Extension,
    Unreadable,
    TooLarge,
    Empty,
    BlankLine,
    BadCharacter,
    NotRectangular,
    OpenWall,
    NoPlayer,
    SeveralPlayers,
    NoExit,
    SeveralExits,
    NoCollectible,
    CollectibleUnreachable,
    ExitUnreachable,
}

impl ProblemKind {
    /// The kinds that lie in a file's text, and not in its name or its size.
    pub const IN_TEXT: [Self; 12] = [
        Self::Empty,
        Self::BlankLine,
        Self::BadCharacter,
        Self::NotRectangular,
        Self::OpenWall,
        Self::NoPlayer,
        Self::SeveralPlayers,
        Self::NoExit,
        Self::SeveralExits,
        Self::NoCollectible,
        Self::CollectibleUnreachable,
        Self::ExitUnreachable,
    ];

    /// As `check --json` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Extension => "extension",
            Self::Unreadable => "unreadable",
            Self::TooLarge => "too_large",
            Self::Empty => "empty",
            Self::BlankLine => "blank_line",
            Self::BadCharacter => "bad_character",
            Self::NotRectangular => "not_rectangular",
            Self::OpenWall => "open_wall",
            Self::NoPlayer => "no_player",
            Self::SeveralPlayers => "several_players",
            Self::NoExit => "no_exit",
            Self::SeveralExits => "several_exits",
            Self::NoCollectible => "no_collectible",
            Self::CollectibleUnreachable => "collectible_unreachable",
            Self::ExitUnreachable => "exit_unreachable",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemLocation {
    /// In the file, from 1.
    pub line: usize,
    /// In the file, from 1, counted in characters.
    pub column: usize,
    /// In [`Grid::parse_lenient`](super::Grid::parse_lenient). A blank line points at the row below it, and
    /// space that `--strict` refuses lies just outside the grid.
    pub tile: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub location: Option<ProblemLocation>,
    /// Names the cause. It holds no control character, whatever the file does.
    pub message: String,
}

impl Problem {
    pub fn new(kind: ProblemKind, message: impl Into<String>) -> Self {
        Self { kind, location: None, message: message.into() }
    }

    pub fn not_found() -> Self {
        Self::new(ProblemKind::Unreadable, "there is no such file")
    }

    pub fn directory() -> Self {
        Self::new(ProblemKind::Unreadable, "this is a folder, not a map")
    }

    pub fn directory_without_maps() -> Self {
        Self::new(ProblemKind::Unreadable, "this is a folder with no .ber file in it")
    }

    pub fn too_large() -> Self {
        Self::new(ProblemKind::TooLarge, format!("the file is larger than {} MiB", MAX_FILE_BYTES >> 20))
    }
}

/// Why a map was refused.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ValidationErrors {
    /// There is at least one, and at most five of a kind, in the order of [`ProblemKind`].
    pub problems: Vec<Problem>,
    /// How many more there are of each kind than `problems` lists.
    pub unlisted: BTreeMap<ProblemKind, usize>,
    /// Options under which the map is valid, if there are any.
    pub suggested_options: Option<ReadOptions>,
}

impl From<Problem> for ValidationErrors {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}

impl ValidationErrors {
    /// Counts every problem, listed or not.
    pub fn problem_count(&self) -> usize {
        self.problems.len() + self.unlisted.values().sum::<usize>()
    }

    pub(super) fn add(&mut self, kind: ProblemKind, location: Option<ProblemLocation>, message: &str) {
        self.add_each(kind, [location].into_iter(), |location| (location, message.into()));
    }

    /// Lists `items` up to `MAX_PROBLEMS_PER_KIND`, and only counts the rest.
    pub(super) fn add_each<Item>(
        &mut self,
        kind: ProblemKind,
        mut items: impl Iterator<Item = Item>,
        describe: impl Fn(Item) -> (Option<ProblemLocation>, String),
    ) {
        let listed_count = self.problems.iter().filter(|problem| problem.kind == kind).count();
        for item in items.by_ref().take(MAX_PROBLEMS_PER_KIND - listed_count) {
            let (location, message) = describe(item);
            let insert_index = self.problems.partition_point(|problem| problem.kind <= kind);
            self.problems.insert(insert_index, Problem { kind, location, message });
        }
        let unlisted = items.count();
        if unlisted > 0 {
            *self.unlisted.entry(kind).or_default() += unlisted;
        }
    }

    /// The message of one problem, with the flags that would make the map valid after the first.
    pub fn format_message(&self, index: usize) -> String {
        let message = &self.problems[index].message;
        match &self.suggested_options {
            Some(suggested_options) if index == 0 => {
                format!("{message}; the map is valid with {}", suggested_options.flags())
            }
            _ => message.clone(),
        }
    }
}
