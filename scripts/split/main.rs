//! Cuts the page's wasm into a core and its chunks. docs/contributing/parts.md explains the method.

mod linking;
mod pack;
mod plan;
mod program;
#[cfg(test)]
mod tests;
mod write;

use anyhow::{Result, bail};
use plan::Plan;
use program::Program;
use std::fs;
use std::path::Path;

const USAGE: &str = "Usage:
  split write WASM DIRECTORY   writes core.wasm there, and NAME.wasm for each chunk
  split pack DIRECTORY         replaces each of those with NAME.lzma
  split list WASM MODULE       lists each item of `core` or a chunk: its size, its name and its referrer";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["write", wasm, directory] => write_all(&Program::read(&fs::read(wasm)?)?, Path::new(directory)),
        ["pack", directory] => pack::pack_directory(Path::new(directory)),
        ["list", wasm, items] => list_items(&Program::read(&fs::read(wasm)?)?, items),
        _ => bail!(USAGE),
    }
}

fn write_all(program: &Program, directory: &Path) -> Result<()> {
    let plan = &Plan::new(program)?;
    fs::write(directory.join("core.wasm"), write::encode_core(program, plan)?)?;
    for (name, chunk) in &plan.chunks {
        fs::write(directory.join(format!("{name}.wasm")), write::encode_chunk(program, plan, name, chunk)?)?;
    }
    Ok(())
}

fn list_items(program: &Program, name: &str) -> Result<()> {
    let plan = Plan::new(program)?;
    let items = match plan.chunks.get(name) {
        Some(chunk) => chunk,
        None if name == "core" => &plan.core,
        None => bail!("there is no chunk named {name}; the chunks are {:?}", plan.chunks.keys()),
    };
    for (&item, referrer) in items {
        let referrer = referrer.map(|referrer| program.get_name(referrer)).unwrap_or_default();
        println!("{}\t{}\t{referrer}", program.get_size(item), program.get_name(item));
    }
    Ok(())
}
