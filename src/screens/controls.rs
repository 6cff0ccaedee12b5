//! Remapping each game's keys and buttons. Menus and pausing keep theirs.

use crate::engine::color::{ACCENT, PINK, SILVER};
use crate::engine::input::{Action, Device, PAUSE_BUTTONS, bindings};
use crate::engine::options::Remap;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{self, MARGIN, Menu, Row};
use crate::engine::*;
use crate::framework::{GameDescriptor, GameId};
use crate::games::GAMES;
use crate::route::Transition;

/// A pointer has no key to cancel with, so the capture of a button times out.
const CAPTURE_TIMEOUT_SECONDS: f32 = 5.0;
const FOOTER_HEIGHT: f32 = MARGIN + LINE_HEIGHT;

type Bindings = [(Button, Action)];

enum Item {
    Game,
    Action(Action),
    Reset,
}

pub struct ControlsScreen {
    /// An index into `GAMES`.
    game_index: usize,
    menu: Menu,
    /// The action that gets the next button.
    capturing_action: Option<Action>,
    capture_seconds: f32,
}

impl ControlsScreen {
    pub fn new(game: Option<GameId>) -> Self {
        let game_index = GAMES.iter().position(|entry| Some(entry.descriptor.id) == game).unwrap_or(0);
        Self { game_index, menu: Menu::default(), capturing_action: None, capture_seconds: 0.0 }
    }

    fn descriptor(&self) -> &'static GameDescriptor {
        GAMES[self.game_index].descriptor
    }

    /// Takes all input until a button is pressed.
    fn capture_button(&mut self, action: Action, bound: &Bindings, cx: &mut Context) {
        let pressed =
            cx.input.presses.iter().find(|press| !press.repeat).map(|press| press.binding_for(action));
        let is_cancelled =
            self.capture_seconds > CAPTURE_TIMEOUT_SECONDS || cx.input.tapped(cx.area()).is_some();
        match pressed {
            Some(button) if PAUSE_BUTTONS.contains(&button) || button == Button::F11 => {
                cx.sound.play(sounds::ui::BACK);
            }
            Some(button) => {
                cx.input.is_key_claimed = true;
                self.remap(action, button, bound, cx);
            }
            None => {}
        }
        if pressed.is_some() || is_cancelled {
            self.capturing_action = None;
        }
        cx.input.consume();
    }

    /// A key replaces the action's keys and leaves its pad buttons, and the other way round.
    fn remap(&self, action: Action, new: Button, bound: &Bindings, cx: &mut Context) {
        let kept = list_buttons(action, bound).filter(|old| old.is_on_pad() != new.is_on_pad());
        let buttons = kept.chain([new]).map(|button| button.id().into()).collect();
        let remap = Remap { game: self.descriptor().id.as_str().into(), action: action.id.into(), buttons };
        cx.update_options(&|options| {
            options.remaps.retain(|old| old.game != remap.game || old.action != remap.action);
            options.remaps.push(remap.clone());
        });
        cx.sound.play(sounds::ui::SELECT);
    }

    fn build_action_row(&self, action: Action, bound: &Bindings, cx: &Context) -> Row {
        if self.capturing_action == Some(action) {
            return Row::detail(action.label, "Press a button…").color(ACCENT);
        }
        let on_pad = cx.input.device == Device::Pad;
        let buttons = list_buttons(action, bound).filter(|button| button.is_on_pad() == on_pad);
        let names = buttons.map(|button| cx.input.button_label(button)).collect::<Vec<_>>().join("  ");
        match describe_conflict(action, bound, cx) {
            Some(_) => Row::detail(format!("{} !", action.label), names).color(PINK),
            None => Row::detail(action.label, names),
        }
    }

    /// Names a button that means two things, that of the focused row first.
    fn draw_footer(&self, bound: &Bindings, area: Rect, cx: &mut Context) {
        let actions = self.descriptor().all_controls().into_iter().map(|(action, _)| action);
        let focused = self.menu.grid.focus.checked_sub(1).and_then(|row| actions.clone().nth(row));
        let mut footer = Rect { y: self.menu.grid.bounds().bottom(), h: FOOTER_HEIGHT, ..area };
        footer.cut_top(MARGIN);
        match focused.into_iter().chain(actions).find_map(|action| describe_conflict(action, bound, cx)) {
            Some(message) => cx.ui.draw_label(&message, footer, style(PINK).centered()),
            None => {
                cx.ui.draw_label("Menus and pausing keep their buttons.", footer, style(SILVER).centered())
            }
        }
    }
}

fn list_buttons(action: Action, bound: &Bindings) -> impl Iterator<Item = Button> {
    bound.iter().filter(move |(_, owner)| *owner == action).map(|&(button, _)| button)
}

/// Says which button `action` shares with another.
fn describe_conflict(action: Action, bound: &Bindings, cx: &Context) -> Option<String> {
    let is_shared =
        |&&(button, other): &&(Button, Action)| other != action && bound.contains(&(button, action));
    let (button, other) = bound.iter().find(is_shared)?;
    Some(format!("{} is both {} and {}.", cx.input.button_label(*button), action.label, other.label))
}

impl Screen for ControlsScreen {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let descriptor = self.descriptor();
        let bound = bindings(descriptor.id.as_str(), &descriptor.all_controls(), &cx.options.remaps);
        // Keys are read and named as they will be in that game.
        cx.input.bindings.clone_from(&bound);
        if let Some(action) = self.capturing_action {
            self.capture_button(action, &bound, cx);
        }
        let mut rows = vec![(Item::Game, Row::choice("Game", descriptor.id.name()))];
        for (action, _) in descriptor.all_controls() {
            rows.push((Item::Action(action), self.build_action_row(action, &bound, cx)));
        }
        rows.push((Item::Reset, Row::button("Reset to defaults")));

        let mut area = ui::heading(cx, "Controls");
        area.cut_bottom(FOOTER_HEIGHT);
        let activated = self.menu.show(cx, area, rows);
        self.draw_footer(&bound, area, cx);
        match activated {
            Some((Item::Game, steps)) => {
                self.game_index = (self.game_index as i32 + steps).rem_euclid(GAMES.len() as i32) as usize;
            }
            Some((Item::Action(action), _)) => {
                self.capturing_action = Some(action);
                self.capture_seconds = 0.0;
            }
            Some((Item::Reset, _)) => {
                cx.update_options(&|options| {
                    options.remaps.retain(|remap| remap.game != descriptor.id.as_str())
                });
            }
            None => {}
        }
        if ui::back_button(cx) { Transition::Pop } else { Transition::None }
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) {
        self.capture_seconds += seconds;
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _: bool) {
        ui::draw_scrim(canvas);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
