//! The pack panel: the list of items and chips, and the focused entry's card and buttons.

use super::card::Card;
use super::controls::{EXPLORE, FIRE};
use super::intent::Intent;
use super::labels::Labeled;
use super::messages;
use crate::engine::color::*;
use crate::engine::input::{Action, Actions, CONFIRM};
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::games::rogue::rules::*;

/// `EXPLORE` and `FIRE` have no use in the pack, so their buttons are reused.
const DROP: Action = EXPLORE;
const UPGRADE: Action = FIRE;
const MIN_CELL_WIDTH: f32 = 108.0;
const MIN_ROW_HEIGHT: f32 = 18.0;
const CARD_SIZE: Vec2 = vec2(204.0, 100.0);
const ICON_WIDTH: f32 = 20.0;
const TICK_WIDTH: f32 = 10.0;
/// Above this aspect ratio, the card is beside the list.
const SIDE_BY_SIDE_RATIO: f32 = 1.2;

pub struct Pack {
    grid: Grid,
    /// A first click selects an item, and a second uses it.
    clicked_index: Option<usize>,
    /// The index of the item whose command was rejected, and the error.
    error_by_index: Option<(usize, CommandError)>,
    /// The initial focus, until the focus moves. Until then `DROP` needs confirmation, because the player
    /// may have meant `EXPLORE`.
    initial_index: Option<usize>,
    /// The item whose drop awaits confirmation.
    confirming_index: Option<usize>,
}

impl Pack {
    /// Without `preferred_index`, it focuses a supply, so that an accidental press does not unequip the weapon.
    pub fn open(game: &Rogue, preferred_index: Option<usize>) -> Self {
        let supply = game.pack.iter().position(|item| item.class() == Class::Supply);
        let unequipped = game.pack.iter().position(|item| !item.equipped);
        let mut grid = Grid::default();
        grid.focus = preferred_index.or(supply).or(unequipped).unwrap_or(0);
        Self {
            initial_index: Some(grid.focus),
            grid,
            clicked_index: None,
            error_by_index: None,
            confirming_index: None,
        }
    }

    pub fn show_error(&mut self, error: CommandError) {
        self.error_by_index = Some((self.grid.focus, error));
    }

    pub fn show(
        &mut self,
        game: &Rogue,
        actions: &Actions,
        mut list: Rect,
        cx: &mut Context,
    ) -> Option<Intent> {
        let row = cx.input.min_hit_size().max(MIN_ROW_HEIGHT);
        let mut details = if list.w > list.h * SIDE_BY_SIDE_RATIO {
            list.cut_right(CARD_SIZE.x + MARGIN).cut_right(CARD_SIZE.x)
        } else {
            list.cut_bottom(CARD_SIZE.y + row)
        };
        let buttons = details.cut_bottom(row);
        details.cut_bottom(MARGIN / 2.0);
        let is_picked = self.show_list(game, list, row, cx);
        let index = self.grid.focus;
        self.initial_index.take_if(|&mut first| first != index);
        self.confirming_index.take_if(|&mut confirming| confirming != index);

        let item = game.pack.get(index).copied();
        let mut card = match item {
            Some(item) => Card::for_item(game, item),
            None => Card::for_chip(*game.chips.get(index - game.pack.len())?),
        };
        if self.confirming_index.is_some() {
            card.add_line(ORANGE, "Drop it? Press again.");
        } else if let Some((_, error)) =
            self.error_by_index.filter(|&(error_by_index, _)| error_by_index == index)
        {
            card.add_line(ORANGE, messages::format_error(error));
        } else if let Some(cost) = item.and_then(Item::upgrade_cost) {
            let color = if game.kits >= cost { SKY } else { GRAY };
            card.add_line(color, format!("Kits to upgrade it: {cost}. You have {}.", game.kits));
        }
        cx.ui.fill_rounded_rect(details, INK);
        card.draw(&mut cx.ui, details);
        let choice = show_buttons(item?, index, is_picked, buttons, actions, cx)?;
        if matches!(choice, Intent::Apply(Command::Drop(_)))
            && actions.pressed(DROP)
            && self.initial_index.is_some()
        {
            self.confirming_index = self.initial_index.take();
            return None;
        }
        Some(choice)
    }

