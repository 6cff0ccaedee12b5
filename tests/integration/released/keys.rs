//! The keys and links that a released manual shows. Each has to keep working.

use crate::support::Button::*;
use crate::support::*;
use pocket_arcade::engine::input::bindings;
use pocket_arcade::games::GAMES;

type Keys = &'static [(&'static str, &'static [Button])];

const MOVES: Keys = &[
    ("Up", &[Up, W, PadUp]),
    ("Down", &[Down, S, PadDown]),
    ("Left", &[Left, A, PadLeft]),
    ("Right", &[Right, D, PadRight]),
];
const SO_LONG: Keys = &[
    ("Wait", &[Space, Period, PadA]),
    ("Sonar", &[E, X, PadX]),
    ("Undo", &[Z, U, Backspace, PadB]),
    ("Restart", &[R, PadLB]),
    ("Hint", &[H, PadY]),
    ("Solution", &[V, PadRB]),
];
const MOUSE_KING: Keys = &[
    ("Up", &[K, Num8]),
    ("Down", &[J, Num2]),
    ("Left", &[H, Num4]),
    ("Right", &[L, Num6]),
    ("Up left", &[Q, Y, Num7]),
    ("Up right", &[E, U, Num9]),
    ("Down left", &[Z, B, Num1]),
    ("Down right", &[C, N, Num3]),
    ("Diagonal only", &[Shift, PadLB]),
    ("Act", &[Enter, PadA]),
    ("Wait", &[Space, Period, Num5, PadL3]),
    ("Explore", &[X, O, PadRB]),
    ("Stairs", &[G, Comma, PadRT]),
    ("Rest", &[R, PadB]),
    ("Shoot", &[F, PadX]),
    ("Examine", &[V, Semicolon, PadLT]),
    ("Pack", &[Tab, I, PadY]),
    ("Throw", &[T]),
    ("Zoom", &[Equal, Minus]),
    ("Messages", &[M, PadR3]),
    ("Help", &[F1, Slash, PadSelect]),
];
const STARFALL: Keys = &[
    ("Fire", &[Space, Z, Ctrl, PadA, PadRT]),
    ("Focus", &[Shift, C, PadLB, PadRB, PadLT]),
    ("Bomb", &[X, E, PadB, PadX]),
];
const TIMBER: Keys = &[
    ("Left", &[Left, PadLeft, PadX, PadLB]),
    ("Right", &[Right, PadRight, PadB, PadRB]),
    ("Left, player 1", &[A]),
    ("Right, player 1", &[D]),
];
const DOT: Keys = &[
    ("White", &[Digit1, H, PadY]),
    ("Red", &[Digit2, J, PadB]),
    ("Green", &[Digit3, K, PadA]),
    ("Blue", &[Digit4, L, PadX]),
    ("Next colour", &[Space, C, PadRB]),
    ("Undo", &[Z, U, Backspace, PadLB]),
    ("Restart", &[R, PadSelect]),
    ("Hint", &[T, PadLT]),
];

#[test]
fn each_key_is_still_bound_to_its_action() {
    let released: [&[Keys]; 5] =
        [&[MOVES, SO_LONG], &[MOVES, MOUSE_KING], &[MOVES, STARFALL], &[TIMBER], &[MOVES, DOT]];
    for (game, tables) in GAMES.iter().zip(released) {
        let id = game.descriptor.id.as_str();
        let bound = bindings(id, &game.descriptor.all_controls(), &[]);
        for (action_id, keys) in tables.concat() {
            for key in keys {
                let action = bound.iter().find(|(button, _)| button == key).map(|(_, action)| action.id);
                assert_eq!(action, Some(action_id), "{key:?} in {id}");
            }
        }
    }
}

#[test]
fn space_starts_a_run_from_each_title_link() {
    for game in GameId::ALL {
        for fragment in [game.as_str().into(), format!("{}/seed/oak", game.as_str())] {
            let mut app = TestApp::new(DESKTOP);
            assert_eq!(app.open_link(&fragment).url_fragment(), fragment);
            assert_eq!(app.press(&[Space]).app.scenes.len(), 3, "{fragment}");
        }
    }
}

#[test]
fn each_page_link_opens_a_screen_over_its_title() {
    for fragment in [
        "maze/levels",
        "maze/shoal",
        "maze/endless",
        "maze/my-maps",
        "maze/level/reef-14",
        "maze/level/shoal-3",
        "dot/rooms",
        "dot/level/daily-2027-01-15",
        "rogue/guide",
        "shooter/guide",
        "shooter/hangar",
        "timber/camp",
    ] {
        assert_eq!(
            TestApp::new(DESKTOP).open_link(fragment).send_events([]).app.scenes.len(),
            3,
            "{fragment}"
        );
    }
}
