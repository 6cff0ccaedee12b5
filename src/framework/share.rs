//! Turns a result into a message with a link. The first time, it asks for the name to put on it.

use super::{MAX_STARS, RunConfig, RunResult};
use crate::challenge::{MAX_NAME_CHARS, Rival, link};
use crate::engine::Context;
use crate::engine::options::DEFAULT_NAME;
use crate::engine::ui::{Keyboard, TextEntry};
use crate::{link_codec, platform};
use std::cmp::Ordering;

const ANONYMOUS_NAME: &str = "A friend";
/// Chat programs cut a message not far past this length, so a longer link leaves its trace out.
const MAX_LINK_CHARS_WITH_TRACE: usize = 1500;

#[derive(Clone)]
pub struct SharePayload {
    /// The link's first word: a game's id, or `today`.
    pub link_prefix: &'static str,
    /// The game and the mode or level, in words.
    pub title: String,
    pub config: RunConfig,
    pub rules_version: u8,
    pub result: RunResult,
    pub result_text: String,
    pub stars: Option<usize>,
    /// Further lines for the message.
    pub details: Vec<String>,
    /// The friend whom the message answers.
    pub rival: Option<Rival>,
}

/// Asks for the player's name, and then shares.
pub struct SharePrompt {
    payload: SharePayload,
    keyboard: Keyboard,
}

impl SharePrompt {
    /// Shares at once and returns None, unless the name has yet to be asked.
    pub fn open(payload: SharePayload, cx: &mut Context) -> Option<Self> {
        if cx.options.name == DEFAULT_NAME && !cx.options.name_was_asked {
            return Some(Self { payload, keyboard: Keyboard::new("", MAX_NAME_CHARS) });
        }
        payload.send(cx);
        None
    }

    /// Covers the whole screen until it returns something other than `TextEntry::Busy`.
    pub fn show(&mut self, cx: &mut Context) -> TextEntry {
        let entry = self.keyboard.show(cx, "Your name");
        if let TextEntry::Done(name) = &entry {
            cx.update_options(&|options| options.set_name(name));
            self.payload.send(cx);
        }
        entry
    }
}

impl SharePayload {
    fn send(&self, cx: &mut Context) {
        let name = if cx.options.name == DEFAULT_NAME { ANONYMOUS_NAME } else { &cx.options.name };
        let mut message = self.format_message(name);
        let sender = Rival {
            name: name.into(),
            date: cx.date(),
            rules_version: self.rules_version,
            result: self.result.clone(),
            result_text: self.result_text.clone(),
        };
        match self.to_url_fragment(sender) {
            Some(fragment) => message += &format!("\n{}", platform::link(&fragment)),
            None => cx.notify("This map is too large for a link. Send its .ber file too."),
        }
        cx.share(message);
    }

    fn format_message(&self, name: &str) -> String {
        let stars = self.stars.map_or(String::new(), |stars| format!(" {}", format_stars(stars)));
        let last_line = match &self.rival {
            None if self.stars == Some(MAX_STARS) => "Can you match that?".into(),
            None => "Can you beat that?".into(),
            Some(rival @ Rival { name, result_text, .. }) => match rival.compare(&self.result) {
                Some(Ordering::Greater) => format!("That beats {name} ({result_text}). Your turn!"),
                Some(Ordering::Equal) => format!("A tie with {name}!"),
                Some(Ordering::Less) => format!("{name} stays ahead ({result_text})."),
                None => format!("Against {name} ({result_text})."),
            },
        };
        let mut lines = vec![format!("{name} in {}: {}{stars}", self.title, self.result_text)];
        lines.extend_from_slice(&self.details);
        lines.push(last_line);
        lines.join("\n")
    }

    fn to_url_fragment(&self, mut sender: Rival) -> Option<String> {
        let mut fragment = link::write(self.link_prefix, &self.config, &sender);
        if fragment.len() > MAX_LINK_CHARS_WITH_TRACE {
            sender.result.trace.clear();
            fragment = link::write(self.link_prefix, &self.config, &sender);
        }
        (!self.config.seed.is_empty() && fragment.len() <= link_codec::MAX_LINK_CHARS).then_some(fragment)
    }
}

pub fn format_stars(stars: usize) -> String {
    (0..MAX_STARS).map(|index| if index < stars { '★' } else { '☆' }).collect()
}
