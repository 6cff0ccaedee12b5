//! Sound through WebAudio, which asks for samples from `web/js/sound.js`.

use std::cell::RefCell;

use super::Source;

thread_local! {
    static SOURCE: RefCell<Option<Source>> = const { RefCell::new(None) };
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// The page starts asking for samples after the first key or tap, when the browser allows sound.
pub fn open(source: Source) {
    SOURCE.set(Some(source));
}

/// The samples stay where they are until the next call.
#[unsafe(no_mangle)]
extern "C" fn arcade_sound(count: usize, rate: u32) -> *const f32 {
    SAMPLES.with_borrow_mut(|samples| {
        samples.resize(count, 0.0);
        SOURCE.with_borrow_mut(|source| source.as_mut().map(|source| source(samples, rate)));
        samples.as_ptr()
    })
}
