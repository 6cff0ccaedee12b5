//! A linked wasm program, read as items that refer to each other.

use crate::linking::{LinkingInfo, read_all};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::*;

/// A function or a piece of data, by its index in `Program::functions` or `Program::data`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Function(usize),
    Data(usize),
}

#[derive(Default)]
pub struct Function<'a> {
    pub name: &'a str,
    pub type_index: u32,
    /// None for an imported function.
    pub body: Option<FunctionBody<'a>>,
    pub calls: Vec<usize>,
    /// The functions and data whose addresses it takes.
    pub addresses: Vec<Item>,
}

pub struct Data<'a> {
    pub name: &'a str,
    /// Where it lies in memory.
    pub range: Range<usize>,
}

#[derive(Default)]
pub struct Program<'a> {
    pub functions: Vec<Function<'a>>,
    pub data: Vec<Data<'a>>,
    /// The memory as the program starts, up to the last byte that is set.
    pub memory: Vec<u8>,
    /// What each pointer in that memory points to, by the pointer's own address.
    pub pointers: BTreeMap<usize, Item>,
    /// The address range of the mutable statics.
    pub variables: Range<usize>,
    /// The function that each function pointer stands for.
    pub table: BTreeMap<usize, usize>,
    pub exports: Vec<Export<'a>>,
    pub types: Option<TypeSectionReader<'a>>,
    pub imports: Option<ImportSectionReader<'a>>,
    pub globals: Option<GlobalSectionReader<'a>>,
    pub table_type: Option<TableType>,
    pub memory_type: Option<MemoryType>,
}

