//! The small wasm with which the page decompresses its core and chunks. They are raw LZMA streams, which are a
//! fifth smaller than the gzip that static hosts send. Each stream gets a new instance, so nothing here is
//! freed.

use lzma_rust2::{LzmaReader, Read};
use std::slice;

// LZMA's settings, which a bare stream does not record. Wasm has no alignment for positions to predict.
pub const LITERAL_CONTEXT_BITS: u32 = 4;
pub const POSITION_BITS: u32 = 0;
/// The core is each chunk's dictionary, and both fit in this.
pub const WINDOW_BYTES: u32 = 2 << 20;
/// The stream ends with a marker.
const UNKNOWN_SIZE: u64 = u64::MAX;

type Stream = LzmaReader<&'static [u8]>;

/// Allocates `length` bytes for the page to write to.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// # Safety
/// Both pointers come from `reserve`, with those lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn open_stream(
    packed: *const u8,
    packed_length: usize,
    dictionary: *const u8,
    dictionary_length: usize,
) -> Option<Box<Stream>> {
    // SAFETY: the caller promises it.
    let packed = unsafe { slice::from_raw_parts(packed, packed_length) };
    // SAFETY: likewise.
    let dictionary = unsafe { slice::from_raw_parts(dictionary, dictionary_length) };
    let [literal, position] = [LITERAL_CONTEXT_BITS, POSITION_BITS];
    let stream =
        Stream::new(packed, UNKNOWN_SIZE, literal, position, position, WINDOW_BYTES, Some(dictionary));
    stream.ok().map(Box::new)
}

/// Returns how many bytes it wrote. That is 0 at the end, and -1 if the stream is damaged.
///
/// # Safety
/// `output` comes from `reserve`, with that length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn read_stream(stream: Option<&mut Stream>, output: *mut u8, length: usize) -> isize {
    // SAFETY: the caller promises it.
    let output = unsafe { slice::from_raw_parts_mut(output, length) };
    stream.and_then(|stream| stream.read(output).ok()).map_or(-1, usize::cast_signed)
}
