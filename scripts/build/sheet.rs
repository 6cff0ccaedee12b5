//! Reads a sheet of sprites. docs/architecture.md describes the format.

use crate::bitmap::Bitmap;

/// Each sprite's name and frames.
pub fn read(sheet: &str) -> Vec<(String, Vec<Bitmap>)> {
    let mut sprites: Vec<(String, Vec<Bitmap>)> = Vec::new();
    let mut lines = sheet.lines().filter(|line| !line.is_empty() && !line.starts_with("# ")).peekable();
    while let Some(header) = lines.next() {
        let tokens: Vec<&str> = header.split(' ').collect();
        let rows: Vec<&str> = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with('='))).collect();
        let frames = match &tokens[..] {
            ["=", _, "from", original, swaps @ ..] => {
                let original = sprites.iter().find(|(name, _)| name == original);
                let (_, frames) = original
                    .unwrap_or_else(|| panic!("the source sprite of `{header}` is not defined above it"));
                frames.iter().map(|frame| frame.recolored(swaps)).collect()
            }
            ["=", _, effects @ ..] => {
                Bitmap::split(&rows).into_iter().map(|frame| apply(effects, frame)).collect()
            }
            _ => panic!("expected `= NAME`, found `{header}`"),
        };
        sprites.push((tokens[1].into(), frames));
    }
    sprites
}

fn apply(effects: &[&str], mut frame: Bitmap) -> Bitmap {
    if effects.contains(&"mirror") {
        frame = frame.mirrored();
    }
    if effects.contains(&"outline") {
        frame = frame.outlined();
    }
    frame
}
