//! One of Today's challenges: its picture, its goal, and the stars that it gave.

use crate::date::Date;
use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, truncate_to_width, wrap};
use crate::engine::*;
use crate::framework::{DailyCard, GameEntry, RIVAL_COLOR};

const GAP: f32 = 3.0;
const FRAME: f32 = 2.0;
const PADDING: f32 = 4.0;
const STATUS_SIZE: Vec2 = vec2(42.0, 16.0);
/// The fraction of a horizontal card's width that its picture takes.
const PICTURE_WIDTH_FRACTION: f32 = 0.36;
/// A launcher picture needs this height, so a lower one is drawn at half size.
const MIN_LAUNCHER_PICTURE_HEIGHT: f32 = 60.0;

pub struct Card {
    pub game: &'static GameEntry,
    /// None until the game's chunk is loaded.
    daily: Option<DailyCard>,
    /// None until the first try is over.
    pub stars: Option<usize>,
    pub has_started: bool,
    /// The stars and the name of the friend whose link this is.
    pub rival_label: Option<String>,
}

/// The height of the longest goal on a vertical card in `cell`. Every card uses it, so that their pictures line up.
pub fn measure_goal_height(cards: &[Card], cell: Rect) -> f32 {
    let width = inset(cell, GAP + FRAME + PADDING).w;
    cards.iter().map(|card| wrap(card.goal(), width).len()).max().unwrap_or(0) as f32 * LINE_HEIGHT
}

impl Card {
    pub fn new(game: &'static GameEntry) -> Self {
        Self { game, daily: None, stars: None, has_started: false, rival_label: None }
    }

    /// Requests no download: the page fetches every chunk in the background.
    pub fn load_daily(&mut self, date: Date) {
        if self.daily.is_none() {
            self.daily = (self.game.daily_card)(date).ok().flatten();
        }
    }

    fn goal(&self) -> &str {
        self.daily.as_ref().map_or(self.game.descriptor.tagline, |daily| &daily.goal)
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Rect, goal_height: f32, has_focus: bool, seconds: f32) {
        let name = self.game.descriptor.id.name();
        let panel = inset(cell, GAP);
        let mut picture = inset(panel, FRAME);
        let name_style = style(if has_focus { ACCENT } else { WHITE });
        ui::draw_panel(canvas, panel);
        canvas.with_node(Node::new(Role::Button, name, cell).with_focus(has_focus), |canvas| {
            if picture.h > picture.w {
                let caption = picture.cut_bottom(2.0 * STATUS_SIZE.y + goal_height + PADDING);
                let mut caption = column(caption, caption.w - 2.0 * PADDING);
                canvas.draw_label(name, caption.cut_top(STATUS_SIZE.y), name_style.centered());
                canvas.draw_paragraph(self.goal(), caption.cut_top(goal_height), style(SILVER).centered());
                self.draw_status(canvas, caption.cut_top(STATUS_SIZE.y), has_focus);
            } else {
                let caption = picture.cut_right((picture.w * (1.0 - PICTURE_WIDTH_FRACTION)).floor());
                let width = caption.w - 2.0 * PADDING;
                let height = STATUS_SIZE.y + wrap(self.goal(), width).len() as f32 * LINE_HEIGHT;
                let mut caption = centered(caption, vec2(width, height));
                let mut name_line = caption.cut_top(STATUS_SIZE.y);
                let status = name_line.cut_right(STATUS_SIZE.x);
                canvas.draw_label(name, name_line, name_style);
                canvas.draw_paragraph(self.goal(), below(caption, FRAME), style(SILVER));
                self.draw_status(canvas, status, has_focus);
            }
            self.draw_picture(canvas, picture, seconds);
        });
        if has_focus {
            ui::draw_focus_ring(canvas, panel);
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let launcher_scale = if area.h < MIN_LAUNCHER_PICTURE_HEIGHT { 0.5 } else { 1.0 };
        let first_quad = canvas.quads.len();
        canvas.without_nodes(|canvas| {
            canvas.with_viewport(area, |canvas| match &self.daily {
                Some(daily) => (daily.draw)(canvas, seconds),
                None => canvas.with_scale(launcher_scale, |canvas| {
                    (self.game.illustrations.draw_card)(canvas, seconds)
                }),
            })
        });
        // A viewport does not clip rotated sprites, which would be drawn over the neighbouring cards.
        let limits = inset(area, -FRAME);
        let overflowing = canvas.quads.extract_if(first_quad.., |quad| {
            let [left, top, right, bottom] = quad.edges;
            !limits.contains(vec2(left, top)) || !limits.contains(vec2(right, bottom))
        });
        overflowing.for_each(drop);
        if let Some(label) = &self.rival_label {
            let mut area = inset(area, FRAME);
            let label = truncate_to_width(label, area.w - 2.0 * PADDING);
            let size = ui::badge_size(&label);
            ui::draw_badge(canvas, area.cut_bottom(size.y).cut_left(size.x), &label, INK, RIVAL_COLOR);
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        if let Some(stars) = self.stars {
            let node = Node::new(Role::Text, &format!("★{stars}"), area);
            canvas.with_node(node, |canvas| ui::draw_stars(canvas, area.center(), stars, 1.0));
        } else {
            let label = if self.has_started { "Go on" } else { "Play" };
            ui::draw_badge(
                canvas,
                centered(area, ui::badge_size(label)),
                label,
                INK,
                if has_focus { ACCENT } else { GRAY },
            );
        }
    }
}
