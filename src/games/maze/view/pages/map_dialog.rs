//! Removing, renaming, editing and sharing one of My maps.

use super::card::{Card, CardKind};
use crate::ber::link;

use crate::engine::input::{Device, Motion};
use crate::engine::ui::{self, Grid, Keyboard, Menu, TextEntry};
use crate::engine::*;
use crate::games::maze::rules::MAX_NAME_CHARS;
use crate::games::maze::saves::{Records, my_maps, packs};
use crate::platform;
use crate::route::{Route, Transition};

/// In pixels, so that a long name takes only one line.
const MAX_NAME_WIDTH: f32 = 180.0;

pub enum MapDialog {
    Menu(Menu),
    ConfirmRemoval(Menu),
    Rename(Keyboard),
}

enum MenuItem {
    Close,
    Remove,
    Rename,
    Edit,
    Share,
}

impl MapDialog {
    pub fn format_prompt(cx: &Context) -> String {
        let input_name = match cx.input.device {
            Device::Keyboard => cx.input.button_label(Button::X),
            Device::Mouse => "Right click",
            Device::Touch => "Long press",
            Device::Pad => "X",
        };
        format!("{input_name} to share, rename or remove")
    }

    /// Also moves the focus of `grid` to the card that was pointed at.
    pub fn open_if_requested(grid: &mut Grid, cx: &mut Context) -> Option<Self> {
        let examined = cx.input.pointers.gestures.iter().find(|gesture| gesture.motion == Motion::Examine);
        let pointed =
            examined.and_then(|gesture| grid.cells().find(|(_, cell)| cell.contains(gesture.position)));
        let pressed =
            [Button::Delete, Button::X, Button::PadX].into_iter().any(|button| cx.input.pressed(button));
        grid.focus = pointed.map(|(index, _)| index).or(pressed.then_some(grid.focus))?;

        let dialog = if cx.input.pressed(Button::Delete) { Self::ConfirmRemoval } else { Self::Menu };
        Some(dialog(Menu::default()))
    }

    /// Returns None while the dialog stays open.
    pub fn show(&mut self, slot: &str, card: &Card, cx: &mut Context) -> Option<Transition> {
        match self {
            Self::Menu(menu) => match show_menu(menu, card, cx)? {
                MenuItem::Close => {}
                MenuItem::Remove => {
                    *self = Self::ConfirmRemoval(Menu::default());
                    return None;
                }
                MenuItem::Rename => {
                    *self = Self::Rename(Keyboard::new(&card.name, MAX_NAME_CHARS));
                    return None;
                }
                MenuItem::Edit => {
                    let puzzle = card.load_puzzle(&cx.store);
                    return Some(puzzle.map_or(Transition::None, |puzzle| {
                        Transition::Push(Route::edit_map(&puzzle.name, &puzzle.map))
                    }));
                }
                MenuItem::Share if packs::is_pack(slot) => share_pack(slot, cx),
                MenuItem::Share => {
                    share_link(card.load_puzzle(&cx.store).and_then(|puzzle| link::write(&puzzle.map)), cx)
                }
            },
            Self::ConfirmRemoval(menu) => match confirm_removal(menu, card, cx)? {
                true if packs::is_pack(slot) => packs::remove(slot, &mut cx.store),
                true => my_maps::remove(slot, &mut cx.store),
                false => {}
            },
            Self::Rename(keyboard) => match keyboard.show(cx, "Rename") {
                TextEntry::Busy => return None,
                TextEntry::Done(name) if !name.is_empty() => {
                    Records::rename(my_maps::map_id(slot), &name, &mut cx.store)
                }
                TextEntry::Done(_) | TextEntry::Cancelled => {}
            },
        }
        Some(Transition::None)
    }
}

fn show_menu(menu: &mut Menu, card: &Card, cx: &mut Context) -> Option<MenuItem> {
    let mut items = vec![(MenuItem::Share, "Share a link")];
    if card.kind != CardKind::BuiltIn {
        items.push((MenuItem::Rename, "Rename"));
    }
    if !matches!(card.kind, CardKind::Pack { .. }) {
        items.push((MenuItem::Edit, "Edit a copy"));
    }
    items.push((MenuItem::Remove, "Remove"));
    let item = ui::choice_dialog(cx, menu, &text::truncate_to_width(&card.name, MAX_NAME_WIDTH), items);
    if ui::back_button(cx) { Some(MenuItem::Close) } else { item }
}

fn confirm_removal(menu: &mut Menu, card: &Card, cx: &mut Context) -> Option<bool> {
    let warning = match card.kind {
        CardKind::Pack { .. } => "Removing it takes the maps that it added.",
        _ if card.is_unfinished => "Removing it takes its unfinished dive too.",
        _ => "Once removed, it needs its file or link again.",
    };
    let question = format!("{}\n{warning}", text::truncate_to_width(&card.name, MAX_NAME_WIDTH));
    ui::confirm_dialog(cx, menu, &question, "Keep it", "Remove it")
}

pub fn share_pack(slot: &str, cx: &mut Context) {
    if packs::list_map_ids(slot, &cx.store).is_empty() {
        return cx.notify("This pack has no maps to share.");
    }
    share_link(packs::load(slot, &cx.store).and_then(|pack| link::write_pack(&pack)), cx);
}

fn share_link(fragment: Option<String>, cx: &mut Context) {
    match fragment {
        Some(fragment) => cx.share(platform::link(&fragment)),
        None => cx.notify("That is too large for a link. Share the files instead."),
    }
}
