//! The map editor, and the screen for an invalid map.
//!
//! A [`Draft`] is the map and its file. A `Session` keeps it validated and stored, a `Brush` paints it, and a
//! [`Board`] shows it. [`Editor`] turns input into a `Command`, and dispatches that to them.

mod autosave;
mod bars;
mod board;
mod brush;
mod controls;
mod dialog;
mod draft;
mod drawing;
#[cfg_attr(target_arch = "wasm32", path = "file_io_web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "file_io_native.rs")]
mod file_io;
mod gestures;
mod invalid_map;
mod layout;
mod menu;
mod messages;
mod pending_map;
mod problem_list;
mod problem_overlay;
mod route_overlay;
mod session;
mod source;
mod status;
mod tools;
mod validation;

pub use autosave::{Autosave, DOCUMENTS};
pub use board::Board;
pub use draft::Draft;
pub use drawing::Drawing;
pub use invalid_map::InvalidMapScreen;
pub use validation::{Par, ValidationState};

use crate::ber::{Grid, Map, ReadOptions, link};
use crate::engine::input::Device;
use crate::engine::*;
use crate::grid::Point;
use crate::platform;
use crate::route::{File, LaunchSource, Route, Transition};
use bars::Bars;
use brush::Brush;
use controls::{Command, PLAYTEST_KEY, TILES, TOOLS, Tool};
use dialog::{Dialog, Request};
use gestures::GestureTracker;
use menu::EditorMenu;
use pending_map::PendingMap;
use session::Session;
use std::rc::Rc;

/// The free tiles in view, across and down, while the resize tool is selected.
const RESIZE_MARGIN_TILES: f32 = 8.0;

pub struct Editor {
    session: Session,
    brush: Brush,
    board: Board,
    gestures: GestureTracker,
    dialog: Option<Dialog>,
    shows_routes: bool,
    last_command: Option<Command>,
    /// Counts saves and opens, which are debounced: a repeat would download twice or open a second picker.
    file_command_count: u32,
}

impl Editor {
    /// Opens `file`, after confirmation if the stored draft is unsaved. Without one, `options` apply to the draft.
    pub fn open(file: Option<File>, options: &ReadOptions, cx: &mut Context) -> Self {
        let session = Session::load(cx);
        let mut editor = Self {
            brush: Brush::new(&session),
            session,
            board: Board::default(),
            gestures: GestureTracker::default(),
            dialog: None,
            shows_routes: true,
            last_command: None,
            file_command_count: 0,
        };
        if let Some(file) = file {
            editor.receive(file, options, cx);
        } else if *options != ReadOptions::default() {
            editor.session.draft.add_options(options);
            editor.session.commit_details(cx);
        }
        editor
    }

    /// Replaces the draft with `file`, after confirmation if the draft is unsaved.
    pub fn receive(&mut self, file: File, options: &ReadOptions, cx: &mut Context) {
        match PendingMap::from_file(&file, options) {
            Ok(pending) => self.request_replacement(pending, cx),
            Err(message) => cx.notify(message),
        }
    }

    pub fn grid(&self) -> &Grid {
        self.session.grid()
    }

    pub fn validation(&self) -> &ValidationState {
        &self.session.validation
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn request_replacement(&mut self, pending: PendingMap, cx: &mut Context) {
        if self.session.draft.details.unsaved {
            self.dialog = Some(Dialog::confirm_discard(&self.session.draft, pending));
        } else {
            self.replace_draft(pending, cx);
        }
    }

    fn replace_draft(&mut self, pending: PendingMap, cx: &mut Context) {
        self.session.replace_draft(pending.draft, cx);
        self.reset_view();
        if !pending.normalizations.is_empty() {
            cx.notify(messages::describe_normalizations(&pending.normalizations));
        }
    }

    fn reset_view(&mut self) {
        self.brush = Brush::new(&self.session);
        self.board.fit();
        self.gestures = GestureTracker::default();
        self.dialog = None;
    }

    /// Shows the dialog or else the bars, and returns the command that the input gives.
    fn handle_input(&mut self, cx: &mut Context) -> Option<Command> {
        let Some(dialog) = self.dialog.take() else {
            self.gestures.update(&cx.input, &mut self.brush, &mut self.session, &mut self.board);
            let activated = Bars::new(&self.session, &self.brush, cx).show(cx);
            return activated.or(controls::read_command(&cx.input, self.last_command));
        };
        let (next_dialog, request) = dialog.show(&mut self.session, self.shows_routes, cx);
        self.dialog = next_dialog;
        match request? {
            Request::Run(command) => return Some(command),
            #[cfg(not(target_arch = "wasm32"))]
            Request::OpenFile(file) => self.receive(file, &ReadOptions::default(), cx),
            Request::ReplaceDraft(pending) => self.replace_draft(*pending, cx),
        }
        None
    }

    fn apply_command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let Self { session, brush, board, .. } = self;
        match command {
            Command::Tile(tile) => brush.select_tile(tile, session),
            Command::Tool(tool) => brush.select_tool(tool, session),
            Command::NextTile => brush.select_tile(ui::cycle_choice(&TILES, brush.tile, 1), session),
            Command::NextTool => brush.select_tool(ui::cycle_choice(&TOOLS, brush.tool, 1), session),
            Command::Move(direction) => brush.move_cursor(direction, session, board, cx),
            Command::UseTool => brush.use_tool(session),
            Command::Erase => brush.erase(brush.cursor, session),
            Command::Undo => session.draft.drawing.undo(),
            Command::Redo => session.draft.drawing.redo(),
            Command::ZoomOut => board.zoom_at_tile(-1, brush.cursor),
            Command::ZoomIn => board.zoom_at_tile(1, brush.cursor),
            Command::Fit => board.fit(),
            Command::ToggleRoutes => self.shows_routes = !self.shows_routes,
            Command::NextProblem => self.select_next_problem(cx),
            Command::Playtest => return self.start_playtest(cx),
            Command::Menu if brush.first_corner.is_some() => brush.first_corner = None,
            Command::Menu => self.dialog = Some(Dialog::Menu(EditorMenu::default())),
            Command::Exit => return Transition::Pop,
            Command::Save => self.dialog = file_io::save(session, false, cx),
            Command::ConfirmSave => self.dialog = file_io::save(session, true, cx),
            Command::SaveAs => self.dialog = Some(file_io::save_as(&session.draft)),
            Command::Open => self.dialog = file_io::choose_file(&session.draft),
            Command::NewMap => self.request_replacement(self.session.draft.create_blank().into(), cx),
            Command::Generate => self.generate_map(cx),
            Command::RewriteSharks => session.draft.rewrite_sharks(),
            Command::CopyLink => self.copy_link(cx),
        }
        match command {
            Command::Tile(_) | Command::Tool(_) | Command::NextTile | Command::NextTool => {
                cx.sound.play(sounds::ui::MOVE);
                if self.brush.tool == Tool::Resize {
                    self.board.scroll_to(self.brush.cursor, self.session.grid());
                }
            }
            Command::Undo | Command::Redo => self.brush.reset_cursor(&self.session),
            Command::Save | Command::ConfirmSave | Command::Open => self.file_command_count += 1,
            _ => {}
        }
        Transition::None
    }

