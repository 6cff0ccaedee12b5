//! The bars around the board: the title, the buttons, the status and the key hints.

use super::brush::Brush;
use super::controls::{Command, Tool};
use super::layout::{HINTS_HEIGHT, Layout};
use super::problem_overlay::SWIM_FRAMES_PER_SECOND;
use super::session::Session;
use super::status::Status;
use crate::ber::tile;
use crate::engine::color::*;
use crate::engine::input::{Action, Device, Motion};
use crate::engine::text::{LINE_HEIGHT, text_width, truncate_to_width};
use crate::engine::*;
use crate::platform::IN_BROWSER;

const BUTTON_PADDING: f32 = 2.0;
const DISABLED_OPACITY: f32 = 0.3;

type Buttons = &'static [(Command, Sprite)];

const TILE_BUTTONS: Buttons = &[
    (Command::Tile(tile::WALL), sprites::editor::ROCK),
    (Command::Tile(tile::FLOOR), sprites::editor::WATER),
    (Command::Tile(tile::FISH), sprites::maze::FISH),
    (Command::Tile(tile::SHARK), sprites::maze::SHARK),
    (Command::Tile(tile::START), sprites::maze::DOLPHIN),
    (Command::Tile(tile::EXIT), sprites::maze::ARCH),
];
const TOOL_BUTTONS: Buttons = &[
    (Command::Tool(Tool::Brush), sprites::editor::PEN),
    (Command::Tool(Tool::Rectangle), sprites::editor::RECTANGLE),
    (Command::Tool(Tool::Fill), sprites::editor::FILL),
    (Command::Tool(Tool::Pan), sprites::editor::PAN),
    (Command::Tool(Tool::Resize), sprites::editor::RESIZE),
];
const UNDO_AND_REDO: Buttons = &[(Command::Undo, sprites::ui::UNDO), (Command::Redo, sprites::editor::REDO)];
const PLAYTEST_AND_MENU: Buttons =
    &[(Command::Playtest, sprites::editor::PLAY), (Command::Menu, sprites::editor::MENU)];
const EXIT: Buttons = &[(Command::Exit, sprites::ui::BACK)];

/// The bars for one update.
pub struct Bars<'a> {
    pub layout: Layout,
    status: Status,
    session: &'a Session,
    brush: &'a Brush,
}

impl<'a> Bars<'a> {
    pub fn new(session: &'a Session, brush: &'a Brush, cx: &Context) -> Self {
        let status = Status::new(session, brush);
        Self { layout: Layout::new(&status.text, cx), status, session, brush }
    }

    /// Returns the command of the control that was activated.
    pub fn show(mut self, cx: &mut Context) -> Option<Command> {
        for &bar in &self.layout.bars {
            cx.ui.fill_rect(bar, NIGHT);
        }
        cx.ui.stroke_rect(inset(self.layout.board, -1.0), SLATE);
        self.draw_title(cx);

        let mut activated = cx.input.tapped(self.layout.status).map(|_| Command::NextProblem);
        let mut hovered = None;
        for (buttons, mut strip) in [
            (EXIT, self.layout.exit),
            (PLAYTEST_AND_MENU, self.layout.playtest_and_menu),
            (UNDO_AND_REDO, self.layout.undo_and_redo),
            (TILE_BUTTONS, self.layout.tiles),
            (TOOL_BUTTONS, self.layout.tools),
        ] {
            for &(command, icon) in buttons {
                let area = if strip.w > strip.h { strip.cut_left(strip.h) } else { strip.cut_top(strip.w) };
                if self.show_button(command, icon, area, cx) {
                    activated = Some(command);
                }
                if cx.input.hovers(area) {
                    hovered = Some(command);
                }
                if cx.input.pointers.contacts.iter().any(|contact| area.contains(contact.start)) {
                    self.status = Status { icon, text: command.label().into(), color: WHITE };
                }
            }
        }
        self.status.draw(&mut cx.ui, self.layout.status);
        if let Some(area) = self.layout.hints {
            self.draw_hints(hovered, area, cx);
        }
        activated
    }

