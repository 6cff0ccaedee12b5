//! The four colors, and how each kind of object looks as it melts into one of them.

use crate::engine::color::*;
use crate::engine::*;
use crate::games::dot::rules::Color as Hue;
use sprites::dot as art;

pub const TILE: f32 = 24.0;
/// The height of a wall's front face.
const WALL_FACE_HEIGHT: f32 = 4.0;
/// The opacity of a melted object. It is above 0, so that a room can be planned from any color.
const MELTED_OPACITY: f32 = 0.3;
const MELTED_OUTLINE_OPACITY: f32 = 0.28;
/// The door is the goal, so it must be easy to find even when it has melted.
const MELTED_DOOR_OPACITY: f32 = 0.4;
/// A melted block that shares its tile rules out colors, so it stays more visible than other melted objects.
pub const MIN_ANCHOR_OPACITY: f32 = 0.6;
/// From a tile's center to that of a block that shares the tile with another.
const STACK_OFFSET: Vec2 = vec2(5.0, 5.0);
/// From the center of a wall's tile.
const WALL_MOTIFS: [Vec2; 2] = [vec2(-5.0, -6.0), vec2(5.0, 2.0)];
const DOOR_MOTIF_OFFSET: Vec2 = vec2(0.0, 3.0);
const SHADOW_SIZE: Vec2 = vec2(14.0, 4.0);
const SHADOW_OFFSET: f32 = 7.0;
/// How far the eyes move towards what the dot looks at.
const EYE_OFFSET_PIXELS: f32 = 2.0;
/// Below this scale a dot is drawn without eyes.
const MIN_SCALE_FOR_EYES: f32 = 0.6;
const BLINK_PERIOD_SECONDS: f32 = 3.1;
const BLINK_SECONDS: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Palette {
    pub flat: Color,
    pub shade: Color,
    pub pattern: Color,
    /// For text on it.
    pub ink: Color,
}

/// In the order of `Hue::ALL`, like the lists of sprites below.
const PALETTES: [Palette; 4] = [
    Palette { flat: WHITE, shade: GRAY, pattern: SILVER, ink: NIGHT },
    Palette { flat: RED, shade: MAROON, pattern: BLUSH, ink: WHITE },
    Palette { flat: GREEN, shade: FOREST, pattern: LIME, ink: WHITE },
    Palette { flat: BLUE, shade: NAVY, pattern: AZURE, ink: WHITE },
];
pub const BLOCKS: [Sprite; 4] = [art::WHITE_BLOCK, art::RED_BLOCK, art::GREEN_BLOCK, art::BLUE_BLOCK];
pub const THORNS: [Sprite; 4] = [art::WHITE_THORN, art::RED_THORN, art::GREEN_THORN, art::BLUE_THORN];
const SMALL_BLOCKS: [Sprite; 4] =
    [art::WHITE_SMALL_BLOCK, art::RED_SMALL_BLOCK, art::GREEN_SMALL_BLOCK, art::BLUE_SMALL_BLOCK];
const DOORS: [Sprite; 4] = [art::WHITE_DOOR, art::RED_DOOR, art::GREEN_DOOR, art::BLUE_DOOR];
pub const BORDER: Palette = Palette { flat: DUSK, shade: NIGHT, pattern: SLATE, ink: WHITE };

/// The frames of the eyes' sprite.
#[derive(Clone, Copy)]
pub enum Eyes {
    Open,
    Shut,
    Happy,
    Wincing,
}

/// One layer of a wall's paint, and how far in from the wall's edges it stops.
struct PaintLayer {
    color: Color,
    inset: f32,
    top: f32,
    bottom: f32,
    min_opacity: f32,
}

pub fn get_palette(hue: Hue) -> Palette {
    PALETTES[hue as usize]
}

/// A color's own shape, which tells it from the others in grayscale.
pub fn get_motif(hue: Hue) -> Sprite {
    art::MOTIF.frame(hue as usize).silhouette(get_palette(hue).pattern)
}

/// The motif, made to stand out on its own color.
pub fn get_emblem(hue: Hue) -> Sprite {
    get_motif(hue).silhouette(if hue == Hue::White { GRAY } else { WHITE })
}

