//! The list of visible monsters and objects on a wide screen, with key hints under it.

use super::card::crop_portrait;
use super::controls::*;
use super::hud::{draw_gauge, health_fraction};
use super::labels::Labeled;
use super::messages;
use crate::engine::color::*;
use crate::engine::input::HELP;
use crate::engine::*;
use crate::games::rogue::rules::*;
use crate::grid::Point;

const MONSTER_ROW_HEIGHT: f32 = 24.0;
const OBJECT_ROW_HEIGHT: f32 = 17.0;
const ICON_WIDTH: f32 = 21.0;
const NAME_HEIGHT: f32 = 10.0;
const GAUGE_SIZE: Vec2 = vec2(54.0, 6.0);
const LANDMARKS: [Tile; 7] = [
    Tile::StairsUp,
    Tile::Gate,
    Tile::LockedDoor,
    Tile::FuelCanister,
    Tile::GasCanister,
    Tile::Trap,
    Tile::StairsDown,
];
const KEYS: &[ui::KeyHint] = &[(&[EXPLORE], "Explore"), (&[PACK], "Pack"), (&[HELP], "Help")];

struct Row {
    position: Point,
    height: f32,
    icon: Sprite,
    name: String,
    color: Color,
}

/// Rebuilt once per turn.
#[derive(Default)]
pub struct Sidebar(Vec<Row>);

impl Row {
    fn draw(&self, canvas: &mut Canvas, mut text: Rect, game: &Rogue) {
        let icon = text.cut_left(ICON_WIDTH).cut_top(OBJECT_ROW_HEIGHT);
        let monster = game.creature_at(self.position).filter(|_| self.height == MONSTER_ROW_HEIGHT);
        canvas.draw_sprite_centered(self.icon, icon.center());
        let name = if monster.is_some() { text.cut_top(NAME_HEIGHT) } else { text };
        canvas.draw_label(&self.name, name, style(self.color));
        if let Some(monster) = monster {
            draw_condition(canvas, name, text.cut_top(NAME_HEIGHT), monster);
        }
    }
}

impl Sidebar {
    pub fn new(game: &Rogue) -> Self {
        let floor = game.floor();
        let mut rows = Vec::new();
        let mut add = |position, height, sprite, name, color| {
            rows.push(Row { position, height, icon: crop_portrait(sprite), name, color });
        };
        for monster in game.targets().into_iter().filter_map(|position| game.creature_at(position)) {
            add(
                monster.position,
                MONSTER_ROW_HEIGHT,
                monster.species.sprite(),
                monster.species.name().into(),
                WHITE,
            );
        }
        for loot in floor.loot.iter().filter(|loot| game.is_visible(loot.position)) {
            add(
                loot.position,
                OBJECT_ROW_HEIGHT,
                loot.item.kind.sprite(),
                messages::format_item(loot.item),
                SKY,
            );
        }
        for tile in LANDMARKS {
            if let Some(position) =
                all_tiles().find(|&position| floor.tile(position) == tile && game.is_visible(position))
            {
                add(position, OBJECT_ROW_HEIGHT, tile.sprite(), tile.name().into(), SILVER);
            }
        }
        Self(rows)
    }

    /// Returns the rows that fit in `area`, with their bounds.
    fn rows(&self, area: Rect) -> impl Iterator<Item = (Rect, &Row)> {
        let mut bottom = area.y;
        self.0.iter().map_while(move |row| {
            bottom += row.height;
            (bottom <= area.bottom()).then_some((Rect { y: bottom - row.height, h: row.height, ..area }, row))
        })
    }

    /// Returns the tile of the row under `pointer`.
    pub fn tile_at(&self, area: Rect, pointer: Vec2) -> Option<Point> {
        self.rows(area).find(|(bounds, _)| bounds.contains(pointer)).map(|(_, row)| row.position)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &Rogue, cx: &Context) {
        let mut list_bottom = area.y;
        for (bounds, row) in self.rows(area) {
            canvas.with_node(Node::new(Role::Button, &row.name, bounds), |canvas| {
                row.draw(canvas, bounds, game)
            });
            list_bottom = bounds.bottom();
        }
        // The hints are hidden for a pointer, which has buttons, and when the rows need the space.
        let mut keys = KEYS.to_vec();
        if game.loaded_weapon().is_ok() {
            keys.push((&[FIRE], "Shoot"));
        }
        if game.default_throwable().is_some() {
            keys.push((&[THROW], "Throw"));
        }
        let keys = &keys[..];
        let footer = below(area, area.h - ui::hints_height(&cx.input, keys, area.w));
        if !cx.input.pointing() && list_bottom <= footer.y {
            canvas.with_opacity(0.7, |canvas| ui::draw_hints(canvas, &cx.input, keys, footer));
        }
    }
}

/// Draws the health and the state of `monster`, beside and under its name.
fn draw_condition(canvas: &mut Canvas, name: Rect, mut below: Rect, monster: &Creature) {
    let (state, color) = match (&monster.pending_attack, monster.effects.first()) {
        (Some(pending), _) => (pending.attack.name().into(), ORANGE),
        (None, Some((effect, turns))) => (format!("{} {turns}", effect.name()), BLUSH),
        (None, None) => {
            (monster.ai_state.name().into(), if monster.ai_state == AiState::Hunting { GOLD } else { GRAY })
        }
    };

    canvas.draw_label(&monster.health.to_string(), name, style(SILVER).right());
    draw_gauge(canvas, centered(below.cut_left(GAUGE_SIZE.x), GAUGE_SIZE), health_fraction(monster), RED);
    canvas.draw_label(&state, below, style(color).right());
}
