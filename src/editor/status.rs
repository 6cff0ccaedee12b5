//! The status line under the board.

use super::brush::Brush;
use super::controls::Tool;
use super::layout::STATUS_ICON_WIDTH;
use super::messages;
use super::session::Session;
use super::validation::{Par, ValidationState, is_long_row};
use crate::ber::{Problem, ProblemKind};
use crate::engine::color::*;
use crate::engine::text::{CAPITAL_HEIGHT, text_width};
use crate::engine::*;
use crate::grid::point;

pub struct Status {
    pub icon: Sprite,
    pub text: String,
    pub color: Color,
}

impl Status {
    pub fn new(session: &Session, brush: &Brush) -> Self {
        let problems = session.validation.problems();
        let is_at_cursor =
            |problem: &&Problem| problem.location.is_some_and(|location| location.tile == brush.cursor);
        if brush.tool == Tool::Resize {
            let size = brush.cursor + point(1, 1);
            let text = format!("Move the bottom right corner: {} × {}", size.x, size.y);
            Self { icon: sprites::editor::RESIZE, text, color: SKY }
        } else if session.is_validation_pending() && ValidationState::delay_seconds(session.grid()) > 0.0 {
            Self { icon: sprites::ui::WAIT, text: "Checked when you pause.".into(), color: SILVER }
        } else if let Some(problem) = problems.iter().rfind(is_at_cursor).or(problems.first()) {
            Self::for_problem(problem, session)
        } else {
            Self::for_valid_map(session)
        }
    }

    fn for_problem(problem: &Problem, session: &Session) -> Self {
        let mut text = match problem.kind {
            _ if is_long_row(problem, session.grid()) => {
                "This row is too long. Paint its mark to shorten it.".into()
            }
            ProblemKind::NotRectangular => "This row stops short. Paint the rest of it.".into(),
            _ => messages::describe_problem(problem),
        };
        if session.was_rejected {
            text.insert_str(0, "Not valid yet. ");
        }
        let other_count = session.validation.overlay.errors.problem_count() - 1;
        if other_count > 0 {
            text += &format!(" (+{other_count})");
        }
        Self { icon: sprites::editor::PROBLEM, text, color: BLUSH }
    }

    fn for_valid_map(session: &Session) -> Self {
        let details = &session.draft.details;
        let mut validity = String::from("Valid");
        if details.open_exit {
            validity += " with an open exit";
        }
        // Strict validation applies to the file, which may differ from the draft.
        if details.format.strict && (details.unsaved || details.is_normalized) {
            validity += " once saved";
        }
        let text = format!("{validity}. {}", messages::describe_par(session.validation.par, details.shoal));
        match session.validation.par {
            Some(Par::Missing(_)) => Self { icon: sprites::editor::PROBLEM, text, color: SAND },
            _ => Self { icon: sprites::ui::STAR, text, color: MINT },
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = column(area, STATUS_ICON_WIDTH + text_width(&self.text).ceil());
        let icon_area = area.cut_left(STATUS_ICON_WIDTH).cut_top(CAPITAL_HEIGHT);
        canvas.draw_sprite_centered(self.icon, icon_area.center().floor());
        canvas.draw_paragraph(&self.text, area, style(self.color));
    }
}
