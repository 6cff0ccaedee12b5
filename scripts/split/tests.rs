//! Splits a small module that has the symbols and relocations of a linked program.

use crate::plan::{ItemSet, Plan};
use crate::program::Program;
use crate::{list_items, pack, write, write_all};
use std::collections::BTreeSet;
use std::fs;
use wasm_encoder::*;

const DATA_ADDRESS: i32 = 0x400;
/// The function pointer at its end is table slot 1.
const SPLIT_POINT: &[u8] = b"\xffgate togame\0\0\0\0\0\0\0\0\x01\0\0\0";
const CHUNK_TEXT: &[u8] = b"only the chunk reads this";
/// The name and the callees of each defined function. Function 0 is the import.
const FUNCTIONS: [(&str, &[u32]); 5] =
    [("main", &[2]), ("shared", &[0]), ("entry", &[2, 4]), ("chunk_helper", &[]), ("unused", &[4])];
const SPLIT_POINT_SYMBOL: u32 = 5;
const CHUNK_TEXT_SYMBOL: u32 = 6;

/// The default is valid. Each error test changes one field.
struct Fixture {
    split_point: Vec<u8>,
    /// Follows the last symbol's bytes.
    trailing_data: &'static [u8],
    segment_name: &'static str,
    import_type: EntityType,
    memory_count: usize,
    has_relocations: bool,
}

impl Default for Fixture {
    fn default() -> Self {
        Self {
            split_point: SPLIT_POINT.into(),
            trailing_data: b"",
            segment_name: ".rodata",
            import_type: EntityType::Function(0),
            memory_count: 1,
            has_relocations: true,
        }
    }
}

const MEMORY_TYPE: MemoryType =
    MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None };

impl Fixture {
    fn encode(&self) -> Vec<u8> {
        let mut module = self.encode_declarations();
        let (code, code_relocations) = encode_code();
        let bytes = [&self.split_point, CHUNK_TEXT, self.trailing_data].concat();
        module.section(&code);
        module.section(DataSection::new().active(0, &ConstExpr::i32_const(DATA_ADDRESS), bytes));
        module.section(&create_custom_section("linking", self.encode_linking()));
        if self.has_relocations {
            const TABLE_INDEX_I32: u32 = 2;
            const DATA_HEADER_BYTES: u32 = 7;
            const ENTRY_SYMBOL: u32 = 2;
            let data_relocations =
                encode_leb128(&[0, 1, TABLE_INDEX_I32, DATA_HEADER_BYTES + 20, ENTRY_SYMBOL]);
            module.section(&create_custom_section("reloc.CODE", code_relocations));
            module.section(&create_custom_section("reloc.DATA", data_relocations));
        }
        module.finish()
    }

    /// Encodes the sections that precede the code.
    fn encode_declarations(&self) -> Module {
        let mut types = TypeSection::new();
        types.ty().function([], []);
        let mut functions = FunctionSection::new();
        for _ in FUNCTIONS {
            functions.function(0);
        }
        let mut memories = MemorySection::new();
        for _ in 0..self.memory_count {
            memories.memory(MEMORY_TYPE);
        }
        let table = TableType {
            element_type: RefType::FUNCREF,
            table64: false,
            minimum: 2,
            maximum: None,
            shared: false,
        };
        let global = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        let entry = Elements::Functions(vec![3].into());
        let mut module = Module::new();
        module
            .section(&types)
            .section(ImportSection::new().import("env", "host", self.import_type))
            .section(&functions)
            .section(TableSection::new().table(table))
            .section(&memories)
            .section(GlobalSection::new().global(global, &ConstExpr::i32_const(0)))
            .section(ExportSection::new().export("main", ExportKind::Func, 1))
            .section(ElementSection::new().active(None, &ConstExpr::i32_const(1), entry));
        module
    }

    fn encode_linking(&self) -> Vec<u8> {
        const VERSION: u8 = 2;
        const SEGMENT_INFO: u8 = 5;
        let mut symbols = SymbolTable::new();
        for (index, (name, _)) in (1..).zip(FUNCTIONS) {
            symbols.function(0, index, Some(name));
        }
        let mut offset = 0;
        for (name, size) in [("split_point", self.split_point.len()), ("chunk_text", CHUNK_TEXT.len())] {
            symbols.data(0, name, Some(DataSymbolDefinition { index: 0, offset, size: size as u32 }));
            offset += size as u32;
        }
        // One segment: its name, alignment and flags.
        let mut segments = vec![1];
        self.segment_name.encode(&mut segments);
        segments.extend([0, 0]);
        let mut bytes = vec![VERSION, SEGMENT_INFO];
        segments[..].encode(&mut bytes);
        symbols.encode(&mut bytes);
        bytes
    }

