//! The panel that lists an invalid map's problems, one page at a time.

use super::messages;
use crate::ber::ValidationErrors;
use crate::engine::color::*;
use crate::engine::input::{DOWN, Device, Input, Motion, UP};
use crate::engine::text::{CAPITAL_HEIGHT, LINE_HEIGHT, wrap};
use crate::engine::*;

const PANEL_WIDTH: f32 = 440.0;
const PANEL_PADDING: f32 = 7.0;
const BADGE_WIDTH: f32 = 18.0;
const PARAGRAPH_GAP: f32 = 2.0;
const DIM_BADGE_OPACITY: f32 = 0.45;
const PROBLEMS_PER_PAGE: usize = 3;

/// One entry in the panel. Only a problem has a badge.
struct Paragraph {
    text: String,
    color: Color,
    badge: Option<Sprite>,
}

#[derive(Default)]
pub struct ProblemList {
    /// An index into `errors.problems`.
    pub selected_index: usize,
}

impl ProblemList {
    /// Cuts the height of the panel from the bottom of `area`.
    pub fn show(&mut self, errors: &ValidationErrors, area: &mut Rect, cx: &mut Context) {
        let paragraphs = self.list_paragraphs(errors, cx.input.device);
        let text_width = area.w.min(PANEL_WIDTH) - PANEL_PADDING * 2.0 - BADGE_WIDTH;
        let measure_height = |paragraph: &Paragraph| {
            wrap(&paragraph.text, text_width).len() as f32 * LINE_HEIGHT + PARAGRAPH_GAP
        };
        let height = paragraphs.iter().map(measure_height).sum::<f32>() + PANEL_PADDING;
        let panel = column(area.cut_bottom(height), PANEL_WIDTH);
        ui::draw_panel(&mut cx.ui, panel);
        let mut content = inset(panel, PANEL_PADDING);
        for paragraph in &paragraphs {
            let mut row = content.cut_top(measure_height(paragraph));
            let badge_area = row.cut_left(BADGE_WIDTH).cut_top(CAPITAL_HEIGHT);
            if let Some(badge) = paragraph.badge {
                cx.ui.draw_sprite_centered(badge, badge_area.center().floor());
            }
            cx.ui.draw_paragraph(&paragraph.text, row, style(paragraph.color));
        }
        self.move_selection(errors.problems.len(), panel, &cx.input);
    }

    fn move_selection(&mut self, problem_count: usize, panel: Rect, input: &Input) {
        let wheel_action = input.pointers.gestures.iter().find_map(|gesture| match gesture.motion {
            Motion::Wheel(notches) => Some(if notches > 0.0 { UP } else { DOWN }),
            _ => None,
        });
        match input.menu_action().or(wheel_action).or(input.tapped(panel).map(|_| DOWN)) {
            Some(UP) => self.selected_index = (self.selected_index + problem_count - 1) % problem_count,
            Some(DOWN) => self.selected_index = (self.selected_index + 1) % problem_count,
            _ => {}
        }
    }

    /// Lists the page that contains the selected problem.
    fn list_paragraphs(&self, errors: &ValidationErrors, device: Device) -> Vec<Paragraph> {
        let first_index = self.selected_index / PROBLEMS_PER_PAGE * PROBLEMS_PER_PAGE;
        let indices = (first_index..errors.problems.len()).take(PROBLEMS_PER_PAGE);
        let mut paragraphs: Vec<Paragraph> =
            indices.map(|index| self.describe_problem(errors, index)).collect();
        if errors.problem_count() > PROBLEMS_PER_PAGE {
            let control = if device == Device::Touch { "Tap" } else { "↑↓" };
            let text = format!(
                "Problem {} of {}. {control} for more.",
                self.selected_number(errors),
                errors.problem_count()
            );
            paragraphs.push(Paragraph { text, color: SKY, badge: None });
        }
        if let Some(options) = &errors.suggested_options {
            paragraphs.push(Paragraph {
                text: messages::describe_suggested_fix(options),
                color: MINT,
                badge: None,
            });
        }
        paragraphs
    }

    /// Counts from 1, and includes the unlisted problems of earlier kinds.
    fn selected_number(&self, errors: &ValidationErrors) -> usize {
        let kind = errors.problems[self.selected_index].kind;
        let unlisted_count: usize = errors.unlisted.range(..kind).map(|(_, count)| count).sum();
        self.selected_index + unlisted_count + 1
    }

    fn describe_problem(&self, errors: &ValidationErrors, index: usize) -> Paragraph {
        let problem = &errors.problems[index];
        let mut text = messages::describe_problem(problem);
        if let Some(location) = problem.location {
            text = format!("Line {}, column {}. {text}", location.line, location.column);
        }
        let is_last_of_kind = errors.problems.get(index + 1).is_none_or(|next| next.kind != problem.kind);
        if let Some(unlisted_count) = errors.unlisted.get(&problem.kind).filter(|_| is_last_of_kind) {
            text += &format!(" And {unlisted_count} more like it.");
        }
        let badge = sprites::editor::PROBLEM;
        if index == self.selected_index {
            Paragraph { text, color: WHITE, badge: Some(badge) }
        } else {
            Paragraph { text, color: SILVER.mix(GRAY, 0.5), badge: Some(badge.alpha(DIM_BADGE_OPACITY)) }
        }
    }
}
