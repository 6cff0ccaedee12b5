//! Dot on screen: presses become commands, and events become animations and sounds.

mod board;
pub mod color_transition;
pub(super) mod controls;
mod dot_animation;
mod drawing;
mod ending;
mod hint;
mod hud;
mod input_mapper;
mod layout;
mod particles;
pub(super) mod pictures;
mod room_select;
mod summary;
mod tile_layer;

pub use layout::Layout;
pub(super) use room_select::ROOMS_PAGE;

use super::descriptor::{DESCRIPTOR, ILLUSTRATIONS};
use super::levels::{levels, parse_daily_id, puzzles};
use super::rules::{Attempt, AttemptCommand, Command, Event, Level};
use super::saves::{BESTS_KEY, Bests, remove_old_daily_attempts};
use super::today;
use crate::date::{self, Date};
use crate::engine::input::{Actions, HINT, RESTART, UNDO};
use crate::engine::*;
use crate::framework::*;
use crate::run_config::{DEMO, LEVEL_BY_ID, TODAY};
use crate::store::Store;
use board::Board;
use ending::{ENDING_PAGE, Ending};
use hint::Hints;
use input_mapper::InputMapper;
use layout::Placement;
use room_select::RoomSelect;

/// The mode in a friend's link to a room. Its seed is the room's slug.
const ROOM_MODE: &str = "room";
/// The title animation's height on the canvas, from the top.
const TITLE_ANIMATION_Y_FRACTION: f32 = 0.8;
/// In semitones, for each color. Together they form a major chord.
const PITCHES: [i32; 4] = [0, 4, 7, 12];

pub struct DotView {
    board: Board,
    hints: Hints,
    hint_warning: HintWarning,
    input: InputMapper,
    rival_label: Option<String>,
    /// The title shows an animation instead of the room.
    is_demo: bool,
}

impl View for DotView {
    type Rules = Attempt;
    const DESCRIPTOR: &'static GameDescriptor = &DESCRIPTOR;
    const ILLUSTRATIONS: Illustrations = ILLUSTRATIONS;

    fn start(config: &RunConfig, cx: &Context) -> Option<Attempt> {
        let level = match config.mode.as_str() {
            TODAY => today::room(config.date()?),
            LEVEL_BY_ID | ROOM_MODE => find_level(&config.seed)?,
            DEMO => levels()[0].clone(),
            // The title's Start. A seed that is a date selects that day's room, and any other is ignored.
            "" if config.attempt.is_some() => match date::parse(&config.seed) {
                Some(date) => today::room(date),
                None => Bests::load(&cx.store).find_first_unfinished().unwrap_or(&puzzles()[0]).clone(),
            },
            _ => return None,
        };
        Some(Attempt::new(level))
    }

    fn new(state: &Attempt, _: &RunConfig, kind: &RunKind, cx: &Context) -> Self {
        Self {
            board: Board::new(state, Layout::new(&state.level.room, cx).placement),
            hints: Hints::default(),
            hint_warning: HintWarning::new(kind),
            input: InputMapper::default(),
            rival_label: kind.rival_label(),
            is_demo: *kind == RunKind::Demo,
        }
    }

    fn update(&mut self, state: &Attempt, actions: &Actions, cx: &mut Context) -> Vec<Request<Self>> {
        if actions.presses.iter().any(|press| press.action == HINT && !press.repeat)
            && (state.used_hint || self.hint_warning.allow_hint(cx))
        {
            self.hints.is_requested = true;
            self.board.failed_move = None;
            cx.sound.play(sounds::dot::HINT);
        }
        self.hints.advance_search(state);
        // A report of a dead end is free, since it also appears without a request.
        let takes_hint =
            !state.used_hint && !self.hints.commands().is_empty() && !state.level.is_playground();
        let commands = self.input.map_actions(actions, &self.board, &Layout::new(&state.level.room, cx));
        takes_hint
            .then_some(AttemptCommand::TakeHint)
            .into_iter()
            .chain(commands)
            .map(Request::Step)
            .collect()
    }

    fn handle_events(&mut self, state: &Attempt, command: AttemptCommand, events: &[Event], cx: &Context) {
        if let AttemptCommand::Play(Command::Move(direction)) = command {
            self.board.set_facing(direction);
        }
        if !events.iter().all(Event::is_rejection) {
            self.hints.apply_command(command, state);
            self.board.failed_move = None;
        }
        for (index, &event) in events.iter().enumerate() {
            match event {
                Event::Blocked(_) if self.input.is_repeat => continue,
                Event::HitThorn(_) => self.input.is_locked = true,
                _ => {}
            }
            self.board.apply_event(event, &state.position);
            // Twins that do the same thing make one sound.
            let is_same_kind = |other| std::mem::discriminant(other) == std::mem::discriminant(&event);
            if !events[..index].iter().any(is_same_kind) {
                play_sound(event, PITCHES[state.position.background as usize], cx);
            }
        }
    }

