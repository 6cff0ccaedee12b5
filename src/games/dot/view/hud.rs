//! The room's name and count above it, the four colors beside it, and the hint on top of it.

use super::DotView;
use super::board::{Board, FailedMove};
use super::controls::COLORS;
use super::drawing::{TILE, draw_merged_rects, get_emblem, get_palette};
use super::hint::Search;
use super::layout::Layout;
use crate::engine::color::*;
use crate::engine::input::{DOWN, HINT, LEFT, RESTART, RIGHT, UNDO, UP};
use crate::engine::text::{LINE_HEIGHT, text_width, wrap};
use crate::engine::ui::MARGIN;
use crate::engine::*;
use crate::framework::{RIVAL_COLOR, pause_button};
use crate::games::dot::rules::{Attempt, Color as Hue, Command, Event};

/// The width of the ring round the chosen color.
const RING_WIDTH: f32 = 2.0;
const KEYCAP_HEIGHT: f32 = 13.0;
const KEYCAP_GAP: f32 = 4.0;
const HINT_ICON_WIDTH: f32 = 16.0;
/// How far from the dot's center the hint's arrow stands, in tiles.
const ARROW_DISTANCE: f32 = 0.62;
const BADGE_SIDE: f32 = 12.0;
const BADGE_OFFSET: Vec2 = vec2(8.0, -8.0);
const PULSE_RATE: f32 = 6.0;

pub fn draw(canvas: &mut Canvas, view: &DotView, state: &Attempt, cx: &Context) {
    let layout = Layout::new(&state.level.room, cx);
    view.board.draw_zoomed(canvas, |canvas| draw_hint(canvas, &view.board, state, view.hints.commands()));
    draw_heading(canvas, state, view.rival_label.as_deref(), layout.heading, cx);
    let message = format_message(view, state, cx);
    let area = column(layout.message, layout.message.w - MARGIN);
    let height = wrap(&message, area.w).len() as f32 * LINE_HEIGHT;
    let ink = get_palette(view.board.transition.get_hue_at(area.center())).ink;
    let top = (area.h - height + MARGIN) / 2.0;
    canvas.draw_paragraph(&message, below(area, top), style(ink).plain().centered());
    for hue in Hue::ALL {
        draw_color_button(canvas, state, hue, &layout, cx);
    }
    if let Some(strip) = layout.key_hints {
        draw_key_hints(canvas, state, strip, cx);
    }
}

fn draw_heading(canvas: &mut Canvas, state: &Attempt, rival: Option<&str>, bar: Rect, cx: &Context) {
    let Attempt { level, position, .. } = state;
    canvas.fill_rect(bar, NIGHT);
    let mut area = bar;
    area.cut_left(MARGIN);
    area.cut_right(bar.right() - pause_button(cx).x + MARGIN);
    let name = level.title();
    let count = if level.is_playground() {
        String::new()
    } else {
        format!("Switches {} · Par {}", position.switches, level.par)
    };
    if state.used_hint {
        canvas.draw_sprite_centered(sprites::ui::HINT, area.cut_right(HINT_ICON_WIDTH).center());
    }
    let count_style = style(if position.switches > level.par { SILVER } else { YELLOW });
    let mut lower = centered(area, vec2(area.w, LINE_HEIGHT * 2.0));
    let upper = lower.cut_top(LINE_HEIGHT);
    let counts_width = text_width(&count).max(rival.map_or(0.0, text_width));
    if text_width(&name) * 2.0 + MARGIN + counts_width <= area.w {
        canvas.draw_label(&name, area, style(WHITE).scale(2.0));
        canvas.draw_label(rival.unwrap_or_default(), upper, style(RIVAL_COLOR).right());
        canvas.draw_label(&count, if rival.is_some() { lower } else { area }, count_style.right());
    } else {
        // If only one fits, the rival's result takes priority over the name.
        let (text, color) = rival.map_or((name.as_str(), WHITE), |rival| (rival, RIVAL_COLOR));
        canvas.draw_label(text, upper, style(color));
        canvas.draw_label(&count, lower, count_style);
    }
}

fn format_message(view: &DotView, state: &Attempt, cx: &Context) -> String {
    let message = match (view.board.failed_move, &view.hints.search) {
        (_, Search::DeadEnd) => "There is no way out from here. Undo, or restart.",
        (Some(FailedMove::HitThorn), _) => "A thorn popped you back to the start. Undo returns you.",
        (Some(FailedMove::DotOverlaps), _) => "You stand where something would come back. Step off first.",
        (Some(FailedMove::BlockOverlaps), _) => "That block would be inside something solid.",
        (None, Search::Solved(solution)) if let Some(&next) = view.hints.commands().first() => {
            return format_hint(next, solution.switches, state.level.par);
        }
        _ if view.hints.is_requested => "Thinking…",
        _ if is_introduction(state) && cx.input.pointing() => {
            return format!("{} Drag to move.", state.level.caption());
        }
        _ => state.level.caption(),
    };
    message.into()
}

