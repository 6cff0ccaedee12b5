//! The symbols and relocations that `--emit-relocs` leaves in a wasm.

use anyhow::Result;
use std::ops::Range;
use wasmparser::*;

/// The linker's metadata. Relocation offsets are relative to the start of a section.
#[derive(Default)]
pub struct LinkingInfo<'a> {
    pub symbols: Vec<SymbolInfo<'a>>,
    pub segment_names: Vec<&'a str>,
    /// Where each data segment lies in the file, and its address in memory.
    pub segments: Vec<(Range<usize>, usize)>,
    /// The function whose code comes next.
    pub next_body_index: usize,
    pub code_start: usize,
    pub data_start: usize,
    pub code_relocations: Vec<RelocationEntry>,
    pub data_relocations: Vec<RelocationEntry>,
}

impl<'a> LinkingInfo<'a> {
    pub fn read(&mut self, section: &CustomSectionReader<'a>) -> Result<()> {
        match (section.name(), section.as_known()) {
            ("reloc.CODE", KnownCustom::Reloc(list)) => self.code_relocations = read_all(list.entries())?,
            ("reloc.DATA", KnownCustom::Reloc(list)) => self.data_relocations = read_all(list.entries())?,
            (_, KnownCustom::Linking(subsections)) => {
                for subsection in subsections {
                    match subsection? {
                        Linking::SymbolTable(symbols) => self.symbols = read_all(symbols)?,
                        Linking::SegmentInfo(segments) => {
                            self.segment_names =
                                read_all(segments)?.iter().map(|segment| segment.name).collect();
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn read_all<'a, T: FromReader<'a>>(section: SectionLimited<'a, T>) -> Result<Vec<T>> {
    Ok(section.into_iter().collect::<Result<_, _>>()?)
}