/// Overlapping rectangles merge into one shape, since each layer goes on all of them before the next.
/// Each rectangle has a solidity from 0 to 1.
pub fn draw_merged_rects(canvas: &mut Canvas, rects: &[(Rect, f32)], palette: Palette) {
    let outline =
        PaintLayer { color: INK, inset: 0.0, top: 0.0, bottom: 0.0, min_opacity: MELTED_OUTLINE_OPACITY };
    let face = PaintLayer { color: palette.shade, inset: 1.0, min_opacity: 0.0, ..outline };
    let lit_edge = PaintLayer { color: palette.pattern, bottom: WALL_FACE_HEIGHT, ..face };
    let top = PaintLayer { color: palette.flat, top: 1.0, ..lit_edge };
    for layer in [outline, face, lit_edge, top] {
        for &(rect, solidity) in rects {
            let mut area = inset(rect, layer.inset);
            area.cut_top(layer.top);
            area.cut_bottom((layer.bottom * solidity).round());
            let color = palette.flat.mix(layer.color, solidity.max(layer.min_opacity));
            // Two crossing rectangles omit the corners.
            canvas.fill_rect(Rect { x: area.x + 1.0, w: area.w - 2.0, ..area }, color);
            canvas.fill_rect(Rect { y: area.y + 1.0, h: area.h - 2.0, ..area }, color);
        }
    }
}

pub fn draw_wall_pattern(canvas: &mut Canvas, hue: Hue, center: Vec2, solidity: f32) {
    let get_motif = get_motif(hue).alpha((solidity * 0.8).max(MELTED_OPACITY));
    for offset in WALL_MOTIFS {
        canvas.draw_sprite_centered(get_motif, center + offset);
    }
}

/// A block or a thorn, from its list of sprites.
pub fn draw_object(canvas: &mut Canvas, sprites: [Sprite; 4], hue: Hue, center: Vec2, solidity: f32) {
    canvas.with_opacity(solidity.max(MELTED_OPACITY), |canvas| {
        canvas.draw_sprite_centered(sprites[hue as usize], center);
        canvas.draw_sprite_centered(get_emblem(hue), center - Vec2::Y);
    });
}

/// Draws the block of `hue` in one corner of the tile that it shares with a block of `other_hue`.
pub fn draw_stacked_block(canvas: &mut Canvas, hue: Hue, other_hue: Hue, center: Vec2, solidity: f32) {
    let offset = if (hue as usize) < other_hue as usize { -STACK_OFFSET } else { STACK_OFFSET };
    draw_object(canvas, SMALL_BLOCKS, hue, center + offset, solidity.max(MIN_ANCHOR_OPACITY));
}

pub fn draw_door(canvas: &mut Canvas, hue: Hue, frame: usize, center: Vec2, solidity: f32) {
    canvas.with_opacity(solidity.max(MELTED_DOOR_OPACITY), |canvas| {
        canvas.draw_sprite_centered(DOORS[hue as usize].frame(frame), center);
        canvas.draw_sprite_centered(
            get_motif(hue).silhouette(get_palette(hue).shade),
            center + DOOR_MOTIF_OFFSET,
        );
    });
}

pub fn draw_dot(canvas: &mut Canvas, center: Vec2, scale: Vec2, facing: Vec2, eyes: Eyes) {
    let shadow = SHADOW_SIZE * scale.x;
    let corner = center + vec2(-shadow.x / 2.0, SHADOW_OFFSET);
    canvas.fill_rounded_rect(Rect::new(corner.x, corner.y, shadow.x, shadow.y), INK.alpha(0.25));
    canvas.draw_sprite_centered(art::BALL.stretch(scale.x, scale.y), center);
    if scale.min_element() > MIN_SCALE_FOR_EYES {
        canvas.draw_sprite_centered(
            art::EYES.frame(eyes as usize),
            center + facing * EYE_OFFSET_PIXELS - Vec2::Y / 2.0,
        );
    }
}

pub fn get_idle_eyes(seconds: f32) -> Eyes {
    if seconds % BLINK_PERIOD_SECONDS > BLINK_PERIOD_SECONDS - BLINK_SECONDS {
        Eyes::Shut
    } else {
        Eyes::Open
    }
}
