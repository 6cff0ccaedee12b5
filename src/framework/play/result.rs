//! The result screen: a small panel over the scene, with the outcome, the best and anything just earned.

use crate::challenge::MAX_NAME_CHARS;
use crate::engine::camera::ease_out;
use crate::engine::color::*;
use crate::engine::input::{Action, CONFIRM, Motion, RESTART, UNDO};
use crate::engine::text::{LINE_HEIGHT, headline_scale, wrap};
use crate::engine::ui::{Grid, Keyboard, MARGIN, TextEntry};
use crate::engine::*;
use crate::framework::{GameDescriptor, ScoreEntry, Scores, SharePayload, SharePrompt};
use crate::route::Transition;

/// Until then only the scene shows.
const APPEAR_SECONDS: f32 = 0.35;
const SLIDE_SECONDS: f32 = 0.2;
/// Presses that were still meant for the run are dropped: all before `MIN_LOCK_SECONDS`, and then those that
/// follow another within `QUIET_SECONDS`, until `MAX_LOCK_SECONDS`.
const MIN_LOCK_SECONDS: f32 = 0.55;
const QUIET_SECONDS: f32 = 0.3;
const MAX_LOCK_SECONDS: f32 = 0.7;
const AUTO_ADVANCE_SECONDS: f32 = 2.6;
const SECONDS_PER_STAR: f32 = 0.22;
const SEMITONES_PER_STAR: i32 = 4;

const PANEL_WIDTH: f32 = 228.0;
const PADDING: f32 = 6.0;
const TEXT_WIDTH: f32 = PANEL_WIDTH - 2.0 * PADDING;
const HEADLINE_HEIGHT: f32 = 22.0;
const STARS_HEIGHT: f32 = 24.0;
const MIN_BUTTON_HEIGHT: f32 = 18.0;
/// The first row of buttons is prominent.
const COLUMNS: usize = 2;
const SHARE_BUTTONS: [Button; 2] = [Button::S, Button::PadUp];

#[derive(Clone)]
pub enum ResultChoice {
    PlayAgain,
    Undo,
    WatchRival,
    Leave(Transition),
    Share,
    Rename,
}

pub struct ResultContent {
    pub headline: String,
    pub stars: Option<usize>,
    pub lines: Vec<String>,
    /// Lines about a new best, a medal or an unlock.
    pub earned: Vec<String>,
    /// The primary choice, Share, and then the minor ones.
    pub choices: Vec<(String, ResultChoice)>,
    /// The primary choice is taken after a moment, unless the player reaches for another.
    pub advances_automatically: bool,
    /// The run's new entry in the top ten.
    pub entry: Option<ScoreEntry>,
    pub share: SharePayload,
}

impl ResultContent {
    /// The former primary choice becomes a minor one.
    pub fn set_primary_choice(&mut self, label: &str, transition: Transition) {
        let former = std::mem::replace(&mut self.choices[0], (label.into(), ResultChoice::Leave(transition)));
        self.choices.push(former);
    }
}

enum NamePrompt {
    BeforeSharing(Box<SharePrompt>),
    Rename(Keyboard),
}

pub struct ResultScreen {
    descriptor: &'static GameDescriptor,
    content: ResultContent,
    grid: Grid,
    name_prompt: Option<NamePrompt>,
    seconds: f32,
    locked_until: f32,
}

impl ResultScreen {
    pub fn new(descriptor: &'static GameDescriptor, content: ResultContent) -> Self {
        Self {
            descriptor,
            content,
            grid: Grid::default(),
            name_prompt: None,
            seconds: 0.0,
            locked_until: MIN_LOCK_SECONDS,
        }
    }

    pub fn advance(&mut self, seconds: f32, cx: &Context) {
        let lit_stars = self.count_lit_stars();
        let was_hidden = self.seconds < APPEAR_SECONDS;
        self.seconds += seconds;
        if self.count_lit_stars() > lit_stars {
            cx.sound.play_pitched(sounds::ui::STAR, lit_stars as i32 * SEMITONES_PER_STAR);
        }
        if was_hidden && self.seconds >= APPEAR_SECONDS && !self.content.earned.is_empty() {
            cx.sound.play(sounds::ui::RECORD);
        }
    }

