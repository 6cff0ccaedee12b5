//! The links that the program copies. tests/e2e/clipboard.test.js pastes them from a real clipboard.

use crate::support::*;
use pocket_arcade::platform;

fn extract_fragment(link: &str) -> &str {
    link.split_once('#').unwrap().1
}

#[test]
fn link_percent_encodes_reserved_and_non_ascii_bytes() {
    let link = platform::link("timber/seed/(É #1)!");
    assert_eq!(extract_fragment(&link), "timber/seed/%28%C3%89%20%231%29%21");
}

#[test]
fn editor_link_plays_its_map() {
    let mut app = TestApp::new(DESKTOP);
    let map = pocket_arcade::ber::read("11111\n1PCE1\n11111\n", &Default::default()).unwrap();
    app.open_route(Route::edit_map("cove.ber", &map)).press(&[Button::L]);
    let link = app.app.cx.shared.take().unwrap();
    let mut friend = TestApp::new(DESKTOP);
    friend.open_link(extract_fragment(&link)).press(&[Button::Right, Button::Right]).skip_seconds(2.0);
    assert!(friend.has_text("2 moves"));
}
