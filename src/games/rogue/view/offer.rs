//! The content of the panel that offers three chips or three level rewards.

use super::labels::{Label, Labeled};
use super::messages;
use crate::engine::color::*;
use crate::engine::input::CONFIRM;
use crate::engine::sprites::rogue as art;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{Grid, MARGIN};
use crate::engine::*;
use crate::games::rogue::rules::*;

pub const SIZE: Vec2 = vec2(310.0, 262.0);
const ICON_WIDTH: f32 = 42.0;
const FOOTER_HEIGHT: f32 = 26.0;

const FRAMES_PER_SECOND: f32 = 2.6;

struct OfferRow {
    picture: Sprite,
    name: String,
    description: String,
    /// A short text to the right of `name`.
    annotation: (Color, String),
}

pub fn format_title(game: &Rogue) -> String {
    match game.class() {
        None => "Choose a class".into(),
        Some(_) if game.must_choose_chip() => "Choose a chip".into(),
        Some(_) => format!("Level {}", game.next_reward_level()),
    }
}

/// If both are pending, chips are offered before rewards.
pub fn show(grid: &mut Grid, game: &Rogue, mut area: Rect, cx: &mut Context) -> Option<Command> {
    let mut choices: Vec<(Command, OfferRow)> = game
        .offered_chips()
        .into_iter()
        .map(|chip| (Command::Choose(chip), OfferRow::for_chip(chip, game)))
        .collect();
    if choices.is_empty() {
        choices.extend(
            game.offered_rewards()
                .into_iter()
                .map(|reward| (Command::Claim(reward), OfferRow::for_reward(reward, game))),
        );
    }
    draw_footer(game, area.cut_bottom(FOOTER_HEIGHT), cx);
    let cell = vec2(area.w, (area.h / OFFER_SIZE as f32).floor());
    let picked = grid.update(cx, area, cell, choices.len());
    for (index, area) in grid.cells() {
        let area = inset(area, 1.0);
        ui::draw_cell(&mut cx.ui, area, index == grid.focus, 0.6);
        let row = &choices[index].1;
        let node = Node::new(Role::Button, &row.name, area).with_focus(grid.has_focus(index));
        cx.ui.with_node(node, |canvas| row.draw(canvas, area, cx.time));
    }
    picked.map(|index| choices[index].0)
}

/// Shows a harder tower's rule before the first choice, and otherwise how to choose.
fn draw_footer(game: &Rogue, mut area: Rect, cx: &mut Context) {
    area.cut_top(MARGIN);
    if game.tower != Tower::Plain && game.class().is_none() {
        let rule = format!("{}: {}", game.tower.name(), game.tower.label().description);
        cx.ui.draw_paragraph(&rule, area, style(ORANGE).centered());
    } else if cx.input.label(CONFIRM).is_some() {
        ui::draw_hints(&mut cx.ui, &cx.input, &[(&[CONFIRM], "Take")], area);
    } else {
        cx.ui.draw_label("Tap one.", area, style(GRAY).centered());
    }
}

impl OfferRow {
    fn new(Label { sprite, name, description }: Label, annotation: (Color, String)) -> Self {
        Self { picture: sprite, name: name.into(), description: description.into(), annotation }
    }

    fn for_chip(chip: Chip, game: &Rogue) -> Self {
        let family = chip.definition().family;
        match game.chips.iter().filter(|held| held.definition().family == family).count() {
            _ if game.class().is_none() => Self::new(
                Label { description: chip.label().description, ..family.label() },
                (SILVER, chip.name().into()),
            ),
            0 => Self::new(chip.label(), (SILVER, family.name().into())),
            held => Self::new(chip.label(), (LIME, format!("{}: you have {held}", family.name()))),
        }
    }

    fn for_reward(reward: Reward, game: &Rogue) -> Self {
        let (picture, name, description, current) = match reward {
            Reward::Stamina => (
                art::REST,
                "Stamina".into(),
                format!("+{STAMINA_HEALTH} health for good."),
                game.hero.max_health.to_string(),
            ),
            Reward::Strength => (
                art::STRENGTH,
                "Strength".into(),
                "+1 attack for good, with every weapon.".into(),
                messages::format_range(game.attack()),
            ),
            Reward::Gift(item) => return Self::for_gift(item, game),
        };
        Self { picture, name, description, annotation: (SILVER, format!("Now {current}")) }
    }

    fn for_gift(item: Item, game: &Rogue) -> Self {
        let carried = game.find_in_pack(item.kind).map_or(0, |index| game.pack[index].count);
        let annotation = match item.kind {
            _ if !game.has_room_for(item) => (ORANGE, "Pack full".into()),
            ItemKind::Ammo => (SILVER, format!("Now {}", game.ammo)),
            _ if carried == 0 => (SILVER, String::new()),
            _ => (SILVER, format!("Now {carried}")),
        };
        Self { name: messages::format_item(item), ..Self::new(item.kind.label(), annotation) }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let mut area = inset(area, MARGIN / 2.0);
        let picture = self.picture.animated(seconds, FRAMES_PER_SECOND).scale(2.0);
        canvas.draw_sprite_centered(picture, area.cut_left(ICON_WIDTH).center());
        area.cut_right(MARGIN / 2.0);
        let lines = text::wrap(&self.description, area.w).len() + 1;
        let mut text = centered(area, vec2(area.w, lines as f32 * LINE_HEIGHT + MARGIN / 2.0));
        let heading = text.cut_top(LINE_HEIGHT);
        let (color, annotation) = &self.annotation;
        canvas.draw_label(&self.name, heading, style(GOLD));
        canvas.draw_label(annotation, heading, style(*color).right());
        text.cut_top(MARGIN / 2.0);
        canvas.draw_paragraph(&self.description, text, style(WHITE));
    }
}
