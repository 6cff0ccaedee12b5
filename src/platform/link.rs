//! Whole links, for players to send to each other.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// All but `-._~/:@+=,` and alphanumerics. Chat programs end a link at others, such as brackets and quotes.
const ENCODED_CHARACTERS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b'/')
    .remove(b':')
    .remove(b'@')
    .remove(b'+')
    .remove(b'=')
    .remove(b',');

/// Makes a link from what follows the `#`. `arcade LINK` and the page both open it.
pub fn link(fragment: &str) -> String {
    format!("{}#{}", super::get_page_url(), utf8_percent_encode(fragment, ENCODED_CHARACTERS))
}
