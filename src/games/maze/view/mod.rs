//! So Long on screen. `input` maps presses to commands, `animation` shows the dive, and `reef` draws the map.

mod animation;
pub mod board;
pub(super) mod controls;
pub(super) mod help_topics;
mod hint_solver;
mod hud;
mod input;
pub(super) mod pages;
pub(super) mod pictures;
mod pointer;
mod preview;
mod summary;
mod terrain;
pub mod theme;
pub mod thumbnail;
pub mod tile_map_renderer;
pub mod water;

use super::catalog::{self, today};
use super::descriptor::{DESCRIPTOR, ILLUSTRATIONS};
use super::rules::{Attempt, AttemptCommand, Command, DiveStatus, Event, Origin, Puzzle};
use super::saves::{MapRecord, Records, my_maps};
use crate::ber::link;
use crate::date::Date;
use crate::engine::input::Actions;
use crate::engine::*;
use crate::framework::*;
use crate::platform::print_line;
use crate::run_config::DEMO;
use crate::store::Store;
use animation::Animation;
use board::Board;
use hint_solver::HintSolver;
use pointer::PointerInput;

/// The search for a hint starts after the player has been idle for this long.
const HINT_PREFETCH_SECONDS: f32 = 0.2;
/// A win waits this long for par, and then shows its result without stars.
const PAR_TIMEOUT_SECONDS: f32 = 4.0;
const DEMO_SECONDS_PER_MOVE: f32 = 0.2;
const DEMO_END_SECONDS: f32 = 1.2;

pub struct MazeView {
    kind: RunKind,
    animation: Animation,
    hint_solver: HintSolver,
    hint_warning: HintWarning,
    pointer: PointerInput,
    /// The map's record from before the latest win.
    record: MapRecord,
    /// Shown until the next command.
    message: Option<StatusMessage>,
    /// Playback starts when `hint_solver` has the solution.
    awaits_solution: bool,
    /// After a win, `hint_solver` is searching for the last move from which par was reachable.
    is_rewinding: bool,
    /// Whether this view has moved the map to the front of My maps.
    has_recorded_visit: bool,
}

#[derive(Clone, Copy)]
enum StatusMessage {
    Resumed,
    Text(&'static str),
}

impl View for MazeView {
    type Rules = Attempt;
    const DESCRIPTOR: &'static GameDescriptor = &DESCRIPTOR;
    const ILLUSTRATIONS: Illustrations = ILLUSTRATIONS;

    fn start(config: &RunConfig, cx: &Context) -> Option<Attempt> {
        let puzzle = match config.mode.as_str() {
            DEMO => {
                Puzzle::new(Origin::Unsaved, "", pictures::generate_demo_map(cx.size, config.random()).into())
            }
            _ => catalog::find_by_config(config, cx)?,
        };
        Some(Attempt::new(puzzle))
    }

    fn new(attempt: &Attempt, _: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        let puzzle = &attempt.puzzle;
        let record = Records::load_one(&puzzle.id, &cx.store);
        Self {
            kind: kind.clone(),
            animation: Animation::new(attempt, cx),
            hint_solver: match kind {
                RunKind::Demo => HintSolver::for_demo(puzzle),
                _ => HintSolver::new(puzzle, puzzle.par.or(record.par)),
            },
            hint_warning: HintWarning::new(kind),
            pointer: PointerInput::default(),
            record,
            message: (attempt.dive.moves > 0).then_some(StatusMessage::Resumed),
            awaits_solution: false,
            is_rewinding: false,
            has_recorded_visit: false,
        }
    }

    fn update(&mut self, attempt: &Attempt, actions: &Actions, cx: &mut Context) -> Vec<Request<Self>> {
        Vec::from_iter(self.map_input(attempt, actions, cx).or_else(|| self.poll_pending(attempt, cx)))
    }

    fn tick(&mut self, attempt: &Attempt, _: &Actions, _: &Context) -> Vec<AttemptCommand> {
        let next = self.hint_solver.solution().and_then(|route| route.get(attempt.dive.moves as usize));
        let is_due = self.animation.seconds_since_turn >= DEMO_SECONDS_PER_MOVE;
        Vec::from_iter(next.filter(|_| is_due).copied().map(AttemptCommand::Turn))
    }

    fn handle_events(&mut self, attempt: &Attempt, command: AttemptCommand, events: &[Event], cx: &Context) {
        match command {
            AttemptCommand::UseHint => cx.sound.play(sounds::maze::HINT),
            AttemptCommand::Turn(command) => {
                self.animation.apply_turn(attempt, events, cx);
                if !matches!(events, [] | [Event::Bumped(_)]) && self.is_interactive() {
                    print_line(&format!("Moves: {}", attempt.dive.moves));
                    self.message = None;
                    self.hint_solver.apply_turn(command, events);
                }
            }
            AttemptCommand::Undo | AttemptCommand::Restart | AttemptCommand::RewindTo(_) => {
                self.message.take_if(|_| !matches!(command, AttemptCommand::RewindTo(_)));
                self.awaits_solution = false;
                self.is_rewinding = false;
                self.pointer.stop();
                self.hint_solver.clear_hint();
                self.animation.sync_to_state(attempt, cx);
            }
        }
    }