    fn select_next_problem(&mut self, cx: &Context) {
        self.session.validate_if_changed(cx);
        let tiles = self.validation().problem_tiles(self.grid());
        let next_index =
            tiles.iter().position(|&tile| tile == self.brush.cursor).map_or(0, |index| index + 1);
        if let Some(&tile) = tiles.get(next_index).or(tiles.first()) {
            self.brush.set_cursor(tile, self.session.grid());
            self.board.scroll_to(tile, self.session.grid());
        }
    }

    fn generate_map(&mut self, cx: &mut Context) {
        match self.session.draft.generate_random(&cx.rng.0.next_u32().to_string()) {
            Ok(draft) => self.request_replacement(draft.into(), cx),
            Err(reason) => cx.notify(format!("No map was made: {reason}.")),
        }
    }

    fn copy_link(&mut self, cx: &mut Context) {
        let Some(map) = self.require_valid_map(cx) else { return };
        match link::write(&map) {
            Some(fragment) => cx.share(platform::link(&fragment)),
            None => cx.notify("This map is too large for a link. Share its file instead."),
        }
    }

    fn start_playtest(&mut self, cx: &Context) -> Transition {
        let Some(map) = self.require_valid_map(cx) else { return Transition::None };
        Transition::Push(Route::Map {
            name: Some(self.session.draft.details.name.clone()),
            map: Map::clone(&map).into(),
            source: LaunchSource::Playtest { end_key: PLAYTEST_KEY },
        })
    }

    /// If the draft is invalid, moves the cursor to a problem and returns `None`.
    fn require_valid_map(&mut self, cx: &Context) -> Option<Rc<Map>> {
        let map = self.session.validate_if_changed(cx);
        if map.is_none() {
            self.session.was_rejected = true;
            self.select_next_problem(cx);
            cx.sound.play(sounds::ui::DENY);
        }
        map
    }

    /// `previous_corner` is the bottom right tile before this update. A grid of a new size is centered again.
    fn lay_out_board(&mut self, previous_corner: Point, cx: &Context) {
        if self.session.draft.bottom_right() != previous_corner {
            self.board.fit();
        }
        self.board.margin_tiles = if self.brush.tool == Tool::Resize { RESIZE_MARGIN_TILES } else { 0.0 };
        let area = Bars::new(&self.session, &self.brush, cx).layout.board;
        self.board.lay_out(area, self.session.grid());
    }
}

impl Screen for Editor {
    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.session.poll_external_change(cx) {
            self.session = Session::load(cx);
            self.reset_view();
            cx.input.consume();
            cx.notify("The draft was changed in another window, and continues from there.");
        }
        cx.input.bindings = controls::list_bindings();
        let previous_revision = self.session.draft.drawing.revision();
        let previous_corner = self.session.draft.bottom_right();
        let command = self.handle_input(cx);
        let transition = command.map_or(Transition::None, |command| self.apply_command(command, cx));
        self.last_command = command.or(self.last_command);
        // A newly opened draft is at revision 0, and so does not count as changed.
        if self.session.draft.drawing.revision() > previous_revision {
            self.session.mark_tiles_changed(cx);
            self.brush.play_sound(command, cx);
        }
        self.lay_out_board(previous_corner, cx);
        transition
    }

    fn advance(&mut self, _seconds: f32, cx: &mut Context) {
        self.session.advance(cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context, _covered: bool) {
        self.board.draw(canvas, self.grid(), &self.validation().overlay, cx.time);
        if self.shows_routes {
            self.board.draw_layer(canvas, cx.time, |canvas, reef| {
                route_overlay::draw(canvas, reef, self.grid(), self.validation());
            });
        }
        let is_cursor_active = match cx.input.device {
            Device::Touch => self.gestures.is_painting(),
            Device::Mouse => cx.input.hovers(self.board.area),
            Device::Keyboard | Device::Pad => true,
        };
        if self.dialog.is_none() {
            self.brush.draw_cursor(canvas, &self.board, is_cursor_active);
        }
    }

    fn input_context(&self) -> u32 {
        self.brush.input_context + self.file_command_count
    }

    fn route(&self) -> Option<Route> {
        Some(Route::editor())
    }

    fn save(&mut self, cx: &mut Context) {
        self.session.store_tiles(cx);
    }
}
