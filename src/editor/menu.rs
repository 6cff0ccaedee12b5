//! The editor's menu: file commands, rules and file format.

use super::controls::Command;
use super::session::Session;
use super::{Draft, messages};
use crate::ber::{ReadOptions, tile};
use crate::engine::Context;
use crate::engine::input::BACK;
use crate::engine::ui::{self, Menu, Row};
use crate::platform::IN_BROWSER;

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Run(Command),
    ApplySuggestedFix,
    Set(Setting),
}

#[derive(Clone, Copy)]
enum Setting {
    OpenExit,
    Shoal,
    Sharks,
    LineEndings,
    FinalNewline,
    Strict,
}

#[derive(Default)]
pub struct EditorMenu {
    menu: Menu,
    pub is_closed: bool,
}

impl EditorMenu {
    /// Applies a changed setting to `session`. Returns a command for the editor to run.
    pub fn show(&mut self, session: &mut Session, shows_routes: bool, cx: &mut Context) -> Option<Command> {
        ui::draw_scrim(&mut cx.ui);
        let area = ui::heading(cx, "Editor");
        let activated = self.menu.show(cx, area, list_rows(session, shows_routes, cx));
        self.is_closed = cx.input.menu_action() == Some(BACK) || cx.input.pause_pressed();
        let (item, steps) = activated?;
        self.is_closed = !matches!(item, Item::Set(_) | Item::Run(Command::ToggleRoutes));
        match item {
            Item::Resume => {}
            Item::Run(command) => return Some(command),
            Item::ApplySuggestedFix => {
                let options = session.validation.overlay.errors.suggested_options.as_ref()?;
                cx.notify(messages::describe_suggested_fix(options));
                session.draft.add_options(options);
                session.commit_details(cx);
            }
            Item::Set(setting) => {
                change_setting(setting, steps, &mut session.draft);
                session.commit_details(cx);
            }
        }
        None
    }
}

/// Conditional rows follow the settings, so that no setting moves when one appears.
fn list_rows(session: &Session, shows_routes: bool, cx: &Context) -> Vec<(Item, Row)> {
    let command_row = |command: Command, label: &str| {
        let key = command.action().and_then(|action| cx.input.label(action));
        (Item::Run(command), Row::detail(label, key.unwrap_or_default()))
    };
    let details = &session.draft.details;
    let format = &details.format;
    let letter = char::from(session.draft.shark_letter()).to_string();
    let mut rows = vec![(Item::Resume, Row::detail("Resume", ""))];
    if IN_BROWSER {
        rows.push(command_row(Command::SaveAs, "Download"));
    } else {
        rows.extend([command_row(Command::Save, "Save"), command_row(Command::SaveAs, "Save as")]);
    }
    rows.extend([
        command_row(Command::CopyLink, "Copy link"),
        command_row(Command::Open, "Open a map"),
        command_row(Command::NewMap, "New map"),
        command_row(Command::Generate, "Generate a map"),
        (Item::Run(Command::ToggleRoutes), Row::toggle("Show routes", shows_routes)),
        (Item::Set(Setting::OpenExit), Row::toggle("Open exit", details.open_exit)),
        (Item::Set(Setting::Shoal), Row::toggle("Shoal", details.shoal)),
        (Item::Set(Setting::Sharks), Row::choice("Sharks", if format.no_enemies { "None" } else { &letter })),
        (
            Item::Set(Setting::LineEndings),
            Row::choice("Line ends", if format.line_ends.crlf { "CRLF" } else { "LF" }),
        ),
        (Item::Set(Setting::FinalNewline), Row::toggle("Final newline", format.line_ends.final_newline)),
        (Item::Set(Setting::Strict), Row::toggle("Strict check", format.strict)),
    ]);
    if session.validation.overlay.errors.suggested_options.is_some() {
        rows.push((Item::ApplySuggestedFix, Row::detail("Make it valid", "")));
    }
    // Without other enemy letters there is nothing to rewrite.
    if !format.enemies.is_empty() && !format.no_enemies {
        rows.push(command_row(Command::RewriteSharks, &format!("Write every shark as {letter}")));
    }
    rows.push(command_row(Command::Exit, "Exit"));
    rows
}

fn change_setting(setting: Setting, steps: i32, draft: &mut Draft) {
    let details = &mut draft.details;
    details.unsaved |= matches!(setting, Setting::LineEndings | Setting::FinalNewline);
    match setting {
        Setting::OpenExit => details.open_exit ^= true,
        Setting::Shoal => details.shoal ^= true,
        Setting::Sharks => cycle_shark_letter(steps, draft),
        Setting::LineEndings => details.format.line_ends.crlf ^= true,
        Setting::FinalNewline => details.format.line_ends.final_newline ^= true,
        Setting::Strict => details.format.strict ^= true,
    }
}

/// The choices are `None`, which forbids sharks, then `D`, then the other letters.
fn cycle_shark_letter(steps: i32, draft: &mut Draft) {
    let other_letters =
        (b'A'..=b'Z').filter(|&letter| letter != tile::SHARK && ReadOptions::can_be_enemy(letter.into()));
    let choices: Vec<_> = [None, Some(tile::SHARK)].into_iter().chain(other_letters.map(Some)).collect();
    let current = (!draft.details.format.no_enemies).then(|| draft.shark_letter());
    let choice = ui::cycle_choice(&choices, current, steps);
    draft.details.format.no_enemies = choice.is_none();
    if let Some(letter) = choice {
        draft.set_shark_letter(letter);
    }
}