    fn get_error(&self) -> String {
        let error = Program::read(&self.encode()).and_then(|program| Plan::new(&program)).err();
        error.expect("the fixture is invalid").to_string()
    }
}

/// Returns the code and its relocations, in which `main` references the split point and `entry` the text.
fn encode_code() -> (CodeSection, Vec<u8>) {
    const MEMORY_ADDRESS_SLEB: u32 = 4;
    let mut code = CodeSection::new();
    let mut relocations = vec![0, 2];
    for (name, callees) in FUNCTIONS {
        // The function count and the body's size take one byte each.
        let body_offset = code.byte_len() as u32 + 2;
        match name {
            "main" => relocations.extend([MEMORY_ADDRESS_SLEB, body_offset, SPLIT_POINT_SYMBOL, 0]),
            "entry" => relocations.extend([MEMORY_ADDRESS_SLEB, body_offset, CHUNK_TEXT_SYMBOL, 0]),
            _ => {}
        }
        let mut function = Function::new([]);
        for &callee in callees {
            function.instructions().call(callee);
        }
        function.instructions().end();
        code.function(&function);
    }
    (code, encode_leb128(&relocations))
}

fn encode_leb128(numbers: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::new();
    numbers.iter().for_each(|number| number.encode(&mut bytes));
    bytes
}

fn create_custom_section(name: &str, data: Vec<u8>) -> CustomSection<'_> {
    CustomSection { name: name.into(), data: data.into() }
}

/// Returns the names of the items that `select` takes from the default fixture's plan.
fn list_names(select: fn(&Plan) -> &ItemSet) -> BTreeSet<String> {
    let wasm = Fixture::default().encode();
    let program = Program::read(&wasm).unwrap();
    let names = |plan| select(&plan).keys().map(|&item| program.get_name(item)).collect::<BTreeSet<_>>();
    names(Plan::new(&program).unwrap()).into_iter().filter(|name| !name.is_empty()).collect()
}

/// Returns the core and the chunk of the default fixture.
fn split_fixture() -> [Vec<u8>; 2] {
    let wasm = Fixture::default().encode();
    let program = Program::read(&wasm).unwrap();
    let plan = Plan::new(&program).unwrap();
    let chunk = write::encode_chunk(&program, &plan, "game", &plan.chunks["game"]);
    [write::encode_core(&program, &plan).unwrap(), chunk.unwrap()]
}

/// Returns the bytes that the data segments of `wasm` write, from `DATA_ADDRESS` on.
fn read_initial_memory(wasm: &[u8]) -> Vec<u8> {
    use wasmparser::{DataKind, Operator, Parser, Payload};
    let mut memory = vec![0; SPLIT_POINT.len() + CHUNK_TEXT.len()];
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(segments) = payload.unwrap() else { continue };
        for segment in segments.into_iter().map(Result::unwrap) {
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                panic!("expected an active segment")
            };
            let Ok(Operator::I32Const { value }) = offset_expr.get_operators_reader().read() else {
                panic!("expected a constant offset")
            };
            memory[(value - DATA_ADDRESS) as usize..][..segment.data.len()].copy_from_slice(segment.data);
        }
    }
    memory
}

/// Decompresses through the functions that the page calls. Returns None for a corrupt stream.
fn unpack_stream(packed: Vec<u8>, dictionary: Vec<u8>) -> Option<Vec<u8>> {
    let (packed, dictionary) = (packed.leak(), dictionary.leak());
    // SAFETY: both slices are leaked, as those of `reserve` are.
    let mut stream =
        unsafe { unpack::open_stream(packed.as_ptr(), packed.len(), dictionary.as_ptr(), dictionary.len()) };
    let mut output = Vec::new();
    let mut buffer = [0; 64];
    loop {
        // SAFETY: `buffer` has that length, and outlives the call.
        match unsafe { unpack::read_stream(stream.as_deref_mut(), buffer.as_mut_ptr(), buffer.len()) } {
            0 => return Some(output),
            byte_count => output.extend(&buffer[..usize::try_from(byte_count).ok()?]),
        }
    }
}

