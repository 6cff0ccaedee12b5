//! Draws the hangar's cards, each on a canvas of its own.

use super::{Card, Hangar};
use crate::engine::color::*;
use crate::engine::text::{LINE_HEIGHT, text_width};
use crate::engine::*;
use crate::games::shooter::modes::Practice;
use crate::games::shooter::rules::Difficulty;
use crate::games::shooter::rules::guardian_definitions::GuardianKind;
use crate::games::shooter::rules::weapons::ShipKind;
use crate::games::shooter::view::{messages, pictures, scenery, sprites};

const STAR_HEIGHT: f32 = 14.0;
const STAR_PITCH: f32 = 13.0;
/// A wide card has its portrait beside its text, and a tall one above it.
const MIN_WIDE_CARD_WIDTH: f32 = 100.0;
const MIN_TALL_CARD_HEIGHT: f32 = 70.0;
const DOUBLE_SHIP_HEIGHT: f32 = 36.0;
const PORTRAIT_SIZE: Vec2 = vec2(48.0, 40.0);
const SILHOUETTE_WIDTH_FRACTION: f32 = 0.45;

impl Hangar {
    pub(super) fn draw_card(&self, canvas: &mut Canvas, card: Card) {
        let mut area = canvas.area();
        match card {
            Card::Ship(ship) => self.draw_ship(canvas, ship),
            Card::Difficulty => draw_setting(canvas, "Practice", messages::difficulty_name(self.difficulty)),
            Card::StarCount => draw_setting(canvas, "Stars", &self.record.star_count().to_string()),
            Card::Practice(Practice::Sector(sector)) => {
                scenery::for_sector(sector).draw_centered(canvas, self.seconds);
                draw_name(canvas, messages::sector_name(sector), area);
            }
            Card::Practice(practice @ Practice::Phase(kind, phase)) => {
                draw_portrait(canvas, kind, &mut area);
                self.draw_stars(canvas, practice, area.cut_bottom(STAR_HEIGHT));
                draw_name(canvas, messages::phase_name(kind, phase), area);
            }
        }
    }

    fn draw_ship(&self, canvas: &mut Canvas, ship: ShipKind) {
        let mut area = canvas.area();
        let name = area.cut_bottom(LINE_HEIGHT);
        let picture = sprites::for_ship(ship);
        let picture = if area.h >= DOUBLE_SHIP_HEIGHT { picture.scale(2.0) } else { picture };
        if self.record.ship() == ship {
            canvas.fill_all(BLUE.alpha(0.35));
            canvas.fill_rect(name, SKY);
            canvas.draw_sprite_centered(picture, area.center());
            canvas.draw_label(messages::ship_name(ship), name, style(INK).plain().centered());
        } else if self.describe_lock(ship).is_none() {
            canvas.draw_sprite_centered(picture, area.center());
            canvas.draw_label(messages::ship_name(ship), name, style(SILVER).centered());
        } else {
            canvas.draw_sprite_centered(picture.silhouette(INK), area.center());
            canvas.draw_label("Locked", name, style(GRAY).centered());
        }
    }

    /// One for each difficulty, with the chosen one brightest.
    fn draw_stars(&self, canvas: &mut Canvas, practice: Practice, area: Rect) {
        let mut row = column(area, STAR_PITCH * Difficulty::ALL.len() as f32);
        for difficulty in Difficulty::ALL {
            let star = sprites::for_star(self.record.has_star(practice, difficulty));
            let opacity = if difficulty == self.difficulty { 1.0 } else { 0.6 };
            canvas.draw_sprite_centered(star.alpha(opacity), row.cut_left(STAR_PITCH).center());
        }
    }

    /// Draws the scenery of `sector`, and the silhouette of its guardian.
    pub(super) fn draw_locked_sector(&self, canvas: &mut Canvas, sector: i32) {
        let mut area = canvas.area();
        scenery::for_sector(sector).draw_centered(canvas, self.seconds);
        canvas.fill_all(NIGHT.alpha(0.45));
        let center = area.cut_right(area.w * SILHOUETTE_WIDTH_FRACTION).center().floor();
        if let Some(Practice::Phase(kind, _)) = Practice::in_sector(sector).last() {
            // An offset lighter copy separates it from the scenery.
            pictures::draw_guardian(canvas, kind, center - Vec2::ONE, |sprite| sprite.silhouette(SLATE));
            pictures::draw_guardian(canvas, kind, center, |sprite| sprite.silhouette(INK));
        }
        let mut lines = centered(area, vec2(area.w, LINE_HEIGHT * 2.0));
        canvas.draw_label(
            messages::sector_name(sector),
            lines.cut_top(LINE_HEIGHT),
            style(WHITE).centered().outlined(),
        );
        canvas.draw_label("Reach it to practise it", lines, style(SILVER).centered().outlined());
    }
}

/// Removes the portrait's space from `area`. On a small card the portrait is faint, behind the text.
fn draw_portrait(canvas: &mut Canvas, kind: GuardianKind, area: &mut Rect) {
    let Some(core) = kind.definition().parts.last() else { return };
    let portrait = sprites::for_part(core.kind);
    let frame = if area.w >= MIN_WIDE_CARD_WIDTH {
        area.cut_left(PORTRAIT_SIZE.x)
    } else if area.h >= MIN_TALL_CARD_HEIGHT {
        area.cut_top(PORTRAIT_SIZE.y)
    } else {
        return canvas.draw_sprite_centered(portrait.alpha(0.25), area.center());
    };
    canvas.with_viewport(frame, |canvas| canvas.draw_sprite_centered(portrait, canvas.size / 2.0));
}

fn draw_setting(canvas: &mut Canvas, label: &str, value: &str) {
    let mut lines = centered(canvas.area(), vec2(canvas.size.x, LINE_HEIGHT * 2.0));
    canvas.draw_label(label, lines.cut_top(LINE_HEIGHT), style(SILVER).centered());
    canvas.draw_label(value, lines, style(ACCENT).centered());
}

fn draw_name(canvas: &mut Canvas, name: &str, area: Rect) {
    let max_word_width = name.split(' ').map(text_width).fold(0.0, f32::max);
    let lines = text::wrap(name, max_word_width.max(area.w - ui::MARGIN));
    let mut block = centered(area, vec2(area.w, lines.len() as f32 * LINE_HEIGHT));
    for line in lines {
        canvas.draw_label(line, block.cut_top(LINE_HEIGHT), style(WHITE).centered().outlined());
    }
}
