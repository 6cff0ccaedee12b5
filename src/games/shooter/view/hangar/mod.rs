//! The page for choosing a ship and for practice. Under the ships, each sector has a row.

mod cards;

use super::messages;
use crate::engine::color::*;
use crate::engine::text::LINE_HEIGHT;
use crate::engine::ui::{self, Grid};
use crate::engine::*;
use crate::framework::{Awards, GameId};
use crate::games::shooter::descriptor::DESCRIPTOR;
use crate::games::shooter::modes::Practice;
use crate::games::shooter::rules::Difficulty;
use crate::games::shooter::rules::waves::SECTOR_COUNT;
use crate::games::shooter::rules::weapons::ShipKind;
use crate::games::shooter::saves::{Record, awards};
use crate::route::{Route, RunStart, Transition};

pub const HANGAR_PAGE: &str = "hangar";
pub const HANGAR_TITLE: &str = "Ships and practice";
/// A sector, its mid-boss, and its guardian's three phases.
const COLUMNS: f32 = 5.0;
const ROWS: f32 = 1.0 + SECTOR_COUNT as f32;
const MAX_CELL_SIZE: Vec2 = vec2(120.0, 84.0);
const CARD_GAP: f32 = 1.0;
const CAPTION_HEIGHT: f32 = 32.0;
const CAPTION_GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Card {
    Ship(ShipKind),
    Difficulty,
    StarCount,
    Practice(Practice),
}

pub struct Hangar {
    grid: Grid,
    record: Record,
    awards: Awards,
    difficulty: Difficulty,
    seconds: f32,
}

impl Hangar {
    pub fn new(cx: &Context) -> Self {
        let record = Record::load(&cx.store);
        let awards = Awards::load(&DESCRIPTOR, &cx.store);
        let mut grid = Grid::default();
        grid.focus = record.ship() as usize;
        Self { grid, difficulty: record.difficulty(), record, awards, seconds: 0.0 }
    }

    fn cards(&self) -> Vec<Card> {
        let mut cards = ShipKind::ALL.map(Card::Ship).to_vec();
        cards.extend([Card::Difficulty, Card::StarCount]);
        cards.extend((0..self.unlocked_sector_count()).flat_map(Practice::in_sector).map(Card::Practice));
        cards
    }

    fn unlocked_sector_count(&self) -> i32 {
        1 + (0..SECTOR_COUNT).rfind(|&sector| self.record.has_reached(sector)).unwrap_or(0)
    }

    /// Returns what unlocks `ship`, or None if it is unlocked.
    fn describe_lock(&self, ship: ShipKind) -> Option<String> {
        match ship {
            ShipKind::Heron if !self.awards.has(awards::HERON) => {
                Some(format!("Reach the {} to earn it.", messages::sector_name(awards::HERON_SECTOR_INDEX)))
            }
            ShipKind::Owl if !self.awards.has(awards::OWL) => {
                Some(format!("Win {} stars to earn it.", awards::OWL_STAR_COUNT))
            }
            _ => None,
        }
    }

    fn activate(&mut self, card: Card, cx: &mut Context) -> Transition {
        match card {
            Card::Ship(ship) if self.describe_lock(ship).is_some() => cx.sound.play(sounds::ui::DENY),
            Card::Ship(ship) => self.record.select_ship(ship, &mut cx.store),
            Card::StarCount => {}
            Card::Difficulty => self.difficulty = ui::cycle_choice(&Difficulty::ALL, self.difficulty, 1),
            Card::Practice(practice) => {
                let mode = practice.id_on(self.difficulty);
                return Transition::Push(Route::play(GameId::Shooter, RunStart::New { mode, seed: None }));
            }
        }
        Transition::None
    }

    /// Returns the label of the card's node, and a sentence for the caption.
    fn describe_card(&self, card: Card) -> (&'static str, String) {
        match card {
            Card::Ship(ship) => {
                let sentence = self.describe_lock(ship).unwrap_or(messages::describe_weapons(ship).into());
                (messages::ship_name(ship), sentence)
            }
            Card::Difficulty => ("Practice", "Each difficulty has its own stars.".into()),
            Card::StarCount => ("Stars", "Empty a bar in time, unhit, with no bomb.".into()),
            Card::Practice(Practice::Sector(sector)) => {
                (messages::sector_name(sector), "Practise the whole sector.".into())
            }
            Card::Practice(Practice::Phase(kind, phase)) => (
                messages::phase_name(kind, phase),
                format!("Face {}, for a star.", messages::guardian_name(kind)),
            ),
        }
    }
}

impl Screen for Hangar {
    fn update(&mut self, cx: &mut Context) -> Transition {
        cx.sound.play_music(music_tracks::SHOOTER);
        if ui::back_button(cx) {
            return Transition::Pop;
        }
        let mut available = ui::heading(cx, HANGAR_TITLE);
        available.cut_bottom(CAPTION_HEIGHT);
        // On a small phone the longest names need the margins too.
        let available = Rect { x: 0.0, w: cx.size.x, ..available };
        let cell = (available.size() / vec2(COLUMNS, ROWS)).min(MAX_CELL_SIZE).floor();
        let cards = self.cards();
        match self.grid.update(cx, centered(available, cell * vec2(COLUMNS, ROWS)), cell, cards.len()) {
            Some(index) => self.activate(cards[index], cx),
            None => Transition::None,
        }
    }

    fn advance(&mut self, seconds: f32, cx: &mut Context) {
        if !cx.reduced_motion() {
            self.seconds += seconds;
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context, _covered: bool) {
        canvas.fill_gradient(canvas.area(), &[NIGHT, INK]);
        let cards = self.cards();
        for ((index, cell), &card) in self.grid.cells().zip(&cards) {
            let face = inset(cell, CARD_GAP);
            ui::draw_cell(canvas, face, index == self.grid.focus, 0.6);
            let node = Node::new(Role::Button, self.describe_card(card).0, cell)
                .with_focus(index == self.grid.focus);
            canvas.with_node(node, |canvas| {
                canvas.with_viewport(inset(face, CARD_GAP), |canvas| self.draw_card(canvas, card))
            });
        }
        let grid = self.grid.bounds();
        let row_height = grid.h / (1 + self.unlocked_sector_count()) as f32;
        let mut rest = below(canvas.area(), grid.bottom());
        for sector in self.unlocked_sector_count()..SECTOR_COUNT {
            let row = column(rest.cut_top(row_height), grid.w);
            canvas
                .with_viewport(inset(row, CARD_GAP * 2.0), |canvas| self.draw_locked_sector(canvas, sector));
        }
        rest.cut_top(CAPTION_GAP);
        if let Some(&card) = cards.get(self.grid.focus) {
            let (name, sentence) = self.describe_card(card);
            canvas.draw_label(name, rest.cut_top(LINE_HEIGHT), style(ACCENT).centered());
            canvas.draw_label(&sentence, rest.cut_top(LINE_HEIGHT), style(SILVER).centered());
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::page(GameId::Shooter, HANGAR_PAGE))
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.record = Record::load(&cx.store);
        self.awards = Awards::load(&DESCRIPTOR, &cx.store);
    }
}