/// Returns the packed core and chunk of the default fixture.
fn pack_fixture() -> [Vec<u8>; 2] {
    let directory = tempfile::tempdir().unwrap();
    write_all(&Program::read(&Fixture::default().encode()).unwrap(), directory.path()).unwrap();
    pack::pack_directory(directory.path()).unwrap();
    ["core.lzma", "game.lzma"].map(|name| fs::read(directory.path().join(name)).unwrap())
}

#[test]
fn core_has_items_reachable_from_exports() {
    assert_eq!(list_names(|plan| &plan.core), ["main", "shared", "split_point"].map(String::from).into());
}

#[test]
fn chunk_has_items_reachable_only_from_its_split_point() {
    let expected = ["entry", "chunk_helper", "chunk_text"].map(String::from).into();
    assert_eq!(list_names(|plan| &plan.chunks["game"]), expected);
}

#[test]
fn core_and_chunk_are_valid_wasm() {
    for wasm in split_fixture() {
        wasmparser::validate(&wasm).unwrap();
    }
}

#[test]
fn core_leaves_entry_pointer_and_chunk_data_zero() {
    let [core, _] = split_fixture();
    assert_eq!(read_initial_memory(&core), [&SPLIT_POINT[..20], &[0; 4 + CHUNK_TEXT.len()]].concat());
}

#[test]
fn chunk_initializes_entry_pointer_and_its_data() {
    let [_, chunk] = split_fixture();
    assert_eq!(read_initial_memory(&chunk), [&[0; 20], &SPLIT_POINT[20..], CHUNK_TEXT].concat());
}

#[test]
fn packed_core_round_trips() {
    let ([core, _], [packed_core, _]) = (split_fixture(), pack_fixture());
    assert_eq!(unpack_stream(packed_core, Vec::new()), Some(core));
}

#[test]
fn packed_chunk_round_trips_with_core_as_dictionary() {
    let ([core, chunk], [_, packed_chunk]) = (split_fixture(), pack_fixture());
    assert_eq!(unpack_stream(packed_chunk, core), Some(chunk));
}

#[test]
fn truncated_stream_is_rejected() {
    let [mut packed_core, _] = pack_fixture();
    packed_core.truncate(packed_core.len() / 2);
    assert_eq!(unpack_stream(packed_core, Vec::new()), None);
}

#[test]
fn missing_relocations_error_names_linker_flag() {
    let error = Fixture { has_relocations: false, ..Fixture::default() }.get_error();
    assert_eq!(error, "the wasm has no reloc.CODE entries; link it with --emit-relocs");
}

#[test]
fn malformed_split_point_error_names_address_and_length() {
    let error = Fixture { split_point: [SPLIT_POINT, &[0; 4]].concat(), ..Fixture::default() }.get_error();
    assert_eq!(error, "split point at 0x400 is 28 bytes, expected 24 with a function pointer at offset 20");
}

#[test]
fn missing_split_point_error_names_symbol_count() {
    let error = Fixture { split_point: vec![1; 24], ..Fixture::default() }.get_error();
    assert_eq!(error, "none of the 2 data symbols is a split point");
}

#[test]
fn data_without_symbol_error_names_address() {
    let error = Fixture { trailing_data: b"\0\0x", ..Fixture::default() }.get_error();
    assert_eq!(error, "the data at 0x433 has no symbol");
}

#[test]
fn wrong_first_segment_error_names_segments() {
    let error = Fixture { segment_name: ".data", ..Fixture::default() }.get_error();
    assert_eq!(error, r#"the data segments are [".data"], expected .rodata first"#);
}

#[test]
fn imported_memory_error_names_import() {
    let error = Fixture { import_type: MEMORY_TYPE.into(), ..Fixture::default() }.get_error();
    assert!(error.starts_with("import env.host is Memory"), "{error}");
}

#[test]
fn second_memory_error_names_entry_count() {
    let error = Fixture { memory_count: 2, ..Fixture::default() }.get_error();
    assert!(error.ends_with("has 2 entries, expected 1"), "{error}");
}

#[test]
fn unknown_chunk_error_names_known_chunks() {
    let error = list_items(&Program::read(&Fixture::default().encode()).unwrap(), "pinball").unwrap_err();
    assert_eq!(error.to_string(), r#"there is no chunk named pinball; the chunks are ["game"]"#);
}
