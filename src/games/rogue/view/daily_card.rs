//! Today's card, which pans across the raid's floor from the warden to the hero and back.

use super::creature_views::select_sprite;
use super::floor_renderer::tile_center;
use super::ground::Ground;
use super::labels::Labeled;
use crate::engine::color::INK;
use crate::engine::*;
use crate::framework::DailyCard;
use crate::games::rogue::rules::Rogue;

const SCALE: f32 = 0.5;
const PAN_RADIANS_PER_SECOND: f32 = 0.15;
const FRAMES_PER_SECOND: f32 = 2.6;

pub fn create_daily_card(raid: Rogue) -> DailyCard {
    let ground = Ground::lit(&raid);
    let draw = move |canvas: &mut Canvas, seconds| {
        canvas.fill_all(INK);
        canvas.with_scale(SCALE, |canvas| draw_floor(canvas, &raid, &ground, seconds));
    };
    DailyCard { goal: "Beat the warden, and climb out".into(), draw: Box::new(draw) }
}

fn draw_floor(canvas: &mut Canvas, raid: &Rogue, ground: &Ground, seconds: f32) {
    let warden = tile_center(raid.boss().unwrap_or(&raid.hero).position);
    let pan_fraction = (1.0 - (seconds * PAN_RADIANS_PER_SECOND).cos()) / 2.0;
    let center = warden.lerp(tile_center(raid.hero.position), pan_fraction);
    let offset = (canvas.size / 2.0 - center).round();
    let view = canvas.area().offset(-offset);
    let loot = raid.floor().loot.iter().map(|loot| (loot.item.kind.sprite(), loot.position));
    let creatures = raid.floor().monsters.iter().chain([&raid.hero]);
    let sprites = loot.chain(creatures.map(|creature| (select_sprite(raid, creature), creature.position)));
    canvas.with_offset(offset, |canvas| {
        ground.draw(canvas, raid, view, center, seconds);
        for (sprite, tile) in sprites {
            canvas.draw_sprite_centered(sprite.animated(seconds, FRAMES_PER_SECOND), tile_center(tile));
        }
    });
}
