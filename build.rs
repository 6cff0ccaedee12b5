//! Turns the text in `assets` into constants, so that a mistyped sprite or sound does not compile,
//! and packs every picture into one atlas, so that the game need not do it as it starts.

#[path = "scripts/build/atlas.rs"]
mod atlas;
#[path = "scripts/build/bitmap.rs"]
mod bitmap;
#[path = "scripts/build/font.rs"]
mod font;
#[path = "scripts/build/sheet.rs"]
mod sheet;

use atlas::Atlas;
use bitmap::Bitmap;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    write_atlas();
    write("sounds.rs", generate_constants("Effect", &read_effects()));
    write("tunes.rs", generate_constants("MusicTrack", &read_tracks()));
}

/// A constant to be generated. The name `timber.bee` becomes `timber::BEE`.
struct Constant {
    name: String,
    value: String,
}

fn write_atlas() {
    let mut atlas = Atlas::new(&read("assets/palette.txt"));
    // The font's first frame is plain white, for filling shapes.
    let mut font_frames = vec![Bitmap { width: 3, color_codes: vec![bitmap::WHITE; 9] }];
    let mut glyphs = String::new();
    for (character, bitmap) in font::read(&read("assets/font.txt")) {
        glyphs += &format!("({character:?}, {}),\n", font_frames.len());
        font_frames.push(bitmap);
    }
    let font = atlas.add("the font", font_frames);
    write("glyphs.rs", format!("&[{glyphs}]"));

    let mut sprites = Vec::new();
    for (name, frames) in read_directory("assets/sprites").values().flat_map(|text| sheet::read(text)) {
        let art = atlas.add(&name, frames);
        sprites.push(Constant { name, value: format!("Sprite::new(&crate::engine::atlas::{art})") });
    }
    write("sprites.rs", generate_constants("Sprite", &sprites));
    write("atlas.rs", atlas.to_source() + &format!("pub use {font} as FONT;\n"));
}

/// Each effect starts with a line such as `= timber.chop`.
fn read_effects() -> Vec<Constant> {
    let mut effects = Vec::new();
    for text in read_directory("assets/effects").values() {
        for section in format!("\n{text}").split("\n= ").skip(1) {
            let (name, score) = section.split_once('\n').expect("an effect has a score");
            let value = format!("Effect {{ id: {}, score: {:?} }}", effects.len(), strip_comments(score));
            effects.push(Constant { name: name.trim().into(), value });
        }
    }
    effects
}

fn read_tracks() -> Vec<Constant> {
    let mut music_tracks = Vec::new();
    for (name, score) in read_directory("assets/music") {
        let value =
            format!("MusicTrack {{ id: {}, score: {:?} }}", music_tracks.len(), strip_comments(&score));
        music_tracks.push(Constant { name, value });
    }
    music_tracks
}

fn strip_comments(score: &str) -> String {
    let lines: Vec<&str> = score.lines().filter(|line| !line.starts_with('#')).collect();
    lines.join("\n")
}

/// The constants in their modules, and `ALL`, which lists them by name for the tests.
fn generate_constants(type_name: &str, constants: &[Constant]) -> String {
    let mut modules: BTreeMap<Option<&str>, String> = BTreeMap::new();
    let mut all = String::new();
    for Constant { name, value } in constants {
        let (module, item) = match name.split_once('.') {
            Some((module, item)) => (Some(module), item),
            None => (None, name.as_str()),
        };
        *modules.entry(module).or_default() +=
            &format!("pub const {}: {type_name} = {value};\n", item.to_uppercase());
        all += &format!("({name:?}, {value}),\n");
    }
    let mut code = format!("pub const ALL: &[(&str, {type_name})] = &[{all}];\n");
    for (module, items) in modules {
        code += &match module {
            Some(module) => format!("pub mod {module} {{\nuse super::{type_name};\n{items}}}\n"),
            None => items,
        };
    }
    code
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}

/// The text of each `.txt` file, by its name without the extension.
fn read_directory(directory: &str) -> BTreeMap<String, String> {
    let paths = fs::read_dir(directory).expect(directory).map(|entry| entry.expect(directory).path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| (path.file_stem().unwrap_or_default().to_string_lossy().into(), read(&path)))
        .collect()
}

fn write(name: &str, contents: impl AsRef<[u8]>) {
    let directory = std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&directory).join(name), contents).expect(name);
}
