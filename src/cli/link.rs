//! `arcade LINK`: the page's links work on the desktop too.

use crate::route::{FileKind, Route};
use percent_encoding::percent_decode_str;
use std::path::Path;

/// Returns None if `argument` names a file. Nothing is fetched: only what follows the `#` counts.
pub fn parse_link(argument: &Path) -> Option<Result<Route, String>> {
    let text = argument.to_str()?;
    let (page, address) = text.split_once('#').unwrap_or((text, ""));
    let is_link =
        page.is_empty() || page.contains("://") || !address.is_empty() && !FileKind::Map.matches(text);
    if !is_link || text.is_empty() || argument.exists() {
        return None;
    }
    let route = Route::from_url_fragment(&percent_decode_str(address).decode_utf8_lossy());
    Some(route.map_err(|fault| fault.to_string()))
}
