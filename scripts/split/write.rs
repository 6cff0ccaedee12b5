//! Encodes the core and the chunks as wasm modules. Every address stays as it was linked. A chunk imports the
//! core's memory, table and globals, and writes its own data and function pointers when it is instantiated.

use crate::plan::{ItemSet, POINTER_BYTES, Plan};
use crate::program::{Item, Program};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::*;

/// The name of the module that a chunk imports from.
const CORE: &str = "";
const TABLE: &str = "table";
const MEMORY: &str = "memory";
/// Two data ranges at most this far apart become one segment, which takes fewer bytes than two.
const MAX_GAP_BYTES: usize = 8;

pub fn encode_core(program: &Program, plan: &Plan) -> Result<Vec<u8>> {
    let imports = (0..program.functions.len()).filter(|&index| program.functions[index].body.is_none());
    let mut writer = Writer::new(program, &plan.core, imports.collect())?;

    let mut imports = ImportSection::new();
    writer.parse_import_section(
        &mut imports,
        program.imports.clone().context("the wasm has no import section")?,
    )?;
    let mut tables = TableSection::new();
    tables.table(writer.table_type(program.table_type.context("the wasm has no table section")?)?);
    let mut memories = MemorySection::new();
    memories.memory(writer.memory_type(program.memory_type.context("the wasm has no memory section")?)?);
    let mut globals = GlobalSection::new();
    writer.parse_global_section(
        &mut globals,
        program.globals.clone().context("the wasm has no global section")?,
    )?;

    let mut exports = ExportSection::new();
    for &export in &program.exports {
        writer.parse_export(&mut exports, export)?;
    }
    exports.export(TABLE, ExportKind::Table, 0);
    for global in 0..globals.len() {
        exports.export(&format_global_name(global), ExportKind::Global, global);
    }
    for (function, name) in name_core_exports(program, plan) {
        exports.export(&name, ExportKind::Func, writer.function_index(function as u32)?);
    }

    let functions = writer.function_section();
    writer.module.section(&imports).section(&functions).section(&tables).section(&memories);
    writer.module.section(&globals).section(&exports);
    writer.finish(plan, None)
}

pub fn encode_chunk(program: &Program, plan: &Plan, name: &str, items: &ItemSet) -> Result<Vec<u8>> {
    let core_calls = find_core_calls(program, items);
    let mut writer = Writer::new(program, items, core_calls.iter().copied().collect())?;

    let mut imports = ImportSection::new();
    imports.import(
        CORE,
        MEMORY,
        writer.memory_type(program.memory_type.context("the wasm has no memory section")?)?,
    );
    imports.import(
        CORE,
        TABLE,
        writer.table_type(program.table_type.context("the wasm has no table section")?)?,
    );
    for (index, global) in (0..).zip(program.globals.clone().context("the wasm has no global section")?) {
        imports.import(CORE, &format_global_name(index), writer.global_type(global?.ty)?);
    }
    let names = name_core_exports(program, plan);
    for function in core_calls {
        imports.import(CORE, &names[&function], EntityType::Function(program.functions[function].type_index));
    }

    let functions = writer.function_section();
    writer.module.section(&imports).section(&functions);
    writer.finish(plan, Some(name))
}

fn format_global_name(index: u32) -> String {
    format!("global{index}")
}

fn list_functions(items: &ItemSet) -> impl Iterator<Item = usize> {
    items.keys().filter_map(|&item| if let Item::Function(index) = item { Some(index) } else { None })
}

/// Returns the core's functions that `chunk` calls.
fn find_core_calls(program: &Program, chunk: &ItemSet) -> BTreeSet<usize> {
    let calls = list_functions(chunk).flat_map(|index| &program.functions[index].calls).copied();
    calls.filter(|&index| !chunk.contains_key(&Item::Function(index))).collect()
}

/// Returns the short export name of each core function that a chunk calls.
fn name_core_exports(program: &Program, plan: &Plan) -> BTreeMap<usize, String> {
    let exported: BTreeSet<usize> =
        plan.chunks.values().flat_map(|chunk| find_core_calls(program, chunk)).collect();
    exported.into_iter().enumerate().map(|(number, function)| (function, number.to_string())).collect()
}

struct Writer<'a> {
    program: &'a Program<'a>,
    items: &'a ItemSet,
    module: Module,
    /// The functions that have their code here.
    defined: Vec<usize>,
    /// Each function's index in this module, by its index in the program.
    indices: BTreeMap<usize, u32>,
}

