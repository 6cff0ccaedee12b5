//! The options, over whatever opened them.

use crate::challenge::MAX_NAME_CHARS;
use crate::engine::color::SILVER;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{self, Keyboard, Menu, Row, TextEntry, Volume};
use crate::engine::*;
use crate::framework::GameId;
use crate::route::{FileKind, Route, Transition};

/// A blank line, and two of text.
const HELP_HEIGHT: f32 = 3.0 * LINE_HEIGHT;

#[derive(Clone, Copy)]
enum Item {
    Name,
    Volume(Volume),
    Fullscreen,
    ReducedMotion,
    Slow,
    Autofire,
    Controls,
    Export,
    Import,
}

impl Item {
    fn help(self) -> &'static str {
        match self {
            Self::Name => "For your scores and shared results.",
            Self::ReducedMotion => "No shaking and no flashes.",
            Self::Slow => "Timber and Starfall run at 70%. Scores are marked.",
            Self::Autofire => "Starfall fires by itself, and a held key keeps chopping. Scores are marked.",
            Self::Export => "Every run, score, star and map, as one file.",
            Self::Import => "Adds an exported file to what is here.",
            Self::Volume(_) | Self::Fullscreen | Self::Controls => "",
        }
    }
}

pub struct OptionsScreen {
    /// The id of the game that it was opened from.
    game: Option<GameId>,
    menu: Menu,
    name_keyboard: Option<Keyboard>,
}

impl OptionsScreen {
    pub fn new(game: Option<GameId>) -> Self {
        Self { game, menu: Menu::default(), name_keyboard: None }
    }

    fn activate(&mut self, item: Item, steps: i32, cx: &mut Context) -> Transition {
        // A switch goes to the opposite of what was shown, whatever another window has stored since.
        let shown = cx.options.clone();
        let reduced_motion = cx.reduced_motion();
        match item {
            Item::Name => self.name_keyboard = Some(Keyboard::new(&cx.options.name, MAX_NAME_CHARS)),
            Item::Volume(volume) => volume.adjust(steps, cx),
            Item::Fullscreen => cx.update_options(&|options| options.fullscreen = !shown.fullscreen),
            Item::ReducedMotion => {
                cx.update_options(&|options| options.reduced_motion = Some(!reduced_motion))
            }
            Item::Slow => cx.update_options(&|options| options.slow = !shown.slow),
            Item::Autofire => cx.update_options(&|options| options.autofire = !shown.autofire),
            Item::Controls => return Transition::Push(Route::Controls { game: self.game }),
            Item::Export => return Transition::Push(Route::Export),
            Item::Import => return Transition::Push(Route::ChooseFile(FileKind::Export)),
        }
        Transition::None
    }
}

fn build_rows(cx: &Context) -> Vec<(Item, Row)> {
    let mut rows = Vec::from(Volume::BOTH.map(|volume| (Item::Volume(volume), volume.row(cx))));
    rows.extend([
        (Item::Fullscreen, Row::toggle("Fullscreen", cx.options.fullscreen)),
        (Item::ReducedMotion, Row::toggle("Reduced motion", cx.reduced_motion())),
        (Item::Slow, Row::toggle("Slow speed", cx.options.slow)),
        (Item::Autofire, Row::toggle("Autofire", cx.options.autofire)),
        (Item::Name, Row::detail("Name", &cx.options.name)),
        (Item::Controls, Row::detail("Controls", "▶")),
        (Item::Export, Row::detail("Export saves", "▶")),
        (Item::Import, Row::detail("Import saves", "▶")),
    ]);
    rows
}

impl Screen for OptionsScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(keyboard) = &mut self.name_keyboard {
            match keyboard.show(cx, "Your name") {
                TextEntry::Busy => return Transition::None,
                TextEntry::Done(name) => cx.update_options(&|options| options.set_name(&name)),
                TextEntry::Cancelled => {}
            }
            self.name_keyboard = None;
            return Transition::None;
        }
        let mut area = ui::heading(cx, "Options");
        area.cut_bottom(HELP_HEIGHT);
        let rows = build_rows(cx);
        let help = rows.get(self.menu.grid.focus).map_or("", |(item, _)| item.help());
        let activated = self.menu.show(cx, self.menu.center(cx, area, rows.len(), 0.0), rows);
        let under_menu = Rect { y: self.menu.grid.bounds().bottom() + LINE_HEIGHT, ..area };
        cx.ui.draw_paragraph(help, under_menu, style(SILVER).centered());
        if ui::back_button(cx) {
            return Transition::Pop;
        }
        activated.map_or(Transition::None, |(item, steps)| self.activate(item, steps, cx))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        ui::draw_scrim(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Options { game: self.game })
    }
}
