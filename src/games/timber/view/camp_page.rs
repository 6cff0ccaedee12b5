//! The camp page, which selects a lumberjack and a forest, and shows what unlocks the others.

use super::backdrop::Backdrop;
use super::ground_y;
use super::skins::{FORESTS, LUMBERJACKS, Unlockable, unlockables};
use crate::engine::color::*;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::framework::{Awards, GameId};
use crate::games::timber::descriptor::DESCRIPTOR;
use crate::games::timber::rules::Achievement;
use crate::games::timber::saves::{Camp, awards::is_unlocked};
use crate::route::{Route, Transition};
use crate::store::Store;

pub const CAMP_PAGE: &str = "camp";
const CELL_SIZE: Vec2 = vec2(56.0, 54.0);
const NARROW_COLUMNS: usize = 4;
const WIDE_COLUMNS: usize = 8;
const CAPTION_SIZE: Vec2 = vec2(224.0, 2.0 * LINE_HEIGHT + MARGIN);
const CHECKMARK_SIZE: f32 = 11.0;

pub struct CampPage {
    camp: Camp,
    awards: Awards,
    unlockables: Vec<Unlockable>,
    backdrop: Backdrop,
    grid: Grid,
}

impl CampPage {
    /// The focus starts on the next lumberjack to earn.
    pub fn new(store: &Store) -> Self {
        let camp = Camp::load(store);
        let awards = Awards::load(&DESCRIPTOR, store);
        let mut grid = Grid::default();
        grid.focus = unlockables().position(|unlockable| !is_unlocked(&unlockable, &awards)).unwrap_or(0);
        let backdrop = Backdrop::new(camp.forest(), 1);
        Self { camp, awards, unlockables: unlockables().collect(), backdrop, grid }
    }

    fn is_selected(&self, unlockable: &Unlockable) -> bool {
        [self.camp.lumberjack().id, self.camp.forest().id].contains(&unlockable.id)
    }

    fn select(&mut self, index: usize, cx: &mut Context) {
        let unlockable = &self.unlockables[index];
        if !is_unlocked(unlockable, &self.awards) {
            return cx.sound.play(sounds::ui::DENY);
        }
        self.camp.select(unlockable.id, &mut cx.store);
        self.backdrop = Backdrop::new(self.camp.forest(), 1);
        cx.sound.play(match LUMBERJACKS.get(index) {
            Some(skin) => skin.chop,
            None => FORESTS[index - LUMBERJACKS.len()].call,
        });
    }

    fn draw_cell(&self, canvas: &mut Canvas, index: usize, cell: Rect) {
        let unlockable = &self.unlockables[index];
        let card = inset(cell, 2.0);
        canvas.fill_rounded_rect(card, NIGHT);
        ui::draw_cell(canvas, card, index == self.grid.focus, 1.0);
        let picture = if is_unlocked(unlockable, &self.awards) {
            unlockable.picture
        } else {
            unlockable.picture.silhouette(INK)
        };
        let scale = (card.size() / picture.size()).min_element().floor().max(1.0);
        canvas.with_viewport(inset(card, 1.0), |canvas| {
            // A tree is taller than its card, and shows its crown.
            let top = ((canvas.size.y - picture.size().y * scale) / 2.0).max(1.0);
            canvas.draw_sprite(
                picture.scale(scale),
                vec2((canvas.size.x - picture.size().x * scale) / 2.0, top),
            );
        });
        if self.is_selected(unlockable) {
            let checkmark = { card }.cut_bottom(CHECKMARK_SIZE).cut_right(CHECKMARK_SIZE);
            canvas.fill_rounded_rect(checkmark, GREEN);
            canvas.draw_label("✓", checkmark, style(WHITE).plain().centered());
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, panel: Rect) {
        let unlockable = &self.unlockables[self.grid.focus];
        let is_earned = is_unlocked(unlockable, &self.awards);
        ui::draw_panel(canvas, panel);
        let mut lines = inset(panel, MARGIN / 2.0);
        canvas.draw_label(unlockable.name, lines.cut_top(LINE_HEIGHT), style(ACCENT).centered());
        let achievement = unlockable.achievement.map_or("Yours from the start".into(), describe_achievement);
        canvas.draw_label(&achievement, lines, style(if is_earned { GRAY } else { WHITE }).centered());
    }
}

fn describe_achievement(achievement: Achievement) -> String {
    match achievement {
        Achievement::Chops(chops) => format!("Chop {chops} logs in Classic"),
        Achievement::SprintUnderSeconds(seconds) => format!("Finish a Sprint in under {seconds} seconds"),
        Achievement::Streak(chops) => format!("Chop {chops} in a row at four a second"),
        Achievement::SameSide(chops) => format!("Chop {chops} in a row from one side"),
        Achievement::RefillLowBar => "Fill the bar after it has turned red".into(),
        Achievement::TimeoutAfterChops(chops) => format!("Chop {chops}, then let the time run out"),
        Achievement::FinishDuel => "Play Versus to the end".into(),
    }
}

impl Screen for CampPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let available_area = ui::heading(cx, "Camp");
        let columns =
            if available_area.w >= CELL_SIZE.x * WIDE_COLUMNS as f32 { WIDE_COLUMNS } else { NARROW_COLUMNS };
        let cells = CELL_SIZE * vec2(columns as f32, self.unlockables.len().div_ceil(columns) as f32);
        let mut area = centered(available_area, cells + vec2(0.0, MARGIN + CAPTION_SIZE.y));
        let caption = centered(area.cut_bottom(CAPTION_SIZE.y), CAPTION_SIZE);
        if let Some(index) = self.grid.update(cx, area, CELL_SIZE, self.unlockables.len()) {
            self.select(index, cx);
        }
        for (index, cell) in self.grid.cells() {
            let node = Node::new(Role::Button, self.unlockables[index].name, cell)
                .with_focus(index == self.grid.focus);
            cx.ui.with_node(node, |canvas| self.draw_cell(canvas, index, cell));
        }
        self.draw_caption(&mut cx.ui, caption);
        if ui::back_button(cx) { Transition::Pop } else { Transition::None }
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) {
        self.backdrop.animate(seconds, 1, 0.0);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        self.backdrop.draw(canvas, ground_y(canvas.size));
        self.backdrop.draw_foreground(canvas, ground_y(canvas.size));
        canvas.fill_all(INK.alpha(0.35));
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(GameId::Timber, CAMP_PAGE))
    }
}
