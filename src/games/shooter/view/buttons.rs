//! The round buttons for a finger or the mouse. A touch screen has a bomb under each thumb.

use super::layout::FieldLayout;
use super::sprites;
use crate::engine::color::*;
use crate::engine::input::Device;
use crate::engine::*;
use crate::games::shooter::rules::ship::Ship;

/// A multiple of `Input::min_hit_size`, because the player presses these without looking.
const HIT_SIZE_FACTOR: f32 = 1.45;
const MIN_SIDE: f32 = 30.0;
const EDGE_MARGIN: f32 = 4.0;
const GAP: f32 = 10.0;
/// Under the field, for the tips.
const TIP_HEIGHT: f32 = 26.0;
/// This clears the notch of a phone held sideways.
const LANDSCAPE_MARGIN: f32 = 36.0;
const DOUBLE_ICON_SIDE: f32 = 44.0;
const BADGE_HEIGHT: f32 = 11.0;
const BADGE_PADDING: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThumbButton {
    Bomb,
    /// Toggles between the wide shot and the beam. It shows the weapon that a tap selects.
    Beam,
}

fn layout_buttons(ship: &Ship, cx: &Context) -> Vec<(ThumbButton, Rect)> {
    let field = FieldLayout::new(cx).field;
    let available = (cx.size.y - field.bottom() - TIP_HEIGHT).max(field.x) - EDGE_MARGIN;
    let side = (cx.input.min_hit_size() * HIT_SIZE_FACTOR)
        .min(available)
        .max(cx.input.min_hit_size())
        .max(MIN_SIDE)
        .floor();
    let square = |x: f32, y: f32| {
        let corner = vec2(x, y).min(cx.size - side - EDGE_MARGIN).floor();
        Rect::new(corner.x, corner.y, side, side)
    };
    let mirror =
        |button, left: Rect| vec![(button, left), (button, Rect { x: cx.size.x - left.right(), ..left })];
    let mut buttons = match cx.input.device {
        Device::Touch if field.x >= side + EDGE_MARGIN => {
            // The buttons share a row under the HUD's panel, unless only one fits beside the field.
            let row_width = 2.0 * side + GAP + EDGE_MARGIN;
            let (width, beam_offset) = match field.x >= row_width {
                true => (row_width, Vec2::X),
                false => (side + EDGE_MARGIN, Vec2::NEG_Y),
            };
            let bomb = square((field.x - width).min(LANDSCAPE_MARGIN), cx.size.y - side - TIP_HEIGHT);
            let beam = bomb.offset(beam_offset * (side + GAP));
            [mirror(ThumbButton::Bomb, bomb), mirror(ThumbButton::Beam, beam)].concat()
        }
        Device::Touch => {
            let bomb = square(EDGE_MARGIN, field.bottom() + TIP_HEIGHT);
            // Either thumb reaches the middle of an upright phone.
            let beam = square((cx.size.x - side) / 2.0, bomb.y);
            [mirror(ThumbButton::Bomb, bomb), vec![(ThumbButton::Beam, beam)]].concat()
        }
        Device::Mouse => {
            let bomb = square(field.right() + GAP, field.bottom() - side);
            vec![(ThumbButton::Bomb, bomb), (ThumbButton::Beam, square(bomb.x, bomb.y - side - GAP))]
        }
        _ => Vec::new(),
    };
    buttons.retain(|&(button, _)| button == ThumbButton::Bomb || ship.only_weapon.is_none());
    buttons
}

pub fn hit_test(point: Vec2, ship: &Ship, cx: &Context) -> Option<ThumbButton> {
    layout_buttons(ship, cx).into_iter().find(|(_, area)| area.contains(point)).map(|(button, _)| button)
}

pub fn draw(canvas: &mut Canvas, ship: &Ship, is_beam_selected: bool, cx: &Context) {
    let bomb = sprites::BOMB;
    for (button, area) in layout_buttons(ship, cx) {
        let (icon, caption) = match button {
            ThumbButton::Bomb if ship.bombs == 0 => (bomb.silhouette(SLATE), "No bomb".into()),
            ThumbButton::Bomb => (bomb, format!("Bomb ×{}", ship.bombs)),
            ThumbButton::Beam if is_beam_selected => (sprites::WEAPON, "Use wide".into()),
            ThumbButton::Beam => (sprites::WEAPON.frame(1), "Use beam".into()),
        };
        canvas.with_node(Node::new(Role::Button, &caption, area), |canvas| {
            draw_button(canvas, area, icon, &caption, cx)
        });
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, icon: Sprite, caption: &str, cx: &Context) {
    let is_pressed = cx.input.pointers.contacts.iter().any(|contact| area.contains(contact.start));
    let is_active = is_pressed || cx.input.hovers(area);
    let center = area.center().floor();
    let radius = (area.w / 2.0).floor();
    canvas.fill_circle(center, radius, if is_pressed { SLATE } else { DUSK.alpha(0.7) });
    canvas.stroke_circle(center, radius, 1.0, if is_active { ACCENT } else { GRAY });
    canvas.draw_sprite_centered(if area.w > DOUBLE_ICON_SIDE { icon.scale(2.0) } else { icon }, center);
    // The caption is above the button, where the thumb does not cover it.
    let mut label = centered(
        Rect { h: 0.0, ..area },
        vec2(text::text_width(caption) + BADGE_PADDING * 2.0, BADGE_HEIGHT),
    );
    label.x = label.x.min(canvas.size.x - label.w - BADGE_PADDING).max(BADGE_PADDING);
    canvas.fill_rounded_rect(inset(label, -1.0), INK);
    canvas.fill_rounded_rect(label, WHITE);
    canvas.draw_label(caption, label, style(INK).plain().centered());
}