    /// Returns a choice that the play screen has to carry out.
    pub fn update(&mut self, cx: &mut Context) -> Option<ResultChoice> {
        if self.name_prompt.is_some() {
            self.show_name_prompt(cx);
            return None;
        }
        self.drop_leftover_input(cx);
        if self.seconds < APPEAR_SECONDS {
            return None;
        }
        let shortcut = self.find_shortcut(cx);
        let choice = shortcut.or(self.show_panel(cx));
        // A pad's B may be one of the game's own buttons, and is then no way out.
        let choice = choice.or_else(|| ui::back_button(cx).then_some(ResultChoice::Leave(Transition::Pop)));
        let choice = choice.or_else(|| self.find_default_choice(cx))?;
        self.content.advances_automatically = false;
        match choice {
            ResultChoice::Share => {
                let prompt = SharePrompt::open(self.content.share.clone(), cx);
                self.name_prompt = prompt.map(|prompt| NamePrompt::BeforeSharing(prompt.into()));
            }
            ResultChoice::Rename => {
                let name = &self.content.entry.as_ref()?.name;
                self.name_prompt = Some(NamePrompt::Rename(Keyboard::new(name, MAX_NAME_CHARS)));
            }
            choice => return Some(choice),
        }
        None
    }

    fn drop_leftover_input(&mut self, cx: &mut Context) {
        cx.input.presses.retain(|press| !press.repeat);
        if self.seconds >= self.locked_until {
            return;
        }
        let was_touched = cx.input.pointers.gestures.iter().any(|gesture| gesture.motion == Motion::Down);
        if was_touched || !cx.input.presses.is_empty() {
            self.locked_until = (self.seconds + QUIET_SECONDS).clamp(MIN_LOCK_SECONDS, MAX_LOCK_SECONDS);
        }
        cx.input.consume();
        cx.input.pointers.forget();
    }

    /// The choice that a key stands for, whichever button has the focus.
    fn find_shortcut(&self, cx: &Context) -> Option<ResultChoice> {
        let actions = cx.input.actions();
        let is_pressed =
            |action: &Action| actions.pressed(*action) && cx.input.menu_action() != Some(CONFIRM);
        let can_undo = self.content.choices.iter().any(|(_, choice)| matches!(choice, ResultChoice::Undo));
        if self.descriptor.retry_actions.iter().chain([&RESTART]).any(is_pressed) {
            Some(ResultChoice::PlayAgain)
        } else if can_undo && is_pressed(&UNDO) {
            Some(ResultChoice::Undo)
        } else {
            SHARE_BUTTONS.into_iter().any(|button| cx.input.pressed(button)).then_some(ResultChoice::Share)
        }
    }

    /// The primary choice, after a tap on the scene or when its time has come.
    fn find_default_choice(&self, cx: &Context) -> Option<ResultChoice> {
        let is_due = self.content.advances_automatically && self.seconds >= AUTO_ADVANCE_SECONDS;
        let tapped_scene = cx.input.tapped(below(cx.area(), self.grid.bounds().bottom() + MARGIN)).is_some();
        (is_due || tapped_scene).then(|| self.content.choices[0].1.clone())
    }

    fn show_name_prompt(&mut self, cx: &mut Context) {
        let entry = match &mut self.name_prompt {
            Some(NamePrompt::BeforeSharing(prompt)) => prompt.show(cx),
            Some(NamePrompt::Rename(keyboard)) => keyboard.show(cx, "Your name"),
            None => return,
        };
        match entry {
            TextEntry::Busy => return,
            TextEntry::Done(name) if !name.is_empty() => self.rename_entry(name, cx),
            TextEntry::Done(_) | TextEntry::Cancelled => {}
        }
        self.name_prompt = None;
        self.grid.focus = 0;
    }

    fn rename_entry(&mut self, name: String, cx: &mut Context) {
        let Some(entry) = &mut self.content.entry else { return };
        cx.update_options(&|options| options.set_name(&name));
        entry.name = name;
        entry.renames += 1;
        let mut scores = Scores::load(&cx.store, self.descriptor.id);
        scores.upsert(entry.clone());
        scores.save(&mut cx.store, self.descriptor.id);
    }