impl Reencode for Writer<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        let index = self.indices.get(&(function as usize));
        Ok(*index.unwrap_or_else(|| panic!("function {function} is called, but is not in the plan")))
    }
}

impl<'a> Writer<'a> {
    fn new(program: &'a Program, items: &'a ItemSet, imported: Vec<usize>) -> Result<Self> {
        let mut defined: Vec<usize> =
            list_functions(items).filter(|index| !imported.contains(index)).collect();
        // In order of name, the copies of a generic function lie together, where gzip finds them.
        defined.sort_by_cached_key(|&index| program.functions[index].name);
        let indices = imported.iter().chain(&defined).copied().zip(0..).collect();
        let mut writer = Self { program, items, module: Module::new(), defined, indices };
        let mut types = TypeSection::new();
        writer
            .parse_type_section(&mut types, program.types.clone().context("the wasm has no type section")?)?;
        writer.module.section(&types);
        Ok(writer)
    }

    fn function_section(&self) -> FunctionSection {
        let mut functions = FunctionSection::new();
        for &index in &self.defined {
            functions.function(self.program.functions[index].type_index);
        }
        functions
    }

    /// `chunk` is None for the core.
    fn finish(mut self, plan: &Plan, chunk: Option<&str>) -> Result<Vec<u8>> {
        let mut code = CodeSection::new();
        for index in self.defined.clone() {
            self.parse_function_body(
                &mut code,
                self.program.functions[index]
                    .body
                    .clone()
                    .with_context(|| format!("function {index} has no body"))?,
            )?;
        }
        let elements = self.element_section();
        let data = self.data_section(plan, chunk);
        self.module.section(&elements).section(&code).section(&data);
        Ok(self.module.finish())
    }

    fn element_section(&self) -> ElementSection {
        let slots = self
            .program
            .table
            .iter()
            .filter(|&(_, &function)| self.items.contains_key(&Item::Function(function)));
        let slots: Vec<(usize, u32)> =
            slots.map(|(&slot, function)| (slot, self.indices[function])).collect();
        let mut elements = ElementSection::new();
        for run in slots.chunk_by(|(slot, _), (next, _)| slot + 1 == *next) {
            let (first, _) = run[0];
            let functions = run.iter().map(|&(_, function)| function).collect();
            elements.active(None, &ConstExpr::i32_const(first as i32), Elements::Functions(functions));
        }
        elements
    }

    fn data_section(&self, plan: &Plan, chunk: Option<&str>) -> DataSection {
        let roles = self.byte_roles(plan, chunk);
        let memory = &self.program.memory;
        let required: Vec<usize> =
            (0..memory.len()).filter(|&offset| roles[offset] == ByteRole::Required).collect();
        let can_merge = |&offset: &usize, &next: &usize| {
            next - offset <= MAX_GAP_BYTES && !roles[offset..next].contains(&ByteRole::Forbidden)
        };
        let mut data = DataSection::new();
        for run in required.chunk_by(can_merge) {
            let bytes = &memory[run[0]..=run[run.len() - 1]];
            data.active(0, &ConstExpr::i32_const(run[0] as i32), bytes.iter().copied());
        }
        data
    }

    fn byte_roles(&self, plan: &Plan, chunk: Option<&str>) -> Vec<ByteRole> {
        let mut roles = vec![ByteRole::Optional; self.program.memory.len()];
        for &item in self.items.keys() {
            if let Item::Data(index) = item {
                roles[self.program.data[index].range.clone()].fill(ByteRole::Required);
            }
        }
        // A chunk that loads later must not reinitialize mutable statics.
        roles[self.program.variables.clone()].fill(if chunk.is_none() {
            ByteRole::Required
        } else {
            ByteRole::Forbidden
        });
        for (&entry, owner) in &plan.entries {
            let role = if chunk == Some(owner) { ByteRole::Required } else { ByteRole::Forbidden };
            roles[entry..entry + POINTER_BYTES].fill(role);
        }
        roles
    }
}

/// Whether one module must, may or must not initialize a byte of memory.
#[derive(Clone, Copy, PartialEq)]
enum ByteRole {
    Required,
    /// It is a constant, so writing it does no harm.
    Optional,
    Forbidden,
}
