//! The font, clipping and the canvas scale.

use pocket_arcade::engine::color::RED;
use pocket_arcade::engine::text::{can_draw, text_width, truncate_to_width, wrap};
use pocket_arcade::engine::*;

const VIEWPORT: Rect = Rect::new(10.0, 10.0, 4.0, 100.0);

fn collect_quads(viewport: Rect, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
    let mut canvas = Canvas::default();
    canvas.clear(MIN_CANVAS_SIZE);
    canvas.with_viewport(viewport, draw);
    canvas.quads
}

fn draw_character(character: char) -> Vec<Quad> {
    collect_quads(Rect::new(0.0, 0.0, 50.0, 50.0), |canvas| {
        canvas.draw_text(&character.to_string(), vec2(10.0, 10.0), style(RED));
    })
}

#[test]
fn font_covers_latin_greek_and_cyrillic() {
    let latin = (' '..='~').chain('\u{a0}'..='ſ');
    let greek = ('Ά'..='ώ').filter(|character| character.is_alphabetic());
    let cyrillic = ('Ѐ'..='џ').chain(['Ґ', 'ґ']);
    let missing: String =
        latin.chain(greek).chain(cyrillic).filter(|&character| !can_draw(character)).collect();
    assert_eq!(missing, "");
}

#[test]
fn missing_character_is_drawn_as_replacement_glyph() {
    let expected = draw_character(char::REPLACEMENT_CHARACTER);
    assert!(!expected.is_empty());
    for character in ['🐬', '海', '\u{7}'] {
        assert!(!can_draw(character));
        assert_eq!(draw_character(character), expected);
    }
}

#[test]
fn wrap_breaks_at_spaces_and_newlines() {
    assert_eq!(wrap("one two three\nfour", text_width("one two")), ["one two", "three", "four"]);
}

#[test]
fn wrap_breaks_inside_overlong_word() {
    assert_eq!(wrap("ééééé", text_width("ééé")), ["ééé", "éé"]);
}

#[test]
fn overlong_text_is_truncated_with_ellipsis() {
    assert_eq!(truncate_to_width("ééééé", text_width("éé…")), "éé…");
}

#[test]
fn text_that_fits_is_not_truncated() {
    assert_eq!(truncate_to_width("éé", text_width("éé")), "éé");
}

#[test]
fn clipping_crops_texture_coordinates_with_quad() {
    let star = sprites::ui::STAR;
    let quad = collect_quads(VIEWPORT, |canvas| canvas.draw_sprite(star, vec2(-2.0, 0.0)))[0];
    assert_eq!((quad.edges[0], quad.edges[2]), (10.0, 14.0));
    assert_eq!((quad.source[0] - f32::from(star.region.x), quad.source[2] - quad.source[0]), (2.0, 4.0));
}

#[test]
fn quad_outside_viewport_is_dropped() {
    assert_eq!(collect_quads(VIEWPORT, |canvas| canvas.fill_rect(Rect::new(4.0, 0.0, 5.0, 5.0), RED)), []);
}

#[test]
fn common_windows_get_expected_scale() {
    assert_eq!(compute_scale(vec2(1280.0, 720.0), 1.0), 2.0);
    assert_eq!(compute_scale(vec2(1920.0, 1080.0), 1.0), 3.0);
    assert_eq!(compute_scale(vec2(1170.0, 2532.0), 3.0), 4.0);
    assert_eq!(compute_scale(vec2(2532.0, 1170.0), 3.0), 3.9);
    assert_eq!(compute_scale(vec2(360.0, 640.0), 1.0), 1.5);
}
