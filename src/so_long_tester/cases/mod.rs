//! The files and arguments that the program is run on.

pub mod ambiguous_maps;
pub mod bad_files;
pub mod bad_maps;
pub mod expectation;
pub mod good_maps;
pub mod reductions;
pub mod suite;

use crate::ber::ProblemKind;
use expectation::{Expectation, compute_expectation};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const DEFAULT_FILE_NAME: &str = "map.ber";
const MAX_FAST_FILE_BYTES: usize = 4000;

/// What a group of cases tests. A cause is reported only if most of the group fails in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    pub description: &'static str,
    /// The likely cause of accepting these cases if they are bad, or of refusing them if they are good.
    pub verdict_cause: Option<&'static str>,
    /// The likely cause of a crash or a hang.
    pub crash_cause: Option<&'static str>,
}

impl Topic {
    pub const fn new(description: &'static str) -> Self {
        Self { description, verdict_cause: None, crash_cause: None }
    }

    pub const fn with_verdict_cause(self, cause: &'static str) -> Self {
        Self { verdict_cause: Some(cause), ..self }
    }

    pub const fn with_crash_cause(self, cause: &'static str) -> Self {
        Self { crash_cause: Some(cause), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    File(Vec<u8>),
    Directory,
    /// The program is given the name without a directory.
    Missing,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub topic: Topic,
    /// A relative path.
    pub name: String,
    pub content: Content,
    /// How many times the path is passed to the program.
    pub argument_count: usize,
    /// The user's file that the case was copied from.
    pub source_path: Option<PathBuf>,
    pub expectation: Expectation,
}

impl Case {
    pub fn new(topic: Topic, name: &str, content: Content) -> Self {
        let create_unreadable = |reason: &str| Expectation::Invalid {
            kinds: vec![ProblemKind::Unreadable],
            reason: reason.into(),
        };
        let expectation = match &content {
            Content::File(bytes) => compute_expectation(name.rsplit('/').next().unwrap_or(name), bytes),
            Content::Directory => create_unreadable("this is a folder, not a map"),
            Content::Missing => create_unreadable("there is no such file"),
        };
        Self { topic, name: name.into(), content, argument_count: 1, source_path: None, expectation }
    }

    pub fn from_map(topic: Topic, bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(topic, DEFAULT_FILE_NAME, Content::File(bytes.into()))
    }

    /// The program is given a copy, so that it cannot modify the file at `path`.
    pub fn from_user_file(path: &Path, name: &str, bytes: &[u8]) -> Self {
        let case = Self::new(Topic::new("a given map"), name, Content::File(bytes.into()));
        Self { source_path: Some(path.into()), ..case }
    }

    pub fn with_argument_count(self, argument_count: usize) -> Self {
        Self { argument_count, expectation: Expectation::BadArguments, ..self }
    }

    pub fn with_bytes(&self, bytes: Vec<u8>) -> Self {
        Self {
            source_path: self.source_path.clone(),
            ..Self::new(self.topic, &self.name, Content::File(bytes))
        }
    }

    pub fn bytes(&self) -> &[u8] {
        match &self.content {
            Content::File(bytes) => bytes,
            Content::Directory | Content::Missing => &[],
        }
    }

    /// Whether a correct program may take long on this case.
    pub fn is_slow(&self) -> bool {
        self.expectation.is_large() || self.bytes().len() > MAX_FAST_FILE_BYTES
    }

    /// The user's path, or else the topic.
    pub fn label(&self) -> String {
        self.source_path.as_ref().map_or(self.topic.description.into(), |path| path.to_string_lossy().into())
    }

    /// Creates the file or directory at `path`.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        match &self.content {
            Content::File(bytes) => {
                fs::create_dir_all(path.parent().unwrap_or(path))?;
                fs::write(path, bytes)
            }
            Content::Directory => fs::create_dir_all(path),
            Content::Missing => Ok(()),
        }
    }
}
