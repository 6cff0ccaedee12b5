//! The input state machine. Each mode maps input to an `Intent`, which becomes a command or another mode.

use super::auto_action::AutoActionRunner;
use super::controls::*;
use super::cursor::{Cursor, Purpose};
use super::field::Field;
use super::intent::Intent;
use super::layout::Layout;
use super::pack::Pack;
use super::panels::Panel;
use super::prompt::Prompt;
use super::prompt_selector::{PromptSelector, describe_aim};
use crate::engine::input::{Action, Actions, Device, Motion, Press};
use crate::engine::sprites::rogue as art;
use crate::engine::*;
use crate::framework::ViewStatus;
use crate::games::rogue::rules::*;
use crate::grid::Point;

/// After the stairs, `ACT` is ignored for this long, so that it does not take them back.
const STAIRS_COOLDOWN_SECONDS: f32 = 1.0;
/// A reward is offered this long after the last command, so that the last hit is visible.
const REWARD_DELAY_SECONDS: f32 = 0.5;

enum Mode {
    /// Directions move the hero.
    Walking {
        hover: Option<Cursor>,
    },
    AutoAction(AutoActionRunner),
    /// Directions move the cursor.
    Targeting(Cursor),
    Panel(Panel),
}

const WALKING: Mode = Mode::Walking { hover: None };

pub struct Controller {
    pub prompt_selector: PromptSelector,
    mode: Mode,
    steering: Steering,
    pad_modifier: PadModifier,
    seconds_since_command: f32,
}

impl Default for Controller {
    fn default() -> Self {
        Self {
            prompt_selector: PromptSelector::default(),
            mode: WALKING,
            steering: Steering::default(),
            pad_modifier: PadModifier::default(),
            seconds_since_command: REWARD_DELAY_SECONDS,
        }
    }
}

impl Controller {
    pub fn has_panel(&self) -> bool {
        matches!(self.mode, Mode::Panel(_))
    }

    pub fn cursor(&self) -> Option<&Cursor> {
        match &self.mode {
            Mode::Walking { hover } => hover.as_ref(),
            Mode::Targeting(cursor) => Some(cursor),
            Mode::AutoAction(_) | Mode::Panel(_) => None,
        }
    }

    /// `input_context` changes with the floor, the gate's warning and each upgrade, so a double press acts once.
    pub fn status(&self, game: &Rogue) -> ViewStatus {
        let detail = if self.has_panel() { game.kits as u32 } else { self.has_warned_of_gate().into() };
        ViewStatus {
            buttons: if self.has_panel() { Vec::new() } else { BUTTONS.into() },
            captures_escape: !matches!(self.mode, Mode::Walking { .. } | Mode::Panel(Panel::Offer(_))),
            input_context: detail.wrapping_mul(TOP_FLOOR as u32).wrapping_add(game.depth as u32),
            ..ViewStatus::default()
        }
    }

