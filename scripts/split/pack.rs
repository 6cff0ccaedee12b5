//! Compresses the modules, for unpack.rs to read in the page.

use anyhow::{Context, Result, anyhow};
use lzma_rust2::{LzmaOptions, LzmaWriter, Write};
use std::fs;
use std::path::Path;

/// Replaces each NAME.wasm in `directory` with NAME.lzma.
pub fn pack_directory(directory: &Path) -> Result<()> {
    let core_path = directory.join("core.wasm");
    let core = fs::read(&core_path).with_context(|| format!("cannot read {}", core_path.display()))?;
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "wasm") {
            // A chunk has many copies of generic functions that the core has too.
            let dictionary = (path != core_path).then(|| core.clone());
            let packed = pack(&fs::read(&path)?, dictionary)
                .map_err(|error| anyhow!("cannot compress {}: {error:?}", path.display()))?;
            fs::write(path.with_extension("lzma"), packed)?;
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn pack(bytes: &[u8], preset_dict: Option<Vec<u8>>) -> Result<Vec<u8>, lzma_rust2::Error> {
    let options = LzmaOptions {
        dict_size: unpack::WINDOW_BYTES,
        lc: unpack::LITERAL_CONTEXT_BITS,
        lp: unpack::POSITION_BITS,
        pb: unpack::POSITION_BITS,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        preset_dict,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, true)?;
    writer.write_all(bytes)?;
    writer.finish()
}
