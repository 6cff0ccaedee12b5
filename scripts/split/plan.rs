//! Assigns items to modules. Each module has everything that it references, unless the core has that or it is
//! behind a split point. So no code can call or read what is not loaded.

use crate::program::{Item, Program};
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use wasmparser::ExternalKind;

// The layout of `SplitPoint`, in src/platform/lazy_chunk.rs.
const SPLIT_POINT_MAGIC: &[u8] = b"\xffgate to";
const CHUNK_NAME_RANGE: Range<usize> = 8..20;
const ENTRY_OFFSET: usize = 20;
pub const POINTER_BYTES: usize = 4;

/// The items of one module, each with its first referrer.
pub type ItemSet = BTreeMap<Item, Option<Item>>;

pub struct Plan {
    pub core: ItemSet,
    /// An item that two chunks need is in both, so that a chunk depends only on the core.
    pub chunks: BTreeMap<String, ItemSet>,
    /// The address of each split point's function pointer, with the name of the chunk that initializes it.
    pub entries: BTreeMap<usize, String>,
}

impl Plan {
    pub fn new(program: &Program) -> Result<Self> {
        check_symbol_coverage(program)?;
        let mut plan =
            Self { core: ItemSet::new(), chunks: BTreeMap::new(), entries: find_entries(program)? };
        let exports = program.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let exports = exports.map(|export| export.index as usize);
        let imports = (0..program.functions.len()).filter(|&index| program.functions[index].body.is_none());
        plan.core = plan.find_reachable(program, imports.chain(exports).map(Item::Function).collect());

        let mut roots: BTreeMap<&String, Vec<Item>> = BTreeMap::new();
        for (entry, name) in &plan.entries {
            roots.entry(name).or_default().push(program.pointers[entry]);
        }
        plan.chunks = roots
            .into_iter()
            .map(|(name, roots)| (name.clone(), plan.find_reachable(program, roots)))
            .collect();
        Ok(plan)
    }

    /// Returns the items that are reachable from `roots` and are not in the core.
    fn find_reachable(&self, program: &Program, roots: Vec<Item>) -> ItemSet {
        let mut items = ItemSet::new();
        let mut queue: VecDeque<_> = roots.into_iter().map(|root| (root, None)).collect();
        while let Some((item, referrer)) = queue.pop_front() {
            if !self.core.contains_key(&item) && !items.contains_key(&item) {
                items.insert(item, referrer);
                queue.extend(
                    self.find_references(program, item).into_iter().map(|target| (target, Some(item))),
                );
            }
        }
        items
    }

    fn find_references(&self, program: &Program, item: Item) -> Vec<Item> {
        match item {
            Item::Function(index) => {
                let function = &program.functions[index];
                let calls = function.calls.iter().copied().map(Item::Function);
                calls.chain(function.addresses.iter().copied()).collect()
            }
            Item::Data(index) => {
                let pointers = program.pointers.range(program.data[index].range.clone());
                pointers
                    .filter(|(offset, _)| !self.entries.contains_key(offset))
                    .map(|(_, &target)| target)
                    .collect()
            }
        }
    }
}

fn find_entries(program: &Program) -> Result<BTreeMap<usize, String>> {
    let mut entries = BTreeMap::new();
    for data in &program.data {
        let bytes = &program.memory[data.range.clone()];
        if bytes.starts_with(SPLIT_POINT_MAGIC) {
            let entry = data.range.start + ENTRY_OFFSET;
            let is_valid =
                bytes.len() == ENTRY_OFFSET + POINTER_BYTES && program.pointers.contains_key(&entry);
            ensure!(
                is_valid,
                "split point at {:#x} is {} bytes, expected {} with a function pointer at offset {ENTRY_OFFSET}",
                data.range.start,
                bytes.len(),
                ENTRY_OFFSET + POINTER_BYTES
            );
            entries.insert(entry, str::from_utf8(&bytes[CHUNK_NAME_RANGE])?.trim_end_matches('\0').into());
        }
    }
    ensure!(!entries.is_empty(), "none of the {} data symbols is a split point", program.data.len());
    Ok(entries)
}

/// A byte without a symbol would be in no module.
fn check_symbol_coverage(program: &Program) -> Result<()> {
    let mut unnamed = program.memory.clone();
    for data in &program.data {
        unnamed[data.range.clone()].fill(0);
    }
    if let Some(address) = unnamed.iter().position(|&byte| byte != 0) {
        bail!("the data at {address:#x} has no symbol");
    }
    Ok(())
}