    fn record(&mut self, state: &Attempt, events: &[Event], cx: &mut Context) {
        if state.level.date().is_some() && state.undo_count() <= 1 {
            remove_old_daily_attempts(&state.level, &mut cx.store);
        }
        if state.is_over() && !events.is_empty() {
            let mut bests = Bests::load(&cx.store);
            bests.add(&state.level.id, state.position.switches, state.used_hint);
            cx.store.save(BESTS_KEY, &bests);
        }
    }

    fn animate(&mut self, state: &Attempt, seconds: f32, cx: &Context) {
        self.hints.idle_seconds += seconds;
        self.board.set_placement(state, Layout::new(&state.level.room, cx).placement);
        self.board.animate(seconds, &state.position, cx.reduced_motion());
    }

    fn draw(&self, state: &Attempt, canvas: &mut Canvas, cx: &Context) {
        if self.is_demo {
            let center = (canvas.size * vec2(0.5, TITLE_ANIMATION_Y_FRACTION)).floor();
            return pictures::draw_title_animation(canvas, center, self.board.seconds, cx.reduced_motion());
        }
        let message_area = column(Layout::new(&state.level.room, cx).message, MIN_CANVAS_SIZE.x);
        self.board.draw(canvas, state, self.board.placement.bounds().combine_with(message_area));
    }

    fn draw_hud(&self, state: &Attempt, canvas: &mut Canvas, cx: &Context) {
        hud::draw(canvas, self, state, cx);
    }

    fn status(&self, _: &Attempt) -> ViewStatus {
        ViewStatus {
            buttons: vec![
                (UNDO, sprites::ui::UNDO),
                (HINT, sprites::ui::HINT),
                (RESTART, sprites::ui::RESTART),
            ],
            input_context: self.hint_warning.input_context(),
            ..ViewStatus::default()
        }
    }

    fn summarize(&self, state: &Attempt, cx: &Context) -> RunSummary {
        summary::summarize(state, &Bests::load(&cx.store))
    }

    fn describe(Attempt { level, .. }: &Attempt, store: &Store) -> RunInfo {
        let bests = Bests::load(store);
        RunInfo {
            name: level.title(),
            caption: level.date().map_or(level.name().into(), |date| date.to_string()),
            level_id: Some(level.slug()),
            is_mastered: bests.is_mastered(level) && bests.find_first_unfinished().is_some(),
            ..RunInfo::default()
        }
    }

    fn open_page(name: &str, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match name {
            ROOMS_PAGE => Some(Box::new(RoomSelect::new(cx))),
            ENDING_PAGE => Some(Box::new(Ending::new(cx))),
            _ => None,
        }
    }

    fn daily_card(date: Date) -> Option<DailyCard> {
        let state = Attempt::new(today::room(date));
        let goal = format!("Get out in {}", summary::format_switches(state.level.par));
        let draw = move |canvas: &mut Canvas, seconds: f32| {
            let mut board = Board::new(&state, Placement::fit(&state.level.room, canvas.area(), false, 1.0));
            board.animate(seconds + dot_animation::APPEAR_SECONDS, &state.position, true);
            board.draw(canvas, &state, canvas.area());
        };
        Some(DailyCard { goal, draw: Box::new(draw) })
    }
}

fn find_level(slug: &str) -> Option<Level> {
    let find_listed = || levels().iter().find(|level| level.slug() == slug).cloned();
    parse_daily_id(slug).map(today::room).or_else(find_listed)
}

fn play_sound(event: Event, pitch: i32, cx: &Context) {
    match event {
        Event::Moved { .. } => cx.sound.play_pitched(sounds::dot::STEP, pitch),
        Event::Switched => cx.sound.play_pitched(sounds::dot::SWITCH, pitch),
        Event::Pushed(_) => cx.sound.play(sounds::dot::PUSH),
        Event::Blocked(_) => cx.sound.play(sounds::dot::BUMP),
        Event::SwitchRejected(_) => cx.sound.play(sounds::dot::REFUSE),
        Event::HitThorn(_) => cx.sound.play(sounds::dot::POP),
        Event::Exited(_) => cx.sound.play(sounds::dot::DOOR),
        Event::Undone => cx.sound.play(sounds::dot::UNDO),
        Event::Restarted => cx.sound.play(sounds::dot::ENTER),
    }
}
