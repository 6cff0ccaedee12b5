//! The one palette, read from `assets/palette.txt` while compiling.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const INK: Color = palette_color(b'k');
pub const NIGHT: Color = palette_color(b'n');
pub const DUSK: Color = palette_color(b'd');
pub const SLATE: Color = palette_color(b's');
pub const GRAY: Color = palette_color(b'g');
pub const SILVER: Color = palette_color(b'l');
pub const WHITE: Color = palette_color(b'w');
pub const NAVY: Color = palette_color(b'N');
pub const BLUE: Color = palette_color(b'B');
pub const AZURE: Color = palette_color(b'b');
pub const SKY: Color = palette_color(b'c');
pub const ABYSS: Color = palette_color(b'A');
pub const LAGOON: Color = palette_color(b'T');
pub const TEAL: Color = palette_color(b't');
pub const MINT: Color = palette_color(b'm');
pub const FOREST: Color = palette_color(b'F');
pub const GREEN: Color = palette_color(b'G');
pub const LIME: Color = palette_color(b'e');
pub const UMBER: Color = palette_color(b'U');
pub const BARK: Color = palette_color(b'u');
pub const AMBER: Color = palette_color(b'a');
pub const SAND: Color = palette_color(b'h');
pub const CREAM: Color = palette_color(b'f');
pub const MAROON: Color = palette_color(b'M');
pub const RED: Color = palette_color(b'R');
pub const ORANGE: Color = palette_color(b'o');
pub const GOLD: Color = palette_color(b'O');
pub const YELLOW: Color = palette_color(b'y');
pub const PLUM: Color = palette_color(b'V');
pub const VIOLET: Color = palette_color(b'v');
pub const PINK: Color = palette_color(b'p');
pub const BLUSH: Color = palette_color(b'P');

/// The one color that marks focus.
pub const ACCENT: Color = GOLD;
/// The tint that changes nothing.
pub const UNTINTED: Color = Color([255; 4]);

/// Indexed by letter. Anything else, such as `.`, is transparent.
const PALETTE: [Color; 256] = {
    let text = include_bytes!("../../../assets/palette.txt");
    let mut palette = [Color([0; 4]); 256];
    let mut offset = 0;
    while offset < text.len() {
        if offset == 0 || text[offset - 1] == b'\n' {
            let digits = text.split_at(offset + 2).1.split_at(6).0;
            let Ok(digits) = str::from_utf8(digits) else {
                panic!("a color in assets/palette.txt must be six hex digits")
            };
            let Ok(rgb) = u32::from_str_radix(digits, 16) else {
                panic!("a color in assets/palette.txt must be six hex digits")
            };
            palette[text[offset] as usize] = Color((rgb << 8 | 0xff).to_be_bytes());
        }
        offset += 1;
    }
    palette
};

const fn palette_color(color_code: u8) -> Color {
    let color = Color::from_letter(color_code);
    assert!(color.0[3] != 0, "`color_code` is not in assets/palette.txt");
    color
}

impl Color {
    pub const fn from_letter(color_code: u8) -> Self {
        PALETTE[color_code as usize]
    }

    /// The same color, `opacity` times as opaque.
    pub fn alpha(mut self, opacity: f32) -> Self {
        self.0[3] = (f32::from(self.0[3]) * opacity) as u8;
        self
    }

    /// This color at 0, `other` at 1.
    pub fn mix(mut self, other: Self, fraction: f32) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = (f32::from(*own) + (f32::from(other) - f32::from(*own)) * fraction + 0.5) as u8;
        }
        self
    }
}
