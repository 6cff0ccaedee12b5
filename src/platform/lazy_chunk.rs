//! The published page is split into chunks, so that a link waits only for the code of its own screen. See
//! docs/contributing/parts.md. In every other build, all chunks are always loaded.

/// The name of a chunk that is not loaded.
#[derive(Clone, Copy, Debug)]
pub struct ChunkNotLoaded(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    InProgress,
    Loaded,
    Failed,
}

pub trait LazyChunk {
    /// At most twelve lower-case letters. A URL fragment that starts with this name fetches the chunk at once.
    const NAME: &'static str;

    /// Calls `f` if this chunk is loaded, and otherwise returns `ChunkNotLoaded`. The splitter moves code that is
    /// reachable only from `f` into the chunk.
    fn run_if_loaded<R>(f: impl FnOnce() -> R) -> Result<R, ChunkNotLoaded> {
        split_point::call::<Self, _, R>(f).ok_or(ChunkNotLoaded(Self::NAME))
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod split_point {
    #[expect(clippy::extra_unused_type_parameters, reason = "the wasm implementation uses `P`")]
    pub fn call<P: ?Sized, F: FnOnce() -> R, R>(f: F) -> Option<R> {
        Some(f())
    }
}

#[cfg(target_arch = "wasm32")]
mod split_point {
    use super::LazyChunk;

    const NAME_BYTES: usize = 12;

    /// scripts/split finds these by `magic`. It moves the bytes of `entry` to the chunk, so they are zero until
    /// that chunk is loaded.
    #[repr(C)]
    struct SplitPoint<F, R> {
        magic: [u8; 8],
        name: [u8; NAME_BYTES],
        entry: Option<fn(F) -> R>,
    }

    const fn pad_name(name: &str) -> [u8; NAME_BYTES] {
        let mut bytes = [0; NAME_BYTES];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        bytes
    }

    pub fn call<P: LazyChunk + ?Sized, F: FnOnce() -> R, R>(f: F) -> Option<R> {
        let split_point = const {
            &SplitPoint { magic: *b"\xffgate to", name: pad_name(P::NAME), entry: Some(|f: F| f()) }
        };
        // SAFETY: the reference is valid. The read is volatile because loading a chunk changes the field.
        let entry = unsafe { std::ptr::read_volatile(&std::hint::black_box(split_point).entry) };
        Some(entry?(f))
    }
}
