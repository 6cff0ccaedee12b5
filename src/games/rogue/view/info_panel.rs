//! The text beside the field: a rival's result, a boss's health, the prompt, recent messages and the cursor's card.

use super::controls::PACK;
use super::cursor::{Cursor, Purpose};
use super::hud::{draw_gauge, health_fraction};
use super::labels::Labeled;
use super::layout::Layout;
use super::log;
use super::opponent::OpponentProgress;
use super::prompt::Prompt;
use crate::engine::color::*;
use crate::engine::input::{BACK, CONFIRM};
use crate::engine::ui::{KeyHint, MARGIN};
use crate::engine::*;
use crate::games::rogue::rules::*;

pub const BANNER_SECONDS: f32 = 2.4;
const BANNER_FADE_SECONDS: f32 = 0.5;
const BANNER_LINE_HEIGHT: f32 = 18.0;
const BOSS_BAR_HEIGHT: f32 = 13.0;
const GAP: f32 = 3.0;

pub struct InfoPanel<'a> {
    pub opponent: Option<&'a OpponentProgress>,
    pub prompt: Option<Prompt>,
    /// The cursor, and its center on the canvas.
    pub cursor: Option<(&'a Cursor, Vec2)>,
}

impl InfoPanel<'_> {
    pub fn draw(&self, canvas: &mut Canvas, game: &Rogue, cx: &Context) {
        let layout = Layout::new(cx);
        let mut area = layout.info;
        // An empty canvas clips everything, so this only measures. Text that does not fit extends upwards.
        let mut remainder = area;
        self.draw_header(&mut Canvas::default(), &mut remainder, game, cx);
        area.cut_top((remainder.h + GAP).min(0.0));
        self.draw_header(canvas, &mut area, game, cx);
        let key_hints: &[KeyHint] = match self.cursor.map(|(cursor, _)| cursor.purpose) {
            Some(Purpose::Aim(_)) => &[(&[CONFIRM], "Let fly"), (&[PACK], "Next"), (&[BACK], "Exit")],
            Some(Purpose::Examine) => &[(&[CONFIRM], "Go there"), (&[PACK], "Next"), (&[BACK], "Exit")],
            _ => &[],
        };
        let hints_height = ui::hints_height(&cx.input, key_hints, area.w);
        if hints_height <= area.h {
            ui::draw_hints(canvas, &cx.input, key_hints, area.cut_bottom(hints_height));
        }
        area.cut_top(GAP);
        match self.cursor {
            Some((Cursor { card: Some(card), .. }, center)) => {
                let bounds = position_card(|width| card.height(width), &layout, area, center);
                canvas.nodes.retain(|covered| !inset(bounds, 1.0).overlaps(&covered.bounds));
                canvas.fill_rounded_rect(bounds, NIGHT);
                ui::draw_panel(canvas, bounds);
                card.draw(canvas, bounds);
            }
            _ => log::draw_latest(canvas, game, area),
        }
    }

    /// Cuts the rival's result, the boss's bar and the prompt from the top of `area`.
    fn draw_header(&self, canvas: &mut Canvas, area: &mut Rect, game: &Rogue, cx: &Context) {
        if let Some(opponent) = self.opponent {
            opponent.draw(canvas, area, game);
        }
        if let Some(boss) = game.boss().filter(|boss| game.is_in_arena() || game.is_visible(boss.position)) {
            draw_boss_bar(canvas, area.cut_top(BOSS_BAR_HEIGHT), boss);
            area.cut_top(GAP);
        }
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas, area, cx);
        }
    }
}

/// Returns bounds in the first area outside the field that is tall enough, starting with `unused`. A small
/// portrait screen has none, so the card overlaps whichever edge of the field does not hide `subject`.
fn position_card(
    height_for_width: impl Fn(f32) -> f32,
    layout: &Layout,
    unused: Rect,
    subject: Vec2,
) -> Rect {
    let info = Rect { h: unused.bottom() - layout.info.y, ..layout.info };
    let side_bar = layout.list.combine_with(layout.minimap);
    let candidates = if layout.is_wide { &[unused, info, side_bar][..] } else { &[unused, info] };
    let height = height_for_width(info.w);
    let at_bottom = Rect { y: info.bottom() - height, h: height, ..info };
    match candidates.iter().find(|area| height_for_width(area.w) <= area.h) {
        Some(&area) => Rect { h: height_for_width(area.w), ..area },
        None if subject.y + MARGIN > at_bottom.y => Rect { y: layout.field.y + GAP, ..at_bottom },
        None => at_bottom,
    }
}

/// Names a floor of the tower on arrival, unless the text could hide a monster.
pub fn draw_banner(canvas: &mut Canvas, game: &Rogue, seconds_on_floor: f32, cx: &Context) {
    if game.raid.is_some() || game.monsters_in_view().next().is_some() {
        return;
    }
    let mut area = below(Layout::new(cx).field, MARGIN);
    canvas.with_opacity((BANNER_SECONDS - seconds_on_floor) / BANNER_FADE_SECONDS, |canvas| {
        let outlined = |color| style(color).centered().outlined();
        let title = format!("Floor {}", game.depth);
        canvas.draw_label(&title, area.cut_top(BANNER_LINE_HEIGHT), outlined(GOLD).scale(2.0));
        canvas.draw_label(game.zone().name(), area.cut_top(BANNER_LINE_HEIGHT), outlined(WHITE));
    });
}

/// It has a notch at each change of phase.
fn draw_boss_bar(canvas: &mut Canvas, bar: Rect, boss: &Creature) {
    draw_gauge(canvas, bar, health_fraction(boss), VIOLET);
    canvas.stroke_rect(bar, GOLD);
    let phases = boss.species.definition().phases.len();
    for phase in 1..phases {
        let notch = Rect { x: bar.x + bar.w * phase as f32 / phases as f32, w: 1.0, ..bar };
        canvas.fill_rect(notch, GOLD.alpha(0.6));
    }
    canvas.draw_label(boss.species.name(), inset(bar, GAP), style(WHITE));
    canvas.draw_label(&boss.health.to_string(), inset(bar, GAP), style(WHITE).right());
}
