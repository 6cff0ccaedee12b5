//! The scores to overtake: the player's best, a rival's, and those of Today's stars.

use super::effects::Effects;
use crate::challenge::Rival;
use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width, truncate_to_width};
use crate::engine::*;
use crate::games::shooter::rules::daily::DailyFight;
use crate::games::shooter::rules::scoring::MAX_SCORE;

/// A line of text, and a thin bar under it.
pub const TARGET_HEIGHT: f32 = LINE_HEIGHT + BAR_HEIGHT + BAR_GAP;
const BAR_HEIGHT: f32 = 2.0;
const BAR_GAP: f32 = 2.0;
const NUMBER_GAP: f32 = 4.0;
const MAX_NAME_WIDTH: f32 = 80.0;

pub struct Target {
    label: String,
    /// Shown when the score passes this target.
    announcement: String,
    score: i32,
    /// A star is won by reaching its score, and any other score must be beaten.
    is_star: bool,
}

impl Target {
    pub fn best(rank: i64) -> Self {
        Self::to_beat("Best".into(), "New best!".into(), rank)
    }

    pub fn rival(rival: &Rival) -> Self {
        let name = if rival.name.trim().is_empty() {
            "Rival".into()
        } else {
            truncate_to_width(&rival.name, MAX_NAME_WIDTH)
        };
        Self::to_beat(name.clone(), format!("You passed {name}!"), rival.result.rank)
    }

    pub fn stars(fight: DailyFight) -> [Self; 2] {
        let star = |label: &str, score| Self {
            label: label.into(),
            announcement: format!("Enough for {label}!"),
            score,
            is_star: true,
        };
        [star("2 stars", fight.star_scores[0]), star("3 stars", fight.star_scores[1])]
    }

    fn to_beat(label: String, announcement: String, rank: i64) -> Self {
        Self { label, announcement, score: rank.clamp(0, MAX_SCORE.into()) as i32, is_star: false }
    }

    fn is_passed_by(&self, score: i32) -> bool {
        if self.is_star { score >= self.score } else { score > self.score }
    }

    /// `area` is `TARGET_HEIGHT` tall.
    pub fn draw(&self, canvas: &mut Canvas, score: i32, mut area: Rect) {
        let color = if self.is_passed_by(score) { LIME } else { GOLD };
        let mut line = area.cut_top(LINE_HEIGHT);
        let number = self.score.to_string();
        canvas.draw_label(&number, line.cut_right(text_width(&number) + NUMBER_GAP), style(color).right());
        canvas.draw_label(&self.label, line, style(SILVER));
        let bar = area.cut_top(BAR_HEIGHT);
        canvas.fill_rect(bar, DUSK);
        ui::draw_progress_bar(canvas, bar, score as f32 / self.score.max(1) as f32, color);
    }
}

/// Of the stars, only the next one is shown, or the last once all are reached.
pub fn list_visible(targets: &[Target], score: i32) -> Vec<&Target> {
    let mut stars = targets.iter().filter(|target| target.is_star);
    let next_star = stars.clone().find(|star| !star.is_passed_by(score)).or(stars.next_back());
    targets.iter().filter(|target| !target.is_star).chain(next_star).collect()
}

/// Announces the first target that `now` has passed and `before` had not.
pub fn announce_passed(targets: &[Target], before: i32, now: i32, effects: &mut Effects, cx: &Context) {
    if let Some(target) =
        targets.iter().find(|target| target.is_passed_by(now) && !target.is_passed_by(before))
    {
        effects.show_announcement(&target.announcement);
        cx.sound.play(sounds::shooter::OVERTAKE);
    }
}
