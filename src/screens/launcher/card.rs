//! One of the launcher's cards: a picture, a name, and how far the player has come.

use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width, wrap};
use crate::engine::*;
use crate::framework::{AnimatedPicture, Awards, Day, GameEntry, run_key, streak};
use crate::games::GAMES;
use crate::route::Route;
use crate::store::Store;

/// The space between a card and the edge of its cell.
const GAP: f32 = 4.0;
const FRAME: f32 = 2.0;
const PADDING: f32 = 4.0;
const NAME_HEIGHT: f32 = 17.0;
const BADGE_MARGIN: f32 = 3.0;
const MEDAL: Vec2 = vec2(11.0, 15.0);

pub struct Card {
    pub route: Route,
    pub name: &'static str,
    tagline: &'static str,
    picture: AnimatedPicture,
    progress: String,
    can_continue: bool,
    /// The indices in `GameDescriptor::medals` of those that are won.
    medals: Vec<usize>,
    /// The next medal's goal, or what else there is to do.
    goal: &'static str,
    has_medal_to_win: bool,
}

/// The height under the picture. It is the same on every card, so that their pictures line up.
pub fn caption_height(cards: &[Card], cell: Rect) -> f32 {
    let width = inset(cell, GAP + FRAME + PADDING).w;
    let lines = |card: &Card| wrap(card.tagline, width).len() + wrap(card.goal, width - MEDAL.x).len();
    NAME_HEIGHT + cards.iter().map(lines).max().unwrap_or(1) as f32 * LINE_HEIGHT
}

impl Card {
    /// The games, and then Today.
    pub fn all(cx: &Context) -> Vec<Self> {
        GAMES.iter().map(|game| Self::game(game, &cx.store)).chain([Self::today(cx)]).collect()
    }

    fn game(game: &GameEntry, store: &Store) -> Self {
        let awards = Awards::load(game.descriptor, store);
        let (medals, to_win): (Vec<_>, Vec<_>) = (0..game.descriptor.medals.len())
            .partition(|&index| awards.has(game.descriptor.medals[index].id));
        let next_medal = to_win.first().copied();
        Self {
            route: Route::title(game.descriptor.id),
            name: game.descriptor.id.name(),
            tagline: game.descriptor.tagline,
            picture: Box::new(game.illustrations.draw_card),
            progress: game.format_progress(store),
            can_continue: !store.keys(&run_key(game.descriptor.id, "")).is_empty(),
            medals,
            goal: next_medal.map_or("Every medal won", |index| game.descriptor.medals[index].label),
            has_medal_to_win: next_medal.is_some(),
        }
    }

    fn today(cx: &Context) -> Self {
        let date = cx.date();
        let day = Day::load(date, &cx.store);
        let played: Vec<_> = GAMES.iter().map(|game| day.stars(game.descriptor.id).is_some()).collect();
        Self {
            route: Route::Today(None),
            name: "Today",
            tagline: "Five short challenges",
            goal: if played.contains(&false) { "New every day" } else { "More tomorrow" },
            picture: Box::new(move |canvas, seconds| super::art::draw_today(canvas, date, &played, seconds)),
            progress: match streak(cx) {
                0 => String::new(),
                days => format!("{days}-day streak"),
            },
            can_continue: false,
            medals: Vec::new(),
            has_medal_to_win: false,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Rect, caption_height: f32, focused: bool, seconds: f32) {
        let lift = if focused { Vec2::NEG_Y } else { Vec2::ZERO };
        let panel = inset(cell, GAP).offset(lift);
        ui::draw_panel(canvas, panel);
        let mut picture = inset(panel, FRAME);
        let mut caption = column(picture.cut_bottom(caption_height), picture.w - 2.0 * PADDING);
        canvas.with_viewport(picture, |canvas| (self.picture)(canvas, seconds));

        let mut name_line = caption.cut_top(NAME_HEIGHT);
        let name = name_line.cut_left(text_width(self.name) + PADDING);
        canvas.draw_label(self.name, name, style(if focused { ACCENT } else { WHITE }));
        let tagline_height =
            canvas.draw_paragraph(self.tagline, caption, style(if focused { SILVER } else { GRAY }));
        self.draw_goal(canvas, below(caption, tagline_height));

        let mut corners = inset(picture, BADGE_MARGIN);
        if self.can_continue {
            draw_corner_badge(canvas, &mut corners, "▶ Continue", INK, ACCENT);
        }
        if text_width(&self.progress) <= name_line.w {
            canvas.draw_label(&self.progress, name_line, style(MINT).right());
        } else {
            draw_corner_badge(canvas, &mut corners, &self.progress, MINT, NIGHT);
        }
        let mut medal_row = corners.cut_bottom(MEDAL.y);
        if !self.medals.is_empty() {
            let background = Rect { w: MEDAL.x * self.medals.len() as f32, ..medal_row };
            canvas.fill_rounded_rect(inset(background, -1.0), NIGHT);
        }
        for &index in &self.medals {
            canvas
                .draw_sprite_centered(sprites::ui::MEDAL.frame(index), medal_row.cut_left(MEDAL.x).center());
        }
        if focused {
            ui::draw_focus_ring(canvas, panel);
        }
    }

    fn draw_goal(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.has_medal_to_win {
            canvas.draw_sprite(sprites::ui::NEXT_MEDAL, area.cut_left(MEDAL.x).point());
        }
        canvas.draw_paragraph(self.goal, area, style(SAND));
    }
}

/// Takes a line from the top of `area`, and puts the tag at its right.
fn draw_corner_badge(canvas: &mut Canvas, area: &mut Rect, text: &str, color: Color, background: Color) {
    let size = ui::badge_size(text);
    ui::draw_badge(canvas, area.cut_top(size.y).cut_right(size.x.min(area.w)), text, color, background);
    area.cut_top(BADGE_MARGIN);
}