    fn draw_title(&self, cx: &mut Context) {
        let (draft, area) = (&self.session.draft, self.layout.title);
        let unsaved_marker = if draft.details.unsaved { "* " } else { "" };
        let name = truncate_to_width(&format!("{unsaved_marker}{}", draft.details.name), area.w);
        let size = format!("{} × {}", draft.grid().width(), draft.grid().height());
        let position = draft.locate_in_file(self.brush.cursor);
        let size_and_position = format!("{size}   line {}, column {}", position.line, position.column);
        let shows_position = cx.input.device != Device::Touch && text_width(&size_and_position) <= area.w;
        let subtitle = if shows_position { size_and_position } else { size };
        let mut lines = centered(area, vec2(area.w, LINE_HEIGHT * 2.0));
        cx.ui.draw_label(&name, lines.cut_top(LINE_HEIGHT), style(WHITE));
        cx.ui.draw_label(&subtitle, lines, style(GRAY.mix(SILVER, 0.4)));
    }

    /// Returns whether the button was activated. A long press by a finger only shows its name.
    fn show_button(&self, command: Command, mut icon: Sprite, area: Rect, cx: &mut Context) -> bool {
        let is_selected =
            command == Command::Tile(self.brush.tile) || command == Command::Tool(self.brush.tool);
        let is_enabled = match command {
            Command::Undo => self.session.draft.drawing.can_undo(),
            Command::Redo => self.session.draft.drawing.can_redo(),
            Command::Playtest => self.session.validation.map.is_some(),
            _ => true,
        };
        if is_selected {
            icon = icon.animated(cx.time, SWIM_FRAMES_PER_SECOND);
        }
        if !is_enabled {
            icon = icon.alpha(DISABLED_OPACITY);
        }
        cx.ui.fill_rect(inset(area, BUTTON_PADDING), if is_selected { SKY } else { SLATE });
        let is_released = ui::icon_button(cx, area, icon, command.label());
        if is_selected {
            cx.ui.stroke_rect(area, ACCENT);
            cx.ui.stroke_rect(inset(area, 1.0), ACCENT);
            if let Some(node) = cx.ui.nodes.last_mut() {
                node.value = "Selected".into();
            }
        }
        let is_short_press = cx.input.pointers.gestures.iter().any(|gesture| gesture.motion == Motion::Tap);
        is_released && (is_short_press || cx.input.device != Device::Touch)
    }

    /// Shows the key of the `hovered` button, or else as many keys as fit on one line.
    fn draw_hints(&self, hovered: Option<Command>, area: Rect, cx: &mut Context) {
        let commands = hovered.map_or_else(|| self.list_hinted_commands(), |command| vec![command]);
        let labeled_actions: Vec<([Action; 1], &str)> = commands
            .into_iter()
            .filter_map(|command| Some(([command.action()?], self.hint_label(command))))
            .collect();
        let mut hints: Vec<ui::KeyHint> =
            labeled_actions.iter().map(|(action, label)| (&action[..], *label)).collect();
        while ui::hints_height(&cx.input, &hints, area.w) > HINTS_HEIGHT {
            hints.pop();
        }
        ui::draw_hints(&mut cx.ui, &cx.input, &hints, area);
    }

    /// In order of priority.
    fn list_hinted_commands(&self) -> Vec<Command> {
        use Command::*;
        let next_step = if self.session.validation.map.is_some() { Playtest } else { NextProblem };
        let export = if IN_BROWSER { CopyLink } else { Save };
        vec![UseTool, NextTile, Menu, Undo, next_step, NextTool, Erase, export]
    }

    fn hint_label(&self, command: Command) -> &'static str {
        match (command, self.brush.tool) {
            (Command::UseTool, _) if self.brush.would_shorten_row(self.brush.cursor, self.session) => {
                "Shorten"
            }
            (Command::UseTool, Tool::Resize) => "Resize",
            (Command::UseTool, Tool::Rectangle) => "Corner",
            _ => command.label(),
        }
    }
}