impl<'a> Program<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut program = Self::default();
        let mut linking = LinkingInfo::default();
        for payload in Parser::new(0).parse_all(bytes) {
            program.read_section(payload?, &mut linking)?;
        }
        ensure!(
            !linking.code_relocations.is_empty(),
            "the wasm has no reloc.CODE entries; link it with --emit-relocs"
        );
        program.apply_relocations(&linking)?;
        Ok(program)
    }

    fn read_section(&mut self, payload: Payload<'a>, linking: &mut LinkingInfo<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = Some(types),
            Payload::GlobalSection(globals) => self.globals = Some(globals),
            Payload::TableSection(tables) => self.table_type = Some(read_single(tables)?.ty),
            Payload::MemorySection(memories) => self.memory_type = Some(read_single(memories)?),
            Payload::ExportSection(exports) => {
                self.exports = exports.into_iter().collect::<Result<_, _>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.clone().into_imports() {
                    let Import { module, name, ty } = import?;
                    let TypeRef::Func(type_index) = ty else {
                        bail!("import {module}.{name} is {ty:?}, expected a function")
                    };
                    self.functions.push(Function { type_index, ..Function::default() });
                }
                self.imports = Some(imports);
            }
            Payload::FunctionSection(types) => {
                linking.next_body_index = self.functions.len();
                for type_index in types {
                    self.functions.push(Function { type_index: type_index?, ..Function::default() });
                }
            }
            Payload::ElementSection(elements) => self.read_table(read_single(elements)?)?,
            Payload::CodeSectionStart { unchecked_range, .. } => {
                linking.code_start = unchecked_range.start as usize
            }
            Payload::CodeSectionEntry(body) => {
                self.functions[linking.next_body_index].calls = find_calls(&body)?;
                self.functions[linking.next_body_index].body = Some(body);
                linking.next_body_index += 1;
            }
            Payload::DataSection(segments) => self.read_memory(segments, linking)?,
            Payload::CustomSection(section) => linking.read(&section)?,
            Payload::Version { .. } | Payload::DataCountSection { .. } | Payload::End(_) => {}
            other => bail!("this section is not supported: {other:?}"),
        }
        Ok(())
    }

    fn read_table(&mut self, element: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("the element segment at {:?} is not an active list of function indices", element.range);
        };
        for (slot, function) in (read_constant(&offset_expr)?..).zip(functions) {
            self.table.insert(slot, function? as usize);
        }
        Ok(())
    }

    fn read_memory(&mut self, segments: DataSectionReader, linking: &mut LinkingInfo) -> Result<()> {
        linking.data_start = segments.range().start as usize;
        for segment in segments {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                bail!("the data segment at {:?} is passive, expected active", segment.range)
            };
            let address = read_constant(&offset_expr)?;
            ensure!(
                address >= self.memory.len(),
                "data segment at {address:#x} starts before the end of the previous one, {:#x}",
                self.memory.len()
            );
            self.memory.resize(address, 0);
            self.memory.extend(segment.data);
            let end = segment.range.end as usize;
            linking.segments.push((end - segment.data.len()..end, address));
        }
        Ok(())
    }

    fn apply_relocations(&mut self, linking: &LinkingInfo<'a>) -> Result<()> {
        let items: Vec<Option<Item>> =
            linking.symbols.iter().map(|symbol| self.add_symbol(symbol, linking)).collect();
        let target = |relocation: &RelocationEntry| match relocation.ty {
            // Calls are read from the code itself, and every module has all the types and globals.
            RelocationType::FunctionIndexLeb
            | RelocationType::TypeIndexLeb
            | RelocationType::GlobalIndexLeb
            | RelocationType::TableNumberLeb => None,
            _ => items[relocation.index as usize],
        };
        for relocation in &linking.code_relocations {
            let offset = linking.code_start as u64 + u64::from(relocation.offset);
            let is_before =
                |function: &Function| function.body.as_ref().is_none_or(|body| body.range().end <= offset);
            let referrer = self.functions.partition_point(is_before);
            self.functions[referrer].addresses.extend(target(relocation));
        }
        for relocation in &linking.data_relocations {
            let offset = linking.data_start + relocation.offset as usize;
            let segment = linking.segments.iter().find(|(file_range, _)| file_range.contains(&offset));
            let (file_range, address) = segment.with_context(|| {
                format!("the data relocation at file offset {offset:#x} is in no segment")
            })?;
            self.pointers.extend(target(relocation).map(|item| (address + offset - file_range.start, item)));
        }
        let constants_end = match (&linking.segment_names[..], &linking.segments[..]) {
            ([".rodata", ..], [(file_range, address), ..]) => address + file_range.len(),
            _ => bail!("the data segments are {:?}, expected .rodata first", linking.segment_names),
        };
        self.variables = constants_end..self.memory.len();
        Ok(())
    }

    /// None for what has no bytes to move, such as a static that starts as zeros.
    fn add_symbol(&mut self, symbol: &SymbolInfo<'a>, linking: &LinkingInfo) -> Option<Item> {
        match *symbol {
            SymbolInfo::Func { index, name, .. } => {
                self.functions[index as usize].name = name.unwrap_or("import");
                Some(Item::Function(index as usize))
            }
            SymbolInfo::Data { name, symbol: Some(definition), .. } if definition.size > 0 => {
                let (_, segment) = linking.segments.get(definition.index as usize)?;
                let start = segment + definition.offset as usize;
                self.data.push(Data { name, range: start..start + definition.size as usize });
                Some(Item::Data(self.data.len() - 1))
            }
            _ => None,
        }
    }

    pub fn get_name(&self, item: Item) -> String {
        let name = match item {
            Item::Function(index) => self.functions[index].name,
            Item::Data(index) => self.data[index].name,
        };
        format!("{:#}", rustc_demangle::demangle(name))
    }

    pub fn get_size(&self, item: Item) -> usize {
        match item {
            Item::Function(index) => {
                self.functions[index].body.as_ref().map_or(0, |body| body.as_bytes().len())
            }
            Item::Data(index) => self.data[index].range.len(),
        }
    }
}

fn read_single<'a, T: FromReader<'a>>(section: SectionLimited<'a, T>) -> Result<T> {
    ensure!(
        section.count() == 1,
        "the table, element or memory section at {:?} has {} entries, expected 1",
        section.range(),
        section.count()
    );
    Ok(read_all(section)?.remove(0))
}

fn read_constant(expression: &ConstExpr) -> Result<usize> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as usize),
        operator => bail!("a segment offset is {operator:?}, expected i32.const"),
    }
}

fn find_calls(body: &FunctionBody) -> Result<Vec<usize>> {
    let mut calls = Vec::new();
    for operator in body.get_operators_reader()? {
        if let Operator::Call { function_index } | Operator::ReturnCall { function_index } = operator? {
            calls.push(function_index as usize);
        }
    }
    Ok(calls)
}
