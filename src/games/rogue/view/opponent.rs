//! The player's progress against a friend's result, and the friend's grave.

use super::card::Card;
use super::grave::Grave;
use super::messages;
use crate::challenge::Rival;
use crate::engine::audio::Effect as Sound;
use crate::engine::color::*;
use crate::engine::sprites::rogue as art;
use crate::engine::text::truncate_to_width;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;

/// The name and the result come from a link, so they are truncated to these widths.
const MAX_NAME_WIDTH: f32 = 80.0;
const MAX_RESULT_WIDTH: f32 = 130.0;
const ANNOUNCEMENT_SECONDS: f32 = 5.0;

/// Each is announced once.
#[derive(Clone, Copy, PartialEq)]
enum Milestone {
    SawGrave,
    PassedGrave,
    Overtook,
}

pub struct OpponentProgress {
    pub name: String,
    result: String,
    rank: i64,
    grave: Option<Grave>,
    pending_milestones: Vec<Milestone>,
    /// The latest milestone's text, and the seconds for which it still shows.
    announcement: Option<(String, f32)>,
}

impl OpponentProgress {
    pub fn new(rival: &Rival, game: &Rogue) -> Self {
        let one_line = |text: &str, width| truncate_to_width(text.lines().next().unwrap_or_default(), width);
        let mut progress = Self {
            name: one_line(&rival.name, MAX_NAME_WIDTH),
            result: one_line(&rival.result_text, MAX_RESULT_WIDTH),
            rank: rival.result.rank,
            grave: Grave::from_trace(&rival.result.trace),
            announcement: None,
            pending_milestones: vec![Milestone::SawGrave, Milestone::PassedGrave, Milestone::Overtook],
        };
        // Milestones that a loaded run has already reached are not announced.
        progress.take_milestone(game);
        progress
    }

    pub fn grave_tile(&self, game: &Rogue) -> Option<Point> {
        self.grave?.tile(game)
    }

    fn has_reached(&self, milestone: Milestone, game: &Rogue) -> bool {
        let tile = self.grave_tile(game);
        let is_above = self.grave.is_some_and(|grave| game.depth > grave.depth);
        match milestone {
            Milestone::SawGrave => tile.is_some_and(|position| game.is_visible(position)),
            Milestone::PassedGrave => {
                is_above || tile.is_some_and(|position| distance(position, game.hero.position) <= 1)
            }
            Milestone::Overtook => game.rank() > self.rank,
        }
    }

    /// Announces a newly reached milestone. Returns whether there was one.
    pub fn handle_events(&mut self, game: &Rogue, cx: &Context) -> bool {
        let Some((text, sound)) = self.take_milestone(game) else { return false };
        self.announcement = Some((text, ANNOUNCEMENT_SECONDS));
        cx.sound.play(sound);
        true
    }

    pub fn advance(&mut self, seconds: f32) {
        self.announcement.take_if(|(_, remaining)| {
            *remaining -= seconds;
            *remaining <= 0.0
        });
    }

    pub fn announcement(&self) -> Option<&str> {
        self.announcement.as_ref().map(|(text, _)| text.as_str())
    }

    /// Removes every milestone that `game` has reached, and returns the text and the sound of the last.
    fn take_milestone(&mut self, game: &Rogue) -> Option<(String, Sound)> {
        let reached: Vec<Milestone> = self
            .pending_milestones
            .iter()
            .copied()
            .filter(|&milestone| self.has_reached(milestone, game))
            .collect();
        self.pending_milestones.retain(|milestone| !reached.contains(milestone));
        let name = &self.name;
        Some(match reached.last()? {
            Milestone::SawGrave => {
                (format!("Here lies {name}. {}", self.format_cause()), sounds::rogue::TOLL)
            }
            Milestone::PassedGrave => (format!("You pass {name}'s grave."), sounds::rogue::TOLL),
            Milestone::Overtook => (format!("You have overtaken {name}!"), sounds::ui::RECORD),
        })
    }

    fn format_cause(&self) -> String {
        self.grave
            .map_or(String::new(), |grave| messages::format_ending(Ending::KilledBy(grave.killer)) + ".")
    }

    pub fn build_card(&self) -> Card {
        let mut card = Card::new(Some(art::GRAVE), &format!("Here lies {}", self.name), &self.format_cause());
        card.add_line(GOLD, self.result.clone());
        card
    }

    /// Draws both results, and cuts their lines from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, game: &Rogue) {
        let (own, color) = match game.raid {
            _ if game.rank() > self.rank => ("You lead!".into(), LIME),
            Some(_) => (format!("Turn {}.", game.turn), SKY),
            None => (format!("You: {}.", game.score()), SKY),
        };
        let line = format!("{}: {}. {own}", self.name, self.result);
        area.cut_top(canvas.draw_paragraph(&line, *area, style(color)));
    }
}