    /// `announcement` takes precedence over advice, but not over a warning.
    pub fn choose_prompt(&self, game: &Rogue, announcement: Option<&str>, device: Device) -> Option<Prompt> {
        let urgent = || {
            self.prompt_selector.choose_warning(game).or_else(|| Prompt::new(color::SKY, &[], announcement?))
        };
        match &self.mode {
            Mode::Targeting(cursor) => describe_aim(cursor, device),
            Mode::Walking { .. } => urgent().or_else(|| self.prompt_selector.choose_advice(game, device)),
            Mode::AutoAction(_) | Mode::Panel(_) => urgent(),
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_since_command += seconds;
        self.prompt_selector.advance(seconds);
        self.steering.advance(seconds);
        if let Mode::AutoAction(runner) = &mut self.mode {
            runner.advance(seconds);
        }
    }

    pub fn update(&mut self, field: &mut Field, actions: &Actions, cx: &mut Context) -> Option<Command> {
        let game = field.game;
        let is_reward_due = has_pending_reward(game) && self.seconds_since_command >= REWARD_DELAY_SECONDS;
        if (game.must_choose_chip() || is_reward_due) && !self.has_panel() && !self.steering.is_locked() {
            self.open_panel(Panel::Offer(ui::Grid::default()), cx);
        }
        if !self.has_panel() {
            if cx.input.pointing() && ui::icon_button(cx, Layout::new(cx).zoom_button, art::ZOOM, ZOOM.label)
            {
                return self.perform_action(ZOOM, field, cx);
            }
            if actions.presses.iter().any(is_trigger) {
                cx.input.cancel_debounce();
            }
            // Presses left over from a fight must neither move the hero nor choose the reward.
            if self.steering.is_locked() || has_pending_reward(game) {
                return None;
            }
        }
        let intent = self.read_intent(field, actions, cx)?;
        let command = self.resolve_intent(intent, field, cx)?;
        if enters_gate(game, command) && !self.has_warned_of_gate() {
            self.halt();
            self.reject(CommandError::AtGate, cx);
            return None;
        }
        Some(command)
    }

    pub fn handle_events(&mut self, game: &Rogue, command: Command, events: &[Event], cx: &Context) {
        self.seconds_since_command = 0.0;
        let has_pickup = self.prompt_selector.handle_events(game, events);
        match (&self.mode, events) {
            (_, &[Event::Rejected(error)]) => self.reject(error, cx),
            (Mode::AutoAction(_), _) => {}
            (Mode::Panel(_), _) if keeps_pack_open(game, command) => {}
            _ => self.mode = WALKING,
        }
        if command == Command::Wait && !matches!(self.mode, Mode::AutoAction(_)) {
            cx.sound.play(sounds::rogue::WAIT);
        }
        // An auto-action avoids hazards and stops at a gate by itself, but a held key does not.
        self.steering.is_halted = matches!(command, Command::Step(step) if game.is_hazard(game.hero.position + step))
            || enters_gate(game, command);
        if game.should_stop(events) || has_pending_reward(game) || has_pickup {
            self.halt();
        }
        let is_surprised = events.iter().any(|event| match event {
            Event::ChangedFloor { .. } => game.must_choose_chip(),
            _ => matches!(event, Event::Spotted { first: true, .. } | Event::Announced { .. }),
        });
        if is_surprised || events.iter().any(Event::interrupts_input) {
            self.steering.discard_queued_input(is_surprised);
        }
    }

    /// Stops key repeat and any auto-action.
    pub fn halt(&mut self) {
        self.steering.is_halted = true;
        if let Mode::AutoAction(_) = self.mode {
            self.mode = WALKING;
        }
    }

    fn read_intent(&mut self, field: &mut Field, actions: &Actions, cx: &mut Context) -> Option<Intent> {
        let modifier_action = self.pad_modifier.read_action(actions);
        match &mut self.mode {
            Mode::Panel(panel) => panel.show(field.game, actions, cx),
            Mode::Targeting(cursor) => cursor.update(field, &mut self.steering, actions, cx),
            Mode::AutoAction(runner) if runner.is_interrupted(actions, cx) => {
                self.pad_modifier = PadModifier::default();
                self.halt();
                None
            }
            Mode::AutoAction(_) => self.poll_auto_action(field.game, cx).map(Intent::Apply),
            Mode::Walking { hover } => {
                let tile = cx.input.hover().and_then(|position| field.find_tile(position, cx));
                let tile = tile.filter(|&tile| field.game.floor().is_known(tile));
                if hover.as_ref().map(|cursor| cursor.tile) != tile {
                    *hover = tile.map(|tile| Cursor::new(Purpose::Hover, tile, field));
                }
                modifier_action.map(Intent::Perform).or_else(|| self.read_walking_intent(field, actions, cx))
            }
        }
    }

    fn read_walking_intent(
        &mut self,
        field: &mut Field,
        actions: &Actions,
        cx: &mut Context,
    ) -> Option<Intent> {
        if let Some(step) = self.steering.read_step(actions, cx) {
            return Some(Intent::Apply(Command::Step(step)));
        }
        if let Some(press) = actions.presses.iter().find(|press| !press.repeat) {
            return Some(Intent::Perform(press.action));
        }
        for gesture in &actions.gestures {
            match gesture.motion {
                Motion::Tap => return field.map_tap(gesture.position, cx),
                Motion::Examine => return field.find_tile(gesture.position, cx).map(Intent::Examine),
                Motion::Wheel(notches) => field.camera.zoom_by_wheel(notches, cx),
                _ => {}
            }
        }
        None
    }

    /// A panel stays open on `Intent::Apply`, so that it can show the error if the rules reject the command.
    fn resolve_intent(&mut self, intent: Intent, field: &mut Field, cx: &mut Context) -> Option<Command> {
        if let Mode::Targeting(_) = self.mode {
            self.mode = WALKING;
        }
        match intent {
            Intent::Apply(command) => return Some(command),
            Intent::Perform(action) => return self.perform_action(action, field, cx),
            Intent::GoTo(tile) => return self.go_to(tile, field.game, cx),
            Intent::Examine(tile) => self.start_examining(tile, field, cx),
            Intent::Aim(kind) => self.start_aiming(kind, field, cx),
            Intent::Cancel => {
                self.mode = WALKING;
                self.halt();
                cx.sound.play(sounds::ui::BACK);
            }
        }
        None
    }

    fn perform_action(&mut self, action: Action, field: &mut Field, cx: &mut Context) -> Option<Command> {
        let game = field.game;
        match action {
            WAIT => return Some(Command::Wait),
            ACT => return self.interact_or_wait(game),
            REST => return self.start_auto_action(AutoAction::Rest, game, cx),
            EXPLORE => return self.start_auto_action(AutoAction::Explore, game, cx),
            STAIRS => return self.start_auto_action(AutoAction::Stairs, game, cx),
            FIRE => match game.loaded_weapon() {
                Ok(weapon) => self.start_aiming(weapon.kind, field, cx),
                Err(error) => self.reject(error, cx),
            },
            THROW => match game.default_throwable() {
                Some(kind) => self.start_aiming(kind, field, cx),
                None => self.reject(CommandError::NotThrowable, cx),
            },
            EXAMINE => {
                let tile = field.list_examinable_tiles().first().copied().unwrap_or(game.hero.position);
                self.start_examining(tile, field, cx);
            }
            PACK => {
                let pack = Pack::open(game, self.prompt_selector.take_suggested_item(game));
                self.open_panel(Panel::Pack(pack), cx);
            }
            LOG => self.open_panel(Panel::Log { scroll_lines: 0.0 }, cx),
            ZOOM => field.camera.cycle_zoom(cx),
            _ => {}
        }
        None
    }

    fn interact_or_wait(&self, game: &Rogue) -> Option<Command> {
        if self.prompt_selector.has_just_climbed && self.seconds_since_command < STAIRS_COOLDOWN_SECONDS {
            return None;
        }
        let (floor, tile) = (game.floor(), game.hero.position);
        let can_interact = floor.tile(tile).is_stairs() || floor.loot_at(tile).is_some();
        Some(if can_interact { Command::Interact } else { Command::Wait })
    }

    /// A finger is wider than a tile, so an unreachable `tile` is replaced by a reachable neighbor.
    fn go_to(&mut self, tile: Point, game: &Rogue, cx: &Context) -> Option<Command> {
        match distance(game.hero.position, tile) {
            0 => self.interact_or_wait(game),
            1 => Some(Command::Step(tile - game.hero.position)),
            _ => {
                let mut candidates = [tile].into_iter().chain(STEPS.map(|step| tile + step));
                let destination = candidates.find(|&candidate| game.find_route(candidate).is_some());
                self.start_auto_action(AutoAction::Travel(destination.unwrap_or(tile)), game, cx)
            }
        }
    }

    fn start_auto_action(&mut self, action: AutoAction, game: &Rogue, cx: &Context) -> Option<Command> {
        self.mode = Mode::AutoAction(AutoActionRunner::new(action));
        self.poll_auto_action(game, cx)
    }

    fn poll_auto_action(&mut self, game: &Rogue, cx: &Context) -> Option<Command> {
        let Mode::AutoAction(runner) = &mut self.mode else { return None };
        let result = runner.poll_command(game)?;
        if let Err(error) = result {
            self.mode = WALKING;
            if error != CommandError::Arrived {
                self.prompt_selector.show_error(error);
                cx.sound.play(sounds::rogue::HALT);
            }
        }
        result.ok()
    }

    fn start_examining(&mut self, tile: Point, field: &Field, cx: &Context) {
        self.mode = Mode::Targeting(Cursor::new(Purpose::Examine, tile, field));
        self.prompt_selector.has_examined = true;
        cx.sound.play(sounds::ui::MOVE);
    }

    fn start_aiming(&mut self, kind: ItemKind, field: &Field, cx: &Context) {
        self.steering.is_halted |= self.has_panel();
        self.mode = Mode::Targeting(Cursor::for_aiming(kind, field));
        cx.sound.play(sounds::rogue::AIM);
    }

    fn open_panel(&mut self, panel: Panel, cx: &Context) {
        self.mode = Mode::Panel(panel);
        cx.sound.play(sounds::rogue::OPEN);
    }

    fn reject(&mut self, error: CommandError, cx: &Context) {
        match &mut self.mode {
            Mode::Panel(Panel::Pack(pack)) => pack.show_error(error),
            _ => self.prompt_selector.show_error(error),
        }
        cx.sound.play(sounds::rogue::REFUSE);
    }

    fn has_warned_of_gate(&self) -> bool {
        self.prompt_selector.error == Some(CommandError::AtGate)
    }
}

fn has_pending_reward(game: &Rogue) -> bool {
    !game.offered_rewards().is_empty() && !game.is_threatened()
}

fn enters_gate(game: &Rogue, command: Command) -> bool {
    let Command::Step(step) = command else { return false };
    game.floor().tile(game.hero.position + step) == Tile::Gate && !game.is_in_arena()
}

/// An upgrade is usually followed by another, or by equipping the item.
fn keeps_pack_open(game: &Rogue, command: Command) -> bool {
    matches!(command, Command::Upgrade(_)) && !game.is_threatened() && game.hero.effects.is_empty()
}

/// A physical `FIRE` or `THROW` button is pressed twice on purpose, to aim and to confirm. A double tap is not.
fn is_trigger(press: &Press) -> bool {
    matches!(press.action, FIRE | THROW) && press.button.is_some()
}