    /// Returns whether the focused entry was activated.
    fn show_list(&mut self, game: &Rogue, list: Rect, row: f32, cx: &mut Context) -> bool {
        let columns = (list.w / MIN_CELL_WIDTH).floor().max(1.0);
        let cell = vec2((list.w / columns).floor(), row);
        let picked = self.grid.update(cx, list, cell, game.pack.len() + game.chips.len());
        if cx.input.hover().is_some_and(|position| !self.grid.bounds().contains(position)) {
            self.grid.focus = self.clicked_index.unwrap_or(self.grid.focus);
        }
        for (index, cell) in self.grid.cells() {
            let mut area = inset(cell, 0.5);
            ui::draw_cell(&mut cx.ui, area, index == self.grid.focus, 0.6);
            let (icon, name, color) = match game.pack.get(index) {
                Some(&item) if item.equipped => {
                    let tick = area.cut_right(TICK_WIDTH);
                    cx.ui.without_nodes(|canvas| canvas.draw_label("✓", tick, style(GOLD)));
                    (item.kind.sprite(), messages::format_item(item), GOLD)
                }
                Some(&item) => (item.kind.sprite(), messages::format_item(item), WHITE),
                None => {
                    let chip = game.chips[index - game.pack.len()];
                    (chip.sprite(), chip.name().into(), MINT)
                }
            };
            cx.ui.draw_sprite_centered(icon, area.cut_left(ICON_WIDTH).center());
            let node = Node::new(Role::Button, &name, cell).with_focus(self.grid.has_focus(index));
            cx.ui.with_node(node, |canvas| canvas.draw_label(&name, area, style(color)));
        }
        picked.is_some_and(|index| !cx.input.pointing() || self.clicked_index.replace(index) == picked)
    }
}

fn show_buttons(
    item: Item,
    index: usize,
    is_picked: bool,
    mut row: Rect,
    actions: &Actions,
    cx: &mut Context,
) -> Option<Intent> {
    let (verb, main) = match item.class() {
        Class::Throwable => ("Throw", Intent::Aim(item.kind)),
        Class::Supply => ("Use", Intent::Apply(Command::Use(index))),
        _ if item.equipped => ("Remove", Intent::Apply(Command::Use(index))),
        _ => ("Equip", Intent::Apply(Command::Use(index))),
    };
    let mut buttons = vec![(CONFIRM, verb, main)];
    if item.class().is_gear() {
        buttons.push((UPGRADE, "Upgrade", Intent::Apply(Command::Upgrade(index))));
    }
    buttons.push((DROP, "Drop", Intent::Apply(Command::Drop(index))));

    let widths: Vec<f32> = buttons.iter().map(|&(action, label, _)| label_width(action, label, cx)).collect();
    let padding = ((row.w - widths.iter().sum::<f32>()) / buttons.len() as f32).floor();
    let mut activated = None;
    for ((action, label, choice), width) in buttons.into_iter().zip(widths) {
        // If `action` is remapped to a menu button, the menu's meaning takes precedence.
        let is_pressed = if action == CONFIRM {
            is_picked
        } else {
            actions.pressed(action) && cx.input.menu_action().is_none()
        };
        if show_button(cx, inset(row.cut_left(width + padding), 1.0), action, label) || is_pressed {
            activated = Some(choice);
        }
    }
    activated
}

fn key_width(action: Action, cx: &Context) -> f32 {
    cx.input.label(action).map_or(0.0, |key| ui::cap_width(key) + MARGIN / 2.0)
}

fn label_width(action: Action, label: &str, cx: &Context) -> f32 {
    key_width(action, cx) + text::text_width(label)
}

/// Draws `label` with the key for `action`. Returns whether it was tapped.
fn show_button(cx: &mut Context, area: Rect, action: Action, label: &str) -> bool {
    let is_hovered = cx.input.hovers(area);
    cx.ui.fill_rounded_rect(area, DUSK);
    cx.ui.stroke_rect(area, if is_hovered { ACCENT } else { SLATE });
    let mut content = centered(area, vec2(label_width(action, label, cx), text::LINE_HEIGHT + 1.0));
    let key_area = content.cut_left(key_width(action, cx));
    cx.ui.with_node(Node::new(Role::Button, label, area), |canvas| {
        if let Some(key) = cx.input.label(action) {
            ui::draw_keycap(canvas, &cx.input, key, key_area.point());
        }
        canvas.draw_label(label, content, style(WHITE));
    });
    cx.input.tapped(area).is_some()
}
