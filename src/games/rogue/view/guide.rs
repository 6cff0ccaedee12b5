//! The field guide: the mice and chips met in any run, with the rest as silhouettes.

use super::card::{Card, crop_portrait};
use super::labels::{Label, Labeled};
use crate::engine::color::*;
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::framework::GameId;
use crate::games::rogue::rules::{Chip, Species};
use crate::games::rogue::saves::Guide;
use crate::route::{Route, Transition};
use crate::store::Store;

pub const TITLE: &str = "Field guide";
pub const PAGE: &str = "guide";
const MIN_CELL_SIDE: f32 = 28.0;
/// Fits a monster at scale 2, or a boss at scale 1.
const LARGE_CELL: f32 = 39.0;
const MAX_SILHOUETTE_WIDTH: f32 = 24.0;
/// Above this aspect ratio, the card is beside the grid.
const SIDE_BY_SIDE_RATIO: f32 = 1.4;
const MAX_GRID_WIDTH: f32 = 380.0;
const CARD_SIZE: Vec2 = vec2(190.0, 112.0);
const PICTURE_HEIGHT: f32 = 76.0;
const PROGRESS_HEIGHT: f32 = 14.0;

struct Entry {
    label: Label,
    chip: Option<Chip>,
    is_discovered: bool,
}

pub struct GuidePage {
    entries: Vec<Entry>,
    grid: Grid,
}

impl GuidePage {
    pub fn new(store: &Store) -> Self {
        let guide = Guide::load(store);
        let monsters = Species::ALL.iter().filter(|&&species| species != Species::Researcher);
        let monsters = monsters.map(|row| Entry {
            label: row.label(),
            chip: None,
            is_discovered: guide.is_discovered(row.id()),
        });
        let chips = Chip::ALL.iter().map(|&row| Entry {
            label: row.label(),
            chip: Some(row),
            is_discovered: guide.is_discovered(row.id()),
        });
        Self { entries: monsters.chain(chips).collect(), grid: Grid::default() }
    }
}

impl Screen for GuidePage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut area =
            column(ui::heading(cx, TITLE), cx.size.x.min(MAX_GRID_WIDTH + CARD_SIZE.x) - 2.0 * MARGIN);
        let discovered_count = self.entries.iter().filter(|entry| entry.is_discovered).count();
        let progress = format!("{discovered_count} of {} met", self.entries.len());
        cx.ui.draw_label(&progress, area.cut_top(PROGRESS_HEIGHT), style(GRAY).centered());
        area.cut_top(MARGIN);
        let count = self.entries.len();
        let height_of_grid =
            |width: f32| count.div_ceil((width / LARGE_CELL).max(1.0) as usize) as f32 * LARGE_CELL;
        let with_picture = PICTURE_HEIGHT + CARD_SIZE.y;
        let details = if area.w > area.h * SIDE_BY_SIDE_RATIO {
            area.cut_right(CARD_SIZE.x).cut_top(with_picture)
        } else if area.h >= height_of_grid(area.w) + with_picture {
            area.cut_bottom(with_picture)
        } else {
            area.cut_bottom(CARD_SIZE.y)
        };
        let has_large_cells = area.h >= height_of_grid(area.w);
        let side = if has_large_cells { LARGE_CELL } else { cx.input.min_hit_size().max(MIN_CELL_SIDE) };
        self.grid.update(cx, area, Vec2::splat(side), count);
        for (index, area) in self.grid.cells() {
            ui::draw_cell(&mut cx.ui, inset(area, 1.0), index == self.grid.focus, 0.6);
            let entry = &self.entries[index];
            let picture = if has_large_cells && entry.is_discovered {
                entry.build_large_icon()
            } else {
                entry.build_thumbnail()
            };
            cx.ui.draw_sprite_centered(picture, area.center());
            let name = if entry.is_discovered { entry.label.name } else { "Not met" };
            cx.ui.push_node(Node::new(Role::Button, name, area).with_focus(self.grid.has_focus(index)));
        }
        self.entries[self.grid.focus].draw_details(&mut cx.ui, details, cx.time);
        if ui::back_button(cx) { Transition::Pop } else { Transition::None }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        canvas.fill_gradient(canvas.area(), &[NIGHT, INK]);
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(GameId::Rogue, PAGE))
    }
}

impl Entry {
    fn picture(&self) -> Sprite {
        if self.is_discovered { self.label.sprite } else { self.label.sprite.silhouette(INK) }
    }

    fn build_large_icon(&self) -> Sprite {
        let picture = self.picture();
        picture.scale((LARGE_CELL / picture.size().max_element()).floor().clamp(1.0, 2.0))
    }

    /// A cropped portrait would have a square silhouette, so an undiscovered boss is scaled down instead.
    fn build_thumbnail(&self) -> Sprite {
        let picture = self.picture();
        if self.is_discovered {
            crop_portrait(picture)
        } else {
            picture.scale((MAX_SILHOUETTE_WIDTH / picture.size().x).min(1.0))
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, mut area: Rect, seconds: f32) {
        ui::draw_panel(canvas, area);
        if area.h >= PICTURE_HEIGHT + CARD_SIZE.y {
            let background = inset(area.cut_top(PICTURE_HEIGHT), MARGIN / 2.0);
            canvas.fill_rounded_rect(background, DUSK);
            canvas
                .draw_sprite_centered(self.picture().animated(seconds, 2.6).scale(2.0), background.center());
        }
        let card = match (self.is_discovered, self.chip) {
            (true, Some(chip)) => Card::for_chip(chip),
            (true, None) => Card::from_label(self.label),
            (false, Some(_)) => Card::new(None, "A chip", "It has not been offered to you yet."),
            (false, None) => Card::new(None, "A mouse", "You have not met it yet."),
        };
        card.draw(canvas, area);
    }
}
