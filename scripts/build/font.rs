//! Reads the font. The top of assets/font.txt describes the format.

use crate::bitmap::{Bitmap, WHITE};
use std::collections::BTreeMap;

/// Rows above a capital, where its accent goes. It must equal `ACCENT_ROWS` in `engine::text`.
const ACCENT_ROWS: usize = 3;
/// Small letters start this many rows lower than capitals do.
const LOWERCASE_OFFSET_ROWS: usize = 2;
/// This diacritic is right-aligned. Every other is centered.
const OGONEK: char = '˛';

type Glyphs = BTreeMap<char, Bitmap>;

pub fn read(font: &str) -> Glyphs {
    let mut glyphs = Glyphs::new();
    let lines: Vec<&str> = font.lines().collect();
    for block in lines.split(|line| line.is_empty()).skip(1) {
        if block[0].starts_with("+ ") {
            block.iter().for_each(|line| add_accented(&mut glyphs, &line["+ ".len()..]));
        } else if block[0].starts_with("== ") {
            block.iter().for_each(|line| add_aliases(&mut glyphs, &line["== ".len()..]));
        } else {
            add_drawn(&mut glyphs, block);
        }
    }
    glyphs
}

fn characters(line: &str) -> Vec<char> {
    line.chars().filter(|&character| character != ' ').collect()
}

fn add(glyphs: &mut Glyphs, character: char, glyph: Bitmap) {
    assert!(glyphs.insert(character, glyph).is_none(), "the font has {character} twice");
}

fn add_drawn(glyphs: &mut Glyphs, block: &[&str]) {
    for (character, shape) in characters(block[0]).into_iter().zip(Bitmap::split(&block[1..])) {
        let mut glyph = Bitmap::blank(shape.width, shape.height() + ACCENT_ROWS);
        glyph.blit(&shape, 0, ACCENT_ROWS);
        add(glyphs, character, glyph);
    }
}

fn add_aliases(glyphs: &mut Glyphs, line: &str) {
    for pair in characters(line).chunks(2) {
        add(glyphs, pair[1], glyphs[&pair[0]].clone());
    }
}

fn add_accented(glyphs: &mut Glyphs, line: &str) {
    let characters = characters(line);
    let (diacritic, pairs) = characters.split_first().expect("a line of accents names its mark");
    for pair in pairs.chunks(2) {
        let accented = compose_accent(&glyphs[&pair[0]], &glyphs[diacritic], *diacritic == OGONEK);
        add(glyphs, pair[1], accented);
    }
}

fn compose_accent(base: &Bitmap, diacritic: &Bitmap, is_at_right: bool) -> Bitmap {
    // Marks are drawn level with the top of a capital, and rise from there to clear their letter.
    let rise = if !is_tall(diacritic) {
        0
    } else if is_tall(base) {
        ACCENT_ROWS
    } else {
        ACCENT_ROWS - LOWERCASE_OFFSET_ROWS
    };
    let raised = Bitmap {
        width: diacritic.width,
        color_codes: diacritic.color_codes[rise * diacritic.width..].to_vec(),
    };
    let mut combined = Bitmap::blank(base.width.max(diacritic.width), base.height());
    let free_width = combined.width - diacritic.width;
    combined.blit(base, (combined.width - base.width) / 2, 0);
    combined.blit(&raised, if is_at_right { free_width } else { free_width / 2 }, 0);
    combined
}

/// Whether a glyph reaches above the small letters.
fn is_tall(glyph: &Bitmap) -> bool {
    glyph.color_codes[..(ACCENT_ROWS + LOWERCASE_OFFSET_ROWS) * glyph.width].contains(&WHITE)
}