/// The playground and room 1 explain how to move.
fn is_introduction(state: &Attempt) -> bool {
    matches!(state.level.number(), Some(0 | 1))
}

fn format_hint(next: Command, total: u32, par: u32) -> String {
    let step = match next {
        Command::Switch(hue) => format!("Switch to {}.", COLORS[hue as usize].label.to_lowercase()),
        _ => "Follow the arrow.".into(),
    };
    if total > par { format!("{step} The best from here is {total}.") } else { step }
}

/// Applies `commands` to a copy of the position, and marks the path.
fn draw_hint(canvas: &mut Canvas, board: &Board, state: &Attempt, commands: &[Command]) {
    let placement = &board.placement;
    let mut position = state.position.clone();
    let mut arrows = Vec::new();
    for (index, &command) in commands.iter().enumerate() {
        for event in position.step(&state.level.room, command) {
            match event {
                Event::Moved { from, to } if index == 0 => arrows.push((from, placement.rotate(to - from))),
                Event::Moved { to, .. } if state.position.dots().any(|dot| dot == to) => {}
                Event::Moved { to, .. } => {
                    canvas.draw_sprite_centered(sprites::dot::CRUMB, placement.get_center(to))
                }
                Event::Switched => {
                    draw_badge(canvas, position.background, placement.get_center(position.dot))
                }
                _ => {}
            }
        }
        // What comes after a switch is shown once that switch is made.
        if matches!(command, Command::Switch(_)) {
            break;
        }
    }
    let pulse = if board.transition.reduced_motion { 0.0 } else { (board.seconds * PULSE_RATE).sin() };
    for (from, direction) in arrows {
        let center = placement.get_center(from) + direction * (TILE * ARROW_DISTANCE + pulse);
        canvas.draw_sprite_centered(sprites::dot::ARROW.rotate(direction.to_angle()), center);
    }
}

/// Says which color to switch to, in the corner of the tile where that is done.
fn draw_badge(canvas: &mut Canvas, hue: Hue, tile: Vec2) {
    let badge = centered(Rect::default(), Vec2::splat(BADGE_SIDE)).offset(tile + BADGE_OFFSET);
    canvas.fill_rounded_rect(inset(badge, -1.0), INK);
    canvas.fill_rounded_rect(badge, ACCENT);
    canvas.fill_rounded_rect(inset(badge, 1.0), get_palette(hue).flat);
    canvas.draw_sprite_centered(get_emblem(hue), badge.center());
}

fn draw_color_button(canvas: &mut Canvas, state: &Attempt, hue: Hue, layout: &Layout, cx: &Context) {
    let action = COLORS[hue as usize];
    let face = layout.colors[hue as usize];
    canvas
        .push_node(Node::new(Role::Button, action.label, face).with_focus(hue == state.position.background));
    if hue == state.position.background {
        canvas.fill_rounded_rect(inset(face, -RING_WIDTH - 1.0), INK);
        canvas.fill_rounded_rect(inset(face, -RING_WIDTH), ACCENT);
    }
    draw_merged_rects(canvas, &[(face, 1.0)], get_palette(hue));
    canvas.draw_sprite_centered(get_emblem(hue).scale(2.0), face.center() - Vec2::Y * RING_WIDTH);
    if !state.position.allows_background(&state.level.room, hue) {
        canvas.fill_rounded_rect(face, INK.alpha(0.55));
    }
    if let Some(key) = cx.input.label(action).filter(|_| layout.key_hints.is_some()) {
        let size = vec2(ui::cap_width(key), KEYCAP_HEIGHT);
        let away = if layout.is_upright { Vec2::Y } else { Vec2::X };
        let cap = centered(face, size).offset((away * ((face.size() + size) / 2.0 + KEYCAP_GAP)).floor());
        canvas.without_nodes(|canvas| _ = ui::draw_keycap(canvas, &cx.input, key, cap.point()));
    }
}

fn draw_key_hints(canvas: &mut Canvas, state: &Attempt, strip: Rect, cx: &Context) {
    let hints: &[ui::KeyHint] = if is_introduction(state) {
        &[(&[UP, LEFT, DOWN, RIGHT], "Move"), (&COLORS, "Colour")]
    } else {
        &[(&[UNDO], "Undo"), (&[RESTART], "Restart"), (&[HINT], "Hint")]
    };
    canvas.fill_rect(strip, NIGHT);
    let unused_height = strip.h - ui::hints_height(&cx.input, hints, strip.w);
    ui::draw_hints(canvas, &cx.input, hints, below(strip, unused_height / 2.0 + RING_WIDTH));
}