    fn count_lit_stars(&self) -> usize {
        let due = ((self.seconds - APPEAR_SECONDS) / SECONDS_PER_STAR) as usize;
        due.min(self.content.stars.unwrap_or(0))
    }

    fn show_panel(&mut self, cx: &mut Context) -> Option<ResultChoice> {
        let mut choices = self.content.choices.clone();
        choices.extend(
            self.content.entry.as_ref().map(|entry| (format!("Name: {}", entry.name), ResultChoice::Rename)),
        );
        let cell = vec2(TEXT_WIDTH / COLUMNS as f32, cx.input.min_hit_size().max(MIN_BUTTON_HEIGHT));
        let buttons_height = choices.len().div_ceil(COLUMNS) as f32 * cell.y;
        let panel = self.position_panel(self.summary_height() + buttons_height + 2.0 * PADDING, cx);
        cx.ui.begin_dialog(&self.content.headline, panel);
        ui::draw_panel(&mut cx.ui, panel);
        let mut area = inset(panel, PADDING);
        self.draw_summary(&mut cx.ui, area.cut_top(self.summary_height()));

        let mut picked = self.grid.update(cx, area, cell, choices.len());
        self.content.advances_automatically &= self.grid.focus == 0;
        for (index, mut cell) in self.grid.cells() {
            if index.is_multiple_of(COLUMNS) && index + 1 == choices.len() {
                // A button that is alone in its row takes all of it.
                cell.w = area.w;
                picked = picked.or(cx.input.tapped(cell).map(|_| index));
            }
            let relief = if index < COLUMNS { 0.9 } else { 0.0 };
            ui::draw_text_button(&mut cx.ui, cell, &choices[index].0, index == self.grid.focus, relief);
            if index == 0 && self.content.advances_automatically {
                let track = inset(cell, 2.0).cut_bottom(1.0);
                ui::draw_progress_bar(&mut cx.ui, track, self.seconds / AUTO_ADVANCE_SECONDS, ACCENT);
            }
        }
        picked.map(|index| choices.swap_remove(index).1)
    }

    /// The panel slides in at the top, clear of the exit button, since a run mostly ends lower down.
    fn position_panel(&self, height: f32, cx: &Context) -> Rect {
        let corner = ui::corner_side(cx) + MARGIN;
        let top = if cx.size.x < PANEL_WIDTH + 2.0 * corner { corner } else { MARGIN };
        let progress =
            if cx.reduced_motion() { 1.0 } else { ease_out((self.seconds - APPEAR_SECONDS) / SLIDE_SECONDS) };
        Rect { y: (top + MARGIN * (1.0 - progress)).round(), h: height, ..column(cx.area(), PANEL_WIDTH) }
    }

    fn summary_height(&self) -> f32 {
        let ResultContent { stars, lines, earned, .. } = &self.content;
        let line_count: usize = lines.iter().chain(earned).map(|line| wrap(line, TEXT_WIDTH).len()).sum();
        HEADLINE_HEIGHT + stars.map_or(0.0, |_| STARS_HEIGHT) + line_count as f32 * LINE_HEIGHT
    }

    fn draw_summary(&self, canvas: &mut Canvas, mut area: Rect) {
        let ResultContent { headline, stars, lines, earned, .. } = &self.content;
        let headline_style = style(YELLOW).centered().scale(headline_scale(headline, area.w));
        canvas.draw_label(
            headline,
            area.cut_top(HEADLINE_HEIGHT).cut_top(HEADLINE_HEIGHT - PADDING),
            headline_style,
        );
        if stars.is_some() {
            let row = area.cut_top(STARS_HEIGHT).cut_top(STARS_HEIGHT - PADDING);
            ui::draw_stars(canvas, row.center(), self.count_lit_stars(), 2.0);
        }
        for (lines, color) in [(lines, WHITE), (earned, MINT)] {
            for line in lines {
                area = below(area, canvas.draw_paragraph(line, area, style(color).centered()));
            }
        }
    }
}