    fn record(&mut self, attempt: &Attempt, events: &[Event], cx: &mut Context) {
        let puzzle = &attempt.puzzle;
        my_maps::restore(puzzle, &mut cx.store);
        if events.contains(&Event::Won) {
            self.record = Records::load_one(&puzzle.id, &cx.store);
            Records::add_win(attempt, self.hint_solver.par, cx);
        } else if matches!(puzzle.origin, Origin::Custom | Origin::Seeded) && attempt.has_started() {
            if !std::mem::replace(&mut self.has_recorded_visit, true) {
                Records::bring_to_front(&puzzle.id, cx);
            }
            if let Some(par) = self.hint_solver.par.filter(|&par| self.record.par != Some(par)) {
                self.record.set_par(par);
                Records::update(puzzle, &mut cx.store, |record| record.set_par(par));
            }
        }
    }

    fn animate(&mut self, attempt: &Attempt, seconds: f32, cx: &Context) {
        self.animation.animate(attempt, seconds, self.board_area(attempt, cx), cx);
        if self.kind == RunKind::Playback {
            return;
        }
        let is_idle = self.animation.seconds_since_turn > HINT_PREFETCH_SECONDS;
        if is_idle && attempt.dive.status == DiveStatus::Swimming && self.is_interactive() {
            self.hint_solver.prefetch_hint(&attempt.dive);
        }
        self.hint_solver.advance(attempt, self.awaits_solution || self.awaits_par(attempt));
    }

    fn draw(&self, attempt: &Attempt, canvas: &mut Canvas, cx: &Context) {
        let Animation { theme, seconds, .. } = self.animation;
        water::draw_backdrop(canvas, theme, seconds);
        self.animation.draw(attempt, canvas, self.board(attempt, cx), cx);
        water::draw_shimmer(canvas, theme, seconds);
    }

    fn draw_hud(&self, attempt: &Attempt, canvas: &mut Canvas, cx: &Context) {
        hud::draw(self, attempt, canvas, cx);
    }

    fn status(&self, attempt: &Attempt) -> ViewStatus {
        let is_ending_demo =
            self.kind == RunKind::Demo && self.animation.seconds_since_turn < DEMO_END_SECONDS;
        ViewStatus {
            buttons: controls::get_buttons(attempt.puzzle.rule()).into(),
            is_busy: is_ending_demo || self.is_rewinding || self.awaits_par(attempt),
            input_context: self.hint_warning.input_context(),
            ..ViewStatus::default()
        }
    }

    fn summarize(&self, attempt: &Attempt, cx: &Context) -> RunSummary {
        summary::summarize(attempt, &self.hint_solver, &self.record, &cx.store)
    }

    fn describe(attempt: &Attempt, _: &Store) -> RunInfo {
        let Puzzle { origin, name, slot, map, .. } = &attempt.puzzle;
        let is_local = matches!(origin, Origin::Custom | Origin::Unsaved);
        RunInfo {
            name: name.clone(),
            level_id: slot.clone(),
            url_fragment: is_local.then(|| link::write(map)).flatten(),
            ..RunInfo::default()
        }
    }

    fn open_page(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(pages::GalleryPage::open(name, cx)?))
    }

    fn daily_card(date: Date) -> Option<DailyCard> {
        let puzzle = today::load_puzzle(date);
        let goal = format!("Lead them out in {} moves", puzzle.par?);
        let draw = move |canvas: &mut Canvas, seconds| preview::draw(canvas, &puzzle, canvas.area(), seconds);
        Some(DailyCard { goal, draw: Box::new(draw) })
    }
}

impl MazeView {
    /// The commands of the hint that is shown, in order.
    pub fn hint(&self) -> impl Iterator<Item = Command> {
        self.hint_solver.hint()
    }

    /// The part of the canvas that is available to the map.
    pub fn board_area(&self, attempt: &Attempt, cx: &Context) -> Rect {
        let tile_counts = vec2(attempt.map().width() as f32, attempt.map().height() as f32);
        match self.kind {
            RunKind::Demo => centered(cx.area(), tile_counts * tile_map_renderer::TILE * pictures::DEMO_ZOOM),
            _ => hud::Layout::new(&attempt.puzzle, cx).board,
        }
    }

    pub fn board(&self, attempt: &Attempt, cx: &Context) -> Board {
        self.animation.board(attempt, self.board_area(attempt, cx), cx)
    }

    fn is_interactive(&self) -> bool {
        !matches!(self.kind, RunKind::Demo | RunKind::Playback)
    }

    fn awaits_par(&self, attempt: &Attempt) -> bool {
        attempt.is_over()
            && self.hint_solver.is_finding_par()
            && self.animation.seconds_since_turn < PAR_TIMEOUT_SECONDS
    }
}
