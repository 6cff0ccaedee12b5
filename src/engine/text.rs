//! The proportional pixel font, for Latin, Greek and Cyrillic. Any character that it lacks shows as a box.

use crate::engine::Canvas;
use crate::engine::Sprite;
use crate::engine::atlas::{FONT, Region};
use crate::engine::color::{Color, INK};
use crate::engine::{Node, Role};
use macroquad::math::{Rect, Vec2, vec2};

pub const CAPITAL_HEIGHT: f32 = 7.0;
pub const LINE_HEIGHT: f32 = 12.0;
/// Rows above a capital, where its accent goes.
const ACCENT_ROWS: usize = 3;
const SPACE_WIDTH: u16 = 3;
const NO_BREAK_SPACE: char = '\u{a0}';
const SOFT_HYPHEN: char = '\u{ad}';
/// Each character with its frame in the atlas, in order.
static GLYPHS: &[(char, u16)] = include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

#[derive(Clone, Copy)]
pub struct Style {
    color: Color,
    /// How much of the text lies left of its position.
    anchor: f32,
    scale: f32,
    shadow_offsets: &'static [Vec2],
}

/// Left-aligned text with a shadow.
pub const fn style(color: Color) -> Style {
    Style { color, anchor: 0.0, scale: 1.0, shadow_offsets: &[Vec2::Y] }
}

impl Style {
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Without a shadow, for light backgrounds.
    pub const fn plain(self) -> Self {
        Self { shadow_offsets: &[], ..self }
    }

    /// Readable on anything.
    pub const fn outlined(self) -> Self {
        Self { shadow_offsets: &[Vec2::Y, Vec2::NEG_Y, Vec2::X, Vec2::NEG_X, Vec2::ONE], ..self }
    }
}

/// Whether the font has this character. A text field refuses any other, rather than show a box.
pub fn can_draw(character: char) -> bool {
    find_glyph(character).is_some()
}

fn find_glyph(character: char) -> Option<Region> {
    let character = match character {
        ' ' | NO_BREAK_SPACE => return Some(Region { width: SPACE_WIDTH, ..Region::default() }),
        SOFT_HYPHEN => '-',
        other => other,
    };
    let index = GLYPHS.binary_search_by_key(&character, |&(character, _)| character).ok()?;
    let (_, frame) = GLYPHS[index];
    Some(FONT.frames[usize::from(frame)])
}

fn get_glyph(character: char) -> Region {
    find_glyph(character).or_else(|| find_glyph(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
}

fn get_advance(character: char) -> f32 {
    f32::from(get_glyph(character).width + 1)
}

pub fn text_width(text: &str) -> f32 {
    (text.chars().map(get_advance).sum::<f32>() - 1.0).max(0.0)
}

/// The scale for a headline: double, if it then fits in `width`.
pub fn headline_scale(text: &str, width: f32) -> f32 {
    if text_width(text) * 2.0 <= width { 2.0 } else { 1.0 }
}

/// How many bytes from the start of `text` fit in `width`.
fn count_fitting_bytes(text: &str, width: f32) -> usize {
    let mut used = -1.0;
    let overflows = |&(_, character): &(usize, char)| {
        used += get_advance(character);
        used > width
    };
    text.char_indices().find(overflows).map_or(text.len(), |(offset, _)| offset)
}

/// `text`, cut short with an ellipsis where it is wider than `width`.
pub fn truncate_to_width(text: &str, width: f32) -> String {
    if count_fitting_bytes(text, width) == text.len() {
        return text.to_owned();
    }
    format!("{}…", &text[..count_fitting_bytes(text, width - get_advance('…'))])
}

/// Breaks at newlines and spaces, and inside a word that is too long for a line.
pub fn wrap(text: &str, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let end = count_fitting_bytes(rest, width.max(LINE_HEIGHT));
            if end == rest.len() {
                break lines.push(rest);
            }
            let break_offset =
                if rest[end..].starts_with(' ') { end } else { rest[..end].rfind(' ').unwrap_or(end) };
            lines.push(&rest[..break_offset]);
            rest = rest[break_offset..].strip_prefix(' ').unwrap_or(&rest[break_offset..]);
        }
    }
    lines
}

impl Canvas {
    /// Draws one line, with the top of its capitals at `position`. Returns its width.
    pub fn draw_text(&mut self, text: &str, position: Vec2, style: Style) -> f32 {
        let bounds = self.draw_line_of_text(text, position, style);
        self.push_text_node(text, bounds, false);
        bounds.w
    }

    /// Returns the box around the line's capitals.
    fn draw_line_of_text(&mut self, text: &str, position: Vec2, style: Style) -> Rect {
        let width = text_width(text) * style.scale;
        let left = (position.x - width * style.anchor).round();
        let corner = vec2(left, position.y - ACCENT_ROWS as f32 * style.scale);
        for &offset in style.shadow_offsets {
            let shadow = INK.alpha(f32::from(style.color.0[3]) / 255.0);
            self.draw_glyphs(text, corner + offset * style.scale, style.scale, shadow);
        }
        self.draw_glyphs(text, corner, style.scale, style.color);
        Rect::new(left, position.y, width, CAPITAL_HEIGHT * style.scale)
    }

    fn push_text_node(&mut self, text: &str, bounds: Rect, is_cut_off: bool) {
        if self.emits_nodes() && !text.is_empty() {
            self.push_node(Node { is_cut_off, ..Node::new(Role::Text, text, bounds) });
        }
    }

    fn draw_glyphs(&mut self, text: &str, mut corner: Vec2, scale: f32, color: Color) {
        for region in text.chars().map(get_glyph) {
            self.draw_sprite(Sprite::of(region).scale(scale).tint(color), corner);
            corner.x += f32::from(region.width + 1) * scale;
        }
    }

    /// One line, cut to fit `area` and halfway up it.
    pub fn draw_label(&mut self, text: &str, area: Rect, style: Style) {
        let top = area.y + ((area.h - CAPITAL_HEIGHT * style.scale) / 2.0).floor();
        let shown = truncate_to_width(text, area.w / style.scale);
        let bounds = self.draw_line_of_text(&shown, vec2(area.x + area.w * style.anchor, top), style);
        self.push_text_node(text, bounds, shown != text);
    }

    /// Draws `text` wrapped to the width of `area`, from its top. Returns the height that it took.
    pub fn draw_paragraph(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        let start = vec2(area.x + area.w * style.anchor, area.y);
        let mut bounds = Rect::new(start.x, start.y, 0.0, 0.0);
        let mut height = 0.0;
        for line in wrap(text, area.w / style.scale) {
            bounds = bounds.combine_with(self.draw_line_of_text(line, start + Vec2::Y * height, style));
            height += LINE_HEIGHT * style.scale;
        }
        self.push_text_node(text, bounds, false);
        height
    }
}
