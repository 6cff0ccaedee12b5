//! The editor's commands, and their keys, chords and gamepad buttons.

use crate::ber::tile;
use crate::engine::input::{Action, DOWN, Input, LEFT, RIGHT, UNDO, UP};
use crate::grid::Direction;
use crate::platform::Button::{self, *};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Rectangle,
    Fill,
    Pan,
    Resize,
}

impl Tool {
    pub fn paints(self) -> bool {
        !matches!(self, Self::Pan | Self::Resize)
    }
}

pub const TOOLS: [Tool; 5] = [Tool::Brush, Tool::Rectangle, Tool::Fill, Tool::Pan, Tool::Resize];
pub const TILES: [u8; 6] = [tile::WALL, tile::FLOOR, tile::FISH, tile::SHARK, tile::START, tile::EXIT];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Tile(u8),
    Tool(Tool),
    NextTile,
    NextTool,
    Move(Direction),
    UseTool,
    Erase,
    Undo,
    Redo,
    ZoomOut,
    ZoomIn,
    Fit,
    ToggleRoutes,
    NextProblem,
    Playtest,
    Menu,
    Exit,
    Save,
    /// S without Ctrl asks before it overwrites, since S means down in every game.
    ConfirmSave,
    SaveAs,
    Open,
    NewMap,
    Generate,
    RewriteSharks,
    CopyLink,
}

struct Binding {
    command: Command,
    action: Action,
    /// Hints show the first that the device has.
    buttons: &'static [Button],
}

const fn bind(
    command: Command,
    id: &'static str,
    label: &'static str,
    buttons: &'static [Button],
) -> Binding {
    Binding { command, action: Action { id, label }, buttons }
}

/// A tile's key is its letter in the file.
const BINDINGS: &[Binding] = &[
    Binding { command: Command::Move(Direction::Up), action: UP, buttons: &[Up, PadUp] },
    Binding { command: Command::Move(Direction::Down), action: DOWN, buttons: &[Down, PadDown] },
    Binding { command: Command::Move(Direction::Left), action: LEFT, buttons: &[Left, PadLeft] },
    Binding { command: Command::Move(Direction::Right), action: RIGHT, buttons: &[Right, PadRight] },
    bind(Command::Tile(tile::WALL), "wall", "Rock", &[Digit1, Num1]),
    bind(Command::Tile(tile::FLOOR), "floor", "Water", &[Digit0, Num0]),
    bind(Command::Tile(tile::FISH), "fish", "Fish", &[C]),
    bind(Command::Tile(tile::SHARK), "shark", "Shark", &[D]),
    bind(Command::Tile(tile::START), "start", "Dolphin", &[P]),
    bind(Command::Tile(tile::EXIT), "exit_tile", "Exit tile", &[E]),
    bind(Command::NextTile, "next_tile", "Tile", &[Tab, PadX]),
    bind(Command::Tool(Tool::Brush), "brush", "Brush", &[B]),
    bind(Command::Tool(Tool::Rectangle), "rectangle", "Rectangle", &[R]),
    bind(Command::Tool(Tool::Fill), "fill", "Fill", &[F]),
    bind(Command::Tool(Tool::Pan), "pan", "Pan", &[H]),
    bind(Command::Tool(Tool::Resize), "resize", "Resize", &[G]),
    bind(Command::NextTool, "next_tool", "Tool", &[Q, PadY]),
    bind(Command::UseTool, "use_tool", "Paint", &[Space, Enter, PadA]),
    bind(Command::Erase, "erase", "Erase", &[X, Delete, Backspace]),
    Binding { command: Command::Undo, action: UNDO, buttons: &[Z, U, PadB] },
    bind(Command::Redo, "redo", "Redo", &[Y, PadR3]),
    bind(Command::ZoomOut, "zoom_out", "Zoom out", &[Minus, NumMinus, PageDown, PadLT]),
    bind(Command::ZoomIn, "zoom_in", "Zoom in", &[Equal, NumPlus, PageUp, PadRT]),
    bind(Command::Fit, "fit", "Fit", &[Home, PadL3]),
    bind(Command::ToggleRoutes, "routes", "Routes", &[V, PadLB]),
    bind(Command::NextProblem, "next_problem", "Problem", &[N, PadRB]),
    bind(Command::Playtest, "playtest", "Playtest", &[PLAYTEST_KEY, PadSelect]),
    bind(Command::Menu, "menu", "Menu", &[Escape, M, PadStart]),
    bind(Command::Exit, "exit", "Exit", &[]),
    bind(Command::Save, "save", "Save", &[S]),
    bind(Command::Open, "open", "Open", &[O]),
    bind(Command::CopyLink, "copy_link", "Copy link", &[L]),
];

/// The same key ends the playtest.
pub const PLAYTEST_KEY: Button = T;

/// Lets [`Input`] read and name the editor's keys as it does a game's.
pub fn list_bindings() -> Vec<(Button, Action)> {
    let pairs = |binding: &'static Binding| binding.buttons.iter().map(|&button| (button, binding.action));
    BINDINGS.iter().flat_map(pairs).collect()
}

/// Returns the command for this update's key, chord or gamepad button. `Input` has already dropped every chord
/// but those in its `CHORDS`: Ctrl or Cmd with Z, Y, S or O. A held key repeats only `last_command`, so that
/// the gamepad's B does not undo after it has closed a dialog.
pub fn read_command(input: &Input, last_command: Option<Command>) -> Option<Command> {
    let press = *input.actions().presses.first()?;
    let is_chord = [Ctrl, RightCtrl, Cmd].into_iter().any(|key| input.holds(key));
    let command = match BINDINGS.iter().find(|binding| binding.action == press.action)?.command {
        Command::Undo if input.holds(Shift) => Command::Redo,
        Command::Save if input.holds(Shift) => Command::SaveAs,
        Command::Save if !is_chord => Command::ConfirmSave,
        command => command,
    };
    let may_repeat = match command {
        Command::Move(_) => true,
        Command::Undo | Command::Redo => last_command == Some(command),
        _ => false,
    };
    (may_repeat || !press.repeat).then_some(command)
}

impl Command {
    /// `None` for a command that is only in the menu.
    pub fn action(self) -> Option<Action> {
        BINDINGS.iter().find(|binding| binding.command == self).map(|binding| binding.action)
    }

    pub fn label(self) -> &'static str {
        self.action().map_or("", |action| action.label)
    }

    pub fn is_held(self, input: &Input) -> bool {
        self.action().is_some_and(|action| input.actions().held(action))
    }
}
